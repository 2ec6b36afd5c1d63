// Boxes that move through tilemaps and ride platforms, for games seen from the side or from above.
//
// A body sweeps along x until something stops it, and then along y, so it passes through nothing at any
// speed and slides along walls and floors without catching on the joins. Its actor's position is the middle
// of its feet. With a solid cy_collider, it also stands on, pushes and is stopped by other solids.
//
// Slopes of 45 degrees and gentler lift a body and keep hold of it, without changing its speed along x. It
// rests there on one corner, so a view may draw it lower by what cy_box_drop gives for the middle of its
// feet.
//
// A game that uses them lists CY_MOVER_TYPES among its types.
#ifndef COYOTE_MOVER_H
#define COYOTE_MOVER_H

#include <coyote/tilemap.h>

CY_BEGIN_API

// Solid or walled layers that one body can be near at once. Any more are ignored, with a refusal.
enum {
    CY_MAX_SOLID_LAYERS = 32
};

// What stopped a body along one axis. All zeros is nothing.
CY_STRUCT(cy_hit, (int, side),        // the way that it was going: -1 for left or up, 1 for right or down
          (cy_actor, actor),          // the layer, platform or solid
          (int, column), (int, row)); // of the cell; of several in a row, the one with the most overlap

// A box that tiles stop. Needs a cy_transform. Unless it is `manual`, it moves in the Integrate phase.
CY_STRUCT(cy_body, (cy_vec2, size),         //
          (cy_vec2, velocity),              // a hit zeroes that axis
          (float, corner),                  // rising, it is nudged past a corner that it clips by up to this
          (bool, manual),                   // it moves only when the game calls cy_body_move
          (bool, grounded),                 // it ended its latest move standing on something
          (cy_hit, hit_x), (cy_hit, hit_y), // in its latest move
          (float,
           gravity)); // added to velocity.y each second; with it, the solid that it stands on carries it

// A one-way platform whose top is centred on its actor's position. Unless it is `manual`, it moves in the
// Integrate phase, before bodies do. It carries its riders whatever moves it. Needs a cy_transform.
CY_STRUCT(cy_platform, (float, width), //
          (cy_vec2, from),             // it shuttles between these two...
          (cy_vec2, to),               //
          (float, speed),              // ...if this is above 0; otherwise it goes at `velocity`
          (cy_vec2, velocity),         //
          (bool, returning),           // it is on its way to `from`
          (bool, manual),              // it moves only when the game calls cy_platform_move
          (cy_vec2, moved));           // in its latest move

#define CY_MOVER_TYPES &cy_platform_type, &cy_body_type

// Moves a body by one step of its velocity, and with the platform that it stands on. Returns the body, or
// NULL if the actor has none.
cy_body* cy_body_move(cy_world* world, cy_actor actor);

// Moves a platform by one step; call it before moving bodies. Does nothing if the actor has none.
void cy_platform_move(cy_world* world, cy_actor actor);

// The box of a size whose feet are at a point.
static inline cy_rect cy_box_at(cy_vec2 feet, cy_vec2 size) {
    cy_rect box = {feet.x - size.x / 2, feet.y - size.y, size.x, size.y};
    return box;
}

// Whether a box is clear of every solid tile, slope and wall, such as before a crouching player stands.
// Touching is clear. Never fails.
bool cy_box_fits(const cy_world* world, cy_rect box);

// How far a box could fall before a tile or platform stopped it, up to `limit`. With a box of no size it
// finds ledges and where shadows lie. Never fails.
float cy_box_drop(const cy_world* world, cy_rect box, float limit);

CY_END_API

#endif
