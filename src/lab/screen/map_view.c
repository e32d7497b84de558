#include "lab/screen/map_view.h"

#include "lab/tour.h"

// In points a tile.
#define LEAST_ZOOM 3.0F
#define MOST_ZOOM 240.0F
#define USUAL_ZOOM 24.0F // for a map that is too large to be seen whole

static Vec map_size(const Lab *lab)
{
    return (Vec){(float)lab->world->grid.width, (float)lab->world->grid.height};
}

// The tour looks closely at the rays.
static void fit_fan(Lab *lab)
{
    Vec least = lab->fan.lens.eye, most = least;
    for (int i = 0; i < lab->fan.lens.rays; i++) {
        Vec at = lab->fan.rays[i].impact.at;
        least = (Vec){fminf(least.x, at.x), fminf(least.y, at.y)};
        most = (Vec){fmaxf(most.x, at.x), fmaxf(most.y, at.y)};
    }
    Vec size = vec_between(least, most);
    lab->view.zoom =
        clamp_float(fminf(lab->plan.map.width / (size.x + 3), lab->plan.map.height / (size.y + 2)),
                    LEAST_ZOOM, 3 * USUAL_ZOOM);
    lab->view.centre = vec_along(least, size, 0.5F);
    lab->view.follows = false;
}

// On one axis: as near to the player as wastes no room beyond the map's edge.
static float follow(float player, float map, float shown)
{
    return shown > map + 2 ? map / 2 : clamp_float(player, shown / 2 - 1, map - shown / 2 + 1);
}

void map_aim(Lab *lab)
{
    Vec size = map_size(lab);
    if (lab->view.zoom == 0 && lab->tour.stop != NO_TOUR && lab->tour.stop < tour_length - 1) {
        fit_fan(lab);
    } else if (lab->view.zoom == 0) {
        float whole =
            fminf((lab->plan.map.width - 12) / size.x, (lab->plan.map.height - 12) / size.y);
        lab->view.follows = whole < USUAL_ZOOM * 0.65F;
        lab->view.zoom = lab->view.follows ? USUAL_ZOOM : fminf(whole, MOST_ZOOM);
        lab->view.centre = (Vec){size.x / 2, size.y / 2};
    }
    // Whoever walks out of view takes the view along.
    const Actor *player = lab_player(lab);
    bool walks =
        player->pose.at.x != player->previous.at.x || player->pose.at.y != player->previous.at.y;
    lab->view.follows |= walks && !lab->pointer.grip && !map_shows(lab, lab->fan.lens.eye, 0);
    if (lab->view.follows)
        lab->view.centre =
            (Vec){follow(lab->fan.lens.eye.x, size.x, lab->plan.map.width / lab->view.zoom),
                  follow(lab->fan.lens.eye.y, size.y, lab->plan.map.height / lab->view.zoom)};
}

static void centre_on(Lab *lab, Vec place)
{
    Vec size = map_size(lab);
    lab->view.centre = (Vec){clamp_float(place.x, 0, size.x), clamp_float(place.y, 0, size.y)};
}

void map_zoom(Lab *lab, float factor, Vec fixed)
{
    map_aim(lab);
    Vec before = map_from_screen(lab, fixed);
    lab->view.zoom = clamp_float(lab->view.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    centre_on(lab,
              vec_along(lab->view.centre, vec_between(map_from_screen(lab, fixed), before), 1));
}

void map_pan(Lab *lab, Vec points)
{
    map_aim(lab);
    lab->view.follows = false;
    centre_on(lab, vec_along(lab->view.centre, points, -1 / lab->view.zoom));
}

Vec map_to_screen(const Lab *lab, Vec place)
{
    return vec_along(box_centre(lab->plan.map), vec_between(lab->view.centre, place),
                     lab->view.zoom);
}

Vec map_from_screen(const Lab *lab, Vec at)
{
    return vec_along(lab->view.centre, vec_between(box_centre(lab->plan.map), at),
                     1 / fmaxf(lab->view.zoom, LEAST_ZOOM));
}

Box map_tile_box(const Lab *lab, Vec corner)
{
    Vec at = map_to_screen(lab, corner);
    return (Box){at.x, at.y, lab->view.zoom, lab->view.zoom};
}

Rect map_visible_cells(const Lab *lab)
{
    Box box = lab->plan.map;
    Vec size = map_size(lab), first = map_from_screen(lab, (Vec){box.x, box.y});
    Vec last = map_from_screen(lab, (Vec){box.x + box.width, box.y + box.height});
    int x = (int)clamp_float(first.x, 0, size.x), y = (int)clamp_float(first.y, 0, size.y);
    return (Rect){x, y, (int)clamp_float(last.x + 1, (float)x, size.x) - x,
                  (int)clamp_float(last.y + 1, (float)y, size.y) - y};
}

bool map_shows(const Lab *lab, Vec place, float margin)
{
    float points = margin * lab->view.zoom;
    return box_contains(box_inset(lab->plan.map, -points, -points), map_to_screen(lab, place));
}

bool map_shows_actor(const Lab *lab, const Actor *actor)
{
    bool is_seen = actor->state->sprite.count && lab->setup.shows_sprites;
    return (is_seen || actor == lab_player(lab)) && map_shows(lab, vec_of(actor->pose.at), 1);
}

Vec map_heading_handle(const Lab *lab)
{
    const Lens *lens = &lab->fan.lens;
    return vec_along(map_to_screen(lab, lens->eye), vec_towards(lens->heading),
                     fmaxf(lab->view.zoom, 22));
}
