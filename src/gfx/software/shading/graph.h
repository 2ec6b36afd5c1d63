// A shader as a list of operations on single numbers, each of which names earlier ones as its operands.
// Functions are inlined, and branches have become masks. What is constant is worked out, and what is the same
// is shared.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_GRAPH_H
#define COYOTE_GFX_SOFTWARE_SHADING_GRAPH_H

#include "gfx/software/shading/program.h"

// A place in the list.
typedef uint16_t cy_node;

enum {
    CY_NODE_ZERO, // in any type, and false
    CY_NODE_TRUE,
    CY_MAX_NODES = 1 << 15,
};

typedef struct cy_operation {
    uint16_t op;
    cy_node from[3]; // CY_NODE_ZERO where there are fewer
    uint32_t bits;
} cy_operation;

// Lowering `count` takes operations back.
typedef struct cy_graph {
    cy_operation operations[CY_MAX_NODES];
    cy_node recent[CY_MAX_NODES / 2]; // by hash
    int count;
    bool is_full; // so some results have been wrong
} cy_graph;

void cy_graph_start(cy_graph* graph);

// Adds an operation as it is.
cy_node cy_graph_add(cy_graph* graph, cy_operation operation);

cy_node cy_graph_bits(cy_graph* graph, uint32_t bits);
cy_node cy_graph_float(cy_graph* graph, float value);
cy_node cy_graph_apply(cy_graph* graph, cy_op op, cy_node a, cy_node b, cy_node c);

static inline bool cy_graph_is_constant(const cy_graph* graph, cy_node node) {
    return graph->operations[node].op == CY_OP_CONSTANT;
}

// schedule.c. Raises `*scratch_bytes` to what the schedule needs. False when there is no memory.
bool cy_graph_schedule(const cy_graph* graph, const cy_node outputs[CY_OUTPUTS], bool is_upright,
                       const cy_allocator* allocator, cy_schedule* schedule, size_t* scratch_bytes);

#endif
