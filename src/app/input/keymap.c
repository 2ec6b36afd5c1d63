#include "app/input/keymap.h"

#include <string.h>

#include "base/text.h"

enum {
    MOST_DIRECTIONS = 4
};

// Names for a whole axis, with its parts in the order of the controls.
static const struct {
    const char* name;
    const char* parts;
} shorthands[] = {
    {"WASD", "W/A/S/D"},
    {"IJKL", "I/J/K/L"},
    {"Arrows", "Up/Left/Down/Right"},
    {"mouse:Wheel", "mouse:WheelUp/mouse:WheelDown"},
    {"pad:Dpad", "pad:Up/pad:Left/pad:Down/pad:Right"},
    {"pad:LeftStick", "pad:LeftY-/pad:LeftX-/pad:LeftY+/pad:LeftX+"},
    {"pad:RightStick", "pad:RightY-/pad:RightX-/pad:RightY+/pad:RightX+"},
    {"pad:LeftX", "pad:LeftX-/pad:LeftX+"},
    {"pad:LeftY", "pad:LeftY-/pad:LeftY+"},
    {"pad:RightX", "pad:RightX-/pad:RightX+"},
    {"pad:RightY", "pad:RightY-/pad:RightY+"},
};

// The controls of one action and player, while its binding is read.
typedef struct control_set {
    const cy_action* action;
    cy_control* controls;
    int count;
    int used[CY_DEVICE_COUNT];
} control_set;

const char* cy_direction_name(cy_direction direction) {
    static const char* const names[] = {"", "up", "left", "down", "right"};
    return names[direction];
}

// Copies text up to one of `ends`, without spaces, and returns what follows it.
static const char* take_word(const char* text, const char* ends, char* word, size_t capacity) {
    size_t length = 0;
    for (; *text && !strchr(ends, *text); text++) {
        if (*text != ' ' && length + 1 < capacity) {
            word[length++] = *text;
        }
    }
    word[length] = 0;
    return text;
}

static const char* expand(const char* word) {
    for (size_t i = 0; i < CY_COUNT(shorthands); i++) {
        if (cy_text_equal_folded(word, shorthands[i].name)) {
            return shorthands[i].parts;
        }
    }
    return word;
}

static cy_result refuse(const control_set* set, const char* word, const char* cause, cy_error* error) {
    return cy_fail(error, CY_INVALID_DEFINITION, "the action \"%s\" is bound to \"%s\", %s",
                   set->action->name, word, cause);
}

static cy_result bind_word(control_set* set, const char* word, cy_error* error) {
    static const char* const shapes[] = {
        [CY_ACTION_BUTTON] = "but a button takes one key or button",
        [CY_ACTION_AXIS] = "but an axis takes two of one device, such as \"A/D\" or \"pad:LeftX\"",
        [CY_ACTION_AXIS2] = "but a 2D axis takes four of one device, such as \"WASD\" or \"W/A/S/D\"",
        [CY_ACTION_POINTER] = "but a pointer takes only \"mouse\" or \"mouse:View\"",
    };
    cy_code codes[MOST_DIRECTIONS + 1];
    int count = 0;
    bool is_mixed = false;
    for (const char* part = expand(word); count <= MOST_DIRECTIONS && *part; part += *part == '/') {
        size_t length = strcspn(part, "/");
        codes[count] = cy_code_named(part, length);
        if (!codes[count]) {
            return refuse(set, word, "which names no key or button", error);
        }
        is_mixed |= cy_code_device(codes[count++]) != cy_code_device(codes[0]);
        part += length;
    }
    if (count == 0 || count != set->count || is_mixed) {
        return refuse(set, word, shapes[set->action->kind], error);
    }
    cy_device device = cy_code_device(codes[0]);
    if (set->used[device] == CY_BINDING_SLOTS) {
        return refuse(set, word, "but its slots for that device are full", error);
    }
    for (int i = 0; i < count; i++) {
        set->controls[i].slots[device][set->used[device]] = codes[i];
    }
    set->used[device]++;
    return CY_OK;
}

