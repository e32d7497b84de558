#include "editor/views/review.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/document/findings.h"
#include "editor/document/whereabouts.h"
#include "ui/theme.h"

#define PAUSE 0.6F // seconds without input or change before the game is checked
// Nothing else happens while a map is checked, so a large one waits for a longer pause.
#define CELLS_A_SECOND 50000.0F
#define MARGIN 5.0F
#define ROW 28.0F
#define LEADING 18.0F
#define ICON_COLUMN 32.0F
#define GAP 12.0F
#define MOST_HEIGHT (6.5F * ROW)

struct Review {
    Findings findings;
    uint64_t revision; // of the project
    float changed;     // when that was first seen, by the gui's clock
    float width;       // of the rows, when they were last run; or 0
    bool is_measured;
    float place_width, height;
    float heights[MAX_PROBLEMS];
};

Review *review_new(void)
{
    return calloc(1, sizeof(Review));
}

void review_free(Review *review)
{
    if (review)
        findings_clear(&review->findings);
    free(review);
}

// What comes and goes in the course of a drag is not worth a look.
static bool is_dragging(const Editor *editor)
{
    const bool *is_down = editor->keys.is_down;
    return is_down[KEY_MOUSE_LEFT] || is_down[KEY_MOUSE_RIGHT];
}

static bool follow(const Editor *editor)
{
    Review *review = editor->review;
    bool has_changed = !is_dragging(editor) && findings_follow(&review->findings, editor->document);
    review->is_measured &= !has_changed;
    return has_changed;
}

bool review_update(Editor *editor, float idle)
{
    Review *review = editor->review;
    uint64_t revision = project_revision(document_project(editor->document));
    if (revision != review->revision)
        review->changed = editor->gui.time;
    review->revision = revision;
    bool has_paused = fminf(idle, editor->gui.time - review->changed) >=
                      PAUSE + (float)findings_next_size(&review->findings) / CELLS_A_SECOND;
    if (!has_paused || is_dragging(editor) || !findings_check(&review->findings, editor->document))
        return follow(editor);
    review->is_measured = false;
    return true;
}

const RcProblems *review_problems(const Editor *editor)
{
    follow(editor);
    return &editor->review->findings.all;
}

// ---- Rows ---------------------------------------------------------------------------------------

typedef struct {
    char text[512];
} Line;

static Line message_of(const RcProblem *problem)
{
    Line line;
    snprintf(line.text, sizeof line.text, "%s", problem->message);
    bool is_attribute = line.text[strcspn(line.text, " =")] == '=';
    if (*line.text >= 'a' && *line.text <= 'z' && !is_attribute)
        *line.text = (char)(*line.text - 'a' + 'A');
    return line;
}

static Line place_of(const RcProblem *problem)
{
    const char *file = problem->file ? problem->file : "", *slash = strrchr(file, '/');
    const char *name = slash && *file != '(' ? slash + 1 : file;
    Line line;
    if (problem->line)
        snprintf(line.text, sizeof line.text, "%s, line %d", name, problem->line);
    else if (problem->has_pixel)
        snprintf(line.text, sizeof line.text, "%s, at %d,%d", name, problem->pixel_x,
                 problem->pixel_y);
    else
        snprintf(line.text, sizeof line.text, "%s", name);
    return line;
}

typedef struct {
    Box icon, message, place, button;
} RowLayout;

static RowLayout lay_out_row(const Review *review, Box row)
{
    RowLayout layout = {box_cut_left(&row, ICON_COLUMN), .button = box_cut_right(&row, ROW + 2)};
    layout.place = box_cut_right(&row, review->place_width + GAP);
    layout.message = box_inset(row, 0, (ROW - LEADING) / 2);
    layout.icon.height = layout.place.height = layout.button.height = ROW;
    layout.place = box_inset(layout.place, GAP / 2 - 1, 0);
    layout.button = box_inset(layout.button, 3, 2);
    return layout;
}

static void measure_rows(Review *review, const Ink *ink, float width)
{
    const RcProblems *problems = &review->findings.all;
    if (review->is_measured && review->width == width)
        return;
    review->width = width;
    review->is_measured = true;
    review->place_width = review->height = 0;
    FOR_EACH (const RcProblem, problem, problems->list)
        review->place_width = clamp_float(ink_text_width(ink, TYPE_SMALL, place_of(problem).text),
                                          review->place_width, width / 4);
    Box message = lay_out_row(review, (Box){0, 0, width, ROW}).message;
    for (int i = 0; i < problems->list.count; i++) {
        Line line = message_of(&problems->list.items[i]);
        float text = ink_paragraph(ink, message, (Style){0}, LEADING, line.text);
        review->heights[i] = fmaxf(text, LEADING) + ROW - LEADING;
        review->height += review->heights[i];
    }
}

