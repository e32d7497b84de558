// A rod in a player's hands: winding up, the cast, the nibbles and the strike. What a player hears
// and reads of each moment is up to the game's triggers.
#include "rules/free/crowd.h"
#include "rules/free/things.h"
#include "rules/free/trace.h"
#include "rules/free/triggers.h"
#include "rules/inventory.h"
#include "rules/kits/fishing/fishing.h"

enum {
    WIND_TICS = 80,
    FLIGHT_TICS = 24,
    FLIGHT_TICS_A_TILE = 4,
    SOUND_TICS = 14,
    NEAR_SNAPPING = 65
};
enum { LONGEST_WAIT = 1 << 24 };

#define SHORTEST_CAST FIXED(1.5)
#define SPARE_LINE FIXED(3)

static const Range nibbles = {1, 3}, nibble_gaps = {45, 95};

Thing *angler_lure(const World *world, const Angler *angler)
{
    return pool_get(&world->actors, angler->lure);
}

Angler *angler_with(const World *world, const Thing *fish)
{
    for (int i = 0; i < world->player_count; i++) {
        Angler *angler = angler_of(world, &world->players[i]);
        if (angler->stage >= ANGLER_APPROACHED && pool_get(&world->actors, angler->fish) == fish)
            return angler;
    }
    return NULL;
}

static bool has(const World *world, const Player *player, const CounterDef *counter)
{
    return !counter || counter_value(world, player, counter->id.index) > 0;
}

static const BaitDef *best_bait(const World *world, const Player *player, const Rod *rod)
{
    FOR_EACH (const BaitDef, bait, rod->baits) {
        if (has(world, player, bait->uses))
            return bait;
    }
    return NULL;
}

static void enter(Angler *angler, AnglerStage stage, int duration)
{
    angler->stage = stage;
    angler->elapsed = 0;
    angler->duration = duration;
}

static bool has_waited(const World *world, Angler *angler)
{
    angler->elapsed = min_int(angler->elapsed + world->tics, LONGEST_WAIT);
    return angler->elapsed >= angler->duration;
}

// A fish that has got away is shy for a while.
void angler_let_go(World *world, Angler *angler)
{
    Thing *fish = pool_get(&world->actors, angler->fish);
    if (fish) {
        fish->intent.waiting = min_int(2 * fish_def(fish->actor.def)->patience, LONGEST_WAIT);
        fish->intent.has_next = false;
    }
    angler->fish = (RcUid){0};
    enter(angler, ANGLER_WAITING, 0);
}

// Brings the line in at once, if it is out.
static void stop(World *world, Player *player)
{
    Angler *angler = angler_of(world, player);
    Thing *lure = angler_lure(world, angler);
    angler_let_go(world, angler);
    if (lure)
        actor_remove(world, &lure->actor);
    *angler = (Angler){ANGLER_IDLE};
    player->phase = POSE_IDLE;
}

static void tell(World *world, Player *player, const Occasion *occasion)
{
    Thing *lure = angler_lure(world, angler_of(world, player));
    if (lure)
        triggers_notify(world, occasion, lure, player_thing(world, player));
}

static void end_with(World *world, Player *player, const Occasion *occasion)
{
    tell(world, player, occasion);
    stop(world, player);
}

// Up to 100 and down again, for as long as the button is held.
static int power_of(const Angler *angler)
{
    int phase = angler->elapsed % (2 * WIND_TICS);
    return 1 + 99 * min_int(phase, 2 * WIND_TICS - phase) / WIND_TICS;
}

static Fixed hand_height(const World *world, const Player *player)
{
    return FIXED_HALF + (world->grid.heights ? player_actor(world, player)->pose.z : 0);
}

// Where a float lies: on the water's surface, or else on the floor.
static Fixed resting_height(const World *world, Space space)
{
    const Grid *grid = &world->grid;
    return grid->heights && space.is_floor
               ? max_int(grid_heights(grid, space.site)->surface, space.floor)
               : space.floor;
}

