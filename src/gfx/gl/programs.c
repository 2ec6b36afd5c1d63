// Compiling shaders, and saying where one is wrong.
#include <string.h>

#include "base/error.h"
#include "gfx/gl/device.h"

enum {
    LOG_BYTES = 1024
};

// Browsers that draw through Metal or Direct3D emulate `flat` slowly, and it only saves a software GPU work.
#ifdef __EMSCRIPTEN__
#define DEFINE_FLAT "#define FLAT\n"
#else
#define DEFINE_FLAT "#define FLAT flat\n"
#endif

static const char* name_of(const cy_shader_source* shader) {
    const cy_shader* def = shader->def;
    if (!def) {
        return "the engine's shader";
    }
    if (!def->source) {
        return def->path;
    }
    return def->name ? def->name : "shader";
}

static int read_number(const char** cursor) {
    int number = 0;
    for (; **cursor >= '0' && **cursor <= '9' && number < 100000000; (*cursor)++) {
        number = number * 10 + (**cursor - '0');
    }
    return number;
}

// The line of the log with the first error, cut off at its end.
static const char* first_error(char* log) {
    char* found = strstr(log, "ERROR");
    found = found ? found : strstr(log, "error");
    char* start = found ? found : log;
    while (start > log && start[-1] != '\n') {
        start--;
    }
    start[strcspn(start, "\r\n")] = '\0';
    return start;
}

static const char* past(const char* text, const char* word) {
    text += strspn(text, "): ");
    return strncmp(text, word, strlen(word)) == 0 ? text + strlen(word) + strspn(text + strlen(word), ": ")
                                                  : text;
}

// Drivers write "0:3(12): error: ...", "ERROR: 0:3: ..." or "0(3) : error ...".
static cy_result fail_from_log(const cy_shader_source* shader, char* log, cy_error* error) {
    const char* cause = past(first_error(log), "ERROR");
    int line = 0;
    int column = 0;
    if (cause[0] == '0' && (cause[1] == ':' || cause[1] == '(')) {
        cause += 2;
        line = read_number(&cause);
        if (*cause == '(') {
            cause++;
            column = read_number(&cause);
        }
    }
    cause = past(cause, "error");
    return cy_fail_at(error, CY_SHADER_INVALID, name_of(shader), line, column, "%s",
                      *cause ? cause : "the driver refused it and gave no reason");
}

static cy_result attach_stage(cy_backend* backend, unsigned program, unsigned stage,
                              const cy_shader_source* shader, cy_quad_kind kind, cy_error* error) {
    static const char* const kinds[CY_QUAD_KINDS] = {
        "#define IMAGE\n", "#define TRIMMED\n", "#define TILED\n", "#define PADDED\n",
        "#define GLYPH\n", "#define SHAPE\n",   "#define FILL\n"};
    const cy_gl* gl = cy_gl_of(backend);
    bool vertex = stage == GL_VERTEX_SHADER;
    const char* own_text = shader->def && shader->def->source ? shader->def->source : shader->file_text;
    const char* parts[] = {backend->embedded ? "#version 300 es\n" : "#version 330 core\n",
                           vertex ? DEFINE_FLAT "#define SHARED out\n" : DEFINE_FLAT "#define SHARED in\n",
                           kinds[kind],
                           shader->def ? "#define CUSTOM\n" : "",
                           cy_glsl_shared,
                           vertex ? cy_glsl_vertex : cy_glsl_fragment,
                           vertex || !own_text ? "" : own_text};
    unsigned name = gl->CreateShader(stage);
    gl->ShaderSource(name, (int)CY_COUNT(parts), parts, NULL);
    gl->CompileShader(name);
    int compiled = 0;
    char log[LOG_BYTES] = "";
    gl->GetShaderiv(name, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        gl->AttachShader(program, name);
    } else {
        gl->GetShaderInfoLog(name, sizeof log, NULL, log);
    }
    gl->DeleteShader(name);
    return compiled ? CY_OK : fail_from_log(shader, log, error);
}

static cy_result link_program(cy_backend* backend, unsigned program, const cy_shader_source* shader,
                              cy_quad_kind kind, cy_error* error) {
    if (attach_stage(backend, program, GL_VERTEX_SHADER, shader, kind, error) ||
        attach_stage(backend, program, GL_FRAGMENT_SHADER, shader, kind, error)) {
        return CY_SHADER_INVALID;
    }
    int linked = 0;
    cy_gl_of(backend)->LinkProgram(program);
    cy_gl_of(backend)->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return CY_OK;
    }
    char log[LOG_BYTES] = "";
    cy_gl_of(backend)->GetProgramInfoLog(program, sizeof log, NULL, log);
    return fail_from_log(shader, log, error);
}

cy_result cy_backend_compile(cy_backend* backend, cy_shader_source* shader, cy_quad_kind kind,
                             cy_error* error) {
    if (shader->programs[kind]) {
        return CY_OK;
    }
    const cy_gl* gl = cy_gl_of(backend);
    cy_program* program = cy_alloc(backend->allocator, sizeof *program);
    if (!program) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a shader");
    }
    program->name = gl->CreateProgram();
    cy_result result = link_program(backend, program->name, shader, kind, error);
    if (result) {
        gl->DeleteProgram(program->name);
        cy_free(backend->allocator, program);
        return result;
    }
    program->frame_location = gl->GetUniformLocation(program->name, "cy_frame");
    program->params_location = gl->GetUniformLocation(program->name, "params");
    shader->programs[kind] = program;
    return CY_OK;
}

void cy_backend_drop_shader(cy_backend* backend, cy_shader_source* shader) {
    for (int kind = 0; kind < CY_QUAD_KINDS; kind++) {
        if (shader->programs[kind] && !backend->abandoned) {
            cy_gl_of(backend)->DeleteProgram(shader->programs[kind]->name);
        }
        cy_free(backend->allocator, shader->programs[kind]);
        shader->programs[kind] = NULL;
    }
    // A context that is being lost refuses good shaders too.
    if (backend->abandoned && shader->def && (shader->def->source || shader->file_text)) {
        shader->broken = false;
    }
}

static const cy_program* compiled(cy_backend* backend, cy_shader_source* shader, cy_quad_kind kind) {
    if (!shader || shader->broken) {
        return NULL;
    }
    cy_error error;
    if (cy_backend_compile(backend, shader, kind, &error) == CY_SHADER_INVALID) {
        shader->broken = true;
        cy_print_failure(backend->log, &error);
    }
    return shader->programs[kind];
}

const cy_program* cy_program_for(cy_backend* backend, const cy_style* style) {
    const cy_program* program = compiled(backend, style->shader, style->kind);
    return program ? program : compiled(backend, &backend->plain, style->kind);
}
