// The developer tools, as the app takes them. docs/devtools.md describes them.
#ifndef COYOTE_DEVTOOLS_TOOLS_H
#define COYOTE_DEVTOOLS_TOOLS_H

#include "devtools/gauges.h"
#include "devtools/inspector.h"
#include "devtools/tuning.h"
#include "devtools/watch.h"

// What a key or a button of the time bar asks for.
typedef enum cy_tool_command {
    CY_TOOL_NOTHING,
    CY_TOOL_OVERLAY,
    CY_TOOL_TUNING,
    CY_TOOL_SLOWER,
    CY_TOOL_FASTER,
    CY_TOOL_REWIND, // until its key is released
    CY_TOOL_STEP_BACK,
    CY_TOOL_PAUSE,
    CY_TOOL_STEP,
    CY_TOOL_TAKE_OVER,
    CY_TOOL_SKIP_BACK,
    CY_TOOL_SKIP,
} cy_tool_command;

typedef struct cy_devtools {
    cy_app* app;
    cy_travel travel;
    cy_tuning tuning;
    cy_watch watch;
    cy_gauges gauges;
    cy_inspector inspector;
    bool overlay_shown, tuning_shown;
    float left, right, bottom; // how far the game has made way for each panel, from 0 to 1
    float bar_seconds;         // for how much longer a replay shows its time bar unasked
    cy_tool_command pressed;   // in the time bar; it waits until the frame has been drawn
} cy_devtools;

extern const cy_tools cy_developer_tools;

// keys.c. True if the tools took the event.
bool cy_devtools_event(void* self, const cy_host_event* event);
void cy_devtools_obey(cy_devtools* tools, cy_tool_command command);

// panels.c
void cy_devtools_describe(void* self, cy_ui* ui);
void cy_devtools_make_room(cy_devtools* tools, float seconds);
cy_rect cy_devtools_room(void* self, cy_vec2 window);

#endif
