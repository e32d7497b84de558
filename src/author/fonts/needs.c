#include "author/fonts/needs.h"

#include "base/utf8.h"
#include "content/schema/schema.h"

// A maker's article as UTF-8, or NULL if the asset is anything else or memory ran out.
static const char *article_text(const Asset *asset, Arena *arena)
{
    if (asset->kind != ASSET_TEXT || asset->group)
        return NULL;
    Reader reader = text_reader(asset->text.markup);
    char *text = arena_alloc(arena, reader_left(&reader) + 1, 2); // Latin-1 may double
    for (char *end = text; end && reader_left(&reader);) {
        uint32_t code = utf8_read(&reader);
        end += code ? utf8_put(end, code) : 0;
    }
    return text;
}

// ---- Warnings -----------------------------------------------------------------------------------

typedef struct {
    const Game *game;
    RcProblems *problems;
} Check;

// Text, and where it is written.
typedef struct {
    const char *text;
    Place place;
    const Font *font;      // NULL if more than one may draw it
    bool counts_its_lines; // it is a file of its own
} Passage;

static bool is_drawable(const Game *game, const Font *font, uint32_t code)
{
    if (code <= '~' || is_invisible(code) || is_space(code) ||
        fallback_has(&game->pack.fallback, code))
        return true;
    if (font)
        return font_glyph(font, code);
    FOR_EACH (const FontDef, def, game->fonts) {
        if (def->font && font_glyph(def->font, code))
            return true;
    }
    return false;
}

// It tells of the first character of each kind, which is enough to find the text.
static void check_passage(Check check, Passage passage)
{
    bool told_of_script = false, told_of_glyph = false;
    for (const char *text = passage.text; *text;) {
        uint32_t code = next_character(&check.game->pack.fallback, &text).code;
        char shown[LONGEST_UTF8 + 1] = "";
        utf8_put(shown, code < 0xa0 ? '?' : code);
        passage.place.line += passage.counts_its_lines && code == '\n';
        if (needs_shaping(code)) {
            if (!told_of_script)
                report_warning(check.problems, passage.place,
                               "U+%04X is of a script that runs from right to left or joins its "
                               "letters, which cannot be drawn properly",
                               code);
            told_of_script = true;
        } else if (!told_of_glyph && !is_drawable(check.game, passage.font, code)) {
            report_warning(
                check.problems, passage.place, "\"%s\" (U+%04X) cannot be drawn: %s", shown, code,
                code < 0xa0
                    ? "it is a control code; save the file as UTF-8"
                    : "neither the font nor the fallback has it; <glyphs> can add it to the font");
            told_of_glyph = true;
        }
    }
}

static const Font *font_or(const Font *font, const Font *otherwise)
{
    return font ? font : otherwise;
}

static const Font *widget_font(Widgets widgets, const Node *node, const Font *usual)
{
    FOR_EACH (const Widget, widget, widgets) {
        if (widget->id.node == node)
            return font_or(widget->font, usual);
    }
    return NULL;
}

// The font that draws an attribute of a widget or a menu's item; otherwise NULL.
static const Font *font_of(const Game *game, const Node *node, const char *attribute)
{
    const Font *found = widget_font(game->hud.widgets, node, game->hud.font);
    FOR_EACH (const ScreenDef, screen, game->screens) {
        const Font *usual = font_or(screen->font, game->hud.font);
        found = font_or(found, widget_font(screen->widgets, node, usual));
        FOR_EACH (const MenuItem, item, screen->items) {
            if (item->id.node == node)
                return names_match(attribute, "note") ? font_or(screen->note_font, usual) : usual;
        }
    }
    return found;
}

static bool is_ascii(const char *text)
{
    while (*text && (uint8_t)*text <= '~')
        text++;
    return !*text;
}

