// A linked game: every definition, checked and pointing at what it names.
//
// A game never changes, so any number of worlds on any threads may share one. Its arena owns it.
#pragma once

#include "content/screens.h"

// What each kit adds to the schema. Ends with NULL.
typedef const struct Extension *const *Kits;

// What a rule set offers to definitions. Each list ends with a zeroed entry.
typedef struct {
    const char *name;
    const Action *actions, *controllers;
    Kits kits; // all whose elements a game may have, even if these rules ignore them
    bool runs_kits, has_heights, runs_scripts;
    bool smooths; // unless a game's camera says otherwise
} Vocabulary;

// Its actions, or with `steers` its controllers and its kits', by number. NULL past the end.
const Action *action_at(const Vocabulary *vocabulary, bool steers, int index);

typedef struct {
    Id id;
    Fixed fov, behind, near, stretch, side_light, bob;
    Angle max_pitch;
    bool smooth, has_smooth;
} CameraDef;

typedef struct {
    Id id;
    int per_second, perfect, life_every, levels, first_scores;
    bool has_levels;
} Scoring;

// In per cent, for each skill.
typedef struct {
    Id id;
    int damage[SKILLS], speed[SKILLS], refire[SKILLS];
} Difficulty;

typedef struct {
    Id id;
    Sounds bump, nothing, locked, open, close, push, exit, death;
} WorldSounds;

// What a maker lets players do beside playing.
typedef struct {
    Id id;
    bool automap, rewind, lab, cheats;
    bool has_lab, has_cheats;
} Allowances;

typedef struct {
    Id id;
    Images file;
    int cells[2];
} ImageDef;

// Further glyphs of a font.
typedef struct {
    Id id;
    Images file;
    const char *characters;
    int width;
    bool has_width;
} GlyphSheet;

typedef struct {
    Id id;
    Images file;
    int spacing;
    LIST(GlyphSheet) sheets;
    const Font *font;
} FontDef;

typedef LIST(Code *) CodePieces;

typedef struct RcGame {
    Arena arena;
    Pack pack;
    const char *identity;                 // the same for all copies of a game that can share saves
    LIST(const char *) former_identities; // whose files it opens too
    const char *stock_maps;               // as in WolfEdition
    Bytes map_set; // describes the original's maps, unless they are stock: see wolf3d/map_set.h
    const char *edition; // of the original files, or NULL
    const char *was;     // its earlier titles, between bars; or NULL
    const char *title, *rules_name;
    const Vocabulary *rules;
    Vocabulary registered; // by the program that opened it; its lists may be NULL
    bool is_original;
    bool is_published; // it came from a pack, and not from its maker's files
    Allowances allows;
    Images picture;
    int canvas[2], window[2];
    bool has_window;
    CameraDef camera;
    Scoring scoring;
    Difficulty difficulty;
    WorldSounds sounds;
    Hud hud;
    LIST(ImageDef) images;
    LIST(FontDef) fonts;
    Sounds sound_files;
    LIST(CounterDef) counters;
    LIST(WeaponDef) weapons;
    LIST(ActorDef) actors;
    LIST(TileDef) tiles;
    LIST(Spawn) objects;
    LIST(Offer) offers;
    LIST(SpeakerDef) speakers;
    LIST(Conversation) conversations;
    LIST(GameAction) actions;
    LIST(ScreenDef) screens;
    LIST(MapDef) maps;
    int surface_count;       // see Image.surface
    uint64_t surfaces_print; // a hash of those pictures, the skies like them, and the maps
    LIST(ScriptDef) scripts;
    CodePieces pieces;                  // of Lua, in attributes
    const struct Scripting *scripting;  // NULL if it has no Lua at all
    const char *printed;                // by its scripts as they load; or NULL
    const char *factions[MAX_FACTIONS]; // by number; NULL past the last
} Game;

static inline bool game_allows_lab(const Game *game)
{
    return game->allows.has_lab ? game->allows.lab : !game->is_published;
}

static inline bool game_allows_cheats(const Game *game)
{
    return game->allows.has_cheats ? game->allows.cheats : !game->is_published;
}

// By name, or NULL. What has been registered comes before the rules' own, so that a new one of
// theirs changes no program.
const Action *game_find_action(const Game *game, const char *name);
const Action *game_find_controller(const Game *game, const char *name);

// What fills the storeys where they have nothing. It comes after the last tile, and has no name.
static inline Angle game_max_pitch(const Game *game, const MapDef *map)
{
    return map->has_max_pitch ? map->max_pitch : game->camera.max_pitch;
}

static inline const TileDef *game_air(const Game *game)
{
    return &game->tiles.items[game->tiles.count];
}

// Finds a definition by name in one of a game's lists; NULL if it is not there.
#define GAME_FIND(list, name)                                                                      \
    find_definition((list).items, (list).count, sizeof *(list).items, name)
const void *find_definition(const void *items, int count, size_t size, const char *name);
