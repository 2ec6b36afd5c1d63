#include "net/seat/pace.h"

#define MOST_JITTER 150.0 // beyond the best case. Worse than that is a hitch, and no reason to run early
#define LONGEST_GAP 50.0
#define SPARE 18.0     // so that input whose pulse is lost is in time with the next
#define FREE_PING 40.0 // needs no delay; above it, half is hidden by delay
#define MOST_DELAY 50.0
#define DELAY_REST 1000.0 // between changes
#define FAR_OFF 250.0     // from its place, where it jumps ahead or waits
#define MOST_SLEW 0.05
#define SLEW_TIME 500.0

static double clamped(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

static void sort_into(double* sorted, const double* samples, int count) {
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] > samples[i]; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = samples[i];
    }
}

void cy_pace_sample(cy_pace* pace, uint64_t stamp, double arrived, double left, double now) {
    if (stamp <= pace->stamp || (double)stamp > now + 1) {
        return;
    }
    pace->stamp = stamp;
    pace->ups[pace->samples % CY_PACE_SAMPLES] = arrived - (double)stamp;
    pace->downs[pace->samples++ % CY_PACE_SAMPLES] = now - left;
    int count = pace->samples < CY_PACE_SAMPLES ? (int)pace->samples : CY_PACE_SAMPLES;
    double ups[CY_PACE_SAMPLES] = {0}, downs[CY_PACE_SAMPLES] = {0};
    sort_into(ups, pace->ups, count);
    sort_into(downs, pace->downs, count);
    pace->up = clamped(ups[count * 9 / 10], ups[0], ups[0] + MOST_JITTER);
    pace->down = clamped(downs[count * 9 / 10], downs[0], downs[0] + MOST_JITTER);
    pace->ping = clamped(ups[(count - 1) / 2] + downs[(count - 1) / 2], 0, 9999);
}

static void adapt_delay(cy_pace* pace, double now, double step) {
    double wanted = clamped((pace->ping - FREE_PING) / 2, 0, MOST_DELAY) / step + 1e-6;
    int change = wanted >= pace->delay + 1 ? 1 : wanted < pace->delay - 0.5 ? -1 : 0;
    if (!pace->is_set) {
        pace->delay = (int)wanted;
    } else if (change && now - pace->delay_changed > DELAY_REST) {
        pace->delay += change;
        pace->delay_changed = now;
    }
}

void cy_pace_advance(cy_pace* pace, double now, int step_rate, int delay, bool watches) {
    double step = 1000.0 / step_rate, elapsed = pace->is_set ? now - pace->latest : 0;
    pace->latest = now;
    pace->gap += (clamped(elapsed, 0, LONGEST_GAP) - pace->gap) / 8;
    if (delay || watches) {
        pace->delay = delay > 0 && !watches ? delay : 0;
    } else {
        adapt_delay(pace, now, step);
    }
    double lead = watches ? -pace->down - SPARE : pace->up + pace->gap + SPARE;
    double goal = (now + lead - pace->start) / step - pace->delay;
    double behind = (goal - pace->position) * step - elapsed;
    double speed = behind < -FAR_OFF ? 0 : 1 + clamped(behind / SLEW_TIME, -MOST_SLEW, MOST_SLEW);
    pace->position = !pace->is_set || behind > FAR_OFF ? goal : pace->position + elapsed * speed / step;
    pace->is_set = true;
}
