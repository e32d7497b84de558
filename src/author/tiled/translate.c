// Gives the tree of one of Tiled's JSON files the form that its XML has, so that one reader serves
// both. Most keys are named as the attributes are; this is about those that are not.
#include <string.h>

#include "author/tiled/json.h"
#include "author/tiled/reader.h"
#include "author/xml.h"

#define TEXT_KEYS "name type class image source template tintcolor"

typedef struct {
    Arena *arena; // of the tree
    RcProblems *problems;
} Translator;

static void translate(Translator *translator, Node *node, const char *name);

static void adopt(Translator *translator, Node *parent, Node *child)
{
    Node **slot = parent && child ? LIST_ADD(translator->arena, parent->children) : NULL;
    if (slot)
        *slot = child;
}

static Node *add_child(Translator *translator, Node *parent, const char *name, Place place)
{
    Node *child = parent ? ARENA_NEW(translator->arena, Node, 1) : NULL;
    if (child)
        *child = (Node){name, parent->file, parent->root, place.line, place.column};
    adopt(translator, parent, child);
    return child;
}

static void add(Translator *translator, Node *node, Attribute attribute)
{
    Attribute *slot =
        node && attribute.value ? LIST_ADD(translator->arena, node->attributes) : NULL;
    if (slot)
        *slot = attribute;
}

// Gives a node the value of a key, under another name.
static void carry(Translator *translator, Node *node, const char *name, const Node *json,
                  const char *key)
{
    Place place = attribute_place(json, key);
    const char *value = node_get(json, key);
    if (value && *value)
        add(translator, node, (Attribute){name, value, place.line, place.column});
}

// Before Tiled 1.2 they were an object of names and values, rather than a list.
static void add_properties(Translator *translator, Node *node, const Node *json)
{
    Node *properties = add_child(translator, node, "properties", node_place(json));
    FOR_EACH (const Attribute, old, json->attributes) {
        Node *property =
            add_child(translator, properties, "property", at_line(NULL, old->line, old->column));
        add(translator, property, (Attribute){"name", old->name});
        add(translator, property, (Attribute){"value", old->value});
    }
    FOR_EACH (Node *const, property, json->children) {
        (*property)->name = "property";
        adopt(translator, properties, *property);
    }
}

// In those files, too, the properties of tiles were apart from the tiles.
static void add_old_tile_properties(Translator *translator, Node *set, const Node *json)
{
    NameTable tiles = tiles_by_id(set, translator->arena);
    FOR_EACH (Node *const, properties, json->children) {
        Node *tile = name_table_get(&tiles, (*properties)->name);
        if (!tile) {
            tile = add_child(translator, set, "tile", node_place(*properties));
            add(translator, tile, (Attribute){"id", (*properties)->name});
        }
        add_properties(translator, tile, *properties);
    }
}

static void add_points(Translator *translator, Node *node, const Node *json)
{
    Writer text = {0};
    FOR_EACH (Node *const, point, json->children) {
        const char *x = node_get(*point, "x"), *y = node_get(*point, "y");
        write_format(&text, "%s,%s ", x ? x : "", y ? y : "");
    }
    translator->arena->failed |= text.failed;
    add(translator, add_child(translator, node, json->name, node_place(json)),
        (Attribute){"points", arena_string(translator->arena, (char *)text.data, text.size)});
    writer_free(&text);
}

static void add_image(Translator *translator, Node *node, const Node *json)
{
    Node *image = add_child(translator, node, "image", attribute_place(json, "image"));
    carry(translator, image, "source", json, "image");
    carry(translator, image, "trans", json, "transparentcolor");
    carry(translator, image, "width", json, "imagewidth");
    carry(translator, image, "height", json, "imageheight");
}

// A chunk holds its own cells, and a layer has them in a <data>.
static Node *add_data(Translator *translator, Node *node, const Node *json, Place place)
{
    Node *data = node_is(node, "chunk") ? node : add_child(translator, node, "data", place);
    carry(translator, data, "encoding", json, "encoding");
    carry(translator, data, "compression", json, "compression");
    carry(translator, data, XML_TEXT, json, "data");
    return data;
}

