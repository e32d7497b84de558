#include "editor/commands/maps.h"

#include <string.h>

#include "content/link/link.h"

enum { NEW_SIDE = 32 };

#define FLOOR_THICKNESS 0.25F // of a storey, by default

static void fill(Pixels *pixels, Color color)
{
    for (int i = 0; pixels && i < pixels->width * pixels->height; i++)
        pixels->pixels[i] = color;
}

// Beside the open map's own image, if it has one.
static const char *image_for(MapEdit *edit, const char *name)
{
    const Layers *layers = edit->map && edit->tag ? map_layers(edit, 0) : NULL;
    const char *beside = layers && layers->count ? layers->files[0] : "maps/";
    const char *slash = strrchr(beside, '/');
    const char *file = arena_format(document_scratch(edit->document), "%.*s%s.png",
                                    slash ? (int)(slash + 1 - beside) : 0, beside,
                                    document_fresh_name(edit->document, "", name));
    return document_fresh_file(edit->document, file ? file : "map.png");
}

static Color some_floor(MapEdit *edit)
{
    Color color = edit->map ? paint_of(map_background(edit, (Rect){0})).color : 0;
    for (int i = 0; edit->game && !color && i < edit->game->tiles.count; i++) {
        const TileDef *tile = &edit->game->tiles.items[i];
        color = tile->shape == SHAPE_OPEN && !tile->is_air ? paint_of(tile).color : 0;
    }
    if (color)
        return color;
    const char *name = document_fresh_name(edit->document, "tile", "ground");
    const char *text = document_fresh_color(edit->document, OPAQUE | 0xffffff);
    document_define(edit->document,
                    arena_format(document_scratch(edit->document),
                                 "<tile name=\"%s\" color=\"%s\" floor=\"#707070\"/>", name, text));
    return parse_color(text, &color) ? color | OPAQUE : 0;
}

// The new map is in a file of the game's own folder.
static void take_looks(Document *document, const Tag *from, Tag *to)
{
    static const char *const with_files[] = {"floor", "ceiling", "sky", "outside", "music"};
    static const char *const others[] = {"outside-z", "ambient", "fog", "fog-distance"};
    for (int i = 0; i < COUNT_OF(with_files); i++)
        tag_set(to, with_files[i],
                document_convert_paths(document, from, tag_get(from, with_files[i]),
                                       document_file_for));
    for (int i = 0; i < COUNT_OF(others); i++)
        tag_set(to, others[i], tag_get(from, others[i]));
}

// So that the level that was the last leads on to the new one.
static void hand_on_ending(Document *document, Tag *map)
{
    Tags maps = document_definitions(document, "map");
    Tag *before = maps.count > 1 ? maps.items[maps.count - 2] : NULL;
    tag_set(map, "ending", tag_get(before, "ending"));
    if (tag_get(before, "last")) {
        tag_set(map, "last", tag_get(before, "last"));
        tag_set(before, "last", NULL);
    }
}

Tag *map_add(Document *document)
{
    MapEdit edit;
    map_edit_begin(&edit, document);
    int number = document_definitions(document, "map").count + 1;
    const char *wanted = arena_format(document_scratch(document), "level-%d", number);
    const char *name = document_fresh_name(document, "map", wanted ? wanted : "level");
    const char *file = image_for(&edit, name);
    Tag *map = document_root(document) ? document_define(document, "<map/>") : NULL;
    if (!map)
        return NULL;
    fill(document_new_pixels(document, file, NEW_SIDE, NEW_SIDE), some_floor(&edit));
    tag_set(map, "name", name);
    tag_set_format(map, "title", "Level %d", number);
    tag_set(map, "image", document_path_for(document, map, file));
    take_looks(document, edit.tag, map);
    hand_on_ending(document, map);
    for (int i = 0; edit.game && i < edit.game->actors.count && !map->children.count; i++) {
        const ActorDef *actor = &edit.game->actors.items[i];
        Tag *spawn = actor->is_player ? tag_add(map, "<spawn/>") : NULL;
        if (spawn) {
            tag_set(spawn, "actor", actor->id.name);
            tag_set_point(spawn, "at", (Vec){NEW_SIDE / 2.0F + 0.5F, NEW_SIDE / 2.0F + 0.5F});
        }
    }
    document_choose_map(document, name);
    return map;
}

