// A hooked fish runs and rests in turn. Reeling tires it and draws it in, but against a run it
// tightens the line until that snaps; a line left slack for long lets the hook slip.
#include "rules/free/things.h"
#include "rules/free/triggers.h"
#include "rules/kits/fishing/fishing.h"

enum {
    SNAP = 100 * FIXED_ONE,
    EASING = 60 * FIXED_ONE, // a second, while the reel is let be
    RESTING_SHARE = 6,       // a resting fish pulls this many times less
    WARNING_TICS = 28,       // a run takes this long to reach its full pull
    LONGEST_SLACK = 5 * TICS_PER_SECOND,
};

#define WITHIN_GRASP FIXED(1.5)
#define REEL_SPEED FIXED(1.1)

static const Range runs = {60, 120}, rests = {80, 170};

int fight_tension(const Angler *angler)
{
    return fixed_floor(angler->tension);
}

int fight_progress(const Angler *angler, const Thing *fish)
{
    int64_t needed = (int64_t)max_int(fish_def(fish->actor.def)->stamina, 1) * TIRING;
    return (int)(angler->tiredness < needed ? 1 + INT64_C(99) * angler->tiredness / needed : 100);
}

void fight_begin(World *world, Angler *angler)
{
    angler->stage = ANGLER_FIGHTING;
    angler->is_running = false;
    angler->tension = angler->tiredness = angler->slack = angler->elapsed = 0;
    angler->duration = roll(world, rests) / 2;
}

// It runs and rests in turn, until it is tired out.
static void run_or_rest(World *world, Angler *angler, Thing *fish, Thing *own)
{
    angler->elapsed += world->tics;
    if (angler->elapsed < angler->duration)
        return;
    angler->is_running = !angler->is_running && fight_progress(angler, fish) < 100;
    angler->elapsed = 0;
    angler->duration = roll(world, angler->is_running ? runs : rests);
    fish->intent.facing = angle_wrap(point_angle(thing_offset(own, fish)) +
                                     roll(world, (Range){-FIXED(80), FIXED(80)}));
    if (angler->is_running)
        triggers_notify(world, &on_struggle, angler_lure(world, angler), own);
}

static void load_line(const World *world, Angler *angler, const Thing *fish, const Rod *rod,
                      bool reels)
{
    int64_t pull = (int64_t)fish_def(fish->actor.def)->pull * SNAP / rod->strength;
    pull = angler->is_running ? pull * min_int(angler->elapsed, WARNING_TICS) / WARNING_TICS
                              : pull / RESTING_SHARE;
    int64_t tension = angler->tension + (reels ? pull : -EASING) * world->tics / TICS_PER_SECOND;
    angler->tension = (Fixed)(tension < 0 ? 0 : tension > SNAP ? SNAP : tension);
    angler->slack = reels ? 0 : angler->slack + world->tics;
    if (reels)
        angler->tiredness =
            min_int(angler->tiredness + fixed_mul(rod->reel, TIRING * world->tics), MAX_AMOUNT);
}

// Returns whether it is as near as it can come.
static bool move_fish(World *world, const Angler *angler, Thing *fish, const Thing *own,
                      const Rod *rod, bool reels)
{
    Point home = thing_offset(fish, own), away = point_facing(fish->intent.facing);
    Fixed distance = point_length(home);
    thing_turn_to(world, fish, point_angle(angler->is_running ? away : home));
    if (angler->is_running && distance < rod->reach)
        fish_glide(
            world, fish,
            point_scale(away, min_int(in_this_step(world, fish->actor.def->speed * (reels ? 1 : 2)),
                                      FIXED_HALF)));
    if (!reels || distance <= WITHIN_GRASP)
        return reels;
    Fixed stride = min_int(in_this_step(world, fixed_mul(rod->reel, REEL_SPEED)), FIXED_HALF);
    return fish_glide(world, fish, point_scale(point_unit(home, distance), stride)) < stride / 2;
}

FightEnd fight_step(World *world, Player *player, const Rod *rod, bool reels)
{
    Angler *angler = angler_of(world, player);
    Thing *fish = pool_get(&world->actors, angler->fish), *own = player_thing(world, player);
    load_line(world, angler, fish, rod, reels);
    bool is_near = move_fish(world, angler, fish, own, rod, reels);
    if (angler->tension >= SNAP)
        return FIGHT_SNAPPED;
    if (angler->slack >= LONGEST_SLACK)
        return FIGHT_SLACK;
    if (is_near && fight_progress(angler, fish) == 100)
        return FIGHT_WON;
    run_or_rest(world, angler, fish, own);
    return FIGHT_GOES_ON;
}
