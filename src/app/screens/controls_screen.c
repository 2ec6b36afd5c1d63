// A table of the game's controls, in which each cell is a slot to rebind.
#include <stdio.h>

#include <coyote/world.h>

#include "app/screens/screens.h"

enum {
    LEAST_COLUMNS = 2,
    NAMED_CONFLICTS = 3,
};

#define CELL_TEXT 14.0f
#define NOTE_TEXT 13.0f

// Walks the controls of the page's player and device. `index` starts at 0.
static bool next_control(const cy_app* app, const cy_screens* screens, size_t* index, cy_binding* control) {
    while (cy_app_control(app, (*index)++, control)) {
        if (control->player == screens->player) {
            control->device = (cy_device)screens->device;
            return true;
        }
    }
    return false;
}

// Enough for every slot in use, and one to spare.
static int count_columns(const cy_app* app, const cy_screens* screens) {
    int columns = LEAST_COLUMNS;
    cy_binding slot;
    for (size_t index = 0; next_control(app, screens, &index, &slot);) {
        for (slot.slot = columns - 1; slot.slot < CY_BINDING_SLOTS; slot.slot++) {
            columns = cy_app_binding_label(app, &slot).text[0] ? slot.slot + 2 : columns;
        }
    }
    return columns < CY_BINDING_SLOTS ? columns : CY_BINDING_SLOTS;
}

static void explain_conflicts(cy_app* app, cy_ui* ui, const cy_binding* slot) {
    cy_binding others[NAMED_CONFLICTS];
    size_t count = cy_app_conflicts(app, slot, others, NAMED_CONFLICTS);
    for (size_t i = 0; i < count && i < NAMED_CONFLICTS; i++) {
        cy_label input = cy_app_binding_label(app, slot), other = cy_app_control_label(app, &others[i]);
        cy_ui_style(ui, &(cy_widget_style){.size = NOTE_TEXT, .warning = true, .align = CY_ALIGN_RIGHT});
        if (others[i].player != slot->player) {
            cy_ui_label(ui, "%s is also %s for player %d", input.text, other.text, others[i].player + 1);
        } else {
            cy_ui_label(ui, "%s is also %s", input.text, other.text);
        }
    }
}

static void control_row(cy_app* app, cy_ui* ui, cy_binding slot, int columns) {
    cy_label title = cy_app_control_label(app, &slot);
    cy_ui_row(ui, 3 * (columns + 1) + 1);
    cy_ui_style(ui, &(cy_widget_style){.size = CELL_TEXT, .span = 4});
    cy_ui_label(ui, "%s", title.text);
    for (slot.slot = 0; slot.slot < columns; slot.slot++) {
        cy_label input = cy_app_binding_label(app, &slot);
        char name[sizeof title.text + 16];
        snprintf(name, sizeof name, "%s %d", title.text, slot.slot + 1);
        cy_ui_style(ui, &(cy_widget_style){.name = name,
                                           .size = CELL_TEXT,
                                           .span = 3,
                                           .muted = !input.text[0],
                                           .warning = cy_app_conflicts(app, &slot, NULL, 0) > 0,
                                           .compact = true});
        if (cy_ui_button(ui, input.text[0] ? input.text : "+")) {
            cy_app_listen(app, &slot);
        }
    }
    for (slot.slot = 0; slot.slot < columns; slot.slot++) {
        explain_conflicts(app, ui, &slot);
    }
}

static void prompt(cy_app* app, cy_ui* ui, const cy_binding* slot) {
    cy_label title = cy_app_control_label(app, slot);
    cy_ui_begin(ui, &(cy_panel_def){.name = "coyote.listen", .title = title.text, .modal = true});
    cy_ui_style(ui, &(cy_widget_style){.align = CY_ALIGN_CENTER});
    cy_ui_label(ui, slot->device == CY_DEVICE_PAD ? "Press a button or push a stick."
                                                  : CY_PHRASE("Press a key or mouse button."));
    cy_ui_style(ui, &(cy_widget_style){.size = NOTE_TEXT, .align = CY_ALIGN_CENTER, .muted = true});
    cy_ui_label(ui, cy_app_device(app, 0) == CY_DEVICE_TOUCH
                        ? "A tap cancels."
                        : CY_PHRASE("Escape cancels. Delete clears it."));
    cy_ui_end(ui);
}

static void choose_page(const cy_app* app, cy_ui* ui, cy_screens* screens) {
    static const char* const devices[] = {
        [CY_DEVICE_KEYS] = CY_PHRASE("Keyboard"), [CY_DEVICE_PAD] = CY_PHRASE("Gamepad")};
    static const char* const numbers[CY_MAX_PLAYERS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    int players = cy_world_game(cy_app_world(app))->players;
    if (players > 1) {
        cy_ui_choice(ui, "Player", &screens->player, numbers, players);
    }
    cy_ui_choice(ui, "Device", &screens->device, devices, 2);
    if (screens->device == CY_DEVICE_PAD && cy_app_pad_count(app, screens->player) == 0) {
        cy_ui_style(ui, &(cy_widget_style){.size = NOTE_TEXT, .align = CY_ALIGN_CENTER, .muted = true});
        cy_ui_label(ui, "No gamepad is plugged in.");
    }
}

bool cy_controls_screen(cy_app* app, cy_ui* ui, cy_screens* screens) {
    cy_ui_begin(ui,
                &(cy_panel_def){
                    .name = "coyote.controls", .title = CY_PHRASE("Controls"), .width = 460, .modal = true});
    bool back = cy_ui_back(ui);
    choose_page(app, ui, screens);
    int columns = count_columns(app, screens);
    cy_binding control;
    for (size_t index = 0; next_control(app, screens, &index, &control);) {
        control_row(app, ui, control, columns);
    }
    cy_ui_gap(ui, 0);
    cy_ui_row(ui, 2);
    if (cy_ui_button(ui, "Reset all")) {
        cy_app_reset_bindings(app);
        cy_ui_toast(ui, CY_LOG_INFO, "The controls are the game's own again.");
    }
    back = cy_ui_button(ui, "Back") || back;
    cy_ui_end(ui);
    if (cy_app_listening(app)) {
        prompt(app, ui, cy_app_listening(app));
    }
    return !back;
}
