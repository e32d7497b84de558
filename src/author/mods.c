#include "author/mods.h"

#include <string.h>

#include "author/original.h"

enum { MOST_FOLDERS_TRIED = 20 };

// ---- Where a mod is ----------------------------------------------------------------------------

static bool game_has_folder(Sources *sources, const char *name)
{
    Arena *scratch = &sources->scratch;
    const char *start = path_join(scratch, name_folded(scratch, name), "");
    if (!start)
        return true;
    bool has_it = false;
    FOR_EACH (SourceFolder, source, sources->folders)
        has_it |= !*source->root && finder_find(&source->finder, scratch, name).text;
    FOR_EACH (Asset *const, asset, sources->game->pack.assets.list) { // of a pack
        const char *folded = has_it ? NULL : name_folded(scratch, (*asset)->name);
        has_it |= folded && strncmp(folded, start, strlen(start)) == 0;
    }
    return has_it;
}

Path mod_in_zip(Sources *sources, Path mod)
{
    FileNames names = path_list(&sources->scratch, mod), own = {0};
    FOR_EACH (const char *, name, names)
        file_names_add(&own, &sources->scratch, strcmp(*name, "__MACOSX") != 0 ? *name : NULL);
    if (own.count != 1 || game_has_folder(sources, *own.items))
        return mod;
    Path only = path_below(&sources->scratch, mod, *own.items);
    return path_look(only).is_folder ? only : mod;
}

// ---- Why it changes nothing --------------------------------------------------------------------

static bool has_lump_of_ecwolf(Path folder)
{
    static const char *const lumps[] = {"decorate", "mapinfo", "sndinfo", "wad", "pk3"};
    Arena scratch = {0};
    FileNames names = path_list(&scratch, folder);
    bool has_one = false;
    FOR_EACH (const char *, name, names) {
        const char *stem = arena_string(&scratch, *name, strcspn(*name, "."));
        const char *dot = strrchr(*name, '.');
        for (int i = 0; stem && i < COUNT_OF(lumps); i++)
            has_one |= names_match(stem, lumps[i]) || (dot && names_match(dot + 1, lumps[i]));
    }
    arena_clear(&scratch);
    return has_one;
}

static bool would_be_used(Sources *sources, Path folder)
{
    Finder finder = {folder};
    bool is_used = finder_find(&finder, &sources->scratch, "game.xml").text;
    FOR_EACH (Asset *const, asset, sources->game->pack.assets.list)
        is_used =
            is_used || path_look(finder_find(&finder, &sources->scratch, (*asset)->name)).is_file;
    return is_used;
}

// NULL if there is none.
static const char *mod_within(Sources *sources, Path mod, FileNames names)
{
    for (int i = 0; i < min_int(names.count, MOST_FOLDERS_TRIED); i++) {
        Path folder = path_below(&sources->scratch, mod, names.items[i]);
        if (path_look(folder).is_folder && would_be_used(sources, folder))
            return names.items[i];
    }
    return NULL;
}

static const char *why_idle(Sources *sources, Path mod)
{
    Arena *scratch = &sources->scratch;
    FileNames names = path_list(scratch, mod);
    const char *inner = mod_within(sources, mod, names);
    if (!names.count)
        return "it is empty";
    if (inner)
        return arena_format(scratch, "its files are one folder too deep, in \"%s\"", inner);
    if (original_find(scratch, mod).text)
        return "its files are Wolfenstein's, which replace only those in the player's own folder";
    if (path_search(scratch, mod, has_lump_of_ecwolf).text)
        return "it seems to be for ECWolf, whose files raycastle does not read";
    return "it has no game.xml, and no file with the path of one that the game uses";
}

void warn_of_idle_mods(Sources *sources)
{
    FOR_EACH (const SourceFolder, source, sources->folders) {
        const char *cause =
            source->is_mod && !source->is_used ? why_idle(sources, source->folder) : NULL;
        if (cause)
            report_warning(sources->problems, in_file(source->folder.text),
                           "this mod changes nothing: %s", cause);
    }
}
