#include "cli/outputs.h"

#include "sim/portable/format.h"

static const cy_allocator* allocator_of(const cy_outputs* outputs) {
    return cy_app_definition(outputs->app)->allocator;
}

cy_result cy_outputs_open(cy_outputs* outputs, cy_error* error) {
    char* const* given = outputs->options->given;
    cy_host* host = cy_app_host(outputs->app);
    outputs->trace.out.allocator = outputs->wav.allocator = allocator_of(outputs);
    outputs->recording = (cy_recording){outputs->app, given[CY_OPTION_RECORD]};
    outputs->excerpt = (cy_excerpt){outputs->app, given[CY_OPTION_RECORD], outputs->options->from};
    if (given[CY_OPTION_SCREENSHOT] && !host->encode_png) {
        return cy_fail(error, CY_UNSUPPORTED, "--screenshot: this build cannot write pictures");
    }
    for (cy_option option = CY_OPTION_RECORD; option < CY_OPTION_VIDEO; option++) {
        if (given[option] &&
            host->create(host, CY_PLACE_USER, given[option], &outputs->files[option], error)) {
            return error->code;
        }
    }
    return CY_OK;
}

cy_result cy_outputs_begin(cy_outputs* outputs, cy_error* error) {
    char* const* given = outputs->options->given;
    const cy_app_def* def = cy_app_definition(outputs->app);
    const cy_world* world = cy_app_run(outputs->app)->world;
    if (cy_world_error(world)->code == CY_WORLD_TRIMMED &&
        cy_options_name_one_file(outputs->options, def, cy_app_host(outputs->app), CY_OPTION_LOAD_WORLD,
                                 CY_OPTION_SAVE_WORLD)) {
        return cy_fail_at(
            error, CY_WORLD_TRIMMED, given[CY_OPTION_SAVE_WORLD], 0, 0,
            "saving there would lose what was not carried over; give --save-world another name");
    }
    if (given[CY_OPTION_LOAD_WORLD] && given[CY_OPTION_REPLAY] && outputs->excerpt.from < cy_steps(world)) {
        outputs->excerpt.from = cy_steps(world);
    }
    cy_excerpt_follow(&outputs->excerpt);
    if (!given[CY_OPTION_WAV] && !given[CY_OPTION_VIDEO]) {
        return CY_OK;
    }
    cy_files files = cy_app_files(outputs->app);
    cy_result result = cy_audio_create(def->audio, def->allocator, &outputs->audio, error);
    result = result ? result : cy_audio_load(outputs->audio, &files, NULL, error);
    return result || !given[CY_OPTION_VIDEO] ? result : cy_video_start(outputs, error);
}

static cy_result write_trace(cy_json_writer* json, const cy_world* world, cy_output* file, cy_error* error) {
    cy_json_writer_reset(json);
    cy_write_object(json, NULL);
    cy_write_int(json, "step", cy_steps(world));
    cy_write_hash(json, "hash", cy_world_hash(world));
    cy_write_summary(json, "game", world);
    cy_write_end(json);
    cy_string_add(&json->out, "\n");
    if (json->out.failed) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the trace");
    }
    file->write(file, json->out.text, json->out.length);
    return CY_OK;
}

cy_result cy_outputs_step(cy_outputs* outputs, cy_error* error) {
    const cy_world* world = cy_app_run(outputs->app)->world;
    cy_excerpt_follow(&outputs->excerpt);
    cy_output* trace = outputs->files[CY_OPTION_TRACE];
    cy_result result = trace ? write_trace(&outputs->trace, world, trace, error) : CY_OK;
    if (result || !outputs->audio || cy_steps(world) <= outputs->options->from) {
        return result;
    }
    outputs->heard_steps++;
    result = cy_audio_record_step(outputs->audio, world, &outputs->wav, error);
    return result || !outputs->video ? result : cy_video_step(outputs, error);
}

static cy_result write_text(cy_outputs* outputs, cy_option option, cy_output* file, cy_error* error) {
    cy_string text = {allocator_of(outputs)};
    cy_result result = CY_OK;
    if (option == CY_OPTION_RECORD) {
        cy_excerpt_write(&outputs->excerpt, &text);
        result =
            text.failed ? cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the recording") : CY_OK;
    } else if (option == CY_OPTION_SAVE_WORLD) {
        result = cy_world_write(cy_app_run(outputs->app)->world, &text, error);
    } else {
        result = cy_app_report(outputs->app, CY_REPORT_STATE, &text, error);
    }
    if (!result) {
        file->write(file, text.text, text.length);
    }
    cy_string_free(&text);
    return result;
}

static cy_result write_picture(cy_outputs* outputs, cy_output* file, cy_error* error) {
    const cy_allocator* allocator = allocator_of(outputs);
    cy_bitmap bitmap = {0};
    cy_bytes png = {0};
    cy_result result = cy_app_capture(outputs->app, 1, &bitmap, error);
    result = result ? result : cy_app_host(outputs->app)->encode_png(allocator, &bitmap, &png, error);
    if (!result) {
        file->write(file, png.data, png.size);
    }
    cy_free(allocator, bitmap.pixels);
    cy_free(allocator, png.data);
    return result;
}

static cy_result fill(cy_outputs* outputs, cy_option option, cy_output* file, cy_error* error) {
    switch (option) {
    case CY_OPTION_RECORD:
    case CY_OPTION_SAVE_WORLD:
    case CY_OPTION_STATE:
        return write_text(outputs, option, file, error);
    case CY_OPTION_SCREENSHOT:
        return write_picture(outputs, file, error);
    case CY_OPTION_WAV:
        file->write(file, outputs->wav.text, outputs->wav.length);
        return CY_OK;
    default:
        return CY_OK;
    }
}

static void close_file(cy_outputs* outputs, cy_option option, bool commit) {
    cy_output* file = outputs->files[option];
    cy_error error;
    if (commit && fill(outputs, option, file, &error)) {
        cy_app_fail(outputs->app, &error);
        commit = false;
    }
    if (file->close(file, commit, &error)) {
        cy_app_fail(outputs->app, &error);
    }
}

void cy_outputs_close(cy_outputs* outputs, bool commit) {
    cy_app* app = outputs->app;
    cy_error error;
    cy_recording_close(&outputs->recording);
    bool has_sound = commit && outputs->audio && !outputs->wav.failed;
    if (has_sound && cy_audio_record_finish(&outputs->wav, &error)) {
        has_sound = !cy_app_fail(app, &error);
    }
    // After a failed check the state and picture show where, but a replay of it must not replace a good one.
    bool has_failed_replay = cy_app_is_replaying(app) && cy_app_failure(app);
    for (cy_option option = CY_OPTION_RECORD; option < CY_OPTION_VIDEO; option++) {
        if (outputs->files[option]) {
            bool is_spoilt =
                option == CY_OPTION_WAV ? !has_sound : option == CY_OPTION_RECORD && has_failed_replay;
            close_file(outputs, option, commit && !is_spoilt);
        }
    }
    if (outputs->video && cy_video_finish(outputs, has_sound && !cy_app_failure(app), &error)) {
        cy_app_fail(app, &error);
    }
    cy_world_destroy(outputs->excerpt.start);
    cy_audio_destroy(outputs->audio);
    cy_string_free(&outputs->wav);
    cy_string_free(&outputs->trace.out);
}
