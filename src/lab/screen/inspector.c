// The chosen ray in numbers: its step so far, and then the formulas that turn a hit into a strip.
#include <stdio.h>

#include "lab/method/cast.h"
#include "lab/screen/screen.h"

#define LINE 21.5F // where there is room
#define LINES 8.0F
#define FORMULA style_of(MUTED, TYPE_BODY, TO_LEFT)

static const char *const compass[SIDES] = {"east", "north", "west", "south"};

static const char *const later_lines[] = {"Distance", "Corrected", "Height", "Texture"};

typedef struct {
    const Ink *ink;
    Box room;
    float line;
} Sheet;

// Names the next line, and returns the room for the rest of it.
static Box line(Sheet *sheet, const char *name)
{
    Box box = box_cut_top(&sheet->room, sheet->line);
    ink_text(sheet->ink, box_cut_left(&box, 76), style_of(FAINT, TYPE_BODY, TO_LEFT), "%s", name);
    return box;
}

static void write_comparison(Sheet *sheet, const Dda *before, const Dda *after)
{
    char numbers[2][16] = {"∞", "∞"};
    const float distances[] = {before->next.x, before->next.y};
    for (int i = 0; i < 2; i++) {
        if (distances[i] < 1e4F)
            snprintf(numbers[i], sizeof numbers[i], "%.2f", (double)distances[i]);
    }
    bool column_first = side_dx(after->side);
    ink_text(sheet->ink, line(sheet, "Compare"), FORMULA,
             IN_COLUMNS "x line at %s" IN_PLAIN "  %s  " IN_ROWS "y line at %s" IN_PLAIN
                        "  →  go %s%s",
             numbers[0], column_first ? "<" : ">", numbers[1], column_first ? IN_COLUMNS : IN_ROWS,
             compass[(after->side + 2) % SIDES]);
}

static void write_dda_step(Sheet *sheet, const Lens *lens, const FanRay *ray, int step)
{
    Dda dda = dda_start(lens->eye, ray->direction), before = dda;
    for (int i = 0; i < step; i++)
        before = dda, dda_step(&dda);
    if (step > 0)
        write_comparison(sheet, &before, &dda);
    else
        ink_text(sheet->ink, line(sheet, "Start"), FORMULA, "at " IN_BRIGHT "%.2f, %.2f",
                 (double)lens->eye.x, (double)lens->eye.y);
    ink_text(sheet->ink, line(sheet, "Cell"), FORMULA,
             IN_BRIGHT "%d, %d" IN_PLAIN "  after step %d of %d", dda.x, dda.y, step,
             ray->impact.steps);
}

static void write_march_step(Sheet *sheet, const Lens *lens, const FanRay *ray, int step)
{
    float distance = (float)step * lens->setup.step;
    Vec at = vec_along(lens->eye, ray->direction, distance);
    ink_text(sheet->ink, line(sheet, "March"), FORMULA,
             "%d × %.2f = " IN_BRIGHT "%.2f" IN_PLAIN " tiles, to " IN_BRIGHT "%.2f, %.2f", step,
             (double)lens->setup.step, (double)distance, (double)at.x, (double)at.y);
    ink_text(sheet->ink, line(sheet, "Cell"), FORMULA,
             IN_BRIGHT "%d, %d" IN_PLAIN "  after step %d of %d", floor_int(at.x), floor_int(at.y),
             step, ray->impact.steps);
}

static void write_hit(Sheet *sheet, const Lab *lab, const FanRay *ray)
{
    const Impact *impact = &ray->impact;
    const char *name =
        impact->tile == OUTSIDE ? "the map's edge" : lab_tile(lab, impact->tile)->id.name;
    Box box = line(sheet, "Hit");
    if (impact->distance == 0)
        ink_text(sheet->ink, box, FORMULA, "at once, from inside %s", name);
    else if (impact->shape == SHAPE_COLUMN)
        ink_text(sheet->ink, box, FORMULA, "the " IN_BRIGHT "circle" IN_PLAIN " of %s", name);
    else
        ink_text(sheet->ink, box, FORMULA, "the %s%s" IN_PLAIN " side of %s",
                 side_dx(impact->side) ? IN_COLUMNS : IN_ROWS, compass[impact->side], name);
    ink_text(sheet->ink, line(sheet, "Distance"), FORMULA,
             IN_RAYS "%.2f" IN_PLAIN " tiles along the ray%s", (double)impact->distance,
             ray->has_missed ? IN_MISTAKE ", past a corner" : "");
}

