// The dialog that shows a file that has been brought, and asks what it is to be.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/views/importer/state.h"
#include "editor/views/tray/thumbnail.h"

#define GAP 12.0F
#define ROW 28.0F
#define SIDE 232.0F // the width of the column of settings
#define LABEL 76.0F
#define CHEQUER 0xff1d2330U

enum { FASTEST = 35 }; // frames a second

static const GuiAction use_tabs[USES] = {
    {"Wall"},
    {"Floor"},
    {"Ceiling"},
    {"Door"},
    {"Sky"},
    {"Prop"},
    {"Item"},
    {"Monster"},
    {"Person"},
    {"Just a picture"},
    {"Sound", ICON_SOUND},
    {"The map's music", ICON_MUSIC},
};

static const char *const use_words[USES] = {
    [USE_WALL] = "A solid tile with this picture on each side.",
    [USE_FLOOR] = "A tile to walk on. It gets the ceiling of the floor that is chosen in the tray.",
    [USE_CEILING] = "A tile with this overhead. It gets the floor that is chosen in the tray.",
    [USE_DOOR] = "A door that slides open when it is used.",
    [USE_SKY] = "This map's sky: a panorama, with the horizon at its lower edge.",
    [USE_PROP] = "Scenery that stands in the way.",
    [USE_ITEM] = "It can be picked up, and gives points until you have it give something else.",
    [USE_MONSTER] =
        "It chases the player and strikes. Choose a move below, and drag over its cells.",
    [USE_PERSON] = "Somebody who stands there, and can be given a conversation.",
    [USE_PICTURE] = "It gets a name, and can then be picked wherever a form asks for a picture.",
    [USE_SOUND] = "It gets a name, and can then be picked wherever a form asks for a sound.",
    [USE_MUSIC] = "It will play again and again on this map.",
};

static const char *const clip_names[CLIPS] = {"Walk", "Attack", "Pain", "Die"};
static const Color clip_colors[CLIPS] = {TEAL, AMBER, PINK, MISTAKE};

static Cutting cutting_shown(const Import *import)
{
    return import->use == USE_SKY ? (Cutting){1, 1} : import->cutting;
}

// ---- The sheet ----------------------------------------------------------------------------------

static void draw_chequers(const Ink *ink, Box box)
{
    enum { SQUARE = 8 };
    Ink within = ink_within(ink, box);
    ink_fill(ink, box, RAISED);
    for (int y = 0; (float)y < box.height; y += SQUARE) {
        for (int x = y % (2 * SQUARE); (float)x < box.width; x += 2 * SQUARE)
            ink_fill(&within, (Box){box.x + (float)x, box.y + (float)y, SQUARE, SQUARE}, CHEQUER);
    }
}

static Box cell_box(Box sheet, Cutting cutting, int index)
{
    float width = sheet.width / (float)cutting.columns, height = sheet.height / (float)cutting.rows;
    int column = index % cutting.columns, row = index / cutting.columns;
    return (Box){sheet.x + (float)column * width, sheet.y + (float)row * height, width, height};
}

// Outside the sheet, the nearest.
static int cell_under(Box sheet, Cutting cutting, Vec at)
{
    int column = floor_int((at.x - sheet.x) / sheet.width * (float)cutting.columns);
    int row = floor_int((at.y - sheet.y) / sheet.height * (float)cutting.rows);
    return clamp_int(row, 0, cutting.rows - 1) * cutting.columns +
           clamp_int(column, 0, cutting.columns - 1);
}

// Light lines on dark ones, which show on any picture.
static void draw_grid(const Ink *ink, Box sheet, Cutting cutting)
{
    for (int is_light = 0; is_light < 2; is_light++) {
        Color color =
            is_light ? color_with_alpha(BRIGHT, 0.6F) : color_with_alpha(BACKGROUND, 0.6F);
        float width = is_light ? 1 : 3;
        for (int i = 1; i < cutting.columns; i++)
            ink_fill(ink,
                     (Box){cell_box(sheet, cutting, i).x - width / 2, sheet.y, width, sheet.height},
                     color);
        for (int i = 1; i < cutting.rows; i++) {
            float y = cell_box(sheet, cutting, i * cutting.columns).y;
            ink_fill(ink, (Box){sheet.x, y - width / 2, sheet.width, width}, color);
        }
    }
}

