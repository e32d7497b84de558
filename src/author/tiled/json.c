// cJSON keeps neither where a value is nor how a number was written, so a cursor goes through the
// text in step with its tree.
#include "author/tiled/json.h"

#include <cJSON.h>
#include <errno.h>
#include <string.h>

#include "base/utf8.h"

#define DIGITS "0123456789"

enum { DEEPEST_NESTING = 80, MOST_VALUES = 1000000 };

typedef struct {
    const char *file, *root;
    Arena *arena;
    const char *at; // the cursor, in text that ends with a zero
    int line, column;
    int depth; // of the brackets that are open at the cursor
} JsonReader;

typedef struct {
    const char *text;
    size_t size;
    int line, column;
} Token;

static void move_to(JsonReader *reader, const char *end)
{
    for (; reader->at < end; reader->at++) {
        bool ends_line = *reader->at == '\n' || (*reader->at == '\r' && reader->at[1] != '\n');
        reader->line += ends_line;
        reader->column = ends_line ? 1 : reader->column + !is_continuation(*reader->at);
    }
}

static bool is_blank(char letter)
{
    return letter && (uint8_t)letter <= ' '; // as cJSON has it
}

// The size of the array of unsigned numbers that starts there, or 0 if none does.
static size_t size_of_numbers(const char *text)
{
    if (*text != '[' || !strspn(text + 1 + strspn(text + 1, BLANKS), DIGITS))
        return 0;
    size_t size = 1 + strspn(text + 1, DIGITS BLANKS ",.");
    return text[size] == ']' ? size + 1 : 0;
}

static size_t size_of_token(const char *text)
{
    size_t size = size_of_numbers(text);
    if (size || !*text)
        return size;
    if (*text == '"') {
        for (size = 1; text[size] && text[size] != '"'; size++)
            size += text[size] == '\\' && text[size + 1];
        return size + (text[size] == '"');
    }
    while (!is_blank(text[size]) && !strchr("{}[],:\"", text[size]))
        size++;
    return size ? size : 1;
}

// The next key, value or bracket. It is empty at the end.
static Token next_token(JsonReader *reader)
{
    while (is_blank(*reader->at) || *reader->at == ',' || *reader->at == ':')
        move_to(reader, reader->at + 1);
    Token token = {reader->at, size_of_token(reader->at), reader->line, reader->column};
    move_to(reader, token.text + token.size);
    return token;
}

// ---- Before cJSON -------------------------------------------------------------------------------

// These return NULL, or what is wrong at the cursor.
static const char *check_encoding(JsonReader *reader, size_t size)
{
    const char *at = reader->at;
    while (*at && utf8_size(at))
        at += utf8_size(at);
    if (at == reader->at + size)
        return NULL;
    move_to(reader, at);
    return "not well-formed: save the file as UTF-8";
}

// Checks the limits, and changes a copy of the text for cJSON, moving nothing: arrays of numbers
// become strings, and numbers lose their points, which strtod would read by the locale.
static const char *prepare(JsonReader *reader, char *copy)
{
    const char *start = reader->at;
    int count = 0;
    for (Token token; (token = next_token(reader)).size;) {
        char *text = copy + (token.text - start);
        if (*text == '[' && token.size > 1)
            text[0] = text[token.size - 1] = '"';
        for (size_t i = 1; *text != '"' && i < token.size; i++)
            text[i] = (char)(text[i] == '.' ? '0' : text[i]);
        bool closes = *text == '}' || *text == ']';
        reader->depth += (*text == '{' || *text == '[') - closes;
        count += !closes && reader->at[strspn(reader->at, BLANKS)] != ':';
        if (reader->depth > DEEPEST_NESTING)
            return "the values are nested too deeply";
        if (count > MOST_VALUES)
            return "the file is beyond the limit of 1000000 values";
    }
    return NULL;
}

// ---- After it -----------------------------------------------------------------------------------

static const char *copy_of(JsonReader *reader, const char *text)
{
    return arena_string(reader->arena, text, strlen(text));
}

static const char *text_of(JsonReader *reader, const cJSON *value, Token token)
{
    if (cJSON_IsString(value) || cJSON_IsNull(value))
        return copy_of(reader, cJSON_IsString(value) ? value->valuestring : "");
    bool is_whole = token.size > 2 && strncmp(token.text + token.size - 2, ".0", 2) == 0;
    return arena_string(reader->arena, token.text, token.size - (is_whole ? 2 : 0));
}

static void add_attribute(JsonReader *reader, Node *node, const char *name, const cJSON *value,
                          Token place, Token token)
{
    Attribute *slot = LIST_ADD(reader->arena, node->attributes);
    if (slot)
        *slot = (Attribute){copy_of(reader, name), text_of(reader, value, token), place.line,
                            place.column};
}

static bool has_members(const cJSON *value)
{
    return cJSON_IsObject(value) || cJSON_IsArray(value);
}

// The value's first token has been taken.
static Node *make_node(JsonReader *reader, const cJSON *value, Token first)
{
    Node *node = ARENA_NEW(reader->arena, Node, 1);
    if (!node)
        return NULL;
    *node = (Node){value->string ? copy_of(reader, value->string) : "", reader->file, reader->root,
                   first.line, first.column};
    if (!has_members(value)) {
        add_attribute(reader, node, JSON_ITEM, value, first, first);
        return node;
    }
    for (const cJSON *item = value->child; item && !reader->arena->failed; item = item->next) {
        Token key = item->string ? next_token(reader) : (Token){0}, token = next_token(reader);
        if (item->string && !has_members(item)) {
            add_attribute(reader, node, item->string, item, key, token);
            continue;
        }
        Node **slot = LIST_ADD(reader->arena, node->children);
        if (slot)
            *slot = make_node(reader, item, token);
    }
    next_token(reader); // the closing bracket
    return node;
}

// cJSON is safe on several threads so long as cJSON_GetErrorPtr is not used.
static const char *parse(JsonReader *reader, const char *copy, bool is_unclosed, Node **top)
{
    const char *end = copy;
    errno = 0;
    cJSON *value = cJSON_ParseWithOpts(copy, &end, true);
    if (value) {
        *top = make_node(reader, value, next_token(reader));
        cJSON_Delete(value);
        return reader->arena->failed ? "out of memory" : NULL;
    }
    if (errno == ENOMEM)
        return "out of memory";
    move_to(reader, reader->at + (end - copy));
    return is_unclosed && !*reader->at
               ? "not well-formed: the file ends too soon"
               : "not well-formed: look for a missing or extra comma, quote or bracket";
}

Node *json_read(Bytes contents, const char *file, const char *root, Arena *arena,
                RcProblems *problems)
{
    Reader bytes = text_reader(contents);
    Bytes body = read_bytes(&bytes, reader_left(&bytes));
    Arena scratch = {0};
    const char *text = arena_string(&scratch, (const char *)body.data, body.size);
    char *copy = arena_string(&scratch, (const char *)body.data, body.size);
    JsonReader start = {file, root, arena, text, 1, 1}, reader = start;
    const char *fault = text && copy ? check_encoding(&reader, body.size) : "out of memory";
    fault = fault ? fault : prepare(&reader, copy);
    Node *top = NULL;
    if (!fault) {
        bool is_unclosed = reader.depth > 0;
        reader = start;
        fault = parse(&reader, copy, is_unclosed, &top);
    }
    if (fault)
        report_error(problems, at_line(file, reader.line, reader.column), "%s", fault);
    arena_clear(&scratch);
    return fault ? NULL : top;
}
