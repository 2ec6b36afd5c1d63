// What goes back to the player's device: rumble, and prompts that show it.
#include <stdio.h>
#include <string.h>

#include "app/input/router.h"
#include "app/party.h"
#include "sim/access.h"

// This machine's number for a seat's player, or -1.
static int local_player(const cy_app* app, int player) {
    if (player < 0 || player >= CY_MAX_PLAYERS) {
        return -1;
    }
    return cy_app_party(app)->is_in_match ? cy_online_state(cy_app_online(app))->seats[player].local : player;
}

bool cy_app_is_local(const cy_app* app, int player) {
    return local_player(app, player) >= 0;
}

void cy_router_rumble(const cy_router* router, const cy_cue* cue) {
    cy_window* window = router->view->window;
    int player = local_player(router->app, cy_rumbled_player(cue));
    float strength = cue->gain * cy_app_settings(router->app)->rumble;
    ((cy_view*)router->view)->screens.has_rumbled |=
        player >= 0 && router->devices.last_used[player] == CY_DEVICE_PAD;
    if (player < 0 || !window || !window->rumble || !(strength > 0) ||
        router->devices.last_used[player] != CY_DEVICE_PAD) {
        return;
    }
    for (const cy_pad* pad = router->devices.pads; pad < router->devices.pads + CY_MAX_PADS; pad++) {
        if (pad->source && pad->player >= 0 && pad->player % router->devices.shared_by == player) {
            window->rumble(window, pad->id, strength, cue->pitch);
        }
    }
}

cy_device cy_app_device(const cy_app* app, int player) {
    player = local_player(app, player);
    return cy_app_router(app)->devices.last_used[player < 0 ? 0 : player];
}

// The seat of this machine's first player, or -1 if it only watches.
static int first_local_seat(const cy_app* app) {
    for (int seat = 0; seat < CY_MAX_PLAYERS; seat++) {
        if (local_player(app, seat) == 0) {
            return seat;
        }
    }
    return -1;
}

cy_prompt cy_app_prompt(void* app, int player, const char* action) {
    cy_prompt prompt = {0};
    player = player < 0 ? first_local_seat(app) : player;
    cy_label label = cy_app_action_label(app, player, action);
    snprintf(prompt.text, sizeof prompt.text, "%s", label.text);
    prompt.is_round = cy_app_device(app, player) != CY_DEVICE_KEYS;
    return prompt;
}
