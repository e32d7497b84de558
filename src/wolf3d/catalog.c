#include "wolf3d/catalog.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// ---- Sprites -----------------------------------------------------------------------------------

// clang-format off
#define SOLDIER(who) who "_s* " who "_w{1-4}* " who "_pain_1 " who "_die_{1-3} " who "_pain_2 "
#define GUARDS_DOGS_AND_SS \
    SOLDIER("grd") "grd_dead grd_shoot{1-3} dog_w{1-4}* dog_die_{1-3} dog_dead dog_jump{1-3} " \
    SOLDIER("ss") "ss_dead ss_shoot{1-3} "
#define MUTANTS_AND_OFFICERS \
    SOLDIER("mut") "mut_die_4 mut_dead mut_shoot{1-4} " \
    SOLDIER("ofc") "ofc_die_4 ofc_dead ofc_shoot{1-3} "
#define HANS "boss_w{1-4} boss_shoot{1-3} boss_dead boss_die{1-3} "
#define ROCKETS "rocket* smoke_{1-4} boom_{1-3} "
#define HERO "bj_w{1-4} bj_jump{1-4} "
#define WEAPONS \
    "knifeready knifeatk{1-4} pistolready pistolatk{1-4} machinegunready machinegunatk{1-4} " \
    "chainready chainatk{1-4}"

const SpriteNumbering sprite_numberings[SPRITE_NUMBERINGS] = {
    [SPRITES_WOLF] = {436,
        "demo deathcam stat_{0-47} " GUARDS_DOGS_AND_SS MUTANTS_AND_OFFICERS
        "blinky_w{1-2} pinky_w{1-2} clyde_w{1-2} inky_w{1-2} " HANS
        "schabb_w{1-4} schabb_shoot{1-2} schabb_die{1-3} schabb_dead hypo{1-4} "
        "fake_w{1-4} fake_shoot fire{1-2} fake_die{1-5} fake_dead "
        "mecha_w{1-4} mecha_shoot{1-3} mecha_dead mecha_die{1-3} "
        "hitler_w{1-4} hitler_shoot{1-3} hitler_dead hitler_die{1-7} "
        "gift_w{1-4} gift_shoot{1-2} gift_die{1-3} gift_dead " ROCKETS
        "gretel_w{1-4} gretel_shoot{1-3} gretel_dead gretel_die{1-3} "
        "fat_w{1-4} fat_shoot{1-4} fat_die{1-3} fat_dead " HERO WEAPONS},
    [SPRITES_SPEAR] = {421,
        "demo deathcam stat_{0-51} " GUARDS_DOGS_AND_SS MUTANTS_AND_OFFICERS ROCKETS
        "hrocket* hsmoke_{1-4} hboom_{1-3} spark{1-4} "
        "trans_w{1-4} trans_shoot{1-3} trans_dead trans_die{1-3} "
        "will_w{1-4} will_shoot{1-4} will_die{1-3} will_dead "
        "uber_w{1-4} uber_shoot{1-4} uber_die{1-4} uber_dead "
        "death_w{1-4} death_shoot{1-4} death_die{1-6} death_dead spectre_w{1-4} spectre_f{1-4} "
        "angel_w{1-4} angel_shoot{1-2} angel_tired{1-2} angel_die{1-7} angel_dead " WEAPONS},
    [SPRITES_V10] = {388,
        "demo stat_{0-39} @49 " GUARDS_DOGS_AND_SS "@295 " HANS "@360 " HERO WEAPONS},
    [SPRITES_V11] = {434,
        "demo deathcam stat_{0-47} " GUARDS_DOGS_AND_SS "@296 " HANS "@406 " HERO WEAPONS},
};

// ---- Graphics ----------------------------------------------------------------------------------

#define HELP_ART \
    "@3 art_hero art_castle art_keyboard art_joystick art_health art_treasure art_guns art_keys " \
    "art_hero_armed art_weapon_keys art_logo art_card_{1-2} art_id_logo "
#define PAGE "page_top page_left page_right page_bottom "
#define MENUS \
    "head_options cursor_{1-2} tick_off tick_on head_effects head_digitised head_music " \
    "menu_hints skill_{1-4} disk disk_busy_{1-2} head_control head_customise head_load " \
    "head_save episode_{1-6} label_code "
