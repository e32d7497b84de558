// The inspector's forms and its outline, worked by pointing and typing.
#include <string.h>

#include "base/random.h"
#include "editor/commands/references.h"
#include "support/maker.h"

static const Vec IN_PANEL = {1000, 400};

static Maker maker;
static Editor *editor;
static struct {
    const char *file;
    int line;
} opened;

static void edit_text(void *context, const char *file, int line)
{
    (void)context;
    opened.file = arena_format(&maker.rig.arena, "%s", file);
    opened.line = line;
}

static void open_game(const char *folder)
{
    maker_open(&maker, folder);
    editor = maker.editor;
    editor->options.host.edit_text = edit_text;
}

static int start(void **state)
{
    (void)state;
    open_game("templates/story");
    return 0;
}

static int end(void **state)
{
    (void)state;
    maker_end(&maker);
    return 0;
}

static Box box_of(const char *name)
{
    maker_look(&maker, NULL);
    return gui_find(&editor->gui, name);
}

// Scrolls down the panel until it shows.
static Box find(const char *name)
{
    for (int i = 0; i < 12 && box_of(name).height < 12; i++)
        maker_wheel(&maker, IN_PANEL, i ? -6 : 60);
    if (box_of(name).width == 0)
        fail_msg("there is no \"%s\"", name);
    return box_of(name);
}

static void press(const char *name)
{
    maker_click(&maker, box_centre(find(name)));
}

static void type(const char *text)
{
    maker_look(&maker, NULL);
    maker_type(&maker, text);
    maker_tap(&maker, KEY_ENTER);
}

static void fill_in(const char *label, const char *text)
{
    press(label);
    maker_command(&maker, 'a');
    maker_tap(&maker, KEY_BACKSPACE);
    type(text);
}

static void pick(const char *label, const char *search)
{
    press(label);
    type(search);
}

static Tag *definition(const char *element, const char *name)
{
    return document_definition(editor->document, element, name);
}

static void go_to(const char *name)
{
    press("Game");
    fill_in("Search the game", name);
    press(name);
}

static void show(const char *element, const char *name)
{
    assert_non_null(definition(element, name));
    editor_go_to_tag(editor, definition(element, name));
}

static const char *value_of(const char *element, const char *name, const char *attribute)
{
    const char *value = tag_get(definition(element, name), attribute);
    return value ? value : "(left out)";
}

static const char *last_step(void)
{
    const char *label = project_undo_label(document_project(editor->document));
    return label ? label : "(none)";
}

static void assert_xml_has(const char *text)
{
    if (!strstr(maker_text(&maker, "game.xml"), text))
        fail_msg("no %s in\n%s", text, maker_text(&maker, "game.xml"));
}

static void assert_playable(void)
{
    RcProblems problems = {0};
    RcGame *game = maker_reopen(&maker, &problems);
    if (!game)
        fail_msg("%s", problems.list.items[0].message);
    rc_game_close(game);
    problems_clear(&problems);
}

// ---- Values -------------------------------------------------------------------------------------

static void a_number_is_typed_checked_and_reset(void **state)
{
    (void)state;
    go_to("hero");
    fill_in("Speed", "100");
    assert_string_equal(editor->notice, "Speed must be from 0 to 70.");
    fill_in("Speed", "quick");
    assert_string_equal(editor->notice, "“quick” is not a number such as 1.5.");
    assert_string_equal(last_step(), "(none)");
    fill_in("Speed", " 3.5 ");
    assert_xml_has("health=\"100\" speed=\"3.5\"\n");
    assert_string_equal(last_step(), "Change speed");
    press("Reset speed");
    assert_string_equal(value_of("actor", "hero", "speed"), "(left out)");
}

static void a_drag_is_one_step_and_can_be_called_off(void **state)
{
    (void)state;
    show("actor", "hero");
    Vec from = box_centre(find("Speed label")), to = {from.x + 30, from.y};
    maker_drag(&maker, from, to);
    assert_string_equal(value_of("actor", "hero", "speed"), "3.6");
    maker_point(&maker, from);
    maker_key(&maker, KEY_MOUSE_LEFT, true);
    maker_point(&maker, (Vec){0, from.y});
    assert_string_equal(value_of("actor", "hero", "speed"), "0");
    maker_tap(&maker, KEY_ESCAPE);
    maker_key(&maker, KEY_MOUSE_LEFT, false);
    assert_string_equal(value_of("actor", "hero", "speed"), "3.6");
    maker_command(&maker, 'z');
    assert_string_equal(value_of("actor", "hero", "speed"), "2.6");
    assert_string_equal(last_step(), "(none)");
}

