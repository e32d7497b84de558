#include "rules/free/atlas.h"

#include "rules/free/tiles.h"

static int footing_on_floor(const World *world, int index, Fixed hurdle)
{
    static const uint8_t by_terrain[] = {[TERRAIN_LAND] = FOOTING_LAND,
                                         [TERRAIN_WATER] = FOOTING_WATER,
                                         [TERRAIN_BRIDGE] = FOOTING_LAND | FOOTING_WATER};
    const Cell *cell = &world->grid.cells[index];
    const TileDef *tile = cell_tile(world, cell);
    int ground = by_terrain[cell_ground(world, cell)->terrain];
    if (tile->shape == SHAPE_OPEN)
        return cell->flags & CELL_PUSHED ? FOOTING_WALL : ground;
    if (tile->shape == SHAPE_DOOR && world->doors.items[cell->door].mode == DOOR_OPEN)
        return ground;
    if (tile->shape == SHAPE_DOOR && !tile->key &&
        door_is_free(world, grid_site(&world->grid, index)))
        return FOOTING_DOOR | FOOTING_WALL;
    if (hurdle && hurdle <= LOW_HURDLE)
        return ground;
    return FOOTING_WALL | (hurdle ? FOOTING_OVERPASS : 0) |
           (tile->shape == SHAPE_THIN && ground & FOOTING_WATER ? FOOTING_UNDERPASS : 0);
}

static uint8_t footing_at(const World *world, const Decks *decks, int deck)
{
    if (!decks->first)
        return (uint8_t)footing_on_floor(world, deck, 0);
    if (!decks_is_floor(decks, deck))
        return FOOTING_LAND | FOOTING_SOUND;
    const Deck *own = &decks->list.items[deck];
    const Cell *cell = &world->grid.cells[own->cell];
    bool is_shut =
        cell_tile(world, cell)->shape == SHAPE_DOOR && !world->doors.items[cell->door].opening;
    return (uint8_t)(footing_on_floor(world, own->cell, own->hurdle) |
                     (is_shut ? 0 : FOOTING_SOUND));
}

static bool is_doorway(const World *world, const Decks *decks, int deck)
{
    Site site = decks_site(decks, deck);
    return site_tile(world, site)->shape == SHAPE_DOOR && decks_of_cell(decks, site) == deck;
}

// A doorway stays a doorway, whatever stands in it.
static void chart_fixtures(Atlas *atlas, World *world)
{
    FOR_EACH (const int, deck, atlas->blocked)
        atlas->footing[*deck] = footing_at(world, &atlas->decks, *deck);
    atlas->blocked.count = 0;
    for (int i = 0; i < world->actors.order.count; i++) {
        const Thing *thing = thing_at(world, i);
        if (!thing || !thing_is_fixture(thing))
            continue;
        int deck = decks_at(&atlas->decks, thing_position(thing));
        int *listed = is_doorway(world, &atlas->decks, deck)
                          ? NULL
                          : LIST_ADD(&world->tables, atlas->blocked);
        if (listed)
            atlas->footing[ *listed = deck] = FOOTING_WALL | (atlas->footing[deck] & FOOTING_SOUND);
    }
}

static void chart_all(Atlas *atlas, World *world)
{
    const Decks *decks = &atlas->decks;
    decks_chart(&atlas->decks, &world->tables, world);
    int count = decks_count(decks);
    if (count > atlas->capacity) {
        int capacity = decks->first ? count + count / 8 : count; // changed tiles may add some
        atlas->footing = ARENA_NEW(&world->tables, uint8_t, capacity);
        atlas->capacity = atlas->footing ? capacity : 0;
    }
    atlas->blocked.count = 0;
    for (int deck = 0; atlas->capacity && deck < count; deck++)
        atlas->footing[deck] = footing_at(world, decks, deck);
}

static DeckChange chart_square(Atlas *atlas, const World *world, Site site, DeckChange least)
{
    DeckChange change = max_int(least, decks_follow_square(&atlas->decks, world, site.x, site.y));
    FOR_EACH_DECK(deck, &atlas->decks, site.x, site.y)
    {
        if (change == DECKS_ALTERED)
            atlas->footing[deck] = footing_at(world, &atlas->decks, deck);
    }
    return change;
}

static DeckChange chart_changed_squares(Atlas *atlas, const World *world)
{
    if (!atlas->is_charted || atlas->has_heights != !!world->grid.heights ||
        atlas->noted_count > MOST_NOTED)
        return DECKS_RENUMBERED;
    int change = DECKS_UNCHANGED;
    for (int i = 0; atlas->capacity && i < atlas->noted_count; i++)
        change = max_int(change, chart_square(atlas, world, atlas->noted[i], DECKS_ALTERED));
    FOR_EACH (const Mover, mover, world->movers) {
        if (atlas->capacity && (mover->manner != MOVER_RESTS || atlas->motions != world->motions))
            change = max_int(change, chart_square(atlas, world, mover->site, DECKS_UNCHANGED));
    }
    return change;
}

static void chart_door(Atlas *atlas, const World *world, const Door *door)
{
    int deck = decks_of_cell(&atlas->decks, door_site(door));
    if (deck < 0 || site_tile(world, door_site(door))->shape != SHAPE_DOOR)
        return;
    uint8_t known = atlas->footing[deck], now = footing_at(world, &atlas->decks, deck);
    for (int footing = 0; now != known && footing < FOOTINGS; footing++)
        atlas->editions[footing] += !(now & footing) != !(known & footing);
    atlas->footing[deck] = now;
}

static void chart_doors(Atlas *atlas, World *world)
{
    while (atlas->doors.count < world->doors.count) {
        if (!LIST_ADD(&world->tables, atlas->doors))
            return;
    }
    for (int i = 0; atlas->capacity && i < world->doors.count; i++) {
        const Door *door = &world->doors.items[i];
        uint8_t state = (uint8_t)((door->mode == DOOR_OPEN) << 1 | (door->opening > 0));
        if (state != atlas->doors.items[i])
            chart_door(atlas, world, door);
        atlas->doors.items[i] = state;
    }
}

void atlas_note(Atlas *atlas, Site site)
{
    if (atlas->noted_count < MOST_NOTED)
        atlas->noted[atlas->noted_count] = site;
    atlas->noted_count = min_int(atlas->noted_count, MOST_NOTED) + 1;
}

void atlas_update(Atlas *atlas, World *world)
{
    uint32_t fixtures = free_of(world)->crowd.fixtures;
    DeckChange change = chart_changed_squares(atlas, world);
    if (change == DECKS_RENUMBERED)
        chart_all(atlas, world);
    if (atlas->capacity && (change != DECKS_UNCHANGED || atlas->fixtures != fixtures)) {
        chart_fixtures(atlas, world);
        for (int footing = 0; footing < FOOTINGS; footing++)
            atlas->editions[footing]++;
    }
    chart_doors(atlas, world);
    atlas->is_charted = true;
    atlas->has_heights = world->grid.heights;
    atlas->motions = world->motions;
    atlas->fixtures = fixtures;
    atlas->noted_count = 0;
}
