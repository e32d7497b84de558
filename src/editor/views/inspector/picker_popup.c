// What drops down from a picker: a list that can be searched, or for pictures a grid.
#include <string.h>

#include "editor/views/inspector/picker.h"

#define ENTRY 26.0F // heights
#define HEADING 24.0F
#define FOOT 32.0F
#define CELL 52.0F

enum { COLUMNS = 6, LIST_WIDTH = 290, MOST_HEIGHT = 330 };

// ---- Choosing -----------------------------------------------------------------------------------

// What is newly made shows, unless it is in this form already.
static void go_to_made(Editor *editor, const Row *row, Tag *made)
{
    inspector_ask_for(editor, made);
    fold_of(editor, card_key(made), true)->is_open = true;
    if (editor->inspected != made->parent->id || tag_top(row->tag) != made->parent)
        inspector_show(editor, made);
    if (tag_get(made, "at"))
        editor_point_for(editor, made, "at");
}

static int cells_of(const Row *row, const char *part)
{
    const Game *game = document_game(row->editor->document);
    const Tag *tag = takes_pictures(row->field) ? tag_named(row, part) : NULL;
    const ImageDef *image = tag && game ? GAME_FIND(game->images, tag_get(tag, "name")) : NULL;
    return image ? image->file.count : 0;
}

// It stays open for a sheet, of which a cell may be wanted.
static void choose(Parts *parts, Pick pick)
{
    Row *row = parts->row;
    Editor *editor = row->editor;
    Tag *own = tag_to_change(editor, row->tag), *made = NULL;
    row->tag = own ? own : row->tag;
    const char *part = own ? pick_take(row, &pick, editor->inspector->picker.search, &made) : NULL;
    if (part || (own && pick.kind == PICK_VALUE))
        row_set(row, joined_with(parts, part));
    else
        document_cancel_step(editor->document);
    editor->inspector->picker.is_fresh = true;
    if (pick.kind != PICK_TAG || cells_of(row, part) <= 1)
        gui_close(&editor->gui);
    if (made && made->parent && part)
        go_to_made(editor, row, made);
}

static bool is_chosen(const Parts *parts, const Pick *pick)
{
    const Row *row = parts->row;
    const char *part = part_now(parts);
    if (!part || !pick->value)
        return !part && !pick->value && pick->kind == PICK_VALUE;
    if (pick->kind == PICK_ITEM)
        return false;
    if (pick->kind == PICK_FILE)
        part = document_file_for(row->editor->document, row->tag, part);
    else if (pick->kind == PICK_TAG && takes_pictures(row->field))
        part = take_part(row->editor, &part, ':');
    return part && !pick->is_on_shelf && names_match(part, pick->value);
}

// ---- The popup ----------------------------------------------------------------------------------

static bool is_found(const Parts *parts, const Pick *pick, const char *search)
{
    if (!*search)
        return !pick->is_rare || is_chosen(parts, pick);
    return text_has(pick->label, search) || (pick->value && text_has(pick->value, search));
}

// What matches the search, and then the search itself as a value.
static Picks picks_found(const Parts *parts)
{
    const Row *row = parts->row;
    Editor *editor = row->editor;
    const Picker *picker = &editor->inspector->picker;
    Picks found = {0};
    const Pick *heading = NULL, *maker = NULL;
    Arena *scratch = document_scratch(editor->document);
    if (!LIST_RESERVE(scratch, found, picker->picks.count + 2) || !found.capacity)
        return found;
    FOR_EACH (const Pick, pick, picker->picks) {
        if (pick->kind == PICK_HEADING || (pick->kind == PICK_NEW && *picker->search)) {
            *(pick->kind == PICK_NEW ? &maker : &heading) = pick;
        } else if (is_found(parts, pick, picker->search)) {
            if (heading)
                found.items[found.count++] = *heading;
            heading = NULL;
            found.items[found.count++] = *pick;
        }
    }
    if (maker)
        found.items[found.count++] =
            (Pick){PICK_NEW, .label = words(editor, "New %s “%s”", row->field->element->name,
                                            picker->search)};
    else if (!found.count && *picker->search)
        found.items[found.count++] =
            (Pick){PICK_VALUE, picker->search, words(editor, "Use “%s”", picker->search)};
    return found;
}

