// What the rules share with the view.
#ifndef RULES_H
#define RULES_H

#include <coyote/coyote.h>

CY_STRUCT(Score, (int, gems), (int, falls), (bool, won));

extern const cy_game game;

#endif
