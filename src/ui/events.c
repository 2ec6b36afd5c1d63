// Turns keys, pads, the pointer and fingers into moves of the focus, scrolling and intents.
#include "ui/menus.h"

#define DRAG_THRESHOLD 10.0f // points that a finger moves before it is no longer a tap
#define SCROLL_STEP 48.0f    // a panel's units, for a notch of the wheel or an arrow key

static void intend(cy_ui* ui, uint32_t target, cy_ui_intent_kind kind, float amount) {
    int last = ui->intent_count - 1;
    if (last >= 0 && kind == CY_INTENT_SET && ui->intents[last].kind == kind &&
        ui->intents[last].target == target) {
        ui->intents[last].amount = amount;
    } else if (ui->intent_count < CY_MAX_INTENTS) {
        ui->intents[ui->intent_count++] = (cy_ui_intent){target, kind, amount};
    }
}

static float middle_x(const cy_widget* widget) {
    return widget->rect.x + widget->rect.width / 2;
}

// The nearest widget in the next row, or to the side in the same one. Both wrap round.
static const cy_widget* neighbour(const cy_menu_frame* frame, const cy_widget* from, int direction,
                                  bool sideways) {
    const cy_panel* panel = &frame->panels.items[from->panel];
    size_t count = panel->end - panel->first;
    size_t place = (size_t)(from - frame->widgets.items) - panel->first;
    const cy_widget* best = NULL;
    for (size_t i = 1; i < count; i++) {
        const cy_widget* other =
            &frame->widgets.items[panel->first + (place + (direction > 0 ? i : count - i)) % count];
        if (!other->id || (other->row == from->row) != sideways) {
            continue;
        }
        if (best && (sideways || other->row != best->row)) {
            break;
        }
        // Between two that are as near, the left one wins.
        float nearer =
            best ? fabsf(middle_x(best) - middle_x(from)) - fabsf(middle_x(other) - middle_x(from)) : 1;
        best = nearer > 0.5f * (float)direction ? other : best;
    }
    return best;
}

// A list of the shown frame keeps its place for the next, so events change it there. NULL for any other
// widget.
static cy_list_state* list_of(const cy_widget* widget) {
    return widget && widget->kind == CY_WIDGET_LIST ? (cy_list_state*)&widget->list : NULL;
}

static bool select_item(cy_ui* ui, const cy_widget* widget, int index) {
    if (index >= 0) {
        list_of(widget)->selected = index;
        intend(ui, widget->id, CY_INTENT_SET, (float)index);
    }
    return index >= 0;
}

static void move_focus(cy_ui* ui, cy_panel* panel, const cy_widget* widget, int direction, bool sideways) {
    if (list_of(widget) && select_item(ui, widget, cy_list_step(&widget->list, direction, sideways))) {
        return;
    }
    if (widget && sideways && widget->kind != CY_WIDGET_BUTTON && widget->kind != CY_WIDGET_LIST) {
        intend(ui, widget->id, CY_INTENT_STEP, (float)direction);
        return;
    }
    const cy_widget* next = widget ? neighbour(&ui->shown, widget, direction, sideways) : NULL;
    if (next) {
        cy_panel_focus(&ui->shown, panel, next);
    } else if (!sideways) {
        cy_panel_scroll(panel, panel->scroll + (float)direction * SCROLL_STEP);
    }
}

// Tab goes through every widget in reach. Past the last, it gives the keys back if no menu needs them.
static bool cycle_focus(cy_ui* ui, const cy_widget* from, int direction) {
    const cy_menu_frame* frame = &ui->shown;
    size_t count = frame->widgets.count;
    size_t reachable = cy_menu_first_reachable(frame);
    size_t place = from ? (size_t)(from - frame->widgets.items) : direction > 0 ? count - 1 : 0;
    for (size_t i = 1; i <= count; i++) {
        const cy_widget* widget = &frame->widgets.items[(place + (direction > 0 ? i : count - i)) % count];
        if (!widget->id || widget->panel < reachable) {
            continue;
        }
        bool wrapped = from && (direction > 0 ? widget <= from : widget >= from);
        cy_panel* panel = &frame->panels.items[widget->panel];
        ui->focus = wrapped && !cy_ui_menu_shown(ui) ? 0 : panel->id;
        cy_panel_focus(frame, panel, widget);
        return true;
    }
    return ui->focus != 0;
}

