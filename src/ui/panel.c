// Where panels and their widgets go.
#include "base/hash.h"
#include "ui/menus.h"

// In a panel's units, at the default text size.
#define DEFAULT_WIDTH 300.0f
#define PADDING 18.0f
#define SPACING 8.0f
#define TITLE_SIZE 25.0f
#define TITLE_GAP 10.0f
#define RING_ROOM 4.0f   // around what scrolls, so that the focus ring is not cut off
#define PHONE_TEXT 15.0f // points: a panel in a small view grows until its text is this large
#define MARGIN 8.0f      // from the window's edges

static float finite_or_zero(float value) {
    return isfinite(value) ? value : 0;
}

// Never 0, and not that of any panel or widget described so far, so equal labels are told apart by order.
static uint32_t unique_id(const cy_ui* ui, uint32_t parent, const char* name) {
    uint32_t id = (uint32_t)cy_hash_add(parent, cy_id_of(name));
    while (id == 0 || cy_menu_panel(&ui->next, id) || cy_menu_widget(&ui->next, id)) {
        id++;
    }
    return id;
}

static cy_panel* last_panel(const cy_ui* ui) {
    return &ui->next.panels.items[ui->next.panels.count - 1];
}

cy_text_def cy_widget_text(const cy_panel* panel, const cy_widget_style* style) {
    const cy_theme* theme = &panel->theme;
    cy_color color = style->warning ? theme->warning : style->color ? style->color : theme->text;
    return (cy_text_def){.size =
                             panel->text_step > 0
                                 ? panel->text_step * cy_max(floorf(style->size / panel->text_step + 0.5f), 1)
                                 : style->size,
                         .color = cy_color_alpha(color, style->disabled ? 0.35f
                                                        : style->muted  ? 0.66f
                                                                        : 1),
                         .align = style->align,
                         .line_height = 1.35f,
                         .weight = style->weight,
                         .monospace = style->monospace,
                         .font = theme->font,
                         .rich = style->rich};
}

cy_widget_style cy_title_style(const cy_panel* panel) {
    return (cy_widget_style){.size = TITLE_SIZE * panel->unit, .weight = 1, .align = CY_ALIGN_CENTER};
}

static void size_panel(cy_ui* ui, cy_panel* panel) {
    const cy_ui_frame* frame = &ui->frame;
    bool in_view = panel->def.in_view && frame->view.width > 0 && frame->view_size.x > 0;
    panel->unit = panel->theme.text_size / 16;
    panel->scale = in_view ? frame->view.width / frame->view_size.x : cy_ui_window_scale(frame->window);
    float view_scale = panel->scale;
    if (frame->by_touch && (!panel->def.passive || panel->focus)) {
        panel->scale = cy_max(panel->scale, PHONE_TEXT / panel->theme.text_size);
    }
    float enlargement = panel->scale / view_scale;
    if (panel->theme.pixel > 0) {
        float per_point = cy_canvas_scale(frame->canvas) * panel->theme.pixel;
        float pixels = cy_max(floorf(panel->scale * per_point + 0.5f), 1);
        panel->scale = pixels / per_point;
        panel->text_step = cy_font_size(frame->canvas, panel->theme.font) * panel->theme.pixel / pixels;
    }
    panel->view_scale = panel->scale / enlargement;
    panel->padding = panel->def.bare ? 0 : PADDING * panel->unit;
    float widest = frame->window.x / panel->scale - (panel->def.bare ? 0 : 2 * MARGIN);
    float width = cy_min(panel->def.width > 0 ? panel->def.width : DEFAULT_WIDTH, widest);
    panel->inner_width = cy_max(width - 2 * panel->padding, 1);
    if (panel->title) {
        cy_widget_style style = cy_title_style(panel);
        cy_text_def text = cy_widget_text(panel, &style);
        text.wrap = panel->inner_width;
        panel->title_height =
            cy_measure_text(frame->canvas, &text, "%s", cy_menu_text(&ui->next, panel->title)).y +
            TITLE_GAP * panel->unit;
    }
}

