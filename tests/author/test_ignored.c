// What is accepted either has its effect or gets a warning. Each case is a game that draws one
// warning, and none once the text in its braces is swapped for the alternative.
#include "author/check/ignored.h"
#include "author/check/provisos.h"
#include "author/manual/manual.h"
#include "author/workshop.h"
#include "support/stand_in.h"

#define MAP(inside) "<map name='m' image='a.png'>" inside "</map>"
#define ON(occasion, effects) MAP("<trigger " occasion ">" effects "</trigger>")
#define ACTOR(rest) "<actor name='x' " rest "</actor>"
#define ITEM(attributes) "<screen name='s' kind='menu'><item " attributes "/></screen>"
#define SCREEN(rest) "<screen name='s' " rest "</screen>"
#define TILE(attributes) "<tile name='t' " attributes "/>"
#define WEAPON(rest) "<weapon name='w' " rest "</weapon>"

typedef struct {
    const char *xml; // with {what is in vain/what is not}, and ~ for a slash within those
    const char *message;
} Case;

// It starts on line 2.
static void check_game(const char *xml)
{
    test_folder_write(&folder, "game.xml",
                      TEXT("<game>" BRICK_AND_GROUND "<map name='a' image='a.png'/>"
                           "<counter name='c' max='9'/><offer name='o' label='O'/>\n%s</game>",
                           xml));
    test_folder_draw(&folder, "a.png", "@.");
    check_folder(false);
}

static const char *variant(const char *xml, bool is_mended)
{
    const char *open = strchr(xml, '{'), *middle = strchr(open, '/'), *close = strchr(open, '}');
    const char *from = is_mended ? middle : open, *to = is_mended ? close : middle;
    char *text =
        TEXT("%.*s%.*s%s", (int)(open - xml), xml, (int)(to - from - 1), from + 1, close + 1);
    for (char *slash = text; (slash = strchr(slash, '~'));)
        *slash = '/';
    return text;
}

static void assert_one_warning(const char *xml, const char *message)
{
    check_game(xml);
    if (errors || !strstr(said, message) || strchr(said, '\n')[1])
        fail_msg("%s\nexpected only: %s\nbut it said: %s", xml, message, said);
}

static void try_cases(const Case *cases, int count)
{
    for (const Case *each = cases; each < cases + count; each++) {
        assert_one_warning(variant(each->xml, false), each->message);
        check_game(variant(each->xml, true));
        if (*said)
            fail_msg("%s\nsaid: %s", variant(each->xml, true), said);
    }
}

static void in_screens(void **state)
{
    (void)state;
    static const Case cases[] = {
        {ITEM("{offer='o'/} opens='main'"),
         "game.xml:2:46: warning: \"opens\" has no effect with \"offer\""},
        {ITEM("offer='o' do='{quit/nothing}'"), "do=\"quit\" has no effect with \"offer\""},
        {ITEM("offer='o' {do='load'/}"), "\"offer\" has no effect with do=\"load\""},
        {ITEM("opens='main' {setting='fov'/}"), "\"opens\" has no effect with \"setting\""},
        {ITEM("opens='main' do='{resume/open}'"), "\"opens\" has no effect with do=\"resume\""},
        {ITEM("skill='0' do='{nothing/new-game}'"), "\"skill\" has no effect with do=\"nothing\""},
        {SCREEN("kind='menu' {/note='0,0,9,9'}><item note='N'/>"),
         "\"note\" has no effect without \"note\" in the <screen>"},
        {SCREEN("kind='menu' {/icon='0,0'}><item image='#fff'/>"),
         "without \"icon\" in the <screen> or \"preview\" in the <screen>"},
        {SCREEN("{/kind='menu'}><item label='A'/>"),
         "<item> has no effect without kind=\"menu\" in the <screen>"},
        {SCREEN("{/kind='menu'} align='left'>"), "\"align\" has no effect without kind=\"menu\""},
        {SCREEN("kind='menu' {/cursor='#fff'} cursor-x='1'>"), "without \"cursor\""},
        {SCREEN("kind='menu' {/note='1,1,9,9'} note-font='heading'>"), "without \"note\""},
        {SCREEN("{/kind='menu'} area='1,1,9,9'>"), "without kind=\"menu\" or \"article\""},
        {SCREEN("{/kind='scores'} spacing='9'>"), "\"spacing\" has no effect"},
        {SCREEN("{/kind='article'} text='game.xml'>"), "\"text\" has no effect"},
        {SCREEN("{kind='menu'/} on-key='main'>"), "\"on-key\" has no effect with kind=\"menu\""},
        {SCREEN("kind='menu' {/time='1'} next='main'>"), "\"next\" has no effect"},
        {SCREEN("title='T'>{/<heading~>}"), "\"title\" has no effect without <heading>"},
        {SCREEN("{/fade-in='1'} fade-color='#fff'>"), "without \"fade-in\" or \"fade-out\""},
        {SCREEN("{/kind='menu'}><sounds move='s.wav'/>"), "\"move\""},
        {SCREEN("{/kind='tally'}><sounds none='s.wav'/>"), "\"none\""},
        {SCREEN("{/kind='scores'}><column/>"), "<column> has no effect"},
        {SCREEN("{/kind='article' text='game.xml'}><pages/>"), "<pages> has no effect"},
        {SCREEN("kind='scores'><column {if='c'/}/>"), "\"if\" has no effect on this element"},
        {SCREEN("kind='article' text='game.xml'><pages {if='c'/}/>"), "\"if\" has no effect"},
        {"<hud><{box/text text='T'} align='right'/></hud>", "\"align\" has no effect"},
        {"<hud><{bar/number} counter='c' font='heading'/></hud>", "\"font\" has no effect"},
        {"<hud><{picture image='#fff'/box} color='#f00'/></hud>", "\"color\" has no effect"},
        {"<hud><picture image='#fff' {counter='c'/} frame-time='1'/></hud>", "with \"counter\""},
        {SCREEN("><bar {/counter='c'} max='5'/>"), "\"max\" has no effect without \"counter\""},
        {SCREEN("{/kind='tally'}><number counter='c' step='1'/>"), "\"step\" has no effect"},
    };
    try_cases(cases, COUNT_OF(cases));
}

