#include "app/store/demo.h"

#include "rules/campaign.h"

enum { HEADER_SIZE = 4, THOUSANDTHS_A_UNIT = 50 };
enum { DEMO_FIRE = 1, DEMO_STRAFE = 2, DEMO_USE = 8, DEMO_WEAPONS_AT = 4 };

static int read_signed(Reader *reader)
{
    return (read_u8(reader) ^ 128) - 128;
}

static RecordedStep read_step(Reader *reader, bool timed, int tics)
{
    int buttons = read_u8(reader);
    int turn = read_signed(reader), back = read_signed(reader);
    RecordedStep step = {.tics = clamp_int(timed ? read_u8(reader) : tics, 1, RC_MAX_TICS)};
    step.command.buttons = (buttons & DEMO_FIRE ? RC_FIRE : 0) | (buttons & DEMO_USE ? RC_USE : 0) |
                           (buttons >> DEMO_WEAPONS_AT) * RC_FIRST_WEAPON;
    step.command.advance = (int16_t)-back;
    if (buttons & DEMO_STRAFE)
        step.command.side = (int16_t)turn;
    else
        step.command.turn = -turn * step.tics * THOUSANDTHS_A_UNIT;
    return step;
}

bool demo_read(Recording *recording, const Game *game, Demo demo, RcDemoOptions options,
               const char *name, RcProblems *problems)
{
    Reader reader = reader_at(demo.bytes, 0);
    int map = read_u8(&reader);
    size_t length = read_u16(&reader);
    if (!game->edition)
        return report_error(problems, in_file(name), "it is not a replay");
    if (reader.failed || length < HEADER_SIZE)
        return report_error(problems, at_offset(name, 0), "it is neither a replay nor a demo");
    if (length > demo.bytes.size)
        return report_error(problems, at_offset(name, demo.bytes.size),
                            "the demo is cut short of the %zu bytes that it claims", length);
    if (!rc_game_map_name(game, map))
        return report_error(problems, at_offset(name, 0),
                            "the demo is for map %d, which the game lacks", map + 1);
    World *world =
        campaign_start(game, (NewGame){&game->maps.items[map], options.skill, 0, true}, problems);
    if (!world)
        return false;
    recording_add_keyframe(recording, world, 0, true);
    world_free(world);
    reader = reader_at((Bytes){demo.bytes.data, length}, HEADER_SIZE);
    while (reader_left(&reader) >= 3U + demo.timed)
        recording_add_step(recording, read_step(&reader, demo.timed, options.tics));
    return !recording->failed || report_error(problems, in_file(name), "out of memory");
}
