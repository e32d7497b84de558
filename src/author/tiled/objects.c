// Turns the objects whose class names an actor into spawns, and rectangles into heights and lifts.
#include <math.h>
#include <string.h>

#include "author/tiled/reader.h"
#include "author/xml.h"
#include "content/schema/schema.h"

#define DEGREE (M_PI / 180)

typedef struct {
    double x, y;
} Pixels;

// An object takes what it does not state from its template.
typedef struct {
    const Node *own, *template;
    TilesetTile tile;
} Object;

Node *spawn_add(Tiled *tiled, const Node *origin, const char *actor, double x, double y, int storey)
{
    if (tiled->owner->children.count > 2 * MAX_SPAWNS) { // the linker has the exact word
        tiled_error(tiled, node_place(tiled->map), "beyond the limit of %d actors", MAX_SPAWNS);
        return NULL;
    }
    Node *spawn = node_add(tiled, tiled->owner, "spawn", origin);
    node_set(tiled, spawn, "actor", actor);
    node_set(tiled, spawn, "at",
             arena_format(&tiled->scratch, "%s,%s", tiled_decimal(tiled, x - tiled->bounds.x),
                          tiled_decimal(tiled, y - tiled->bounds.y)));
    storey_state(tiled, spawn, storey);
    return spawn;
}

static const Node *holder_of(const Object *object, const char *attribute)
{
    return node_get(object->own, attribute) || !object->template ? object->own : object->template;
}

static double number_of(Tiled *tiled, const Object *object, const char *attribute)
{
    return tiled_number(tiled, holder_of(object, attribute), attribute, 0);
}

static Object read_object(Tiled *tiled, const Node *node)
{
    Mention mention = node_mention(node, "template");
    const Node *file = mention.path ? tiled_document(tiled, mention, "template") : NULL;
    Object object = {node, node_child(file, "object")};
    const Node *holder = holder_of(&object, "gid");
    if (node_get(holder, "gid"))
        object.tile =
            tilesets_find(holder == node || !file ? tiled->tilesets : tilesets_read(tiled, file),
                          (uint32_t)tiled_whole(tiled, holder, "gid", 0, UINT32_MAX, 0));
    return object;
}

// How much of its width and height lie between an object's own spot and its middle. Shapes hang
// from their top left corner, and tiles stand on their bottom left unless their set says otherwise.
static Pixels share_to_middle(const Object *object)
{
    const char *anchor =
        object->tile.set ? node_get(object->tile.set->node, "objectalignment") : "topleft";
    if (!anchor || names_match(anchor, "unspecified"))
        anchor = "bottomleft";
    return (Pixels){strstr(anchor, "left")    ? 0.5
                    : strstr(anchor, "right") ? -0.5
                                              : 0,
                    strstr(anchor, "top")      ? 0.5
                    : strstr(anchor, "bottom") ? -0.5
                                               : 0};
}

static Pixels size_of(Tiled *tiled, const Object *object)
{
    Pixels size = {number_of(tiled, object, "width"), number_of(tiled, object, "height")};
    if (object->tile.set && size.x == 0 && size.y == 0) // as old files leave it out
        return (Pixels){tiled_number(tiled, object->tile.set->node, "tilewidth", 0),
                        tiled_number(tiled, object->tile.set->node, "tileheight", 0)};
    return size;
}

// A custom property is an attribute of the node, if its element has one of that name.
static void copy_from(Tiled *tiled, Node *node, const Element *element, const Node *owner)
{
    const Node *properties = node_child(owner, "properties");
    for (int i = 0; properties && i < properties->children.count; i++) {
        const Node *property = properties->children.items[i];
        const char *name = node_get(property, "name"), *value = node_get(property, "value");
        if (name && element_field(element, name))
            node_set(tiled, node, name, value ? value : node_get(property, XML_TEXT));
    }
}

static void copy_properties(Tiled *tiled, Node *node, const Element *element, const Object *object)
{
    copy_from(tiled, node, element, object->tile.node);
    copy_from(tiled, node, element, object->template);
    copy_from(tiled, node, element, object->own);
}

