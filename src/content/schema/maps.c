// Tiles, maps and spawns.
#include "content/schema/schema.h"

// clang-format off
#define HEIGHT_FIELDS                                                                              \
    HEIGHT_FIELD("floor-z", AT(heights), floor, "The height of the floor; by default 0."),         \
    HEIGHT_FIELD("ceiling-z", AT(heights), ceiling,                                                \
                 "The height of the ceiling, where there is one; by default 1."),                  \
    HEIGHT_FIELD("top-z", AT(heights), top,                                                        \
                 "The top of a wall, by default 1; or of a roof, by default at its ceiling."),     \
    HEIGHT_FIELD("surface-z", AT(heights), surface,                                                \
                 "The height of a `surface`; by default a little below 0, or above the floor."),   \
    {"thickness", A_NUMBER, AT(heights.thickness),                                                 \
     "Of the floor, above the ground. By default it is the storey's, but a raised floor that "  \
     "has a `riser` is solid right down to the storey's underside.", .high = 64,           \
     .given = AT(heights.has_thickness), .rules = FREE_RULES}
// clang-format on

#define AT(member) offsetof(TileDef, member)
static const Field tile_fields[] = {
    {"color", A_COLOR, AT(color), "The colour that stands for it in a map's image."},
    {"code", A_CODES, AT(codes), "The numbers that stand for it in a plan."},
    {"shape", A_CHOICE, AT(shape),
     "A tile with a wall is a `block` unless stated, and never `open`.",
     .choices = "open block door thin column", .is_basic = true},
    {"wall", A_IMAGES, AT(wall), "All its faces.", .is_basic = true},
    {"dark-side", A_IMAGES, AT(dark_side), "Its east and west faces, if they differ."},
    {"east", A_IMAGES, AT(faces[SIDE_EAST]), "Its east face."},
    {"north", A_IMAGES, AT(faces[SIDE_NORTH]), "Its north face."},
    {"west", A_IMAGES, AT(faces[SIDE_WEST]), "Its west face."},
    {"south", A_IMAGES, AT(faces[SIDE_SOUTH]), "Its south face."},
    {"floor", A_IMAGES, AT(floor), "Its floor. A door or wall with none takes its neighbour's.",
     .is_basic = true},
    {"ceiling", A_IMAGES, AT(ceiling), "Its ceiling; with none, the sky shows.", .is_basic = true},
    HEIGHT_FIELDS,
    {"riser", A_IMAGES, AT(riser),
     "The sides of its floor, and of higher floors beside it that have no riser of their own.",
     .rules = FREE_RULES},
    {"lintel", A_IMAGES, AT(lintel), "The sides of its ceiling; by default its riser or ceiling.",
     .rules = FREE_RULES},
    {"top", A_IMAGES, AT(top), "Its wall or roof from above; by default the wall or ceiling.",
     .rules = FREE_RULES},
    {"underside", A_IMAGES, AT(underside), "Its floor or wall from below; by default the same.",
     .rules = FREE_RULES},
    {"surface", A_IMAGES, AT(surface), "Water over its floor, through which the floor shows.",
     .rules = FREE_RULES},
    {"opacity", A_NUMBER, AT(opacity), "How much its surface hides.", "0.6", .high = 1,
     .rules = FREE_RULES},
    {"ladder", A_FLAG, AT(is_ladder), "Those who walk against its wall or riser climb it.",
     .rules = FREE_RULES},
    {"air", A_FLAG, AT(is_air), "Above the ground it is a hole, as a transparent pixel is.",
     .rules = FREE_RULES},
    {"frame-time", A_TIME, AT(frame_time), "How long each of several pictures shows.", "0.2"},
    {"radius", A_NUMBER, AT(radius), "Of a column; more than 0.5 counts as that.", "0.3",
     .high = 1},
    {"axis", A_CHOICE, AT(axis), "Which way a door or thin wall runs.",
     .choices = "auto north-south east-west"},
    {"jamb", A_IMAGES, AT(jamb), "The sides of a door's frame."},
    {"key", A_NAME, AT(key), "The counter that a door, exit or switch needs.",
     .element = &counter_element, .is_basic = true},
    {"locked-message", A_TEXT, AT(locked_message), "Shown to a player who lacks the key.",
     .rules = FREE_RULES},
    {"prompt", A_TEXT, AT(prompt),
     "For a door or an exit: shown with the player's key while they face it.", .rules = FREE_RULES},
    {"push", A_WHOLE, AT(push), "Makes it a secret wall that slides this many tiles.", .high = 64},
    {"exit", A_FLAG, AT(is_exit), "Using it ends the level.", .is_basic = true},
    {"becomes", A_NAME, AT(becomes), "What an exit or a switch turns into once it has worked.",
     .element = &tile_element},
    {"remote", A_FLAG, AT(is_remote), "As a door, only an `<open>` moves it.", .rules = FREE_RULES},
    {"stops-shots", A_FLAG, AT(stops_shots),
     "As glass does. Otherwise sight and shots pass a door or thin wall whose picture has holes.",
     .rules = FREE_RULES},
    {"terrain", A_CHOICE, AT(terrain),
     "`water` stops walkers, but not sight or shots; a `bridge` takes walkers, and hides swimmers.",
     .choices = "land water bridge", .rules = FREE_RULES},
    {"damage", A_WHOLE, AT(damage), "What it does twice a second to a player who stands on it.",
     .high = 1000000, .rules = FREE_RULES},
    {"pace", A_NUMBER, AT(pace), "Multiplies the speed of those who walk on it.", "1", .high = 4,
     .rules = FREE_RULES},
    {"glows", A_FLAG, AT(glows), "Darkness does not dim it."},
    {"sound", A_SOUNDS, AT(sound), "Plays when its trigger fires, or as a door it moves.",
     .rules = FREE_RULES},
    {"steps", A_SOUNDS, AT(steps),
     "The footsteps on it of players, and of all who have a `step` of their own.",
     .rules = FREE_RULES},
    {"noise", A_NUMBER, AT(noise),
     "How far monsters hear a player run on it. A walk carries half as far, and a crouch not at "
     "all.",
     .high = 1024, .rules = FREE_RULES},
    {"role", A_CHOICE, AT(role),
     "In a plan: its codes number the `area`s; or it marks an `ambush`; or it is a `jammed` push "
     "wall.",
     .choices = "plain area ambush jammed"},
    {"origin", A_TEXT, AT(origin),
     "Set on the tiles that are made from a Tiled map: which pictures of which tilesets it shows. "
     "Saves go by this before its name."},
    {0}};
