// Turns the objects whose class names an actor into spawns, and rectangles into heights and lifts.
#include <math.h>
#include <string.h>

#include "author/tiled/reader.h"

#define DEGREE (3.14159265358979323846 / 180)

// An object takes what it does not state from its template.
typedef struct {
    const Node *own, *template, *layer;
    TilesetTile tile;
    const char *class;
    Spot offset; // of its layer and groups
    int storey;
} Object;

// In pixels from the object's own spot, before it is rotated.
typedef struct {
    Spot middle, size;
} Box;

static const Node *holder_of(const Object *object, const char *attribute)
{
    return node_get(object->own, attribute) || !object->template ? object->own : object->template;
}

static double number_of(Tiled *tiled, const Object *object, const char *attribute)
{
    return tiled_number(tiled, holder_of(object, attribute), attribute, 0);
}

static const char *text_of(const Object *object, const char *attribute)
{
    return node_get(holder_of(object, attribute), attribute);
}

static void read_object(Tiled *tiled, Object *object)
{
    Mention mention = node_mention(object->own, "template");
    const Node *file = mention.path ? tiled_document(tiled, mention, "template") : NULL;
    object->template = node_child(file, "object");
    const Node *holder = holder_of(object, "gid");
    if (node_get(holder, "gid"))
        object->tile = tilesets_find(
            tiled, holder == object->own || !file ? tiled->tilesets : tilesets_read(tiled, file),
            (uint32_t)tiled_whole(tiled, holder, "gid", 0, UINT32_MAX, 0));
    const Node *holders[] = {object->own, object->template, object->tile.node};
    for (int i = 0; i < COUNT_OF(holders) && !object->class; i++)
        object->class = tiled_class(holders[i]);
}

static Properties properties_for(const Tiled *tiled, const Object *object)
{
    const Node *defaults = class_defaults(tiled, object->class, CLASS_OF_OBJECT);
    if (!defaults && object->class == tiled_class(object->tile.node))
        defaults = class_defaults(tiled, object->class, CLASS_OF_TILE);
    return (Properties){defaults,
                        {node_child(object->tile.node, "properties"),
                         node_child(object->template, "properties"),
                         node_child(object->own, "properties")}};
}

// ---- Where it is --------------------------------------------------------------------------------

// NULL for a rectangle or a tile.
static const Node *shape_of(const Object *object)
{
    const Node *holders[] = {object->own, object->template};
    for (int i = 0; i < COUNT_OF(holders) && holders[i] && !object->tile.set; i++) {
        FOR_EACH (Node *const, child, holders[i]->children) {
            if (name_is_among((*child)->name, "point ellipse capsule polygon polyline text"))
                return *child;
        }
    }
    return NULL;
}

// What its width and height span. Shapes hang from their top left corner, and tiles stand on their
// bottom left unless their set says otherwise.
static Box placed_box(Tiled *tiled, const Object *object)
{
    Spot size = {number_of(tiled, object, "width"), number_of(tiled, object, "height")};
    if (object->tile.set && size.x == 0 && size.y == 0) // as old files leave it out
        size = tile_size(tiled, object->tile);
    const char *anchor =
        object->tile.set ? node_get(object->tile.set->node, "objectalignment") : "topleft";
    if (!anchor || names_match(anchor, "unspecified"))
        anchor = "bottomleft";
    int across = !!strstr(anchor, "left") - !!strstr(anchor, "right");
    int down = !!strstr(anchor, "top") - !!strstr(anchor, "bottom");
    return (Box){{across * size.x / 2, down * size.y / 2}, size};
}

