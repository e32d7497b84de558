// Tiles with heights, for a yard. All are open to the sky unless they say otherwise.
//   , grass at 0   1 to 6 steps at 0.25 to 1.5   9 a cliff at 4   v a pit at -1
//   H a ladder up to 1.5   w a wall 0.3 high   W a wall 3 high   n a ceiling at 0.5   p a pool
// UPSTAIRS is a storey at 1.5, drawn by the plan's second image. The player is 0.7 tall, with eyes
// at 0.5; so is the athlete A, who also jumps, crouches and is hurt by falls.
#pragma once

#include "support/yard.h"

#define UPSTAIRS "<storey image='1.png' z='1.5'/>"
#define TERRACES                                                                                   \
    "<tile name='grass' letter=',' floor='#080'/>"                                                 \
    "<tile name='s1' letter='1' like='grass' floor-z='0.25'/>"                                     \
    "<tile name='s2' letter='2' like='grass' floor-z='0.5'/>"                                      \
    "<tile name='s3' letter='3' like='grass' floor-z='0.75'/>"                                     \
    "<tile name='s4' letter='4' like='grass' floor-z='1'/>"                                        \
    "<tile name='s5' letter='5' like='grass' floor-z='1.25'/>"                                     \
    "<tile name='s6' letter='6' like='grass' floor-z='1.5'/>"                                      \
    "<tile name='cliff' letter='9' like='grass' floor-z='4'/>"                                     \
    "<tile name='pit' letter='v' like='grass' floor-z='-1'/>"                                      \
    "<tile name='ladder' letter='H' like='s6' ladder='true'/>"                                     \
    "<tile name='parapet' letter='w' wall='#888' top-z='0.3'/>"                                    \
    "<tile name='tower' letter='W' wall='#888' top-z='3'/>"                                        \
    "<tile name='crawl' letter='n' floor='#444' ceiling='#222' ceiling-z='0.5' top-z='3'/>"        \
    "<tile name='pool' letter='p' like='grass' floor-z='-1' surface='#00f' surface-z='-0.1'/>"     \
    "<actor name='athlete' letter='A' like='hero' jump='0.5' crouch='0.4' fall-damage='10'/>"

// Walks east, at the hero's 2 tiles a second, with these buttons held.
static inline void walk_holding(World *world, uint32_t buttons, double seconds)
{
    test_hold(world, (RcCommand){.advance = RC_WALK, .buttons = buttons},
              (int)(seconds * TICS_PER_SECOND));
}

#define ASSERT_AT(thing, x, z)                                                                     \
    do {                                                                                           \
        ASSERT_NEAR(yard_x(thing), x, 0.03);                                                       \
        ASSERT_NEAR(yard_z(thing), z, 0.001);                                                      \
    } while (0)