static const Child tile_children[] = {
    {&light_element, CHILD_SINGLE, AT(light)},
    {&tile_trigger_element, CHILD_LIST, AT(triggers), .rules = FREE_RULES},
    {0}};
const Element tile_element = {"tile", "A kind of square on the map.", sizeof(TileDef), tile_fields,
                              tile_children};
#undef AT

#define AT(member) offsetof(Waypoint, member)
static const Field waypoint_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles.", .required = true}, STOREY_FIELD(), {0}};
static const Element waypoint_element = {
    "waypoint", "A stop on a patrol's round. With none, it walks ahead and turns at walls.",
    sizeof(Waypoint), waypoint_fields};
#undef AT

#define AT(member) offsetof(Spawn, member)
static const Field placing_fields[] = {
    {"actor", A_NAME, AT(actor), "What to place.", .element = &actor_element, .is_basic = true},
    {"angle", A_NUMBER, AT(angle), "Where it faces: 0 is east, 90 north.", .low = -3600,
     .high = 3600, .given = AT(has_angle), .is_basic = true},
    {"skill", A_WHOLE, AT(skill), "The lowest skill at which it is there.", .high = SKILLS - 1},
    {"as", A_CHOICE, AT(stance), "How it is placed.",
     .choices = "plain patrol lurk haunt dead arrow push-wall exit nothing",
     .rules = CLASSIC_RULES},
    {0}};