static bool feed_key(cy_ui* ui, cy_ui_event_kind key) {
    cy_panel* panel = cy_menu_panel(&ui->shown, ui->focus);
    const cy_widget* widget = panel ? cy_menu_widget(&ui->shown, panel->focus) : NULL;
    ui->touched = false;
    if (key == CY_UI_NEXT || key == CY_UI_PREVIOUS) {
        return cycle_focus(ui, widget, key == CY_UI_NEXT ? 1 : -1);
    }
    if (!panel) {
        return false;
    }
    ui->hover = 0;
    if (key == CY_UI_BACK) {
        intend(ui, panel->id, CY_INTENT_BACK, 0);
        ui->focus = panel->def.passive ? 0 : ui->focus;
    } else if (key != CY_UI_ACCEPT) {
        move_focus(ui, panel, widget, key == CY_UI_UP || key == CY_UI_LEFT ? -1 : 1, key >= CY_UI_LEFT);
    } else if (widget && widget->kind != CY_WIDGET_SLIDER) {
        intend(ui, widget->id, CY_INTENT_ACCEPT, 0);
    }
    return true;
}

static const cy_widget* widget_at(const cy_menu_frame* frame, const cy_panel* panel, cy_vec2 point) {
    for (size_t i = panel->first; i < panel->end && cy_rect_contains(panel->window, point); i++) {
        const cy_widget* widget = &frame->widgets.items[i];
        if (widget->id && cy_rect_contains(cy_widget_rect(panel, widget), point)) {
            return widget;
        }
    }
    return NULL;
}

// A modal panel is everywhere, and a bare one only where its widgets are.
static cy_panel* panel_at(const cy_menu_frame* frame, cy_vec2 point) {
    for (size_t i = frame->panels.count; i-- > 0;) {
        cy_panel* panel = &frame->panels.items[i];
        bool solid = !panel->def.bare || !panel->def.passive || widget_at(frame, panel, point);
        if (panel->def.modal || (solid && cy_rect_contains(panel->rect, point))) {
            return panel;
        }
    }
    return NULL;
}

static float share_of_control(const cy_panel* panel, const cy_widget* widget, cy_vec2 point) {
    cy_rect control = cy_widget_control(panel, widget);
    return (point.x - control.x) / control.width;
}

static void drag(cy_ui* ui, cy_vec2 point) {
    cy_grip* grip = &ui->grip;
    cy_panel* panel = cy_menu_panel(&ui->shown, grip->panel);
    if (!panel) {
        return;
    }
    const cy_widget* widget = cy_menu_widget(&ui->shown, grip->widget);
    cy_list_state* list = list_of(widget);
    cy_vec2 moved = cy_vec_sub(point, grip->press.position);
    bool scrolls = panel->content_height * panel->scale > panel->window.height;
    bool slides = widget && widget->kind == CY_WIDGET_SLIDER &&
                  share_of_control(panel, widget, grip->press.position) > -0.1f;
    if (grip->drag == CY_DRAG_PRESS && slides && (!grip->press.touch || fabsf(moved.x) > DRAG_THRESHOLD)) {
        grip->drag = CY_DRAG_SLIDER;
    } else if (grip->drag == CY_DRAG_PRESS && list && list->count > list->rows * list->columns &&
               fabsf(moved.y) > DRAG_THRESHOLD) {
        grip->drag = CY_DRAG_LIST;
    } else if (grip->drag == CY_DRAG_PRESS && scrolls && grip->press.touch &&
               fabsf(moved.y) > DRAG_THRESHOLD) {
        grip->drag = CY_DRAG_CONTENT;
    }
    if (grip->drag == CY_DRAG_SLIDER && widget) {
        intend(ui, widget->id, CY_INTENT_SET, cy_clamp(share_of_control(panel, widget, point), 0, 1));
    } else if (grip->drag == CY_DRAG_LIST && list) {
        // Its bar goes with the pointer, and its items the other way.
        bool on_bar = grip->press.position.x >
                      cy_widget_rect(panel, widget).x + list->cell.x * (float)list->columns * panel->scale;
        float pages = on_bar ? (float)list->count / (float)(list->rows * list->columns) : -1;
        cy_list_scroll(list, grip->list_scroll + pages * moved.y / (list->cell.y * panel->scale));
    } else if (grip->drag == CY_DRAG_CONTENT) {
        cy_panel_scroll(panel, grip->scroll - moved.y / panel->scale);
    } else if (grip->drag == CY_DRAG_SCROLLBAR) {
        cy_panel_scroll(panel, grip->scroll + moved.y / panel->window.height * panel->content_height);
    }
}

static bool holds_grip(const cy_ui* ui, const cy_ui_event* event) {
    const cy_ui_event* press = &ui->grip.press;
    return ui->grip.drag && press->touch == event->touch && (!event->touch || press->finger == event->finger);
}

// Pointing at a widget of a menu gives it the focus, so that the keys carry on from there.
static void point_at(cy_ui* ui, cy_panel* panel, const cy_widget* widget) {
    ui->hover = widget ? widget->id : 0;
    if (widget && !panel->def.passive) {
        ui->focus = panel->id;
        panel->focus = widget->id;
    }
}

