#include "lab/tour.h"

// ---- Whether a task has been tried -------------------------------------------------------------

static bool has_come_nearer(const Lab *lab)
{
    const Impact *impact = &lab_chosen_ray(lab)->impact;
    return impact->found && impact->distance < lab->tour.distance - 1.5F;
}

static bool has_short_steps(const Lab *lab)
{
    return lab->setup.method == METHOD_MARCH && lab->setup.step < 0.055F;
}

static bool uses_dda(const Lab *lab)
{
    return lab->setup.method == METHOD_DDA;
}

static bool has_reached_wall(const Lab *lab)
{
    return lab->chosen.step == LAST_STEP;
}

static bool has_all_rays(const Lab *lab)
{
    return lab->fan.lens.rays == lab->fan.lens.width;
}

static bool corrects(const Lab *lab)
{
    return lab->setup.corrects;
}

static bool uses_plane(const Lab *lab)
{
    return lab->setup.spacing == SPACING_PLANE;
}

static bool divides(const Lab *lab)
{
    return lab->setup.falloff == FALLOFF_INVERSE;
}

static bool has_textures(const Lab *lab)
{
    return lab->setup.look == LOOK_TEXTURES;
}

static bool tests_depth(const Lab *lab)
{
    return lab->setup.tests_depth;
}

static bool has_edited(const Lab *lab)
{
    return lab->edits > lab->tour.edits;
}

// ---- Whether a moral is true of what is shown --------------------------------------------------

static bool meets_wall(const Lab *lab)
{
    const Impact *impact = &lab_chosen_ray(lab)->impact;
    return impact->found && impact->distance > 0;
}

static bool ends_on_grid_line(const Lab *lab)
{
    return uses_dda(lab) && meets_wall(lab) && lab_chosen_ray(lab)->impact.shape == SHAPE_BLOCK;
}

static bool has_level_graph(const Lab *lab)
{
    return sees_flat_wall(&lab->fan);
}

static bool has_true_perspective(const Lab *lab)
{
    return corrects(lab) && divides(lab) && (uses_dda(lab) || has_short_steps(lab));
}

static bool shows_swatch(const Lab *lab)
{
    return meets_wall(lab) && lab_chosen_step(lab) == lab_chosen_ray(lab)->impact.steps;
}

static bool hides_sprite(const Lab *lab)
{
    return lab->setup.shows_sprites && hidden_columns(&lab->fan) > 0;
}

// ---- The stops ---------------------------------------------------------------------------------

#define FISHEYE_GRAPH 4.0F

// The bulge must be neither too tall for the picture nor too deep for the graph.
static bool sees_wall_to_bulge(const Fan *fan)
{
    float nearest = fan->rays[fan->lens.rays / 2].depth;
    return sees_flat_wall(fan) && nearest > 1 && fan->rays->depth < FISHEYE_GRAPH;
}

#define ALL RAY_A_COLUMN
#define PLAIN SPACING_PLANE, FALLOFF_INVERSE, LOOK_FLAT, .corrects = 1, .shades_sides = 1

