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
    return shader->def ? cy_shader_name(shader) : "the engine's shader";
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

static cy_result attach_stage(cy_gl_device* device, unsigned program, unsigned stage,
                              const cy_shader_source* shader, int variant, cy_error* error) {
    static const char* const kinds[CY_QUAD_KINDS] = {
        "#define IMAGE\n", "#define TRIMMED\n", "#define TILED\n", "#define PADDED\n",
        "#define GLYPH\n", "#define SHAPE\n",   "#define FILL\n"};
    const cy_gl* gl = cy_gl_of(device);
    bool vertex = stage == GL_VERTEX_SHADER;
    const char* own_text = shader->def ? cy_shader_text(shader) : NULL;
    const char* parts[] = {device->embedded ? "#version 300 es\n" : "#version 330 core\n",
                           vertex ? DEFINE_FLAT "#define SHARED out\n" : DEFINE_FLAT "#define SHARED in\n",
                           kinds[variant % CY_QUAD_KINDS],
                           variant % CY_GL_MIXED >= CY_GL_MESH ? "#define MESH\n" : "",
                           variant >= CY_GL_MIXED ? "#define MIXED\n" : "",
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

static cy_result link_program(cy_gl_device* device, unsigned program, const cy_shader_source* shader,
                              int variant, cy_error* error) {
    if (attach_stage(device, program, GL_VERTEX_SHADER, shader, variant, error) ||
        attach_stage(device, program, GL_FRAGMENT_SHADER, shader, variant, error)) {
        return CY_SHADER_INVALID;
    }
    int linked = 0;
    cy_gl_of(device)->LinkProgram(program);
    cy_gl_of(device)->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        return CY_OK;
    }
    char log[LOG_BYTES] = "";
    cy_gl_of(device)->GetProgramInfoLog(program, sizeof log, NULL, log);
    return fail_from_log(shader, log, error);
}

static cy_result compile_variant(cy_gl_device* device, cy_shader_source* shader, int variant,
                                 cy_error* error) {
    const cy_gl* gl = cy_gl_of(device);
    if (!shader->compiled) {
        shader->compiled = cy_alloc(device->allocator, sizeof(cy_gl_shader));
    }
    if (!shader->compiled) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a shader");
    }
    cy_program* program = &((cy_gl_shader*)shader->compiled)->programs[variant];
    if (program->name) {
        return CY_OK;
    }
    unsigned name = gl->CreateProgram();
    cy_result result = link_program(device, name, shader, variant, error);
    if (result) {
        gl->DeleteProgram(name);
        return result;
    }
    *program =
        (cy_program){name, gl->GetUniformLocation(name, "cy_frame"), gl->GetUniformLocation(name, "params")};
    return CY_OK;
}

cy_result cy_gl_compile(cy_backend* backend, cy_shader_source* shader, cy_error* error) {
    return compile_variant((cy_gl_device*)backend, shader, CY_QUAD_IMAGE, error);
}

void cy_gl_drop_shader(cy_backend* backend, cy_shader_source* shader) {
    const cy_gl_device* device = (cy_gl_device*)backend;
    cy_gl_shader* compiled = shader->compiled;
    for (int variant = 0; variant < CY_GL_VARIANTS && compiled && !backend->lost; variant++) {
        cy_gl_of(device)->DeleteProgram(compiled->programs[variant].name); // GL ignores the name 0
    }
    cy_free(device->allocator, compiled);
    shader->compiled = NULL;
    // A context that is being lost refuses good shaders too.
    if (backend->lost && shader->def && cy_shader_text(shader)) {
        shader->broken = false;
    }
}

static const cy_program* compiled(cy_gl_device* device, cy_shader_source* shader, int variant) {
    if (!shader || shader->broken) {
        return NULL;
    }
    cy_error error;
    cy_result result = compile_variant(device, shader, variant, &error);
    if (result == CY_SHADER_INVALID) {
        cy_backend_break_shader(&device->backend, device->log, shader, &error);
    }
    return result ? NULL : &((cy_gl_shader*)shader->compiled)->programs[variant];
}

static int variant_of(const cy_style* style) {
    return style->kind + (style->is_mesh ? CY_GL_MESH : 0) +
           (style->blend >= CY_BLEND_SCREEN ? CY_GL_MIXED : 0);
}

const cy_program* cy_program_for(cy_gl_device* device, const cy_style* style) {
    const cy_program* program = compiled(device, style->shader, variant_of(style));
    return program ? program : compiled(device, &device->plain, variant_of(style));
}
