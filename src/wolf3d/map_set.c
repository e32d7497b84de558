#include "wolf3d/map_set.h"

#include <stdio.h>
#include <string.h>

#include "content/identity.h"
#include "wolf3d/maps.h"

enum {
    SKETCH_SIZE = 64,
    FEW_DETAILS = 12,      // so many may differ between two like maps, however bare they are
    FEWEST_PAID_MAPS = 21, // Spear of Destiny's
    FIRST_DOOR = 90,
    FIRST_FLOOR = 106,
};

// The digests of the maps in all releases of the free editions.
static const uint32_t shareware_maps[] = {
    0x00ef4b33, 0x14b127ed, 0x1ac70d9d, 0x3189b201, 0x4ac95691, 0x53b280af, 0x638c253b,
    0x66360009, 0x6a5b4c25, 0x6b80ced7, 0x725bb07d, 0x7ecb1ca1, 0x869f9d5d, 0x8f37c87d,
    0x9f4ff761, 0xc1eebd09, 0xd35730bd, 0xd847fa6b, 0xd868ea29, 0xd983fd2d, 0xe364ae39};
static const uint32_t spear_demo_maps[] = {0xfe2037a5, 0x7a914745};

typedef struct {
    uint32_t digest; // 0 if the set has no such map, or a stock one
    uint8_t sketch[SKETCH_SIZE];
} MapSketch;

typedef struct {
    uint64_t content;
    uint16_t place; // short, so that the path cannot be worked out from it
    // Once this many maps have been replaced, those that are unchanged are taken for stock ones.
    uint8_t doubt_from;
    MapSketch maps[WOLF_MAX_MAPS];
} MapSet;

// ---- Describing --------------------------------------------------------------------------------

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 32;
}

static uint64_t digest_of(const Plan *plan, int number)
{
    uint64_t hash = mix(mix(HASH_START, number), plan->width);
    for (int i = 0; i < plan->width * plan->height; i++)
        hash = mix(hash, (uint32_t)plan->tiles[i] << 16 | plan->objects[i]);
    return hash;
}

// Wall, door or floor, so that new textures and area codes do not make another map.
static int kind_at(const Plan *plan, int cell)
{
    return (plan->tiles[cell] >= FIRST_DOOR) + (plan->tiles[cell] >= FIRST_FLOOR);
}

// The four cells from this one up and to the left; 0 if they are all of a kind.
static int outline_at(const Plan *plan, int cell)
{
    int outline = kind_at(plan, cell) | kind_at(plan, cell - 1) << 2 |
                  kind_at(plan, cell - plan->width) << 4 |
                  kind_at(plan, cell - plan->width - 1) << 6;
    return outline == (outline & 3) * 0x55 ? 0 : outline;
}

// Each detail falls into one bucket by its hash, and the sketch has a byte of each bucket's least
// hash. So two sketches agree about as far as the maps share their details.
static void add_detail(MapSketch *map, uint64_t *least, int x, int y, int detail)
{
    uint64_t hash = mix(mix(HASH_START, x << 8 | y), detail);
    int bucket = (int)(hash % SKETCH_SIZE);
    if (!map->sketch[bucket] || hash < least[bucket]) {
        least[bucket] = hash;
        map->sketch[bucket] = (uint8_t)(1 + hash / SKETCH_SIZE % 255);
    }
}

// A map's details are its objects and outlines, but for the border, which all maps have.
static void sketch(MapSketch *map, const Plan *plan)
{
    uint64_t least[SKETCH_SIZE] = {0};
    for (int y = 1; y < plan->height - 1; y++) {
        for (int x = 1; x < plan->width - 1; x++) {
            int cell = y * plan->width + x;
            if (plan->objects[cell])
                add_detail(map, least, x, y, plan->objects[cell] << 8);
            if (x > 1 && y > 1 && outline_at(plan, cell))
                add_detail(map, least, x, y, outline_at(plan, cell));
        }
    }
}

