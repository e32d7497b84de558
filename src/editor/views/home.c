#include "editor/views/home.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/export.h"
#include "author/png.h"
#include "base/utf8.h"
#include "editor/keeping/keeping.h"
#include "editor/keeping/parcel.h"
#include "editor/keeping/starts.h"
#include "editor/views/prompt.h"

#define WIDEST 1320.0F      // the page
#define SIDE_BY_SIDE 940.0F // the least width with the maker's games beside the cards
#define THREE_ACROSS 540.0F // the least width for cards in a row
#define OWN_WIDTH 300.0F    // of the maker's games

enum {
    GAP = 18,
    SECTION_GAP = 28,
    HEADER = 100,
    HEADING = 38,
    ROW = 52,
    BUTTON = 32,
    LEADING = 18,
    INSET = 15,
    AROUND_ABOUT = 50
};

struct HomeScreen {
    Arena pictures;
    bool is_loaded;
    Image logo, covers[STARTS];
    bool is_there[STARTS];
    float height; // of the page, in the last pass

    Arena listed;
    LIST(KeptProject) projects;
    char place[400], suggestion[LONGEST_TITLE + 1];

    const Start *start; // that is being given a title
    char title[LONGEST_TITLE + 1];
    Arena asked;
    KeptProject doomed; // that the maker is asked about
};

HomeScreen *home_screen_new(void)
{
    return calloc(1, sizeof(HomeScreen));
}

void home_screen_free(HomeScreen *home)
{
    if (home) {
        arena_clear(&home->pictures);
        arena_clear(&home->listed);
        arena_clear(&home->asked);
    }
    free(home);
}

// ---- What it is told, and what it finds ---------------------------------------------------------

static KeptProject copy_of(Arena *arena, KeptProject project)
{
    return (KeptProject){arena_format(arena, "%s", project.id),
                         arena_format(arena, "%s", project.title ? project.title : "Untitled"),
                         arena_format(arena, "%s", project.note ? project.note : "")};
}

void editor_list_projects(Editor *editor, const KeptProject *projects, int count)
{
    HomeScreen *home = editor->home;
    arena_clear(&home->listed);
    home->projects.items = ARENA_NEW(&home->listed, KeptProject, count);
    for (int i = 0; home->projects.items && i < count; i++)
        home->projects.items[i] = copy_of(&home->listed, projects[i]);
    home->projects.count = home->listed.failed ? 0 : count;
    editor->wishes.redraw = true;
}

void editor_place_new_games(Editor *editor, const char *folder, const char *title)
{
    utf8_copy(editor->home->place, sizeof editor->home->place, folder ? folder : "");
    utf8_copy(editor->home->suggestion, sizeof editor->home->suggestion, title ? title : "");
    editor->wishes.redraw = true;
}

// It has no width if it is missing.
static Image load_picture(Arena *arena, Path bundled, const char *name)
{
    Arena scratch = {0};
    RcProblems ignored = {0};
    Bytes file = {0};
    Image image = {0};
    bool is_read =
        path_read(&scratch, path_below(&scratch, bundled, name), name, &file, &ignored) &&
        png_read(file, name, arena, &image, &ignored);
    problems_clear(&ignored);
    arena_clear(&scratch);
    return is_read ? image : (Image){0};
}

static void load(HomeScreen *home, Path bundled)
{
    home->is_loaded = true;
    home->logo = load_picture(&home->pictures, bundled, "standard/logo.png");
    for (int i = 0; i < STARTS; i++) {
        home->covers[i] = load_picture(&home->pictures, bundled, starts[i].cover);
        home->is_there[i] = start_is_there(&starts[i], bundled);
    }
}

// ---- Dialogs ------------------------------------------------------------------------------------

static bool is_taken(const HomeScreen *home, const char *title)
{
    FOR_EACH (const KeptProject, project, home->projects) {
        if (names_match(project->title, title))
            return true;
    }
    return false;
}

static void ask_for_title(Editor *editor, const Start *start)
{
    HomeScreen *home = editor->home;
    home->start = start;
    utf8_copy(home->title, sizeof home->title, *home->suggestion ? home->suggestion : start->title);
    for (int number = 2; !*home->suggestion && is_taken(home, home->title); number++)
        snprintf(home->title, sizeof home->title, "%s %d", start->title, number);
    gui_open(&editor->gui, gui_id("new game"));
    gui_focus(&editor->gui, gui_id("new title"));
}

