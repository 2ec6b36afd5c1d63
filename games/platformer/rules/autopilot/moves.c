#include "moves.h"

#include "../play.h"

// It steers one way until `turn_age` and another from then on. 1 is ahead, which is either side.
typedef struct Pattern {
    int steer, turn_age, then_steer;
    int jump_steps;
    int least_steps;
    bool run, down;
} Pattern;

enum {
    TAP = 1,
    HALF = 26,
    FULL = 84,     // until the top of the jump
    TAKE_OFF = 3,  // enough to have left the ground
    LONGEST = 600, // for a player who bounces on and on
};

static const Pattern on_the_spot[] = {
    {.least_steps = 24},
    {.least_steps = 96},
    {.least_steps = 2, .down = true},
    {.jump_steps = FULL, .least_steps = TAKE_OFF},
};

static const Pattern to_a_side[] = {
    {.then_steer = 1, .least_steps = 10},
    {.then_steer = 1, .least_steps = 14, .run = true},
    {.then_steer = 1, .least_steps = 40, .run = true},
    {.then_steer = 1, .least_steps = 120, .run = true},
    {.steer = 1, .turn_age = 8, .least_steps = 16},                    // a step, or a drop off an edge
    {.steer = 1, .turn_age = 20, .then_steer = -1, .least_steps = 24}, // off an edge and back under it
    {.then_steer = 1, .jump_steps = TAP, .least_steps = TAKE_OFF, .run = true},
    {.then_steer = 1, .jump_steps = HALF, .least_steps = TAKE_OFF, .run = true},
    {.then_steer = 1, .jump_steps = FULL, .least_steps = TAKE_OFF, .run = true},
    {.then_steer = 1, .jump_steps = TAP, .least_steps = TAKE_OFF},
    {.then_steer = 1, .jump_steps = FULL, .least_steps = TAKE_OFF},
    {.steer = 1, .turn_age = 14, .jump_steps = TAP, .least_steps = TAKE_OFF},                    // short
    {.steer = 1, .turn_age = 14, .jump_steps = FULL, .least_steps = TAKE_OFF},                   // and high
    {.steer = 1, .turn_age = 44, .then_steer = -1, .jump_steps = HALF, .least_steps = TAKE_OFF}, // braking
    {.steer = 1, .turn_age = 90, .then_steer = -1, .jump_steps = FULL, .least_steps = TAKE_OFF, .run = true},
    {.turn_age = 50, .then_steer = 1, .jump_steps = FULL, .least_steps = TAKE_OFF}, // up, and then over
    {.steer = -1,
     .turn_age = 22,
     .then_steer = 1,
     .jump_steps = FULL,
     .least_steps = TAKE_OFF}, // round a ledge
    {.then_steer = 1, .jump_steps = LONGEST, .least_steps = TAKE_OFF, .run = true},
    {.then_steer = 1, .jump_steps = LONGEST, .least_steps = TAKE_OFF},
};

enum {
    ON_THE_SPOT = sizeof on_the_spot / sizeof *on_the_spot
};

_Static_assert(ON_THE_SPOT + 2 * sizeof to_a_side / sizeof *to_a_side == MOVE_COUNT,
               "MOVE_COUNT is out of date");

static const Pattern* pattern_of(int move) {
    return move < ON_THE_SPOT ? &on_the_spot[move] : &to_a_side[(move - ON_THE_SPOT) / 2];
}

bool is_jump(int move) {
    return pattern_of(move)->jump_steps > 0;
}

void press_move(int move, int age, const cy_world* world, cy_input* input) {
    const Pattern* pattern = pattern_of(move);
    int side = (move - ON_THE_SPOT) % 2 ? -1 : 1;
    int steer = age < pattern->turn_age ? pattern->steer : pattern->then_steer;
    // Jump is up on a move's first step, so that the press is fresh whatever came before.
    bool jump = age > 0 && age <= pattern->jump_steps;
    cy_input_set(input, world, 0, "move", (float)(side * steer), 0);
    cy_input_set(input, world, 0, "jump", jump, 0);
    cy_input_set(input, world, 0, "run", pattern->run, 0);
    cy_input_set(input, world, 0, "down", pattern->down, 0);
}

static bool is_grounded(const cy_world* world) {
    return cy_get(world, cy_singleton(world, Area)->player, cy_body)->grounded;
}

int play_move(cy_world* world, int move) {
    const Pattern* pattern = pattern_of(move);
    cy_input input = {0};
    for (int age = 0; age < LONGEST; age++) {
        if (age <= 1 || age == pattern->turn_age || age == pattern->jump_steps + 1) {
            press_move(move, age, world, &input);
        }
        cy_world_step(world, &input);
        if (cy_singleton(world, Session)->stage != STAGE_PLAY ||
            (age + 1 >= pattern->least_steps && is_grounded(world))) {
            return age + 1;
        }
    }
    return LONGEST;
}
