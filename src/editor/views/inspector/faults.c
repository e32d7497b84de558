// Finds the tag and the attribute that each of the game's problems is about, and shows it there.
#include <string.h>

#include "editor/document/whereabouts.h"
#include "editor/views/inspector/parts.h"

#define LEADING 15.0F

// A message that starts with its attribute and value need not repeat them beside the field.
static const char *without_value(const char *message, const char *attribute)
{
    const char *rest = attribute && strncmp(message, attribute, strlen(attribute)) == 0
                           ? strstr(message, "\": ")
                           : NULL;
    return rest ? rest + 3 : message;
}

static void add_fault(Editor *editor, const Node *node, const RcProblem *problem)
{
    Inspector *inspector = editor->inspector;
    Arena *arena = &inspector->fault_arena;
    const Tag *tag = document_tag_of(editor->document, node);
    const Element *element = tag ? tag_element(tag) : NULL;
    const char *attribute = NULL;
    const Field *field = NULL;
    for (int i = 0; element && (field = field_at(element, i)); i++) {
        Place place = attribute_place(node, field->name);
        bool is_there = place.line == problem->line && place.column == problem->column;
        bool is_nodes = place.line == node->line && place.column == node->column;
        if (is_there && (!is_nodes || (field->required &&
                                       strstr(problem->message,
                                              words(editor, "attribute \"%s\"", field->name)))))
            attribute = field->name;
    }
    bool is_missing = attribute && !node_get(node, attribute);
    char *message = arena_format(
        arena, "%s", is_missing ? "this is needed" : without_value(problem->message, attribute));
    Fault *fault = tag && message ? LIST_ADD(arena, inspector->faults) : NULL;
    if (!fault)
        return;
    if (*message >= 'a' && *message <= 'z')
        *message = (char)(*message - 'a' + 'A');
    *fault = (Fault){tag->id, attribute, message, problem->is_error};
}

void faults_follow(Editor *editor)
{
    Inspector *inspector = editor->inspector;
    const Game *game = document_game(editor->document);
    if (inspector->fault_version == document_version(editor->document))
        return;
    inspector->fault_version = document_version(editor->document);
    arena_clear(&inspector->fault_arena);
    memset(&inspector->faults, 0, sizeof inspector->faults);
    FOR_EACH (const RcProblem, problem, document_problems(editor->document)->list) {
        const Node *node = problem_node(game, problem);
        if (node)
            add_fault(editor, node, problem);
    }
}

void faults_run(Editor *editor, Box *flow, const Tag *tag, const char *attribute)
{
    const Ink *ink = &editor->gui.ink;
    FOR_EACH (const Fault, fault, editor->inspector->faults) {
        bool is_its = fault->attribute && attribute ? names_match(fault->attribute, attribute)
                                                    : fault->attribute == attribute;
        if (fault->id != tag->id || !is_its)
            continue;
        Color color = fault->is_error ? color_blend(MISTAKE, BRIGHT, 48) : AMBER;
        Box text = *flow;
        ink_icon(ink, fault->is_error ? ICON_ERROR : ICON_WARNING,
                 (Vec){box_cut_left(&text, 19).x + 7, text.y + LEADING / 2}, 13, color);
        float height =
            ink_paragraph(ink, text, (Style){color, TYPE_SMALL}, LEADING, fault->message);
        gui_name(&editor->gui, box_cut_top(flow, height + 6), fault->message);
    }
}

Color faults_color(const Editor *editor, const Tag *tag)
{
    Color color = 0;
    FOR_EACH (const Fault, fault, editor->inspector->faults) {
        const Tag *at = document_tag(editor->document, fault->id);
        while (at && at != tag)
            at = at->parent;
        if (at && color != MISTAKE)
            color = fault->is_error ? MISTAKE : AMBER;
    }
    return color;
}