// A blank one is not taken.
static void take_title(HomeScreen *home, const char *typed)
{
    typed += strspn(typed, BLANKS);
    if (*typed)
        utf8_copy(home->title, sizeof home->title, typed);
    for (size_t end = strlen(home->title); end && home->title[end - 1] == ' ';)
        home->title[--end] = '\0';
}

static void create_game(Editor *editor)
{
    Arena scratch = {0};
    RcProblems problems = {0};
    Project *project = start_copy(editor->home->start, editor->options.bundled, editor->home->title,
                                  editor->options.adds_aids, &problems);
    if (project)
        keeping_start_project(editor, project);
    else
        editor_say(editor, "%s", parcel_fault(&scratch, &problems));
    problems_clear(&problems);
    arena_clear(&scratch);
}

static void run_title_dialog(Editor *editor)
{
    static const GuiAction answers[] = {{"Cancel"},
                                        {"Create", .shortcut = GUI_ENTER, .look = BUTTON_STRONG}};
    HomeScreen *home = editor->home;
    Gui *gui = &editor->gui;
    Box box = {0};
    if (!gui_dialog_begin(gui, gui_id("new game"), "Name your game", (Vec){400, 112}, &box))
        return;
    const char *typed =
        gui_text(gui, gui_id("new title"), box_cut_top(&box, 34), home->title, NULL);
    if (typed)
        take_title(home, typed);
    const char *now = gui_typed(gui, gui_id("new title"));
    bool is_twin = is_taken(home, now ? now : home->title);
    gui_label(gui, box_cut_top(&box, 30), (Style){is_twin ? AMBER : FAINT, TYPE_BODY},
              is_twin ? "You have a game of this name. The two would share their saves."
                      : "You can change it whenever you like.");
    int chosen = prompt_answers(gui, box_cut_bottom(&box, PROMPT_BUTTON_HEIGHT), answers, 2);
    gui_cover_end(gui);
    if (chosen >= 0)
        gui_close(gui);
    if (chosen == 1)
        create_game(editor);
}

static void run_delete_dialog(Editor *editor)
{
    static const GuiAction answers[] = {{"Delete", ICON_DELETE},
                                        {"Keep it", .shortcut = GUI_ENTER, .look = BUTTON_STRONG}};
    const EditorHost *host = &editor->options.host;
    KeptProject doomed = editor->home->doomed;
    char text[400];
    if (!gui_is_open(&editor->gui, gui_id("delete game")))
        return;
    snprintf(text, sizeof text,
             "This deletes %s with all of its files, and cannot be undone. To keep a copy, open "
             "it and save it as a zip first.",
             doomed.title);
    int chosen = prompt_run(&editor->gui, gui_id("delete game"), "Delete this game?", text, answers,
                            COUNT_OF(answers));
    if (chosen >= 0)
        gui_close(&editor->gui);
    if (chosen == 0)
        host->forget(host->context, doomed.id);
}

// ---- Cards --------------------------------------------------------------------------------------

static void draw_cover(const Ink *ink, Box box, const Image *cover)
{
    if (!cover->width) {
        ink_fill(ink, box, WELL);
        ink_icon(ink, ICON_CUBE, box_centre(box), 40, RAISED);
        return;
    }
    float aspect = (float)cover->width / (float)cover->height;
    float width = fmaxf(box.width, box.height * aspect), height = width / aspect;
    Ink within = ink_within(ink, box);
    ink_image(&within, box_inset(box, (box.width - width) / 2, (box.height - height) / 2), cover);
}

