// The files that a run writes: its state, trace, replay, picture and sound.
#include <string.h>

#include "app/state.h"

static cy_result open_sound(cy_app* app, cy_error* error) {
    cy_outputs* outputs = &app->outputs;
    cy_files files = cy_app_files(app);
    cy_result result = cy_audio_create(app->def.audio, app->def.allocator, &app->log, &outputs->audio, error);
    return result ? result : cy_audio_load(outputs->audio, &files, NULL, error);
}

cy_result cy_outputs_open(cy_app* app, cy_error* error) {
    cy_outputs* outputs = &app->outputs;
    cy_host* host = app->host;
    outputs->trace.out.allocator = outputs->wav.allocator = app->def.allocator;
    if (cy_app_option(app, CY_OPTION_SCREENSHOT) && !host->encode_png) {
        return cy_fail(error, CY_UNSUPPORTED, "--screenshot: this build cannot write pictures");
    }
    for (cy_option option = CY_OPTION_RECORD; option < CY_OPTION_VIDEO; option++) {
        const char* path = cy_app_option(app, option);
        cy_result result =
            path ? host->create(host, CY_PLACE_USER, path, &outputs->files[option], error) : CY_OK;
        if (result) {
            return result;
        }
    }
    bool has_sound = cy_app_option(app, CY_OPTION_WAV) || cy_app_option(app, CY_OPTION_VIDEO);
    return has_sound ? open_sound(app, error) : CY_OK;
}

static cy_result write_trace(cy_app* app, cy_output* file, cy_error* error) {
    cy_json_writer* json = &app->outputs.trace;
    cy_json_writer_reset(json);
    cy_write_object(json, NULL);
    cy_write_int(json, "step", cy_steps(app->world));
    cy_write_hash(json, "hash", cy_world_hash(app->world));
    cy_write_summary(json, "game", app->world);
    cy_write_end(json);
    cy_string_add(&json->out, "\n");
    if (json->out.failed) {
        return cy_app_out_of_memory(error);
    }
    file->write(file, json->out.text, json->out.length);
    return CY_OK;
}

cy_result cy_outputs_step(cy_app* app, cy_error* error) {
    cy_outputs* outputs = &app->outputs;
    cy_output* trace = outputs->files[CY_OPTION_TRACE];
    cy_result result = trace ? write_trace(app, trace, error) : CY_OK;
    if (result || !outputs->audio || cy_steps(app->world) <= cy_options_of(app)->from) {
        return result;
    }
    result = cy_audio_record_step(outputs->audio, app->world, &outputs->wav, error);
    return result || !outputs->video ? result : cy_video_step(app, error);
}

static void add_state(const cy_app* app, cy_string* text) {
    char* dump = cy_world_dump(app->world);
    text->failed |= !dump;
    if (dump) {
        size_t length = strlen(dump);
        cy_string_append(text, dump, length);
        cy_string_add(text, dump[length - 1] == '\n' ? "" : "\n");
    }
    cy_free(app->def.allocator, dump);
}

static void add_replay(const cy_app* app, cy_string* text) {
    text->failed |= app->recording.failed;
    if (app->recording.length) {
        cy_string_append(text, app->recording.text, app->recording.length);
    } else {
        cy_tape_write(&app->tape, app->world, text);
    }
}

static void add_status(const cy_app* app, cy_string* text) {
    cy_loading loading = cy_app_loading(app);
    cy_json_writer json = {.out = *text};
    cy_write_object(&json, NULL);
    cy_write_bool(&json, "paused", app->paused);
    cy_write_bool(&json, "replaying", cy_app_is_replaying(app));
    cy_write_object(&json, "loading");
    cy_write_int(&json, "images", (int64_t)loading.images);
    cy_write_int(&json, "pending", (int64_t)loading.pending);
    cy_write_int(&json, "failed", (int64_t)loading.failed);
    cy_write_end(&json);
    if (cy_app_has_tools(app) && app->tools->report) {
        app->tools->report(app->tools_state, &json);
    }
    cy_write_end(&json);
    *text = json.out;
}

