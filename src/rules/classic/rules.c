// One step of the classic rules, and the actions that definitions may name.
#include "rules/classic/classic.h"
#include "rules/inventory.h"
#include "rules/rule_sets.h"

// An actor lifts its mark from its square before its turn, whoever holds that by now, and puts it
// down again afterwards.
static void take_turn(World *world, Figure *figure)
{
    if (figure->is_item || (!figure->awake && !is_connected(world, figure->area)))
        return;
    if (figure->marking == MARK_ALWAYS)
        square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_NOTHING, NULL);
    actor_run_states(world, &figure->actor);
    if (figure->marking == MARK_NEVER || actor_is_gone(&figure->actor))
        return;
    if (figure->marking == MARK_ALWAYS ||
        square_at(world, figure->tile_x, figure->tile_y).holder == HELD_BY_NOTHING)
        square_hold(world, figure->tile_x, figure->tile_y, HELD_BY_ACTOR, figure);
}

static void step(World *world)
{
    Figure *hero = hero_of(world);
    classic_of(world)->noise = false;
    player_fade_flashes(world, world->players);
    if (!world->cut_scene)
        doors_advance(world);
    push_walls_advance(world);
    follow_push_wall(world);
    control_hero(world, &hero->actor);
    for (int i = 0; i < world->actors.order.count; i++) {
        Figure *figure = pool_at(&world->actors, i);
        if (figure && figure != hero)
            take_turn(world, figure);
    }
    view_pass(world);
    face_idle(world);
}

static void add_to_view(const World *world, const Player *player, ViewExtras *extras)
{
    enum { BLINK_TICS = 32 };
    (void)player;
    if (classic_of(world)->death_cam && world->time / BLINK_TICS % 2)
        extras->label = world->game->hud.replay_label;
    else if (!classic_of(world)->death_cam && classic_of(world)->is_demo)
        extras->label = world->game->hud.demo_label;
}

static bool demo_is_over(const World *world)
{
    const Classic *classic = classic_of(world);
    return classic->is_demo && (world->outcome != RC_PLAYING || classic->death_cam);
}

static const Action actions[] = {
    {"stand", act_stand, "Watches and listens for the player, and then enters `chase`."},
    {"patrol", act_patrol, "Does the same while it follows the map's arrows."},
    {"chase", act_chase, "Closes in, and may enter `attack` when it sees the player."},
    {"skirmish", act_skirmish, "Does the same, but keeps four tiles away."},
    {"weave", act_weave, "Dodges about, and attacks rarely."},
    {"hound", act_hound, "Dodges towards the player, and attacks from close by."},
    {"haunt", act_haunt, "Makes straight for the player."},
    {"shoot", act_shoot, "Fires a gun at the player."},
    {"shoot-and-maul", act_shoot_and_maul, "Does the same, and hurts a player in the next tile."},
    {"bite", act_bite, "Bites a player within two tiles."},
    {"launch", act_launch, "Throws what it `spawns` at the player."},
    {"shoot-and-launch", act_shoot_and_launch, "Does both."},
    {"begin-volley", act_begin_volley, "Starts counting shots."},
    {"continue-volley", act_continue_volley, "May enter `chase`, or after three shots `tired`."},
    {"fly", act_fly, "Moves as a projectile; enters `die` at a wall."},
    {"trail", act_trail, "Leaves what it `spawns` behind."},
    {"cry", act_cry, "Plays its death sound."},
    {"stomp", act_stomp, "Plays its step, if the player can hear it."},
    {"sound", act_sound, "Plays its extra sound everywhere."},
    {"shout", act_shout, "Plays its extra sound where it is."},
    {"emerge", act_emerge, "Lets what it `spawns` carry on the fight."},
    {"revive", act_revive, "Enters `stand` again if there is room."},
    {"run", act_run, "Runs six tiles, and then enters `leap`."},
    {"leap", act_leap, "Drifts on."},
    {"death-cam", act_death_cam, "Enters `replay` to show its death again; then wins the game."},
    {"win", act_win, "Wins the game."},
    {"stab", act_stab, "For a weapon: strikes what is just ahead."},
    {"fire", act_fire, "For a weapon: fires, or if it is empty skips the next state."},
    {"repeat", act_repeat, "For a weapon: goes back one state while fire is held."},
    {"fire-and-repeat", act_fire_and_repeat, "For a weapon: does both."},
    {0}};

static const Action controllers[] = {{"player", control_hero, "A person's commands."}, {0}};

const RuleSet classic_rules = {
    {"classic", actions, controllers, kits},
    .actor_size = sizeof(Figure),
    .state_size = sizeof(Classic),
    .largest_map = SIDE,
    .turn_grain = 1000,
    .is_exact = true,
    .operations = {.give = counter_add,
                   .end = world_end,
                   .place = classic_place,
                   .set_tile = classic_set_tile,
                   .toggle_door = door_toggle},
    .begin = classic_begin,
    .step = step,
    .door_is_blocked = classic_door_is_blocked,
    .door_changed = classic_door_changed,
    .wall_may_enter = classic_wall_may_enter,
    .wall_changed = classic_wall_changed,
    .add_to_view = add_to_view,
    .archive_actor = classic_archive_actor,
    .archive_state = classic_archive_state,
    .demo_is_over = demo_is_over,
    .trace = classic_trace,
};
