#include "editor/views/tray/stock.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/commands/borrow.h"

static bool starts_with(const char *name, const char *prefix)
{
    while (*prefix && lower_case(*name) == lower_case(*prefix))
        name++, prefix++;
    return !*prefix;
}

// ---- Kinds --------------------------------------------------------------------------------------

Stock stock_of_tile(const TileDef *tile)
{
    if (tile->is_air)
        return STOCKS;
    if (tile->shape == SHAPE_OPEN)
        return tile->is_exit ? STOCK_DOORS : STOCK_FLOORS;
    bool does_something = tile->is_exit || tile->push || tile->becomes || tile->triggers.count;
    return tile->shape != SHAPE_BLOCK || does_something ? STOCK_DOORS : STOCK_WALLS;
}

// What it says when it is used or met, or NULL.
static const Effect *words_of(const ActorDef *actor)
{
    FOR_EACH (const Trigger, trigger, actor->triggers) {
        FOR_EACH (const Effect, effect, trigger->effects) {
            if (effect->id.kind == EFFECT_SAY || effect->id.kind == EFFECT_TALK)
                return effect;
        }
    }
    return NULL;
}

static bool is_note(const Effect *words)
{
    return words->id.kind == EFFECT_SAY
               ? words->look == LOOK_NOTE
               : words->conversation && words->conversation->look == LOOK_NOTE;
}

static bool is_fleeting(const ActorDef *actor)
{
    bool only_dies = actor->entries[ENTRY_DIE] && actor->states.count == 1;
    bool lives = actor->controller || actor->pickup.id.node;
    return actor->is_projectile || (!lives && (only_dies || actor->lifetime));
}

static bool fights(const ActorDef *actor)
{
    bool is_armed = actor->weapon || actor->close_weapon || actor->damage.high ||
                    actor->touch_damage || actor->entries[ENTRY_ATTACK];
    bool is_foe = actor->faction != FACTION_NEUTRAL && actor->faction != FACTION_PLAYER;
    return is_foe && (is_armed || actor->health[SKILLS - 1]);
}

// One who only stands there is told from a statue by having been given a faction.
Stock stock_of_actor(const ActorDef *actor)
{
    const Effect *words = words_of(actor);
    if (actor->is_player)
        return STOCK_PEOPLE;
    if (is_fleeting(actor))
        return STOCKS;
    if (actor->pickup.id.node || (words && is_note(words) && !actor->controller))
        return STOCK_ITEMS;
    if (actor->controller && fights(actor))
        return STOCK_MONSTERS;
    if (actor->controller || words || (actor->faction_name && !actor->health[SKILLS - 1]))
        return STOCK_PEOPLE;
    return actor->light.radius > 0 ? STOCK_LAMPS : STOCK_PROPS;
}

bool ware_talks(const Ware *ware)
{
    return ware->stock == STOCK_PEOPLE && words_of(ware->actor);
}

bool ware_is_unseen(const Ware *ware)
{
    if (!ware->actor || ware->actor->is_player)
        return false;
    FOR_EACH (const State, state, ware->actor->states) {
        if (state->sprite.count)
            return false;
    }
    return true;
}

bool ware_is_usual(const Ware *ware)
{
    const TileDef *tile = ware->tile;
    switch (ware->stock) {
    case STOCK_WALLS: return !tile_has_heights(tile);
    case STOCK_FLOORS: return tile->ceiling.count && !tile_has_heights(tile) && !tile->damage;
    case STOCK_DOORS: return tile->shape == SHAPE_DOOR && !tile->key && !tile->is_remote;
    case STOCK_PEOPLE: return !ware->actor->is_player;
    default: return !ware_is_unseen(ware);
    }
}

bool ware_is_music(const Ware *ware)
{
    return ware->stock == STOCK_SOUNDS && (starts_with(ware->name, MUSIC_PREFIX) ||
                                           (ware->file && starts_with(ware->file, "music")));
}

// ---- Words --------------------------------------------------------------------------------------

static const char *describe_floor(const TileDef *tile)
{
    if (tile->is_ladder)
        return "A ledge with a ladder, which is climbed by walking against it.";
    if (tile->damage > 0)
        return "A floor that hurts whoever stands on it.";
    if (tile->surface.count)
        return "A floor under water, for a pond, a pool, a lake or a river.";
    if (tile->heights.has_floor)
        return "A floor with a height of its own.";
    return tile->ceiling.count ? "A floor with a ceiling over it." : "A floor under the open sky.";
}

