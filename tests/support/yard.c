#include "support/yard.h"

#include <string.h>

#include "author/files.h"

static const char furniture[] =
    "<tile name='wall' letter='#' wall='#888'/>"
    "<tile name='floor' letter='.' floor='#444' ceiling='#222'/>"
    "<tile name='door' letter='D' shape='door' wall='#840'/>"
    "<tile name='locked' letter='K' like='door' key='key' locked-message='Locked.'/>"
    "<tile name='secret' letter='P' wall='#888' push='2'/>"
    "<tile name='exit' letter='E' wall='#0f0' exit='true'/>"
    "<tile name='column' letter='O' shape='column' wall='#888'/>"
    "<tile name='grate' letter='|' shape='thin' wall='#00000000'/>"
    "<tile name='water' letter='~' floor='#00f' terrain='water'/>"
    "<tile name='bridge' letter='=' floor='#840' terrain='bridge'/>"
    "<counter name='key' key='true' max='1' keep='level'/>"
    "<actor name='hero' letter='@' controller='player' speed='2'/>"
    "<actor name='key' letter='k'><pickup><give what='key'/></pickup></actor>"
    "<actor name='dummy' letter='d' health='100' solid='true' radius='0.25'/>";

static RcGame *game;
static World *played;
static const char *script;

void yard_script(const char *lua)
{
    script = lua;
}

static const char *with_colors(Arena *arena, const char *xml)
{
    for (const char *found; (found = strstr(xml, "letter='"));)
        xml = arena_format(arena, "%.*scolor='%d,%d,%d%s", (int)(found - xml), xml, found[8],
                           found[8], found[8], found + 9);
    return xml;
}

int yard_close(void **state)
{
    (void)state;
    rc_world_free(played);
    rc_game_close(game);
    played = NULL;
    game = NULL;
    return 0;
}

RcGame *yard_try(const char *definitions, const char *in_map, const char *plan,
                 RcProblems *problems)
{
    yard_close(NULL);
    TestFolder folder;
    test_folder_make(&folder);
    const char *xml = arena_format(
        &folder.arena, "<game>%s%s\n%s\n<map name='yard' image='map.png'>%s</map></game>",
        script ? "<script file='logic.lua'/>" : "", furniture, definitions, in_map);
    if (script)
        test_folder_write(&folder, "logic.lua", script);
    script = NULL;
    test_folder_write(&folder, "game.xml", with_colors(&folder.arena, xml));
    for (int number = 0; plan; number++) {
        const char *end = strstr(plan, "\n\n");
        test_folder_draw(&folder,
                         number ? arena_format(&folder.arena, "%d.png", number) : "map.png",
                         end ? arena_string(&folder.arena, plan, end - plan) : plan);
        plan = end ? end + 2 : NULL;
    }
    Bytes sound = test_read_file(&folder.arena, BUNDLED_FOLDER "/standard/move.wav");
    assert_true(file_write(test_folder_write(&folder, "click.wav", ""), sound, problems));
    game = rc_game_open(folder.path, (RcOpenOptions){BUNDLED_FOLDER}, problems);
    test_folder_remove(&folder);
    return game;
}

World *yard_restart(int skill, uint32_t seed)
{
    RcProblems problems = {0};
    rc_world_free(played);
    played = rc_world_new(game, game->maps.count - 1, skill, seed, &problems);
    if (!played)
        fail_msg("%s", test_problem_text(&(Arena){0}, &problems));
    return played;
}

World *yard(const char *definitions, const char *in_map, const char *plan)
{
    RcProblems problems = {0};
    if (!yard_try(definitions, in_map, plan, &problems))
        fail_msg("%s", test_problem_text(&(Arena){0}, &problems));
    problems_clear(&problems);
    return yard_restart(2, 1);
}

Thing *yard_find(const World *world, const char *kind)
{
    for (int i = 0; i < world->actors.order.count; i++) {
        if (strcmp(thing_at(world, i)->actor.def->id.name, kind) == 0)
            return thing_at(world, i);
    }
    return NULL;
}

Thing *yard_nearest(const World *world, Point at, const ActorDef *kind)
{
    Thing *best = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < world->actors.order.count; i++) {
        Thing *other = thing_at(world, i);
        if (!thing_is_alive(other) || other->actor.def != kind)
            continue;
        int64_t square = point_square(point_between(at, other->actor.pose.at));
        if (square < least)
            least = square, best = other;
    }
    return best;
}

int yard_count_living(const World *world, const char *kind)
{
    int count = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        count += !thing->is_dead && strcmp(thing->actor.def->id.name, kind) == 0;
    }
    return count;
}

Thing *yard_player(const World *world)
{
    return player_thing(world, world->players);
}

double yard_x(const Thing *thing)
{
    return (double)thing->actor.pose.at.x / FIXED_ONE;
}

double yard_y(const Thing *thing)
{
    return (double)thing->actor.pose.at.y / FIXED_ONE;
}

double yard_z(const Thing *thing)
{
    return (double)thing->actor.pose.z / FIXED_ONE;
}

double yard_distance(const Thing *a, const Thing *b)
{
    return (double)point_length(thing_offset(a, b)) / FIXED_ONE;
}

void yard_wait(World *world, double seconds)
{
    test_hold(world, (RcCommand){0}, (int)(seconds * TICS_PER_SECOND));
}

void yard_walk(World *world, double seconds)
{
    test_hold(world, (RcCommand){.advance = RC_WALK}, (int)(seconds * TICS_PER_SECOND));
}

void yard_press(World *world, uint32_t buttons)
{
    test_hold(world, (RcCommand){0}, 1);
    test_hold(world, (RcCommand){.buttons = buttons}, 1);
}

bool yard_said(const World *world, const char *message)
{
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->kind == EVENT_MESSAGE && strcmp(event->text, message) == 0)
            return true;
    }
    return false;
}
