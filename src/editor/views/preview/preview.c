// The preview's world, its camera, and drawing.
#include <stdlib.h>
#include <string.h>

#include "editor/views/preview/parts.h"
#include "render/view.h"
#include "ui/canvas.h"
#include "ui/theme.h"

#define FIELD_OF_VIEW 75.0F // across a view that is no wider than 4:3
#define STEEPEST_PITCH 80.0F
#define NEAR_PLANE 0.02F
#define SMALLEST_BODY 0.3F
#define PLINTH 0.25F // how far below the lowest floor the land lies, for a map that has none

static const Color backdrop_color = WELL;
static const Image backdrop = {&backdrop_color, 1, 1, 1};

Preview *preview_new(RcView *view)
{
    Preview *preview = calloc(1, sizeof *preview);
    if (preview)
        preview->view = view;
    return preview;
}

void preview_free(Preview *preview)
{
    if (!preview)
        return;
    world_free(preview->world);
    stage_free(&preview->shapes);
    arena_clear(&preview->spare);
    free(preview);
}

// ---- The world ----------------------------------------------------------------------------------

// Where the rules would put it, but that they also move a body out of a wall.
static const Actor *stand_up(World *world, const Spawn *spawn)
{
    const ActorDef *def = spawn->actor;
    Actor *actor = actor_spawn(world, def, spawn->at, spawn->has_angle ? spawn->angle : def->angle);
    if (!actor)
        return NULL;
    Position position = world_spawn_position(world, spawn);
    Fixed floor = grid_space_at(&world->grid, position).floor;
    actor->pose.z += def->controller && spawn->storey ? max_int(floor, position.z) : floor;
    actor->previous = actor->pose;
    actor_enter(actor, def->entries[ENTRY_STAND]);
    return actor;
}

static bool set_up(Preview *preview, World *world)
{
    const MapDef *map = world->map;
    FOR_EACH (const CounterDef, counter, world->game->counters)
        world->players->counters[counter->id.index] = counter->start;
    preview->actors = ARENA_NEW(&world->arena, const Actor *, map->spawns.count);
    if (!preview->actors || (!map->heights && !relief_raise(world)))
        return false;
    for (int i = 0; i < map->spawns.count; i++) {
        if (map->spawns.items[i].actor)
            preview->actors[i] = stand_up(world, &map->spawns.items[i]);
    }
    return stage_set_scene(&preview->shapes, world, (Camera){0}, 0);
}

void preview_show(Preview *preview, const Game *game, const MapDef *map)
{
    RcProblems ignored = {0};
    world_free(preview->world);
    view_forget(preview->view);
    preview->world = map && map->tiles ? world_new(game, map, &ignored) : NULL;
    problems_clear(&ignored);
    if (preview->world && !set_up(preview, preview->world)) {
        world_free(preview->world);
        preview->world = NULL;
    }
}

const World *preview_world(const Preview *preview)
{
    return preview->world;
}

// ---- The camera ---------------------------------------------------------------------------------

Camera outlook_camera(const Preview *preview, Outlook outlook)
{
    Eye eye = outlook.eye;
    float span = fmaxf(fminf(outlook.box.width, outlook.box.height * 4 / 3), 1);
    float focal = span / 2 / tanf(FIELD_OF_VIEW / 2 * DEGREE);
    float stretch = preview->world ? fixed_to_float(preview->world->game->camera.stretch) : 1;
    return (Camera){eye.at.x,
                    eye.at.y,
                    eye.at.z,
                    eye.angle,
                    clamp_float(eye.pitch, -STEEPEST_PITCH, STEEPEST_PITCH),
                    focal,
                    focal * stretch,
                    .sprite_near = 0.2F};
}

static int storeys_shown(const Preview *preview, Outlook outlook)
{
    bool is_over_flat_map = !preview->world->map->heights && outlook.eye.at.z >= 1;
    return is_over_flat_map ? 1 : clamp_int(outlook.cutaway, 0, preview->world->grid.storeys);
}

static float lowest_edge(const Grid *grid)
{
    Fixed lowest = 0;
    for (int y = 0; y < grid->height; y++) {
        bool is_edge = y == 0 || y == grid->height - 1;
        for (int x = 0; x < grid->width; x += is_edge ? 1 : max_int(grid->width - 1, 1))
            lowest = min_int(lowest, heights_tread(grid_heights(grid, (Site){x, y})));
    }
    return fixed_to_float(lowest);
}