static Image picture_of_pick(Editor *editor, const Row *row, const Pick *pick)
{
    Document *document = pick->is_on_shelf ? editor->shelf : editor->document;
    if (pick->kind == PICK_FILE && takes_pictures(row->field))
        return picture_in_file(document, pick->value);
    const Tag *tag =
        pick->kind == PICK_TAG || pick->kind == PICK_ITEM ? document_tag(document, pick->id) : NULL;
    return tag ? picture_of_tag(editor, document, tag) : (Image){0};
}

static bool is_cell(const Row *row, const Pick *pick)
{
    return takes_pictures(row->field) && (pick->kind == PICK_FILE || pick->kind == PICK_TAG);
}

static void draw_cell(Gui *gui, Box box, Image picture, bool is_on, bool is_lit)
{
    box = box_inset(box, 2, 2);
    ink_rounded(&gui->ink, box, 5, is_lit ? HOVERED : WELL);
    picture_or_icon_draw(gui, box_inset(box, 3, 3), picture, ICON_PICTURE);
    if (is_on || is_lit)
        ink_outline(&gui->ink, box, 5, is_on ? 2 : 1, is_on ? ACCENT : MUTED);
}

static void draw_pick(const Parts *parts, Box box, const Pick *pick, bool is_lit)
{
    const Row *row = parts->row;
    Gui *gui = &row->editor->gui;
    Image picture = picture_of_pick(row->editor, row, pick);
    bool is_on = is_chosen(parts, pick);
    if (is_cell(row, pick)) {
        draw_cell(gui, box, picture, is_on, is_lit);
        return;
    }
    if (is_lit)
        ink_rounded(&gui->ink, box, 5, HOVERED);
    const Element *element = row->field->element;
    Icon icon = pick->kind == PICK_NEW                     ? ICON_ADD
                : pick->kind == PICK_VALUE && !pick->value ? ICON_CLOSE
                : element && !takes_sounds(row->field)     ? element_icon(element->name)
                                                           : ICON_NONE;
    bool has_gutter = element || takes_sounds(row->field) || !row->field->required;
    picture_or_icon_draw(gui, box_inset(box_cut_left(&box, has_gutter ? ENTRY + 4 : 8), 4, 2),
                         picture, has_gutter ? icon : ICON_NONE);
    if (is_on)
        ink_icon(&gui->ink, ICON_CHECK, box_centre(box_cut_right(&box, ENTRY)), 15, ACCENT);
    gui_label(gui, box,
              (Style){pick->kind == PICK_NEW    ? ACCENT
                      : pick->value || pick->id ? BRIGHT
                                                : MUTED},
              pick->label);
    box_cut_left(&box, fmaxf(ink_text_width(&gui->ink, TYPE_BODY, pick->label) + 12, 64));
    if ((pick->kind == PICK_VALUE || pick->kind == PICK_ITEM) && pick->about)
        gui_label(gui, box, (Style){FAINT, TYPE_SMALL}, first_sentence(row->editor, pick->about));
}

// Returns whether it has been clicked.
static bool run_pick(const Parts *parts, Box box, const Pick *pick, int index)
{
    Editor *editor = parts->row->editor;
    Gui *gui = &editor->gui;
    Picker *picker = &editor->inspector->picker;
    if (pick->kind == PICK_HEADING) {
        gui_label(gui, box_inset(box, 6, 0), style_of(FAINT, TYPE_SMALL, TO_LEFT), pick->label);
        return false;
    }
    if (gui->event.kind == GUI_MOVE && gui_hovers(gui, box))
        picker->lit = index;
    gui_name(gui, box, pick->label);
    if (pick->about || is_cell(parts->row, pick))
        gui_tip(gui, box, pick->label, pick->about, 0);
    if (gui_is_drawing(gui))
        draw_pick(parts, box, pick, picker->lit == index);
    Document *document = pick->is_on_shelf ? editor->shelf : editor->document;
    GuiAction listen = {
        .icon = ICON_PLAY, words(editor, "Listen to %s", pick->label), .look = BUTTON_FLAT};
    if (takes_sounds(parts->row->field) && (pick->kind == PICK_FILE || pick->kind == PICK_TAG) &&
        gui_button(gui, (Box){box.x + 4, box.y + 3, 21, 20}, listen))
        listen_to(editor, document, document_tag(document, pick->id), pick->value);
    return gui_click(gui, key_within(parts->key, index), box);
}

