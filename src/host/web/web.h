// The host of a WebAssembly build. In a page it has a window; under Node the same module runs headless.
#ifndef COYOTE_HOST_WEB_WEB_H
#define COYOTE_HOST_WEB_WEB_H

#include <emscripten/html5.h>

#include "host/web/page.h"

typedef struct cy_web_host {
    cy_host host;
    const cy_allocator* allocator;
    cy_fetch* fetches;       // those under way
    int64_t decoding_time;   // nanoseconds since `fetched` last gave none
    int (*play)(void* user); // waits for the saved worlds
    void* user;
} cy_web_host;

enum {
    CY_WEB_PADS = 8
};

typedef struct cy_web_pad {
    bool is_plugged;
    cy_pad_family family;
    bool buttons[CY_PAD_BUTTON_COUNT];
    float axes[CY_PAD_AXIS_COUNT];
} cy_web_pad;

typedef struct cy_web_window {
    cy_window window;
    const cy_allocator* allocator;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context;
    cy_loop loop;
    cy_page_view view;
    CY_ARRAY(cy_host_event) events;
    size_t polled;
    bool has_focus, is_full_screen, is_lost, is_typing;
    uint32_t typed[CY_KEY_COUNT]; // what each key was seen to print, for browsers that keep the layout secret
    cy_web_pad pads[CY_WEB_PADS];
} cy_web_window;

// Turns the page's status into a result. A failure other than a missing file gets `code`.
cy_result cy_web_check(cy_page_status status, cy_result code, const char* path, cy_error* error);

// Copies the page's answer, with a zero after it. The caller frees `bytes->data`.
cy_result cy_web_take_answer(const cy_allocator* allocator, const char* path, cy_bytes* bytes,
                             cy_error* error);

void cy_web_add_answer(cy_string* text);

// Posts what has been typed into the page's own field.
void cy_web_take_typed(cy_web_window* self);

void cy_web_fetch(cy_host* host, cy_fetch* fetch);
cy_fetch* cy_web_fetched(cy_host* host, bool wait);

cy_result cy_web_open_window(cy_host* host, const cy_window_def* def, cy_window** window, cy_error* error);

void cy_web_listen(cy_web_window* self);
void cy_web_post(cy_web_window* self, const cy_host_event* event);
void cy_web_sample_pads(cy_web_window* self);

// For the page, once the saved worlds can be read. Gives what `main` would have.
int cy_web_resume(cy_web_host* self);

// For the page. The first gives -1 while the run goes on, and then its exit status; the second ends it now.
int cy_web_frame(cy_web_window* self, double milliseconds);
int cy_web_finish(cy_web_window* self);

// For the page: gives an online match a turn without a frame.
void cy_web_idle(cy_web_window* self, double milliseconds);

// Gives cy_page_report the report, or else the cause and returns false.
bool cy_web_report(cy_web_window* self, cy_report kind);

#endif
