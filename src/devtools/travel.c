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
    *travel = (cy_travel){app, {app->def.allocator, CY_HISTORY_BYTES, .even = app->replaying}};
    cy_history_note(&travel->history, app->world);
    travel->scout = app->replaying ? cy_world_clone(app->world, NULL) : NULL;
}

static void dismiss_scout(cy_travel* travel) {
    cy_world_destroy(travel->scout);
    travel->scout = NULL;
}

void cy_travel_free(cy_travel* travel) {
    dismiss_scout(travel);
    cy_history_free(&travel->history);
}

int64_t cy_travel_first(const cy_travel* travel) {
    const cy_history* history = &travel->history;
    return history->keyframes.count ? history->keyframes.items[0].step : cy_steps(travel->app->world);
}

int64_t cy_travel_last(const cy_travel* travel) {
    return travel->app->tape.end.step;
}

int64_t cy_travel_place(const cy_travel* travel) {
    return travel->seeking ? travel->goal : cy_steps(travel->app->world);
}

void cy_travel_seek(cy_travel* travel, int64_t step) {
    int64_t first = cy_travel_first(travel);
    int64_t last = cy_travel_last(travel);
    travel->goal = step < first ? first : step > last ? last : step;
    travel->seeking = true;
}

bool cy_travel_nudge(cy_travel* travel, int direction) {
    int64_t goal = cy_travel_place(travel) + direction;
    bool is_new = goal > cy_travel_last(travel) && !travel->seeking && !travel->app->replaying;
    travel->paused = true;
    if (!is_new) {
        cy_travel_seek(travel, goal);
    }
    return !is_new;
}

void cy_travel_toggle_pause(cy_travel* travel) {
    bool is_over = travel->app->replaying && cy_travel_place(travel) == cy_travel_last(travel);
    travel->paused = !travel->paused && !is_over;
    if (is_over) {
        cy_travel_seek(travel, 0);
    }
}

void cy_travel_change_speed(cy_travel* travel, int notches) {
    int speed = travel->speed + notches;
    travel->speed = speed < SLOWEST ? SLOWEST : speed > FASTEST ? FASTEST : speed;
    travel->app->pace.speed = ldexpf(1, travel->speed);
    // Music keeps its own tempo, so it has to find its place again.
    if (travel->app->audio) {
        cy_audio_halt(travel->app->audio);
    }
}

void cy_travel_take_over(cy_travel* travel) {
    if (travel->app->replaying) {
        cy_app_take_over(travel->app);
        cy_travel_change_speed(travel, -travel->speed);
        travel->paused = false;
    }
}

void cy_travel_forget(cy_travel* travel) {
    dismiss_scout(travel);
    travel->seeking = false;
    cy_history_cut(&travel->history, -1);
    cy_history_note(&travel->history, travel->app->world);
}

static int64_t now(const cy_travel* travel) {
    return travel->app->host->now(travel->app->host);
}

static void seek(cy_travel* travel) {
    cy_app* app = travel->app;
    int64_t start = cy_steps(app->world);
    if (travel->goal == start) {
        travel->seeking = false;
        return;
    }
    int64_t deadline = now(travel) + SEEK_NANOSECONDS;
    const cy_keyframe* keyframe = cy_history_before(&travel->history, travel->goal);
    if (keyframe && (travel->goal < start || keyframe->step > start)) {
        travel->seeking = cy_world_restore(app->world, keyframe->snapshot) == CY_OK;
    }
    while (travel->seeking && cy_steps(app->world) < travel->goal) {
        travel->seeking = cy_app_step_again(app);
        cy_history_note(&travel->history, app->world);
        if (now(travel) > deadline) {
            break;
        }
    }
    travel->seeking &= cy_steps(app->world) < travel->goal;
    travel->went_back |= travel->goal < start;
    cy_app_jumped(app);
}

static void rewind_for(cy_travel* travel, float seconds) {
    float rate = cy_min(1 + REWIND_GAIN * travel->rewind_seconds, FASTEST_REWIND) * travel->app->pace.speed;
    travel->rewind_seconds += seconds;
    travel->rewind_owed += (double)(seconds * rate) * cy_world_game(travel->app->world)->step_rate;
    int64_t steps = (int64_t)travel->rewind_owed;
    travel->rewind_owed -= (double)steps;
    cy_travel_seek(travel, cy_travel_place(travel) - steps);
}

// False at the replay's end. A replay that goes wrong is reported when the viewer gets there.
static bool scout_one_step(cy_travel* travel) {
    cy_app* app = travel->app;
    cy_error error;
    if (cy_steps(travel->scout) >= app->tape.end.step ||
        cy_tape_play(&app->tape, &travel->scout_head, travel->scout, "", &error) ||
        cy_tape_verify(&app->tape, travel->scout, app->trusts_hashes, "", &error)) {
        return false;
    }
    if (!app->trusts_hashes) {
        cy_tape_note_hash(&app->tape, travel->scout);
    }
    cy_history_note(&travel->history, travel->scout);
    return true;
}

static void scout(cy_travel* travel) {
    int64_t deadline = now(travel) + SCOUT_NANOSECONDS;
    while (travel->app->replaying && scout_one_step(travel)) {
        if (now(travel) > deadline) {
            return;
        }
    }
    dismiss_scout(travel);
}

void cy_travel_frame(cy_travel* travel, float seconds) {
    if (travel->scout) {
        scout(travel);
    }
    if (travel->rewinding) {
        rewind_for(travel, seconds);
    } else {
        travel->rewind_seconds = 0;
    }
    // The frame that arrives shows the very step that was asked for.
    travel->app->pace.held = travel->paused || travel->seeking;
    if (travel->seeking) {
        seek(travel);
    }
}

void cy_travel_stepped(cy_travel* travel) {
    const cy_app* app = travel->app;
    travel->history.even = app->replaying;
    if (!app->replaying) {
        cy_history_cut(&travel->history, cy_steps(app->world) - 1);
    }
    cy_history_note(&travel->history, app->world);
}
