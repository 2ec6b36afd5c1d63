// What the tools do with keys and the pointer. They use function keys, so the game keeps all of its own.
#include "devtools/outlines.h"
#include "devtools/tools.h"

#define FUNCTION_KEY(number) (CY_KEY_F1 + (number)-1)
#define PICK_REACH 6.0f  // points
#define BAR_SECONDS 3.0f // after a key or a move of the pointer

enum {
    SKIP_SECONDS = 5
};

// F5 is left to the browser.
static const struct {
    int key;
    cy_tool_command command;
    bool repeats;
    bool for_replays; // where the game has no use for the key
} bindings[] = {
    {FUNCTION_KEY(1), CY_TOOL_OVERLAY},
    {FUNCTION_KEY(2), CY_TOOL_TUNING},
    {FUNCTION_KEY(3), CY_TOOL_SLOWER},
    {FUNCTION_KEY(4), CY_TOOL_FASTER},
    {FUNCTION_KEY(6), CY_TOOL_REWIND},
    {FUNCTION_KEY(7), CY_TOOL_STEP_BACK, .repeats = true},
    {FUNCTION_KEY(8), CY_TOOL_PAUSE},
    {FUNCTION_KEY(9), CY_TOOL_STEP, .repeats = true},
    {FUNCTION_KEY(10), CY_TOOL_TAKE_OVER},
    {CY_KEY_SPACE, CY_TOOL_PAUSE, .for_replays = true},
    {CY_KEY_LEFT, CY_TOOL_SKIP_BACK, .repeats = true, .for_replays = true},
    {CY_KEY_RIGHT, CY_TOOL_SKIP, .repeats = true, .for_replays = true},
};

static void step_forward(cy_devtools* tools) {
    if (!cy_travel_nudge(&tools->travel, 1)) {
        cy_tuning_send(&tools->tuning, cy_app_world(tools->app));
        cy_app_step(tools->app);
    }
}

void cy_devtools_obey(cy_devtools* tools, cy_tool_command command) {
    cy_travel* travel = &tools->travel;
    int64_t skip = (int64_t)SKIP_SECONDS * cy_world_game(cy_app_world(tools->app))->step_rate;
    switch (command) {
    case CY_TOOL_NOTHING:
        break;
    case CY_TOOL_OVERLAY:
        tools->overlay_shown = !tools->overlay_shown;
        break;
    case CY_TOOL_TUNING:
        tools->tuning_shown = !tools->tuning_shown;
        break;
    case CY_TOOL_SLOWER:
    case CY_TOOL_FASTER:
        cy_travel_change_speed(travel, command == CY_TOOL_FASTER ? 1 : -1);
        break;
    case CY_TOOL_REWIND:
        travel->rewinding = true;
        break;
    case CY_TOOL_STEP_BACK:
        cy_travel_nudge(travel, -1);
        break;
    case CY_TOOL_PAUSE:
        cy_travel_toggle_pause(travel);
        break;
    case CY_TOOL_STEP:
        step_forward(tools);
        break;
    case CY_TOOL_TAKE_OVER:
        cy_travel_take_over(travel);
        break;
    case CY_TOOL_SKIP_BACK:
    case CY_TOOL_SKIP:
        cy_travel_seek(travel, cy_travel_place(travel) + (command == CY_TOOL_SKIP ? skip : -skip));
        break;
    }
}

static bool take_key(cy_devtools* tools, const cy_host_event* event) {
    const cy_app* app = tools->app;
    bool is_watching = cy_app_is_replaying(app) && !cy_app_is_paused(app) && !cy_app_is_showing_settings(app);
    for (size_t i = 0; i < CY_COUNT(bindings); i++) {
        if (bindings[i].key != event->code || (bindings[i].for_replays && !is_watching) ||
            (cy_app_online(app) && bindings[i].command != CY_TOOL_OVERLAY)) {
            continue;
        }
        if (!event->down) {
            tools->travel.rewinding &= bindings[i].command != CY_TOOL_REWIND;
            return false;
        }
        // Alt+F4 is the system's, and a slot that is being rebound takes any key.
        if (cy_app_is_alt_held(app) || cy_app_listening(app)) {
            return false;
        }
        if (!event->repeat || bindings[i].repeats) {
            cy_devtools_obey(tools, bindings[i].command);
        }
        tools->bar_seconds = BAR_SECONDS;
        return true;
    }
    return false;
}

static void take_click(cy_devtools* tools, cy_vec2 position) {
    const cy_app* app = tools->app;
    if (cy_ui_feed(cy_app_ui(app), &(cy_ui_event){.kind = CY_UI_PRESS, .position = position})) {
        return;
    }
    cy_vec2 beside = cy_vec(position.x + PICK_REACH, position.y);
    cy_vec2 point = cy_canvas_convert(cy_app_canvas(app), position, CY_SPACE_WINDOW, CY_SPACE_WORLD);
    beside = cy_canvas_convert(cy_app_canvas(app), beside, CY_SPACE_WINDOW, CY_SPACE_WORLD);
    tools->inspector =
        (cy_inspector){cy_pick_actor(cy_app_world(app), point, cy_vec_length(cy_vec_sub(beside, point)))};
}

bool cy_devtools_event(void* self, const cy_host_event* event) {
    cy_devtools* tools = self;
    if (event->kind == CY_HOST_KEY) {
        return take_key(tools, event);
    }
    if (event->kind == CY_HOST_CANCEL || (event->kind == CY_HOST_FOCUS && !event->down)) {
        tools->travel.rewinding = false;
    }
    if (event->kind == CY_HOST_MOUSE_MOVE || event->kind == CY_HOST_MOUSE_BUTTON ||
        event->kind == CY_HOST_TOUCH) {
        tools->bar_seconds = BAR_SECONDS;
    }
    bool is_click = event->kind == CY_HOST_MOUSE_BUTTON && event->code == CY_MOUSE_LEFT && event->down;
    if (is_click && tools->overlay_shown && !cy_app_listening(tools->app)) {
        take_click(tools, event->position);
        return true;
    }
    return false;
}
