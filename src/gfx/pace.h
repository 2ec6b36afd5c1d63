// Chooses the render scale from how long frames take.
//
// When frames are late it steps down until they are not. If no step is enough, the GPU is not the only cause,
// so it settles on the sharpest one that was about as fast as any. When frames are on time it tries a step
// up, and waits twice as long after each try that fails. All zeros is the start.
#ifndef COYOTE_GFX_PACE_H
#define COYOTE_GFX_PACE_H

#include <stdbool.h>

enum {
    CY_PACE_LEVELS = 4
};

typedef struct cy_pace {
    int level; // 0 is full scale
    int frames, late_frames;
    float seconds;               // of those frames
    float costs[CY_PACE_LEVELS]; // the mean frame at each level, in this descent
    float settled_cost;          // above 0 once it has given up
    float good_seconds;          // on time, at this level
    int failed_tries;
    bool trying;
    float sharp_seconds; // for which it stays at full scale, whatever the frames take
} cy_pace;

void cy_pace_add(cy_pace* pace, float seconds, float wanted_seconds);
float cy_pace_scale(const cy_pace* pace);

// Goes to full scale, and stays there long enough that a picture which comes and goes does not make it
// flicker.
void cy_pace_keep_sharp(cy_pace* pace);

#endif
