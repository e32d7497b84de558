#include "editor/trial.h"

#include <stdlib.h>

#include "app/shell/state.h"
#include "rules/campaign.h"

struct Trial {
    Drafter *drafter;
    Game *game;
    App *app;
    Project *store; // saves and scores
    const Host *host;
};

// ---- A host that stores in memory, and leaves all else to the real one --------------------------

static bool read_stored(void *context, const char *name, Arena *arena, Bytes *contents,
                        RcProblems *problems)
{
    const ProjectFile *file = project_find(((Trial *)context)->store, name);
    if (!file)
        return false;
    size_t size = file->contents.size;
    *contents = (Bytes){arena_copy(arena, file->contents.data, size + 1), size};
    return contents->data || report_error(problems, in_file(name), "out of memory");
}

static bool write_stored(void *context, const char *name, Bytes contents, RcProblems *problems)
{
    return project_write(((Trial *)context)->store, name, contents) ||
           report_error(problems, in_file(name), "out of memory");
}

static bool remove_stored(void *context, const char *name, RcProblems *problems)
{
    Project *store = ((Trial *)context)->store;
    return !project_find(store, name) || project_remove(store, name) ||
           report_error(problems, in_file(name), "out of memory");
}

static StoredNames list_stored(void *context, const char *folder, Arena *arena)
{
    FileNames names =
        path_list(arena, path_below(arena, project_folder(((Trial *)context)->store), folder));
    FOR_EACH (const char *, name, names) // the store's own may not outlast a change to it
        *name = arena_format(arena, "%s", *name);
    return arena->failed ? (StoredNames){0}
                         : (StoredNames){names.items, names.count, names.capacity};
}

static const Host *real_host(void *context)
{
    return ((Trial *)context)->host;
}

static bool keep_settings(void *context, RcProblems *problems)
{
    const Host *host = real_host(context);
    return !host->keep_settings || host->keep_settings(host->context, problems);
}

static void date(void *context, char text[DATE_SIZE])
{
    const Host *host = real_host(context);
    *text = '\0';
    if (host->date)
        host->date(host->context, text);
}

static const char *key_label(void *context, Key key)
{
    const Host *host = real_host(context);
    return host->key_label ? host->key_label(host->context, key) : NULL;
}

static void lock_sound(void *context, bool locked)
{
    const Host *host = real_host(context);
    if (host->lock_sound)
        host->lock_sound(host->context, locked);
}

static void print(void *context, Bytes lines, bool is_error)
{
    const Host *host = real_host(context);
    if (host->print)
        host->print(host->context, lines, is_error);
}

static Host host_of(Trial *trial)
{
    return (Host){trial,         read_stored, write_stored, remove_stored, list_stored,
                  keep_settings, date,        key_label,    lock_sound,    .print = print};
}

// ---- Where to start -----------------------------------------------------------------------------

#define OTHER_STOREY 9.0F  // counts as so many square tiles of distance
#define ON_FOOT FIXED(1.2) // an eye no higher than this over a roof or a wall stands on that

typedef struct {
    const Game *game;
    const MapDef *map;
    Grid grid; // it has no cells
    Fixed headroom;
} Terrace;

typedef struct {
    Position position;
    int storey;
} Footing;

static const TileDef *tile_of(const Terrace *terrace, Site site)
{
    return &terrace->game->tiles.items[terrace->map->tiles[grid_index(&terrace->grid, site)]];
}

static bool is_good_floor(const Terrace *terrace, Site site)
{
    const TileDef *tile = tile_of(terrace, site);
    if (tile->shape != SHAPE_OPEN || (tile->is_air && site.storey) ||
        tile->terrain == TERRAIN_WATER)
        return false;
    Position floor = grid_position(&terrace->grid, site_middle(site), site.storey);
    Space space = grid_space_at(&terrace->grid, floor);
    return space.floor == floor.z && space.ceiling - space.floor >= terrace->headroom;
}

// Only a floor of the storey that is being worked on counts from far above, since the eye may be
// looking through those that are over it.
static bool find_footing_below(const Terrace *terrace, Position eye, int storey, Footing *footing)
{
    Space space = grid_space_at(&terrace->grid, eye);
    bool is_near = eye.z - space.floor <= ON_FOOT;
    *footing = (Footing){{eye.at, space.floor}, space.site.storey};
    if (!grid_contains(&terrace->grid, fixed_floor(eye.at.x), fixed_floor(eye.at.y)) ||
        eye.z < space.floor || eye.z >= space.ceiling)
        return false;
    if (!space.is_floor)
        return is_near && space.ceiling - space.floor >= terrace->headroom;
    return (is_near || space.site.storey <= storey) && is_good_floor(terrace, space.site);
}

