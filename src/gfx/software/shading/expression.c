// Reading expressions.
#include "base/number.h"
#include "gfx/software/shading/compiler.h"

static cy_glsl_value read_number(cy_glsl* self, const cy_token* token) {
    char last = (char)(token->text[token->length - 1] | 32);
    uint32_t whole;
    double number = 0;
    if (cy_token_whole(token, &whole)) {
        return cy_glsl_scalar(self, last == 'u' ? CY_GLSL_UINT : CY_GLSL_INT,
                              cy_graph_bits(&self->graph, whole));
    }
    if (strcspn(token->text, ".eE") >= token->length ||
        !cy_parse_number(token->text, token->length - (last == 'f'), &number)) {
        cy_glsl_fail(self, token, "\"%.*s\" is no number of 32 bits", CY_TOKEN_TEXT(token));
    }
    return cy_glsl_scalar(self, CY_GLSL_FLOAT,
                          cy_graph_float(&self->graph, number < 0x1p128 ? (float)number : INFINITY));
}

static cy_glsl_value read_name(cy_glsl* self, const cy_token* name) {
    if (cy_token_is(name, "true") || cy_token_is(name, "false")) {
        return cy_glsl_scalar(self, CY_GLSL_BOOL, name->text[0] == 't' ? CY_NODE_TRUE : CY_NODE_ZERO);
    }
    if (cy_token_is(cy_glsl_peek(self, 0), "(")) {
        return cy_glsl_call(self, name);
    }
    int before = self->symbol_count;
    const cy_glsl_symbol* symbol = cy_glsl_look_up(self, name, &before);
    if (!symbol || symbol->role >= CY_GLSL_TYPE) {
        cy_glsl_fail(self, name, symbol ? "\"%.*s\" is no variable" : "\"%.*s\" is not declared",
                     CY_TOKEN_TEXT(name));
        return cy_glsl_scalar(self, CY_GLSL_FLOAT, CY_NODE_ZERO);
    }
    cy_glsl_value value = cy_glsl_load(self, symbol->type, symbol->first);
    value.cells = symbol->role == CY_GLSL_READ_ONLY ? NULL : value.cells;
    return value;
}

static cy_glsl_value read_primary(cy_glsl* self) {
    cy_glsl_type type;
    if (cy_glsl_accept_type(self, &type)) {
        return cy_glsl_construct(self, type);
    }
    if (cy_glsl_accept(self, "(")) {
        cy_glsl_value value = cy_glsl_expression(self);
        cy_glsl_expect(self, ")");
        return value;
    }
    const cy_token* token = cy_glsl_next(self);
    if (token->kind == CY_TOKEN_NAME) {
        return read_name(self, token);
    }
    if (token->kind == CY_TOKEN_NUMBER) {
        return read_number(self, token);
    }
    cy_glsl_fail(self, token, "expected a value, not \"%.*s\"", CY_TOKEN_TEXT(token));
    return cy_glsl_scalar(self, CY_GLSL_FLOAT, CY_NODE_ZERO);
}

static bool is_step(const cy_token* token) {
    return cy_token_is(token, "++") || cy_token_is(token, "--");
}

// Gives the new value.
static cy_glsl_value step(cy_glsl* self, const cy_token* mark, cy_glsl_value place) {
    cy_glsl_value one = cy_glsl_scalar(self, CY_GLSL_INT, cy_graph_bits(&self->graph, 1));
    cy_glsl_value value = cy_glsl_binary(self, mark, place, one);
    cy_glsl_store(self, mark, place, value);
    return value;
}

static cy_glsl_value read_postfix(cy_glsl* self) {
    cy_glsl_value value = read_primary(self);
    for (;;) {
        const cy_token* token = cy_glsl_peek(self, 0);
        if (cy_glsl_accept(self, ".")) {
            value = cy_glsl_member(self, value, cy_glsl_expect_name(self));
        } else if (cy_glsl_accept(self, "[")) {
            value = cy_glsl_index(self, token, value, cy_glsl_expression(self));
            cy_glsl_expect(self, "]");
        } else if (is_step(token)) {
            step(self, cy_glsl_next(self), value);
            value.cells = NULL;
        } else {
            return value;
        }
    }
}

