// Text on a game's screens.
#include "support/rig.h"

// Of the title screen at 320x200.
typedef struct {
    uint64_t hash;
    int right, bottom; // of its red ink
} Seen;

static Seen see(const char *screen, const char *story)
{
    TestFolder folder;
    test_folder_make(&folder);
    test_folder_draw(&folder, "map.png", ".");
    test_folder_write(&folder, "story.txt", story);
    test_folder_write(
        &folder, "game.xml",
        arena_format(&folder.arena,
                     "<game><tile name='floor' color='46,46,46'/><map name='a' image='map.png'>"
                     "<spawn actor='hero' at='0.5,0.5'/></map>"
                     "<actor name='hero' controller='player'/>"
                     "<screen name='title' background='#000' color='#f00' %s</screen></game>",
                     screen));
    RcGame *game = test_open_game(folder.path);
    Rig rig = {0};
    rig_start(&rig, (AppOptions){game});
    rig_wait_for(&rig, "title");
    RcFrame frame = rig_draw(&rig, 320, 200);
    Seen seen = {HASH_START};
    for (int i = 0; i < frame.width * frame.height; i++) {
        if (frame.pixels[i] == 0xffff0000)
            seen = (Seen){hash_bytes(seen.hash, (Bytes){(const uint8_t *)&i, sizeof i}),
                          max_int(seen.right, i % frame.width + 1), i / frame.width + 1};
    }
    rig_end(&rig);
    rc_game_close(game);
    test_folder_remove(&folder);
    return seen;
}

static Seen see_article(const char *story)
{
    return see("kind='article' text='story.txt' area='10,10,50,120' spacing='12'>", story);
}

static void text_wraps_in_its_box(void **state)
{
    (void)state;
    Seen seen =
        see("><text at='40,50,100,60' text='The door is locked. Найди ключ. 鍵を見つけて。'/>", "");
    assert_in_range(seen.right, 100, 140);
    assert_in_range(seen.bottom, 50 + 2 * 12 + 1, 50 + 60);
}

static void an_article_wraps_in_any_language(void **state)
{
    (void)state;
    assert_int_equal(see_article("鍵を見つけて扉を。開け").hash,
                     see_article("鍵を見つ\nけて扉\nを。開け").hash);
    Seen long_word = see_article("Достопримечательностидостопримечательностидостопримечательности");
    assert_in_range(long_word.right, 50, 60);
    assert_true(long_word.bottom > 70);
}

static void an_article_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    uint64_t clean = see_article("café thé").hash;
    assert_int_not_equal(see_article("caf th").hash, clean);
    assert_int_equal(see_article("caf\xe9 th\xe9").hash, clean);
    assert_int_equal(see_article("\ufeffcafe\u0301 the\u0301\r\n").hash, clean);
    assert_int_equal(see_article("^P\nключ").hash, see_article("ключ").hash);
}

static void a_line_that_runs_off_the_canvas_ends(void **state)
{
    (void)state;
    RcGame *game = test_make_game(
        "<game><tile name='floor' color='46,46,46'/><map name='a' image='map.png'>"
        "<spawn actor='hero' at='0.5,0.5'/></map><actor name='hero' controller='player'/>"
        "<screen name='title' background='#000' color='#fff'>"
        "<text at='8190,0' text='Far away&#10;and further'/></screen></game>",
        ".");
    Rig rig = {0};
    rig_start(&rig, (AppOptions){game});
    rig_wait_for(&rig, "title");
    RcFrame frame = rig_draw(&rig, 320, 200);
    for (int i = 0; i < frame.width * frame.height; i++)
        assert_int_equal(frame.pixels[i], OPAQUE);
    rig_end(&rig);
    rc_game_close(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_wraps_in_its_box), cmocka_unit_test(an_article_wraps_in_any_language),
        cmocka_unit_test(an_article_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_line_that_runs_off_the_canvas_ends)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
