// A document made from a few lines of XML, with a map of 3 by 3 tiles that are all of one colour.
#pragma once

#include <string.h>

#include "author/check/checker.h"
#include "author/png.h"
#include "from_folder.h"

static inline Bytes png_of(Arena *arena, const Image *image)
{
    Writer png = {0};
    assert_true(png_write_image(&png, image));
    Bytes kept = {arena_copy(arena, png.data, png.size), png.size};
    writer_free(&png);
    return kept;
}

static inline Bytes plain_png(Arena *arena, int width, int height, Color color)
{
    Color *pixels = ARENA_NEW(arena, Color, width * height);
    for (int i = 0; i < width * height; i++)
        pixels[i] = color;
    return png_of(arena, &(Image){pixels, width, height, height});
}

static inline Document *small_game(Arena *arena, const char *definitions)
{
    const char *xml = arena_format(
        arena,
        "<game title=\"Small\">\n"
        "  <tile name=\"ground\" color=\"#010203\" floor=\"#445566\" ceiling=\"#112233\"/>\n"
        "  <actor name=\"me\" controller=\"player\"/>\n"
        "  <map name=\"yard\" image=\"yard.png\"><spawn actor=\"me\" at=\"1.5,1.5\"/></map>\n"
        "  %s\n</game>\n",
        definitions);
    Bytes map = plain_png(arena, 3, 3, 0xff010203);
    RcFile files[] = {{"game.xml", xml, strlen(xml)}, {"yard.png", map.data, map.size}};
    return document_new(project_new(files, COUNT_OF(files)), on_disk(BUNDLED_FOLDER));
}

static inline void put_file(Document *document, const char *name, Bytes contents)
{
    assert_true(project_write(document_project(document), name, contents));
    document_end_step(document, "Put", false);
}

static inline void put_text(Document *document, const char *name, const char *text)
{
    put_file(document, name, (Bytes){(const uint8_t *)text, strlen(text)});
}

// Neither opening nor checking it finds an error, or anything to warn of.
static inline void assert_sound_game(Document *document)
{
    RcProblems problems = {0};
    document_settle(document);
    Drafter *drafter = document_drafter(document);
    Game *game = drafter_open(drafter, project_folder(document_project(document)), &problems);
    if (game)
        game_check(game, (CheckOptions){0}, document_scratch(document), &problems);
    if (problems.list.count)
        fail_msg("%s, in\n%s", problems.list.items->message,
                 project_find(document_project(document), "game.xml")->contents.data);
    assert_non_null(game);
    drafter_close(drafter, game);
    problems_clear(&problems);
}
