#include "harness/plain_search.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

typedef struct node {
    double cost;
    uint32_t seen, closed; // the number of the search, so that nothing is cleared
} node;

typedef struct offer {
    double estimate;
    int cell;
} offer;

struct plain_search {
    const uint32_t* cells;
    int columns, rows;
    node* nodes;
    offer* heap;
    size_t count;
    uint32_t number;
};

plain_search* plain_search_create(const uint32_t* cells, int columns, int rows) {
    size_t count = (size_t)columns * (size_t)rows;
    plain_search* search = malloc(sizeof *search);
    *search =
        (plain_search){cells, columns, rows, calloc(count, sizeof(node)), calloc(8 * count, sizeof(offer))};
    return search;
}

void plain_search_destroy(plain_search* search) {
    free(search->nodes);
    free(search->heap);
    free(search);
}

static void push(plain_search* search, offer added) {
    size_t place = search->count++;
    for (; place > 0 && added.estimate < search->heap[(place - 1) / 2].estimate; place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = added;
}

static int pop(plain_search* search) {
    offer* heap = search->heap;
    int first = heap[0].cell;
    size_t count = --search->count, place = 0;
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && heap[child + 1].estimate < heap[child].estimate;
        if (heap[count].estimate <= heap[child].estimate) {
            break;
        }
        heap[place] = heap[child];
    }
    heap[place] = heap[count];
    return first;
}

static bool is_open(const plain_search* search, int x, int y) {
    return x >= 0 && y >= 0 && x < search->columns && y < search->rows &&
           !search->cells[y * search->columns + x];
}

double plain_search_length(plain_search* search, int from, int to) {
    int columns = search->columns, goal_x = to % columns, goal_y = to / columns;
    search->nodes[from] = (node){0, ++search->number};
    search->count = 0;
    push(search, (offer){0, from});
    while (search->count) {
        int cell = pop(search), x = cell % columns, y = cell / columns;
        node* here = &search->nodes[cell];
        if (cell == to) {
            return here->cost;
        }
        for (int i = 0; i < 9 && here->closed != search->number; i++) {
            int east = i % 3 - 1, south = i / 3 - 1;
            if (!is_open(search, x + east, y + south) ||
                (east && south && !(is_open(search, x + east, y) && is_open(search, x, y + south)))) {
                continue;
            }
            node* next = here + (south * columns + east);
            double cost = here->cost + (east && south ? M_SQRT2 : 1);
            if (next->seen != search->number || (next->closed != search->number && cost < next->cost)) {
                *next = (node){cost, search->number};
                int across = abs(x + east - goal_x), down = abs(y + south - goal_y);
                push(search, (offer){cost + across + down + (M_SQRT2 - 2) * (across < down ? across : down),
                                     (int)(next - search->nodes)});
            }
        }
        here->closed = search->number;
    }
    return -1;
}
