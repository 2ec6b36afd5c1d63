// Plays Coyote Run's rules on a tiny level, key by key.
//
// A level's last row is the area's last, so one row of ground has its top at FLOOR.
#ifndef PLATFORMER_TESTS_TRIAL_H
#define PLATFORMER_TESTS_TRIAL_H

#include "rules/rules.h"
#include "support/check.h"

#define ASSETS SOURCE_DIR "/games/platformer/assets"
#define FLOOR 910.0f

// Keys, as bits.
enum {
    NOTHING = 0,
    LEFT = 1,
    RIGHT = 2,
    JUMP = 4,
    RUN = 8,
    DOWN = 16,
    START = 32,
};

// The pointers are looked up again after each step. Those of the player are NULL on the title.
typedef struct Trial {
    cy_world* world;
    Session* session;
    Area* area;
    Player* player;
    cy_runner* runner;
    cy_body* body;
    cy_vec2* feet;
    int took; // steps, by the latest HOLD_UNTIL
} Trial;

typedef struct TrialDef {
    const char* level;       // its text, which the game knows as "mine.txt"; the game's own levels by default
    bool replaces_grassland; // the level is 1-1 of the whole game, and no game by itself
    const char* area;
    uint32_t seed;
    bool from_title;
    const cy_allocator* allocator;
} TrialDef;

// NULL, with `error` filled, for a bad level. The text is read again on a reload.
cy_world* create_world(TrialDef def, cy_error* error);

Trial begin_with(TrialDef def);
Trial begin(const char* level);

// Fails if the world has refused any call, and destroys it.
void finish(Trial* trial);

void step_with(Trial* trial, const cy_input* input);
void hold(Trial* trial, int keys, int steps);

#define HOLD_UNTIL(trial, keys, condition) \
    for ((trial)->took = 0; !(condition); (trial)->took++) { \
        assert_true((trial)->took < 60 * STEP_RATE); \
        hold(trial, keys, 1); \
    }

// Puts the player at rest in the air.
void put_player(Trial* trial, float x, float y);

// Lets the player fall onto an actor's top, within one step.
void drop_onto(Trial* trial, cy_actor actor, int keys);

// Jumps into what is overhead, and stops at the step of the bump.
void bump_head(Trial* trial);

// Makes the player proof against hits for an hour, without a star's other effects.
void shield(const Trial* trial);

cy_vec2* place_of(const Trial* trial, cy_actor actor);
cy_body* body_of(const Trial* trial, cy_actor actor);
cy_actor nth_enemy(const Trial* trial, int index);

// What the latest step put out.
bool heard(const Trial* trial, const char* sound);
const cy_burst* burst_of(const Trial* trial, const char* effect);

bool is_playing_tune(const Trial* trial, const char* tune);

#define assert_box(body, columns, rows) \
    (assert_near((body)->size.x, (columns)*70, 0.001), assert_near((body)->size.y, (rows)*70, 0.001))

#endif