static void in_triggers_and_effects(void **state)
{
    (void)state;
    static const Case cases[] = {
        {ON("on='start' {/if='c'} at-least='2'", ""), "\"at-least\" has no effect without \"if\""},
        {ON("on='{start/timer}' time='1'", ""), "\"time\" has no effect without on=\"timer\""},
        {ON("on='{start'/counter' counter='c'} reaches='0'", ""), "without on=\"counter\""},
        {ON("on='{start/enter}' area='0,0'", ""), "\"area\" has no effect with on=\"start\""},
        {ON("on='{start/death}' actor='hero'", ""), "\"actor\" has no effect with on=\"start\""},
        {ON("on='enter' area='{2/1},0'", ""), "\"area\" is outside the map"},
        {ON("on='start'", "<open area='0,{-1/0}'/>"), "\"area\" is outside the map"},
        {ON("on='enter' area='0,0,{0/1},1'", ""), "a width or height of 0, which counts as 1"},
        {"<map name='m' image='a.png' {/remembers='true'}><trigger on='return'/></map>",
         "on=\"return\" has no effect without \"remembers\" in the <map>"},
        {ACTOR("health='1'><trigger on='{death/hurt}' below='50'/>"), "without on=\"hurt\""},
        {ACTOR("><trigger on='{use/touch}' actor='hero'/>"), "without on=\"touch\""},
        {ACTOR("{/health='1'}><trigger on='hurt'/>"), "without \"health\" in the <actor>"},
        {ACTOR("{/controller='stand'}><trigger on='alert'/>"), "without \"controller\""},
        {ACTOR(">{/<pickup~>}<trigger on='pickup'/>"), "without <pickup> in the <actor>"},
        {ON("on='{start/death}'", "<become actor='hero'/>"), "no actor sets it off"},
        {ON("on='death' {delay='1'/}", "<remove/>"), "<remove> has no effect after a \"delay\""},
        {"<offer name='x' label='X'><remove {/actor='hero'}/></offer>", "no actor sets it off"},
        {ON("on='start'", "<set what='{time/score}'/>"), "a counter that the engine works out"},
        {ON("on='start'", "<end {outcome='victorious'/} map='a'/>"), "\"map\" has no effect"},
        {ON("on='start'", "<teleport {marker='hero'/} at='0,0'/>"), "\"at\" has no effect"},
        {ON("on='start'", "<teleport {marker='hero'/at='0,0'} angle='9'/>"), "with \"marker\""},
        {ON("on='start'", "<spawn actor='hero' {/at='0,0'} storey='0'/>"), "without \"at\""},
    };
    try_cases(cases, COUNT_OF(cases));
    assert_one_warning("<offer name='x' label='X'><show screen='main'/></offer>",
                       "game.xml:2:27: warning: <show> has no effect in an <offer>");
}

