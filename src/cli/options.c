#include "cli/options.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "platform/workers.h"

#define ANY_COMMAND "--help --version "
#define GAME_OPTIONS "--edition --mod "
#define VIEW_OPTIONS "--size --fov --rays --threads --kernel "

static const Command commands[] = {
    {"play", "[GAME]", 0, 1, GAME_OPTIONS VIEW_OPTIONS "--map --at --pitch --skill --record ",
     "Plays a game; with none, opens the launcher. The word play may be left out.", command_play},
    {"lab", "[GAME]", 0, 1, GAME_OPTIONS VIEW_OPTIONS "--map --at --pitch --skill ",
     "Opens the ray lab, in its own room or in a game.", command_lab},
    {"edit", "[GAME]", 0, 1, "--size --threads --kernel ",
     "Opens the editor: on a game, on a folder for a new one, or on its home screen.",
     command_edit},
    {"export", "GAME -o FILE", 1, 1, GAME_OPTIONS "--for --lab -o ",
     "Publishes a game as one .html page, one .pack, or a .zip with a Windows program.",
     command_export},
    {"replay", "GAME REPLAY", 2, 2,
     GAME_OPTIONS VIEW_OPTIONS "--trace --hash --shot -o --skill --tics ",
     "Shows a replay, an original .lmp demo, or builtin-N.", command_replay},
    {"shot", "GAME -o PNG", 1, 1, GAME_OPTIONS VIEW_OPTIONS "--map --at --pitch --skill --lab -o ",
     "Draws the 3D view into a file.", command_shot},
    {"check", "GAME", 1, 1, GAME_OPTIONS "--play --skill --proof --json ",
     "Prints every problem in a game.", command_check},
    {"bench", "GAME", 1, 1, GAME_OPTIONS VIEW_OPTIONS "--look --json ", "Times the engine.",
     command_bench},
    {"new", "DIR", 1, 1, "--from --force ", "Starts a game of your own.", command_new},
    {"extract", "GAME -o DIR", 1, 1, GAME_OPTIONS "-o --force ",
     "Unpacks the original's files to PNG, WAV and XML.", command_extract},
};

typedef enum { SWITCH, TEXT, WHOLE, NUMBER, SIZE, PLACE, MOD } OptionType;

typedef struct {
    const char *name, *value;
    OptionType type;
    size_t offset;
    const char *about;
    int low, high;
} Option;

#define AT(member) offsetof(Options, member)
static const Option table[] = {
    {"--map", "M", TEXT, AT(map), "start on this map, by name or number from 1"},
    {"--at", "X,Y,DEG[,Z]", PLACE, AT(at),
     "start here, facing this way, on the floor at or below Z"},
    {"--pitch", "DEG", NUMBER, AT(pitch), "start looking up by so much, as far as the game allows",
     -60, 60},
    {"--skill", "N", WHOLE, AT(skill), "difficulty from 0 to 3 (default 2; for a demo 3)", 0, 3},
    {"--record", "FILE", TEXT, AT(record), "write a replay"},
    {"--lab", "", SWITCH, AT(lab), "show the ray lab's screen"},
    {"--trace", "", SWITCH, AT(trace), "print the state after each step, with no window"},
    {"--hash", "", SWITCH, AT(hash), "print a hash of the last state, with no window"},
    {"--shot", "STEP", WHOLE, AT(shot), "draw the screen after this step, with no window", 0,
     INT32_MAX},
    {"--tics", "N", WHOLE, AT(tics), "tics in each step of a demo (default 4)", 1, RC_MAX_TICS},
    {"-o", "PATH", TEXT, AT(output), "where to write"},
    {"--for", "web|windows", TEXT, AT(target), "what an export is to run on"},
    {"--from", "GAME", TEXT, AT(from), "start from a copy of this game"},
    {"--force", "", SWITCH, AT(force), "write into a folder that is not empty"},
    {"--play", "", SWITCH, AT(play), "also let the autopilot play each map"},
    {"--proof", "FILE", TEXT, AT(proof), "a replay that must win the game"},
    {"--json", "", SWITCH, AT(json), "print the results as JSON"},
    {"--look", "flat|textured", TEXT, AT(look), "floors and shading to time"},
    {"--size", "WxH", SIZE, AT(width), "of the picture or window", 1, MAX_FRAME_SIDE},
    {"--fov", "DEG", NUMBER, AT(fov), "field of view across the picture", 1, 179},
    {"--rays", "N", WHOLE, AT(rays), "cast only this many rays", 1, INT32_MAX},
    {"--threads", "N", WHOLE, AT(threads), "draw on this many threads", 1, MAX_WORKERS},
    {"--kernel", "K", TEXT, AT(kernel), "draw with this kernel, such as avx2, sse4 or reference"},
    {"--edition", "E", TEXT, AT(edition),
     "pick among several games in a folder, such as wl6 or sod"},
    {"--mod", "DIR", MOD, AT(mods), "lay a mod's folder or zip over the game; may be repeated"},
    {"--help", "", SWITCH, AT(help), "print this"},
    {"--version", "", SWITCH, AT(version), "print the version"},
};
#undef AT

static bool is_among(const char *names, const char *name)
{
    const char *found = strstr(names, name);
    while (found && found[strlen(name)] != ' ')
        found = strstr(found + 1, name);
    return found;
}

static bool takes(const Command *command, const Option *option)
{
    return is_among(command->options, option->name) || is_among(ANY_COMMAND, option->name);
}

