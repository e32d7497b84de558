#include "audio/fm_player.h"

enum {
    SONG_TICK_RATE = 700,
    RECORD_SIZE = 4,
    // A card took this many samples to accept a write. Songs rely on it when they release and
    // strike a key within one tick.
    WRITE_TIME = 2,
};

static void schedule(FmPlayer *player, int address, int value, uint64_t due)
{
    uint64_t earliest = player->write.sample + WRITE_TIME;
    player->write = (FmWrite){(uint8_t)address, (uint8_t)value, due > earliest ? due : earliest};
}

static bool schedule_record(FmPlayer *player)
{
    size_t records = player->song.size / RECORD_SIZE;
    if (player->cursor == records && player->loops)
        player->cursor = 0;
    if (player->cursor == records)
        return false;
    Reader record = reader_at(player->song, RECORD_SIZE * player->cursor++);
    int address = read_u8(&record), value = read_u8(&record);
    schedule(player, address, value, player->tick * OPL_RATE / SONG_TICK_RATE);
    player->tick += player->cursor < records ? read_u16(&record) : 1; // the last wait is ignored
    return true;
}

// The instrument, then a pitch and a key for each step, then the key off. All is on channel 0.
static bool schedule_effect(FmPlayer *player)
{
    static const uint8_t groups[] = {OPL_CHARACTER, OPL_LEVEL, OPL_ATTACK_DECAY,
                                     OPL_SUSTAIN_RELEASE, OPL_WAVEFORM};
    const FmEffect *effect = &player->effect;
    size_t at = player->cursor++;
    if (at < sizeof effect->instrument) {
        schedule(player, groups[at / 2] + (at % 2 ? OPL_CARRIER : 0), effect->instrument[at], 0);
        return true;
    }
    at -= sizeof effect->instrument;
    if (at > 2 * effect->steps.size)
        return false;
    if (at == 2 * effect->steps.size) {
        schedule(player, OPL_KEY, 0, 0);
        return true;
    }
    int pitch = effect->steps.data[at / 2];
    uint64_t due = ((uint64_t)at / 2 + 1) * OPL_RATE / EFFECT_STEP_RATE;
    if (pitch == 0) {
        schedule(player, OPL_KEY, 0, due);
        player->cursor++; // a rest is one write
    } else if (at % 2 == 0) {
        schedule(player, OPL_PITCH, pitch, due);
    } else {
        schedule(player, OPL_KEY, OPL_KEY_ON | (effect->block & 7) << 2, due);
    }
    return true;
}

static void start(FmPlayer *player)
{
    opl_reset(&player->chip);
    schedule(player, OPL_TEST, OPL_ALLOW_WAVES, 0);
}

void fm_player_start_song(FmPlayer *player, Bytes song, bool loops)
{
    *player = (FmPlayer){.song = song, .loops = loops};
    start(player);
}

void fm_player_start_effect(FmPlayer *player, const FmEffect *effect)
{
    *player = (FmPlayer){.effect = *effect};
    start(player);
}

void fm_player_render(FmPlayer *player, int16_t *samples, int count)
{
    for (uint64_t end = player->now + count; player->now < end;) {
        if (!player->has_ended && player->write.sample == player->now) {
            opl_write(&player->chip, player->write.address, player->write.value);
            player->has_ended =
                !(player->song.size ? schedule_record(player) : schedule_effect(player));
        }
        uint64_t until =
            player->has_ended || player->write.sample > end ? end : player->write.sample;
        opl_render(&player->chip, samples, (int)(until - player->now));
        samples += until - player->now;
        player->now = until;
    }
}
