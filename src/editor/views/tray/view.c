// The tray as it shows: a bar of kinds, and under it a strip of thumbnails that scrolls sideways.
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "editor/views/tray/state.h"
#include "editor/views/tray/thumbnail.h"

#define MARGIN 8.0F
#define BAR 28.0F
#define CELL 86.0F              // the width of a thumbnail with its name
#define THUMBNAIL 72.0F         // at most
#define NAME 18.0F              // the height of its name
#define SIGN 30.0F              // the room between two sections
#define LISTED ((Vec){132, 26}) // a sound, which has no picture, at the least
#define SCROLL_BAR 10.0F
#define SOUND_BUTTONS 172.0F

static const GuiAction kinds[STOCKS] = {
    {"Walls", .about = "Solid tiles, for the pencil and the other brushes."},
    {"Floors", .about = "Tiles to walk on, each with a ceiling or open to the sky."},
    {"Doors", .about = "Doors, exits, switches, thin walls and columns."},
    {"Monsters", .about = "Those who fight the player."},
    {"People", .about = "The player, and those who do not fight."},
    {"Items", .about = "Keys, weapons, treasure and notes."},
    {"Props", .about = "Furniture, plants and other scenery."},
    {"Lamps", .about = "Things that give light."},
    {"Skies", .about = "What shows where there is no ceiling."},
    {"Sounds", .about = "Sounds, and music for the map."},
};

static const GuiAction signs[SECTIONS] = {
    [SECTION_SHELF] = {"The shelf", ICON_SHELF,
                       .about = "What follows is ready to use. Each thing is copied into your game "
                                "when you first use it."},
    [SECTION_NEW] = {"New", ICON_PENCIL, .about = "What has been added since you opened the game."},
    [SECTION_DERIVED] = {"Variants", ICON_COPY,
                         .about = "The tools made these from others, each to suit its place."},
};

// The wares that show, laid out from the left, section by section.
typedef struct {
    LIST(const Ware *) wares; // NULL for a gap
    int counts[SECTIONS], rows;
    bool is_list; // of sounds
    Box box;
    Vec cell;
    float width, *scroll;
} Strip;

// ---- The bar ------------------------------------------------------------------------------------

static float kinds_width(const Gui *gui)
{
    float width = 4;
    for (int i = 0; i < STOCKS; i++)
        width += gui_button_width(gui, kinds[i]);
    return width;
}

static void run_kinds(Editor *editor, Box box)
{
    enum { MOST_SQUEEZE = 8 * STOCKS }; // of the tabs' padding
    Gui *gui = &editor->gui;
    int chosen = *editor->tray->search ? -1 : (int)editor->tray->stock, before = chosen;
    GuiId id = gui_id("tray kinds");
    if (box.width >= kinds_width(gui) - MOST_SQUEEZE) {
        box.width = fminf(box.width, kinds_width(gui));
        gui_tabs(gui, id, box, kinds, STOCKS, &chosen);
    } else {
        box.width = fminf(box.width, 130);
        if (gui_button(gui, box, (GuiAction){kinds[editor->tray->stock].label, .drops_down = true}))
            gui_open(gui, id);
        chosen = gui_menu(gui, id, box, kinds, STOCKS);
    }
    if (chosen >= 0 && chosen != before)
        tray_show(editor, (Stock)chosen);
}

static void run_bar(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Tray *tray = editor->tray;
    const EditorHost *host = &editor->options.host;
    GuiAction import = {"Import", ICON_ADD, "Import a picture or a sound",
                        "Use a file of your own. You can also drop it on the editor."};
    float spare = box.width - kinds_width(gui) - 2 * MARGIN;
    if (spare < 120 + gui_button_width(gui, import))
        import.label = NULL;
    float width = gui_button_width(gui, import);
    if (host->browse && gui_button(gui, box_cut_right(&box, width), import))
        host->browse(host->context, BROWSE_ASSETS);
    box_cut_right(&box, host->browse ? MARGIN : 0);
    Box field = box_cut_right(&box, clamp_float(spare - width, 104, 200));
    gui_name(gui, field, "Search the tray");
    if (gui_search(gui, gui_id("tray search"), field, tray->search, sizeof tray->search, "Search"))
        tray->scrolls[STOCKS] = 0;
    box_cut_right(&box, MARGIN);
    run_kinds(editor, box);
}

// ---- Layout -------------------------------------------------------------------------------------

