// Seeded games full of seekers, spawners, blasts and changing tiles play as they did in release 1,
// from whose library every digest here came. None of them may ever change.
#include <math.h>

#include "support/fidget.h"
#include "support/warren.h"

enum { STEPS = 200 };

static const char kinds[] =
    "<weapon name='gun' refire='20t'><hitscan damage='2' count='3' spread='5'/></weapon>"
    "<actor name='goal' letter='g'/>"
    "<actor name='post' letter='p' solid='true' health='6'/>"
    "<actor name='hare' letter='h' controller='wander' health='9' faction='neutral' speed='4'/>"
    "<actor name='seeker' letter='s' controller='chase' health='9' faction='neutral'>"
    "<ai seeks='goal'/><trigger on='touch' actor='goal'><become actor='hound'/></trigger></actor>"
    "<actor name='hound' letter='u' controller='chase' health='9' faction='neutral' speed='5'>"
    "<ai seeks='hare'/></actor>"
    "<actor name='moth' letter='m' controller='chase' health='9' faction='neutral' moves='fly'"
    " opens-doors='false'><ai seeks='post'/></actor>"
    "<actor name='guard' letter='a' controller='patrol' health='9' weapon='gun' drop='goal'/>"
    "<actor name='rebel' letter='r' controller='keep-distance' health='9' weapon='gun' "
    "faction='rebels'/>"
    "<actor name='nest' letter='n' health='9' solid='true'><trigger on='timer' time='1'>"
    "<spawn actor='guard' count='3' limit='5' alert='true'/><spawn actor='barrel' marker='post' "
    "limit='4'/>"
    "</trigger></actor>"
    "<actor name='weed' letter='w' solid='true' radius='0.45' lifetime='3'>"
    "<trigger on='timer' time='2' times='1'><spawn actor='weed' count='30' "
    "limit='25'/></trigger></actor>"
    "<actor name='barrel' letter='b' solid='true' health='2' lifetime='4' drop='key'>"
    "<blast radius='3' damage='3~12' push='5' delay='2t'/>"
    "<trigger on='death' chance='30'><spawn actor='hare'/></trigger></actor>";

static const char triggers[] =
    "<trigger on='timer' time='2.5' times='0'><change tile='floor' to='wall' area='20,10,3,20'/>"
    "<close tile='door' area='0,0,40,40' lock='true'/></trigger>"
    "<trigger on='timer' time='3.5' times='0'><open area='19,9,5,22'/><open tile='door' "
    "area='0,0,40,20'/></trigger>"
    "<trigger on='timer' time='9'><open tile='locked'/></trigger>"
    "<trigger on='cleared' actor='barrel' times='0'><give what='score'/></trigger>";

static const char *plan_for(Arena *arena, uint32_t seed)
{
    Warren warren = warren_new(arena, 46 + 9 * (int)(seed % 5), seed % 4 ? 8 : 17, seed);
    warren_lock(&warren, 36);
    warren_replace(&warren, 'D', 'K', 3);
    for (const char *letter = "#~O|sumarb"; *letter; letter++)
        warren_scatter(&warren, *letter, random_between(&warren.random, 5, 40));
    for (const char *letter = "gphnw"; *letter; letter++)
        warren_scatter(&warren, *letter,
                       random_between(&warren.random, 1, *letter == 'w' ? 2 : 24));
    return warren.plan;
}

static uint32_t mix(uint32_t digest, double value)
{
    digest = (digest ^ (uint32_t)llround(value * 65536)) * 16777619U;
    return digest ^ digest >> 15;
}

static uint32_t digest_play(RcWorld *world, uint32_t seed)
{
    uint32_t digest = 0;
    for (int step = 0; step < STEPS; step++) {
        RcCommand command = fidget(seed, step);
        command.buttons &= RC_FIRE | RC_USE;
        rc_world_step(world, &command, 1 + step % 7);
        for (int i = 0; i < rc_world_actor_count(world); i++) {
            RcActor actor = rc_world_actor(world, i);
            digest = mix(mix(mix(mix(digest, actor.x), actor.y), actor.angle), actor.health);
        }
        digest = mix(digest, rc_world_counter(world, "score"));
    }
    return digest;
}

static void generated_games_play_as_they_did(void **state)
{
    (void)state;
    static const uint32_t digests[] = {0x050e58b8, 0xa6a64e7c, 0xcf966114, 0x04a8cc08,
                                       0xb8c0ab0b, 0xf2ad8285, 0x6103ed25, 0x31b25d69};
    for (uint32_t seed = 0; seed < COUNT_OF(digests); seed++) {
        Arena arena = {0};
        yard(kinds, triggers, plan_for(&arena, seed));
        uint32_t digest = digest_play(yard_restart(2, seed), seed);
        if (digest != digests[seed])
            fail_msg("game %u no longer plays as it did: its digest is %08x", seed, digest);
        arena_clear(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(generated_games_play_as_they_did)};
    return cmocka_run_group_tests(tests, NULL, yard_close);
}