// Cuts the next row or cell off a flow whose `column` has so many cells in it already.
static Box place_next(Box *flow, int *column, bool as_cell, float height)
{
    if (!as_cell || *column == COLUMNS)
        *column = 0;
    if (!as_cell)
        return box_cut_top(flow, height);
    if (!*column)
        box_cut_top(flow, CELL);
    float width = flow->width / COLUMNS;
    return (Box){flow->x + width * (float)(*column)++, flow->y - CELL, width, CELL};
}

// The cells of the sheet that is chosen. Shift makes a run from the one that was.
static void run_sheet(Parts *parts, Box *flow)
{
    Row *row = parts->row;
    Editor *editor = row->editor;
    Gui *gui = &editor->gui;
    const char *rest = part_now(parts), *sheet = take_part(editor, &rest, ':');
    int count = cells_of(row, sheet), column = 0;
    if (count <= 1)
        return;
    Fixed first = -1, last = -1;
    const char *after = rest && !strchr(rest, ',') ? fixed_parse(rest, &first) : NULL;
    if (!after || *after != '-' || !fixed_parse(after + 1, &last))
        last = first;
    Box head = box_cut_top(flow, ENTRY);
    GuiAction all = {"All cells", .look = BUTTON_FLAT, .is_on = !rest};
    if (gui_button(gui, box_inset(box_cut_right(&head, gui_button_width(gui, all)), 0, 2), all))
        choose(parts, (Pick){PICK_VALUE, sheet});
    gui_label(gui, box_inset(head, 6, 0), style_of(FAINT, TYPE_SMALL, TO_LEFT),
              words(editor, "The cells of %s", sheet));
    for (int i = 0, from = fixed_floor(first); i < count; i++) {
        Box box = place_next(flow, &column, true, CELL);
        if (!gui_shows(gui, box))
            continue;
        const char *cell = words(editor, "%s:%d", sheet, i);
        gui_name(gui, box, cell);
        gui_tip(gui, box, cell, "Hold Shift for a run of cells.", 0);
        if (gui_is_drawing(gui))
            draw_cell(gui, box, picture_named(editor->document, row->tag, cell),
                      !rest || (i >= from && i <= fixed_floor(last)), gui_hovers(gui, box));
        if (!gui_click(gui, key_within(parts->key, -10 - i), box))
            continue;
        bool is_run = gui->event.modifiers & GUI_SHIFT && from >= 0 && from != i;
        row_set(row, joined_with(parts, is_run ? words(editor, "%s:%d-%d", sheet, min_int(from, i),
                                                       max_int(from, i))
                                               : cell));
    }
    box_cut_top(flow, 8);
}

// Returns whether the light has moved.
static bool follow_keys(Gui *gui, Picks picks, int *lit, bool has_searched)
{
    int way = gui_shortcut(gui, GUI_DOWN) || has_searched ? 1 : -gui_shortcut(gui, GUI_UP);
    *lit = has_searched || *lit >= picks.count ? -1 : *lit;
    for (int next = *lit + way; way && next >= 0 && next < picks.count; next += way) {
        if (picks.items[next].kind != PICK_HEADING)
            return *lit = next, true;
    }
    return false;
}