// A space finds a hyphen too.
static bool has_text(const char *name, const char *wanted)
{
    for (; *name; name++) {
        size_t same = 0;
        while (wanted[same] && (lower_case(name[same]) == lower_case(wanted[same]) ||
                                (wanted[same] == ' ' && name[same] == '-')))
            same++;
        if (!wanted[same] || (wanted[same] == ' ' && !wanted[same + 1]))
            return true;
    }
    return false;
}

// Only from the start of a word, since a sentence has most letters somewhere.
static bool is_described_by(const Ware *ware, const char *wanted)
{
    char text[160];
    ware_describe(ware, text, sizeof text);
    for (const char *word = text; *word; word++) {
        size_t same = 0;
        while (wanted[same] && lower_case(word[same]) == lower_case(wanted[same]))
            same++;
        if ((word == text || word[-1] == ' ') && (!wanted[same] || strcmp(wanted + same, " ") == 0))
            return true;
    }
    return false;
}

static int columns_for(const Strip *strip, int count)
{
    return (count + strip->rows - 1) / strip->rows;
}

// That of the sections before one, with their signs.
static float width_before(const Strip *strip, TraySection end)
{
    float width = 0;
    for (TraySection section = 0; section < end; section++) {
        if (strip->counts[section])
            width += (signs[section].label ? SIGN : 0) +
                     (float)columns_for(strip, strip->counts[section]) * strip->cell.x;
    }
    return width;
}

// A search finds by names first, and then by descriptions.
static bool shows(const Tray *tray, const Slot *slot, bool by_description)
{
    if (!*tray->search)
        return !by_description && slot->stock == tray->stock;
    if (!slot->ware)
        return false;
    bool is_named = has_text(slot->ware->name, tray->search);
    return by_description ? !is_named && is_described_by(slot->ware, tray->search) : is_named;
}

static void gather(Editor *editor, Strip *strip, TraySection section)
{
    Slots slots = tray_slots(editor);
    for (int by_description = 0; by_description < 2; by_description++) {
        FOR_EACH (const Slot, slot, slots) {
            if (slot->section != section || !shows(editor->tray, slot, by_description))
                continue;
            const Ware **shown = LIST_ADD(document_scratch(editor->document), strip->wares);
            if (shown) {
                *shown = slot->ware;
                strip->counts[section]++;
            }
        }
    }
}

// Thumbnails take further rows only if there is room, and one row will not do for those that
// were there at first: another row would move them all.
static Strip lay_out(Editor *editor, Box box)
{
    Tray *tray = editor->tray;
    Stock stock = *tray->search ? STOCKS : tray->stock;
    Strip strip = {.is_list = stock == STOCK_SOUNDS, .box = box, .scroll = &tray->scrolls[stock]};
    for (TraySection section = 0; section < SECTIONS; section++)
        gather(editor, &strip, section);
    float lowest = strip.is_list ? LISTED.y : THUMBNAIL * 2 / 3 + NAME + MARGIN;
    int most_rows = max_int((int)(box.height / lowest), 1);
    strip.cell.x = strip.is_list ? LISTED.x : stock == STOCK_SKIES ? 2 * CELL : CELL;
    strip.rows = strip.is_list ? most_rows : 1;
    while (width_before(&strip, SECTION_NEW) > box.width && strip.rows < most_rows)
        strip.rows++;
    strip.width = width_before(&strip, SECTIONS);
    strip.cell.y = floorf(fminf(box.height / (float)strip.rows, THUMBNAIL + NAME + MARGIN));
    if (most_rows == 1)
        strip.box.y += floorf((box.height - strip.cell.y) / 2);
    return strip;
}

static Box cell_at(const Strip *strip, int index)
{
    TraySection section = 0;
    while (section < SECTIONS - 1 && index >= strip->counts[section])
        index -= strip->counts[section++];
    int column = index / strip->rows, row = index % strip->rows;
    float x = width_before(strip, section) + (signs[section].label ? SIGN : 0) +
              (float)column * strip->cell.x;
    return (Box){strip->box.x + x - roundf(*strip->scroll),
                 strip->box.y + (float)row * strip->cell.y, strip->cell.x, strip->cell.y};
}

// ---- Scrolling ----------------------------------------------------------------------------------

static void reveal_chosen(const Editor *editor, const Strip *strip)
{
    const Ware *chosen = tray_chosen(editor, editor->tray->stock);
    for (int i = 0; chosen && i < strip->wares.count; i++) {
        if (strip->wares.items[i] != chosen)
            continue;
        float left = cell_at(strip, i).x - strip->box.x;
        *strip->scroll +=
            left - clamp_float(left, CELL / 2, strip->box.width - strip->cell.x - CELL / 2);
    }
}

