// A saved game, and a best score that is kept by itself. Space digs; click Save and Load.
#include <coyote/coyote.h>

CY_STRUCT(Mine, (int, depth));
CY_STRUCT(Record, (int, deepest));

static void dig(cy_world* world, cy_actor self, void* data) {
    (void)self;
    Mine* mine = data;
    Record* record = cy_singleton(world, Record);
    mine->depth += cy_pressed(world, 0, "dig");
    record->deepest = mine->depth > record->deepest ? mine->depth : record->deepest;
}

CY_SINGLETON(Mine, .update = dig);
CY_SINGLETON(Record, .initial = NULL);

static void show(cy_app* app, cy_ui* ui) {
    const cy_world* world = cy_app_world(app);
    cy_error error = {0};
    cy_ui_begin(ui, &(cy_panel_def){.title = "The mine", .passive = true});
    cy_ui_label(ui, "Press %s to dig.", cy_app_action_label(app, 0, "dig").text);
    cy_ui_value(ui, "Depth", "%d m", cy_singleton(world, Mine)->depth);
    cy_ui_value(ui, "Deepest ever", "%d m", cy_singleton(world, Record)->deepest);
    cy_ui_row(ui, 2);
    if (cy_ui_button(ui, "Save")) {
        cy_app_save(app, "quick", &error);
    }
    cy_ui_style(ui, &(cy_widget_style){.disabled = !cy_app_has_save(app, "quick")});
    if (cy_ui_button(ui, "Load")) {
        cy_app_load(app, "quick", &error);
    }
    cy_ui_end(ui);
    if (error.code) {
        cy_ui_toast(ui, CY_LOG_ERROR, "%s", error.message);
    }
}

static const cy_game game = {
    .name = "saving",
    .types = {&Mine_type, &Record_type},
    .actions = {{.name = "dig", .bind = "Space, pad:A", .label = "Dig", .touch = "Dig"}},
};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .ui = show, .kept = {&Record_type}, .saved = {&Mine_type}},
                  argc, argv);
}
