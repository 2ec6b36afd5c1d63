// The table of a game's controls and what is bound to each.
#ifndef COYOTE_APP_INPUT_KEYMAP_H
#define COYOTE_APP_INPUT_KEYMAP_H

#include "app/input/codes.h"
#include "base/array.h"
#include "ui/feed.h"

enum {
    CY_DEVICE_COUNT = CY_DEVICE_PAD + 1
};

// A button, or one direction of an axis, of one player.
typedef struct cy_control {
    int player, action;
    cy_direction direction;
    cy_code slots[CY_DEVICE_COUNT][CY_BINDING_SLOTS];
    cy_code defaults[CY_DEVICE_COUNT][CY_BINDING_SLOTS];
} cy_control;

typedef struct cy_keymap {
    const cy_game* game;
    CY_ARRAY(cy_control) controls;          // by player, action and direction
    uint32_t pointers[CY_MAX_PLAYERS];      // a bit for each action that follows the mouse
    uint32_t view_pointers[CY_MAX_PLAYERS]; // and for those of them that are in the view
    bool is_rebound;                        // since the settings last looked
} cy_keymap;

// Reads the bindings of a game that has its defaults filled in. The caller frees `controls` either way.
// CY_INVALID_DEFINITION names the action and the word.
cy_result cy_keymap_create(cy_keymap* keymap, const cy_allocator* allocator, const cy_game* game,
                           cy_error* error);

// NULL if there is no such control.
cy_control* cy_keymap_find(const cy_keymap* keymap, int player, const char* action, cy_direction direction);

// Whether pressing `code` drives the control.
bool cy_control_hears(const cy_control* control, cy_code code);

// Fills in up to CY_MAX_TOUCH_CONTROLS, and gives their number.
int cy_keymap_thumbs(const cy_keymap* keymap, cy_touch_control* controls);

// "up", "left", "down" or "right", and "" for none.
const char* cy_direction_name(cy_direction direction);

#endif
