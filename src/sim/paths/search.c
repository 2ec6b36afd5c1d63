// A*, by single steps or by jumps.
#include "sim/paths/search.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_HEADING = CY_HEADINGS
};

typedef struct visit {
    double cost;
    uint32_t node, from; // the second is a visit
    uint8_t heading;
    bool is_closed;
} visit;

typedef struct offer {
    double estimate;
    uint32_t visit;
} offer;

struct cy_search {
    CY_ARRAY(uint32_t) numbers; // by node: its visit, if that says so too, so this is never cleared
    CY_ARRAY(visit) visits;
    CY_ARRAY(offer) heap;
    CY_ARRAY(uint32_t) trace;
    const cy_ground* ground;
    int goal_x, goal_y;
};

static void free_search(cy_world* world, cy_search* search) {
    cy_array_free(world->allocator, &search->numbers);
    cy_array_free(world->allocator, &search->visits);
    cy_array_free(world->allocator, &search->heap);
    cy_array_free(world->allocator, &search->trace);
    cy_free(world->allocator, search);
}

static cy_search* open_search(const cy_world* world, size_t nodes) {
    cy_ways_cache* ways = world->caches.ways;
    ways->free_search = free_search;
    cy_search* search = ways->search =
        ways->search ? ways->search : cy_alloc(world->allocator, sizeof *search);
    if (!search || !cy_array_reserve(world->allocator, &search->numbers, nodes)) {
        return NULL;
    }
    if (search->numbers.count < nodes) {
        memset(search->numbers.items, 0, nodes * sizeof *search->numbers.items);
        search->numbers.count = nodes;
    }
    search->visits.count = search->heap.count = 0;
    return search;
}

// Of two equal offers the later goes first, which follows one way to its end before trying its equals.
static bool is_before(offer a, offer b) {
    return a.estimate < b.estimate || (a.estimate == b.estimate && a.visit > b.visit);
}

static void push(cy_search* search, offer added) {
    offer* heap = search->heap.items;
    size_t place = search->heap.count++;
    for (; place > 0 && is_before(added, heap[(place - 1) / 2]); place = (place - 1) / 2) {
        heap[place] = heap[(place - 1) / 2];
    }
    heap[place] = added;
}

static uint32_t pop(cy_search* search) {
    offer* heap = search->heap.items;
    uint32_t first = heap[0].visit;
    size_t count = --search->heap.count, place = 0;
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && is_before(heap[child + 1], heap[child]);
        if (!is_before(heap[child], heap[count])) {
            break;
        }
        heap[place] = heap[child];
    }
    heap[place] = heap[count];
    return first;
}

static double least_cost_from(const cy_search* search, int x, int y) {
    const cy_ground* ground = search->ground;
    int east = search->goal_x - x, south = search->goal_y - y;
    int diagonals = ground->headings & 1u << (east * (int64_t)south < 0 ? 3 : 1)
                        ? (abs(east) < abs(south) ? abs(east) : abs(south))
                        : 0;
    double length = (abs(east) - diagonals) * ground->lengths[0] +
                    (abs(south) - diagonals) * ground->lengths[2] + diagonals * ground->lengths[1];
    return length * (ground->chart->uneven ? ground->chart->least_cost : 1);
}

static void reach(cy_search* search, int x, int y, visit arrival) {
    uint32_t* number = &search->numbers.items[arrival.node];
    if (*number >= search->visits.count || search->visits.items[*number].node != arrival.node) {
        *number = (uint32_t)search->visits.count++;
    } else if (search->visits.items[*number].is_closed ||
               search->visits.items[*number].cost <= arrival.cost) {
        return;
    }
    search->visits.items[*number] = arrival;
    push(search, (offer){arrival.cost + least_cost_from(search, x, y), *number});
}

static void expand(cy_search* search, uint32_t number) {
    const cy_ground* ground = search->ground;
    const cy_chart* chart = ground->chart;
    visit here = search->visits.items[number];
    int y = (int)(here.node / (uint32_t)chart->width), x = (int)here.node - y * chart->width;
    bool jumps = ground->headings == 0xff && !chart->uneven;
    unsigned around = cy_ground_around(ground, here.node), headings = cy_ground_steps(ground, around);
    if (jumps && here.heading != NO_HEADING) {
        headings &= cy_jump_headings(here.heading, around);
    }
    for (; headings; headings &= headings - 1) {
        int heading = cy_lowest_bit(headings);
        int steps = jumps ? cy_jump(chart, x, y, heading, search->goal_x, search->goal_y) : 1;
        if (steps) {
            uint32_t node = here.node + (uint32_t)(steps * ground->offsets[heading]);
            double cost = here.cost + steps * ground->lengths[heading] * chart->costs[node];
            reach(search, x + steps * cy_heading_x[heading], y + steps * cy_heading_y[heading],
                  (visit){cost, node, number, (uint8_t)heading});
        }
    }
}

static cy_trace trace_back(cy_search* search, uint32_t last) {
    const visit* visits = search->visits.items;
    const float* costs = search->ground->chart->costs;
    uint32_t* first = search->trace.items + search->visits.count;
    *--first = visits[last].node;
    for (const visit* later = &visits[last]; later != visits; later = &visits[later->from]) {
        const visit* each = &visits[later->from];
        if (each->heading != later->heading || costs[each->node] != costs[later->node] ||
            costs[each->node] != costs[visits[each->from].node]) {
            *--first = each->node;
        }
    }
    return (cy_trace){first, (size_t)(search->trace.items + search->visits.count - first), visits[last].cost};
}

static bool make_room(const cy_world* world, cy_search* search) {
    return cy_array_reserve(world->allocator, &search->visits, search->visits.count + CY_HEADINGS) &&
           cy_array_reserve(world->allocator, &search->trace, search->visits.count + CY_HEADINGS) &&
           cy_array_reserve(world->allocator, &search->heap, search->heap.count + CY_HEADINGS);
}

cy_trace cy_search_between(const cy_world* world, const cy_ground* ground, uint32_t from, uint32_t to) {
    int width = ground->chart->width;
    cy_search* search = open_search(world, (size_t)width * (size_t)ground->chart->height);
    if (search && make_room(world, search)) {
        search->ground = ground;
        search->goal_x = (int)to % width;
        search->goal_y = (int)to / width;
        reach(search, (int)from % width, (int)from / width, (visit){0, from, 0, NO_HEADING});
    }
    while (search && make_room(world, search)) {
        if (!search->heap.count) {
            return (cy_trace){0};
        }
        uint32_t number = pop(search);
        visit* here = &search->visits.items[number];
        if (here->node == to) {
            return trace_back(search, number);
        }
        if (!here->is_closed) {
            here->is_closed = true;
            expand(search, number);
        }
    }
    cy_refuse_memory(world, "a route");
    return (cy_trace){0};
}