// With no height for its picture, a card lies flat and has the words beside that.
static void draw_card(Editor *editor, Box card, float picture_height, int index)
{
    Gui *gui = &editor->gui;
    const Ink *ink = &gui->ink;
    bool is_hovered = gui_hovers(gui, card), is_there = editor->home->is_there[index];
    Box words = card;
    Box picture = picture_height > 0 ? box_cut_top(&words, picture_height)
                                     : box_cut_left(&words, roundf(card.width * 0.4F));
    ink_fill(ink, words, is_hovered ? RAISED : CARD);
    draw_cover(ink, picture, &editor->home->covers[index]);
    if (!is_there)
        ink_fill(ink, picture, color_with_alpha(BACKGROUND, is_hovered ? 0.3F : 0.55F));
    ink_round_off(ink, card, CORNER, BACKGROUND);
    ink_outline(ink, card, CORNER, is_hovered ? 2 : 1,
                is_hovered ? ACCENT : color_with_alpha(BRIGHT, 0.09F));
    words = box_inset(words, INSET, 10);
    Box name = box_cut_top(&words, 26);
    if (is_hovered || !is_there)
        ink_icon(ink, is_there ? ICON_RIGHT : ICON_FOLDER, box_centre(box_cut_right(&name, 16)), 16,
                 is_hovered ? ACCENT : FAINT);
    gui_label(gui, name, (Style){is_there ? BRIGHT : MUTED, TYPE_TITLE}, starts[index].name);
    Ink within = ink_within(ink, card);
    ink_paragraph(&within, words, (Style){MUTED}, LEADING, starts[index].about);
}

static void run_card(Editor *editor, Box card, float picture_height, int index)
{
    Gui *gui = &editor->gui;
    const EditorHost *host = &editor->options.host;
    gui_name(gui, card, starts[index].name);
    if (gui_is_drawing(gui) && gui_shows(gui, card))
        draw_card(editor, card, picture_height, index);
    if (!gui_click(gui, gui_id("start %d", index), card))
        return;
    if (editor->home->is_there[index] || index < TEMPLATES || !host->browse)
        ask_for_title(editor, &starts[index]);
    else
        host->browse(host->context, BROWSE_ZIP);
}

// A note that does not fit beside it goes below.
static void run_heading(Gui *gui, Box *page, const char *title, const char *note)
{
    Box line = box_cut_top(page, HEADING - 12);
    box_cut_left(&line, ink_text_width(&gui->ink, TYPE_TITLE, title) + 14);
    ink_text(&gui->ink, (Box){page->x, line.y, page->width, line.height},
             (Style){BRIGHT, TYPE_TITLE}, "%s", title);
    line.y += 1;
    if (ink_text_width(&gui->ink, TYPE_BODY, note) <= line.width)
        gui_label(gui, line, (Style){FAINT}, note);
    else
        box_cut_top(page, ink_paragraph(&gui->ink, *page, (Style){FAINT}, LEADING, note));
    box_cut_top(page, 12);
}

static void run_cards(Editor *editor, Box *page, int first, int count, float picture_shape)
{
    if (page->width < THREE_ACROSS) {
        for (int i = 0; i < count; i++) {
            box_cut_top(page, i ? 10 : 0);
            run_card(editor, box_cut_top(page, 88), 0, first + i);
        }
        return;
    }
    float width = floorf((page->width - GAP * (float)(count - 1)) / (float)count);
    float picture = roundf(width * picture_shape), about = 0;
    for (int i = 0; i < count; i++)
        about = fmaxf(about, ink_paragraph(&editor->gui.ink, (Box){.width = width - 2 * INSET},
                                           (Style){0}, LEADING, starts[first + i].about));
    Box row = box_cut_top(page, picture + about + AROUND_ABOUT);
    for (int i = 0; i < count; i++) {
        run_card(editor, box_cut_left(&row, width), picture, first + i);
        box_cut_left(&row, GAP);
    }
}

static void run_starts(Editor *editor, Box *page)
{
    const HomeScreen *home = editor->home;
    char where[sizeof home->place + 40] = "Everything that you need is on the shelf.";
    if (*home->place)
        snprintf(where, sizeof where, "It will be kept in %s", home->place);
    bool has_all = true;
    for (int i = TEMPLATES; i < STARTS; i++)
        has_all &= home->is_there[i];
    run_heading(&editor->gui, page, "Start a new game", where);
    run_cards(editor, page, 0, TEMPLATES, 0.68F);
    box_cut_top(page, SECTION_GAP);
    run_heading(&editor->gui, page, "Remix a game",
                has_all
                    ? "Take a finished game apart, and make it your own."
                    : "The larger games come as zips from the site: open one, or drop it here.");
    run_cards(editor, page, TEMPLATES, REMIXES, 0.56F);
}

