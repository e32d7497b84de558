// Text in any language, in bitmap fonts and in the smooth typeface.
#include <string.h>

#include "app/loading.h"
#include "app/store/pack_file.h"
#include "author/fonts/needs.h"
#include "base/random.h"
#include "support/games.h"
#include "ui/letters.h"
#include "ui/text.h"

#define WORLD                                                                                      \
    "<tile name='floor' color='46,46,46'/><map name='a' image='map.png'>"                          \
    "<spawn actor='hero' at='0.5,0.5'/></map><actor name='hero' controller='player'/>"

enum { WIDTH = 400, HEIGHT = 120, MARGIN = 8 };
#define PAPER 0xff000080U

static RcGame *game;
static const Font *standard, *heading;

// What was drawn: a hash of the pixels, and where they differ from the paper.
typedef struct {
    uint64_t hash;
    InkBounds ink;
} Print;

static Color pixels[WIDTH * HEIGHT];

static Canvas blank(float scale)
{
    RcFrame frame = {pixels, WIDTH, HEIGHT, WIDTH};
    frame_fill(frame, PAPER);
    return (Canvas){frame, WIDTH, HEIGHT, scale, scale};
}

static Print look(void)
{
    Print print = {hash_bytes(HASH_START, (Bytes){(const uint8_t *)pixels, sizeof pixels}),
                   {WIDTH, HEIGHT}};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        InkBounds ink = print.ink;
        if (pixels[i] != PAPER)
            print.ink = (InkBounds){min_int(ink.left, i % WIDTH), min_int(ink.top, i / WIDTH),
                                    max_int(ink.right, i % WIDTH + 1), i / WIDTH + 1};
    }
    return print;
}

static Print print_at(float scale, const Font *font, const char *text, int x, int y)
{
    Canvas canvas = blank(scale);
    canvas_text(&canvas, (Pen){font, WHITE}, text, x, y);
    return look();
}

static Print print(const Font *font, const char *text)
{
    return print_at(1, font, text, MARGIN, MARGIN);
}

static Print print_in(const char *text, Rect box, Align align)
{
    Canvas canvas = blank(1);
    canvas_text_in(&canvas, (Pen){standard, WHITE, align}, text, box);
    return look();
}

static bool shows(Color color)
{
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (pixels[i] == color)
            return true;
    }
    return false;
}

static const Font *font_of(const RcGame *owner, const char *name)
{
    return ((const FontDef *)GAME_FIND(owner->fonts, name))->font;
}

static void expect_all_to_differ(const Font *font, const char *characters)
{
    uint64_t seen[128] = {print(font, "").hash, print(font, "?").hash, print(font, "😀").hash};
    for (int count = 3; *characters; count++) {
        char one[LONGEST_UTF8 + 1] = "";
        utf8_put(one, utf8_next(&characters));
        seen[count] = print(font, one).hash;
        for (int i = 0; i < count; i++) {
            if (seen[i] == seen[count])
                fail_msg("%s looks like character %d", one, i);
        }
    }
}

static void each_character_has_a_glyph_of_its_own(void **state)
{
    (void)state;
    static const char distinct[] = "’“”–…œ€azżźžółćąğıİiőốộưďНйдиключληνά体力鍵をがか这锁體한국어";
    expect_all_to_differ(standard, distinct);
    expect_all_to_differ(heading, distinct);
}

static void the_standard_fonts_have_their_own_punctuation(void **state)
{
    (void)state;
    for (const char *text = "‘’‚“”„‹›–—…•€™←↑→↓Œœ"; *text;) {
        uint32_t code = utf8_next(&text);
        assert_true(font_glyph(standard, code) && font_glyph(heading, code));
    }
}

static void further_glyphs_are_inherited_with_the_sheet_that_they_match(void **state)
{
    (void)state;
    char map[16 * 14 + 14] = "";
    for (size_t i = 0; i + 1 < sizeof map; i++)
        map[i] = i % 17 == 16 ? '\n' : '.';
    RcGame *other =
        test_make_game("<game><font name='airy' like='standard' spacing='3'/>"
                       "<font name='own' like='standard' file='map.png'/>" WORLD "</game>",
                       map);
    assert_int_equal(font_glyph(font_of(other, "airy"), 0x20ac)->width,
                     text_width(standard, "€") + 2);
    assert_null(font_glyph(font_of(other, "own"), 0x20ac));
    rc_game_close(other);
}