static void the_rest_are_under_more_but_not_those_of_other_rules(void **state)
{
    (void)state;
    show("actor", "table");
    assert_true(box_of("Flinch").width == 0);
    press("More");
    fill_in("Find a setting", "marksman");
    assert_true(box_of("Marksman").width == 0);
    fill_in("Find a setting", "pain");
    Box slider = find("Flinch slider");
    maker_drag(&maker, box_centre(slider), (Vec){0, slider.y});
    assert_string_equal(value_of("actor", "table", "flinch"), "0");
    fill_in("Find a setting", "glows");
    press("Glows");
    assert_string_equal(value_of("actor", "table", "glows"), "true");
    press("Glows");
    assert_string_equal(value_of("actor", "table", "glows"), "(left out)");
}

static void a_click_on_the_map_keeps_what_was_typed(void **state)
{
    (void)state;
    show("actor", "hero");
    press("Health");
    maker_type(&maker, "80");
    maker_click(&maker, maker_on_plan(&maker, 10, 20));
    assert_string_equal(value_of("actor", "hero", "health"), "80");
}

static void a_new_plan_colour_is_painted_into_the_maps(void **state)
{
    (void)state;
    show("tile", "grass");
    fill_in("Plan colour", value_of("tile", "hedge", "color"));
    assert_string_equal(editor->notice, "That colour stands for “hedge” already.");
    press("Plan colour swatch");
    Box shades = find("Shades");
    maker_drag(&maker, box_centre(shades), (Vec){1279, 0});
    maker_tap(&maker, KEY_ESCAPE);
    assert_string_equal(last_step(), "Change plan colour");
    assert_playable();
}

// ---- Names --------------------------------------------------------------------------------------

static void all_that_names_a_definition_follows_its_name(void **state)
{
    (void)state;
    static const char *const renamed[][2] = {{"counter", "silver-key"}, {"actor", "note"},
                                             {"image", "lantern"},      {"sound", "door"},
                                             {"map", "hilltop"},        {"map", "garden"}};
    for (int i = 0; i < COUNT_OF(renamed); i++) {
        const char *name = arena_format(&maker.rig.arena, "other-%d", i);
        show(renamed[i][0], renamed[i][1]);
        fill_in("Name", name);
        assert_non_null(definition(renamed[i][0], name));
    }
    assert_string_equal(value_of("actor", "letter", "like"), "other-1");
    assert_string_equal(value_of("actor", "lantern", "sprite"), "other-2");
    fill_in("Name", "OTHER-4");
    assert_string_equal(editor->notice, "The name “OTHER-4” is taken.");
    assert_playable();
}

static void a_door_gets_a_new_key(void **state)
{
    (void)state;
    show("tile", "door");
    press("Key");
    press("New counter…");
    type("red-key");
    assert_string_equal(value_of("tile", "door", "key"), "red-key");
    assert_string_equal(value_of("counter", "red-key", "key"), "true");
    press("Back");
    assert_int_equal(editor->inspected, definition("tile", "door")->id);
}

static void pictures_and_sounds_come_from_the_shelf_too(void **state)
{
    (void)state;
    show("tile", "hedge");
    pick("Wall", "brick.png");
    press("Wall");
    press("Another");
    type("ripples");
    press("ripples:2");
    maker_key(&maker, KEY_SHIFT, true);
    press("ripples:4");
    maker_key(&maker, KEY_SHIFT, false);
    maker_tap(&maker, KEY_ESCAPE);
    assert_string_equal(value_of("tile", "hedge", "wall"), "textures/brick.png | ripples:2-4");
    show("tile", "door");
    pick("Sound", "zap");
    assert_string_equal(value_of("tile", "door", "sound"), "zap");
    assert_playable();
}

// ---- Children -----------------------------------------------------------------------------------

