// Seeded harmless edits between saving and loading change nothing about how play goes on.
#include <stdlib.h>
#include <string.h>

#include "support/fidget.h"
#include "support/games.h"

enum { SEEDS = 60, STEPS_AFTER = 700 };

// In these, `$x` is a name that an edit may change, and `^x` is where its definition says what it
// was. A message may gain or lose its `*`, and `?` is a new number each time. `|0` is where a
// state may be put in and `|4` an animation, and `|1` to `|3` stand for the lists below.
// NOLINTBEGIN(bugprone-suspicious-missing-comma): long ones take several lines
static const char *const definitions[] = {
    "<tile name='$a' ^a color='35,35,35' wall='#888'/>",
    "<tile name='$b' ^b color='46,46,46' floor='#444'/>",
    "<tile name='$c' ^c color='68,68,68' shape='door' wall='#840'/>",
    "<tile name='$d' ^d color='80,80,80' wall='#898' push='2'/>",
    "<counter name='$e' ^e start='90'/>",
    "<counter name='$f' ^f/>",
    "<weapon name='$g' ^g owned='true' ammo='$e'><hitscan damage='3~9'/></weapon>",
    "<weapon name='fist'><melee damage='0~1'/></weapon>",
    "<actor name='hero' controller='player' health='5000'/>",
    "<actor name='$h' ^h controller='patrol' faction='player' weapon='fist' health='80'/>",
    "<actor name='$i' ^i controller='wander' faction='wild' weapon='fist' health='20'/>",
    "<actor name='$j' ^j><pickup><give what='$f' amount='7'/></pickup></actor>",
    "<actor name='vase' health='5000' sprite='#f00'>|4</actor>",
    "<actor name='$k' ^k solid='true' health='400'>|1"
    "<state name='stand' time='0.3'/>|0<state time='0.4'/>|0<state time='0.9'/>|0"
    "<state time='0.4' next='stand'/></actor>",
    "<map name='$l' ^l image='map.png'><spawn actor='hero' at='2.5,2.5'/>|2|3</map>"};

// Their effects add up, so the order in which they fire does not matter.
static const char *const actor_triggers[] = {
    "<trigger on='timer' time='1' times='4'><give what='$f' amount='100'/></trigger>",
    "<trigger on='timer' time='3' times='3'><give what='score' amount='3'/></trigger>",
    "<trigger on='hurt' times='2'><give what='score' amount='50'/><message text='Ow*'/></trigger>"};

static const char *const map_triggers[] = {
    "<trigger on='enter' area='1,1,3,3'><give what='score'/><message text='Hi*'/></trigger>",
    "<trigger on='enter' area='1,1,3,3' times='3'><give what='$f'/></trigger>",
    "<trigger on='enter' area='4,1,3,5' delay='5'><open tile='$c'/><message text='Go*'/></trigger>",
    "<trigger on='timer' time='2.5' times='2'><give what='score' amount='1000'/></trigger>",
    "<trigger on='timer' time='7'><spawn actor='$i' at='5.5,5.5' count='2'/></trigger>",
    "<trigger name='$m' ^m on='timer' time='4' times='2'><give what='$e' amount='9'/></trigger>",
    "<trigger on='pickup' actor='$j'><give what='score' amount='200'/></trigger>",
    "<trigger on='death' actor='$i' times='2' delay='2'><give what='$f' amount='5'/></trigger>",
    "<trigger on='counter' counter='$f' reaches='300'><give what='score' amount='7'/></trigger>"};

static const char *const spawns[] = {
    "<spawn actor='$h' at='1.5,5.5'><waypoint at='5.5,5.5'/><waypoint at='1.5,5.5'/></spawn>",
    "<spawn actor='$h' at='1.5,1.5' name='$n' ^n><waypoint at='5.5,1.5'/><waypoint "
    "at='1.5,3.5'/></spawn>",
    "<spawn actor='$h' at='9.5,4.5' faction='wild'/>",
    "<spawn actor='$i' at='9.5,5.5'/>",
    "<spawn actor='$i' at='8.5,3.5' faction='outcast'/>",
    "<spawn actor='$i' at='9.5,3.5' faction='outcast'/>",
    "<spawn actor='$j' at='3.5,2.5'/>",
    "<spawn actor='$j' at='4.5,4.5'/>",
    "<spawn actor='vase' at='6.5,1.5'/>",
    "<spawn actor='$k' at='5.5,2.5'/>"};

// NOLINTEND(bugprone-suspicious-missing-comma)

static const char plan[] = "###########\n#......P..#\n#......####\n#......#..#\n"
                           "#......D..#\n#......#..#\n###########";

typedef struct {
    Writer xml;
    bool edits;
    uint32_t dice;
    uint32_t renamed; // a bit for each letter
    int extras;       // how many have been made
} Author;

static bool now_and_then(Author *author)
{
    return author->edits && random_between(&author->dice, 0, 2) == 0;
}

static void write_text(Author *author, const char *text);

