#include "author/check/ignored.h"

#include <stdio.h>
#include <string.h>

#include "author/check/provisos.h"

// ---- Terms --------------------------------------------------------------------------------------

enum { WORD_SIZE = 128 };

// One of those that provisos.h describes, in its parts.
typedef struct {
    char text[WORD_SIZE];
    const char *owner;  // the element round it, or NULL
    const char *name;   // of a child, without the brackets
    const char *values; // or NULL
    bool is_child;
} Term;

// False at the end.
static bool next_word(const char **rest, const char *separator, char word[WORD_SIZE])
{
    size_t length = *rest ? strcspn(*rest, separator) : 0;
    if (!length)
        return false;
    memcpy(word, *rest, length);
    word[length] = '\0';
    *rest += length + strspn(*rest + length, separator);
    return true;
}

// Ends the text at the mark, and returns what follows; or NULL.
static char *cut_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    return found ? *found = '\0', found + 1 : NULL;
}

static bool next_term(const char **rest, Term *term)
{
    if (!next_word(rest, " ", term->text))
        return false;
    char *after_owner = cut_at(term->text, '.'), *name = after_owner ? after_owner : term->text;
    term->owner = after_owner ? term->text : NULL;
    term->values = cut_at(name, '=');
    term->is_child = cut_at(name, '>');
    term->name = name + term->is_child;
    return true;
}

// If the term has values, `value` gets the one that holds.
static bool holds(const Outline *outline, const Term *term, char value[WORD_SIZE])
{
    outline = term->owner ? outline_enclosing(outline, term->owner) : outline;
    if (!outline || term->is_child)
        return outline && outline_has_child(outline, term->name);
    const Field *field = element_field(outline->element, term->name);
    if (!field || !term->values)
        return field && outline_is_set(outline, field);
    for (const char *rest = term->values; next_word(&rest, "|", value);) {
        if (outline_is(outline, field, value))
            return true;
    }
    return false;
}

static void write_term(Writer *out, const Term *term, const char *values)
{
    char value[WORD_SIZE];
    if (!term->values)
        write_format(out, term->is_child ? "<%s>" : "\"%s\"", term->name);
    for (int i = 0; term->values && next_word(&values, "|", value); i++)
        write_format(out, "%s%s\"%s\"", i ? "" : term->name, i ? " or " : "=", value);
    if (term->owner)
        write_format(out, " in the <%s>", term->owner);
}

// ---- Why something has no effect ----------------------------------------------------------------

static bool is_for(const Proviso *proviso, const Outline *outline)
{
    const char *wanted = proviso->element, *slash = wanted ? strchr(wanted, '/') : NULL;
    if (proviso->is_open_to_scripts && outline->game->scripting)
        return false;
    if (!slash)
        return !wanted || strcmp(wanted, outline->element->name) == 0;
    const char *parent = outline->parent ? outline->parent->element->name : "";
    return strcmp(slash + 1, outline->element->name) == 0 && wanted + strlen(parent) == slash &&
           strncmp(wanted, parent, strlen(parent)) == 0;
}

// Writes the rest of a sentence about the subject, or nothing if it has its effect.
static void write_reason(Writer *out, const Proviso *proviso, const Outline *outline,
                         const char *text)
{
    Term term;
    char value[WORD_SIZE];
    for (const char *rest = proviso->beside; next_term(&rest, &term);) {
        if (holds(outline, &term, value)) {
            write_format(out, "has no effect with ");
            write_term(out, &term, value);
            return;
        }
    }
    bool is_lacking = proviso->without;
    for (const char *rest = proviso->without; next_term(&rest, &term);)
        is_lacking &= !holds(outline, &term, value);
    for (const char *rest = proviso->without; is_lacking && next_term(&rest, &term);) {
        write_format(out, out->size ? " or " : "has no effect without ");
        write_term(out, &term, term.values);
    }
    const char *fault = !is_lacking && proviso->fault ? proviso->fault(outline, text) : NULL;
    if (fault)
        write_format(out, "%s", fault);
}

// ---- The whole game -----------------------------------------------------------------------------

// What is inherited is in vain only if it is so for every heir.
typedef struct {
    Place place;
    const char *message; // NULL once it has been seen to have an effect
} Verdict;

