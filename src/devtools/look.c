#include "devtools/look.h"

static const cy_theme theme = {
    .text = CY_RGB(0xe8edf5), .accent = CY_TOOL_BLUE, .panel = CY_TOOL_INK, .text_size = 12, .corner = 4};

void cy_begin_tool_panel(cy_ui* ui, cy_panel_def panel) {
    panel.passive = true;
    panel.theme = &theme;
    cy_ui_begin(ui, &panel);
}

bool cy_tool_button(cy_ui* ui, const char* label, cy_widget_style style) {
    style.compact = true;
    cy_ui_style(ui, &style);
    return cy_ui_button(ui, label);
}

void cy_tool_hint(cy_ui* ui, const char* text) {
    cy_ui_style(ui, &(cy_widget_style){.muted = true});
    cy_ui_label(ui, "%s", text);
}

cy_ui* cy_tight(cy_ui* ui) {
    cy_ui_style(ui, &(cy_widget_style){.compact = true});
    return ui;
}
