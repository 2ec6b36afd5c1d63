#include "app/input/router.h"

#include <string.h>

#include "sim/access.h"

// A stick counts as pushed beyond the first, and as let go only inside the second, so that it cannot flutter.
#define PUSHED_LEVEL 0.5f
#define LET_GO_LEVEL 0.3f
#define FIRST_REPEAT_SECONDS 0.4f
#define REPEAT_SECONDS 0.1f
#define DOUBLE_CLICK_SECONDS 0.5f
#define MOST_NOTCHES 8.0f // that wait for steps

enum {
    PAD = CY_CODE_PAD,
    STICK_X = CY_CODE_AXIS + 2 * CY_PAD_LEFT_X,
    STICK_Y = CY_CODE_AXIS + 2 * CY_PAD_LEFT_Y,
    MOUSE_LEFT = CY_CODE_MOUSE + CY_MOUSE_LEFT,
    NO_MENU_KEY = -1,
};

static const cy_code menu_keys[CY_UI_BACK + 1][4] = {
    [CY_UI_UP] = {CY_KEY_UP, CY_KEY_W, PAD + CY_PAD_UP, STICK_Y},
    [CY_UI_DOWN] = {CY_KEY_DOWN, CY_KEY_S, PAD + CY_PAD_DOWN, STICK_Y + 1},
    [CY_UI_LEFT] = {CY_KEY_LEFT, CY_KEY_A, PAD + CY_PAD_LEFT, STICK_X},
    [CY_UI_RIGHT] = {CY_KEY_RIGHT, CY_KEY_D, PAD + CY_PAD_RIGHT, STICK_X + 1},
    [CY_UI_NEXT] = {CY_KEY_TAB},
    [CY_UI_ACCEPT] = {CY_KEY_ENTER, CY_KEY_NUMPAD_ENTER, CY_KEY_SPACE, PAD + CY_PAD_A},
    [CY_UI_BACK] = {CY_KEY_ESCAPE, PAD + CY_PAD_B},
};

cy_result cy_router_create(cy_router* router, cy_app* app, const cy_view* view, cy_error* error) {
    cy_world* world = cy_app_world(app);
    *router = (cy_router){app, view};
    cy_result result =
        cy_keymap_create(&router->keymap, cy_world_allocator(world), cy_world_game(world), error);
    if (result) {
        return result;
    }
    router->controls = cy_controls_create(world);
    if (!router->controls || !cy_devices_open(&router->devices, &router->keymap, router->controls)) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the controls");
    }
    return CY_OK;
}

void cy_router_free(cy_router* router) {
    if (router->app) {
        cy_controls_destroy(router->controls);
        cy_array_free(cy_app_definition(router->app)->allocator, &router->keymap.controls);
    }
}

static int menu_key_of(cy_code code) {
    for (int kind = 0; kind <= CY_UI_BACK; kind++) {
        for (size_t i = 0; i < CY_COUNT(menu_keys[kind]); i++) {
            if (menu_keys[kind][i] == code) {
                return kind;
            }
        }
    }
    return NO_MENU_KEY;
}

static bool offer_to_menus(cy_router* router, cy_code code, bool is_repeat) {
    int kind = menu_key_of(code);
    if (kind == NO_MENU_KEY || (is_repeat && kind >= CY_UI_ACCEPT)) {
        return false;
    }
    kind = kind == CY_UI_NEXT && router->shifted ? CY_UI_PREVIOUS : kind;
    return cy_ui_feed(router->view->ui, &(cy_ui_event){.kind = (cy_ui_event_kind)kind});
}

static bool is_cut_off(const cy_router* router) {
    return cy_app_is_paused(router->app) || cy_ui_has_focus(router->view->ui);
}

static void toggle_pause(cy_router* router) {
    if (!cy_app_is_showing_settings(router->app) && !cy_app_slots_shown(router->app) &&
        !cy_app_is_showing_online(router->app) &&
        (cy_app_is_paused(router->app) || cy_app_can_pause(router->app))) {
        cy_app_pause(router->app, !cy_app_is_paused(router->app));
    }
}

