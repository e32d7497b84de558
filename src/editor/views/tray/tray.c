// The tray's choices, and what is done with them. view.c shows them.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/commands/borrow.h"
#include "editor/commands/definitions.h"
#include "editor/views/tray/state.h"

Tray *tray_new(void)
{
    return calloc(1, sizeof(Tray));
}

void tray_free(Tray *tray)
{
    if (tray)
        arena_clear(&tray->arena);
    free(tray);
}

Wares tray_wares(const Editor *editor)
{
    Tray *tray = editor->tray;
    if (tray->version != document_version(editor->document)) {
        Arena old = tray->arena;
        tray->arena = (Arena){0};
        tray->wares = stock_list(editor->document, editor->shelf, &tray->arena);
        tray->slots = slots_follow(tray->slots, tray->wares, &tray->arena);
        arena_clear(&old);
        tray->version = document_version(editor->document);
    }
    return tray->wares;
}

Slots tray_slots(const Editor *editor)
{
    tray_wares(editor);
    return editor->tray->slots;
}

// ---- Choices ------------------------------------------------------------------------------------

// How well a ware answers to a choice, or failing that how well it would do instead.
static int fitness(const Ware *ware, const Choice *choice)
{
    if (!ware->is_shelf && ware->id && ware->id == choice->id)
        return 6;
    if (names_match(ware->name, ware->is_shelf ? choice->lent : choice->own))
        return ware->is_shelf ? 4 : 5;
    if (names_match(ware->name, *choice->lent ? choice->lent : choice->own))
        return 3;
    return ware_is_usual(ware) ? 2 : 1;
}

const Ware *tray_chosen(const Editor *editor, Stock stock)
{
    Wares wares = tray_wares(editor);
    const Ware *best = NULL;
    int best_fitness = 0;
    FOR_EACH (const Ware, ware, wares) {
        int own = ware->stock == stock ? fitness(ware, &editor->tray->choices[stock]) : 0;
        if (own > best_fitness) {
            best = ware;
            best_fitness = own;
        }
    }
    return best;
}

Stock tray_stock(const Editor *editor)
{
    return editor->tray->stock;
}

void tray_show(Editor *editor, Stock stock)
{
    Tray *tray = editor->tray;
    if (stock != tray->stock)
        tray->tried_sky.revision = 0;
    tray->stock = stock;
    tray->reveals = true;
    *tray->search = 0;
}

void tray_choose(Editor *editor, const Ware *ware)
{
    Choice *choice = &editor->tray->choices[ware->stock];
    *choice = (Choice){ware->is_shelf ? 0 : ware->id};
    utf8_copy(ware->is_shelf ? choice->lent : choice->own, sizeof choice->own, ware->name);
    editor->tray->stock = ware->stock;
}

static void choose_own(Editor *editor, Ware wanted)
{
    Wares wares = tray_wares(editor);
    FOR_EACH (const Ware, ware, wares) {
        bool is_wanted = wanted.tile    ? ware->tile == wanted.tile
                         : wanted.actor ? ware->actor == wanted.actor
                                        : wanted.id && ware->id == wanted.id;
        if (is_wanted && !ware->is_shelf) {
            tray_show(editor, ware->stock);
            tray_choose(editor, ware);
        }
    }
}

void tray_choose_tile(Editor *editor, const TileDef *tile)
{
    choose_own(editor, (Ware){.tile = tile});
}

void tray_choose_actor(Editor *editor, const ActorDef *actor)
{
    choose_own(editor, (Ware){.actor = actor});
}

void tray_choose_tag(Editor *editor, const Tag *definition)
{
    choose_own(editor, (Ware){.id = definition ? definition->id : 0});
}

const TileDef *tray_tile(const Editor *editor, Stock stock)
{
    const Ware *ware = tray_chosen(editor, stock);
    return ware ? ware->tile : NULL;
}

const ActorDef *tray_actor(const Editor *editor, Stock stock)
{
    const Ware *ware = tray_chosen(editor, stock);
    return ware ? ware->actor : NULL;
}

// ---- Taking -------------------------------------------------------------------------------------

