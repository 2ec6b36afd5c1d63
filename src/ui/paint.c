// What panels and widgets look like.
#include "ui/paint.h"

#define APPEAR_SECONDS 0.14f
#define DIMMING 0x05070cb0u

enum {
    PICTURE_Z = 1,
    TEXT_Z = CY_PANEL_Z_STEP - 1,
};

cy_color cy_paint_shade(const cy_painter* paint, cy_color toward, float amount) {
    return cy_color_mix(paint->theme->panel | 0xff, toward, amount);
}

void cy_paint_box(const cy_painter* paint, cy_rect rect, cy_color color, float corner, float stroke) {
    if (rect.width > 0 && rect.height > 0) {
        cy_draw_shape(paint->canvas, &(cy_shape_def){.rect = rect,
                                                     .color = cy_color_alpha(color, paint->opacity),
                                                     .corner = corner,
                                                     .stroke = stroke,
                                                     .z = paint->z});
    }
}

cy_text_def cy_paint_text(const cy_painter* paint, const cy_widget_style* style, cy_rect rect) {
    cy_text_def text = cy_widget_text(paint->panel, style);
    float share = style->align == CY_ALIGN_RIGHT ? 1 : style->align == CY_ALIGN_CENTER ? 0.5f : 0;
    text.position = cy_vec(rect.x + rect.width * share, rect.y + rect.height / 2);
    text.size *= paint->panel->scale;
    text.color = cy_color_alpha(text.color, paint->opacity);
    text.valign = CY_VALIGN_MIDDLE;
    text.z = paint->z + TEXT_Z;
    return text;
}

static void paragraph(const cy_painter* paint, const cy_widget_style* style, cy_rect rect, size_t words) {
    cy_text_def text = cy_paint_text(paint, style, rect);
    text.wrap = rect.width;
    cy_draw_text(paint->canvas, &text, "%s", cy_menu_text(&paint->ui->next, words));
}

float cy_paint_line(const cy_painter* paint, cy_widget_style style, cy_align align, cy_rect rect,
                    const char* words) {
    style.align = align;
    cy_text_def text = cy_paint_text(paint, &style, rect);
    float width = cy_measure_text(paint->canvas, &text, "%s", words).x;
    float step = paint->panel->text_step * paint->panel->scale;
    text.size *= width > rect.width ? cy_max(rect.width / width, 0.1f) : 1;
    text.size = step > 0 ? step * cy_max(floorf(text.size / step + 0.01f), 1) : text.size;
    return cy_draw_text(paint->canvas, &text, "%s", words).x;
}

float cy_paint_icon(const cy_painter* paint, cy_frame frame, cy_rect rect, bool is_centered, bool is_faint) {
    cy_vec2 room = {is_centered ? rect.width : rect.height, rect.height}, size = room;
    cy_vec2 own =
        cy_vec_scale(cy_canvas_frame_size(paint->canvas, frame), 1 / cy_canvas_scale(paint->canvas));
    float times = floorf(cy_min(room.x / own.x, room.y / own.y));
    size = paint->theme->pixel > 0 && own.x > 0 && times >= 1 ? cy_vec_scale(own, times) : size;
    cy_draw_sprite(paint->canvas, &(cy_sprite_def){frame,
                                                   {rect.x + room.x / 2, rect.y + room.y / 2},
                                                   size,
                                                   .fade = 1 - paint->opacity * (is_faint ? 0.35f : 1),
                                                   .z = paint->z + PICTURE_Z});
    return room.x;
}

static bool shows_focus(const cy_painter* paint) {
    const cy_ui* ui = paint->ui;
    // The focus is given out when the frame ends, so a new menu shows it in advance.
    bool in_panel = ui->focus == paint->panel->id ||
                    (!paint->panel->def.passive && !cy_menu_panel(&ui->shown, paint->panel->id));
    return in_panel && paint->panel->focus && !ui->touched;
}

bool cy_paint_has_focus(const cy_painter* paint, const cy_widget* widget) {
    return shows_focus(paint) && paint->panel->focus == widget->id;
}

static bool is_hovered(const cy_painter* paint, const cy_widget* widget) {
    return widget->id && paint->ui->hover == widget->id;
}

