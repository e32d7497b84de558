#include "imp.inc"

#macro Draw_imp() Figure(8, 168, 120) Show_Living() #end
#macro Draw_imp_death() Strip(6, 168, 120) Show_Dying(1.8) #end