#define LABELS "label_time_code label_level label_name label_score "
#define LETTERS "breathe_1 big_colon big_{0-9} big_percent big_{a-z} big_exclamation "
#define TALLY LETTERS "big_apostrophe breathe_2 hero_wins "
#define STATUS \
    "weapon_{0-3} key_none key_gold key_silver digit_blank digit_{0-9} face_{0-6}_{0-2} " \
    "face_dead face_grin "
#define WOLF_PLAY \
    "status_bar title rating credits head_scores " STATUS "face_mutant paused get_psyched"
#define SPEAR_MENUS \
    "@3 menu_backdrop menu_hints cursor_{1-2} tick_off tick_on head_customise calibrate_{1-2} " \
    "label_mouse label_joystick label_keyboard head_control head_options head_effects " \
    "head_digitised head_music head_skill skill_{1-4} disk_busy_{1-2} head_load head_save " \
    "head_scores won_spear "
#define SPEAR_PLAY STATUS "face_god_{1-3} face_bored_{1-2} face_ouch paused get_psyched"

const GraphicsNumbering graphics_numberings[WOLF_LAYOUTS] = {
    [LAYOUT_V10] = {136, 148,
        .pictures = HELP_ART PAGE MENUS LETTERS "breathe_2 hero_wins " WOLF_PLAY,
        .texts = "@142 help_text end_text_1", .demos = "@144 demo_{0-3}"},
    [LAYOUT_V11] = {141, 153,
        .pictures = HELP_ART PAGE MENUS LABELS TALLY WOLF_PLAY,
        .texts = "@147 help_text @152 end_text_{1-6}", .demos = "@148 demo_{0-3}"},
    [LAYOUT_APOGEE] = {144, 156,
        .pictures = HELP_ART PAGE "art_spear_advert " MENUS LABELS "calibrate_{1-2} "
                    TALLY WOLF_PLAY,
        .texts = "@150 help_text @155 end_text_{1-6}", .demos = "@151 demo_{0-3}"},
    [LAYOUT_ID] = {132, 144,
        .pictures = "@3 art_hero art_castle art_hero_armed " PAGE MENUS LABELS "calibrate_{1-2} "
                    TALLY WOLF_PLAY,
        .texts = "@138 help_text @143 end_text_{1-6}", .demos = "@139 demo_{0-3}"},
    [LAYOUT_SPEAR_DEMO] = {125, 133,
        .pictures = SPEAR_MENUS TALLY "title_top title_bottom status_bar rating credits "
                    SPEAR_PLAY,
        .demos = "@132 demo_0", .palettes = "@131 title"},
    [LAYOUT_SPEAR] = {147, 169,
        .pictures = SPEAR_MENUS "collapse_{1-4} ending_small " TALLY
                    "title_top title_bottom ending_{1-9} status_bar rating credits team_top "
                    "team_bottom quiz_head quiz_box quiz_boss_{1-4} " SPEAR_PLAY,
        .texts = "@168 end_text_1", .demos = "@164 demo_{0-3}",
        .palettes = "@153 title ending_{1-9} team"},
};
// clang-format on

// ---- Sound -------------------------------------------------------------------------------------

const SoundNumbering wolf_sound_numbering = {
    .effects =
        "hitwall selectwpn selectitem heartbeat movegun2 movegun1 noway nazihitplayer schabbsthrow "
        "playerdeath dogdeath atkgatling getkey noitem walk1 walk2 takedamage gameover opendoor "
        "closedoor donothing halt deathscream2 atkknife atkpistol deathscream3 atkmachinegun "
        "hitenemy shootdoor deathscream1 getmachine getammo shoot health1 health2 bonus1 bonus2 "
        "bonus3 getgatling escpressed leveldone dogbark endbonus1 endbonus2 bonus1up bonus4 "
        "pushwall nobonus percent100 bossactive mutti schutzad ahhhg die eva gutentag leben "
        "scheist nazifire bossfire ssfire slurpie tot_hund meingott schabbsha hitlerha spion "
        "neinsovas dogattack flamethrower mechstep goobs yeah deathscream4 deathscream5 "
        "deathscream6 deathscream7 deathscream8 deathscream9 donner eine erlauben kein mein rose "
        "missilefire missilehit",
    .samples =
        "halt dogbark closedoor opendoor atkmachinegun atkpistol atkgatling schutzad gutentag "
        "mutti bossfire ssfire deathscream1 deathscream2 @13 deathscream3 takedamage pushwall "
        "dogdeath ahhhg die eva leben nazifire slurpie tot_hund meingott schabbsha hitlerha spion "
        "neinsovas dogattack leveldone mechstep yeah scheist deathscream4 deathscream5 donner eine "
        "erlauben deathscream6 deathscream7 deathscream8 deathscream9 kein mein rose",
    .songs = "corner dungeon warmarch getthem headache hitlwltz introcw3 nazi_nor nazi_omi pow "
             "salute searchn suspense victors wonderin funkyou endlevel goingaft pregnant ultimate "
             "nazi_rap zerohour twelfth roster urahero vicmarch pacman",
};