// ---- The maker's own games ----------------------------------------------------------------------

// Of a path that is too long, the end says most.
static void draw_note(const Ink *ink, Box box, const char *note)
{
    const char *rest = note;
    while (strchr(note, '/') && *rest && ink_text_width(ink, TYPE_SMALL, rest) > box.width - 12)
        utf8_next(&rest);
    Ink within = ink_within(ink, box);
    ink_text(&within, box, (Style){FAINT, TYPE_SMALL}, "%s%s", rest == note ? "" : "…", rest);
}

// Its first letter, in a colour that stays its own.
static void draw_badge(const Ink *ink, Box box, KeptProject project)
{
    static const Color colors[] = {ACCENT, AMBER, PINK, TEAL, SUCCESS};
    Color color = colors[gui_id("%s", project.id) % COUNT_OF(colors)];
    ink_rounded(ink, box, CORNER, color_with_alpha(color, 0.16F));
    ink_text(ink, box, (Style){color, TYPE_TITLE, TO_CENTRE}, "%.*s", utf8_size(project.title),
             project.title);
}

static void run_project(Editor *editor, Box row, KeptProject project)
{
    Gui *gui = &editor->gui;
    HomeScreen *home = editor->home;
    const EditorHost *host = &editor->options.host;
    if (gui_hovers(gui, row))
        ink_rounded(&gui->ink, row, CORNER - 2, RAISED);
    Box words = box_inset(row, 8, 8), end = box_cut_right(&words, 26);
    draw_badge(&gui->ink, box_cut_left(&words, words.height), project);
    box_cut_left(&words, 10);
    GuiAction forget = {.icon = host->forgetting_deletes ? ICON_DELETE : ICON_CLOSE,
                        .name = host->forgetting_deletes ? "Delete" : "Take off the list",
                        .about = host->forgetting_deletes ? NULL : "Its folder is left as it is.",
                        .look = BUTTON_FLAT};
    gui_name(gui, row, project.title);
    gui_label(gui, box_cut_top(&words, 20), (Style){BRIGHT, TYPE_BOLD}, project.title);
    if (gui_is_drawing(gui))
        draw_note(&gui->ink, words, project.note);
    bool is_forgotten = host->forget && gui_button(gui, box_inset(end, 0, 5), forget);
    bool is_chosen = gui_click(gui, gui_id("project %s", project.id), row);
    if (!is_forgotten && !is_chosen)
        return;
    arena_clear(&home->asked); // the host may answer with a new list
    home->doomed = copy_of(&home->asked, project);
    if (home->asked.failed)
        return;
    if (is_forgotten && host->forgetting_deletes)
        gui_open(gui, gui_id("delete game"));
    else if (is_forgotten)
        host->forget(host->context, home->doomed.id);
    else if (host->open)
        host->open(host->context, home->doomed.id);
}

static float projects_height(const HomeScreen *home)
{
    return home->projects.count ? (float)home->projects.count * ROW : 112;
}

static void run_projects(Editor *editor, Box list)
{
    const HomeScreen *home = editor->home;
    const Ink *ink = &editor->gui.ink;
    if (!home->projects.count) {
        Box middle =
            box_inset(list, fmaxf(list.width - 220, 0) / 2, fmaxf(list.height - 84, 0) / 2);
        ink_icon(ink, ICON_FLAG, box_centre(box_cut_top(&middle, 44)), 28, HOVERED);
        ink_paragraph(ink, middle, (Style){FAINT, TYPE_BODY, TO_CENTRE}, LEADING,
                      "The games that you make will be here, and are saved as you work.");
    }
    for (int i = 0; i < home->projects.count; i++) {
        Box row = box_cut_top(&list, ROW);
        if (gui_shows(&editor->gui, row))
            run_project(editor, row, home->projects.items[i]);
    }
}

static void run_openers(Editor *editor, Box box)
{
    static const GuiAction zip = {"Open a zip", ICON_DOWNLOAD};
    static const GuiAction folder = {"Open a folder", ICON_FOLDER};
    Gui *gui = &editor->gui;
    const EditorHost *host = &editor->options.host;
    Box halves[2] = {box};
    if (!host->browse) {
        ink_rounded(&gui->ink, box, CORNER - 2, WELL);
        gui_label(gui, box, (Style){MUTED, TYPE_BODY, TO_CENTRE},
                  "Drop a game's folder or zip to open it");
        return;
    }
    if (host->can_browse_folders)
        box_split_across(box, 8, halves, 2);
    if (gui_button(gui, halves[0], zip))
        host->browse(host->context, BROWSE_ZIP);
    if (host->can_browse_folders && gui_button(gui, halves[1], folder))
        host->browse(host->context, BROWSE_FOLDER);
}

