// The menus' state. Each frame's widgets are kept as a list until the next frame has been described. Events
// are tested against that list and become intents, which the widgets' calls pick up.
#ifndef COYOTE_UI_MENUS_H
#define COYOTE_UI_MENUS_H

#include <stdarg.h>

#include <coyote/draw.h>

#include "base/array.h"
#include "ui/feed.h"

#define CY_FINGER_SIDE 44.0f // points: the least height of what a finger must hit

// In window space: touch controls, then the panels, then toasts.
enum {
    CY_TOUCH_Z = 900,
    CY_PANEL_Z = 1000,
    CY_PANEL_Z_STEP = 16,
    CY_TOAST_Z = 30000,
};

typedef enum cy_widget_kind {
    CY_WIDGET_LABEL,
    CY_WIDGET_HEADING,
    CY_WIDGET_VALUE,
    CY_WIDGET_PICTURE, // or, with no painter, a gap
    CY_WIDGET_BUTTON,  // this and the rest can have the focus
    CY_WIDGET_TOGGLE,
    CY_WIDGET_CHOICE,
    CY_WIDGET_SLIDER,
    CY_WIDGET_TEXT,
    CY_WIDGET_LIST,
} cy_widget_kind;

typedef struct cy_shown_item {
    cy_list_item item; // its label is not kept
    int index;
    size_t label;
} cy_shown_item;

typedef struct cy_list_state {
    int count, columns, rows;
    int selected, revealed;        // the second was last scrolled to
    float scroll;                  // in rows
    cy_vec2 cell;                  // in the panel's units
    size_t first_item, item_count; // of those in sight, among the frame's
} cy_list_state;

typedef struct cy_widget {
    uint32_t id; // 0 if it cannot be used
    cy_widget_kind kind;
    size_t panel;
    int row;
    cy_rect rect;              // in the panel's units, from the top left of what scrolls
    size_t name, label, value; // places in the frame's text
    cy_widget_style style;     // with its size filled in
    float amount;              // of a toggle or slider, from 0 to 1
    cy_ui_painter* paint;
    const void* user;
    cy_list_state list;
} cy_widget;

typedef struct cy_panel {
    uint32_t id;
    cy_panel_def def; // its pointers are not kept
    cy_theme theme;
    size_t title;
    size_t first, end; // its widgets
    float unit;        // the theme's text size over the default one: lengths grow with it
    float scale;       // points to one of its units
    float view_scale;  // the same for its offset
    float text_step;   // with a theme of pixel art, sizes are multiples of this; otherwise 0
    float padding, inner_width, title_height, content_height; // in its units
    cy_rect rect, window; // in points: all of it, and the part that scrolls
    float scroll;         // in its units
    float age;            // in seconds
    uint32_t focus;       // the widget that has it when the panel does
    size_t focus_place;   // among its widgets, for when that one is gone
} cy_panel;

typedef struct cy_menu_frame {
    CY_ARRAY(cy_panel) panels;
    CY_ARRAY(cy_widget) widgets;
    CY_ARRAY(cy_shown_item) items;
    CY_ARRAY(char) text;
} cy_menu_frame;

typedef enum cy_ui_intent_kind {
    CY_INTENT_ACCEPT,
    CY_INTENT_STEP, // by `amount`, which is -1 or 1
    CY_INTENT_SET,  // to `amount`: from 0 to 1, or a list's item
    CY_INTENT_BACK, // for a panel
} cy_ui_intent_kind;

typedef struct cy_ui_intent {
    uint32_t target;
    cy_ui_intent_kind kind;
    float amount;
} cy_ui_intent;

typedef enum cy_drag {
    CY_DRAG_NONE,
    CY_DRAG_PRESS,
    CY_DRAG_SLIDER,
    CY_DRAG_CONTENT,
    CY_DRAG_SCROLLBAR,
    CY_DRAG_LIST,
} cy_drag;

