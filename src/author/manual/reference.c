// The reference page, in Markdown.
#include <string.h>

#include "author/manual/manual.h"
#include "rules/rule_sets.h"

typedef struct {
    Writer *out;
    Topics topics;
} ReferencePage;

// As the page's own table of values calls them.
static const char *kind_of_value(ValueType type)
{
    switch (type) {
    case A_FLAG: return "flag";
    case A_WHOLE:
    case A_WHOLES: return "whole number";
    case A_NUMBER: return "number";
    case A_POINT: return "point";
    case A_RECT: return "rectangle";
    case A_TIME: return "time";
    case A_RANGE: return "range";
    case A_TIME_RANGE: return "range of times";
    case A_CODES: return "codes";
    case A_COLOR: return "colour";
    case A_OCCASION: return "[occasion](#occasions)";
    case A_ACTION: return "[action](#actions-and-controllers)";
    case A_CONTROLLER: return "[controller](#actions-and-controllers)";
    case A_STATEMENTS:
    case A_CONDITION: return "[Lua](scripts.md)";
    case A_IMAGES:
    case A_SPRITES: return "images";
    case A_FONT: return "font";
    case A_SOUNDS: return "sounds";
    case A_SOUND_FILE:
    case A_TEXT_FILE: return "file";
    case A_DEMOS: return "files";
    case A_PLAN: return "plan";
    default: return "text";
    }
}

// Outside code, a bracket would start a tag, and anywhere a bar would end the cell.
void write_prose(Writer *out, const char *text)
{
    for (bool in_code = false; *text; text++) {
        in_code ^= *text == '`';
        if (*text == '|' || (*text == '<' && !in_code))
            write_u8(out, '\\');
        write_u8(out, (uint8_t)*text);
    }
}

// Elements that share a name are told apart by what holds them. NULL for the others.
static const char *qualifier(const ReferencePage *page, const Element *element)
{
    const Element *parent = NULL;
    int namesakes = 0;
    FOR_EACH (const Topic, topic, page->topics) {
        namesakes += strcmp(topic->element->name, element->name) == 0;
        parent = topic->element == element ? topic->parent : parent;
    }
    return namesakes > 1 && parent ? parent->name : NULL;
}

static void write_link(const ReferencePage *page, const char *before, const Element *element)
{
    const char *within = qualifier(page, element);
    write_format(page->out, "%s[`<%s>`](#%s%s%s)", before, element->name, element->name,
                 within ? "-in-" : "", within ? within : "");
}

static void write_value(const ReferencePage *page, const Field *field)
{
    if (field->type == A_NAME) {
        write_link(page, "name of ", field->element);
    } else if (field->type == A_CHOICE) {
        for (const char *choice = field->choices; *choice; choice += strspn(choice, " ")) {
            int length = (int)strcspn(choice, " ");
            write_format(page->out, "%s`%.*s`", choice == field->choices ? "" : ", ", length,
                         choice);
            choice += length;
        }
    } else if (field->type == A_WHOLES) {
        write_format(page->out, "1 or %d whole numbers", field->count);
    } else {
        write_format(page->out, "%s", kind_of_value(field->type));
    }
    if ((field->low || field->high) && field->high < MAX_AMOUNT)
        write_format(page->out, ", %d to %d", field->low, field->high);
}

static void write_fields(const ReferencePage *page, const Element *element)
{
    const Field *field = NULL;
    for (int i = 0; (field = field_at(element, i)); i++) {
        if (i == 0)
            write_format(page->out,
                         "\n| Attribute | Value | Default | Meaning |\n|---|---|---|---|\n");
        write_format(page->out, "| `%s` | ", field->name);
        write_value(page, field);
        if (field->fallback && *field->fallback)
            write_format(page->out, " | `%s` | ", field->fallback);
        else
            write_format(page->out, " | %s | ", field->required ? "required" : "");
        write_prose(page->out, field->about);
        if (field->zero_is_left_out)
            write_format(page->out, " 0 is the same as leaving it out.");
        if (field->rules)
            write_format(page->out, " Only the %s rules use it.", field->rules);
        write_format(page->out, " |\n");
    }
}