static void in_maps_and_tiles(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"<map name='m' image='a.png' {last='true'/} next='a'/>", "with \"last\""},
        {"<map name='m' image='a.png' {/fog-distance='9'} fog='#fff'/>",
         "without \"fog-distance\""},
        {"<map name='m' image='a.png' {/outside='#fff'} outside-z='-1'/>", "without \"outside\""},
        {MAP("<heights {/image='a.png'} white='0.1'/>"), "\"white\" has no effect without"},
        {ACTOR("controller='chase'>{/<ai idle='patrol'~>}")
             MAP("<spawn actor='x' at='1.5,0.5'><waypoint at='0,0'/></spawn>"),
         "<waypoint> has no effect"},
        {MAP("<light at='0,0' color='#f00' {/radius='2'}/>"), "without \"radius\""},
        {MAP("<light at='0,0' radius='2' angle='90' {/cone='9'}/>"), "without \"cone\""},
        {TILE("color='#000000{00/}'"), "transparent black"},
        {TILE("wall='#fff' shape='{open/thin}'"), "\"shape\" cannot be open"},
        {TILE("wall='#fff' {/shape='column'} radius='0.2'"), "without shape=\"column\""},
        {TILE("wall='#fff' shape='column' radius='0.{6/5}'"), "\"radius\" counts as 0.5"},
        {TILE("wall='#fff' {/shape='thin'} axis='east-west'"), "shape=\"door\" or \"thin\""},
        {TILE("wall='#fff' {/shape='door'} jamb='#fff'"), "with shape=\"block\""},
        {TILE("wall='#fff' {/shape='door'} remote='true'"), "\"remote\" has no effect"},
        {TILE("wall='#fff' {shape='door'/} push='2'"), "\"push\" has no effect"},
        {TILE("wall='#fff' {/exit='true'} prompt='go'"), "without shape=\"door\" or \"exit\""},
        {TILE("wall='#fff' {/key='c'} locked-message='No'"), "\"locked-message\" has no effect"},
        {TILE("{/surface='#fff'} opacity='1'"), "without \"surface\""},
        {TILE("role='{ambush/area}'"), "without rules=\"classic\" in the <game>"},
        {TILE("wall='#fff |{|/} #000'"), "\"wall\" has nothing before one of its |"},
        {"<image name='i' file='a.png{|a.png/}' cells='2,1'/>", "only the first of its 2 pictures"},
    };
    try_cases(cases, COUNT_OF(cases));
}

static void in_actors_and_weapons(void **state)
{
    (void)state;
    static const Case cases[] = {
        {ACTOR("color='0,0,0{,0/}'>"), "transparent black"},
        {ACTOR("{controller='player'/} health='0'>"), "\"health\" of 0 counts as 100"},
        {ACTOR("sprite='#fff'><animation name='{stand/die}' sprite='#000'/>"), "have their own"},
        {ACTOR("sprite='#fff' {counter='c'/} frame-time='1'>"), "with \"counter\""},
        {WEAPON(">") ACTOR("weapon='w' controller='{player/chase}'>"), "controller=\"player\""},
        {WEAPON(">") ACTOR("weapon='w' {/controller='chase'}>"), "without \"controller\""},
        {ACTOR("{/health='1'} corpse='2'>"), "\"corpse\" has no effect without \"health\""},
        {ACTOR("{/controller='stand'} mass='2'>"), "\"mass\" has no effect"},
        {ACTOR("controller='stand' solid='true' {passable='true'/}>"), "with \"passable\""},
        {ACTOR("{/controller='stand'} passable='true'>"), "\"passable\" has no effect"},
        {ACTOR("{/fall-damage='1'} safe-fall='1'>"), "without \"fall-damage\""},
        {ACTOR("{/drop='x'} drop-chance='5'>"), "without \"drop\""},
        {ACTOR("spawns='x'><state time='1' {/at-end='trail'}/>"), "\"spawns\" has no effect"},
        {ACTOR("{/controller='wander'}><ai roam='2'/>"), "\"roam\" has no effect"},
        {ACTOR("{/controller='chase'}><steals from='x' to='x'/>"), "<steals> has no effect"},
        {ACTOR("controller='{chase/fish}'><fish/>"), "<fish> has no effect"},
        {ACTOR("><blast damage='9' {/radius='2'}/>"), "\"damage\" has no effect"},
        {ACTOR("><state {/time='1'} next='gone'/>"), "\"next\" has no effect without \"time\""},
        {"<counter name='x' {/label='X'} about='A'/>", "\"about\" has no effect"},
        {"<counter name='x' {/label='X'}><use/></counter>", "<use> has no effect"},
        {WEAPON("ammo='c' {/reserve='score'} reload-time='2'>"), "without \"reserve\""},
        {WEAPON("{/ammo='c'} cost='2'>"), "\"cost\" has no effect"},
        {WEAPON("{/ammo='c'} empty-sound='s.wav'>"), "without \"ammo\" or <rod>"},
        {WEAPON("{/zoom='2'} scope='#fff'>"), "\"scope\" has no effect"},
        {WEAPON("refire='{0.5/2}' delay='1'>"), "\"refire\" has no effect"},
        {WEAPON("attack='#fff'>{<state~>/}"), "\"attack\" has no effect with <state>"},
        {WEAPON("><state {at-end='fire'/}/>"), "without rules=\"classic\""},
        {WEAPON("><state {each-step='fire'/}/>"), "\"each-step\" has no effect"},
    };
    try_cases(cases, COUNT_OF(cases));
}

