#include "demon.inc"

#macro Draw_demon() Figure(8, 200, 160) Show_Living() #end
#macro Draw_demon_death() Strip(6, 200, 160) Show_Dying(1.8) #end