static void run_scroll_bar(Gui *gui, const Strip *strip, Box track)
{
    float hidden = strip->width - strip->box.width;
    Box thumb = track;
    thumb.width = fmaxf(track.width * strip->box.width / strip->width, 32);
    float travel = fmaxf(track.width - thumb.width, 1);
    thumb.x += travel * *strip->scroll / hidden;
    Drag drag = gui_drag(gui, gui_id("tray scroll"), track);
    if (drag.began && !box_contains(thumb, drag.from))
        *strip->scroll += (drag.from.x - box_centre(thumb).x) * hidden / travel;
    if (drag.moved)
        *strip->scroll += drag.step.x * hidden / travel;
    bool is_lit = drag.is_held || gui_hovers(gui, track);
    ink_rounded(&gui->ink, box_inset(thumb, 0, is_lit ? 2 : 3), is_lit ? 3 : 2,
                is_lit ? FAINT : HOVERED);
}

static void run_scrolling(Editor *editor, const Strip *strip, Box track)
{
    float hidden = fmaxf(strip->width - strip->box.width, 0);
    if (editor->tray->reveals)
        reveal_chosen(editor, strip);
    editor->tray->reveals = false;
    Box all = strip->box;
    all.height = track.y + track.height - all.y;
    *strip->scroll =
        clamp_float(*strip->scroll - 2 * CELL * gui_wheel(&editor->gui, all), 0, hidden);
    if (hidden > 0)
        run_scroll_bar(&editor->gui, strip, track);
    *strip->scroll = clamp_float(*strip->scroll, 0, hidden);
}

// What goes on beyond an end fades out there.
static void draw_fades(const Ink *ink, const Strip *strip)
{
    enum { STEPS = 12, STEP = 2 };
    Box box = strip->box;
    for (int i = 0; i < STEPS; i++) {
        Color veil = color_with_alpha(CARD, 1 - (float)i / STEPS);
        float inward = (float)i * STEP;
        if (*strip->scroll > 0)
            ink_fill(ink, (Box){box.x + inward, box.y, STEP, box.height}, veil);
        if (*strip->scroll < strip->width - box.width)
            ink_fill(ink, (Box){box.x + box.width - inward - STEP, box.y, STEP, box.height}, veil);
    }
}

// ---- Thumbnails ---------------------------------------------------------------------------------

// Without what its kind says already, and for a file, without its folder and extension.
static void short_name(const Ware *ware, char *text, size_t size)
{
    const char *name = ware->name, *slash = strrchr(name, '/');
    const char *prefix = ware->stock == STOCK_SKIES    ? SKY_PREFIX
                         : ware->stock == STOCK_SOUNDS ? MUSIC_PREFIX
                                                       : "";
    name = ware->is_bare && slash ? slash + 1 : name;
    size_t skipped = strlen(prefix);
    utf8_copy(text, size,
              name + (strncmp(name, prefix, skipped) == 0 && name[skipped] ? skipped : 0));
    char *dot = ware->is_bare ? strrchr(text, '.') : NULL;
    if (dot)
        *dot = 0;
}

static void draw_ware(Editor *editor, Box cell, const Ware *ware, bool is_chosen, bool is_hovered)
{
    Gui *gui = &editor->gui;
    Color ground = is_chosen ? color_blend(CARD, ACCENT, 44) : is_hovered ? RAISED : CARD;
    ink_rounded(&gui->ink, box_inset(cell, 1, 1), CORNER, ground);
    Box name = box_cut_bottom(&cell, NAME + 2);
    box_cut_top(&cell, MARGIN - 2);
    Box picture =
        box_inset(cell, cell.width > CELL ? MARGIN : floorf((cell.width - cell.height) / 2), 0);
    Document *document = ware->is_shelf ? editor->shelf : editor->document;
    if (thumbnail_draw(&gui->ink, picture, document, ware, is_hovered ? gui->time : 0) &&
        is_hovered)
        editor->wishes.redraw = true;
    ink_round_off(&gui->ink, picture, 4, ground);
    if (is_chosen)
        ink_outline(&gui->ink, box_inset(picture, -2, -2), 6, 2, ACCENT);
    char text[LONGEST_NAME + 1];
    short_name(ware, text, sizeof text);
    Color color = is_chosen || is_hovered ? BRIGHT : MUTED;
    gui_label(gui, box_inset(name, 2, 0), style_of(color, TYPE_SMALL, TO_CENTRE), text);
}

