// `--video`: draws frames at a steady rate of their own, between the steps, however long that takes.
#include <stdio.h>

#include "cli/outputs.h"

enum {
    FILM_RATE = 60,
    ANIMATION_RATE = 25, // a GIF counts in hundredths of a second
};

static int frame_rate(const cy_outputs* outputs) {
    return cy_is_animation(outputs->options->given[CY_OPTION_VIDEO]) ? ANIMATION_RATE : FILM_RATE;
}

cy_result cy_video_start(cy_outputs* outputs, cy_error* error) {
    const char* path = outputs->options->given[CY_OPTION_VIDEO];
    cy_host* host = cy_app_host(outputs->app);
    if (!host->open_video) {
        return cy_fail(error, CY_UNSUPPORTED, "--video: this build cannot write videos");
    }
    cy_window_size size = cy_app_size(outputs->app);
    return host->open_video(host, path, size.width, size.height, frame_rate(outputs), &outputs->video, error);
}

// How far it is can be told only where the flags or a replay give the last step.
static void show_progress(const cy_outputs* outputs, bool is_done) {
    cy_host* host = cy_app_host(outputs->app);
    int64_t last = outputs->options->steps >= 0        ? outputs->options->steps
                   : cy_app_is_replaying(outputs->app) ? cy_app_run(outputs->app)->tape->end.step
                                                       : -1;
    int64_t from = cy_steps(cy_app_world(outputs->app)) - outputs->heard_steps;
    // The last percent is the sound, which is joined at the end.
    float progress = last > from
                         ? 0.99f * (float)(cy_steps(cy_app_world(outputs->app)) - from) / (float)(last - from)
                         : -1;
    char text[64];
    snprintf(text, sizeof text, "%d s of video", (int)(outputs->video_frames / frame_rate(outputs)));
    if (host->show_progress) {
        host->show_progress(host, text, is_done ? 1 : progress);
    }
}

cy_result cy_video_step(cy_outputs* outputs, cy_error* error) {
    // Time is counted in parts of a second that both a step and a frame are a whole number of.
    int64_t step_length = frame_rate(outputs);
    int64_t frame_length = cy_world_game(cy_app_world(outputs->app))->step_rate;
    int64_t now = outputs->heard_steps * step_length;
    for (; (outputs->video_frames + 1) * frame_length <= now; outputs->video_frames++) {
        int64_t behind = now - (outputs->video_frames + 1) * frame_length;
        cy_bitmap frame = {0};
        cy_result result =
            cy_app_capture(outputs->app, 1 - (float)behind / (float)step_length, &frame, error);
        result = result ? result : outputs->video->add(outputs->video, &frame, error);
        cy_free(outputs->wav.allocator, frame.pixels);
        if (result) {
            return result;
        }
        show_progress(outputs, false);
    }
    return CY_OK;
}

cy_result cy_video_finish(cy_outputs* outputs, bool commit, cy_error* error) {
    bool is_empty = outputs->video_frames == 0;
    cy_result result =
        outputs->video->close(outputs->video, commit && !is_empty ? &outputs->wav : NULL, error);
    if (commit && is_empty) {
        return cy_fail_at(error, CY_FILE_UNWRITABLE, outputs->options->given[CY_OPTION_VIDEO], 0, 0,
                          "the run ended before the video's first frame");
    }
    if (commit && !result) {
        show_progress(outputs, true);
    }
    return result;
}
