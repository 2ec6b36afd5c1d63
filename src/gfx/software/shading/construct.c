// Constructors, such as vec4(color, 1).
#include "gfx/software/shading/compiler.h"

static cy_glsl_value construct_aggregate(cy_glsl* self, cy_glsl_type type) {
    cy_glsl_type element = type;
    element.length = 0;
    int wanted = type.length ? type.length : type.member_count;
    cy_node* nodes = cy_glsl_temporaries(self, type.length < 0 ? CY_GLSL_LARGEST_VALUE : cy_glsl_size(type));
    int count = 0;
    int size = 0;
    do {
        const cy_token* start = cy_glsl_peek(self, 0);
        cy_glsl_type part = type.length ? element : self->members[type.first_member + count].type;
        if (size + cy_glsl_size(part) > CY_GLSL_LARGEST_VALUE) {
            cy_glsl_fail(self, start, "a value holds at most %d numbers", CY_GLSL_LARGEST_VALUE);
            break;
        }
        cy_glsl_value value = cy_glsl_convert(self, start, cy_glsl_argument(self), part);
        memmove(nodes + size, value.nodes, (size_t)cy_glsl_size(part) * sizeof *nodes);
        size += cy_glsl_size(part);
    } while (++count != wanted && cy_glsl_accept(self, ","));
    if (count < wanted || cy_token_is(cy_glsl_peek(self, 0), ",")) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0), "this constructor takes %d values", wanted);
    }
    type.length = type.length < 0 ? count : type.length;
    return (cy_glsl_value){type, nodes};
}

// From one number, or from a matrix of any size.
static void fill_matrix(cy_glsl* self, cy_glsl_value result, cy_glsl_value source) {
    bool is_scalar = source.type.columns == 1;
    cy_node diagonal = is_scalar ? cy_glsl_cast(self, source.nodes[0], source.type.base, CY_GLSL_FLOAT)
                                 : cy_graph_float(&self->graph, 1);
    for (int i = 0; i < cy_glsl_size(result.type); i++) {
        int row = i % result.type.rows;
        int column = i / result.type.rows;
        bool is_given = !is_scalar && row < source.type.rows && column < source.type.columns;
        result.nodes[i] = is_given        ? source.nodes[column * source.type.rows + row]
                          : row == column ? diagonal
                                          : 0;
    }
}

static cy_glsl_value construct_plain(cy_glsl* self, cy_glsl_type type) {
    cy_glsl_value result = cy_glsl_make(self, type);
    int size = cy_glsl_size(type);
    int filled = 0;
    do {
        const cy_token* start = cy_glsl_peek(self, 0);
        cy_glsl_value part = cy_glsl_argument(self);
        int count = cy_glsl_size(part.type);
        bool is_sole = filled == 0 && cy_token_is(cy_glsl_peek(self, 0), ")");
        if (!cy_glsl_is_plain(part.type) || filled == size) {
            cy_glsl_fail(self, start, "%s has no room for this", cy_glsl_name_of(type).text);
            return result;
        }
        if (is_sole && type.columns > 1 && (count == 1 || part.type.columns > 1)) {
            fill_matrix(self, result, part);
            return result;
        }
        for (int i = 0; filled < size && (i < count || (is_sole && count == 1)); i++) {
            result.nodes[filled++] = cy_glsl_cast(self, part.nodes[i % count], part.type.base, type.base);
        }
    } while (cy_glsl_accept(self, ","));
    if (filled < size && cy_token_is(cy_glsl_peek(self, 0), ")")) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0), "%s needs %d numbers, not %d", cy_glsl_name_of(type).text,
                     size, filled);
    }
    return result;
}

cy_glsl_value cy_glsl_construct(cy_glsl* self, cy_glsl_type type) {
    cy_glsl_expect(self, "(");
    cy_glsl_value value = type.length || type.base == CY_GLSL_STRUCT ? construct_aggregate(self, type)
                                                                     : construct_plain(self, type);
    cy_glsl_expect(self, ")");
    return value;
}
