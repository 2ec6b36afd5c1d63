// Files and storage, which the page keeps.
#include <emscripten/emscripten.h>

#include "host/web/web.h"

cy_result cy_web_take_answer(const cy_allocator* allocator, const char* path, cy_bytes* bytes,
                             cy_error* error) {
    *bytes = (cy_bytes){0};
    size_t size = cy_page_answer_size();
    if (size > CY_MAX_FILE_BYTES) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, path, 0, 0, "it is larger than the limit of %d MB",
                          CY_MAX_FILE_BYTES >> 20);
    }
    uint8_t* data = cy_alloc(allocator, size + 1);
    if (!data) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to read it");
    }
    cy_page_copy_answer(data);
    *bytes = (cy_bytes){data, size};
    return CY_OK;
}

cy_result cy_web_check(cy_page_status status, cy_result code, const char* path, cy_error* error) {
    if (status == CY_PAGE_DONE) {
        return CY_OK;
    }
    if (status == CY_PAGE_MISSING) {
        return cy_fail_at(error, CY_FILE_MISSING, path, 0, 0, "no such file");
    }
    char cause[sizeof error->message] = {0};
    if (cy_page_answer_size() < sizeof cause) {
        cy_page_copy_answer(cause);
    }
    return cy_fail_at(error, code, path, 0, 0, "%s", cause);
}

void cy_web_add_answer(cy_string* text) {
    cy_bytes answer;
    if (cy_web_take_answer(text->allocator, NULL, &answer, NULL)) {
        text->failed = true;
        return;
    }
    cy_string_append(text, answer.data, answer.size);
    cy_free(text->allocator, answer.data);
}

static cy_result read_file(cy_host* host, cy_place place, const char* path, const cy_allocator* allocator,
                           cy_bytes* bytes, cy_error* error) {
    (void)host;
    *bytes = (cy_bytes){0};
    cy_result result = cy_web_check(cy_page_read(place, path), CY_FILE_UNREADABLE, path, error);
    return result ? result : cy_web_take_answer(allocator, path, bytes, error);
}

// The page gets a file in one piece, so it is whole or not there.
typedef struct gathered_output {
    cy_output output;
    cy_place place;
    cy_string path, bytes;
} gathered_output;

static void write_output(cy_output* output, const void* bytes, size_t size) {
    cy_string_append(&((gathered_output*)output)->bytes, bytes, size);
}

static cy_result commit_output(const gathered_output* self, cy_error* error) {
    const char* path = self->path.text;
    if (self->path.failed || self->bytes.failed) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to write it");
    }
    cy_page_status status = cy_page_write(self->place, path, self->bytes.text, self->bytes.length);
    return cy_web_check(status, CY_FILE_UNWRITABLE, path, error);
}

static cy_result close_output(cy_output* output, bool commit, cy_error* error) {
    gathered_output* self = (gathered_output*)output;
    const cy_allocator* allocator = self->path.allocator;
    cy_result result = commit ? commit_output(self, error) : CY_OK;
    cy_string_free(&self->path);
    cy_string_free(&self->bytes);
    cy_free(allocator, self);
    return result;
}

static cy_result create_file(cy_host* host, cy_place place, const char* path, cy_output** output,
                             cy_error* error) {
    const cy_allocator* allocator = ((cy_web_host*)host)->allocator;
    gathered_output* self = cy_alloc(allocator, sizeof *self);
    *output = (cy_output*)self;
    if (!self) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to write it");
    }
    *self = (gathered_output){{write_output, close_output}, place, {allocator}, {allocator}};
    cy_string_add(&self->path, path);
    return CY_OK;
}

static cy_result set_aside(cy_host* host, cy_place place, const char* path, cy_string* new_name,
                           cy_error* error) {
    (void)host;
    cy_result result = cy_web_check(cy_page_set_aside(place, path), CY_FILE_UNWRITABLE, path, error);
    if (!result) {
        cy_web_add_answer(new_name);
    }
    return result;
}

static void locate(cy_host* host, cy_place place, const char* path, cy_string* full) {
    (void)host;
    cy_page_locate(place, path);
    cy_web_add_answer(full);
}

static int open_worlds(cy_host* host, int (*play)(void* user), void* user) {
    cy_web_host* self = (cy_web_host*)host;
    self->play = play;
    self->user = user;
    return cy_page_await_worlds(host) ? 0 : play(user);
}

EMSCRIPTEN_KEEPALIVE int cy_web_resume(cy_web_host* self) {
    return self->play(self->user);
}

static bool late_failure(cy_host* host, cy_error* error) {
    (void)host;
    return cy_page_late_failure() == CY_PAGE_DONE &&
           cy_web_check(CY_PAGE_FAILED, CY_FILE_UNWRITABLE, NULL, error);
}

static int64_t now(cy_host* host) {
    (void)host;
    return (int64_t)(emscripten_get_now() * 1e6);
}

static void destroy(cy_host* host) {
    cy_web_host* self = (cy_web_host*)host;
    for (const cy_fetch* fetch = self->fetches; fetch; fetch = fetch->next) {
        cy_page_cancel(fetch);
    }
    cy_free(self->allocator, self);
}

// Only a page's second module is linked with these, so that a visitor with WebGL 2 does not download them.
#pragma weak cy_open_software
#pragma weak cy_png_encode

static cy_backend_def software(cy_host* host) {
    (void)host;
    return (cy_backend_def){cy_open_software};
}

cy_host* cy_host_create(const cy_host_def* def) {
    cy_web_host* self = cy_alloc(def->allocator, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->allocator = def->allocator;
    self->host = (cy_host){
        .read = read_file,
        .create = create_file,
        .set_aside = set_aside,
        .locate = locate,
        .fetch = cy_web_fetch,
        .fetched = cy_web_fetched,
        .now = now,
        .has_own_relay = true,
        .open_window = cy_web_open_window,
        .software = software,
        .encode_png = cy_png_encode,
        .open_worlds = open_worlds,
        .late_failure = late_failure,
        .destroy = destroy,
    };
    cy_page_name_storage(def->storage ? def->storage : def->game);
    return &self->host;
}

void* cy_host_arguments(const cy_allocator* allocator, int* argc, char*** argv) {
    (void)allocator;
    (void)argc;
    (void)argv;
    return NULL;
}
