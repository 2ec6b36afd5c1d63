// The keyboard, mouse and gamepads as sources of actions. They hold only what has reached the game.
#ifndef COYOTE_APP_INPUT_DEVICES_H
#define COYOTE_APP_INPUT_DEVICES_H

#include <coyote/input.h>

#include "app/input/keymap.h"

enum {
    CY_MAX_PADS = 8,
    CY_PAD_CODES = CY_CODE_COUNT - CY_CODE_PAD,
};

typedef struct cy_pad {
    cy_source source; // 0 for a free place
    int64_t id;
    int player; // -1 until it takes a seat
    cy_pad_family family;
    float axes[CY_PAD_AXIS_COUNT]; // as the host last gave them
    float levels[CY_PAD_CODES];
    bool pushed[CY_PAD_CODES]; // whether or not the game heard it
    bool muted[CY_PAD_CODES];  // pushed in a menu, and not let go since
} cy_pad;

typedef struct cy_devices {
    const cy_keymap* keymap;
    cy_controls* controls;
    cy_source keyboards[CY_MAX_PLAYERS]; // one keyboard, as each player's source
    bool held[CY_CODE_PAD];
    cy_pad pads[CY_MAX_PADS];
    cy_device last_used[CY_MAX_PLAYERS];
    bool has_played[CY_MAX_PLAYERS]; // a press has reached the game from the player's keys, pad or touch
    int shared_by;                   // players; each further one's keys and pads go round to these
} cy_devices;

// False when there is no memory. The sources last as long as `controls`.
bool cy_devices_open(cy_devices* devices, const cy_keymap* keymap, cy_controls* controls);

// Online, all of a machine's keys and pads are for its own few players.
void cy_devices_share(cy_devices* devices, int players);

// A key or mouse button.
void cy_devices_set_key(cy_devices* devices, cy_code code, bool down);

// A pad's button or one end of its axis, from 0 to 1.
void cy_devices_set_pad(cy_devices* devices, cy_pad* pad, cy_code code, float level);

// Gives the pointer actions that follow the mouse their place.
void cy_devices_point(cy_devices* devices, cy_vec2 in_world, cy_vec2 in_view);

// An ordinary release of all that is held.
void cy_devices_release(cy_devices* devices);

cy_pad* cy_devices_find_pad(cy_devices* devices, int64_t id); // NULL if it is not plugged in
cy_pad* cy_devices_plug(cy_devices* devices, int64_t id);     // NULL if there is no room
void cy_devices_seat(cy_devices* devices, cy_pad* pad, int player);
void cy_devices_unplug(cy_devices* devices, cy_pad* pad);
int cy_devices_pad_count(const cy_devices* devices, int player);

// One end of an axis, from 0 to 1, after the dead zone. A stick's is round, so moving either of its axes may
// change the levels of both.
float cy_pad_axis_level(const cy_pad* pad, cy_code code);

#endif
