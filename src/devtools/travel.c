#include "devtools/travel.h"

// How much of a frame a seek, and indexing in the background, may take.
#define SEEK_NANOSECONDS (CY_NANOSECONDS / 12)
#define SCOUT_NANOSECONDS (CY_NANOSECONDS / 200)

// Rewinding starts at the speed of play, and gains on it.
#define REWIND_GAIN 1.5f // a second
#define FASTEST_REWIND 6.0f

enum {
    SLOWEST = -4, // each notch halves or doubles the speed
    FASTEST = 4,
};

void cy_travel_start(cy_travel* travel, cy_app* app) {
    cy_game_run* run = cy_app_run(app);
    *travel =
        (cy_travel){app, run, {run->tape->allocator, CY_HISTORY_BYTES, .even = cy_app_is_replaying(app)}};
    cy_history_note(&travel->history, run->world);
    if (cy_app_is_replaying(app)) {
        cy_run_follow(&travel->scout, run, run->name);
    }
}

void cy_travel_free(cy_travel* travel) {
    cy_run_free(&travel->scout);
    cy_history_free(&travel->history);
}

int64_t cy_travel_first(const cy_travel* travel) {
    const cy_history* history = &travel->history;
    return history->keyframes.count ? history->keyframes.items[0].step : cy_steps(travel->run->world);
}

int64_t cy_travel_last(const cy_travel* travel) {
    return travel->run->tape->end.step;
}

int64_t cy_travel_place(const cy_travel* travel) {
    return travel->seeking ? travel->goal : cy_steps(travel->run->world);
}

void cy_travel_seek(cy_travel* travel, int64_t step) {
    int64_t first = cy_travel_first(travel);
    int64_t last = cy_travel_last(travel);
    travel->goal = step < first ? first : step > last ? last : step;
    travel->seeking = true;
}

bool cy_travel_nudge(cy_travel* travel, int direction) {
    int64_t goal = cy_travel_place(travel) + direction;
    bool is_new = goal > cy_travel_last(travel) && !travel->seeking && !cy_app_is_replaying(travel->app);
    travel->paused = true;
    if (!is_new) {
        cy_travel_seek(travel, goal);
    }
    return !is_new;
}

void cy_travel_toggle_pause(cy_travel* travel) {
    bool is_over = cy_app_is_replaying(travel->app) && cy_travel_place(travel) == cy_travel_last(travel);
    travel->paused = !travel->paused && !is_over;
    if (is_over) {
        cy_travel_seek(travel, 0);
    }
}

void cy_travel_change_speed(cy_travel* travel, int notches) {
    int speed = travel->speed + notches;
    travel->speed = speed < SLOWEST ? SLOWEST : speed > FASTEST ? FASTEST : speed;
    cy_app_tempo(travel->app)->speed = ldexpf(1, travel->speed);
    // Music keeps its own tempo, so it has to find its place again.
    if (cy_app_audio(travel->app)) {
        cy_audio_halt(cy_app_audio(travel->app));
    }
}

void cy_travel_take_over(cy_travel* travel) {
    if (cy_app_is_replaying(travel->app)) {
        cy_app_take_over(travel->app);
        cy_travel_change_speed(travel, -travel->speed);
        travel->paused = false;
    }
}

void cy_travel_forget(cy_travel* travel) {
    cy_run_free(&travel->scout);
    travel->seeking = false;
    cy_history_cut(&travel->history, -1);
    cy_history_note(&travel->history, travel->run->world);
}

static int64_t now(const cy_travel* travel) {
    cy_host* host = cy_app_host(travel->app);
    return host->now(host);
}

// A replay is verified on the way, and a failure ends the run.
static bool step_again(cy_travel* travel) {
    cy_error error;
    return !cy_app_failure(travel->app) && cy_run_has_tape_ahead(travel->run) &&
           (!cy_run_step_tape(travel->run, &error) || !cy_app_fail(travel->app, &error));
}

static void seek(cy_travel* travel) {
    cy_app* app = travel->app;
    int64_t start = cy_steps(travel->run->world);
    if (travel->goal == start) {
        travel->seeking = false;
        return;
    }
    int64_t deadline = now(travel) + SEEK_NANOSECONDS;
    const cy_keyframe* keyframe = cy_history_before(&travel->history, travel->goal);
    if (keyframe && (travel->goal < start || keyframe->step > start)) {
        travel->seeking = cy_run_restore(travel->run, keyframe->snapshot) == CY_OK;
    }
    while (travel->seeking && cy_steps(travel->run->world) < travel->goal) {
        travel->seeking = step_again(travel);
        cy_history_note(&travel->history, travel->run->world);
        if (now(travel) > deadline) {
            break;
        }
    }
    travel->seeking &= cy_steps(travel->run->world) < travel->goal;
    travel->went_back |= travel->goal < start;
    cy_app_jumped(app);
}

static void rewind_for(cy_travel* travel, float seconds) {
    float rate =
        cy_min(1 + REWIND_GAIN * travel->rewind_seconds, FASTEST_REWIND) * cy_app_tempo(travel->app)->speed;
    travel->rewind_seconds += seconds;
    travel->rewind_owed += (double)(seconds * rate) * cy_world_game(travel->run->world)->step_rate;
    int64_t steps = (int64_t)travel->rewind_owed;
    travel->rewind_owed -= (double)steps;
    cy_travel_seek(travel, cy_travel_place(travel) - steps);
}

// False at the replay's end. A replay that goes wrong is reported when the viewer gets there.
static bool scout_one_step(cy_travel* travel) {
    cy_error error;
    if (!cy_run_has_tape_ahead(&travel->scout) || cy_run_step_tape(&travel->scout, &error)) {
        return false;
    }
    cy_history_note(&travel->history, travel->scout.world);
    return true;
}

static void scout(cy_travel* travel) {
    int64_t deadline = now(travel) + SCOUT_NANOSECONDS;
    while (cy_app_is_replaying(travel->app) && scout_one_step(travel)) {
        if (now(travel) > deadline) {
            return;
        }
    }
    cy_run_free(&travel->scout);
}

void cy_travel_frame(cy_travel* travel, float seconds) {
    if (travel->scout.world) {
        scout(travel);
    }
    if (travel->rewinding) {
        rewind_for(travel, seconds);
    } else {
        travel->rewind_seconds = 0;
    }
    // The frame that arrives shows the very step that was asked for.
    cy_app_tempo(travel->app)->held = travel->paused || travel->seeking;
    if (travel->seeking) {
        seek(travel);
    }
}

void cy_travel_stepped(cy_travel* travel) {
    const cy_app* app = travel->app;
    travel->history.even = cy_app_is_replaying(app);
    if (!cy_app_is_replaying(app)) {
        cy_history_cut(&travel->history, cy_steps(travel->run->world) - 1);
    }
    cy_history_note(&travel->history, travel->run->world);
}
