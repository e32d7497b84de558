// An input is a zip. Every file in it is read, and it is asked whether it holds a mod.
#include "author/zip.h"
#include "author/original.h"
#include "fixtures.h"
#include "support/zips.h"

enum { LARGEST_READ = 1 << 20 }; // more would only spend the fuzzer's time on clearing memory

static bool read_all(Arena *arena, Path path, RcProblems *problems)
{
    FileFacts facts = path_look(path);
    Bytes contents = {0};
    if (facts.is_file)
        return facts.size > LARGEST_READ || path_read(arena, path, path.text, &contents, problems);
    FileNames names = path_list(arena, path);
    bool is_read = true;
    FOR_EACH (const char *, name, names)
        is_read &= read_all(arena, path_below(arena, path, *name), problems);
    return is_read;
}

static bool load_zip(Bytes input, Loaded *loaded, RcProblems *problems)
{
    RcFile file = {"a.zip", input.data, input.size};
    MemoryFiles memory = memory_files(&loaded->arena, &file, 1);
    if (loaded->arena.failed)
        return report_error(problems, in_file(NULL), "out of memory");
    Path zip = {&memory.system, "a.zip"};
    if (!path_open_zip(&loaded->arena, &zip, problems))
        return false;
    original_is_mod(zip);
    return read_all(&loaded->arena, zip, problems);
}

static void make_seeds(Seeds *seeds)
{
    Bytes text = text_bytes("A hall, a hall, a hall and a door.");
    Zipped files[] = {{"set/"},
                      {"set/MAPHEAD.WL6", text, .is_stored = true},
                      {"SET\\gamemaps.wl6", text},
                      {"./a/b/empty"},
                      {"caf\x82"},
                      {"\xe2", .unicode_name = "т"}};
    Bytes zip = zip_of(&seeds->arena, files, COUNT_OF(files));
    Writer seed = {0};
    write_bytes(&seed, zip.data, zip.size);
    seeds_add(seeds, &seed);
}

const Target zip_target = {"zip", load_zip, make_seeds};
