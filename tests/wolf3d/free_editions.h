// The free editions and the tables that describe them, from the outside data.
#pragma once

#include <stdlib.h>
#include <string.h>

#include "author/files.h"
#include "support/test.h"
#include "wolf3d/wolf3d.h"

static inline void read_edition(Arena *arena, const char *name, WolfFile files[WOLF_ROLES])
{
    const char *folder = test_data_path(arena, "wolf3d/%s", name);
    FileNames names = folder_list(arena, folder);
    int count = 0;
    memset(files, 0, WOLF_ROLES * sizeof *files);
    FOR_EACH (const char *, file, names) {
        WolfRole role = wolf_role(*file);
        if (role != WOLF_NO_ROLE) {
            files[role] = (WolfFile){*file, test_read_file(arena, path_join(arena, folder, *file))};
            count++;
        }
    }
    assert_int_equal(count, WOLF_ROLES);
}

typedef struct {
    const char *cells[16];
} Row;

typedef LIST(Row) Table;

// Without its heading.
static inline Table read_table(Arena *arena, const char *name)
{
    Table table = {0};
    char *text = (char *)test_read_file(arena, test_data_path(arena, "wolf3d/spec/%s", name)).data;
    char *lines, *cells;
    strtok_r(text, "\n", &lines);
    for (char *line; (line = strtok_r(NULL, "\n", &lines));) {
        Row row = {0};
        for (int i = 0; i < COUNT_OF(row.cells); i++) {
            const char *cell = strtok_r(i ? NULL : line, "\t", &cells);
            row.cells[i] = cell ? cell : "-";
        }
        Row *slot = LIST_ADD(arena, table);
        if (slot)
            *slot = row;
    }
    assert_true(table.count > 0);
    return table;
}

// -1 for a dash.
static inline int number_in(const Row *row, int column)
{
    return *row->cells[column] == '-' ? -1 : (int)strtol(row->cells[column], NULL, 10);
}
