// What the files that paint widgets share.
#ifndef COYOTE_UI_PAINT_H
#define COYOTE_UI_PAINT_H

#include "ui/menus.h"

#define CY_INSET 10.0f // of a row's text from its highlight, at the default text size

// One panel being painted. Shapes and text have a z each, so that each is one batch.
typedef struct cy_painter {
    const cy_ui* ui;
    cy_canvas* canvas;
    const cy_panel* panel;
    const cy_theme* theme;
    float unit; // points to one length at the default text size
    float corner;
    float opacity;
    int z;
} cy_painter;

// The panel's colour, some way toward another.
cy_color cy_paint_shade(const cy_painter* paint, cy_color toward, float amount);

void cy_paint_box(const cy_painter* paint, cy_rect rect, cy_color color, float corner, float stroke);

// Fits a picture into a square at the start of a rectangle, or at its middle, and gives the square's side.
float cy_paint_icon(const cy_painter* paint, cy_frame frame, cy_rect rect, bool is_centered, bool is_faint);

// One line, made smaller if it would not fit. Gives its width.
float cy_paint_line(const cy_painter* paint, cy_widget_style style, cy_align align, cy_rect rect,
                    const char* words);

// How a style's text is set in a rectangle.
cy_text_def cy_paint_text(const cy_painter* paint, const cy_widget_style* style, cy_rect rect);

bool cy_paint_has_focus(const cy_painter* paint, const cy_widget* widget);

void cy_paint_text_field(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label);
void cy_paint_list(const cy_painter* paint, const cy_widget* widget, cy_rect rect);

static inline cy_rect cy_rect_between(cy_rect rect, float left, float right) {
    return (cy_rect){left, rect.y, right - left, rect.height};
}

#endif
