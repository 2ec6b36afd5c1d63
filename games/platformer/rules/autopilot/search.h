// A best-first search for moves that reach the goal, which can be put down and taken up again at any point.
//
// It tries each move for real, on a copy of the world, so it needs to know nothing of enemies or of timing.
#ifndef PLATFORMER_AUTOPILOT_SEARCH_H
#define PLATFORMER_AUTOPILOT_SEARCH_H

#include "moves.h"
#include "survey.h"

enum {
    MAX_BRANCHES = 640, // nodes from which every move is tried; each keeps a snapshot
    MAX_NODES = MAX_BRANCHES * MOVE_COUNT + 1,
    VISIT_SLOTS = 8192,
};

// Where a move, played from the parent node, leaves the player alive.
typedef struct Node {
    int parent; // -1 for the first
    int branch; // its snapshot, or -1 until moves are tried from it
    int move, steps;
    cy_vec2 feet;
    float cost;             // of the whole way here, in steps
    float distance;         // left to the goal, in tiles
    uint16_t place, moment; // slots of `visits`: for where it is, and for that with its speed and time
} Node;

// All zeros is ready for search_begin.
typedef struct Search {
    const Survey* survey;
    int node_count, branch_count;
    size_t snapshot_bytes;
    int current, next_move; // the node whose moves are being tried
    int best;               // the nearest to the goal
    bool arrived;           // `best` is at the goal
    bool spent;             // there is nothing more to try, or no more room
    int coins, form;        // at `current`
    uint16_t visits[VISIT_SLOTS];
    cy_snapshot* snapshots[MAX_BRANCHES];
    Node nodes[MAX_NODES];
} Search;

// Starts from the state of `scratch`, which is the world that all later calls play on. False with no memory.
bool search_begin(Search* search, cy_world* scratch, const Survey* survey);

// Carries on for about `budget` steps of play.
void search_continue(Search* search, cy_world* scratch, int budget);

// Puts `scratch` in the state of a node from which moves were tried.
void search_return_to(const Search* search, cy_world* scratch, int node);

void search_free(Search* search);

#endif
