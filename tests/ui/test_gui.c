// The widgets of ui/gui.h on a small screen of their own, worked by events alone.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "author/png.h"
#include "base/utf8.h"
#include "support/test.h"
#include "ui/gui.h"

enum { WIDTH = 640, HEIGHT = 400, FRUITS = 40, ROWS = 50 };

typedef struct {
    Gui gui;
    Letters letters;
    Ink ink;
    Vec pointer;
    char clipboard[256], name[256], story[256], search[16], in_dialog[64], name_when_saved[256];
    int saves, zooms, commits, fruit, tab, row, accepted, undos;
    int drags_begun, drags_ended, drags_cancelled, double_clicks;
    bool is_on, hides_fields;
} Screen;

static const Box NAME = {20, 60, 120, 24}, STORY = {20, 92, 160, 76}, VIEW = {400, 10, 230, 150},
                 LIST_BOX = {200, 60, 180, 200};

static void run_field(Screen *screen, const char *name, Box box, char *text, size_t size)
{
    const char *typed = gui_text(&screen->gui, gui_id("%s", name), box, text, name);
    if (typed) {
        utf8_copy(text, size, typed);
        screen->commits++;
    }
}

static void run_fruit_menu(Screen *screen, const char *label, Box box)
{
    char names[FRUITS][16];
    GuiAction items[FRUITS];
    for (int i = 0; i < FRUITS; i++) {
        snprintf(names[i], sizeof names[i], "Fruit %d", i);
        items[i] = (GuiAction){i == 2 ? NULL : names[i], (Icon)i, .is_on = i == screen->fruit,
                               .is_disabled = i == 1, .shortcut = i == 3 ? GUI_CONTROL | 'd' : 0};
    }
    if (gui_button(&screen->gui, box, (GuiAction){label, .drops_down = true}))
        gui_open(&screen->gui, gui_id("%s", label));
    int chosen = gui_menu(&screen->gui, gui_id("%s", label), box, items, FRUITS);
    screen->fruit = chosen >= 0 ? chosen : screen->fruit;
}

static void run_dialog(Screen *screen)
{
    Gui *gui = &screen->gui;
    Box inside;
    if (!gui_dialog_begin(gui, gui_id("dialog"), "A question", (Vec){260, 110}, &inside))
        return;
    run_field(screen, "Answer", box_cut_top(&inside, 26), screen->in_dialog,
              sizeof screen->in_dialog);
    run_fruit_menu(screen, "Inner", (Box){inside.x, inside.y + 8, 120, 26});
    Box foot = box_cut_bottom(&inside, 28);
    if (gui_button(gui, box_cut_right(&foot, 80),
                   (GuiAction){"OK", .shortcut = GUI_ENTER, .look = BUTTON_STRONG})) {
        screen->accepted++;
        gui_close(gui);
    }
    gui_cover_end(gui);
}

static void run_view(Screen *screen)
{
    Gui *gui = &screen->gui;
    Drag drag = gui_drag(gui, gui_id("view"), VIEW);
    screen->drags_begun += drag.began, screen->drags_ended += drag.ended;
    screen->drags_cancelled += drag.is_cancelled;
    screen->double_clicks += drag.began && drag.is_double;
    ink_fill(&gui->ink, VIEW, 0xff50607a);
    screen->zooms += gui_button(gui, (Box){596, 126, 28, 28},
                                (GuiAction){.icon = ICON_ADD, "Zoom in", .look = BUTTON_FLOATING});
}

static void run_list(Screen *screen)
{
    Gui *gui = &screen->gui;
    Box content = gui_scroll_begin(gui, gui_id("list"), LIST_BOX);
    for (int i = 0; i < ROWS; i++) {
        char label[16];
        snprintf(label, sizeof label, "Row %d", i);
        if (gui_button(gui, box_cut_top(&content, 24),
                       (GuiAction){label, .look = BUTTON_FLAT, .is_on = i == screen->row}))
            screen->row = i;
    }
    gui_scroll_end(gui, ROWS * 24);
}

