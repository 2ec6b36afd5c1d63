// The life of the menus from one frame to the next: their lists, text, theme and focus.
#include <stdio.h>
#include <string.h>

#include "ui/menus.h"

// Panels grow with a window that is larger than this both ways, in points.
#define PLAIN_WIDTH 480.0f
#define PLAIN_HEIGHT 620.0f

cy_theme cy_theme_complete(const cy_theme* theme) {
    cy_theme whole = theme ? *theme : (cy_theme){0};
    whole.text = whole.text ? whole.text : CY_RGB(0xf1f3f9);
    whole.accent = whole.accent ? whole.accent : CY_RGB(0xffb454);
    whole.panel = whole.panel ? whole.panel : CY_RGB(0x191d2b);
    whole.warning = whole.warning ? whole.warning : CY_RGB(0xff8078);
    whole.text_size = whole.text_size > 0 && isfinite(whole.text_size) ? whole.text_size : 16;
    whole.pixel = whole.pixel > 0 && isfinite(whole.pixel) ? whole.pixel : 0;
    whole.corner = whole.corner == 0 ? 8 : cy_max(whole.corner, 0);
    return whole;
}

float cy_ui_window_scale(cy_vec2 window) {
    return cy_max(1, cy_min(window.x / PLAIN_WIDTH, window.y / PLAIN_HEIGHT));
}

cy_ui* cy_ui_create(const cy_allocator* allocator) {
    cy_ui* ui = cy_alloc(allocator, sizeof *ui);
    if (ui) {
        ui->allocator = allocator;
        ui->theme = cy_theme_complete(NULL);
    }
    return ui;
}

static void free_frame(const cy_allocator* allocator, cy_menu_frame* frame) {
    cy_array_free(allocator, &frame->panels);
    cy_array_free(allocator, &frame->widgets);
    cy_array_free(allocator, &frame->items);
    cy_array_free(allocator, &frame->text);
}

void cy_ui_destroy(cy_ui* ui) {
    if (ui) {
        free_frame(ui->allocator, &ui->shown);
        free_frame(ui->allocator, &ui->next);
        cy_free(ui->allocator, ui);
    }
}

void cy_ui_theme(cy_ui* ui, const cy_theme* theme) {
    ui->theme = cy_theme_complete(theme);
}

const char* cy_ui_translate(const cy_ui* ui, const char* text) {
    return cy_phrase_text(ui->frame.phrases, text);
}

// Places count from 1, so that 0 is the empty text.
static char* add_text(cy_ui* ui, size_t length, size_t* place) {
    *place = 0;
    if (length == 0 || !cy_array_reserve(ui->allocator, &ui->next.text, ui->next.text.count + length + 1)) {
        return NULL;
    }
    *place = ui->next.text.count + 1;
    ui->next.text.count += length + 1;
    return &ui->next.text.items[*place - 1];
}

size_t cy_ui_keep(cy_ui* ui, const char* text) {
    size_t place = 0;
    size_t length = text ? strlen(text) : 0;
    char* copy = add_text(ui, length, &place);
    if (copy) {
        memcpy(copy, text, length + 1);
    }
    return place;
}

size_t cy_ui_keep_formatted(cy_ui* ui, const char* format, va_list arguments) {
    va_list trial;
    format = cy_phrase_format(ui->frame.phrases, format);
    va_copy(trial, arguments);
    int length = format ? vsnprintf(NULL, 0, format, trial) : 0;
    va_end(trial);
    size_t place = 0;
    char* copy = add_text(ui, length > 0 ? (size_t)length : 0, &place);
    if (copy) {
        vsnprintf(copy, (size_t)length + 1, format, arguments);
    }
    return place;
}

const char* cy_menu_text(const cy_menu_frame* frame, size_t place) {
    return place ? &frame->text.items[place - 1] : "";
}

cy_panel* cy_menu_panel(const cy_menu_frame* frame, uint32_t id) {
    for (size_t i = 0; i < frame->panels.count; i++) {
        if (frame->panels.items[i].id == id) {
            return &frame->panels.items[i];
        }
    }
    return NULL;
}

const cy_widget* cy_menu_widget(const cy_menu_frame* frame, uint32_t id) {
    for (size_t i = 0; id && i < frame->widgets.count; i++) {
        if (frame->widgets.items[i].id == id) {
            return &frame->widgets.items[i];
        }
    }
    return NULL;
}

size_t cy_menu_first_reachable(const cy_menu_frame* frame) {
    size_t first = 0;
    for (size_t i = 0; i < frame->panels.count; i++) {
        first = frame->panels.items[i].def.modal ? i : first;
    }
    return first;
}

