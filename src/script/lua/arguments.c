// Checks the arguments of a call against its binding's parameters, and makes them ready to use.
// It runs none of a script's code, so that leaving it out changes nothing in Lua.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "content/link/link.h"
#include "script/lua/crossing.h"

enum { LONGEST_TIME = 24 * 3600, LOOKUP_WORK = 2000 };

typedef struct {
    lua_State *lua;
    Call *call;
    int index; // on the stack
    const Parameter *parameter;
    Argument *argument;
} Given;

static bool refuse(Given given, const char *wanted)
{
    Value value = given.argument->value;
    char shown[80];
    if (value.kind == VALUE_TEXT)
        snprintf(shown, sizeof shown, "\"%.60s\"", value.text);
    else if (value.kind == VALUE_NUMBER)
        snprintf(shown, sizeof shown, "%s", luaL_tolstring(given.lua, given.index, NULL));
    else
        snprintf(shown, sizeof shown, "%s%s",
                 value.kind == VALUE_ACTOR  ? "an"
                 : given.argument->is_given ? "a "
                                            : "",
                 value.kind == VALUE_ACTOR  ? " actor"
                 : given.argument->is_given ? luaL_typename(given.lua, given.index)
                                            : "nil");
    call_fail(given.call, "%s: its %s must be %s, not %s", given.call->binding->name,
              given.parameter->name, wanted, shown);
    return false;
}

static double number_of(Value value)
{
    return value.kind == VALUE_WHOLE    ? (double)value.whole
           : value.kind == VALUE_NUMBER ? value.number
                                        : NAN;
}

// A fraction is rounded to the nearest whole number.
static bool read_number(Given given)
{
    Argument *argument = given.argument;
    double number = argument->number = number_of(argument->value);
    if (!isfinite(number))
        return refuse(given, "a number");
    if (given.parameter->type == P_TIME)
        argument->value = whole_value(
            (int64_t)floor(fmin(fmax(number, 0), LONGEST_TIME) * TICS_PER_SECOND + 0.5));
    else if (given.parameter->type == P_WHOLE && argument->value.kind == VALUE_NUMBER)
        argument->value = whole_value((int64_t)floor(fmin(fmax(number, -1e18), 1e18) + 0.5));
    return true;
}

static bool read_text(Given given)
{
    if (lua_type(given.lua, given.index) == LUA_TNUMBER)
        given.argument->value = text_value(luaL_tolstring(given.lua, given.index, NULL));
    return given.argument->value.kind == VALUE_TEXT || refuse(given, "a text");
}

static bool read_texts(Given given, int last)
{
    Call *call = given.call;
    if (last - given.index >= MOST_TEXTS)
        call_fail(call, "%s: it takes at most %d %s", call->binding->name, MOST_TEXTS,
                  given.parameter->name);
    for (; given.index <= last && !call->error.kind; given.index++) {
        *given.argument =
            (Argument){!lua_isnil(given.lua, given.index), peek_value(given.lua, given.index)};
        bool is_left_out = !lua_toboolean(given.lua, given.index);
        call->texts[call->text_count++] =
            !is_left_out && read_text(given) ? given.argument->value.text : NULL;
    }
    return !call->error.kind;
}

static bool read_choice(Given given)
{
    Value text = given.argument->value;
    const char *choice = given.parameter->choices;
    for (int i = 0; text.kind == VALUE_TEXT && *choice; i++) {
        size_t length = strcspn(choice, " ");
        if ((size_t)text.length == length && strncmp(text.text, choice, length) == 0)
            return given.argument->choice = i, true;
        choice += length + (choice[length] == ' ');
    }
    char wanted[200];
    snprintf(wanted, sizeof wanted, "one of: %s", given.parameter->choices);
    return refuse(given, wanted);
}

