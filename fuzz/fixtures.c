#include "fixtures.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/store/envelope.h"
#include "author/files.h"
#include "author/sound_file.h"
#include "support/plans.h"

static const char plan[] = "############\n"
                           "#.k.i#..~~=#\n"
                           "#....D.b~~=#\n"
                           "#.o.O#..x..#\n"
                           "#,,,,K..|r.E\n"
                           "##P####.G..#\n"
                           "#...########";
static const char original_plan[] = "##########\n"
                                    "#>.c.|.g.#\n"
                                    "#.kd.#..B#\n"
                                    "#.g..L..XS\n"
                                    "#P########\n"
                                    "#..#######";

static TestFolder folder;
static Game *games[FIXTURE_GAMES];
static Bytes story_xml, story_lua;

static void clean_up(void)
{
    for (int i = 0; i < FIXTURE_GAMES; i++)
        rc_game_close(games[i]);
    if (folder.path)
        test_folder_remove(&folder);
}

Bytes text_bytes(const char *text)
{
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

// With no sync, which would take longer than all the rest of a run.
static void write_quickly(const char *name, Bytes contents)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder.path, name);
    FILE *file = fopen(path, "wb");
    if (!file || (contents.size && !fwrite(contents.data, contents.size, 1, file)) || fclose(file))
        abort();
}

static void furnish(void)
{
    if (folder.path)
        return;
    test_folder_make(&folder);
    atexit(clean_up);
    test_folder_draw(&folder, "map.png", plan);
    test_folder_draw(&folder, "rooms.png", "#########\n#...i#..#\n#....D..#\n#....#..#\n#########");
    test_folder_draw(&folder, "dot.png", "a");
    test_folder_draw(
        &folder, "sheet.png",
        "abcdefgh\nb  cd  e\nc  de  f\nabcdefgh\nzyxwvuts\nz z z z \n y y y y\nabcdefgh");
    test_folder_write(&folder, "story.txt", "A page.\n\nIt has two paragraphs.");
    story_xml = test_read_file(&folder.arena, SOURCE_FOLDER "/fuzz/seeds/definitions/story.xml");
    story_lua = test_read_file(&folder.arena, SOURCE_FOLDER "/fuzz/seeds/script/story.lua");
    write_quickly("story.lua", story_lua);
    int16_t click[64] = {9000, -9000, 4000, -4000};
    Writer wav = {0};
    sound_file_write_wav(&wav, (Samples){.data = click, .frames = 64, .channels = 1, .rate = 8000});
    write_quickly("click.wav", writer_bytes(&wav));
    writer_free(&wav);
}

const char *fixture_folder(void)
{
    furnish();
    return folder.path;
}

void fixture_write(const char *name, Bytes contents)
{
    furnish();
    write_quickly(name, contents);
}

bool fixture_open(Bytes xml, Loaded *loaded, RcProblems *problems)
{
    fixture_write("game.xml", xml);
    loaded->game = loaded->own_game =
        rc_game_open(folder.path, (RcOpenOptions){BUNDLED_FOLDER}, problems);
    return loaded->game;
}

bool fixture_open_story(Bytes lua, Loaded *loaded, RcProblems *problems)
{
    fixture_write("story.lua", lua);
    bool is_open = fixture_open(story_xml, loaded, problems);
    fixture_write("story.lua", story_lua);
    return is_open;
}

bool fixture_open_original(const WolfFile files[WOLF_ROLES], Loaded *loaded, RcProblems *problems)
{
    char path[PATH_MAX], name[64];
    const char *edition = strrchr(files->name, '.') + 1;
    furnish();
    snprintf(path, sizeof path, "%s/%s", folder.path, edition);
    folder_make(path, problems);
    for (int role = 0; role < WOLF_ROLES; role++) {
        snprintf(name, sizeof name, "%s/%s", edition, files[role].name);
        write_quickly(name, files[role].bytes);
    }
    loaded->game = loaded->own_game = rc_game_open(path, (RcOpenOptions){BUNDLED_FOLDER}, problems);
    return loaded->game;
}

const Game *fixture_game(int which)
{
    furnish();
    if (!games[which] && which == CLASSIC_GAME)
        games[which] = test_make_original(LAYOUT_ID, original_plan);
    if (!games[which]) {
        const char *path =
            arena_format(&folder.arena, SOURCE_FOLDER "/fuzz/seeds/definitions/%s.xml",
                         which == FREE_GAME      ? "free"
                         : which == HEIGHTS_GAME ? "heights"
                                                 : "story");
        write_quickly("game.xml", test_read_file(&folder.arena, path));
        games[which] = test_open_game(folder.path);
    }
    return games[which];
}

Bytes resealed(Arena *arena, Bytes file)
{
    enum { CHECKSUM_SIZE = 4 };
    Writer writer = {0};
    write_bytes(&writer, file.data, file.size < CHECKSUM_SIZE ? 0 : file.size - CHECKSUM_SIZE);
    envelope_seal(&writer);
    Bytes copy = {arena_copy(arena, writer.data, writer.size), writer.size};
    arena->failed |= writer.failed;
    writer_free(&writer);
    return copy.data ? copy : file;
}
