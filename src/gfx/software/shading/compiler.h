// From tokens to a graph, with no tree between. A function's tokens are read again for each call, and a
// loop's for each round that can be unrolled.
//
// Every value is a list of nodes, one for each number in it. A variable is a run of cells, which hold the
// nodes of its present value. All pixels go through all of the code: `live` is the mask of those that really
// would, and an assignment changes only those.
//
// After a failure the tokens seem to end, and every call gives something harmless.
#ifndef COYOTE_GFX_SOFTWARE_SHADING_COMPILER_H
#define COYOTE_GFX_SOFTWARE_SHADING_COMPILER_H

#include "gfx/software/shading/graph.h"
#include "gfx/software/shading/tokens.h"

enum {
    CY_GLSL_LARGEST_VALUE = 4096, // in numbers
    CY_GLSL_CELLS = CY_MAX_NODES, // as many, so that any cy_node is a place among either
    CY_GLSL_TEMPORARIES = 1 << 18,
    CY_GLSL_SYMBOLS = 4096,
    CY_GLSL_ARGUMENTS = 24,
    CY_GLSL_DISCARDED_CELL = 0,
};

// A number converts by itself to any later base up to CY_GLSL_FLOAT, as on the desktop.
typedef enum cy_glsl_base {
    CY_GLSL_VOID,
    CY_GLSL_BOOL,
    CY_GLSL_INT,
    CY_GLSL_UINT,
    CY_GLSL_FLOAT,
    CY_GLSL_STRUCT,
} cy_glsl_base;

typedef struct cy_glsl_type {
    int base;
    int rows, columns; // a vector has one column, and a struct as many rows as it has numbers
    int length;        // of an array; 0 for none, and -1 until an initialiser tells
    int first_member, member_count;
} cy_glsl_type;

// One that can be assigned to has cells. After an index that differs between pixels, it has several sets of
// them, each with the mask of the pixels that mean it.
typedef struct cy_glsl_value {
    cy_glsl_type type;
    cy_node* nodes;
    cy_node* cells;
    cy_node* guards;
    int ways;
} cy_glsl_value;

typedef enum cy_glsl_role {
    CY_GLSL_VARIABLE, // also a struct's member, and a parameter that only goes in
    CY_GLSL_READ_ONLY,
    CY_GLSL_OUT,
    CY_GLSL_IN_AND_OUT,
    CY_GLSL_TYPE,
    CY_GLSL_FUNCTION,
} cy_glsl_role;

typedef struct cy_glsl_symbol {
    const cy_token* name;
    cy_glsl_role role;
    cy_glsl_type type;
    int first, count;     // a variable's cells, or a function's parameters among the members
    const cy_token* body; // NULL while a function is only declared
    int visible;          // how many symbols there were before the body
    bool is_running;
} cy_glsl_symbol;

// The function that is being read.
typedef struct cy_glsl_frame {
    const cy_glsl_symbol* function; // NULL outside any
    int first_symbol, scope;        // where its own symbols, and the innermost block's, begin
    int result;                     // its cells
    int gone;                       // the cell with the pixels that have left it
    cy_node continued;              // the pixels that wait for the next round of the innermost loop
    int loops, switches;
} cy_glsl_frame;

typedef struct cy_glsl {
    cy_shader_reader reader;
    const cy_token *at, *own;   // the next token, and the first after the library's
    const cy_token* own_latest; // for a message about the library's code
    int tokens_left, depth;
    bool only_checks; // so the shader's functions are not followed into, and loops are read once
    cy_node live;
    cy_glsl_frame frame;

    cy_graph graph;
    int cell_count, temporary_count, symbol_count, member_count;
    cy_node cells[CY_GLSL_CELLS];
    cy_node births[CY_GLSL_CELLS]; // what `live` was when each cell was made
    cy_node temporaries[CY_GLSL_TEMPORARIES];
    cy_glsl_symbol symbols[CY_GLSL_SYMBOLS], members[CY_GLSL_SYMBOLS];
} cy_glsl;

// library.c: the built-in functions, in GLSL. Those of the first part also take vectors, one component at a
// time.
extern const char* const cy_glsl_library[];
#define CY_GLSL_LAST_BY_COMPONENT "cy_end_of_components"

