// Placing rectangles in the smallest image that can be found.
#ifndef COYOTE_TOOL_PACK_LAYOUT_H
#define COYOTE_TOOL_PACK_LAYOUT_H

#include "tool.h"

typedef struct Box {
    int width, height;
    int x, y;     // set by lay_out
    size_t owner; // the caller's number for it, which settles ties
} Box;

// Reorders and places the boxes, `padding` apart, and gives the size that they cover. The same boxes always
// get the same places. CY_LIMIT_EXCEEDED if no image can hold them.
cy_result lay_out(Box* boxes, size_t count, int padding, Box* whole, cy_error* error);

#endif