static const char *describe_tile(const TileDef *tile)
{
    if (tile->is_exit)
        return "An exit, which leads to the next level, or wins the game after the last.";
    if (tile->push)
        return "A secret wall, which slides back when it is pushed.";
    if (tile->becomes)
        return "A switch. Link it to a door to have it open that.";
    switch (tile->shape) {
    case SHAPE_OPEN: return describe_floor(tile);
    case SHAPE_DOOR:
        return tile->is_remote ? "A door that only a switch or a trigger opens." : "A door.";
    case SHAPE_THIN: return "A thin wall through the middle of its tile.";
    case SHAPE_COLUMN: return "A round column.";
    default: return "A wall.";
    }
}

static const char *describe_actor(const Ware *ware)
{
    const ActorDef *actor = ware->actor;
    if (actor->is_player)
        return "The player. Placing it sets where the level starts.";
    if (ware->stock == STOCK_PEOPLE)
        return ware_talks(ware) ? "Somebody who has something to say."
                                : "Somebody who does not fight.";
    if (ware->stock == STOCK_ITEMS)
        return actor->pickup.id.node ? "It can be picked up." : "It can be read.";
    if (ware_is_unseen(ware))
        return "It has no picture, and only marks a place.";
    return actor->solid ? "It stands in the way." : "It can be walked through.";
}

static const char *describe_plainly(const Ware *ware)
{
    if (ware->tile)
        return describe_tile(ware->tile);
    if (ware->actor)
        return describe_actor(ware);
    return ware->stock == STOCK_SKIES
               ? "A click makes it this map's sky, which shows where there is no ceiling."
               : "A click plays it.";
}

static const Effect *gift_of(const ActorDef *actor)
{
    FOR_EACH (const Effect, effect, actor->pickup.effects) {
        if (effect->id.kind == EFFECT_GIVE && effect->what)
            return effect;
    }
    return NULL;
}

void ware_describe(const Ware *ware, char *text, size_t size)
{
    const ActorDef *actor = ware->actor;
    const Effect *gift = actor ? gift_of(actor) : NULL;
    if (ware->tile && ware->tile->key)
        snprintf(text, size, "It needs the %s.", ware->tile->key->id.name);
    else if (gift)
        snprintf(text, size, "Picking it up gives %s%s.", gift->what->max == 1 ? "the " : "",
                 gift->what->id.name);
    else if (actor && ware->stock == STOCK_MONSTERS)
        snprintf(text, size, "A monster with %d health.", actor->health[1]);
    else if (actor && ware->stock == STOCK_LAMPS)
        snprintf(text, size, "Its light reaches %d tiles.",
                 fixed_floor(actor->light.radius + FIXED_HALF));
    else
        snprintf(text, size, "%s", describe_plainly(ware));
    utf8_trim(text);
}

// ---- Listing ------------------------------------------------------------------------------------

typedef struct {
    Arena *arena;
    Wares wares;
    Document *document; // that is being listed
    bool is_shelf;
    NameTable lacking;   // the shelf's tags by their ids, written out
    NameTable originals; // the shelf's tags by the ids of the game's copies
    NameTable files;     // that definitions stand for
} Listing;

static const char *key_of(Listing *listing, int id)
{
    const char *key = arena_format(document_scratch(listing->document), "%d", id);
    return key ? key : "";
}

static void add(Listing *listing, Ware ware)
{
    Ware *slot = ware.stock < STOCKS && ware.name ? LIST_ADD(listing->arena, listing->wares) : NULL;
    if (slot)
        *slot = ware;
}

// The tools name what they derive after what it is like, and add a word of their own, or the name
// of a tile or a key, and perhaps a number.
static bool is_derived(Document *document, const Tag *tag)
{
    static const char *const words[] = {"indoors",   "outdoors",  "remote",
                                        "stairwell", "on-patrol", "talking"};
    const char *like = tag_get(tag, "like"), *name = tag_get(tag, "name");
    if (!like || !name || !starts_with(name, like) || name[strlen(like)] != '-')
        return false;
    const Game *game = document_game(document);
    char word[LONGEST_NAME + 1];
    utf8_copy(word, sizeof word, name + strlen(like) + 1);
    for (;;) {
        for (int i = 0; i < COUNT_OF(words); i++) {
            if (names_match(word, words[i]))
                return true;
        }
        if (tag_is(tag, "tile") &&
            (GAME_FIND(game->tiles, word) || GAME_FIND(game->counters, word)))
            return true;
        char *hyphen = strrchr(word, '-');
        if (!hyphen || hyphen[1 + strspn(hyphen + 1, "0123456789")])
            return false;
        *hyphen = 0;
    }
}

// What the standard layer defines is left out.
static void add_definition(Listing *listing, const Id *id, Ware ware)
{
    const Tag *tag = document_tag_of(listing->document, id->node);
    if (!id->node || *id->node->root)
        return;
    ware.name = id->name;
    ware.id = tag ? tag->id : 0;
    ware.is_shelf = listing->is_shelf;
    ware.is_derived = !ware.is_shelf && is_derived(listing->document, tag);
    const Tag *original = name_table_get(ware.is_shelf ? &listing->lacking : &listing->originals,
                                         key_of(listing, ware.id));
    ware.lent_id = original ? original->id : 0;
    if (!ware.is_shelf || original)
        add(listing, ware);
}

