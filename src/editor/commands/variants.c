#include "editor/commands/variants.h"

#include <string.h>

#include "content/link/link.h"
#include "content/schema/schema.h"

enum { DEEPEST_LIKE = 32, MOST_FIELDS = 64 };

// All that a tile comes to. Two with the same traits look and play alike.
typedef struct {
    const char *values[MOST_FIELDS]; // like the schema's fields
    const Tag *children_from;        // the nearest of its line that has children
} Traits;

typedef struct {
    Document *document;
    Tags tiles;
    NameTable by_name;
} Catalogue;

static Catalogue catalogue_of(Document *document)
{
    Catalogue catalogue = {document, document_definitions(document, "tile")};
    FOR_EACH (Tag *const, tag, catalogue.tiles) {
        if (tag_get(*tag, "name"))
            name_table_set(&catalogue.by_name, document_scratch(document), tag_get(*tag, "name"),
                           *tag);
    }
    return catalogue;
}

static Tag *tile_named(const Catalogue *catalogue, const char *name)
{
    return name ? name_table_get(&catalogue->by_name, name) : NULL;
}

// -1 for those that only tell tiles apart.
static int field_number(const char *name)
{
    const Field *field = NULL;
    for (int i = 0; i < MOST_FIELDS && (field = field_at(&tile_element, i)); i++) {
        if (names_match(field->name, name))
            return names_match(name, "color") || field->type == A_CODES ? -1 : i;
    }
    return -1;
}

// A value's files, as another place must name them.
static const char *with_paths(Document *document, const Tag *tag, int number, const char *value,
                              const char *(*convert)(Document *, const Tag *, const char *))
{
    ValueType type = field_at(&tile_element, number)->type;
    return type == A_IMAGES || type == A_SOUNDS
               ? document_convert_paths(document, tag, value, convert)
               : value;
}

// An empty value takes an inherited one away.
static Traits traits_of(const Catalogue *catalogue, const Tag *tag)
{
    Traits traits = {0};
    for (int depth = 0; tag && depth < DEEPEST_LIKE; depth++) {
        FOR_EACH (const TagAttribute, attribute, tag->attributes) {
            int number = field_number(attribute->name);
            if (number >= 0 && !traits.values[number])
                traits.values[number] = with_paths(catalogue->document, tag, number,
                                                   attribute->value, document_file_for);
        }
        if (!traits.children_from && tag->children.count)
            traits.children_from = tag;
        tag = tile_named(catalogue, tag_get(tag, "like"));
    }
    for (int i = 0; i < MOST_FIELDS; i++)
        traits.values[i] = traits.values[i] && *traits.values[i] ? traits.values[i] : NULL;
    return traits;
}

