// Turns the objects whose class names an actor into spawns.
#include <math.h>
#include <string.h>

#include "author/tiled/reader.h"
#include "author/xml.h"
#include "content/schema/schema.h"

#define DEGREE (M_PI / 180)

enum { FARTHEST_SPAWN = 30000 };

typedef struct {
    double x, y;
} Pixels;

// An object takes what it does not state from its template.
typedef struct {
    const Node *own, *template;
    TilesetTile tile;
} Object;

// In a form that no locale changes.
static const char *decimal(Tiled *tiled, double value)
{
    long long scaled = llround(fmin(fabs(value), FARTHEST_SPAWN) * 10000);
    char *text = arena_format(&tiled->scratch, "%s%lld.%04lld", value < 0 ? "-" : "",
                              scaled / 10000, scaled % 10000);
    for (size_t end = text ? strlen(text) - 1 : 0;
         text && text[end] == '0' && text[end - 1] != '.';)
        text[end--] = '\0';
    return text ? text : "0";
}

Node *spawn_add(Tiled *tiled, const Node *origin, const char *actor, double x, double y)
{
    if (tiled->owner->children.count > 2 * MAX_SPAWNS) { // the linker has the exact word
        tiled_error(tiled, node_place(tiled->map), "beyond the limit of %d actors", MAX_SPAWNS);
        return NULL;
    }
    Node *spawn = node_add(tiled, tiled->owner, "spawn", origin);
    node_set(tiled, spawn, "actor", actor);
    node_set(tiled, spawn, "at",
             arena_format(&tiled->scratch, "%s,%s", decimal(tiled, x - tiled->bounds.x),
                          decimal(tiled, y - tiled->bounds.y)));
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

// A custom property is an attribute of the spawn, if spawns have one of that name.
static void copy_properties(Tiled *tiled, Node *spawn, const Node *owner)
{
    const Node *properties = node_child(owner, "properties");
    for (int i = 0; properties && i < properties->children.count; i++) {
        const Node *property = properties->children.items[i];
        const char *name = node_get(property, "name"), *value = node_get(property, "value");
        if (name && element_field(&spawn_element, name))
            node_set(tiled, spawn, name, value ? value : node_get(property, XML_TEXT));
    }
}

static void place(Tiled *tiled, const Object *object, const char *actor, Pixels offset)
{
    Pixels size = size_of(tiled, object), share = share_to_middle(object);
    double rotation = fmod(number_of(tiled, object, "rotation"), 360); // clockwise
    double along = cos(rotation * DEGREE), across = sin(rotation * DEGREE);
    double x = offset.x + number_of(tiled, object, "x") + share.x * size.x * along -
               share.y * size.y * across;
    double y = offset.y + number_of(tiled, object, "y") + share.x * size.x * across +
               share.y * size.y * along;
    Node *spawn =
        spawn_add(tiled, object->own, actor,
                  x / (double)tiled_whole(tiled, tiled->map, "tilewidth", 1, MAX_IMAGE_SIDE, 0),
                  y / (double)tiled_whole(tiled, tiled->map, "tileheight", 1, MAX_IMAGE_SIDE, 0));
    node_set(tiled, spawn, "angle", decimal(tiled, -rotation));
    node_set(tiled, spawn, "name", node_get(object->own, "name"));
    copy_properties(tiled, spawn, object->tile.node);
    copy_properties(tiled, spawn, object->template);
    copy_properties(tiled, spawn, object->own);
}

// An object with no class is only a note or a decoration.
static void convert_object(Tiled *tiled, const Node *node, Pixels offset)
{
    Object object = read_object(tiled, node);
    const char *class = tiled_class(node);
    class = class ? class : tiled_class(object.template);
    class = class ? class : tiled_class(object.tile.node);
    if (class && name_table_get(tiled->actors, class))
        place(tiled, &object, class, offset);
    else if (class && tiled->problems->list.count < MAX_PROBLEMS / 2)
        report_warning(tiled->problems, node_place(node),
                       "the class \"%.100s\" names no <actor>, so the object is left out%s", class,
                       suggest_class(tiled, "actor", class));
}

static void convert_group(Tiled *tiled, const Node *group, Pixels offset)
{
    offset.x += tiled_number(tiled, group, "offsetx", 0);
    offset.y += tiled_number(tiled, group, "offsety", 0);
    FOR_EACH (Node *const, child, group->children) {
        if (node_is(*child, "group") || node_is(*child, "objectgroup"))
            convert_group(tiled, *child, offset);
        else if (node_is(*child, "object"))
            convert_object(tiled, *child, offset);
    }
}

void objects_convert(Tiled *tiled)
{
    convert_group(tiled, tiled->map, (Pixels){0});
}
