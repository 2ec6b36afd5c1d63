// Menus that work by keyboard, gamepad, pointer and touch.
//
// Describe the menus in every frame, and act on what each call returns. There is nothing to create or free:
// a widget is known by its label and its panel's name.
//
//     cy_ui_begin(ui, &(cy_panel_def){.name = "title", .title = "Moon Miner"});
//     if (cy_ui_button(ui, "Start")) { ... }
//     cy_ui_toggle(ui, "Hard mode", &hard);
//     cy_ui_end(ui);
//
// A panel stacks its widgets, is as tall as they need, and scrolls if the window is not. It takes the keys
// and pads from the game while it is shown, unless it is passive. A widget outside any panel goes into a
// plain one in the middle. Labels and formats are copied, in the player's language. Nothing here fails: with
// no memory, a widget is left out.
#ifndef COYOTE_UI_H
#define COYOTE_UI_H

#include <coyote/renderable.h>
#include <coyote/text.h>

CY_BEGIN_API

typedef struct cy_ui cy_ui;

// Lengths here and below are in the panel's units. Those are window points, enlarged in a large window, or
// the game's logical units for a panel that is `in_view`.
typedef struct cy_theme {
    cy_color text;
    cy_color accent; // focus, sliders, primary buttons
    cy_color panel;  // its background; other shades are mixed from these three
    cy_color warning;
    float text_size; // 16 by default; widgets and spacing grow with it
    float corner;    // of widgets; 8 by default, and below 0 for square ones
    const cy_font* font;
    cy_frame frame; // a nine-slice picture in place of a panel's plain background
    // For pixel art: the units to a pixel of the frame, icons and font. Panels are then scaled so that those
    // stay whole.
    float pixel;
} cy_theme;

// Styles the panels begun from now on, the engine's own too, until it is set again. NULL is the default.
void cy_ui_theme(cy_ui* ui, const cy_theme* theme);

typedef struct cy_panel_def {
    const char* name;      // tells panels apart; the title by default
    const char* title;     // a heading that does not scroll
    cy_vec2 anchor;        // where it sits in the window: (0, 0) is the middle, (-1, -1) the top left corner
    cy_vec2 offset;        // from there
    float width;           // 300 by default; never wider than the window
    float max_height;      // beyond which it scrolls; the window's by default
    bool in_view;          // placed in the game's view, and scaled with it, not in the window
    bool passive;          // leaves the keys to the game; used by pointer and touch, or after Tab
    bool modal;            // dims and blocks all that came before it
    bool bare;             // no background or padding
    const cy_theme* theme; // for this panel alone
} cy_panel_def;

// Begin and end a panel. Panels do not nest: beginning one ends the one before. Later ones are in front. NULL
// is all defaults.
void cy_ui_begin(cy_ui* ui, const cy_panel_def* def);
void cy_ui_end(cy_ui* ui);

// Puts the next `columns` widgets side by side, with equal widths.
void cy_ui_row(cy_ui* ui, int columns);

typedef struct cy_widget_style {
    const char* name; // tells it apart in place of its label, for one whose label changes
    cy_color color;   // of the text
    float size;       // of the text
    float weight;     // as in cy_text_def
    float span;       // how many of a row's columns it takes; 1 by default, and may be a fraction
    cy_align align;   // of a label
    bool muted;       // a quieter colour
    bool warning;     // the theme's warning colour
    bool monospace;
    bool compact;  // a lower button, for tables and toolbars
    bool primary;  // a button that starts with the focus, and is filled with the accent until that moves on
    bool disabled; // shown, but cannot be used
    bool rich;     // its text has tags, as in cy_text_def
    cy_frame icon; // before a button's label, or alone if that is empty
} cy_widget_style;

// Styles the next widget only.
void cy_ui_style(cy_ui* ui, const cy_widget_style* style);

// Text made as printf would, wrapped to the panel.
void cy_ui_label(cy_ui* ui, const char* format, ...) CY_PRINTF_(2, 3);

// A small heading with a rule, over a group of widgets.
void cy_ui_heading(cy_ui* ui, const char* text);

// A name on the left and its value on the right.
void cy_ui_value(cy_ui* ui, const char* label, const char* format, ...) CY_PRINTF_(3, 4);

// Empty room between widgets.
void cy_ui_gap(cy_ui* ui, float height);

// A button, which is true once for each press.
bool cy_ui_button(cy_ui* ui, const char* label);

// A switch, and a choice among options. They edit `*value`, and are true when they changed it.
bool cy_ui_toggle(cy_ui* ui, const char* label, bool* value);
bool cy_ui_choice(cy_ui* ui, const char* label, int* value, const char* const* options, int count);

// A line of text to edit, of up to `size` bytes with its zero. It takes an input method and a phone's
// keyboard. True once when it is confirmed.
bool cy_ui_text(cy_ui* ui, const char* label, char* text, size_t size);

typedef struct cy_slider_def {
    float min, max;   // 0 to 1, shown as a percentage, by default
    float step;       // values are multiples of it from `min`; by default keys move a twentieth
    const char* text; // shown in place of the number
} cy_slider_def;

// A slider, which is true when it changed `*value`. `def` may be NULL.
bool cy_ui_slider(cy_ui* ui, const char* label, float* value, const cy_slider_def* def);

typedef struct cy_list_item {
    const char* label; // in a grid, shown only where there is no picture
    cy_frame picture;
    int amount;    // shown unless it is 0
    bool disabled; // it can be selected, but not chosen
} cy_list_item;

typedef struct cy_list_def {
    const char* name; // tells lists apart
    const cy_list_item* items;
    int count;
    int columns; // above 1, it is a grid of squares
    int rows;    // in sight, beyond which it scrolls; up to 6 by default
} cy_list_def;

// A list or grid, in which the keys and the pointer move `*selected`. True once when that item is chosen.
bool cy_ui_list(cy_ui* ui, const cy_list_def* def, int* selected);

// A frame of a sheet, fitted to that height.
void cy_ui_image(cy_ui* ui, cy_frame frame, float height);

typedef struct cy_ui_place {
    cy_rect rect;
    float scale;
    int z;
} cy_ui_place;

// Draws a picture in its place. `user` is what cy_ui_picture was given, and must last until the panel ends.
typedef void cy_ui_painter(cy_canvas* canvas, const cy_ui_place* place, const void* user);

// Leaves room for a picture of the game's own. When the panel ends, `paint` gets the place in the canvas's
// current space, the size there of one of the panel's units, and the z to draw at.
void cy_ui_picture(cy_ui* ui, float height, cy_ui_painter* paint, const void* user);

// Inside a panel: true once when Escape or a pad's B was pressed while it had the focus.
bool cy_ui_back(cy_ui* ui);

// Shows a message for a few seconds, longer if it is long. It can be called at any time, and takes no
// input. The newest four are kept, each cut at 511 bytes; a repeat only renews its message.
void cy_ui_toast(cy_ui* ui, cy_log_level level, const char* format, ...) CY_PRINTF_(3, 4);

// Whether a menu has the keys and pads, so that the game does not.
bool cy_ui_has_focus(const cy_ui* ui);

CY_END_API

#endif
