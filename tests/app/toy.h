// A small game that counts all that reaches it, for testing the app.
#ifndef COYOTE_TESTS_APP_TOY_H
#define COYOTE_TESTS_APP_TOY_H

#include <coyote/coyote.h>

CY_STRUCT(Tally, (int, presses, 2), (int, releases, 2), (int, held_steps), (int, dashes), (cy_vec2, move, 2),
          (float, turn), (cy_vec2, aim), (int, rolled), (int, level_bytes), (cy_actor, walker));

// Kept, and saved.
CY_STRUCT(Best, (int, presses));
CY_ENUM(Mood, CALM, ANGRY);
CY_STRUCT(Journey, (int, area), (Mood, mood), (char, name, 8), (cy_vec2, place), (uint64_t, big));

// A command, whose values go into the world as they are.
CY_STRUCT(Gift, (float, amount), (cy_actor, to), (cy_color, wrapping));
CY_STRUCT(Purse, (Gift, last));

// A component. With `--leak N` it counts outside the world from step N on.
CY_STRUCT(Counter, (int, count));

enum {
    TOY_GOAL = 5, // presses of player 0's jump that win it
    TOY_BLUNDER_STEP = 10,
};

#define TOY_WALKER_COLOR CY_RGB(0x20c040)

extern const cy_game toy_game;

// `--level FILE` is read by the rules, and `--art FILE` by the view, which draws `--picture FILE` at the top
// left. `--blunder KIND` makes a mistake in each step from TOY_BLUNDER_STEP on. If KIND is a number, it
// raises that signal at the third jump.
cy_app_def toy_app(void);

static inline Tally* tally_of(const cy_app* app) {
    return cy_singleton(cy_app_world(app), Tally);
}

#endif
