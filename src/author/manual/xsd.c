// The XML Schema, from which editors complete names and underline mistakes.
#include <string.h>

#include "author/manual/manual.h"
#include "author/xml.h"
#include "rules/rule_sets.h"

#define WHOLE " ?[+\\-]?[0-9]+(\\.0*)?f? ?"
#define NUMBER " ?[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)f? ?"
#define TIME NUMBER "t? ?"

// NULL if any text will do.
static const char *pattern_of(ValueType type)
{
    switch (type) {
    case A_WHOLE: return WHOLE;
    case A_WHOLES: return WHOLE "(," WHOLE ")*";
    case A_NUMBER: return NUMBER;
    case A_POINT: return NUMBER "," NUMBER;
    case A_RECT: return WHOLE "," WHOLE "(," WHOLE "," WHOLE ")?";
    case A_TIME: return TIME;
    case A_RANGE: return WHOLE "(~" WHOLE ")?";
    case A_TIME_RANGE: return TIME "(~" TIME ")?";
    case A_COLOR:
        return "#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|" WHOLE "(," WHOLE "){2,3}";
    default: return NULL;
    }
}

static void write_note(Writer *out, const char *about)
{
    write_format(out, "<xs:annotation><xs:documentation>");
    xml_write_text(out, about);
    write_format(out, "</xs:documentation></xs:annotation>");
}

static void write_choices(Writer *out, const char *choices)
{
    for (; *choices; choices += strspn(choices, " ")) {
        int length = (int)strcspn(choices, " ");
        write_format(out, "<xs:enumeration value=\"%.*s\"/>", length, choices);
        choices += length;
    }
}

static void write_actions(Writer *out, bool controllers)
{
    write_format(out, "<xs:enumeration value=\"\"/>");
    for (const Vocabulary *const *rules = rule_sets; *rules; rules++) {
        const Action *action = NULL;
        for (int i = 0; (action = action_at(*rules, controllers, i)); i++)
            write_choices(out, action->name);
    }
}

static void write_occasions(Writer *out, int owner)
{
    const Occasion *occasion = NULL;
    for (int i = 0; (occasion = occasion_at(kits, i)); i++) {
        if (occasion->owners & owner)
            write_choices(out, occasion->name);
    }
}

static void write_attribute(Writer *out, const Field *field, bool required)
{
    write_format(out, "    <xs:attribute name=\"%s\"%s>\n      ", field->name,
                 required ? " use=\"required\"" : "");
    write_note(out, field->about);
    bool may_be_lua = field->type == A_ACTION || field->type == A_CONTROLLER;
    write_format(out, "\n      <xs:simpleType>%s<xs:restriction base=\"xs:token\">",
                 may_be_lua ? "<xs:union><xs:simpleType>" : "");
    if (pattern_of(field->type))
        write_format(out, "<xs:pattern value=\"%s\"/>", pattern_of(field->type));
    else if (field->type == A_CHOICE || field->type == A_FLAG)
        write_choices(out, field->choices ? field->choices : "true false yes no 1 0");
    else if (field->type == A_OCCASION)
        write_occasions(out, field->owner);
    else if (may_be_lua)
        write_actions(out, field->type == A_CONTROLLER);
    write_format(out, "</xs:restriction>");
    if (may_be_lua)
        write_format(out, "</xs:simpleType><xs:simpleType><xs:restriction base=\"xs:token\">"
                          "<xs:pattern value=\"" LUA_PREFIX
                          ".+\"/></xs:restriction></xs:simpleType></xs:union>");
    write_format(out, "</xs:simpleType>\n    </xs:attribute>\n");
}

static void write_general_attributes(Writer *out, const Topic *topic)
{
    static const Field name = {"name", .about = "What others call it."};
    static const Field edition = {"edition", .about = "Only for these editions of the original."};
    static const Field like = {"like", .about = "Starts as a copy of this definition."};
    static const Field abstract = {"abstract", A_FLAG, .about = "It is only there to be copied."};
    static const Field was = {"was",
                              .about = "Its earlier names, between |, which saves may still use."};
    const Element *element = topic->element;
    if (topic->is_definition || element->is_in_saves)
        write_attribute(out, &was, false);
    if (!element_field(element, name.name))
        write_attribute(out, &name, topic->is_definition && element != &object_element);
    write_attribute(out, &edition, false);
    if (topic->is_definition) {
        write_attribute(out, &like, false);
        write_attribute(out, &abstract, false);
    }
}

// Types are numbered, since elements may share a name.
static int number_of(Topics topics, const Element *element)
{
    int number = 0;
    while (number < topics.count && topics.items[number].element != element)
        number++;
    return number;
}

static void write_children(Writer *out, Topics topics, const Element *element)
{
    write_format(out, "    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n");
    const Child *child = NULL;
    for (int i = 0; (child = child_at(kits, element, i)); i++) {
        const char *name = child->element->name;
        write_format(out, "      <xs:element name=\"%s\" type=\"%s-%d\">", name, name,
                     number_of(topics, child->element));
        write_note(out, child->element->about);
        write_format(out, "</xs:element>\n");
    }
    if (element == &game_element)
        write_format(
            out, "      <xs:element name=\"include\"><xs:complexType>"
                 "<xs:attribute name=\"file\" use=\"required\"/><xs:attribute name=\"edition\"/>"
                 "</xs:complexType></xs:element>\n");
    write_format(out, "    </xs:choice>\n");
}

static void write_type(Writer *out, Topics topics, const Topic *topic)
{
    const Element *element = topic->element;
    write_format(out, "  <xs:complexType name=\"%s-%d\">\n", element->name,
                 number_of(topics, element));
    if (child_at(kits, element, 0))
        write_children(out, topics, element);
    // A definition may inherit what it needs.
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++)
        write_attribute(out, field, field->required && !topic->is_definition && !topic->is_single);
    write_general_attributes(out, topic);
    write_format(out, "  </xs:complexType>\n");
}

void xsd_write(Writer *out)
{
    Arena arena = {0};
    Topics topics = manual_topics(&arena);
    write_format(out, "<!-- Written by raycastle " RC_VERSION
                      " for editors. The game does not read it. -->\n"
                      "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
                      "  <xs:element name=\"game\" type=\"game-0\"/>\n");
    FOR_EACH (const Topic, topic, topics)
        write_type(out, topics, topic);
    write_format(out, "</xs:schema>\n");
    out->failed |= arena.failed;
    arena_clear(&arena);
}