static bool find_nearest_footing(const Terrace *terrace, Position eye, int storey, Footing *footing)
{
    float least = INFINITY;
    for (int i = 0; i < grid_size(&terrace->grid); i++) {
        Site site = grid_site(&terrace->grid, i);
        Vec way = vec_between(vec_of(eye.at), vec_of(site_middle(site)));
        float cost = vec_dot(way, way) + (site.storey == storey ? 0 : OTHER_STOREY);
        if (cost >= least || !is_good_floor(terrace, site))
            continue;
        least = cost;
        *footing =
            (Footing){grid_position(&terrace->grid, site_middle(site), site.storey), site.storey};
    }
    return isfinite(least);
}

// The map's own start, or else a new one. NULL if the game has no player.
static Spawn *start_of(Game *game, MapDef *map)
{
    FOR_EACH (Spawn, spawn, map->spawns) {
        if (spawn->actor && spawn->actor->is_player)
            return spawn;
    }
    FOR_EACH (const ActorDef, def, game->actors) {
        Spawn *spawn = def->is_player ? LIST_ADD(&game->arena, map->spawns) : NULL;
        if (spawn) {
            spawn->actor = def;
            return spawn;
        }
    }
    return NULL;
}

static Fixed fixed_of(float value)
{
    return FIXED(clamp_float(value, -2 * MAX_MAP_SIDE, 2 * MAX_MAP_SIDE));
}

// The map's start is moved there, so that scripts and a second life begin there too.
static World *start_at(const Editor *editor, Game *game, MapDef *map, const Eye *eye,
                       RcProblems *problems)
{
    Spawn *start = start_of(game, map);
    if (!start) {
        report_error(problems, node_place(game->pack.layers.items[1]),
                     game->arena.failed ? "out of memory"
                                        : "the game has no actor whose controller is \"player\"");
        return NULL;
    }
    Terrace terrace = {game,
                       map,
                       {NULL, map->width, map->height, map_storeys(map), map->heights},
                       start->actor->headroom};
    Position wanted = {{fixed_of(eye->at.x), fixed_of(eye->at.y)}, fixed_of(eye->at.z)};
    Footing footing;
    bool has_room = find_footing_below(&terrace, wanted, editor->storey, &footing) ||
                    find_nearest_footing(&terrace, wanted, editor->storey, &footing);
    if (has_room) {
        start->at = footing.position.at;
        start->storey = footing.storey;
        start->is_on_top = false;
        start->angle = angle_wrap(fixed_of(fmodf(eye->angle, 360)));
        start->has_angle = true;
    }
    const AppOptions *options = &editor->options.play;
    World *world = campaign_start(game, (NewGame){map, options->skill, options->seed}, problems);
    if (world && has_room && map->heights) // the footing may be on a roof
        operations_of(world)->place(world, player_actor(world, world->players), footing.position,
                                    start->angle, PLACE_ARRIVING);
    return world;
}

// ---- A trial ------------------------------------------------------------------------------------

static bool set_up(Trial *trial, Editor *editor, const Eye *eye, RcProblems *problems)
{
    Path folder = project_folder(document_project(editor->document));
    AppOptions options = editor->options.play;
    options.game = trial->game = drafter_open(trial->drafter, folder, problems);
    options.host = host_of(trial);
    options.is_trial = true;
    if (!trial->game)
        return false;
    const MapDef *edited = eye ? document_map(editor->document) : NULL;
    MapDef *map = edited ? (MapDef *)GAME_FIND(trial->game->maps, edited->id.name) : NULL;
    if (map && !(options.world = start_at(editor, trial->game, map, eye, problems)))
        return false;
    trial->app = app_new(options);
    return trial->app || report_error(problems, in_file(NULL), "out of memory");
}

Trial *trial_start(Editor *editor, const Eye *eye, RcProblems *problems)
{
    Trial *trial = calloc(1, sizeof *trial);
    if (trial)
        *trial = (Trial){document_drafter(editor->document), .store = project_new(NULL, 0),
                         &editor->options.play.host};
    if (!trial || !trial->store)
        report_error(problems, in_file(NULL), "out of memory");
    else if (set_up(trial, editor, eye, problems))
        return trial;
    trial_end(trial);
    return NULL;
}

void trial_end(Trial *trial)
{
    if (!trial)
        return;
    app_free(trial->app);
    drafter_close(trial->drafter, trial->game);
    project_free(trial->store);
    free(trial);
}

App *trial_app(const Trial *trial)
{
    return trial->app;
}

const char *trial_whereabouts(const Trial *trial, Eye *eye)
{
    const World *world = trial->app->session.world;
    const Actor *actor = world ? player_actor(world, world->players) : NULL;
    if (!actor)
        return NULL;
    Vec at = vec_of(actor->pose.at);
    *eye = (Eye){{at.x, at.y, fixed_to_float(actor->pose.z + actor_eye(actor->def, 0))},
                 fixed_to_float(actor->pose.angle),
                 fixed_to_float(actor->pose.pitch)};
    return world->map->id.name;
}