static void in_includes_and_editions(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"<include file='free.xml' {if='c'/}/>", "2:26: warning: \"if\" has no effect on an"},
        {"<include file='free.xml'>{<hud~>/}</include>", "<hud> has no effect inside an"},
        {"<include file='{classic/free}.xml'/>", "classic.xml:1:7: warning: \"rules\" has no"},
        {ACTOR("><pickup {edition='spear'/}/>"), "<pickup> is left out"},
    };
    test_folder_write(&folder, "free.xml", "<game rules='free'/>");
    test_folder_write(&folder, "classic.xml", "<game rules='classic'/>");
    try_cases(cases, COUNT_OF(cases));
}

static void what_is_inherited_is_in_vain_only_if_no_heir_uses_it(void **state)
{
    (void)state;
    static const Case cases[] = {
        {TILE("wall='#fff' jamb='#000'") "<tile name='u' like='t' {/shape='door'}/>",
         "2:28: warning: \"jamb\" has no effect"},
        {TILE("abstract='true' wall='#fff' remote='true'") "<tile name='u' like='t' "
                                                           "{/shape='door'}/>",
         "\"remote\" has no effect"},
        {ACTOR("><light color='#f00'/>") "<actor name='y' like='x'><light {/radius='1'}/></actor>",
         "\"color\" has no effect"},
        {TILE("wall='#fff' shape='door' remote='true'") "<tile name='u' like='t' shape='block' "
                                                        "remote='{true/false}'/>",
         "\"remote\" has no effect"},
        {"{/<script file='a.lua'~>}<counter name='x' image='#fff'/>", "\"image\" has no effect"},
    };
    test_folder_write(&folder, "a.lua", "");
    try_cases(cases, COUNT_OF(cases));
}

static void circles_with_no_way_out(void **state)
{
    (void)state;
    static const Case cases[] = {
        {SCREEN("next='t'>") "<screen name='t' next='s' {/on-key='main'}/>",
         "2:1: warning: the screens go round in a circle, back to \"s\""},
        {"<conversation name='x'><line name='a' text='A'/><line text='B' next='a' {/unless='c'}/>"
         "</conversation>",
         "2:24: warning: the lines go round in a circle"},
        {"<conversation name='x'><line name='a' text='A' next='a'>{/<choice text='B'~>}</line>"
         "</conversation>",
         "the lines go round in a circle"},
    };
    try_cases(cases, COUNT_OF(cases));
}

static void in_articles(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"{/One}", "a.txt: warning: it is empty"},
        {"One\n{\x1b[1m/}two", "a.txt:2: warning: it has a control code"},
        {"{^P/}\nOne\n^X", "a.txt:3: warning: there is no such command after ^"},
        {"^P\nOne{\xc2\xa0/ }two", "a.txt:2: warning: it has a no-break space"},
        {"^P\n{/^;}^G1,2,3", "^G and ^T have no effect"},
        {"^P\n{/^E}^C0f", "^C has no effect without a \"palette\""},
    };
    const char *xml = SCREEN("kind='article' text='a.txt'>");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        test_folder_write(&folder, "a.txt", variant(cases[i].xml, false));
        assert_one_warning(xml, cases[i].message);
        test_folder_write(&folder, "a.txt", variant(cases[i].xml, true));
        check_game(xml);
        assert_string_equal(said, "");
    }
    assert_one_warning(SCREEN("kind='article'>"), "the article \"s\" has no \"text\"");
}

