// What the rules share with the view.
#ifndef RULES_H
#define RULES_H

#include <coyote/coyote.h>

enum {
    PLAYERS = 4,
    COINS_TO_WIN = 10,
};

CY_STRUCT(Score, (int, coins, PLAYERS), (int, winner)); // the winner is -1 until there is one

extern const cy_game game;

#endif
