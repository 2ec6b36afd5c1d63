// Jump point search, after Harabor and Grastien: of the many equal ways across open ground, only those that
// go diagonally first are tried, and they turn only where a wall ends. A line is scanned 64 nodes at a time.
#include <stdlib.h>

#include "sim/paths/search.h"

enum {
    LONGEST_JUMP = 256 // so that a short route does not scan all of a wide, empty map
};

// A bit for each node of a word that is open beside the line, where the one before it was blocked.
static inline uint64_t openings(const uint64_t* side, bool forward) {
    return side[0] & ~(forward ? side[0] << 1 | side[-1] >> 63 : side[0] >> 1 | side[1] << 63);
}

// `goal` is the goal's place on this line, or -1.
static inline int scan(cy_bit_lines lines, int line, int start, bool forward, int goal) {
    int first = start + (forward ? 1 : -1);
    const uint64_t* word = lines.words + (size_t)line * lines.stride + 1 + first / 64;
    uint64_t ahead = forward ? UINT64_MAX << first % 64 : UINT64_MAX >> (63 - first % 64);
    for (int base = first / 64 * 64;;
         base += forward ? 64 : -64, word += forward ? 1 : -1, ahead = UINT64_MAX) {
        uint64_t stops =
            ~*word | openings(word - lines.stride, forward) | openings(word + lines.stride, forward);
        stops |= goal >= base && goal < base + 64 ? UINT64_C(1) << (goal - base) : 0;
        stops &= ahead;
        if (stops) {
            int bit = forward ? cy_lowest_bit(stops) : cy_highest_bit(stops);
            return *word >> bit & 1 ? abs(base + bit - start) : 0;
        }
        if (abs(base - start) > LONGEST_JUMP) {
            return abs(base - start);
        }
    }
}

int cy_jump(const cy_chart* chart, int x, int y, int heading, int goal_x, int goal_y) {
    int east = cy_heading_x[heading], south = cy_heading_y[heading];
    if (!south) {
        return scan(chart->rows, y, x, east > 0, y == goal_y ? goal_x : -1);
    }
    if (!east) {
        return scan(chart->columns, x, y, south > 0, x == goal_x ? goal_y : -1);
    }
    const float* costs = chart->costs + (ptrdiff_t)y * chart->width + x;
    ptrdiff_t down = (ptrdiff_t)south * chart->width;
    for (int steps = 1; costs[east] > 0 && costs[down] > 0 && costs[down + east] > 0; steps++) {
        costs += down + east;
        x += east;
        y += south;
        if ((x == goal_x && y == goal_y) || scan(chart->rows, y, x, east > 0, y == goal_y ? goal_x : -1) ||
            scan(chart->columns, x, y, south > 0, x == goal_x ? goal_y : -1)) {
            return steps;
        }
    }
    return 0;
}

static unsigned turned(int heading, int eighths) {
    return 1u << (heading + eighths + CY_HEADINGS) % CY_HEADINGS;
}

unsigned cy_jump_headings(int heading, unsigned open) {
    unsigned headings = turned(heading, 0);
    for (int side = -1; side <= 1; side += 2) {
        if (heading & 1) {
            headings |= turned(heading, side);
        } else if (open & turned(heading, 2 * side) && !(open & turned(heading, 3 * side))) {
            headings |= turned(heading, side) | turned(heading, 2 * side);
        }
    }
    return headings;
}