void cy_ui_begin(cy_ui* ui, const cy_panel_def* def) {
    cy_ui_end(ui);
    if (!ui->describing) {
        return;
    }
    cy_panel panel = {.def = def ? *def : (cy_panel_def){0}, .first = ui->next.widgets.count};
    panel.id = unique_id(ui, 0, panel.def.name ? panel.def.name : panel.def.title);
    panel.theme = panel.def.theme ? cy_theme_complete(panel.def.theme) : ui->theme;
    panel.title = cy_ui_keep(ui, cy_ui_translate(ui, panel.def.title));
    panel.end = panel.first;
    const cy_panel* before = cy_menu_panel(&ui->shown, panel.id);
    if (before) {
        panel.scroll = before->scroll;
        panel.age = before->age;
        panel.focus = before->focus;
        panel.focus_place = before->focus_place;
    }
    size_panel(ui, &panel);
    panel.age += ui->frame.seconds > 0 ? ui->frame.seconds : 1;
    ui->panel_open = cy_array_push(ui->allocator, &ui->next.panels, panel);
    ui->row_first = panel.first;
    ui->columns = 1;
    ui->columns_used = 0;
}

static bool ensure_panel(cy_ui* ui) {
    if (!ui->panel_open) {
        cy_ui_begin(ui, NULL);
    }
    return ui->panel_open;
}

static void close_row(cy_ui* ui) {
    cy_panel* panel = last_panel(ui);
    cy_widget* widgets = ui->next.widgets.items;
    float height = 0;
    for (size_t i = ui->row_first; i < panel->end; i++) {
        if (ui->frame.by_touch && widgets[i].kind >= CY_WIDGET_BUTTON) {
            widgets[i].rect.height = cy_max(widgets[i].rect.height, CY_FINGER_SIDE / panel->scale);
        }
        height = cy_max(height, widgets[i].rect.height);
    }
    float spacing = ui->row_first > panel->first && ui->row_first < panel->end ? SPACING * panel->unit : 0;
    for (size_t i = ui->row_first; i < panel->end; i++) {
        widgets[i].rect.y = panel->content_height + spacing + (height - widgets[i].rect.height) / 2;
    }
    panel->content_height += spacing + height;
    ui->row++;
    ui->row_first = panel->end;
    ui->columns = 1;
    ui->columns_used = 0;
}

void cy_ui_row(cy_ui* ui, int columns) {
    if (ensure_panel(ui)) {
        close_row(ui);
        ui->columns = cy_max((float)columns, 1);
    }
}

cy_widget* cy_ui_add(cy_ui* ui, cy_widget_kind kind, const char* label) {
    cy_widget_style style = ui->style;
    ui->style = (cy_widget_style){0};
    if (!ensure_panel(ui)) {
        return NULL;
    }
    if (ui->columns_used > ui->columns - 0.01f) {
        close_row(ui);
    }
    cy_panel* panel = last_panel(ui);
    float span = cy_min(style.span > 0 ? style.span : 1, ui->columns - ui->columns_used);
    float pitch = (panel->inner_width + SPACING * panel->unit) / ui->columns;
    style.size = finite_or_zero(style.size) > 0 ? style.size : panel->theme.text_size;
    cy_widget widget = {
        .kind = kind,
        .panel = ui->next.panels.count - 1,
        .row = ui->row,
        .rect = {ui->columns_used * pitch, 0, cy_max(span * pitch - SPACING * panel->unit, 1), 0},
        .name = cy_ui_keep(ui, style.name ? style.name : label),
        .label = cy_ui_keep(ui, cy_ui_translate(ui, label)),
        .style = style};
    if (kind >= CY_WIDGET_BUTTON && !style.disabled) {
        widget.id = unique_id(ui, panel->id, style.name ? style.name : label);
    }
    if (!cy_array_push(ui->allocator, &ui->next.widgets, widget)) {
        return NULL;
    }
    ui->columns_used += span;
    return &ui->next.widgets.items[panel->end++];
}

// Anchors a length within an area, and then keeps it inside the window.
static float place_along(float start, float room, float length, float anchor, float offset, float window) {
    float place = start + (room - length) * (finite_or_zero(anchor) + 1) / 2 + finite_or_zero(offset);
    return floorf(cy_max(cy_min(place, window - length), 0) + 0.5f);
}

