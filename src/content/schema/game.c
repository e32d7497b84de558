// The root element, and the settings and assets of a whole game.
#include "content/schema/schema.h"

#define AT(member) offsetof(ImageDef, member)
static const Field image_fields[] = {{"file", A_IMAGES, AT(file), "A PNG file.", .required = true},
                                     {"cells", A_WHOLES, AT(cells),
                                      "Columns and rows, if it is a sheet.", "1", .count = 2,
                                      .low = 1, .high = 256, .is_basic = true},
                                     {0}};
const Element image_element = {"image", "Names a picture or a sheet of them.", sizeof(ImageDef),
                               image_fields};
#undef AT

#define AT(member) offsetof(GlyphSheet, member)
static const Field glyphs_fields[] = {
    {"file", A_IMAGES, AT(file), "Rows of cells that are as high as the font's.", .required = true},
    {"characters", A_TEXT, AT(characters), "What the cells show, in order; spaces do not count.",
     .required = true, .is_unseen = true},
    {"width", A_WHOLE, AT(width), "Of a cell, if not the font's.", .low = 1, .high = 512,
     .given = AT(has_width)},
    {0}};
static const Element glyphs_element = {"glyphs", "Adds any characters to a font.",
                                       sizeof(GlyphSheet), glyphs_fields};
#undef AT

#define AT(member) offsetof(FontDef, member)
static const Field font_fields[] = {
    {"file", A_IMAGES, AT(file), "16 by 14 cells for the Latin-1 codes from 32.", .required = true},
    {"spacing", A_WHOLE, AT(spacing), "Pixels after each glyph's ink.", "1", .high = 64},
    {0}};
static const Child font_children[] = {{&glyphs_element, CHILD_ADDED, AT(sheets)}, {0}};
const Element font_element = {"font", "Names a font. What it lacks comes from the fallback.",
                              sizeof(FontDef), font_fields, font_children};
#undef AT

#define AT(member) offsetof(SoundDef, member)
static const Field sound_fields[] = {
    {"file", A_SOUND_FILE, AT(sound), "A WAV or Ogg Vorbis file.", .required = true},
    {"volume", A_NUMBER, AT(volume), "1 plays it as it is.", "1", .high = 8, .is_basic = true},
    {0}};
const Element sound_element = {"sound", "Names a sound or a piece of music.", sizeof(SoundDef),
                               sound_fields};
#undef AT

static const Field script_fields[] = {
    {"file", A_TEXT_FILE, offsetof(ScriptDef, file), "A file of Lua 5.4.", .required = true}, {0}};
static const Element script_element = {
    "script", "Functions for the game to call. All scripts share their globals, and load in order.",
    sizeof(ScriptDef), script_fields};

#define AT(member) offsetof(CameraDef, member)
static const Field camera_fields[] = {
    {"fov", A_NUMBER, AT(fov), "Degrees across a 4:3 view.", "60", .low = 10, .high = 170},
    {"pitch", A_NUMBER, AT(max_pitch), "How far a player may look up and down.", "30", .high = 60},
    {"behind", A_NUMBER, AT(behind), "How far the eye is behind the player.", .high = 1},
    {"near", A_NUMBER, AT(near), "Nearer sprites are not drawn.", "0.1", .high = 2},
    {"stretch", A_NUMBER, AT(stretch), "How much taller than wide the game's pixels are.", "1",
     .low = 1, .high = 2},
    {"side-light", A_NUMBER, AT(side_light), "Brightness of east and west faces.", "0.75",
     .high = 1},
    {"bob", A_NUMBER, AT(bob), "How far the eye rises and falls in walking.", .high = 1},
    {"smooth", A_FLAG, AT(smooth),
     "Far walls and floors are drawn from smaller copies of their pictures, so that they do not "
     "shimmer. Left out, it is yes under the free rules and no under the classic.",
     .given = AT(has_smooth)},
    {0}};
static const Element camera_element = {"camera", "How the world is seen.", sizeof(CameraDef),
                                       camera_fields};
#undef AT

#define AT(member) offsetof(Scoring, member)
static const Field scoring_fields[] = {
    {"per-second", A_WHOLE, AT(per_second), "Bonus for each second under par.", .high = 10000},
    {"perfect", A_WHOLE, AT(perfect), "Bonus for each ratio of 100%.", .high = 1000000},
    {"life-every", A_WHOLE, AT(life_every), "Points that earn a life.", .high = MAX_AMOUNT},
    {"levels", A_WHOLE, AT(levels), "How many levels the averages are taken over.", .high = 1000,
     .given = AT(has_levels), .zero_is_left_out = true},
    {"first-scores", A_WHOLE, AT(first_scores), "Fills a new table of high scores.",
     .high = MAX_AMOUNT},
    {0}};
static const Element scoring_element = {"scoring", "What earns points, and what they earn.",
                                        sizeof(Scoring), scoring_fields};
#undef AT

