// What the parts of the linker share. Private to this folder.
#pragma once

#include "content/link/link.h"
#include "content/schema/schema.h"

enum { MAX_DEFINITION_KINDS = 16 };

// A top-level element, and the definition made from it.
typedef struct {
    const Node *node;
    int layer;
    void *definition; // NULL if it is abstract
    bool is_begun, is_linked;
} Declaration;

typedef struct {
    LIST(Declaration *) list;
    NameTable names;
} Declarations;

typedef struct {
    Game *game;
    Arena *arena; // the game's
    Arena scratch;
    LinkOptions options;
    RcProblems *problems;
    int nesting; // of definitions that are being linked, each for the sake of the one before
    bool has_scripts;
    bool is_in_ignored; // an element that has no effect is being filled in, and has had its warning
    Declarations declared[MAX_DEFINITION_KINDS]; // like the children of the game's element
} Linker;

// An attribute that is being read.
typedef struct {
    Linker *linker;
    const Node *node;
    const Field *field;
    const char *text;
} Value;

// Whether to go on after a step, which has reported any error of its own.
static inline bool goes_on(const Linker *linker, bool has_succeeded)
{
    return has_succeeded ||
           (linker->options.sketched && !linker->arena->failed && !linker->scratch.failed);
}

// Reports `name="value": ` and the complaint, with the best suggestion if any. Returns false.
bool value_error(const Value *value, const Suggestion *suggestion, const char *format, ...)
    PRINTF_LIKE(3);
// Steps through the parts of a list such as "a | b", without their spaces. NULL at the end.
const char *next_part(Linker *linker, const char **rest, char separator);
bool parse_whole(const char *text, int *value);
// Stores the value at `target`, as its field's type says.
void read_value(const Value *value, void *target);

const Declarations *declarations_of(const Linker *linker, const Element *element);
// The definition of this name, or NULL.
void *find_declared(const Linker *linker, const Element *element, const char *name);
// Links the <image> of this name now, if there is one and its turn is still to come. False, with an
// error, if it is made from the image that asks for it.
bool link_image_first(const Value *value, const char *name);
// Gives a definition its defaults, what it inherits, and what its node says.
void fill_definition(Linker *linker, const Element *element, const Node *node, void *definition);
void fill_defaults(Linker *linker, const Element *element, const Node *node, void *definition);
void fill_attributes(Linker *linker, const Element *element, const Node *node, void *definition);
void fill_children(Linker *linker, const Element *element, const Node *node, void *definition);

// Each gives NULL for no text, and if the game's rules run no scripts.
const Code *read_code(const Value *value, const char *text);
const Action *read_scripted_action(const Value *value, const char *function);
// Notes the expressions whose values a text shows.
void read_blanks(const Value *value);

void read_asset_value(const Value *value, void *target);
// Cuts an image into equal cells, counted along the rows. NULL if they would not be equal.
Image *cut_sheet(Linker *linker, const Id *id, const Image *sheet, int columns, int rows);

// What is left to do for a definition once its fields are filled in.
void finish_image(Linker *linker, ImageDef *image);
void finish_font(Linker *linker, FontDef *def);
void finish_actor(Linker *linker, ActorDef *actor);
void finish_weapon(Linker *linker, WeaponDef *weapon);
void finish_tile(Linker *linker, TileDef *tile);
void finish_maps(Linker *linker);
void finish_textures(Linker *linker);
// Reports heights that contradict each other on their own. An area's `shape` is open.
void check_stated_heights(Linker *linker, const Id *id, const StatedHeights *stated, Shape shape);
// Gives a map whose tiles are in place its heights, if it states any, and checks its storeys' use.
bool finish_heights(Linker *linker, MapDef *map);
// What is wrong with the height at which a spawn would stand, as the end of a sentence; or NULL.
const char *spawn_height_fault(const MapDef *map, const Spawn *spawn);
// What depends on several definitions: factions, whose weapons are whose, and whether triggers can
// fire.
void finish_play(Linker *linker);
void check_effects(Linker *linker, const Effects *effects);
void finish_story_effect(Linker *linker, const Effect *effect);
// Once the maps have their sizes.
void finish_story(Linker *linker);

// Any LIST, whatever it holds.
typedef LIST(char) AnyList;
