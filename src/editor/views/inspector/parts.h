// What the parts of the inspector share. Private to them.
//
// A tag that shows is the project's own, or one of the standard layer's, which has an id below 0
// and is copied into the game by the first change to it. Texts are in the document's scratch.
#pragma once

#include "editor/commands/tag_edits.h"
#include "editor/views/inspector/inspector.h"

#define ROW 25.0F // the height of an editor
#define ROW_GAP 4.0F
#define RULE_COLOR 0xff283041U

enum { MOST_FIELDS = 96, MOST_ANCESTORS = 12, MOST_VISITS = 24, SEARCH_SIZE = 64 };

// How a form, a card or a group has been left.
typedef struct {
    GuiId key;
    bool is_open, shows_more;
    bool is_first[MOST_FIELDS]; // a field that has been among the first stays there
    char filter[SEARCH_SIZE];
    float height;
} Fold;

// A problem, where it belongs.
typedef struct {
    int id;
    const char *attribute; // may be NULL
    const char *message;
    bool is_error;
} Fault;

typedef enum {
    PICK_HEADING,
    PICK_VALUE, // as it is written; NULL leaves the attribute out
    PICK_FILE,  // by its path from the game's folder
    PICK_TAG,   // by its name, which it may have yet to get
    PICK_ITEM,  // an actor, which stands for all that picking it up gives
    PICK_NEW,
} PickKind;

// Something that a picker offers.
typedef struct {
    PickKind kind;
    const char *value, *label, *about;
    int id; // of its tag, if it has one
    bool is_on_shelf;
    bool is_rare; // it is listed only when it is searched for
} Pick;

typedef LIST(Pick) Picks;

// The one that is open.
typedef struct {
    Arena arena;
    Picks picks;
    uint64_t revision; // of the project, when they were listed
    char search[SEARCH_SIZE];
    int lit;
    bool is_fresh; // it has yet to scroll to what is chosen
    float hue, saturation, brightness, alpha;
} Picker;

struct Inspector {
    int tab;
    int seen;  // the editor's `inspected`, as of the last pass
    GuiId key; // of the form that shows
    int visits[MOST_VISITS], visit_count;
    Markup *standard; // NULL if it is missing
    bool has_read_standard;

    Arena fold_arena;
    LIST(Fold *) folds;
    Fold spare_fold; // for when memory has run out

    Arena fault_arena;
    LIST(Fault) faults;
    uint64_t fault_version;

    struct {
        int id;
        const char *attribute;
    } asked;          // a field that is to take the keys, or to open its picker
    int doomed;       // the id of a map that goes if the maker agrees
    Vec dragged_from; // the value at the start of a drag
    Picker picker;
    char search[SEARCH_SIZE]; // of the outline
};

// A tag, and then those that it inherits from.
typedef struct {
    const Tag *tags[MOST_ANCESTORS];
    int count;
} Lineage;

// One attribute of one tag.
typedef struct {
    Editor *editor;
    Tag *tag;
    const Field *field;
    GuiId key;
    const char *label;
    const char *value; // its own, or NULL
    const char *shown; // that, or else what it inherits or has by default, or NULL
    const Tag *source; // that has it
} Row;

static inline GuiId key_within(GuiId key, int index)
{
    return hash_bytes(key, (Bytes){(const uint8_t *)&index, sizeof index});
}

static inline GuiId card_key(const Tag *tag)
{
    return gui_id("card %d", tag->id);
}

static inline bool is_standard(const Tag *tag)
{
    return tag->id < 0;
}

// ---- panel.c ------------------------------------------------------------------------------------

// `is_open` is for one that is new.
Fold *fold_of(Editor *editor, GuiId key, bool is_open);
// Of the project or the standard layer; or NULL.
Tag *inspector_tag(const Editor *editor, int id);
void inspector_show(Editor *editor, Tag *tag);
// Has the maker fill in a new tag, starting with what it cannot do without.
void inspector_ask_for(Editor *editor, Tag *tag);
// Whether this game's rules make use of what only `rules` do.
bool rules_apply(const Editor *editor, const char *rules);
// Opens a tag's XML, or a whole file.
void inspector_edit_text(Editor *editor, const char *file, const Tag *tag);
// These two end the step, and say so if they cannot be done. Deleting a map asks first.
void inspector_delete(Editor *editor, Tag *tag);
Tag *inspector_duplicate(Editor *editor, Tag *tag);

// ---- standard.c ---------------------------------------------------------------------------------

// The standard layer's <game>, with an empty tag for each of the settings that it lacks; or NULL.
Tag *standard_root(Editor *editor);
// NULL if there is none. With no name it is one of the settings.
Tag *standard_named(Editor *editor, const char *element, const char *name);
// The game's own, or else that.
Tag *definition_named(Editor *editor, Document *document, const char *element, const char *name);
Lineage lineage_of(Editor *editor, Document *document, const Tag *tag);
// The tag itself, or for one of the standard layer's a copy in the game. NULL if that failed.
Tag *tag_to_change(Editor *editor, Tag *tag);

// ---- faults.c -----------------------------------------------------------------------------------

