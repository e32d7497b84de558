#include "author/xml.h"

#include <expat.h>
#include <string.h>

enum { DEEPEST_NESTING = 32 };

typedef struct {
    XML_Parser parser;
    const char *file, *root;
    Arena *arena;
    Node *open[DEEPEST_NESTING], *top;
    int depth;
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

static void XMLCALL open_element(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    Arena *arena = reader->arena;
    if (reader->depth == DEEPEST_NESTING) {
        stop(reader, "the elements are nested too deeply");
        return;
    }
    Node *node = ARENA_NEW(arena, Node, 1);
    Node **slot =
        reader->depth ? LIST_ADD(arena, reader->open[reader->depth - 1]->children) : &reader->top;
    if (node && slot) {
        Place place = here(reader);
        *node = (Node){arena_string(arena, name, strlen(name)), reader->file, reader->root,
                       place.line, place.column};
        *slot = reader->open[reader->depth++] = node;
    }
    for (Attribute *copy; node && *attributes && (copy = LIST_ADD(arena, node->attributes));
         attributes += 2)
        *copy = (Attribute){arena_string(arena, attributes[0], strlen(attributes[0])),
                            arena_string(arena, attributes[1], strlen(attributes[1]))};
    if (arena->failed)
        stop(reader, "out of memory");
}

static void XMLCALL close_element(void *context, const char *name)
{
    (void)name;
    XmlReader *reader = context;
    reader->depth -= !reader->complaint;
}

static void XMLCALL refuse_text(void *context, const char *text, int length)
{
    for (int i = 0; i < length; i++) {
        if (!strchr(" \t\r\n", text[i])) {
            stop(context, "there is text outside any attribute");
            return;
        }
    }
}

static int XMLCALL refuse_entity(XML_Parser parser, const char *context, const char *base,
                                 const char *system, const char *public)
{
    (void)context, (void)base, (void)system, (void)public;
    ((XmlReader *)XML_GetUserData(parser))->complaint = "external entities are not allowed";
    return XML_STATUS_ERROR;
}

Node *xml_read(Bytes contents, const char *file, const char *root, Arena *arena,
               RcProblems *problems)
{
    XmlReader reader = {XML_ParserCreate(NULL), file, root, arena};
    if (!reader.parser) {
        report_error(problems, in_file(file), "out of memory");
        return NULL;
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, open_element, close_element);
    XML_SetCharacterDataHandler(reader.parser, refuse_text);
    XML_SetExternalEntityRefHandler(reader.parser, refuse_entity);
    if (XML_Parse(reader.parser, (const char *)contents.data, (int)contents.size, XML_TRUE) !=
        XML_STATUS_OK) {
        report_error(problems, here(&reader), "%s",
                     reader.complaint ? reader.complaint
                                      : XML_ErrorString(XML_GetErrorCode(reader.parser)));
        reader.top = NULL;
    }
    XML_ParserFree(reader.parser);
    return reader.top;
}
