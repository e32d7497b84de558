// The slowest step of games that ask for as much as the limits allow, by mistake or by ambition.
// Give it part of a title to run only those.
#include <string.h>

#include "measure.h"
#include "support/fidget.h"
#include "support/terraces.h"
#include "support/warren.h"

enum { STEPS = 40, LONGEST_RUN_MS = 300 };

typedef struct {
    const char *title;
    int side, room; // with a room of 0, it is one hall
    int count;      // of the actor `a`; there are also up to 20 of `b`
    const char *kinds, *in_map, *lua;
    int storeys;     // above the ground, each a copy of its walls
    bool is_on_spot; // all of `a` start at one place
} Case;

#define A "<actor name='a' letter='a' "
#define B "<actor name='b' letter='b' "
#define MONSTER "controller='chase' health='1000000' "
#define AT_START(effects) "<trigger on='start'>" effects "</trigger>"
#define ALWAYS(effects) "<trigger on='timer' time='1t' times='0'>" effects "</trigger>"
#define GUN                                                                                        \
    "<weapon name='gun' refire='1t'><hitscan damage='1' count='64' range='1024' "                  \
    "spread='45'/></weapon>"
#define SEEKER A MONSTER "faction='neutral'><ai seeks='b'/></actor>" B "/>"
#define HEARER                                                                                     \
    A MONSTER                                                                                      \
        "><ai hearing='2048' sight='0'/><trigger on='hear'><give what='score'/></trigger></actor>"
#define NOISE "function shout(self) self:make_noise(2048) end"
#define SHOUTER B "controller='lua:shout' health='9' faction='player'/>"

static const Case cases[] = {
    {"A solid actor that spawns 100 of itself, in a 16x16 room", 18, 0, 1,
     A "solid='true'>" AT_START("<spawn actor='a' count='100'/>") "</actor>"},
    {"The same as a monster, on 1024x1024 tiles", 1024, 8, 100,
     A MONSTER ">" AT_START("<spawn actor='a' count='100'/>") "</actor>"},
    {"100 spawned at each of 19,000 markers, in every step", 160, 0, 19000,
     A "/>" B "solid='true'/>",
     ALWAYS("<spawn actor='b' marker='a' count='100' limit='20000' alert='true'/>")},
    {"Deaths that each spawn 100 more", 64, 0, 100,
     A "solid='true' health='1' lifetime='1t' drop='key'><blast radius='32' damage='9'/>"
       "<trigger on='death'><spawn actor='a' count='100'/></trigger></actor>"},
    {"19,000 monsters on one spot", 64, 0, 19000,
     A MONSTER "speed='70' radius='0.01'><ai sight='99'/></actor>", .is_on_spot = true},
    {"The same with a storey", 64, 0, 19000, A MONSTER "><ai sight='99'/></actor>", .storeys = 1,
     .is_on_spot = true},
    {"A chain of 19,000 explosions", 256, 0, 19000,
     A "health='1' solid='true'><blast radius='4' damage='99'/></actor>" B
       "health='1' lifetime='1t'><blast radius='4' damage='99'/></actor>",
     "<trigger on='cleared' actor='a'><give what='score'/></trigger>"},
    {"19,000 blasts of 32 tiles, among actors that survive them", 160, 0, 19000,
     A "health='9' lifetime='1t'><blast radius='32' damage='1'/><trigger on='death'><spawn "
       "actor='b'/></trigger></actor>" B "health='1000000'/>"},
    {"19,000 actors whose triggers hurt each other", 160, 0, 19000,
     A "health='1000000'><trigger on='hurt'><hurt actor='a' amount='1'/></trigger></actor>",
     ALWAYS("<hurt actor='a' amount='1'/>")},
    {"19,000 monsters that change their kind in every step", 256, 0, 19000,
     A MONSTER ">" ALWAYS("<become actor='a'/>") "</actor>"},
    {"Two armies of 9,500 that see and shoot across the map", 1024, 0, 9500,
     GUN A MONSTER "weapon='gun'><ai sight='1024'/>" AT_START(
         "<spawn actor='b' alert='true'/>") "</actor>"
                                            "<actor name='b' letter='b' " MONSTER
                                            "weapon='gun' faction='rebels'><ai "
                                            "sight='1024'/></actor>"},
    {"19,000 seekers of 20 goals, on 1024x1024 tiles", 1024, 8, 19000, SEEKER},
    {"The same with four storeys", 1024, 8, 19000, SEEKER, .storeys = 3},
    {"2,000 flyers that seek the player, through 16 storeys of 512x512 tiles", 512, 8, 2000,
     A MONSTER "faction='neutral' moves='fly'><ai seeks='hero'/></actor>", .storeys = 15},
    {"Noise that 19,000 hear, 20 times a step", 1024, 0, 19000, HEARER SHOUTER, .lua = NOISE},
    {"The same with four storeys", 1024, 0, 19000, HEARER SHOUTER, .lua = NOISE, .storeys = 3},
    {"Every tile of 1024x1024 changed in every step, under 19,000 monsters", 1024, 8, 19000,
     A MONSTER "/>", ALWAYS("<change tile='floor' to='wall'/><change tile='wall' to='floor'/>")},
    {"The same with heights", 1024, 8, 19000, A MONSTER "/>",
     ALWAYS("<change tile='floor' to='s1'/><change tile='s1' to='floor'/>")},
    {"One tile of four storeys that gains and loses its roof in every step", 1024, 8, 2000, SEEKER,
     ALWAYS("<change area='1,1' storey='1' to='floor'/>") "<trigger on='timer' time='2t' "
                                                          "times='0'><change area='1,1' storey='1' "
                                                          "to='grass'/></trigger>",
     .storeys = 3},
    {"58,000 doors that open at once", 1024, 5, 0, "", AT_START("<open tile='door'/>")},
    {"65,535 floors that fall 64 tiles at once", 300, 0, 2000, A MONSTER "/>",
     AT_START("<move tile='floor' floor-z='-64' speed='0'/>")},
    {"19,000 giants on floors that move", 256, 0, 19000, A MONSTER "radius='4' passable='true'/>",
     AT_START("<move tile='floor' floor-z='-9'/>")},
    {"2,000 scripts that each do all the work that they may", 128, 0, 2000,
     A "controller='lua:toil' health='9'/>",
     .lua = "function toil(self) for i = 1, 4000000 do end end"},
    {"10,000 scripts that walk across the map", 400, 8, 9999,
     A "controller='lua:roam' health='9'/>",
     .lua = "function roam(self) self:walk_to({400 - self.x, 400 - self.y}) end"},
    {"A script that spawns where there is no room", 18, 0, 200,
     A "controller='lua:breed' health='9'/>",
     .lua = "function breed(self) for i = 1, 1000 do spawn('a', self) end end"},
};

