#include "gfx/software/shading/graph.h"

#include <string.h>

#include "base/hash.h"

enum {
    FLOAT_ONE = 0x3f800000
};

void cy_graph_start(cy_graph* graph) {
    graph->count = 0;
    cy_graph_add(graph, (cy_operation){CY_OP_CONSTANT});
    cy_graph_add(graph, (cy_operation){CY_OP_CONSTANT, .bits = UINT32_MAX});
}

cy_node cy_graph_add(cy_graph* graph, cy_operation operation) {
    if (graph->count == CY_MAX_NODES) {
        graph->is_full = true;
        return CY_NODE_ZERO;
    }
    graph->operations[graph->count] = operation;
    return (cy_node)graph->count++;
}

static cy_node share(cy_graph* graph, cy_operation operation) {
    uint64_t hash = cy_hash_bytes(CY_HASH_START, &operation, sizeof operation);
    cy_node* recent = &graph->recent[hash % CY_COUNT(graph->recent)];
    if (*recent >= graph->count || memcmp(&graph->operations[*recent], &operation, sizeof operation) != 0) {
        *recent = cy_graph_add(graph, operation);
    }
    return *recent;
}

cy_node cy_graph_bits(cy_graph* graph, uint32_t bits) {
    if (bits == 0 || bits == UINT32_MAX) {
        return bits ? CY_NODE_TRUE : CY_NODE_ZERO;
    }
    return share(graph, (cy_operation){CY_OP_CONSTANT, .bits = bits});
}

cy_node cy_graph_float(cy_graph* graph, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return cy_graph_bits(graph, bits);
}

static cy_node fold(cy_graph* graph, cy_operation operation) {
    float registers[4][CY_GROUP_SIZE] = {{0}};
    cy_instruction instruction = {(uint8_t)operation.op};
    for (uint32_t operand = 0; operand < 3; operand++) {
        instruction.from[operand] = (operand + 1) * CY_GROUP_SIZE;
        for (int i = 0; i < CY_GROUP_SIZE; i++) {
            memcpy(&registers[operand + 1][i], &graph->operations[operation.from[operand]].bits,
                   sizeof(float));
        }
    }
    CY_LANES_PICK(CY_LANES_NARROW, cy_shading_fold)(&instruction, (float*)registers);
    uint32_t bits;
    memcpy(&bits, registers, sizeof bits);
    return cy_graph_bits(graph, bits);
}

static bool is_one(const cy_graph* graph, cy_node node) {
    return cy_graph_is_constant(graph, node) && graph->operations[node].bits == FLOAT_ONE;
}

// The operand that an operation leaves as it is, or -1.
static int unchanged_operand(const cy_graph* graph, cy_op op, cy_node a, cy_node b, cy_node c) {
    switch (op) {
    case CY_OP_AND:
        return a == b || a == CY_NODE_ZERO || b == CY_NODE_TRUE ? a
               : b == CY_NODE_ZERO || a == CY_NODE_TRUE         ? b
                                                                : -1;
    case CY_OP_OR:
        return a == b || a == CY_NODE_TRUE || b == CY_NODE_ZERO ? a
               : b == CY_NODE_TRUE || a == CY_NODE_ZERO         ? b
                                                                : -1;
    case CY_OP_ADD:
    case CY_OP_INT_ADD:
        return b == CY_NODE_ZERO ? a : a == CY_NODE_ZERO ? b : -1;
    case CY_OP_SUBTRACT:
        return b == CY_NODE_ZERO ? a : -1;
    case CY_OP_MULTIPLY:
        return is_one(graph, b) ? a : is_one(graph, a) ? b : -1;
    case CY_OP_DIVIDE:
        return is_one(graph, b) ? a : -1;
    case CY_OP_SELECT:
        return a == CY_NODE_TRUE || b == c ? b : a == CY_NODE_ZERO ? c : -1;
    default:
        return -1;
    }
}

cy_node cy_graph_apply(cy_graph* graph, cy_op op, cy_node a, cy_node b, cy_node c) {
    cy_operation operation = {(uint16_t)op, {a, b, c}};
    int same = unchanged_operand(graph, op, a, b, c);
    if (same >= 0) {
        return (cy_node)same;
    }
    bool is_known = op != CY_OP_IMAGE && op != CY_OP_PIXEL && cy_graph_is_constant(graph, a) &&
                    cy_graph_is_constant(graph, b) && cy_graph_is_constant(graph, c);
    return is_known ? fold(graph, operation) : share(graph, operation);
}
