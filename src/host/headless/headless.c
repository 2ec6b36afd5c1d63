#include "host/headless/headless.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/path.h"
#include "os/crew.h"
#include "os/file.h"
#include "os/system.h"
#include "os/worker.h"

enum {
    PLACE_COUNT = CY_PLACE_SAVES + 1,
    MOST_SET_ASIDE = 1000,
    BAR_CELLS = 30,
};

typedef struct headless {
    cy_host host;
    const cy_allocator* allocator;
    cy_string folders[PLACE_COUNT];
    cy_worker* worker;  // made for the first fetch
    cy_parallel crew;   // started for the first renderer that wants it
    cy_fetch* refused;  // those that found no memory, on their way back
    int shown_progress; // in percent
    intptr_t lock;
    bool is_guarding;
} headless;

const cy_allocator* cy_headless_allocator(const cy_host* host) {
    return ((const headless*)host)->allocator;
}

static void add_path(const headless* self, cy_place place, const char* path, cy_string* full) {
    const cy_string* folder = &self->folders[place];
    if (folder->length && !cy_path_is_absolute(path)) {
        cy_string_format(full, "%s/", folder->text);
    }
    cy_string_format(full, "%s", path);
}

static void locate(cy_host* host, cy_place place, const char* path, cy_string* full) {
    if (place == CY_PLACE_USER && !cy_path_is_absolute(path) && cy_path_known(CY_PATH_CURRENT_FOLDER, full)) {
        cy_string_add(full, full->text[full->length - 1] == '/' ? "" : "/");
    }
    add_path((headless*)host, place, path, full);
}

static bool is_stored(cy_place place) {
    return place == CY_PLACE_SETTINGS || place == CY_PLACE_SAVES;
}

// The caller frees `full` either way. `homeless` is the code for a user with no folder for stored files.
static cy_result resolve(const headless* self, cy_place place, const char* path, cy_result homeless,
                         cy_string* full, cy_error* error) {
    *full = (cy_string){.allocator = self->allocator};
    if (is_stored(place) && !self->folders[place].length) {
        return cy_fail_at(error, homeless, path, 0, 0, "there is no home folder to keep it in");
    }
    add_path(self, place, path, full);
    return full->failed || !full->text ? cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory") : CY_OK;
}

static cy_result read_file(cy_host* host, cy_place place, const char* path, const cy_allocator* allocator,
                           cy_bytes* bytes, cy_error* error) {
    *bytes = (cy_bytes){0};
    cy_string full;
    cy_result result = resolve((headless*)host, place, path, CY_FILE_MISSING, &full, error);
    if (!result) {
        result = cy_file_read(allocator, full.text, bytes, error);
    }
    cy_string_free(&full);
    return result;
}

typedef struct draft_output {
    cy_output output;
    const cy_allocator* allocator;
    cy_draft* draft;
} draft_output;

static void write_output(cy_output* output, const void* bytes, size_t size) {
    cy_draft_add(((draft_output*)output)->draft, bytes, size);
}

static cy_result close_output(cy_output* output, bool commit, cy_error* error) {
    draft_output* self = (draft_output*)output;
    cy_draft* draft = self->draft;
    cy_free(self->allocator, self);
    if (commit) {
        return cy_draft_commit(draft, error);
    }
    cy_draft_abandon(draft);
    return CY_OK;
}

static cy_result open_output(const cy_allocator* allocator, const char* path, cy_output** output,
                             cy_error* error) {
    draft_output* self = cy_alloc(allocator, sizeof *self);
    if (!self) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to write it");
    }
    *self = (draft_output){{write_output, close_output}, allocator};
    cy_result result = cy_draft_open(allocator, path, &self->draft, error);
    if (result) {
        cy_free(allocator, self);
        return result;
    }
    *output = &self->output;
    return CY_OK;
}

static cy_result create_file(cy_host* host, cy_place place, const char* path, cy_output** output,
                             cy_error* error) {
    const headless* self = (headless*)host;
    *output = NULL;
    cy_string full;
    cy_result result = resolve(self, place, path, CY_FILE_UNWRITABLE, &full, error);
    if (!result && is_stored(place)) {
        result = cy_folder_make(self->allocator, self->folders[place].text, error);
    }
    if (!result) {
        result = open_output(self->allocator, full.text, output, error);
    }
    cy_string_free(&full);
    return result;
}

static cy_result move_aside(const char* path, cy_string* new_name, cy_error* error) {
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        cy_string_clear(new_name);
        cy_string_format(new_name, "%s.damaged-%d", path, number);
        if (!new_name->failed && cy_file_inspect(new_name->text).kind == CY_FILE_NONE) {
            return cy_file_move(path, new_name->text, error);
        }
    }
    return cy_fail_at(error, CY_FILE_UNWRITABLE, path, 0, 0, "no name is free to set it aside under");
}

static cy_result set_aside(cy_host* host, cy_place place, const char* path, cy_string* new_name,
                           cy_error* error) {
    cy_string full;
    cy_result result = resolve((headless*)host, place, path, CY_FILE_MISSING, &full, error);
    if (!result) {
        result = move_aside(full.text, new_name, error);
    }
    cy_string_free(&full);
    return result;
}