static void draw_listed(Editor *editor, Box cell, const Ware *ware, bool is_chosen, bool is_hovered)
{
    Gui *gui = &editor->gui;
    Box box = box_inset(cell, 2, 2);
    ink_rounded(&gui->ink, box, 5,
                is_chosen    ? color_blend(CARD, ACCENT, 60)
                : is_hovered ? HOVERED
                             : RAISED);
    bool is_music = ware_is_music(ware);
    ink_icon(&gui->ink, is_music ? ICON_MUSIC : ICON_SOUND, box_centre(box_cut_left(&box, 28)), 14,
             is_music ? PINK : TEAL);
    box_cut_right(&box, 4);
    if (tray_is_music_of_map(editor, ware))
        ink_icon(&gui->ink, ICON_CHECK, box_centre(box_cut_right(&box, 18)), 14, SUCCESS);
    char text[LONGEST_NAME + 1];
    short_name(ware, text, sizeof text);
    gui_label(gui, box, style_of(is_chosen || is_hovered ? BRIGHT : MUTED, TYPE_SMALL, TO_LEFT),
              text);
}

static void tell_of(Gui *gui, Box box, const Ware *ware)
{
    char what[160], about[300];
    ware_describe(ware, what, sizeof what);
    snprintf(about, sizeof about, "%s %s", what,
             ware->is_shelf ? "It is from the shelf, and is copied into your game when you use it."
             : ware->is_derived ? "A tool made it from another. Right-click for more."
                                : "Right-click for more.");
    gui_tip(gui, box, ware->name, about, 0);
}

// Returns the press on it, if there is one.
static Drag run_ware(Editor *editor, const Strip *strip, int index, const Ware *chosen)
{
    Gui *gui = &editor->gui;
    const Ware *ware = strip->wares.items[index];
    Box cell = cell_at(strip, index), shown = box_overlap(cell, strip->box);
    if (!ware || shown.width <= 0)
        return (Drag){0};
    bool is_hovered = gui_hovers(gui, shown);
    bool is_chosen = ware->stock == STOCK_SKIES ? tray_is_sky_of_map(editor, ware) : ware == chosen;
    gui_name(gui, shown, ware->name);
    if (is_hovered)
        tell_of(gui, shown, ware);
    if (gui_is_drawing(gui))
        (strip->is_list ? draw_listed : draw_ware)(editor, cell, ware, is_chosen, is_hovered);
    return gui_drag(gui, gui_id("tray ware %d", index), shown);
}

static void run_sign(Gui *gui, const Strip *strip, TraySection section)
{
    Box box = {strip->box.x + width_before(strip, section) - roundf(*strip->scroll), strip->box.y,
               SIGN, strip->cell.y * (float)strip->rows};
    Vec centre = box_centre(box);
    float reach = box.height / 2 - 14 - MARGIN;
    ink_fill(&gui->ink, (Box){centre.x, box.y + MARGIN, 1, reach}, HOVERED);
    ink_fill(&gui->ink, (Box){centre.x, centre.y + 14, 1, reach}, HOVERED);
    ink_icon(&gui->ink, signs[section].icon, centre, 16, FAINT);
    gui_tip(gui, box_overlap(box, strip->box), signs[section].label, signs[section].about, 0);
}

static void answer_press(Editor *editor, const Ware *ware, Drag press)
{
    Tray *tray = editor->tray;
    if (press.is_double && press.button == GUI_LEFT_BUTTON && ware->stock != STOCK_SOUNDS &&
        ware == tray_chosen(editor, tray->stock)) {
        tray_edit(editor);
        return;
    }
    tray_choose(editor, ware);
    if (press.button == GUI_LEFT_BUTTON) {
        tray_use(editor);
    } else if (press.button == GUI_RIGHT_BUTTON) {

        gui_open(&editor->gui, gui_id("tray menu"));
    }
}

static void draw_emptiness(Editor *editor, Box box)
{
    const char *text = *editor->tray->search
                           ? "Nothing has that in its name or its description."
                           : "There are none yet. Drop a file of your own on the editor.";
    gui_label(&editor->gui, box, style_of(FAINT, TYPE_BODY, TO_CENTRE), text);
}