static void press_app_action(cy_router* router, int action) {
    router->pressed |= UINT32_C(1) << action;
    if (strcmp(router->keymap.game->actions[action].name, "pause") == 0) {
        toggle_pause(router);
    }
}

// `pad` is NULL for the keyboard and mouse.
static void offer_to_app(cy_router* router, const cy_pad* pad, cy_code code) {
    uint32_t actions = 0;
    for (size_t i = 0; i < router->keymap.controls.count; i++) {
        const cy_control* control = &router->keymap.controls.items[i];
        if ((!pad || pad->player == control->player) && cy_control_hears(control, code)) {
            actions |= UINT32_C(1) << control->action;
            router->devices.last_used[control->player] = cy_code_device(code);
            router->devices.has_played[control->player] |= !is_cut_off(router);
        }
    }
    for (int action = 0; action < CY_MAX_ACTIONS; action++) {
        if (actions >> action & 1 && router->keymap.game->actions[action].app_only) {
            press_app_action(router, action);
        }
    }
    if (!actions && (code == CY_KEY_ESCAPE || code == PAD + CY_PAD_START)) {
        toggle_pause(router);
    } else if (!actions && code == CY_KEY_F11) {
        cy_app_settings(router->app)->full_screen ^= true;
    }
}

// True if the game is to hear it too.
static bool press(cy_router* router, const cy_pad* pad, cy_code code) {
    if (cy_binding_capture(router, code) || offer_to_menus(router, code, false)) {
        return false;
    }
    bool was_cut_off = is_cut_off(router);
    offer_to_app(router, pad, code);
    return !was_cut_off && !is_cut_off(router);
}

static void turn_from_touch(cy_router* router, cy_device device) {
    cy_touch_show(router->view->touch, false);
    for (cy_device* used = router->devices.last_used; used < router->devices.last_used + CY_MAX_PLAYERS;
         used++) {
        *used = *used == CY_DEVICE_TOUCH ? device : *used;
    }
}

static void feed_key(cy_router* router, const cy_host_event* event) {
    cy_code code = (cy_code)event->code;
    router->shifted = cy_codes_overlap(code, CY_CODE_EITHER + 1) ? event->down : router->shifted;
    router->alt_held = cy_codes_overlap(code, CY_CODE_EITHER + 2) ? event->down : router->alt_held;
    bool is_command = code == CY_KEY_LEFT_ALT + 1 || code == CY_KEY_RIGHT_ALT + 1; // a Mac pastes with it
    router->control_held =
        cy_codes_overlap(code, CY_CODE_EITHER) || is_command ? event->down : router->control_held;
    if (!event->down) {
        cy_devices_set_key(&router->devices, code, false);
    } else if (cy_router_edit_text(router, code)) {
        return;
    } else if (event->repeat) {
        if (!router->listening) {
            offer_to_menus(router, code, true);
        }
    } else if (code == CY_KEY_ENTER && router->alt_held) {
        cy_app_settings(router->app)->full_screen ^= true;
    } else {
        if (!cy_ui_typing_place(router->view->ui, NULL)) { // a phone's own keyboard sends keys too
            turn_from_touch(router, CY_DEVICE_KEYS);
        }
        if (press(router, NULL, code)) {
            cy_devices_set_key(&router->devices, code, true);
        }
    }
}

static void point_at(cy_router* router, cy_vec2 position) {
    router->has_pointer = true;
    router->pointer = position;
}

// The second half of a double click on a slot is no answer to it.
static bool is_second_click(cy_router* router) {
    if (!router->listening) {
        router->second_click_wait = DOUBLE_CLICK_SECONDS;
    }
    return router->listening && router->second_click_wait > 0;
}

