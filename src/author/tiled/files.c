// Reads Tiled's files as trees of nodes. What is in a file says which form it has, not its name.
#include <string.h>

#include "author/tiled/json.h"
#include "author/tiled/reader.h"
#include "author/xml.h"

// The oldest encoding has an element for each cell. It becomes the same text as CSV.
static bool fold_cell(const Node *parent, const char *name, const char **attributes, Writer *text)
{
    if (strcmp(name, "tile") != 0 || !(node_is(parent, "data") || node_is(parent, "chunk")))
        return false;
    while (*attributes && strcmp(*attributes, "gid") != 0)
        attributes += 2;
    const char *gid = *attributes ? attributes[1] : "0";
    write_bytes(text, gid, strlen(gid));
    write_u8(text, ',');
    return true;
}

// The start of a file, without its spaces, and without the marks and zeros of wide encodings.
typedef struct {
    char text[16];
} Opening;

static Opening opening_of(Bytes contents)
{
    Opening opening = {""};
    for (size_t i = 0, size = 0; i < contents.size && size < sizeof opening.text - 1; i++) {
        if (contents.data[i] > ' ' && contents.data[i] < 0x80)
            opening.text[size++] = (char)contents.data[i];
    }
    return opening;
}

// The name of the form, if it is one of those that Tiled exports for other programs; or NULL.
static const char *export_named(Opening opening)
{
    static const char *const exports[][2] = {
        {"(function(", "JavaScript"}, {"onTileMapLoaded", "JavaScript"}, {"return{", "Lua"}};
    for (int i = 0; i < COUNT_OF(exports); i++) {
        if (strncmp(opening.text, exports[i][0], strlen(exports[i][0])) == 0)
            return exports[i][1];
    }
    const char *text = opening.text;
    return strchr(text, ',') && !text[strspn(text, "-0123456789,")] ? "CSV" : NULL;
}

Node *tiled_parse(Tiled *tiled, const char *name, Mention mention, Arena *arena, bool *is_json)
{
    Bytes contents = {0};
    const char *kept = arena_format(tiled->arena, "%s", name); // the game's nodes will name it
    if (!kept || !sources_read(tiled->sources, name, mention, &contents))
        return NULL;
    Opening opening = opening_of(contents);
    const char *export = export_named(opening), *root = mention.node->root;
    if (export) {
        report_error(tiled->problems, at_line(name, 1, 1),
                     "this is Tiled's %s export; save it from Tiled as XML or JSON instead",
                     export);
        return NULL;
    }
    *is_json = *opening.text == '{' || *opening.text == '[';
    return *is_json ? json_read(contents, kept, root, arena, tiled->problems)
                    : xml_read_with_text(contents, kept, root, fold_cell, arena, tiled->problems);
}

static Node *read_document(Tiled *tiled, const char *name, Mention mention, const char *kind,
                           Arena *arena)
{
    bool is_json = false;
    Node *top = tiled_parse(tiled, name, mention, arena, &is_json);
    if (!top || (is_json && !json_translate(top, arena, tiled->problems)))
        return NULL;
    if (node_is(top, kind))
        return top;
    if (name_is_among(top->name, "map tileset template world"))
        tiled_error(tiled, node_place(top), "this is a Tiled %s, not a %s", top->name, kind);
    else
        tiled_error(tiled, node_place(top), "this is not a Tiled %s", kind);
    return NULL;
}

const Node *tiled_map(Tiled *tiled)
{
    Mention mention = node_mention(tiled->owner, "tiled");
    const char *name = mention_resolve(mention, &tiled->scratch, tiled->problems);
    return name ? read_document(tiled, name, mention, "map", &tiled->scratch) : NULL;
}

const Node *tiled_document(Tiled *tiled, Mention mention, const char *kind)
{
    TiledShelf *shelf = tiled->shelf;
    const char *name = mention_resolve(mention, &tiled->scratch, tiled->problems);
    const char *key = name ? arena_format(&tiled->scratch, "%s %s", kind, name) : NULL;
    bool is_new = false;
    const Node **top = recall_named(&shelf->documents, &shelf->arena, key, sizeof *top, &is_new);
    if (top && is_new)
        *top = read_document(tiled, name, mention, kind, &shelf->arena);
    tiled->failed |= !top || !*top;
    return top ? *top : NULL;
}