// A frame round each row's part of it.
static void draw_clip(const Ink *ink, Box sheet, Cutting cutting, Run run, Color color,
                      bool is_chosen)
{
    for (int first = run.first, end = run.first + run.count; first < end;) {
        int count = min_int(end - first, cutting.columns - first % cutting.columns);
        Box box = cell_box(sheet, cutting, first);
        box.width *= (float)count;
        ink_fill(ink, box, color_with_alpha(color, is_chosen ? 0.16F : 0.08F));
        ink_outline(ink, box_inset(box, 1, 1), 3, is_chosen ? 2 : 1, color);
        first += count;
    }
}

// The cell that the preview shows now.
static int cell_playing(const Importer *importer, float time)
{
    const Import *import = &importer->import;
    bool is_monster = import->use == USE_MONSTER;
    Run run = is_monster ? import->clips[importer->clip] : (Run){0, import->cells};
    int stride = is_monster && importer->clip == CLIP_WALK ? import_directions(import) : 1;
    if (!run.count || import->use == USE_SKY)
        return 0;
    int speed = import_is_set(import) ? 1 : import->speed;
    return run.first + (int)(time * (float)speed) % (run.count / stride) * stride;
}

static void run_sheet(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    Import *import = &importer->import;
    Cutting cutting = cutting_shown(import);
    Box sheet = box_fit(box_inset(box, GAP, GAP), (float)import->picture.width,
                        (float)import->picture.height);
    bool has_clips = import->use == USE_MONSTER && import->cells > 1;
    Drag drag = has_clips ? gui_drag(gui, gui_id("import sheet"), box) : (Drag){0};
    gui_name(gui, sheet, "The sheet");
    if (drag.began || drag.moved) {
        int from = cell_under(sheet, cutting, drag.from),
            to = cell_under(sheet, cutting, gui->event.pointer);
        int first = min_int(from, to), count = max_int(from, to) - first + 1;
        import->clips[importer->clip] =
            drag.button == GUI_LEFT_BUTTON ? (Run){first, count} : (Run){0};
    }
    if (!gui_is_drawing(gui))
        return;
    ink_rounded(&gui->ink, box, CORNER, WELL);
    draw_chequers(&gui->ink, sheet);
    ink_image(&gui->ink, sheet, &import->picture);
    draw_grid(&gui->ink, sheet, cutting);
    for (int clip = 0; has_clips && clip < CLIPS; clip++)
        draw_clip(&gui->ink, sheet, cutting, import->clips[clip], clip_colors[clip],
                  clip == importer->clip);
    if (!has_clips && importer_is_moving(editor))
        ink_outline(&gui->ink, cell_box(sheet, cutting, cell_playing(importer, gui->time)), 0, 2,
                    ACCENT);
}

static void run_clip_buttons(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    Box parts[CLIPS];
    box_split_across(box, 6, parts, CLIPS);
    for (int clip = 0; clip < CLIPS; clip++) {
        Run run = importer->import.clips[clip];
        char label[48];
        int length = snprintf(label, sizeof label, "   %s", clip_names[clip]);
        if (run.count)
            length += snprintf(label + length, sizeof label - length, "  %d", run.first);
        if (run.count > 1)
            snprintf(label + length, sizeof label - length, "-%d", run.first + run.count - 1);
        GuiAction action = {label, .name = clip_names[clip], .is_on = clip == importer->clip,
                            .about =
                                "Drag over its cells in the sheet, or right-click there for none."};
        if (gui_button(gui, parts[clip], action))
            importer->clip = clip;
        ink_disc(&gui->ink, (Vec){parts[clip].x + 13, box_centre(box).y}, 4, clip_colors[clip]);
    }
}

// ---- The settings -------------------------------------------------------------------------------

// A tile is shown among its like, to see whether its edges meet.
static void draw_preview(Editor *editor, Box box)
{
    const Ink *ink = &editor->gui.ink;
    const Import *import = &editor->importer->import;
    Image cell = cutting_cell(&import->picture, cutting_shown(import),
                              cell_playing(editor->importer, editor->gui.time));
    ink_fill(ink, box, THUMBNAIL_BACKDROP);
    if (import->use <= USE_CEILING) {
        Ink within = ink_within(ink, box);
        float side = roundf(box.height * 0.62F);
        for (int i = 0; i < 15; i++) {
            int column = i % 5, row = i / 5;
            ink_image(&within,
                      (Box){box_centre(box).x + ((float)column - 2.5F) * side,
                            box_centre(box).y + ((float)row - 1.5F) * side, side, side},
                      &cell);
        }
    } else if (import->use == USE_SKY) {
        thumbnail_cover(ink, box, &cell);
    } else {
        bool is_square = import->use == USE_DOOR;
        ink_image(ink,
                  box_fit(box_inset(box, 8, 8), is_square ? 1 : (float)cell.width,
                          is_square ? 1 : (float)cell.height),
                  &cell);
    }
    ink_round_off(ink, box, CORNER, CARD);
}