static void accents_look_the_same_however_they_were_typed(void **state)
{
    (void)state;
    static const char *const pairs[][2] = {
        {"café", "cafe\u0301"}, {"żę", "z\u0307e\u0328"},
        {"ệ", "e\u0323\u0302"}, {"йά", "и\u0306α\u0301"},
        {"が", "か\u3099"},     {"한어", "\u1112\u1161\u11ab\u110b\u1165"},
        {"a b", "a\u00a0b"},    {"ab", "\ufeffa\u00ad\u200db\ufe0f"}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(print(standard, pairs[i][0]).hash, print(standard, pairs[i][1]).hash);
    // Russian marks stress so, and Unicode has no one code for it.
    assert_int_equal(text_width(standard, "я\u0301"), text_width(standard, "я"));
    assert_true(print(standard, "я\u0301").ink.top < print(standard, "я").ink.top);
}

static void a_borrowed_letter_matches_its_font(void **state)
{
    (void)state;
    for (const Font *font = standard; font; font = font == standard ? heading : NULL) {
        InkBounds own = print(font, "H").ink, borrowed = print(font, "П").ink;
        assert_int_equal(borrowed.top, own.top);
        assert_int_equal(borrowed.bottom, own.bottom);
        InkBounds wide = print(font, "體体한").ink;
        assert_true(wide.top >= MARGIN - 1 && wide.bottom <= MARGIN + font->height + 1);
    }
    InkBounds ink = print(heading, "H").ink;
    Color outline = pixels[ink.top * WIDTH + ink.left];
    Color top = pixels[(ink.top + 1) * WIDTH + ink.left + 2];
    Color foot = pixels[(ink.bottom - 2) * WIDTH + ink.left + 2];
    assert_true(outline != top && top != foot);
    print(heading, "П");
    assert_true(shows(outline) && shows(top) && shows(foot));
}

static void it_matches_a_large_font_with_a_shadow(void **state)
{
    (void)state;
    enum { ACROSS = 16, DOWN = 34, TOP = 3, FOOT = 31, STEM = 4 };
    const Color red = 0xffe02010, yellow = 0xffffff00;
    static Color letter[ACROSS * DOWN];
    for (int i = 0; i < 2 * STEM * (FOOT - TOP); i++) {
        int is_shadow = i < STEM * (FOOT - TOP);
        letter[(i % STEM + is_shadow) * DOWN + TOP + i / STEM % (FOOT - TOP) + is_shadow] =
            is_shadow ? red : yellow;
    }
    Font font = {DOWN, .glyphs['H'] = {letter, ACROSS, DOWN, DOWN}};
    font_fit(&font, &game->pack.fallback);
    InkBounds ink = print(&font, "П").ink;
    assert_int_equal(ink.top, MARGIN + TOP);
    assert_in_range(ink.bottom, MARGIN + FOOT + 1, MARGIN + FOOT + 2);
    assert_int_equal(pixels[ink.top * WIDTH + ink.left], yellow);
    assert_int_equal(pixels[(ink.bottom - 1) * WIDTH + ink.right - 1], red);
}

static void a_character_that_was_cut_in_half_is_left_out(void **state)
{
    (void)state;
    static const char text[] = "aж体😀";
    for (size_t size = 1; size <= sizeof text; size++) {
        char cut[sizeof text] = "", whole[sizeof text];
        memcpy(cut, text, size - 1);
        utf8_copy(whole, size, text);
        assert_int_equal(print(standard, cut).hash, print(standard, whole).hash);
    }
    assert_int_equal(print(standard, "a\xd0\nb\xe4\xbd?").hash, print(standard, "a\nb?").hash);
}

static void shortening_keeps_whole_characters(void **state)
{
    (void)state;
    static const char text[] = "Ключ 体力 e\u0301e\u0301";
    for (int width = text_width(standard, ".."); width < text_width(standard, text); width++) {
        char shown[sizeof text];
        memcpy(shown, text, sizeof text);
        text_shorten(standard, shown, width);
        size_t kept = strlen(shown) - 2;
        assert_in_range(text_width(standard, shown), max_int(width - standard->height, 0), width);
        assert_string_equal(shown + kept, "..");
        assert_false(is_continuation(text[kept]) ||
                     is_mark(utf8_next(&(const char *){text + kept})));
    }
}

static void expect_lines(const char *text, const char *widest, const char *lines)
{
    Rect box = {MARGIN, MARGIN, text_width(standard, widest), 0};
    uint64_t wrapped = print_in(text, box, ALIGN_LEFT).hash;
    assert_int_equal(wrapped, print(standard, lines).hash);
}

static void lines_break_where_each_language_lets_them(void **state)
{
    (void)state;
    expect_lines("Найди ключ и открой", "Найди ключ и о", "Найди ключ и\nоткрой");
    expect_lines("鍵を見つけて扉を開けろ", "鍵を見つ", "鍵を見つ\nけて扉を\n開けろ");
    expect_lines("这扇门锁。请找「钥匙」", "这扇门锁", "这扇门\n锁。请找\n「钥匙」");
    expect_lines("한국어 한국어", "한국어 한국", "한국어\n한국어");
    expect_lines("HP体力100", "HP体力1", "HP体力\n100");
    expect_lines("a 10\u00a0km", "a 10 k", "a\n10 km");
    expect_lines("ЖЖЖЖЖ", "ЖЖ", "ЖЖ\nЖЖ\nЖ");
}

static void a_box_aligns_its_lines_and_loses_none(void **state)
{
    (void)state;
    static const char text[] = "one two three four five six seven eight nine ten";
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        Print roomy = print_in(text, (Rect){40, 0, 80, 100}, align);
        assert_true(roomy.ink.left >= 40 && roomy.ink.right <= 120 && roomy.ink.bottom > 30);
        assert_int_equal(print_in(text, (Rect){40, 0, 80, 5}, align).hash, roomy.hash);
        assert_int_equal(print_in(text, (Rect){40, 0, 80, 0}, align).hash, roomy.hash);
    }
    uint64_t centred = print_in("one", (Rect){200, 0}, ALIGN_CENTRE).hash;
    assert_int_equal(print_in("one", (Rect){100, 0, 200, 20}, ALIGN_CENTRE).hash, centred);
    assert_int_equal(print_in("one", (Rect){200, 0, 300, 20}, ALIGN_CENTRE).hash, centred);
}

