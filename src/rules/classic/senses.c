// How enemies notice the player.
#include "rules/classic/classic.h"

enum { ALWAYS_SEEN_WITHIN = 98304 - 1 };

// One axis of a line of sight, in 256ths of a tile: u is swept, and v follows.
typedef struct {
    int from_u, from_v, to_u, to_v, last_tile;
    bool over_rows;
} Sweep;

static bool is_clear(const World *world, Sweep sweep)
{
    int tile = sweep.from_u >> 8, step = sweep.last_tile > tile ? 1 : -1;
    int span = abs(sweep.to_u - sweep.from_u);
    int slope = span ? clamp_int((sweep.to_v - sweep.from_v) * 256 / span, -32767, 32767) : 0;
    int lead_in = step > 0 ? 256 - (sweep.from_u & 255) : sweep.from_u & 255;
    for (int v = sweep.from_v + (slope * lead_in >> 8); tile != sweep.last_tile; v += slope) {
        tile += step;
        int x = sweep.over_rows ? v >> 8 : tile, y = sweep.over_rows ? tile : v >> 8;
        Barrier barrier = square_at(world, x, y).barrier;
        if (barrier == BARRIER_NONE)
            continue;
        // The original compares a place on the whole map with how far the door is open, so doors
        // turn transparent early.
        int crossing = v + slope - slope / 2;
        if (barrier != BARRIER_DOOR || crossing < 0 ||
            crossing > world->doors.items[grid_cell(&world->grid, x, y)->door].opening)
            return false;
    }
    return true;
}

bool has_line_of_sight(const World *world, const Figure *figure)
{
    const Figure *hero = hero_of(world);
    Point from = {figure->actor.pose.at.x >> 8, figure->actor.pose.at.y >> 8};
    Point to = classic_of(world)->sight;
    return is_clear(world, (Sweep){from.x, from.y, to.x, to.y, hero->tile_x, false}) &&
           is_clear(world, (Sweep){from.y, from.x, to.y, to.x, hero->tile_y, true});
}

static bool sees_hero(const World *world, const Figure *figure)
{
    Point own = figure->actor.pose.at, hero = hero_of(world)->actor.pose.at;
    bool behind = (figure->heading == NORTH && hero.y > own.y) ||
                  (figure->heading == SOUTH && hero.y < own.y) ||
                  (figure->heading == EAST && hero.x < own.x) ||
                  (figure->heading == WEST && hero.x > own.x);
    return is_near(own, hero, ALWAYS_SEEN_WITHIN) || (!behind && has_line_of_sight(world, figure));
}

void alert_figure(World *world, Figure *figure)
{
    const ActorDef *def = figure->actor.def;
    world_sound(world, &def->sounds.alert, def->sounds.loud ? NULL : &figure->actor.pose.at);
    actor_enter(&figure->actor, def->entries[ENTRY_CHASE]);
    figure->speed = speed_in_a_tic(def->run_speed);
    figure->distance = max_int(figure->distance, 0);
    figure->alert = figure->fresh = true;
}

bool keep_watch(World *world, Figure *figure)
{
    if (figure->reaction) {
        figure->reaction = max_int(figure->reaction - world->tics, 0);
        if (figure->reaction == 0)
            alert_figure(world, figure);
        return figure->reaction == 0;
    }
    if (!is_connected(world, figure->area))
        return false;
    if ((classic_of(world)->noise && !figure->ambush) || sees_hero(world, figure)) {
        figure->ambush = false;
        figure->reaction = max_int(roll(world, figure->actor.def->reaction), 1);
    }
    return false;
}
