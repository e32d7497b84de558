#include "audio/opl.h"

#include <math.h>
#include <string.h>

enum {
    RUN = 64, // tremolo and vibrato change only at multiples of this many samples
    SILENT = 511,
    NEARLY_SILENT = 504,
    INAUDIBLE = 384, // an attenuation from which every magnitude is 0
    NEGATIVE = 0x8000,
    NO_WAVE = 0x1000,
    FAST_RATE = 12,
    INSTANT_RATE = 15,
};

enum { TREMOLO = 0x80, VIBRATO = 0x40, HOLD = 0x20, SCALE_RATES = 0x10 }; // in OPL_CHARACTER
enum { DEEP_TREMOLO = 0x80, DEEP_VIBRATO = 0x40 };                        // in OPL_DEPTH

// What the registers mean to one operator during a run.
typedef struct {
    const uint16_t *wave;
    uint32_t phase_step;
    int attenuation;       // all but the envelope's
    int rates[OPL_STAGES]; // four times the coarse rate plus the fine one, or 0 to stand still
    int sustain_level;
    bool is_keyed;
    uint32_t alarm; // the sample in which to look at the envelope next
} OperatorSetup;

void opl_reset(Opl *chip)
{
    memset(chip, 0, sizeof *chip);
    OplOperator idle = {0, SILENT, OPL_RELEASE};
    for (int i = 0; i < OPL_CHANNELS; i++)
        chip->channels[i] = (OplChannel){idle, idle};

    for (int i = 0; i < 256; i++) {
        chip->powers[i] = (uint16_t)(2 * lrint(1024 * exp2((255 - i) / 256.0)));
        uint16_t log_sine = (uint16_t)lrint(-256 * log2(sin((i + 0.5) * acos(-1) / 512)));
        for (int quarter = 0; quarter < 4; quarter++) {
            int at = 256 * quarter + (quarter % 2 ? 255 - i : i);
            chip->waves[0][at] = quarter < 2 ? log_sine : log_sine | NEGATIVE;
            chip->waves[1][at] = quarter < 2 ? log_sine : NO_WAVE;
            chip->waves[2][at] = log_sine;
            chip->waves[3][at] = quarter % 2 == 0 ? log_sine : NO_WAVE;
        }
    }
}

static int tremolo(const Opl *chip)
{
    int step = (int)((chip->clock >> 6) % 210);
    return min_int(step, 210 - step) >> (chip->registers[OPL_DEPTH] & DEEP_TREMOLO ? 2 : 4);
}

static int vibrato(const Opl *chip, int pitch)
{
    int depth = pitch >> (chip->registers[OPL_DEPTH] & DEEP_VIBRATO ? 7 : 8);
    int step = (int)(chip->clock >> 10 & 7);
    int bend = step % 2 ? depth >> 1 : step % 4 ? depth : 0;
    return step < 4 ? bend : -bend;
}

// High notes can be made quieter.
static int key_scaling(int pitch, int block, int strength)
{
    static const uint8_t by_pitch[16] = {0,  32, 40, 45, 48, 51, 53, 55,
                                         56, 58, 59, 60, 61, 62, 63, 64};
    static const uint8_t shifts[4] = {16, 1, 2, 0};
    return max_int(0, 4 * by_pitch[pitch >> 6] - 32 * (8 - block)) >> shifts[strength];
}

static OperatorSetup read_patch(const Opl *chip, int channel, int offset)
{
    static const uint8_t multipliers[16] = {1,  2,  4,  6,  8,  10, 12, 14,
                                            16, 18, 20, 20, 24, 24, 30, 30};
    const uint8_t *shared = chip->registers, *own = shared + channel / 3 * 8 + channel % 3 + offset;
    int key = shared[OPL_KEY + channel], block = key >> 2 & 7;
    int pitch = (key & 3) << 8 | shared[OPL_PITCH + channel];
    int character = own[OPL_CHARACTER], level = own[OPL_LEVEL];
    int bent = pitch + (character & VIBRATO ? vibrato(chip, pitch) : 0);
    int sustain = own[OPL_SUSTAIN_RELEASE] >> 4, release = own[OPL_SUSTAIN_RELEASE] & 15;
    OperatorSetup patch = {
        .wave = chip->waves[shared[OPL_TEST] & OPL_ALLOW_WAVES ? own[OPL_WAVEFORM] & 3 : 0],
        .phase_step = (bent << block >> 1) * multipliers[character & 15] >> 1,
        .attenuation = 4 * (level & 63) + key_scaling(pitch, block, level >> 6) +
                       (character & TREMOLO ? tremolo(chip) : 0),
        .rates = {own[OPL_ATTACK_DECAY] >> 4, own[OPL_ATTACK_DECAY] & 15,
                  character & HOLD ? 0 : release, release},
        .sustain_level = sustain == 15 ? 31 : sustain,
        .is_keyed = key & OPL_KEY_ON,
        .alarm = chip->clock,
    };
    int note = 2 * block + (pitch >> (shared[OPL_NOTE_SELECT] & 0x40 ? 8 : 9) & 1);
    for (int stage = 0; stage < OPL_STAGES; stage++) {
        if (patch.rates[stage])
            patch.rates[stage] =
                4 * patch.rates[stage] + (character & SCALE_RATES ? note : note >> 2);
    }
    return patch;
}

