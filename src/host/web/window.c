// The canvas with its context and sound, and the calls that the page makes.
#include <emscripten/emscripten.h>

#include <stdio.h>

#include "host/web/web.h"

enum {
    STILL_RUNNING = -1
};

void cy_web_post(cy_web_window* self, const cy_host_event* event) {
    if (!cy_array_push(self->allocator, &self->events, *event) && self->events.count > 0) {
        // The event that there is no memory for may be a release.
        self->events.items[self->events.count - 1] = (cy_host_event){CY_HOST_CANCEL};
    }
}

static bool poll(cy_window* window, cy_host_event* event) {
    cy_web_window* self = (cy_web_window*)window;
    if (self->polled == self->events.count) {
        self->polled = self->events.count = 0;
        return false;
    }
    *event = self->events.items[self->polled++];
    return true;
}

static void set_lost(cy_web_window* self, bool is_lost) {
    if (is_lost != self->is_lost) {
        self->is_lost = is_lost;
        cy_web_post(self, &(cy_host_event){CY_HOST_CONTEXT, .down = !is_lost});
    }
}

// Taking the event is what tells the browser that we want the context back.
static EM_BOOL on_context(int type, const void* reserved, void* self) {
    (void)reserved;
    set_lost(self, type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST);
    return true;
}

static void look_around(cy_web_window* self) {
    // The event comes some time after the loss itself.
    if (self->context && emscripten_is_webgl_context_lost(self->context)) {
        set_lost(self, true);
    }
    cy_page_measure(&self->view);
    if (self->is_full_screen != (self->view.is_full_screen != 0)) {
        self->is_full_screen = !self->is_full_screen;
        cy_web_post(self, &(cy_host_event){CY_HOST_FULL_SCREEN, .down = self->is_full_screen});
    }
    cy_web_sample_pads(self);
    cy_web_take_typed(self);
}

EMSCRIPTEN_KEEPALIVE int cy_web_finish(cy_web_window* self) {
    return self->loop.finish(self->loop.user);
}

EMSCRIPTEN_KEEPALIVE int cy_web_frame(cy_web_window* self, double milliseconds) {
    look_around(self);
    bool goes_on = self->loop.frame(self->loop.user, (int64_t)(milliseconds * 1e6));
    return goes_on ? STILL_RUNNING : cy_web_finish(self);
}

EMSCRIPTEN_KEEPALIVE void cy_web_idle(cy_web_window* self, double milliseconds) {
    self->loop.idle(self->loop.user, (int64_t)(milliseconds * 1e6));
}

EMSCRIPTEN_KEEPALIVE bool cy_web_report(cy_web_window* self, cy_report kind) {
    cy_string text = {self->allocator};
    cy_error error;
    cy_result result = self->loop.report(self->loop.user, kind, &text, &error);
    if (result) {
        cy_string_clear(&text);
        cy_string_add(&text, error.message);
    }
    cy_page_report(text.text, text.length);
    cy_string_free(&text);
    return result == CY_OK;
}

static int run(cy_window* window, const cy_loop* loop) {
    ((cy_web_window*)window)->loop = *loop;
    cy_page_run(window);
    return 0;
}

static cy_window_size measure(cy_window* window) {
    const cy_page_view* view = &((cy_web_window*)window)->view;
    return (cy_window_size){(int)view->pixels.x, (int)view->pixels.y, view->points,
                            .is_handheld = view->is_handheld != 0};
}

static void put_picture(cy_window* window, cy_bitmap picture) {
    (void)window;
    if (picture.pixels) {
        cy_page_put_picture(picture.pixels, picture.width, picture.height);
    }
}

static void set_full_screen(cy_window* window, bool on) {
    ((cy_web_window*)window)->is_full_screen = on;
    cy_page_set_full_screen(on);
}

static uint32_t key_character(cy_window* window, int key) {
    size_t length;
    const char* name = cy_key_name(key, &length);
    if (length == 0) {
        return 0;
    }
    uint32_t typed = ((cy_web_window*)window)->typed[key];
    return typed ? typed : cy_page_key_character(name, length);
}

static bool copy(cy_window* window, const char* text) {
    (void)window;
    return cy_page_copy(text);
}

static void set_typing(cy_window* window, const cy_rect* place) {
    ((cy_web_window*)window)->is_typing = place != NULL;
    cy_page_set_typing(place);
}

