// The menus for saving and loading: a row for each slot, with its picture, age and caption.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/screens/screens.h"

#define ROW_HEIGHT 76.0f
#define FRAME_COLOR cy_color_alpha(CY_RGB(0x808080), 0.2f)

static void paint_picture(cy_canvas* canvas, const cy_ui_place* place, const void* user) {
    const cy_target* picture = user;
    cy_rect rect = place->rect;
    cy_draw_shape(canvas, &(cy_shape_def){.rect = rect, .color = FRAME_COLOR, .z = place->z});
    if (!picture) {
        return;
    }
    cy_draw_sprite(canvas, &(cy_sprite_def){.target = picture,
                                            .position = {rect.x + rect.width / 2, rect.y + rect.height / 2},
                                            .size = {rect.width, rect.height},
                                            .z = place->z});
}

static cy_label describe_age(const cy_app* app, const cy_saved_game* saved) {
    static const struct {
        const char *one, *many;
        int64_t seconds;
    } units[] = {{CY_PHRASES("%d year ago", "%d years ago"), 31557600},
                 {CY_PHRASES("%d month ago", "%d months ago"), 2629800},
                 {CY_PHRASES("%d day ago", "%d days ago"), 86400},
                 {CY_PHRASES("%d hour ago", "%d hours ago"), 3600},
                 {CY_PHRASES("%d minute ago", "%d minutes ago"), 60}};
    cy_label age;
    snprintf(age.text, sizeof age.text, "%s", cy_translate(app, "just now"));
    int64_t seconds = (int64_t)time(NULL) - saved->time;
    for (size_t i = sizeof units / sizeof *units; i-- > 0 && seconds >= units[i].seconds;) {
        age = cy_translate_count(app, units[i].one, units[i].many, (int)(seconds / units[i].seconds));
    }
    return age;
}

static void describe_slot(const cy_app* app, cy_ui* ui, const char* title, const cy_saved_game* saved) {
    cy_ui_style(ui, &(cy_widget_style){.span = 3});
    cy_ui_picture(ui, ROW_HEIGHT, paint_picture, saved ? saved->picture : NULL);
    cy_ui_style(ui, &(cy_widget_style){.span = 6, .muted = !saved, .warning = saved && saved->fault});
    if (!saved || saved->fault || !saved->time) {
        cy_ui_label(ui, "%s\n%s", title,
                    cy_translate(app, !saved         ? "Empty"
                                      : saved->fault ? CY_PHRASE("Cannot be read")
                                                     : "A saved game"));
    } else {
        cy_ui_label(ui, "%s, %s%s%s", title, describe_age(app, saved).text, saved->caption[0] ? "\n" : "",
                    cy_translate(app, saved->caption));
    }
}

static void use_slot(cy_app* app, cy_ui* ui, const char* slot) {
    bool saves = cy_app_slots_shown(app) == CY_SLOTS_SAVE;
    cy_error error;
    cy_result result = (saves ? cy_app_save : cy_app_load)(app, slot, &error);
    if (result && result != CY_STORED_INVALID) { // of which the player has been told
        cy_ui_toast(ui, CY_LOG_ERROR, "%s", error.message);
    } else if (!result) {
        cy_ui_toast(ui, CY_LOG_INFO, saves ? "Saved." : CY_PHRASE("Loaded."));
        cy_app_show_slots(app, CY_SLOTS_HIDDEN);
        cy_app_pause(app, saves && cy_app_is_paused(app));
    }
}

static void describe_row(cy_app* app, cy_ui* ui, cy_screens* screens, const char* slot, const char* title) {
    bool saves = cy_app_slots_shown(app) == CY_SLOTS_SAVE;
    const cy_saved_game* saved = cy_app_saved_game(app, slot);
    cy_ui_row(ui, 11);
    describe_slot(app, ui, cy_translate(app, title), saved);
    cy_ui_style(ui, &(cy_widget_style){.name = title, .span = 2, .disabled = !saves && !saved});
    if (!cy_ui_button(ui, saves ? "Save" : "Load")) {
        return;
    }
    if (saves && saved) {
        snprintf(screens->slot_to_replace.text, sizeof screens->slot_to_replace.text, "%s", slot);
    } else {
        use_slot(app, ui, slot);
    }
}

static void confirm_replacing(cy_app* app, cy_ui* ui, cy_screens* screens) {
    cy_label slot = screens->slot_to_replace;
    cy_ui_begin(ui, &(cy_panel_def){.name = "coyote.replace", .width = 340, .modal = true});
    bool back = cy_ui_back(ui);
    cy_ui_label(ui, "Replace the game in slot %s?", slot.text);
    cy_ui_row(ui, 2);
    bool replaces = cy_ui_button(ui, "Replace");
    if (cy_ui_button(ui, "Keep it") || back || replaces) {
        screens->slot_to_replace = (cy_label){0};
    }
    cy_ui_end(ui);
    if (replaces) {
        use_slot(app, ui, slot.text);
    }
}

void cy_slots_screen(cy_app* app, cy_ui* ui, cy_screens* screens) {
    static const char* const own_slots[][2] = {{"auto", CY_PHRASE("Autosave")},
                                               {"quick", CY_PHRASE("Quick save")}};
    bool saves = cy_app_slots_shown(app) == CY_SLOTS_SAVE;
    cy_ui_begin(ui, &(cy_panel_def){.name = saves ? "coyote.save" : "coyote.load",
                                    .title = saves ? "Save" : "Load",
                                    .width = 560,
                                    .modal = true});
    bool back = cy_ui_back(ui);
    for (size_t i = 0; i < sizeof own_slots / sizeof *own_slots && !saves; i++) {
        if (cy_app_has_save(app, own_slots[i][0])) {
            describe_row(app, ui, screens, own_slots[i][0], own_slots[i][1]);
        }
    }
    for (int number = 1; number <= screens->slot_count && cy_app_slots_shown(app); number++) {
        cy_label slot;
        snprintf(slot.text, sizeof slot.text, "%d", number);
        describe_row(app, ui, screens, slot.text, cy_translate_count(app, "Slot %d", "Slot %d", number).text);
    }
    if (cy_ui_button(ui, "Back") || back) {
        cy_app_show_slots(app, CY_SLOTS_HIDDEN);
    }
    cy_ui_end(ui);
    if (screens->slot_to_replace.text[0]) {
        confirm_replacing(app, ui, screens);
    }
}
