// The calls that describe widgets, and apply what the player did to them.
#include "ui/menus.h"

// Heights, in the widget's text sizes.
#define BUTTON_HEIGHT 2.75f
#define COMPACT_HEIGHT 2.125f
#define LINE_HEIGHT 1.5f
#define HEADING_HEIGHT 1.6f
#define KEY_STEPS 20.0f // across a slider with no step of its own

void cy_ui_style(cy_ui* ui, const cy_widget_style* style) {
    ui->style = style ? *style : (cy_widget_style){0};
}

static cy_widget* add(cy_ui* ui, cy_widget_kind kind, const char* label, float height) {
    cy_widget* widget = cy_ui_add(ui, kind, label);
    if (widget) {
        widget->rect.height = height * widget->style.size;
    }
    return widget;
}

CY_PRINTF_(2, 3) static size_t keep_formatted(cy_ui* ui, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t place = cy_ui_keep_formatted(ui, format, arguments);
    va_end(arguments);
    return place;
}

void cy_ui_label(cy_ui* ui, const char* format, ...) {
    cy_widget* widget = cy_ui_add(ui, CY_WIDGET_LABEL, NULL);
    if (!widget) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    widget->label = cy_ui_keep_formatted(ui, format, arguments);
    va_end(arguments);
    cy_text_def text = cy_widget_text(&ui->next.panels.items[widget->panel], &widget->style);
    text.wrap = widget->rect.width;
    widget->rect.height =
        cy_measure_text(ui->frame.canvas, &text, "%s", cy_menu_text(&ui->next, widget->label)).y;
}

void cy_ui_heading(cy_ui* ui, const char* text) {
    add(ui, CY_WIDGET_HEADING, text, HEADING_HEIGHT);
}

void cy_ui_value(cy_ui* ui, const char* label, const char* format, ...) {
    cy_widget* widget = add(ui, CY_WIDGET_VALUE, label, ui->style.compact ? 1 : LINE_HEIGHT);
    if (widget) {
        va_list arguments;
        va_start(arguments, format);
        widget->value = cy_ui_keep_formatted(ui, format, arguments);
        va_end(arguments);
    }
}

void cy_ui_picture(cy_ui* ui, float height, cy_ui_painter* paint, const void* user) {
    cy_widget* widget = cy_ui_add(ui, CY_WIDGET_PICTURE, NULL);
    if (widget) {
        widget->rect.height = isfinite(height) ? cy_max(height, 0) : 0;
        widget->paint = paint;
        widget->user = user;
    }
}

void cy_ui_image(cy_ui* ui, cy_frame frame, float height) {
    ui->style.icon = frame;
    cy_ui_picture(ui, height, NULL, NULL);
}

void cy_ui_gap(cy_ui* ui, float height) {
    cy_ui_picture(ui, height, NULL, NULL);
}

bool cy_ui_button(cy_ui* ui, const char* label) {
    const cy_widget* widget =
        add(ui, CY_WIDGET_BUTTON, label, ui->style.compact ? COMPACT_HEIGHT : BUTTON_HEIGHT);
    cy_ui_intent intent;
    return widget && cy_ui_take_intent(ui, widget->id, &intent);
}

bool cy_ui_toggle(cy_ui* ui, const char* label, bool* value) {
    cy_widget* widget = add(ui, CY_WIDGET_TOGGLE, label, COMPACT_HEIGHT);
    if (!widget || !value) {
        return false;
    }
    bool before = *value;
    for (cy_ui_intent intent; cy_ui_take_intent(ui, widget->id, &intent);) {
        *value = intent.kind == CY_INTENT_STEP ? intent.amount > 0 : !*value;
    }
    widget->amount = *value;
    return *value != before;
}

bool cy_ui_choice(cy_ui* ui, const char* label, int* value, const char* const* options, int count) {
    ui->style.disabled |= !value || !options || count < 1;
    cy_widget* widget = add(ui, CY_WIDGET_CHOICE, label, COMPACT_HEIGHT);
    if (!widget || !value || !options || count < 1) {
        return false;
    }
    int before = *value;
    for (cy_ui_intent intent; cy_ui_take_intent(ui, widget->id, &intent);) {
        int step = intent.amount < 0 ? count - 1 : 1;
        *value = *value >= 0 && *value < count ? (*value + step) % count : 0;
    }
    widget->value =
        cy_ui_keep(ui, *value >= 0 && *value < count ? cy_ui_translate(ui, options[*value]) : NULL);
    return *value != before;
}

static float slide(const cy_slider_def* range, float value, const cy_ui_intent* intent) {
    float span = range->max - range->min;
    float key_step = range->step > 0 ? range->step : span / KEY_STEPS;
    float from_min = intent->kind == CY_INTENT_SET
                         ? intent->amount * span
                         : cy_max(value - range->min, 0) + intent->amount * key_step;
    if (range->step > 0) {
        from_min = floorf(from_min / range->step + 0.5f) * range->step;
    }
    // Steps add up inexactly, and a volume of almost 0 is not off.
    float slack = key_step / 1000;
    return from_min < slack ? range->min : from_min > span - slack ? range->max : range->min + from_min;
}

static size_t describe(cy_ui* ui, const cy_slider_def* range, bool percentage, float value) {
    if (range->text) {
        return cy_ui_keep(ui, range->text);
    }
    if (percentage) {
        return keep_formatted(ui, "%.0f%%", value * 100);
    }
    float finest = range->step > 0 ? range->step : (range->max - range->min) / 100;
    return keep_formatted(ui, "%.*f", finest >= 1 ? 0 : finest >= 0.1f ? 1 : finest >= 0.01f ? 2 : 3, value);
}

bool cy_ui_slider(cy_ui* ui, const char* label, float* value, const cy_slider_def* def) {
    cy_slider_def range = def ? *def : (cy_slider_def){0};
    bool percentage = range.min == 0 && range.max == 0;
    range.max = percentage ? 1 : range.max;
    ui->style.disabled |= !value || !(range.max > range.min) || !isfinite(range.max - range.min + range.step);
    cy_widget* widget = add(ui, CY_WIDGET_SLIDER, label, COMPACT_HEIGHT);
    if (!widget || !value) {
        return false;
    }
    bool changed = false;
    for (cy_ui_intent intent; cy_ui_take_intent(ui, widget->id, &intent);) {
        float moved = slide(&range, *value, &intent);
        changed |= moved != *value;
        *value = moved;
    }
    widget->amount = cy_clamp((*value - range.min) / (range.max - range.min), 0, 1);
    widget->value = describe(ui, &range, percentage, *value);
    return changed;
}