// What the items of a list are called, or NULL if the key is not one of a list.
static const char *item_name(const char *key)
{
    static const char *const lists[][2] = {{"layers", "layer"}, {"tilesets", "tileset"},
                                           {"tiles", "tile"},   {"objects", "object"},
                                           {"chunks", "chunk"}, {"animation", "frame"}};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (names_match(key, lists[i][0]))
            return lists[i][1];
    }
    return NULL;
}

static void add_items(Translator *translator, Node *node, const Node *list)
{
    const char *name = item_name(list->name);
    FOR_EACH (Node *const, item, list->children) {
        const char *type = names_match(name, "layer") ? node_get(*item, "type") : NULL;
        if (node_get(*item, JSON_ITEM))
            report_error(translator->problems, node_place(*item), "each of \"%s\" must be in { }",
                         list->name);
        if (*(*item)->name) // before Tiled 1.2, tiles were an object with their ids as keys
            add(translator, *item, (Attribute){"id", (*item)->name});
        translate(translator, *item, type && !names_match(type, "tilelayer") ? type : name);
        adopt(translator, node, *item);
    }
}

static void take_attribute(Translator *translator, Node *node, const Node *json, Attribute given)
{
    Place place = at_line(json->file, given.line, given.column);
    bool is_list =
        item_name(given.name) || name_is_among(given.name, "properties polygon polyline");
    bool is_true = names_match(given.value, "true");
    if (name_is_among(given.name, "infinite visible") && name_is_among(given.value, "true false"))
        given.value = is_true ? "1" : "0";
    if (names_match(given.name, "data"))
        add_data(translator, node, json, place);
    else if (!*given.value && (is_list || name_is_among(given.name, TEXT_KEYS)))
        return; // XML leaves it out
    else if (is_list)
        report_error(translator->problems, place, "\"%s\" must be a list of { }", given.name);
    else if (names_match(given.name, "image"))
        add_image(translator, node, json);
    else if (name_is_among(given.name, "point ellipse capsule") && is_true)
        add_child(translator, node, given.name, place);
    else
        add(translator, node, given);
}

static void take_child(Translator *translator, Node *node, const Node *json, Node *child)
{
    Place place = node_place(child);
    if (names_match(child->name, "properties")) {
        add_properties(translator, node, child);
    } else if (name_is_among(child->name, "polygon polyline")) {
        add_points(translator, node, child);
    } else if (names_match(child->name, "data")) {
        report_error(translator->problems, place,
                     "\"data\" must have a tile's number for each cell");
    } else if (names_match(child->name, "chunks")) {
        add_items(translator, add_data(translator, node, json, place), child);
    } else if (names_match(child->name, "animation")) {
        add_items(translator, add_child(translator, node, "animation", place), child);
    } else if (item_name(child->name)) {
        add_items(translator, node, child);
    } else if (name_is_among(child->name, "tileset tileoffset object objectgroup text")) {
        translate(translator, child, child->name);
        adopt(translator, node, child);
    }
}

static void translate(Translator *translator, Node *node, const char *name)
{
    Node json = *node;
    *node = (Node){name, json.file, json.root, json.line, json.column};
    bool type_is_class = name_is_among(name, "object tile"); // otherwise it says what the node is
    FOR_EACH (const Attribute, given, json.attributes) {
        if (type_is_class || !names_match(given->name, "type"))
            take_attribute(translator, node, &json, *given);
    }
    FOR_EACH (Node *const, child, json.children)
        take_child(translator, node, &json, *child);
    const Node *old = node_child(&json, "tileproperties");
    if (old)
        add_old_tile_properties(translator, node, old);
}

// Older files do not say what they are.
static const char *kind_of(const Node *top)
{
    if (node_get(top, "type"))
        return node_get(top, "type");
    if (node_child(top, "layers"))
        return "map";
    return node_get(top, "tilewidth") ? "tileset" : "";
}

bool json_translate(Node *top, Arena *arena, RcProblems *problems)
{
    int errors = problems->errors;
    translate(&(Translator){arena, problems}, top, kind_of(top));
    return problems->errors == errors && !arena->failed;
}
