// What settings and saved games share: when they are read and written, and what becomes of a damaged file.
#include "app/state.h"
#include "formats/stored.h"

#define CHECK_SECONDS 1.0f // between looks for a change, so that a moving slider is not a write in each frame

enum {
    STORED_VERSION = 1
};

// Set the file's place, name and format first. The caller closes it either way.
cy_result cy_stored_open(cy_app* app, cy_stored_file* file, cy_error* error) {
    const cy_allocator* allocator = app->def.allocator;
    file->path.allocator = allocator;
    app->host->locate(app->host, file->place, file->name.text, &file->path);
    if (file->path.failed) {
        return cy_app_out_of_memory(error);
    }
    cy_bytes bytes;
    cy_result result = app->host->read(app->host, file->place, file->name.text, allocator, &bytes, error);
    if (result) {
        return result;
    }
    file->document = (cy_json_document){allocator, file->path.text, CY_STORED_INVALID};
    result = cy_json_parse(&file->document, bytes.data, bytes.size, error);
    cy_free(allocator, bytes.data);
    if (!result && cy_stored_check(cy_json_root(&file->document), file->format, STORED_VERSION)) {
        result = cy_json_result(&file->document, error);
    }
    file->is_open = !result;
    return result;
}

// After a failure to read it. A damaged file is set aside; one that may be good, such as a newer program's,
// stays.
cy_result cy_stored_settle(cy_app* app, cy_stored_file* file, cy_error* error) {
    file->is_open = false;
    if (error->code == CY_FILE_MISSING) {
        return error->code;
    }
    bool is_damaged = error->code == CY_SYNTAX || error->code == CY_STORED_INVALID;
    cy_string aside = {.allocator = app->def.allocator};
    file->is_foreign =
        !is_damaged || app->host->set_aside(app->host, file->place, file->name.text, &aside, NULL);
    cy_app_notify(app, CY_LOG_WARNING, "%s. %s%s.", error->message,
                  file->is_foreign ? "It is left as it is, and not used" : "It was set aside as ",
                  file->is_foreign || aside.failed ? "" : aside.text);
    cy_string_free(&aside);
    error->code = is_damaged ? CY_STORED_INVALID : error->code;
    return error->code;
}

void cy_stored_close(cy_stored_file* file) {
    cy_json_free(&file->document);
    cy_string_free(&file->path);
}

void cy_stored_begin(cy_json_writer* json, const char* format) {
    json->broken_depth = 2;
    cy_write_object(json, NULL);
    cy_write_string(json, "format", format);
    cy_write_int(json, "version", STORED_VERSION);
}

cy_result cy_stored_write(cy_app* app, cy_place place, const char* name, const cy_string* text,
                          cy_error* error) {
    if (text->failed) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, name, 0, 0, "no memory to write it");
    }
    cy_output* file;
    cy_result result = app->host->create(app->host, place, name, &file, error);
    if (result) {
        return result;
    }
    file->write(file, text->text, text->length);
    return file->close(file, true, error);
}

cy_result cy_storage_start(cy_app* app, cy_error* error) {
    cy_storage* storage = &app->storage;
    bool is_asked = cy_app_option(app, CY_OPTION_STORAGE);
    bool is_program = cy_app_option(app, CY_OPTION_AUTOPILOT) || cy_app_option(app, CY_OPTION_INPUT);
    storage->has_settings = is_asked || !cy_options_of(app)->headless;
    storage->has_saves =
        !cy_app_is_replaying(app) && (is_asked || (!cy_options_of(app)->headless && !is_program));
    storage->kept_text.out.allocator = app->def.allocator;
    cy_result result = cy_saves_check(app, error);
    if (!result) {
        cy_settings_load(app);
        cy_kept_load(app);
    }
    return result;
}

void cy_storage_frame(cy_app* app, float seconds) {
    cy_settings_apply(app);
    app->storage.since_check += seconds;
    if (app->storage.since_check >= CHECK_SECONDS) {
        cy_storage_flush(app);
    }
}

void cy_storage_flush(cy_app* app) {
    app->storage.since_check = 0;
    cy_settings_apply(app);
    cy_settings_store(app);
    cy_kept_store(app);
}

void cy_storage_free(cy_app* app) {
    cy_stored_close(&app->storage.settings_file);
    cy_string_free(&app->storage.kept_text.out);
    cy_array_free(app->def.allocator, &app->storage.slots);
}