// cursor.c
const cy_token* cy_glsl_peek(const cy_glsl* self, int ahead);
const cy_token* cy_glsl_next(cy_glsl* self);
bool cy_glsl_accept(cy_glsl* self, const char* text);
void cy_glsl_expect(cy_glsl* self, const char* text);
const cy_token* cy_glsl_expect_name(cy_glsl* self);
void cy_glsl_skip_brackets(cy_glsl* self);    // from an opening one past its partner
bool cy_glsl_is_reading(const cy_glsl* self); // false at the end, and after a failure
void cy_glsl_fail(cy_glsl* self, const cy_token* at, const char* format, ...) CY_PRINTF_(3, 4);
bool cy_glsl_enter(cy_glsl* self); // a level of nesting; either way, the caller lowers `depth` again

// values.c
typedef struct cy_glsl_type_name {
    char text[24];
} cy_glsl_type_name;

cy_glsl_type cy_glsl_vector(int base, int rows);
int cy_glsl_size(cy_glsl_type type);
bool cy_glsl_same_type(cy_glsl_type a, cy_glsl_type b);
bool cy_glsl_converts(cy_glsl_type from, cy_glsl_type to);
cy_glsl_type_name cy_glsl_name_of(cy_glsl_type type);
cy_node* cy_glsl_temporaries(cy_glsl* self, int count);       // they last to the end of the statement
cy_glsl_value cy_glsl_make(cy_glsl* self, cy_glsl_type type); // zeros
cy_glsl_value cy_glsl_scalar(cy_glsl* self, int base, cy_node node);
cy_node cy_glsl_cast(cy_glsl* self, cy_node node, int from, int to);
cy_glsl_value cy_glsl_convert(cy_glsl* self, const cy_token* at, cy_glsl_value value, cy_glsl_type type);
int cy_glsl_add_cells(cy_glsl* self, const cy_node* nodes, int count);
cy_glsl_value cy_glsl_load(cy_glsl* self, cy_glsl_type type, int first_cell);
void cy_glsl_store(cy_glsl* self, const cy_token* at, cy_glsl_value place, cy_glsl_value value);

// parts.c: what follows a dot, and what stands in square brackets.
cy_glsl_value cy_glsl_member(cy_glsl* self, cy_glsl_value whole, const cy_token* name);
cy_glsl_value cy_glsl_index(cy_glsl* self, const cy_token* at, cy_glsl_value whole, cy_glsl_value index);

// operators.c. A `mark` may be that of a compound assignment.
cy_glsl_value cy_glsl_unary(cy_glsl* self, const cy_token* mark, cy_glsl_value value);
cy_glsl_value cy_glsl_binary(cy_glsl* self, const cy_token* mark, cy_glsl_value a, cy_glsl_value b);

// expression.c. The second stops at a comma.
cy_glsl_value cy_glsl_expression(cy_glsl* self);
cy_glsl_value cy_glsl_argument(cy_glsl* self);
cy_node cy_glsl_condition(cy_glsl* self);

// construct.c and call.c, each from the opening bracket on.
cy_glsl_value cy_glsl_construct(cy_glsl* self, cy_glsl_type type);
cy_glsl_value cy_glsl_call(cy_glsl* self, const cy_token* name);
cy_glsl_value cy_glsl_inline(cy_glsl* self, cy_glsl_symbol* function, cy_glsl_value* arguments);

// declaration.c. Looking up goes on outwards from `*before`, which starts as the number of symbols.
cy_glsl_symbol* cy_glsl_look_up(cy_glsl* self, const cy_token* name, int* before);
void cy_glsl_declare(cy_glsl* self, const cy_token* name, cy_glsl_role role, cy_glsl_value value);
bool cy_glsl_accept_type(cy_glsl* self, cy_glsl_type* type);
bool cy_glsl_accept_declaration(cy_glsl* self);

// statement.c. The second is from a brace on, and makes no scope of its own.
void cy_glsl_statement(cy_glsl* self);
void cy_glsl_block(cy_glsl* self);

static inline cy_node cy_glsl_op(cy_glsl* self, cy_op op, cy_node a, cy_node b) {
    return cy_graph_apply(&self->graph, op, a, b, CY_NODE_ZERO);
}

static inline cy_node cy_glsl_not(cy_glsl* self, cy_node mask) {
    return cy_glsl_op(self, CY_OP_XOR, mask, CY_NODE_TRUE);
}

static inline cy_node cy_glsl_select(cy_glsl* self, cy_node mask, cy_node yes, cy_node no) {
    return cy_graph_apply(&self->graph, CY_OP_SELECT, mask, yes, no);
}

static inline bool cy_glsl_is_plain(cy_glsl_type type) {
    return type.base != CY_GLSL_VOID && type.base != CY_GLSL_STRUCT && !type.length;
}

#endif
