#include "devtools/watch.h"

#include <string.h>

#include "app/language.h"

#define LOOK_SECONDS 0.1f

static uint64_t stamp(const cy_watch* watch, const char* path) {
    cy_host* host = cy_app_host(watch->app);
    return host->stamp(host, CY_PLACE_ASSETS, path);
}

// NULL if there is no memory, and then the file is not watched.
static cy_watched* find_or_add(cy_watch* watch, const char* path) {
    for (size_t i = 0; i < watch->files.count; i++) {
        if (strcmp(watch->files.items[i].path, path) == 0) {
            return &watch->files.items[i];
        }
    }
    const cy_allocator* allocator = cy_app_definition(watch->app)->allocator;
    cy_watched file = {cy_copy_text(allocator, path), stamp(watch, path)};
    file.seen = file.loaded;
    if (!file.path || !cy_array_push(allocator, &watch->files, file)) {
        cy_free(allocator, file.path);
        return NULL;
    }
    return &watch->files.items[watch->files.count - 1];
}

void cy_watch_note(cy_watch* watch, const char* path) {
    if (cy_app_host(watch->app)->stamp && (watch->reloading || !cy_app_world(watch->app))) {
        cy_watched* file = find_or_add(watch, path);
        if (file) {
            file->in_catalog = true;
        }
    }
}

static void add_view_files(cy_watch* watch) {
    const cy_app* app = watch->app;
    const char* path;
    for (size_t i = 0; (path = cy_canvas_file(cy_app_canvas(app), i)); i++) {
        find_or_add(watch, path);
    }
    if (cy_app_language_file(app)) {
        find_or_add(watch, cy_app_language_file(app));
    }
    for (int slot = 0; cy_app_audio(app) && slot < CY_AUDIO_SLOTS; slot++) {
        path = cy_audio_file(cy_app_audio(app), slot);
        if (path) {
            find_or_add(watch, path);
        }
    }
}

// An editor may still be writing, so a change counts once it has lasted from one look to the next.
static bool has_changed(const cy_watch* watch, cy_watched* file) {
    uint64_t before = file->seen;
    file->seen = stamp(watch, file->path);
    if (file->seen != before || file->seen == file->loaded) {
        return false;
    }
    file->loaded = file->seen;
    return true;
}

static void tell(cy_watch* watch, const char* path, cy_result result, const cy_error* error) {
    if (result) {
        watch->failures++;
        cy_app_notify(watch->app, CY_LOG_ERROR, "Not reloaded: %s", error->message);
    } else {
        watch->reloads++;
        cy_app_notify(watch->app, CY_LOG_INFO, "Reloading %s", path);
    }
}

static void reload_for_view(cy_watch* watch, const char* path) {
    cy_app* app = watch->app;
    cy_error error;
    cy_result result = cy_canvas_reload(cy_app_canvas(app), path, &error);
    if (cy_app_language_file(app) && strcmp(path, cy_app_language_file(app)) == 0) {
        result = cy_app_reload_language(app, &error);
    } else if (result == CY_NOT_FOUND && cy_app_audio(app)) {
        cy_files files = cy_app_files(app);
        result = cy_audio_load(cy_app_audio(app), &files, path, &error);
    }
    if (result != CY_NOT_FOUND) {
        tell(watch, path, result, &error);
    }
}

static bool reload_catalog(cy_watch* watch, const char* path) {
    cy_error error;
    bool changed;
    watch->reloading = true;
    cy_result result = cy_app_reload(watch->app, &changed, &error);
    watch->reloading = false;
    tell(watch, path, result, &error);
    if (changed) {
        cy_app_notify(watch->app, CY_LOG_INFO, "The rewind history starts again from here.");
    }
    return changed;
}

bool cy_watch_frame(cy_watch* watch, float seconds) {
    watch->wait -= seconds;
    if (watch->wait > 0 || !cy_app_host(watch->app)->stamp) {
        return false;
    }
    watch->wait = LOOK_SECONDS;
    add_view_files(watch);
    const char* for_catalog = NULL;
    for (size_t i = 0; i < watch->files.count; i++) {
        cy_watched* file = &watch->files.items[i];
        if (has_changed(watch, file)) {
            for_catalog = file->in_catalog ? file->path : for_catalog;
            reload_for_view(watch, file->path);
        }
    }
    return for_catalog && reload_catalog(watch, for_catalog);
}

void cy_watch_free(cy_watch* watch) {
    const cy_allocator* allocator = cy_app_definition(watch->app)->allocator;
    for (size_t i = 0; i < watch->files.count; i++) {
        cy_free(allocator, watch->files.items[i].path);
    }
    cy_array_free(allocator, &watch->files);
}
