// Definitions of places: tiles, maps, and what stands on them at the start.
#pragma once

#include "content/actors.h"
#include "content/heights.h"

enum { MAX_MAP_SIDE = 1024, MAX_SPAWNS = 20000, MAX_TILES = 60000 };
enum { MAX_CELLS = 4 * MAX_MAP_SIDE * MAX_MAP_SIDE }; // in all the storeys of a map
enum { AREAS_IN_A_PLAN = 37 }; // as in the original; floor with a higher number is in none

typedef LIST(Range) Codes;

typedef enum { AXIS_AUTO, AXIS_NORTH_SOUTH, AXIS_EAST_WEST } Axis;

// What the original's map codes can make of a tile, beyond its shape.
typedef enum { ROLE_PLAIN, ROLE_AREA, ROLE_AMBUSH, ROLE_JAMMED } TileRole;

typedef enum { TERRAIN_LAND, TERRAIN_WATER, TERRAIN_BRIDGE } Terrain;

typedef struct TileDef {
    Id id;
    Color color;
    Codes codes;
    int shape; // a Shape
    int axis;  // an Axis
    int role;  // a TileRole
    Images wall, dark_side, faces[SIDES], jamb, floor, ceiling;
    Images riser, lintel, top, underside, surface;
    StatedHeights heights;
    Fixed opacity; // of its surface
    bool is_air, is_ladder;
    int frame_time;
    Fixed radius;
    const CounterDef *key;
    const char *locked_message, *prompt;
    int push;
    bool is_exit, is_remote, glows, stops_shots;
    bool see_through; // a door or thin wall whose picture has holes
    int terrain;      // a Terrain
    int damage;
    Fixed pace;
    Sounds sound, steps;
    Fixed noise; // how far monsters hear a player run on it
    LightDef light;
    Triggers triggers;
    const struct TileDef *becomes;
    const char *origin; // of one that was made from a Tiled map; or NULL
    uint32_t behaviour; // equal for tiles that play alike
} TileDef;

// Whether a map that has it has heights.
static inline bool tile_has_heights(const TileDef *tile)
{
    return heights_are_stated(&tile->heights) || tile->surface.count;
}

typedef enum {
    STANCE_PLAIN,
    STANCE_PATROL,
    STANCE_LURK,
    STANCE_HAUNT,
    STANCE_DEAD,
    // The rest mark a tile and need no actor.
    STANCE_ARROW,
    STANCE_PUSH_WALL,
    STANCE_EXIT,
    STANCE_NOTHING,
} Stance;

typedef struct {
    Id id;
    Point at;
    int storey;
} Waypoint;

typedef struct {
    Id id;
    const ActorDef *actor;
    Point at;
    int storey;
    Angle angle;
    bool has_angle;
    int skill;  // the lowest at which it is there
    int stance; // a Stance
    const char *faction_name;
    int faction; // if it has a name
    LIST(Waypoint) route;
    bool has_own_name; // it has one, and no other spawn on its map has the same
    bool is_on_top;    // of the wall or roof there
    // As an <object>, it stands for these codes of a plan, each turned further than the one before.
    Codes codes;
    Angle turn;
} Spawn;

// One above the ground.
typedef struct {
    Id id;
    Images layers;
    const Asset *plan;
    Fixed z, thickness;
} StoreyDef;

typedef enum { GREY_FLOOR, GREY_CEILING, GREY_TOP, GREY_ALL } GreyUse;

typedef struct {
    Id id;
    Rect area;
    bool has_area;
    int storey;
    StatedHeights heights;
    Images grey;
    int grey_use; // a GreyUse
    Fixed black, white;
} HeightsDef;

typedef struct {
    Id id;
    Rect area;
    int storey;
    Fixed floor, speed;
    int wait;
} LiftDef;

typedef enum { CRIES_NEVER, CRIES_ALWAYS, CRIES_LIVE } OddCries;

typedef struct MapDef {
    Id id;
    const char *title;
    Images layers;
    const Asset *plan;
    const char *tiled; // its reader has turned the file into a plan and spawns
    Images floor, ceiling, sky, outside;
    Image turned_sky; // as the renderer takes it, if `sky` is plain; the stage turns any other
    Fixed outside_z;
    Color fog, ambient;
    Fixed fog_distance;
    Angle max_pitch;
    bool has_max_pitch;
    Sounds music;
    int episode, level, par, bonus;
    int odd_cries; // an OddCries
    bool is_last, has_level, remembers;
    bool is_gone_to; // by some <go>
    const struct MapDef *next, *secret;
    const struct ScreenDef *tally, *ending;
    LIST(Spawn) spawns;
    NameTable named_spawns; // those with a name of their own, also by their earlier ones
    LIST(LightDef) lights;
    LIST(StoreyDef) storeys;
    LIST(HeightsDef) areas_of_height;
    LIST(LiftDef) lifts;
    LIST(Entrance) entrances;
    LIST(LoopDef) loops;
    Effects effects;
    Triggers triggers;
    int width, height; // 0 if the player's files lack this map
    // For each cell, row by row and storey by storey: its tile, and the tile that gives its floor
    // and ceiling.
    uint16_t *tiles, *grounds;
    Heights *heights; // like those; NULL on a flat map
    uint16_t *areas;  // of the ground's cells; without them, the world works them out
} MapDef;

static inline int map_storeys(const MapDef *map)
{
    return map->storeys.count + 1;
}

// The height from which a storey's own heights count.
static inline Fixed map_level(const MapDef *map, int storey)
{
    return storey ? map->storeys.items[storey - 1].z : 0;
}