// clang-format off
const TourStop tour_stops[] = {
    {"One ray",
     "Take the world as a flat grid. A ray leaves your eye and stops at the first wall. Its length "
     "says how tall to paint that wall: the nearer, the taller.",
     "Walk towards a wall, as you do in play or with the ↑ button.",
     "The ray got shorter, so the wall got taller. All the rest is detail.",
     BUTTON_FORWARD, has_come_nearer, {66, 1, 20, 0.02F, METHOD_DDA, PLAIN},
     {6.5F, 8.5F}, 10, sees_wall_ahead, 10},
    {"Marching",
     "How does a ray find its wall? The simplest way is to take a step, look, and repeat. Each dot "
     "is one look. The last is already inside the wall, so the distance is too long.",
     "Drag March step down to 0.05 or less, and watch the number of steps.",
     "Now the distance is nearly right, but it takes many more steps.",
     SLIDER_STEP, has_short_steps, {66, 1, 20, 0.6F, METHOD_MARCH, PLAIN},
     {6.5F, 8.5F}, 10, sees_wall_ahead, 10, meets_wall, "Turn until the ray meets a wall."},
    {"Missed corners",
     "With several rays, long steps do worse: walls come out ragged, and a ray can stride right "
     "over a corner. Those that have done so are red.",
     "Change Method to DDA.",
     "No ray misses now. To be as exact, a march would need far more steps than these.",
     CHOICE_METHOD, uses_dda, {44, 32, 20, 0.8F, METHOD_MARCH, PLAIN},
     {9.85F, 8.5F}, 19, sees_missed_corner},
    {"DDA",
     "A wall can begin only on a grid line, so DDA looks only there. It keeps two distances, to the "
     "next x line (pink) and to the next y line (green), and always goes to the nearer.",
     "Press › until the ray hits, and compare the two numbers each time.",
     "The last distance that it chose is the exact distance to the wall.",
     BUTTON_STEP_ON, has_reached_wall, {66, 1, 20, 0.02F, METHOD_DDA, PLAIN},
     {10.3F, 6.7F}, 33, sees_wall_ahead, 10, ends_on_grid_line,
     "With Method on DDA, turn until the ray meets a square wall."},
    {"Many rays",
     "Fan the rays out, and give each its own strip of the picture. Point at a strip to see its "
     "ray, or at a ray to see its strip.",
     "Drag Rays all the way up.",
     "One ray for each column of pixels, and the strips have become walls.",
     SLIDER_RAYS, has_all_rays, {66, 8, 20, 0.02F, METHOD_DDA, PLAIN},
     {6.5F, 8.5F}, 40, sees_room, 0, meets_wall, "Turn until the rays meet a wall."},
    {"The fisheye",
     "A flat wall bulges, because the rays at the sides have further to go to reach it. What counts "
     "is only how far ahead it is: the distance times the cosine of the ray's angle.",
     "Turn on Fisheye correction.",
     "The rays are as long as before, but the depths in the graph are now level.",
     SWITCH_FISHEYE, corrects,
     {100, ALL, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE, LOOK_STRIPES, 0, 1},
     {9.5F, 8.5F}, 270, sees_wall_to_bulge, FISHEYE_GRAPH, has_level_graph,
     "Squarely face a flat wall that fills the picture, and watch the graph."},
    {"The camera plane",
     "Seen at a slant, walls still bend. These rays are equal angles apart, but a screen is flat: "
     "its columns are equal steps along a line in front of the eye, the camera plane.",
     "Change Spacing to Plane, and watch the marks on the blue line.",
     "Straight walls are straight. This was a second mistake, apart from the fisheye.",
     CHOICE_SPACING, uses_plane,
     {120, ALL, 20, 0.02F, METHOD_DDA, SPACING_ANGLES, FALLOFF_INVERSE, LOOK_STRIPES, 1, 1},
     {7.5F, 9.05F}, 325, sees_slanting_wall, 0, has_true_perspective,
     "Choose DDA, Fisheye correction and 1 / distance again."},
    {"Perspective",
     "Here a wall loses the same height with every tile of distance, which looks wrong as you walk. "
     "In life, twice as far is half as tall.",
     "Change Height to 1 / distance.",
     "That one division is all the perspective there is.",
     CHOICE_FALLOFF, divides,
     {80, ALL, 12, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_LINEAR, LOOK_STRIPES, 1, 1},
     {6.1F, 8.9F}, 20, sees_room},
    {"Textures",
     "A ray also knows how far along the face it hit. That fraction picks one column of a texture, "
     "which is stretched to the strip's height and shaded by its side and distance.",
     "Change Walls to Texture.",
     "Point along a wall: the small picture on the Ray card marks the column that is picked.",
     CHOICE_LOOK, has_textures, {66, ALL, 20, 0.02F, METHOD_DDA, PLAIN, .shades_distance = 1},
     {10.5F, 3.9F}, 15, sees_room, 0, shows_swatch, "Point at a wall in the picture."},
    {"Sprites",
     "Things are flat pictures, painted after the walls, and so they show through them. The cure is "
     "to remember each column's depth, as in the graph, and leave out whatever is further.",
     "Turn on Depth buffer.",
     "The red bars in the graph are the sprites that are now left out.",
     SWITCH_DEPTH, tests_depth,
     {66, ALL, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE, LOOK_TEXTURES, 1, 1, 1, 1, 0},
     {7.05F, 6.5F}, 15, sees_hidden_sprite, 0, hides_sprite,
     "With Sprites on, look towards a thing that is close behind a wall."},
    {"Heights",
     "With floors at any height, a ray goes on past what it meets. Its column starts as one open "
     "interval of rows (amber). Each floor, ceiling and wall takes some, and a bridge splits it in two.",
     "Press › until the ray ends, and watch the interval shrink.",
     "Each row was painted once, by the nearest thing in it. Any that stayed open show the sky.",
     BUTTON_STEP_ON, has_reached_wall,
     {66, ALL, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE, LOOK_TEXTURES, 1, 1, 1, 1, 1, 1},
     {1.5F, 3.7F}, 350, sees_room, 0, lab_shows_heights, "Switch Heights on.", true},
    {"Your turn",
     "That is a whole raycaster. Doors, push walls and round columns are only other things to meet "
     "within a cell, and monsters see and shoot with rays too.",
     "Click or tap the map to build a wall, or to take one away.",
     "Now drag yourself or a sprite, open a door with Use, and see the game think.",
     NO_CONTROL, has_edited,
     {66, ALL, 20, 0.02F, METHOD_DDA, SPACING_PLANE, FALLOFF_INVERSE, LOOK_TEXTURES, 1, 1, 1, 1, 1},
     {6.5F, 8.5F}, 40},
};
// clang-format on

