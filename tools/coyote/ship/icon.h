// A game's icon, in the forms that its archives need.
#ifndef COYOTE_TOOL_ICON_H
#define COYOTE_TOOL_ICON_H

#include "tool.h"

// Writes icon.png and icon.ico into `folder`, from the icon.png in `source` or else from Coyote's own.
cy_result write_icons(const char* source, const char* folder, cy_error* error);

#endif
