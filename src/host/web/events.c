// Keys, mouse, fingers and focus. A callback returns true to keep the browser from acting on the event.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "host/web/web.h"

enum {
    KEY_F5 = CY_KEY_F1 + 4,
    KEY_F12 = CY_KEY_F1 + 11,
    KEY_LEFT_META = CY_KEY_LEFT_ALT + 1,
    KEY_RIGHT_META = CY_KEY_RIGHT_ALT + 1,
    PIXELS_IN_A_NOTCH = 100,
    LINES_IN_A_NOTCH = 3,
};

static void set_focus(cy_web_window* self, bool has_focus) {
    if (has_focus != self->has_focus) {
        self->has_focus = has_focus;
        cy_web_post(self, &(cy_host_event){CY_HOST_FOCUS, .down = has_focus});
    }
}

static void take_focus(cy_web_window* self) {
    cy_page_focus();
    set_focus(self, true);
}

void cy_web_take_typed(cy_web_window* self) {
    while (self->is_typing && cy_page_take_typed() == CY_PAGE_DONE) {
        cy_string news = {self->allocator};
        cy_web_add_answer(&news);
        cy_host_event event = {news.text && news.text[0] == '1' ? CY_HOST_COMPOSING : CY_HOST_TEXT};
        for (size_t at = 1; news.text && (at == 1 || (at < news.length && event.kind == CY_HOST_TEXT));) {
            snprintf(event.text, sizeof event.text, "%s", news.text + at);
            cy_text_mend(event.text, sizeof event.text);
            cy_web_post(self, &event);
            at += event.text[0] ? strlen(event.text) : news.length;
        }
        cy_string_free(&news);
    }
}

// While text is typed, the focus is on the page's own field.
static EM_BOOL on_focus(int type, const EmscriptenFocusEvent* event, void* user) {
    cy_web_window* self = user;
    if (!self->is_typing || strcmp(event->nodeName, "CANVAS") != 0) {
        set_focus(self, type == EMSCRIPTEN_EVENT_FOCUS);
    }
    return false;
}

// It is the last event that a page can count on before it is closed or reloaded.
static EM_BOOL on_visibility(int type, const EmscriptenVisibilityChangeEvent* event, void* user) {
    (void)type;
    cy_web_window* self = user;
    if (event->hidden) {
        set_focus(self, false);
        self->loop.store(self->loop.user);
    }
    return false;
}

// `text` is a character, or else a word such as "Dead".
static void note_character(cy_web_window* self, int key, const char* text) {
    const char* end = text + strlen(text);
    uint32_t character = text < end ? cy_utf8_next(&text, end) : 0;
    if (text == end && character > ' ') {
        self->typed[key] = character;
    }
}

// The browser keeps its shortcuts, and Shift+Tab, so that the keyboard can always leave the canvas.
static bool is_for_browser(int key, const EmscriptenKeyboardEvent* event) {
    bool is_shortcut = event->ctrlKey || event->metaKey || (event->altKey && key != CY_KEY_ENTER);
    return is_shortcut || (key == CY_KEY_TAB && event->shiftKey) || key == KEY_F5 || key == KEY_F12;
}

static EM_BOOL on_key(int type, const EmscriptenKeyboardEvent* event, void* user) {
    cy_web_window* self = user;
    int key = cy_key_named(event->code, strlen(event->code));
    if (key == 0) {
        return false;
    }
    bool down = type == EMSCRIPTEN_EVENT_KEYDOWN;
    if (down && !event->shiftKey && !event->altKey && !event->ctrlKey) {
        note_character(self, key, event->key);
    }
    set_focus(self, true);
    cy_web_take_typed(self); // so that it stays in order with the keys
    cy_web_post(self, &(cy_host_event){CY_HOST_KEY, key, down, event->repeat != 0});
    if (!down && (key == KEY_LEFT_META || key == KEY_RIGHT_META)) {
        // macOS reports no release of the keys that were let go under Command.
        cy_web_post(self, &(cy_host_event){CY_HOST_CANCEL});
    }
    return !is_for_browser(key, event);
}

