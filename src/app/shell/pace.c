#include "app/shell/pace.h"

#include <math.h>

#include "base/util.h"

// In seconds.
#define SHORTEST_PERIOD (1.0F / 60)
#define LONGEST_PERIOD (1.0F / 30)
#define LONGEST_WAIT 0.25F // after a longer one, the player was away or a level was loaded
#define SPELL_SECONDS 0.4F

// In periods.
#define LATE 1.15F
#define HEAVY_DRAWING 0.5F
#define AFFORDABLE_DRAWING 0.6F

enum { LEAST_FRAMES = 3, LATE_SPELLS = 2, TRIAL_SPELLS = 150 };

// How many it takes for a step up, by the number of mistakes: 2, 30 and 120 seconds' worth.
static const int roomy_spells[] = {5, 75, 300};
static const float pixels[] = {1, 1.5F, 2, 3, 4};

float pace_pixel(const Pacer *pace)
{
    return pixels[pace->step];
}

static float period_of(const Pacer *pace)
{
    return clamp_float(pace->slow_period, SHORTEST_PERIOD, LONGEST_PERIOD);
}

// In periods, one step up. Only a part of the cost goes by area: some is for each column, and some
// is fixed. So it is likely to grow as the side does, and grows at most as the area does.
typedef struct {
    float likely, most;
} Forecast;

static Forecast forecast(const Pacer *pace, const Spell *spell)
{
    if (!spell->has_view || pace->step == 0)
        return (Forecast){INFINITY, INFINITY};
    float growth = pace_pixel(pace) / pixels[pace->step - 1];
    float likely = spell->drawing / (float)spell->frames / period_of(pace) * growth;
    return (Forecast){likely, likely * growth};
}

// The blame goes by the quickest frame, so that a few long ones count for nothing.
static Verdict judge(const Pacer *pace, const Spell *spell)
{
    if (spell->late_frames < LEAST_FRAMES)
        return forecast(pace, spell).likely < AFFORDABLE_DRAWING ? SPELL_ROOMY : SPELL_ON_TIME;
    if (spell->least_drawing <= HEAVY_DRAWING * period_of(pace))
        return SPELL_WAITED;
    return spell->has_view ? SPELL_HEAVY : SPELL_ON_TIME;
}

// Straight to the first step that would do if all of the cost went by area.
static void step_down(Pacer *pace, float drawing)
{
    float wanted = pace_pixel(pace) * sqrtf(drawing / (AFFORDABLE_DRAWING * period_of(pace)));
    do
        pace->step = min_int(pace->step + 1, COUNT_OF(pixels) - 1);
    while (pace->step < COUNT_OF(pixels) - 1 && pace_pixel(pace) < wanted);
    pace->mistakes =
        pace->trial_spells ? min_int(pace->mistakes + 1, COUNT_OF(roomy_spells) - 1) : 0;
    pace->trial_spells = 0;
}

static void step_up(Pacer *pace)
{
    pace->step--;
    pace->trial_spells = TRIAL_SPELLS;
}

static void end_spell(Pacer *pace, const Spell *spell)
{
    float interval = spell->seconds / (float)spell->frames;
    if (interval * LATE < period_of(pace))
        pace->slow_period = 0;
    Verdict verdict = judge(pace, spell);
    pace->like_spells = verdict == pace->verdict ? pace->like_spells + 1 : 1;
    pace->verdict = verdict;
    if (pace->trial_spells && --pace->trial_spells == 0)
        pace->mistakes = 0;
    int doubts = forecast(pace, spell).most < HEAVY_DRAWING ? 0 : pace->mistakes;
    if (pace->like_spells < (verdict == SPELL_ROOMY ? roomy_spells[doubts] : LATE_SPELLS))
        return;
    pace->like_spells = 0;
    if (verdict == SPELL_HEAVY)
        step_down(pace, spell->least_drawing);
    else if (verdict == SPELL_ROOMY)
        step_up(pace);
    else if (verdict == SPELL_WAITED && spell->late_frames * 2 > spell->frames)
        pace->slow_period = interval;
}

void pace_note(Pacer *pace, FrameTimes frame)
{
    Spell *spell = &pace->spell;
    if (frame.interval <= 0 || frame.interval > LONGEST_WAIT + 2 * frame.drawing)
        return;
    if (!spell->frames || frame.has_view != spell->has_view)
        *spell = (Spell){.least_drawing = frame.drawing, .has_view = frame.has_view};
    spell->frames++;
    spell->late_frames += frame.interval > LATE * period_of(pace);
    spell->seconds += frame.interval;
    spell->drawing += frame.drawing;
    spell->least_drawing = fminf(spell->least_drawing, frame.drawing);
    if (spell->seconds < SPELL_SECONDS || spell->frames < LEAST_FRAMES)
        return;
    end_spell(pace, spell);
    spell->frames = 0;
}
