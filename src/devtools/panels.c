// Lays out the overlay on the left, the sliders on the right and the time bar beneath.
#include <stdio.h>
#include <string.h>

#include <coyote/binding.h>

#include "devtools/look.h"
#include "devtools/tools.h"

// In the panels' units.
#define OVERLAY_WIDTH 270.0f
#define TUNING_WIDTH 360.0f
#define BAR_WIDTH 1140.0f
#define BAR_HEIGHT 96.0f // with its margins
#define ROW_HEIGHT 32.0f
#define FINGER_ROW_HEIGHT 50.0f
#define BUTTON_WIDTH 98.0f
#define SHORTEST_TIMELINE 3 // in buttons; with less room it gets a row of its own
#define SHORTEST_SIDE_PANEL 120.0f
#define SIDE_MARGINS 16.0f
#define NARROWEST_GAME 160.0f
#define SLIDE_SECONDS 0.12f
#define WORDY_WIDTH 640.0f // of a window with room for the reminder of the keys

typedef struct clock_text {
    char text[32];
} clock_text;

static clock_text format_clock(const cy_app* app, int64_t step) {
    long long tenths = step * 10 / cy_world_game(cy_app_world(app))->step_rate;
    clock_text clock;
    snprintf(clock.text, sizeof clock.text, "%lld:%02lld.%lld", tenths / 600, tenths / 10 % 60, tenths % 10);
    return clock;
}

static void describe_timeline(cy_travel* travel, cy_ui* ui, int span) {
    float place = (float)cy_travel_place(travel);
    clock_text length = format_clock(travel->app, cy_travel_last(travel));
    cy_slider_def range = {(float)cy_travel_first(travel), (float)cy_travel_last(travel),
                           .text = length.text};
    // Equal ends of 0 would make it a percentage.
    range.max = cy_max(range.max, range.min + 1);
    cy_ui_style(ui, &(cy_widget_style){.name = "Timeline", .span = (float)span});
    if (cy_ui_slider(ui, NULL, &place, &range)) {
        cy_travel_seek(travel, (int64_t)(place + 0.5f));
        // Playing on would cut off the steps that the pointer is moving over.
        travel->paused |= !cy_app_is_replaying(travel->app);
    }
}

static void describe_state(const cy_travel* travel, cy_ui* ui, float width) {
    const cy_app* app = travel->app;
    int64_t step = cy_steps(cy_app_world(app));
    const char* state = travel->rewinding          ? "Rewinding"
                        : travel->paused           ? "Paused"
                        : cy_app_is_replaying(app) ? "Replay"
                                                   : "Playing";
    char where[96];
    snprintf(where, sizeof where, "%s  ·  %s  ·  step %lld  ·  speed %s%d×", state,
             format_clock(app, step).text, (long long)step, travel->speed < 0 ? "1/" : "",
             1 << (travel->speed < 0 ? -travel->speed : travel->speed));
    if (travel->scout.world && cy_app_run(app)->tape->end.step > 0) {
        cy_ui_value(cy_tight(ui), where, "Indexing: %lld%%",
                    (long long)(100 * cy_steps(travel->scout.world) / cy_app_run(app)->tape->end.step));
    } else {
        cy_ui_value(cy_tight(ui), where, "%s",
                    width < WORDY_WIDTH || cy_app_device(app, 0) == CY_DEVICE_TOUCH
                        ? ""
                        : "F1 overlay  ·  F2 tuning  ·  hold F6 to rewind");
    }
}

static int button_count(const cy_devtools* tools) {
    return cy_app_is_replaying(tools->app) ? 6 : 5;
}

// How many buttons' width the timeline can have beside them, or 0.
static int timeline_span(const cy_devtools* tools, float width) {
    int span = (int)(cy_min(width, BAR_WIDTH) / BUTTON_WIDTH) - button_count(tools);
    return span >= SHORTEST_TIMELINE ? span : 0;
}

static void describe_controls(cy_devtools* tools, cy_ui* ui, int span) {
    const struct {
        const char *name, *label;
        cy_tool_command command;
    } buttons[] = {
        {"Slower", "F3 Slower", CY_TOOL_SLOWER},
        {"Faster", "F4 Faster", CY_TOOL_FASTER},
        {"Step back", "F7 Back", CY_TOOL_STEP_BACK},
        {"Pause", tools->travel.paused ? "F8 Play" : "F8 Pause", CY_TOOL_PAUSE},
        {"Step", "F9 Step", CY_TOOL_STEP},
        {"Take over", "F10 Take over", CY_TOOL_TAKE_OVER},
    };
    bool has_keys = cy_app_device(tools->app, 0) != CY_DEVICE_TOUCH;
    cy_ui_row(ui, button_count(tools) + span);
    for (int i = 0; i < button_count(tools); i++) {
        const char* label = buttons[i].label + (has_keys ? 0 : strcspn(buttons[i].label, " ") + 1);
        if (cy_tool_button(ui, label, (cy_widget_style){.name = buttons[i].name})) {
            tools->pressed = buttons[i].command;
        }
    }
    describe_timeline(&tools->travel, ui, span);
}

