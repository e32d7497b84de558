// It knows only the table of bindings, so a new one is fuzzed as soon as it is listed there.
#include <string.h>

#include "base/random.h"
#include "mutators.h"
#include "script/bindings/binding.h"

#define NUMBERS "0|1|-1|2.5|0.01|3|64|1e9|-1e300|0/0|1/0|math.mininteger|math.maxinteger"
#define ACTORS "player()|find('cat')|map.heard|spawn('cat',{3,3})|find_all()[2]"
#define PLACES                                                                                     \
    ACTORS "|{2.5,2.5}|{5,2}|{0,0,12,7}|{x=3,y=3,z=9}|{-1,99}|{1,1,storey=3}|{0/"                  \
           "0,1}|ray(player())"
#define TEXTS                                                                                      \
    "'a'|''|'lamp'|'door'|'idle'|'chase'|'{use}{=game.count}'|'%s%n\\0\\xff'|('x'):rep(1999)|7"
#define FUNCTIONS                                                                                  \
    "scene|start|function()end|function()wait()return false end|function()error{}end|print"
#define NAMES                                                                                      \
    "'cat'|'hero'|'gun'|'pill'|'crowbar'|'click'|'chat'|'shed'|'yard'|'wall'|'door'|'floor'|'"     \
    "torch'|'main'"
#define ANYTHING                                                                                   \
    NUMBERS "|" PLACES "|" TEXTS "|" FUNCTIONS                                                     \
            "|nil|true|game|map.seen|setmetatable({},{__index=error})"

static void write_one_of(Writer *text, uint32_t *random, const char *choices, const char *separator)
{
    int count = 1;
    for (const char *letter = choices; *letter; letter++)
        count += *letter == *separator;
    for (int skipped = random_between(random, 0, count - 1); skipped > 0; skipped--)
        choices += strcspn(choices, separator) + 1;
    write_bytes(text, choices, strcspn(choices, separator));
}

static void write_argument(Writer *text, uint32_t *random, const Parameter *parameter)
{
    static const char *const fitting[P_VALUE + 1] = {[P_NUMBER] = NUMBERS,
                                                     [P_WHOLE] = NUMBERS,
                                                     [P_FLAG] = "true|false",
                                                     [P_TIME] = NUMBERS,
                                                     [P_TEXT] = TEXTS,
                                                     [P_TEXTS] = TEXTS "|'a',nil,'b'",
                                                     [P_COLOR] = "'#fff'|'#00000000'",
                                                     [P_NAME] = NAMES,
                                                     [P_ACTOR] = ACTORS,
                                                     [P_PLAYER] = "player()",
                                                     [P_PLACE] = PLACES,
                                                     [P_AREA] = PLACES,
                                                     [P_FUNCTION] = FUNCTIONS};
    bool fits = random_between(random, 0, 9);
    if (parameter->type == P_CHOICE && fits) {
        write_u8(text, '"');
        write_one_of(text, random, parameter->choices, " ");
        write_u8(text, '"');
    } else {
        write_one_of(text, random,
                     fits && fitting[parameter->type] ? fitting[parameter->type] : ANYTHING, "|");
    }
}

static void write_call(Writer *text, uint32_t *random)
{
    const Chapter *chapter = NULL;
    const Binding *binding = NULL;
    int seen = 0;
    for (const Chapter *each = chapters; each->title; each++) {
        for (const Binding *other = each->bindings; other->name; other++) {
            if (!random_between(random, 0, seen++))
                chapter = each, binding = other;
        }
    }
    if (!binding)
        return;
    const Parameter *parameter = binding->parameters;
    write_format(text, "  pcall(function() game.kept = ");
    if (chapter->owner) {
        write_u8(text, '(');
        write_argument(text, random, parameter++);
        write_format(text, binding->kind == B_PROPERTY ? ")." : "):");
    }
    write_format(text, binding->kind == B_PROPERTY ? "%s" : "%s(", binding->name);
    for (bool is_first = true; parameter < binding->parameters + MOST_PARAMETERS && parameter->name;
         parameter++, is_first = false) {
        write_format(text, is_first ? "" : ", ");
        write_argument(text, random, parameter);
    }
    write_format(text, binding->kind == B_PROPERTY ? " end)\n" : ") end)\n");
}

// The call goes before one of the lines that are indented, since those are in functions.
bool mutate_script(Bytes input, uint32_t *random, Writer *changed)
{
    size_t place = 0;
    int seen = 0;
    for (size_t at = 1; at < input.size; at++) {
        if (input.data[at - 1] == '\n' && input.data[at] == ' ' &&
            !random_between(random, 0, seen++))
            place = at;
    }
    if (!place)
        return false;
    write_bytes(changed, input.data, place);
    write_call(changed, random);
    write_bytes(changed, input.data + place, input.size - place);
    return true;
}
