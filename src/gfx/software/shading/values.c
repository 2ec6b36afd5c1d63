// Types, values, and the cells that variables keep them in.
#include <stdio.h>

#include "gfx/software/shading/compiler.h"

#define SIGN_BIT UINT32_C(0x80000000)

cy_glsl_type cy_glsl_vector(int base, int rows) {
    return (cy_glsl_type){base, rows, 1};
}

int cy_glsl_size(cy_glsl_type type) {
    return type.rows * type.columns * (type.length > 0 ? type.length : 1);
}

bool cy_glsl_same_type(cy_glsl_type a, cy_glsl_type b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

bool cy_glsl_converts(cy_glsl_type from, cy_glsl_type to) {
    if (!from.length && from.base >= CY_GLSL_INT && from.base < to.base && to.base <= CY_GLSL_FLOAT) {
        from.base = to.base;
    }
    return cy_glsl_same_type(from, to);
}

cy_glsl_type_name cy_glsl_name_of(cy_glsl_type type) {
    static const char* const scalars[] = {"void", "bool", "int", "uint", "float", "struct"};
    static const char* const vectors[] = {"", "bvec", "ivec", "uvec", "vec"};
    cy_glsl_type_name name;
    int length;
    if (type.columns > 1) {
        length = snprintf(name.text, sizeof name.text, "mat%dx%d", type.columns, type.rows);
    } else if (type.rows > 1 && type.base != CY_GLSL_STRUCT) {
        length = snprintf(name.text, sizeof name.text, "%s%d", vectors[type.base], type.rows);
    } else {
        length = snprintf(name.text, sizeof name.text, "%s", scalars[type.base]);
    }
    if (type.length) {
        snprintf(name.text + length, sizeof name.text - (size_t)length, "[%d]", type.length);
    }
    return name;
}

cy_node* cy_glsl_temporaries(cy_glsl* self, int count) {
    self->tokens_left -= count / 8; // large values take time too
    if (count >= CY_GLSL_TEMPORARIES - self->temporary_count) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0),
                     "this statement handles too many numbers for the software renderer");
        return self->temporaries;
    }
    cy_node* nodes = self->temporaries + self->temporary_count;
    self->temporary_count += count + 1; // so that even a void has a first
    return memset(nodes, 0, (size_t)(count + 1) * sizeof *nodes);
}

cy_glsl_value cy_glsl_make(cy_glsl* self, cy_glsl_type type) {
    return (cy_glsl_value){type, cy_glsl_temporaries(self, cy_glsl_size(type))};
}

cy_glsl_value cy_glsl_scalar(cy_glsl* self, int base, cy_node node) {
    cy_glsl_value value = cy_glsl_make(self, cy_glsl_vector(base, 1));
    value.nodes[0] = node;
    return value;
}

static cy_node float_of_unsigned(cy_glsl* self, cy_node node) {
    cy_graph* graph = &self->graph;
    cy_node high = cy_glsl_op(self, CY_OP_UINT_SHIFT_RIGHT, node, cy_graph_bits(graph, 16));
    cy_node low = cy_glsl_op(self, CY_OP_AND, node, cy_graph_bits(graph, UINT16_MAX));
    high = cy_glsl_op(self, CY_OP_TO_FLOAT, high, 0);
    high = cy_glsl_op(self, CY_OP_MULTIPLY, high, cy_graph_float(graph, 0x1p16f));
    return cy_glsl_op(self, CY_OP_ADD, high, cy_glsl_op(self, CY_OP_TO_FLOAT, low, 0));
}

static cy_node unsigned_of_float(cy_glsl* self, cy_node node) {
    cy_node half = cy_graph_float(&self->graph, 0x1p31f);
    cy_node is_large = cy_glsl_op(self, CY_OP_AT_MOST, half, node);
    cy_node rest = cy_glsl_op(self, CY_OP_SUBTRACT, node, cy_glsl_op(self, CY_OP_AND, is_large, half));
    cy_node top = cy_glsl_op(self, CY_OP_AND, is_large, cy_graph_bits(&self->graph, SIGN_BIT));
    return cy_glsl_op(self, CY_OP_XOR, cy_glsl_op(self, CY_OP_TO_INT, rest, 0), top);
}

