// bot GAMES GAME: roams a game's first map for a minute with no window, feeling its way with rays.
// Then it plays the second half again from a snapshot, which must end in the very same state.
#include <raycastle.h>
#include <stdio.h>
#include <stdlib.h>

enum { HALF = 30 * RC_TICS_PER_SECOND };

static double room_towards(const RcWorld *world, double turn)
{
    RcActor self = rc_world_player(world);
    RcHit hit;
    return rc_world_cast_ray(world, self.x, self.y, self.angle + turn, 8, &hit) ? hit.distance : 8;
}

// Bears towards the open side, and tries the use button on whatever is in the way.
static RcCommand decide(const RcWorld *world, RcActor before)
{
    RcActor now = rc_world_player(world);
    double dx = now.x - before.x, dy = now.y - before.y;
    if (dx * dx + dy * dy < 0.0001)
        return (RcCommand){.turn = 5000, .advance = RC_WALK, .buttons = RC_USE};
    double bias = room_towards(world, 30) - room_towards(world, -30);
    return (RcCommand){.turn = (int32_t)(bias * 300), .advance = RC_WALK};
}

static uint64_t roam(RcWorld *world, const char *label)
{
    RcActor self = rc_world_player(world);
    for (int i = 0; i < HALF && rc_world_outcome(world) == RC_PLAYING; i++) {
        RcCommand command = decide(world, self);
        self = rc_world_player(world);
        rc_world_step(world, &command, 1);
    }
    printf("%s: at %.2f,%.2f with health %d and score %d\n", label, self.x, self.y, self.health,
           rc_world_counter(world, "score"));
    return rc_world_hash(world);
}

static bool play(const RcGame *game, RcWorld *world, RcProblems *problems)
{
    size_t size = 0;
    roam(world, "half way");
    void *snapshot = rc_world_snapshot(world, &size);
    RcWorld *again = snapshot ? rc_world_restore(game, snapshot, size, problems) : NULL;
    uint64_t end = roam(world, "the end");
    bool same = again && roam(again, "and again") == end;
    rc_world_free(again);
    free(snapshot);
    return same;
}

int main(int count, char **arguments)
{
    RcProblems *problems = count == 3 ? rc_problems_new() : NULL;
    if (!problems)
        return fputs("call it as: bot GAMES GAME\n", stderr), 2;
    RcGame *game = rc_game_open(arguments[2], (RcOpenOptions){.bundled = arguments[1]}, problems);
    RcWorld *world = game ? rc_world_new(game, 0, RC_DEFAULT_SKILL, 1, problems) : NULL;
    bool played = world && play(game, world, problems);
    for (int i = 0; i < rc_problems_count(problems); i++) {
        char text[512];
        rc_problem_format(rc_problems_get(problems, i), text, sizeof text);
        fprintf(stderr, "%s\n", text);
    }
    rc_world_free(world);
    rc_game_close(game);
    rc_problems_free(problems);
    return !played;
}
