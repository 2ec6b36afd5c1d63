// What the app can tell a page, a test or a file about its run.
#include <string.h>

#include "app/state.h"

static void add_state(const cy_app* app, cy_string* text) {
    char* dump = cy_world_dump(app->run.world);
    text->failed |= !dump;
    char* end = dump && app->party.driver ? strrchr(dump, '}') : NULL;
    if (end) {
        cy_string_format(text, "%.*s,\n  \"net\": ", (int)(end - dump) - (end[-1] == '\n'), dump);
        cy_json_writer json = {.out = *text};
        cy_write_object(&json, NULL);
        cy_party_report(&app->party, &json);
        cy_write_end(&json);
        *text = json.out;
        cy_string_add(text, "\n");
    }
    cy_string_add(text, end ? end : dump ? dump : "");
    cy_free(app->def.allocator, dump);
}

// The first player's, for a line under the game. What a phone does without is left out.
static void add_controls(const cy_app* app, cy_json_writer* json) {
    const cy_keymap* keymap = &app->router.keymap;
    bool is_rebound = false;
    for (size_t i = 0; i < keymap->controls.count; i++) {
        const cy_control* control = &keymap->controls.items[i];
        is_rebound |= memcmp(control->slots, control->defaults, sizeof control->slots) != 0;
    }
    cy_write_bool(json, "rebound", is_rebound);
    cy_write_array(json, "controls");
    for (int i = 0; i < CY_MAX_ACTIONS && keymap->game->actions[i].name; i++) {
        const cy_action* action = &keymap->game->actions[i];
        if (action->touch && !action->touch[0]) {
            continue;
        }
        cy_write_object(json, NULL);
        cy_write_string(json, "label", cy_translate(app, action->label ? action->label : action->name));
        cy_write_string(json, "input", cy_app_action_label(app, 0, action->name).text);
        cy_write_end(json);
    }
    cy_write_end(json);
}

static void add_places(const cy_view* view, cy_json_writer* json) {
    cy_report_place(json, "view", "view", cy_canvas_view_rect(view->canvas));
    cy_write_array(json, "touch");
    cy_touch_report(view->touch, json);
    cy_write_end(json);
    cy_write_array(json, "widgets");
    cy_ui_report(view->ui, json);
    cy_write_end(json);
}

static void add_status(const cy_app* app, cy_string* text) {
    cy_loading loading = cy_view_loading(&app->view);
    cy_json_writer json = {.out = *text};
    cy_write_object(&json, NULL);
    cy_write_bool(&json, "paused", cy_app_is_paused(app));
    cy_write_bool(&json, "replaying", cy_app_is_replaying(app));
    cy_write_object(&json, "loading");
    cy_write_int(&json, "images", (int64_t)loading.images);
    cy_write_int(&json, "pending", (int64_t)loading.pending);
    cy_write_int(&json, "failed", (int64_t)loading.failed);
    cy_write_end(&json);
    if (app->view.touch) {
        add_controls(app, &json);
        add_places(&app->view, &json);
    }
    if (app->tools.self) {
        app->tools.report(app->tools.self, &json);
    }
    cy_write_end(&json);
    *text = json.out;
}

cy_result cy_app_report(void* user, cy_report kind, cy_string* text, cy_error* error) {
    const cy_app* app = user;
    if (!app->progress.has_started || (kind == CY_REPORT_REPLAY && !app->run.tape)) {
        return cy_fail(error, CY_UNSUPPORTED,
                       app->progress.has_started ? "the run is not recorded" : "the game has not started");
    }
    if (kind == CY_REPORT_REPLAY) {
        cy_run_write(&app->run, text);
    } else {
        (kind == CY_REPORT_STATE ? add_state : add_status)(app, text);
    }
    return text->failed ? cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory for the report") : CY_OK;
}
