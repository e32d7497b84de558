// Painting tiles on the map that is being worked on, which is to say on the pixels of its images.
//
// A MapEdit reads the map as it was last linked, so it does not see its own changes: begin a new
// one after settling. It lasts as the document's scratch does.
#pragma once

#include "editor/commands/places.h"
#include "editor/document/document.h"

enum { MOST_LAYERS = 8 };

// The images of one storey, each of which lies over those before it.
typedef struct {
    Pixels *items[MOST_LAYERS];
    const char *files[MOST_LAYERS];
    int count; // 0 if it cannot be painted
    bool is_read;
} Layers;

typedef struct {
    Document *document;
    const Game *game;
    const MapDef *map;
    Tag *tag;
    Layers layers[MAX_STOREYS];
    LIST(Color) actor_colors;
    int *spawns; // for each cell, the last that is in it, from 1; NULL until it is needed
} MapEdit;

// A tile as a map's image has it. With no colour it is air, which the ground cannot be.
typedef struct {
    Color color;
    bool is_wall;
} Paint;

// False if there is no map, if it is not in the project's own XML, or if the game is stale.
bool map_edit_begin(MapEdit *edit, Document *document);
// Settles the document, and begins anew. If it cannot, the step is spoilt.
bool map_edit_resume(MapEdit *edit);
// The tag that names a storey's images: the map's, or a <storey>.
Tag *map_storey_tag(const MapEdit *edit, int storey);
// A storey that the map lacks has none.
const Layers *map_layers(MapEdit *edit, int storey);

static inline Rect map_area(const MapDef *map)
{
    return (Rect){0, 0, map->width, map->height};
}

static inline bool map_has(const MapDef *map, Site site)
{
    return area_contains(map_area(map), site.x, site.y) && site.storey >= 0 &&
           site.storey < map_storeys(map);
}

static inline int map_cell(const MapDef *map, Site site)
{
    return (site.storey * map->height + site.y) * map->width + site.x;
}

// The site is on the map. The second is the tile that gives its floor and ceiling.
const TileDef *map_tile(const MapEdit *edit, Site site);
const TileDef *map_ground(const MapEdit *edit, Site site);
// The commonest floor of the ground that lies round an area, or else in all the map.
const TileDef *map_background(const MapEdit *edit, Rect area);
// The tile may be NULL, for air.
Paint paint_of(const TileDef *tile);

// All of these leave out what is beyond the map, and all but the first put no wall on an actor.
void cell_set(MapEdit *edit, Site site, Paint paint);
void cell_paint(MapEdit *edit, Site site, Paint paint);
// It has no gaps at its corners.
void cells_paint_line(MapEdit *edit, Site from, Site to, Paint paint);
void cells_paint_area(MapEdit *edit, Rect area, int storey, Paint paint);
// Doors and doorways that are in its walls already stay. So do walls that it shares with other
// rooms, unless all four of its corners are walls: then it is being built again.
void cells_build_room(MapEdit *edit, Rect area, int storey, Paint wall, Paint floor);
// All that is joined to the start and has the same tile.
void cells_fill(MapEdit *edit, Site start, Paint paint);
// One wall or door gives way to its floor, and all else to the background or to air.
void cells_erase(MapEdit *edit, Rect area, int storey);

// Takes the pixel of an actor out of the images, and returns a <spawn> that does the same.
Tag *cell_lift_actor(MapEdit *edit, const Spawn *spawn);