// The game's own definition of what is chosen, which is borrowed if need be. NULL if it has none.
static Tag *take(Editor *editor, Stock stock)
{
    const Ware *ware = tray_chosen(editor, stock);
    if (!ware || !ware->is_shelf)
        return ware ? document_tag(editor->document, ware->id) : NULL;
    Tag *tag =
        borrow_definition(editor->document, editor->shelf, document_tag(editor->shelf, ware->id));
    if (tag) {
        Choice *choice = &editor->tray->choices[stock];
        choice->id = tag->id;
        utf8_copy(choice->own, sizeof choice->own, tag_get(tag, "name"));
        utf8_copy(choice->lent, sizeof choice->lent, ware->name);
    }
    return tag;
}

const TileDef *tray_take_tile(Editor *editor, Stock stock)
{
    const TileDef *tile = tray_tile(editor, stock);
    Tag *tag = tile ? take(editor, stock) : NULL;
    if (!tag)
        return NULL;
    Images looks = tile->shape == SHAPE_OPEN ? tile->floor : tile->faces[SIDE_NORTH];
    if (!tag_get(tag, "color"))
        definition_set_color(editor->document, tag,
                             color_of_image(looks.count ? looks.items : NULL));
    if (tag->markup->is_changed)
        document_settle(editor->document);
    return GAME_FIND(document_game(editor->document)->tiles, tag_get(tag, "name"));
}

const char *tray_take_sound(Editor *editor, const Tag *tag)
{
    const Ware *ware = tray_chosen(editor, STOCK_SOUNDS);
    return ware && ware->is_bare ? document_path_for(editor->document, tag, ware->file)
                                 : tag_get(take(editor, STOCK_SOUNDS), "name");
}

const ActorDef *tray_take_actor(Editor *editor, Stock stock)
{
    Tag *tag = tray_actor(editor, stock) ? take(editor, stock) : NULL;
    if (!tag)
        return NULL;
    if (tag->markup->is_changed)
        document_settle(editor->document);
    return GAME_FIND(document_game(editor->document)->actors, tag_get(tag, "name"));
}

// Ends the step if it has come to something, and otherwise says why not.
static bool finish(Editor *editor, bool is_done, const char *verb, const char *name)
{
    const char *label = arena_format(document_scratch(editor->document), "%s %s", verb, name);
    if (is_done && label) {
        document_end_step(editor->document, label, false);
        return true;
    }
    document_cancel_step(editor->document);
    editor_say(editor, "The game's XML cannot be changed. Mend its problems first.");
    return false;
}

// ---- Skies and music ----------------------------------------------------------------------------

bool tray_is_sky_of_map(const Editor *editor, const Ware *ware)
{
    const MapDef *map = document_map(editor->document);
    if (!map || !map->sky.count || ware->stock != STOCK_SKIES || ware->is_shelf)
        return false;
    const Assets *assets = &document_game(editor->document)->pack.assets;
    const Asset *asset = ware->is_bare ? assets_find(assets, ASSET_IMAGES, ware->file) : NULL;
    Images own = asset ? asset->images : ware->sky ? ware->sky->file : (Images){0};
    return own.count && images_share_corner(own.items, map->sky.items);
}

bool tray_is_music_of_map(const Editor *editor, const Ware *ware)
{
    const MapDef *map = document_map(editor->document);
    return map && map->music.count && ware->stock == STOCK_SOUNDS && !ware->is_shelf &&
           names_match(map->music.items->id.name, ware->name);
}

// Sets an attribute of the open map to what is chosen.
static bool give_to_map(Editor *editor, const char *attribute)
{
    Stock stock = editor->tray->stock;
    const Ware *ware = tray_chosen(editor, stock);
    Tag *map = document_map_tag(editor->document);
    const char *value = !map || !ware   ? NULL
                        : ware->is_bare ? document_path_for(editor->document, map, ware->file)
                                        : tag_get(take(editor, stock), "name");
    if (value)
        tag_set(map, attribute, value);
    return finish(editor, value, "Change the", attribute);
}

