// What polygons and curves are worked out in. The canvas keeps one, so that steady drawing allocates nothing.
#ifndef COYOTE_GFX_MESHES_FIGURE_H
#define COYOTE_GFX_MESHES_FIGURE_H

#include <coyote/mesh.h>

#include "base/array.h"

typedef struct cy_figure {
    const cy_allocator* allocator;
    CY_ARRAY(cy_vec2) points; // joined by straight lines, and none equal to the one before
    CY_ARRAY(cy_vertex) vertices;
    CY_ARRAY(int) indices, links;
    bool is_closed;
    float pixel; // its size in the figure's units
} cy_figure;

// Fills `points` from a line as it was given, and empties the rest. NULL if there is nothing to draw.
cy_figure* cy_figure_trace(cy_canvas* canvas, const cy_vec2* points, int count, cy_bend bend, bool is_closed);

static inline float cy_cross(cy_vec2 a, cy_vec2 b) {
    return a.x * b.y - a.y * b.x;
}

#endif