static cy_glsl_value read_unary(cy_glsl* self) {
    const cy_token* token = cy_glsl_peek(self, 0);
    cy_glsl_value value;
    if (cy_glsl_enter(self) && (is_step(token) || (token->length == 1 && strchr("+-!~", token->text[0])))) {
        cy_glsl_next(self);
        value = read_unary(self);
        value = is_step(token) ? step(self, token, value) : cy_glsl_unary(self, token, value);
    } else {
        value = read_postfix(self);
    }
    self->depth--;
    return value;
}

static cy_node truth_of(cy_glsl* self, const cy_token* at, cy_glsl_value value) {
    return cy_glsl_convert(self, at, value, cy_glsl_vector(CY_GLSL_BOOL, 1)).nodes[0];
}

static cy_glsl_value read_binary(cy_glsl* self, int least);

// What the right side does counts only where the left has not settled the result.
static cy_glsl_value read_logical(cy_glsl* self, const cy_token* mark, cy_node left) {
    cy_op op = mark->text[0] == '&' ? CY_OP_AND : mark->text[0] == '|' ? CY_OP_OR : CY_OP_XOR;
    cy_node outer = self->live;
    if (op != CY_OP_XOR) {
        self->live = cy_glsl_op(self, CY_OP_AND, outer, op == CY_OP_AND ? left : cy_glsl_not(self, left));
    }
    cy_node right = truth_of(self, mark, read_binary(self, cy_token_precedence(mark)));
    self->live = outer;
    return cy_glsl_scalar(self, CY_GLSL_BOOL, cy_glsl_op(self, op, left, right));
}

// Reads what binds more tightly than `least`.
static cy_glsl_value read_binary(cy_glsl* self, int least) {
    cy_glsl_value value = read_unary(self);
    for (int precedence; (precedence = cy_token_precedence(cy_glsl_peek(self, 0))) > least;) {
        const cy_token* mark = cy_glsl_next(self);
        bool is_logical = mark->length == 2 && strchr("&|^", mark->text[0]);
        value = is_logical ? read_logical(self, mark, truth_of(self, mark, value))
                           : cy_glsl_binary(self, mark, value, read_binary(self, precedence));
    }
    return value;
}

static cy_glsl_value read_choice(cy_glsl* self, const cy_token* mark, cy_node condition) {
    cy_node outer = self->live;
    self->live = cy_glsl_op(self, CY_OP_AND, outer, condition);
    cy_glsl_value yes = cy_glsl_expression(self);
    cy_glsl_expect(self, ":");
    self->live = cy_glsl_op(self, CY_OP_AND, outer, cy_glsl_not(self, condition));
    cy_glsl_value no = cy_glsl_argument(self);
    self->live = outer;
    cy_glsl_type type = cy_glsl_converts(yes.type, no.type) ? no.type : yes.type;
    yes = cy_glsl_convert(self, mark, yes, type);
    no = cy_glsl_convert(self, mark, no, type);
    for (int i = 0; i < cy_glsl_size(type); i++) {
        yes.nodes[i] = cy_glsl_select(self, condition, yes.nodes[i], no.nodes[i]);
    }
    return yes;
}

cy_glsl_value cy_glsl_argument(cy_glsl* self) {
    cy_glsl_enter(self);
    cy_glsl_value value = read_binary(self, 0);
    const cy_token* mark = cy_glsl_peek(self, 0);
    if (cy_glsl_accept(self, "?")) {
        value = read_choice(self, mark, truth_of(self, mark, value));
    } else if (mark->kind == CY_TOKEN_MARK && mark->text[mark->length - 1] == '=') {
        cy_glsl_next(self);
        cy_glsl_value given = cy_glsl_argument(self);
        given = mark->length > 1 ? cy_glsl_binary(self, mark, value, given) : given;
        cy_glsl_store(self, mark, value, given);
        value = cy_glsl_convert(self, mark, given, value.type);
    }
    self->depth--;
    return value;
}

cy_glsl_value cy_glsl_expression(cy_glsl* self) {
    cy_glsl_value value = cy_glsl_argument(self);
    while (cy_glsl_accept(self, ",")) {
        value = cy_glsl_argument(self);
    }
    return value;
}

cy_node cy_glsl_condition(cy_glsl* self) {
    const cy_token* start = cy_glsl_peek(self, 0);
    return truth_of(self, start, cy_glsl_expression(self));
}
