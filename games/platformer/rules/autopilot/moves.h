// The autopilot's repertoire. A move is a short pattern of presses that ends with the player on the ground.
#ifndef PLATFORMER_AUTOPILOT_MOVES_H
#define PLATFORMER_AUTOPILOT_MOVES_H

#include <coyote/sim.h>

// Moves are numbered from 0. The first presses nothing, and the first few that follow are the plainest.
enum {
    MOVE_WAIT = 0,
    PLAIN_MOVE_COUNT = 38, // the rest hold jump to the end, for a high bounce off an enemy
    MOVE_COUNT = 42,
};

bool is_jump(int move);

// Writes what a move presses on its step number `age`.
void press_move(int move, int age, const cy_world* world, cy_input* input);

// Plays a move on a world until the player lands or play ends. Gives the steps that it took.
int play_move(cy_world* world, int move);

#endif
