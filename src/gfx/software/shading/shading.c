// Compiling a whole shader.
#include "gfx/software/shading/compiler.h"

enum {
    MOST_TOKENS_READ = 1 << 21,
    MOST_SCRATCH_BYTES = 4 << 20,
};

#define NAME(text) \
    { text, sizeof(text) - 1, .kind = CY_TOKEN_NAME }

static void declare_inputs(cy_glsl* self, const cy_token* names) {
    static const struct {
        int rows, length;
        cy_op op;
        uint32_t first;
    } inputs[] = {
        {4, 4, CY_OP_UNIFORM, CY_UNIFORM_PARAMS},  {2, 0, CY_OP_UNIFORM, CY_UNIFORM_RESOLUTION},
        {1, 0, CY_OP_UNIFORM, CY_UNIFORM_TIME},    {1, 0, CY_OP_UNIFORM, CY_UNIFORM_MOTION},
        {1, 0, CY_OP_UNIFORM, CY_UNIFORM_UPWARDS}, {2, 0, CY_OP_PLANE, CY_PLANE_POSITION},
        {2, 0, CY_OP_PLANE, CY_PLANE_FRAGMENT},    {2, 0, CY_OP_PLANE, CY_PLANE_UV},
    };
    for (size_t i = 0; i < CY_COUNT(inputs); i++) {
        cy_glsl_value value =
            cy_glsl_make(self, (cy_glsl_type){CY_GLSL_FLOAT, inputs[i].rows, 1, inputs[i].length});
        for (int part = 0; part < cy_glsl_size(value.type); part++) {
            value.nodes[part] =
                cy_graph_add(&self->graph, (cy_operation){(uint16_t)inputs[i].op,
                                                          .bits = inputs[i].first + (uint32_t)part});
        }
        cy_glsl_declare(self, &names[i], CY_GLSL_READ_ONLY, value);
    }
}

static void read_declarations(cy_glsl* self) {
    while (cy_glsl_is_reading(self)) {
        if (!cy_glsl_accept(self, ";")) {
            cy_glsl_accept_declaration(self);
        }
        self->temporary_count = 0;
    }
}

// So that a mistake shows also in a function that nothing calls yet.
static void check_function(cy_glsl* self, cy_glsl_symbol* function) {
    int node_count = self->graph.count;
    size_t size = (size_t)self->cell_count * sizeof(cy_node);
    cy_node* cells = memcpy(cy_glsl_temporaries(self, self->cell_count), self->cells, size);
    cy_node unknown = cy_graph_add(&self->graph, (cy_operation){CY_OP_UNIFORM});
    cy_glsl_value arguments[CY_GLSL_ARGUMENTS];
    int cell_count = self->cell_count;
    for (int i = 0; i < function->count; i++) {
        cy_glsl_value value = cy_glsl_make(self, self->members[function->first + i].type);
        for (int part = 0; part < cy_glsl_size(value.type); part++) {
            value.nodes[part] = unknown;
        }
        arguments[i] =
            cy_glsl_load(self, value.type, cy_glsl_add_cells(self, value.nodes, cy_glsl_size(value.type)));
    }
    cy_glsl_inline(self, function, arguments);
    memcpy(self->cells, cells, size);
    self->cell_count = cell_count;
    self->graph.count = node_count;
    self->temporary_count = 0;
}