static void paint_button(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const cy_theme* theme = paint->theme;
    cy_widget_style style = widget->style;
    bool lit = cy_paint_has_focus(paint, widget) || is_hovered(paint, widget);
    bool pressed = is_hovered(paint, widget) && paint->ui->grip.widget == widget->id;
    cy_color accent = style.warning ? theme->warning : theme->accent;
    cy_color fill = lit ? cy_paint_shade(paint, accent, 0.24f)
                        : cy_paint_shade(paint, theme->text, style.disabled ? 0.04f : 0.1f);
    // The brightest button must be the one that Enter would press.
    style.primary &= cy_paint_has_focus(paint, widget) || !shows_focus(paint);
    if (style.primary && !style.disabled) {
        fill = cy_color_mix(accent, CY_WHITE, lit ? 0.15f : 0);
        style.color = theme->panel | 0xff;
        style.warning = false;
    }
    cy_paint_box(paint, cy_rect_grown(rect, pressed ? -paint->unit : 0),
                 cy_color_mix(fill, CY_BLACK, pressed ? 0.18f : 0), paint->corner, 0);
    if (cy_paint_has_focus(paint, widget)) {
        float apart = style.primary ? 3.5f * paint->unit : 0;
        cy_paint_box(paint, cy_rect_grown(rect, apart), accent, paint->corner > 0 ? paint->corner + apart : 0,
                     1.5f * paint->unit);
    }
    style.weight = style.weight != 0 ? style.weight : style.primary ? 0.8f : 0.3f;
    cy_rect inner = cy_rect_grown(rect, -5 * paint->unit);
    float taken = style.icon.sheet ? cy_paint_icon(paint, style.icon, inner, !*label, style.disabled) : 0;
    cy_paint_line(paint, style, CY_ALIGN_CENTER,
                  cy_rect_between(inner, inner.x + taken, inner.x + inner.width), label);
}

static void paint_switch(const cy_painter* paint, const cy_widget* widget, cy_rect track, cy_color accent) {
    bool on = widget->amount > 0;
    cy_paint_box(paint, track, on ? accent : cy_paint_shade(paint, paint->theme->text, 0.2f),
                 track.height / 2, 0);
    cy_rect knob = {on ? track.x + track.width - track.height : track.x, track.y, track.height, track.height};
    cy_paint_box(paint, cy_rect_grown(knob, -3 * paint->unit),
                 cy_paint_shade(paint, paint->theme->text, on ? 0 : 0.75f), track.height / 2, 0);
}

static void paint_slider(const cy_painter* paint, const cy_widget* widget, cy_rect control, cy_color accent) {
    float unit = paint->unit;
    cy_rect track = {control.x, control.y + control.height / 2 - 2.5f * unit, control.width, 5 * unit};
    cy_paint_box(paint, track, cy_paint_shade(paint, paint->theme->text, 0.2f), track.height / 2, 0);
    track.width *= widget->amount;
    cy_paint_box(paint, track, accent, track.height / 2, 0);
    cy_rect knob = {track.x + track.width, track.y + track.height / 2, 0, 0};
    cy_paint_box(paint, cy_rect_grown(knob, 8 * unit),
                 cy_paint_shade(paint, paint->theme->text, widget->id ? 1 : 0.4f), 8 * unit, 0);
}

// A toggle, choice or slider: its label, and its control on the right.
static void paint_setting(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const char* value = cy_menu_text(&paint->ui->next, widget->value);
    float unit = paint->unit;
    bool lit = cy_paint_has_focus(paint, widget) || is_hovered(paint, widget);
    cy_paint_box(paint, rect,
                 lit ? cy_paint_shade(paint, paint->theme->accent, 0.16f)
                     : cy_paint_shade(paint, paint->theme->text, 0.04f),
                 paint->corner, 0);
    if (cy_paint_has_focus(paint, widget)) {
        cy_paint_box(paint, rect, paint->theme->accent, paint->corner, 1.5f * unit);
    }
    cy_color accent = cy_paint_shade(paint, paint->theme->accent, widget->id ? 1 : 0.35f);
    cy_rect control = cy_widget_control(paint->panel, widget);
    float right = rect.x + rect.width - CY_INSET * unit;
    if (widget->kind == CY_WIDGET_TOGGLE) {
        control = (cy_rect){right - 38 * unit, rect.y + rect.height / 2 - 11 * unit, 38 * unit, 22 * unit};
        paint_switch(paint, widget, control, accent);
    } else if (widget->kind == CY_WIDGET_SLIDER) {
        paint_slider(paint, widget, control, accent);
        cy_widget_style style = widget->style;
        style.size *= 0.875f;
        cy_paint_line(paint, style, CY_ALIGN_RIGHT,
                      cy_rect_between(rect, control.x + control.width + 10 * unit, right), value);
    } else {
        cy_widget_style arrows = {.color = accent, .size = 0.7f * widget->style.size};
        cy_paint_line(paint, arrows, CY_ALIGN_LEFT, control, "◀");
        cy_paint_line(paint, arrows, CY_ALIGN_RIGHT, control, "▶");
        cy_paint_line(paint, widget->style, CY_ALIGN_CENTER, cy_rect_grown(control, -14 * unit), value);
    }
    cy_paint_line(paint, widget->style, CY_ALIGN_LEFT,
                  cy_rect_between(rect, rect.x + CY_INSET * unit, control.x - CY_INSET * unit), label);
}