static Box box_round_points(Tiled *tiled, const Node *shape)
{
    const char *text = node_get(shape, "points");
    Spot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY}, point = {0};
    while (text && *text) {
        text = scan_decimal(text, &point.x);
        text = text && *text == ',' ? scan_decimal(text + 1, &point.y) : NULL;
        low = (Spot){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (Spot){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    if (text && low.x <= high.x)
        return (Box){{(low.x + high.x) / 2, (low.y + high.y) / 2},
                     {high.x - low.x, high.y - low.y}};
    report_warning(tiled->problems, node_place(shape),
                   "these are not points such as \"0,0 8,4\", so they are left out");
    return (Box){0};
}

// What Tiled draws.
static Box shown_box(Tiled *tiled, const Object *object)
{
    Box box = placed_box(tiled, object);
    const Node *shape = shape_of(object);
    if (shape && name_is_among(shape->name, "polygon polyline")) {
        bool is_new = false; // a template's shape may serve many objects
        Box *known = recall(tiled, &tiled->indexes, (uintptr_t)shape, sizeof *known, &is_new);
        if (known && is_new)
            *known = box_round_points(tiled, shape);
        return known ? *known : box;
    }
    if (shape && node_is(shape, "point"))
        return (Box){0};
    Spot offset = object->tile.set ? tile_offset(tiled, object->tile, box.size) : (Spot){0};
    return (Box){{box.middle.x + offset.x, box.middle.y + offset.y}, box.size};
}

// Clockwise, about its own spot.
static double rotation_of(Tiled *tiled, const Object *object)
{
    return fmod(number_of(tiled, object, "rotation"), 360);
}

// From a point of one of its boxes to the file's tiles.
static Spot on_map(Tiled *tiled, const Object *object, Spot point)
{
    double turn = rotation_of(tiled, object) * DEGREE, along = cos(turn), across = sin(turn);
    double x =
        object->offset.x + number_of(tiled, object, "x") + point.x * along - point.y * across;
    double y =
        object->offset.y + number_of(tiled, object, "y") + point.x * across + point.y * along;
    return (Spot){x / (double)tiled_whole(tiled, tiled->map, "tilewidth", 1, MAX_IMAGE_SIDE, 0),
                  y / (double)tiled_whole(tiled, tiled->map, "tileheight", 1, MAX_IMAGE_SIDE, 0)};
}

// ---- What it becomes ----------------------------------------------------------------------------

static void copy_all(Tiled *tiled, Node *node, const Element *element, Properties properties)
{
    for (int i = 0; i < COUNT_OF(properties.lists); i++) {
        properties_copy(tiled, node, element, properties.lists[i]);
        warn_of_attributes(tiled, properties.lists[i], element);
    }
}

// Its rotation counts for more than the default of its class, and for less than a stated angle.
static void add_actor(Tiled *tiled, const Object *object)
{
    Standing standing = {on_map(tiled, object, shown_box(tiled, object).middle),
                         on_map(tiled, object, placed_box(tiled, object).middle), object->storey};
    Node *spawn = spawn_add(tiled, object->own, object->class, standing);
    if (!spawn)
        return;
    Properties properties = properties_for(tiled, object);
    double rotation = rotation_of(tiled, object);
    properties_offer(tiled, spawn, &spawn_element, properties.defaults);
    if (rotation != 0 || !node_get(spawn, "angle"))
        node_set(tiled, spawn, "angle", tiled_decimal(tiled, -rotation));
    node_set(tiled, spawn, "name", text_of(object, "name"));
    copy_all(tiled, spawn, &spawn_element, properties);
}

// Its area is the tiles whose middles it covers, or if there are none, the one that it starts in.
static Node *add_area(Tiled *tiled, const Object *object, const char *element)
{
    Box box = shown_box(tiled, object);
    Spot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        Spot corner = on_map(tiled, object,
                             (Spot){box.middle.x + box.size.x * (i & 1 ? 0.5 : -0.5),
                                    box.middle.y + box.size.y * (i & 2 ? 0.5 : -0.5)});
        corner =
            (Spot){round(corner.x * 1e6) / 1e6, round(corner.y * 1e6) / 1e6}; // sines are inexact
        low = (Spot){fmin(low.x, corner.x), fmin(low.y, corner.y)};
        high = (Spot){fmax(high.x, corner.x), fmax(high.y, corner.y)};
    }
    const Node *shape = shape_of(object);
    if ((shape && !node_is(shape, "point")) || fmod(rotation_of(tiled, object), 90) != 0)
        report_warning(tiled->problems, node_place(object->own),
                       "this is not an upright rectangle, so it counts as the one round it");
    double width = round(high.x) - round(low.x), height = round(high.y) - round(low.y);
    Node *node = node_add(tiled, tiled->owner, element, object->own);
    node_set(tiled, node, "area",
             arena_format(&tiled->scratch, "%.0f,%.0f,%.0f,%.0f",
                          (width > 0 ? round(low.x) : floor(low.x)) - tiled->bounds.x,
                          (height > 0 ? round(low.y) : floor(low.y)) - tiled->bounds.y,
                          fmax(width, 1), fmax(height, 1)));
    storey_state(tiled, node, object->storey);
    return node;
}

static void add_lift(Tiled *tiled, const Object *object)
{
    Node *lift = add_area(tiled, object, "lift");
    Properties properties = properties_for(tiled, object);
    properties_offer(tiled, lift, &lift_element, properties.defaults);
    copy_all(tiled, lift, &lift_element, properties);
}

// False if it has none. Those of its tile are for where that is painted.
static bool add_heights(Tiled *tiled, const Object *object)
{
    TiledHeights heights = {0};
    Properties properties = properties_for(tiled, object);
    properties.lists[0] = NULL;
    for (int i = 0; i < COUNT_OF(properties.lists); i++)
        warn_of_properties(tiled, properties.lists[i], HEIGHT_NAMES, &spawn_element);
    if (!heights_gather(tiled, &heights, properties))
        return false;
    heights_state(tiled, &heights, add_area(tiled, object, "heights"));
    return true;
}

static bool has_extent(Tiled *tiled, const Object *object)
{
    const Node *shape = shape_of(object);
    if (shape && !name_is_among(shape->name, "ellipse capsule"))
        return name_is_among(shape->name, "polygon polyline");
    return tiled_optional_number(tiled, holder_of(object, "width"), "width", 0) != 0;
}

// An object that becomes nothing may be only a note. This tells of those that seem to be more.
static void warn_of_object(Tiled *tiled, const Object *object)
{
    const char *class = object->class, *name = text_of(object, "name");
    Place place = node_place(object->own);
    if (class && name_table_get(tiled->tiles, class))
        report_warning(
            tiled->problems, place,
            "the class \"%.100s\" names a <tile>, so the object is left out; paint it on a "
            "tile layer",
            class);
    else if (class)
        report_warning(tiled->problems, place,
                       "the class \"%.100s\" names no <actor>, so the object is left out%s", class,
                       suggest_class(tiled, "actor", class));
    else if (name && name_table_get(tiled->actors, name))
        report_warning(tiled->problems, place,
                       "the object is left out: \"%.100s\" is its name, but must be its class",
                       name);
    else if (text_of(object, "gid") ||
             (has_extent(tiled, object) && (!tiled->has_walls || surface_named(object->layer))))
        report_warning(tiled->problems, node_place(object->layer),
                       "this layer's objects with no class are left out; paint walls and floors on "
                       "tile layers, and give actors a class");
}

static void convert_object(Tiled *tiled, Object object)
{
    read_object(tiled, &object);
    if (object.class && name_table_get(tiled->actors, object.class))
        add_actor(tiled, &object);
    else if (object.class && names_match(object.class, lift_element.name))
        add_lift(tiled, &object);
    else if (!add_heights(tiled, &object) && !tiled->failed && may_warn(tiled))
        warn_of_object(tiled, &object);
}

static void convert_group(Tiled *tiled, const Node *group, Spot offset, int storey)
{
    storey = storey_within(tiled, group, storey);
    offset.x += tiled_number(tiled, group, "offsetx", 0);
    offset.y += tiled_number(tiled, group, "offsety", 0);
    FOR_EACH (Node *const, child, group->children) {
        if (node_is(*child, "group") || node_is(*child, "objectgroup"))
            convert_group(tiled, *child, offset, storey);
        else if (node_is(*child, "object"))
            convert_object(tiled,
                           (Object){*child, .layer = group, .offset = offset, .storey = storey});
    }
}

void objects_convert(Tiled *tiled)
{
    convert_group(tiled, tiled->map, (Spot){0}, 0);
}
