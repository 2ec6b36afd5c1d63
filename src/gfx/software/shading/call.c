// Calls: choosing among functions of one name, and writing one out in place.
#include "gfx/software/shading/compiler.h"

typedef struct call {
    const cy_token* name;
    cy_glsl_value arguments[CY_GLSL_ARGUMENTS];
    int count;
    int width; // of the widest argument
} call;

// What the library is made of. CY_OP_CARRY stands for the same bits as another type.
static const struct {
    const char* name;
    cy_op op;
    cy_glsl_base result;
} primitives[] = {
    {"cy_floor", CY_OP_FLOOR, CY_GLSL_FLOAT}, {"cy_fract", CY_OP_FRACT, CY_GLSL_FLOAT},
    {"cy_sqrt", CY_OP_SQRT, CY_GLSL_FLOAT},   {"cy_sin", CY_OP_SIN, CY_GLSL_FLOAT},
    {"cy_cos", CY_OP_COS, CY_GLSL_FLOAT},     {"cy_exp2", CY_OP_EXP2, CY_GLSL_FLOAT},
    {"cy_log2", CY_OP_LOG2, CY_GLSL_FLOAT},   {"cy_across", CY_OP_ACROSS, CY_GLSL_FLOAT},
    {"cy_down", CY_OP_DOWN, CY_GLSL_FLOAT},   {"cy_min", CY_OP_MIN, CY_GLSL_FLOAT},
    {"cy_max", CY_OP_MAX, CY_GLSL_FLOAT},     {"cy_clamp", CY_OP_CLAMP, CY_GLSL_FLOAT},
    {"cy_mix", CY_OP_MIX, CY_GLSL_FLOAT},     {"cy_channel", CY_OP_CHANNEL, CY_GLSL_FLOAT},
    {"cy_image", CY_OP_IMAGE, CY_GLSL_UINT},  {"cy_pixel", CY_OP_PIXEL, CY_GLSL_UINT},
    {"cy_float", CY_OP_CARRY, CY_GLSL_FLOAT}, {"cy_bits", CY_OP_CARRY, CY_GLSL_UINT},
};

static bool call_primitive(cy_glsl* self, const call* made, cy_glsl_value* result) {
    for (size_t i = 0; made->name < self->own && i < CY_COUNT(primitives); i++) {
        if (!cy_token_is(made->name, primitives[i].name)) {
            continue;
        }
        cy_node from[3] = {0};
        for (int operand = 0; operand < made->count && operand < 3; operand++) {
            from[operand] = made->arguments[operand].nodes[0];
        }
        cy_op op = primitives[i].op;
        cy_node node =
            op == CY_OP_CARRY ? from[0] : cy_graph_apply(&self->graph, op, from[0], from[1], from[2]);
        *result = cy_glsl_scalar(self, (int)primitives[i].result, node);
        return true;
    }
    return false;
}

cy_glsl_value cy_glsl_inline(cy_glsl* self, cy_glsl_symbol* function, cy_glsl_value* arguments) {
    const cy_glsl_symbol* parameters = &self->members[function->first];
    const cy_token* resume = self->at;
    cy_glsl_frame caller = self->frame;
    cy_node live = self->live;
    int cell_count = self->cell_count;
    cy_glsl_value result = cy_glsl_make(self, function->type);
    self->frame = (cy_glsl_frame){function, self->symbol_count, self->symbol_count};
    self->frame.result = cy_glsl_add_cells(self, result.nodes, cy_glsl_size(result.type));
    self->frame.gone = cy_glsl_add_cells(self, &(cy_node){CY_NODE_ZERO}, 1);
    for (int i = 0; i < function->count; i++) {
        cy_glsl_value given = parameters[i].role == CY_GLSL_OUT
                                  ? cy_glsl_make(self, parameters[i].type)
                                  : cy_glsl_convert(self, resume, arguments[i], parameters[i].type);
        cy_glsl_declare(self, parameters[i].name, parameters[i].role, given);
    }
    self->at = function->body;
    function->is_running = true;
    cy_glsl_block(self);
    function->is_running = false;
    self->at = resume;
    self->live = live;

    result = cy_glsl_load(self, result.type, self->frame.result);
    result.cells = NULL;
    for (int i = 0; i < function->count && !self->reader.error.code; i++) {
        const cy_glsl_symbol* local = &self->symbols[self->frame.first_symbol + i];
        if (local->role == CY_GLSL_OUT || local->role == CY_GLSL_IN_AND_OUT) {
            cy_glsl_store(self, resume - 1, arguments[i], cy_glsl_load(self, local->type, local->first));
        }
    }
    self->symbol_count = self->frame.first_symbol;
    self->cell_count = cell_count;
    self->frame = caller;
    return result;
}

