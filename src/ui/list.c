// Lists and grids that scroll by themselves. Only the items in sight are kept and painted, so length costs
// nothing.
#include <stdio.h>

#include "ui/paint.h"

#define ROW_HEIGHT 2.375f // in text sizes
#define BAR_ROOM 10.0f    // at the default text size, as is the next
#define GAP 2.0f

enum {
    USUAL_ROWS = 6,
    MOST_ITEMS = 1 << 24, // whose numbers fit an intent's float
    MOST_IN_SIGHT = 256,  // across or down
};

static int within(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static int count_rows(const cy_list_state* list) {
    return (list->count + list->columns - 1) / list->columns;
}

void cy_list_scroll(cy_list_state* list, float rows) {
    list->scroll = cy_max(cy_min(rows, (float)(count_rows(list) - list->rows)), 0);
}

int cy_list_step(const cy_list_state* list, int direction, bool sideways) {
    int row = list->selected / list->columns + (sideways ? 0 : direction);
    int column = list->selected % list->columns + (sideways ? direction : 0);
    if (row < 0 || row >= count_rows(list) || column < 0 || column >= list->columns) {
        return -1;
    }
    return within(row * list->columns + column, 0, list->count - 1);
}

int cy_list_item_at(const cy_panel* panel, const cy_widget* widget, cy_vec2 point) {
    const cy_list_state* list = &widget->list;
    cy_rect rect = cy_widget_rect(panel, widget);
    float column = (point.x - rect.x) / (list->cell.x * panel->scale),
          row = (point.y - rect.y) / (list->cell.y * panel->scale) + list->scroll;
    int index = cy_rect_contains(rect, point) && column < (float)list->columns
                    ? (int)row * list->columns + (int)column
                    : -1;
    return index < list->count ? index : -1;
}

static void lay_out(cy_ui* ui, cy_widget* widget, const cy_list_def* def) {
    cy_list_state* list = &widget->list;
    list->count = def->items ? within(def->count, 0, MOST_ITEMS) : 0;
    list->columns = within(def->columns, 1, MOST_IN_SIGHT);
    list->rows =
        within(def->rows > 0 ? def->rows : within(count_rows(list), 1, USUAL_ROWS), 1, MOST_IN_SIGHT);
    float bar = count_rows(list) > list->rows ? BAR_ROOM * ui->next.panels.items[widget->panel].unit : 0;
    list->cell.x = cy_max(widget->rect.width - bar, 1) / (float)list->columns;
    list->cell.y = list->columns > 1 ? list->cell.x : ROW_HEIGHT * widget->style.size;
    if (ui->frame.by_touch) {
        list->cell.y = cy_max(list->cell.y, CY_FINGER_SIDE / ui->next.panels.items[widget->panel].scale);
    }
    widget->rect.height = list->cell.y * (float)list->rows;
}

static void keep_items_in_sight(cy_ui* ui, cy_list_state* list, const cy_list_def* def) {
    int first = (int)list->scroll * list->columns;
    list->first_item = ui->next.items.count;
    for (int i = first; i < list->count && i < first + (list->rows + 1) * list->columns; i++) {
        const cy_list_item* item = &def->items[i];
        cy_shown_item shown = {*item, i, cy_ui_keep(ui, cy_ui_translate(ui, item->label))};
        list->item_count += cy_array_push(ui->allocator, &ui->next.items, shown);
    }
}

bool cy_ui_list(cy_ui* ui, const cy_list_def* def, int* selected) {
    ui->style.name = ui->style.name ? ui->style.name : def->name ? def->name : "list";
    ui->style.disabled |= !def->items || def->count < 1 || !selected;
    cy_widget* widget = cy_ui_add(ui, CY_WIDGET_LIST, NULL);
    if (!widget || !selected) {
        return false;
    }
    cy_list_state* list = &widget->list;
    lay_out(ui, widget, def);
    const cy_widget* before = cy_menu_widget(&ui->shown, widget->id);
    bool is_chosen = false;
    for (cy_ui_intent intent; !is_chosen && cy_ui_take_intent(ui, widget->id, &intent);) {
        *selected = intent.kind == CY_INTENT_SET ? (int)intent.amount : *selected;
        is_chosen = intent.kind == CY_INTENT_ACCEPT;
    }
    list->selected = *selected = within(*selected, 0, list->count ? list->count - 1 : 0);
    int row = list->selected / list->columns;
    float scroll = before ? before->list.scroll : 0;
    // The pointer picks only what is in sight already.
    if (!before || (before->list.revealed != list->selected && ui->hover != widget->id)) {
        scroll = cy_clamp(scroll, (float)(row + 1 - list->rows), (float)row);
    }
    list->revealed = list->selected;
    cy_list_scroll(list, scroll);
    keep_items_in_sight(ui, list, def);
    return is_chosen && list->count && def->items && !def->items[list->selected].disabled;
}

static void paint_item(const cy_painter* paint, const cy_widget* widget, const cy_shown_item* shown,
                       cy_rect cell) {
    const cy_theme* theme = paint->theme;
    const cy_list_item* item = &shown->item;
    bool is_selected = shown->index == widget->list.selected, is_tile = widget->list.columns > 1;
    cy_paint_box(paint, cell,
                 is_selected ? cy_paint_shade(paint, theme->accent, 0.24f)
                             : cy_paint_shade(paint, theme->text, 0.06f),
                 paint->corner, 0);
    if (is_selected && cy_paint_has_focus(paint, widget)) {
        cy_paint_box(paint, cell, theme->accent, paint->corner, 1.5f * paint->unit);
    }
    cy_widget_style style = widget->style;
    style.disabled = item->disabled;
    cy_rect inner = cy_rect_grown(cell, -4 * paint->unit);
    float side =
        item->picture.sheet ? cy_paint_icon(paint, item->picture, inner, is_tile, item->disabled) : 0;
    char amount[16] = "";
    if (item->amount) {
        snprintf(amount, sizeof amount, "%d", item->amount);
    }
    float low = is_tile ? cy_max(inner.height - style.size * paint->panel->scale, 0) : 0,
          inset = is_tile ? 0 : CY_INSET * paint->unit / 2;
    float taken =
        cy_paint_line(paint, style, CY_ALIGN_RIGHT,
                      (cy_rect){inner.x, inner.y + low, inner.width - inset, inner.height - low}, amount);
    if (!is_tile || side == 0) {
        cy_paint_line(paint, style, is_tile ? CY_ALIGN_CENTER : CY_ALIGN_LEFT,
                      cy_rect_between(inner, inner.x + side + inset,
                                      inner.x + inner.width - (is_tile ? 0 : taken + 2 * inset)),
                      cy_menu_text(&paint->ui->next, shown->label));
    }
}

void cy_paint_list(const cy_painter* paint, const cy_widget* widget, cy_rect rect) {
    const cy_list_state* list = &widget->list;
    cy_vec2 size = cy_vec_scale(list->cell, paint->panel->scale);
    cy_push_clip(paint->canvas, rect);
    for (size_t i = 0; i < list->item_count; i++) {
        const cy_shown_item* shown = &paint->ui->next.items.items[list->first_item + i];
        int column = shown->index % list->columns, row = shown->index / list->columns;
        cy_rect cell = {rect.x + (float)column * size.x, rect.y + ((float)row - list->scroll) * size.y,
                        size.x, size.y};
        paint_item(paint, widget, shown, cy_rect_grown(cell, -GAP * paint->unit));
    }
    cy_pop_clip(paint->canvas);
    float rows = (float)count_rows(list);
    if (rows > (float)list->rows) {
        cy_rect bar = {rect.x + rect.width - 4 * paint->unit, rect.y, 4 * paint->unit, rect.height};
        cy_paint_box(paint, bar, cy_paint_shade(paint, paint->theme->text, 0.1f), bar.width / 2, 0);
        bar.height = cy_max(rect.height * (float)list->rows / rows, 3 * bar.width);
        bar.y += (rect.height - bar.height) * list->scroll / (rows - (float)list->rows);
        cy_paint_box(paint, bar, cy_paint_shade(paint, paint->theme->text, 0.45f), bar.width / 2, 0);
    }
}