// Where most of the highest storey's ceilings are, or with none the tops of its walls. What reaches
// higher still, such as a tower, passes through the new storey's air.
static Fixed usual_summit(const MapEdit *edit)
{
    const MapDef *map = edit->map;
    Fixed level = map_level(map, map_storeys(map) - 1), leader = level + FIXED_ONE;
    int size = map->width * map->height, lead = 0;
    for (int i = 0; map->heights && i < size; i++) { // a vote, which a majority always wins
        const Heights *cell = &map->heights[(map_storeys(map) - 1) * size + i];
        if (cell->filling != FILLED_WITH_ROOM || cell->ceiling == OPEN_SKY)
            continue;
        leader = lead ? leader : cell->ceiling;
        lead += cell->ceiling == leader ? 1 : -1;
    }
    return leader;
}

Tag *storey_add(MapEdit *edit)
{
    const MapDef *map = edit->map;
    int storeys = map_storeys(map);
    if (!edit->game->rules->has_heights || storeys == MAX_STOREYS ||
        map->width * map->height * (storeys + 1) > MAX_CELLS)
        return NULL;
    const char *name =
        arena_format(document_scratch(edit->document), "%s-%d", map->id.name, storeys);
    const char *file = image_for(edit, name ? name : "storey");
    Tag *below = storeys > 1 ? map_storey_tag(edit, storeys - 1) : NULL;
    Tag *tag =
        document_new_pixels(edit->document, file, map->width, map->height)
            ? tag_insert(edit->tag, below && below->parent == edit->tag ? tag_index(below) + 1 : 0,
                         "<storey/>")
            : NULL;
    if (tag) {
        tag_set(tag, "image", document_path_for(edit->document, tag, file));
        tag_set_number(tag, "z", fixed_to_float(usual_summit(edit)) + FLOOR_THICKNESS);
    }
    return tag;
}

// Its image stays, since something else may name it.
bool storey_remove(MapEdit *edit)
{
    int storey = map_storeys(edit->map) - 1;
    Tag *tag = storey ? map_storey_tag(edit, storey) : NULL;
    if (!tag || tag->parent != edit->tag)
        return false;
    tag_remove(tag);
    for (int i = edit->tag->children.count - 1; i >= 0; i--) {
        Tag *child = edit->tag->children.items[i];
        for (int j = child->children.count - 1; j >= 0; j--) {
            if (tag_storey(child->children.items[j]) == storey)
                tag_remove(child->children.items[j]);
        }
        if (tag_storey(child) == storey)
            tag_remove(child);
    }
    return true;
}

bool map_resize(MapEdit *edit, int width, int height)
{
    int storeys = map_storeys(edit->map);
    if (min_int(width, height) < 1 || max_int(width, height) > MAX_MAP_SIDE ||
        width * height * storeys > MAX_CELLS)
        return false;
    for (int storey = 0; storey < storeys; storey++) {
        if (!map_layers(edit, storey)->count)
            return false;
    }
    Color background = paint_of(map_background(edit, (Rect){0})).color;
    for (int storey = 0; storey < storeys; storey++) {
        const Layers *layers = map_layers(edit, storey);
        for (int i = 0; i < layers->count; i++) {
            const Pixels *old = layers->items[i];
            Pixels *pixels = document_new_pixels(edit->document, layers->files[i], width, height);
            fill(pixels, storey || i ? 0 : background);
            for (int x = 0; pixels && x < min_int(width, old->width); x++)
                memcpy(&pixels->pixels[(size_t)x * height], &old->pixels[(size_t)x * old->height],
                       sizeof(Color) * min_int(height, old->height));
        }
    }
    return true;
}
