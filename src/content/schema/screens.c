// The HUD, screens, and what is drawn on them.
#include "content/schema/schema.h"

#define AT(member) offsetof(Widget, member)
static const Field placing_fields[] = {
    {"at", A_RECT, AT(at),
     "x,y on the canvas, and for a box or bar its width,height. Text wraps in such a box.",
     .is_basic = true},
    {"anchor", A_CHOICE, AT(anchor), "The edge of a wide window that it keeps to.",
     .choices = "centre left right both"},
    {"align", A_CHOICE, AT(align), "Which part of it is at x, or where text lies in its box.",
     .choices = "left centre right"},
    {"color", A_COLOR, AT(color), "Its colour.", .given = AT(has_color), .is_basic = true},
    {"font", A_FONT, AT(font), "Its font; by default the screen's."},
    {"if", A_NAME, AT(shown_if), "Only while this is not 0.", .element = &counter_element},
    {"unless", A_NAME, AT(shown_unless), "Only while this is 0.", .element = &counter_element},
    {"when", A_CONDITION, AT(shown_when), "Only in play, and while this expression in Lua is true.",
     .rules = FREE_RULES},
    {0}};

static const Field box_fields[] = {{"light", A_COLOR, AT(light), "Its top and left lines."},
                                   {"dark", A_COLOR, AT(dark), "Its bottom and right lines."},
                                   {0}};
static const Field picture_fields[] = {
    {"image", A_IMAGES, AT(image), "One picture or several.", .required = true},
    {"counter", A_NAME, AT(counter), "Picks one of them, from 0.", .element = &counter_element},
    {"frame-time", A_TIME, AT(frame_time), "Otherwise each shows for this long.", "0.5"},
    {0}};
static const Field text_fields[] = {{"text", A_TEXT, AT(text), "The words.", .required = true},
                                    {0}};
static const Field number_fields[] = {
    {"counter", A_NAME, AT(counter), "What it shows.", .required = true,
     .element = &counter_element},
    {"digits", A_WHOLE, AT(digits), "Pads or cuts it to this many; 0 for as many as it has.",
     .high = 10},
    {"format", A_CHOICE, AT(format), "A `clock` shows minutes and seconds.",
     .choices = "plain clock"},
    {"step", A_WHOLE, AT(step), "In a tally it counts up by this much.", .high = MAX_AMOUNT},
    {0}};
static const Field bar_fields[] = {{"counter", A_NAME, AT(counter),
                                    "What it shows; with none, the screen's time.",
                                    .element = &counter_element, .is_basic = true},
                                   {"max", A_WHOLE, AT(max), "The value that fills it.", "100",
                                    .low = 1, .high = MAX_AMOUNT, .is_basic = true},
                                   {"light", A_COLOR, AT(light), "Its top line."},
                                   {"dark", A_COLOR, AT(dark), "Its empty part."},
                                   {0}};
static const Field column_fields[] = {
    {"shows", A_CHOICE, AT(shows), "Which part.", .choices = "name level episode-level score"},
    {"image", A_IMAGES, AT(image), "Stands for the level of a run that won."},
    {0}};
#undef AT

#define WIDGET(name, about, fields)                                                                \
    static const Element name##_element = {#name,  about, sizeof(Widget),                          \
                                           fields, NULL,  placing_fields}
WIDGET(box, "A rectangle.", box_fields);
WIDGET(picture, "A picture.", picture_fields);
WIDGET(text, "Some text.", text_fields);
WIDGET(number, "The value of a counter.", number_fields);
WIDGET(bar, "A bar that fills.", bar_fields);
WIDGET(heading, "The screen's title, or the game's.", NULL);
WIDGET(column, "A column of the high scores.", column_fields);
WIDGET(pages, "The page number of an article.", NULL);

