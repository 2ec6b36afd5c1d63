// Where the on-screen controls go, and what they look like: directions under the left thumb, buttons under
// the right, and the app's buttons in the top corner.
#include "ui/touch.h"

// In points, on a phone. A larger window enlarges them a little.
#define MARGIN 14.0f
#define GAP 10.0f
#define PAD_SIDE 148.0f
#define BUTTON_SIDE 76.0f
#define APP_BUTTON_SIDE 64.0f
#define STAGGER 38.0f // every other column of buttons is this much higher, along the thumb's arc
#define PHONE_SIDE 480.0f
#define MOST_SCALE 1.3f

#define GROUND 0x0b0f1a73u
#define RIM 0xffffff59u
#define MARK 0xffffffd9u
#define HELD 0xffffff4du

typedef struct arrangement {
    cy_vec2 window;
    float scale;
    float floors[2]; // the tops of the directional controls on the left and right
    int directionals, buttons, app_buttons;
} arrangement;

static cy_rect place_directional(arrangement* plan, cy_touch_kind kind) {
    int side = plan->directionals++ % 2;
    float width = (kind == CY_TOUCH_ROCKER ? 2 * BUTTON_SIDE + GAP : PAD_SIDE) * plan->scale;
    float height = (kind == CY_TOUCH_ROCKER ? BUTTON_SIDE + GAP : PAD_SIDE) * plan->scale;
    float x = side ? plan->window.x - MARGIN * plan->scale - width : MARGIN * plan->scale;
    plan->floors[side] -= height + GAP * plan->scale;
    return (cy_rect){x, plan->floors[side], width, height};
}

// Buttons go two abreast, or more in a window too low for their rows.
static cy_rect place_button(arrangement* plan, int total) {
    float pitch = (BUTTON_SIDE + GAP) * plan->scale;
    float room = plan->floors[1] - (APP_BUTTON_SIDE + STAGGER) * plan->scale;
    int rows = (int)cy_max(room / pitch, 1);
    int columns = total > 2 * rows ? (total + rows - 1) / rows : 2;
    int column = plan->buttons % columns;
    int row = plan->buttons++ / columns;
    float side = BUTTON_SIDE * plan->scale;
    float lift = column % 2 ? 0 : STAGGER * plan->scale;
    return (cy_rect){plan->window.x - MARGIN * plan->scale - side - (float)column * pitch,
                     plan->floors[1] - (float)(row + 1) * pitch - lift, side, side};
}

float cy_touch_arrange(cy_touch_control* controls, int count, cy_vec2 window) {
    float scale = cy_clamp(cy_min(window.x, window.y) / PHONE_SIDE, 1, MOST_SCALE);
    float floor = window.y - MARGIN * scale;
    arrangement plan = {.window = window, .scale = scale, .floors = {floor, floor}};
    int buttons = 0;
    for (int i = 0; i < count; i++) {
        buttons += controls[i].kind == CY_TOUCH_BUTTON;
        if (controls[i].kind >= CY_TOUCH_ROCKER) {
            controls[i].rect = place_directional(&plan, controls[i].kind);
        }
    }
    float top = window.y;
    for (int i = 0; i < count; i++) {
        if (controls[i].kind == CY_TOUCH_APP_BUTTON) {
            float side = APP_BUTTON_SIDE * scale;
            controls[i].rect = (cy_rect){window.x - side * (float)++plan.app_buttons, 0, side, side};
            continue;
        }
        if (controls[i].kind == CY_TOUCH_BUTTON) {
            controls[i].rect = place_button(&plan, buttons);
        }
        top = cy_min(top, controls[i].rect.y - GAP * scale);
    }
    return window.y - top;
}

static void paint_disc(cy_canvas* canvas, cy_vec2 centre, cy_vec2 size, cy_color fill) {
    cy_shape_def shape = {
        .position = centre, .size = size, .corner = size.y / 2, .color = fill, .z = CY_TOUCH_Z};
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
    text.size *= cy_min(room / cy_measure_text(canvas, &text, "%s", words).x, 1);
    cy_draw_text(canvas, &text, "%s", words);
}

static void paint_arrows(cy_canvas* canvas, const cy_touch_control* control) {
    static const cy_vec2 directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const char* const arrows[] = {"◀", "▶", "▲", "▼"};
    float width = control->rect.width;
    float side = control->flat ? 0.82f * control->rect.height : 0.34f * width;
    for (int i = 0; i < (control->flat ? 2 : 4); i++) {
        cy_vec2 place =
            cy_vec_add(cy_touch_centre(control), cy_vec_scale(directions[i], 0.46f * width - side / 2));
        if (cy_vec_dot(control->value, directions[i]) > 0) {
            paint_disc(canvas, place, cy_vec(side, side), HELD);
        }
        paint_mark(canvas, place, side, 0.16f * width, arrows[i]);
    }
}

void cy_touch_paint(cy_canvas* canvas, const cy_touch_control* control) {
    cy_vec2 centre = cy_touch_centre(control);
    cy_vec2 size = cy_vec(control->rect.width, control->rect.height);
    if (control->kind < CY_TOUCH_ROCKER) {
        size = cy_vec_scale(size, control->kind == CY_TOUCH_APP_BUTTON ? 0.68f : 1);
        paint_disc(canvas, centre, size, control->value.x > 0 ? HELD : GROUND);
        paint_mark(canvas, centre, 0.72f * size.x, 0.38f * size.x, control->text);
        return;
    }
    paint_disc(canvas, centre, size, GROUND);
    if (control->kind == CY_TOUCH_STICK) {
        paint_disc(canvas, cy_vec_add(centre, cy_vec_scale(control->value, 0.27f * size.x)),
                   cy_vec_scale(size, 0.42f), HELD);
    } else {
        paint_arrows(canvas, control);
    }
}
