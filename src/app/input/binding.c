// Labels for prompts, and rebinding.
#include <stdio.h>
#include <string.h>

#include "app/input/router.h"
#include "app/party.h"
#include "base/text.h"

static cy_keymap* keymap_of(const cy_app* app) {
    return &cy_app_router(app)->keymap;
}

static cy_control* control_of(const cy_app* app, const cy_binding* binding) {
    return binding ? cy_keymap_find(keymap_of(app), binding->player, binding->action, binding->direction)
                   : NULL;
}

static cy_code* slot_of(const cy_app* app, const cy_binding* binding) {
    cy_control* control = control_of(app, binding);
    bool is_there = control && (unsigned)binding->device < CY_DEVICE_COUNT && binding->slot >= 0 &&
                    binding->slot < CY_BINDING_SLOTS;
    return is_there ? &control->slots[binding->device][binding->slot] : NULL;
}

bool cy_app_control(const cy_app* app, size_t index, cy_binding* control) {
    if (index >= keymap_of(app)->controls.count) {
        return false;
    }
    const cy_control* found = &keymap_of(app)->controls.items[index];
    *control =
        (cy_binding){found->player, keymap_of(app)->game->actions[found->action].name, found->direction};
    return true;
}

cy_label cy_app_control_label(const cy_app* app, const cy_binding* binding) {
    const cy_control* control = control_of(app, binding);
    cy_label label = {0};
    if (control) {
        const cy_action* action = &keymap_of(app)->game->actions[control->action];
        static const char* const ways[] = {"", CY_PHRASE("up"), CY_PHRASE("left"), CY_PHRASE("down"),
                                           CY_PHRASE("right")};
        snprintf(label.text, sizeof label.text, "%s%s%s",
                 cy_translate(app, action->label ? action->label : action->name),
                 control->direction ? " " : "", cy_translate(app, ways[control->direction]));
        cy_text_mend(label.text, sizeof label.text);
    }
    return label;
}

static cy_pad_family family_of(const cy_app* app, int player) {
    const cy_pad* pads = cy_app_router(app)->devices.pads;
    for (int i = 0; i < CY_MAX_PADS; i++) {
        if (pads[i].source && pads[i].player == player) {
            return pads[i].family;
        }
    }
    return CY_PAD_XBOX;
}

static cy_label translated(const cy_app* app, const char* text) {
    cy_label label;
    snprintf(label.text, sizeof label.text, "%s", cy_translate(app, text));
    cy_text_mend(label.text, sizeof label.text);
    return label;
}

static cy_label label_of(const cy_app* app, int player, cy_code code) {
    cy_window* window = cy_app_router(app)->view->window;
    bool has_layout = code && code < CY_KEY_COUNT && !cy_app_plan(app)->is_headless;
    return translated(
        app, cy_code_label(code, has_layout ? window->key_character(window, code) : 0, family_of(app, player))
                 .text);
}

cy_label cy_app_binding_label(const cy_app* app, const cy_binding* binding) {
    const cy_code* slot = slot_of(app, binding);
    return label_of(app, slot ? binding->player : 0, slot ? *slot : 0);
}

static cy_code first_code(const cy_control* control, cy_device device) {
    for (int slot = 0; slot < CY_BINDING_SLOTS; slot++) {
        if (control->slots[device][slot]) {
            return control->slots[device][slot];
        }
    }
    return 0;
}

// What a set of directions is called if they all belong together, or NULL.
static const char* group_of(cy_code code) {
    if (code >= CY_CODE_AXIS && code < CY_CODE_AXIS + 2 * CY_PAD_LEFT_TRIGGER) {
        return code < CY_CODE_AXIS + 2 * CY_PAD_RIGHT_X ? CY_PHRASE("Left stick") : CY_PHRASE("Right stick");
    }
    if (code >= CY_CODE_PAD + CY_PAD_UP && code <= CY_CODE_PAD + CY_PAD_RIGHT) {
        return CY_PHRASE("D-pad");
    }
    if (code == CY_CODE_WHEEL || code == CY_CODE_WHEEL + 1) {
        return CY_PHRASE("Wheel");
    }
    return code >= CY_KEY_RIGHT && code <= CY_KEY_UP ? CY_PHRASE("Arrows") : NULL;
}

static cy_label join_labels(const cy_app* app, int player, const cy_code* codes, int count) {
    const char* group = count > 1 ? group_of(codes[0]) : NULL;
    bool is_word = count == 4; // of single letters, as in "WASD"
    for (int i = 0; i < count; i++) {
        cy_label part = label_of(app, player, codes[i]);
        is_word &= strlen(part.text) == 1 || (part.text[0] & 0x80);
        group = group && group_of(codes[i]) && !strcmp(group, group_of(codes[i])) ? group : NULL;
    }
    cy_label label = {0};
    for (int i = 0; i < (group ? 1 : count); i++) {
        size_t length = strlen(label.text);
        cy_label part = label_of(app, player, codes[i]);
        snprintf(label.text + length, sizeof label.text - length, "%s%s", i && !is_word ? "/" : "",
                 group ? cy_translate(app, group) : part.text);
    }
    return label;
}