static cy_vec2 on_canvas(const cy_web_window* self, long x, long y) {
    return cy_vec((float)x - self->view.corner.x, (float)y - self->view.corner.y);
}

// Moves and releases are heard in the whole window, so that a drag may leave the canvas.
static EM_BOOL on_mouse(int type, const EmscriptenMouseEvent* event, void* self) {
    cy_vec2 position = on_canvas(self, event->clientX, event->clientY);
    bool down = type == EMSCRIPTEN_EVENT_MOUSEDOWN;
    if (down) {
        take_focus(self);
    }
    if (type == EMSCRIPTEN_EVENT_MOUSEMOVE) {
        cy_web_post(self, &(cy_host_event){CY_HOST_MOUSE_MOVE, .position = position});
    } else if (event->button < CY_MOUSE_BUTTON_COUNT) {
        cy_web_post(self, &(cy_host_event){CY_HOST_MOUSE_BUTTON, event->button, down, .position = position});
    }
    return down;
}

// Without the focus, the wheel goes on scrolling the page.
static EM_BOOL on_wheel(int type, const EmscriptenWheelEvent* event, void* user) {
    (void)type;
    cy_web_window* self = user;
    double notch = event->deltaMode == DOM_DELTA_PIXEL  ? PIXELS_IN_A_NOTCH
                   : event->deltaMode == DOM_DELTA_LINE ? LINES_IN_A_NOTCH
                                                        : 1;
    cy_vec2 position = on_canvas(self, event->mouse.clientX, event->mouse.clientY);
    if (self->has_focus) {
        cy_web_post(self, &(cy_host_event){CY_HOST_WHEEL, .value = (float)(event->deltaY / notch),
                                           .position = position});
    }
    return self->has_focus;
}

static EM_BOOL on_touch(int type, const EmscriptenTouchEvent* event, void* self) {
    if (type == EMSCRIPTEN_EVENT_TOUCHCANCEL) {
        cy_web_post(self, &(cy_host_event){CY_HOST_CANCEL});
        return false;
    }
    if (type == EMSCRIPTEN_EVENT_TOUCHSTART) {
        take_focus(self);
    }
    cy_host_event_kind kind = type == EMSCRIPTEN_EVENT_TOUCHMOVE ? CY_HOST_TOUCH_MOVE : CY_HOST_TOUCH;
    bool down = type != EMSCRIPTEN_EVENT_TOUCHEND;
    for (const EmscriptenTouchPoint* at = event->touches; at < event->touches + event->numTouches; at++) {
        if (at->isChanged && (at->onTarget || !down)) {
            cy_web_post(self, &(cy_host_event){kind, .down = down, .device = at->identifier,
                                               .position = on_canvas(self, at->clientX, at->clientY)});
        }
    }
    return true;
}

void cy_web_listen(cy_web_window* self) {
    emscripten_set_focus_callback(CY_PAGE_CANVAS, self, false, on_focus);
    emscripten_set_blur_callback(CY_PAGE_CANVAS, self, false, on_focus);
    emscripten_set_blur_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, self, false, on_focus);
    emscripten_set_visibilitychange_callback(self, false, on_visibility);
    emscripten_set_keydown_callback(CY_PAGE_CANVAS, self, false, on_key);
    emscripten_set_keyup_callback(CY_PAGE_CANVAS, self, false, on_key);
    emscripten_set_mousedown_callback(CY_PAGE_CANVAS, self, false, on_mouse);
    emscripten_set_mouseup_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, self, false, on_mouse);
    emscripten_set_mousemove_callback(EMSCRIPTEN_EVENT_TARGET_WINDOW, self, false, on_mouse);
    emscripten_set_wheel_callback(CY_PAGE_CANVAS, self, false, on_wheel);
    emscripten_set_touchstart_callback(CY_PAGE_CANVAS, self, false, on_touch);
    emscripten_set_touchmove_callback(CY_PAGE_CANVAS, self, false, on_touch);
    emscripten_set_touchend_callback(CY_PAGE_CANVAS, self, false, on_touch);
    emscripten_set_touchcancel_callback(CY_PAGE_CANVAS, self, false, on_touch);
    take_focus(self);
}