typedef struct {
    Arena arena;
    LIST(const Proviso *) provisos; // of the element at hand
    LIST(Verdict *) verdicts;
    NameTable by_address; // of the attribute or node
} Inquiry;

// What is said of an attribute, or with none of the element; or NULL.
static const char *judge(Inquiry *inquiry, const Outline *outline, const Attribute *attribute)
{
    const char *message = NULL, *name = attribute ? attribute->name : ITSELF;
    FOR_EACH (const Proviso *, proviso, inquiry->provisos) {
        Term subject;
        char value[WORD_SIZE];
        for (const char *rest = (*proviso)->subjects; !message && next_term(&rest, &subject);) {
            if (!names_match(subject.name, name) ||
                (subject.values && !holds(outline, &subject, value)))
                continue;
            Writer reason = {0}, who = {0};
            write_reason(&reason, *proviso, outline, attribute ? attribute->value : NULL);
            write_term(&who,
                       attribute ? &subject
                                 : &(Term){.name = outline->element->name, .is_child = true},
                       value);
            inquiry->arena.failed |= reason.failed || who.failed;
            if (reason.size && who.size)
                message = arena_format(&inquiry->arena, "%.*s %.*s", (int)who.size, who.data,
                                       (int)reason.size, reason.data);
            writer_free(&reason);
            writer_free(&who);
        }
    }
    return message;
}

static void record(Inquiry *inquiry, const void *written, Verdict verdict)
{
    char address[32];
    snprintf(address, sizeof address, "%p", written);
    Verdict *known = name_table_get(&inquiry->by_address, address);
    if (known) {
        known->message = verdict.message ? known->message : NULL;
        return;
    }
    const char *key = arena_format(&inquiry->arena, "%s", address);
    known = key ? arena_copy(&inquiry->arena, &verdict, sizeof verdict) : NULL;
    Verdict **slot = known ? LIST_ADD(&inquiry->arena, inquiry->verdicts) : NULL;
    if (slot)
        name_table_set(&inquiry->by_address, &inquiry->arena, key, *slot = known);
}

// Neither the standard definitions nor what is made from a Tiled map are the maker's to mend.
static bool is_makers(const Game *game, const Node *node, int line)
{
    return line && strcmp(node->root, game->pack.layers.items[0]->root) != 0;
}

static void examine_field(Inquiry *inquiry, const Outline *outline, const Field *field)
{
    const Node *node = NULL;
    const Attribute *attribute = outline_attribute(outline, field->name, &node);
    if (!attribute || !is_makers(outline->game, node, attribute->line) ||
        (field->rules && !names_match(field->rules, outline->game->rules->name)))
        return;
    bool may_undo = outline->nodes.count > 1 && !outline_is_set(outline, field);
    record(inquiry, attribute,
           (Verdict){attribute_place(node, field->name),
                     may_undo ? NULL : judge(inquiry, outline, attribute)});
}

static bool examine(void *context, const Outline *outline)
{
    Inquiry *inquiry = context;
    inquiry->provisos.count = 0;
    for (const Proviso *proviso = provisos; proviso->subjects; proviso++) {
        const Proviso **slot =
            is_for(proviso, outline) ? LIST_ADD(&inquiry->arena, inquiry->provisos) : NULL;
        if (slot)
            *slot = proviso;
    }
    const char *message = judge(inquiry, outline, NULL);
    FOR_EACH (const Node *const, node, outline->nodes) {
        if (is_makers(outline->game, *node, (*node)->line))
            record(inquiry, *node, (Verdict){node_place(*node), message});
    }
    const Field *field = NULL;
    for (int i = 0; !message && (field = field_at(outline->element, i)); i++)
        examine_field(inquiry, outline, field);
    return !message;
}

void warn_of_ignored(const Game *game, RcProblems *problems)
{
    Inquiry inquiry = {0};
    if (!outline_visit(game, examine, &inquiry) || inquiry.arena.failed) {
        report_error(problems, in_file(NULL), "out of memory");
        inquiry.verdicts.count = 0;
    }
    FOR_EACH (Verdict *const, verdict, inquiry.verdicts) {
        if ((*verdict)->message)
            report_warning(problems, (*verdict)->place, "%s", (*verdict)->message);
    }
    arena_clear(&inquiry.arena);
}
