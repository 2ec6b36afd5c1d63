// A platformer controller: walking, running and a jump that forgives, all from one tuning struct.
//
//     cy_actor hero = cy_spawn_at(world, cy_vec(40, 80));
//     cy_add(world, hero, cy_body, .size = {12, 14}, .corner = 3);
//     cy_add(world, hero, cy_runner, 0);
//
// The runner sets its body's velocity, and the body moves; see <coyote/mover.h>. A game that uses it lists
// CY_RUNNER_TYPES among its types, in place of CY_MOVER_TYPES.
#ifndef COYOTE_RUNNER_H
#define COYOTE_RUNNER_H

#include <coyote/mover.h>

CY_BEGIN_API

// A singleton, so it can be tuned while the game runs. It starts with values that suit 16-unit tiles. Speeds
// are in units a second, and accelerations in units a second squared.
CY_STRUCT(cy_runner_tuning, (float, gravity), //
          (float, held_gravity),              // while rising with jump still held
          (float, jump_speed), (float, max_fall_speed), (float, walk_speed), (float, run_speed),
          (float, walk_acceleration), (float, run_acceleration), (float, air_acceleration),
          (float, friction),        // on the ground, with no direction held or above the top speed
          (float, coyote_seconds),  // a jump still works this long after leaving the ground
          (float, buffer_seconds)); // a press this long before landing still jumps

// Steers a body from actions. Needs a cy_body. Unless it is `manual`, it reads the axis "move" and the
// buttons "jump" and, if the game has one, "run" in the Update phase.
CY_STRUCT(cy_runner, (int, player),                   //
          (bool, manual),                             // it acts only when the game calls cy_runner_steer
          (int, facing),                              // -1 or 1; 0 becomes 1 when it is added
          (bool, skidding),                           // on the ground and pushing against its speed
          (bool, jumped),                             // it took off in the latest step
          (bool, lifted),                             // jump has been held since take-off
          (float, coyote_left), (float, buffer_left), // seconds
          (cy_runner_tuning, tuning));                // its own values; each that is 0 is the singleton's

// In a runner's own tuning, a value that is really to be 0.
#define CY_TUNED_TO_ZERO (-1e-30f)

#define CY_RUNNER_TYPES CY_MOVER_TYPES, &cy_runner_tuning_type, &cy_runner_type

// What a player or a bot wants in one step.
typedef struct cy_intent {
    float move; // -1 to 1; a part of it gives that part of the top speed
    bool run;
    bool jump_pressed, jump_held;
} cy_intent;

// One step of steering, jumping and gravity. Returns the runner, or NULL if the actor has none.
cy_runner* cy_runner_steer(cy_world* world, cy_actor actor, cy_intent intent);

// Throws a runner upward, as a spring or a stomp does; holding jump lifts it as it would a jump. Does nothing
// if the actor has none.
void cy_runner_launch(cy_world* world, cy_actor actor, float speed);

// The values that a runner goes by, such as for cy_runner_arc. All zeros if the actor has none.
cy_runner_tuning cy_runner_tuning_of(const cy_world* world, cy_actor actor);

typedef struct cy_arc_def {
    int step_rate;  // 60 by default
    float speed;    // along x, all the way
    int held_steps; // for how long jump is held; 0 for throughout
} cy_arc_def;

typedef struct cy_arc {
    float height, distance;
    int steps; // in the air; it stops counting at 65,536
} cy_arc;

// Predicts a jump over flat ground with the controller's own arithmetic. Writes where the feet are after
// each of the first `capacity` steps, measured from the take-off; `points` may be NULL. Never fails.
cy_arc cy_runner_arc(const cy_runner_tuning* tuning, const cy_arc_def* def, cy_vec2* points, size_t capacity);

CY_END_API

#endif