static void zero_is_a_place_like_any_other(void **state)
{
    (void)state;
    check_game(ON("on='start'", "<spawn actor='hero' at='0,0.5'/><open area='0,0'/>"));
    assert_string_equal(said, "");
    const Effect *effects = game->maps.items[1].triggers.items->effects.items;
    assert_true(effects[0].has_at && effects[1].has_area);
}

static void nothing_is_in_vain_for_any_edition_of_wolfenstein(void **state)
{
    (void)state;
    static const struct {
        WolfLayout layout;
        int episodes;
        const char *extension;
    } editions[] = {{LAYOUT_APOGEE, 1, "WL1"},
                    {LAYOUT_APOGEE, 6, "WL6"},
                    {LAYOUT_ID, 6, "WL6"},
                    {LAYOUT_SPEAR_DEMO, 1, "SDM"},
                    {LAYOUT_SPEAR, 1, "SOD"}};
    for (int i = 0; i < COUNT_OF(editions); i++) {
        const char *extension = editions[i].extension;
        WolfFile files[WOLF_ROLES];
        stand_in_game(&folder.arena, editions[i].layout, editions[i].episodes, extension, files);
        for (int role = 0; role < WOLF_ROLES; role++)
            write_raw(TEXT("%d/%s", i, files[role].name), files[role].bytes);
        RcGame *original = test_open_game(TEXT("%s/%d", folder.path, i));
        RcProblems problems = {0};
        warn_of_ignored(original, &problems);
        assert_string_equal(test_problem_text(&folder.arena, &problems), "");
        rc_game_close(original);
    }
}

// A word that the schema does not know would switch its proviso off in silence.
static void the_provisos_use_only_words_of_the_schema(void **state)
{
    (void)state;
    const char *known = " " ITSELF " classic player";
    Topics topics = manual_topics(&folder.arena);
    FOR_EACH (const Topic, topic, topics) {
        const Field *field = NULL;
        known = TEXT("%s %s ", known, topic->element->name);
        for (int i = 0; (field = field_at(topic->element, i)); i++)
            known = TEXT("%s%s %s ", known, field->name, field->choices ? field->choices : "");
    }
    for (const Occasion *const *occasion = core_occasions; *occasion; occasion++)
        known = TEXT("%s%s ", known, (*occasion)->name);
    for (const Proviso *each = provisos; each->subjects; each++) {
        char *words = TEXT("%s %s %s %s", each->element ? each->element : "", each->subjects,
                           each->without ? each->without : "", each->beside ? each->beside : "");
        for (const char *word = strtok(words, " ./=|<>"); word; word = strtok(NULL, " ./=|<>")) {
            if (!strstr(known, TEXT(" %s ", word)))
                fail_msg("the schema has no \"%s\"", word);
        }
    }
}

static int open_with_a_sound(void **state)
{
    static const char wav[] = "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0"
                              "\x08\0data\2\0\0\0\x80\x80";
    open_workshop(state);
    write_raw("s.wav", (Bytes){(const uint8_t *)wav, sizeof wav - 1});
    return 0;
}

#define SOUND_TEST(test) cmocka_unit_test_setup_teardown(test, open_with_a_sound, close_workshop)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOUND_TEST(in_screens),
        WORKSHOP_TEST(in_triggers_and_effects),
        WORKSHOP_TEST(in_maps_and_tiles),
        SOUND_TEST(in_actors_and_weapons),
        WORKSHOP_TEST(in_includes_and_editions),
        WORKSHOP_TEST(what_is_inherited_is_in_vain_only_if_no_heir_uses_it),
        WORKSHOP_TEST(circles_with_no_way_out),
        WORKSHOP_TEST(in_articles),
        WORKSHOP_TEST(zero_is_a_place_like_any_other),
        WORKSHOP_TEST(nothing_is_in_vain_for_any_edition_of_wolfenstein),
        WORKSHOP_TEST(the_provisos_use_only_words_of_the_schema),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
