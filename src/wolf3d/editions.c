#include "wolf3d/editions.h"

#include <string.h>

typedef struct {
    const char *name, *extension;
    WolfLayout layout;
    uint32_t checksums[WOLF_ROLES];
} Release;

// clang-format off
static const Release releases[] = {
    {"shareware 1.0", "wl1", LAYOUT_V10,
     {0xe35f606a,0xf323bce2,0xf97fe230,0x1343524f,0x3796b7e2,0xf431f4a4,0x384a9496,0xf65031a7}},
    {"shareware 1.1", "wl1", LAYOUT_V11,
     {0x205253ac,0x7750e1d4,0xbb85f24c,0xd3b22c3c,0xfcad3538,0x9cb49fea,0x52133dc4,0x73569f4d}},
    {"shareware 1.2", "wl1", LAYOUT_V11,
     {0x0f499e20,0x1751b3a1,0x708157b5,0xdaa52442,0x779a9b48,0xf7aa4e63,0x52133dc4,0x87bfc399}},
    {"shareware 1.4", "wl1", LAYOUT_APOGEE,
     {0x088f7551,0xcc53d341,0x85efac55,0xa60a98f0,0x358ab877,0x746da9f0,0x52133dc4,0x87bfc399}},
    {"three episodes, Apogee 1.2", "wl3", LAYOUT_V11,
     {0xc44efb79,0x01a6b7d8,0xdee68a15,0x6d312eb9,0xd56f7e83,0x9ae56a69,0x056ac3db,0x1585d305}},
    {"three episodes, Apogee 1.4", "wl3", LAYOUT_APOGEE,
     {0x7d9a2db7,0x13568404,0xdee68a15,0xe52dccf5,0x039a249a,0xfa10430e,0x056ac3db,0x1585d305}},
    {"six episodes, Apogee 1.1", "wl6", LAYOUT_V11,
     {0x074b8087,0xdb7b0962,0x97fe030d,0x53b4b582,0x28687d1a,0xe1d6765f,0x056ac3db,0x1585d305}},
    {"six episodes, Apogee 1.2", "wl6", LAYOUT_V11,
     {0x5e43caee,0x1029c727,0x97fe030d,0x53b4b582,0x28687d1a,0xe1d6765f,0x056ac3db,0x1585d305}},
    {"six episodes, Apogee 1.4", "wl6", LAYOUT_APOGEE,
     {0x015803e9,0xada5c827,0x859e8ffc,0xeddd83f8,0x0be27100,0x6aa208a5,0x2f3bcb70,0xc79efd4c}},
    {"six episodes, id 1.4", "wl6", LAYOUT_ID,
     {0x015803e9,0xada5c827,0x859e8ffc,0x27ee37c4,0x8b4ad0f8,0xe0df1ea0,0x2f3bcb70,0xc79efd4c}},
    {"six episodes, Activision 1.4", "wl6", LAYOUT_ID,
     {0x015803e9,0xada5c827,0xe610c664,0xab2b44d3,0xaa22054e,0xa4b1de1d,0x2f3bcb70,0xc79efd4c}},
    {"Spear of Destiny demo", "sdm", LAYOUT_SPEAR_DEMO,
     {0xb2b8f1fd,0xc9f3afee,0x5e8cc78b,0x3f4ad2e4,0x5723eb53,0x52182e63,0xb6ba466b,0x5ca9f085}},
    {"Spear of Destiny", "sod", LAYOUT_SPEAR,
     {0xcdb40ca8,0xb564a0be,0x591cc4dc,0xdfb1b473,0xb9b960ac,0x5936dddb,0x13ce3958,0x96d183ec}},
    {"Spear of Destiny: Return to Danger", "sd2", LAYOUT_SPEAR,
     {0xdd7bb542,0x5110f693,0x861dcbf7,0xdfb1b473,0xb9b960ac,0x5936dddb,0x13ce3958,0x96d183ec}},
    {"Spear of Destiny: Ultimate Challenge", "sd3", LAYOUT_SPEAR,
     {0x4e55a796,0x0b941824,0x01db521a,0xdfb1b473,0xb9b960ac,0x5936dddb,0x13ce3958,0x96d183ec}},
};
// clang-format on

