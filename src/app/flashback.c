#include "app/state.h"

#define HISTORY_BYTES ((size_t)8 * 1024 * 1024)
#define ECHO_PITCH 0.7f

enum {
    MOST_STEPS_HEARD = 4 // in a frame; more are a seek, which is silent
};

void cy_flashback_free(cy_flashback* flashback) {
    cy_run_free(&flashback->past);
    cy_history_free(&flashback->history);
}

// What was kept before a rewind, a load or a new match may no longer lead to the present.
static void forget_other_pasts(cy_app* app) {
    cy_flashback* own = &app->flashback;
    if (own->jumps != app->run.jumps || !own->history.budget) {
        cy_flashback_free(own);
        *own = (cy_flashback){{app->def.allocator, HISTORY_BYTES}, app->run.jumps};
    }
}

void cy_flashback_note(cy_app* app) {
    if (app->def.flashback && app->plan.is_drawn) {
        forget_other_pasts(app);
        bool was_too_large = app->flashback.history.too_large;
        cy_history_note(&app->flashback.history, app->run.world);
        if (app->flashback.history.too_large && !was_too_large) {
            cy_print(app->def.log, CY_LOG_WARNING,
                     "the world is over 2 MiB, so it keeps no past for a flashback");
        }
    }
}

static void echo(const cy_app* app, const cy_world* world) {
    size_t count = 0;
    for (const cy_cue* cue = cy_world_cues(world, &count); app->audio && count-- > 0; cue++) {
        cy_cue lower = *cue;
        lower.pitch = (cue->pitch > 0 ? cue->pitch : 1) * ECHO_PITCH;
        if (cy_rumbled_player(cue) < 0) {
            cy_audio_play(app->audio, &lower);
        }
    }
}

static bool wind_to(cy_app* app, int64_t step) {
    cy_game_run* past = &app->flashback.past;
    const cy_keyframe* keyframe = cy_history_before(&app->flashback.history, step - 1);
    if (!keyframe || (!past->world && !cy_run_follow(past, &app->run, "the flashback"))) {
        return false;
    }
    int64_t ahead = step - cy_steps(past->world);
    bool is_seeking = ahead < 0 || ahead > MOST_STEPS_HEARD;
    cy_result result = is_seeking ? cy_run_restore(past, keyframe->snapshot) : CY_OK;
    while (!result && cy_steps(past->world) < step) {
        result = cy_run_step_tape(past, NULL);
        if (!is_seeking) {
            echo(app, past->world);
        }
    }
    return !result;
}

const cy_world* cy_app_drawn_world(cy_app* app, float* fraction) {
    const cy_world* present = cy_app_world(app);
    double moment = app->def.flashback && app->run.tape ? app->def.flashback(present, *fraction) : 0;
    forget_other_pasts(app);
    if (!(moment > 0 && moment <= (double)cy_steps(app->run.world)) || !wind_to(app, (int64_t)ceil(moment))) {
        return present;
    }
    *fraction = (float)(1 + moment - ceil(moment));
    return app->flashback.past.world;
}
