#include "rules/original_maps.h"

#include <stdio.h>

#include "rules/campaign.h"
#include "rules/classic/reach.h"

enum { MOST_NAMED = 6, LIST_SIZE = 300 };

typedef struct {
    const Game *game;
    const MapDef *map;
    bool has_searched;
    Reach reach;
} Survey;

// Faults of one kind on one map. Each is a definition's name or, with none, a code.
typedef struct {
    struct Fault {
        const char *name;
        int code, x, y, count;
    } named[MOST_NAMED];
    int count, others;
} Faults;

// Most maps have no fault at all, so the search waits for the first. On a map that cannot be
// started nothing is in reach, and under other rules everything may be seen.
static bool is_in_reach(Survey *survey, int x, int y, int marks)
{
    if (rules_of(survey->game) != &classic_rules)
        return marks & REACH_SEEN;
    if (!survey->has_searched) {
        RcProblems ignored = {0}; // checking or playing the map says why
        World *world = campaign_start(survey->game, (NewGame){survey->map, SKILLS - 1}, &ignored);
        if (world)
            classic_reach(world, &survey->reach);
        world_free(world);
        problems_clear(&ignored);
        survey->has_searched = true;
    }
    return x < SIDE && y < SIDE && survey->reach.marks[y][x] & marks;
}

static void note(Faults *faults, const char *name, int code, int x, int y)
{
    struct Fault *fault = faults->named, *end = fault + faults->count;
    while (fault < end && (fault->name != name || fault->code != code))
        fault++;
    if (fault < end)
        fault->count++;
    else if (faults->count < MOST_NAMED)
        faults->named[faults->count++] = (struct Fault){name, code, x, y, 1};
    else
        faults->others++;
}

// As in "wall-9 at 3,4 (and 2 more), guard at 5,6".
static void list(const Faults *faults, char text[LIST_SIZE])
{
    Writer list = {0};
    for (int i = 0; i < faults->count; i++) {
        const struct Fault *fault = &faults->named[i];
        write_format(&list, "%s", i ? ", " : "");
        if (fault->name)
            write_format(&list, "%s", fault->name);
        else
            write_format(&list, "%d", fault->code);
        write_format(&list, " at %d,%d", fault->x, fault->y);
        if (fault->count > 1)
            write_format(&list, " (and %d more)", fault->count - 1);
    }
    if (faults->others)
        write_format(&list, ", and others in %d place%s", faults->others,
                     faults->others > 1 ? "s" : "");
    snprintf(text, LIST_SIZE, "%.*s", (int)list.size, list.size ? (const char *)list.data : "");
    writer_free(&list);
}

static Place place_of(const MapDef *map)
{
    return map->plan ? in_file(map->plan->file) : node_place(map->id.node);
}

// ---- Pictures ----------------------------------------------------------------------------------

static bool has_gap(Images images)
{
    for (int i = 0; i < images.count; i++) {
        if (!images.items[i].width)
            return true;
    }
    return false;
}

static bool actor_has_gap(const ActorDef *actor)
{
    FOR_EACH (const State, state, actor->states) {
        if (has_gap(state->sprite))
            return true;
    }
    return false;
}

static void warn_of_pictures(Survey *survey, const char *file, RcProblems *problems)
{
    const MapDef *map = survey->map;
    Faults faults = {0};
    for (int i = 0; i < map->width * map->height; i++) {
        const TileDef *tile = &survey->game->tiles.items[map->tiles[i]];
        int x = i % map->width, y = i / map->width;
        if ((has_gap(tile->faces[SIDE_NORTH]) || has_gap(tile->faces[SIDE_EAST])) &&
            is_in_reach(survey, x, y, REACH_SEEN))
            note(&faults, tile->id.name, 0, x, y);
    }
    FOR_EACH (const Spawn, spawn, map->spawns) {
        const ActorDef *actor = spawn->actor;
        int x = fixed_floor(spawn->at.x), y = fixed_floor(spawn->at.y);
        bool moves = actor && actor->entries[ENTRY_CHASE] && spawn->stance != STANCE_DEAD;
        if (actor && actor_has_gap(actor) &&
            is_in_reach(survey, x, y, REACH_SEEN | (moves ? REACH_ROAMED : 0)))
            note(&faults, actor->id.name, 0, x, y);
    }
    char text[LIST_SIZE];
    list(&faults, text);
    if (faults.count)
        report_warning(problems, place_of(map),
                       "the map \"%s\" has %s, for which there is no picture in %s; such a wall is "
                       "drawn chequered, and such a sprite left out",
                       map->id.name, text, file);
}

// NULL unless the game has the original's files.
static const char *file_of_walls(const Game *game)
{
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        if ((*asset)->group && names_match((*asset)->group, "walls"))
            return (*asset)->file;
    }
    return NULL;
}

// ---- Codes -------------------------------------------------------------------------------------

static bool is_known(const Game *game, int code)
{
    FOR_EACH (const Spawn, object, game->objects) {
        FOR_EACH (const Range, run, object->codes) {
            if (code >= run->low && code <= run->high)
                return true;
        }
    }
    return false;
}

// NULL for a map that is drawn in any other way than by the original's codes.
static const uint16_t *objects_of(const MapDef *map)
{
    return map->areas && map->plan ? map->plan->plan.objects : NULL;
}

static void warn_of_codes(Survey *survey, RcProblems *problems)
{
    const MapDef *map = survey->map;
    const uint16_t *objects = objects_of(map);
    Faults faults = {0};
    for (int i = 0; objects && i < map->width * map->height; i++) {
        int x = i % map->width, y = i / map->width;
        if (objects[i] && !is_known(survey->game, objects[i]) &&
            is_in_reach(survey, x, y, REACH_SEEN))
            note(&faults, NULL, objects[i], x, y);
    }
    char text[LIST_SIZE];
    list(&faults, text);
    if (faults.count)
        report_warning(problems, place_of(map),
                       "the map \"%s\" has the unknown object code%s %s, which %s ignored",
                       map->id.name, faults.count > 1 ? "s" : "", text,
                       faults.count > 1 ? "are" : "is");
}

void warn_of_original_maps(const Game *game, RcProblems *problems)
{
    const char *file = file_of_walls(game);
    FOR_EACH (const MapDef, map, game->maps) {
        Survey survey = {game, map};
        if (file && map->width)
            warn_of_pictures(&survey, file, problems);
        warn_of_codes(&survey, problems);
    }
}

// ---- The border --------------------------------------------------------------------------------

void warn_of_open_border(const Game *game, const MapDef *map, RcProblems *problems)
{
    Survey survey = {game, map};
    Faults faults = {0};
    for (int i = 0; game->is_original && map->plan && i < map->width * map->height; i++) {
        int x = i % map->width, y = i / map->width;
        if (x > 0 && y > 0 && x < map->width - 1 && y < map->height - 1)
            continue;
        // A door or a wall opens it only if the player can get into that square.
        bool is_open = game->tiles.items[map->tiles[i]].shape == SHAPE_OPEN;
        if (is_in_reach(&survey, x, y, is_open ? REACH_SEEN : REACH_WALKED))
            note(&faults, "an open border", 0, x, y);
    }
    char text[LIST_SIZE];
    list(&faults, text);
    if (faults.count)
        report_warning(problems, place_of(map), "the map \"%s\" has %s", map->id.name, text);
}
