// What a picker offers for a field, and what it takes to use one of those.
#include <string.h>

#include "editor/commands/borrow.h"
#include "editor/views/inspector/parts.h"
#include "rules/rule_sets.h"

typedef struct {
    const Row *row;
    Arena *arena;
    Picks picks;
    const char *heading; // for the next that is offered
} Listing;

static const char *keep(Listing *listing, const char *text)
{
    return text ? arena_format(listing->arena, "%s", text) : NULL;
}

static void offer(Listing *listing, Pick pick)
{
    const char *heading = listing->heading;
    listing->heading = NULL;
    if (heading)
        offer(listing, (Pick){PICK_HEADING, .label = heading});
    pick.label = keep(listing, pick.label ? pick.label : pick.value);
    pick.value = keep(listing, pick.value);
    pick.about = keep(listing, pick.about);
    Pick *slot = pick.label ? LIST_ADD(listing->arena, listing->picks) : NULL;
    if (slot)
        *slot = pick;
}

// ---- Definitions --------------------------------------------------------------------------------

static bool is_monsters_weapon(const Document *document, const Tag *tag)
{
    const Game *game = tag_is(tag, "weapon") ? document_game(document) : NULL;
    const WeaponDef *weapon = game ? GAME_FIND(game->weapons, tag_get(tag, "name")) : NULL;
    return weapon && weapon->is_for_monsters;
}

// The other built-in counters are the engine's to keep, and are only there to be read.
static bool is_for_effects(BuiltInCounter counter)
{
    return counter == COUNTER_HEALTH || counter == COUNTER_SCORE || counter == COUNTER_LIVES ||
           counter == COUNTER_SECRETS || counter == COUNTER_TREASURE;
}

static void offer_tags(Listing *listing, Tags tags, const Element *element, bool is_on_shelf)
{
    const Row *row = listing->row;
    bool is_base = strcmp(row->field->name, "like") == 0;
    const Document *document = is_on_shelf ? row->editor->shelf : row->editor->document;
    FOR_EACH (Tag *const, each, tags) {
        const Tag *tag = *each;
        const char *name = tag_get(tag, "name");
        if (!name || !tag_is(tag, element->name) ||
            (is_base ? tag == row->tag : says_yes(tag_get(tag, "abstract"))))
            continue;
        if (!is_standard(tag) || !document_definition(row->editor->document, element->name, name))
            offer(listing, (Pick){PICK_TAG, name, .id = tag->id, .is_on_shelf = is_on_shelf,
                                  .is_rare = row->field->element == &counter_element &&
                                             is_monsters_weapon(document, tag)});
    }
}

static void offer_own(Listing *listing, const Element *element)
{
    Editor *editor = listing->row->editor;
    offer_tags(listing, document_definitions(editor->document, element->name), element, false);
}

static void offer_shelved(Listing *listing, const Element *element)
{
    Editor *editor = listing->row->editor;
    if (editor->shelf && element != &map_element)
        offer_tags(listing, borrow_lacking(editor->document, editor->shelf, element->name), element,
                   true);
}

static void offer_definitions(Listing *listing, const Element *element)
{
    const Row *row = listing->row;
    Editor *editor = row->editor;
    offer_own(listing, element);
    // Only a counter will do as a base, or as a door's key.
    bool takes_any_counter = element == &counter_element &&
                             !tags_include("like key", row->field->name, strlen(row->field->name));
    if (takes_any_counter) {
        listing->heading = "Weapons";
        offer_own(listing, &weapon_element);
        listing->heading = "Built in";
        for (int i = 0; i < BUILT_IN_COUNTERS; i++) {
            if (!document_definition(editor->document, element->name, built_in_counters[i].name))
                offer(listing, (Pick){PICK_VALUE, built_in_counters[i].name,
                                      .about = built_in_counters[i].about,
                                      .is_rare = strcmp(row->field->name, "what") == 0 &&
                                                 !is_for_effects(i)});
        }
    }
    listing->heading = "Standard";
    if (standard_root(editor))
        offer_tags(listing, standard_root(editor)->children, element, false);
    listing->heading = "From the shelf";
    offer_shelved(listing, element);
    listing->heading = "Weapons from the shelf";
    if (takes_any_counter)
        offer_shelved(listing, &weapon_element);
}

static void offer_items_of(Listing *listing, const Document *document, Tags actors)
{
    Editor *editor = listing->row->editor;
    FOR_EACH (Tag *const, actor, actors) {
        const char *gifts = item_gifts(editor, document, *actor);
        if (gifts)
            offer(listing, (Pick){PICK_ITEM, tag_get(*actor, "name"), .about = gifts,
                                  .id = (*actor)->id, .is_on_shelf = document == editor->shelf});
    }
}

