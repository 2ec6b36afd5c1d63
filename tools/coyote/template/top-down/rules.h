// What the rules share with the view.
#ifndef RULES_H
#define RULES_H

#include <coyote/coyote.h>

enum {
    BERRIES_TO_WIN = 10
};

CY_STRUCT(Score, (int, berries), (bool, stung));

extern const cy_game game;

#endif