static const Field spawn_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles from the top left.", .required = true},
    STOREY_FIELD(),
    {"on-top", A_FLAG, AT(is_on_top),
     "On a map with heights, it stands on top of the wall or roof that is there or below.",
     .rules = FREE_RULES},
    {"faction", A_TEXT, AT(faction_name), "Its faction, if not its kind's.", .rules = FREE_RULES},
    {0}};
static const Child spawn_children[] = {
    {&waypoint_element, CHILD_LIST, AT(route), .rules = FREE_RULES}, {0}};
const Element spawn_element = {"spawn",        "Places an actor.", sizeof(Spawn),      spawn_fields,
                               spawn_children, placing_fields,     .is_in_saves = true};

static const Field object_fields[] = {
    {"code", A_CODES, AT(codes), "The numbers that stand for it in a plan.", .required = true},
    {"turn", A_NUMBER, AT(turn), "Added to the angle for each further code of a run.", .low = -360,
     .high = 360},
    {0}};
const Element object_element = {"object", "What a number in a plan places.", sizeof(Spawn),
                                object_fields, .shared_fields = placing_fields};
#undef AT

#define AT(member) offsetof(StoreyDef, member)
static const Field storey_fields[] = {
    {"image", A_IMAGES, AT(layers), "As the map's, and as large. A transparent pixel is air."},
    {"plan", A_PLAN, AT(plan), "Set on the storeys that are made from a Tiled map."},
    {"z", A_NUMBER, AT(z), "The level from which its heights count.", .required = true, .low = -64,
     .high = 64},
    {"thickness", A_NUMBER, AT(thickness), "Of its floors.", "0.25", .high = 64},
    {0}};
static const Element storey_element = {
    "storey", "A further map over the ground. They are numbered from 1, and from the bottom up.",
    sizeof(StoreyDef), storey_fields};
#undef AT

#define AT(member) offsetof(HeightsDef, member)
static const Field heights_fields[] = {
    {"area", A_RECT, AT(area), "Which tiles: x,y or x,y,width,height. By default all.",
     .given = AT(has_area), .is_basic = true},
    STOREY_FIELD(),
    HEIGHT_FIELDS,
    {"image", A_IMAGES, AT(grey),
     "A grey image as large as the area, with a height for each pixel that is not transparent."},
    {"sets", A_CHOICE, AT(grey_use),
     "Which height the image gives; or it raises `all` that is in each tile by so much.",
     .choices = "floor ceiling top all"},
    {"black", A_NUMBER, AT(black), "The height that black stands for.", .low = -64, .high = 64},
    {"white", A_NUMBER, AT(white), "The same for white.", "1", .low = -64, .high = 64},
    {0}};
static const Element heights_element = {
    "heights", "Overrides the tiles' own heights. A later one wins over an earlier one.",
    sizeof(HeightsDef), heights_fields};
#undef AT

#define AT(member) offsetof(LiftDef, member)
static const Field lift_fields[] = {
    {"area", A_RECT, AT(area), "Its tiles: x,y or x,y,width,height.", .required = true},
    STOREY_FIELD(),
    {"floor-z", A_NUMBER, AT(floor), "Its other stop.", .required = true, .low = -64, .high = 64},
    {"speed", A_NUMBER, AT(speed), "Tiles a second; 0 is at once.", "1", .high = 70,
     .is_basic = true},
    {"wait", A_TIME, AT(wait), "How long it takes to answer.", "1"},
    {0}};
const Element lift_element = {
    "lift",
    "A floor that goes to its other stop when a player or monster stands on it, or waits there.",
    sizeof(LiftDef), lift_fields};
#undef AT

