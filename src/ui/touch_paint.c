// What the on-screen controls look like.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/touch.h"

#define GROUND 0x5a627a59u
#define RIM 0xffffff59u
#define MARK 0xffffffd9u
#define HELD 0xffffff4du

static void paint_disc(cy_canvas* canvas, cy_vec2 centre, cy_vec2 size, cy_color fill) {
    cy_shape_def shape = {.position = centre,
                          .size = size,
                          .corner = cy_min(size.x, size.y) / 2,
                          .color = fill,
                          .z = CY_TOUCH_Z};
    cy_draw_shape(canvas, &shape);
    shape.color = RIM;
    shape.stroke = 1.5f;
    cy_draw_shape(canvas, &shape);
}

static void paint_mark(cy_canvas* canvas, cy_vec2 centre, float room, float size, const char* words) {
    cy_text_def text = {.position = centre,
                        .size = size,
                        .color = MARK,
                        .align = CY_ALIGN_CENTER,
                        .valign = CY_VALIGN_MIDDLE,
                        .weight = 0.8f,
                        .z = CY_TOUCH_Z + 1};
    // Long words go on two lines, and shrink until they fit.
    char lines[64];
    snprintf(lines, sizeof lines, "%s", words);
    cy_text_mend(lines, sizeof lines);
    char* space = strchr(lines, ' ');
    if (space && cy_measure_text(canvas, &text, "%s", lines).x > room) {
        *space = '\n';
        text.size *= 0.7f;
    }
    text.size *= cy_min(room / cy_measure_text(canvas, &text, "%s", lines).x, 1);
    cy_draw_text(canvas, &text, "%s", lines);
}

static cy_vec2 lean_of(const cy_touch_control* control) {
    return control->upright ? cy_vec(0, control->value.x) : control->value;
}

static void paint_arrows(cy_canvas* canvas, const cy_touch_control* control) {
    static const cy_vec2 directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const char* const arrows[] = {"◀", "▶", "▲", "▼"};
    float width = cy_max(control->rect.width, control->rect.height);
    float side = (control->flat ? 0.41f : 0.34f) * width;
    int end = control->flat && !control->upright ? 2 : 4;
    for (int i = control->upright ? 2 : 0; i < end; i++) {
        cy_vec2 place =
            cy_vec_add(cy_touch_centre(control), cy_vec_scale(directions[i], 0.46f * width - side / 2));
        if (cy_vec_dot(lean_of(control), directions[i]) > 0) {
            paint_disc(canvas, place, cy_vec(side, side), HELD);
        }
        paint_mark(canvas, place, side, 0.16f * width, arrows[i]);
    }
}

void cy_touch_paint(const cy_ui_frame* frame, const cy_touch_control* control) {
    cy_canvas* canvas = frame->canvas;
    cy_vec2 centre = cy_touch_centre(control);
    cy_vec2 size = cy_vec(control->rect.width, control->rect.height);
    if (control->kind < CY_TOUCH_ROCKER) {
        size = cy_vec_scale(size, control->kind == CY_TOUCH_APP_BUTTON ? 0.9f : 1);
        paint_disc(canvas, centre, size, control->value.x > 0 ? HELD : GROUND);
        paint_mark(canvas, centre, 0.76f * size.x, 0.38f * size.x,
                   cy_phrase_text(frame->phrases, control->text));
        return;
    }
    paint_disc(canvas, centre, size, GROUND);
    if (control->kind == CY_TOUCH_STICK) {
        paint_disc(canvas, cy_vec_add(centre, cy_vec_scale(lean_of(control), 0.27f * size.x)),
                   cy_vec_scale(size, 0.42f), HELD);
    } else {
        paint_arrows(canvas, control);
    }
}
