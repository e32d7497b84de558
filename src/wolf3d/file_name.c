#include "wolf3d/file_name.h"

#include <string.h>

const char *wolf_base_name(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? slash + 1 : name;
}

const char *wolf_extension(const char *name)
{
    const char *dot = strchr(wolf_base_name(name), '.');
    return dot ? dot + 1 : "";
}

bool wolf_is_named(const char *name, const char *stem)
{
    for (name = wolf_base_name(name); *stem; name++, stem++) {
        if (lower_case(*name) != lower_case(*stem))
            return false;
    }
    return *name == '.' || *name == '\0';
}

const char *wolf_role_stem(WolfRole role)
{
    static const char *const stems[WOLF_ROLES] = {"MAPHEAD", "GAMEMAPS", "VSWAP",    "VGAHEAD",
                                                  "VGADICT", "VGAGRAPH", "AUDIOHED", "AUDIOT"};
    return stems[role];
}

WolfRole wolf_role(const char *name)
{
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        if (wolf_is_named(name, wolf_role_stem(role)))
            return role;
    }
    return wolf_is_named(name, "MAPTEMP") ? WOLF_MAPS : WOLF_NO_ROLE;
}
