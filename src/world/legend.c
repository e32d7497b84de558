#include "world/legend.h"

enum { MOST_NAMES = 1 << 20 };

Legend archive_legend(Archive *archive, Arena *scratch, const char *kind, const void *items,
                      int count, size_t size)
{
    Legend legend = {kind, archive_number(archive, count, 0, MOST_NAMES)};
    if (archive_reads(archive)) {
        legend.definitions = ARENA_NEW(scratch, const void *, legend.count);
        legend.names = ARENA_NEW(scratch, const char *, legend.count);
        if (scratch->failed)
            archive_fail(archive, "out of memory");
    }
    for (int i = 0; i < legend.count && archive_ok(archive); i++) {
        char buffer[LONGEST_NAME + 1];
        const Id *same = i < count ? (const Id *)((const char *)items + i * size) : NULL;
        const char *name = archive_name(archive, same ? same->name : "", buffer);
        if (!legend.definitions || !legend.names)
            continue;
        bool unmoved = same && names_match(same->name, name);
        legend.definitions[i] = unmoved ? same : find_definition(items, count, size, name);
        legend.names[i] = legend.definitions[i] ? "" : arena_format(scratch, "%s", name);
    }
    return legend;
}

const void *archive_definition(Archive *archive, const Legend *legend, const void *definition,
                               bool optional)
{
    int index = definition ? ((const Id *)definition)->index : -1;
    index = archive_number(archive, index, optional ? -1 : 0, legend->count - 1);
    if (!archive_reads(archive))
        return definition;
    if (index < 0 || !archive_ok(archive))
        return NULL;
    if (!legend->definitions[index])
        archive_fail(archive, "the game has no %s \"%.60s\"", legend->kind,
                     legend->names[index] ? legend->names[index] : "");
    return legend->definitions[index];
}
