// Snapshots that are well formed, and yet hold a state that play cannot reach.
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
    rename_last(snapshot.data, snapshot.size, "player", "wander");
    RcProblems problems = {0};
    assert_null(snapshot_read(world->game, writer_bytes(&snapshot), "a save", &problems));
    assert_non_null(strstr(rc_problems_get(&problems, 0)->message, "a monster's controller"));
    problems_clear(&problems);
    writer_free(&snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_with_a_monsters_controller_is_refused)};
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
