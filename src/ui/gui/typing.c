#include "ui/gui/typing.h"

#include <string.h>

#include "base/utf8.h"

// If memory runs out, the old text stays.
static bool set_text(Writer *to, const char *text)
{
    Writer copy = {0};
    write_bytes(&copy, text, strlen(text) + 1);
    bool is_copied = !copy.failed;
    writer_free(is_copied ? to : &copy);
    if (is_copied)
        *to = copy;
    return is_copied;
}

static int length_of(const Typing *typing)
{
    return (int)strlen(typing_text(typing));
}

static void select_all(Typing *typing)
{
    typing->anchor = 0;
    typing->caret = length_of(typing);
}

void typing_free(Typing *typing)
{
    writer_free(&typing->text);
    writer_free(&typing->original);
}

bool typing_start(Typing *typing, const char *text)
{
    bool is_started = set_text(&typing->original, text) &&
                      set_text(&typing->text, (const char *)typing->original.data);
    select_all(typing);
    return is_started;
}

const char *typing_text(const Typing *typing)
{
    return typing->text.data ? (const char *)typing->text.data : "";
}

bool typing_is_changed(const Typing *typing)
{
    return typing->original.data &&
           strcmp(typing_text(typing), (const char *)typing->original.data) != 0;
}

void typing_keep(Typing *typing)
{
    set_text(&typing->original, typing_text(typing));
}

void typing_revert(Typing *typing)
{
    if (typing->original.data)
        set_text(&typing->text, (const char *)typing->original.data);
    select_all(typing);
}

// ---- Moving -------------------------------------------------------------------------------------

static bool is_in_word(char byte)
{
    return (uint8_t)byte > 127 || byte == '_' || (byte >= '0' && byte <= '9') ||
           ((byte | 32) >= 'a' && (byte | 32) <= 'z');
}

// The place one character or one word to the left (-1) or the right (1) of the caret.
static int place_beside(const Typing *typing, int way, bool by_word)
{
    const char *text = typing_text(typing);
    int at = typing->caret, end = way < 0 ? 0 : length_of(typing), ahead = way < 0 ? -1 : 0;
    if (by_word) {
        while (at != end && !is_in_word(text[at + ahead]))
            at += way;
        while (at != end && is_in_word(text[at + ahead]))
            at += way;
    } else if (at != end) {
        do
            at += way;
        while (at != end && is_continuation(text[at]));
    }
    return at;
}

void typing_move(Typing *typing, int place, bool selects)
{
    typing->caret = clamp_int(place, 0, length_of(typing));
    if (!selects)
        typing->anchor = typing->caret;
}

void typing_select_word(Typing *typing)
{
    const char *text = typing_text(typing);
    if (!strchr(text, ' ')) { // a number or a name, with its points and hyphens
        select_all(typing);
        return;
    }
    typing->anchor = typing->caret;
    while (typing->anchor > 0 && is_in_word(text[typing->anchor - 1]))
        typing->anchor--;
    while (is_in_word(text[typing->caret]))
        typing->caret++;
}

static void step(Typing *typing, int way, int modifiers)
{
    bool leaves_selection = !modifiers && typing->caret != typing->anchor;
    int place = leaves_selection ? (way < 0 ? min_int : max_int)(typing->caret, typing->anchor)
                                 : place_beside(typing, way, modifiers & (GUI_CONTROL | GUI_ALT));
    typing_move(typing, place, modifiers & GUI_SHIFT);
}

// ---- Changing -----------------------------------------------------------------------------------

static void write_clean(Writer *to, const char *text, int room, bool keeps_lines)
{
    for (uint32_t code; (code = utf8_next(&text));) {
        if (code == '\t' || (code == '\n' && !keeps_lines && *text))
            code = ' ';
        if ((code < ' ' && !(code == '\n' && keeps_lines)) || code == 127 || code == UTF8_STUMP)
            continue;
        char bytes[LONGEST_UTF8];
        int size = utf8_put(bytes, code);
        room -= size;
        if (room < 0)
            return;
        write_bytes(to, bytes, (size_t)size);
    }
}

void typing_insert(Typing *typing, const char *text, bool keeps_lines)
{
    const char *old = typing_text(typing);
    int from = min_int(typing->caret, typing->anchor), to = max_int(typing->caret, typing->anchor);
    int rest = length_of(typing) - to;
    Writer joined = {0};
    write_bytes(&joined, old, (size_t)from);
    write_clean(&joined, text, LONGEST_TYPING - from - rest, keeps_lines);
    int caret = (int)joined.size;
    write_bytes(&joined, old + to, (size_t)rest + 1);
    if (!joined.failed && set_text(&typing->text, (const char *)joined.data))
        typing_move(typing, caret, false);
    writer_free(&joined);
}

static void erase(Typing *typing, int way, int modifiers)
{
    if (typing->caret == typing->anchor)
        typing->caret = place_beside(typing, way, modifiers & (GUI_CONTROL | GUI_ALT));
    typing_insert(typing, "", false);
}

static void copy(Typing *typing, Clipboard clipboard)
{
    int from = min_int(typing->caret, typing->anchor), to = max_int(typing->caret, typing->anchor);
    if (from == to || !clipboard.copy)
        return;
    uint8_t after = typing->text.data[to];
    typing->text.data[to] = 0;
    clipboard.copy(clipboard.context, typing_text(typing) + from);
    typing->text.data[to] = after;
}

bool typing_key(Typing *typing, int shortcut, Clipboard clipboard, bool keeps_lines)
{
    int modifiers = shortcut & (GUI_CONTROL | GUI_SHIFT | GUI_ALT);
    switch (shortcut & ~modifiers) {
    case GUI_LEFT: step(typing, -1, modifiers); return true;
    case GUI_RIGHT: step(typing, 1, modifiers); return true;
    case GUI_HOME: typing_move(typing, 0, modifiers & GUI_SHIFT); return true;
    case GUI_END: typing_move(typing, length_of(typing), modifiers & GUI_SHIFT); return true;
    case GUI_BACKSPACE: erase(typing, -1, modifiers); return true;
    case GUI_DELETE: erase(typing, 1, modifiers); return true;
    default: break;
    }
    switch (shortcut) {
    case GUI_CONTROL | 'a': select_all(typing); return true;
    case GUI_CONTROL | 'c': copy(typing, clipboard); return true;
    case GUI_CONTROL | 'x':
        copy(typing, clipboard);
        typing_insert(typing, "", false);
        return true;
    case GUI_CONTROL | 'v': {
        const char *pasted = clipboard.paste ? clipboard.paste(clipboard.context) : NULL;
        if (pasted && *pasted)
            typing_insert(typing, pasted, keeps_lines);
        return true;
    }
    case GUI_CONTROL | 'z':
        if (!typing_is_changed(typing))
            return false;
        typing_revert(typing);
        return true;
    default: return false;
    }
}
