// libFuzzer's way in. FUZZ_TARGET names the target, and its seeds go to the folder FUZZ_SEEDS.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "base/random.h"
#include "target.h"

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);

static const Target *target;

static void write_seeds(const char *folder)
{
    Seeds seeds = target_seeds(target);
    for (int i = 0; i < seeds.list.count; i++) {
        if (!file_write(arena_format(&seeds.arena, "%s/seed-%d", folder, i), seeds.list.items[i],
                        &(RcProblems){0}))
            abort();
    }
    arena_clear(&seeds.arena);
}

// With no target, it lists them.
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    const char *name = getenv("FUZZ_TARGET"), *folder = getenv("FUZZ_SEEDS");
    for (const Target *const *each = targets; *each; each++) {
        if (!name)
            puts((*each)->name);
        else if (strcmp((*each)->name, name) == 0)
            target = *each;
    }
    if (!target)
        exit(name ? 2 : 0);
    if (folder)
        write_seeds(folder);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    RcProblems problems = {0};
    target_run(target, (Bytes){data, size}, &problems);
    problems_clear(&problems);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    Writer changed = {0};
    bool is_changed = target->mutate && random_between(&seed, 0, 7) &&
                      target->mutate((Bytes){data, size}, &seed, &changed) && changed.size <= most;
    if (is_changed)
        memcpy(data, changed.data, size = changed.size);
    writer_free(&changed);
    return is_changed ? size : LLVMFuzzerMutate(data, size, most);
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