static void run_screen(Gui *gui, void *context)
{
    Screen *screen = context;
    ink_fill(&gui->ink, gui_box(gui), CARD);
    screen->undos += gui_shortcut(gui, GUI_CONTROL | 'z');
    if (gui_button(
            gui, (Box){20, 20, 80, 28},
            (GuiAction){"Save", ICON_DOWNLOAD, .shortcut = 's',
                        .about =
                            "Keeps the name, with a sentence that is too long for one line."})) {
        screen->saves++;
        utf8_copy(screen->name_when_saved, sizeof screen->name_when_saved, screen->name);
    }
    if (gui_button(gui, (Box){108, 20, 60, 28}, (GuiAction){"Ask", .look = BUTTON_STRONG})) {
        gui_open(gui, gui_id("dialog"));
        gui_focus(gui, gui_id("Answer"));
    }
    const GuiAction tabs[] = {{"Plan", ICON_PLAN}, {"Both", ICON_SPLIT}, {"3D", ICON_CUBE}};
    gui_tabs(gui, gui_id("tabs"), (Box){180, 20, 210, 28}, tabs, COUNT_OF(tabs), &screen->tab);
    if (!screen->hides_fields) {
        run_field(screen, "Name", NAME, screen->name, sizeof screen->name);
        run_field(screen, "Story", STORY, screen->story, sizeof screen->story);
    }
    gui_search(gui, gui_id("search"), (Box){20, 176, 160, 26}, screen->search,
               sizeof screen->search, "Search");
    gui_switch(gui, gui_id("switch"), (Box){20, 210, 40, 24}, &screen->is_on);
    run_fruit_menu(screen, "Fruit", (Box){540, 360, 90, 26});
    run_view(screen);
    run_list(screen);
    run_dialog(screen);
    for (int i = 1; i < ICONS; i++) {
        int row = i / 22;
        Vec centre = {20 + (float)(i % 22) * 23, 290 + (float)row * 28};
        ink_icon(&gui->ink, (Icon)i, centre, 16, BRIGHT);
    }
}

// ---- Working it ---------------------------------------------------------------------------------

static void draw(Screen *screen)
{
    gui_draw(&screen->gui, screen->ink, run_screen, screen);
}

// Leaves a picture, if pictures are wanted.
static void look(Screen *screen, const char *name)
{
    const char *folder = getenv("RAYCASTLE_TEST_PICTURES");
    char path[512];
    draw(screen);
    snprintf(path, sizeof path, "%s/gui-%s.png", folder ? folder : "", name);
    assert_true(!folder || png_save_frame(path, screen->ink.frame, NULL));
}

static void send(Screen *screen, GuiEvent event)
{
    event.pointer = screen->pointer;
    gui_handle(&screen->gui, screen->ink, event, run_screen, screen);
}

static void move(Screen *screen, Vec to)
{
    screen->pointer = to;
    send(screen, (GuiEvent){GUI_MOVE});
}

static void click_again(Screen *screen)
{
    send(screen, (GuiEvent){GUI_PRESS});
    send(screen, (GuiEvent){GUI_RELEASE});
}

static void click_at(Screen *screen, Vec at)
{
    gui_pass_time(&screen->gui, 1);
    move(screen, at);
    click_again(screen);
}

static void click(Screen *screen, const char *name)
{
    draw(screen);
    Box box = gui_find(&screen->gui, name);
    assert_true(box.width > 0);
    click_at(screen, box_centre(box));
}

static void press(Screen *screen, int shortcut)
{
    send(screen, (GuiEvent){GUI_KEY, .key = shortcut & 255, .modifiers = shortcut & ~255});
}

static void type(Screen *screen, const char *text)
{
    send(screen, (GuiEvent){GUI_TEXT, .text = text});
}

static const char *typed(Screen *screen, const char *field)
{
    const char *text = gui_typed(&screen->gui, gui_id("%s", field));
    return text ? text : "(no focus)";
}

static void copy(void *context, const char *text)
{
    Screen *screen = context;
    utf8_copy(screen->clipboard, sizeof screen->clipboard, text);
}

