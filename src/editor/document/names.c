// Names, colours and paths that suit a document.
#include <string.h>

#include "base/utf8.h"
#include "content/link/link.h"
#include "editor/document/parts.h"

enum { LONGEST_FRESH_NAME = 60 };

static bool is_plain(char letter)
{
    return (uint8_t)letter > '~' || (letter >= 'a' && letter <= 'z') ||
           (letter >= '0' && letter <= '9');
}

static const char *tidy_name(Arena *arena, const char *wanted)
{
    char name[LONGEST_FRESH_NAME + 1] = "";
    size_t length = 0;
    for (; *wanted && length < LONGEST_FRESH_NAME; wanted++) {
        char letter = lower_case(*wanted);
        if (is_plain(letter))
            name[length++] = letter;
        else if (length && name[length - 1] != '-')
            name[length++] = '-';
    }
    utf8_trim(name);
    length = strlen(name);
    return length ? arena_string(arena, name, length - (name[length - 1] == '-')) : "unnamed";
}

// A weapon is a counter too.
static bool is_taken(Document *document, const char *element, const char *name)
{
    const Game *game = document_game(document);
    bool counts = names_match(element, "counter") || names_match(element, "weapon");
    if (!counts)
        return document_definition(document, element, name) ||
               (game && names_match(element, "screen") && GAME_FIND(game->screens, name));
    return document_definition(document, "counter", name) ||
           document_definition(document, "weapon", name) ||
           (game && GAME_FIND(game->counters, name));
}

const char *document_fresh_name(Document *document, const char *element, const char *wanted)
{
    const char *stem = tidy_name(&document->scratch, wanted), *name = stem;
    for (int number = 2; name && is_taken(document, element, name); number++)
        name = arena_format(&document->scratch, "%s-%d", stem, number);
    return name ? name : "unnamed";
}

static bool has_color(Tags definitions, Color wanted)
{
    FOR_EACH (Tag *const, tag, definitions) {
        Color color = 0;
        const char *text = tag_get(*tag, "color");
        if (text && parse_color(text, &color) && (color | OPAQUE) == wanted)
            return true;
    }
    return false;
}

// They lie far enough apart to be told apart in an image editor.
const char *document_fresh_color(Document *document, Color wanted)
{
    enum { APART = 8 };
    Tags tiles = document_definitions(document, "tile");
    Tags actors = document_definitions(document, "actor");
    Color color = wanted | OPAQUE;
    for (uint32_t n = 1; has_color(tiles, color) || has_color(actors, color); n++) {
        uint32_t change = 0; // the bits of n, dealt out to the three channels in turn
        for (int bit = 0; bit < 15; bit++)
            change |= (n >> bit & 1) * APART << (bit % 3 * 8 + bit / 3);
        color = OPAQUE | (wanted ^ change ^ n >> 15);
    }
    const char *text = arena_format(&document->scratch, "#%06x", (unsigned)(color & ~OPAQUE));
    return text ? text : "#000000";
}

const char *document_fresh_file(Document *document, const char *wanted)
{
    const char *dot = strrchr(wanted, '.'), *name = wanted;
    int stem = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - wanted) : strlen(wanted));
    for (int number = 2; name && project_find(document->project, name); number++)
        name = arena_format(&document->scratch, "%.*s-%d%s", stem, wanted, number, wanted + stem);
    return name ? name : wanted;
}

const char *document_path_for(Document *document, const Tag *tag, const char *file)
{
    const char *own = document_file_of(document, tag), *path = file;
    for (const char *slash;
         (slash = strchr(own, '/')) && strncmp(own, path, slash + 1 - own) == 0;) {
        path += slash + 1 - own;
        own = slash + 1;
    }
    for (; path && (own = strchr(own, '/')); own++)
        path = arena_format(&document->scratch, "../%s", path);
    return path ? path : file;
}

const char *document_file_for(Document *document, const Tag *tag, const char *path)
{
    RcProblems ignored = {0};
    Node node = {"", document_file_of(document, tag), ""};
    const char *file = mention_resolve((Mention){&node, "", path}, &document->scratch, &ignored);
    problems_clear(&ignored);
    return file;
}

const char *document_convert_paths(Document *document, const Tag *tag, const char *list,
                                   const char *(*convert)(Document *, const Tag *, const char *))
{
    if (!list || !strchr(document_file_of(document, tag), '/'))
        return list;
    Arena *scratch = &document->scratch;
    const char *result = "";
    for (const char *rest = list; result && *(rest += strspn(rest, BLANKS "|"));) {
        size_t length = strcspn(rest, "|");
        while (strchr(BLANKS, rest[length - 1]))
            length--;
        const char *part = arena_string(scratch, rest, length);
        part = part && strchr(part, '.') ? convert(document, tag, part) : part;
        result = part ? arena_format(scratch, "%s%s%s", result, *result ? " | " : "", part) : NULL;
        rest += length;
    }
    return result ? result : list;
}
