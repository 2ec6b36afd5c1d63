// A* as a textbook has it: a binary heap, eight ways, no cut corners and the octile estimate.
#ifndef COYOTE_BENCH_PLAIN_SEARCH_H
#define COYOTE_BENCH_PLAIN_SEARCH_H

#include <stdint.h>

typedef struct plain_search plain_search;

// A cell that is not 0 is a wall. The cells must outlast the search.
plain_search* plain_search_create(const uint32_t* cells, int columns, int rows);
void plain_search_destroy(plain_search* search);

// The shortest length between two cells, or -1.
double plain_search_length(plain_search* search, int from, int to);

#endif