static bool values_match(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool traits_match(const Traits *a, const Traits *b)
{
    for (int i = 0; i < MOST_FIELDS; i++) {
        if (!values_match(a->values[i], b->values[i]))
            return false;
    }
    return a->children_from == b->children_from;
}

const char *tile_attribute(Document *document, const TileDef *tile, const char *attribute)
{
    Catalogue catalogue = catalogue_of(document);
    int number = field_number(attribute);
    return number < 0 ? NULL
                      : traits_of(&catalogue, tile_named(&catalogue, tile->id.name)).values[number];
}

// What can be written in place of a value that is to be left out.
static const char *value_for_none(const Field *field)
{
    if (field->fallback)
        return field->fallback;
    if (field->type == A_FLAG)
        return "false";
    return field->type == A_IMAGES || field->type == A_SOUNDS || field->type == A_TEXT ? "" : NULL;
}

static bool can_inherit(const Traits *parent, const Traits *wanted)
{
    for (int i = 0; i < MOST_FIELDS; i++) {
        if (parent->values[i] && !wanted->values[i] && !value_for_none(field_at(&tile_element, i)))
            return false;
    }
    return true;
}

static int differences(const Traits *a, const Traits *b)
{
    int count = 0;
    for (int i = 0; i < MOST_FIELDS; i++)
        count += !values_match(a->values[i], b->values[i]);
    return count;
}

// The one of a tile's line that leaves the least to say, so that lines do not grow with each
// change.
static const Tag *best_parent(const Catalogue *catalogue, const Tag *tag, const Traits *wanted)
{
    const Tag *best = NULL;
    int least = MOST_FIELDS;
    for (int depth = 0; tag && depth < DEEPEST_LIKE; depth++) {
        Traits traits = traits_of(catalogue, tag);
        if (traits.children_from == wanted->children_from && can_inherit(&traits, wanted) &&
            differences(&traits, wanted) <= least)
            least = differences(&traits, wanted), best = tag;
        tag = tile_named(catalogue, tag_get(tag, "like"));
    }
    return best;
}

// It goes with the level that needs it, if that comes later and has a file of its own. It follows
// the file's other tiles, so that none of them changes its number.
static Tag *add_tile(Document *document, const Tag *base)
{
    const Tag *map = document_map_tag(document);
    Tags definitions = document_definitions(document, NULL);
    Tag *file = base->parent;
    FOR_EACH (Tag *const, tag, definitions) {
        if (*tag == base || *tag == map)
            file = (*tag)->parent;
    }
    int place = map && file == map->parent ? tag_index(map) : 0;
    FOR_EACH (Tag *const, tag, file->children) {
        if (tag_is(*tag, "tile"))
            place = tag_index(*tag) + 1;
    }
    return tag_insert(file, place, "<tile/>");
}

static Tag *define_tile(const Catalogue *catalogue, Tag *base, const Traits *wanted, Color near,
                        const char *word)
{
    Document *document = catalogue->document;
    const Tag *parent = best_parent(catalogue, base, wanted);
    parent = parent || !wanted->children_from ? parent : base;
    const char *stem = tag_get(parent ? parent : base, "name");
    const char *name = arena_format(document_scratch(document), "%s-%s", stem, word);
    name = document_fresh_name(document, "tile", name ? name : stem);
    const char *color = document_fresh_color(document, near);
    Tag *tag = add_tile(document, base);
    if (!tag)
        return NULL;
    tag_set(tag, "name", name);
    tag_set(tag, "color", color);
    tag_set(tag, "like", tag_get(parent, "name"));
    Traits inherited = traits_of(catalogue, parent);
    for (int i = 0; i < MOST_FIELDS; i++) {
        const Field *field = field_at(&tile_element, i);
        if (!values_match(inherited.values[i], wanted->values[i]))
            tag_set(tag, field->name,
                    wanted->values[i]
                        ? with_paths(document, tag, i, wanted->values[i], document_path_for)
                        : value_for_none(field));
    }
    return tag;
}

static Color own_color(const Tag *tag)
{
    Color color = 0;
    const char *text = tag_get(tag, "abstract") ? NULL : tag_get(tag, "color");
    return text && parse_color(text, &color) ? color | OPAQUE : 0;
}

Paint tile_variant(Document *document, const TileDef *base, const TagAttribute *changes, int count,
                   const char *word)
{
    Catalogue catalogue = catalogue_of(document);
    Tag *own = tile_named(&catalogue, base->id.name);
    if (!own)
        return paint_of(base);
    Traits before = traits_of(&catalogue, own), wanted = before;
    for (int i = 0; i < count; i++)
        wanted.values[field_number(changes[i].name)] = changes[i].value;
    const Tag *found = own_color(own) && traits_match(&before, &wanted) ? own : NULL;
    for (int i = 0; !found && i < catalogue.tiles.count; i++) {
        Traits traits = traits_of(&catalogue, catalogue.tiles.items[i]);
        if (own_color(catalogue.tiles.items[i]) && traits_match(&traits, &wanted))
            found = catalogue.tiles.items[i];
    }
    found = found ? found : define_tile(&catalogue, own, &wanted, base->color, word);
    return found ? (Paint){own_color(found), base->shape == SHAPE_BLOCK} : paint_of(base);
}

void cell_paint_surface(MapEdit *edit, Site site, const char *surface, const TileDef *source)
{
    const TileDef *tile = map_tile(edit, site);
    const char *picture =
        tile_attribute(edit->document, source, source->wall.count ? "wall" : "floor");
    TagAttribute changes[] = {{surface, picture}, {"dark-side"}, {"east"},
                              {"north"},          {"west"},      {"south"}};
    if (picture)
        cell_set(edit, site,
                 tile_variant(edit->document, tile, changes,
                              names_match(surface, "wall") ? COUNT_OF(changes) : 1,
                              source->id.name));
}

void cell_paint_floor(MapEdit *edit, Site site, const TileDef *floor)
{
    static const char *const kept[] = {"ceiling", "ceiling-z", "top-z",  "top",
                                       "lintel",  "thickness", "floor-z"};
    const TileDef *old = map_tile(edit, site);
    if (old->shape != SHAPE_OPEN) {
        cell_paint_surface(edit, site, "floor", floor);
        return;
    }
    TagAttribute changes[COUNT_OF(kept)];
    bool has_own_depth = floor->heights.has_floor || old->surface.count;
    for (int i = 0; i < COUNT_OF(kept); i++)
        changes[i] = (TagAttribute){kept[i], tile_attribute(edit->document, old, kept[i])};
    cell_set(edit, site,
             tile_variant(edit->document, floor, changes, COUNT_OF(kept) - has_own_depth,
                          old->ceiling.count ? "indoors" : "outdoors"));
}

// NULL unless there is a room on one side of the cell, and open sky on another.
static const TileDef *room_behind(const MapEdit *edit, Site site)
{
    const TileDef *room = NULL;
    bool faces_out = false;
    for (Side side = 0; side < SIDES; side++) {
        Site beside = site_beside(site, side);
        const TileDef *tile = map_has(edit->map, beside) ? map_tile(edit, beside) : NULL;
        if (tile && tile->shape == SHAPE_OPEN && tile->ceiling.count)
            room = tile;
        else
            faces_out |= tile && tile->shape == SHAPE_OPEN && !tile->is_air;
    }
    return faces_out ? room : NULL;
}

void cell_paint_fitting(MapEdit *edit, Site site, const TileDef *tile)
{
    static const char *const taken[] = {"floor", "ceiling", "top", "riser"};
    bool is_plane = tile->shape == SHAPE_DOOR || tile->shape == SHAPE_THIN;
    bool is_in_wall = map_has(edit->map, site) &&
                      (tile->shape == SHAPE_DOOR || map_tile(edit, site)->shape != SHAPE_OPEN);
    const TileDef *room =
        is_plane && is_in_wall && !tile->floor.count ? room_behind(edit, site) : NULL;
    TagAttribute changes[COUNT_OF(taken)];
    for (int i = 0; room && i < COUNT_OF(taken); i++)
        changes[i] = (TagAttribute){taken[i], tile_attribute(edit->document, room, taken[i])};
    cell_paint(edit, site,
               room ? tile_variant(edit->document, tile, changes, COUNT_OF(changes), room->id.name)
                    : paint_of(tile));
}
