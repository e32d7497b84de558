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

#define EXPORT(form) "this is Tiled's " form " export; save it from Tiled as XML or JSON instead"

// Why it is neither XML nor JSON, or NULL.
static const char *form_fault(const char *opening)
{
    if (!*opening)
        return "the file is empty";
    if (strchr("<{[", *opening))
        return NULL;
    if (strstr(opening, "(function(") || strstr(opening, "onTileMapLoaded"))
        return EXPORT("JavaScript");
    if (strstr(opening, "return{"))
        return EXPORT("Lua");
    if (strchr(opening, ',') && !opening[strspn(opening, "-0123456789,")])
        return EXPORT("CSV");
    return "this is neither XML nor JSON, which start with < or {";
}

Node *tiled_parse(Tiled *tiled, const char *name, Mention mention, Arena *arena, bool *is_json)
{
    Bytes contents = {0};
    const char *kept = arena_format(tiled->arena, "%s", name); // the game's nodes will name it
    if (!kept || !sources_read(tiled->sources, name, mention, &contents))
        return NULL;
    Opening opening = opening_of(contents);
    const char *fault = form_fault(opening.text), *root = mention.node->root;
    if (fault) {
        report_error(tiled->problems, at_line(name, 1, 1), "%s", fault);
        return NULL;
    }
    *is_json = *opening.text != '<';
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
