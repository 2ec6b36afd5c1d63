// A whole frame of each of Coyote Run's areas, with its HUD and at full render scale, beside one bare pass: a
// blended, textured quad over the screen, drawn straight through GL. The autopilot plays on between rounds.
#include "gfx/gl/functions.h"
#include "screen/visit.h"

typedef struct bare_pass {
    cy_gl gl;
    unsigned program, texture, vertex_array;
} bare_pass;

static void attach_stage(const bare_pass* pass, unsigned stage, const char* source) {
    unsigned shader = pass->gl.CreateShader(stage);
    pass->gl.ShaderSource(shader, 1, &source, NULL);
    pass->gl.CompileShader(shader);
    pass->gl.AttachShader(pass->program, shader);
}

// What it makes goes with the context.
static bool make_bare_pass(bare_pass* pass) {
    const cy_gl* gl = &pass->gl;
    size_t size = (size_t)SCREEN_WIDTH * SCREEN_HEIGHT * 4;
    uint8_t* pixels = cy_gl_load(&pass->gl, SDL_GL_GetProcAddress, NULL) ? NULL : cy_alloc(NULL, size);
    if (!pixels) {
        return false;
    }
    for (size_t index = 0; index < size; index++) {
        pixels[index] = (uint8_t)(index % 251);
    }
    gl->GenTextures(1, &pass->texture);
    gl->BindTexture(GL_TEXTURE_2D, pass->texture);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SCREEN_WIDTH, SCREEN_HEIGHT, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                   pixels);
    cy_free(NULL, pixels);
    gl->GenVertexArrays(1, &pass->vertex_array);
    pass->program = gl->CreateProgram();
    attach_stage(pass, GL_VERTEX_SHADER,
                 "#version 330 core\n"
                 "out vec2 uv;\n"
                 "void main() {\n"
                 "    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
                 "    gl_Position = vec4(uv * 2.0 - 1.0, 0, 1);\n"
                 "}\n");
    attach_stage(pass, GL_FRAGMENT_SHADER,
                 "#version 330 core\n"
                 "uniform sampler2D picture;\n"
                 "in vec2 uv;\n"
                 "out vec4 color;\n"
                 "void main() { color = texture(picture, uv); }\n");
    int linked = 0;
    gl->LinkProgram(pass->program);
    gl->GetProgramiv(pass->program, GL_LINK_STATUS, &linked);
    return linked;
}

static void draw_bare_passes(void* user) {
    const bare_pass* pass = user;
    const cy_gl* gl = &pass->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, 0);
    gl->Viewport(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    gl->BindVertexArray(pass->vertex_array);
    gl->BindTexture(GL_TEXTURE_2D, pass->texture);
    gl->UseProgram(pass->program);
    gl->Enable(GL_BLEND);
    gl->BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (int frame = 0; frame < VISIT_FRAMES; frame++) {
        gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 1);
        screen_finish();
    }
}

static void compare_area(bench* run, bare_pass* pass, int area, bool crt) {
    area_visit visit;
    if (visit_open(run, &visit, (cy_backend_def){cy_open_gl, SDL_GL_GetProcAddress}, area, crt)) {
        bench_compare(run, &(bench_comparison){
                               .name = visit.name,
                               .item = "a frame",
                               .ours = visit_side(&visit, "Coyote"),
                               .peer = {"a bare pass", pass, NULL, draw_bare_passes, .items = VISIT_FRAMES},
                               .at_most = crt ? 5 : 2.5,
                               .rounds = VISIT_ROUNDS,
                               .clock = BENCH_PROCESS,
                           });
    }
    visit_close(run, &visit);
}

void bench_areas(bench* run) {
    bench_screen screen;
    bare_pass pass;
    bool opened = screen_open(run, &screen, false);
    if (opened && !make_bare_pass(&pass)) {
        bench_fail(run, "A bare pass", "the driver refused it");
    } else if (opened) {
        for (int row = 0; row < 2 * VISIT_AREAS; row++) {
            compare_area(run, &pass, row / 2, row % 2);
        }
    }
    screen_close(&screen);
}
