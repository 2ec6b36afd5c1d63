// How the app drives the menus and the touch controls. Positions are window points, from the top left.
//
// Offer each event to cy_ui_feed, then to cy_touch_feed, and give it to the game only if neither took it.
// Releases of keys and buttons always go to the game. When cy_ui_has_focus turns true, release what the
// game holds. Events are tested against the frame last drawn, which is what the player saw.
#ifndef COYOTE_UI_FEED_H
#define COYOTE_UI_FEED_H

#include <coyote/input.h>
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

// On-screen controls for the actions that have a `touch`, as a source of their own for player 0. They
// appear at the first touch.
typedef struct cy_touch cy_touch;

// Destroy it before `controls`, and make it again with them. NULL when there is no memory.
cy_touch* cy_touch_create(const cy_allocator* allocator, const cy_game* game, cy_controls* controls);
void cy_touch_destroy(cy_touch* touch); // NULL is ignored

// Shows the controls, as when a menu took the first touch, or hides them, as when a key is pressed.
void cy_touch_show(cy_touch* touch, bool shown);

// True if a control took the event. All but fingers and CY_UI_CANCEL are ignored.
bool cy_touch_feed(cy_touch* touch, const cy_ui_event* event);

// Call it in every frame, before cy_ui_start_frame. While not `active` (paused, or a menu has the focus)
// the controls hold nothing, take nothing and are not drawn.
void cy_touch_draw(cy_touch* touch, const cy_ui_frame* frame, bool active);

// Where the view goes in the window: with room `above` and `below` it, in its own units, and in an upright
// window clear of the controls while they are shown. `touch` may be NULL.
cy_rect cy_touch_view_area(const cy_touch* touch, cy_vec2 window, cy_vec2 view_size, float above,
                           float below);

// The name of an `app_only` action whose button was pressed since the last call, or NULL.
const char* cy_touch_take_app_action(cy_touch* touch);

// Where an action's control is. False if it has none, or the controls are not shown.
bool cy_touch_find(const cy_touch* touch, const char* action, cy_rect* rect);

#endif