static const char *paste(void *context)
{
    return ((Screen *)context)->clipboard;
}

static void set_scale(Screen *screen, int scale)
{
    int width = WIDTH * scale, height = HEIGHT * scale;
    free(screen->ink.frame.pixels);
    RcFrame frame = {.pixels = calloc((size_t)width * height, sizeof(Color)),
                     .width = width,
                     .height = height,
                     .stride = width};
    screen->ink = (Ink){frame, {0, 0, width, height}, (float)scale, &screen->letters};
}

static int set_up(void **state)
{
    Screen *screen = *state = calloc(1, sizeof *screen);
    screen->gui.clipboard = (Clipboard){screen, copy, paste};
    set_scale(screen, 1);
    draw(screen);
    return 0;
}

static int tear_down(void **state)
{
    Screen *screen = *state;
    gui_free(&screen->gui);
    letters_free(&screen->letters);
    free(screen->ink.frame.pixels);
    free(screen);
    return 0;
}

static uint64_t look_of(Screen *screen)
{
    draw(screen);
    return hash_bytes(HASH_START,
                      (Bytes){(uint8_t *)screen->ink.frame.pixels, sizeof(Color) * WIDTH * HEIGHT});
}

// ---- Tests --------------------------------------------------------------------------------------

static void a_button_works_when_let_go_over_it_or_by_its_key(void **state)
{
    Screen *screen = *state;
    click(screen, "Save");
    press(screen, 's');
    assert_int_equal(screen->saves, 2);
    press(screen, GUI_CONTROL | 's');
    send(screen, (GuiEvent){GUI_PRESS});
    move(screen, (Vec){300, 300});
    send(screen, (GuiEvent){GUI_RELEASE});
    assert_int_equal(screen->saves, 2);
    click(screen, "3D");
    click_at(screen, (Vec){45, 222});
    assert_true(screen->tab == 2 && screen->is_on);
}

static void a_button_over_a_view_gets_the_press(void **state)
{
    Screen *screen = *state;
    click(screen, "Zoom in");
    assert_true(screen->zooms == 1 && screen->drags_begun == 0);
    click_at(screen, box_centre(VIEW));
    click_again(screen);
    assert_true(screen->drags_ended == 2 && screen->double_clicks == 1);
}

static void a_drag_can_be_called_off(void **state)
{
    Screen *screen = *state;
    const GuiEvent ways[] = {
        {GUI_KEY, .key = GUI_ESCAPE}, {GUI_PRESS, .button = GUI_RIGHT_BUTTON}, {GUI_BLUR}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        move(screen, box_centre(VIEW));
        send(screen, (GuiEvent){GUI_PRESS});
        send(screen, ways[i]);
        send(screen, (GuiEvent){GUI_RELEASE});
    }
    assert_true(screen->drags_begun == 3 && screen->drags_cancelled == 3 && !screen->drags_ended);
}

static void a_field_edits_by_characters_and_words(void **state)
{
    Screen *screen = *state;
    click_at(screen, box_centre(NAME));
    type(screen, "naïve café 城");
    press(screen, 's');
    press(screen, GUI_BACKSPACE);
    press(screen, GUI_LEFT);
    press(screen, GUI_BACKSPACE);
    assert_string_equal(typed(screen, "Name"), "naïve caf ");
    press(screen, GUI_CONTROL | GUI_SHIFT | GUI_LEFT);
    press(screen, GUI_CONTROL | 'x');
    press(screen, GUI_HOME);
    press(screen, GUI_CONTROL | 'v');
    press(screen, GUI_CONTROL | GUI_DELETE);
    assert_string_equal(typed(screen, "Name"), "caf  ");
    strcpy(screen->clipboard, "a\r\nb\tc\3\n");
    press(screen, GUI_CONTROL | 'a');
    press(screen, GUI_CONTROL | 'v');
    assert_int_equal(screen->commits, 0);
    press(screen, GUI_ENTER);
    assert_string_equal(screen->name, "a b c");
    assert_true(screen->commits == 1 && !screen->saves && !gui_is_typing(&screen->gui));
}