// The file that an image or a sound names, or NULL. It is then not listed by itself.
static const char *claim_file(Listing *listing, const Id *id)
{
    const Tag *tag = document_tag_of(listing->document, id->node);
    const char *path = tag_get(tag, "file");
    const char *file = path ? document_file_for(listing->document, tag, path) : NULL;
    char *kept = file ? arena_format(listing->arena, "%s", file) : NULL;
    if (kept)
        name_table_set(&listing->files, document_scratch(listing->document), kept, kept);
    return kept;
}

// A thrown switch, for one, comes only of another tile.
static bool is_only_an_outcome(const Game *game, const TileDef *tile)
{
    if (!tile->id.node || node_get(tile->id.node, "color"))
        return false;
    FOR_EACH (const TileDef, other, game->tiles) {
        if (other->becomes == tile)
            return true;
    }
    return false;
}

static bool is_a_maps_sky(const Game *game, const Image *image)
{
    FOR_EACH (const MapDef, map, game->maps) {
        if (image->width && map->sky.count && images_share_corner(map->sky.items, image))
            return true;
    }
    return false;
}

static void add_definitions(Listing *listing)
{
    const Game *game = document_game(listing->document);
    FOR_EACH (const TileDef, tile, game->tiles) {
        if (!is_only_an_outcome(game, tile))
            add_definition(listing, &tile->id, (Ware){stock_of_tile(tile), .tile = tile});
    }
    FOR_EACH (const ActorDef, actor, game->actors)
        add_definition(listing, &actor->id, (Ware){stock_of_actor(actor), .actor = actor});
    FOR_EACH (const ImageDef, image, game->images) {
        if (!starts_with(image->id.name, SKY_PREFIX) &&
            !(image->file.count && is_a_maps_sky(game, image->file.items)))
            continue;
        claim_file(listing, &image->id);
        add_definition(listing, &image->id, (Ware){STOCK_SKIES, .sky = image});
    }
    FOR_EACH (const SoundDef, sound, game->sound_files)
        add_definition(listing, &sound->id,
                       (Ware){STOCK_SOUNDS, .file = claim_file(listing, &sound->id)});
}

static Stock stock_of_file(const Game *game, const char *file)
{
    const char *dot = strrchr(file, '.'), *slash = strrchr(file, '/');
    if (dot && (names_match(dot, ".wav") || names_match(dot, ".ogg")))
        return STOCK_SOUNDS;
    if (!dot || !names_match(dot, ".png"))
        return STOCKS;
    const char *base = slash ? slash + 1 : file;
    const Asset *asset = assets_find(&game->pack.assets, ASSET_IMAGES, file);
    bool is_sky = starts_with(base, "sky.") || starts_with(base, SKY_PREFIX) ||
                  starts_with(file, "skies/") ||
                  (asset && asset->images.count && is_a_maps_sky(game, asset->images.items));
    return is_sky ? STOCK_SKIES : STOCKS;
}

static void add_bare_files(Listing *listing)
{
    const ProjectFile *file = NULL;
    for (int i = 0; (file = project_file_at(document_project(listing->document), i)); i++) {
        Stock stock = stock_of_file(document_game(listing->document), file->name);
        if (stock == STOCKS || name_table_get(&listing->files, file->name))
            continue;
        const char *name = arena_format(listing->arena, "%s", file->name);
        add(listing, (Ware){stock, .name = name, .file = name, .is_bare = true});
    }
}

static void compare_with_shelf(Listing *listing, Document *shelf)
{
    Tags lent = document_definitions(shelf, NULL);
    Tags copies = borrowed_definitions(listing->document, shelf);
    for (int i = 0; i < min_int(lent.count, copies.count); i++) {
        const Tag *copy = copies.items[i];
        name_table_set(copy ? &listing->originals : &listing->lacking,
                       document_scratch(listing->document),
                       key_of(listing, copy ? copy->id : lent.items[i]->id), lent.items[i]);
    }
}

Wares stock_list(Document *document, Document *shelf, Arena *arena)
{
    Listing listing = {arena, .document = document};
    if (!document_game(document))
        return listing.wares;
    bool has_shelf = shelf && document_game(shelf);
    if (has_shelf)
        compare_with_shelf(&listing, shelf);
    add_definitions(&listing);
    add_bare_files(&listing);
    listing = (Listing){arena, listing.wares, shelf, true, listing.lacking};
    if (has_shelf)
        add_definitions(&listing);
    return listing.wares;
}