static void drop_intent(cy_ui* ui, int index) {
    ui->intent_count--;
    memmove(&ui->intents[index], &ui->intents[index + 1],
            (size_t)(ui->intent_count - index) * sizeof(cy_ui_intent));
}

bool cy_ui_take_intent(cy_ui* ui, uint32_t target, cy_ui_intent* intent) {
    for (int i = 0; i < ui->intent_count; i++) {
        if (ui->intents[i].target == target) {
            *intent = ui->intents[i];
            drop_intent(ui, i);
            return true;
        }
    }
    return false;
}

void cy_ui_start_frame(cy_ui* ui, const cy_ui_frame* frame) {
    ui->frame = *frame;
    ui->next.panels.count = 0;
    ui->next.widgets.count = 0;
    ui->next.items.count = 0;
    ui->next.text.count = 0;
    ui->describing = true;
    ui->panel_open = false;
    ui->style = (cy_widget_style){0};
    cy_use_space(frame->canvas, CY_SPACE_WINDOW);
}

// The focus stays where it is until that panel goes or is blocked, or a new menu appears.
static uint32_t choose_focus(const cy_ui* ui) {
    uint32_t kept = 0, appeared = 0, front = 0;
    for (size_t i = cy_menu_first_reachable(&ui->next); i < ui->next.panels.count; i++) {
        const cy_panel* panel = &ui->next.panels.items[i];
        kept = panel->id == ui->focus ? panel->id : kept;
        if (!panel->def.passive) {
            front = panel->id;
            appeared = cy_menu_panel(&ui->shown, panel->id) ? appeared : panel->id;
        }
    }
    return appeared ? appeared : kept ? kept : front;
}

void cy_ui_finish_frame(cy_ui* ui) {
    cy_ui_end(ui);
    ui->focus = choose_focus(ui);
    cy_menu_frame described = ui->next;
    ui->next = ui->shown;
    ui->shown = described;
    ui->describing = false;
    // A button takes one press a frame, so a second one waits. All else that is left has no taker.
    for (int i = ui->intent_count - 1; i >= 0; i--) {
        if (!cy_menu_widget(&ui->shown, ui->intents[i].target)) {
            drop_intent(ui, i);
        }
    }
    cy_use_space(ui->frame.canvas, CY_SPACE_WINDOW);
    cy_toasts_paint(ui);
}

bool cy_ui_has_focus(const cy_ui* ui) {
    return ui->focus != 0;
}

bool cy_ui_menu_shown(const cy_ui* ui) {
    const cy_menu_frame* frame = ui->describing ? &ui->next : &ui->shown;
    for (size_t i = 0; i < frame->panels.count; i++) {
        if (!frame->panels.items[i].def.passive) {
            return true;
        }
    }
    return false;
}

bool cy_ui_find(const cy_ui* ui, const char* label, cy_rect* rect) {
    const cy_menu_frame* frame = &ui->shown;
    for (size_t i = frame->widgets.count; i-- > 0;) {
        const cy_widget* widget = &frame->widgets.items[i];
        if (strcmp(cy_menu_text(frame, widget->name), label) == 0 ||
            strcmp(cy_menu_text(frame, widget->label), label) == 0) {
            const cy_panel* panel = &frame->panels.items[widget->panel];
            *rect = cy_widget_rect(panel, widget);
            return cy_rect_contains(panel->window,
                                    cy_vec(rect->x + rect->width / 2, rect->y + rect->height / 2));
        }
    }
    return false;
}

const char* cy_ui_focused(const cy_ui* ui) {
    const cy_panel* panel = cy_menu_panel(&ui->shown, ui->focus);
    const cy_widget* widget = panel ? cy_menu_widget(&ui->shown, panel->focus) : NULL;
    return widget ? cy_menu_text(&ui->shown, widget->label) : NULL;
}

void cy_report_place(cy_json_writer* json, const char* key, const char* name, cy_rect rect) {
    cy_write_object(json, key);
    cy_write_string(json, "name", name);
    cy_write_float(json, "x", rect.x);
    cy_write_float(json, "y", rect.y);
    cy_write_float(json, "width", rect.width);
    cy_write_float(json, "height", rect.height);
    cy_write_end(json);
}

void cy_ui_report(const cy_ui* ui, cy_json_writer* json) {
    const cy_menu_frame* frame = &ui->shown;
    for (size_t i = 0; i < frame->widgets.count; i++) {
        const cy_widget* widget = &frame->widgets.items[i];
        if (widget->id && widget->panel >= cy_menu_first_reachable(frame)) {
            cy_report_place(json, NULL, cy_menu_text(frame, widget->name),
                            cy_widget_rect(&frame->panels.items[widget->panel], widget));
        }
    }
}
