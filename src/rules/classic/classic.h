// What the parts of the classic rules share. Private to this folder.
//
// The original's quirks are kept on purpose: recordings stay in step only if every random number
// is drawn, and every mark on the map made and erased, at the same moment as there.
#pragma once

#include <stdlib.h>

#include "rules/classic/numbers.h"
#include "world/snapshot.h"

enum {
    SIDE = 64,           // of the largest map
    BODY_RADIUS = 22528, // half the side of a body's square
    MAX_ITEMS = MAX_SPAWNS,
};

// The eight directions from east, anticlockwise.
typedef enum {
    EAST,
    NORTH_EAST,
    NORTH,
    NORTH_WEST,
    WEST,
    SOUTH_WEST,
    SOUTH,
    SOUTH_EAST,
    NO_HEADING
} Heading;

static inline int heading_dx(Heading heading)
{
    static const int8_t steps[] = {1, 1, 0, -1, -1, -1, 0, 1, 0};
    return steps[heading];
}

static inline int heading_dy(Heading heading)
{
    static const int8_t steps[] = {0, -1, -1, -1, 0, 1, 1, 1, 0};
    return steps[heading];
}

// What stops sight in a square.
typedef enum { BARRIER_NONE, BARRIER_WALL, BARRIER_DOOR, BARRIER_SLIDING } Barrier;

// What stops movement. A square has one holder, and the last to claim it wins.
typedef enum { HELD_BY_NOTHING, HELD_BY_SOLID, HELD_BY_DOOR, HELD_BY_ACTOR } Holder;

enum { SQUARE_BY_DOOR = 1, SQUARE_AMBUSH = 2, SQUARE_PUSHABLE = 4, SQUARE_EXIT = 8 };

typedef struct {
    uint8_t barrier, holder, flags;
    uint8_t arrow; // a Heading that patrols take up here
    RcUid actor;   // if an actor holds it
} Square;

typedef enum { MARK_ALWAYS, MARK_IF_FREE, MARK_NEVER } Marking;

typedef struct {
    Actor actor;
    int tile_x, tile_y; // for a walker, the tile that it is walking to
    int area;
    int heading;
    Fixed distance; // left to that tile, or -1 - n while it waits for door n
    int speed;      // in a tic
    int reaction;   // tics until it acts on what it has noticed
    int count;      // of a volley's shots, or a victory run's tiles
    int column;     // where the last view pass saw it
    Fixed depth;
    int marking; // a Marking
    bool is_item, awake, shootable, alert, fresh, ambush, visible, hidden, scored;
} Figure;

// The push wall as the rules see it. It stays as it was left when the wall stops.
typedef struct {
    int x, y, direction;
    int offset; // in 64ths of a tile
} Slide;

typedef struct {
    Square squares[SIDE][SIDE];
    LIST(RcUid) items;  // a pickup's place is given to the next thing dropped
    uint64_t connected; // a bit for each area that can hear the player
    bool noise;
    bool is_demo;    // one of the original's
    bool death_cam;  // a boss's death is being shown again
    int crowd_limit; // bosses hold their fire while there are this many actors
    Slide slide;
    Square pushed; // what the moving wall will be when it rests
    Point sight;   // the player's position for lines of sight, in 256ths of a tile
    Point kill_spot;
    int turn_remainder, effort;
    int next_phase; // of the attack, which a weapon's action may change
    int face_frame, face_count, face_freeze, idle;
    uint64_t seen[SIDE], explored[SIDE]; // a bit for each square; neither is saved
} Classic;

static inline Classic *classic_of(const World *world)
{
    return world->state;
}

static inline Figure *hero_of(const World *world)
{
    return (Figure *)player_actor(world, world->players);
}

static inline int degrees_of(const Figure *figure)
{
    return fixed_floor(figure->actor.pose.angle);
}

static inline int draw_random(World *world)
{
    world->random = (world->random + 1) % 256;
    return classic_random[world->random];
}

// Whether two points are no further apart than `reach` on either axis.
static inline bool is_near(Point a, Point b, Fixed reach)
{
    return abs(a.x - b.x) <= reach && abs(a.y - b.y) <= reach;
}

static inline int tiles_between(const Figure *a, const Figure *b)
{
    return max_int(abs(a->tile_x - b->tile_x), abs(a->tile_y - b->tile_y));
}

// All outside the map is a solid wall, and claims on it are ignored.
static inline Square square_at(const World *world, int x, int y)
{
    return grid_contains(&world->grid, x, y) ? classic_of(world)->squares[y][x]
                                             : (Square){BARRIER_WALL, HELD_BY_SOLID, 0, NO_HEADING};
}

static inline void square_hold(World *world, int x, int y, Holder holder, const Figure *figure)
{
    if (!grid_contains(&world->grid, x, y))
        return;
    Square *square = &classic_of(world)->squares[y][x];
    square->holder = (uint8_t)holder;
    square->actor = figure ? figure->actor.member.uid : (RcUid){0};
}