static void write_projection(Sheet *sheet, const Lens *lens, const FanRay *ray)
{
    const Ink *ink = sheet->ink;
    double depth = ray->depth, height = ray->height;
    if (lens->setup.corrects)
        ink_text(ink, line(sheet, "Corrected"), FORMULA,
                 IN_RAYS "%.2f" IN_PLAIN " × cos " IN_BRIGHT "%.1f°" IN_PLAIN " = " IN_ACCENT
                         "%.2f",
                 (double)ray->impact.distance, fabs((double)ray->angle), depth);
    else
        ink_text(ink, line(sheet, "Corrected"), FORMULA,
                 IN_MISTAKE "no" IN_PLAIN ", so still " IN_ACCENT "%.2f", depth);
    if (lens->setup.falloff == FALLOFF_LINEAR)
        ink_text(ink, line(sheet, "Height"), FORMULA,
                 "%d × (1 − " IN_ACCENT "%.2f" IN_PLAIN " / %.1f) = " IN_BRIGHT "%.0f" IN_PLAIN
                 " pixels",
                 lens->height, depth, (double)lens->setup.range, height);
    else
        ink_text(ink, line(sheet, "Height"), FORMULA,
                 "%.0f / " IN_ACCENT "%.2f" IN_PLAIN " = " IN_BRIGHT "%.0f" IN_PLAIN " pixels",
                 (double)lens->focal, depth, height);
}

// The texture, with the ray's column of it marked.
static void draw_swatch(const Ink *ink, Box box, const Image *texture, float along)
{
    ink_image(ink, box, texture);
    ink_round_off(ink, box, 4, CARD);
    float x = box.x + box.width * along;
    ink_line(ink, (Vec){x, box.y - 2}, (Vec){x, box.y + box.height + 2}, 1.5F, BRIGHT);
}

static void write_texture(Sheet *sheet, const Scene *scene, const Impact *impact)
{
    const Image *texture = impact_texture(scene, impact);
    float along = impact_along_face(scene, impact);
    Box rest = line(sheet, "Texture");
    ink_text(sheet->ink, rest, FORMULA, "%.2f along × %d = column " IN_BRIGHT "%d", (double)along,
             texture->width, impact_texture_column(scene, impact));
    float side = 4 * sheet->line - 10;
    draw_swatch(sheet->ink, (Box){rest.x + rest.width - side, sheet->room.y - side - 4, side, side},
                texture, along);
}

static void write_intervals(Sheet *sheet, const Lab *lab)
{
    char open[INTERVALS_TEXT], found[INTERVALS_TEXT];
    intervals_describe(lab, open, found);
    ink_text(sheet->ink, line(sheet, "Open rows"), FORMULA, "%s", open);
    ink_text(sheet->ink, line(sheet, "Taken"), FORMULA, "%s", found);
    ink_text(sheet->ink, line(sheet, "Row"), FORMULA, "%.0f + (%.2f − height) × %.0f / depth",
             (double)lab->relief.view.horizon, (double)lab->relief.view.eye_z,
             (double)lab->fan.lens.focal);
}

void inspector_draw(const Lab *lab, const Ink *ink)
{
    const Lens *lens = &lab->fan.lens;
    const FanRay *ray = lab_chosen_ray(lab);
    int step = lab_chosen_step(lab);
    Box card = lab->layout.cards[CARD_RAY];
    Ink within = ink_within(ink, box_inset(card, 4, 0));
    Sheet sheet = {&within, card_inside(card)};
    Box title = box_cut_top(&sheet.room, lab->layout.is_for_fingers ? FINGER : CARD_TITLE);
    sheet.line = fminf(sheet.room.height / LINES, LINE);
    ink_rounded(ink, card, CORNER, CARD);
    ink_text(ink, title, style_of(BRIGHT, TYPE_BOLD, TO_LEFT), "Ray %d of %d%s",
             lab_chosen_index(lab) + 1, lens->rays,
             lab->chosen.is_pinned ? IN_ACCENT "   pinned" : "");
    ink_text(&within, line(&sheet, "Angle"), FORMULA, IN_BRIGHT "%.1f°" IN_PLAIN " %s",
             fabs((double)ray->angle),
             ray->angle == 0  ? "or straight ahead"
             : ray->angle < 0 ? "to the left"
                              : "to the right");
    (lens->setup.method == METHOD_DDA ? write_dda_step : write_march_step)(&sheet, lens, ray, step);
    if (lab_shows_heights(lab)) {
        write_intervals(&sheet, lab);
    } else if (step < ray->impact.steps) {
        ink_text(&within, line(&sheet, "Hit"), FORMULA, "nothing yet, so it goes on");
        for (int i = 0; i < COUNT_OF(later_lines); i++)
            line(&sheet, later_lines[i]);
    } else if (!ray->impact.found) {
        ink_text(&within, line(&sheet, "Hit"), FORMULA, "nothing within %.1f tiles",
                 (double)lens->setup.range);
    } else {
        write_hit(&sheet, lab, ray);
        if (ray->impact.distance == 0)
            return;
        write_projection(&sheet, lens, ray);
        write_texture(&sheet, lab->fan.scene, &ray->impact);
    }
}
