// Walking from tile to tile: choosing the next one, and getting there.
#include "rules/classic/classic.h"

int speed_in_a_tic(Fixed tiles_a_second)
{
    return (tiles_a_second + TICS_PER_SECOND / 2) / TICS_PER_SECOND;
}

void face_heading(Figure *figure, Heading heading)
{
    figure->heading = heading;
    figure->actor.pose.angle = (Angle)(heading % NO_HEADING) * FIXED(45);
}

static Heading opposite(Heading heading)
{
    return heading == NO_HEADING ? NO_HEADING : (heading + 4) % NO_HEADING;
}

static bool is_passable(const World *world, int x, int y)
{
    Holder holder = square_at(world, x, y).holder;
    return holder == HELD_BY_NOTHING || (holder == HELD_BY_ACTOR && !square_target(world, x, y));
}

bool try_heading(World *world, Figure *figure, Heading heading)
{
    if (heading == NO_HEADING)
        return false;
    int x = figure->tile_x + heading_dx(heading), y = figure->tile_y + heading_dy(heading);
    bool diagonal = heading % 2;
    bool at_door = !diagonal && figure->actor.def->opens_doors &&
                   square_at(world, x, y).holder == HELD_BY_DOOR;
    if (!at_door &&
        (!is_passable(world, x, y) || (diagonal && (!is_passable(world, x, figure->tile_y) ||
                                                    !is_passable(world, figure->tile_x, y)))))
        return false;
    face_heading(figure, heading);
    figure->tile_x = x;
    figure->tile_y = y;
    if (at_door) {
        int door = grid_cell(&world->grid, x, y)->door;
        door_open(&world->doors.items[door]);
        figure->distance = -1 - door;
    } else {
        figure->distance = FIXED_ONE;
        figure->area = area_at(world, x, y);
    }
    return true;
}

static bool try_in_turn(World *world, Figure *figure, const Heading *headings, int count,
                        Heading shunned)
{
    for (int i = 0; i < count; i++) {
        if (headings[i] != shunned && try_heading(world, figure, headings[i]))
            return true;
    }
    return false;
}

// The original means to try every heading here, but its loop covers only three.
static bool try_at_random(World *world, Figure *figure, Heading shunned)
{
    bool from_north = draw_random(world) > 128;
    Heading order[] = {from_north ? NORTH : WEST, NORTH_WEST, from_north ? WEST : NORTH};
    return try_in_turn(world, figure, order, COUNT_OF(order), shunned);
}

// The two straight headings, that along the greater distance first.
static bool try_axes(World *world, Figure *figure, Heading in_x, Heading in_y, Heading shunned)
{
    const Figure *hero = hero_of(world);
    bool y_first = abs(hero->tile_y - figure->tile_y) > abs(hero->tile_x - figure->tile_x);
    Heading order[] = {y_first ? in_y : in_x, y_first ? in_x : in_y};
    return try_in_turn(world, figure, order, COUNT_OF(order), shunned);
}

void choose_pursuit(World *world, Figure *figure)
{
    int dx = hero_of(world)->tile_x - figure->tile_x, dy = hero_of(world)->tile_y - figure->tile_y;
    Heading back = opposite(figure->heading);
    Heading in_x = dx == 0 ? NO_HEADING : dx > 0 ? EAST : WEST;
    Heading in_y = dy == 0 ? NO_HEADING : dy > 0 ? SOUTH : NORTH;
    if (!try_axes(world, figure, in_x, in_y, back) &&
        !try_heading(world, figure, figure->heading) && !try_at_random(world, figure, back) &&
        !try_heading(world, figure, back))
        face_heading(figure, NO_HEADING);
}

void choose_dodge(World *world, Figure *figure)
{
    int dx = hero_of(world)->tile_x - figure->tile_x, dy = hero_of(world)->tile_y - figure->tile_y;
    Heading back = figure->fresh ? NO_HEADING : opposite(figure->heading);
    figure->fresh = false;
    Heading in_x = dx > 0 ? EAST : WEST, in_y = dy > 0 ? SOUTH : NORTH;
    Heading diagonal = dx > 0   ? (dy > 0 ? SOUTH_EAST : NORTH_EAST)
                       : dy > 0 ? SOUTH_WEST
                                : NORTH_WEST;
    bool swapped = (abs(dx) > abs(dy)) != (draw_random(world) < 128);
    Heading first = swapped ? in_y : in_x, second = swapped ? in_x : in_y;
    Heading order[] = {diagonal, first, second, opposite(first), opposite(second)};
    if (!try_in_turn(world, figure, order, COUNT_OF(order), back) &&
        !try_heading(world, figure, back))
        face_heading(figure, NO_HEADING);
}

void choose_flight(World *world, Figure *figure)
{
    Heading in_x = hero_of(world)->tile_x < figure->tile_x ? EAST : WEST;
    Heading in_y = hero_of(world)->tile_y < figure->tile_y ? SOUTH : NORTH;
    if (!try_axes(world, figure, in_x, in_y, NO_HEADING) &&
        !try_at_random(world, figure, NO_HEADING))
        face_heading(figure, NO_HEADING);
}

void choose_by_arrow(World *world, Figure *figure)
{
    Heading arrow = square_at(world, figure->tile_x, figure->tile_y).arrow;
    figure->distance = FIXED_ONE;
    if (!try_heading(world, figure, arrow == NO_HEADING ? (Heading)figure->heading : arrow))
        face_heading(figure, NO_HEADING);
}

void slide_along(World *world, Figure *figure, Fixed distance)
{
    if (figure->heading == NO_HEADING)
        return;
    Point to = {figure->actor.pose.at.x + heading_dx(figure->heading) * distance,
                figure->actor.pose.at.y + heading_dy(figure->heading) * distance};
    if (!is_connected(world, figure->area) || figure->hidden ||
        !is_near(to, hero_of(world)->actor.pose.at, FIXED_ONE)) {
        figure->actor.pose.at = to;
        figure->distance -= distance;
    } else if (figure->actor.def->touch_damage) {
        hurt_hero(world, figure, figure->actor.def->touch_damage * world->tics);
    }
}

bool walk_leg(World *world, Figure *figure, int *budget)
{
    if (*budget < figure->distance) {
        slide_along(world, figure, *budget);
        return false;
    }
    figure->actor.pose.at = point_of_tile(figure->tile_x, figure->tile_y);
    *budget -= figure->distance;
    return true;
}
