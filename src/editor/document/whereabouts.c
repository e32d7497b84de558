#include "editor/document/whereabouts.h"

#include <stdlib.h>
#include <string.h>

// ---- Lines of XML -------------------------------------------------------------------------------

static bool starts_by(const Node *node, const RcProblem *problem)
{
    return strcmp(node->file, problem->file) == 0 &&
           (node->line < problem->line ||
            (node->line == problem->line && node->column <= problem->column));
}

// The innermost that starts at or before the problem.
static const Node *node_at(const Node *node, const RcProblem *problem)
{
    for (int i = node->children.count - 1; i >= 0; i--) {
        if (starts_by(node->children.items[i], problem))
            return node_at(node->children.items[i], problem);
    }
    return starts_by(node, problem) ? node : NULL;
}

const Node *problem_node(const Game *game, const RcProblem *problem)
{
    const Node *node = NULL;
    for (int i = 0; game && problem->file && problem->line && i < game->pack.layers.count; i++)
        node = node ? node : node_at(game->pack.layers.items[i], problem);
    return node;
}

// A line may have several tags, and only the game's nodes know their columns.
static Tag *find_tag(const Document *document, const RcProblem *problem)
{
    Tag *last = problem->line ? document_tag_at(document, problem->file, problem->line) : NULL;
    const Node *node = last ? problem_node(document_game(document), problem) : NULL;
    Tag *exact = document_tag_of(document, node);
    return exact && tag_line(exact) == tag_line(last) ? exact : last;
}

// ---- Pixels of a map's images -------------------------------------------------------------------

static bool come_from(const Game *game, Images images, const char *file)
{
    for (int i = 0; i < images.count; i++) {
        const char *own = assets_file_of(&game->pack.assets, &images.items[i]);
        if (own && names_match(own, file))
            return true;
    }
    return false;
}

static bool find_pixel(const Game *game, const MapDef *map, const RcProblem *problem, Site *site)
{
    for (int storey = 0; storey < map_storeys(map); storey++) {
        *site = (Site){problem->pixel_x, problem->pixel_y, storey};
        if (come_from(game, storey ? map->storeys.items[storey - 1].layers : map->layers,
                      problem->file))
            return true;
    }
    FOR_EACH (const HeightsDef, def, map->areas_of_height) {
        *site = (Site){def->area.x + problem->pixel_x, def->area.y + problem->pixel_y, def->storey};
        if (come_from(game, def->grey, problem->file))
            return true;
    }
    return false;
}

// ---- Cells that a message names, as in: at 3,4 on storey 1 of the map "cellar" ------------------

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// What follows the number, or NULL if there is none.
static const char *read_number(const char *text, int *number)
{
    char *end = NULL;
    long value = is_digit(*text) ? strtol(text, &end, 10) : 0;
    *number = value < MAX_MAP_SIDE ? (int)value : MAX_MAP_SIDE;
    return end;
}

static bool read_square(const char *message, Site *site)
{
    for (const char *at = message; (at = strstr(at, "at ")); at++) {
        const char *comma = at == message || at[-1] == ' ' ? read_number(at + 3, &site->x) : NULL;
        if (comma && *comma == ',' && read_number(comma + 1, &site->y))
            return true;
    }
    return false;
}

static const MapDef *map_named(Document *document, const char *message)
{
    static const char opening[] = "the map \"";
    const char *name = strstr(message, opening);
    name = name ? name + strlen(opening) : NULL;
    name = name ? arena_string(document_scratch(document), name, strcspn(name, "\"")) : NULL;
    return name ? GAME_FIND(document_game(document)->maps, name) : NULL;
}

static const MapDef *map_round(const Game *game, const Tag *tag)
{
    while (tag && !tag_is(tag, "map"))
        tag = tag->parent;
    return tag_get(tag, "name") ? GAME_FIND(game->maps, tag_get(tag, "name")) : NULL;
}

// The first storey that it names; one after a semicolon is part of a hint.
static int storey_named(const char *message, const Tag *tag)
{
    const char *word = strstr(message, "storey "), *own = tag_get(tag, "storey");
    int storey = 0;
    if (word && word < message + strcspn(message, ";"))
        read_number(word + strlen("storey "), &storey);
    else if (own)
        read_number(own, &storey);
    return storey;
}

static void find_cell(Document *document, const RcProblem *problem, Whereabouts *where)
{
    const Game *game = document_game(document);
    const MapDef *named = map_named(document, problem->message);
    const MapDef *likely = named ? named : document_map(document);
    if (problem->has_pixel && likely && find_pixel(game, likely, problem, &where->site)) {
        where->map = likely;
        return;
    }
    FOR_EACH (const MapDef, map, game->maps) {
        if (problem->has_pixel && !where->map && find_pixel(game, map, problem, &where->site))
            where->map = map;
    }
    // A tag that has a place of its own is better to go to than its cell.
    if (problem->has_pixel || tag_get(where->tag, "at") ||
        !read_square(problem->message, &where->site))
        return;
    where->site.storey = storey_named(problem->message, where->tag);
    where->map = named ? named : map_round(game, where->tag);
}

static bool is_text_file(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && (names_match(extension, ".xml") || names_match(extension, ".lua"));
}

Whereabouts problem_whereabouts(Document *document, const RcProblem *problem)
{
    const ProjectFile *file =
        problem->file ? project_find(document_project(document), problem->file) : NULL;
    Whereabouts where = {0};
    if (!file)
        return where;
    where.tag = find_tag(document, problem);
    where.is_text = problem->line || is_text_file(file->name);
    if (document_game(document))
        find_cell(document, problem, &where);
    return where;
}
