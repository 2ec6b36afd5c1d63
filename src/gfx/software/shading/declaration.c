// Declarations, and finding what a name means.
#include "gfx/software/shading/compiler.h"

cy_glsl_symbol* cy_glsl_look_up(cy_glsl* self, const cy_token* name, int* before) {
    const cy_glsl_frame* frame = &self->frame;
    for (;;) {
        // A function sees its own names and those before it, and not its callers'.
        *before = frame->function && *before == frame->first_symbol ? frame->function->visible : *before;
        if (*before == 0) {
            return NULL;
        }
        cy_glsl_symbol* symbol = &self->symbols[--*before];
        if (cy_tokens_equal(symbol->name, name)) {
            return symbol;
        }
    }
}

static cy_glsl_symbol* append(cy_glsl* self, cy_glsl_symbol* list, int* count, cy_glsl_symbol symbol) {
    if (*count == CY_GLSL_SYMBOLS) {
        cy_glsl_fail(self, symbol.name, "a shader has at most %d names", CY_GLSL_SYMBOLS);
        return &list[*count - 1];
    }
    list[*count] = symbol;
    return &list[(*count)++];
}

static cy_glsl_symbol* add_symbol(cy_glsl* self, cy_glsl_symbol symbol) {
    for (int i = self->frame.scope; i < self->symbol_count && symbol.name->kind == CY_TOKEN_NAME; i++) {
        bool overloads = symbol.role == CY_GLSL_FUNCTION && self->symbols[i].role == CY_GLSL_FUNCTION;
        if (!overloads && cy_tokens_equal(self->symbols[i].name, symbol.name)) {
            cy_glsl_fail(self, symbol.name, "\"%.*s\" is declared twice", CY_TOKEN_TEXT(symbol.name));
        }
    }
    return append(self, self->symbols, &self->symbol_count, symbol);
}

void cy_glsl_declare(cy_glsl* self, const cy_token* name, cy_glsl_role role, cy_glsl_value value) {
    int first = cy_glsl_add_cells(self, value.nodes, cy_glsl_size(value.type));
    add_symbol(self, (cy_glsl_symbol){name, role, value.type, first});
}

static bool is_count(char letter) {
    return letter >= '2' && letter <= '4';
}

static bool read_built_in_type(const cy_token* name, cy_glsl_type* type) {
    static const char* const scalars[] = {"void", "bool", "int", "uint", "float"};
    static const char* const vectors[] = {"", "bvec", "ivec", "uvec", "vec"};
    const char* text = name->text;
    cy_token stem = {text, name->length - 1};
    for (int base = 0; base <= CY_GLSL_FLOAT; base++) {
        bool is_vector = base && is_count(text[stem.length]) && cy_token_is(&stem, vectors[base]);
        if (is_vector || cy_token_is(name, scalars[base])) {
            *type = cy_glsl_vector(base, is_vector ? text[stem.length] - '0' : base != CY_GLSL_VOID);
            return true;
        }
    }
    *type = (cy_glsl_type){CY_GLSL_FLOAT, text[stem.length] - '0', name->length > 3 ? text[3] - '0' : 0};
    return (name->length == 4 || (name->length == 6 && text[4] == 'x')) && memcmp(text, "mat", 3) == 0 &&
           is_count(text[3]) && is_count(text[stem.length]);
}

// Makes the type an array, if brackets follow.
static void accept_length(cy_glsl* self, cy_glsl_type* type) {
    const cy_token* start = cy_glsl_peek(self, 0);
    if (type->length || !type->rows || !cy_glsl_accept(self, "[")) {
        return;
    }
    if (cy_glsl_accept(self, "]")) {
        type->length = -1;
        return;
    }
    cy_node node =
        cy_glsl_convert(self, start, cy_glsl_argument(self), cy_glsl_vector(CY_GLSL_UINT, 1)).nodes[0];
    uint32_t length = self->graph.operations[node].bits;
    int most = CY_GLSL_LARGEST_VALUE / cy_glsl_size(*type);
    if (cy_graph_is_constant(&self->graph, node) && length >= 1 && length <= (uint32_t)most) {
        type->length = (int)length;
    } else {
        cy_glsl_fail(self, start, "the length of this array must be a constant from 1 to %d", most);
    }
    cy_glsl_expect(self, "]");
}

