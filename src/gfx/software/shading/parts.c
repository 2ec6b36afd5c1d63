// Parts of a value: members, swizzles and elements.
#include "gfx/software/shading/compiler.h"

// `picks` lists the numbers of the whole that make up the part, or is NULL for a run from `first` on.
static cy_glsl_value take(cy_glsl* self, cy_glsl_value whole, cy_glsl_type type, int first,
                          const int* picks) {
    int size = cy_glsl_size(type);
    cy_glsl_value part = cy_glsl_make(self, type);
    for (int i = 0; i < size; i++) {
        part.nodes[i] = whole.nodes[picks ? picks[i] : first + i];
    }
    if (!whole.cells) {
        return part;
    }
    part.cells = cy_glsl_temporaries(self, whole.ways * size);
    part.guards = whole.guards;
    part.ways = whole.ways;
    for (int i = 0; i < part.ways * size; i++) {
        part.cells[i] =
            whole.cells[i / size * cy_glsl_size(whole.type) + (picks ? picks[i % size] : first + i % size)];
    }
    return part;
}

// False if the name is no swizzle of that many rows.
static bool read_swizzle(const cy_token* name, int rows, int picks[4]) {
    static const char* const sets[] = {"xyzw", "rgba", "stpq"};
    for (size_t set = 0; set < CY_COUNT(sets) && name->length >= 1 && name->length <= 4; set++) {
        uint32_t count = 0;
        for (const char* found;
             count < name->length && (found = memchr(sets[set], name->text[count], (size_t)rows));) {
            picks[count++] = (int)(found - sets[set]);
        }
        if (count == name->length) {
            return true;
        }
    }
    return false;
}

cy_glsl_value cy_glsl_member(cy_glsl* self, cy_glsl_value whole, const cy_token* name) {
    cy_glsl_type type = whole.type;
    if (cy_token_is(name, "length") && cy_glsl_accept(self, "(")) {
        cy_glsl_expect(self, ")");
        int length = type.length ? type.length : type.columns > 1 ? type.columns : type.rows;
        return cy_glsl_scalar(self, CY_GLSL_INT, cy_graph_bits(&self->graph, (uint32_t)length));
    }
    for (int i = 0, first = 0; !type.length && i < type.member_count; i++) {
        const cy_glsl_symbol* member = &self->members[type.first_member + i];
        if (cy_tokens_equal(member->name, name)) {
            return take(self, whole, member->type, first, NULL);
        }
        first += cy_glsl_size(member->type);
    }
    int picks[4];
    if (cy_glsl_is_plain(type) && type.columns == 1 && type.rows > 1 &&
        read_swizzle(name, type.rows, picks)) {
        cy_glsl_value part = take(self, whole, cy_glsl_vector(type.base, (int)name->length), 0, picks);
        for (uint32_t i = 1; i < name->length; i++) {
            part.cells = memchr(name->text, name->text[i], i) ? NULL : part.cells;
        }
        return part;
    }
    cy_glsl_fail(self, name, "%s has no \"%.*s\"", cy_glsl_name_of(type).text, CY_TOKEN_TEXT(name));
    return whole;
}

// Each pixel picks its own, and one whose index is out of range reads the first.
static cy_glsl_value take_any(cy_glsl* self, cy_glsl_value whole, cy_glsl_type type, int count,
                              cy_node index) {
    int size = cy_glsl_size(type);
    cy_glsl_value part = take(self, whole, type, 0, NULL);
    if (whole.cells) {
        part.cells = whole.cells;
        part.ways = whole.ways * count;
        part.guards = cy_glsl_temporaries(self, part.ways);
    }
    for (int element = 0; element < count; element++) {
        cy_node is_meant =
            cy_glsl_op(self, CY_OP_INT_EQUAL, index, cy_graph_bits(&self->graph, (uint32_t)element));
        for (int i = 0; i < size; i++) {
            part.nodes[i] = cy_glsl_select(self, is_meant, whole.nodes[element * size + i], part.nodes[i]);
        }
        for (int way = 0; whole.cells && way < whole.ways; way++) {
            part.guards[way * count + element] = cy_glsl_op(self, CY_OP_AND, whole.guards[way], is_meant);
        }
    }
    return part;
}

cy_glsl_value cy_glsl_index(cy_glsl* self, const cy_token* at, cy_glsl_value whole, cy_glsl_value index) {
    cy_glsl_type type = whole.type;
    int count = type.length ? type.length : type.columns > 1 ? type.columns : type.rows;
    if (!type.length && (!cy_glsl_is_plain(type) || count == 1)) {
        cy_glsl_fail(self, at, "%s has no elements", cy_glsl_name_of(type).text);
        return whole;
    }
    if (!type.length) {
        type = cy_glsl_vector(type.base, type.columns > 1 ? type.rows : 1);
    }
    type.length = 0;
    cy_node node = cy_glsl_convert(self, at, index, cy_glsl_vector(CY_GLSL_UINT, 1)).nodes[0];
    if (!cy_graph_is_constant(&self->graph, node)) {
        return take_any(self, whole, type, count, node);
    }
    // An unrolled loop may go out of range where a condition keeps every pixel away.
    uint32_t element = self->graph.operations[node].bits;
    if (element >= (uint32_t)count && self->live == CY_NODE_TRUE && !self->frame.loops) {
        cy_glsl_fail(self, at, "the index %d is not from 0 to %d", (int)element, count - 1);
    }
    return take(self, whole, type, element < (uint32_t)count ? (int)element * cy_glsl_size(type) : 0, NULL);
}