float review_height(const Editor *editor)
{
    Review *review = editor->review;
    int count = review_problems(editor)->list.count;
    if (review->width > 0)
        measure_rows(review, &editor->ink, review->width);
    float rows = review->width > 0 ? review->height : (float)count * ROW;
    return clamp_float(rows, ROW, MOST_HEIGHT) + 2 * MARGIN;
}

typedef enum { ROW_UNTOUCHED, ROW_CLICKED, ROW_OPENED } RowEvent;

static bool can_edit_text(const Editor *editor, Whereabouts where)
{
    return where.is_text && editor->options.host.edit_text;
}

static RowEvent run_row(Editor *editor, Box row, int index)
{
    Gui *gui = &editor->gui;
    const RcProblem *problem = &editor->review->findings.all.list.items[index];
    Whereabouts where = problem_whereabouts(editor->document, problem);
    RowLayout layout = lay_out_row(editor->review, row);
    bool leads_somewhere = where.tag || where.map || can_edit_text(editor, where);
    bool is_hovered = leads_somewhere && gui_hovers(gui, row);
    gui_name(gui, row, problem->message);
    if (gui_is_drawing(gui)) {
        if (is_hovered)
            ink_rounded(&gui->ink, row, CORNER - 2, RAISED);
        ink_icon(&gui->ink, problem->is_error ? ICON_ERROR : ICON_WARNING, box_centre(layout.icon),
                 16, problem->is_error ? MISTAKE : AMBER);
        ink_paragraph(&gui->ink, layout.message, (Style){BRIGHT}, LEADING,
                      message_of(problem).text);
        gui_label(gui, layout.place, (Style){is_hovered ? ACCENT : MUTED, TYPE_SMALL, TO_RIGHT},
                  place_of(problem).text);
    }
    GuiAction open = {NULL, ICON_CODE, "Open the text", problem->file, .look = BUTTON_FLAT};
    if (can_edit_text(editor, where) && gui_button(gui, layout.button, open))
        return ROW_OPENED;
    return leads_somewhere && gui_click(gui, gui_id("problem %d", index), row) ? ROW_CLICKED
                                                                               : ROW_UNTOUCHED;
}

// Going to a map links the game again, so the problem must not be looked at after that.
static void go_to(Editor *editor, const RcProblem *problem, bool as_text)
{
    const EditorHost *host = &editor->options.host;
    Whereabouts where = problem_whereabouts(editor->document, problem);
    if (as_text || (!where.tag && !where.map)) {
        const ProjectFile *file = project_find(document_project(editor->document), problem->file);
        host->edit_text(host->context, file->name, problem->line);
        return;
    }
    if (where.tag)
        editor_go_to_tag(editor, where.tag);
    if (where.map)
        editor_go_to_place(editor, where.map->id.name,
                           min_int(where.site.storey, map_storeys(where.map) - 1),
                           site_middle(where.site));
}

static void draw_all_clear(Gui *gui, Box box)
{
    box.height = ROW;
    ink_icon(&gui->ink, ICON_CHECK, box_centre(box_cut_left(&box, ICON_COLUMN)), 16, SUCCESS);
    gui_label(gui, box, (Style){MUTED}, "No problems have been found.");
}

void review_run(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Review *review = editor->review;
    const RcProblems *problems = review_problems(editor);
    ink_rounded(&gui->ink, box, CORNER, CARD);
    box = box_inset(box, MARGIN, MARGIN);
    if (!problems->list.count) {
        draw_all_clear(gui, box);
        return;
    }
    Box rest = gui_scroll_begin(gui, gui_id("problems"), box);
    measure_rows(review, &gui->ink, rest.width);
    RowEvent event = ROW_UNTOUCHED;
    const RcProblem *chosen = NULL;
    for (int i = 0; i < problems->list.count; i++) {
        Box row = {rest.x, rest.y, rest.width, review->heights[i]};
        rest.y += row.height;
        if (!event && gui_shows(gui, row) && (event = run_row(editor, row, i)))
            chosen = &problems->list.items[i];
    }
    gui_scroll_end(gui, review->height);
    if (chosen)
        go_to(editor, chosen, event == ROW_OPENED);
}
