// Cut and damaged copies of the free editions give a game or one message, and never a crash.
#include "base/random.h"
#include "wolf3d/free_editions.h"

// The name of the file that was blamed, or NULL if all loaded.
static const char *blamed(const WolfFile *files)
{
    Arena arena = {0};
    Assets assets = {&arena};
    WolfEdition edition;
    RcProblems problems = {0};
    bool is_read = wolf_read(files, WOLF_ROLES, &assets, &edition, &problems);
    assert_int_equal(problems.errors, !is_read);
    const char *name = NULL;
    FOR_EACH (RcProblem, problem, problems.list) {
        if (problem->is_error) {
            assert_true(problem->has_offset);
            name = files[wolf_role(problem->file)].name;
        }
    }
    problems_clear(&problems);
    arena_clear(&arena);
    return name;
}

static void a_cut_file_is_named(void **state)
{
    Arena arena = {0};
    WolfFile files[WOLF_ROLES];
    read_edition(&arena, *state, files);
    for (WolfRole role = 0; role < WOLF_ROLES; role++) {
        Bytes whole = files[role].bytes;
        size_t sizes[] = {0, 1, 5, whole.size / 3, whole.size * 9 / 10};
        // A short MAPHEAD is only a list of fewer maps.
        for (int i = 0; i < (role == WOLF_MAPHEAD ? 3 : COUNT_OF(sizes)); i++) {
            files[role].bytes = (Bytes){arena_copy(&arena, whole.data, sizes[i]), sizes[i]};
            if (blamed(files) != files[role].name)
                fail_msg("%s cut to %zu bytes", files[role].name, sizes[i]);
        }
        files[role].bytes = whole;
    }
    arena_clear(&arena);
}

static void changed_bytes_are_survived(void **state)
{
    Arena arena = {0};
    WolfFile files[WOLF_ROLES];
    read_edition(&arena, *state, files);
    const char *more = getenv("RAYCASTLE_TEST_ROUNDS");
    int rounds = more ? (int)strtol(more, NULL, 10) : 64, refused = 0;
    uint32_t seed = 1;
    for (int round = 0; round < rounds; round++) {
        Bytes *bytes = &files[round % WOLF_ROLES].bytes, whole = *bytes;
        Arena scratch = {0};
        uint8_t *copy = arena_copy(&scratch, whole.data, whole.size);
        // Half of the rounds aim at the tables at the start.
        int reach = min_int((int)whole.size, random_next(&seed) % 2 ? 4096 : INT32_MAX);
        for (int changes = 1 << random_between(&seed, 0, 6); changes > 0; changes--)
            copy[random_between(&seed, 0, reach - 1)] =
                random_next(&seed) % 4 ? random_next(&seed) : 255;
        bytes->data = copy;
        refused += blamed(files) != NULL;
        *bytes = whole;
        arena_clear(&scratch);
    }
    assert_in_range(refused, 1, rounds - 1);
    arena_clear(&arena);
}

// The message about a game in which one file is another edition's, or NULL if it loads.
static const char *message_with(Arena *arena, const WolfFile *own, WolfRole role, Bytes other)
{
    WolfFile files[WOLF_ROLES];
    memcpy(files, own, sizeof files);
    files[role].bytes = other;
    Arena scratch = {0};
    WolfEdition edition;
    RcProblems problems = {0};
    bool is_read = wolf_read(files, WOLF_ROLES, &(Assets){&scratch}, &edition, &problems);
    assert_int_equal(problems.list.count, !is_read);
    const RcProblem *error = problems.list.items;
    const char *text = is_read ? NULL : arena_format(arena, "%s: %s", error->file, error->message);
    problems_clear(&problems);
    arena_clear(&scratch);
    return text;
}

static void another_editions_file_is_named(void **state)
{
    (void)state;
    static const char *const names[] = {"shareware", "shareware-1.0", "shareware-1.1",
                                        "shareware-1.2", "spear-demo"};
    Arena arena = {0};
    WolfFile editions[COUNT_OF(names)][WOLF_ROLES];
    for (int i = 0; i < COUNT_OF(names); i++)
        read_edition(&arena, names[i], editions[i]);
    for (int i = 0; i < COUNT_OF(names) * COUNT_OF(names) * WOLF_ROLES; i++) {
        WolfRole role = i % WOLF_ROLES;
        int own = i / WOLF_ROLES % COUNT_OF(names), other = i / WOLF_ROLES / COUNT_OF(names);
        bool share_sounds =
            editions[own][WOLF_AUDIOT].bytes.size == editions[other][WOLF_AUDIOT].bytes.size;
        if (own == other || role == WOLF_VSWAP || (role >= WOLF_AUDIOHED && share_sounds))
            continue;
        // With one byte more it has no known checksum, like a fan's file.
        Bytes whole = editions[other][role].bytes;
        for (size_t more = 0; more < 2; more++) {
            const char *text =
                message_with(&arena, editions[own], role, (Bytes){whole.data, whole.size + more});
            if (!text || !strstr(text, "does not fit ") || !strstr(text, editions[own][role].name))
                fail_msg("%s with %s of %s: %s", names[own], wolf_role_stem(role), names[other],
                         text ? text : "it loads");
        }
    }
    arena_clear(&arena);
}

int main(void)
{
    require_test_data();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_cut_file_is_named, "shareware"),
        cmocka_unit_test_prestate(a_cut_file_is_named, "shareware-1.0"),
        cmocka_unit_test_prestate(changed_bytes_are_survived, "shareware-1.0"),
        cmocka_unit_test_prestate(changed_bytes_are_survived, "spear-demo"),
        cmocka_unit_test(another_editions_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
