// "See the game think": what the rules know and intend, drawn over the top view.
#include <stdio.h>
#include <string.h>

#include "lab/method/cast.h"
#include "lab/screen/screen.h"
#include "rules/rule_sets.h"

#define CALM 0xffb79bffU

// With a crowd in view, only so many get the overlays that take time or room.
enum { MOST_MINDS = 48, LONGEST_PATH = 48, CONE_RAYS = 120, COLDEST = 28 };

static Box cell_box(const Lab *lab, int x, int y)
{
    return plan_tile_box(&lab->view, (Vec){(float)x, (float)y});
}

static Color heat_of(int steps)
{
    static const Color ramp[] = {0xffffd166, 0xffef6c4d, 0xffb5368c, 0xff5b3a9e, 0xff243b73};
    int along = min_int(steps, COLDEST) * ((COUNT_OF(ramp) - 1) * FULL - 1) / COLDEST;
    return color_blend(ramp[along / FULL], ramp[along / FULL + 1], along % FULL);
}

static void draw_field(const Lab *lab, const Ink *ink, Rect cells)
{
    int steps[MAX_MAP_SIDE];
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        probe_for(lab->world)->field(lab->world, (Rect){cells.x, y, cells.width, 1}, steps);
        for (int i = 0; i < cells.width; i++) {
            Box box = cell_box(lab, cells.x + i, y);
            if (steps[i] != UNREACHED)
                ink_fill(ink, box, color_with_alpha(heat_of(steps[i]), 0.6F));
            if (steps[i] != UNREACHED && box.width >= 19)
                ink_text(ink, box, style_of(color_with_alpha(BRIGHT, 0.8F), TYPE_SMALL, TO_CENTRE),
                         "%d", steps[i]);
        }
    }
}

static void draw_areas(const Lab *lab, const Ink *ink, Rect cells)
{
    static const Color apart[] = {0xff5b7cff, 0xffc45bd6, 0xffe08a4a, 0xff4aa9d6, 0xffd65b7c};
    World *world = lab->world;
    Vec eye = lab->fan.lens.eye;
    const Cell *own = grid_cell(&world->grid, floor_int(eye.x), floor_int(eye.y));
    for (int i = 0; i < cells.width * cells.height; i++) {
        int x = cells.x + i % cells.width, y = cells.y + i / cells.width;
        int area = grid_cell(&world->grid, x, y)->area;
        if (area >= world->areas.count)
            continue;
        bool is_joined = own && areas_joined(&world->areas, own->area, area);
        ink_fill(ink, cell_box(lab, x, y),
                 color_with_alpha(is_joined ? SUCCESS : apart[area % COUNT_OF(apart)], 0.3F));
    }
}

bool overlays_are_on(const Lab *lab)
{
    for (ControlId id = CHIP_BODIES; id <= CHIP_SHOT; id++) {
        if (panel_choice(lab, id))
            return true;
    }
    return false;
}

void overlays_draw_floor(const Lab *lab, const Ink *ink)
{
    if (lab->overlays.areas && !lab->relief.is_cut) // there, sound follows the air
        draw_areas(lab, ink, plan_visible_cells(&lab->view));
    if (lab->overlays.field)
        draw_field(lab, ink, plan_visible_cells(&lab->view));
}

static void draw_body(const Lab *lab, const Ink *ink, const Actor *actor, const Insight *insight)
{
    Vec at = plan_to_screen(&lab->view, vec_of(actor->pose.at));
    float radius = fixed_to_float(insight->radius) * lab->view.zoom;
    Color color = color_with_alpha(ROW_LINES, insight->is_solid ? 1 : 0.35F);
    if (insight->is_square)
        ink_outline(ink, (Box){at.x - radius, at.y - radius, 2 * radius, 2 * radius}, 0, 1.3F,
                    color);
    else
        ink_ring(ink, at, radius, 1.3F, color);
    if (insight->thinks)
        ink_line(ink, at, vec_along(at, vec_towards(fixed_to_float(actor->pose.angle)), radius + 5),
                 1.5F, color);
}