static Pixels in_tiles(Tiled *tiled, double x, double y)
{
    return (Pixels){x / (double)tiled_whole(tiled, tiled->map, "tilewidth", 1, MAX_IMAGE_SIDE, 0),
                    y / (double)tiled_whole(tiled, tiled->map, "tileheight", 1, MAX_IMAGE_SIDE, 0)};
}

static void place(Tiled *tiled, const Object *object, const char *actor, Pixels offset, int storey)
{
    Pixels size = size_of(tiled, object), share = share_to_middle(object);
    double rotation = fmod(number_of(tiled, object, "rotation"), 360); // clockwise
    double along = cos(rotation * DEGREE), across = sin(rotation * DEGREE);
    double x = offset.x + number_of(tiled, object, "x") + share.x * size.x * along -
               share.y * size.y * across;
    double y = offset.y + number_of(tiled, object, "y") + share.x * size.x * across +
               share.y * size.y * along;
    Pixels at = in_tiles(tiled, x, y);
    Node *spawn = spawn_add(tiled, object->own, actor, at.x, at.y, storey);
    node_set(tiled, spawn, "angle", tiled_decimal(tiled, -rotation));
    node_set(tiled, spawn, "name", node_get(object->own, "name"));
    copy_properties(tiled, spawn, &spawn_element, object);
}

// Its area is the tiles whose middles it covers, or if there are none, the one that it starts in.
static Node *add_area(Tiled *tiled, const Object *object, const char *element, Pixels offset,
                      int storey)
{
    Pixels size = size_of(tiled, object), share = share_to_middle(object);
    double x = offset.x + number_of(tiled, object, "x") + (share.x - 0.5) * size.x;
    double y = offset.y + number_of(tiled, object, "y") + (share.y - 0.5) * size.y;
    Pixels low = in_tiles(tiled, x, y), high = in_tiles(tiled, x + size.x, y + size.y);
    double width = round(high.x) - round(low.x), height = round(high.y) - round(low.y);
    if (number_of(tiled, object, "rotation") != 0)
        tiled_error(tiled, node_place(object->own), "a rectangle with heights cannot be rotated");
    Node *node = node_add(tiled, tiled->owner, element, object->own);
    node_set(tiled, node, "area",
             arena_format(&tiled->scratch, "%.0f,%.0f,%.0f,%.0f",
                          (width > 0 ? round(low.x) : floor(low.x)) - tiled->bounds.x,
                          (height > 0 ? round(low.y) : floor(low.y)) - tiled->bounds.y,
                          fmax(width, 1), fmax(height, 1)));
    storey_state(tiled, node, storey);
    return node;
}

// An object with no class and no heights is only a note or a decoration.
static void convert_object(Tiled *tiled, const Node *node, Pixels offset, int storey)
{
    Object object = read_object(tiled, node);
    const char *class = tiled_class(node);
    class = class ? class : tiled_class(object.template);
    class = class ? class : tiled_class(object.tile.node);
    TiledHeights heights = {0};
    if (class && name_table_get(tiled->actors, class))
        place(tiled, &object, class, offset, storey);
    else if (class && names_match(class, lift_element.name))
        copy_properties(tiled, add_area(tiled, &object, "lift", offset, storey), &lift_element,
                        &object);
    else if (heights_gather(tiled, &heights, object.template) +
             heights_gather(tiled, &heights, node))
        heights_state(tiled, &heights, add_area(tiled, &object, "heights", offset, storey));
    else if (class && tiled->problems->list.count < MAX_PROBLEMS / 2)
        report_warning(tiled->problems, node_place(node),
                       "the class \"%.100s\" names no <actor>, so the object is left out%s", class,
                       suggest_class(tiled, "actor", class));
}

static void convert_group(Tiled *tiled, const Node *group, Pixels offset, int storey)
{
    storey = storey_within(tiled, group, storey);
    offset.x += tiled_number(tiled, group, "offsetx", 0);
    offset.y += tiled_number(tiled, group, "offsety", 0);
    FOR_EACH (Node *const, child, group->children) {
        if (node_is(*child, "group") || node_is(*child, "objectgroup"))
            convert_group(tiled, *child, offset, storey);
        else if (node_is(*child, "object"))
            convert_object(tiled, *child, offset, storey);
    }
}

void objects_convert(Tiled *tiled)
{
    convert_group(tiled, tiled->map, (Pixels){0}, 0);
}