cy_node cy_glsl_cast(cy_glsl* self, cy_node node, int from, int to) {
    if (from == to) {
        return node;
    }
    if (to == CY_GLSL_BOOL) {
        return cy_glsl_not(self,
                           cy_glsl_op(self, from == CY_GLSL_FLOAT ? CY_OP_EQUAL : CY_OP_INT_EQUAL, node, 0));
    }
    if (from == CY_GLSL_BOOL) {
        cy_node one = to == CY_GLSL_FLOAT ? cy_graph_float(&self->graph, 1) : cy_graph_bits(&self->graph, 1);
        return cy_glsl_op(self, CY_OP_AND, node, one);
    }
    if (to == CY_GLSL_FLOAT) {
        return from == CY_GLSL_INT ? cy_glsl_op(self, CY_OP_TO_FLOAT, node, 0)
                                   : float_of_unsigned(self, node);
    }
    if (from == CY_GLSL_FLOAT) {
        return to == CY_GLSL_INT ? cy_glsl_op(self, CY_OP_TO_INT, node, 0) : unsigned_of_float(self, node);
    }
    return node;
}

cy_glsl_value cy_glsl_convert(cy_glsl* self, const cy_token* at, cy_glsl_value value, cy_glsl_type type) {
    cy_glsl_value result = cy_glsl_make(self, type);
    if (!cy_glsl_converts(value.type, type)) {
        cy_glsl_fail(self, at, "this needs %s, not %s", cy_glsl_name_of(type).text,
                     cy_glsl_name_of(value.type).text);
        return result;
    }
    for (int i = 0; i < cy_glsl_size(type); i++) {
        result.nodes[i] = cy_glsl_cast(self, value.nodes[i], value.type.base, type.base);
    }
    return result;
}

int cy_glsl_add_cells(cy_glsl* self, const cy_node* nodes, int count) {
    if (count > CY_GLSL_CELLS - self->cell_count) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0), "the variables hold more than %d numbers", CY_GLSL_CELLS);
        return 0;
    }
    for (int i = 0; i < count; i++) {
        self->births[self->cell_count] = self->live;
        self->cells[self->cell_count++] = nodes[i];
    }
    return self->cell_count - count;
}

cy_glsl_value cy_glsl_load(cy_glsl* self, cy_glsl_type type, int first_cell) {
    cy_glsl_value value = cy_glsl_make(self, type);
    value.cells = cy_glsl_temporaries(self, cy_glsl_size(type));
    value.guards = cy_glsl_scalar(self, CY_GLSL_BOOL, CY_NODE_TRUE).nodes;
    value.ways = 1;
    for (int i = 0; i < cy_glsl_size(type); i++) {
        value.cells[i] = (cy_node)(first_cell + i);
        value.nodes[i] = self->cells[first_cell + i];
    }
    return value;
}

void cy_glsl_store(cy_glsl* self, const cy_token* at, cy_glsl_value place, cy_glsl_value value) {
    if (!place.cells) {
        cy_glsl_fail(self, at, "this cannot be assigned to");
        return;
    }
    value = cy_glsl_convert(self, at, value, place.type);
    int size = cy_glsl_size(place.type);
    for (int i = 0; i < place.ways * size; i++) {
        // No other pixel will read a variable that was made for just these.
        cy_node cell = place.cells[i];
        cy_node mask = self->births[cell] == self->live ? CY_NODE_TRUE : self->live;
        mask = cy_glsl_op(self, CY_OP_AND, mask, place.guards[i / size]);
        self->cells[cell] = cy_glsl_select(self, mask, value.nodes[i % size], self->cells[cell]);
    }
}