static void run_strip(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    Box track = box_cut_bottom(&box, SCROLL_BAR);
    Strip strip = lay_out(editor, box);
    run_scrolling(editor, &strip, box_inset(track, 4, 0));
    if (!strip.wares.count)
        draw_emptiness(editor, box);
    Ink whole = gui->ink;
    gui->ink = ink_within(&whole, box);
    const Ware *chosen = tray_chosen(editor, editor->tray->stock), *pressed = NULL;
    Drag press = {0};
    for (int i = 0; i < strip.wares.count; i++) {
        Drag drag = run_ware(editor, &strip, i, chosen);
        if (drag.began) {
            press = drag;
            pressed = strip.wares.items[i];
            editor->tray->pressed = box_overlap(cell_at(&strip, i), box);
        }
    }
    for (TraySection section = 0; section < SECTIONS; section++) {
        if (strip.counts[section] && signs[section].label)
            run_sign(gui, &strip, section);
    }
    draw_fades(&gui->ink, &strip);
    gui->ink = whole;
    if (pressed) // only now, since it may change the wares
        answer_press(editor, pressed, press);
}

// ---- What can be done with the chosen one -------------------------------------------------------

static void run_sound_buttons(Editor *editor, Box box, const Ware *sound)
{
    Gui *gui = &editor->gui;
    bool is_music = tray_is_music_of_map(editor, sound);
    GuiAction music = {is_music ? "This map's music" : "Make it the music", ICON_MUSIC,
                       .is_on = is_music,
                       .about = is_music ? "It plays on this map. Click again for silence."
                                         : "It will play again and again on this map."};
    GuiAction add = {"Add to the game", ICON_ADD,
                     .about = "Doors, actors and triggers can then play it."};
    GuiAction edit = {"Edit", ICON_PENCIL, .about = "Change its name or its volume.",
                      .is_disabled = sound->is_bare};
    bool toggles = gui_button(gui, box_cut_top(&box, BAR), music), is_shelf = sound->is_shelf;
    box_cut_top(&box, 4);
    Box row = box_cut_top(&box, BAR), last = {box.x, box.y + 4, box.width, BAR};
    GuiAction stop = {"Stop playing", ICON_STOP};
    if (box.height < BAR + 4) {
        stop = (GuiAction){.icon = stop.icon, stop.label};
        last = box_cut_right(&row, BAR);
        box_cut_right(&row, 4);
    }
    bool takes = gui_button(gui, row, is_shelf ? add : edit);
    if (gui_button(gui, last, stop))

        editor_audition(editor, editor->document, NULL);
    if (toggles)
        tray_toggle_music(editor);
    else if (takes)
        (is_shelf ? tray_add : tray_edit)(editor);
}

static void run_menu(Editor *editor)
{
    static void (*const deeds[])(Editor *) = {tray_edit, tray_duplicate, NULL, tray_delete};
    Gui *gui = &editor->gui;
    GuiId id = gui_id("tray menu");
    const Ware *ware = gui_is_open(gui, id) ? tray_chosen(editor, editor->tray->stock) : NULL;
    if (!ware)
        return;
    const GuiAction own[] = {{"Edit", ICON_PENCIL, .is_disabled = ware->is_bare},
                             {"Duplicate", ICON_COPY, .is_disabled = ware->is_bare},
                             {0},
                             {"Delete", ICON_DELETE}};
    const GuiAction lent[] = {{"Add to the game", ICON_ADD}, {"Add and edit", ICON_PENCIL}};
    Box anchor = editor->tray->pressed;
    int item = ware->is_shelf ? gui_menu(gui, id, anchor, lent, COUNT_OF(lent))
                              : gui_menu(gui, id, anchor, own, COUNT_OF(own));
    if (item >= 0)
        (!ware->is_shelf ? deeds[item] : item ? tray_edit : tray_add)(editor);
}

void tray_run(Editor *editor, Box box)
{
    ink_rounded(&editor->gui.ink, box, CORNER, CARD);
    box = box_inset(box, MARGIN, 0);
    box_cut_top(&box, MARGIN);
    run_bar(editor, box_cut_top(&box, BAR));
    box_cut_top(&box, 4);
    box_cut_bottom(&box, 2);
    if (box.height < SCROLL_BAR + NAME + 3 * MARGIN || box.width < 2 * CELL)
        return;
    const Ware *sound =
        editor->tray->stock == STOCK_SOUNDS ? tray_chosen(editor, STOCK_SOUNDS) : NULL;
    if (sound && box.width > 2 * SOUND_BUTTONS) {
        run_sound_buttons(editor, box_inset(box_cut_right(&box, SOUND_BUTTONS), 0, 2), sound);
        box_cut_right(&box, MARGIN);
    }
    run_strip(editor, box);
    run_menu(editor);
}
