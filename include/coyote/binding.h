// Which keys and buttons drive which actions: labels for prompts, and rebinding.
//
// A control is a button action, or one direction of an axis, of one player. It has a few slots for the
// keyboard and mouse and as many for a gamepad. Rebinding changes one slot and nothing else, is stored with
// the settings, and never touches the world: replays, touch controls and autopilots speak in actions.
#ifndef COYOTE_BINDING_H
#define COYOTE_BINDING_H

#include <coyote/app.h>

CY_BEGIN_API

enum {
    CY_BINDING_SLOTS = 6 // for each control and device
};

typedef enum cy_direction {
    CY_DIRECTION_NONE, // of a button
    CY_DIRECTION_UP,
    CY_DIRECTION_LEFT, // also the negative end of a one-dimensional axis
    CY_DIRECTION_DOWN,
    CY_DIRECTION_RIGHT,
} cy_direction;

typedef enum cy_device {
    CY_DEVICE_KEYS, // the keyboard and the mouse
    CY_DEVICE_PAD,
    CY_DEVICE_TOUCH, // it has no slots
} cy_device;

// The address of one slot.
typedef struct cy_binding {
    int player;
    const char* action;
    cy_direction direction;
    cy_device device;
    int slot;
} cy_binding;

// Walks the controls by player, action and direction, setting `device` and `slot` to 0. False past the last.
bool cy_app_control(const cy_app* app, size_t index, cy_binding* control);

// What to call the control, such as "Move left". Empty if there is no such control.
cy_label cy_app_control_label(const cy_app* app, const cy_binding* binding);

// What is in the slot, as the player's layout prints it: "Z" for the key W on AZERTY. Empty for nothing.
cy_label cy_app_binding_label(const cy_app* app, const cy_binding* binding);

// Whether a player sits at this machine: all do offline. It tells whose viewports to draw.
bool cy_app_is_local(const cy_app* app, int player);

// What a player used last. For one at another machine, what the first at this one did.
cy_device cy_app_device(const cy_app* app, int player);

// For a prompt: an action's first binding on the device that the player used last, such as "Space", "A/D" or
// "ZQSD", or its touch control's text. A pad's buttons are named as its maker marks them.
// Empty if it has none, or online for a player at another machine.
cy_label cy_app_action_label(const cy_app* app, int player, const char* action);

// Fills a slot with an input named as in cy_action, such as "W" or "pad:LeftX-", or empties it for NULL.
// CY_NOT_FOUND for no such slot, and CY_INPUT_INVALID for an unknown input or one of the other device.
cy_result cy_app_bind(cy_app* app, const cy_binding* binding, const char* input, cy_error* error);

// Fills the slot with the next key or button of its device, which neither menus nor the game then hear.
// Escape, a touch or a press on the other device gives up, and Delete empties the slot. NULL stops listening.
void cy_app_listen(cy_app* app, const cy_binding* binding);

// The slot that waits for a press, or NULL.
const cy_binding* cy_app_listening(const cy_app* app);

// Other controls that the slot's input drives too, which is allowed. Writes the first `capacity` and returns
// how many there are.
size_t cy_app_conflicts(const cy_app* app, const cy_binding* binding, cy_binding* found, size_t capacity);

// Goes back to the game's own bindings.
void cy_app_reset_bindings(cy_app* app);

// How many gamepads drive a player. A new pad goes to the first player with the fewest or, with
// `press_to_join`, to the first free seat once it is pressed.
int cy_app_pad_count(const cy_app* app, int player);

CY_END_API

#endif
