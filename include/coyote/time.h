// The world's clock, timers and tweens.
//
// Time is counted in integers. Durations are rounded to microseconds, so 0.1 s at 120 steps a second is
// exactly 12 steps, and nothing drifts.
#ifndef COYOTE_TIME_H
#define COYOTE_TIME_H

#include <coyote/event.h>

CY_BEGIN_API

// Steps since the world was made, counting the one that is running.
int64_t cy_steps(const cy_world* world);

// The game's seconds in this step: 1 / step rate, times the time scale.
float cy_dt(const cy_world* world);

// The game's seconds since the world was made, at the end of this step.
double cy_time(const cy_world* world);

// The whole steps that it takes for `seconds` to pass at time scale 1, for games that count down.
int cy_steps_in(const cy_world* world, double seconds);

// Slows or speeds the game's time from the next step on; 0 freezes it. Hooks still run on every step. A new
// scene starts at 1. CY_INVALID_ARGUMENT unless it is from 0 to 1e9.
cy_result cy_time_set_scale(cy_world* world, double scale);

// Hit-stop: freezes the game's time for the next `seconds` of real time. CY_INVALID_ARGUMENT if negative.
cy_result cy_time_freeze(cy_world* world, double seconds);

typedef struct cy_timer_def {
    cy_owner owner; // its `timer` hook is called
    double seconds;
    bool repeat; // at most once a step, and without losing its phase
    int tag;     // passed to the hook
} cy_timer_def;

// Starts a timer. Timers fire in the order made, after contacts and tweens. 0 if the owner is gone or the
// time is negative.
cy_task cy_timer_start(cy_world* world, const cy_timer_def* def);

typedef struct cy_tween_def {
    cy_actor actor;      // 0 for a singleton
    const cy_type* type; // the tween dies with this component
    const char* field;   // a float, cy_vec2 or cy_color, such as "position" or "position.x"
    float to;            // the goal: give the one that fits the field
    cy_vec2 to_vec2;
    cy_color to_color;
    double seconds;
    double delay; // it starts from the value that the field has after this
    cy_easing easing;
    int tag; // if not 0, the actor's `timer` hooks get it at the end; for a singleton, its own
} cy_tween_def;

// Moves a field to a goal and ends exactly on it. 0 if the component or field is not there.
cy_task cy_tween_start(cy_world* world, const cy_tween_def* def);

CY_END_API

#endif
