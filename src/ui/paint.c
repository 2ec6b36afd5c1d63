// What panels and widgets look like.
#include "ui/menus.h"

#define APPEAR_SECONDS 0.14f
#define DIMMING 0x05070cb0u
#define INSET 10.0f // of a row's text from its highlight, at the default text size

// One panel being painted. Shapes and text have a z each, so that each is one batch.
typedef struct painter {
    const cy_ui* ui;
    cy_canvas* canvas;
    const cy_panel* panel;
    const cy_theme* theme;
    float unit; // points to one length at the default text size
    float corner;
    float opacity;
    int z;
} painter;

enum {
    PICTURE_Z = 1,
    TEXT_Z = CY_PANEL_Z_STEP - 1,
};

static cy_color shade(const painter* paint, cy_color toward, float amount) {
    return cy_color_mix(paint->theme->panel | 0xff, toward, amount);
}

static cy_rect grown(cy_rect rect, float by) {
    return (cy_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static void box(const painter* paint, cy_rect rect, cy_color color, float corner, float stroke) {
    if (rect.width > 0 && rect.height > 0) {
        cy_draw_shape(paint->canvas, &(cy_shape_def){.rect = rect,
                                                     .color = cy_color_alpha(color, paint->opacity),
                                                     .corner = corner,
                                                     .stroke = stroke,
                                                     .z = paint->z});
    }
}

static cy_text_def text_for(const painter* paint, const cy_widget_style* style, cy_rect rect) {
    cy_text_def text = cy_widget_text(paint->panel, style);
    float share = style->align == CY_ALIGN_RIGHT ? 1 : style->align == CY_ALIGN_CENTER ? 0.5f : 0;
    text.position = cy_vec(rect.x + rect.width * share, rect.y + rect.height / 2);
    text.size *= paint->panel->scale;
    text.color = cy_color_alpha(text.color, paint->opacity);
    text.valign = CY_VALIGN_MIDDLE;
    text.z = paint->z + TEXT_Z;
    return text;
}

static void paragraph(const painter* paint, const cy_widget_style* style, cy_rect rect, size_t words) {
    cy_text_def text = text_for(paint, style, rect);
    text.wrap = rect.width;
    cy_draw_text(paint->canvas, &text, "%s", cy_menu_text(&paint->ui->next, words));
}

// One line, made smaller if it would not fit. Gives its width.
static float line(const painter* paint, cy_widget_style style, cy_align align, cy_rect rect,
                  const char* words) {
    style.align = align;
    cy_text_def text = text_for(paint, &style, rect);
    float width = cy_measure_text(paint->canvas, &text, "%s", words).x;
    text.size *= width > rect.width ? cy_max(rect.width / width, 0.1f) : 1;
    return cy_draw_text(paint->canvas, &text, "%s", words).x;
}

static cy_rect between(cy_rect rect, float left, float right) {
    return (cy_rect){left, rect.y, right - left, rect.height};
}

static bool shows_focus(const painter* paint) {
    const cy_ui* ui = paint->ui;
    // The focus is given out when the frame ends, so a new menu shows it in advance.
    bool in_panel = ui->focus == paint->panel->id ||
                    (!paint->panel->def.passive && !cy_menu_panel(&ui->shown, paint->panel->id));
    return in_panel && paint->panel->focus && !ui->touched;
}

static bool has_focus(const painter* paint, const cy_widget* widget) {
    return shows_focus(paint) && paint->panel->focus == widget->id;
}

static bool is_hovered(const painter* paint, const cy_widget* widget) {
    return widget->id && paint->ui->hover == widget->id;
}

static void paint_button(const painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const cy_theme* theme = paint->theme;
    cy_widget_style style = widget->style;
    bool lit = has_focus(paint, widget) || is_hovered(paint, widget);
    bool pressed = is_hovered(paint, widget) && paint->ui->grip.widget == widget->id;
    cy_color accent = style.warning ? theme->warning : theme->accent;
    cy_color fill =
        lit ? shade(paint, accent, 0.24f) : shade(paint, theme->text, style.disabled ? 0.04f : 0.1f);
    // The brightest button must be the one that Enter would press.
    style.primary &= has_focus(paint, widget) || !shows_focus(paint);
    if (style.primary && !style.disabled) {
        fill = cy_color_mix(accent, CY_WHITE, lit ? 0.15f : 0);
        style.color = theme->panel | 0xff;
        style.warning = false;
    }
    box(paint, grown(rect, pressed ? -paint->unit : 0), cy_color_mix(fill, CY_BLACK, pressed ? 0.18f : 0),
        paint->corner, 0);
    if (has_focus(paint, widget)) {
        float apart = style.primary ? 3.5f * paint->unit : 0;
        box(paint, grown(rect, apart), accent, paint->corner > 0 ? paint->corner + apart : 0,
            1.5f * paint->unit);
    }
    style.weight = style.weight != 0 ? style.weight : style.primary ? 0.8f : 0.3f;
    line(paint, style, CY_ALIGN_CENTER, grown(rect, -5 * paint->unit), label);
}

static void paint_switch(const painter* paint, const cy_widget* widget, cy_rect track, cy_color accent) {
    bool on = widget->amount > 0;
    box(paint, track, on ? accent : shade(paint, paint->theme->text, 0.2f), track.height / 2, 0);
    cy_rect knob = {on ? track.x + track.width - track.height : track.x, track.y, track.height, track.height};
    box(paint, grown(knob, -3 * paint->unit), shade(paint, paint->theme->text, on ? 0 : 0.75f),
        track.height / 2, 0);
}

static void paint_slider(const painter* paint, const cy_widget* widget, cy_rect control, cy_color accent) {
    float unit = paint->unit;
    cy_rect track = {control.x, control.y + control.height / 2 - 2.5f * unit, control.width, 5 * unit};
    box(paint, track, shade(paint, paint->theme->text, 0.2f), track.height / 2, 0);
    track.width *= widget->amount;
    box(paint, track, accent, track.height / 2, 0);
    cy_rect knob = {track.x + track.width, track.y + track.height / 2, 0, 0};
    box(paint, grown(knob, 8 * unit), shade(paint, paint->theme->text, widget->id ? 1 : 0.4f), 8 * unit, 0);
}

// A toggle, choice or slider: its label, and its control on the right.
static void paint_setting(const painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const char* value = cy_menu_text(&paint->ui->next, widget->value);
    float unit = paint->unit;
    bool lit = has_focus(paint, widget) || is_hovered(paint, widget);
    box(paint, rect,
        lit ? shade(paint, paint->theme->accent, 0.16f) : shade(paint, paint->theme->text, 0.04f),
        paint->corner, 0);
    if (has_focus(paint, widget)) {
        box(paint, rect, paint->theme->accent, paint->corner, 1.5f * unit);
    }
    cy_color accent = shade(paint, paint->theme->accent, widget->id ? 1 : 0.35f);
    cy_rect control = cy_widget_control(paint->panel, widget);
    float right = rect.x + rect.width - INSET * unit;
    if (widget->kind == CY_WIDGET_TOGGLE) {
        control = (cy_rect){right - 38 * unit, rect.y + rect.height / 2 - 11 * unit, 38 * unit, 22 * unit};
        paint_switch(paint, widget, control, accent);
    } else if (widget->kind == CY_WIDGET_SLIDER) {
        paint_slider(paint, widget, control, accent);
        cy_widget_style style = widget->style;
        style.size *= 0.875f;
        line(paint, style, CY_ALIGN_RIGHT, between(rect, control.x + control.width + 10 * unit, right),
             value);
    } else {
        cy_widget_style arrows = {.color = accent, .size = 0.7f * widget->style.size};
        line(paint, arrows, CY_ALIGN_LEFT, control, "◀");
        line(paint, arrows, CY_ALIGN_RIGHT, control, "▶");
        line(paint, widget->style, CY_ALIGN_CENTER, grown(control, -14 * unit), value);
    }
    line(paint, widget->style, CY_ALIGN_LEFT, between(rect, rect.x + INSET * unit, control.x - INSET * unit),
         label);
}

static void paint_heading(const painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    cy_widget_style style = widget->style;
    style.size *= 0.82f;
    style.weight = 0.8f;
    style.color = style.color ? style.color : paint->theme->accent;
    rect.y += 3 * paint->unit;
    float width = line(paint, style, CY_ALIGN_LEFT, rect, label) + (*label ? INSET * paint->unit : 0);
    cy_rect rule = {rect.x + width, floorf(rect.y + rect.height / 2), rect.width - width, 1};
    box(paint, rule, shade(paint, paint->theme->text, 0.16f), 0, 0);
}

static void paint_value(const painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    cy_widget_style name = widget->style;
    name.muted = true;
    float taken = line(paint, name, CY_ALIGN_LEFT, between(rect, rect.x, rect.x + 0.6f * rect.width), label);
    line(paint, widget->style, CY_ALIGN_RIGHT,
         between(rect, rect.x + taken + INSET * paint->unit, rect.x + rect.width),
         cy_menu_text(&paint->ui->next, widget->value));
}

static void paint_text(const painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const cy_theme* theme = paint->theme;
    float inset = INSET * paint->unit, right = rect.x + rect.width;
    cy_rect field = between(rect, rect.x + 0.34f * rect.width, right);
    line(paint, widget->style, CY_ALIGN_LEFT, between(rect, rect.x + inset, field.x - inset), label);
    box(paint, field, shade(paint, CY_BLACK, 0.3f), paint->corner, 0);
    box(paint, field, has_focus(paint, widget) ? theme->accent : shade(paint, theme->text, 0.25f),
        paint->corner, 1.5f * paint->unit);
    float width = line(paint, widget->style, CY_ALIGN_LEFT, between(rect, field.x + inset, right - inset),
                       cy_menu_text(&paint->ui->next, widget->value));
    if (has_focus(paint, widget)) {
        cy_rect caret = {field.x + inset + width + paint->unit, rect.y + rect.height / 4, 2 * paint->unit,
                         rect.height / 2};
        box(paint, caret, theme->accent, 0, 0);
    }
}

static void paint_widget(const painter* paint, const cy_widget* widget) {
    cy_rect rect = cy_widget_rect(paint->panel, widget);
    const char* label = cy_menu_text(&paint->ui->next, widget->label);
    if (!cy_rect_overlaps(rect, paint->panel->window)) {
        return;
    }
    if (widget->kind == CY_WIDGET_LABEL) {
        paragraph(paint, &widget->style, rect, widget->label);
    } else if (widget->kind == CY_WIDGET_HEADING) {
        paint_heading(paint, widget, rect, label);
    } else if (widget->kind == CY_WIDGET_VALUE) {
        paint_value(paint, widget, rect, label);
    } else if (widget->kind == CY_WIDGET_BUTTON) {
        paint_button(paint, widget, rect, label);
    } else if (widget->kind == CY_WIDGET_TEXT) {
        paint_text(paint, widget, rect, label);
    } else if (widget->kind != CY_WIDGET_PICTURE) {
        paint_setting(paint, widget, rect, label);
    } else if (widget->paint) {
        widget->paint(paint->canvas, &(cy_ui_place){rect, paint->panel->scale, paint->z + PICTURE_Z},
                      widget->user);
        cy_use_space(paint->canvas, CY_SPACE_WINDOW);
    }
}

static void paint_ground(const painter* paint) {
    const cy_panel* panel = paint->panel;
    if (panel->def.modal) {
        // Going from one modal panel to another must not let the game flash through.
        const cy_menu_frame* before = &paint->ui->shown;
        bool dimmed = before->panels.count && before->panels.items[cy_menu_first_reachable(before)].def.modal;
        cy_draw_shape(paint->canvas,
                      &(cy_shape_def){.rect = cy_canvas_bounds(paint->canvas),
                                      .color = cy_color_alpha(DIMMING, dimmed ? 1 : paint->opacity),
                                      .sharp = true,
                                      .z = paint->z});
    }
    if (!panel->def.bare) {
        box(paint, panel->rect, paint->theme->panel, 2 * paint->corner, 0);
        box(paint, panel->rect, cy_color_alpha(paint->theme->text, 0.14f), 2 * paint->corner, 1);
    }
}

static void paint_scrollbar(const painter* paint) {
    const cy_panel* panel = paint->panel;
    float whole = panel->content_height * panel->scale;
    if (whole <= panel->window.height) {
        return;
    }
    cy_rect bar = {panel->rect.x + panel->rect.width - 10 * paint->unit, panel->window.y, 4 * paint->unit,
                   panel->window.height};
    box(paint, bar, shade(paint, paint->theme->text, 0.1f), bar.width / 2, 0);
    whole += 8 * paint->unit;
    bar.y += bar.height * panel->scroll * panel->scale / whole;
    bar.height *= bar.height / whole;
    box(paint, bar, shade(paint, paint->theme->text, 0.45f), bar.width / 2, 0);
}

void cy_panel_paint(cy_ui* ui, const cy_panel* panel) {
    painter paint = {.ui = ui,
                     .canvas = ui->frame.canvas,
                     .panel = panel,
                     .theme = &panel->theme,
                     .unit = panel->unit * panel->scale,
                     .corner = panel->theme.corner * panel->scale,
                     .opacity =
                         ui->frame.reduced_motion ? 1 : cy_ease(CY_EASE_OUT, panel->age / APPEAR_SECONDS),
                     .z = CY_PANEL_Z + CY_PANEL_Z_STEP * (int)(panel - ui->next.panels.items)};
    cy_space space = cy_use_space(paint.canvas, CY_SPACE_WINDOW);
    paint_ground(&paint);
    paint_scrollbar(&paint);
    if (panel->title) {
        cy_widget_style style = cy_title_style(panel);
        cy_rect rect = {panel->rect.x + panel->padding * panel->scale,
                        panel->rect.y + panel->padding * panel->scale - 6 * paint.unit,
                        panel->inner_width * panel->scale, panel->title_height * panel->scale};
        paragraph(&paint, &style, rect, panel->title);
    }
    cy_push_clip(paint.canvas, panel->window);
    for (size_t i = panel->first; i < panel->end; i++) {
        paint_widget(&paint, &ui->next.widgets.items[i]);
    }
    cy_pop_clip(paint.canvas);
    cy_use_space(paint.canvas, space);
}