static inline bool is_connected(const World *world, int area)
{
    return area < 64 && classic_of(world)->connected >> area & 1;
}

// squares.c
// The shootable actor that holds a square, or NULL.
Figure *square_target(const World *world, int x, int y);
bool box_has_obstacle(const World *world, Point centre, Fixed radius);
int area_at(const World *world, int x, int y);
void stand_on_own_tile(Figure *figure);

// doors.c
// Works out which areas hear the player. Without cheats only doors do so: walking into another
// area does not.
void reconnect_areas(World *world);
bool classic_door_is_blocked(World *world, const Door *door);
void classic_door_changed(World *world, const Door *door, bool relinked);
bool classic_wall_may_enter(World *world, Site from, Site site);
void classic_wall_changed(World *world, Site site, WallChange change);
void follow_push_wall(World *world);
void use_square_ahead(World *world, Figure *hero);

// setup.c
void classic_begin(World *world, bool is_demo);
Figure *place_figure(World *world, const ActorDef *def, int x, int y, const State *state);
void place_item(World *world, const ActorDef *def, int x, int y);

// player.c
bool hero_fits(const World *world, Point at);
void control_hero(World *world, Actor *actor);
void hero_moved(World *world, Actor *actor);
void hurt_hero(World *world, const Figure *attacker, int damage);

// face.c
void face_glance(World *world);
void face_hurt(World *world, const Figure *attacker, int damage);
void face_pleased(World *world, const ActorDef *taken);
void face_idle(World *world);

// weapons.c
void choose_weapon(World *world);
void start_attack(World *world);
void run_attack(World *world);
void act_stab(World *world, Actor *actor);
void act_fire(World *world, Actor *actor);
void act_repeat(World *world, Actor *actor);
void act_fire_and_repeat(World *world, Actor *actor);

// senses.c
bool has_line_of_sight(const World *world, const Figure *figure);
void alert_figure(World *world, Figure *figure);
// Whether it has just been alerted.
bool keep_watch(World *world, Figure *figure);

// walking.c
void face_heading(Figure *figure, Heading heading);
bool try_heading(World *world, Figure *figure, Heading heading);
void choose_pursuit(World *world, Figure *figure);
void choose_dodge(World *world, Figure *figure);
void choose_flight(World *world, Figure *figure);
void choose_by_arrow(World *world, Figure *figure);
void slide_along(World *world, Figure *figure, Fixed distance);
// Spends as much of the budget as takes the figure to its tile. False if it fell short.
bool walk_leg(World *world, Figure *figure, int *budget);
int speed_in_a_tic(Fixed tiles_a_second);

// hunting.c
void act_stand(World *world, Actor *actor);
void act_patrol(World *world, Actor *actor);
void act_chase(World *world, Actor *actor);
void act_skirmish(World *world, Actor *actor);
void act_weave(World *world, Actor *actor);
void act_hound(World *world, Actor *actor);
void act_haunt(World *world, Actor *actor);
bool is_crowded(const World *world);

// combat.c
// A value from the range. Only a true range takes a random number.
int roll(World *world, Range range);
void hurt_figure(World *world, Figure *figure, int damage);
void act_shoot(World *world, Actor *actor);
void act_shoot_and_maul(World *world, Actor *actor);
void act_bite(World *world, Actor *actor);
void act_cry(World *world, Actor *actor);
void act_stomp(World *world, Actor *actor);
void act_sound(World *world, Actor *actor);
void act_shout(World *world, Actor *actor);
void act_emerge(World *world, Actor *actor);
void act_revive(World *world, Actor *actor);

// projectiles.c
void act_launch(World *world, Actor *actor);
void act_shoot_and_launch(World *world, Actor *actor);
void act_begin_volley(World *world, Actor *actor);
void act_continue_volley(World *world, Actor *actor);
void act_fly(World *world, Actor *actor);
void act_trail(World *world, Actor *actor);

// endings.c
void start_victory_run(World *world, const Figure *hero);
void retreat(World *world, Figure *hero);
void act_run(World *world, Actor *actor);
void act_leap(World *world, Actor *actor);
void act_win(World *world, Actor *actor);
void act_death_cam(World *world, Actor *actor);

// rays.c. Adds to `seen` what the rays of these columns pass through.
void mark_seen_squares(const World *world, Point eye, int degrees, int first, int last);

// view.c
void view_pass(World *world);

// operations.c
bool classic_place(World *world, Actor *actor, Position position, Angle angle, Placing placing);
bool classic_set_tile(World *world, Site site, const TileDef *tile);

// records.c
void classic_archive_actor(Snapshot *snapshot, Actor *actor, const Legend *triggers);
void classic_archive_state(Snapshot *snapshot);
void classic_trace(World *world, bool names, Writer *line);