bool cy_glsl_accept_type(cy_glsl* self, cy_glsl_type* type) {
    const cy_token* name = cy_glsl_peek(self, 0);
    if (name->kind != CY_TOKEN_NAME) {
        return false;
    }
    if (!read_built_in_type(name, type)) {
        int before = self->symbol_count;
        const cy_glsl_symbol* symbol = name >= self->own ? cy_glsl_look_up(self, name, &before) : NULL;
        if (!symbol || symbol->role != CY_GLSL_TYPE) {
            return false;
        }
        *type = symbol->type;
    }
    cy_glsl_next(self);
    accept_length(self, type);
    return true;
}

static bool accept_precision(cy_glsl* self) {
    return cy_glsl_accept(self, "highp") || cy_glsl_accept(self, "mediump") || cy_glsl_accept(self, "lowp");
}

static cy_glsl_type expect_type(cy_glsl* self) {
    cy_glsl_type type;
    accept_precision(self);
    if (cy_glsl_accept_type(self, &type)) {
        return type;
    }
    const cy_token* found = cy_glsl_peek(self, 0);
    cy_glsl_fail(self, found, "expected a type, not \"%.*s\"", CY_TOKEN_TEXT(found));
    return cy_glsl_vector(CY_GLSL_FLOAT, 1);
}

static cy_glsl_type complete(cy_glsl* self, const cy_token* name, cy_glsl_type type) {
    if (type.length >= 0 && type.base != CY_GLSL_VOID) {
        return type;
    }
    cy_glsl_fail(self, name, type.length ? "\"%.*s\" needs a length" : "\"%.*s\" cannot be void",
                 CY_TOKEN_TEXT(name));
    return cy_glsl_vector(CY_GLSL_FLOAT, 1);
}

static void add_member(cy_glsl* self, const cy_token* name, cy_glsl_role role, cy_glsl_type type) {
    accept_length(self, &type);
    append(self, self->members, &self->member_count,
           (cy_glsl_symbol){name, role, complete(self, name, type)});
}

static cy_glsl_type read_struct(cy_glsl* self) {
    const cy_token* name = cy_glsl_peek(self, 0)->kind == CY_TOKEN_NAME ? cy_glsl_next(self) : NULL;
    cy_glsl_type type = {CY_GLSL_STRUCT, 0, 1, .first_member = self->member_count};
    cy_glsl_expect(self, "{");
    do {
        cy_glsl_type given = expect_type(self);
        do {
            add_member(self, cy_glsl_expect_name(self), CY_GLSL_VARIABLE, given);
            type.rows += cy_glsl_size(self->members[self->member_count - 1].type);
        } while (cy_glsl_accept(self, ","));
        cy_glsl_expect(self, ";");
    } while (cy_glsl_is_reading(self) && !cy_token_is(cy_glsl_peek(self, 0), "}"));
    if (type.rows > CY_GLSL_LARGEST_VALUE) {
        cy_glsl_fail(self, cy_glsl_peek(self, 0), "a value holds at most %d numbers", CY_GLSL_LARGEST_VALUE);
    }
    cy_glsl_expect(self, "}");
    type.member_count = self->member_count - type.first_member;
    type = self->reader.error.code ? cy_glsl_vector(CY_GLSL_FLOAT, 1) : type;
    if (name) {
        add_symbol(self, (cy_glsl_symbol){name, CY_GLSL_TYPE, type});
    }
    return type;
}

static void read_parameter(cy_glsl* self) {
    cy_glsl_role role = cy_glsl_accept(self, "const") ? CY_GLSL_READ_ONLY : CY_GLSL_VARIABLE;
    if (!cy_glsl_accept(self, "in")) {
        role = cy_glsl_accept(self, "out")     ? CY_GLSL_OUT
               : cy_glsl_accept(self, "inout") ? CY_GLSL_IN_AND_OUT
                                               : role;
    }
    cy_glsl_type type = expect_type(self);
    const cy_token* name = cy_glsl_peek(self, 0); // one with no name takes that of the mark after it
    add_member(self, name->kind == CY_TOKEN_NAME ? cy_glsl_next(self) : name, role, type);
}

