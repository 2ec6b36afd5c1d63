// What an actor looks like. This is plain data in the world; the view draws it.
#ifndef COYOTE_RENDERABLE_H
#define COYOTE_RENDERABLE_H

#include <coyote/actor.h>

CY_BEGIN_API

// A triangle points up, about the centre of its bounds. A circle fills its size, so it can be an ellipse.
CY_ENUM(cy_shape, CY_RECTANGLE, CY_CIRCLE, CY_TRIANGLE);

// From "screen" on they are those of paint programs, and cost a copy of the picture for each batch.
CY_ENUM(cy_blend, CY_BLEND_ALPHA, CY_BLEND_ADD, CY_BLEND_MULTIPLY, CY_BLEND_OPAQUE, CY_BLEND_SCREEN,
        CY_BLEND_OVERLAY, CY_BLEND_DARKEN, CY_BLEND_LIGHTEN, CY_BLEND_DODGE, CY_BLEND_BURN,
        CY_BLEND_HARD_LIGHT, CY_BLEND_SOFT_LIGHT, CY_BLEND_DIFFERENCE, CY_BLEND_EXCLUSION);

// How a frame fills a size: whole and in proportion, stretched to it, or repeated between its nine-patch
// borders.
CY_ENUM(cy_fit, CY_FIT_CONTAIN, CY_FIT_STRETCH, CY_FIT_REPEAT);

// One picture of a sheet in the catalog; see <coyote/sprite.h>. All zeros is none.
CY_STRUCT(cy_frame, (cy_id, sheet), (int, index));

// The actor's picture: a frame or a shape. Needs a cy_transform.
CY_STRUCT(cy_renderable, (cy_frame, frame), // drawn in place of the shape, if it names a sheet
          (cy_shape, shape),                //
          (cy_vec2, size),                  // for a frame, 0 by 0 is its own size
          (cy_vec2, anchor), // the point put at the position, in sizes from the middle: (0, 0.5) is the feet
          (float, corner),   // the radius that rounds a rectangle
          (cy_color, tint),  // white by default
          (float, fade),     // 1 - alpha: 0 is solid and 1 invisible
          (int, z),          // higher is in front; equals go in the order made
          (cy_blend, blend), //
          (cy_fit, fit),     //
          (cy_id, shader),   // a fragment shader that the app defines; none by default
          (bool, flip_x), (bool, flip_y), (bool, hidden));

typedef struct cy_character_def {
    cy_vec2 position;
    cy_vec2 size;       // 32 by 32 for the plain shape; a frame's own size otherwise
    cy_frame frame;     // a rounded square by default
    cy_color tint;      // a warm orange for the plain shape
    float speed;        // units a second; 200 by default
    const char* action; // the axis that steers it; "move" by default
    int player;
    bool solid;  // whether other solids push it
    bool fenced; // gives it a cy_fence, so that it stays in sight of a camera that stands still
} cy_character_def;

// Spawns an actor that a player can walk about: a transform, renderable, motion, action movement and round
// collider. 0, with nothing left behind, if any of them is refused.
cy_actor cy_spawn_character(cy_world* world, const cy_character_def* def);

CY_END_API

#endif
