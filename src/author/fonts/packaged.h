// The whole fallback (content/fallback.h), and the notices of the fonts that it is made from.
//
// The build writes these with main.c, so they need no file when the program runs, and take memory
// only where they are read.
#pragma once

#include "base/bytes.h"

extern const Bytes packaged_fallback;
// Whatever holds letters of the fallback must carry the first, and ideographs the second as well.
extern const Bytes letters_notice, ideographs_notice;
