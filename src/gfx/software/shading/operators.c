// What the operators do to values.
#include "gfx/software/shading/compiler.h"

#define SIGN_BIT UINT32_C(0x80000000)

static bool is_number(cy_glsl_type type) {
    return cy_glsl_is_plain(type) && type.base != CY_GLSL_BOOL;
}

cy_glsl_value cy_glsl_unary(cy_glsl* self, const cy_token* mark, cy_glsl_value value) {
    cy_glsl_type type = value.type;
    char letter = mark->text[0];
    bool fits = letter == '!' ? cy_glsl_same_type(type, cy_glsl_vector(CY_GLSL_BOOL, 1))
                              : is_number(type) && (letter != '~' || type.base != CY_GLSL_FLOAT);
    if (!fits) {
        cy_glsl_fail(self, mark, "\"%c\" does not work on %s", letter, cy_glsl_name_of(type).text);
    }
    cy_glsl_value result = cy_glsl_make(self, type);
    for (int i = 0; i < cy_glsl_size(type); i++) {
        cy_node node = value.nodes[i];
        if (letter == '-' && type.base == CY_GLSL_FLOAT) {
            node = cy_glsl_op(self, CY_OP_XOR, node, cy_graph_bits(&self->graph, SIGN_BIT));
        } else if (letter == '-') {
            node = cy_glsl_op(self, CY_OP_INT_SUBTRACT, CY_NODE_ZERO, node);
        } else if (letter != '+') {
            node = cy_glsl_not(self, node);
        }
        result.nodes[i] = node;
    }
    return result;
}

// `letter` is the operator's first, so '<' and '>' are the shifts.
static cy_node combine(cy_glsl* self, char letter, int base, cy_node a, cy_node b) {
    bool is_float = base == CY_GLSL_FLOAT;
    cy_op divide = is_float ? CY_OP_DIVIDE : base == CY_GLSL_INT ? CY_OP_INT_DIVIDE : CY_OP_UINT_DIVIDE;
    switch (letter) {
    case '+':
        return cy_glsl_op(self, is_float ? CY_OP_ADD : CY_OP_INT_ADD, a, b);
    case '-':
        if (is_float &&
            cy_graph_is_constant(&self->graph, b)) { // a sum can be joined with a product before it
            return cy_glsl_op(self, CY_OP_ADD, a, cy_glsl_op(self, CY_OP_SUBTRACT, CY_NODE_ZERO, b));
        }
        return cy_glsl_op(self, is_float ? CY_OP_SUBTRACT : CY_OP_INT_SUBTRACT, a, b);
    case '*':
        return cy_glsl_op(self, is_float ? CY_OP_MULTIPLY : CY_OP_INT_MULTIPLY, a, b);
    case '/':
        return cy_glsl_op(self, divide, a, b);
    case '%':
        return combine(self, '-', base, a, combine(self, '*', base, cy_glsl_op(self, divide, a, b), b));
    case '<':
        return cy_glsl_op(self, CY_OP_SHIFT_LEFT, a, b);
    case '>':
        return cy_glsl_op(self, base == CY_GLSL_INT ? CY_OP_INT_SHIFT_RIGHT : CY_OP_UINT_SHIFT_RIGHT, a, b);
    default:
        return cy_glsl_op(self, letter == '&' ? CY_OP_AND : letter == '|' ? CY_OP_OR : CY_OP_XOR, a, b);
    }
}

// A vector on the left is a row.
static bool multiply_matrices(cy_glsl* self, cy_glsl_value a, cy_glsl_value b, cy_glsl_value* result) {
    bool is_row = a.type.columns == 1;
    int rows = is_row ? 1 : a.type.rows;
    int terms = is_row ? a.type.rows : a.type.columns;
    if (terms != b.type.rows) {
        return false;
    }
    *result = cy_glsl_make(self, is_row ? cy_glsl_vector(CY_GLSL_FLOAT, b.type.columns)
                                        : (cy_glsl_type){CY_GLSL_FLOAT, rows, b.type.columns});
    for (int i = 0; i < rows * b.type.columns; i++) {
        for (int term = 0; term < terms; term++) {
            cy_node product = cy_glsl_op(self, CY_OP_MULTIPLY, a.nodes[term * rows + i % rows],
                                         b.nodes[i / rows * terms + term]);
            result->nodes[i] = cy_glsl_op(self, CY_OP_ADD, result->nodes[i], product);
        }
    }
    return true;
}