static void a_conversation_is_written_without_xml(void **state)
{
    (void)state;
    press("Game");
    press("New conversation");
    type("toll");
    fill_in("Text", "Halt!\tWho goes there?");
    press("Add choice");
    type("A friend.");
    press("Next");
    press("New line");
    type("Pass — friend.");
    const Tag *first = tag_child(definition("conversation", "toll"), "line");
    assert_string_equal(tag_get(first, "text"), "Halt! Who goes there?");
    assert_xml_has("<choice text=\"A friend.\" next=\"a-friend\"/>");
    assert_xml_has("<line text=\"Pass — friend.\" name=\"a-friend\"/>");
    assert_playable();
}

static void naming_a_line_keeps_the_way_into_it(void **state)
{
    (void)state;
    Tag *talk = document_define(
        editor->document, "<conversation name=\"c\"><line text=\"One\"/><line text=\"Two it is\"/>"
                          "<line text=\"Three\"/></conversation>");
    document_end_step(editor->document, "Add", false);
    editor_go_to_tag(editor, talk->children.items[2]);
    pick("Next", "two");
    assert_xml_has("<line text=\"One\" next=\"two-it-is\"/>");
    assert_xml_has("<line text=\"Three\" next=\"two-it-is\"/>");
    editor_go_to_tag(editor, talk->children.items[1]);
    press("Delete this line");
    assert_xml_has("<line text=\"One\"/>");
    assert_xml_has("<line text=\"Three\"/>");
}

static void a_trigger_goes_to_a_new_entrance(void **state)
{
    (void)state;
    show("actor", "well");
    press("Add to this actor");
    press("Trigger");
    press("Add effect");
    press("Go");
    type("hilltop");
    press("Entrance");
    maker_type(&maker, "bottom");
    press("New entrance “bottom”");
    maker_click(&maker, maker_on_plan(&maker, 6, 6));
    assert_xml_has("at=\"6.5,6.5\" name=\"bottom\"");
    fill_in("Name", "cellar");
    assert_xml_has("<go map=\"hilltop\" entrance=\"cellar\"/>");
    assert_playable();
}

static void children_are_moved_and_removed(void **state)
{
    (void)state;
    show("actor", "letter");
    const Tag *trigger = tag_child(definition("actor", "letter"), "trigger");
    press("Move or remove this give");
    press("Move up");
    assert_string_equal(trigger->children.items[0]->name, "give");
    press("Move or remove this say");
    press("Remove");
    assert_int_equal(trigger->children.count, 1);
}

static void a_double_click_deletes_one_thing(void **state)
{
    (void)state;
    Tag *map = definition("map", "garden");
    int count = map->children.count;
    editor_go_to_tag(editor, tag_child(map, "trigger"));
    maker_point(&maker, box_centre(find("Delete this trigger")));
    maker_tap(&maker, KEY_MOUSE_LEFT);
    maker_look(&maker, NULL);
    maker_tap(&maker, KEY_MOUSE_LEFT);
    assert_int_equal(map->children.count, count - 1);
    assert_string_equal(editor->notice, "“Trigger” has been deleted. Ctrl+Z brings it back.");
    assert_true(box_of("Keep it").width == 0);
}

static void a_new_child_loses_none_that_were_inherited(void **state)
{
    (void)state;
    show("actor", "table");
    press("More");
    pick("Based on", "note");
    press("Fewer");
    press("Add to this actor");
    press("Trigger");
    const ActorDef *table = GAME_FIND(document_game(editor->document)->actors, "table");
    assert_int_equal(table->triggers.count, 2);
}

static void a_problem_shows_beside_its_field(void **state)
{
    (void)state;
    tag_set(definition("actor", "hero"), "height", "tall");
    document_end_step(editor->document, "Spoil", false);
    show("actor", "hero");
    float y = find("Not a number such as 1.5").y;
    assert_true(y > find("Height").y && y < find("Solid").y);
    fill_in("Height", "1");
    assert_true(box_of("Not a number such as 1.5").width == 0);
}

static void undo_is_advised_only_if_it_can_be_done(void **state)
{
    (void)state;
#define UNREADABLE(remedy)                                                                         \
    "The game's XML cannot be read, so there are no forms to show. " remedy                        \
    " it as text: the list of problems says where."
    editor_write(editor, "game.xml", (Bytes){(const uint8_t *)"<game", 5});
    find(UNREADABLE("Undo, or mend"));
    maker_end(&maker);
    maker_open_files(&maker, &(RcFile){"game.xml", "<game", 5}, 1);
    editor = maker.editor;
    find(UNREADABLE("Mend"));
}

