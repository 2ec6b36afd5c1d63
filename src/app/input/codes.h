// One number for each key, button and direction of a stick, and the names that bindings give them.
#ifndef COYOTE_APP_INPUT_CODES_H
#define COYOTE_APP_INPUT_CODES_H

#include <coyote/binding.h>

#include "host/event.h"

// 0 is none, and a key is its own number.
typedef uint16_t cy_code;

enum {
    CY_CODE_EITHER = CY_KEY_COUNT, // Control, Shift and Alt, on either side
    CY_EITHER_COUNT = 3,
    CY_EITHER_SIDES_APART = CY_KEY_RIGHT_CONTROL - CY_KEY_LEFT_CONTROL,
    CY_CODE_MOUSE = CY_CODE_EITHER + CY_EITHER_COUNT,
    CY_CODE_WHEEL = CY_CODE_MOUSE + CY_MOUSE_BUTTON_COUNT, // up, and then down
    CY_CODE_PAD = CY_CODE_WHEEL + 2,
    CY_CODE_AXIS = CY_CODE_PAD + CY_PAD_BUTTON_COUNT, // two for each: its negative end, then its positive
    CY_CODE_COUNT = CY_CODE_AXIS + 2 * CY_PAD_AXIS_COUNT,
};

static inline cy_device cy_code_device(cy_code code) {
    return code >= CY_CODE_PAD ? CY_DEVICE_PAD : CY_DEVICE_KEYS;
}

// The code with that name, in either case, or 0.
cy_code cy_code_named(const char* name, size_t length);

// The name that cy_code_named takes. Empty for none.
cy_label cy_code_name(cy_code code);

// What to show a player. `character` is what the key prints in their layout, or 0 if that is not known.
cy_label cy_code_label(cy_code code, uint32_t character, cy_pad_family family);

// Whether one key or button can drive both, as the left Shift key drives "ShiftLeft" and "Shift".
bool cy_codes_overlap(cy_code a, cy_code b);

#endif