static void cast(World *world, Player *player, const Rod *rod)
{
    Angler *angler = angler_of(world, player);
    const BaitDef *bait = best_bait(world, player, rod);
    const Pose *pose = &player_actor(world, player)->pose;
    Fixed distance =
        SHORTEST_CAST + (Fixed)((int64_t)(rod->reach - SHORTEST_CAST) * power_of(angler) / 100);
    Point way = point_facing(pose->angle);
    Position hand = {pose->at, hand_height(world, player)};
    while (distance > 0 &&
           !line_is_clear(world, hand,
                          (Position){point_add(pose->at, point_scale(way, distance)), hand.z},
                          RAY_SIGHT))
        distance = max_int(distance - FIXED(0.25), 0);
    Thing *lure = bait ? thing_spawn(world, bait->lure, hand, pose->angle) : NULL;
    world_sound(world, lure ? &player->weapon->sound : &player->weapon->empty_sound, NULL);
    *angler = (Angler){ANGLER_IDLE};
    if (!lure)
        return;
    *angler = (Angler){ANGLER_CASTING,
                       .duration = FLIGHT_TICS + FLIGHT_TICS_A_TILE * fixed_floor(distance),
                       .from = point_add(pose->at, point_scale(way, min_int(distance, FIXED_HALF))),
                       .to = point_add(pose->at, point_scale(way, distance)),
                       .bait = bait->uses,
                       .appeal = bait->appeal,
                       .lure = lure->actor.member.uid};
    lure->actor.pose.z = lure->actor.previous.z = hand.z;
}

// From the rod's height along a parabola, which is higher the further it goes.
static void fly(World *world, Player *player, Thing *lure)
{
    Angler *angler = angler_of(world, player);
    bool has_landed = has_waited(world, angler);
    Fixed done = has_landed ? FIXED_ONE : fixed_div(angler->elapsed, angler->duration),
          left = FIXED_ONE - done;
    Point way = point_between(angler->from, angler->to),
          at = point_add(angler->from, point_scale(way, done));
    crowd_move(world, lure, on_the_map(world, at));
    Fixed hand = hand_height(world, player);
    Space target = grid_space_at(&world->grid, (Position){angler->to, hand});
    Fixed rest = resting_height(world, target);
    lure->floor = target.floor;
    lure->ceiling = target.ceiling;
    lure->actor.pose.z =
        rest + (Fixed)((int64_t)(hand - rest) * left >> 16) +
        fixed_mul(fixed_mul(done, left), min_int(point_length(way) / 2, FIXED(16)));
    if (!has_landed)
        return;
    if (ground_under(world, lure)->terrain != TERRAIN_WATER) {
        end_with(world, player, &on_miss);
        return;
    }
    enter(angler, ANGLER_WAITING, 0);
    tell(world, player, &on_splash);
}

void angler_feel_nibbling(World *world, Angler *angler)
{
    enter(angler, ANGLER_NIBBLED, nibble_gaps.low / 2);
    angler->nibbles = roll(world, nibbles);
}

static void nibble(World *world, Player *player, Thing *lure, const Thing *fish)
{
    Angler *angler = angler_of(world, player);
    bool bites = angler->nibbles == 0;
    if (bites && angler->bait)
        counter_add(world, player, angler->bait->id.index, -1);
    angler->nibbles -= !bites;
    enter(angler, bites ? ANGLER_BITTEN : ANGLER_NIBBLED,
          bites ? fish_def(fish->actor.def)->window : roll(world, nibble_gaps));
    actor_enter(&lure->actor, lure->actor.def->entries[bites ? ENTRY_ATTACK : ENTRY_PAIN]);
    tell(world, player, bites ? &on_bite : &on_nibble);
}

static void strike(World *world, Player *player)
{
    Angler *angler = angler_of(world, player);
    if (angler->stage == ANGLER_BITTEN) {
        fight_begin(world, angler);
        tell(world, player, &on_hook);
    } else if (angler->stage == ANGLER_NIBBLED) {
        end_with(world, player, &on_scare);
    } else {
        stop(world, player);
    }
}

