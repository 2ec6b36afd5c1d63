// What a window reports, the same on every platform.
#ifndef COYOTE_HOST_EVENT_H
#define COYOTE_HOST_EVENT_H

#include <coyote/math.h>

// A key is its physical position, as a USB HID usage of the keyboard page. These are the ones that the engine
// itself asks for; cy_key_named knows all.
enum {
    CY_KEY_A = 4, // to Z in order
    CY_KEY_D = 7,
    CY_KEY_S = 22,
    CY_KEY_W = 26,
    CY_KEY_1 = 30, // to 9, and then 0
    CY_KEY_ENTER = 40,
    CY_KEY_ESCAPE = 41,
    CY_KEY_BACKSPACE = 42,
    CY_KEY_TAB = 43,
    CY_KEY_SPACE = 44,
    CY_KEY_F1 = 58, // to F12 in order
    CY_KEY_F11 = 68,
    CY_KEY_HOME = 74,
    CY_KEY_DELETE = 76,
    CY_KEY_END = 77,
    CY_KEY_RIGHT = 79,
    CY_KEY_LEFT = 80,
    CY_KEY_DOWN = 81,
    CY_KEY_UP = 82,
    CY_KEY_NUMPAD_ENTER = 88,
    CY_KEY_LEFT_CONTROL = 224,
    CY_KEY_LEFT_SHIFT = 225,
    CY_KEY_LEFT_ALT = 226,
    CY_KEY_RIGHT_CONTROL = 228,
    CY_KEY_RIGHT_SHIFT = 229,
    CY_KEY_RIGHT_ALT = 230,
    CY_KEY_COUNT = 232,
};

// The key with that name, in either case, or 0. Names are a browser's `KeyboardEvent.code`, which may also be
// shortened: "KeyW" or "W", "Digit1" or "1", "ArrowUp" or "Up".
int cy_key_named(const char* name, size_t length);

// The short name, which is static and not followed by a zero. Its length is 0 for a key that has none.
const char* cy_key_name(int key, size_t* length);

typedef enum cy_mouse_button {
    CY_MOUSE_LEFT,
    CY_MOUSE_MIDDLE,
    CY_MOUSE_RIGHT,
    CY_MOUSE_BACK,
    CY_MOUSE_FORWARD,
    CY_MOUSE_BUTTON_COUNT,
} cy_mouse_button;

// By position, named as on an Xbox pad.
typedef enum cy_pad_button {
    CY_PAD_A,
    CY_PAD_B,
    CY_PAD_X,
    CY_PAD_Y,
    CY_PAD_BACK,
    CY_PAD_GUIDE,
    CY_PAD_START,
    CY_PAD_LEFT_STICK,
    CY_PAD_RIGHT_STICK,
    CY_PAD_LEFT_SHOULDER,
    CY_PAD_RIGHT_SHOULDER,
    CY_PAD_UP,
    CY_PAD_DOWN,
    CY_PAD_LEFT,
    CY_PAD_RIGHT,
    CY_PAD_BUTTON_COUNT,
} cy_pad_button;

// Whose marks a pad has on its buttons.
typedef enum cy_pad_family {
    CY_PAD_XBOX,
    CY_PAD_PLAYSTATION,
    CY_PAD_NINTENDO,
} cy_pad_family;

// Sticks go from -1 to 1 with y down, and triggers from 0 to 1. The host applies no dead zone.
typedef enum cy_pad_axis {
    CY_PAD_LEFT_X,
    CY_PAD_LEFT_Y,
    CY_PAD_RIGHT_X,
    CY_PAD_RIGHT_Y,
    CY_PAD_LEFT_TRIGGER,
    CY_PAD_RIGHT_TRIGGER,
    CY_PAD_AXIS_COUNT,
} cy_pad_axis;

typedef enum cy_host_event_kind {
    CY_HOST_QUIT,
    CY_HOST_FOCUS,        // down: gained. Hiding the tab or window loses it. No releases need follow a loss
    CY_HOST_KEY,          // code, down, repeat
    CY_HOST_MOUSE_BUTTON, // code, down, position
    CY_HOST_MOUSE_MOVE,   // position
    CY_HOST_WHEEL,        // value: notches, positive down a list; position
    CY_HOST_TOUCH,        // device: the finger; down, position
    CY_HOST_TOUCH_MOVE,   // device, position
    CY_HOST_CANCEL,       // let go of everything without pausing: the system took the fingers or the pointer
    CY_HOST_PAD,          // device; down: plugged in; code: its cy_pad_family
    CY_HOST_PAD_BUTTON,   // device, code, down
    CY_HOST_PAD_AXIS,     // device, code, value
    CY_HOST_FULL_SCREEN,  // down: it is so now, whoever asked
    CY_HOST_CONTEXT,      // down: GL is back, and empty; otherwise it was lost
    CY_HOST_TEXT,         // text: what was typed
    CY_HOST_COMPOSING,    // text: what an input method has so far
} cy_host_event_kind;

typedef struct cy_host_event {
    cy_host_event_kind kind;
    int code;
    bool down;
    bool repeat;
    float value;
    cy_vec2 position; // in points, from the window's top left
    int64_t device;
    char text[128];
} cy_host_event;

#endif