static bool feed_press(cy_ui* ui, const cy_ui_event* event, cy_panel* panel, const cy_widget* widget) {
    const cy_panel* focused = cy_menu_panel(&ui->shown, ui->focus);
    ui->touched = event->touch;
    if (!panel) {
        ui->focus = focused && focused->def.passive ? 0 : ui->focus;
        return false;
    }
    if (ui->grip.drag && !holds_grip(ui, event)) {
        return true;
    }
    float gutter = panel->rect.x + panel->rect.width - panel->padding * panel->scale;
    bool on_bar =
        !event->touch && event->position.x >= gutter && cy_rect_contains(panel->rect, event->position);
    ui->grip = (cy_grip){on_bar ? CY_DRAG_SCROLLBAR : CY_DRAG_PRESS,
                         *event,
                         panel->id,
                         widget ? widget->id : 0,
                         panel->scroll,
                         widget ? widget->list.scroll : 0};
    point_at(ui, panel, widget);
    drag(ui, event->position);
    return true;
}

static void click(cy_ui* ui, const cy_panel* panel, const cy_widget* widget, cy_vec2 point) {
    float share = share_of_control(panel, widget, point);
    cy_rect rect = cy_widget_rect(panel, widget);
    if (widget->kind == CY_WIDGET_LIST) {
        if (select_item(ui, widget, cy_list_item_at(panel, widget, point))) {
            intend(ui, widget->id, CY_INTENT_ACCEPT, 0);
        }
    } else if (widget->kind == CY_WIDGET_TEXT) {
        intend(ui, widget->id, CY_INTENT_SET, (point.x - rect.x) / rect.width);
    } else if (widget->kind == CY_WIDGET_CHOICE) {
        intend(ui, widget->id, CY_INTENT_STEP, share >= 0 && share < 0.3f ? -1 : 1);
    } else if (widget->kind < CY_WIDGET_SLIDER) {
        intend(ui, widget->id, CY_INTENT_ACCEPT, 0);
    } else if (widget->kind == CY_WIDGET_SLIDER && share > -0.1f) {
        intend(ui, widget->id, CY_INTENT_SET, cy_clamp(share, 0, 1));
    }
}

static bool feed_pointer(cy_ui* ui, const cy_ui_event* event) {
    cy_panel* panel = panel_at(&ui->shown, event->position);
    const cy_widget* widget = panel ? widget_at(&ui->shown, panel, event->position) : NULL;
    if (event->kind == CY_UI_PRESS) {
        return feed_press(ui, event, panel, widget);
    }
    if (event->kind == CY_UI_WHEEL) {
        cy_list_state* list = list_of(widget);
        if (list && list->count > list->rows * list->columns && isfinite(event->wheel)) {
            cy_list_scroll(list, list->scroll + event->wheel);
        } else if (panel && isfinite(event->wheel)) {
            cy_panel_scroll(panel, panel->scroll + event->wheel * SCROLL_STEP);
        }
        return panel != NULL;
    }
    if (!holds_grip(ui, event)) {
        // A mouse that is only nudged does not take the focus from what is being typed.
        if (!event->touch && !ui->grip.drag && cy_ui_typing_place(ui, NULL)) {
            ui->hover = widget ? widget->id : 0;
        } else if (!event->touch && !ui->grip.drag) {
            point_at(ui, panel, widget);
            select_item(ui, widget, list_of(widget) ? cy_list_item_at(panel, widget, event->position) : -1);
        }
        return false;
    }
    drag(ui, event->position);
    // A panel can move from under a pointer that is still, as when a first touch makes room for the controls.
    cy_vec2 point = event->position;
    if (cy_vec_length(cy_vec_sub(point, ui->grip.press.position)) < 1 + (event->touch ? DRAG_THRESHOLD : 0)) {
        widget = cy_menu_widget(&ui->shown, ui->grip.widget);
        panel = cy_menu_panel(&ui->shown, ui->grip.panel);
    }
    bool on_widget = panel && widget && widget->id == ui->grip.widget && ui->grip.drag == CY_DRAG_PRESS;
    ui->hover = on_widget ? widget->id : 0;
    if (event->kind == CY_UI_RELEASE) {
        if (on_widget) {
            click(ui, panel, widget, point);
        }
        ui->grip = (cy_grip){0};
        ui->hover = event->touch ? 0 : ui->hover;
    }
    return true;
}

bool cy_ui_feed(cy_ui* ui, const cy_ui_event* event) {
    if (event->kind == CY_UI_CANCEL) {
        ui->grip = (cy_grip){0};
        ui->hover = 0;
        return false;
    }
    return event->kind < CY_UI_PRESS ? feed_key(ui, event->kind) : feed_pointer(ui, event);
}