static void feed_mouse_button(cy_router* router, const cy_host_event* event) {
    cy_code code = (cy_code)(CY_CODE_MOUSE + event->code);
    point_at(router, event->position);
    if (event->down &&
        ((code == MOUSE_LEFT && is_second_click(router)) || cy_binding_capture(router, code))) {
        return;
    }
    cy_ui_event offer = {event->down ? CY_UI_PRESS : CY_UI_RELEASE, event->position};
    bool is_taken = code == MOUSE_LEFT && cy_ui_feed(router->view->ui, &offer);
    if (!event->down || (!is_taken && press(router, NULL, code))) {
        cy_devices_set_key(&router->devices, code, event->down);
    }
}

static void turn_to_touch(cy_router* router) {
    cy_touch_show(router->view->touch, true);
    router->devices.last_used[0] = CY_DEVICE_TOUCH;
    for (int i = 0; i < CY_MAX_ACTIONS && router->keymap.game->actions[i].name; i++) {
        if (cy_touch_find(router->view->touch, 1, router->keymap.game->actions[i].name)) {
            router->devices.last_used[1] = CY_DEVICE_TOUCH;
        }
    }
}

// A finger that nothing else wants stands in for the mouse.
static void feed_finger(cy_router* router, const cy_host_event* event) {
    cy_ui_event_kind kind = event->kind == CY_HOST_TOUCH_MOVE ? CY_UI_MOVE
                            : event->down                     ? CY_UI_PRESS
                                                              : CY_UI_RELEASE;
    if (kind == CY_UI_PRESS && (is_second_click(router) || cy_binding_capture(router, 0))) {
        return;
    }
    cy_ui_event offer = {kind, event->position, .touch = true, .finger = event->device};
    bool is_taken = cy_ui_feed(router->view->ui, &offer);
    if (!is_taken || kind == CY_UI_RELEASE) {
        is_taken = cy_touch_feed(router->view->touch, &offer);
    }
    turn_to_touch(router);
    router->devices.has_played[0] |= !is_cut_off(router);
    if (kind == CY_UI_PRESS && !is_taken && !router->finger_down && !is_cut_off(router)) {
        router->finger_down = true;
        router->finger = event->device;
    }
    if (router->finger_down && router->finger == event->device) {
        router->finger_down = kind != CY_UI_RELEASE;
        point_at(router, event->position);
        cy_devices_set_key(&router->devices, MOUSE_LEFT, router->finger_down && !is_cut_off(router));
    }
}

// The first seat that nobody plays in, or else the first of all.
static void seat_pad(cy_router* router, cy_pad* pad) {
    const cy_world* world = cy_app_world(router->app);
    int players = cy_app_online(router->app) ? router->devices.shared_by : router->keymap.game->players,
        player = 0;
    while (player < players && (cy_devices_pad_count(&router->devices, player) ||
                                (router->devices.has_played[player] && cy_seat_filled(world, player)))) {
        player++;
    }
    cy_devices_seat(&router->devices, pad, player < players ? player : 0);
}

static void free_pads_of_empty_seats(cy_router* router) {
    uint32_t empty = cy_empty_seats(cy_app_world(router->app)), left = empty & ~router->empty_seats;
    router->empty_seats = empty;
    for (cy_pad* pad = router->devices.pads; pad < router->devices.pads + CY_MAX_PADS; pad++) {
        if (pad->source && pad->player >= 0 && left >> pad->player & 1 &&
            router->keymap.game->press_to_join && !cy_app_online(router->app)) {
            cy_devices_seat(&router->devices, pad, -1);
        }
    }
}

