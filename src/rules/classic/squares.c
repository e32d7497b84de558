// Questions about the squares round a place.
#include "rules/classic/classic.h"

Figure *square_target(const World *world, int x, int y)
{
    Square square = square_at(world, x, y);
    Figure *figure = square.holder == HELD_BY_ACTOR ? pool_get(&world->actors, square.actor) : NULL;
    return figure && figure->shootable ? figure : NULL;
}

bool box_has_obstacle(const World *world, Point centre, Fixed radius)
{
    for (int y = fixed_floor(centre.y - radius); y <= fixed_floor(centre.y + radius); y++) {
        for (int x = fixed_floor(centre.x - radius); x <= fixed_floor(centre.x + radius); x++) {
            Holder holder = square_at(world, x, y).holder;
            if (holder == HELD_BY_SOLID || holder == HELD_BY_DOOR)
                return true;
        }
    }
    return false;
}

int area_at(const World *world, int x, int y)
{
    const Cell *cell = grid_cell(&world->grid, x, y);
    return cell ? cell->area : NO_AREA;
}

void stand_on_own_tile(Figure *figure)
{
    figure->tile_x = fixed_floor(figure->actor.pose.at.x);
    figure->tile_y = fixed_floor(figure->actor.pose.at.y);
}
