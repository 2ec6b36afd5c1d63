// Statements. A branch narrows the mask of live pixels. A loop is unrolled while all pixels agree to go on,
// and then becomes a loop of the program, which goes round until no pixel does.
#include "gfx/software/shading/compiler.h"

enum {
    MOST_UNROLLED_ROUNDS = 32,
    MOST_UNROLLED_NODES = 2048,     // of one loop
    ROOMY_NODES = CY_MAX_NODES / 4, // past this many in all, nothing is unrolled
};

typedef struct scope {
    int outer, symbol_count, cell_count;
} scope;

// Each is a token, or NULL for a part that is not there.
typedef struct loop {
    const cy_token *test, *advance, *body;
    const cy_token* end; // of the body, once it has been read
} loop;

static scope open_scope(cy_glsl* self) {
    scope opened = {self->frame.scope, self->symbol_count, self->cell_count};
    self->frame.scope = self->symbol_count;
    return opened;
}

static void close_scope(cy_glsl* self, scope opened) {
    self->frame.scope = opened.outer;
    self->symbol_count = opened.symbol_count;
    self->cell_count = opened.cell_count;
}

static void read_scoped(cy_glsl* self) {
    scope opened = open_scope(self);
    cy_glsl_statement(self);
    close_scope(self, opened);
}

static cy_node without(cy_glsl* self, cy_node mask, cy_node others) {
    return cy_glsl_op(self, CY_OP_AND, mask, cy_glsl_not(self, others));
}

static void read_if(cy_glsl* self) {
    cy_glsl_expect(self, "(");
    cy_node condition = cy_glsl_condition(self);
    cy_glsl_expect(self, ")");
    cy_node outer = self->live;
    cy_node yes = cy_glsl_op(self, CY_OP_AND, outer, condition);
    cy_node no = without(self, outer, condition);
    self->live = yes;
    read_scoped(self);
    cy_node after_yes = self->live;
    self->live = no;
    if (cy_glsl_accept(self, "else")) {
        read_scoped(self);
    }
    self->live =
        after_yes == yes && self->live == no ? outer : cy_glsl_op(self, CY_OP_OR, after_yes, self->live);
}

static void run_test(cy_glsl* self, const loop* each) {
    if (each->test) {
        self->at = each->test;
        self->live = cy_glsl_op(self, CY_OP_AND, self->live, cy_glsl_condition(self));
        cy_glsl_expect(self, each->test[-1].text[0] == ';' ? ";" : ")");
    }
}

static void run_round(cy_glsl* self, loop* each) {
    int temporary_count = self->temporary_count;
    self->frame.continued = CY_NODE_ZERO;
    self->at = each->body;
    read_scoped(self);
    self->live = cy_glsl_op(self, CY_OP_OR, self->live, self->frame.continued);
    if (each->body[-1].text[0] == 'd') {
        cy_glsl_expect(self, "while");
        cy_glsl_expect(self, "(");
        each->test = self->at;
        run_test(self, each);
        cy_glsl_expect(self, ";");
        each->end = self->at;
    } else {
        each->end = self->at;
        if (each->advance) {
            self->at = each->advance;
            cy_glsl_expression(self);
            cy_glsl_expect(self, ")");
        }
        run_test(self, each);
    }
    self->temporary_count = temporary_count;
}

static cy_node add_step(cy_glsl* self, cy_op op, cy_node a, cy_node b, uint32_t bits) {
    return cy_graph_add(&self->graph, (cy_operation){(uint16_t)op, {a, b}, bits});
}

