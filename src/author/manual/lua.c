// The table of bindings as a page of the manual, and as definitions for the Lua language server.
#include <string.h>

#include "author/manual/manual.h"
#include "script/bindings/binding.h"

static void write_type(Writer *out, const Parameter *parameter)
{
    static const char *const types[] = {
        [P_NUMBER] = "number",     [P_WHOLE] = "number", [P_FLAG] = "boolean",
        [P_TIME] = "number",       [P_TEXT] = "Text",    [P_TEXTS] = "Text|false|nil",
        [P_COLOR] = "string",      [P_NAME] = "string",  [P_ACTOR] = "Actor",
        [P_PLAYER] = "Player",     [P_PLACE] = "Place",  [P_AREA] = "Area",
        [P_FUNCTION] = "function", [P_TABLE] = "table",  [P_KEY] = "any",
        [P_VALUE] = "any"};
    if (parameter->type != P_CHOICE)
        write_format(out, "%s", types[parameter->type]);
    for (const char *choice = parameter->choices; choice && *choice;) {
        int length = (int)strcspn(choice, " ");
        write_format(out, "\"%.*s\"%s", length, choice, choice[length] ? "|" : "");
        choice += length + (choice[length] != '\0');
    }
}

static const char *name_of(const Parameter *parameter)
{
    return parameter->type == P_TEXTS ? "..." : parameter->name;
}

// Runs with `parameter` at each that a call gives between its brackets.
#define FOR_EACH_GIVEN(parameter, chapter, binding)                                                \
    for (const Parameter *(parameter) = (binding)->parameters + ((chapter)->owner != NULL);        \
         (parameter) < (binding)->parameters + MOST_PARAMETERS && (parameter)->name;               \
         (parameter)++)

static void write_parameters(Writer *out, const Chapter *chapter, const Binding *binding,
                             bool marks_optional)
{
    const char *before = "";
    write_format(out, "(");
    FOR_EACH_GIVEN(parameter, chapter, binding)
    {
        bool is_marked = marks_optional && parameter->is_optional && *name_of(parameter) != '.';
        write_format(out, "%s%s%s", before, name_of(parameter), is_marked ? "?" : "");
        before = ", ";
    }
    write_format(out, ")");
}

// ---- The page -----------------------------------------------------------------------------------

static void write_row(Writer *out, const Chapter *chapter, const Binding *binding)
{
    bool is_property = binding->kind == B_PROPERTY;
    write_format(out, "| `");
    if (chapter->owner)
        write_format(out, "%c%s%c", lower_case(*chapter->owner), chapter->owner + 1,
                     is_property ? '.' : ':');
    write_format(out, "%s", binding->name);
    if (!is_property)
        write_parameters(out, chapter, binding, true);
    write_format(out, "` | %s | %s", binding->returns ? binding->returns : "",
                 binding->is_over ? "*Waits.* " : "");
    write_prose(out, binding->about);
    FOR_EACH_GIVEN(parameter, chapter, binding)
    {
        if (parameter->choices)
            write_format(out, " The %s is one of: %s.", parameter->name, parameter->choices);
    }
    write_format(out, " |\n");
}

bool lua_reference_write(Writer *out, const char *page)
{
    const char *mark = strstr(page, LUA_REFERENCE_MARK);
    if (!mark)
        return false;
    write_bytes(out, page, mark - page + strlen(LUA_REFERENCE_MARK));
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        write_format(out, "\n## %s\n\n| Name | Gives | Meaning |\n|---|---|---|\n", chapter->title);
        for (const Binding *binding = chapter->bindings; binding->name; binding++)
            write_row(out, chapter, binding);
    }
    for (const Record *const *record = records; *record; record++) {
        write_format(out, "\n## %s\n\n", (*record)->name);
        write_prose(out, (*record)->about);
        write_format(out, "\n\n| Field | Type | Meaning |\n|---|---|---|\n");
        for (const RecordField *field = (*record)->fields; field->name; field++)
            write_format(out, "| `%s` | %s | %s |\n", field->name, field->type, field->about);
    }
    return true;
}

// ---- The definitions ----------------------------------------------------------------------------

static const char preamble[] =
    "---@meta\n"
    "-- What raycastle gives to scripts, for the Lua language server. The game does not load this "
    "file.\n\n"
    "---@alias Text string|number\n"
    "---@alias Place Actor|Event|Hit|number[]|{x: number, y: number, z?: number, storey?: "
    "integer}\n"
    "---@alias Area Place|{x: number, y: number, width?: number, height?: number, storey?: "
    "integer}\n\n"
    "---It is saved, and lasts from map to map.\n---@type table\ngame = {}\n\n"
    "---It is saved, and belongs to the map in play.\n---@type table\nmap = {}\n";

static void define_class(Writer *out, const char *owner)
{
    write_format(out, "\n---@class %s%s\n", owner, strcmp(owner, "Actor") == 0 ? "" : ": Actor");
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        for (const Binding *binding = chapter->bindings; binding->name; binding++) {
            if (binding->kind == B_PROPERTY && strcmp(chapter->owner, owner) == 0)
                write_format(out, "---@field %s %s %s\n", binding->name, binding->returns,
                             binding->about);
        }
    }
    write_format(out, "local %s = {}\n", owner);
}

static void define_function(Writer *out, const Chapter *chapter, const Binding *binding)
{
    write_format(out, "\n---%s\n", binding->about);
    FOR_EACH_GIVEN(parameter, chapter, binding)
    {
        write_format(out, "---@param %s%s ", name_of(parameter),
                     parameter->is_optional && parameter->type != P_TEXTS ? "?" : "");
        write_type(out, parameter);
        write_format(out, "\n");
    }
    if (binding->returns)
        write_format(out, "---@return %s\n", binding->returns);
    write_format(out, "function %s%s%s", chapter->owner ? chapter->owner : "",
                 chapter->owner ? ":" : "", binding->name);
    write_parameters(out, chapter, binding, false);
    write_format(out, " end\n");
}

// The server knows `print` and `math.random` already.
void lua_definitions_write(Writer *out)
{
    write_format(out, "%s", preamble);
    for (const Record *const *record = records; *record; record++) {
        write_format(out, "\n---%s\n---@class %s\n", (*record)->about, (*record)->name);
        for (const RecordField *field = (*record)->fields; field->name; field++)
            write_format(out, "---@field %s %s%s%s\n", field->name, field->type,
                         *field->about ? " " : "", field->about);
    }
    define_class(out, "Actor");
    define_class(out, "Player");
    for (const Chapter *chapter = chapters; chapter->bindings; chapter++) {
        for (const Binding *binding = chapter->bindings; binding->name; binding++) {
            if (binding->kind != B_PROPERTY && binding->run && !strchr(binding->name, '.'))
                define_function(out, chapter, binding);
        }
    }
}
