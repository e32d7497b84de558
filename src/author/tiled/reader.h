// What the parts of the Tiled reader share. Private to this folder.
//
// All that is not for the game lives in the reader's `scratch`, which lasts for one map, or on
// its `shelf`, which lasts for all the maps of a game.
#pragma once

#include "author/sources.h"
#include "content/schema/schema.h"

// The top bits of a tile's number, its gid, say how it is turned.
#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define GID_BITS 0x0fffffffU

// A place or a size, in pixels or in tiles.
typedef struct {
    double x, y;
} Spot;

typedef struct {
    const Node *node, *image; // a collection has no image
    NameTable tiles;          // the <tile>s, by id
    Spot offset;              // by which Tiled draws them aside, in pixels
} Tileset;

// A tileset as a map or a template lists it.
typedef struct {
    const Node *node;
    uint32_t first_gid;
    bool is_opened;
    const Tileset *set; // NULL until then, or after an error
} TilesetEntry;

typedef LIST(TilesetEntry) Tilesets;

typedef struct {
    const Tileset *set; // NULL if no set has the number, or if it `is_unreadable`
    int id;
    const Node *node; // NULL if the set says nothing more about it
    bool is_unreadable;
} TilesetTile;

#define HEIGHT_NAMES "floor-z ceiling-z top-z thickness surface-z"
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

// Where an actor is, in the file's own tiles.
typedef struct {
    Spot shown;  // the middle of what Tiled draws
    Spot placed; // the same without its polygon, or its tileset's offset
    int storey;
} Standing;

typedef struct {
    Node *spawn;
    Standing standing;
} MovedSpawn;

// The images of tilesets, decoded.
typedef struct {
    Arena arena;
    NameTable images;
    int64_t pixels;
} TiledSheets;

// What maps have in common is read and made only once.
typedef struct {
    Arena arena;
    NameTable documents; // tilesets and templates
    NameTable folders;   // and their projects
    NameTable pictures, assets;
    TiledSheets sheets;
} TiledShelf;

typedef struct {
    Sources *sources;
    RcProblems *problems;
    Arena *arena, scratch;
    const NameTable *tiles, *actors; // the game's elements, by name
    Node *owner, *layer;             // the game's <map>, and the <game> that it is in
    const Node *map;                 // the file's
    Tilesets tilesets;
    TiledShelf *shelf;
    NameTable project; // its classes
    NameTable checked; // the nodes that have been looked at for warnings
    NameTable indexes; // tilesets, their owners and the boxes of shapes, by node
    bool is_infinite, has_walls;
    Rect bounds;                          // in the file's own tiles
    TiledStorey storeys[MAX_STOREYS - 1]; // above the ground, from the bottom up
    int storey_count, storeys_before;     // the second are the <map>'s own
    Pile *piles;                          // storey by storey
    LIST(const Node *) classes;
    LIST(Look) looks;
    LIST(MovedSpawn) moved;
    int64_t cells_read, pixels_made;
    bool failed;
} Tiled;

// ---- files.c and translate.c -------------------------------------------------------------------

// A file in XML or JSON, as it is; or NULL with an error.
Node *tiled_parse(Tiled *tiled, const char *name, Mention mention, Arena *arena, bool *is_json);
// Gives a tree from JSON the form of the same file in XML. False after an error.
bool json_translate(Node *top, Arena *arena, RcProblems *problems);
// These two give that form, or NULL. The kind is "tileset" or "template".
const Node *tiled_map(Tiled *tiled);
const Node *tiled_document(Tiled *tiled, Mention mention, const char *kind);

// ---- nodes.c: nodes and their values. Each error is reported, and sets `failed`. ---------------

bool tiled_error(Tiled *tiled, Place place, const char *format, ...) PRINTF_LIKE(3);
// What has been worked out for a number. The first time it is zeroed, and `is_new`.
// NULL if memory ran out.
void *recall(Tiled *tiled, NameTable *table, uint64_t number, size_t size, bool *is_new);
// The same for a key, which is copied. NULL if that is.
void *recall_named(NameTable *table, Arena *arena, const char *key, size_t size, bool *is_new);
// The words are in lower case, with spaces between them.
bool name_is_among(const char *name, const char *words);
// Returns what follows the number and its spaces, or NULL if there is no number.
const char *scan_decimal(const char *text, double *value);
bool parse_decimal(const char *text, double *value);
bool node_is(const Node *node, const char *name);
// These four take a NULL node.
const Node *node_child(const Node *node, const char *name);
// NULL if it has none.
const char *tiled_class(const Node *node);
double tiled_number(Tiled *tiled, const Node *node, const char *attribute, double otherwise);
// The same for one that a map can do without, so that a fault is only a warning.
double tiled_optional_number(Tiled *tiled, const Node *node, const char *attribute,
                             double otherwise);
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
TilesetTile tilesets_find(Tiled *tiled, Tilesets sets, uint32_t gid);
TilesetTile tileset_tile(const Tileset *set, int id);
NameTable tiles_by_id(const Node *set, Arena *arena);
// In pixels, as the tileset states it.
Spot tile_size(Tiled *tiled, TilesetTile tile);
// How many pixels aside Tiled draws the tile, when it is stretched to this size.
Spot tile_offset(Tiled *tiled, TilesetTile tile, Spot size);
// The same in cells, on a tile layer. It is none for a tile of another size than the cells, whose
// offset is there to line it up with its cell.
Spot tile_offset_in_cell(Tiled *tiled, TilesetTile tile);

