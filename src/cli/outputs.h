// The files that the flags ask a run to write: its world, state, trace, replay, picture, sound and video.
#ifndef COYOTE_CLI_OUTPUTS_H
#define COYOTE_CLI_OUTPUTS_H

#include "cli/excerpt.h"
#include "cli/options.h"
#include "cli/recording.h"

// Set the first two, and leave the rest zero.
typedef struct cy_outputs {
    cy_app* app;
    const cy_options* options;
    cy_output* files[CY_OPTION_VIDEO]; // by flag
    cy_recording recording;
    cy_excerpt excerpt;
    cy_json_writer trace;
    cy_audio* audio;
    cy_string wav;
    cy_video* video;
    int64_t heard_steps, video_frames; // since `--from`
} cy_outputs;

// Before the world is made, so that a bad path fails at once.
cy_result cy_outputs_open(cy_outputs* outputs, cy_error* error);

// As the calls of a cy_observer. Closing reports its failures to the app.
cy_result cy_outputs_begin(cy_outputs* outputs, cy_error* error);
cy_result cy_outputs_step(cy_outputs* outputs, cy_error* error);
void cy_outputs_close(cy_outputs* outputs, bool commit);

// video.c
cy_result cy_video_start(cy_outputs* outputs, cy_error* error);
cy_result cy_video_step(cy_outputs* outputs, cy_error* error);
cy_result cy_video_finish(cy_outputs* outputs, bool commit, cy_error* error);

#endif
