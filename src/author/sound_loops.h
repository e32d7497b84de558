// The loop points that sound editors write into files. Each function gives none for a file that has
// none, and warns of those that it cannot follow as they are written.
#pragma once

#include "base/problems.h"
#include "content/sound.h"

// From a WAV file's `smpl` chunk, which may be empty.
LoopPoints loop_from_sampler(Bytes chunk, int frames, Place place, RcProblems *problems);
// From LOOPSTART, and LOOPLENGTH or LOOPEND, in an Ogg file's header of comments. Each is a number
// of frames, or a time such as 12.5 or 1:02.5. The frame at LOOPEND is not played.
LoopPoints loop_from_comments(Bytes header, const OggSound *sound, Place place,
                              RcProblems *problems);
