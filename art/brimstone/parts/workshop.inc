// All that every scene of Brimstone may use; draw.sh includes it before the scene.
#include "pigments.inc"
#include "stages.inc"
#include "anatomy.inc"
#include "fire.inc"
#include "ornaments.inc"
#include "stonework.inc"
#include "furniture.inc"
