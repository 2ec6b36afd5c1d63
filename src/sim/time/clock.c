// The world's clock, in whole ticks.
#include "sim/world/parts.h"

static const double max_scale = (double)CY_MOST_STEP_TICKS / CY_TICKS_PER_STEP;
static const double max_seconds = (double)CY_MOST_MICROSECONDS / 1e6;

bool cy_is_duration(double seconds) {
    return seconds >= 0 && seconds <= max_seconds;
}

// A float such as 0.1f is a little over a tenth, and rounding to microseconds forgets that.
int64_t cy_ticks_in(const cy_world* world, double seconds) {
    if (!(seconds > 0)) {
        return 0;
    }
    double limited = seconds < max_seconds ? seconds : max_seconds;
    return (int64_t)(limited * 1e6 + 0.5) * world->game.step_rate;
}

static double seconds_in(const cy_world* world, int64_t ticks) {
    return (double)ticks / (double)(CY_TICKS_PER_STEP * world->game.step_rate);
}

void cy_clock_set_step(cy_world* world, int64_t ticks) {
    if (ticks != world->fixed.core.step_ticks) {
        world->fixed.core.step_ticks = ticks;
        world->fixed.dt = (float)seconds_in(world, ticks);
    }
}

void cy_clock_advance(cy_world* world) {
    cy_core* core = &world->fixed.core;
    cy_clock_set_step(world, core->frozen > 0 ? 0 : core->scale);
    core->frozen = core->frozen > CY_TICKS_PER_STEP ? core->frozen - CY_TICKS_PER_STEP : 0;
    core->time = core->time < INT64_MAX - core->step_ticks ? core->time + core->step_ticks : INT64_MAX;
}

int64_t cy_steps(const cy_world* world) {
    return world->fixed.core.steps;
}

int64_t cy_step_ticks(const cy_world* world) {
    return world->fixed.core.step_ticks;
}

float cy_dt(const cy_world* world) {
    return world->fixed.dt;
}

double cy_time(const cy_world* world) {
    return seconds_in(world, world->fixed.core.time);
}

int cy_steps_in(const cy_world* world, double seconds) {
    int64_t steps = (cy_ticks_in(world, seconds) + CY_TICKS_PER_STEP - 1) / CY_TICKS_PER_STEP;
    return steps < INT32_MAX ? (int)steps : INT32_MAX;
}

cy_result cy_time_set_scale(cy_world* world, double scale) {
    if (!(scale >= 0 && scale <= max_scale)) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "the time scale must be from 0 to 1e9");
    }
    world->fixed.core.scale = (int64_t)(scale * (double)CY_TICKS_PER_STEP + 0.5);
    return CY_OK;
}

cy_result cy_time_freeze(cy_world* world, double seconds) {
    if (!cy_is_duration(seconds)) {
        return cy_refuse(world, CY_INVALID_ARGUMENT, "time can be frozen for 0 to 1e9 seconds");
    }
    int64_t ticks = cy_ticks_in(world, seconds);
    if (ticks > world->fixed.core.frozen) {
        world->fixed.core.frozen = ticks;
    }
    return CY_OK;
}