// Leaves the picker of a new <give> open.
static const Tag *start_giving(void)
{
    Tag *talk = document_define(editor->document,
                                "<conversation name=\"c\"><line text=\"Here\"/></conversation>");
    document_end_step(editor->document, "Add", false);
    editor_go_to_tag(editor, talk);
    press("Add effect");
    press("Give");
    maker_look(&maker, NULL);
    return tag_child(talk, "line");
}

static void giving_an_item_gives_what_its_pickup_does(void **state)
{
    (void)state;
    const Tag *line = start_giving();
    maker_look(&maker, "give");
    assert_null(definition("weapon", "shotgun"));
    type("shotgun");
    maker_look(&maker, "given");
    assert_int_equal(line->children.count, 2);
    assert_xml_has("<give what=\"shotgun\"/>");
    assert_xml_has("<give what=\"shells\" amount=\"8\"/>");
    assert_null(definition("actor", "shotgun"));
    assert_playable();
    maker_command(&maker, 'z');
    assert_null(definition("weapon", "shotgun"));
    editor_go_to_tag(editor, tag_child(tag_child(definition("conversation", "c"), "line"), "give"));
    pick("What", "potion-case");
    assert_xml_has("<give what=\"health\" amount=\"50\" below=\"100\"/>");
}

static bool is_offered(const char *name)
{
    bool is_seen = false;
    for (int i = 0; i < 30 && !is_seen; i++) {
        is_seen = box_of(name).width > 0;
        maker_tap(&maker, KEY_DOWN);
        maker_tap(&maker, KEY_DOWN);
        maker_tap(&maker, KEY_DOWN);
    }
    return is_seen;
}

static void what_is_seldom_given_must_be_searched_for(void **state)
{
    (void)state;
    start_giving();
    assert_true(is_offered("lives"));
    assert_false(is_offered("lives-earned"));
    assert_false(is_offered("slime-bite"));
    maker_type(&maker, "slime");
    assert_true(is_offered("slime-bite"));
}

// ---- The outline --------------------------------------------------------------------------------

static void a_standard_screen_is_copied_by_its_first_change(void **state)
{
    (void)state;
    go_to("page");
    go_to("Camera");
    assert_string_equal(last_step(), "(none)");
    go_to("page");
    fill_in("Title", "Mine");
    assert_string_equal(value_of("screen", "page", "title"), "Mine");
    assert_int_equal(editor->inspected, definition("screen", "page")->id);
    go_to("Difficulty");
    Vec from = box_centre(find("Damage label"));
    maker_drag(&maker, from, (Vec){from.x + 30, from.y});
    assert_xml_has("<difficulty damage=\"110\"/>");
    assert_playable();
}

static void definitions_are_added_copied_and_deleted(void **state)
{
    (void)state;
    press("Game");
    press("New script");
    assert_xml_has("<script file=\"script.lua\"/>");
    press("Open script.lua");
    assert_string_equal(opened.file, "script.lua");
    show("map", "hilltop");
    press("Duplicate this map");
    assert_string_not_equal(value_of("map", "hilltop-2", "image"),
                            value_of("map", "hilltop", "image"));
    press("Open its XML");
    assert_int_equal(opened.line, tag_line(definition("map", "hilltop-2")));
    assert_playable();
    press("Delete this map");
    maker_look(&maker, "delete-map");
    press("Keep it");
    assert_non_null(definition("map", "hilltop-2"));
    press("Delete this map");
    press("Delete");
    assert_null(definition("map", "hilltop-2"));
    assert_string_equal(editor->notice,
                        "The map “hilltop-2” has been deleted. Ctrl+Z brings it back.");
    show("tile", "grass");
    press("Delete this tile");
    assert_non_null(strstr(editor->notice, "“grass” cannot be deleted"));
    assert_playable();
}

static void a_widget_is_dragged_on_its_screen(void **state)
{
    (void)state;
    show("screen", "ending");
    Box picture = find("Screen picture");
    float scale = picture.width / 320;
    Vec from = {box_centre(picture).x, picture.y + 70 * scale};
    maker_drag(&maker, from, (Vec){from.x - 20 * scale, from.y - 30 * scale});
    assert_xml_has("<text at=\"140,36\"");
    assert_string_equal(last_step(), "Move text");
}

// ---- Any game, and any hand ---------------------------------------------------------------------