cy_result cy_app_report(void* user, cy_report kind, cy_string* text, cy_error* error) {
    const cy_app* app = user;
    if (!app->started || (kind == CY_REPORT_REPLAY && !app->is_taping)) {
        return cy_fail(error, CY_UNSUPPORTED,
                       app->started ? "the run is not recorded" : "the game has not started");
    }
    (kind == CY_REPORT_STATE ? add_state : kind == CY_REPORT_REPLAY ? add_replay : add_status)(app, text);
    return text->failed ? cy_app_out_of_memory(error) : CY_OK;
}

static cy_result write_report(cy_app* app, cy_report kind, cy_output* file, cy_error* error) {
    cy_string text = {.allocator = app->def.allocator};
    cy_result result = cy_app_report(app, kind, &text, error);
    if (!result) {
        file->write(file, text.text, text.length);
    }
    cy_string_free(&text);
    return result;
}

static cy_result write_picture(cy_app* app, cy_output* file, cy_error* error) {
    cy_bitmap bitmap = {0};
    cy_bytes png = {0};
    cy_result result = cy_view_capture(app, 1, &bitmap, error);
    result = result ? result : app->host->encode_png(app->def.allocator, &bitmap, &png, error);
    if (!result) {
        file->write(file, png.data, png.size);
    }
    cy_free(app->def.allocator, bitmap.pixels);
    cy_free(app->def.allocator, png.data);
    return result;
}

static cy_result fill(cy_app* app, cy_option option, cy_output* file, cy_error* error) {
    switch (option) {
    case CY_OPTION_RECORD:
        return write_report(app, CY_REPORT_REPLAY, file, error);
    case CY_OPTION_STATE:
        return write_report(app, CY_REPORT_STATE, file, error);
    case CY_OPTION_SCREENSHOT:
        return write_picture(app, file, error);
    case CY_OPTION_WAV:
        file->write(file, app->outputs.wav.text, app->outputs.wav.length);
        return CY_OK;
    default:
        return CY_OK;
    }
}

static void close_file(cy_app* app, cy_option option, bool commit) {
    cy_output* file = app->outputs.files[option];
    cy_error error;
    if (commit && fill(app, option, file, &error)) {
        cy_app_fail(app, &error);
        commit = false;
    }
    if (file->close(file, commit, &error)) {
        cy_app_fail(app, &error);
    }
}

void cy_outputs_close(cy_app* app, bool commit) {
    cy_outputs* outputs = &app->outputs;
    cy_error error;
    bool has_sound = commit && outputs->audio && !outputs->wav.failed;
    if (has_sound && cy_audio_record_finish(&outputs->wav, &error)) {
        has_sound = !cy_app_fail(app, &error);
    }
    // After a failed check the state and picture show where, but a replay of it must not replace a good one.
    bool has_failed_replay = cy_app_is_replaying(app) && app->failure.code;
    for (cy_option option = CY_OPTION_RECORD; option < CY_OPTION_VIDEO; option++) {
        if (outputs->files[option]) {
            bool is_spoilt =
                option == CY_OPTION_WAV ? !has_sound : option == CY_OPTION_RECORD && has_failed_replay;
            close_file(app, option, commit && !is_spoilt);
        }
    }
    if (outputs->video && cy_video_finish(app, has_sound && !app->failure.code, &error)) {
        cy_app_fail(app, &error);
    }
    // The canvas has logged it. A picture with something missing is a failure where nobody is watching.
    if (cy_options_of(app)->headless && app->canvas && !app->failure.code && cy_canvas_failure(app->canvas)) {
        app->failure = *cy_canvas_failure(app->canvas);
    }
    cy_audio_destroy(outputs->audio);
    cy_string_free(&outputs->wav);
    cy_string_free(&outputs->trace.out);
}
