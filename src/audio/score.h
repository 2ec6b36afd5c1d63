// Where a score's steps fall, and what its cells sound like. Positions come from whole numbers, so they
// never drift.
#ifndef COYOTE_AUDIO_SCORE_H
#define COYOTE_AUDIO_SCORE_H

#include "audio/message.h"

// Steps count on from the start, through every pass of the loop. Each begins on its nearest frame.
int64_t cy_score_frame(const cy_sound_clip* score, int64_t step);

// The last step that begins at or before `frame`.
int64_t cy_score_step(const cy_sound_clip* score, int64_t frame);

// The step on which the note began that `lane` holds at `step`; `step` itself if it holds none.
int64_t cy_score_onset(const cy_sound_clip* score, uint32_t lane, int64_t step);

// The note that begins in `lane` on `step`. False if none does.
bool cy_score_note(const cy_sound_clip* score, uint32_t lane, int64_t step, cy_tone* tone);

#endif
