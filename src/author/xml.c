#include "author/xml.h"

#define XML_DTD // declares expat's limits on entities
#include <expat.h>
#include <string.h>

enum { DEEPEST_NESTING = 32, MOST_ELEMENTS = 250000, FREE_EXPANSION = 1 << 20, MOST_EXPANSION = 4 };

typedef struct {
    XML_Parser parser;
    const char *file, *root;
    XmlFold *fold; // NULL if text is refused
    Arena *arena;
    XmlSource *source; // NULL if that is not wanted
    Node *open[DEEPEST_NESTING], *top;
    int depth, folded_depth, count;
    Writer text, tag;      // of the innermost element, and the start tag as it was written
    NameTable entities;    // that the file declares
    const char *complaint; // why the parser was stopped
} XmlReader;

static Place here(const XmlReader *reader)
{
    return at_line(reader->file, (int)XML_GetCurrentLineNumber(reader->parser),
                   (int)XML_GetCurrentColumnNumber(reader->parser) + 1);
}

static void stop(XmlReader *reader, const char *complaint)
{
    reader->complaint = complaint;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL keep_tag(void *context, const char *text, int length)
{
    write_bytes(&((XmlReader *)context)->tag, text, length);
}

// Expat tells only where an element starts, so its attributes are found in the tag's own text.
static void place_attributes(XmlReader *reader, Node *node)
{
    reader->tag.size = 0;
    XML_SetDefaultHandlerExpand(reader->parser, keep_tag);
    XML_DefaultCurrent(reader->parser);
    XML_SetDefaultHandlerExpand(reader->parser, NULL);
    int line = node->line, column = node->column, next = 0;
    uint8_t quote = 0, before = 0;
    bool expects_name = true;
    for (size_t i = 0; i < reader->tag.size && next < node->attributes.count; i++) {
        uint8_t letter = reader->tag.data[i];
        if (expects_name && before && before <= ' ' && letter > ' ') {
            node->attributes.items[next].line = line;
            node->attributes.items[next++].column = column;
            expects_name = false;
        } else if (quote ? letter == quote : letter == '"' || letter == '\'') {
            expects_name = quote;
            quote = quote ? 0 : letter;
        }
        line += letter == '\r' || (letter == '\n' && before != '\r');
        column = letter == '\r' || letter == '\n' ? 1 : column + (letter >> 6 != 2);
        before = letter;
    }
}

// If a file names an outside DTD, expat supposes that unknown entities are declared there, and
// leaves them out. It tells of those in text, but not of those in a tag.
static void XMLCALL refuse_unknown(void *context, const char *name, int is_parameter)
{
    (void)name, (void)is_parameter;
    stop(context, XML_ErrorString(XML_ERROR_UNDEFINED_ENTITY));
}

static bool is_known_entity(const XmlReader *reader, const char *name)
{
    static const char *const built_in[] = {"amp", "apos", "gt", "lt", "quot"};
    for (int i = 0; i < COUNT_OF(built_in); i++) {
        if (strcmp(name, built_in[i]) == 0)
            return true;
    }
    return *name == '#' || name_table_get(&reader->entities, name);
}

static void check_references(XmlReader *reader)
{
    write_u8(&reader->tag, 0);
    if (reader->tag.failed)
        return;
    for (char *name = (char *)reader->tag.data; (name = strchr(name, '&'));) {
        char *end = strchr(++name, ';'); // there is one, since the tag is well-formed
        *end = 0;
        if (!is_known_entity(reader, name))
            refuse_unknown(reader, name, false);
        name = end + 1;
    }
}

static void add_attribute(Arena *arena, Node *node, const char *name, const char *value,
                          size_t size)
{
    Attribute *slot = LIST_ADD(arena, node->attributes);
    if (slot)
        *slot =
            (Attribute){arena_string(arena, name, strlen(name)), arena_string(arena, value, size)};
}

static XmlSpan current_span(const XmlReader *reader)
{
    size_t start = (size_t)XML_GetCurrentByteIndex(reader->parser);
    return (XmlSpan){start, start + (size_t)XML_GetCurrentByteCount(reader->parser)};
}

static void add_node(XmlReader *reader, const char *name, const char **attributes)
{
    Arena *arena = reader->arena;
    Node *node = ARENA_NEW(arena, Node, 1);
    Node **slot =
        reader->depth ? LIST_ADD(arena, reader->open[reader->depth - 1]->children) : &reader->top;
    if (!node || !slot)
        return;
    Place place = here(reader);
    *node = (Node){arena_string(arena, name, strlen(name)), reader->file, reader->root, place.line,
                   place.column};
    node->ordinal = reader->count;
    XmlTags *tags = reader->source ? LIST_ADD(arena, reader->source->elements) : NULL;
    if (tags)
        tags->start = current_span(reader);
    *slot = reader->open[reader->depth++] = node;
    for (; *attributes; attributes += 2)
        add_attribute(arena, node, attributes[0], attributes[1], strlen(attributes[1]));
    place_attributes(reader, node);
    check_references(reader);
    reader->text.size = 0;
}

static void XMLCALL open_element(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    if (reader->folded_depth ||
        (reader->fold && reader->depth &&
         reader->fold(reader->open[reader->depth - 1], name, attributes, &reader->text)))
        reader->folded_depth++;
    else if (reader->depth == DEEPEST_NESTING)
        stop(reader, "the elements are nested too deeply, beyond the limit of 32");
    else if (++reader->count > MOST_ELEMENTS)
        stop(reader, "the file is beyond the limit of 250000 elements");
    else
        add_node(reader, name, attributes);
    if (reader->arena->failed || reader->tag.failed)
        stop(reader, "out of memory");
}

static void XMLCALL close_element(void *context, const char *name)
{
    (void)name;
    XmlReader *reader = context;
    if (reader->complaint || reader->folded_depth) {
        reader->folded_depth -= !reader->complaint;
        return;
    }
    Node *node = reader->open[--reader->depth];
    if (reader->source)
        reader->source->elements.items[node->ordinal - 1].end = current_span(reader);
    if (reader->text.size && !node->children.count)
        add_attribute(reader->arena, node, XML_TEXT, (const char *)reader->text.data,
                      reader->text.size);
    reader->text.size = 0;
    if (reader->arena->failed || reader->text.failed)
        stop(reader, "out of memory");
}

static void XMLCALL take_text(void *context, const char *text, int length)
{
    XmlReader *reader = context;
    if (reader->fold) {
        write_bytes(&reader->text, text, length);
        return;
    }
    for (int i = 0; i < length && !reader->complaint; i++) {
        if (!strchr(BLANKS, text[i]))
            stop(reader, "there is text outside any attribute");
    }
}

static int XMLCALL refuse_entity(XML_Parser parser, const char *context, const char *base,
                                 const char *system, const char *public)
{
    (void)context, (void)base, (void)system, (void)public;
    ((XmlReader *)XML_GetUserData(parser))->complaint = "external entities are not allowed";
    return XML_STATUS_ERROR;
}

// Expat passes over a reference to a parameter entity in silence, so those are caught here.
static void XMLCALL check_declaration(void *context, const char *name, int is_parameter,
                                      const char *value, int length, const char *base,
                                      const char *system, const char *public, const char *notation)
{
    (void)value, (void)length, (void)base, (void)public, (void)notation;
    XmlReader *reader = context;
    char *copy = arena_string(reader->arena, name, strlen(name));
    if (is_parameter && system)
        stop(reader, "external entities are not allowed");
    else if (!copy || !name_table_set(&reader->entities, reader->arena, copy, copy))
        stop(reader, "out of memory");
}

// Expat knows too few encodings to go on, and its own message would not say which one it lacks.
static int XMLCALL refuse_encoding(void *context, const char *name, XML_Encoding *encoding)
{
    (void)encoding;
    XmlReader *reader = context;
    reader->complaint = arena_format(reader->arena,
                                     "the encoding \"%.40s\" cannot be read; save the file as "
                                     "UTF-8, and write encoding=\"UTF-8\"",
                                     name);
    return XML_STATUS_ERROR;
}

// The code unit that is `back` units before the place of the error; 0 outside the file.
static int unit_before_error(const XmlReader *reader, Bytes contents, int back)
{
    bool is_big = bytes_match(contents, 0, "\xfe\xff");
    bool is_wide = is_big || bytes_match(contents, 0, "\xff\xfe");
    int64_t at = (int64_t)XML_GetCurrentByteIndex(reader->parser) - (is_wide ? 2 * back : back);
    Reader units = reader_at(contents, at < 0 ? contents.size : (size_t)at);
    int first = read_u8(&units), second = is_wide ? read_u8(&units) : 0;
    return is_big ? first << 8 | second : second << 8 | first;
}

// Expat says only that a token is invalid, so the cause is told from what stands there.
static const char *explain_token(const XmlReader *reader, Bytes contents)
{
    int unit = unit_before_error(reader, contents, 0), back = 1;
    if (unit_before_error(reader, contents, 1) == '-' &&
        unit_before_error(reader, contents, 2) == '-' && unit >= '\t' && unit != '<')
        return "a comment cannot have -- in it, except in the --> at its end";
    if (unit >= 0x80)
        return "save the file as UTF-8, and use only plain quotes and spaces";
    if (unit < ' ' && (!unit || !strchr(BLANKS, unit)))
        return "there is a control code here; take it out, or save the file as UTF-8";
    if (unit == '<')
        return "a quote or /> is missing before this <; in a value, write < as &lt;";
    while (unit_before_error(reader, contents, back) > '?') // a letter
        back++;
    return unit_before_error(reader, contents, back) == '&'
               ? "write & as &amp;"
               : "look for a missing quote, space or />, and write & as &amp;";
}

static const char *explain(const XmlReader *reader, Bytes contents)
{
    enum XML_Error error = XML_GetErrorCode(reader->parser);
    if (reader->complaint)
        return reader->complaint;
    if (error == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
        return "its entities expand to far more than the file's size";
    if (error == XML_ERROR_NO_ELEMENTS && !reader->top)
        return contents.size ? "the file has no element in it" : "the file is empty";
    if (error == XML_ERROR_MISPLACED_XML_PI)
        return "nothing may come before <?xml, not even a space or a comment";
    if (error == XML_ERROR_JUNK_AFTER_DOC_ELEMENT)
        return "this comes after the end of the outermost element, which must hold all the others";
    if (error == XML_ERROR_UNCLOSED_TOKEN)
        return "the file ends before this tag or comment does";
    const Node *open = reader->depth ? reader->open[reader->depth - 1] : NULL;
    const char *unclosed =
        open && (error == XML_ERROR_TAG_MISMATCH || error == XML_ERROR_NO_ELEMENTS)
            ? arena_format(reader->arena, "the <%s> of line %d is not closed by /> or </%s>",
                           open->name, open->line, open->name)
            : NULL;
    return unclosed ? unclosed : XML_ErrorString(error);
}

// Editors change a file's encoding without changing the line that declares it. So a byte order
// mark counts for more, as does the lack of one in a file that claims to be UTF-16.
static const char *true_encoding(Bytes contents)
{
    Reader reader = reader_at(contents, 0);
    uint16_t mark = read_u16(&reader);
    char start[64] = "";
    for (size_t i = 0; i < contents.size && i < sizeof start - 1; i++)
        start[i] = lower_case((char)contents.data[i]);
    if (mark == 0xfeff || mark == 0xfffe)
        return "UTF-16";
    return mark == 0xbbef || strstr(start, "utf-16") ? "UTF-8" : NULL;
}

// What the first two bytes tell of the encoding.
static XmlEncoding apparent_encoding(Bytes contents)
{
    Reader reader = reader_at(contents, 0);
    uint16_t mark = read_u16(&reader);
    if (mark == 0xfffe || !(mark & 0xff))
        return XML_UTF16_BIG;
    return mark == 0xfeff || mark <= 0xff ? XML_UTF16_LITTLE : XML_UTF8;
}

static void XMLCALL note_encoding(void *context, const char *version, const char *name,
                                  int standalone)
{
    (void)version, (void)standalone;
    XmlSource *source = ((XmlReader *)context)->source;
    if (name && names_match(name, "ISO-8859-1"))
        source->encoding = XML_LATIN1;
    else if (name && names_match(name, "US-ASCII"))
        source->encoding = XML_ASCII;
}

static Node *parse(Bytes contents, XmlReader reader, RcProblems *problems)
{
    const char *encoding = true_encoding(contents);
    reader.parser = XML_ParserCreate(encoding);
    if (!reader.parser) {
        report_error(problems, in_file(reader.file), "out of memory");
        return NULL;
    }
    if (reader.source && !encoding)
        XML_SetXmlDeclHandler(reader.parser, note_encoding);
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, take_text);
    XML_SetExternalEntityRefHandler(reader.parser, refuse_entity);
    XML_SetEntityDeclHandler(reader.parser, check_declaration);
    XML_SetUnknownEncodingHandler(reader.parser, refuse_encoding, &reader);
    XML_SetSkippedEntityHandler(reader.parser, refuse_unknown);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(reader.parser, FREE_EXPANSION);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(reader.parser, MOST_EXPANSION);
    if (XML_Parse(reader.parser, (const char *)contents.data, (int)contents.size, XML_TRUE) !=
        XML_STATUS_OK) {
        enum XML_Error error = XML_GetErrorCode(reader.parser);
        if (error == XML_ERROR_INVALID_TOKEN || error == XML_ERROR_PARTIAL_CHAR)
            report_error(problems, here(&reader), "not well-formed: %s",
                         explain_token(&reader, contents));
        else
            report_error(problems, here(&reader), "%s", explain(&reader, contents));
        reader.top = NULL;
    }
    XML_ParserFree(reader.parser);
    writer_free(&reader.text);
    writer_free(&reader.tag);
    return reader.top;
}

Node *xml_read_with_text(Bytes contents, const char *file, const char *root, XmlFold *fold,
                         Arena *arena, RcProblems *problems)
{
    return parse(contents, (XmlReader){NULL, file, root, fold, arena}, problems);
}

Node *xml_read_with_source(Bytes contents, XmlSource *source, Arena *arena)
{
    *source = (XmlSource){apparent_encoding(contents)};
    RcProblems unheard = {0};
    Node *top = parse(contents, (XmlReader){NULL, "", "", NULL, arena, source}, &unheard);
    problems_clear(&unheard);
    return top;
}

Node *xml_read(Bytes contents, const char *file, const char *root, Arena *arena,
               RcProblems *problems)
{
    return xml_read_with_text(contents, file, root, NULL, arena, problems);
}

void xml_write_text(Writer *writer, const char *text)
{
    for (; *text; text++) {
        if (*text == '<' || *text == '>' || *text == '&')
            write_format(writer, "&%s;", *text == '&' ? "amp" : *text == '<' ? "lt" : "gt");
        else if (strchr("\"\t\r\n", *text))
            write_format(writer, "&#%d;", *text);
        else
            write_u8(writer, (uint8_t)*text);
    }
}
