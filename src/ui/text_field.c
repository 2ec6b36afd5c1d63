// A line of text to edit. What the player does waits in a queue, in which control characters stand for the
// editing keys, until the widget's next call brings the text.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "ui/paint.h"

#define FIELD_HEIGHT 2.75f // in text sizes
#define LABEL_SHARE 0.34f
#define BLINK_SECONDS 0.53f

enum {
    FIRST_KEY = 0x10, // plus a cy_edit_key
    EXTENDS = 0x0e,   // the selection, by the move that follows
};

static const cy_widget* focused_field(const cy_ui* ui) {
    const cy_panel* panel = cy_menu_panel(&ui->shown, ui->focus);
    const cy_widget* widget = panel ? cy_menu_widget(&ui->shown, panel->focus) : NULL;
    return widget && widget->kind == CY_WIDGET_TEXT ? widget : NULL;
}

static cy_rect box_of(const cy_widget* widget, cy_rect rect) {
    return cy_rect_between(rect, rect.x + (widget->label ? LABEL_SHARE * rect.width : 0),
                           rect.x + rect.width);
}

bool cy_ui_typing_place(const cy_ui* ui, cy_rect* place) {
    const cy_widget* widget = focused_field(ui);
    if (widget && place) {
        *place = box_of(widget, cy_widget_rect(&ui->shown.panels.items[widget->panel], widget));
    }
    return widget != NULL;
}

// The editor goes to the field with the focus, with its caret at the end. False if there is none.
static bool attend(cy_ui* ui) {
    const cy_widget* widget = focused_field(ui);
    if (widget && widget->id != ui->editor.widget) {
        ui->editor = (cy_editor){widget->id, SIZE_MAX, SIZE_MAX};
    }
    return widget != NULL;
}

static void enqueue(cy_editor* editor, const char* bytes, size_t count) {
    size_t length = strlen(editor->queue);
    if (length + count < sizeof editor->queue) {
        memcpy(editor->queue + length, bytes, count);
        editor->queue[length + count] = 0;
    }
}

void cy_ui_edit(cy_ui* ui, cy_edit_key key, bool extends) {
    if (attend(ui)) {
        enqueue(&ui->editor, (char[]){EXTENDS, (char)(FIRST_KEY + key)} + !extends, 1 + (size_t)extends);
    }
}

void cy_ui_type(cy_ui* ui, const char* text) {
    for (const char* end = text + strlen(text); text < end && attend(ui);) {
        char bytes[4];
        uint32_t character = cy_utf8_next(&text, end);
        ui->editor.composing[0] = 0;
        if (character == '\b') {
            cy_ui_edit(ui, CY_EDIT_BACKSPACE, false);
        } else if (character >= ' ' && (character < 0x7f || character > 0x9f)) {
            enqueue(&ui->editor, bytes, cy_utf8_encode(character, bytes));
        }
    }
}

void cy_ui_compose(cy_ui* ui, const char* text) {
    if (attend(ui)) {
        snprintf(ui->editor.composing, sizeof ui->editor.composing, "%s", text);
        cy_text_mend(ui->editor.composing, sizeof ui->editor.composing);
    }
}

bool cy_ui_is_composing(const cy_ui* ui) {
    const cy_widget* widget = focused_field(ui);
    return widget && widget->id == ui->editor.widget && ui->editor.composing[0];
}

void cy_ui_selection(const cy_ui* ui, cy_string* text) {
    const cy_widget* widget = focused_field(ui);
    const cy_editor* editor = &ui->editor;
    const char* shown = widget ? cy_menu_text(&ui->shown, widget->value) : "";
    size_t first = editor->caret < editor->anchor ? editor->caret : editor->anchor,
           end = editor->caret + editor->anchor - first;
    if (widget && widget->id == editor->widget && first < end && end <= strlen(shown)) {
        cy_string_append(text, shown + first, end - first);
    }
}

// An accent or a variation selector is part of the letter before it.
static bool is_inside_letter(const char* at) {
    const char* rest = at;
    uint32_t character = *at ? cy_utf8_next(&rest, at + strlen(at)) : 0;
    return (*at & 0xc0) == 0x80 || (character >= 0x300 && character <= 0x36f) ||
           (character >= 0xfe00 && character <= 0xfe0f);
}

