// Hears of changes to the source in a folder and below it. Assets are the running game's own to watch.
#define _GNU_SOURCE

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "base/path.h"
#include "dev.h"
#include "os/file.h"

enum {
    SETTLE_MILLISECONDS = 10, // an editor may save in several moves, or several files
    CHANGES = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_DELETE | IN_CREATE,
};

static bool is_source(const char* name) {
    static const char* const extensions[] = {".c",   ".h",   ".cc",  ".cpp", ".cxx", ".hh",
                                             ".hpp", ".inc", ".inl", ".def", ".in",  ".cmake"};
    bool found = strcmp(name, "CMakeLists.txt") == 0;
    for (size_t i = 0; i < CY_COUNT(extensions); i++) {
        found |= cy_path_has_extension(name, extensions[i]);
    }
    return found && name[0] != '.';
}

static bool is_worth_watching(const char* path) {
    const char* name = cy_path_name(path);
    return name[0] != '.' && strcmp(name, "build") != 0 && strcmp(name, "node_modules") != 0 &&
           cy_file_inspect(path).kind == CY_FILE_FOLDER &&
           cy_file_inspect(cy_live_file_in(path, "CMakeCache.txt").text).kind == CY_FILE_NONE;
}

// A folder that a link leads to again has its watch already. False if the system has no more watches.
static bool add_folder(Watch* watch, const char* path) {
    int number = inotify_add_watch(watch->descriptor, path, CHANGES);
    if (number < 0) {
        return errno != ENOSPC;
    }
    while (watch->folders.count <= (size_t)number && cy_array_push(NULL, &watch->folders, NULL)) {
    }
    if (watch->folders.count <= (size_t)number || watch->folders.items[number]) {
        return true;
    }
    watch->folders.items[number] = cy_copy_text(NULL, path);
    cy_names names = {0};
    cy_folder_list(NULL, path, &names, NULL);
    bool is_good = true;
    for (size_t i = 0; i < names.count && is_good; i++) {
        cy_live_path inner = cy_live_file_in(path, "%s", names.items[i]);
        is_good = !is_worth_watching(inner.text) || add_folder(watch, inner.text);
    }
    cy_names_free(NULL, &names);
    return is_good;
}

cy_result open_watch(Watch* watch, const char* folder, cy_error* error) {
    watch->descriptor = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    if (watch->descriptor < 0 || !add_folder(watch, folder)) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, folder, 0, 0,
                          "the system will watch no more files; raise the limits in /proc/sys/fs/inotify");
    }
    return CY_OK;
}

void free_watch(Watch* watch) {
    for (size_t i = 0; i < watch->folders.count; i++) {
        cy_free(NULL, watch->folders.items[i]);
    }
    cy_array_free(NULL, &watch->folders);
    if (watch->descriptor > 0) {
        close(watch->descriptor);
    }
}

static bool note_event(Watch* watch, const struct inotify_event* event) {
    const char* folder = (size_t)event->wd < watch->folders.count ? watch->folders.items[event->wd] : NULL;
    if (!folder || !event->len) {
        return event->mask & IN_Q_OVERFLOW;
    }
    if (!(event->mask & IN_ISDIR)) {
        return !(event->mask & IN_CREATE) && is_source(event->name);
    }
    cy_live_path path = cy_live_file_in(folder, "%s", event->name);
    return is_worth_watching(path.text) && add_folder(watch, path.text);
}

bool has_source_changed(Watch* watch, int milliseconds) {
    bool has_changed = false;
    _Alignas(struct inotify_event) char events[16384];
    while (poll(&(struct pollfd){watch->descriptor, POLLIN}, 1, milliseconds) > 0) {
        ssize_t size = read(watch->descriptor, events, sizeof events);
        bool is_news = false;
        for (ssize_t at = 0; at < size;) {
            const struct inotify_event* event = (const void*)(events + at);
            is_news |= note_event(watch, event);
            at += (ssize_t)(sizeof *event + event->len);
        }
        has_changed |= is_news;
        if (!is_news) {
            break;
        }
        milliseconds = SETTLE_MILLISECONDS;
    }
    return has_changed;
}