static void land(World *world, Player *player, Thing *fish)
{
    stop(world, player);
    triggers_notify(world, &on_catch, fish, player_thing(world, player));
    if (!actor_is_gone(&fish->actor))
        actor_remove(world, &fish->actor);
}

static void fight(World *world, Player *player, const Rod *rod, Thing *lure, Thing *fish)
{
    const Angler *angler = angler_of(world, player);
    bool reels = player_controller(world, player)->command.buttons & RC_FIRE;
    if (reels && world->time % SOUND_TICS < world->tics)
        world_sound(world,
                    fight_tension(angler) >= NEAR_SNAPPING ? &rod->strain_sound : &rod->reel_sound,
                    NULL);
    FightEnd end = fight_step(world, player, rod, reels);
    crowd_move(world, lure, fish->actor.pose.at);
    if (end == FIGHT_WON)
        land(world, player, fish);
    else if (end != FIGHT_GOES_ON)
        end_with(world, player, end == FIGHT_SNAPPED ? &on_snap : &on_escape);
}

static void tend_line(World *world, Player *player, const Rod *rod, bool pressed)
{
    Angler *angler = angler_of(world, player);
    Thing *lure = angler_lure(world, angler), *fish = pool_get(&world->actors, angler->fish);
    if (angler->stage >= ANGLER_APPROACHED && !thing_is_alive(fish))
        angler_let_go(world, angler);
    bool fights = angler->stage == ANGLER_FIGHTING;
    if (!thing_is_alive(lure) || !point_is_within(thing_offset(player_thing(world, player), lure),
                                                  rod->reach + SPARE_LINE)) {
        if (fights)
            tell(world, player, &on_snap);
        stop(world, player);
    } else if (angler->stage == ANGLER_CASTING) {
        fly(world, player, lure);
    } else if (fights && fish) {
        fight(world, player, rod, lure, fish);
    } else if (pressed) {
        strike(world, player);
    } else if (angler->stage == ANGLER_NIBBLED && fish && has_waited(world, angler)) {
        nibble(world, player, lure, fish);
    } else if (angler->stage == ANGLER_BITTEN && has_waited(world, angler)) {
        end_with(world, player, &on_escape);
    }
}

static RodPose pose_of(const Angler *angler, bool holds)
{
    switch (angler->stage) {
    case ANGLER_IDLE: return POSE_IDLE;
    case ANGLER_WINDING: return POSE_WINDING;
    case ANGLER_CASTING: return POSE_CASTING;
    case ANGLER_FIGHTING:
        return angler->is_running ? POSE_STRAINING : holds ? POSE_REELING : POSE_WAITING;
    default: return POSE_WAITING;
    }
}

static void show(World *world, Player *player, const CounterDef *counter, int value)
{
    if (counter)
        counter_add(world, player, counter->id.index,
                    value - counter_value(world, player, counter->id.index));
}

// Sets the rod's counters for the HUD.
static void show_counters(World *world, Player *player, const Rod *rod)
{
    const Angler *angler = angler_of(world, player);
    const Thing *fish =
        angler->stage == ANGLER_FIGHTING ? pool_get(&world->actors, angler->fish) : NULL;
    show(world, player, rod->power, angler->stage == ANGLER_WINDING ? power_of(angler) : 0);
    show(world, player, rod->tension, fish ? fight_tension(angler) : 0);
    show(world, player, rod->progress, fish ? fight_progress(angler, fish) : 0);
}

bool angler_wield(World *world, Player *player)
{
    const Rod *rod = rod_of(player->weapon);
    if (!rod)
        return false;
    Angler *angler = angler_of(world, player);
    const Controller *controller = player_controller(world, player);
    bool holds = controller->command.buttons & RC_FIRE,
         pressed = controller_pressed(controller, RC_FIRE);
    if (angler->stage > ANGLER_WINDING)
        tend_line(world, player, rod, pressed);
    else if (angler->stage == ANGLER_IDLE && pressed && !player->raising)
        enter(angler, ANGLER_WINDING, 0);
    else if (angler->stage == ANGLER_WINDING && holds)
        has_waited(world, angler);
    else if (angler->stage == ANGLER_WINDING)
        cast(world, player, rod);
    player->phase = pose_of(angler, holds);
    show_counters(world, player, rod);
    return true;
}

