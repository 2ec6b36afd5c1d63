// A chart is some layers as one traveller sees them: a plain grid of nodes, each blocked or with a cost.
//
// A node is a block of cells as large as the traveller, named by its first cell. Isometric, staggered and
// hexagonal layers are charted along their two slanted axes. Blocked nodes lie all round, so no search checks
// an edge. Charts are caches: each is brought up to date before it is read, and holds only what the cells
// say.
#ifndef COYOTE_SIM_PATHS_CHART_H
#define COYOTE_SIM_PATHS_CHART_H

#include "sim/contact/broad.h"
#include "sim/world/parts.h"

// Clockwise from the east. The even ones are straight.
enum {
    CY_HEADINGS = 8
};

static const int cy_heading_x[CY_HEADINGS] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int cy_heading_y[CY_HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};

typedef struct cy_chart_key {
    cy_actor layers[CY_MAX_PATH_LAYERS];
    int columns, rows;
    int across, down; // cells in a node
    cy_orientation orientation;
    int stagger_x, stagger_even;
    int layer_count;
} cy_chart_key;

// A bit for each open node, by rows or by columns, with a spare word at each end of a line.
typedef struct cy_bit_lines {
    uint64_t* words;
    size_t stride;
} cy_bit_lines;

typedef struct cy_chart {
    cy_chart_key key;
    const cy_cell* cells[CY_MAX_PATH_LAYERS];
    const cy_tileset* tilesets[CY_MAX_PATH_LAYERS];
    int width, height; // with the border
    float* costs;      // 0 is blocked
    cy_bit_lines rows, columns;
    size_t uneven;               // how many open nodes cost other than 1
    float least_cost, most_cost; // of any tile in the tilesets
    uint64_t tile_edits;         // the world's, when it was last right
    uint64_t version;            // differs between any two charts, or states of one
    uint64_t last_use;
} cy_chart;

// A chart, where it lies, and how one may step on it.
typedef struct cy_ground {
    cy_chart* chart;
    cy_point origin, axes[2], inverse[2]; // a node's middle is origin + x * axes[0] + y * axes[1]
    cy_point slack;              // how far, in cells, a traveller can be off a node and still be in it
    double lengths[CY_HEADINGS]; // of each step
    int offsets[CY_HEADINGS];    // between nodes
    unsigned headings;           // bits
    bool is_hexagonal;
} cy_ground;

typedef struct cy_search cy_search;
typedef struct cy_field_cache cy_field_cache;

struct cy_ways_cache {
    CY_ARRAY(cy_chart*) charts;
    uint64_t clock; // for versions and uses
    cy_search* search;
    void (*free_search)(cy_world* world, cy_search* search);
    CY_ARRAY(cy_field_cache*) fields;
    void (*free_fields)(cy_world* world);
    cy_broad crowd; // the chasers' scratch, as are the next two
    CY_ARRAY(struct cy_pace) paces;
    uint64_t chased_pass;
};

// NULL, after a refusal, when there is no memory.
cy_ways_cache* cy_ways_of(const cy_world* world);

// False if a layer is gone, or after a refusal. The ground is valid until the next call.
bool cy_ground_open(cy_ground* ground, const cy_world* world, const cy_actor* layers, cy_vec2 size,
                    bool four_ways);

// The nearest open node that holds a place; 0 if there is none.
uint32_t cy_ground_node(const cy_ground* ground, cy_vec2 place);

static inline cy_point cy_ground_middle(const cy_ground* ground, uint32_t node) {
    uint32_t y = node / (uint32_t)ground->chart->width, x = node - y * (uint32_t)ground->chart->width;
    return cy_point_add(cy_point_add(ground->origin, ground->axes[0], x), ground->axes[1], y);
}

// In nodes, whose middles are at whole numbers.
static inline cy_point cy_ground_spot(const cy_ground* ground, cy_vec2 place) {
    cy_point from = cy_point_add(cy_point_of(place), ground->origin, -1);
    return (cy_point){cy_point_dot(from, ground->inverse[0]), cy_point_dot(from, ground->inverse[1])};
}

// As cy_ground_node, with how far the place is from the node's middle.
static inline uint32_t cy_ground_locate(const cy_ground* ground, cy_vec2 place, cy_point* offset) {
    const cy_chart* chart = ground->chart;
    cy_point spot = cy_ground_spot(ground, place);
    if (spot.x > 0 && spot.y > 0 && spot.x < chart->width - 1 && spot.y < chart->height - 1 &&
        !ground->is_hexagonal) {
        int x = (int)(spot.x + 0.5),
            y = (int)(spot.y + 0.5); // NOLINT(bugprone-incorrect-roundings): both are positive
        if (chart->costs[y * chart->width + x] > 0) {
            *offset = cy_point_add(cy_point_scale(ground->axes[0], spot.x - x), ground->axes[1], spot.y - y);
            return (uint32_t)(y * chart->width + x);
        }
    }
    uint32_t node = cy_ground_node(ground, place);
    *offset = cy_point_add(cy_point_of(place), cy_ground_middle(ground, node), -1);
    return node;
}

// A bit for each open node around one.
static inline unsigned cy_ground_around(const cy_ground* ground, uint32_t node) {
    const float* costs = ground->chart->costs + node;
    unsigned open = 0;
    for (int heading = 0; heading < CY_HEADINGS; heading++) {
        open |= (unsigned)(costs[ground->offsets[heading]] > 0) << heading;
    }
    return open;
}

// A bit for each step that can be taken from there. A diagonal one needs both of its sides open.
static inline unsigned cy_ground_steps(const cy_ground* ground, unsigned open) {
    unsigned flanked = open << 1 & (open >> 1 | open << 7);
    return open & ground->headings & (ground->is_hexagonal ? 0xff : 0x55 | flanked);
}

#endif
