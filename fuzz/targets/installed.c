// The files of other programs: the shops' lists of games, and the program that an export is made
// of.
#include <stdlib.h>

#include "author/files.h"
#include "author/windows/resources.h"
#include "fixtures.h"
#include "platform/shops.h"

static bool load_shops(Bytes input, Loaded *loaded, RcProblems *problems)
{
    const char *heroic = path_join(&loaded->arena, fixture_folder(), "heroic/gog_store");
    const char *steam = path_join(&loaded->arena, fixture_folder(), ".steam/steam/steamapps");
    if (!folder_make(heroic, problems) || !folder_make(steam, problems))
        return false;
    fixture_write("heroic/gog_store/installed.json", input);
    fixture_write(".steam/steam/steamapps/libraryfolders.vdf", input);
    setenv("HOME", fixture_folder(), true);
    setenv("XDG_CONFIG_HOME", fixture_folder(), true);
    installed_originals(&loaded->arena);
    return true;
}

const Target shops_target = {"shops", load_shops};

static bool load_program(Bytes input, Loaded *loaded, RcProblems *problems)
{
    (void)loaded;
    Resource resources[] = {{RESOURCE_ICON, 1, text_bytes("small")},
                            {RESOURCE_ICON, 2, text_bytes("large")},
                            {RESOURCE_DATA, 1, input}};
    Writer file = {0};
    bool is_program = resources_add(input, resources, COUNT_OF(resources), &file);
    bool is_written = !file.failed;
    writer_free(&file);
    return (is_program && is_written) ||
           report_error(problems, in_file(NULL), is_program ? "out of memory" : "not a program");
}

// Headers alone, with no section.
static void make_program(Seeds *seeds)
{
    enum { SIZE = 512, TOP = 64 };
    static const int fields[][2] = {{0x3c, TOP},       {TOP, 'P' | 'E' << 8}, {TOP + 20, 240},
                                    {TOP + 24, 0x20b}, {TOP + 56, 4096},      {TOP + 60, SIZE},
                                    {TOP + 80, 4096},  {TOP + 84, SIZE}};
    Writer program = {0};
    write_format(&program, "MZ");
    write_padding(&program, SIZE);
    for (int i = 0; i < COUNT_OF(fields); i++)
        patch_number(&program, fields[i][0], fields[i][1], 4);
    seeds_add(seeds, &program);
}

const Target program_target = {"program", load_program, make_program};