static void run_picks(Parts *parts, Box box, bool has_searched)
{
    Gui *gui = &parts->row->editor->gui;
    Picker *picker = &parts->row->editor->inspector->picker;
    Picks picks = picks_found(parts);
    bool follows = follow_keys(gui, picks, &picker->lit, has_searched);
    bool shows_sheet = cells_of(parts->row, part_now(parts)) > 1;
    int chosen = gui_shortcut(gui, GUI_ENTER) ? picker->lit : -1, column = 0;
    Box content = gui_scroll_begin(gui, parts->key, box), flow = content;
    if (picker->is_fresh)
        gui_reveal(gui, (Box){flow.x, flow.y, flow.width, ENTRY});
    run_sheet(parts, &flow);
    for (int i = 0; i < picks.count; i++) {
        const Pick *pick = &picks.items[i];
        Box place = place_next(&flow, &column, is_cell(parts->row, pick),
                               pick->kind == PICK_HEADING ? HEADING : ENTRY);
        if ((follows && i == picker->lit) ||
            (picker->is_fresh && !shows_sheet && is_chosen(parts, pick)))
            gui_reveal(gui, place);
        if (gui_shows(gui, place) && run_pick(parts, place, pick, i))
            chosen = i;
    }
    picker->is_fresh = false;
    gui_scroll_end(gui, flow.y - content.y);
    if (chosen >= 0)
        choose(parts, picks.items[chosen]);
}

void picker_popup_open(Parts *parts, GuiId key)
{
    Editor *editor = parts->row->editor;
    Picker *picker = &editor->inspector->picker;
    arena_clear(&picker->arena);
    *picker = (Picker){.lit = -1,
                       .is_fresh = true,
                       .revision = ~project_revision(document_project(editor->document))};
    gui_open(&editor->gui, key);
    gui_focus(&editor->gui, key_within(key, -1));
}

static void run_foot(Parts *parts, Box box)
{
    Row *row = parts->row;
    Gui *gui = &row->editor->gui;
    const EditorHost *host = &row->editor->options.host;
    GuiAction color = {"Colour", ICON_PICKER, "A plain colour", .look = BUTTON_FLAT};
    GuiAction import = {"Import", ICON_FOLDER, .about = "Brings in a file of your own.",
                        .look = BUTTON_FLAT};
    GuiAction another = {"Another", ICON_ADD, .look = BUTTON_FLAT,
                         .about = takes_pictures(row->field)
                                      ? "Adds a further picture after this, as for an animation."
                                      : "Adds a further sound. One of them is played by chance."};
    ink_fill(&gui->ink, box_cut_top(&box, 1), HOVERED);
    box_cut_top(&box, 5);
    if (host->browse &&
        gui_button(gui, box_cut_left(&box, gui_button_width(gui, import)), import)) {
        host->browse(host->context, BROWSE_ASSETS);
        gui_close(gui);
    }
    if (takes_pictures(row->field) &&
        gui_button(gui, box_cut_left(&box, gui_button_width(gui, color)), color)) {
        gui_close(gui);
        color_popup_open(row, key_within(parts->key, -2), part_now(parts));
    }
    if (takes_several(row->field) && part_now(parts) && parts->count < MOST_PARTS &&
        gui_button(gui, box_cut_right(&box, gui_button_width(gui, another)), another)) {
        gui_close(gui);
        picker_popup_open(parts, key_of_part(row, parts->count));
    }
}

void picker_popup_run(Parts *parts, Box anchor)
{
    Row *row = parts->row;
    Gui *gui = &row->editor->gui;
    Picker *picker = &row->editor->inspector->picker;
    uint64_t revision = project_revision(document_project(row->editor->document));
    if (picker->revision != revision)
        picker->picks = picks_for(row, &picker->arena);
    picker->revision = revision;
    bool is_grid = takes_pictures(row->field),
         has_foot = is_grid || row->field->type == A_SOUNDS || row->field->type == A_SOUND_FILE;
    float height = is_grid
                       ? MOST_HEIGHT
                       : clamp_float(ENTRY * (float)picker->picks.count, 2 * ENTRY, MOST_HEIGHT);
    Vec size = {is_grid ? COLUMNS * CELL + 10 : LIST_WIDTH,
                ROW + 6 + height + (has_foot ? FOOT : 0)};
    Box inside;
    if (!gui_popup_begin(gui, parts->key, anchor, size, &inside))
        return;
    bool has_searched = gui_search(gui, key_within(parts->key, -1), box_cut_top(&inside, ROW),
                                   picker->search, sizeof picker->search, "Search");
    box_cut_top(&inside, 6);
    Box foot = box_cut_bottom(&inside, has_foot ? FOOT : 0);
    run_picks(parts, inside, has_searched);
    if (has_foot)
        run_foot(parts, foot);
    gui_cover_end(gui);
}