// Reads exactly `count` numbers between separators.
static bool parse_numbers(const char *text, const char *separators, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        // "0x10" is a size here, not a hexadecimal number.
        size_t length = strcspn(text, separators);
        char part[64] = "";
        if (length < sizeof part)
            memcpy(part, text, length);
        numbers[i] = strtod(part, &end);
        if (end == part || end[strspn(end, " ")] || !isfinite(numbers[i]) ||
            !text[length] != (i == count - 1))
            return false;
        text += length + 1;
    }
    return true;
}

static bool is_within(const Option *option, double number)
{
    return number >= option->low && number <= option->high &&
           (option->type == NUMBER || number == floor(number));
}

static bool store(Options *options, const Option *option, const char *text)
{
    void *target = (char *)options + option->offset;
    double numbers[2] = {0};
    switch (option->type) {
    case SWITCH: return *(bool *)target = true;
    case TEXT: *(const char **)target = text; return *text;
    case PLACE:
        options->has_z = parse_numbers(text, ",", options->at, 4);
        return options->has_at = options->has_z || parse_numbers(text, ",", options->at, 3);
    case MOD: options->mods[options->mod_count++] = text; return *text;
    case SIZE:
        if (!parse_numbers(text, "xX", numbers, 2) || !is_within(option, numbers[0]) ||
            !is_within(option, numbers[1]))
            return false;
        options->width = (int)numbers[0];
        options->height = (int)numbers[1];
        return true;
    default:
        if (!parse_numbers(text, "", numbers, 1) || !is_within(option, numbers[0]))
            return false;
        if (option->type == NUMBER)
            *(double *)target = numbers[0];
        else
            *(int *)target = (int)numbers[0];
        return true;
    }
}

// `argument` may go on with "=value". NULL if the command has no such option.
static const Option *find_option(const Command *command, const char *argument)
{
    argument = strcmp(argument, "-h") == 0 ? "--help" : argument;
    size_t length = strcspn(argument, "=");
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (strlen(option->name) == length && strncmp(option->name, argument, length) == 0)
            return takes(command, option) ? option : NULL;
    }
    return NULL;
}

// `value` may be NULL. Returns the status.
static int set_option(Options *options, const Option *option, const char *value)
{
    if ((option->type == SWITCH) != !value)
        return wrong_call("%s takes %s", option->name, value ? "no value" : option->value);
    if (option->type == MOD && options->mod_count == MAX_MODS)
        return wrong_call("there may be at most %d mods", MAX_MODS);
    if (store(options, option, value))
        return STATUS_OK;
    if (option->high && option->high < INT32_MAX)
        return wrong_call("%s takes %s from %d to %d, not \"%s\"", option->name, option->value,
                          option->low, option->high, value);
    return wrong_call("%s takes %s, not \"%s\"", option->name, option->value, value);
}

// Reads "--name value" or "--name=value", and moves past it. Returns the status.
static int parse_option(Options *options, char ***next, char **end)
{
    const char *argument = *(*next)++, *equals = strchr(argument, '=');
    const Option *option = find_option(options->command, argument);
    if (!option)
        return wrong_call("%s has no option %s; see raycastle --help", options->command->name,
                          argument);
    bool value_follows = !equals && option->type != SWITCH && *next < end;
    return set_option(options, option, value_follows ? *(*next)++ : equals ? equals + 1 : NULL);
}

// After "--" all is an operand, even if it starts with a dash. Returns the status.
static int parse_arguments(Options *options, char **next, char **end)
{
    const Command *command = options->command;
    int operands = 0, status = STATUS_OK;
    for (bool takes_options = true; next < end && status == STATUS_OK;) {
        if (takes_options && strcmp(*next, "--") == 0)
            takes_options = false, next++;
        else if (takes_options && **next == '-' && (*next)[1])
            status = parse_option(options, &next, end);
        else if (operands == command->most_operands)
            status = wrong_call("unexpected \"%s\"; see raycastle --help", *next);
        else
            *(operands++ ? &options->replay : &options->game) = *next++;
    }
    if (status != STATUS_OK || operands >= command->least_operands || options->help ||
        options->version)
        return status;
    return wrong_call("usage: raycastle %s %s", command->name, command->operands);
}

bool options_parse(Options *options, int count, char **arguments)
{
    *options = (Options){commands, .skill = -1, .shot = -1};
    for (int i = 0; count > 1 && i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, arguments[1]) == 0)
            options->command = &commands[i], options->named_command = true;
    }
    return parse_arguments(options, arguments + 1 + options->named_command, arguments + count) ==
           STATUS_OK;
}

void options_print_help(FILE *stream, const Command *only)
{
    fputs("usage: raycastle COMMAND [OPTION]...\n\n", stream);
    for (const Command *command = commands; command < commands + COUNT_OF(commands); command++) {
        if (!only || only == command)
            fprintf(stream, "  %s %s\n      %s\n", command->name, command->operands,
                    command->about);
    }
    fputs("\nGAME is a folder or zip with a game or with Wolfenstein 3D or Spear of Destiny, a "
          "pack,\n"
          "or the name of a bundled game, such as starter.\n\n",
          stream);
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (!only || takes(only, option))
            fprintf(stream, "  %s %-*s %s\n", option->name, 20 - (int)strlen(option->name),
                    option->value, option->about);
    }
    fputs("\nThe exit status is 0, 1 for missing or faulty data or no display, or 2 for a wrong "
          "call.\n",
          stream);
}
