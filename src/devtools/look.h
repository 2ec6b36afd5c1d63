// The look that the tools' panels and lines share, whatever theme the game has.
#ifndef COYOTE_DEVTOOLS_LOOK_H
#define COYOTE_DEVTOOLS_LOOK_H

#include <coyote/draw.h>
#include <coyote/ui.h>

#define CY_TOOL_INK CY_RGB(0x12161f)
#define CY_TOOL_BLUE CY_RGB(0x4cc9f0)
#define CY_TOOL_GREEN CY_RGB(0x5dff8f)
#define CY_TOOL_YELLOW CY_RGB(0xffe14d)
#define CY_TOOL_PINK CY_RGB(0xff5fc8)

// Begins a panel that leaves the keys to the game.
void cy_begin_tool_panel(cy_ui* ui, cy_panel_def panel);

bool cy_tool_button(cy_ui* ui, const char* label, cy_widget_style style);

// A line of quiet text.
void cy_tool_hint(cy_ui* ui, const char* text);

// Makes the next row of cy_ui_value a tight one, and returns `ui`.
cy_ui* cy_tight(cy_ui* ui);

#endif