// What a monster sees is found with a small fan of rays from its own eye.
static void draw_sight(const Lab *lab, const Ink *ink, const Actor *actor, const Insight *insight)
{
    Vec eye = vec_of(actor->pose.at), corners[CONE_RAYS + 1];
    float cone = fixed_to_float(insight->cone), range = fminf(fixed_to_float(insight->sight), 64);
    for (int i = 0; i < CONE_RAYS; i++) {
        float angle =
            fixed_to_float(actor->pose.angle) + cone * ((float)i / (CONE_RAYS - 1) - 0.5F);
        corners[i] =
            plan_to_screen(&lab->view, dda_cast(lab->fan.scene, eye, vec_towards(angle), range).at);
    }
    corners[CONE_RAYS] = plan_to_screen(&lab->view, eye);
    Color color = insight->has_enemy ? MISTAKE : CALM;
    ink_polygon(ink, corners, CONE_RAYS + (insight->cone < FULL_TURN),
                color_with_alpha(color, 0.14F), color_with_alpha(color, 0.45F));
}

static void draw_path(const Lab *lab, const Ink *ink, const Actor *actor)
{
    Point places[LONGEST_PATH];
    int count = probe_for(lab->world)->path(lab->world, actor, places, LONGEST_PATH);
    Vec from = plan_to_screen(&lab->view, vec_of(actor->pose.at));
    for (int i = 0; i < count; i++) {
        Vec to = plan_to_screen(&lab->view, vec_of(places[i]));
        ink_line(ink, from, to, 1.8F, SUCCESS);
        ink_disc(ink, to, i == count - 1 ? 3.5F : 2, SUCCESS);
        from = to;
    }
}

static void draw_state(const Lab *lab, const Ink *ink, const Actor *actor, const Insight *insight)
{
    char text[96];
    Vec at = plan_to_screen(&lab->view, vec_of(actor->pose.at));
    const char *doing = insight->doing ? insight->doing : "waits";
    int chain = (int)strcspn(doing, "+"); // without the number of a link in a chain of states
    snprintf(text, sizeof text, "%s: %.*s", actor->def->id.name, chain, doing);
    at.y -= fixed_to_float(insight->radius) * lab->view.zoom + 13;
    label_draw(ink, at, TO_CENTRE, insight->has_enemy ? MISTAKE : BRIGHT, text);
}

static void draw_shot(const Lab *lab, const Ink *ink)
{
    Hitscan shot = lab->world->last_hitscan;
    Vec from = plan_to_screen(&lab->view, vec_of(shot.from)),
        to = plan_to_screen(&lab->view, vec_of(shot.to));
    Box map = lab->layout.map;
    if (shot.from.x == shot.to.x && shot.from.y == shot.to.y) {
        label_draw(ink, (Vec){map.x + map.width - 8, map.y + (map.width > 260 ? 17.0F : 39)},
                   TO_RIGHT, MUTED, "No hitscan yet");
        return;
    }
    ink_line(ink, from, to, 4.5F, color_with_alpha(BACKGROUND, 0.7F));
    ink_line(ink, from, to, 2, MISTAKE);
    ink_ring(ink, to, 7, 1.5F, MISTAKE);
    ink_disc(ink, to, 3, MISTAKE);
}

void overlays_draw_actors(const Lab *lab, const Ink *ink)
{
    World *world = lab->world;
    const Actor *minds[MOST_MINDS];
    Insight insights[MOST_MINDS];
    int count = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Actor *actor = pool_at(&world->actors, i);
        if (!actor || !plan_shows(&lab->view, vec_of(actor->pose.at), 5) ||
            !map_is_level_with(lab, actor))
            continue;
        Insight insight = probe_for(world)->insight(world, actor);
        if (lab->overlays.bodies)
            draw_body(lab, ink, actor, &insight);
        if (insight.thinks && count < MOST_MINDS)
            minds[count] = actor, insights[count++] = insight;
    }
    for (int i = 0; lab->overlays.sight && i < count; i++)
        draw_sight(lab, ink, minds[i], &insights[i]);
    for (int i = 0; lab->overlays.paths && i < count; i++)
        draw_path(lab, ink, minds[i]);
    for (int i = 0; lab->overlays.states && i < count; i++)
        draw_state(lab, ink, minds[i], &insights[i]);
    if (lab->overlays.shot)
        draw_shot(lab, ink);
}