static void offer_items(Listing *listing)
{
    Editor *editor = listing->row->editor;
    listing->heading = "Items";
    offer_items_of(listing, editor->document, document_definitions(editor->document, "actor"));
    listing->heading = "Items from the shelf";
    if (editor->shelf)
        offer_items_of(listing, editor->shelf,
                       borrow_lacking(editor->document, editor->shelf, "actor"));
    listing->heading = "Counters: numbers that the player carries";
}

static void offer_children(Listing *listing)
{
    const Row *row = listing->row;
    const Element *element = row->field->element;
    Tag *holder = holder_of_named(row->editor->document, row->tag, row->field);
    if (element == &state_element)
        offer(listing, (Pick){PICK_VALUE, "gone"});
    else if (element == &line_element && tag_is(row->tag, "line") && line_runs_on(row->tag))
        offer(listing, (Pick){PICK_VALUE, "end", "The end"});
    if (!holder)
        return;
    if (element != &state_element)
        offer(listing, (Pick){PICK_NEW, .label = words(row->editor, "New %s", element->name)});
    FOR_EACH (Tag *const, child, holder->children) {
        const char *name = tag_get(*child, "name"), *text = tag_get(*child, "text");
        if (tag_is(*child, element->name) && (name || text))
            offer(listing, (Pick){PICK_TAG, name, text, text ? name : NULL, (*child)->id});
    }
}

// ---- Files --------------------------------------------------------------------------------------

static bool has_file(FileNames files, const char *name)
{
    FOR_EACH (const char *const, file, files) {
        if (names_match(*file, name))
            return true;
    }
    return false;
}

// Maps' images are no use as pictures, and a file that a definition names is offered as that.
static FileNames files_left_out(const Row *row, Document *document, const Element *element)
{
    bool is_for_map = strcmp(row->field->name, "image") == 0 &&
                      (tag_is(row->tag, "map") || tag_is(row->tag, "storey"));
    FileNames files = is_for_map ? (FileNames){0} : map_image_files(document);
    Tags named = element ? document_definitions(document, element->name) : (Tags){0};
    FOR_EACH (Tag *const, tag, named) {
        if (tag_get(*tag, "file"))
            file_names_add(&files, document_scratch(document),
                           document_file_for(document, *tag, tag_get(*tag, "file")));
    }
    return files;
}

static void offer_files(Listing *listing, Document *document, const char *extensions,
                        const Element *element)
{
    Editor *editor = listing->row->editor;
    FileNames left_out = files_left_out(listing->row, document, element);
    bool is_on_shelf = document == editor->shelf;
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(document_project(document), i)); i++) {
        const char *dot = strrchr(file->name, '.'), *slash = strrchr(file->name, '/');
        if (!dot || !tags_include(extensions, dot + 1, strlen(dot + 1)) ||
            has_file(left_out, file->name))
            continue;
        if (!is_on_shelf || !borrowed_file(editor->document, document, file->name))
            offer(listing, (Pick){PICK_FILE, file->name, slash ? slash + 1 : file->name, file->name,
                                  .is_on_shelf = is_on_shelf});
    }
}

// With no element, only files will do.
static void offer_assets(Listing *listing, const char *extensions, const Element *element)
{
    Editor *editor = listing->row->editor;
    if (element)
        offer_own(listing, element);
    offer_files(listing, editor->document, extensions, element);
    listing->heading = "From the shelf";
    if (element)
        offer_shelved(listing, element);
    if (editor->shelf)
        offer_files(listing, editor->shelf, extensions, element);
}

// ---- The rules' own words -----------------------------------------------------------------------

static void offer_occasions(Listing *listing)
{
    const Occasion *occasion = NULL;
    for (int i = 0; (occasion = occasion_at(kits, i)); i++) {
        if (occasion->owners & listing->row->field->owner)
            offer(listing, (Pick){PICK_VALUE, occasion->name,
                                  .about = plain_help(listing->row->editor, occasion->about)});
    }
}

static void offer_actions(Listing *listing, bool steers)
{
    Editor *editor = listing->row->editor;
    const Game *game = document_game(editor->document);
    const Vocabulary *rules = game && game->rules ? game->rules : &free_rules.vocabulary;
    const Action *action = NULL;
    for (int i = 0; (action = action_at(rules, steers, i)); i++)
        offer(listing,
              (Pick){PICK_VALUE, action->name, .about = plain_help(editor, action->about)});
}