#define AT(member) offsetof(Difficulty, member)
static const Field difficulty_fields[] = {
    {"damage", A_WHOLES, AT(damage), "The damage that players take.", "100", .count = SKILLS,
     .high = 1000},
    {"speed", A_WHOLES, AT(speed), "How fast monsters move.", "100", .count = SKILLS, .high = 400},
    {"refire", A_WHOLES, AT(refire), "The time between a monster's attacks.", "100",
     .count = SKILLS, .high = 1000},
    {0}};
static const Element difficulty_element = {"difficulty",
                                           "What each of the four skills changes, in per cent.",
                                           sizeof(Difficulty), difficulty_fields};
#undef AT

#define AT(member) offsetof(WorldSounds, member)
static const Field world_sound_fields[] = {
    {"bump", A_SOUNDS, AT(bump), "The player walks into a wall.", .rules = CLASSIC_RULES},
    {"nothing", A_SOUNDS, AT(nothing), "There is nothing to use."},
    {"locked", A_SOUNDS, AT(locked), "A door is locked, or a push wall blocked."},
    {"open", A_SOUNDS, AT(open), "A door opens."},
    {"close", A_SOUNDS, AT(close), "A door closes."},
    {"push", A_SOUNDS, AT(push), "A push wall moves."},
    {"exit", A_SOUNDS, AT(exit), "An exit is used."},
    {"death", A_SOUNDS, AT(death), "The player dies."},
    {0}};
static const Element world_sounds_element = {"sounds", "The sounds of the world.",
                                             sizeof(WorldSounds), world_sound_fields};
#undef AT

#define AT(member) offsetof(Allowances, member)
static const Field allow_fields[] = {
    {"automap", A_FLAG, AT(automap), "The map of what has been seen.", "true"},
    {"rewind", A_FLAG, AT(rewind), "Running the last half minute backwards.", "true"},
    {"lab", A_FLAG, AT(lab),
     "The ray lab, which shows the whole map; by default until it is published.",
     .given = AT(has_lab)},
    {"cheats", A_FLAG, AT(cheats), "The cheats for testing maps; by default until it is published.",
     .given = AT(has_cheats)},
    {0}};
static const Element allow_element = {"allow", "What players may do beside playing.",
                                      sizeof(Allowances), allow_fields};
#undef AT

#define AT(member) offsetof(Game, member)
static const Field game_fields[] = {
    {"title", A_TEXT, AT(title), "The game's name.", "Untitled", .is_basic = true},
    {"was", A_TEXT, AT(was), "Its earlier titles, between `|`, whose saves and scores it keeps.",
     .is_unseen = true},
    {"rules", A_TEXT, AT(rules_name), "`free`, or Wolfenstein's `classic`.", "free"},
    {"original", A_FLAG, AT(is_original), "It is played with the original's files."},
    {"picture", A_IMAGES, AT(picture), "Stands for the game in the launcher.", .is_basic = true},
    {"canvas", A_WHOLES, AT(canvas), "The size that screens are laid out for.", "320,200",
     .count = 2, .low = 64, .high = 4096},
    {"window", A_WHOLES, AT(window), "The size that its window opens at, if not the usual one.",
     .count = 2, .low = 64, .high = 4096, .given = AT(has_window)},
    {0}};
// In the order in which they are linked: assets first, since the others take them apart.
static const Child game_children[] = {
    {&image_element, CHILD_DEFINITION, AT(images)},
    {&font_element, CHILD_DEFINITION, AT(fonts)},
    {&sound_element, CHILD_DEFINITION, AT(sound_files)},
    {&counter_element, CHILD_DEFINITION, AT(counters)},
    {&weapon_element, CHILD_DEFINITION, AT(weapons)},
    {&actor_element, CHILD_DEFINITION, AT(actors)},
    {&tile_element, CHILD_DEFINITION, AT(tiles)},
    {&object_element, CHILD_DEFINITION, AT(objects)},
    {&offer_element, CHILD_DEFINITION, AT(offers), .rules = FREE_RULES},
    {&speaker_element, CHILD_DEFINITION, AT(speakers), .rules = FREE_RULES},
    {&conversation_element, CHILD_DEFINITION, AT(conversations), .rules = FREE_RULES},
    {&action_element, CHILD_DEFINITION, AT(actions), .rules = FREE_RULES},
    {&screen_element, CHILD_DEFINITION, AT(screens)},
    {&map_element, CHILD_DEFINITION, AT(maps)},
    {&script_element, CHILD_ADDED, AT(scripts), .rules = FREE_RULES},
    {&camera_element, CHILD_SINGLE, AT(camera)},
    {&allow_element, CHILD_SINGLE, AT(allows)},
    {&scoring_element, CHILD_SINGLE, AT(scoring)},
    {&difficulty_element, CHILD_SINGLE, AT(difficulty), .rules = FREE_RULES},
    {&world_sounds_element, CHILD_SINGLE, AT(sounds)},
    {&hud_element, CHILD_SINGLE, AT(hud)},
    {0}};
const Element game_element = {"game", "A whole game, or a part that another file includes.",
                              sizeof(Game), game_fields, game_children};
#undef AT