void outlook_trim(const Preview *preview, Outlook outlook, Scene *scene)
{
    int storeys = storeys_shown(preview, outlook);
    Box map = {0, 0, (float)scene->grid.width, (float)scene->grid.height};
    scene->is_cut_away = storeys;
    scene->grid.storeys = storeys ? storeys : scene->grid.storeys;
    if (!preview->world->map->sky.count && storeys)
        scene->sky = &backdrop;
    if (outlook.is_plain)
        scene->fog_density = 0;
    if (!scene->beyond && !box_contains(map, (Vec){outlook.eye.at.x, outlook.eye.at.y})) {
        scene->beyond = &backdrop;
        scene->beyond_z = fminf(lowest_edge(&scene->grid), outlook.eye.at.z) - PLINTH;
    }
}

// A place on the screen times its depth, and that depth. Lines through space stay straight there.
static Vec3 seen_from(const Camera *camera, Box box, Vec3 place)
{
    Vec ahead = vec_towards(camera->angle), way = {place.x - camera->x, place.y - camera->y};
    Vec centre = box_centre(box);
    float depth = vec_dot(way, ahead), aside = vec_dot(way, (Vec){-ahead.y, ahead.x});
    float horizon = centre.y + camera->focal_y * tanf(camera->pitch * DEGREE);
    return (Vec3){centre.x * depth + aside * camera->focal_x,
                  horizon * depth + (camera->z - place.z) * camera->focal_y, depth};
}

static Vec on_screen(Vec3 seen)
{
    return (Vec){seen.x / seen.z, seen.y / seen.z};
}

Vec3 outlook_ray(const Preview *preview, Outlook outlook, Vec pointer)
{
    Camera camera = outlook_camera(preview, outlook);
    Vec ahead = vec_towards(camera.angle), off = vec_between(box_centre(outlook.box), pointer);
    Vec way = vec_along(ahead, (Vec){-ahead.y, ahead.x}, off.x / camera.focal_x);
    return (Vec3){way.x, way.y, tanf(camera.pitch * DEGREE) - off.y / camera.focal_y};
}

bool preview_meet_level(const Preview *preview, Outlook outlook, Vec pointer, float z, Vec *at)
{
    Vec3 ray = outlook_ray(preview, outlook, pointer), eye = outlook.eye.at;
    float depth = ray.z != 0 ? (z - eye.z) / ray.z : 0;
    if (!(depth > 0 && depth < FARTHEST))
        return false;
    *at = (Vec){eye.x + ray.x * depth, eye.y + ray.y * depth};
    return true;
}

bool preview_project(const Preview *preview, Outlook outlook, Vec3 place, Vec *at)
{
    Camera camera = outlook_camera(preview, outlook);
    Vec3 seen = seen_from(&camera, outlook.box, place);
    if (seen.z >= NEAR_PLANE)
        *at = on_screen(seen);
    return seen.z >= NEAR_PLANE;
}

// ---- Spawns -------------------------------------------------------------------------------------

static bool is_cut_away(const Preview *preview, Outlook outlook, const Spawn *spawn)
{
    int storeys = storeys_shown(preview, outlook);
    return storeys && spawn->storey >= storeys;
}

static SceneSprite body_of(const World *world, const Spawn *spawn, const Actor *actor)
{
    Vec at = vec_of(spawn->at);
    Fixed z = actor ? actor->pose.z : grid_position(&world->grid, spawn->at, spawn->storey).z;
    float width = actor ? 2 * fixed_to_float(actor->def->radius) : 0;
    float height = actor ? fixed_to_float(actor->def->headroom) : 0;
    return (SceneSprite){NULL,
                         at.x,
                         at.y,
                         fixed_to_float(z),
                         fmaxf(width, SMALLEST_BODY),
                         fmaxf(height, SMALLEST_BODY)};
}

Figure outlook_figure(const Preview *preview, Outlook outlook, int spawn)
{
    const World *world = preview->world;
    if (!world || spawn < 0 || spawn >= world->map->spawns.count ||
        is_cut_away(preview, outlook, &world->map->spawns.items[spawn]))
        return (Figure){0};
    Camera camera = outlook_camera(preview, outlook);
    const Actor *actor = preview->actors[spawn];
    SceneSprite sprite = actor ? actor_sprite(world, actor, &camera, 0) : (SceneSprite){0};
    if (!sprite.image)
        sprite = body_of(world, &world->map->spawns.items[spawn], actor);
    Vec foot = vec_along((Vec){sprite.x, sprite.y}, vec_towards(camera.angle), -sprite.advance);
    Vec3 seen = seen_from(&camera, outlook.box, (Vec3){foot.x, foot.y, sprite.z});
    if (!(seen.z >= camera.sprite_near))
        return (Figure){0};
    Vec at = on_screen(seen);
    Vec size = {sprite.width * camera.focal_x / seen.z, sprite.height * camera.focal_y / seen.z};
    return (Figure){sprite.image, {at.x - size.x / 2, at.y - size.y, size.x, size.y}, seen.z};
}