const int tour_length = COUNT_OF(tour_stops);

void tour_go(Lab *lab, int stop)
{
    lab->tour.stop = stop < tour_length ? stop : NO_TOUR;
    lab->view.zoom = 0;
    lab->chosen.is_pinned = false;
    lab->chosen.step = LAST_STEP;
    if (stop >= tour_length) {
        lab->setup = lab_usual_setup(lab);
        return;
    }
    const TourStop *next = &tour_stops[stop];
    lab->setup = next->setup;
    if (map_is_for_lab(lab->world->map) &&
        (next->is_in_yard ? lab_visit_yard(lab) : lab_restart(lab))) {
        edit_move(lab, lab_player(lab), next->at);
        edit_turn_player(lab, next->heading);
    } else if (next->scene) {
        scene_seek(lab, next->scene, next->heading, next->control == BUTTON_FORWARD ? 2 : 0);
    }
    lab->tour.distance = lab_look(lab) ? lab_chosen_ray(lab)->impact.distance : 0;
    lab->card = panel_card_of(next->control);
    lab->tour.edits = lab->edits;
    if (next->control == BUTTON_STEP_ON)
        panel_work(lab, BUTTON_FIRST_STEP);
}

bool tour_is_tried(const Lab *lab)
{
    return tour_stops[lab->tour.stop].is_tried(lab);
}

bool tour_is_done(const Lab *lab)
{
    const TourStop *stop = &tour_stops[lab->tour.stop];
    return tour_is_tried(lab) && (!stop->holds || stop->holds(lab));
}

const char *tour_remark(const Lab *lab)
{
    const TourStop *stop = &tour_stops[lab->tour.stop];
    return tour_is_done(lab) ? stop->moral : tour_is_tried(lab) ? stop->otherwise : stop->task;
}