static int light_in_row(int y)
{
    int sum = 0;
    for (int x = 0; x < WIDTH; x++)
        sum += (int)(pixels[y * WIDTH + x] >> 16 & 255);
    return sum;
}

static void no_stroke_is_lost_or_doubled_at_any_scale(void **state)
{
    (void)state;
    static const float scales[] = {0.5F, 0.5625F, 0.78F, 1.125F, 1.5F, 2.4F};
    for (int i = 0; i < COUNT_OF(scales); i++) {
        int least = INT32_MAX, most = 0;
        for (int place = 0; place < 16; place++) {
            InkBounds ink = print_at(scales[i], standard, "-|", place, place).ink;
            int light = 0;
            for (int y = ink.top; y < ink.bottom; y++)
                light += light_in_row(y);
            least = min_int(least, light);
            most = max_int(most, light);
        }
        assert_true(least > 0 && most < least * 5 / 4);
    }
    print_at(2, standard, "100 ключ", 3, 3);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_true(pixels[i] == PAPER || pixels[i] == WHITE);
}

static void any_bytes_are_safe(void **state)
{
    (void)state;
    static const uint8_t likely[] = "a \n\xcc\x81\xcc\xa8\xe4\xbd\x93\xe1\x84\x92\xd0\xb9\xf0\x9f";
    uint32_t dice = 1;
    for (int round = 0; round < 400; round++) {
        char text[48] = "";
        for (size_t i = random_next(&dice) % sizeof text; i > 0; i--) {
            uint32_t roll = random_next(&dice) >> 8;
            text[i - 1] = (char)(round % 4 ? likely[roll % (sizeof likely - 1)] : roll);
        }
        Canvas canvas = blank(0.5F + (float)(round % 7) / 2);
        Pen pen = {round % 2 ? standard : heading, WHITE, round % 3, true};
        canvas_paragraph(&canvas, pen, text, (Rect){round - 20, -5, round % 60, 999});
        assert_true(paragraph_size(pen.font, text, 60).width <= 60);
        size_t length = strlen(text);
        text_shorten(pen.font, text, 20);
        assert_true(strlen(text) <= length);
    }
}

static RcGame *as_in_a_page(const RcGame *source)
{
    Writer fallback = {0}, pack = {0};
    RcProblems problems = {0};
    write_page_fallback(&source->pack, &fallback);
    pack_file_write_with(source, writer_bytes(&fallback), &pack);
    RcGame *copy = game_from_pack(writer_bytes(&pack), "page", NULL, 0, &problems);
    assert_non_null(copy);
    writer_free(&fallback);
    writer_free(&pack);
    problems_clear(&problems);
    return copy;
}