static void feed_pad_level(cy_router* router, cy_pad* pad, cy_code code, float level) {
    int index = code - CY_CODE_PAD;
    if (!pad->pushed[index] && level >= PUSHED_LEVEL) {
        pad->pushed[index] = true;
        // Menus hear a pad that has no seat. In play, the first seat is taken by any push and the others by a
        // button.
        if (pad->player < 0 && !is_cut_off(router) &&
            (code < CY_CODE_AXIS || !router->devices.has_played[0])) {
            seat_pad(router, pad);
        }
        if (pad->player >= 0) {
            router->devices.last_used[pad->player] = CY_DEVICE_PAD;
        }
        turn_from_touch(router, CY_DEVICE_PAD);
        int kind = menu_key_of(code);
        router->repeating = !router->listening && kind != NO_MENU_KEY && kind <= CY_UI_RIGHT ? code : 0;
        router->repeat_wait = FIRST_REPEAT_SECONDS;
        pad->muted[index] = !press(router, pad, code);
    } else if (pad->pushed[index] && level < LET_GO_LEVEL) {
        pad->pushed[index] = pad->muted[index] = false;
        router->repeating = router->repeating == code ? 0 : router->repeating;
    }
    cy_devices_set_pad(&router->devices, pad, code, pad->muted[index] || is_cut_off(router) ? 0 : level);
}

static void announce_pad(cy_router* router, int player, bool is_plugged) {
    if (router->keymap.game->players > 1 && player >= 0) {
        cy_ui_toast(router->view->ui, CY_LOG_INFO,
                    is_plugged ? "Player %d's gamepad is plugged in." : "Player %d's gamepad is unplugged.",
                    player + 1);
    } else {
        cy_ui_toast(router->view->ui, CY_LOG_INFO,
                    is_plugged ? "A gamepad is plugged in." : "A gamepad is unplugged.");
    }
}

static void feed_pad(cy_router* router, const cy_host_event* event) {
    cy_pad* pad = cy_devices_find_pad(&router->devices, event->device);
    if (!pad) {
        pad = event->kind == CY_HOST_PAD && event->down ? cy_devices_plug(&router->devices, event->device)
                                                        : NULL;
        if (pad) {
            pad->family = (cy_pad_family)event->code;
            announce_pad(router, pad->player, true);
        }
    } else if (event->kind == CY_HOST_PAD_BUTTON) {
        feed_pad_level(router, pad, (cy_code)(CY_CODE_PAD + event->code), event->down);
    } else if (event->kind == CY_HOST_PAD_AXIS) {
        pad->axes[event->code] = event->value;
        for (int code = CY_CODE_AXIS; code < CY_CODE_COUNT; code++) {
            feed_pad_level(router, pad, (cy_code)code, cy_pad_axis_level(pad, (cy_code)code));
        }
    } else if (!event->down) {
        announce_pad(router, pad->player, false);
        cy_devices_unplug(&router->devices, pad);
        router->repeating = 0;
    }
}

static void feed_wheel(cy_router* router, const cy_host_event* event) {
    cy_code code = (cy_code)(CY_CODE_WHEEL + (event->value > 0));
    if (event->value == 0 || !isfinite(event->value) || cy_binding_capture(router, code) ||
        cy_ui_feed(router->view->ui, &(cy_ui_event){CY_UI_WHEEL, event->position, event->value}) ||
        is_cut_off(router)) {
        return;
    }
    // A trackpad gives parts of a notch, which add up.
    float before = router->wheel * event->value > 0 ? router->wheel : 0;
    router->wheel = cy_clamp(before + event->value, -MOST_NOTCHES, MOST_NOTCHES);
    if ((int)router->wheel != (int)before) {
        offer_to_app(router, NULL, code);
    }
}

void cy_router_take(cy_router* router, cy_input* input) {
    cy_code code = (cy_code)(CY_CODE_WHEEL + (router->wheel > 0));
    bool turns = fabsf(router->wheel) >= 1;
    if (turns) {
        router->wheel = cy_approach(router->wheel, 0, 1);
        cy_devices_set_key(&router->devices, code, true);
    }
    cy_controls_take(router->controls, input);
    if (turns) {
        cy_devices_set_key(&router->devices, code, false);
    }
}

static void let_go(cy_router* router) {
    cy_ui_event cancel = {.kind = CY_UI_CANCEL};
    cy_ui_feed(router->view->ui, &cancel);
    cy_touch_feed(router->view->touch, &cancel);
    cy_devices_release(&router->devices);
    router->shifted = router->alt_held = router->control_held = router->finger_down = false;
    router->repeating = 0;
}