// The names that mean something are those that its help quotes.
static void offer_quoted(Listing *listing, const char *help)
{
    Editor *editor = listing->row->editor;
    const char *rest = help;
    for (const char *word;
         take_part(editor, &rest, '`') && (word = take_part(editor, &rest, '`'));) {
        bool is_new = strcmp(word, "name") != 0;
        FOR_EACH (const Pick, pick, listing->picks)
            is_new &= strcmp(pick->label, word) != 0;
        if (is_new)
            offer(listing, (Pick){PICK_VALUE, word});
    }
}

Picks picks_for(const Row *row, Arena *arena)
{
    Listing listing = {row, arena};
    const Field *field = row->field;
    if (!field->required) {
        Row bare = {row->editor, row->tag, field,
                    .shown = row->value ? field->fallback : row->shown};
        offer(&listing, (Pick){PICK_VALUE, NULL,
                               bare.shown ? words(row->editor, "As usual (%s)", bare.shown)
                                          : row_hint(&bare)});
    }
    if (!field->required && field->type != A_TEXT &&
        (tag_get(row->tag, "like") && strcmp(field->name, "like") != 0) && row->source)
        offer(&listing, (Pick){PICK_VALUE, "", "None at all"});
    switch (field->type) {
    case A_TEXT:
        if (field->element)
            offer_children(&listing);
        else
            offer_quoted(&listing, tag_element(row->tag)->about);
        break;
    case A_NAME:
        if (tag_is(row->tag, "give"))
            offer_items(&listing);
        if (field->element != &map_element && strcmp(field->name, "like") != 0)
            offer(&listing,
                  (Pick){PICK_NEW, .label = words(row->editor, "New %s…", field->element->name)});
        offer_definitions(&listing, field->element);
        break;
    case A_FONT: offer_definitions(&listing, &font_element); break;
    case A_OCCASION: offer_occasions(&listing); break;
    case A_ACTION:
    case A_CONTROLLER: offer_actions(&listing, field->type == A_CONTROLLER); break;
    case A_IMAGES:
    case A_SPRITES:
        offer_assets(&listing, "png", tag_is(row->tag, "image") ? NULL : &image_element);
        break;
    case A_SOUNDS: offer_assets(&listing, "wav ogg", &sound_element); break;
    case A_SOUND_FILE: offer_assets(&listing, "wav ogg", NULL); break;
    case A_TEXT_FILE:
        offer_files(&listing, row->editor->document, tag_is(row->tag, "script") ? "lua" : "txt",
                    NULL);
        break;
    default: break;
    }
    return listing.picks;
}

// ---- Taking one ---------------------------------------------------------------------------------

// A door's new `key` is a counter with its own `key` set.
static Tag *make_definition(const Row *row, const char *typed)
{
    const Element *element = row->field->element;
    const Field *flag = element_field(element, row->field->name);
    bool is_flagged = flag && flag->type == A_FLAG;
    Tag *tag = tag_create(row->editor->document, NULL, element,
                          *typed       ? typed
                          : is_flagged ? flag->name
                                       : NULL);
    if (tag && is_flagged)
        tag_set(tag, flag->name, "true");
    return tag;
}

// A new line gets its name at once, so that the one above it does not lead to it as well.
static Tag *make_child(const Row *row, const char *typed)
{
    Document *document = row->editor->document;
    Tag *holder = holder_of_named(document, row->tag, row->field);
    Tag *tag = holder ? tag_create(document, holder, row->field->element, NULL) : NULL;
    const char *text = *typed ? typed : tag_get(row->tag, "text");
    if (tag && (text || !tag_get(tag, "name")))
        tag_set(tag, "name", name_from_words(document, tag, text));
    return tag;
}

const char *pick_take(Row *row, const Pick *pick, const char *typed, Tag **made)
{
    Editor *editor = row->editor;
    Document *document = editor->document;
    Tag *tag = NULL;
    switch (pick->kind) {
    case PICK_FILE: {
        const char *file =
            pick->is_on_shelf ? borrow_file(document, editor->shelf, pick->value) : pick->value;
        return file ? document_path_for(document, row->tag, file) : NULL;
    }
    case PICK_TAG:
        tag = pick->is_on_shelf ? document_tag(editor->shelf, pick->id)
                                : inspector_tag(editor, pick->id);
        if (tag && pick->is_on_shelf)
            tag = borrow_definition(document, editor->shelf, tag);
        break;
    case PICK_ITEM: {
        Document *owner = pick->is_on_shelf ? editor->shelf : document;
        return item_give(editor, owner, document_tag(owner, pick->id), row->tag);
    }
    case PICK_NEW:
        tag = *made =
            row->field->type == A_NAME ? make_definition(row, typed) : make_child(row, typed);
        break;
    default: return pick->value;
    }
    return tag ? tag_ensure_name(document, tag) : NULL;
}
