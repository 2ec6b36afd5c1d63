// Where the on-screen controls go: directions under the left thumb, buttons under the right, and none over
// the game's view. Of the ways to do that, it takes the one that leaves the view largest.
#include "ui/touch.h"

// In points, at size 1.
#define MARGIN 8.0f
#define GAP 6.0f
#define PAD_SIDE 128.0f
#define BUTTON_SIDE 64.0f
#define STAGGER 24.0f         // between one button and the next, along the thumb's arc
#define APP_BUTTON_SIDE 48.0f // at every size
#define TABLET_SIDE 600.0f

typedef enum style {
    IN_A_BAND,       // below the view, with the app's buttons above it
    AT_THE_SIDES,    // with the app's buttons at the top left
    ALL_IN_THE_BAND, // with the app's buttons between the thumbs
    STYLE_COUNT,
} style;

typedef struct plan {
    style style;
    cy_rect room;
    float size;
    float floors[2];             // the tops of the directional controls on the left and right
    float left_edge, right_edge; // of the space between the thumbs
    int directionals, buttons, app_buttons;
} plan;

static float right_of(cy_rect rect) {
    return rect.x + rect.width;
}

static float bottom_of(cy_rect rect) {
    return rect.y + rect.height;
}

static cy_rect place_directional(plan* self, const cy_touch_control* control) {
    int side = self->directionals++ % 2;
    cy_vec2 size = {PAD_SIDE * self->size,
                    (control->kind == CY_TOUCH_ROCKER ? BUTTON_SIDE : PAD_SIDE) * self->size};
    size = control->upright ? cy_vec(size.y, size.x) : size;
    self->floors[side] -= size.y + GAP;
    self->left_edge = side ? self->left_edge : cy_max(self->left_edge, self->room.x + MARGIN + size.x + GAP);
    return (cy_rect){side ? right_of(self->room) - MARGIN - size.x : self->room.x + MARGIN,
                     self->floors[side], size.x, size.y};
}

// Beside the view, buttons fill a column before they start the next. Below it, they fill rows of two.
static cy_rect place_button(plan* self, int total) {
    float side = BUTTON_SIDE * self->size, pitch = side + GAP, stagger = STAGGER * self->size;
    int index = self->buttons++, rows = (int)cy_max((self->floors[1] - self->room.y) / pitch, 1);
    bool in_columns = self->style == AT_THE_SIDES;
    int column = in_columns ? index / rows : index % 2, row = in_columns ? index % rows : index / 2;
    cy_vec2 shift = {0, 0};
    if (total > 1) {
        shift = in_columns ? cy_vec(row % 2 ? 0 : stagger, 0) : cy_vec(0, column ? 0 : stagger);
    }
    return (cy_rect){right_of(self->room) - MARGIN - side - (float)column * pitch - shift.x,
                     self->floors[1] - (float)(row + 1) * pitch - shift.y, side, side};
}

static cy_rect place_app_button(plan* self) {
    const float side = APP_BUTTON_SIDE;
    int index = self->app_buttons++;
    if (self->style == IN_A_BAND) {
        return (cy_rect){right_of(self->room) - side * (float)(index + 1), self->room.y, side, side};
    }
    if (self->style == ALL_IN_THE_BAND) {
        return (cy_rect){(self->left_edge + self->right_edge - side) / 2,
                         bottom_of(self->room) - side * (float)(index + 1), side, side};
    }
    int abreast = (int)cy_max((self->left_edge - self->room.x) / side, 1), row = index / abreast;
    return (cy_rect){self->room.x + side * (float)(index % abreast), self->room.y + side * (float)row, side,
                     side};
}

static void place_all(cy_touch_control* controls, int count, cy_rect room, style way, float size) {
    float floor = bottom_of(room) - MARGIN * size;
    plan self = {way, room, size, {floor, floor}, room.x, right_of(room)};
    int buttons = 0;
    for (int i = 0; i < count; i++) {
        buttons += controls[i].kind == CY_TOUCH_BUTTON;
        if (controls[i].kind >= CY_TOUCH_ROCKER) {
            controls[i].rect = place_directional(&self, &controls[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (controls[i].kind == CY_TOUCH_BUTTON) {
            controls[i].rect = place_button(&self, buttons);
        }
        if (controls[i].kind != CY_TOUCH_APP_BUTTON && controls[i].rect.x >= self.left_edge) {
            self.right_edge = cy_min(self.right_edge, controls[i].rect.x);
        }
    }
    for (int i = 0; i < count; i++) {
        if (controls[i].kind == CY_TOUCH_APP_BUTTON) {
            controls[i].rect = place_app_button(&self);
        }
    }
}

static bool all_fit(const cy_touch_control* controls, int count, cy_rect room) {
    for (int i = 0; i < count; i++) {
        cy_rect rect = controls[i].rect;
        bool fits = rect.x >= room.x && rect.y >= room.y && right_of(rect) <= right_of(room) &&
                    bottom_of(rect) <= bottom_of(room);
        for (int other = 0; fits && other < i; other++) {
            fits = !cy_rect_overlaps(cy_rect_grown(rect, -0.5f), controls[other].rect);
        }
        if (!fits) {
            return false;
        }
    }
    return true;
}

static cy_rect space_left(const cy_touch_control* controls, int count, cy_rect room, style way) {
    float left = room.x, right = right_of(room), top = room.y, bottom = bottom_of(room);
    int directionals = 0;
    for (int i = 0; i < count; i++) {
        cy_rect rect = cy_rect_grown(controls[i].rect, GAP / 2);
        bool is_apps = controls[i].kind == CY_TOUCH_APP_BUTTON;
        bool is_left = is_apps || (controls[i].kind >= CY_TOUCH_ROCKER && directionals++ % 2 == 0);
        if (way == AT_THE_SIDES) {
            left = is_left ? cy_max(left, right_of(rect)) : left;
            right = is_left ? right : cy_min(right, rect.x);
        } else if (way == IN_A_BAND && is_apps) {
            top = bottom_of(rect);
        } else {
            bottom = cy_min(bottom, rect.y);
        }
    }
    return (cy_rect){left, top, right - left, bottom - top};
}

static float scale_in(cy_rect space, cy_vec2 view_size) {
    return cy_min(space.width / view_size.x, space.height / view_size.y);
}

cy_rect cy_touch_arrange(cy_touch_control* controls, int count, cy_rect room, cy_vec2 view_size) {
    // Larger controls win where they cost the view nothing. The last size, 45 points, is for when no other
    // fits.
    static const float sizes[] = {1.5f, 1.2f, 1, 0.7f};
    style best_way = AT_THE_SIDES;
    float best_size = sizes[CY_COUNT(sizes) - 1], best_scale = 0;
    cy_rect space = room;
    for (size_t i = cy_min(room.width, room.height) < TABLET_SIDE; i < CY_COUNT(sizes) - (best_scale > 0);
         i++) {
        for (style way = 0; way < STYLE_COUNT; way++) {
            place_all(controls, count, room, way, sizes[i]);
            cy_rect left = space_left(controls, count, room, way);
            if (scale_in(left, view_size) > best_scale * 1.02f && all_fit(controls, count, room)) {
                best_way = way;
                best_size = sizes[i];
                best_scale = scale_in(left, view_size);
                space = left;
            }
        }
    }
    place_all(controls, count, room, best_way, best_size);
    // Across, the view is as near the middle of the room as the controls allow.
    float width = view_size.x * scale_in(space, view_size) + 0.01f;
    float x = cy_max(cy_min(room.x + (room.width - width) / 2, right_of(space) - width), space.x);
    return (cy_rect){x, space.y, width, space.height};
}
