// A world with one solid layer of 16-unit tiles, written as text, at 60 steps a second.
//
//     # solid    - one-way    / \ steep slopes    1 2 gently up    3 4 gently down
#ifndef COYOTE_TESTS_COURSE_H
#define COYOTE_TESTS_COURSE_H

#include <coyote/sim.h>

#include "support/check.h"

#define CELL 16.0f
#define RATE 60.0f

enum {
    SOLID = 1,
    ONE_WAY,
    STEEP_UP,
    TILE_KINDS = 9,
};

CY_STRUCT(Ear, (int, heard, 3), (cy_actor, other), (cy_vec2, normal)); // the first by cy_contact_state

typedef struct course {
    cy_world* world;
    cy_actor layer;
    cy_actor hero; // once one is added
} course;

// Rows end with "\n" and are all of one length.
course course_of(const char* rows);

// Adds the hero as a plain body of 12 by 14, or as a runner.
void add_body(course* run, float x, float y);
void add_runner(course* run, float x, float y);

cy_body* body_of(const course* run);
cy_vec2* feet_of(const course* run);

// One step, with the hero's velocity first set to a distance for each step.
void push(const course* run, float x, float y);

// Some steps of the runner's actions.
void steer(const course* run, int steps, float move, bool jump);

#define SOLID_AT(run, x, y, ...) add_solid(run, x, y, (cy_collider){__VA_ARGS__})
cy_actor add_solid(const course* run, float x, float y, cy_collider collider);

// Gives an actor a motion of a distance for each step.
void drive(const course* run, cy_actor actor, float x, float y);

cy_vec2 place_of(const course* run, cy_actor actor);

#endif