// The mouse button or finger that went down on a panel.
typedef struct cy_grip {
    cy_drag drag;
    cy_ui_event press;
    uint32_t panel, widget;
    float scroll, list_scroll; // when it went down
} cy_grip;

enum {
    CY_MAX_INTENTS = 32,
    CY_MAX_TOASTS = 4,
    CY_TOAST_BYTES = 512,
};

typedef struct cy_toast {
    char text[CY_TOAST_BYTES];
    cy_log_level level;
    float age, life; // in seconds
} cy_toast;

// The line of text that has the focus, or had it last. Places are bytes.
typedef struct cy_editor {
    uint32_t widget;
    size_t caret, anchor; // the selection is between them
    float scroll;         // in the panel's units
    float idle_seconds;
    char composing[128], queue[4096];
} cy_editor;

struct cy_ui {
    const cy_allocator* allocator;
    cy_ui_frame frame;
    cy_theme theme;
    cy_menu_frame shown, next;

    // While a frame is described.
    bool describing, panel_open;
    cy_widget_style style;
    int row;
    float columns, columns_used;
    size_t row_first;

    uint32_t focus; // a panel
    uint32_t hover; // a widget
    bool touched;   // a finger was used last, so the focus is not shown
    cy_grip grip;
    cy_ui_intent intents[CY_MAX_INTENTS];
    int intent_count;
    cy_editor editor;

    cy_toast toasts[CY_MAX_TOASTS];
    int toast_count;
};

static inline cy_rect cy_rect_grown(cy_rect rect, float by) {
    return (cy_rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

// Defaults filled in. `theme` may be NULL.
cy_theme cy_theme_complete(const cy_theme* theme);

// Copies text into the next frame and gives its place. Without memory, that of an empty text.
size_t cy_ui_keep(cy_ui* ui, const char* text);
size_t cy_ui_keep_formatted(cy_ui* ui, const char* format, va_list arguments) CY_PRINTF_(2, 0);
const char* cy_menu_text(const cy_menu_frame* frame, size_t place);

// These give NULL if there is none.
cy_panel* cy_menu_panel(const cy_menu_frame* frame, uint32_t id);
const cy_widget* cy_menu_widget(const cy_menu_frame* frame, uint32_t id);

// Adds a widget of no height to the open panel, and uses up the style. NULL outside a frame or without
// memory.
cy_widget* cy_ui_add(cy_ui* ui, cy_widget_kind kind, const char* label);

// Takes the oldest intent for a widget or panel.
bool cy_ui_take_intent(cy_ui* ui, uint32_t target, cy_ui_intent* intent);

// In points.
cy_rect cy_widget_rect(const cy_panel* panel, const cy_widget* widget);

// The part of a slider or choice that is its control, in points.
cy_rect cy_widget_control(const cy_panel* panel, const cy_widget* widget);

// The item that a key leads to, or that is at a point. -1 for none.
int cy_list_step(const cy_list_state* list, int direction, bool sideways);
int cy_list_item_at(const cy_panel* panel, const cy_widget* widget, cy_vec2 point);
void cy_list_scroll(cy_list_state* list, float rows);

// Scrolls as near to `scroll` as the content allows.
void cy_panel_scroll(cy_panel* panel, float scroll);

// Gives a widget its panel's focus, and scrolls it into sight.
void cy_panel_focus(const cy_menu_frame* frame, cy_panel* panel, const cy_widget* widget);

// The first panel that no modal one blocks.
size_t cy_menu_first_reachable(const cy_menu_frame* frame);

// How text is set in a panel, with lengths in its units.
cy_text_def cy_widget_text(const cy_panel* panel, const cy_widget_style* style);
cy_widget_style cy_title_style(const cy_panel* panel);

void cy_panel_paint(cy_ui* ui, const cy_panel* panel);
void cy_toasts_paint(cy_ui* ui);

#endif