#define AT(member) offsetof(MenuItem, member)
static const Field item_fields[] = {
    {"label", A_TEXT, AT(label), "Its text.", "", .is_basic = true},
    {"opens", A_NAME, AT(opens), "The screen that it leads to.", .element = &screen_element,
     .is_basic = true},
    {"do", A_CHOICE, AT(action), "What it does. Those from `load` on become a list of items.",
     .choices = "open new-game resume end-game quit modern-controls original-controls nothing "
                "load save bind launch help cheats maps items",
     .is_basic = true},
    {"note", A_TEXT, AT(note), "Shown while it is selected.", ""},
    {"setting", A_CHOICE, AT(setting), "The option that it shows and changes.",
     .choices =
         "none mouse-sensitivity invert mouse-walks always-run pad-sensitivity pad-dead-zone "
         "full-screen vsync frame-cap resolution fov rays hud-size crosshair automap flashes "
         "bobbing frame-time effects-volume music-volume effects automap-turns minimal-hud "
         "show-kills show-secrets show-treasure show-time auto-resolution smoothing"},
    {"offer", A_NAME, AT(offer), "What it sells, which makes the menu a shop.",
     .element = &offer_element, .rules = FREE_RULES},
    {"map", A_NAME, AT(map), "Chooses where a new game starts.", .element = &map_element},
    {"skill", A_WHOLE, AT(skill), "Chooses its skill.", "-1", .low = -1, .high = SKILLS - 1},
    {"shown", A_CHOICE, AT(shown), "When it is listed.", .choices = "always playing idle"},
    {"when", A_CONDITION, AT(when),
     "It is listed only in play, and if this expression in Lua is true.", .rules = FREE_RULES},
    {"usable", A_CHOICE, AT(usable), "When it can be chosen.", .choices = "always playing idle"},
    {"default", A_FLAG, AT(is_default), "The cursor starts on it."},
    {"image", A_IMAGES, AT(image), "Shown as its `icon`, or in the `preview`."},
    {"color", A_COLOR, AT(color), "Replaces the screen's.", .given = AT(has_color)},
    {"selected-color", A_COLOR, AT(selected_color), "Replaces the screen's.",
     .given = AT(has_selected_color)},
    {0}};
static const Element item_element = {"item", "A line of a menu.", sizeof(MenuItem), item_fields};
#undef AT

#define AT(member) offsetof(ScreenSounds, member)
static const Field sound_fields[] = {{"open", A_SOUNDS, AT(open), "The screen appears."},
                                     {"move", A_SOUNDS, AT(move), "The cursor moves."},
                                     {"choose", A_SOUNDS, AT(choose), "An item is chosen."},
                                     {"back", A_SOUNDS, AT(back), "The menu is left."},
                                     {"refuse", A_SOUNDS, AT(refuse), "An item cannot be chosen."},
                                     {"count", A_SOUNDS, AT(count), "A tally counts."},
                                     {"counted", A_SOUNDS, AT(counted), "A count ends."},
                                     {"perfect", A_SOUNDS, AT(perfect), "A ratio ends at 100."},
                                     {"none", A_SOUNDS, AT(none), "A ratio ends at 0."},
                                     {0}};
static const Element sounds_element = {"sounds", "The sounds of a screen.", sizeof(ScreenSounds),
                                       sound_fields};
#undef AT

#define AT(member) offsetof(ScreenDef, member)
static const Field screen_fields[] = {
    {"kind", A_CHOICE, AT(kind), "What it does.",
     .choices = "picture menu tally scores article demo", .is_basic = true},
    {"title", A_TEXT, AT(title), "For its <heading>.", .is_basic = true},
    {"canvas", A_WHOLES, AT(canvas), "The size that it is laid out for, if not the game's.",
     .count = 2, .low = 64, .high = 4096, .given = AT(has_canvas)},
    {"background", A_COLOR, AT(background), "Fills the window; the game shows through its alpha.",
     "#000000", .is_basic = true},
    {"hud", A_FLAG, AT(shows_hud), "The HUD stays."},
    {"music", A_SOUNDS, AT(music), "Starts unless it is playing already."},
    {"time", A_TIME, AT(time), "It ends by itself after this long; 0 for never."},
    {"next", A_NAME, AT(next), "The screen after it.", .element = &screen_element,
     .is_basic = true},
    {"on-key", A_NAME, AT(on_key), "Where a key leads, if not there.", .element = &screen_element},
    {"fade-in", A_TIME, AT(fade_in), "How long it takes to appear."},
    {"fade-out", A_TIME, AT(fade_out), "How long it takes to go."},
    {"fizzle", A_TIME, AT(fizzle),
     "How long the view takes to dissolve into its background; for a demo, out of it."},
    {"fade-color", A_COLOR, AT(fade_color), "What it fades to.", "#000000"},
    {"font", A_FONT, AT(font), "For its text; by default the HUD's."},
    {"color", A_COLOR, AT(color), "Of its text.", "#ffffff"},
    {"selected-color", A_COLOR, AT(selected_color), "Of the item under the cursor.", "#ffffff"},
    {"selected-background", A_COLOR, AT(selected_background), "Behind that item."},
    {"disabled-color", A_COLOR, AT(disabled_color), "Of an item that cannot be chosen.", "#808080"},
    {"area", A_RECT, AT(area), "Where its items or its article go.", "60,60,200,120"},
    {"align", A_CHOICE, AT(align), "How its items stand in that.", .choices = "left centre right"},
    {"spacing", A_WHOLE, AT(spacing), "From one row to the next.", "12", .low = 1, .high = 4096},
    {"cursor", A_IMAGES, AT(cursor), "Marks the selected item; a second picture blinks."},
    {"cursor-x", A_WHOLE, AT(cursor_x), "Where that is drawn.", .high = 4096},
    {"icon", A_RECT, AT(icon), "Where each item's image goes: x, and y below its row.",
     .given = AT(has_icon)},
    {"preview", A_RECT, AT(preview), "Where the selected item's image goes.",
     .given = AT(has_preview)},
    {"note", A_RECT, AT(note), "Where the selected item's note goes."},
    {"note-font", A_FONT, AT(note_font), "For that, if not the screen's."},
    {"text", A_TEXT_FILE, AT(text), "An [article](#articles)'s text file."},
    {"palette", A_IMAGES, AT(palette), "A row of the colours that the article numbers."},
    {"demos", A_DEMOS, AT(demos),
     "The recordings that it plays in turn; unless it is a `demo`, behind its background."},
    {0}};
