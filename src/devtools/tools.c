#include "devtools/tools.h"

#include "devtools/outlines.h"

#define FIRST_BAR_SECONDS 5.0f

static void* create(cy_app* app, const void* live) {
    (void)live;
    cy_devtools* tools = cy_alloc(cy_app_definition(app)->allocator, sizeof *tools);
    if (tools) {
        tools->app = tools->watch.app = tools->tuning.app = app;
    }
    return tools;
}

static void destroy(void* self) {
    cy_devtools* tools = self;
    cy_travel_free(&tools->travel);
    cy_tuning_free(&tools->tuning);
    cy_watch_free(&tools->watch);
    cy_free(cy_app_definition(tools->app)->allocator, tools);
}

static void start(void* self) {
    cy_devtools* tools = self;
    cy_app* app = tools->app;
    cy_travel_start(&tools->travel, app);
    // A run of a set length is a script's, whose picture should be the game alone.
    tools->bar_seconds = cy_app_plan(app)->last_step < 0 ? FIRST_BAR_SECONDS : 0;
    if (!cy_tuning_start(&tools->tuning, cy_app_world(app))) {
        cy_app_notify(app, CY_LOG_WARNING, "There is no memory for the tuning sliders.");
    }
    // Runs that leave the player's progress alone are meant to be repeatable, so they do without it too.
    if (cy_app_plan(app)->has_saves && tools->tuning.tunables.count) {
        cy_tuning_load(&tools->tuning);
    }
}

static void file_read(void* self, const char* path) {
    cy_devtools* tools = self;
    cy_watch_note(&tools->watch, path);
}

static void frame(void* self, float seconds) {
    cy_devtools* tools = self;
    cy_app* app = tools->app;
    cy_travel* travel = &tools->travel;
    cy_gauges_note(&tools->gauges, cy_app_timing(app));
    cy_devtools_make_room(tools, seconds);
    if (cy_app_online(app)) { // time, tuning and files are everyone's
        return;
    }
    tools->bar_seconds = cy_max(tools->bar_seconds - seconds, 0);
    cy_devtools_obey(tools, tools->pressed);
    tools->pressed = CY_TOOL_NOTHING;
    if (cy_watch_frame(&tools->watch, seconds)) {
        cy_travel_forget(travel);
    }
    cy_travel_frame(travel, seconds);
    if (travel->went_back) {
        cy_tuning_rewound(&tools->tuning);
        travel->went_back = false;
    }
    if (!cy_app_is_replaying(app) && !cy_app_is_paused(app) && !cy_app_tempo(app)->held) {
        cy_tuning_send(&tools->tuning, cy_app_world(app));
    }
}

static void stepped(void* self) {
    cy_devtools* tools = self;
    cy_travel_stepped(&tools->travel);
}

static void restarted(void* self) {
    cy_devtools* tools = self;
    cy_travel_forget(&tools->travel);
    cy_tuning_rewound(&tools->tuning);
}

static void draw(void* self, cy_canvas* canvas, float fraction) {
    cy_devtools* tools = self;
    const cy_world* world = cy_app_world(tools->app);
    cy_space before = cy_use_space(canvas, CY_SPACE_WINDOW);
    cy_push_clip(canvas, cy_canvas_view_rect(canvas));
    if (tools->overlay_shown) {
        cy_draw_outlines(canvas, world, fraction, tools->inspector.actor);
    }
    if (tools->tuning_shown && !cy_app_online(tools->app)) {
        cy_draw_tuning(&tools->tuning, canvas, world, fraction);
    }
    cy_pop_clip(canvas);
    cy_use_space(canvas, before);
}

static void report(void* self, cy_json_writer* json) {
    const cy_devtools* tools = self;
    const cy_travel* travel = &tools->travel;
    cy_write_object(json, "tools");
    cy_write_bool(json, "overlay", tools->overlay_shown);
    cy_write_bool(json, "tuning", tools->tuning_shown);
    cy_write_bool(json, "paused", travel->paused);
    cy_write_bool(json, "indexing", travel->scout.world != NULL);
    cy_write_float(json, "speed", cy_app_tempo(tools->app)->speed);
    cy_write_int(json, "first", cy_travel_first(travel));
    cy_write_int(json, "last", cy_travel_last(travel));
    cy_write_int(json, "actor", (int64_t)cy_actor_id(tools->inspector.actor));
    cy_write_end(json);
}

const cy_tools cy_developer_tools = {
    .create = create,
    .destroy = destroy,
    .start = start,
    .file_read = file_read,
    .event = cy_devtools_event,
    .frame = frame,
    .stepped = stepped,
    .restarted = restarted,
    .room = cy_devtools_room,
    .draw = draw,
    .ui = cy_devtools_describe,
    .report = report,
};