// Cuts a row off the box, and returns the part of it beside its label.
static Box labelled_row(Gui *gui, Box *box, const char *label)
{
    Box row = box_cut_top(box, ROW);
    box_cut_top(box, 6);
    gui_label(gui, box_cut_left(&row, LABEL), style_of(MUTED, TYPE_BODY, TO_LEFT), label);
    return row;
}

// Returns the way in which it is to go: -1, 1 or 0.
static int run_stepper(Gui *gui, Box *box, const char *label, const char *value)
{
    Box row = labelled_row(gui, box, label);
    char less[32], more[32];
    snprintf(less, sizeof less, "%s down", label);
    snprintf(more, sizeof more, "%s up", label);
    ink_rounded(&gui->ink, row, 5, WELL);
    float wheel = gui_wheel(gui, row);
    int way = (wheel > 0) - (wheel < 0);
    Box left = box_cut_left(&row, ROW), right = box_cut_right(&row, ROW);
    gui_name(gui, left, less);
    gui_name(gui, right, more);
    way -= gui_button(gui, left, (GuiAction){.icon = ICON_SUBTRACT});
    way += gui_button(gui, right, (GuiAction){.icon = ICON_ADD});
    gui_label(gui, row, style_of(BRIGHT, TYPE_BODY, TO_CENTRE), value);
    return way;
}

static void run_name(Editor *editor, Box *box)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    GuiId id = gui_id("import name %d", importer->done);
    Box field = labelled_row(gui, box, "Name");
    gui_name(gui, field, "Name of the import");
    const char *name = gui_text(gui, id, field, importer->import.name, "unnamed");
    if (name || (name = gui_typed(gui, id)))
        utf8_copy(importer->import.name, sizeof importer->import.name, name);
}

static void run_cutting(Gui *gui, Box *box, Import *import)
{
    char value[32];
    Cutting cutting = import->cutting;
    snprintf(value, sizeof value, "%d", cutting.columns);
    int across = run_stepper(gui, box, "Columns", value);
    snprintf(value, sizeof value, "%d", cutting.rows);
    int down = run_stepper(gui, box, "Rows", value);
    if (across)
        cutting.columns = cutting_step(import->picture.width, cutting.columns, across);
    if (down)
        cutting.rows = cutting_step(import->picture.height, cutting.rows, down);
    if (cutting.columns != import->cutting.columns || cutting.rows != import->cutting.rows)
        import_set_cutting(import, cutting);
}

static void run_motion(Gui *gui, Box *box, Import *import)
{
    static const GuiAction meanings[] = {
        {"Frames", .about = "They are shown one after another, so that it moves."},
        {"A set", .about = "Each is a different thing, and gets a place of its own in the tray."}};
    int meaning = import->is_set;
    if (import_may_be_set(import) &&
        gui_tabs(gui, gui_id("import cells"), labelled_row(gui, box, "Cells are"), meanings, 2,
                 &meaning))
        import->is_set = meaning;
    if (import_is_set(import))
        return;
    char value[32];
    snprintf(value, sizeof value, "%d a second", import->speed);
    import->speed = clamp_int(import->speed + run_stepper(gui, box, "Speed", value), 1, FASTEST);
    if (import->use != USE_MONSTER)
        return;
    int directions = import_directions(import);
    snprintf(value, sizeof value, directions == 1 ? "%d side" : "%d sides", directions);
    int way = run_stepper(gui, box, "Walk from", value);
    if (way)
        import->directions =
            min_int(cutting_step(import->clips[CLIP_WALK].count, directions, way), MOST_DIRECTIONS);
}

static void run_settings(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Import *import = &editor->importer->import;
    Box preview = box_cut_top(&box, clamp_float(box.height - 6 * (ROW + 6) - GAP + 6, 0, 160));
    if (gui_is_drawing(gui) && preview.height > 2 * GAP)
        draw_preview(editor, preview);
    box_cut_top(&box, GAP);
    run_name(editor, &box);
    if (import->use == USE_SKY)
        return;
    run_cutting(gui, &box, import);
    if (use_is_an_actor(import->use)) {
        char value[32];
        int tenths = (int)lroundf(import->height * 10);
        snprintf(value, sizeof value, "%d.%d tiles", tenths / 10, tenths % 10);
        import->height =
            (float)clamp_int(tenths + run_stepper(gui, &box, "Height", value), 1, 160) / 10;
    }
    if (import->cells > 1 && import->use != USE_PICTURE)
        run_motion(gui, &box, import);
}

