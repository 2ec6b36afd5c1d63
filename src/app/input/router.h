// The way from a window's events to the controls that a step reads.
//
// It decides who hears each event: a slot that waits for a press, then the menus, the app, and last the game.
// Releases always reach the game, so nothing stays held.
#ifndef COYOTE_APP_INPUT_ROUTER_H
#define COYOTE_APP_INPUT_ROUTER_H

#include "app/input/devices.h"
#include "app/view.h"

typedef struct cy_router {
    cy_app* app;
    const cy_view* view;
    cy_keymap keymap;
    cy_devices devices;
    cy_controls* controls;

    bool shifted, alt_held, control_held;
    cy_rect typing_place; // as the window was last told; empty while nothing is typed
    uint32_t empty_seats; // in the last frame
    float wheel;          // notches that no step has seen yet
    bool was_cut_off;     // from the game, by a pause or a menu
    bool is_away;         // the focus has gone, so the game is to pause as soon as it can
    bool has_pointer;
    cy_vec2 pointer; // in points
    bool finger_down;
    int64_t finger;   // the one that stands in for the mouse
    uint32_t pressed; // app-only actions since the last frame, a bit for each
    bool listening;
    cy_binding listener;
    cy_code repeating; // a pad's direction, held in a menu
    float repeat_wait;
    float second_click_wait; // seconds
    bool has_looked;         // at whether the screen is a phone's
} cy_router;

// The app has its world. The caller frees the router either way.
cy_result cy_router_create(cy_router* router, cy_app* app, const cy_view* view, cy_error* error);
void cy_router_free(cy_router* router);

void cy_router_feed(cy_router* router, const cy_host_event* event);
void cy_router_frame(cy_router* router, float seconds);
// The input for the next step. Each step gets one notch of the wheel.
void cy_router_take(cy_router* router, cy_input* input);

// feedback.c. The first ignores a cue that is a sound, and the second is the canvas's `prompt`.
void cy_router_rumble(const cy_router* router, const cy_cue* cue);
cy_prompt cy_app_prompt(void* app, int player, const char* action);

// typing.c. The first is true if a line of text took the key. The second tells the window where that line is.
bool cy_router_edit_text(const cy_router* router, cy_code code);
void cy_router_follow_typing(cy_router* router);

void cy_router_pause_if_away(cy_router* router);

// True if a slot was waiting for a press.
bool cy_binding_capture(cy_router* router, cy_code code);

cy_router* cy_app_router(const cy_app* app);

#endif
