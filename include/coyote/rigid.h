// Rigid bodies, which tumble, stack and swing. All of their state is in the world, so they rewind, save and
// go online with it.
//
//     cy_add(world, crate, cy_collider, .size = {16, 16});
//     cy_add(world, crate, cy_rigid, 0);
//
// They move after the Late phase, before contacts are told. Tiles, platforms and fixed solids are their
// ground. A game that uses them lists CY_RIGID_TYPES among its types.
#ifndef COYOTE_RIGID_H
#define COYOTE_RIGID_H

#include <coyote/hull.h>
#include <coyote/map.h>
#include <coyote/runner.h>

CY_BEGIN_API

// A kinematic body goes at its velocity whatever it meets, and a static one stays.
CY_ENUM(cy_rigid_kind, CY_DYNAMIC, CY_KINEMATIC, CY_STATIC);

// Its shapes are its actor's collider, which it makes solid, and the solid colliders of that actor's
// descendants. Write any field at any time; that wakes it. A default replaces a 0 only when it is added,
// where CY_TUNED_TO_ZERO is a real 0. Needs a cy_transform.
CY_STRUCT(cy_rigid, (cy_rigid_kind, kind), //
          (cy_vec2, velocity),             // of its centre of mass
          (float, spin),                   // radians a second, clockwise
          (float, density),  // mass for each square unit; 1 by default. A collider's `mass` overrides it
          (float, friction), // 0.6 by default
          (float, bounce),   // from 0 to 1
          (float, damping), (float, spin_damping), // the share lost in a second, about
          (float, gravity_scale),                  // 1 by default
          (bool, upright),                         // it never turns
          (bool, sleepless),                       //
          (cy_vec2, impulse),
          (float, twist),     // to be given in the next step; the second is about the actor's position
          (float, mass),      // as of the latest step
          (float, rest),      // seconds that it has been nearly still
          (cy_actor, island), // 0 while it is awake; else the oldest of those that sleep with it
          (uint32_t, island_size), (uint32_t, seal));

// Gives a body an impulse at a place in the world, or a force there for this step. CY_COMPONENT_MISSING for
// an actor that has no cy_rigid, and CY_INVALID_ARGUMENT for a value that is not finite.
cy_result cy_apply_impulse(cy_world* world, cy_actor actor, cy_vec2 impulse, cy_vec2 place);
cy_result cy_apply_force(cy_world* world, cy_actor actor, cy_vec2 force, cy_vec2 place);

// Another material for one shape of a body, or for a fixed solid, platform or tile layer. Ground that has
// none has a friction of 0.6. Two frictions mix by their geometric mean, and the greater bounce counts.
CY_STRUCT(cy_surface, (float, friction), (float, bounce));

// A singleton, so it can be tuned while the game runs.
CY_STRUCT(cy_physics, (cy_vec2, gravity), // (0, 1000) at first, as a runner's
          (int, substeps),         // 4 at first, and up to 64. More make long chains and great weights firmer
          (float, sleep_speed),    // 2 at first; with 0 nothing sleeps
          (float, bounce_speed),   // 30 at first; what meets more slowly does not bounce
          (float, parting_speed)); // 120 at first; the most at which overlapping bodies are parted

// Each leaves one thing free, its `value`, which a spring, a motor and limits act on.
CY_ENUM(cy_joint_kind, CY_HINGE, // the angle about `anchor`, from 0 as it was added
        CY_DISTANCE, // between `anchor` on the first and `end` on the second. It is a rod, unless it has a
                     // spring, motor or limits
        CY_SLIDER,   // the way along `axis`, from 0
        CY_WHEEL,    // the same, but the second also turns, and the motor drives that
        CY_WELD,     // nothing, unless a spring lets it bend
        CY_DRAG); // pulls `anchor` on the second to `end`, which the game may move, with at most `strength`

// Joins two actors, of which either may be 0 for the world. Places are in the world as it is added. It goes
// when either does. After that, all from `end` to `collides` may be changed.
CY_STRUCT(cy_joint, (cy_joint_kind, kind), (cy_actor, first), (cy_actor, second), //
          (cy_vec2, anchor), (cy_vec2, axis),                                     // downward by default
          (cy_vec2, end),                   // the anchor by default, for a drag
          (float, hertz), (float, damping), // a spring, if above 0; a damping of 1 just stops it swinging
          (float, rest), // the value that the spring or rod keeps; a distance's own by default
          (bool, limited), (float, low), (float, high), //
          (float, speed), (float, strength),            // a motor, with that greatest force or torque
          (float, breaks_at),                           // a force; never by default
          (bool, collides),                             // the two still touch each other
          (float, value), (float, force),               // as of the latest step
          (cy_vec2, levers, 2), (float, angle), (float, loads, 6), (uint32_t, seal));

// Spawns an actor with a joint, from a list of initialisers. 0 if it is refused.
#define cy_spawn_joint(world, ...) cy_joint_spawn(world, CY_VALUE_(cy_joint, __VA_ARGS__))
cy_actor cy_joint_spawn(cy_world* world, const cy_joint* joint);

// Sent to the components of the joint's actor and of its two, before it goes. An actor that has nothing else
// goes with it.
CY_STRUCT(cy_joint_broke, (cy_actor, joint), (float, force));

// What the solver carries from step to step. The normal is from the first toward the second.
CY_STRUCT(cy_rigid_contact, (cy_actor, first), (cy_actor, second), (uint32_t, cell), (cy_vec2, normal),
          (cy_vec2, point), (float, gap), (float, impulse), (float, loads, 3), (float, borne, 2),
          (uint32_t, points));
CY_STRUCT(cy_rigid_footing, (cy_actor, island), (cy_actor, ground), (uint32_t, cell), (uint32_t, seal));
CY_STRUCT(cy_rigid_memory, (cy_buffer, contacts), (cy_buffer, resting), (cy_buffer, footings),
          (uint32_t, sleepers));

#define CY_RIGID_TYPES \
    &cy_hull_type, &cy_rigid_type, &cy_surface_type, &cy_physics_type, &cy_joint_type, &cy_joint_broke_type, \
        &cy_rigid_memory_type

// A spawner that makes ground of a map's shape, as in {"ground", cy_make_ground}. A polygon, which may be
// hollow, and a polyline become their lines, on child actors.
void cy_make_ground(cy_world* world, cy_actor actor, const cy_map_object* object);

CY_END_API

#endif
