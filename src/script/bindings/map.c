// Bindings for tiles, doors and heights, and for measuring the map.
#include "script/bindings/binding.h"
#include "world/ray.h"

enum { CELL_WORK = 50, RAY_WORK = 20, PATH_WORK = 20000 };

// ---- Tiles and heights --------------------------------------------------------------------------

static Site corner_of(Zone zone)
{
    return (Site){zone.area.x, zone.area.y, zone.storey};
}

static void tile(Call *call)
{
    const TileDef *def = site_tile(call->world, corner_of(call->arguments[0].zone));
    answer(call, text_value(def && def != game_air(call->world->game) ? def->id.name : NULL));
}

// Each cell may move any actor aside.
static bool can_afford(Call *call, Zone zone)
{
    int64_t work = (int64_t)zone.area.width * zone.area.height *
                   (CELL_WORK + call->world->actors.order.count / 2);
    if (work > FUNCTION_WORK)
        call_fail(call, "%s: the area is too large to change in one step", call->binding->name);
    else
        call->work += (int)work;
    return work <= FUNCTION_WORK;
}

static void work_area(Call *call, Effect effect)
{
    Zone zone = call->arguments[0].zone;
    effect.area = zone.area;
    effect.storey = zone.storey;
    effect.has_area = true;
    if (zone.area.width > 0 && zone.area.height > 0 && can_afford(call, zone))
        call->world->rules->apply(call->world, &effect, (Cause){call->world->players});
}

static void set_tile(Call *call)
{
    const TileDef *to = call->arguments[1].definition;
    if (to || call->arguments[0].zone.storey)
        work_area(call,
                  (Effect){{.kind = EFFECT_CHANGE}, .to = to ? to : game_air(call->world->game)});
    else
        call_fail(call, "set_tile: the ground needs a tile");
}

static void open_area(Call *call)
{
    work_area(call, (Effect){{.kind = EFFECT_OPEN}});
}

static void close_area(Call *call)
{
    work_area(call, (Effect){{.kind = EFFECT_CLOSE}, .locks = call->arguments[1].value.flag});
}

static void door(Call *call)
{
    static const char *const modes[] = {"closed", "opening", "open", "closing"};
    const World *world = call->world;
    const Cell *cell = grid_at(&world->grid, corner_of(call->arguments[0].zone));
    bool is_door = cell && cell_tile(world, cell)->shape == SHAPE_DOOR;
    answer(call, text_value(is_door ? modes[world->doors.items[cell->door].mode] : NULL));
}

static void floor_z(Call *call)
{
    answer(call, fixed_value(grid_space_at(&call->world->grid, call->arguments[0].position).floor));
}

static void ceiling_z(Call *call)
{
    Fixed z = grid_space_at(&call->world->grid, call->arguments[0].position).ceiling;
    answer(call, z < OPEN_SKY ? fixed_value(z) : (Value){0});
}

static void move_part(Call *call, bool is_floor)
{
    const Argument *speed = &call->arguments[2];
    int storey = min_int(call->arguments[0].zone.storey, MAX_STOREYS - 1);
    Fixed to = fixed_argument(&call->arguments[1], 0, -64, 64) - call->world->grid.levels[storey];
    Motion motion = {
        {to, to, to, .has_floor = is_floor, .has_ceiling = !is_floor, .has_top = is_floor},
        fixed_argument(speed, FIXED_ONE, 0, 70)};
    work_area(call, (Effect){{.kind = EFFECT_MOVE}, .motion = motion});
}

static void move_floor(Call *call)
{
    move_part(call, true);
}

static void move_ceiling(Call *call)
{
    move_part(call, false);
}

#define AREA                                                                                       \
    {                                                                                              \
        "area", P_AREA                                                                             \
    }
#define PLACE(name)                                                                                \
    {                                                                                              \
        name, P_PLACE                                                                              \
    }

const Binding tile_bindings[] = {
    {"tile",
     B_READS,
     tile,
     {{"place", P_AREA}},
     "string?",
     ABOUT("The name of the tile there; nil for air, and outside the map.")},
    {"set_tile",
     B_CHANGES,
     set_tile,
     {AREA, {"tile", P_NAME, OPTIONAL, &tile_element}},
     NULL,
     ABOUT("Changes tiles, as `<change>` does. Above the ground, nil is air.")},
    {"open",
     B_CHANGES,
     open_area,
     {AREA},
     NULL,
     ABOUT("Opens doors for good, locked or not, and removes walls.")},
    {"close",
     B_CHANGES,
     close_area,
     {AREA, {"lock", P_FLAG, OPTIONAL}},
     NULL,
     ABOUT("Closes doors as soon as nobody is in them. Locked, they stay shut until they are "
           "opened so.")},
    {"door",
     B_READS,
     door,
     {{"place", P_AREA}},
     "string?",
     ABOUT("`closed`, `opening`, `open` or `closing`; nil if there is no door.")},
    {"floor_z",
     B_READS,
     floor_z,
     {PLACE("place")},
     "number",
     ABOUT("The height of the floor there.")},
    {"ceiling_z",
     B_READS,
     ceiling_z,
     {PLACE("place")},
     "number?",
     ABOUT("The height of what is over that; nil under the sky, and on a map with no heights.")},
    {"move_floor",
     B_CHANGES,
     move_floor,
     {AREA, {"z", P_NUMBER}, {"speed", P_NUMBER, OPTIONAL}},
     NULL,
     ABOUT("Sets floors, and the tops of walls, moving to that height. The speed is by default 1 "
           "tile a second, and 0 is at once.")},
    {"move_ceiling",
     B_CHANGES,
     move_ceiling,
     {AREA, {"z", P_NUMBER}, {"speed", P_NUMBER, OPTIONAL}},
     NULL,
     ABOUT("The same for ceilings.")},
    {0}};

