// The form of snapshots: their version and sections, and states that play cannot reach.
#include <string.h>

#include "support/yard.h"
#include "world/snapshot.h"

static void rename_last(uint8_t *bytes, size_t size, const char *name, const char *other)
{
    size_t length = strlen(name), at = size - length;
    while (memcmp(bytes + at, name, length) != 0)
        at--;
    memcpy(bytes + at, other, length);
}

// Such a controller would be removed at the player's death.
static void a_player_with_a_monsters_controller_is_refused(void **state)
{
    (void)state;
    World *world = yard("", "", "@..");
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    rename_last(snapshot.data, snapshot.size, "\fplayer", "\fwander"); // after its length
    RcProblems problems = {0};
    assert_null(snapshot_read(world->game, writer_bytes(&snapshot), "a save", &problems));
    assert_non_null(strstr(rc_problems_get(&problems, 0)->message, "a monster's controller"));
    problems_clear(&problems);
    writer_free(&snapshot);
}

static const char *complaint_about(const World *world, const Writer *snapshot)
{
    static char text[256];
    RcProblems problems = {0};
    assert_null(snapshot_read(world->game, writer_bytes(snapshot), "a save", &problems));
    rc_problem_format(rc_problems_get(&problems, 0), text, sizeof text);
    problems_clear(&problems);
    return text;
}

static void a_section_from_a_later_release_is_passed_over(void **state)
{
    (void)state;
    World *world = yard("", "", "@.d");
    Writer plain = {0}, later = {0};
    snapshot_write(world, &plain);
    write_bytes(&later, plain.data, 2);
    Archive archive = {&later, .version = FORMAT_VERSION};
    IN_SECTION (&archive, "weather")
        archive_name(&archive, "rain", NULL);
    write_bytes(&later, plain.data + 2, plain.size - 2);
    World *read = snapshot_read(world->game, writer_bytes(&later), NULL, &(RcProblems){0});
    assert_non_null(read);
    assert_int_equal(snapshot_hash(read), snapshot_hash(world));
    world_free(read);
    writer_free(&later);
    writer_free(&plain);
}

static void only_an_optional_section_may_be_missing(void **state)
{
    (void)state;
    World *world = yard("", "", "@.d");
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    rename_last(snapshot.data, snapshot.size, "fishing", "hunting");
    World *read = snapshot_read(world->game, writer_bytes(&snapshot), NULL, &(RcProblems){0});
    assert_non_null(read);
    world_free(read);
    rename_last(snapshot.data, snapshot.size, "players", "payers!");
    assert_string_equal(complaint_about(world, &snapshot), "a save: it has no section \"players\"");
    writer_free(&snapshot);
}

static void a_newer_version_is_refused_as_such(void **state)
{
    (void)state;
    World *world = yard("", "", "@.d");
    Writer snapshot = {0};
    snapshot_write(world, &snapshot);
    snapshot.data[1] = 2 * (FORMAT_VERSION + 1);
    assert_non_null(strstr(complaint_about(world, &snapshot), "a newer version"));
    writer_free(&snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_with_a_monsters_controller_is_refused),
        cmocka_unit_test(a_section_from_a_later_release_is_passed_over),
        cmocka_unit_test(only_an_optional_section_may_be_missing),
        cmocka_unit_test(a_newer_version_is_refused_as_such),
    };
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