// ---- pictures.c --------------------------------------------------------------------------------

// The tile's own picture, turned as its gid says. It has no frames after an error.
Look tileset_look(Tiled *tiled, TilesetTile tile, uint32_t gid);
// One picture over another.
Look look_over(Tiled *tiled, const Look *top, const Look *bottom);
// The name of the asset that holds its frames, or NULL if memory ran out.
const char *look_asset(Tiled *tiled, const Look *look);
// A new asset, under a name that no file and no item of the original's has.
Asset *tiled_asset(Tiled *tiled, AssetKind kind);
// Between maps: forgets the sheets if they have come to take much memory.
void sheets_trim(TiledSheets *sheets);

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

// ---- project.c and properties.c ----------------------------------------------------------------

typedef enum { CLASS_OF_OBJECT, CLASS_OF_TILE, CLASS_OF_LAYER, CLASS_USES } ClassUse;

// The lists of custom properties that something has, the weakest first. Any may be NULL.
typedef struct {
    const Node *defaults, *lists[3];
} Properties;

void find_tiled_project(Tiled *tiled);
// NULL if the project has none, or for a NULL class.
const Node *class_defaults(const Tiled *tiled, const char *class, ClassUse use);
// Those of a tile, a layer or a group, which may be NULL.
Properties properties_of(const Tiled *tiled, const Node *owner);
// The list may be NULL.
const Node *property_find(const Node *list, const char *name);
// Gives a node those of the list that its element has as attributes, for the linker to judge.
void properties_copy(Tiled *tiled, Node *node, const Element *element, const Node *list);
// The same for a list that may be meant for other things too: what does not suit is a warning.
void properties_offer(Tiled *tiled, Node *node, const Element *element, const Node *list);

// ---- heights.c ---------------------------------------------------------------------------------

extern const char *const height_properties[HEIGHT_PROPERTIES];

// Takes over those of the properties that are heights. False if there are none.
bool heights_gather(Tiled *tiled, TiledHeights *heights, Properties properties);
void heights_state(Tiled *tiled, const TiledHeights *heights, Node *node);
// Gives the game's <map> a <storey> for each group that has a `z`.
void storeys_find(Tiled *tiled);
// That of the layers in a group, given that of the layers round it.
int storey_within(const Tiled *tiled, const Node *group, int outer);
void storey_state(Tiled *tiled, Node *node, int storey);

// ---- cells.c, objects.c and spawns.c -----------------------------------------------------------

typedef enum { SURFACE_NONE, SURFACE_FLOOR, SURFACE_WALL, SURFACE_CEILING } Surface;

// What the name of a layer or group starts with.
Surface surface_named(const Node *layer);
// Fills `piles`, and then gives the game's <map> and its storeys a plan of them.
void cells_convert(Tiled *tiled);
// The cell is one of the game's, and inside the map.
bool cell_is_wall(const Tiled *tiled, int x, int y, int storey);
void objects_convert(Tiled *tiled);
// Gives the game's <map> a <spawn>, where it is shown. NULL after an error.
Node *spawn_add(Tiled *tiled, const Node *origin, const char *actor, Standing standing);
// Once the walls are known: puts those that are shown in one back where they are placed.
void spawns_settle(Tiled *tiled);

// ---- warnings.c --------------------------------------------------------------------------------

// False once no more warnings would be listed.
bool may_warn(const Tiled *tiled);
// Of the properties in the list that the element does not have. The list may be NULL.
void warn_of_attributes(Tiled *tiled, const Node *list, const Element *element);
// Of those that are not among the `used` words, but look like heights or attributes of `meant`.
void warn_of_properties(Tiled *tiled, const Node *list, const char *used, const Element *meant);
// Of a tile that is painted as a picture or a <tile>.
void warn_of_tile(Tiled *tiled, TilesetTile tile, bool is_floor);
void warn_of_layers(Tiled *tiled);