// ---- Distances and rays -------------------------------------------------------------------------

static Point way_of(const Call *call)
{
    return point_between(call->arguments[0].position.at, call->arguments[1].position.at);
}

static void distance(Call *call)
{
    Fixed rise = call->arguments[1].position.z - call->arguments[0].position.z;
    answer(call, fixed_value(fixed_root(point_square(way_of(call)) + (int64_t)rise * rise)));
}

static void angle_to(Call *call)
{
    answer(call, fixed_value(point_angle(way_of(call))));
}

Position eye_of(const World *world, const Argument *place)
{
    if (place->actor)
        return facts_of(world, place->actor).eye;
    return (Position){place->position.at, place->position.z + (place->has_z ? 0 : FIXED_HALF)};
}

static void can_see(Call *call)
{
    const World *world = call->world;
    call->work += RAY_WORK * fixed_floor(point_length(way_of(call)));
    RayHit hit = ray_cast_between(world, eye_of(world, &call->arguments[0]),
                                  eye_of(world, &call->arguments[1]), RAY_SIGHT);
    answer(call, flag_value(!hit.hit));
}

const Record hit_record = {
    "Hit",
    ABOUT("What a ray has struck. It can stand for a place."),
    (const RecordField[]){
        {"distance", "number", ABOUT("Along the ground.")},
        {"actor", "Actor?", ABOUT("Nil for a wall, a floor or a ceiling.")},
        {"x", "number", ABOUT("Just inside what it struck, so that `tile` names that.")},
        {"y", "number", ""},
        {"z", "number", ""},
        {0}},
};

static void ray(Call *call)
{
    const Argument *from = &call->arguments[0];
    Pose pose = from->actor ? from->actor->pose : (Pose){0};
    Aim aim = {eye_of(call->world, from), angle_argument(&call->arguments[1], pose.angle),
               fixed_argument(&call->arguments[2], pose.pitch, -80, 80),
               fixed_argument(&call->arguments[3], FIXED(64), 0, MAX_MAP_SIDE), from->actor};
    ShotEnd target = call->world->rules->queries.target(call->world, aim);
    Point inside =
        point_add(target.position.at, point_scale(point_facing(aim.angle), FIXED(0.004)));
    const Value values[] = {fixed_value(target.distance), actor_value(target.actor),
                            fixed_value(inside.x), fixed_value(inside.y),
                            fixed_value(target.position.z)};
    call->work += RAY_WORK * (2 + 2 * fixed_floor(target.distance));
    for (int i = 0; target.is_hit && i < COUNT_OF(values); i++)
        answer(call, values[i]);
}

static void path_length(Call *call)
{
    int steps = call->world->rules->queries.steps(call->world, call->arguments[0].actor,
                                                  call->arguments[1].position);
    call->work += steps < 0 ? PATH_WORK : min_int(CELL_WORK + 8 * steps * steps, 10 * PATH_WORK);
    answer(call, steps < 0 ? (Value){0} : whole_value(steps));
}

const Binding sense_bindings[] = {
    {"distance",
     B_READS,
     distance,
     {PLACE("from"), PLACE("to")},
     "number",
     ABOUT("In a straight line.")},
    {"angle_to",
     B_READS,
     angle_to,
     {PLACE("from"), PLACE("to")},
     "number",
     ABOUT("Which way the second lies from the first.")},
    {"can_see",
     B_READS,
     can_see,
     {PLACE("from"), PLACE("to")},
     "boolean",
     ABOUT("Whether no wall lies between, from eye to eye. A place with no z counts half a tile "
           "above its floor.")},
    {"ray",
     B_READS,
     ray,
     {PLACE("from"),
      {"angle", P_NUMBER, OPTIONAL},
      {"pitch", P_NUMBER, OPTIONAL},
      {"range", P_NUMBER, OPTIONAL}},
     "Hit?",
     ABOUT("What a shot from there would strike within the range, by default 64. From an actor, it "
           "goes by default where that looks."),
     .record = &hit_record},
    {"path_length",
     B_READS,
     path_length,
     {{"actor", P_ACTOR}, PLACE("to")},
     "integer?",
     ABOUT("How many tiles the actor would walk to get there; nil if it cannot, or would need over "
           "400.")},
    {0}};
