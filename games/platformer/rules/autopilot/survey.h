// The autopilot's sense of direction: about how many tiles each place is from the goal.
//
// It looks only at tiles and at where platforms go, with a rough idea of how high and far a jump is. Whether
// a way really works is for the search to find out.
#ifndef PLATFORMER_AUTOPILOT_SURVEY_H
#define PLATFORMER_AUTOPILOT_SURVEY_H

#include <coyote/sim.h>

// In the order that the autopilot prefers them. A pipe comes before the flag because it shows more of the
// game.
typedef enum Goal {
    GOAL_BOSS,
    GOAL_PIPE,
    GOAL_FLAG,
    GOAL_POWER, // a mushroom, with which it may break a brick or take a hit on the way to another goal
    GOAL_COUNT,
} Goal;

// All zeros is an empty one.
typedef struct Survey {
    Goal goal;
    int columns, rows; // the first row is the open sky above the area
    int goal_column;
    bool is_daring;      // it counts on breaking bricks and on bouncing off flyers
    uint16_t* distances; // for each cell
} Survey;

// Whether the loaded area has such a goal at all.
bool has_goal(const cy_world* world, Goal goal);

// False when there is no memory. A way through bricks or over flyers counts only if there is no other.
bool survey_area(Survey* survey, const cy_allocator* allocator, const cy_world* world, Goal goal);
void survey_free(Survey* survey, const cy_allocator* allocator);

// Whether the survey sees any way from a place to the goal.
bool survey_reaches(const Survey* survey, cy_vec2 feet);

// In tiles. Where it sees no way, this is more than anywhere that it does, and falls toward the goal's
// column.
float survey_distance(const Survey* survey, cy_vec2 feet);

#endif