static void place_panel(const cy_ui_frame* frame, cy_panel* panel) {
    const cy_panel_def* def = &panel->def;
    float scale = panel->scale;
    float margin = def->bare ? 0 : MARGIN * scale;
    cy_rect area = {margin, margin, frame->window.x - 2 * margin, frame->window.y - 2 * margin};
    float tallest = def->max_height > 0 ? cy_min(def->max_height, area.height / scale) : area.height / scale;
    float fixed = 2 * panel->padding + panel->title_height;
    float visible = cy_max(cy_min(panel->content_height, tallest - fixed), 0);
    area = def->in_view ? frame->view : area;

    cy_rect* rect = &panel->rect;
    rect->width = (panel->inner_width + 2 * panel->padding) * scale;
    rect->height = (fixed + visible) * scale;
    rect->x = place_along(area.x, area.width, rect->width, def->anchor.x, def->offset.x * panel->view_scale,
                          frame->window.x);
    rect->y = place_along(area.y, area.height, rect->height, def->anchor.y, def->offset.y * panel->view_scale,
                          frame->window.y);
    float ring = RING_ROOM * panel->unit * scale;
    panel->window = (cy_rect){rect->x - ring, rect->y + (panel->padding + panel->title_height) * scale - ring,
                              rect->width + 2 * ring, visible * scale + 2 * ring};
    cy_panel_scroll(panel, panel->scroll);
}

static float visible_height(const cy_panel* panel) {
    return panel->window.height / panel->scale - 2 * RING_ROOM * panel->unit;
}

void cy_panel_scroll(cy_panel* panel, float scroll) {
    panel->scroll = cy_max(cy_min(scroll, panel->content_height - visible_height(panel)), 0);
}

void cy_panel_focus(const cy_menu_frame* frame, cy_panel* panel, const cy_widget* widget) {
    panel->focus = widget->id;
    panel->focus_place = (size_t)(widget - frame->widgets.items) - panel->first;
    // At either end, the text beyond the widget comes into sight too, as far as it fits.
    bool first = true, last = true;
    for (size_t i = panel->first; i < panel->end; i++) {
        const cy_widget* other = &frame->widgets.items[i];
        first = first && !(other->id && other->row < widget->row);
        last = last && !(other->id && other->row > widget->row);
    }
    float wanted = first ? 0 : last ? panel->content_height : panel->scroll;
    float lowest = widget->rect.y + widget->rect.height - visible_height(panel);
    cy_panel_scroll(panel, cy_clamp(wanted, lowest, widget->rect.y));
}

// A new panel starts on its primary button. When the widget with the focus goes, the one in its place gets
// it.
static void keep_focus(const cy_menu_frame* frame, cy_panel* panel) {
    const cy_widget* heir = NULL;
    for (size_t i = panel->first; i < panel->end; i++) {
        const cy_widget* widget = &frame->widgets.items[i];
        if (!widget->id) {
            continue;
        }
        if (widget->id == panel->focus) {
            panel->focus_place = i - panel->first;
            return;
        }
        bool better = panel->focus ? i - panel->first <= panel->focus_place : widget->style.primary;
        heir = !heir || (better && (panel->focus || !heir->style.primary)) ? widget : heir;
    }
    if (heir) {
        cy_panel_focus(frame, panel, heir);
    }
}

void cy_ui_end(cy_ui* ui) {
    if (!ui->panel_open) {
        return;
    }
    close_row(ui);
    ui->panel_open = false;
    cy_panel* panel = last_panel(ui);
    place_panel(&ui->frame, panel);
    keep_focus(&ui->next, panel);
    cy_panel_paint(ui, panel);
}

bool cy_ui_back(cy_ui* ui) {
    cy_ui_intent intent;
    return ui->panel_open && cy_ui_take_intent(ui, last_panel(ui)->id, &intent);
}

cy_rect cy_widget_rect(const cy_panel* panel, const cy_widget* widget) {
    float scale = panel->scale;
    float top = panel->padding + panel->title_height + widget->rect.y - panel->scroll;
    return (cy_rect){panel->rect.x + (panel->padding + widget->rect.x) * scale, panel->rect.y + top * scale,
                     widget->rect.width * scale, widget->rect.height * scale};
}

cy_rect cy_widget_control(const cy_panel* panel, const cy_widget* widget) {
    cy_rect rect = cy_widget_rect(panel, widget);
    float unit = panel->unit * panel->scale;
    float before = widget->label ? 0.4f * rect.width : 12 * unit;
    float after = (widget->kind == CY_WIDGET_SLIDER ? 62 : 8) * unit;
    return (cy_rect){rect.x + before, rect.y, cy_max(rect.width - before - after, 1), rect.height};
}
