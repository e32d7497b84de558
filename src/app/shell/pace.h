// Chooses how large the 3D view's pixels must be for a device to hold its frame rate: 60 a second,
// or what its screen shows if that is less.
//
// It reads no clock, and only judges the times that it is told. A zeroed Pacer is ready.
#pragma once

#include <stdbool.h>

// In seconds.
typedef struct {
    float interval; // since the frame before
    float drawing;  // what drawing and showing this one took; 0 if it was left as it was
    bool has_view;  // the 3D view was among what it drew
} FrameTimes;

// Frames are judged a few tenths of a second at a time.
typedef struct {
    int frames, late_frames;
    float seconds, drawing, least_drawing;
    bool has_view;
} Spell;

typedef enum {
    SPELL_ON_TIME,
    SPELL_ROOMY,  // and it would be with smaller pixels too
    SPELL_HEAVY,  // late, and drawing the view is to blame
    SPELL_WAITED, // late for something else, such as a slow screen
} Verdict;

typedef struct {
    int step;          // 0 is full resolution
    float slow_period; // of a device that is slower than 60 a second however little it draws; or 0
    Spell spell;
    Verdict verdict;
    int like_spells;  // so many in a row have had it
    int trial_spells; // while any are left, the last step up may yet prove a mistake
    int mistakes;     // in a row
} Pacer;

void pace_note(Pacer *pace, FrameTimes frame);
// The side of the view's pixels, in the screen's: from 1 to 4.
float pace_pixel(const Pacer *pace);
