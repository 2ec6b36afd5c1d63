#include "gfx/pace.h"

#include <coyote/math.h>

#define SAMPLE_SECONDS 0.5f
#define STALL_SECONDS 0.5f // a longer frame counts as this
#define LATE_RATIO 1.15f
#define SAME_RATIO 1.1f    // costs this close are equal
#define CHANGED_RATIO 1.3f // and this far apart mean that the game is drawing something else
#define FIRST_WAIT_SECONDS 4.0f
#define SHARP_SECONDS 30.0f

enum {
    SAMPLE_FRAMES = 6,
    MAX_DOUBLINGS = 6,
};

float cy_pace_scale(const cy_pace* pace) {
    static const float scales[CY_PACE_LEVELS] = {1, 0.75f, 0.5f, 0.375f};
    return scales[pace->level];
}

void cy_pace_keep_sharp(cy_pace* pace) {
    *pace = (cy_pace){.sharp_seconds = SHARP_SECONDS};
}

static void forget_costs(cy_pace* pace) {
    pace->settled_cost = 0;
    for (int level = 0; level < CY_PACE_LEVELS; level++) {
        pace->costs[level] = 0;
    }
}

static void settle(cy_pace* pace) {
    // The lowest scale need not be the fastest, since enlarging by 2 is cheaper than by any other factor.
    float least = pace->costs[CY_PACE_LEVELS - 1];
    for (int level = 0; level < CY_PACE_LEVELS; level++) {
        least = pace->costs[level] > 0 ? cy_min(least, pace->costs[level]) : least;
    }
    for (int level = 0; level < CY_PACE_LEVELS; level++) {
        if (pace->costs[level] > 0 && pace->costs[level] <= least * SAME_RATIO) {
            pace->level = level;
            pace->settled_cost = pace->costs[level];
            return;
        }
    }
}

static void run_late(cy_pace* pace, float cost) {
    pace->good_seconds = 0;
    if (pace->trying && pace->failed_tries < MAX_DOUBLINGS) {
        pace->failed_tries++;
    }
    if (pace->settled_cost > 0) {
        if (cost < pace->settled_cost * CHANGED_RATIO) {
            return;
        }
        forget_costs(pace);
    }
    pace->costs[pace->level] = cost;
    if (pace->level + 1 < CY_PACE_LEVELS) {
        pace->level++;
    } else {
        settle(pace);
    }
}

// True if it tries a step up.
static bool run_on_time(cy_pace* pace) {
    forget_costs(pace);
    if (pace->trying) {
        pace->failed_tries = 0;
    }
    pace->good_seconds += pace->seconds;
    if (pace->level == 0 || pace->good_seconds < FIRST_WAIT_SECONDS * (float)(1 << pace->failed_tries)) {
        return false;
    }
    pace->level--;
    pace->good_seconds = 0;
    return true;
}

void cy_pace_add(cy_pace* pace, float seconds, float wanted_seconds) {
    if (!(seconds > 0 && wanted_seconds > 0)) {
        return;
    }
    if (pace->sharp_seconds > 0) {
        pace->sharp_seconds -= seconds;
        return;
    }
    pace->frames++;
    pace->late_frames += seconds > wanted_seconds * LATE_RATIO;
    pace->seconds += cy_min(seconds, STALL_SECONDS);
    if (pace->seconds < SAMPLE_SECONDS || pace->frames < SAMPLE_FRAMES) {
        return;
    }
    // One long frame, as for a load, is not a slow GPU.
    float cost = pace->seconds / (float)pace->frames;
    if (pace->late_frames * 3 > pace->frames && cost > wanted_seconds * LATE_RATIO) {
        run_late(pace, cost);
        pace->trying = false;
    } else {
        pace->trying = run_on_time(pace);
    }
    pace->frames = 0;
    pace->late_frames = 0;
    pace->seconds = 0;
}