static const char* section_of(const char* bind, int player) {
    for (; bind && player > 0; player--) {
        bind = strchr(bind, ';');
        bind = bind ? bind + 1 : NULL;
    }
    return bind ? bind : "";
}

static cy_result bind_section(cy_keymap* keymap, control_set* set, int player, int action, cy_error* error) {
    for (const char* rest = section_of(set->action->bind, player); *rest && *rest != ';';
         rest += *rest == ',') {
        char word[96];
        rest = take_word(rest, ",;", word, sizeof word);
        bool is_in_view = cy_text_equal_folded(word, "mouse:View");
        if (set->action->kind == CY_ACTION_POINTER && (is_in_view || cy_text_equal_folded(word, "mouse"))) {
            keymap->pointers[player] |= UINT32_C(1) << action;
            keymap->view_pointers[player] |= (uint32_t)is_in_view << action;
        } else if (*word && bind_word(set, word, error)) {
            return CY_INVALID_DEFINITION;
        }
    }
    return CY_OK;
}

static cy_result add_action(cy_keymap* keymap, int player, int action, cy_error* error) {
    static const cy_direction directions[][MOST_DIRECTIONS] = {
        [CY_ACTION_AXIS] = {CY_DIRECTION_LEFT, CY_DIRECTION_RIGHT},
        [CY_ACTION_AXIS2] = {CY_DIRECTION_UP, CY_DIRECTION_LEFT, CY_DIRECTION_DOWN, CY_DIRECTION_RIGHT},
    };
    static const int counts[] = {
        [CY_ACTION_BUTTON] = 1, [CY_ACTION_AXIS] = 2, [CY_ACTION_AXIS2] = 4, [CY_ACTION_POINTER] = 0};
    const cy_action* def = &keymap->game->actions[action];
    control_set set = {def, keymap->controls.items + keymap->controls.count, counts[def->kind]};
    for (int i = 0; i < set.count; i++) {
        keymap->controls.items[keymap->controls.count++] =
            (cy_control){player, action, directions[def->kind][i]};
    }
    cy_result result = bind_section(keymap, &set, player, action, error);
    for (int i = 0; i < set.count; i++) {
        cy_control* control = &set.controls[i];
        // Each player holds a pad of their own, so all can share the first one's buttons.
        if (player > 0 && !set.used[CY_DEVICE_PAD]) {
            const cy_control* first = cy_keymap_find(keymap, 0, def->name, control->direction);
            memcpy(control->slots[CY_DEVICE_PAD], first->slots[CY_DEVICE_PAD], sizeof first->slots[0]);
        }
        memcpy(control->defaults, control->slots, sizeof control->slots);
    }
    return result;
}

cy_result cy_keymap_create(cy_keymap* keymap, const cy_allocator* allocator, const cy_game* game,
                           cy_error* error) {
    *keymap = (cy_keymap){.game = game};
    int actions = 0;
    while (actions < CY_MAX_ACTIONS && game->actions[actions].name) {
        actions++;
    }
    if (!cy_array_reserve(allocator, &keymap->controls,
                          (size_t)(game->players * actions * MOST_DIRECTIONS))) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for the bindings");
    }
    cy_result result = CY_OK;
    for (int player = 0; player < game->players; player++) {
        for (int action = 0; action < actions && !result; action++) {
            result = add_action(keymap, player, action, error);
        }
    }
    return result;
}

cy_control* cy_keymap_find(const cy_keymap* keymap, int player, const char* action, cy_direction direction) {
    for (size_t i = 0; action && i < keymap->controls.count; i++) {
        cy_control* control = &keymap->controls.items[i];
        if (control->player == player && control->direction == direction &&
            strcmp(keymap->game->actions[control->action].name, action) == 0) {
            return control;
        }
    }
    return NULL;
}

bool cy_control_hears(const cy_control* control, cy_code code) {
    for (int slot = 0; slot < CY_BINDING_SLOTS; slot++) {
        if (cy_codes_overlap(control->slots[cy_code_device(code)][slot], code)) {
            return true;
        }
    }
    return false;
}
