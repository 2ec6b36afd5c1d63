// How the app drives the menus and the touch controls. Positions are window points, from the top left.
//
// Offer each event to cy_ui_feed, then to cy_touch_feed, and give it to the game only if neither took it.
// Releases of keys and buttons always go to the game. When cy_ui_has_focus turns true, release what the
// game holds. Events are tested against the frame last drawn, which is what the player saw.
#ifndef COYOTE_UI_FEED_H
#define COYOTE_UI_FEED_H

#include <coyote/input.h>
#include <coyote/json.h>
#include <coyote/ui.h>

#include "base/array.h"
#include "base/phrases.h"

typedef enum cy_ui_event_kind {
    CY_UI_UP, // arrows, WASD, a d-pad or stick. Send repeats of these four while they are held
    CY_UI_DOWN,
    CY_UI_LEFT,
    CY_UI_RIGHT,
    CY_UI_NEXT,     // Tab: the one key that also gives a passive panel the focus
    CY_UI_PREVIOUS, // Shift+Tab
    CY_UI_ACCEPT,   // Enter, Space, a pad's A; no repeats
    CY_UI_BACK,     // Escape, a pad's B; no repeats
    CY_UI_PRESS,    // the left mouse button or a finger
    CY_UI_MOVE,
    CY_UI_RELEASE,
    CY_UI_WHEEL,
    CY_UI_CANCEL, // the window lost the focus, or the system took the fingers: let go of everything
} cy_ui_event_kind;

typedef struct cy_ui_event {
    cy_ui_event_kind kind;
    cy_vec2 position; // of the last five kinds
    float wheel;      // notches; positive moves down a list
    bool touch;       // a finger, not the mouse
    int64_t finger;
} cy_ui_event;

typedef struct cy_ui_frame {
    cy_canvas* canvas;
    cy_vec2 window;    // its size in points
    cy_rect view;      // where the game's view lies in it
    cy_vec2 view_size; // the view's logical size
    float seconds;     // real time since the last frame; 0 shows everything settled, as for a screenshot
    bool reduced_motion;
    const cy_phrases* phrases; // may be NULL; they must outlive the menus
    bool by_touch;             // widgets are made large enough for fingers
} cy_ui_frame;

cy_ui* cy_ui_create(const cy_allocator* allocator); // NULL when there is no memory
void cy_ui_destroy(cy_ui* ui);                      // NULL is ignored

// True if the menus took the event.
bool cy_ui_feed(cy_ui* ui, const cy_ui_event* event);

// Whether the focus is on a line of text, and where that is in points. `place` may be NULL.
bool cy_ui_typing_place(const cy_ui* ui, cy_rect* place);

typedef enum cy_edit_key {
    CY_EDIT_LEFT,
    CY_EDIT_RIGHT,
    CY_EDIT_BACKSPACE,
    CY_EDIT_DELETE,
    CY_EDIT_HOME,
    CY_EDIT_END,
    CY_EDIT_ALL,
} cy_edit_key;

// These go to that line. A "\b" in typed text is a backspace, and `extends` is whether Shift is held.
void cy_ui_type(cy_ui* ui, const char* text);
void cy_ui_edit(cy_ui* ui, cy_edit_key key, bool extends);
void cy_ui_compose(cy_ui* ui, const char* text); // what an input method has so far, or ""
bool cy_ui_is_composing(const cy_ui* ui);
void cy_ui_selection(const cy_ui* ui, cy_string* text); // adds what is selected

// Call these around the frame's widgets, after the game has drawn. They leave the canvas in window space.
void cy_ui_start_frame(cy_ui* ui, const cy_ui_frame* frame);
void cy_ui_finish_frame(cy_ui* ui);

// A text in the language of the frame.
const char* cy_ui_translate(const cy_ui* ui, const char* text);

// Points to one unit of a panel that is placed in the window.
float cy_ui_window_scale(cy_vec2 window);

// Whether a panel that is not passive has been begun so far in this frame.
bool cy_ui_menu_shown(const cy_ui* ui);

// Where the widget with that name or label was in the last frame. False if there was none, or it was out of
// sight.
bool cy_ui_find(const cy_ui* ui, const char* label, cy_rect* rect);

// The label of the widget with the focus, or NULL. Valid until the next frame starts.
const char* cy_ui_focused(const cy_ui* ui);

// On-screen controls, as a source of actions.
typedef struct cy_touch cy_touch;

typedef enum cy_touch_kind {
    CY_TOUCH_BUTTON,
    CY_TOUCH_APP_BUTTON, // away from the thumbs
    CY_TOUCH_ROCKER,     // two directions, for a one-dimensional axis
    CY_TOUCH_PAD,        // eight directions, at full strength
    CY_TOUCH_STICK,
} cy_touch_kind;

typedef struct cy_touch_control {
    const char* action;
    const char* text;
    cy_touch_kind kind;
    bool flat, upright; // its axis has one dimension, and that runs from top to bottom
    int player;         // 0, or 1 for the last control
    // The rest is kept by cy_touch.
    cy_rect rect;
    cy_vec2 value;
    bool pressed; // an app button, since it was last taken
} cy_touch_control;

enum {
    CY_MAX_TOUCH_CONTROLS = CY_MAX_ACTIONS + 2
};

// Destroy it before `mixer`, and make it again with that. NULL when there is no memory.
cy_touch* cy_touch_create(const cy_allocator* allocator, const cy_touch_control* controls, int count,
                          cy_controls* mixer);
void cy_touch_destroy(cy_touch* touch); // NULL is ignored

// Shows the controls, as when a menu took the first touch, or hides them, as when a key is pressed.
void cy_touch_show(cy_touch* touch, bool shown);

// True if a control took the event. All but fingers and CY_UI_CANCEL are ignored.
bool cy_touch_feed(cy_touch* touch, const cy_ui_event* event);

bool cy_touch_is_shown(const cy_touch* touch); // `touch` may be NULL

// Places the controls within `room`, and gives the part of it in which to centre a view of that shape. Call
// it before each frame. `is_shared` is whether two can play at this screen.
cy_rect cy_touch_place(cy_touch* touch, cy_rect room, cy_vec2 view_size, bool is_shared);

// Which controls are of use now. The others hold nothing, take nothing and are not drawn.
typedef struct cy_touch_use {
    bool pause, others;
} cy_touch_use;

// Call it in every frame, before cy_ui_start_frame.
void cy_touch_draw(cy_touch* touch, const cy_ui_frame* frame, cy_touch_use use);

// The name of an `app_only` action whose button was pressed since the last call, or NULL.
const char* cy_touch_take_app_action(cy_touch* touch);

// NULL if the action has no control, or the controls are not shown.
const cy_touch_control* cy_touch_find(const cy_touch* touch, int player, const char* action);

// Add the places of the controls that are drawn, and of the widgets that can be used, to an array.
void cy_touch_report(const cy_touch* touch, cy_json_writer* json);
void cy_ui_report(const cy_ui* ui, cy_json_writer* json);
void cy_report_place(cy_json_writer* json, const char* key, const char* name, cy_rect rect);

#endif