void faults_follow(Editor *editor);
// Lists the problems of one attribute, or with NULL those of none that has a field.
void faults_run(Editor *editor, Box *flow, const Tag *tag, const char *attribute);
// MISTAKE or AMBER if there are problems in or below the tag, and otherwise 0.
Color faults_color(const Editor *editor, const Tag *tag);

// ---- words.c ------------------------------------------------------------------------------------

// These never give NULL.
const char *words(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
const char *replace_all(Editor *editor, const char *text, const char *from, const char *to);
// "locked-message" as "Locked message".
const char *plain_name(Editor *editor, const char *name);
// The same for an element, which may be NULL if its name is unknown.
const char *element_label(Editor *editor, const Element *element, const char *name);
const char *field_label(Editor *editor, const Field *field);
// The same to go inside a sentence.
const char *in_sentence(Editor *editor, const char *label);
// The schema's help without its marks.
const char *plain_help(Editor *editor, const char *about);
const char *first_sentence(Editor *editor, const char *about);
// What a tag is called in a list, and what it says in one line.
const char *tag_title(Editor *editor, const Tag *tag);
const char *tag_summary(Editor *editor, const Tag *tag);
Icon element_icon(const char *element);
// The flag may be NULL.
bool says_yes(const char *flag);
// In any letter case, and with a hyphen for a space. All texts have the empty one.
bool text_has(const char *text, const char *wanted);
// Takes a part off a list, without the blanks round it. NULL at the end.
const char *take_part(Editor *editor, const char **rest, char separator);

// ---- pictures.c and screens.c -------------------------------------------------------------------

// These have no width if there is none. The first takes one part of an attribute of the tag.
Image picture_named(Document *document, const Tag *tag, const char *name);
Image picture_in_file(Document *document, const char *file);
Image picture_of_tag(Editor *editor, Document *document, const Tag *tag);
// With no picture, it shows the icon.
void picture_or_icon_draw(Gui *gui, Box box, Image picture, Icon icon);
// The screen or the HUD that the tag is or lies in, if it does.
void screen_picture_run(Editor *editor, Box *flow, const Tag *tag);

// ---- The form: form.c, cards.c, rows.c, numbers.c, colors.c, picker.c and picks.c ---------------
// Those that take a `flow` cut what they need off its top.

void form_run(Editor *editor, Box *flow, Tag *tag);
// Its fields and its children.
void form_body_run(Editor *editor, Box *flow, Tag *tag, GuiId key, int depth);
void cards_run(Editor *editor, Box *flow, Tag *tag, const Lineage *lineage, GuiId key, int depth);
// Whether its parent may have two such.
bool can_be_doubled(const Tag *tag);

Row row_of(Editor *editor, Tag *tag, const Lineage *lineage, const Field *field, GuiId key);
void row_run(Row *row, Box *flow);
// Whether it is the colour that stands for a tile or an actor in the maps' images.
bool row_is_map_color(const Row *row);
// Whether the maker is to fill it in now. It answers so once.
bool row_is_asked_for(const Row *row);
// NULL leaves the attribute out. A value that is refused is explained to the maker.
void row_set(Row *row, const char *value);
// The same as a drag goes on, which is one step.
void row_drag(Row *row, Drag drag, const char *value);
// What stands in for a value that is left out.
const char *row_hint(const Row *row);
// A field for typing the value.
void row_text_run(Row *row, Box box);
// A field that drops down. Returns whether it has been clicked.
bool row_chooser(const Row *row, GuiId key, Box box, const char *text, Image picture);

void number_run(Row *row, Box label, Box box);
void color_run(Row *row, Box box);
void color_popup_open(Row *row, GuiId key, const char *text);
// Returns the colour, as text, while `drag` says that it is being changed.
const char *color_popup_run(Row *row, GuiId key, Box anchor, Drag *drag);

// One editor for each of the value's parts, from the top of the box. Returns their height.
float picker_run(Row *row, Box box);
Picks picks_for(const Row *row, Arena *arena);
// What is to be written for one, which may have to be borrowed, made or named first.
const char *pick_take(Row *row, const Pick *pick, const char *typed, Tag **made);

// ---- items.c ------------------------------------------------------------------------------------

// What picking up an actor of the document gives, in a few words; NULL if that is nothing.
const char *item_gifts(Editor *editor, const Document *document, const Tag *actor);
// Has a <give> give the same, with further ones after it if need be. Returns what it is to name, or
// NULL if that failed.
const char *item_give(Editor *editor, Document *document, const Tag *actor, Tag *give);

// ---- outline.c ----------------------------------------------------------------------------------

typedef struct {
    const char *title, *note;
    Icon icon;
    const Tag *tag; // for its picture and its problems; may be NULL
    bool is_on, is_faint;
} ListItem;

// Returns whether it has been clicked.
bool list_item_run(Editor *editor, GuiId key, Box box, ListItem item);
// The head of a group that folds. Returns whether that is open.
bool group_head_run(Editor *editor, Fold *fold, Box box, const char *title, int count);
// A row for each of the game's settings, such as its camera.
void settings_run(Editor *editor, Box *flow);
void outline_run(Editor *editor, Box box);