const SoundNumbering spear_sound_numbering = {
    .effects =
        "hitwall missilehit selectitem ghostsight movegun2 movegun1 noway nazihitplayer "
        "missilefire playerdeath dogdeath atkgatling getkey noitem walk1 walk2 takedamage gameover "
        "opendoor closedoor donothing halt deathscream2 atkknife atkpistol deathscream3 "
        "atkmachinegun hitenemy shootdoor deathscream1 getmachine getammo shoot health1 health2 "
        "bonus1 bonus2 bonus3 getgatling escpressed leveldone dogbark endbonus1 endbonus2 bonus1up "
        "bonus4 pushwall nobonus percent100 bossactive deathscream4 schutzad ahhhg deathscream5 "
        "deathscream7 deathscream8 leben deathscream6 nazifire bossfire ssfire slurpie ghostfade "
        "deathscream9 getammobox angelsight spion neinsovas dogattack angelfire transsight "
        "transdeath wilhelmsight wilhelmdeath uberdeath knightsight knightdeath angeldeath "
        "knightmissile getspear angeltired",
    .samples =
        "halt dogbark closedoor opendoor atkmachinegun atkpistol atkgatling schutzad bossfire "
        "ssfire deathscream1 deathscream2 takedamage pushwall dogdeath ahhhg leben nazifire "
        "slurpie spion neinsovas dogattack leveldone deathscream3 @23 deathscream4 deathscream5 "
        "deathscream6 deathscream7 deathscream8 deathscream9 transsight transdeath wilhelmsight "
        "wilhelmdeath uberdeath knightsight knightdeath angelsight angeldeath getgatling getspear",
    .songs = "xfunkie dungeon xdeath getthem xtiptoe goingaft urahero xtheend nazi_omi pow twelfth "
             "searchn suspense zerohour wonderin ultimate endlevel xevil xjaznazi copypro xaward "
             "xputit xgetyou xtower2",
};

// ---- Spelling the lists out --------------------------------------------------------------------

typedef struct {
    Arena *arena;
    Catalog catalog;
    int next;
} Speller;

static void add_entry(Speller *speller, const char *word)
{
    CatalogEntry *entry = LIST_ADD(speller->arena, speller->catalog);
    if (!entry)
        return;
    snprintf(entry->name, sizeof entry->name, "%.*s", (int)strcspn(word, "*"), word);
    entry->number = speller->next;
    entry->count = strchr(word, '*') ? SPRITE_VIEWS : 1;
    speller->next += entry->count;
}

static void spell(Speller *speller, const char *word)
{
    const char *open = strchr(word, '{');
    if (!open) {
        add_entry(speller, word);
        return;
    }
    bool is_letters = open[1] >= 'a';
    const char *dash = strchr(open, '-'), *rest = strchr(open, '}') + 1;
    long first = is_letters ? open[1] : strtol(open + 1, NULL, 10);
    long last = is_letters ? dash[1] : strtol(dash + 1, NULL, 10);
    for (int i = (int)first; i <= last; i++) {
        char spelt[CATALOG_NAME_SIZE];
        snprintf(spelt, sizeof spelt, is_letters ? "%.*s%c%s" : "%.*s%d%s", (int)(open - word),
                 word, i, rest);
        spell(speller, spelt);
    }
}

Catalog catalog_spell(const char *list, Arena *arena)
{
    Speller speller = {arena};
    while (list && *list) {
        char word[CATALOG_NAME_SIZE];
        int length = (int)strcspn(list, " ");
        snprintf(word, sizeof word, "%.*s", length, list);
        if (word[0] == '@')
            speller.next = (int)strtol(word + 1, NULL, 10);
        else
            spell(&speller, word);
        list += length + (list[length] == ' ');
    }
    return speller.catalog;
}