static bool is_free_map(uint32_t digest, bool is_spear)
{
    const uint32_t *known = is_spear ? spear_demo_maps : shareware_maps;
    int count = is_spear ? COUNT_OF(spear_demo_maps) : COUNT_OF(shareware_maps);
    while (count > 0 && known[count - 1] != digest)
        count--;
    return count > 0;
}

static Bytes encode(const MapSet *set, Arena *arena)
{
    Writer writer = {0};
    write_u32(&writer, (uint32_t)set->content);
    write_u32(&writer, (uint32_t)(set->content >> 32));
    write_u16(&writer, set->place);
    write_u8(&writer, set->doubt_from);
    for (int i = 0; i < WOLF_MAX_MAPS; i++) {
        if (!set->maps[i].digest)
            continue;
        write_u8(&writer, (uint8_t)i);
        write_u32(&writer, set->maps[i].digest);
        write_bytes(&writer, set->maps[i].sketch, SKETCH_SIZE);
    }
    arena->failed |= writer.failed;
    const uint8_t *copy = writer.failed ? NULL : arena_copy(arena, writer.data, writer.size);
    Bytes bytes = {copy, copy ? writer.size : 0};
    writer_free(&writer);
    return bytes;
}

// Two sets that each replace a few of the stock maps have the rest in common, so those are left
// out. Of the paid editions' maps only the free ones are known. A set that has some of those
// surely has the others too; one that has none may still, if more than one map is replaced.
static uint8_t doubt_from(bool is_paid, int maps, int free_maps)
{
    if (!is_paid || maps < FEWEST_PAID_MAPS)
        return UINT8_MAX;
    return free_maps ? 0 : 2;
}

// Returns whether they are the stock ones.
static bool add_original_maps(MapSet *set, const Assets *assets, WolfEdition edition)
{
    bool is_spear = strstr(edition.tags, "spear");
    bool is_paid = strstr(edition.tags, "registered") || strstr(edition.tags, "spear-full");
    int maps = 0, free_maps = 0;
    for (int i = 0; i < WOLF_MAX_MAPS; i++) {
        char name[16];
        snprintf(name, sizeof name, "map_%d", i);
        const Asset *asset = assets_find(assets, ASSET_PLAN, name);
        if (!asset || !asset->plan.width || !asset->plan.objects)
            continue;
        uint64_t digest = digest_of(&asset->plan, i);
        set->content = mix(set->content, digest);
        maps++;
        if (is_free_map((uint32_t)digest | 1, is_spear)) {
            free_maps++;
        } else {
            set->maps[i].digest = (uint32_t)digest | 1;
            sketch(&set->maps[i], &asset->plan);
        }
    }
    set->doubt_from = doubt_from(is_paid, maps, free_maps);
    // An editor may have written the stock maps out again.
    return !is_paid && free_maps == maps && maps == (is_spear ? 2 : 10);
}

// A drawn map in the original's terms: its tiles by their shape, and its spawns by their kind.
static Plan plan_of(const Game *game, const MapDef *map, Arena *arena)
{
    int size = map->width * map->height;
    uint16_t *tiles = ARENA_NEW(arena, uint16_t, size), *objects = ARENA_NEW(arena, uint16_t, size);
    if (!tiles || !objects)
        return (Plan){0};
    for (int i = 0; i < size; i++) {
        Shape shape = game->tiles.items[map->tiles[i]].shape;
        tiles[i] = shape == SHAPE_OPEN ? FIRST_FLOOR : shape == SHAPE_DOOR ? FIRST_DOOR : 1;
    }
    FOR_EACH (const Spawn, spawn, map->spawns)
        objects[fixed_floor(spawn->at.y) * map->width + fixed_floor(spawn->at.x)] +=
            (uint16_t)(spawn->actor ? text_fingerprint(spawn->actor->id.name) | 1 : 1);
    return (Plan){map->width, map->height, tiles, objects};
}