Box preview_spawn_box(const Preview *preview, Outlook outlook, int spawn)
{
    return outlook_figure(preview, outlook, spawn).box;
}

// ---- Drawing ------------------------------------------------------------------------------------

// The stage has room for them all.
static void cut_sprites_away(const Preview *preview, Outlook outlook, Stage *stage)
{
    const World *world = preview->world;
    stage->scene.sprite_count = 0;
    for (int i = 0; i < world->map->spawns.count; i++) {
        if (!preview->actors[i] || is_cut_away(preview, outlook, &world->map->spawns.items[i]))
            continue;
        SceneSprite sprite = actor_sprite(world, preview->actors[i], &stage->camera, 0);
        if (sprite.image)
            stage->sprites.items[stage->scene.sprite_count++] = sprite;
    }
}

static bool render(Preview *preview, Outlook outlook, RcFrame frame)
{
    Stage *stage = &preview->view->stage;
    Camera camera = outlook_camera(preview, outlook);
    camera.focal_x *= (float)frame.width / outlook.box.width;
    camera.focal_y *= (float)frame.height / outlook.box.height;
    camera.smooths = stage_smooths(preview->world->game, SMOOTHING_GAME);
    if (!stage_set_scene(stage, preview->world, camera, 0) ||
        (!outlook.is_plain && !stage_set_light(stage, preview->world, &(Viewpoint){0})))
        return false;
    outlook_trim(preview, outlook, &stage->scene);
    if (stage->scene.is_cut_away)
        cut_sprites_away(preview, outlook, stage);
    return render_scene(preview->view->renderer, &stage->scene, &camera, frame);
}

// The renderer draws whole frames only.
static bool render_part(Preview *preview, Outlook outlook, Rect whole, RcFrame frame, Rect part)
{
    if (whole.width > MAX_IMAGE_SIDE || whole.height > MAX_IMAGE_SIDE)
        return false;
    if (whole.width * whole.height > preview->spare_size) {
        arena_clear(&preview->spare);
        preview->spare_pixels = ARENA_NEW(&preview->spare, Color, whole.width * whole.height);
        preview->spare_size = preview->spare_pixels ? whole.width * whole.height : 0;
    }
    RcFrame spare = {preview->spare_pixels, whole.width, whole.height, whole.width};
    if (!spare.pixels || !render(preview, outlook, spare))
        return false;
    for (int y = part.y; y < part.y + part.height; y++)
        memcpy(&frame.pixels[(size_t)y * frame.stride + part.x],
               &spare.pixels[(y - whole.y) * spare.stride + part.x - whole.x],
               part.width * sizeof(Color));
    return true;
}

void preview_draw(Preview *preview, const Ink *ink, Outlook outlook)
{
    Rect whole = ink_pixels(ink, outlook.box), part = ink_within(ink, outlook.box).clip;
    if (!part.width || !part.height)
        return;
    bool is_whole = part.width == whole.width && part.height == whole.height;
    bool is_drawn =
        preview->world && (is_whole ? render(preview, outlook, frame_part(ink->frame, whole))
                                    : render_part(preview, outlook, whole, ink->frame, part));
    if (!is_drawn)
        ink_fill(ink, outlook.box, WELL);
}

static Vec3 between(Vec3 from, Vec3 to, float share)
{
    return (Vec3){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.z + (to.z - from.z) * share};
}

// How far inside one of the five planes round the view a seen place is.
static float inside_by(Vec3 seen, Box box, int plane)
{
    const float margins[] = {seen.z - NEAR_PLANE, seen.x - box.x * seen.z,
                             (box.x + box.width) * seen.z - seen.x, seen.y - box.y * seen.z,
                             (box.y + box.height) * seen.z - seen.y};
    return margins[plane];
}

void preview_line(const Preview *preview, const Ink *ink, Outlook outlook, Vec3 from, Vec3 to,
                  float width, Color color)
{
    enum { PLANES = 5 };
    Camera camera = outlook_camera(preview, outlook);
    Box round = box_inset(outlook.box, -width, -width);
    from = seen_from(&camera, outlook.box, from);
    to = seen_from(&camera, outlook.box, to);
    for (int plane = 0; plane < PLANES; plane++) {
        float start = inside_by(from, round, plane), end = inside_by(to, round, plane);
        if (!(start >= 0) && !(end >= 0))
            return;
        if (start < 0 || end < 0)
            *(start < 0 ? &from : &to) = between(from, to, start / (start - end));
    }
    Ink within = ink_within(ink, outlook.box);
    ink_line(&within, on_screen(from), on_screen(to), width, color);
}
