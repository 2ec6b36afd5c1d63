// Cameras that belong to the view: split screen, a minimap, or each player's own picture online.
//
//     static void viewports(cy_canvas* canvas, const cy_world* world, float fraction) {  // the app's
//     `viewports` hook
//         for (int i = 0; i < 2; i++) {
//             cy_begin_viewport(canvas, &(cy_viewport){cy_split_view(canvas, i, 2), {.target = heroes[i]}});
//             cy_end_viewport(canvas);
//         }
//     }
//
// They are no part of the world, so machines that play together may each have their own. No call fails.
#ifndef COYOTE_VIEWPORT_H
#define COYOTE_VIEWPORT_H

#include <coyote/draw.h>
#include <coyote/transform.h>

CY_BEGIN_API

enum {
    CY_MAX_VIEWPORTS = 12 // in a frame; what is drawn in further ones is left out
};

typedef struct cy_viewport {
    cy_rect rect;     // in the view's units; the whole view by default
    cy_camera camera; // its `target` is followed with its `lag` and `bounds`, as the world's own camera does
    cy_color background;  // the view's by default
    bool tiles_only;      // leaves out actors and particles, as for a map
    bool ignores_pointer; // the pointer then sees the world through what lies under it
} cy_viewport;

// Draws the world's tiles, actors and particles through a camera, over the viewports before it and under the
// HUD. Up to cy_end_viewport, the world and fixed spaces are this viewport's, and (0, 0) of the second is its
// corner. Elsewhere they are the first one's.
void cy_begin_viewport(cy_canvas* canvas, const cy_viewport* given);
void cy_end_viewport(cy_canvas* canvas);

// One of `count` equal parts of the view: two side by side, and more in rows. A line of the border parts
// them.
cy_rect cy_split_view(const cy_canvas* canvas, int index, int count);

CY_END_API

#endif