// Not zlib's, since this layer links no library.
static uint32_t crc32_of(Bytes bytes)
{
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320U : 0);
    }
    for (size_t i = 0; i < bytes.size; i++)
        crc = crc >> 8 ^ table[(crc ^ bytes.data[i]) & 255];
    return ~crc;
}

static const char *edition_name(const WolfFile files[WOLF_ROLES], const uint32_t *checksums,
                                WolfLayout layout, Arena *arena)
{
    // The layout counts most, then untouched files, then their extensions, then being newer.
    const Release *best = releases;
    int best_score = 0;
    bool is_modified = true;
    for (const Release *release = releases; release < releases + COUNT_OF(releases); release++) {
        int score = release->layout == layout ? 1000 : 0, changed = 0;
        for (int role = 0; role < WOLF_ROLES; role++) {
            if (!files[role].name)
                continue;
            bool is_same = checksums[role] == release->checksums[role];
            changed += !is_same;
            score +=
                10 * is_same + names_match(wolf_extension(files[role].name), release->extension);
        }
        if (score > 0 && score >= best_score) {
            best = release;
            best_score = score;
            is_modified = changed > 0;
        }
    }
    if (best_score == 0)
        return "an unknown edition";
    return is_modified ? arena_format(arena, "%s, modified", best->name) : best->name;
}

// The tag that its episodes give a game.
static const char *episodes_of(const Release *release)
{
    if (release->layout == LAYOUT_SPEAR || release->layout == LAYOUT_SPEAR_DEMO)
        return release->layout == LAYOUT_SPEAR ? "spear-full" : "spear-demo";
    return names_match(release->extension, "wl1") ? "shareware" : "registered";
}

WolfEdition wolf_recognise(const WolfFile files[WOLF_ROLES], WolfLayout layout, const char *tags,
                           Arena *arena)
{
    uint32_t checksums[WOLF_ROLES];
    for (int role = 0; role < WOLF_ROLES; role++)
        checksums[role] = crc32_of(files[role].bytes);
    WolfEdition edition = {edition_name(files, checksums, layout, arena), tags};
    for (const Release *release = releases; release < releases + COUNT_OF(releases); release++) {
        if ((!tags || strstr(tags, episodes_of(release))) &&
            checksums[WOLF_MAPHEAD] == release->checksums[WOLF_MAPHEAD] &&
            checksums[WOLF_MAPS] == release->checksums[WOLF_MAPS])
            edition.stock_maps = release->name;
    }
    return edition;
}

int wolf_newness(const WolfFile files[WOLF_ROLES])
{
    int same[COUNT_OF(releases)] = {0}, best = 0;
    for (int role = 0; role < WOLF_ROLES; role++) {
        uint32_t checksum = crc32_of(files[role].bytes);
        for (int i = 0; files[role].name && i < COUNT_OF(releases); i++)
            same[i] += checksum == releases[i].checksums[role];
    }
    for (int i = 0; i < COUNT_OF(releases); i++)
        best = same[i] >= same[best] ? i : best;
    return same[best] ? same[best] * COUNT_OF(releases) + best : 0;
}

uint32_t wolf_releases_with(WolfRole role, Bytes file, const char **name)
{
    uint32_t checksum = crc32_of(file), found = 0;
    *name = NULL;
    for (int i = 0; i < COUNT_OF(releases); i++) {
        if (checksum == releases[i].checksums[role]) {
            found |= 1U << i;
            *name = releases[i].name;
        }
    }
    return found;
}

bool wolf_is_release(const char *name)
{
    for (int i = 0; i < COUNT_OF(releases); i++) {
        if (strcmp(releases[i].name, name) == 0)
            return true;
    }
    return false;
}

const char *wolf_identity(WolfEdition edition, const char *title, Arena *arena)
{
    if (strstr(edition.tags, "spear-full")) // its missions have one title between them
        return edition.stock_maps ? edition.stock_maps : edition.name;
    return strstr(edition.tags, "registered") ? title
                                              : arena_format(arena, "%.180s, free edition", title);
}