static bool read_name(Given given)
{
    const Element *element = given.parameter->element;
    if (given.argument->value.kind != VALUE_TEXT)
        return refuse(given, "a name in quotes");
    const Child *kind = game_element.children;
    while (kind->element != element)
        kind++;
    LIST(const char) list;
    memcpy(&list, (const char *)given.call->world->game + kind->offset, sizeof list);
    Suggestion suggestion = {given.argument->value.text};
    given.call->work += list.count;
    given.argument->definition =
        find_definition(list.items, list.count, element->size, suggestion.wanted);
    if (given.argument->definition)
        return true;
    for (int i = 0; i < list.count; i++)
        suggestion_offer(&suggestion, ((const Id *)(list.items + i * element->size))->name);
    given.call->work += LOOKUP_WORK + 100 * list.count;
    call_fail(given.call, "%s: there is no %s \"%.60s\"%s%s%s", given.call->binding->name,
              element->name, suggestion.wanted, suggestion.best ? "; did you mean \"" : "",
              suggestion.best ? suggestion.best : "", suggestion.best ? "\"?" : "");
    return false;
}

// One that has been removed can still be read until the step is over.
static Actor *find_actor(const World *world, RcUid uid)
{
    const Pool *pool = &world->actors;
    Member *member = uid.index < (uint32_t)pool->slots.count ? pool->slots.items[uid.index] : NULL;
    bool is_there =
        member && member->membership != MEMBER_SPARE && member->uid.generation == uid.generation;
    return is_there ? (Actor *)member : NULL;
}

// A method of an actor that is gone does nothing.
static bool read_actor(Given given)
{
    Call *call = given.call;
    Argument *argument = given.argument;
    bool is_self = given.parameter->is_self;
    if (argument->value.kind != VALUE_ACTOR && is_self)
        return call_fail(call, "%s needs a colon before it, as in actor:%s(...)",
                         call->binding->name, call->binding->name),
               false;
    if (argument->value.kind != VALUE_ACTOR)
        return refuse(given, "an actor");
    Actor *actor = argument->actor = find_actor(call->world, argument->value.actor);
    if (!actor && !is_self)
        call_fail(call, "%s: the actor that is its %s is gone", call->binding->name,
                  given.parameter->name);
    if (!actor || (is_self && call->binding->kind == B_CHANGES && actor_is_gone(actor)))
        return false;
    argument->position = given.parameter->type == P_PLACE ? facts_of(call->world, actor).feet
                                                          : actor_position(actor);
    argument->player = world_player_of(call->world, actor);
    if (given.parameter->type == P_PLAYER && !argument->player)
        call_fail(call, "%s: the actor \"%s\" is not a player", call->binding->name,
                  actor->def->id.name);
    return !call->error.kind;
}

static Value entry_of(Given given, Value key)
{
    const KeptTable *table = proxied_table(given.lua, given.index);
    if (table)
        return table_get(table, key);
    if (key.kind == VALUE_TEXT)
        lua_pushstring(given.lua, key.text);
    else
        lua_pushinteger(given.lua, key.whole);
    lua_rawget(given.lua, given.index);
    Value value = peek_value(given.lua, -1);
    lua_pop(given.lua, 1);
    return value;
}

// By its name, or else by its place in a list, if it has one. Not a number if it has neither.
static double coordinate(Given given, const char *name, int place)
{
    Value value = entry_of(given, text_value(name));
    return number_of(value.kind || !place ? value : entry_of(given, whole_value(place)));
}

static Fixed within(double number, double low, double high)
{
    return (Fixed)floor(fmin(fmax(number, low), high) * FIXED_ONE + 0.5);
}

static int storey_of(Given given)
{
    return fixed_floor(within(coordinate(given, "storey", 0), 0, MAX_STOREYS));
}

static bool has_x_and_y(Given given, Point *at)
{
    if (!lua_istable(given.lua, given.index))
        return false;
    double x = coordinate(given, "x", 1), y = coordinate(given, "y", 2);
    *at = (Point){within(x, -MAX_MAP_SIDE, 2 * MAX_MAP_SIDE),
                  within(y, -MAX_MAP_SIDE, 2 * MAX_MAP_SIDE)};
    return !isnan(x) && !isnan(y);
}

