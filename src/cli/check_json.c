#include "cli/check_json.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

// A file's name need not be UTF-8, but JSON must.
static void print_string(const char *text)
{
    if (!text) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    for (int size = 0; *text; text += max_int(size, 1)) {
        size = utf8_size(text);
        if (!size || (uint8_t)*text < ' ')
            printf("\\u%04x", size ? *text : 0xfffd);
        else
            printf("%s%.*s", strchr("\"\\", *text) ? "\\" : "", size, text);
    }
    putchar('"');
}

static void print_number(const char *key, bool applies, size_t number)
{
    if (applies)
        printf(", \"%s\": %zu", key, number);
    else
        printf(", \"%s\": null", key);
}

// `definitions` are `size` bytes each, and begin with an Id.
static void print_counts(const char *key, const int *counts, const void *definitions, int count,
                         size_t size)
{
    const char *separator = "";
    printf(", \"%s\": {", key);
    for (int i = 0; i < count; i++) {
        if (!counts[i])
            continue;
        fputs(separator, stdout);
        print_string(((const Id *)((const char *)definitions + i * size))->name);
        printf(": %d", counts[i]);
        separator = ", ";
    }
    putchar('}');
}

static void print_flight(const Flight *flight)
{
    printf(", \"autopilot\": {\"seconds\": %d, \"damage\": %d, \"health\": %d, \"ammunition\": %d, "
           "\"kills\": %d, \"monsters\": %d, \"deaths\": %d}",
           flight->tics / TICS_PER_SECOND, flight->damage, flight->health, flight->ammunition,
           flight->kills, flight->monsters, flight->deaths);
}

static void print_map(const Game *game, const MapReport *report)
{
    static const char *const finishes[] = {"null", "true", "true", "false"};
    fputs("\n    {\"name\": ", stdout);
    print_string(report->map->id.name);
    printf(", \"width\": %d, \"height\": %d", report->map->width, report->map->height);
    print_counts("tiles", report->tiles, game->tiles.items, game->tiles.count, sizeof(TileDef));
    print_counts("actors", report->actors, game->actors.items, game->actors.count,
                 sizeof(ActorDef));
    if (report->flight)
        print_flight(report->flight);
    printf(", \"finished\": %s}", finishes[report->finish]);
}

static void print_problem(const RcProblem *problem)
{
    printf("\n    {\"severity\": \"%s\", \"file\": ", problem->is_error ? "error" : "warning");
    print_string(problem->file);
    print_number("line", problem->line, problem->line);
    print_number("column", problem->column, problem->column);
    if (problem->has_pixel)
        printf(", \"pixel\": [%d, %d]", problem->pixel_x, problem->pixel_y);
    else
        fputs(", \"pixel\": null", stdout);
    print_number("offset", problem->has_offset, problem->offset);
    fputs(", \"message\": ", stdout);
    print_string(problem->message);
    putchar('}');
}

void check_print_json(const Game *game, const GameReport *report, const RcProblems *problems)
{
    fputs("{\n  \"title\": ", stdout);
    print_string(game ? game->title : NULL);
    fputs(",\n  \"edition\": ", stdout);
    print_string(game ? game->edition : NULL);
    if (report->was_played)
        printf(",\n  \"won\": %s", report->is_won || report->proved_from ? "true" : "null");
    fputs(",\n  \"maps\": [", stdout);
    for (int i = 0; game && i < report->maps.count; i++) {
        fputs(i ? "," : "", stdout);
        print_map(game, &report->maps.items[i]);
    }
    fputs("\n  ],\n  \"problems\": [", stdout);
    for (int i = 0; i < problems->list.count; i++) {
        fputs(i ? "," : "", stdout);
        print_problem(&problems->list.items[i]);
    }
    puts("\n  ]\n}");
}