#define AT(member) offsetof(MapDef, member)
static const Field map_fields[] = {
    {"title", A_TEXT, AT(title), "Its name for players.", .is_basic = true},
    {"image", A_IMAGES, AT(layers), "One pixel a tile; later images lie over earlier ones."},
    {"tiled", A_TEXT, AT(tiled), "A Tiled map (.tmx or .tmj), instead of an image.",
     .is_unseen = true},
    {"plan", A_PLAN, AT(plan), "A map in the original's files, instead of an image."},
    {"floor", A_IMAGES, AT(floor), "For tiles that have none."},
    {"ceiling", A_IMAGES, AT(ceiling), "For tiles that have none."},
    {"sky", A_IMAGES, AT(sky), "A panorama, with the horizon at its lower edge.", "#6f9fd8",
     .is_basic = true},
    {"outside", A_IMAGES, AT(outside), "The ground or sea round the map, as far as the horizon.",
     .rules = FREE_RULES},
    {"outside-z", A_NUMBER, AT(outside_z), "The height of that.", .low = -64, .high = 64,
     .rules = FREE_RULES},
    {"ambient", A_COLOR, AT(ambient), "The light where no lamp shines; white is full light.",
     "#ffffff", .is_basic = true},
    {"fog", A_COLOR, AT(fog), "What things fade to with distance.", "#000000", .is_basic = true},
    {"fog-distance", A_NUMBER, AT(fog_distance), "Where they have faded fully; 0 for no fog.",
     .high = 2048, .is_basic = true},
    {"pitch", A_NUMBER, AT(max_pitch),
     "How far a player may look up and down here, if not as far as the `<camera>` says.",
     .high = 60, .given = AT(has_max_pitch), .rules = FREE_RULES},
    {"music", A_SOUNDS, AT(music), "Loops while it is played.", .is_basic = true},
    {"episode", A_WHOLE, AT(episode), "For the high scores.", .high = 1000},
    {"level", A_WHOLE, AT(level), "The number that screens show; by default its own.", .high = 1000,
     .given = AT(has_level), .zero_is_left_out = true},
    {"par", A_WHOLE, AT(par), "Seconds to beat.", .high = 30000},
    {"bonus", A_WHOLE, AT(bonus), "Points for finishing it, in place of a tally; 0 for a tally.",
     .high = 1000000},
    {"next", A_NAME, AT(next), "Where its exit leads; by default to the map below.",
     .element = &map_element, .is_basic = true},
    {"secret", A_NAME, AT(secret), "Where its secret exit leads; by default to itself.",
     .element = &map_element},
    {"last", A_FLAG, AT(is_last), "The game ends after it."},
    {"remembers", A_FLAG, AT(remembers),
     "A player who comes back finds it as they left it. Any other map starts afresh.",
     .rules = FREE_RULES},
    {"tally", A_NAME, AT(tally), "Shown after it; by default `tally`.", .element = &screen_element},
    {"ending", A_NAME, AT(ending), "Shown if the game is won here; by default `victory`.",
     .element = &screen_element},
    {"odd-cries", A_CHOICE, AT(odd_cries), "When actors may use their `odd-death` sound.",
     .choices = "never always live", .rules = CLASSIC_RULES},
    {0}};
static const Child map_children[] = {
    {&storey_element, CHILD_ADDED, AT(storeys), .rules = FREE_RULES},
    {&heights_element, CHILD_ADDED, AT(areas_of_height), .rules = FREE_RULES},
    {&lift_element, CHILD_ADDED, AT(lifts), .rules = FREE_RULES},
    {&spawn_element, CHILD_ADDED, AT(spawns)},
    {&give_effect, CHILD_ADDED, AT(effects), EFFECT_GIVE},
    {&message_effect, CHILD_ADDED, AT(effects), EFFECT_MESSAGE},
    {&entrance_element, CHILD_ADDED, AT(entrances), .rules = FREE_RULES},
    {&map_loop_element, CHILD_ADDED, AT(loops)},
    {&lamp_element, CHILD_ADDED, AT(lights)},
    {&map_trigger_element, CHILD_ADDED, AT(triggers), .rules = FREE_RULES},
    {0}};
const Element map_element = {"map", "A level.", sizeof(MapDef), map_fields, map_children};
#undef AT