// Each gets a number from its name, so that their order does not count. Returns whether there are
// any.
static bool add_drawn_maps(MapSet *set, Game *game)
{
    bool found = false;
    FOR_EACH (const MapDef, map, game->maps) {
        if (!map->width || (!map->layers.count && !map->tiled))
            continue;
        Arena scratch = {0};
        Plan plan = plan_of(game, map, &scratch);
        int number = (int)(text_fingerprint(map->id.name) % WOLF_MAX_MAPS);
        uint64_t digest = digest_of(&plan, number);
        set->content += digest;
        for (int i = 0; i < WOLF_MAX_MAPS && set->maps[number].digest; i++)
            number = (number + 1) % WOLF_MAX_MAPS;
        set->maps[number] = (MapSketch){(uint32_t)digest | 1};
        sketch(&set->maps[number], &plan);
        game->arena.failed |= scratch.failed;
        arena_clear(&scratch);
        found = true;
    }
    return found;
}

Bytes map_set_describe(Game *game, WolfEdition edition, const char *place)
{
    MapSet set = {HASH_START,
                  (uint16_t)bytes_checksum((Bytes){(const uint8_t *)place, strlen(place)})};
    bool is_stock = edition.stock_maps || add_original_maps(&set, &game->pack.assets, edition);
    if (is_stock)
        set = (MapSet){HASH_START, set.place, UINT8_MAX};
    return add_drawn_maps(&set, game) || !is_stock ? encode(&set, &game->arena) : (Bytes){0};
}

// ---- Comparing ---------------------------------------------------------------------------------

uint64_t map_set_content(Bytes set)
{
    Reader reader = reader_at(set, 0);
    uint64_t low = read_u32(&reader);
    return low | (uint64_t)read_u32(&reader) << 32;
}

Bytes map_set_digest_only(Bytes set)
{
    return (Bytes){set.data, set.size < sizeof(uint64_t) ? set.size : sizeof(uint64_t)};
}

bool map_set_is_digest_only(Bytes set)
{
    return set.size <= sizeof(uint64_t);
}

static MapSet decode(Bytes bytes)
{
    MapSet set = {map_set_content(bytes)};
    Reader reader = reader_at(bytes, sizeof set.content);
    set.place = read_u16(&reader);
    set.doubt_from = read_u8(&reader);
    while (!reader.failed && reader_left(&reader)) {
        MapSketch *map = &set.maps[read_u8(&reader) % WOLF_MAX_MAPS];
        map->digest = read_u32(&reader);
        for (int i = 0; i < SKETCH_SIZE; i++)
            map->sketch[i] = read_u8(&reader);
    }
    return set;
}

// Whether they share about a third of their details.
static bool maps_are_alike(const MapSketch *a, const MapSketch *b)
{
    int same = 0, different = 0;
    for (int i = 0; i < SKETCH_SIZE; i++) {
        same += a->sketch[i] && a->sketch[i] == b->sketch[i];
        different += a->sketch[i] != b->sketch[i];
    }
    return different <= same * 3 / 2 + FEW_DETAILS;
}

// Whether at least half of the smaller one's own maps are in the other, edited or not.
static bool sets_are_alike(const MapSet *a, const MapSet *b)
{
    int in_a = 0, in_b = 0, unchanged = 0, edited = 0, replaced = 0;
    for (int i = 0; i < WOLF_MAX_MAPS; i++) {
        const MapSketch *first = &a->maps[i], *second = &b->maps[i];
        in_a += first->digest != 0;
        in_b += second->digest != 0;
        if (!first->digest || !second->digest)
            continue;
        if (first->digest == second->digest)
            unchanged++;
        else if (maps_are_alike(first, second))
            edited++;
        else
            replaced++;
    }
    int stock = replaced >= min_int(a->doubt_from, b->doubt_from) ? unchanged : 0;
    int kept = unchanged + edited;
    return kept > 0 && 2 * (kept - stock) >= min_int(in_a, in_b) - stock;
}

bool map_sets_match(Bytes a, Bytes b)
{
    if (!a.size || !b.size)
        return a.size == b.size;
    if (map_set_content(a) == map_set_content(b))
        return true;
    MapSet first = decode(a), second = decode(b);
    return first.place == second.place && sets_are_alike(&first, &second);
}