static size_t step_from(const char* text, size_t place, bool forward) {
    while (forward ? text[place] : place > 0) {
        place += forward ? 1 : (size_t)-1;
        if (!is_inside_letter(text + place)) {
            break;
        }
    }
    return place;
}

static void replace_selection(cy_editor* editor, char* text, size_t size, const char* bytes, size_t count) {
    size_t first = editor->caret < editor->anchor ? editor->caret : editor->anchor,
           end = editor->caret + editor->anchor - first;
    size_t rest = strlen(text + end) + 1;
    if (first + count + rest <= size) {
        memmove(text + first + count, text + end, rest);
        memcpy(text + first, bytes, count);
        editor->caret = editor->anchor = first + count;
    }
}

static void press_key(cy_editor* editor, char* text, size_t size, cy_edit_key key, bool extends) {
    bool forward = key == CY_EDIT_RIGHT || key == CY_EDIT_DELETE || key == CY_EDIT_END || key == CY_EDIT_ALL;
    bool deletes = key == CY_EDIT_BACKSPACE || key == CY_EDIT_DELETE;
    if (key >= CY_EDIT_HOME) {
        editor->caret = forward ? strlen(text) : 0;
    } else if (editor->caret == editor->anchor || (extends && !deletes)) {
        editor->caret = step_from(text, editor->caret, forward);
    } else if (!deletes && (editor->anchor > editor->caret) == forward) {
        editor->caret = editor->anchor;
    }
    if (deletes) {
        replace_selection(editor, text, size, "", 0);
    }
    editor->anchor = key == CY_EDIT_ALL ? 0 : extends ? editor->anchor : editor->caret;
}

static size_t settle(const char* text, size_t place) {
    place = place < strlen(text) ? place : strlen(text);
    return is_inside_letter(text + place) ? step_from(text, place, false) : place;
}

static void edit(cy_editor* editor, char* text, size_t size) {
    editor->caret = settle(text, editor->caret);
    editor->anchor = settle(text, editor->anchor);
    editor->idle_seconds = editor->queue[0] ? 0 : editor->idle_seconds;
    for (const char *at = editor->queue, *end = at + strlen(at); at < end;) {
        bool extends = *at == EXTENDS;
        const char* start = at += extends;
        uint32_t character = cy_utf8_next(&at, end);
        if (character < ' ') {
            press_key(editor, text, size, (cy_edit_key)(character - FIRST_KEY), extends);
        } else {
            replace_selection(editor, text, size, start, (size_t)(at - start));
        }
    }
    editor->queue[0] = 0;
}

static float width_of(cy_canvas* canvas, const cy_text_def* def, const char* text, size_t length) {
    return cy_measure_text(canvas, def, "%.*s", (int)length, text).x;
}

// Puts the caret at the gap that is nearest to `x`, in the panel's units from the left of the widget.
static void point_caret(cy_ui* ui, const cy_widget* widget, const char* text, float x) {
    const cy_panel* panel = &ui->next.panels.items[widget->panel];
    cy_text_def def = cy_widget_text(panel, &widget->style);
    x += widget->rect.x - box_of(widget, widget->rect).x - CY_INSET * panel->unit + ui->editor.scroll;
    size_t place = 0;
    for (float left = 0; text[place]; place = step_from(text, place, true)) {
        float right = width_of(ui->frame.canvas, &def, text, step_from(text, place, true));
        if (x < (left + right) / 2) {
            break;
        }
        left = right;
    }
    ui->editor.caret = ui->editor.anchor = place;
    ui->editor.idle_seconds = 0;
}

static void keep_caret_in_sight(cy_ui* ui, const cy_widget* widget, const char* text) {
    const cy_panel* panel = &ui->next.panels.items[widget->panel];
    cy_editor* editor = &ui->editor;
    cy_text_def def = cy_widget_text(panel, &widget->style);
    float room = box_of(widget, widget->rect).width - 2 * CY_INSET * panel->unit;
    float composed = width_of(ui->frame.canvas, &def, editor->composing, strlen(editor->composing));
    float caret = width_of(ui->frame.canvas, &def, text, editor->caret) + composed;
    float whole = width_of(ui->frame.canvas, &def, text, strlen(text)) + composed;
    editor->scroll = cy_clamp(cy_clamp(editor->scroll, caret - room, caret), 0, cy_max(whole - room, 0));
}