void angler_put_away(World *world, Player *player)
{
    const Rod *rod = rod_of(player->drawn);
    if (!rod)
        return;
    stop(world, player);
    show_counters(world, player, rod);
}

// The last of the rod's poses up to what it is doing; or NULL.
static const PoseDef *pose_shown(const Rod *rod, int doing)
{
    const PoseDef *best = NULL;
    FOR_EACH (const PoseDef, pose, rod->poses) {
        if (pose->when <= doing && (!best || pose->when > best->when))
            best = pose;
    }
    return best;
}

void angler_add_to_view(const World *world, const Player *player, ViewExtras *extras)
{
    enum { FRAME_TICS = 6, TAUT = 4, FLYING = -40, SLACK = 55 };
    const Rod *rod = rod_of(player->weapon);
    if (!rod)
        return;
    const PoseDef *pose = pose_shown(rod, player->phase);
    Images pictures = player->weapon->sprite;
    if (pose && pose->frames.high < pictures.count)
        extras->hand =
            (Images){&pictures.items[pose->frames.low], pose->frames.high - pose->frames.low + 1};
    extras->hand_frame_time = FRAME_TICS;
    extras->tether = (Tether){pool_get(&world->actors, angler_of(world, player)->lure),
                              pose ? pose->tip : (Point){0}, rod->color,
                              player->phase >= POSE_REELING   ? TAUT
                              : player->phase == POSE_CASTING ? FLYING
                                                              : SLACK};
}

// Version 1 has the bait's place among the rod's.
static const CounterDef *archive_bait(Snapshot *snapshot, const Player *player,
                                      const CounterDef *bait)
{
    if (snapshot->archive->version > 1)
        return archive_if_defined(snapshot->archive, &snapshot->counters, bait);
    int place = archive_number(snapshot->archive, 0, 0, LONGEST_WAIT);
    const Rod *rod = rod_of(player->drawn);
    return rod && place < rod->baits.count ? rod->baits.items[place].uses : NULL;
}

static void archive_angler(Snapshot *snapshot, const Player *player)
{
    Archive *archive = snapshot->archive;
    Angler *angler = angler_of(snapshot->world, player);
    archive_int(archive, &angler->stage, ANGLER_IDLE, ANGLER_FIGHTING);
    if (angler->stage == ANGLER_IDLE)
        return;
    archive_uid(archive, &angler->lure);
    archive_uid(archive, &angler->fish);
    archive_point(archive, &angler->from);
    archive_point(archive, &angler->to);
    archive_flag(archive, &angler->is_running);
    archive_int(archive, &angler->tension, 0, FIXED(100));
    archive_int(archive, &angler->tiredness, 0, MAX_AMOUNT);
    archive_int(archive, &angler->appeal, 0, 10000);
    archive_int(archive, &angler->elapsed, 0, LONGEST_WAIT);
    archive_int(archive, &angler->duration, 0, LONGEST_WAIT);
    archive_int(archive, &angler->slack, 0, LONGEST_WAIT);
    angler->bait = archive_bait(snapshot, player, angler->bait);
    archive_int(archive, &angler->nibbles, 0, LONGEST_WAIT);
}

static void archive_each_angler(Snapshot *snapshot)
{
    for (int i = 0; i < snapshot->world->player_count; i++)
        archive_angler(snapshot, &snapshot->world->players[i]);
}

void anglers_archive(Snapshot *snapshot)
{
    if (snapshot->archive->version == 1) // it ends with them
        archive_each_angler(snapshot);
    IN_OPTIONAL_SECTION (snapshot->archive, "fishing")
        archive_each_angler(snapshot);
}