static void append(Writer *text, const char *more)
{
    write_bytes(text, more, strlen(more));
}

static World *begin(const Case *it, Arena *arena)
{
    Warren warren = warren_new(arena, it->side, it->room ? it->room : 2 * it->side, 1);
    const char *upstairs = arena_format(arena, "\n\n%s", warren.plan);
    *strchr(upstairs, '@') = ' '; // a shaft
    for (char *door = strchr(upstairs, 'D'); door; door = strchr(door, 'D'))
        *door = '.';
    warren_scatter(&warren, 'a', it->is_on_spot ? 0 : it->count);
    warren_scatter(&warren, 'b', strstr(it->kinds, "letter='b'") ? 20 : 0);
    Writer plan = {0}, map = {0};
    append(&plan, warren.plan);
    append(&map, it->in_map ? it->in_map : "");
    for (int storey = 1; storey <= it->storeys; storey++) {
        append(&plan, upstairs);
        write_format(&map, "<storey image='%d.png' z='%d'/>", storey, 2 * storey);
    }
    for (int i = 0; it->is_on_spot && i < it->count; i++)
        append(&map, "<spawn actor='a' at='30.5,30.5'/>");
    write_bytes(&plan, "", 1);
    write_bytes(&map, "", 1);
    yard_script(it->lua);
    World *world = yard(arena_format(arena, TERRACES "%s", it->kinds), (const char *)map.data,
                        (const char *)plan.data);
    writer_free(&plan);
    writer_free(&map);
    world->players->cheats.no_harm = true;
    return world;
}

static double slowest_step_ms(const Case *it)
{
    Arena arena = {0};
    World *world = begin(it, &arena);
    double slowest = 0, end = now_ms() + LONGEST_RUN_MS;
    for (int step = 0; step < STEPS && (step < 3 || now_ms() < end); step++) {
        double start = now_ms();
        test_hold(world, fidget(1, step), 1);
        double taken = now_ms() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    arena_clear(&arena);
    return slowest;
}

int main(int count, char **words)
{
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char label[200];
        snprintf(label, sizeof label, "%s%s", cases[i].title, i ? "" : ": the slowest step");
        if (count < 2 || strstr(label, words[1]))
            report(label, slowest_step_ms(&cases[i]), "ms", "under 1,000");
    }
    return yard_close(NULL);
}