static void rumble(cy_window* window, int64_t pad, float strength, float seconds) {
    (void)window;
    cy_page_rumble((int)pad, strength, seconds);
}

static void find_language(cy_window* window, char* code, size_t size) {
    cy_string text = {((cy_web_window*)window)->allocator};
    cy_page_language();
    cy_web_add_answer(&text);
    snprintf(code, size, "%s", text.text ? text.text : "");
    cy_string_free(&text);
}

static void add_link(cy_window* window, const char* room, cy_string* text) {
    (void)window;
    cy_page_link(room);
    cy_web_add_answer(text);
}

// A clip and a volume hold until they are replaced. All else only matters now.
static int subject_of(const cy_audio_message* message) {
    if (message->kind == CY_AUDIO_LOAD) {
        return CY_BUS_COUNT + (int)message->slot;
    }
    return message->kind == CY_AUDIO_BUS ? (int)message->slot : -1;
}

static bool send_sound(void* user, const cy_audio_message* message, const cy_sound_clip* clip) {
    (void)user;
    cy_page_send_sound(message, sizeof *message, clip, clip ? clip->size : 0, subject_of(message));
    return true;
}

static bool sound_is_running(void* user) {
    (void)user;
    return cy_page_sound_is_running();
}

static cy_result open_sound(cy_window* window, cy_audio* audio, cy_error* error) {
    (void)window;
    cy_page_status status = cy_page_open_sound(cy_mixer_receive, cy_mixer_render, sizeof(cy_mixer));
    if (status == CY_PAGE_DONE) {
        cy_audio_connect(audio, &(cy_audio_remote){send_sound, sound_is_running});
    }
    return cy_web_check(status, CY_DEVICE_FAILED, NULL, error);
}

// The page takes down the listeners, the context and the sound, as it must after a crash too.
static void close_window(cy_window* window) {
    cy_web_window* self = (cy_web_window*)window;
    cy_array_free(self->allocator, &self->events);
    cy_free(self->allocator, self);
}

static EMSCRIPTEN_WEBGL_CONTEXT_HANDLE open_context(void) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    attributes.enableExtensionsByDefault = false;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(CY_PAGE_CANVAS, &attributes);
    return context && emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS ? context
                                                                                                  : 0;
}

cy_result cy_web_open_window(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error) {
    *window = NULL;
    if (def->hidden) {
        return cy_fail(error, CY_UNSUPPORTED, "a WebAssembly build has no GL to draw offscreen with");
    }
    if (!cy_page_open(def->title)) {
        return cy_fail(error, CY_DEVICE_FAILED, "there is no page to draw on; try --headless");
    }
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = def->renderer == CY_RENDERER_SOFTWARE ? 0 : open_context();
    if (!context && def->renderer == CY_RENDERER_GL) {
        return cy_fail(error, CY_DEVICE_FAILED, "this browser has no WebGL 2, or has it turned off");
    }
    cy_backend_def backend = context ? (cy_backend_def){cy_open_gl} : host->software(host);
    if (!backend.open) {
        cy_page_ask_for_software();
        return cy_fail(error, CY_DEVICE_FAILED, "this module has no software renderer");
    }
    const cy_allocator* allocator = ((cy_web_host*)host)->allocator;
    cy_web_window* self = cy_alloc(allocator, sizeof *self);
    if (!self) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a window");
    }
    self->allocator = allocator;
    self->context = context;
    self->window = (cy_window){
        .backend = backend,
        .keeps_replay = true,
        .shows_failures = true,
        .run = run,
        .poll = poll,
        .size = measure,
        .present = context ? NULL : put_picture,
        .set_full_screen = set_full_screen,
        .key_character = key_character,
        .copy = copy,
        .set_typing = set_typing,
        .rumble = rumble,
        .language = find_language,
        .link = add_link,
        .open_sound = open_sound,
        .close = close_window,
    };
    emscripten_set_webglcontextlost_callback(CY_PAGE_CANVAS, self, false, on_context);
    emscripten_set_webglcontextrestored_callback(CY_PAGE_CANVAS, self, false, on_context);
    cy_page_measure(&self->view);
    cy_web_listen(self);
    *window = &self->window;
    return CY_OK;
}
