// A game for up to eight, with all that a rollback can cross: players who come and go, shots, timers, sounds,
// commands, and a new scene after every few coins.
#ifndef COYOTE_TESTS_NET_ARENA_H
#define COYOTE_TESTS_NET_ARENA_H

#include <coyote/sim.h>

CY_STRUCT(Board, (int, coins, 8), (int, shots, 8), (int, gifts, 8), (int64_t, left_at, 8),
          (cy_actor, heroes, 8), (int, rounds), (int, first_seats), (cy_buffer, ballast));
CY_STRUCT(Best, (int, coins));
CY_STRUCT(Rover, (int, player), (int, luck));
CY_STRUCT(Gift, (int, player), (int, amount));
extern const cy_type Board_type, Best_type, Rover_type, Gift_type;

// It has four players. With the parameter "ballast", its world is that many KB larger.
extern const cy_game arena_game;

// Goes for the coin with a stick that never rests, and fires now and then.
void arena_steer(const cy_world* world, int seat, int64_t step, cy_action_value* actions);

#endif