// An edit shuffles the list, and puts an `extra` here and there.
static void write_list(Author *author, const char *const *list, int count, const char *extra,
                       bool may_drop)
{
    int order[32] = {0};
    for (int i = 0; i < count; i++) {
        int other = author->edits ? random_between(&author->dice, 0, i) : i;
        order[i] = order[other];
        order[other] = i;
    }
    for (int i = 0; i < count; i++) {
        if (random_between(&author->dice, 0, 3) == 0) // in both games, so that some are removed
            write_text(author, extra);
        if (!may_drop || !now_and_then(author))
            write_text(author, list[order[i]]);
    }
}

static void write_part(Author *author, char part)
{
    if (part == '0' && now_and_then(author))
        write_text(author, "<state time='0'/>");
    if (part == '4' && now_and_then(author))
        write_text(author, "<animation name='die' sprite='#0f0'/>");
    if (part == '1')
        write_list(author, actor_triggers, COUNT_OF(actor_triggers),
                   "<trigger on='hurt' times='1'><message text='?'/></trigger>", false);
    if (part == '2')
        write_list(author, map_triggers, COUNT_OF(map_triggers),
                   "<trigger on='enter' area='1,1,3,3'><message text='?'/></trigger>", false);
    if (part == '3')
        write_list(author, spawns, COUNT_OF(spawns),
                   author->edits ? "<spawn actor='$j' at='2.5,4.5' faction='x?'/>" : "", true);
}

static void write_text(Author *author, const char *text)
{
    for (; *text; text++) {
        bool is_renamed = strchr("$^", *text) && author->renamed >> (text[1] - 'a') & 1;
        if (*text == '$')
            write_format(&author->xml, "%s%c", is_renamed ? "new-" : "", *++text);
        else if (*text == '^')
            write_format(&author->xml, "was='%c'", *++text);
        else if (*text == '|')
            write_part(author, *++text);
        else if (*text == '?')
            write_format(&author->xml, "%d", author->extras++ + 100 * author->edits);
        else if (*text != '*' || now_and_then(author))
            write_u8(&author->xml, (uint8_t)*text);
    }
}

static RcGame *make_game(uint32_t seed, bool edits)
{
    Author author = {.edits = edits, .dice = seed * 2 + edits};
    author.renamed = edits ? random_next(&author.dice) : 0;
    write_text(&author, "<game>");
    write_list(&author, definitions, COUNT_OF(definitions),
               "<tile name='t?' wall='#fff'/><counter name='c?'/><actor name='a?' faction='f?'/>",
               false);
    write_text(&author, "</game>");
    write_u8(&author.xml, 0);
    RcGame *game = test_make_game((const char *)author.xml.data, plan);
    writer_free(&author.xml);
    return game;
}

static const char *old_name(const char *name)
{
    return strncmp(name, "new-", 4) == 0 ? name + 4 : name;
}

static int counter(const World *world, const char *name, const char *new_name)
{
    return rc_world_counter(world, name) + rc_world_counter(world, new_name);
}

static void expect_same(const World *a, const World *b)
{
    assert_int_equal(rc_world_actor_count(a), rc_world_actor_count(b));
    for (int i = 0; i < rc_world_actor_count(a); i++) {
        const Actor *first = pool_at(&a->actors, i), *second = pool_at(&b->actors, i);
        assert_string_equal(first->def->id.name, old_name(second->def->id.name));
        assert_memory_equal(&first->pose, &second->pose, sizeof first->pose);
        assert_int_equal(first->health, second->health);
        assert_int_equal(first->timer, second->timer);
        assert_int_equal(first->state->time, second->state->time);
    }
    for (int i = 0; i < a->grid.width * a->grid.height; i++)
        assert_string_equal(cell_tile(a, &a->grid.cells[i])->id.name,
                            old_name(cell_tile(b, &b->grid.cells[i])->id.name));
    assert_int_equal(rc_world_counter(a, "score"), rc_world_counter(b, "score"));
    assert_int_equal(rc_world_counter(a, "e"), counter(b, "e", "new-e"));
    assert_int_equal(rc_world_counter(a, "f"), counter(b, "f", "new-f"));
    assert_int_equal(a->random, b->random);
}

static void play_goes_on_as_if_there_had_been_no_edit(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        RcGame *before = make_game(seed, false), *after = make_game(seed, true);
        World *world = test_start(before, 0);
        int step = 0;
        for (; step <= (int)seed * 13; step++)
            test_hold(world, fidget(seed, step), 1);
        size_t size = 0;
        void *snapshot = rc_world_snapshot(world, &size);
        World *loaded = rc_world_restore(after, snapshot, size, &(RcProblems){0});
        if (!loaded)
            fail_msg("the save of seed %u was refused", seed);
        for (int left = STEPS_AFTER; loaded && left > 0; left--, step++) {
            expect_same(world, loaded);
            test_hold(world, fidget(seed, step), 1);
            test_hold(loaded, fidget(seed, step), 1);
        }
        free(snapshot);
        world_free(loaded);
        world_free(world);
        rc_game_close(after);
        rc_game_close(before);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(play_goes_on_as_if_there_had_been_no_edit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
