// The cheapest way between two nodes.
#ifndef COYOTE_SIM_PATHS_SEARCH_H
#define COYOTE_SIM_PATHS_SEARCH_H

#include "sim/paths/chart.h"

typedef struct cy_trace {
    uint32_t* nodes; // where it starts, turns, meets another cost and ends; valid until the next search
    size_t count;    // 0 if there is no way, or after a refusal
    double cost;
} cy_trace;

cy_trace cy_search_between(const cy_world* world, const cy_ground* ground, uint32_t from, uint32_t to);

// jumps.c, for a chart of even cost and eight ways: the next node along a heading where a shortest way could
// turn, as a number of steps; 0 if there is none.
int cy_jump(const cy_chart* chart, int x, int y, int heading, int goal_x, int goal_y);

// The headings worth trying from a node that was reached along one, given which nodes around it are open.
unsigned cy_jump_headings(int heading, unsigned open);

#endif