static cy_glsl_symbol* find_declared(cy_glsl* self, const cy_glsl_symbol* function) {
    int before = self->symbol_count;
    for (cy_glsl_symbol* each;
         (each = cy_glsl_look_up(self, function->name, &before)) && each->name >= self->own;) {
        bool is_same = each->role == CY_GLSL_FUNCTION && each->count == function->count;
        for (int i = 0; is_same && i < function->count; i++) {
            is_same = cy_glsl_same_type(self->members[each->first + i].type,
                                        self->members[function->first + i].type);
        }
        if (is_same) {
            return each;
        }
    }
    return NULL;
}

static void read_function(cy_glsl* self, cy_glsl_type type, const cy_token* name) {
    cy_glsl_symbol made = {name, CY_GLSL_FUNCTION, type.length ? complete(self, name, type) : type,
                           self->member_count};
    if (!cy_glsl_accept(self, "void") && !cy_token_is(cy_glsl_peek(self, 0), ")")) {
        do {
            read_parameter(self);
        } while (self->member_count - made.first < CY_GLSL_ARGUMENTS && cy_glsl_accept(self, ","));
    }
    cy_glsl_expect(self, ")");
    made.count = self->member_count - made.first;
    cy_glsl_symbol* function = name >= self->own ? find_declared(self, &made) : NULL;
    function = function ? function : add_symbol(self, made);
    if (!cy_token_is(cy_glsl_peek(self, 0), "{")) {
        cy_glsl_expect(self, ";");
        return;
    }
    if (function->body) {
        cy_glsl_fail(self, name, "\"%.*s\" is defined twice", CY_TOKEN_TEXT(name));
    }
    made.body = self->at;
    made.visible = self->symbol_count;
    *function = made;
    cy_glsl_skip_brackets(self);
}

static void read_variable(cy_glsl* self, cy_glsl_type type, const cy_token* name, bool is_constant) {
    accept_length(self, &type);
    cy_glsl_value value;
    if (cy_glsl_accept(self, "=")) {
        value = cy_glsl_argument(self);
        type.length = type.length < 0 && value.type.length &&
                              value.type.rows * value.type.columns == type.rows * type.columns
                          ? value.type.length
                          : type.length;
        value = cy_glsl_convert(self, name, value, complete(self, name, type));
    } else {
        value = cy_glsl_make(self, complete(self, name, type));
    }
    cy_glsl_declare(self, name, is_constant ? CY_GLSL_READ_ONLY : CY_GLSL_VARIABLE, value);
}

// A type that a bracket follows is a constructor's.
static bool accept_leading_type(cy_glsl* self, cy_glsl_type* type) {
    const cy_token* start = self->at;
    if (cy_glsl_accept_type(self, type) && !cy_token_is(cy_glsl_peek(self, 0), "(")) {
        return true;
    }
    self->at = start;
    return false;
}

bool cy_glsl_accept_declaration(cy_glsl* self) {
    const cy_token* start = cy_glsl_peek(self, 0);
    if (cy_token_is(start, "uniform") || cy_token_is(start, "in") || cy_token_is(start, "out") ||
        cy_token_is(start, "layout")) {
        cy_glsl_fail(self, start,
                     "nothing would set or read this; pass values in `params`, and return the colour");
    }
    bool is_qualified = cy_glsl_accept(self, "precision");
    bool is_constant = cy_glsl_accept(self, "const");
    is_qualified |= accept_precision(self) || is_constant;
    cy_glsl_type type;
    if (cy_glsl_accept(self, "struct")) {
        type = read_struct(self);
    } else if (is_qualified || !self->frame.function) {
        type = expect_type(self);
    } else if (!accept_leading_type(self, &type)) {
        return false;
    }
    if (cy_glsl_accept(self, ";")) {
        return true;
    }
    const cy_token* name = cy_glsl_expect_name(self);
    if (!self->frame.function && cy_glsl_accept(self, "(")) {
        read_function(self, type, name);
        return true;
    }
    read_variable(self, type, name, is_constant);
    while (cy_glsl_accept(self, ",")) {
        read_variable(self, type, cy_glsl_expect_name(self), is_constant);
    }
    cy_glsl_expect(self, ";");
    return true;
}
