#include <stdlib.h>

#include "lab/screen/screen.h"
#include "lab/state.h"
#include "rules/campaign.h"
#include "world/snapshot.h"

static World *copy_of_original(const Lab *lab, const Game *game)
{
    RcProblems ignored = {0};
    World *world = snapshot_read(game, writer_bytes(&lab->original), NULL, &ignored);
    problems_clear(&ignored);
    return world;
}

static bool move_to(Lab *lab, World *world)
{
    if (world) {
        world_free(lab->world);
        lab->world = world;
        lab->view.size = (Vec){(float)world->grid.width, (float)world->grid.height};
        lab->view.zoom = 0;
        lab->relief.made_from = 0;
        lab_set_stage(lab); // which borrowed the old world
    }
    return world;
}

bool lab_restart(Lab *lab)
{
    return move_to(lab, copy_of_original(lab, lab->world->game));
}

bool lab_visit_yard(Lab *lab)
{
    const Game *game = lab->world->game;
    const MapDef *yard = GAME_FIND(game->maps, LAB_YARD);
    RcProblems ignored = {0};
    bool is_there = yard && move_to(lab, campaign_start(game, (NewGame){yard}, &ignored));
    problems_clear(&ignored);
    return is_there;
}

Setup lab_usual_setup(const Lab *lab)
{
    Setup setup = USUAL_SETUP;
    setup.shows_heights = lab->world->grid.heights != NULL;
    return setup;
}

// A floor that is too high to look over is a wall in the flat scene.
static Color *flat_colors(Arena *arena, const Game *game)
{
    int count = game->tiles.count + 1;
    Color *colors = ARENA_NEW(arena, Color, 2 * count);
    for (int i = 0; colors && i < count; i++) {
        const TileDef *tile = &game->tiles.items[i];
        colors[i] = color_of_image(tile->faces[SIDE_NORTH].items);
        colors[count + i] =
            tile->shape == SHAPE_BLOCK
                ? colors[i]
                : color_of_image(tile->riser.count ? tile->riser.items : tile->floor.items);
    }
    return colors;
}

Lab *lab_new(World *world, float fov, int rays)
{
    Lab *lab = calloc(1, sizeof *lab);
    if (!lab)
        return NULL;
    snapshot_write(world, &lab->original);
    lab->world = lab->original.failed ? NULL : copy_of_original(lab, world->game);
    lab->tile_colors = flat_colors(&lab->arena, world->game);
    if (!lab->world || !lab->tile_colors) {
        lab_free(lab);
        return NULL;
    }
    lab->view.size = (Vec){(float)world->grid.width, (float)world->grid.height};
    lab->brush = edit_usual_wall(world);
    lab->setup = lab_usual_setup(lab);
    if (fov > 0)
        lab->setup.fov = clamp_float(fov, control_specs[SLIDER_FOV].range.low,
                                     control_specs[SLIDER_FOV].range.high);
    if (rays > 0)
        lab->setup.rays = (float)min_int(rays, RAY_A_COLUMN);
    lab->chosen.across = 0.35F;
    lab->chosen.step = LAST_STEP;
    lab->tour.stop = NO_TOUR;
    lab->pointer.at = (Vec){-1, -1};
    lab->surroundings = (LabSurroundings){{1}, "Close"};
    return lab;
}

void lab_free(Lab *lab)
{
    if (!lab)
        return;
    world_free(lab->world);
    writer_free(&lab->original);
    stage_free(&lab->stage);
    relief_free(&lab->relief);
    letters_free(&lab->letters);
    arena_clear(&lab->arena);
    free(lab);
}

void lab_surround(Lab *lab, LabSurroundings surroundings)
{
    lab->surroundings = surroundings;
}

bool lab_key_walks(const Lab *lab, Key key)
{
    const Bindings *bindings = lab->surroundings.bindings;
    return bindings && key < KEY_ENTER && bindings_find(bindings, key) <= VERB_TURN_RIGHT;
}

// Nobody dies in the lab, and no level ends.
static void step_world(Lab *lab, RcCommand command)
{
    World *world = lab->world;
    RcCommand commands[MAX_PLAYERS] = {command};
    world->outcome = RC_PLAYING;
    lab_player(lab)->health = max_int(lab_player(lab)->def->health[world->skill], 1000);
    world_step(world, commands, 1);
}

void lab_tick(Lab *lab, RcCommand command)
{
    pointer_tick(lab);
    int grain = max_int(lab->world->rules->turn_grain, 1), turn = lab->asked.turn + command.turn;
    command.turn = turn / grain * grain;
    command.advance = (int16_t)clamp_int(command.advance + lab->asked.advance, -RC_RUN, RC_RUN);
    command.buttons |= lab->asked.buttons;
    command.pitch = 0;
    lab->asked = (RcCommand){turn - command.turn};
    bool acts = command.turn || command.advance || command.side || command.buttons;
    if (lab->pointer.grip != GRIP_ACTOR && (acts || !lab->is_frozen))
        step_world(lab, command);
}

// The lab shades sides by its own switch, so a tile's ready-darkened faces give way to its lit one.
bool lab_set_stage(Lab *lab)
{
    if (!stage_set(&lab->stage, lab->world, &(Viewpoint){.pixel_height = 1, .still = true}, 1, 1,
                   1))
        return false;
    for (int i = 0; i < lab->stage.tiles.count; i++) {
        const Image **faces = lab->stage.tiles.items[i].faces;
        if (lab->world->game->tiles.items[i].dark_side.count)
            faces[SIDE_EAST] = faces[SIDE_WEST] = faces[SIDE_NORTH];
    }
    return relief_set(&lab->relief, &lab->stage.scene, lab_player(lab)->pose.z,
                      FIXED(lab->stage.camera.z), lab->world->layout, lab->setup.shows_heights);
}

bool lab_cast(Lab *lab, Setup setup, Vec eye, float heading)
{
    Rect picture = ink_pixels(&(Ink){.scale = lab->layout.scale}, lab->layout.picture);
    Lens lens = lens_make(setup_in_force(setup), eye, heading, max_int(picture.width, 1),
                          max_int(picture.height, 1));
    while (lab->rays.count < lens.rays) {
        if (!LIST_ADD(&lab->arena, lab->rays))
            return false;
    }
    lab->fan = fan_cast(&lab->relief.flat, lens, lab->rays.items);
    return true;
}

bool lab_look(Lab *lab)
{
    const Pose *pose = &lab_player(lab)->pose;
    return lab_set_stage(lab) &&
           lab_cast(lab, lab->setup, vec_of(pose->at), fixed_to_float(pose->angle)) &&
           (!lab_shows_heights(lab) ||
            relief_trace(&lab->relief, &lab->fan, lab_chosen_index(lab)));
}

bool lab_draw(Lab *lab, RcFrame frame)
{
    Display display = lab->surroundings.display;
    bool is_touring = lab->tour.stop != NO_TOUR;
    lab->layout =
        lab->surroundings.is_touched
            ? lab_layout_for_fingers(display, is_touring, lab->card)
            : lab_layout(frame.width, frame.height, display.density, is_touring, lab->card);
    lab->view.box = lab->layout.map;
    Ink ink = {frame,
               {0, 0, frame.width, frame.height},
               lab->layout.scale,
               &lab->letters,
               &lab->world->game->pack.fallback};
    if (!lab_look(lab))
        return false;
    screen_draw(lab, &ink);
    return true;
}

bool lab_has_focus(const Lab *lab)
{
    return lab->focus != NO_CONTROL;
}

bool lab_wants_to_close(const Lab *lab)
{
    return lab->wants_to_close;
}