// A map of the shelf's says what light goes with its sky. NULL if none does.
static const char *ambient_under(const Editor *editor, const Ware *sky)
{
    const Tag *original = sky && sky->lent_id ? document_tag(editor->shelf, sky->lent_id) : NULL;
    Tags maps = original ? document_definitions(editor->shelf, "map") : (Tags){0};
    FOR_EACH (Tag *const, map, maps) {
        if (tag_get(*map, "sky") && names_match(tag_get(*map, "sky"), tag_get(original, "name")))
            return tag_get(*map, "ambient");
    }
    return NULL;
}

static void use_sky(Editor *editor)
{
    Tray *tray = editor->tray;
    Project *project = document_project(editor->document);
    int map = document_id(editor->document, document_map_tag(editor->document));
    if (tray_is_sky_of_map(editor, tray_chosen(editor, STOCK_SKIES)))
        return;
    if (tray->tried_sky.revision == project_revision(project) && tray->tried_sky.map == map)
        document_undo(editor->document);
    const Ware *sky = tray_chosen(editor, STOCK_SKIES);
    bool is_borrowed = sky && sky->is_shelf;
    const char *ambient = ambient_under(editor, sky);
    Tag *tag = document_map_tag(editor->document);
    if (ambient && tag)
        tag_set(tag, "ambient", ambient);
    bool is_given = give_to_map(editor, "sky");
    if (is_given && ambient)
        editor_say(editor, "The map's ambient light has been changed to go with this sky.");
    tray->tried_sky.revision = is_given && is_borrowed ? project_revision(project) : 0;
    tray->tried_sky.map = map;
}

void tray_toggle_music(Editor *editor)
{
    const Ware *ware = tray_chosen(editor, STOCK_SOUNDS);
    Tag *map = document_map_tag(editor->document);
    if (map && ware && tray_is_music_of_map(editor, ware)) {
        tag_set(map, "music", tag_get(map, "like") ? "" : NULL);
        finish(editor, true, "Remove the", "music");
    } else {
        editor->tray->reveals = give_to_map(editor, "music");
    }
}

// ---- What a click and the menu do ---------------------------------------------------------------

void tray_use(Editor *editor)
{
    const Ware *ware = tray_chosen(editor, editor->tray->stock);
    if (!ware)
        return;
    if (ware->stock == STOCK_SKIES)
        use_sky(editor);
    else if (ware->stock == STOCK_SOUNDS)
        editor_audition(editor, ware->is_shelf ? editor->shelf : editor->document, ware->file);
    else
        editor_follow_tray(editor);
}

// NULL if it could not.
static Tag *add_chosen(Editor *editor)
{
    const Ware *ware = tray_chosen(editor, editor->tray->stock);
    if (!ware || ware->is_bare)
        return NULL;
    Tag *tag = take(editor, ware->stock);
    editor->tray->reveals = true;
    return finish(editor, tag, "Add", ware->name) ? tag : NULL;
}

void tray_add(Editor *editor)
{
    add_chosen(editor);
}

void tray_edit(Editor *editor)
{
    Tag *tag = add_chosen(editor);
    if (tag)
        editor_go_to_tag(editor, tag);
}

void tray_duplicate(Editor *editor)
{
    const Ware *ware = tray_chosen(editor, editor->tray->stock);
    if (!ware || ware->is_bare)
        return;
    Tag *tag = take(editor, ware->stock);
    Tag *copy = tag ? definition_duplicate(editor->document, tag) : NULL;
    if (finish(editor, copy, "Duplicate", ware->name)) {
        tray_choose_tag(editor, copy);
        editor_go_to_tag(editor, copy);
    }
}

void tray_delete(Editor *editor)
{
    Document *document = editor->document;
    const Ware *ware = tray_chosen(editor, editor->tray->stock);
    if (!ware || ware->is_shelf)
        return;
    Tag *tag = document_tag(document, ware->id);
    const char *user = tag             ? definition_user(document, tag)
                       : ware->is_bare ? file_user(document, ware->file)
                                       : NULL;
    if (user) {
        editor_say(editor, "\"%s\" cannot be deleted, since %s uses it.", ware->name, user);
        return;
    }
    if (tag)
        tag_remove(tag);
    finish(editor, tag || (ware->is_bare && project_remove(document_project(document), ware->file)),
           "Delete", ware->name);
}
