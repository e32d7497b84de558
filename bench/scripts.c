// What scripts cost a step, and how soon one that runs away is stopped.
#include "measure.h"
#include "support/hogs.h"
#include "support/yard.h"

enum { SIDE = 128, ACTORS = 1000, WARM_UP = 140, STEPS = 300, ROUNDS = 9 };

static const char controllers[] =
    "function think(self)\n"
    "  if distance(self, player()) < 8 then self:face(player()) else self:turn(2) end\n"
    "  self:move(1)\n"
    "end\n"
    "function count(self)\n"
    "  local data = self.data\n"
    "  data.steps = (data.steps or 0) + 1\n"
    "  think(self)\n"
    "end\n"
    "function stroll(self)\n"
    "  self:walk_to({self.x + math.random(-3, 3), self.y + math.random(-3, 3)})\n"
    "  wait(math.random())\n"
    "end";

static double step_ms(const char *lua, const char *controller)
{
    static char plan[SIDE * (SIDE + 1)];
    char kinds[200];
    for (int i = 0; i < SIDE * (SIDE + 1); i++)
        plan[i] = i % (SIDE + 1) == SIDE ? '\n' : '.';
    for (int i = 0; i < ACTORS; i++)
        plan[(16 + i / 32 * 3) * (SIDE + 1) + 16 + i % 32 * 3] = 'a';
    plan[0] = '@';
    plan[sizeof plan - 1] = '\0';
    snprintf(kinds, sizeof kinds,
             "<actor name='a' letter='a' controller='%s' faction='neutral' health='9' speed='1'/>",
             controller);
    yard_script(lua);
    World *world = yard(kinds, "", plan);
    test_hold(world, (RcCommand){0}, WARM_UP);
    double start = now_ms();
    test_hold(world, (RcCommand){0}, STEPS);
    assert_int_equal(world->faults.errors, 0);
    return (now_ms() - start) / STEPS;
}

static double stopping_ms(const char *hog)
{
    char lua[400];
    snprintf(lua, sizeof lua, "function hog() %s end", hog);
    yard_script(lua);
    World *world =
        yard("", "<trigger on='start'><run lua='hog()'/></trigger>", "@.....\n......\n......");
    double start = now_ms();
    test_hold(world, (RcCommand){0}, 1);
    assert_int_equal(world->faults.errors, 1);
    return now_ms() - start;
}

int main(void)
{
    double thinking[ROUNDS], counting[ROUNDS], strolling[ROUNDS], idle[ROUNDS], slowest = 0;
    for (int i = 0; i < ROUNDS; i++) {
        thinking[i] = step_ms(controllers, "lua:think");
        counting[i] = step_ms(controllers, "lua:count");
        strolling[i] = step_ms(controllers, "lua:stroll");
        idle[i] = step_ms(controllers, "wander") / step_ms(NULL, "wander");
    }
    report("A step with 1,000 actors whose script looks, turns and moves in each",
           median(thinking, ROUNDS), "ms", "under 1");
    report("The same if each also counts its steps in its `data`", median(counting, ROUNDS), "ms",
           "under 1");
    report("The same with scripts that walk somewhere and wait", median(strolling, ROUNDS), "ms",
           "under 1");
    report("A step with a script that nothing calls, against none", median(idle, ROUNDS), "times",
           "about 1");
    for (int i = 0; i < COUNT_OF(hogs); i++) {
        double taken = stopping_ms(hogs[i]);
        slowest = taken > slowest ? taken : slowest;
    }
    report("Stopping the slowest of the scripts that run away", slowest, "ms", "under 1,000");
    return yard_close(NULL);
}