static bool works_by_component(cy_glsl* self, const cy_glsl_symbol* function) {
    static const cy_token boundary = {CY_GLSL_LAST_BY_COMPONENT, sizeof CY_GLSL_LAST_BY_COMPONENT - 1};
    for (const cy_glsl_symbol* later = function;
         function->name < self->own && later->name < self->own && later < self->symbols + self->symbol_count;
         later++) {
        if (cy_tokens_equal(later->name, &boundary)) {
            return true;
        }
    }
    return false;
}

// How many arguments would have to be converted, or -1 if the call does not fit.
static int misfit_of(cy_glsl* self, const call* made, const cy_glsl_symbol* function, bool by_component) {
    int conversions = function->count == made->count ? 0 : -1;
    for (int i = 0; i < made->count && conversions >= 0; i++) {
        cy_glsl_type given = made->arguments[i].type;
        cy_glsl_type wanted = self->members[function->first + i].type;
        if (by_component && cy_glsl_is_plain(given) && given.rows == made->width) {
            given.rows = 1;
        }
        conversions = cy_glsl_converts(given, wanted) ? conversions + wanted.base - given.base : -1;
    }
    return conversions;
}

static cy_glsl_value call_by_component(cy_glsl* self, const call* made, cy_glsl_symbol* function) {
    cy_glsl_value result = cy_glsl_make(self, cy_glsl_vector(function->type.base, made->width));
    for (int row = 0; row < made->width; row++) {
        cy_glsl_value parts[3];
        for (int i = 0; i < made->count; i++) {
            cy_glsl_value whole = made->arguments[i];
            parts[i] = cy_glsl_scalar(self, whole.type.base, whole.nodes[row % whole.type.rows]);
        }
        result.nodes[row] = cy_glsl_inline(self, function, parts).nodes[0];
    }
    return result;
}

static void fail_to_find(cy_glsl* self, const call* made, bool is_known) {
    cy_string types = {self->reader.allocator};
    for (int i = 0; i < made->count; i++) {
        cy_string_format(&types, i ? ", %s" : "%s", cy_glsl_name_of(made->arguments[i].type).text);
    }
    cy_glsl_fail(self, made->name, is_known ? "no \"%.*s\" takes (%s)" : "there is no function %.*s(%s)",
                 CY_TOKEN_TEXT(made->name), types.text ? types.text : "");
    cy_string_free(&types);
}

// While a function is only checked, what it calls gives values that are not known.
static cy_glsl_value call_unknown(cy_glsl* self, const cy_glsl_symbol* function) {
    cy_glsl_value result = cy_glsl_make(self, function->type);
    cy_node unknown = cy_graph_add(&self->graph, (cy_operation){CY_OP_UNIFORM});
    for (int i = 0; i < cy_glsl_size(result.type); i++) {
        result.nodes[i] = unknown;
    }
    return result;
}

static cy_glsl_value call_function(cy_glsl* self, call* made) {
    cy_glsl_symbol* best = NULL;
    int least = INT32_MAX;
    bool is_known = false, is_by_component = false;
    int before = self->symbol_count;
    for (cy_glsl_symbol* each;
         (each = cy_glsl_look_up(self, made->name, &before)) && each->role == CY_GLSL_FUNCTION;) {
        bool by_component = made->width > 1 && works_by_component(self, each);
        int misfit = misfit_of(self, made, each, by_component);
        is_known = true;
        if (misfit >= 0 && misfit < least) {
            best = each;
            least = misfit;
            is_by_component = by_component;
        }
    }
    if (!best) {
        fail_to_find(self, made, is_known);
    } else if (self->only_checks && best->name >= self->own) {
        return call_unknown(self, best);
    } else if (!best->body || best->is_running) {
        cy_glsl_fail(self, made->name,
                     best->body ? "\"%.*s\" calls itself, which GLSL forbids" : "\"%.*s\" has no body",
                     CY_TOKEN_TEXT(made->name));
    } else {
        return is_by_component ? call_by_component(self, made, best)
                               : cy_glsl_inline(self, best, made->arguments);
    }
    return cy_glsl_scalar(self, CY_GLSL_FLOAT, CY_NODE_ZERO);
}

cy_glsl_value cy_glsl_call(cy_glsl* self, const cy_token* name) {
    call made = {name, .width = 1};
    cy_glsl_expect(self, "(");
    if (!cy_glsl_accept(self, "void") && !cy_token_is(cy_glsl_peek(self, 0), ")")) {
        do {
            cy_glsl_value argument = made.arguments[made.count++] = cy_glsl_argument(self);
            made.width = argument.type.rows > made.width ? argument.type.rows : made.width;
        } while (made.count < CY_GLSL_ARGUMENTS && cy_glsl_accept(self, ","));
    }
    cy_glsl_expect(self, ")");
    cy_glsl_value result;
    return call_primitive(self, &made, &result) ? result : call_function(self, &made);
}