static void the_pointer_selects_in_a_field(void **state)
{
    Screen *screen = *state;
    strcpy(screen->name, "red blue");
    click_at(screen, (Vec){NAME.x + 40, 72});
    click_again(screen);
    type(screen, "key");
    assert_string_equal(typed(screen, "Name"), "red key");
    move(screen, (Vec){NAME.x + 2, 72});
    send(screen, (GuiEvent){GUI_PRESS});
    move(screen, (Vec){600, 72});
    send(screen, (GuiEvent){GUI_RELEASE});
    type(screen, "A line that is far wider than its field");
    click_at(screen, (Vec){NAME.x + NAME.width - 2, 72});
    type(screen, "!");
    assert_string_equal(typed(screen, "Name"), "A line that is far wider than its field!");
}

static void a_tall_field_wraps(void **state)
{
    Screen *screen = *state;
    strcpy(screen->story, "Once upon a time there was a castle with a very heavy door.");
    click_at(screen, (Vec){STORY.x + 8, STORY.y + 10});
    press(screen, GUI_DOWN);
    press(screen, GUI_SHIFT | GUI_END);
    look(screen, "typing");
    press(screen, GUI_CONTROL | 'c');
    assert_true(strlen(screen->clipboard) > 10 && strstr(screen->clipboard, "castle"));
    assert_true(!strstr(screen->clipboard, "Once") && !strstr(screen->clipboard, "door"));
    assert_true(gui_text_height(&screen->gui, 160, screen->story) >
                2 * gui_text_height(&screen->gui, 160, ""));
}

static void a_click_elsewhere_commits_first(void **state)
{
    Screen *screen = *state;
    click_at(screen, box_centre(NAME));
    type(screen, "Ada");
    click(screen, "Save");
    assert_string_equal(screen->name_when_saved, "Ada");
    assert_int_equal(screen->commits, 1);
}

static void escape_and_undo_give_the_old_text_back(void **state)
{
    Screen *screen = *state;
    strcpy(screen->name, "old");
    click_at(screen, box_centre(NAME));
    type(screen, "er");
    press(screen, GUI_ESCAPE);
    click_at(screen, box_centre(NAME));
    type(screen, "est");
    press(screen, GUI_CONTROL | 'z');
    assert_string_equal(typed(screen, "Name"), "old");
    assert_int_equal(screen->undos, 0);
    press(screen, GUI_CONTROL | 'z');
    assert_true(screen->undos == 1 && screen->commits == 0);
}

static void tab_goes_round_the_fields(void **state)
{
    Screen *screen = *state;
    click_at(screen, box_centre(NAME));
    type(screen, "one");
    press(screen, GUI_TAB);
    type(screen, "two");
    press(screen, GUI_TAB);
    type(screen, "three");
    assert_string_equal(screen->search, "three");
    press(screen, GUI_TAB);
    press(screen, GUI_TAB);
    press(screen, GUI_SHIFT | GUI_TAB);
    type(screen, "anew");
    send(screen, (GuiEvent){GUI_BLUR});
    assert_string_equal(screen->name, "anew");
    assert_string_equal(screen->story, "two");
    screen->hides_fields = true;
    draw(screen);
    assert_false(gui_is_typing(&screen->gui));
    click(screen, "Clear");
    assert_string_equal(screen->search, "");
}

static void a_list_scrolls_by_wheel_and_bar(void **state)
{
    Screen *screen = *state;
    assert_true(gui_find(&screen->gui, "Row 49").width == 0);
    move(screen, box_centre(LIST_BOX));
    send(screen, (GuiEvent){GUI_WHEEL, .wheel = -100});
    click(screen, "Row 49");
    assert_int_equal(screen->row, 49);
    click_at(screen, (Vec){LIST_BOX.x + LIST_BOX.width - 5, LIST_BOX.y + 2});
    click(screen, "Row 1");
    click_at(screen, (Vec){LIST_BOX.x + 20, LIST_BOX.y + LIST_BOX.height + 10});
    assert_int_equal(screen->row, 1);
}

