// What the parts of the Tiled reader share. Private to this folder.
//
// All that is not for the game lives in the reader's `scratch`, which lasts for one map.
#pragma once

#include "author/sources.h"

// The top bits of a tile's number, its gid, say how it is turned.
#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define GID_BITS 0x0fffffffU

typedef struct {
    const Node *node;
    uint32_t first_gid;
    NameTable tiles; // the <tile>s, by id
} Tileset;

typedef LIST(Tileset) Tilesets;

typedef struct {
    const Tileset *set; // NULL if no set has the number
    int id;
    const Node *node; // NULL if the set says nothing more about it
} TilesetTile;

enum { HEIGHT_PROPERTIES = 5 };

// As a <tile> or <heights> would state them; each may be NULL.
typedef struct {
    const char *values[HEIGHT_PROPERTIES];
} TiledHeights;

typedef struct {
    const Node *group; // the file's
    Node *node;        // the game's <storey>
} TiledStorey;

// A picture made of a tile, or of several that show through each other.
typedef struct {
    const char *name, *asset;
    uint32_t origin; // a fingerprint of its tiles that does not depend on their gids
    Images frames;
    int frame_ms;
    bool has_holes;
    TiledHeights heights;
} Look;

// What the layers have put on a cell so far. Each number is 0 for nothing.
typedef struct {
    uint16_t class;                // of `classes`, from 1
    uint16_t wall, floor, ceiling; // of `looks`, from 1
} Pile;

typedef struct {
    Sources *sources;
    RcProblems *problems;
    Arena *arena, scratch;
    const NameTable *tiles, *actors; // the game's elements, by name
    Node *owner, *layer;             // the game's <map>, and the <game> that it is in
    const Node *map;                 // the file's
    Tilesets tilesets;
    NameTable files;   // documents and images that have been read
    NameTable indexes; // of tilesets and their owners, by node
    bool is_infinite;
    Rect bounds;                          // in the file's own tiles
    TiledStorey storeys[MAX_STOREYS - 1]; // above the ground, from the bottom up
    int storey_count, storeys_before;     // the second are the <map>'s own
    Pile *piles;                          // storey by storey
    LIST(const Node *) classes;
    LIST(Look) looks;
    int64_t cells_read, pixels_made;
    bool failed;
} Tiled;

// ---- document.c: nodes and their values. Each failure is reported, and sets `failed`. ----------

bool tiled_error(Tiled *tiled, Place place, const char *format, ...) PRINTF_LIKE(3);
// The file that is mentioned, whose outermost element must be `element`; or NULL.
const Node *tiled_document(Tiled *tiled, Mention mention, const char *element);
// What has been worked out for a number. The first time it is zeroed, and `is_new`.
// NULL if memory ran out.
void *recall(Tiled *tiled, NameTable *table, uint64_t number, size_t size, bool *is_new);
bool node_is(const Node *node, const char *name);
// These three take a NULL node.
const Node *node_child(const Node *node, const char *name);
// NULL if it has none.
const char *tiled_class(const Node *node);
double tiled_number(Tiled *tiled, const Node *node, const char *attribute, double otherwise);
// In a form that no locale changes.
const char *tiled_decimal(Tiled *tiled, double value);
// The attribute is needed if `otherwise` is out of range.
int64_t tiled_whole(Tiled *tiled, const Node *node, const char *attribute, int64_t low,
                    int64_t high, int64_t otherwise);
// A new last child of `parent`, in the game's arena, that messages will place at `origin`.
Node *node_add(Tiled *tiled, Node *parent, const char *name, const Node *origin);
// Copies both texts. Does nothing without a node or a value.
void node_set(Tiled *tiled, Node *node, const char *attribute, const char *value);
// The nearest name among the elements, as "; did you mean ...?", or "".
const char *suggest_class(Tiled *tiled, const char *element, const char *class);

// ---- tilesets.c --------------------------------------------------------------------------------

// Those of a map or a template.
Tilesets tilesets_read(Tiled *tiled, const Node *owner);
TilesetTile tilesets_find(Tilesets sets, uint32_t gid);
// The tile's own picture, turned as its gid says. It has no frames after an error.
Look tileset_look(Tiled *tiled, TilesetTile tile, uint32_t gid);
// One picture over another.
Look look_over(Tiled *tiled, const Look *top, const Look *bottom);

// ---- data.c ------------------------------------------------------------------------------------

// A rectangle of a tile layer, row by row.
typedef struct {
    const Node *layer;
    Rect area;
    int storey;
    const uint32_t *gids;
} LayerChunk;

// Decodes every tile layer, from the bottom up.
void patches_visit(Tiled *tiled, void (*visit)(Tiled *tiled, LayerChunk patch, void *context),
                   void *context);

// ---- heights.c ---------------------------------------------------------------------------------

// The custom property of that name, or NULL. `owner` may be NULL.
const Node *tiled_property(const Node *owner, const char *name);
// Takes over those of the owner's properties that are heights. False if it has none.
bool heights_gather(Tiled *tiled, TiledHeights *heights, const Node *owner);
void heights_state(Tiled *tiled, const TiledHeights *heights, Node *node);
// Gives the game's <map> a <storey> for each group that has a `z`.
void storeys_find(Tiled *tiled);
// That of the layers in a group, given that of the layers round it.
int storey_within(const Tiled *tiled, const Node *group, int outer);
void storey_state(Tiled *tiled, Node *node, int storey);

// ---- cells.c and objects.c ---------------------------------------------------------------------

// Fills `piles`, and then gives the game's <map> and its storeys a plan of them.
void cells_convert(Tiled *tiled);
void objects_convert(Tiled *tiled);
// Gives the game's <map> a <spawn>, at a spot in the file's own tiles. NULL after an error.
Node *spawn_add(Tiled *tiled, const Node *origin, const char *actor, double x, double y,
                int storey);