static bool is_bar_asked_for(const cy_devtools* tools) {
    return tools->overlay_shown || tools->travel.paused || tools->travel.rewinding ||
           tools->travel.speed != 0;
}

static bool shows_bar(const cy_devtools* tools) {
    const cy_travel* travel = &tools->travel;
    const cy_app* app = tools->app;
    bool is_at_end = cy_steps(cy_app_world(app)) == cy_travel_last(travel) && cy_app_plan(app)->last_step < 0;
    return is_bar_asked_for(tools) || (cy_app_is_replaying(app) && (tools->bar_seconds > 0 || is_at_end));
}

// In the panels' units.
static float bar_height_in(const cy_devtools* tools, float width) {
    float row = cy_app_device(tools->app, 0) == CY_DEVICE_TOUCH ? FINGER_ROW_HEIGHT : ROW_HEIGHT;
    return BAR_HEIGHT - ROW_HEIGHT + (timeline_span(tools, width) ? row : 2 * row);
}

void cy_devtools_make_room(cy_devtools* tools, float seconds) {
    float step = cy_app_settings(tools->app)->reduced_motion ? 1 : seconds / SLIDE_SECONDS;
    bool is_offline = !cy_app_online(tools->app);
    tools->left = cy_approach(tools->left, tools->overlay_shown, step);
    tools->right = cy_approach(tools->right, tools->tuning_shown && is_offline, step);
    tools->bottom = cy_approach(tools->bottom, is_bar_asked_for(tools) && is_offline, step);
}

cy_rect cy_devtools_room(void* self, cy_vec2 window) {
    const cy_devtools* tools = self;
    float scale = cy_ui_window_scale(window);
    float left = tools->left * (OVERLAY_WIDTH + SIDE_MARGINS) * scale;
    float right = tools->right * (TUNING_WIDTH + SIDE_MARGINS) * scale;
    float width = cy_max(window.x - left - right, cy_min(NARROWEST_GAME, window.x));
    float height = window.y - tools->bottom * bar_height_in(tools, window.x / scale) * scale;
    return (cy_rect){cy_min(left, window.x - width), 0, width, cy_max(height, window.y / 2)};
}

void cy_devtools_describe(void* self, cy_ui* ui) {
    cy_devtools* tools = self;
    const cy_app* app = tools->app;
    if (cy_app_is_showing_settings(app) || cy_app_slots_shown(app) || cy_app_is_showing_online(app)) {
        return;
    }
    cy_vec2 window = cy_app_size(app).points;
    window = cy_vec_scale(window, 1 / cy_ui_window_scale(window));
    int span = timeline_span(tools, window.x);
    float bar_height = shows_bar(tools) ? bar_height_in(tools, window.x) : 0;
    float height = cy_max(window.y - bar_height, SHORTEST_SIDE_PANEL);
    if (tools->overlay_shown) {
        cy_begin_tool_panel(
            ui, (cy_panel_def){
                    .name = "overlay", .anchor = {-1, -1}, .width = OVERLAY_WIDTH, .max_height = height});
        cy_describe_gauges(&tools->gauges, ui, &tools->travel);
        cy_describe_inspector(&tools->inspector, ui, cy_app_world(app));
    }
    if (tools->tuning_shown && !cy_app_online(app)) {
        cy_begin_tool_panel(
            ui,
            (cy_panel_def){.name = "tuning", .anchor = {1, -1}, .width = TUNING_WIDTH, .max_height = height});
        cy_describe_tuning(&tools->tuning, ui, cy_app_world(app), !cy_app_is_replaying(app));
    }
    if (shows_bar(tools) && !cy_app_online(app)) {
        cy_begin_tool_panel(ui, (cy_panel_def){.name = "time", .anchor = {0, 1}, .width = BAR_WIDTH});
        describe_state(&tools->travel, ui, window.x);
        describe_controls(tools, ui, span);
    }
    cy_ui_end(ui);
}
