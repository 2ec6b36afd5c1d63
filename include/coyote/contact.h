// Colliders: triggers that report what they touch, and solids that also stop each other.
//
// After the phases of a step, solids settle, and then each side's `contact` hooks hear of every pair: in
// order of (older, newer), the older side first. Both are checked to be alive before each delivery, so a
// spent bullet never hits twice. Touching counts.
#ifndef COYOTE_CONTACT_H
#define COYOTE_CONTACT_H

#include <coyote/query.h>

CY_BEGIN_API

// A circle, or a box that turns with its actor. It is unrelated to what is drawn. Needs a cy_transform.
CY_STRUCT(cy_collider, (float, radius), // makes it a circle, if above 0
          (cy_vec2, size),              // of the box
          (cy_vec2, offset),            // from the position, turning with the actor
          (uint32_t, layer),            // bits that it is; 0 becomes 1 when it is added
          (uint32_t, mask),   // bits that it touches, if the other agrees; 0 becomes all when it is added
          (float, mass),      // two solids give way by inverse mass; 0 counts as 1
          (bool, solid),      // other solids, tiles and platforms stop it, whatever but cy_teleport moves it
          (bool, fixed),      // a solid that never gives way
          (bool, swept),      // it also touches every trigger on its way, or as a trigger, every collider
          (bool, over_tiles), // a solid that tiles and platforms do not stop
          (bool, hears_tiles)); // a solid that gets a contact with the layer or platform that stops it

typedef enum cy_contact_state {
    CY_ENTER, // the first step of an overlap
    CY_STAY,  // each later one
    CY_EXIT,  // they parted, or the other was disabled or destroyed; ending a scene sends none
} cy_contact_state;

// Valid during the hook.
struct cy_contact {
    cy_contact_state state;
    cy_actor other;
    cy_vec2 normal; // from this actor toward the other; zero on exit
    float depth;    // of the overlap, that solids would have had, had they not been stopped
    cy_vec2 point;  // where a rigid body touches another, or its ground
    float impulse;  // that held those two apart in this step
};

CY_END_API

#endif
