// Constraints in batches of eight that share no moving body. Every width of lanes gets the same batches, and
// so the same bits.
//
// A step is cut into sub-steps. Each applies the last one's impulses, solves once with a soft push against
// any error, moves the bodies, and solves once more without the push, which takes out the speed that it
// added.
#ifndef COYOTE_SIM_RIGID_SOLVER_H
#define COYOTE_SIM_RIGID_SOLVER_H

#include <coyote/rigid.h>

#include "base/lane_sets.h"

enum {
    CY_BATCH = CY_MAX_LANES,
    CY_GROUND_BODY = 0, // never moves
    CY_SPARE_BODY = 1,  // takes what is written for any body that impulses do not move
};

// A velocity, or how far a body has come in this step.
typedef struct cy_screw {
    float x, y, turn, unused;
} cy_screw;

// impulse = -mass * scale * (speed + rate * error) - leak * (the impulse so far - what is borne)
//
// The leak damps a tall stack, and also makes it sag. So a contact's lasting load comes to be borne, and
// leaks no more.
typedef struct cy_softness {
    float rate, scale, leak;
} cy_softness;

typedef float cy_batched[CY_BATCH];

typedef struct cy_batch_ends {
    int32_t read[2][CY_BATCH], write[2][CY_BATCH];
    cy_batched give[2], turn_give[2]; // the inverses of mass and inertia
} cy_batch_ends;

// A contact with one point has a second that is infinitely far. Both share one row of friction, since they
// lie along it.
typedef struct cy_contact_batch {
    cy_batch_ends ends;
    cy_batched normal_x, normal_y;
    cy_batched arms[3][2]; // lever cross direction, by row and body
    cy_batched masses[3], impulses[3];
    cy_batched start_gaps[2], gaps[2], borne[2];
    cy_batched friction, total;
} cy_contact_batch;

enum {
    CY_LOAD_X, // of a pin; or across an axis
    CY_LOAD_Y, // of a pin; or against turning
    CY_LOAD_SPRING,
    CY_LOAD_MOTOR,
    CY_LOAD_LOW,
    CY_LOAD_HIGH,
    CY_LOADS,
};

// All of one kind.
typedef struct cy_joint_batch {
    cy_batch_ends ends;
    cy_joint_kind kind;
    bool has_spring, has_motor, has_limits; // in any lane
    cy_batched start_levers[2][2], start_gap[2], start_axis[2], start_angle;
    cy_batched levers[2][2], gap[2], axis[2], angle, value; // after the latest move
    cy_batched rate[2], scale[2], leak[2];                  // of the spring, with the push and without
    cy_batched rest, low, high, speed, most;
    cy_batched impulses[CY_LOADS];
} cy_joint_batch;

typedef struct cy_solve {
    cy_screw *velocities, *moves;
    const cy_screw *gains, *keeps; // what each sub-step adds to a velocity, and then multiplies it by
    size_t body_count;             // even
    cy_contact_batch* contacts;
    size_t contact_count;
    cy_joint_batch* joints;
    size_t joint_count;
    int substeps;
    float seconds; // of one
    cy_softness contact, joint;
    float parting_speed;
} cy_solve;

CY_LANES_DECLARE(void, cy_solve_step, (const cy_solve* solve));

#endif