bool cy_ui_text(cy_ui* ui, const char* label, char* text, size_t size) {
    ui->style.rich = false;
    cy_widget* widget = cy_ui_add(ui, CY_WIDGET_TEXT, label);
    if (!widget) {
        return false;
    }
    widget->rect.height = FIELD_HEIGHT * widget->style.size;
    if (!text || !size) {
        return false;
    }
    text[size - 1] = 0;
    attend(ui);
    bool is_edited = widget->id && widget->id == ui->editor.widget, is_confirmed = false;
    for (cy_ui_intent intent; cy_ui_take_intent(ui, widget->id, &intent);) {
        is_confirmed |= intent.kind == CY_INTENT_ACCEPT;
        if (intent.kind == CY_INTENT_SET && is_edited) {
            point_caret(ui, widget, text, intent.amount * widget->rect.width);
        }
    }
    if (is_edited) {
        ui->editor.idle_seconds += ui->frame.seconds;
        edit(&ui->editor, text, size);
        keep_caret_in_sight(ui, widget, text);
    }
    widget->value = cy_ui_keep(ui, text);
    return is_confirmed;
}

// The selection, the line under what an input method is composing, and the caret.
static void paint_marks(const cy_painter* paint, const cy_text_def* def, const char* text, cy_rect field) {
    const cy_editor* editor = &paint->ui->editor;
    float caret = width_of(paint->canvas, def, text, editor->caret),
          anchor = width_of(paint->canvas, def, text, editor->anchor);
    float composed = width_of(paint->canvas, def, editor->composing, strlen(editor->composing));
    cy_rect mark = {def->position.x + cy_min(caret, anchor), field.y + field.height / 4,
                    fabsf(caret - anchor), field.height / 2};
    cy_paint_box(paint, mark, cy_paint_shade(paint, paint->theme->accent, 0.45f), 0, 0);
    cy_paint_box(paint,
                 (cy_rect){def->position.x + caret, mark.y + mark.height, composed, 1.5f * paint->unit},
                 paint->theme->text, 0, 0);
    if (paint->ui->frame.reduced_motion || fmodf(editor->idle_seconds, 2 * BLINK_SECONDS) < BLINK_SECONDS) {
        cy_paint_box(paint,
                     (cy_rect){def->position.x + caret + composed, mark.y, 2 * paint->unit, mark.height},
                     paint->theme->accent, 0, 0);
    }
}

void cy_paint_text_field(const cy_painter* paint, const cy_widget* widget, cy_rect rect, const char* label) {
    const cy_theme* theme = paint->theme;
    const cy_editor* editor = &paint->ui->editor;
    const char* text = cy_menu_text(&paint->ui->next, widget->value);
    float inset = CY_INSET * paint->unit;
    bool is_edited = paint->ui->focus == paint->panel->id && paint->panel->focus == widget->id &&
                     editor->widget == widget->id;
    cy_rect field = box_of(widget, rect);
    cy_paint_line(paint, widget->style, CY_ALIGN_LEFT, cy_rect_between(rect, rect.x + inset, field.x - inset),
                  label);
    cy_paint_box(paint, field, cy_paint_shade(paint, CY_BLACK, 0.3f), paint->corner, 0);
    cy_paint_box(paint, field,
                 is_edited || cy_paint_has_focus(paint, widget) ? theme->accent
                                                                : cy_paint_shade(paint, theme->text, 0.25f),
                 paint->corner, 1.5f * paint->unit);
    cy_widget_style style = widget->style;
    style.align = CY_ALIGN_LEFT;
    cy_text_def def = cy_paint_text(paint, &style, cy_rect_grown(field, -inset));
    def.position.x -= is_edited ? editor->scroll * paint->panel->scale : 0;
    size_t caret = is_edited ? settle(text, editor->caret) : 0;
    cy_push_clip(paint->canvas, cy_rect_grown(field, -inset / 2));
    if (is_edited) {
        paint_marks(paint, &def, text, field);
    }
    cy_draw_text(paint->canvas, &def, "%.*s%s%s", (int)caret, text, is_edited ? editor->composing : "",
                 text + caret);
    cy_pop_clip(paint->canvas);
}
