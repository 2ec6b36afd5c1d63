// The game's side of `coyote dev`: the developer tools, with new code, messages and a loop around them.
#include "devtools/live/live.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/launch.h"
#include "devtools/live/stretch.h"
#include "devtools/look.h"
#include "devtools/tools.h"

#define LOOK_NANOSECONDS (CY_NANOSECONDS / 100)
#define RESTS_FOR_A_CHECKPOINT 50 // times as long as it took, so that a huge world still plays
#define LOOP_KEY (CY_KEY_F1 + 4)

typedef struct live {
    cy_app* app;
    const cy_live_def* def;
    cy_devtools* tools; // NULL without a window
    cy_stretch stretch;
    int seen, running; // versions of the code
    cy_bytes news;
    cy_error refusal;    // of the latest version, if it built and could not be used
    cy_bytes checkpoint; // it is written once the world has lived through another second
    int64_t next_look, next_checkpoint;
} live;

static const cy_allocator* allocator_of(const live* self) {
    return cy_app_definition(self->app)->allocator;
}

static void* create(cy_app* app, const void* def) {
    live* self = cy_alloc(cy_app_definition(app)->allocator, sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (live){app, def};
    self->seen = self->running = self->def->version;
    self->stretch = (cy_stretch){app, cy_live_file_in(self->def->folder, CY_LIVE_LOOP)};
    if (!cy_app_plan(app)->is_headless && !(self->tools = cy_developer_tools.create(app, NULL))) {
        cy_free(allocator_of(self), self);
        return NULL;
    }
    return self;
}

static void destroy(void* user) {
    live* self = user;
    if (self->tools) {
        cy_developer_tools.destroy(self->tools);
    }
    cy_stretch_free(&self->stretch);
    cy_free(allocator_of(self), self->news.data);
    cy_free(allocator_of(self), self->checkpoint.data);
    cy_free(allocator_of(self), self);
}

static cy_result read_file(const live* self, const char* name, cy_bytes* bytes, cy_error* error) {
    cy_host* host = cy_app_host(self->app);
    return host->read(host, CY_PLACE_USER, cy_live_file_in(self->def->folder, "%s", name).text,
                      allocator_of(self), bytes, error);
}

static void go_on_from_before(live* self) {
    cy_error error;
    cy_bytes bytes = {0};
    cy_world* world = read_file(self, self->def->world, &bytes, &error)
                          ? NULL
                          : cy_app_load_world(self->app, "the world before the crash", bytes, &error);
    if (!world || cy_app_go_on_from(self->app, world, &error)) {
        cy_app_notify(self->app, CY_LOG_WARNING, "The game starts anew: %s", error.message);
    }
    cy_free(allocator_of(self), bytes.data);
}

static void start(void* user) {
    live* self = user;
    if (self->tools) {
        cy_developer_tools.start(self->tools);
    }
    if (self->def->world) {
        go_on_from_before(self);
    } else if (self->tools) {
        cy_app_notify(self->app, CY_LOG_INFO,
                      "Save a source file to see the change. F5 marks a stretch to loop.");
    }
    cy_stretch_resume(&self->stretch);
}

static void tell_versions(const live* self, int running) {
    char text[32];
    int length = snprintf(text, sizeof text, "%d %d\n", self->seen, running);
    cy_live_write(cy_live_file_in(self->def->folder, CY_LIVE_SEEN), text, (size_t)length);
}

static void keep_checkpoint(live* self, bool writes) {
    if (self->checkpoint.data && writes) {
        cy_live_write(cy_live_file_in(self->def->folder, CY_LIVE_LATEST), self->checkpoint.data,
                      self->checkpoint.size);
    }
    cy_free(allocator_of(self), self->checkpoint.data);
    cy_world_save(cy_app_world(self->app), &self->checkpoint, NULL);
}

// Sliders are for the old code's singletons, and the new code may read other files.
static cy_result swap_with_tools(live* self, const cy_app_def* def) {
    cy_devtools* tools = self->tools;
    if (!tools) {
        return cy_app_swap(self->app, def, &self->refusal);
    }
    tools->watch.reloading = true;
    cy_result result = cy_app_swap(self->app, def, &self->refusal);
    tools->watch.reloading = false;
    if (!result) {
        cy_tuning_free(&tools->tuning);
        tools->tuning = (cy_tuning){self->app};
        cy_tuning_start(&tools->tuning, cy_app_world(self->app));
    }
    return result;
}

// The tool learns of the new version before any of it runs, and has the world to go back to by then.
static void take_version(live* self, int version) {
    keep_checkpoint(self, false);
    keep_checkpoint(self, true);
    if (self->checkpoint.data) {
        cy_live_write(cy_live_file_in(self->def->folder, "%d.world", self->running), self->checkpoint.data,
                      self->checkpoint.size);
    }
    cy_stretch_before_swap(&self->stretch);
    self->seen = version;
    self->refusal = (cy_error){0};
    tell_versions(self, version);
    const cy_game* old = cy_app_definition(self->app)->game;
    const cy_app_def* def = self->def->open_code(version, &self->refusal);
    bool is_taken = def && !swap_with_tools(self, def);
    cy_stretch_after_swap(&self->stretch, is_taken ? old : NULL);
    if (is_taken) {
        self->running = version;
        cy_app_notify(self->app, CY_LOG_INFO, "The new code is running.");
    } else {
        tell_versions(self, self->running);
        cy_print(cy_app_definition(self->app)->log, CY_LOG_ERROR, "The new code is not used: %s",
                 self->refusal.message);
    }
}

static void look_for_news(live* self) {
    cy_bytes news = {0};
    if (read_file(self, CY_LIVE_NEWS, &news, NULL)) {
        return;
    }
    cy_free(allocator_of(self), self->news.data);
    self->news = news;
    int version = (int)strtol((const char*)news.data, NULL, 10);
    if (version > self->seen) {
        take_version(self, version);
    }
}

static void frame(void* user, float seconds) {
    live* self = user;
    cy_host* host = cy_app_host(self->app);
    int64_t now = host->now(host);
    if (now >= self->next_look) {
        self->next_look = now + LOOK_NANOSECONDS;
        look_for_news(self);
    }
    if (now >= self->next_checkpoint && !cy_app_failure(self->app)) {
        keep_checkpoint(self, true);
        self->next_checkpoint = now + CY_NANOSECONDS + (host->now(host) - now) * RESTS_FOR_A_CHECKPOINT;
    }
    if (!cy_app_online(self->app)) {
        cy_stretch_frame(&self->stretch);
    }
    if (self->tools) {
        cy_developer_tools.frame(self->tools, seconds);
    }
}

static bool event(void* user, const cy_host_event* event) {
    live* self = user;
    if (event->kind == CY_HOST_KEY && event->code == LOOP_KEY && event->down &&
        !cy_app_listening(self->app) && !cy_app_online(self->app)) {
        if (!event->repeat) {
            cy_stretch_press(&self->stretch);
        }
        return true;
    }
    return cy_developer_tools.event(self->tools, event);
}

static void show_message(cy_ui* ui, const char* title, const char* text) {
    cy_begin_tool_panel(
        ui, (cy_panel_def){.name = "live.message", .anchor = {0, 1}, .width = 900, .max_height = 300});
    cy_ui_style(ui, &(cy_widget_style){.warning = true, .weight = 0.8f, .size = 14});
    cy_ui_label(ui, "%.*s", (int)strcspn(title, "\n"), title);
    if (text && *text) {
        cy_ui_style(ui, &(cy_widget_style){.monospace = true});
        cy_ui_label(ui, "%s", text);
    }
}

// The news is a version, a title and a text, with a line's end after the first two.
static void ui(void* user, cy_ui* ui) {
    live* self = user;
    if (!self->tools) {
        return;
    }
    const char* title = self->news.data ? strchr((const char*)self->news.data, '\n') : NULL;
    if (title && title[1]) {
        const char* text = strchr(title + 1, '\n');
        show_message(ui, title + 1, text ? text + 1 : NULL);
    } else if (self->refusal.code) {
        show_message(ui, "The new code is not used, and the last good code plays on.", self->refusal.message);
    }
    if (self->stretch.start || self->stretch.is_looping) {
        cy_begin_tool_panel(ui, (cy_panel_def){.name = "live.loop", .anchor = {1, -1}, .width = 200});
        cy_ui_label(ui, self->stretch.start ? "Marking. F5 ends the stretch." : "Looping. F5 plays on.");
    }
    cy_ui_end(ui);
    cy_developer_tools.ui(self->tools, ui);
}

static void steer(void* user, cy_input* input) {
    cy_stretch_steer(&((live*)user)->stretch, input);
}

static void restarted(void* user) {
    live* self = user;
    cy_stretch_restarted(&self->stretch);
    if (self->tools) {
        cy_developer_tools.restarted(self->tools);
    }
}

static void file_read(void* user, const char* path) {
    if (((live*)user)->tools) {
        cy_developer_tools.file_read(((live*)user)->tools, path);
    }
}

static void stepped(void* user) {
    if (((live*)user)->tools) {
        cy_developer_tools.stepped(((live*)user)->tools);
    }
}

static cy_rect room(void* user, cy_vec2 window) {
    void* tools = ((live*)user)->tools;
    return tools ? cy_developer_tools.room(tools, window) : (cy_rect){0, 0, window.x, window.y};
}

static void draw(void* user, cy_canvas* canvas, float fraction) {
    if (((live*)user)->tools) {
        cy_developer_tools.draw(((live*)user)->tools, canvas, fraction);
    }
}

static void report(void* user, cy_json_writer* json) {
    if (((live*)user)->tools) {
        cy_developer_tools.report(((live*)user)->tools, json);
    }
}

int cy_run_live(const cy_app_def* def, int argc, char** argv, const cy_live_def* live_def) {
    const cy_tools tools = {create,    destroy, start, file_read, event,  frame, stepped,
                            restarted, room,    draw,  ui,        report, steer, .live = live_def};
    return cy_launch_game(def, &(cy_launch){argc, argv, &tools, cy_host_create});
}
