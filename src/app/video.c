// `--video`: draws frames at a steady rate of their own, between the steps, however long that takes.
#include <stdio.h>

#include "app/state.h"

enum {
    FILM_RATE = 60,
    ANIMATION_RATE = 25, // a GIF counts in hundredths of a second
};

static int frame_rate(const cy_app* app) {
    return cy_is_animation(cy_app_option(app, CY_OPTION_VIDEO)) ? ANIMATION_RATE : FILM_RATE;
}

cy_result cy_video_start(cy_app* app, cy_error* error) {
    const char* path = cy_app_option(app, CY_OPTION_VIDEO);
    if (!path) {
        return CY_OK;
    }
    if (!app->host->open_video) {
        return cy_fail(error, CY_UNSUPPORTED, "--video: this build cannot write videos");
    }
    cy_window_size size = cy_view_size(app);
    return app->host->open_video(app->host, path, size.width, size.height, frame_rate(app),
                                 &app->outputs.video, error);
}

// How far it is can be told only where the flags or a replay give the last step.
static void show_progress(const cy_app* app, bool is_done) {
    int64_t last = cy_options_of(app)->steps >= 0 ? cy_options_of(app)->steps
                   : cy_app_is_replaying(app)     ? app->tape.end.step
                                                  : -1;
    int64_t from = cy_options_of(app)->from;
    // The last percent is the sound, which is joined at the end.
    float progress = last > from ? 0.99f * (float)(cy_steps(app->world) - from) / (float)(last - from) : -1;
    char text[64];
    snprintf(text, sizeof text, "%d s of video", (int)(app->outputs.video_frames / frame_rate(app)));
    if (app->host->show_progress) {
        app->host->show_progress(app->host, text, is_done ? 1 : progress);
    }
}

cy_result cy_video_step(cy_app* app, cy_error* error) {
    cy_outputs* outputs = &app->outputs;
    // Time is counted in parts of a second that both a step and a frame are a whole number of.
    int64_t step_length = frame_rate(app);
    int64_t frame_length = cy_world_game(app->world)->step_rate;
    int64_t now = (cy_steps(app->world) - cy_options_of(app)->from) * step_length;
    for (; (outputs->video_frames + 1) * frame_length <= now; outputs->video_frames++) {
        int64_t behind = now - (outputs->video_frames + 1) * frame_length;
        cy_bitmap frame = {0};
        cy_result result = cy_view_capture(app, 1 - (float)behind / (float)step_length, &frame, error);
        result = result ? result : outputs->video->add(outputs->video, &frame, error);
        cy_free(app->def.allocator, frame.pixels);
        if (result) {
            return result;
        }
        show_progress(app, false);
    }
    return CY_OK;
}

cy_result cy_video_finish(cy_app* app, bool commit, cy_error* error) {
    cy_outputs* outputs = &app->outputs;
    bool is_empty = outputs->video_frames == 0;
    cy_result result =
        outputs->video->close(outputs->video, commit && !is_empty ? &outputs->wav : NULL, error);
    if (commit && is_empty) {
        return cy_fail_at(error, CY_FILE_UNWRITABLE, cy_app_option(app, CY_OPTION_VIDEO), 0, 0,
                          "the run ended before the video's first frame");
    }
    if (commit && !result) {
        show_progress(app, true);
    }
    return result;
}