static void a_menu_takes_keys_and_stays_on_the_screen(void **state)
{
    Screen *screen = *state;
    click(screen, "Fruit");
    press(screen, GUI_DOWN);
    press(screen, GUI_DOWN);
    look(screen, "menu");
    press(screen, 's');
    press(screen, GUI_UP);
    press(screen, GUI_UP);
    draw(screen);
    Box box = gui_find(&screen->gui, "Fruit 38");
    assert_true(box.width > 0 && box.x + box.width < WIDTH && box.y > 0);
    press(screen, GUI_HOME);
    press(screen, GUI_DOWN);
    press(screen, GUI_ENTER);
    assert_true(screen->fruit == 3 && !screen->saves && !gui_is_covered(&screen->gui));
    click(screen, "Fruit");
    click_at(screen, (Vec){40, 30});
    assert_true(!screen->saves && !gui_is_covered(&screen->gui));
}

static void covers_nest_and_close_one_at_a_time(void **state)
{
    Screen *screen = *state;
    set_scale(screen, 2);
    look(screen, "dense");
    click(screen, "Ask");
    type(screen, "yes");
    click(screen, "Inner");
    look(screen, "dialog");
    click(screen, "Fruit 4");
    click(screen, "Inner");
    press(screen, GUI_ESCAPE);
    click_at(screen, (Vec){40, 30});
    assert_true(screen->fruit == 4 && !screen->saves && gui_is_covered(&screen->gui));
    press(screen, GUI_ESCAPE);
    click(screen, "Ask");
    type(screen, "no");
    press(screen, GUI_ENTER);
    assert_string_equal(screen->in_dialog, "no");
    assert_true(screen->accepted == 1 && !gui_is_covered(&screen->gui));
}

static void a_double_click_does_not_go_through_a_menu(void **state)
{
    Screen *screen = *state;
    click(screen, "Fruit");
    click_again(screen);
    click(screen, "Fruit 3");
    assert_true(box_contains(VIEW, screen->pointer));
    click_again(screen);
    assert_true(screen->fruit == 3 && screen->drags_begun == 0);
}

static void a_tip_comes_after_a_rest(void **state)
{
    Screen *screen = *state;
    move(screen, (Vec){40, 30});
    uint64_t plain = look_of(screen);
    assert_false(gui_pass_time(&screen->gui, 0.1F));
    assert_true(look_of(screen) == plain);
    assert_true(gui_pass_time(&screen->gui, 1));
    assert_true(look_of(screen) != plain);
    look(screen, "tip");
    click_again(screen);
    assert_true(look_of(screen) == plain);
}

static void every_icon_has_a_drawing_of_its_own(void **state)
{
    Screen *screen = *state;
    uint64_t looks[ICONS];
    Bytes corner = {(uint8_t *)screen->ink.frame.pixels, sizeof(Color) * WIDTH * 20};
    for (int i = 0; i < ICONS; i++) {
        ink_fill(&screen->ink, (Box){0, 0, WIDTH, 20}, CARD);
        ink_icon(&screen->ink, (Icon)i, (Vec){10, 10}, 16, BRIGHT);
        looks[i] = hash_bytes(HASH_START, corner);
        for (int j = 0; j < i; j++)
            assert_true(looks[i] != looks[j]);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_button_works_when_let_go_over_it_or_by_its_key),
        TEST(a_button_over_a_view_gets_the_press),
        TEST(a_drag_can_be_called_off),
        TEST(a_field_edits_by_characters_and_words),
        TEST(the_pointer_selects_in_a_field),
        TEST(a_tall_field_wraps),
        TEST(a_click_elsewhere_commits_first),
        TEST(escape_and_undo_give_the_old_text_back),
        TEST(tab_goes_round_the_fields),
        TEST(a_list_scrolls_by_wheel_and_bar),
        TEST(a_menu_takes_keys_and_stays_on_the_screen),
        TEST(covers_nest_and_close_one_at_a_time),
        TEST(a_double_click_does_not_go_through_a_menu),
        TEST(a_tip_comes_after_a_rest),
        TEST(every_icon_has_a_drawing_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