static void a_page_carries_three_alphabets_and_what_its_game_uses(void **state)
{
    (void)state;
    static const char *const carried[] = {"Zażółć ďábel Việt Hưng ğİșı", "Найди Ґїґ Қазақ Ελληνικά",
                                          "体力 が 한 ♞ 😀"};
    RcGame *page = as_in_a_page(game);
    for (int i = 0; i < COUNT_OF(carried); i++) {
        assert_int_equal(print(font_of(page, "standard"), carried[i]).hash,
                         print(standard, carried[i]).hash);
        assert_int_equal(print(font_of(page, "heading"), carried[i]).hash,
                         print(heading, carried[i]).hash);
    }
    assert_int_equal(print(font_of(page, "standard"), "鍵").hash, print(standard, "😀").hash);
    rc_game_close(page);
}

static void a_damaged_fallback_is_refused_or_harmless(void **state)
{
    (void)state;
    static bool wanted[FALLBACK_CODES] = {
        ['z'] = true, [0x307] = true, [0x436] = true, [0x4f53] = true};
    Writer file = {0};
    fallback_write_part(&game->pack.fallback, wanted, &file);
    int refused = 0;
    for (size_t at = game->pack.fallback.compositions.size; at < file.size; at++) {
        Fallback fallback = {0};
        Font font = *heading;
        file.data[at] ^= 0x13;
        refused += !fallback_open(&fallback, writer_bytes(&file));
        font_fit(&font, &fallback);
        canvas_text(&(Canvas){{pixels, 40, 20, 40}, 40, 20, 1, 1}, (Pen){&font, WHITE}, "żж体", 0,
                    0);
        file.data[at] ^= 0x13;
    }
    assert_true(refused > 0);
    writer_free(&file);
}

static uint64_t print_smooth(const char *text)
{
    static Letters letters;
    Ink ink = {blank(1).frame, {0, 0, WIDTH, HEIGHT}, 1.5F, &letters, &game->pack.fallback};
    float width = ink_text(&ink, (Box){0, 0, 200, 30}, (Style){WHITE}, "%s", text);
    assert_in_range(look().ink.right, width * ink.scale - 3, width * ink.scale + 3);
    letters_free(&letters);
    return look().hash;
}

static void the_smooth_typeface_borrows_too(void **state)
{
    (void)state;
    assert_int_not_equal(print_smooth("ключ"), print_smooth("ключи"));
    assert_int_not_equal(print_smooth("体"), print_smooth("力"));
    assert_int_not_equal(print_smooth("café"), print_smooth("cafe"));
    assert_int_equal(print_smooth("café"), print_smooth("cafe\u0301"));
    assert_int_equal(print_smooth("a"), print_smooth("a\xe4\xbd"));
}

static int open_game(void **state)
{
    (void)state;
    game = test_make_game("<game title='体力 か\u3099 \u1112\u1161\u11ab ♞'>" WORLD "</game>", ".");
    standard = font_of(game, "standard");
    heading = font_of(game, "heading");
    return 0;
}

static int close_game(void **state)
{
    (void)state;
    rc_game_close(game);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_character_has_a_glyph_of_its_own),
        cmocka_unit_test(the_standard_fonts_have_their_own_punctuation),
        cmocka_unit_test(further_glyphs_are_inherited_with_the_sheet_that_they_match),
        cmocka_unit_test(accents_look_the_same_however_they_were_typed),
        cmocka_unit_test(a_borrowed_letter_matches_its_font),
        cmocka_unit_test(it_matches_a_large_font_with_a_shadow),
        cmocka_unit_test(a_character_that_was_cut_in_half_is_left_out),
        cmocka_unit_test(shortening_keeps_whole_characters),
        cmocka_unit_test(lines_break_where_each_language_lets_them),
        cmocka_unit_test(a_box_aligns_its_lines_and_loses_none),
        cmocka_unit_test(no_stroke_is_lost_or_doubled_at_any_scale),
        cmocka_unit_test(any_bytes_are_safe),
        cmocka_unit_test(a_page_carries_three_alphabets_and_what_its_game_uses),
        cmocka_unit_test(a_damaged_fallback_is_refused_or_harmless),
        cmocka_unit_test(the_smooth_typeface_borrows_too)};
    return cmocka_run_group_tests(tests, open_game, close_game);
}