static void paint_heading(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    cy_widget_style style = widget->style;
    style.size *= 0.82f;
    style.weight = 0.8f;
    style.color = style.color ? style.color : paint->theme->accent;
    rect.y += 3 * paint->unit;
    float width =
        cy_paint_line(paint, style, CY_ALIGN_LEFT, rect, label) + (*label ? CY_INSET * paint->unit : 0);
    cy_rect rule = {rect.x + width, floorf(rect.y + rect.height / 2), rect.width - width, 1};
    cy_paint_box(paint, rule, cy_paint_shade(paint, paint->theme->text, 0.16f), 0, 0);
}

static void paint_value(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    cy_widget_style name = widget->style;
    name.muted = true;
    float taken = cy_paint_line(paint, name, CY_ALIGN_LEFT,
                                cy_rect_between(rect, rect.x, rect.x + 0.6f * rect.width), label);
    cy_paint_line(paint, widget->style, CY_ALIGN_RIGHT,
                  cy_rect_between(rect, rect.x + taken + CY_INSET * paint->unit, rect.x + rect.width),
                  cy_menu_text(&paint->ui->next, widget->value));
}

static void paint_widget(const cy_painter* paint, const cy_widget* widget) {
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
        cy_paint_text_field(paint, widget, rect, label);
    } else if (widget->kind == CY_WIDGET_LIST) {
        cy_paint_list(paint, widget, rect);
    } else if (widget->kind != CY_WIDGET_PICTURE) {
        paint_setting(paint, widget, rect, label);
    } else if (widget->style.icon.sheet) {
        cy_paint_icon(paint, widget->style.icon, rect, true, false);
    } else if (widget->paint) {
        widget->paint(paint->canvas, &(cy_ui_place){rect, paint->panel->scale, paint->z + PICTURE_Z},
                      widget->user);
        cy_use_space(paint->canvas, CY_SPACE_WINDOW);
    }
}

static void paint_ground(const cy_painter* paint) {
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
    if (!panel->def.bare && paint->theme->frame.sheet) {
        cy_draw_nine_slice(
            paint->canvas,
            &(cy_nine_slice_def){paint->theme->frame, panel->rect,
                                 .scale = (paint->theme->pixel > 0 ? paint->theme->pixel : 1) * panel->scale,
                                 .tint = cy_color_alpha(CY_WHITE, paint->opacity), .z = paint->z});
    } else if (!panel->def.bare) {
        cy_paint_box(paint, panel->rect, paint->theme->panel, 2 * paint->corner, 0);
        cy_paint_box(paint, panel->rect, cy_color_alpha(paint->theme->text, 0.14f), 2 * paint->corner, 1);
    }
}

static void paint_scrollbar(const cy_painter* paint) {
    const cy_panel* panel = paint->panel;
    float whole = panel->content_height * panel->scale;
    if (whole <= panel->window.height) {
        return;
    }
    cy_rect bar = {panel->rect.x + panel->rect.width - 10 * paint->unit, panel->window.y, 4 * paint->unit,
                   panel->window.height};
    cy_paint_box(paint, bar, cy_paint_shade(paint, paint->theme->text, 0.1f), bar.width / 2, 0);
    whole += 8 * paint->unit;
    bar.y += bar.height * panel->scroll * panel->scale / whole;
    bar.height *= bar.height / whole;
    cy_paint_box(paint, bar, cy_paint_shade(paint, paint->theme->text, 0.45f), bar.width / 2, 0);
}

void cy_panel_paint(cy_ui* ui, const cy_panel* panel) {
    cy_painter paint = {.ui = ui,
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