static bool do_arithmetic(cy_glsl* self, char letter, cy_glsl_value a, cy_glsl_value b,
                          cy_glsl_value* result) {
    int sizes[] = {cy_glsl_size(a.type), cy_glsl_size(b.type)};
    if (!is_number(a.type) || !is_number(b.type) ||
        (b.type.base == CY_GLSL_FLOAT && !strchr("+-*/", letter)) || a.type.base != b.type.base) {
        return false;
    }
    if (letter == '*' && sizes[0] > 1 && sizes[1] > 1 && (a.type.columns > 1 || b.type.columns > 1)) {
        return multiply_matrices(self, a, b, result);
    }
    if (sizes[0] > 1 && sizes[1] > 1 && !cy_glsl_same_type(a.type, b.type)) {
        return false;
    }
    *result = cy_glsl_make(self, sizes[0] > 1 ? a.type : b.type);
    for (int i = 0; i < cy_glsl_size(result->type); i++) {
        result->nodes[i] = combine(self, letter, a.type.base, a.nodes[i % sizes[0]], b.nodes[i % sizes[1]]);
    }
    return true;
}

static cy_node are_equal(cy_glsl* self, cy_glsl_type type, const cy_node* a, const cy_node* b) {
    cy_node all = CY_NODE_TRUE;
    for (int done = 0, member = 0; done < cy_glsl_size(type); member++) {
        cy_glsl_type part = cy_glsl_vector(type.base, 1);
        cy_node same;
        if (type.base == CY_GLSL_STRUCT) {
            part = self->members[type.first_member + member % type.member_count].type;
            same = are_equal(self, part, a + done, b + done);
        } else {
            same = cy_glsl_op(self, type.base == CY_GLSL_FLOAT ? CY_OP_EQUAL : CY_OP_INT_EQUAL, a[done],
                              b[done]);
        }
        all = cy_glsl_op(self, CY_OP_AND, all, same);
        done += cy_glsl_size(part);
    }
    return all;
}

static cy_node is_less(cy_glsl* self, int base, cy_node a, cy_node b, bool or_equal) {
    if (base == CY_GLSL_FLOAT) {
        return cy_glsl_op(self, or_equal ? CY_OP_AT_MOST : CY_OP_LESS, a, b);
    }
    if (base == CY_GLSL_UINT) {
        a = cy_glsl_op(self, CY_OP_XOR, a, cy_graph_bits(&self->graph, SIGN_BIT));
        b = cy_glsl_op(self, CY_OP_XOR, b, cy_graph_bits(&self->graph, SIGN_BIT));
    }
    return or_equal ? cy_glsl_not(self, cy_glsl_op(self, CY_OP_INT_LESS, b, a))
                    : cy_glsl_op(self, CY_OP_INT_LESS, a, b);
}

static bool compare(cy_glsl* self, const cy_token* mark, cy_glsl_value a, cy_glsl_value b,
                    cy_glsl_value* result) {
    char letter = mark->text[0];
    if (!cy_glsl_same_type(a.type, b.type) || a.type.base == CY_GLSL_VOID) {
        return false;
    }
    cy_node node;
    if (letter == '=' || letter == '!') {
        node = are_equal(self, a.type, a.nodes, b.nodes);
        node = letter == '!' ? cy_glsl_not(self, node) : node;
    } else if (is_number(a.type) && cy_glsl_size(a.type) == 1) {
        cy_node sides[] = {a.nodes[0], b.nodes[0]};
        node = is_less(self, a.type.base, sides[letter == '>'], sides[letter == '<'], mark->length == 2);
    } else {
        return false;
    }
    *result = cy_glsl_scalar(self, CY_GLSL_BOOL, node);
    return true;
}

static cy_glsl_value with_base(cy_glsl* self, const cy_token* at, cy_glsl_value value, int base) {
    cy_glsl_type type = value.type;
    type.base = base;
    return cy_glsl_converts(value.type, type) ? cy_glsl_convert(self, at, value, type) : value;
}

cy_glsl_value cy_glsl_binary(cy_glsl* self, const cy_token* mark, cy_glsl_value a, cy_glsl_value b) {
    char letter = mark->text[0];
    bool is_shift = strchr("<>", letter) && mark->length > 1 && mark->text[1] == letter;
    cy_glsl_value left = is_shift ? a : with_base(self, mark, a, b.type.base);
    cy_glsl_value right = with_base(self, mark, b, a.type.base);
    if (is_shift && right.type.base == CY_GLSL_UINT && left.type.base == CY_GLSL_INT) {
        right.type.base = CY_GLSL_INT;
    }
    cy_glsl_value result = a;
    if (!(strchr("<>=!", letter) && !is_shift ? compare(self, mark, left, right, &result)
                                              : do_arithmetic(self, letter, left, right, &result))) {
        cy_glsl_fail(self, mark, "\"%.*s\" does not work on %s and %s", CY_TOKEN_TEXT(mark),
                     cy_glsl_name_of(a.type).text, cy_glsl_name_of(b.type).text);
    }
    return result;
}
