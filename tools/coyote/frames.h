// The pixels of a sheet's frames.
#ifndef COYOTE_TOOL_FRAMES_H
#define COYOTE_TOOL_FRAMES_H

#include "sim/sprites/sheet.h"
#include "tool.h"

// Where the pixel (u, v) of a frame's upright, trimmed part lies in its page.
static inline uint8_t* frame_pixel(const cy_bitmap* page, const cy_sheet_frame* frame, int u, int v) {
    return frame->turned ? cy_bitmap_at(page, frame->x + frame->height - 1 - v, frame->y + u)
                         : cy_bitmap_at(page, frame->x + u, frame->y + v);
}

// Draws every frame with its name and size. All of them lie inside their pages.
cy_result draw_contact_sheet(const cy_sheet* sheet, const cy_bitmap* pages, const char* title,
                             cy_bitmap* picture, cy_error* error);

#endif
