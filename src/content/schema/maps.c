// Tiles, maps and spawns.
#include "content/schema/schema.h"

#define AT(member) offsetof(TileDef, member)
static const Field tile_fields[] = {
    {"color", A_COLOR, AT(color), "The colour that stands for it in a map's image."},
    {"code", A_CODES, AT(codes), "The numbers that stand for it in a plan."},
    {"shape", A_CHOICE, AT(shape), "With a wall it is a `block` unless stated.",
     .choices = "open block door thin column"},
    {"wall", A_IMAGES, AT(wall), "All its faces."},
    {"dark-side", A_IMAGES, AT(dark_side), "Its east and west faces, if they differ."},
    {"east", A_IMAGES, AT(faces[SIDE_EAST]), "Its east face."},
    {"north", A_IMAGES, AT(faces[SIDE_NORTH]), "Its north face."},
    {"west", A_IMAGES, AT(faces[SIDE_WEST]), "Its west face."},
    {"south", A_IMAGES, AT(faces[SIDE_SOUTH]), "Its south face."},
    {"floor", A_IMAGES, AT(floor), "Its floor. A door or wall with none takes its neighbour's."},
    {"ceiling", A_IMAGES, AT(ceiling), "Its ceiling; with none, the sky shows."},
    {"frame-time", A_TIME, AT(frame_time), "How long each of several pictures shows.", "0.2"},
    {"radius", A_NUMBER, AT(radius), "Of a column.", "0.3", .high = 1},
    {"axis", A_CHOICE, AT(axis), "Which way a door or thin wall runs.",
     .choices = "auto north-south east-west"},
    {"jamb", A_IMAGES, AT(jamb), "The sides of a door's frame."},
    {"key", A_NAME, AT(key), "The counter that a door, exit or switch needs.",
     .element = &counter_element},
    {"locked-message", A_TEXT, AT(locked_message), "Shown to a player who lacks the key.",
     .rules = FREE_RULES},
    {"push", A_WHOLE, AT(push), "Makes it a secret wall that slides this many tiles.", .high = 64},
    {"exit", A_FLAG, AT(is_exit), "Using it ends the level."},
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

static const Field waypoint_fields[] = {
    {"at", A_POINT, offsetof(Waypoint, at), "x,y in tiles.", .required = true}, {0}};
static const Element waypoint_element = {
    "waypoint", "A stop on a patrol's round. With none, it walks ahead and turns at walls.",
    sizeof(Waypoint), waypoint_fields};

#define AT(member) offsetof(Spawn, member)
static const Field placing_fields[] = {
    {"actor", A_NAME, AT(actor), "What to place.", .element = &actor_element},
    {"angle", A_NUMBER, AT(angle), "Where it faces: 0 is east, 90 north.", .low = -3600,
     .high = 3600, .given = AT(has_angle)},
    {"skill", A_WHOLE, AT(skill), "The lowest skill at which it is there.", .high = SKILLS - 1},
    {"as", A_CHOICE, AT(stance), "How it is placed.",
     .choices = "plain patrol lurk haunt dead arrow push-wall exit nothing",
     .rules = CLASSIC_RULES},
    {0}};

static const Field spawn_fields[] = {
    {"at", A_POINT, AT(at), "x,y in tiles from the top left.", .required = true},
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

#define AT(member) offsetof(MapDef, member)
static const Field map_fields[] = {
    {"title", A_TEXT, AT(title), "Its name for players."},
    {"image", A_IMAGES, AT(layers), "One pixel a tile; later images lie over earlier ones."},
    {"tiled", A_TEXT, AT(tiled), "A Tiled map (.tmx), instead of an image.", .is_unseen = true},
    {"plan", A_PLAN, AT(plan), "A map in the original's files, instead of an image."},
    {"floor", A_IMAGES, AT(floor), "For tiles that have none."},
    {"ceiling", A_IMAGES, AT(ceiling), "For tiles that have none."},
    {"sky", A_IMAGES, AT(sky), "A panorama, with the horizon at its lower edge.", "#6f9fd8"},
    {"ambient", A_COLOR, AT(ambient), "The light where no lamp shines; white is full light.",
     "#ffffff"},
    {"fog", A_COLOR, AT(fog), "What things fade to with distance.", "#000000"},
    {"fog-distance", A_NUMBER, AT(fog_distance), "Where they have faded fully; 0 for no fog.",
     .high = 2048},
    {"music", A_SOUNDS, AT(music), "Loops while it is played."},
    {"episode", A_WHOLE, AT(episode), "For the high scores.", .high = 1000},
    {"level", A_WHOLE, AT(level), "The number that screens show; by default its own.", .high = 1000,
     .given = AT(has_level), .zero_is_left_out = true},
    {"par", A_WHOLE, AT(par), "Seconds to beat.", .high = 30000},
    {"bonus", A_WHOLE, AT(bonus), "Points for finishing it, in place of a tally; 0 for a tally.",
     .high = 1000000},
    {"next", A_NAME, AT(next), "Where its exit leads; by default to the map below.",
     .element = &map_element},
    {"secret", A_NAME, AT(secret), "Where its secret exit leads; by default to itself.",
     .element = &map_element},
    {"last", A_FLAG, AT(is_last), "The game ends after it."},
    {"tally", A_NAME, AT(tally), "Shown after it; by default `tally`.", .element = &screen_element},
    {"ending", A_NAME, AT(ending), "Shown if the game is won here; by default `victory`.",
     .element = &screen_element},
    {"odd-cries", A_CHOICE, AT(odd_cries), "When actors may use their `odd-death` sound.",
     .choices = "never always live", .rules = CLASSIC_RULES},
    {0}};
static const Child map_children[] = {
    {&spawn_element, CHILD_ADDED, AT(spawns)},
    {&give_effect, CHILD_ADDED, AT(effects), EFFECT_GIVE},
    {&message_effect, CHILD_ADDED, AT(effects), EFFECT_MESSAGE},
    {&lamp_element, CHILD_ADDED, AT(lights)},
    {&map_trigger_element, CHILD_ADDED, AT(triggers), .rules = FREE_RULES},
    {0}};
const Element map_element = {"map", "A level.", sizeof(MapDef), map_fields, map_children};
#undef AT