static void check_node(Check check, const Element *element, const Node *node)
{
    if (!element || !pack_wants(&check.game->pack, node))
        return;
    FOR_EACH (const Attribute, attribute, node->attributes) {
        const Field *field = element_field(element, attribute->name);
        if (field && field->type == A_TEXT && !field->is_unseen && !is_ascii(attribute->value))
            check_passage(check, (Passage){attribute->value, attribute_place(node, field->name),
                                           font_of(check.game, node, field->name)});
    }
    FOR_EACH (Node *const, each, node->children) {
        const Child *child = element_child(check.game->rules->kits, element, (*each)->name);
        bool is_included = names_match((*each)->name, game_element.name);
        check_node(check, is_included ? element : child ? child->element : NULL, *each);
    }
}

static const Font *article_font(const Game *game, const Asset *article)
{
    FOR_EACH (const ScreenDef, screen, game->screens) {
        if (screen->text == article)
            return font_or(screen->font, game->hud.font);
    }
    return NULL;
}

void check_text(const Game *game, RcProblems *problems)
{
    Check check = {game, problems};
    Arena scratch = {0};
    FOR_EACH (Node *const, layer, game->pack.layers)
        check_node(check, &game_element, *layer);
    FOR_EACH (Asset *const, asset, game->pack.assets.list) {
        const char *text = article_text(*asset, &scratch);
        if (text)
            check_passage(check, (Passage){text, at_line((*asset)->file, 1, 0),
                                           article_font(game, *asset), true});
    }
    if (scratch.failed)
        report_error(problems, in_file(NULL), "out of memory");
    arena_clear(&scratch);
}

// ---- A page's part ------------------------------------------------------------------------------

// What players may type, and the engine may write, whatever the game. Most letters with accents are
// put together from these.
static const CodeRange alphabets[] = {{0x21, 0x17f},  {0x300, 0x30c}, {0x315, 0x315},
                                      {0x31b, 0x31b}, {0x323, 0x328}, {0x384, 0x3ce},
                                      {0x400, 0x45f}};
static const char further_characters[] = "ƏəẞƒʻʼҐґҒғҖҗҘҙҚқҠҡҢң"
                                         "ҪҫҮүҰұҲҳҶҷҺһӀӔӕӘәӨө"
                                         "‐‑–—―‘’‚“”„†•…‰′″‹›"
                                         "€₩₴₹₺₽№™←↑→↓↔↕−"
                                         "■□▲▶►▼◀◄○●★☆✓";

static void want_text(const Fallback *fallback, const char *text, bool *wanted)
{
    while (text && *text) {
        Character character = next_character(fallback, &text);
        do
            wanted[character.code < FALLBACK_CODES ? character.code : 0] = true;
        while (character_split(fallback, &character));
        for (int i = 0; i < character.mark_count; i++)
            wanted[character.marks[i]] = true;
    }
}

static void want_node(const Fallback *fallback, const Node *node, bool *wanted)
{
    FOR_EACH (const Attribute, attribute, node->attributes)
        want_text(fallback, attribute->value, wanted);
    FOR_EACH (Node *const, child, node->children)
        want_node(fallback, *child, wanted);
}

void write_page_fallback(const Pack *pack, Writer *file)
{
    Arena scratch = {0};
    bool *wanted = ARENA_NEW(&scratch, bool, FALLBACK_CODES);
    if (wanted) {
        for (uint32_t code = 0; code < FALLBACK_CODES; code++)
            wanted[code] = IS_AMONG(code, alphabets);
        want_text(&pack->fallback, further_characters, wanted);
        FOR_EACH (Node *const, layer, pack->layers)
            want_node(&pack->fallback, *layer, wanted);
        FOR_EACH (Asset *const, asset, pack->assets.list)
            want_text(&pack->fallback, article_text(*asset, &scratch), wanted);
        fallback_write_part(&pack->fallback, wanted, file);
    }
    file->failed |= scratch.failed;
    arena_clear(&scratch);
}
