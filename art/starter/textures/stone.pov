// Coursed stone.
#include "studio.inc"
#include "masonry.inc"

Shoot_Wall(Stone_Wall)
