// The shapes that the rules see: colliders, bodies, platforms and the edges of solid tiles.
#ifndef COYOTE_DEVTOOLS_OUTLINES_H
#define COYOTE_DEVTOOLS_OUTLINES_H

#include <coyote/draw.h>

// Draws those in view over the whole picture, and marks the chosen actor, which may be 0.
void cy_draw_outlines(cy_canvas* canvas, const cy_world* world, float fraction, cy_actor chosen);

// The smallest actor within `reach` of a point in the world, or 0.
cy_actor cy_pick_actor(const cy_world* world, cy_vec2 point, float reach);

// The actor's component of a type that the game may not list, or NULL. It links nothing of that type.
const void* cy_component_named(const cy_world* world, cy_actor actor, const char* type);

// Draws a line between two points of the world in the window's space, which must be the current one, so that
// it is as thin at any zoom and no pass blurs it.
void cy_trace_line(cy_canvas* canvas, cy_vec2 from, cy_vec2 to, cy_color color);

void cy_trace_ring(cy_canvas* canvas, cy_vec2 middle, float radius, cy_color color); // in points

// constraints.c: the joints and contacts of rigid bodies within a part of the world.
void cy_draw_constraints(cy_canvas* canvas, const cy_world* world, float fraction, cy_rect view);

#endif