static void build_graph(cy_glsl* self, const cy_token* tokens, cy_node outputs[CY_OUTPUTS]) {
    static const cy_token shade = NAME("shade");
    const int input_count = 8;
    cy_graph_start(&self->graph);
    self->tokens_left = MOST_TOKENS_READ;
    self->live = CY_NODE_TRUE;
    self->at = tokens + input_count;
    cy_glsl_add_cells(self, &(cy_node){CY_NODE_ZERO}, 1);
    declare_inputs(self, tokens);
    const cy_glsl_symbol* uv = &self->symbols[input_count - 1];
    read_declarations(self);
    self->frame.scope = self->symbol_count;
    self->at = self->own;
    read_declarations(self);

    cy_glsl_symbol* entry = NULL;
    self->only_checks = true;
    for (cy_glsl_symbol* each = self->symbols + self->frame.scope; each < self->symbols + self->symbol_count;
         each++) {
        if (each->body && !self->reader.error.code) {
            check_function(self, each);
            bool fits = each->count == 1 && cy_glsl_same_type(self->members[each->first].type, uv->type) &&
                        cy_glsl_same_type(each->type, cy_glsl_vector(CY_GLSL_FLOAT, 4));
            entry = fits && cy_tokens_equal(each->name, &shade) ? each : entry;
        }
    }
    self->only_checks = false;
    if (!entry) {
        cy_shader_fail(&self->reader, &shade, "there is no function vec4 shade(vec2 uv)");
        return;
    }
    cy_glsl_value place = cy_glsl_load(self, uv->type, uv->first);
    memcpy(outputs, cy_glsl_inline(self, entry, &place).nodes, 4 * sizeof *outputs);
    outputs[CY_OUTPUT_DISCARDED] = self->cells[CY_GLSL_DISCARDED_CELL];
    cy_glsl_next(self); // notices a graph that has just filled up
}

static void make_schedules(cy_glsl* self, const cy_node outputs[CY_OUTPUTS], cy_shading* made) {
    const cy_allocator* allocator = self->reader.allocator;
    made->discards = outputs[CY_OUTPUT_DISCARDED] != CY_NODE_ZERO;
    if (!cy_graph_schedule(&self->graph, outputs, false, allocator, &made->turned, &made->scratch_bytes) ||
        !cy_graph_schedule(&self->graph, outputs, true, allocator, &made->upright, &made->scratch_bytes)) {
        cy_fail(&self->reader.error, CY_OUT_OF_MEMORY, "no memory for a shader");
    } else if (made->scratch_bytes > MOST_SCRATCH_BYTES) {
        cy_glsl_fail(self, self->own, "the shader keeps too many values at once for the software renderer");
    }
}

cy_result cy_shading_compile(const cy_allocator* allocator, const char* name, const char* text,
                             cy_shading** shading, cy_error* error) {
    cy_glsl* self = cy_alloc(allocator, sizeof *self);
    cy_shading* made = cy_alloc(allocator, sizeof *made);
    cy_string library = {allocator};
    cy_string_add(&library, "params resolution time motion cy_upwards position cy_fragment cy_uv\n");
    for (const char* const* part = cy_glsl_library; *part; part++) {
        cy_string_add(&library, *part);
    }
    cy_error failure = {CY_OUT_OF_MEMORY, "no memory for a shader"};
    cy_tokens tokens = {0};
    if (self && made && !library.failed) {
        self->reader = (cy_shader_reader){allocator, name};
        cy_tokens_read(&self->reader, library.text, &tokens);
        size_t library_count = tokens.count;
        cy_tokens_read(&self->reader, text, &tokens);
        cy_node outputs[CY_OUTPUTS] = {0};
        if (!self->reader.error.code) {
            self->own = tokens.items + library_count;
            build_graph(self, tokens.items, outputs);
        }
        if (!self->reader.error.code) {
            make_schedules(self, outputs, made);
        }
        failure = self->reader.error;
    }
    cy_array_free(allocator, &tokens);
    cy_string_free(&library);
    cy_free(allocator, self);
    if (failure.code) {
        cy_shading_free(allocator, made);
        return cy_fail(error, failure.code, "%s", failure.message);
    }
    *shading = made;
    return CY_OK;
}

void cy_shading_free(const cy_allocator* allocator, cy_shading* shading) {
    if (shading) {
        cy_free(allocator, shading->turned.instructions);
        cy_free(allocator, shading->upright.instructions);
        cy_free(allocator, shading);
    }
}

bool cy_shading_discards(const cy_shading* shading) {
    return shading->discards;
}

size_t cy_shading_scratch_bytes(const cy_shading* shading) {
    return shading->scratch_bytes + CY_GROUP_SIZE * sizeof(float); // to start at a line of the cache
}

cy_result cy_shading_fail_overrun(const char* name, cy_error* error) {
    return cy_fail_at(error, CY_SHADER_INVALID, name, 0, 0,
                      "its loops went round more than %d times for one pixel", CY_MOST_LOOP_ROUNDS);
}
