#include "support/recipe.h"

#include <string.h>

#include "author/check/checker.h"
#include "author/files.h"

static const char furniture[] =
    "<tile name='wall' color='35,35,35' wall='#888'/>"
    "<tile name='floor' color='46,46,46' floor='#888' ceiling='#888'/>"
    "<tile name='gate' color='71,71,71' shape='door' wall='#840' remote='true'/>"
    "<tile name='exit' color='69,69,69' wall='#0f0' exit='true'/>";
static RcGame *game;
static Arena arena;
static const char *tried = "";

static const char *page_text(const char *page)
{
    return (const char *)test_read_file(&arena,
                                        arena_format(&arena, SOURCE_FOLDER "/docs/%s", page))
        .data;
}

static const char *section_at(const char *start)
{
    const char *end = strstr(start + 1, "\n## ");
    return end ? arena_string(&arena, start, end - start) : start;
}

static const char *blocks_of(const char *section, const char *fence)
{
    const char *all = "";
    for (const char *block = section; (block = strstr(block, fence));) {
        block += strlen(fence);
        all = arena_format(&arena, "%s%.*s", all, (int)(strstr(block, "```") - block), block);
    }
    return all;
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *found = strstr(text, old);
    return found ? arena_format(&arena, "%.*s%s%s", (int)(found - text), text, new,
                                replaced(found + strlen(old), old, new))
                 : text;
}

static void supply_files(TestFolder *folder, const char *xml, const char *plan)
{
    Bytes click = test_read_file(&arena, BUNDLED_FOLDER "/standard/move.wav");
    for (const char *end = xml; (end = strchr(end + 1, '.'));) {
        const char *start = end, *tag = end;
        bool is_sound = strncmp(end, ".wav\"", 5) == 0;
        if (!is_sound && strncmp(end, ".png\"", 5) != 0)
            continue;
        while (start[-1] != '"')
            start--;
        while (*tag != '<')
            tag--;
        const char *name = arena_string(&arena, start, end + 4 - start);
        if (is_sound)
            assert_true(file_write(test_folder_write(folder, name, ""), click, &(RcProblems){0}));
        else
            test_folder_draw(folder, name,
                             strncmp(tag, "<map ", 5) == 0 ? plan : "zzzz\nzxxz\nzxxz\nzzzz");
    }
}

static const char *game_of(const char *xml, bool has_lua)
{
    const char *hero = "<actor name=\"hero\"", *placed = "<actor color='64,64,64' name='hero'";
    xml = replaced(replaced(xml, "\"#0000ff\"", "'98,98,98'"), "\"#00ff00\"", "'103,103,103'");
    xml = arena_format(&arena, "%s%s%s%s",
                       strstr(xml, hero)
                           ? ""
                           : "<actor name=\"hero\" controller='player' health='100' speed='2'/>",
                       xml, strstr(xml, "<map ") ? "" : "<map name='room' image=\"room.png\"/>",
                       has_lua && !strstr(xml, "<script ") ? "<script file='logic.lua'/>" : "");
    return arena_format(&arena, "<game>%s%s</game>", furniture, replaced(xml, hero, placed));
}

const RcGame *recipe(const char *page, const char *heading, const char *plan)
{
    const char *title = arena_format(&arena, "\n## %s\n", heading),
               *start = strstr(page_text(page), title);
    assert_non_null(start);
    const char *lua = blocks_of(section_at(start), "```lua\n"),
               *xml = game_of(blocks_of(section_at(start), "```xml\n"), *lua);
    TestFolder folder;
    RcProblems problems = {0};
    test_folder_make(&folder);
    test_folder_write(&folder, "game.xml", xml);
    test_folder_write(&folder, "logic.lua", lua);
    supply_files(&folder, xml, plan);
    rc_game_close(game);
    game = NULL;
    game = test_open_game(folder.path);
    test_folder_remove(&folder);
    game_check(game, (CheckOptions){0}, &arena, &problems);
    assert_string_equal(test_problem_text(&arena, &problems), "");
    tried = arena_format(&arena, "%s%s", tried, title);
    return game;
}

void recipes_are_all_tried(const char *page)
{
    for (const char *start = page_text(page); (start = strstr(start + 1, "\n## "));) {
        const char *title = arena_string(&arena, start, strcspn(start + 1, "\n") + 2);
        if (strstr(section_at(start), "```xml") && !strstr(tried, title))
            fail_msg("no test has tried%s", title);
    }
}

int recipe_close(void **state)
{
    (void)state;
    rc_game_close(game);
    game = NULL;
    tried = "";
    arena_clear(&arena);
    return 0;
}