// One form for each element that it has.
static void show_all_below(Tag *tag, NameTable *seen)
{
    const Element *element = tag_element(tag);
    if (element && !name_table_get(seen, element->about)) {
        name_table_set(seen, &maker.rig.arena, element->about, tag);
        editor->inspected = tag->id;
        assert_true(box_of("Open its XML").width > 0);
        if (box_of("More").width > 0)
            press("More");
        maker_look(&maker, NULL);
    }
    FOR_EACH (Tag *const, child, tag->children)
        show_all_below(*child, seen);
}

static void looking_at_forms_changes_nothing(void **state)
{
    (void)state;
    static const char *const games[] = {"brimstone", "moonfish", "wolf3d"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        NameTable seen = {0};
        open_game(games[i]);
        uint64_t revision = project_revision(document_project(editor->document));
        Tags tags = document_definitions(editor->document, NULL);
        tags.items = arena_copy(&maker.rig.arena, tags.items, tags.count * sizeof(Tag *));
        FOR_EACH (Tag *const, tag, tags)
            show_all_below(*tag, &seen);
        assert_true(seen.count > 10);
        assert_true(project_revision(document_project(editor->document)) == revision);
        maker_end(&maker);
    }
}

static void fidget(uint32_t *seed)
{
    static const char *const texts[] = {"7",   "0.5",      "-3",   "a", "#f80",
                                        "2,3", "城 <&\">", "hero", " "};
    static const Key keys[] = {KEY_ENTER, KEY_ENTER, KEY_ESCAPE, KEY_TAB, KEY_DOWN, KEY_BACKSPACE};
    Vec at = {(float)random_between(seed, 975, 1272), (float)random_between(seed, 50, 690)};
    Tags all = document_definitions(editor->document, NULL);
    switch (random_between(seed, 0, 15)) {
    case 0: editor_go_to_tag(editor, all.items[random_between(seed, 0, all.count - 1)]); break;
    case 1: maker_wheel(&maker, at, random_between(seed, -6, 4)); break;
    case 2: maker_drag(&maker, at, (Vec){at.x + 40, at.y - 9}); break;
    case 3:
    case 4: maker_type(&maker, texts[random_between(seed, 0, COUNT_OF(texts) - 1)]); break;
    case 5:
    case 6: maker_tap(&maker, keys[random_between(seed, 0, COUNT_OF(keys) - 1)]); break;
    case 7: maker_look(&maker, NULL); break;
    default: maker_click(&maker, at);
    }
}

static void whatever_is_done_in_the_panel_can_be_undone(void **state)
{
    (void)state;
    const char *before = maker_text(&maker, "game.xml");
    uint32_t seed = 1;
    int steps = 0;
    for (int i = 0; i < 1000; i++)
        fidget(&seed);
    assert_non_null(document_root(editor->document));
    while (document_undo(editor->document))
        steps++;
    assert_true(steps > 20);
    assert_string_equal(maker_text(&maker, "game.xml"), before);
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, start, end)
    const struct CMUnitTest tests[] = {
        TEST(a_number_is_typed_checked_and_reset),
        TEST(a_drag_is_one_step_and_can_be_called_off),
        TEST(the_rest_are_under_more_but_not_those_of_other_rules),
        TEST(a_click_on_the_map_keeps_what_was_typed),
        TEST(a_new_plan_colour_is_painted_into_the_maps),
        TEST(all_that_names_a_definition_follows_its_name),
        TEST(a_door_gets_a_new_key),
        TEST(pictures_and_sounds_come_from_the_shelf_too),
        TEST(a_conversation_is_written_without_xml),
        TEST(naming_a_line_keeps_the_way_into_it),
        TEST(a_trigger_goes_to_a_new_entrance),
        TEST(children_are_moved_and_removed),
        TEST(a_double_click_deletes_one_thing),
        TEST(a_new_child_loses_none_that_were_inherited),
        TEST(a_problem_shows_beside_its_field),
        TEST(undo_is_advised_only_if_it_can_be_done),
        TEST(giving_an_item_gives_what_its_pickup_does),
        TEST(what_is_seldom_given_must_be_searched_for),
        TEST(a_standard_screen_is_copied_by_its_first_change),
        TEST(definitions_are_added_copied_and_deleted),
        TEST(a_widget_is_dragged_on_its_screen),
        TEST(whatever_is_done_in_the_panel_can_be_undone),
        cmocka_unit_test(looking_at_forms_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