static bool read_place(Given given)
{
    const Grid *grid = &given.call->world->grid;
    Point at = {0};
    if (given.argument->value.kind == VALUE_ACTOR)
        return read_actor(given);
    if (!has_x_and_y(given, &at))
        return refuse(given, "an actor or a table such as {2.5, 3.5}");
    double z = coordinate(given, "z", 0);
    at = (Point){clamp_int(at.x, 0, grid->width * FIXED_ONE - 1),
                 clamp_int(at.y, 0, grid->height * FIXED_ONE - 1)};
    given.argument->has_z = !isnan(z);
    given.argument->position =
        isnan(z) ? grid_position(grid, at, storey_of(given)) : (Position){at, within(z, -128, 128)};
    return true;
}

static int side_of(Given given, const char *name, int place)
{
    return fixed_floor(within(coordinate(given, name, place), 1, 2 * MAX_MAP_SIDE));
}

// What lies beyond the map is cut off.
static bool read_area(Given given)
{
    const Grid *grid = &given.call->world->grid;
    Point at = {0};
    bool is_table = has_x_and_y(given, &at);
    if (!read_place(given))
        return false;
    Site site = grid_space_at(grid, given.argument->position).site;
    Rect area = {site.x, site.y, 1, 1};
    if (is_table) {
        area = (Rect){fixed_floor(at.x), fixed_floor(at.y), side_of(given, "width", 3),
                      side_of(given, "height", 4)};
        if (!given.argument->has_z || !isnan(coordinate(given, "storey", 0)))
            site.storey = storey_of(given);
    }
    int left = max_int(area.x, 0), top = max_int(area.y, 0);
    area = (Rect){left, top, min_int(area.x + area.width, grid->width) - left,
                  min_int(area.y + area.height, grid->height) - top};
    bool is_there = area.width > 0 && area.height > 0 && site.storey < grid->storeys;
    given.argument->zone = is_there ? (Zone){area, site.storey} : (Zone){{-1, -1}};
    return true;
}

static bool read_argument(Given given, int last)
{
    Argument *argument = given.argument;
    switch (given.parameter->type) {
    case P_NUMBER:
    case P_WHOLE:
    case P_TIME: return read_number(given);
    case P_FLAG: return argument->value.kind == VALUE_FLAG || refuse(given, "true or false");
    case P_TEXT: return read_text(given);
    case P_TEXTS: return read_texts(given, last);
    case P_CHOICE: return read_choice(given);
    case P_COLOR:
        return (argument->value.kind == VALUE_TEXT &&
                parse_color(argument->value.text, &argument->color)) ||
               refuse(given, "a colour such as \"#8b0000\"");
    case P_NAME: return read_name(given);
    case P_ACTOR:
    case P_PLAYER: return read_actor(given);
    case P_PLACE: return read_place(given);
    case P_AREA: return read_area(given);
    case P_TABLE: argument->value = table_value(proxied_table(given.lua, given.index)); return true;
    default: return true;
    }
}

bool read_arguments(lua_State *lua, Call *call)
{
    const Parameter *parameters = call->binding->parameters;
    int last = lua_gettop(lua);
    for (int i = 0; i < MOST_PARAMETERS && parameters[i].name; i++) {
        Argument *argument = &call->arguments[i];
        ParameterType type = parameters[i].type;
        argument->is_given = i < last && !lua_isnil(lua, i + 1);
        if (argument->is_given && type != P_VALUE && type != P_FUNCTION)
            argument->value = type == P_KEY ? peek_key(lua, i + 1) : peek_value(lua, i + 1);
        if ((argument->is_given || !parameters[i].is_optional) &&
            !read_argument((Given){lua, call, i + 1, &parameters[i], argument}, last))
            return false;
    }
    return true;
}