static void run_picture(Editor *editor, Box box)
{
    const Import *import = &editor->importer->import;
    run_settings(editor, box_cut_right(&box, SIDE));
    box_cut_right(&box, 16);
    if (import->use == USE_MONSTER && import->cells > 1) {
        run_clip_buttons(editor, box_cut_bottom(&box, ROW));
        box_cut_bottom(&box, 8);
    }
    Box caption = box_cut_bottom(&box, 22);
    run_sheet(editor, box);
    Cutting cutting = cutting_shown(import);
    int width = import->picture.width, height = import->picture.height;
    int across = width / cutting.columns, down = height / cutting.rows;
    bool is_squeezed = import->use <= USE_DOOR && across != down;
    const char *warning = is_squeezed ? ": this will be squeezed into a square" : "";
    Style style = style_of(is_squeezed ? AMBER : FAINT, TYPE_SMALL, TO_CENTRE);
    if (cutting.columns * cutting.rows == 1)
        ink_text(&editor->gui.ink, caption, style, "%d × %d pixels%s", width, height, warning);
    else
        ink_text(&editor->gui.ink, caption, style, "%d × %d pixels, in cells of %d × %d%s", width,
                 height, across, down, warning);
}

// ---- Sounds -------------------------------------------------------------------------------------

static void draw_wave(const Ink *ink, Box box, const uint8_t *wave)
{
    int loudest = 1;
    for (int i = 0; i < WAVE_BARS; i++)
        loudest = max_int(loudest, wave[i]);
    ink_rounded(ink, box, CORNER, WELL);
    box = box_inset(box, 16, fmaxf(16, (box.height - 140) / 2));
    for (int i = 0; i < WAVE_BARS; i++) {
        float height = fmaxf(box.height * (float)wave[i] / (float)loudest, 1);
        float x = box.x + box.width * (float)i / WAVE_BARS;
        ink_fill(ink, (Box){roundf(x), box_centre(box).y - height / 2, 2, height}, TEAL);
    }
}

static void run_sound(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    Box side = box_cut_right(&box, SIDE), buttons[2];
    run_name(editor, &side);
    box_split_across(labelled_row(gui, &side, "Listen"), 6, buttons, 2);
    if (gui_button(gui, buttons[0], (GuiAction){"Play", ICON_PLAY}))
        editor_audition_bytes(editor, importer->first->name, importer->import.file);
    if (gui_button(gui, buttons[1], (GuiAction){"Stop", ICON_STOP}))
        editor_audition_bytes(editor, NULL, (Bytes){0});
    box_cut_right(&box, 16);
    Box caption = box_cut_bottom(&box, 22);
    draw_wave(&gui->ink, box, importer->wave);
    int tenths = (int)ceilf(import_seconds(&importer->import) * 10);
    Style style = style_of(FAINT, TYPE_SMALL, TO_CENTRE);
    if (tenths > 10 * LONGEST_WAVE)
        ink_text(&gui->ink, caption, style, "The first %d of %d seconds", LONGEST_WAVE,
                 tenths / 10);
    else
        ink_text(&gui->ink, caption, style, "%d.%d seconds", tenths / 10, tenths % 10);
}

// ---- The dialog ---------------------------------------------------------------------------------

static void run_uses(Editor *editor, Box *box)
{
    Gui *gui = &editor->gui;
    Import *import = &editor->importer->import;
    bool is_sound = use_is_for_sounds(import->use);
    int first = is_sound ? USE_SOUND : 0, count = (is_sound ? USES : USE_SOUND) - first;
    int chosen = (int)import->use - first;
    Box tabs = box_cut_top(box, 32);
    tabs.width = is_sound ? fminf(tabs.width, 320) : tabs.width;
    if (gui_tabs(gui, gui_id("import use"), tabs, use_tabs + first, count, &chosen))
        import_set_use(import, (Use)(first + chosen));
    const char *words = use_words[import->use];
    if (import->use == USE_MONSTER && import->cells == 1)
        words = "It chases the player and strikes. A sheet of several cells would give it moves.";
    gui_label(gui, box_cut_top(box, 36), style_of(MUTED, TYPE_BODY, TO_LEFT), words);
}

static bool run_button(Gui *gui, Box *box, GuiAction action)
{
    Box button = box_cut_right(box, fmaxf(gui_button_width(gui, action), 84));
    box_cut_right(box, 8);
    return gui_button(gui, button, action);
}