// With a height of 0 it is as high as its list. Otherwise that scrolls.
static void run_own(Editor *editor, Box *page, float height)
{
    enum { PADDING = 8 };
    Gui *gui = &editor->gui;
    float list_height = projects_height(editor->home);
    run_heading(gui, page, "Your games", "");
    Box card =
        box_cut_top(page, height > 0 ? height - HEADING : list_height + BUTTON + 4 * PADDING);
    ink_rounded(&gui->ink, card, CORNER, CARD);
    ink_outline(&gui->ink, card, CORNER, 1, color_with_alpha(BRIGHT, 0.09F));
    card = box_inset(card, PADDING, PADDING);
    run_openers(editor, box_inset(box_cut_bottom(&card, BUTTON + 4), 2, 2));
    box_cut_bottom(&card, PADDING);
    run_projects(editor, gui_scroll_begin(gui, gui_id("projects"), card));
    gui_scroll_end(gui, list_height);
}

// ---- The page -----------------------------------------------------------------------------------

static void run_header(Editor *editor, Box box)
{
    static const GuiAction back = {"Back to the games", ICON_LEFT, .look = BUTTON_FLAT};
    static const char motto[] = "Make a first-person game, and put it on the web.";
    Gui *gui = &editor->gui;
    const EditorHost *host = &editor->options.host;
    const Image *logo = &editor->home->logo;
    Box place = box_cut_left(&box, (float)logo->width);
    if (logo->width)
        ink_image(&gui->ink, box_inset(place, 0, (place.height - (float)logo->height) / 2), logo);
    box_cut_top(&box, 18); // to stand on the logo's line
    if (host->go_back) {
        Box end = box_cut_right(&box, gui_button_width(gui, back));
        if (gui_button(gui, box_inset(end, 0, (end.height - BUTTON) / 2), back))
            host->go_back(host->context);
    }
    box_cut_left(&box, 20);
    if (ink_text_width(&gui->ink, TYPE_BODY, motto) + 20 <= box.width)
        gui_label(gui, box, (Style){MUTED}, motto);
}

// Returns how high it is.
static float run_page(Editor *editor, Box page)
{
    float top = page.y;
    bool has_games = editor->home->projects.count;
    run_header(editor, box_cut_top(&page, HEADER));
    if (page.width >= SIDE_BY_SIDE) {
        Box side = box_cut_right(&page, OWN_WIDTH);
        box_cut_right(&page, 2 * GAP);
        run_starts(editor, &page);
        run_own(editor, &side, page.y - side.y);
        return page.y - top;
    }
    // Whoever has games most likely wants to go on with one.
    if (has_games)
        run_own(editor, &page, editor->home->projects.count > 3 ? 3.5F * ROW + HEADING + 60 : 0);
    else
        run_starts(editor, &page);
    box_cut_top(&page, SECTION_GAP);
    if (has_games)
        run_starts(editor, &page);
    else
        run_own(editor, &page, 0);
    return page.y - top;
}

void home_screen_run(Editor *editor, Box box)
{
    Gui *gui = &editor->gui;
    HomeScreen *home = editor->home;
    if (!home->is_loaded)
        load(home, editor->options.bundled);
    ink_fill(&gui->ink, box, BACKGROUND);
    Box page = gui_scroll_begin(gui, gui_id("home"), box);
    float margin = page.width < SIDE_BY_SIDE ? 20 : 40;
    float above = roundf(fmaxf(box.height - home->height - margin, 0) * 0.4F);
    page = box_inset(page, roundf(fmaxf((page.width - WIDEST) / 2, margin)), 0);
    home->height = run_page(editor, (Box){page.x, page.y + above, page.width, 1e5F});
    gui_scroll_end(gui, home->height + 20);
    run_title_dialog(editor);
    run_delete_dialog(editor);
}