// How the parent holds the element, or NULL.
static const Child *holding(const Element *parent, const Element *element)
{
    const Child *child = element_child(kits, parent, element->name);
    return child && child->element == element ? child : NULL;
}

static void write_element(const ReferencePage *page, const Element *element)
{
    const char *within = qualifier(page, element);
    write_format(page->out, "\n### `<%s>`%s%s\n\n", element->name, within ? " in " : "",
                 within ? within : "");
    write_prose(page->out, element->about);
    int parents = 0;
    FOR_EACH (const Topic, topic, page->topics) {
        const Child *held = holding(topic->element, element);
        if (held)
            write_link(page, parents++ ? ", " : "\n\nGoes in ", topic->element);
        if (held && held->rules)
            write_format(page->out, " (%s rules)", held->rules);
    }
    const Child *child = NULL;
    for (int i = 0; (child = child_at(kits, element, i)); i++)
        write_link(page, i ? ", " : parents ? ". Holds " : "\n\nHolds ", child->element);
    write_format(page->out, ".\n");
    write_fields(page, element);
}

static void write_row(Writer *out, const char *name, const char *kind, const char *about)
{
    write_format(out, "| `%s` | %s | ", name, kind);
    write_prose(out, about);
    write_format(out, " |\n");
}

static void write_occasions(Writer *out)
{
    static const char *const owners[] = {[OF_MAP] = "map",
                                         [OF_ACTOR] = "actor",
                                         [OF_TILE] = "tile",
                                         [OF_MAP | OF_ACTOR] = "map, actor",
                                         [OF_MAP | OF_TILE] = "map, tile",
                                         [OF_ACTOR | OF_TILE] = "actor, tile",
                                         [OF_MAP | OF_ACTOR | OF_TILE] = "map, actor, tile"};
    write_format(out, "\n## Occasions\n\n| Name | For a trigger in | Meaning |\n|---|---|---|\n");
    const Occasion *occasion = NULL;
    for (int i = 0; (occasion = occasion_at(kits, i)); i++)
        write_row(out, occasion->name, owners[occasion->owners], occasion->about);
}

static void write_vocabulary(Writer *out)
{
    write_format(out, "\n## Actions and controllers\n");
    for (const Vocabulary *const *rules = rule_sets; *rules; rules++) {
        write_format(out, "\nWith `rules=\"%s\"`:\n\n| Name | Kind | Meaning |\n|---|---|---|\n",
                     (*rules)->name);
        const Action *action = NULL;
        for (int i = 0; (action = action_at(*rules, true, i)); i++)
            write_row(out, action->name, "controller", action->about);
        for (int i = 0; (action = action_at(*rules, false, i)); i++)
            write_row(out, action->name, "action", action->about);
    }
    write_format(out, "\n## Built-in counters\n\n| Name | `keep` | Meaning |\n|---|---|---|\n");
    for (int i = 0; i < BUILT_IN_COUNTERS; i++)
        write_row(out, built_in_counters[i].name, built_in_counters[i].keep,
                  built_in_counters[i].about);
}

bool reference_write(Writer *out, const char *text)
{
    const char *mark = strstr(text, REFERENCE_MARK);
    if (!mark)
        return false;
    Arena arena = {0};
    ReferencePage page = {out, manual_topics(&arena)};
    write_bytes(out, text, mark - text + strlen(REFERENCE_MARK));
    write_format(out, "\n## Elements\n");
    FOR_EACH (const Topic, topic, page.topics)
        write_element(&page, topic->element);
    write_occasions(out);
    write_vocabulary(out);
    out->failed |= arena.failed;
    arena_clear(&arena);
    return true;
}