// Which cells a round changes shows only once it has been read, and it may change more when those are not
// known. So it is read until no other turns up.
static void run_open_loop(cy_glsl* self, loop* each) {
    int count = self->cell_count;
    int node_count = self->graph.count;
    cy_node live = self->live;
    cy_node* before = memcpy(cy_glsl_temporaries(self, count), self->cells, (size_t)count * sizeof *before);
    cy_node* carried = cy_glsl_temporaries(self, count);
    cy_node carried_live = 0, start = 0;
    for (bool has_more = true; has_more && !self->reader.error.code;) {
        self->graph.count = node_count;
        for (int cell = 0; cell < count; cell++) {
            carried[cell] = carried[cell] ? add_step(self, CY_OP_CARRY, before[cell], 0, 0) : 0;
            self->cells[cell] = carried[cell] ? carried[cell] : before[cell];
        }
        self->live = carried_live = add_step(self, CY_OP_CARRY, live, 0, 0);
        start = add_step(self, CY_OP_LOOP, 0, 0, 0);
        run_round(self, each);
        has_more = false;
        for (int cell = 0; cell < count; cell++) {
            if (!carried[cell] && self->cells[cell] != before[cell]) {
                carried[cell] = CY_NODE_TRUE;
                has_more = true;
            }
        }
    }
    add_step(self, CY_OP_LEAVE, self->live, 0, 0);
    for (int cell = 0; cell < count; cell++) {
        if (carried[cell]) {
            add_step(self, CY_OP_RENEW, carried[cell], self->cells[cell], 0);
        }
    }
    add_step(self, CY_OP_RENEW, carried_live, self->live, 0);
    add_step(self, CY_OP_REPEAT, 0, 0, start);
}

static void run_loop(cy_glsl* self, loop* each) {
    cy_node outer = self->live;
    cy_node gone = self->cells[self->frame.gone];
    cy_node continued = self->frame.continued;
    int node_count = self->graph.count;
    self->frame.loops++;
    run_test(self, each);
    if (self->live == CY_NODE_ZERO || self->only_checks) {
        run_round(self, each);
        self->live = CY_NODE_ZERO;
    }
    for (int round = 0;
         self->live == outer && outer != CY_NODE_ZERO && round < MOST_UNROLLED_ROUNDS &&
         self->graph.count - node_count < MOST_UNROLLED_NODES && self->graph.count < ROOMY_NODES;
         round++) {
        run_round(self, each);
    }
    if (self->live != CY_NODE_ZERO) {
        run_open_loop(self, each);
    }
    self->frame.loops--;
    self->frame.continued = continued;
    self->live =
        self->cells[self->frame.gone] == gone ? outer : without(self, outer, self->cells[self->frame.gone]);
    self->at = each->end ? each->end : self->at;
}

static void read_for(cy_glsl* self) {
    scope opened = open_scope(self);
    const cy_token* bracket = self->at;
    cy_glsl_expect(self, "(");
    if (!cy_glsl_accept(self, ";") && !cy_glsl_accept_declaration(self)) {
        cy_glsl_expression(self);
        cy_glsl_expect(self, ";");
    }
    loop each = {cy_token_is(self->at, ";") ? NULL : self->at};
    while (cy_glsl_is_reading(self) && !cy_token_is(self->at, ";") && !cy_token_is(self->at, "{")) {
        cy_glsl_next(self);
    }
    cy_glsl_expect(self, ";");
    each.advance = cy_token_is(self->at, ")") ? NULL : self->at;
    self->at = bracket;
    cy_glsl_skip_brackets(self);
    each.body = self->at;
    run_loop(self, &each);
    close_scope(self, opened);
}

static void read_while(cy_glsl* self) {
    const cy_token* bracket = self->at;
    cy_glsl_expect(self, "(");
    loop each = {self->at};
    self->at = bracket;
    cy_glsl_skip_brackets(self);
    each.body = self->at;
    run_loop(self, &each);
}

// After the word `case`.
static cy_node read_label(cy_glsl* self, cy_node chosen) {
    const cy_token* start = cy_glsl_peek(self, 0);
    cy_node label =
        cy_glsl_convert(self, start, cy_glsl_argument(self), cy_glsl_vector(CY_GLSL_UINT, 1)).nodes[0];
    cy_glsl_expect(self, ":");
    return cy_glsl_op(self, CY_OP_INT_EQUAL, chosen, label);
}

static cy_node any_label(cy_glsl* self, cy_node chosen) {
    const cy_token* start = self->at;
    cy_node any = CY_NODE_ZERO;
    while (cy_glsl_is_reading(self) && !cy_token_is(self->at, "}")) {
        if (cy_token_is(self->at, "{")) {
            cy_glsl_skip_brackets(self);
        } else if (cy_token_is(cy_glsl_next(self), "case")) {
            any = cy_glsl_op(self, CY_OP_OR, any, read_label(self, chosen));
        }
    }
    self->at = start;
    return any;
}