// The focus may go at a time that allows no pause, such as a countdown. Play must not start unwatched.
void cy_router_pause_if_away(cy_router* router) {
    if (router->is_away && (cy_app_is_paused(router->app) || cy_app_can_pause(router->app))) {
        router->is_away = false;
        cy_app_pause(router->app, true);
    }
}

// A run that a program plays to a set step has nobody to resume it, and a match goes on anyway.
static void lose_focus(cy_router* router) {
    let_go(router);
    const cy_plan* plan = cy_app_plan(router->app);
    bool is_unattended = plan->plays_unfocused || cy_app_online(router->app) ||
                         (plan->last_step >= 0 && (cy_app_is_replaying(router->app) || plan->is_programmed));
    router->is_away = !cy_app_is_paused(router->app) && !is_unattended;
    cy_router_pause_if_away(router);
}

static void note_cut_off(cy_router* router) {
    if (is_cut_off(router) && !router->was_cut_off) {
        router->wheel = 0;
        cy_devices_release(&router->devices);
    }
    router->was_cut_off = is_cut_off(router);
}

void cy_router_feed(cy_router* router, const cy_host_event* event) {
    router->is_away &= !event->down; // the focus is back, or someone plays without it
    switch (event->kind) {
    case CY_HOST_KEY:
        if (event->code > 0) {
            feed_key(router, event);
        }
        break;
    case CY_HOST_MOUSE_BUTTON:
        feed_mouse_button(router, event);
        break;
    case CY_HOST_MOUSE_MOVE:
        point_at(router, event->position);
        cy_ui_feed(router->view->ui, &(cy_ui_event){CY_UI_MOVE, event->position});
        break;
    case CY_HOST_WHEEL:
        point_at(router, event->position);
        feed_wheel(router, event);
        break;
    case CY_HOST_TOUCH:
    case CY_HOST_TOUCH_MOVE:
        feed_finger(router, event);
        break;
    case CY_HOST_PAD:
    case CY_HOST_PAD_BUTTON:
    case CY_HOST_PAD_AXIS:
        feed_pad(router, event);
        break;
    case CY_HOST_TEXT:
        cy_ui_type(router->view->ui, event->text);
        break;
    case CY_HOST_COMPOSING:
        cy_ui_compose(router->view->ui, event->text);
        break;
    case CY_HOST_CANCEL:
        let_go(router);
        break;
    case CY_HOST_FOCUS:
        if (!event->down) {
            lose_focus(router);
        }
        break;
    default:
        break;
    }
    note_cut_off(router);
}

void cy_router_frame(cy_router* router, float seconds) {
    const char* touched = cy_touch_take_app_action(router->view->touch);
    int action = touched ? cy_action_index(cy_app_world(router->app), touched) : -1;
    if (action >= 0) {
        press_app_action(router, action);
    } else if (touched) {
        toggle_pause(router);
    }
    if (!router->has_looked && cy_view_size(router->view).is_handheld) {
        turn_to_touch(router);
    }
    router->has_looked = true;
    router->second_click_wait = cy_max(router->second_click_wait - seconds, 0);
    cy_router_follow_typing(router);
    free_pads_of_empty_seats(router);
    note_cut_off(router);
    router->repeat_wait -= router->repeating ? seconds : 0;
    if (router->repeating && router->repeat_wait <= 0 && !router->listening) {
        router->repeat_wait = REPEAT_SECONDS;
        offer_to_menus(router, router->repeating, true);
    }
    // The camera may have moved under a mouse that has not.
    if (router->has_pointer && !is_cut_off(router)) {
        const cy_canvas* canvas = router->view->canvas;
        cy_devices_point(&router->devices, cy_canvas_pointer(canvas, router->pointer),
                         cy_canvas_convert(canvas, router->pointer, CY_SPACE_WINDOW, CY_SPACE_VIEW));
    }
}
