// Actions: what rules read in place of keys, and how programs write them.
//
// A cy_input is one step's actions as a plain value. A test or bot fills one and steps with it. The app
// has several sources at once (keys, pads, touch, an autopilot), and mixes them with a cy_controls.
#ifndef COYOTE_INPUT_H
#define COYOTE_INPUT_H

#include <coyote/world.h>

CY_BEGIN_API

// Read an action, inside the rules. Players count from 0. An unknown action or player, or the wrong kind,
// reads as nothing and is reported as a refusal.
bool cy_held(const cy_world* world, int player, const char* action);
bool cy_pressed(const cy_world* world, int player, const char* action);  // went down since the last step
bool cy_released(const cy_world* world, int player, const char* action); // went up since the last step
float cy_axis(const cy_world* world, int player, const char* action);    // -1 to 1
cy_vec2 cy_axis2(const cy_world* world, int player, const char* action); // no longer than 1
cy_vec2 cy_pointer(const cy_world* world, int player, const char* action);

// Whether someone sits there. Players come and go online, and in a game that has `press_to_join`. Otherwise
// all do.
bool cy_seat_filled(const cy_world* world, int player);

// Shakes the pad that a player is using, with a strength from 0 to 1 and for up to 10 seconds. It is a cue,
// like a sound.
void cy_rumble(cy_world* world, int player, float strength, float seconds);

// Axes and pointers are kept as whole multiples of 1 / CY_INPUT_UNIT, so recordings are exact.
enum {
    CY_INPUT_UNIT = 256
};

// For a button, `x` is 1 while it is held, and `y` is 1 if it went both down and up since the last step.
typedef struct cy_action_value {
    int32_t x, y;
} cy_action_value;

// Indexed by player, then by place in the game's actions. All zeros is no input.
struct cy_input {
    cy_action_value values[CY_MAX_PLAYERS][CY_MAX_ACTIONS];
};

// Sets one action: `x` is 0 or 1 for a button; axes are from -1 to 1; a pointer is within 8,000,000 of the
// origin. CY_NOT_FOUND or CY_INVALID_ARGUMENT change nothing.
cy_result cy_input_set(cy_input* input, const cy_world* world, int player, const char* action, float x,
                       float y);

// What a cy_autopilot's hooks get. It lives outside the world and keeps its values between steps.
struct cy_pilot {
    cy_input input; // write the actions here
    void* memory;
    const cy_allocator* allocator;
    char gave_up[256]; // write why, to end a headless run and tell the user
};

// Mixes any number of sources into each step's input: buttons by OR, axes by adding, pointers by the newest.
// A tap between two steps is seen once. It is not part of the world or its snapshots.
typedef struct cy_controls cy_controls;

// A handle to a source. Zero is none, and a closed one is refused with CY_NOT_FOUND.
typedef uint32_t cy_source;

// Makes a mixer with no sources. The caller destroys it, before the world. NULL when there is no memory.
cy_controls* cy_controls_create(const cy_world* world);
void cy_controls_destroy(cy_controls* controls); // NULL is ignored

// The input for the next step. Call it once for each step that runs.
void cy_controls_take(cy_controls* controls, cy_input* input);

// Forgets taps that no step has seen, such as those made while paused.
void cy_controls_forget_taps(cy_controls* controls);

typedef struct cy_source_def {
    int player;
    bool lasting; // outlives the scene, as a device does; otherwise it closes when the scene ends
} cy_source_def;

// Opens a source. 0 for a bad player or when there is no memory.
cy_source cy_source_open(cy_controls* controls, const cy_source_def* def);

// Sets one action of a source. The value holds until it is set again. Values and failures are those of
// cy_input_set.
cy_result cy_source_set(cy_controls* controls, cy_source source, const char* action, float x, float y);

// Sets all of a source's actions to its player's in `input`, such as an autopilot's.
cy_result cy_source_copy(cy_controls* controls, cy_source source, const cy_input* input);

// Give an ordinary release of whatever a source holds. Both ignore a closed one.
void cy_source_release(cy_controls* controls, cy_source source);
void cy_source_close(cy_controls* controls, cy_source source);

CY_END_API

#endif
