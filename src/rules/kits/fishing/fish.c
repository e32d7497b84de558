// The controller of fish. A fish swims down a distance field to a goal in its own waters, and then
// picks another. Bait in sight may draw it away, and from its first nibble the angler has it.
#include "rules/free/crowd.h"
#include "rules/free/paths.h"
#include "rules/free/things.h"
#include "rules/kits/fishing/fishing.h"

enum { MOST_PICKS = 4, REST_TICS = 35, WINDING_WAY = 3 };

#define AT_THE_BAIT FIXED(0.3)

static bool is_in_tile_of(Point a, Point b)
{
    return fixed_floor(a.x) == fixed_floor(b.x) && fixed_floor(a.y) == fixed_floor(b.y);
}

// In its own waters, and not on a bridge over them.
static Position beside(const Thing *fish, Point at)
{
    return (Position){at, thing_position(fish).z};
}

Journey fish_journey(const Thing *fish, Point goal)
{
    const Mind *mind = &fish->actor.def->mind;
    return (Journey){beside(fish, goal), FOOTING_FINS,
                     WINDING_WAY * (fixed_floor(max_int(mind->roam, mind->sight)) + 1),
                     legs_of(fish->actor.def)};
}

static bool can_reach(World *world, const Thing *fish, Point goal)
{
    return paths_distance(world, fish_journey(fish, goal), thing_position(fish)) != NO_WAY;
}

static bool is_own_water(const World *world, const Thing *fish, int x, int y)
{
    Position place = beside(fish, point_of_tile(x, y));
    if (!paths_allow(world, FOOTING_FINS, place))
        return false;
    const TileDef *ground =
        cell_ground(world, grid_at(&world->grid, grid_space_at(&world->grid, place).site));
    const TileDef *own = fish_def(fish->actor.def)->waters;
    return own ? ground == own : ground->terrain == TERRAIN_WATER;
}

// It tries only a few places and then rests, since a fish in a puddle would never find one.
static void pick_goal(World *world, Thing *fish)
{
    Point at = fish->actor.pose.at;
    int roam = fixed_floor(fish->actor.def->mind.roam);
    for (int i = 0; i < MOST_PICKS * roam && !fish->intent.has_goal; i++) {
        int x = fixed_floor(at.x) + roll(world, (Range){-roam, roam});
        int y = fixed_floor(at.y) + roll(world, (Range){-roam, roam});
        Point goal = point_of_tile(x, y);
        if (is_own_water(world, fish, x, y) && !is_in_tile_of(goal, at) &&
            can_reach(world, fish, goal)) {
            fish->intent.goal.at = goal;
            fish->intent.has_goal = true;
        }
    }
    if (!fish->intent.has_goal)
        fish->intent.next_thought = REST_TICS;
}

// Anywhere near the tile's middle, so that fish do not swim in file.
static bool pick_next_tile(World *world, Thing *fish, Point goal)
{
    const Range stray = {-FIXED(0.25), FIXED(0.25)};
    Intent *intent = &fish->intent;
    Crossing crossing = {0};
    bool has_way =
        paths_next(world, fish_journey(fish, goal), thing_position(fish), false, &crossing);
    intent->next = crossing.to.at;
    if (!has_way)
        return false;
    intent->next.x += roll(world, stray);
    intent->next.y += roll(world, stray);
    return intent->has_next = true;
}

// One axis at a time, so that it slides along a bank.
Fixed fish_glide(World *world, Thing *fish, Point step)
{
    Point from = fish->actor.pose.at, to = from;
    if (paths_allow(world, FOOTING_FINS, beside(fish, (Point){to.x + step.x, to.y})))
        to.x += step.x;
    if (paths_allow(world, FOOTING_FINS, beside(fish, (Point){to.x, to.y + step.y})))
        to.y += step.y;
    crowd_move(world, fish, to);
    Fixed distance = point_length(point_between(from, to));
    thing_note_walk(world, fish, distance);
    return distance;
}

// True once it is there, or can get no further.
static bool swim_to(World *world, Thing *fish, Point spot)
{
    Point way = point_between(fish->actor.pose.at, spot);
    Fixed length = point_length(way),
          stride = min_int(in_this_step(world, fish->actor.def->speed), FIXED_HALF);
    thing_turn_to(world, fish, point_angle(way));
    return length <= stride ||
           fish_glide(world, fish, point_scale(point_unit(way, length), stride)) < stride / 2;
}

static void patrol(World *world, Thing *fish)
{
    Intent *intent = &fish->intent;
    if (!intent->has_goal && !intent->next_thought)
        pick_goal(world, fish);
    if (intent->has_goal && !intent->has_next && !pick_next_tile(world, fish, intent->goal.at)) {
        intent->has_goal = false;
        intent->next_thought = fish->actor.def->mind.pause;
    }
    if (intent->has_next && swim_to(world, fish, intent->next))
        intent->has_next = false;
}

static void make_for_bait(World *world, Thing *fish, Angler *angler, Point bait)
{
    Intent *intent = &fish->intent;
    if (point_is_within(point_between(fish->actor.pose.at, bait), AT_THE_BAIT)) {
        angler_feel_nibbling(world, angler);
    } else if (is_in_tile_of(fish->actor.pose.at, bait)) {
        intent->has_next = false;
        swim_to(world, fish, bait);
    } else if (!intent->has_next && !pick_next_tile(world, fish, bait)) {
        angler_let_go(world, angler);
    } else if (swim_to(world, fish, intent->next)) {
        intent->has_next = false;
    }
}

// Each time that it sees bait it has one chance to go for it, and then ignores bait for a while.
static void watch_for_bait(World *world, Thing *fish)
{
    const ActorDef *def = fish->actor.def;
    for (int i = 0; i < world->player_count && !fish->intent.waiting; i++) {
        Angler *angler = angler_of(world, &world->players[i]);
        const Thing *lure = angler->stage == ANGLER_WAITING ? angler_lure(world, angler) : NULL;
        if (!lure || !point_is_within(thing_offset(fish, lure), def->mind.sight))
            continue;
        fish->intent.waiting = max_int(fish_def(def)->patience, 1);
        if (can_reach(world, fish, lure->actor.pose.at) &&
            roll(world, (Range){0, 9999}) < fish_def(def)->bite * angler->appeal) {
            angler->stage = ANGLER_APPROACHED;
            angler->fish = fish->actor.member.uid;
            fish->intent.has_goal = fish->intent.has_next = false;
        }
    }
}

void control_fish(World *world, Actor *actor)
{
    Thing *fish = (Thing *)actor;
    Angler *angler = angler_with(world, fish);
    const Thing *lure = angler ? angler_lure(world, angler) : NULL;
    count_down(world, &fish->intent.next_thought);
    count_down(world, &fish->intent.waiting);
    thing_show_gait(fish, ENTRY_CHASE);
    if (!lure) {
        patrol(world, fish);
        watch_for_bait(world, fish);
    } else if (angler->stage == ANGLER_APPROACHED) {
        make_for_bait(world, fish, angler, lure->actor.pose.at);
    }
}