static const Child screen_children[] = {
    {&sounds_element, CHILD_SINGLE, AT(sounds)},
    {&item_element, CHILD_LIST, AT(items)},
    {&box_element, CHILD_ADDED, AT(widgets), WIDGET_BOX},
    {&picture_element, CHILD_ADDED, AT(widgets), WIDGET_PICTURE},
    {&text_element, CHILD_ADDED, AT(widgets), WIDGET_TEXT},
    {&number_element, CHILD_ADDED, AT(widgets), WIDGET_NUMBER},
    {&bar_element, CHILD_ADDED, AT(widgets), WIDGET_BAR},
    {&heading_element, CHILD_ADDED, AT(widgets), WIDGET_HEADING},
    {&column_element, CHILD_ADDED, AT(widgets), WIDGET_COLUMN},
    {&pages_element, CHILD_ADDED, AT(widgets), WIDGET_PAGES},
    {0}};
const Element screen_element = {"screen", "A picture, menu, tally, table of scores or article.",
                                sizeof(ScreenDef), screen_fields, screen_children};
#undef AT

// clang-format off
#define HUD_WIDGETS(offset) \
    {&box_element, CHILD_LIST, offset, WIDGET_BOX}, \
    {&picture_element, CHILD_LIST, offset, WIDGET_PICTURE}, \
    {&text_element, CHILD_LIST, offset, WIDGET_TEXT}, \
    {&number_element, CHILD_LIST, offset, WIDGET_NUMBER}, \
    {&bar_element, CHILD_LIST, offset, WIDGET_BAR}
// clang-format on

static const Child minimal_children[] = {HUD_WIDGETS(offsetof(MinimalHud, widgets)), {0}};
static const Element minimal_element = {
    "minimal", "What players who choose a minimal HUD get instead, with no status bar.",
    sizeof(MinimalHud), NULL, minimal_children};

#define AT(member) offsetof(Hud, member)
static const Field hud_fields[] = {
    {"view-height", A_WHOLE, AT(view_height), "Canvas rows for the view, above a status bar.",
     .high = 4096, .given = AT(has_view_height), .zero_is_left_out = true},
    {"border", A_COLOR, AT(border), "Fills the status bar's rows.", "#000000"},
    {"crosshair", A_FLAG, AT(has_crosshair), "A crosshair shows, unless the player has chosen.",
     .is_basic = true},
    {"map", A_FLAG, AT(has_map), "The automap starts in the corner.", .is_basic = true},
    {"hurt-color", A_COLOR, AT(hurt_color), "Of an arrow towards where damage came from."},
    {"font", A_FONT, AT(font), "For its text, messages and the automap."},
    {"color", A_COLOR, AT(color), "Of that text.", "#ffffff", .is_basic = true},
    {"demo-label", A_SPRITES, AT(demo_label), "Lies over the view in a demo.",
     .rules = CLASSIC_RULES},
    {"replay-label", A_SPRITES, AT(replay_label), "Blinks over the view while a death is replayed.",
     .rules = CLASSIC_RULES},
    {0}};
static const Child hud_children[] = {
    HUD_WIDGETS(AT(widgets)), {&minimal_element, CHILD_SINGLE, AT(minimal)}, {0}};
const Element hud_element = {"hud", "What is drawn over and under the view in play.", sizeof(Hud),
                             hud_fields, hud_children};
#undef AT