static cy_label device_label(const cy_app* app, int player, const char* action, cy_device device) {
    cy_code codes[CY_DIRECTION_RIGHT + 1];
    int count = 0;
    for (cy_direction direction = CY_DIRECTION_NONE; direction <= CY_DIRECTION_RIGHT; direction++) {
        const cy_control* control = cy_keymap_find(keymap_of(app), player, action, direction);
        codes[count] = control ? first_code(control, device) : 0;
        count += codes[count] != 0;
    }
    return join_labels(app, player, codes, count);
}

// NULL if no finger can do it.
static const char* touch_label(const cy_app* app, int player, const char* action) {
    const cy_touch_control* thumb = cy_touch_find(cy_app_router(app)->view->touch, player, action);
    if (!thumb) {
        const cy_control* button = cy_keymap_find(keymap_of(app), player, action, CY_DIRECTION_NONE);
        return button && cy_control_hears(button, CY_CODE_MOUSE + CY_MOUSE_LEFT) ? CY_PHRASE("Tap") : NULL;
    }
    if (thumb->kind == CY_TOUCH_ROCKER) {
        return thumb->upright ? "▲ ▼" : "◀ ▶";
    }
    return thumb->kind == CY_TOUCH_STICK ? CY_PHRASE("Stick")
           : thumb->kind == CY_TOUCH_PAD ? CY_PHRASE("D-pad")
                                         : thumb->text;
}

cy_label cy_app_action_label(const cy_app* app, int player, const char* action) {
    int index = cy_require_action(cy_app_world(app), action);
    cy_device used = cy_app_device(app, player);
    if (index < 0) {
        return (cy_label){0};
    }
    if (cy_app_party(app)->is_in_match && player >= 0 && player < CY_MAX_PLAYERS) {
        player = cy_online_state(cy_app_online(app))->seats[player].local;
    }
    const char* touched = used == CY_DEVICE_TOUCH ? touch_label(app, player, action) : NULL;
    if (touched) {
        return translated(app, touched);
    }
    used = used == CY_DEVICE_TOUCH ? CY_DEVICE_KEYS : used;
    cy_label label = device_label(app, player, action, used);
    return label.text[0] ? label : device_label(app, player, action, used ? CY_DEVICE_KEYS : CY_DEVICE_PAD);
}

// A key that is held would otherwise never release the action that it no longer drives.
static void note_change(cy_app* app) {
    cy_devices_release(&cy_app_router(app)->devices);
    keymap_of(app)->is_rebound = true;
}

cy_result cy_app_bind(cy_app* app, const cy_binding* binding, const char* input, cy_error* error) {
    cy_code* slot = slot_of(app, binding);
    if (!slot) {
        return cy_fail(error, CY_NOT_FOUND, "the game has no such control or slot");
    }
    cy_code code = input ? cy_code_named(input, strlen(input)) : 0;
    if (input && (!code || cy_code_device(code) != binding->device)) {
        return cy_fail(error, CY_INPUT_INVALID, "\"%s\" is no input of %s", input,
                       binding->device == CY_DEVICE_PAD ? "a gamepad" : "the keyboard or mouse");
    }
    *slot = code;
    note_change(app);
    return CY_OK;
}

void cy_app_listen(cy_app* app, const cy_binding* binding) {
    cy_router* router = cy_app_router(app);
    router->listening = slot_of(app, binding) != NULL;
    if (router->listening) {
        router->listener = *binding;
        router->listener.action = router->keymap.game->actions[control_of(app, binding)->action].name;
    }
}

const cy_binding* cy_app_listening(const cy_app* app) {
    return cy_app_router(app)->listening ? &cy_app_router(app)->listener : NULL;
}

bool cy_binding_capture(cy_router* router, cy_code code) {
    cy_app* app = router->app;
    const cy_binding* binding = cy_app_listening(app);
    if (!binding) {
        return false;
    }
    router->listening = false;
    bool fits = code && code != CY_KEY_ESCAPE && cy_code_device(code) == binding->device &&
                cy_code_name(code).text[0];
    if (fits || code == CY_KEY_DELETE) {
        *slot_of(app, binding) = code == CY_KEY_DELETE ? 0 : code;
        note_change(app);
    }
    return true;
}

size_t cy_app_conflicts(const cy_app* app, const cy_binding* binding, cy_binding* found, size_t capacity) {
    const cy_code* slot = slot_of(app, binding);
    const cy_control* own = control_of(app, binding);
    size_t count = 0;
    for (size_t i = 0; slot && i < keymap_of(app)->controls.count; i++) {
        const cy_control* other = &keymap_of(app)->controls.items[i];
        // Players share the keyboard, but each has a pad of their own.
        if (other == own || (binding->device == CY_DEVICE_PAD && other->player != own->player)) {
            continue;
        }
        int place = 0;
        while (place < CY_BINDING_SLOTS && !cy_codes_overlap(*slot, other->slots[binding->device][place])) {
            place++;
        }
        if (place < CY_BINDING_SLOTS && count++ < capacity) {
            cy_app_control(app, i, &found[count - 1]);
            found[count - 1].device = binding->device;
            found[count - 1].slot = place;
        }
    }
    return count;
}

void cy_app_reset_bindings(cy_app* app) {
    for (size_t i = 0; i < keymap_of(app)->controls.count; i++) {
        cy_control* control = &keymap_of(app)->controls.items[i];
        memcpy(control->slots, control->defaults, sizeof control->slots);
    }
    note_change(app);
}

int cy_app_pad_count(const cy_app* app, int player) {
    return cy_devices_pad_count(&cy_app_router(app)->devices, player);
}
