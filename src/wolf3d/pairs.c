#include "wolf3d/pairs.h"

#include <string.h>

#include "wolf3d/editions.h"

// A data file, and a key without which it cannot be read.
typedef struct {
    WolfRole data, key;
    const char *data_release, *key_release; // NULL for a file that no release has
    bool is_of_two_releases;
    WolfRole lacking; // the one that a mod did not bring along with the other; or no role
} Pair;

static const WolfRole pairs[][2] = {{WOLF_MAPS, WOLF_MAPHEAD},
                                    {WOLF_VGAGRAPH, WOLF_VGAHEAD},
                                    {WOLF_VGAGRAPH, WOLF_VGADICT},
                                    {WOLF_AUDIOT, WOLF_AUDIOHED}};

static bool share_a_folder(const char *one, const char *other)
{
    ptrdiff_t length = wolf_base_name(one) - one;
    return length == wolf_base_name(other) - other && strncmp(one, other, length) == 0;
}

static Pair pair_of(WolfReading reading, int number)
{
    Pair pair = {pairs[number][0], pairs[number][1], .lacking = WOLF_NO_ROLE};
    const WolfFile *data = &reading.files[pair.data], *key = &reading.files[pair.key];
    uint32_t with_data = wolf_releases_with(pair.data, data->bytes, &pair.data_release);
    uint32_t with_key = wolf_releases_with(pair.key, key->bytes, &pair.key_release);
    pair.is_of_two_releases = with_data && with_key && !(with_data & with_key);
    if (!share_a_folder(data->name, key->name))
        pair.lacking = reading.order[pair.data] > reading.order[pair.key] ? pair.key : pair.data;
    return pair;
}

static Fit fit_of(WolfReading reading, const Pair *pair)
{
    const WolfFile *files = reading.files;
    switch (pair->key) {
    case WOLF_MAPHEAD: return wolf_maps_fit(files[WOLF_MAPHEAD].bytes, files[WOLF_MAPS].bytes);
    case WOLF_VGAHEAD: return wolf_graphics_fit_head(&reading.game->graphics);
    case WOLF_VGADICT: return wolf_graphics_fit_dictionary(&reading.game->graphics);
    default: return wolf_sounds_fit(&reading.game->sounds);
    }
}

static void write_file(Writer *text, const char *name, const char *release)
{
    write_format(text, "%s", name);
    if (release)
        write_format(text, " (from %s)", release);
}

// `verb` stands between the two files.
static const char *describe(WolfReading reading, const Pair *pair, const char *verb)
{
    Writer text = {0};
    write_file(&text, "this file", pair->data_release);
    write_format(&text, " %s ", verb);
    write_file(&text, reading.files[pair->key].name, pair->key_release);
    if (pair->lacking != WOLF_NO_ROLE)
        write_format(&text, ": the mod lacks its own %s", wolf_role_stem(pair->lacking));
    else if (pair->is_of_two_releases)
        write_format(&text, ": they must come from the same release");
    else
        write_format(&text, ": one of them is from another set, or was changed without the other");
    if (pair->data == WOLF_VGAGRAPH)
        write_format(&text, "; VGAHEAD, VGADICT and VGAGRAPH go together");
    const char *copy =
        text.failed ? NULL : arena_string(reading.scratch, (const char *)text.data, text.size);
    writer_free(&text);
    return copy ? copy : "out of memory";
}

typedef enum { INNOCENT, LIKELY, CERTAIN } Guilt;

static Guilt guilt_of(const Pair *pair, FitKind fit, WolfRole blamed)
{
    if (pair->is_of_two_releases || fit == FIT_BAD)
        return CERTAIN;
    // A file that a release has is neither cut nor damaged, so the other one must be wrong.
    if (blamed == pair->key)
        return pair->key_release && fit != FIT_GOOD ? LIKELY : INNOCENT;
    // Editors leave old maps behind in a file, but never chunks.
    bool is_too_long = fit == FIT_LONG && pair->data != WOLF_MAPS;
    return is_too_long || (pair->data_release && !pair->key_release) ? LIKELY : INNOCENT;
}

bool wolf_explain_error(WolfReading reading, const RcProblem *error, RcProblems *problems)
{
    WolfRole blamed = wolf_role(error->file);
    Guilt most = INNOCENT;
    Pair culprit = {0};
    size_t offset = 0;
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        if (blamed != pairs[i][0] && blamed != pairs[i][1])
            continue;
        Pair pair = pair_of(reading, i);
        Fit fit = fit_of(reading, &pair);
        Guilt guilt = guilt_of(&pair, fit.kind, blamed);
        if (guilt > most) {
            most = guilt, culprit = pair;
            offset = fit.kind == FIT_GOOD && blamed == pair.data ? error->offset : fit.offset;
        }
    }
    if (most != INNOCENT)
        report_error(problems, at_offset(reading.files[culprit.data].name, offset), "%s",
                     describe(reading, &culprit, "does not fit"));
    return most != INNOCENT;
}

void wolf_warn_of_pairs(WolfReading reading, RcProblems *problems)
{
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Pair pair = pair_of(reading, i);
        if (pair.lacking == WOLF_NO_ROLE && !pair.is_of_two_releases)
            continue;
        const char *name = reading.files[pair.data].name;
        Fit fit = fit_of(reading, &pair);
        if (fit.kind == FIT_LONG)
            report_warning(problems, at_offset(name, fit.offset), "%s",
                           describe(reading, &pair, "has more than is listed in"));
        else if (fit.kind == FIT_BAD || pair.is_of_two_releases)
            report_warning(problems, in_file(name), "%s",
                           describe(reading, &pair, "may be misread with"));
    }
}
