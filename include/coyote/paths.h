// Finding the way over tile layers: one route, or a flow field that a whole horde follows.
//
//     cy_actor field = cy_spawn(world);
//     cy_add(world, field, cy_flow_field, .goals = {hero}, .size = {10, 10});
//     cy_add(world, zombie, cy_chaser, .field = field, .speed = 60);
//
// Solid tiles and slopes block the way, a tile's `path_cost` makes it longer or shorter, and no corner is
// cut. Answers depend on the world as it is now, and on nothing that was asked before.
//
// `layers` are of one size and lie in one place, the lowest first. With none, it is the oldest solid layer
// and the solid ones like it. Places are those of the traveller's middle.
#ifndef COYOTE_PATHS_H
#define COYOTE_PATHS_H

#include <coyote/tilemap.h>

CY_BEGIN_API

enum {
    CY_MAX_PATH_LAYERS = 8,
    CY_MAX_TRAVELLER_CELLS = 16, // across or down
    CY_MAX_GOALS = 16,
};

typedef struct cy_route_def {
    cy_vec2 from, to;
    cy_actor layers[CY_MAX_PATH_LAYERS];
    cy_vec2 size;   // of the traveller, which needs room for whole cells around it
    bool four_ways; // no diagonal steps; a hexagonal layer always has six ways
    bool smooth;    // straight lines at any angle, wherever they fit and the cost is even
} cy_route_def;

typedef struct cy_route {
    bool found;
    size_t count; // of its points, `from` and `to` included
    float length; // along them
    float cost;   // from cell to cell: each step's length times the cost of the cell that it enters
} cy_route;

// The cheapest route. It writes the first `capacity` points to `points`, which may be NULL: `from`, the
// middles of the cells where it starts, turns and ends, and `to`. Not found if either end is blocked or off
// the layers.
cy_route cy_find_route(const cy_world* world, const cy_route_def* def, cy_vec2* points, size_t capacity);

// The way from everywhere to the nearest of some actors. It needs no other component.
CY_STRUCT(cy_flow_field, (cy_actor, goals, CY_MAX_GOALS), (cy_actor, layers, CY_MAX_PATH_LAYERS),
          (cy_vec2, size),   // of those who follow it
          (bool, four_ways), //
          (float,
           spacing)); // that chasers keep, middle to middle; 0 is a little over `size`, and below 0 none

typedef struct cy_flow {
    bool found;        // a goal can be reached
    cy_vec2 direction; // of length 1, or 0 at the goal
    float cost;        // of the rest of the way, as a route's
} cy_flow;

// Which way to go from a place. Nothing is found if the actor has no field.
cy_flow cy_flow_at(const cy_world* world, cy_actor field, cy_vec2 place);

// Follows a field in the Update phase, and keeps apart from other chasers. It sets the velocity of its
// actor's cy_body if there is one, and otherwise moves the actor. Needs a cy_transform.
CY_STRUCT(cy_chaser, (cy_actor, field), (float, speed), //
          (cy_vec2, velocity));                         // in the latest step, before anything stopped it

// A game that uses fields lists these among its types.
#define CY_PATH_TYPES &cy_flow_field_type, &cy_chaser_type

CY_END_API

#endif