// How far an envelope moves in this sample: not at all, or by 1 to 3 doublings. Slow rates move on
// rare ticks of a counter, and fast ones by a pattern that repeats every four ticks.
static inline int envelope_step(int rate, uint32_t clock)
{
    int coarse = rate >> 2, fine = rate & 3;
    uint32_t tick = clock < 2 ? 0 : (clock >> 1) - 1;
    if (coarse >= FAST_RATE) {
        static const uint8_t extra[4] = {0x0, 0x1, 0x5, 0x7};
        int step = min_int(3, coarse - FAST_RATE + (extra[fine] >> tick % 4 & 1));
        return step ? step : (int)(clock & 1);
    }
    if (rate == 0 || clock % 2 == 0 || tick == 0)
        return 0;
    int rarity = coarse + __builtin_ctz(tick);
    return rarity == 11 || (rarity == 12 && fine >= 2) || (rarity == 13 && fine % 2);
}

static inline void advance_envelope(OplOperator *op, const OperatorSetup *patch, uint32_t clock)
{
    bool is_instant = patch->rates[OPL_ATTACK] >> 2 >= INSTANT_RATE;
    int step = envelope_step(patch->rates[op->stage], clock);
    if (op->stage == OPL_RELEASE && patch->is_keyed) {
        *op = (OplOperator){0, is_instant ? 0 : op->envelope, OPL_ATTACK};
    } else if (op->stage == OPL_ATTACK) {
        if (op->envelope == 0)
            op->stage = OPL_DECAY;
        else if (patch->is_keyed && step && !is_instant)
            op->envelope += ~op->envelope >> (4 - step);
    } else {
        bool reaches_sustain = op->stage == OPL_DECAY && op->envelope >> 4 == patch->sustain_level;
        if (reaches_sustain)
            op->stage = OPL_SUSTAIN;
        if (op->envelope >= NEARLY_SILENT)
            op->envelope = SILENT;
        else if (!reaches_sustain)
            op->envelope += 1 << step >> 1;
    }
    if (!patch->is_keyed)
        op->stage = OPL_RELEASE;
}

// Advances the envelope, and returns the next sample in which it could change again. Most change
// only every few hundred samples, and can sleep in between.
static uint32_t wake_envelope(OplOperator *op, const OperatorSetup *patch, uint32_t clock)
{
    OplOperator before = *op;
    advance_envelope(op, patch, clock);
    int coarse = patch->rates[op->stage] >> 2;
    if (op->stage != before.stage || op->envelope != before.envelope)
        return clock + 1;
    if (coarse == 0 || (op->envelope == SILENT && op->stage != OPL_ATTACK))
        return clock + RUN;
    if (coarse >= FAST_RATE)
        return clock + 1;
    uint32_t period = 1U << (FAST_RATE - coarse); // its ticks fall 3 samples past the multiples
    return clock + 1 + ((2 - clock) & (period - 1));
}

static inline int operate(const Opl *chip, OplOperator *op, OperatorSetup *patch, int modulation,
                          uint32_t clock)
{
    int wave = patch->wave[((op->phase >> 9) + modulation) & 1023];
    int logarithm = (wave & ~NEGATIVE) + 8 * min_int(op->envelope + patch->attenuation, SILENT);
    int magnitude = chip->powers[logarithm & 255] >> (logarithm >> 8);
    if (clock == patch->alarm)
        patch->alarm = wake_envelope(op, patch, clock);
    op->phase += patch->phase_step;
    return wave & NEGATIVE ? ~magnitude : magnitude;
}

// A silent operator still gives -1 in the negative half of its wave, so a channel can be passed
// over only while it also stands at the start of its wave, as one that was never used does.
static bool is_at_rest(const OplOperator *op, const OperatorSetup *patch)
{
    return op->phase == 0 && patch->phase_step == 0 && op->envelope == SILENT &&
           op->stage == OPL_RELEASE && !patch->is_keyed;
}

static void add_channel(Opl *chip, int number, int *sum, int count)
{
    OplChannel channel = chip->channels[number];
    OperatorSetup first = read_patch(chip, number, 0),
                  second = read_patch(chip, number, OPL_CARRIER);
    if (is_at_rest(&channel.modulator, &first) && is_at_rest(&channel.carrier, &second) &&
        !channel.history[0] && !channel.history[1])
        return;
    int feedback = chip->registers[OPL_FEEDBACK + number] >> 1 & 7;
    bool is_additive = chip->registers[OPL_FEEDBACK + number] & 1;
    for (int i = 0; i < count; i++) {
        uint32_t clock = chip->clock + i;
        int fed_back = feedback ? (channel.history[0] + channel.history[1]) >> (9 - feedback) : 0;
        int output = operate(chip, &channel.modulator, &first, fed_back, clock);
        channel.history[1] = channel.history[0];
        channel.history[0] = output;
        sum[i] += (is_additive ? output : 0) +
                  operate(chip, &channel.carrier, &second, is_additive ? 0 : output, clock);
    }
    chip->channels[number] = channel;
}

void opl_render(Opl *chip, int16_t *samples, int count)
{
    while (count > 0) {
        int run = min_int(count, RUN - (int)(chip->clock % RUN)), sum[RUN] = {0};
        for (int channel = 0; channel < OPL_CHANNELS; channel++)
            add_channel(chip, channel, sum, run);
        for (int i = 0; i < run; i++)
            *samples++ = (int16_t)clamp_int(sum[i], INT16_MIN, INT16_MAX);
        chip->clock += run;
        count -= run;
    }
}

bool opl_is_silent(const Opl *chip)
{
    for (int i = 0; i < OPL_CHANNELS; i++) {
        const OplChannel *channel = &chip->channels[i];
        bool is_additive = chip->registers[OPL_FEEDBACK + i] & 1;
        if (chip->registers[OPL_KEY + i] & OPL_KEY_ON || channel->carrier.envelope < INAUDIBLE ||
            (is_additive && channel->modulator.envelope < INAUDIBLE))
            return false;
    }
    return true;
}
