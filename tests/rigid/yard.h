// A world for rigid bodies. Each one ends the one before.
#ifndef COYOTE_TESTS_RIGID_YARD_H
#define COYOTE_TESTS_RIGID_YARD_H

#include <coyote/sim.h>

#include "base/array.h"
#include "support/check.h"

#define GRAVITY 1000.0

enum {
    TILE_SOLID = 1,
    TILE_ONE_WAY,
    TILE_DOWN, // a slope that falls to the right
};

CY_STRUCT(Ear, (int, enters), (int, exits), (int, breaks), (float, hardest), (float, latest),
          (cy_vec2, point), (cy_actor, other));

extern cy_world* yard;
extern const cy_game yard_game;

void open_yard(void);
void steps(int count);

cy_actor add_floor(void); // whose top is y = 0
cy_actor add_wall(cy_vec2 middle, cy_vec2 size, float rotation);
cy_actor add_box(float x, float y, float width, float height);
cy_actor add_ball(float x, float y, float radius);
cy_actor add_pyramid(int rows, float side); // on y = 0; gives its top
cy_actor add_tiles(void);                   // 64 by 16 cells of 16, with a floor whose top is y = 0

cy_rigid* rigid(cy_actor actor);
cy_vec2 at(cy_actor actor);
float angle_of(cy_actor actor);
void switch_gravity_off(void);

// Fails unless the world has made this mistake, and forgives it.
void assert_mistake(const char* part);

#endif