static uint64_t stamp(cy_host* host, cy_place place, const char* path) {
    cy_string full;
    cy_file_info info = {0};
    if (!resolve((headless*)host, place, path, CY_FILE_MISSING, &full, NULL)) {
        info = cy_file_inspect(full.text);
    }
    cy_string_free(&full);
    return info.kind ? cy_hash_add(cy_hash_add(CY_HASH_START, info.size), (uint64_t)info.modified) | 1 : 0;
}

static void do_fetch(void* user, void* job) {
    headless* self = user;
    cy_fetch* fetch = job;
    cy_bytes bytes;
    if (fetch->cancelled ||
        read_file(&self->host, CY_PLACE_ASSETS, fetch->path, self->allocator, &bytes, &fetch->error)) {
        return;
    }
    if (fetch->decode) {
        fetch->decode(fetch, &bytes);
    } else {
        cy_image_decode(self->allocator, fetch->path, bytes.data, bytes.size, &fetch->bitmap, &fetch->error);
    }
    cy_free(self->allocator, bytes.data);
}

static void start_fetch(cy_host* host, cy_fetch* fetch) {
    headless* self = (headless*)host;
    if (!self->worker) {
        self->worker = cy_worker_create(self->allocator, do_fetch, self);
    }
    if (!self->worker || !cy_worker_give(self->worker, fetch)) {
        cy_fail_at(&fetch->error, CY_OUT_OF_MEMORY, fetch->path, 0, 0, "no memory to load it");
        fetch->next = self->refused;
        self->refused = fetch;
    }
}

static cy_fetch* take_fetched(cy_host* host, bool wait) {
    headless* self = (headless*)host;
    cy_fetch* refused = self->refused;
    if (refused) {
        self->refused = refused->next;
        return refused;
    }
    return self->worker ? cy_worker_take(self->worker, wait) : NULL;
}

static int64_t now(cy_host* host) {
    (void)host;
    return cy_clock_now();
}

static void rest(cy_host* host) {
    (void)host;
    cy_clock_sleep(1000000);
}

// A terminal gets one line that is redrawn; a log file gets a line at each quarter.
static void show_progress(cy_host* host, const char* text, float progress) {
    headless* self = (headless*)host;
    bool is_terminal = cy_log_is_terminal();
    if (progress < 0) {
        if (is_terminal) {
            fprintf(stderr, "\r%s", text);
        }
        return;
    }
    int percent = (int)(progress * 100);
    if (!is_terminal && percent / 25 == self->shown_progress / 25) {
        return;
    }
    self->shown_progress = percent;
    char bar[BAR_CELLS + 1] = {0};
    memset(bar, '.', BAR_CELLS);
    memset(bar, '#', (size_t)(BAR_CELLS * percent / 100));
    fprintf(stderr, "%s[%s] %3d%% %s%s", is_terminal ? "\r" : "", bar, percent, text,
            is_terminal && percent < 100 ? "" : "\n");
}

static cy_backend_def software(cy_host* host) {
    headless* self = (headless*)host;
    self->crew = self->crew.run ? self->crew : cy_crew_start(self->allocator, 0);
    return (cy_backend_def){cy_open_software, .parallel = self->crew};
}

static void lock(cy_host* host, cy_place place, bool locked) {
    headless* self = (headless*)host;
    const cy_string* folder = &self->folders[place];
    cy_folder_unlock(self->lock);
    locked = locked && folder->length && !cy_folder_make(self->allocator, folder->text, NULL);
    self->lock = locked ? cy_folder_lock(folder->text) : -1;
}

static void guard(cy_host* host, void (*rescue)(void* user), void* user) {
    ((headless*)host)->is_guarding = true;
    cy_signals_guard(rescue, user);
}

static int interruption(cy_host* host) {
    return ((headless*)host)->is_guarding ? cy_signals_take_notice() : 0;
}

static void destroy(cy_host* host) {
    headless* self = (headless*)host;
    if (self->is_guarding) {
        cy_signals_guard(NULL, NULL);
    }
    cy_worker_destroy(self->worker);
    cy_crew_stop(&self->crew);
    for (int place = 0; place < PLACE_COUNT; place++) {
        cy_string_free(&self->folders[place]);
    }
    cy_free(self->allocator, self);
}

cy_host* cy_headless_create(const cy_host_def* def) {
    headless* self = cy_alloc(def->allocator, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->allocator = def->allocator;
    self->lock = -1;
    self->host = (cy_host){
        .read = read_file,
        .create = create_file,
        .set_aside = set_aside,
        .locate = locate,
        .stamp = stamp,
        .fetch = start_fetch,
        .fetched = take_fetched,
        .now = now,
        .rest = rest,
        .software = software,
        .encode_png = cy_png_encode,
        .open_video = cy_ffmpeg_open,
        .show_progress = show_progress,
        .open_live = cy_live_file_open,
        .lock = lock,
        .guard = guard,
        .interruption = interruption,
        .destroy = destroy,
    };
    for (int place = 0; place < PLACE_COUNT; place++) {
        self->folders[place].allocator = def->allocator;
        cy_place_find(def, (cy_place)place, &self->folders[place]);
        if (self->folders[place].failed) {
            destroy(&self->host);
            return NULL;
        }
    }
    return &self->host;
}

void* cy_host_arguments(const cy_allocator* allocator, int* argc, char*** argv) {
    return cy_utf8_arguments(allocator, argc, argv);
}