// What the maker has asked for.
typedef struct {
    void (*deal)(Editor *editor, bool all);
    bool all;
} Answer;

static Answer run_replacing(Editor *editor, Box box, const char *namesake)
{
    Gui *gui = &editor->gui;
    Answer answer = {0};
    bool all_have_one = editor->importer->count > 1;
    for (const Waiting *file = editor->importer->first; file && all_have_one; file = file->next)
        all_have_one = importer_namesake(editor, file);
    ink_rounded(&gui->ink, box, CORNER, color_blend(CARD, AMBER, 28));
    box = box_inset(box, 6, 6);
    if (all_have_one &&
        run_button(gui, &box,
                   (GuiAction){"Replace all",
                               .about = "Each of the files has the name of one of the game's."}))
        answer = (Answer){importer_replace, true};
    if (run_button(
            gui, &box,
            (GuiAction){"Replace", .about = "All that uses the old file will use this one."}))
        answer = (Answer){importer_replace};
    ink_icon(&gui->ink, ICON_WARNING, box_centre(box_cut_left(&box, 30)), 16, AMBER);
    char text[LONGEST_NAME + 64];
    snprintf(text, sizeof text, "The game has %s already.", namesake);
    gui_label(gui, box, style_of(BRIGHT, TYPE_BODY, TO_LEFT), text);
    return answer;
}

static Answer run_answers(Editor *editor, Box box, bool has_namesake)
{
    Gui *gui = &editor->gui;
    const Importer *importer = editor->importer;
    Answer answer = {0};
    char all[32], place[48];
    snprintf(all, sizeof all, "Add all %d", importer->count);
    if (run_button(gui, &box,
                   (GuiAction){has_namesake ? "Add as new" : "Add", .shortcut = GUI_ENTER,
                               .look = BUTTON_STRONG}))
        answer = (Answer){importer_accept};
    const char *about = importer->is_use_chosen
                            ? "The others become what you have chosen for this one."
                            : "Each becomes what its name and its looks suggest.";
    if (run_button(gui, &box,
                   (GuiAction){importer->count + importer->done > 1 ? "Skip" : "Cancel"}))
        answer = (Answer){importer_skip};
    if (importer->count > 1 && run_button(gui, &box, (GuiAction){all, .about = about}))
        answer = (Answer){importer_accept, true};
    snprintf(place, sizeof place, "File %d of %d", importer->done + 1,
             importer->done + importer->count);
    if (importer->done + importer->count > 1)
        gui_label(gui, box, style_of(MUTED, TYPE_BODY, TO_LEFT), place);
    return answer;
}

static Answer run_dialog(Editor *editor, GuiId id)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    const char *namesake = importer_namesake(editor, importer->first);
    bool is_sound = use_is_for_sounds(importer->import.use);
    char title[LONGEST_NAME + 32];
    snprintf(title, sizeof title, "What is %s to be?", importer->first->name);
    // Among several files it keeps its size, so that its buttons stay under the pointer.
    bool is_alone = importer->done + importer->count == 1;
    Vec size = {780, is_sound && is_alone ? 280 : 490};
    size.y += namesake && is_alone ? 52 : 0;
    Box box;
    if (!gui_dialog_begin(gui, id, title, size, &box))
        return (Answer){0};
    Box answers = box_cut_bottom(&box, 32);
    box_cut_bottom(&box, 16);
    Answer replacing =
        namesake ? run_replacing(editor, box_cut_top(&box, 40), namesake) : (Answer){0};
    box_cut_top(&box, namesake ? GAP : 0);
    Use before = importer->import.use;
    run_uses(editor, &box);
    importer->is_use_chosen |= importer->import.use != before;
    (is_sound ? run_sound : run_picture)(editor, box);
    Answer answer = run_answers(editor, answers, namesake);
    gui_cover_end(gui);
    return replacing.deal ? replacing : answer;
}

void importer_run(Editor *editor)
{
    Gui *gui = &editor->gui;
    Importer *importer = editor->importer;
    GuiId id = gui_id("import");
    if (!importer->first || (!gui_is_open(gui, id) && gui_is_covered(gui)))
        return;
    gui_open(gui, id);
    Answer answer = run_dialog(editor, id);
    if (!gui_is_open(gui, id))
        importer_skip(editor, true);
    else if (answer.deal)
        answer.deal(editor, answer.all);
    if (!importer->first && gui_is_open(gui, id))
        gui_close(gui);
}