static void read_switch(cy_glsl* self) {
    const cy_token* start = cy_glsl_peek(self, 0);
    cy_glsl_expect(self, "(");
    cy_node chosen =
        cy_glsl_convert(self, start, cy_glsl_expression(self), cy_glsl_vector(CY_GLSL_UINT, 1)).nodes[0];
    cy_glsl_expect(self, ")");
    cy_glsl_expect(self, "{");
    cy_node outer = self->live;
    cy_node unmatched = cy_glsl_not(self, any_label(self, chosen));
    cy_node left = cy_glsl_op(self, CY_OP_OR, self->cells[self->frame.gone], self->frame.continued);
    scope opened = open_scope(self);
    self->frame.switches++;
    self->live = CY_NODE_ZERO;
    while (cy_glsl_is_reading(self) && !cy_token_is(self->at, "}")) {
        cy_node joining = CY_NODE_ZERO;
        if (cy_glsl_accept(self, "case")) {
            joining = read_label(self, chosen);
        } else if (cy_glsl_accept(self, "default")) {
            cy_glsl_expect(self, ":");
            joining = unmatched;
        } else {
            cy_glsl_statement(self);
        }
        self->live = cy_glsl_op(self, CY_OP_OR, self->live, cy_glsl_op(self, CY_OP_AND, outer, joining));
    }
    cy_glsl_expect(self, "}");
    self->frame.switches--;
    close_scope(self, opened);
    cy_node now_left = cy_glsl_op(self, CY_OP_OR, self->cells[self->frame.gone], self->frame.continued);
    self->live = now_left == left ? outer : without(self, outer, now_left);
}

static void add_live_to(cy_glsl* self, cy_node* mask) {
    *mask = cy_glsl_op(self, CY_OP_OR, *mask, self->live);
}

static bool accept_jump(cy_glsl* self) {
    const cy_token* word = cy_glsl_peek(self, 0);
    cy_glsl_frame* frame = &self->frame;
    if (cy_glsl_accept(self, "return")) {
        cy_glsl_value value = cy_token_is(self->at, ";") ? cy_glsl_make(self, cy_glsl_vector(CY_GLSL_VOID, 0))
                                                         : cy_glsl_expression(self);
        cy_glsl_store(self, word, cy_glsl_load(self, frame->function->type, frame->result), value);
        add_live_to(self, &self->cells[frame->gone]);
    } else if (cy_glsl_accept(self, "discard")) {
        add_live_to(self, &self->cells[CY_GLSL_DISCARDED_CELL]);
        add_live_to(self, &self->cells[frame->gone]);
    } else if (frame->loops && cy_glsl_accept(self, "continue")) {
        add_live_to(self, &frame->continued);
    } else if (!(frame->loops || frame->switches) || !cy_glsl_accept(self, "break")) {
        return false;
    }
    self->live = CY_NODE_ZERO;
    cy_glsl_expect(self, ";");
    return true;
}

void cy_glsl_block(cy_glsl* self) {
    cy_glsl_expect(self, "{");
    while (cy_glsl_is_reading(self) && !cy_token_is(self->at, "}")) {
        cy_glsl_statement(self);
    }
    cy_glsl_expect(self, "}");
}

void cy_glsl_statement(cy_glsl* self) {
    int temporary_count = self->temporary_count;
    if (cy_glsl_enter(self) && cy_token_is(self->at, "{")) {
        scope opened = open_scope(self);
        cy_glsl_block(self);
        close_scope(self, opened);
    } else if (cy_glsl_accept(self, "if")) {
        read_if(self);
    } else if (cy_glsl_accept(self, "for")) {
        read_for(self);
    } else if (cy_glsl_accept(self, "while")) {
        read_while(self);
    } else if (cy_glsl_accept(self, "do")) {
        run_loop(self, &(loop){.body = self->at});
    } else if (cy_glsl_accept(self, "switch")) {
        read_switch(self);
    } else if (!cy_glsl_accept(self, ";") && !accept_jump(self) && !cy_glsl_accept_declaration(self)) {
        cy_glsl_expression(self);
        cy_glsl_expect(self, ";");
    }
    self->depth--;
    self->temporary_count = temporary_count;
}
