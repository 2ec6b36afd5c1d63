// Where actors are and how they move: the built-in transform, parent, motion and camera.
#ifndef COYOTE_TRANSFORM_H
#define COYOTE_TRANSFORM_H

#include <coyote/actor.h>

CY_BEGIN_API

// A place in the world, also for an actor with a parent. A scale of 0 by 0 becomes 1 by 1 when it is added.
CY_STRUCT(cy_transform, (cy_vec2, position), //
          (float, rotation),                 // clockwise
          (cy_vec2, scale));                 // of the picture and of children's offsets, not of a collider

// Where an actor is; (0, 0) if it has no transform or is gone.
cy_vec2 cy_position(const cy_world* world, cy_actor actor);

// Moves an actor and its children without drawing, or sweeping a collider along, the way between, so
// nothing there stops a solid.
// CY_COMPONENT_MISSING or CY_ACTOR_GONE if it has no transform.
cy_result cy_teleport(cy_world* world, cy_actor actor, cy_vec2 position);

// Makes an actor follow another's transform and be destroyed with it. The child's own transform is rewritten
// when this is added, before contacts and at the end of each step, so move a child by these fields. Adding
// is refused if the parent has no transform or descends from the child. To change parents, remove and add.
CY_STRUCT(cy_parent, (cy_actor, actor), // not to be changed once added
          (cy_vec2, offset),            // in the parent's turned and scaled space
          (float, rotation),            // added to the parent's
          (cy_vec2, scale));            // times the parent's; 0 by 0 becomes 1 by 1

// In the Integrate phase, position += direction * speed * dt.
CY_STRUCT(cy_motion, (cy_vec2, direction), (float, speed));

// In the Update phase, sets the motion's direction to an axis action times `scale`.
CY_STRUCT(cy_action_movement, (cy_id, action), // "move" by default; a 1D axis moves along x
          (int, player),                       //
          (float, scale));                     // 0 becomes 1 when it is added

// In the Late phase, keeps an actor that has no parent inside an area, with as much of its renderable as
// fits.
CY_STRUCT(cy_fence, (cy_rect, area)); // from (0, 0) to the game's size by default

// The built-in singleton that says what is seen. Each scene starts with it at zoom 1, showing the world from
// (0, 0) to the game's size. It moves at the very end of a step.
CY_STRUCT(cy_camera, (cy_vec2, position), // the middle of the view
          (float, zoom),                  // 2 makes things twice as large
          (float, rotation),              //
          (cy_actor, target),             // followed, if it has a transform
          (cy_vec2, offset),              // from the target, such as a look ahead
          (float, lag),                   // seconds to close 63% of the gap; 0 keeps up exactly
          (cy_rect, bounds),              // the view stays inside, or centred if it is larger; empty for none
          (float, shake),                 // how far the picture shakes, in world units; it moves no position
          (float, shake_decay));          // units that `shake` loses each second

// Jumps to the target and into the bounds, with no lag and no interpolation. Never fails.
void cy_camera_cut(cy_world* world);

// Shakes by `distance`, fading over `seconds`, unless a stronger shake is under way. Never fails.
void cy_camera_shake(cy_world* world, float distance, float seconds);

// The part of the world in view, leaving out rotation and shake.
cy_rect cy_camera_view(const cy_world* world);

// For drawing: the transform or camera `fraction` (0 to 1) of the way through the latest step. They give the
// present values after a restore or a teleport. An actor with no transform gives all zeros.
cy_transform cy_transform_at(const cy_world* world, cy_actor actor, float fraction);
cy_camera cy_camera_at(const cy_world* world, float fraction);

CY_END_API

#endif
