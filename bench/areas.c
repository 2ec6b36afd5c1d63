// A whole frame of each of Coyote Run's areas, with its HUD and at full render scale, beside one bare pass: a
// blended, textured quad over the screen, drawn straight through GL. The autopilot plays on between rounds.
#include <stdio.h>

#include "effects/effects.h"
#include "gfx/gl/functions.h"
#include "os/file.h"
#include "rules/rules.h"
#include "screen/screen.h"
#include "view/view.h"

enum {
    ROUNDS = 15,
    STEPS_A_ROUND = 40,
    FRAMES_A_ROUND = 4,
};

typedef struct visit {
    cy_world* world;
    cy_canvas* canvas;
    cy_pilot pilot;
    float crt;
} visit;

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
    for (int frame = 0; frame < FRAMES_A_ROUND; frame++) {
        gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, 1);
        screen_finish();
    }
}

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    (void)user;
    char full[1024];
    snprintf(full, sizeof full, SOURCE_DIR "/games/platformer/assets/%s", path);
    return cy_file_read(allocator, full, bytes, error);
}

static void load(cy_catalog* catalog) {
    platformer_game.load(catalog);
    load_art(catalog);
}

static void draw_frame(const visit* area, float fraction) {
    cy_frame_setup setup = {SCREEN_WIDTH, SCREEN_HEIGHT, .world = area->world, .fraction = fraction};
    cy_canvas_begin(area->canvas, &setup);
    cy_canvas_draw_world(area->canvas);
    draw_scene(area->canvas, area->world, fraction);
    cy_add_crt(area->canvas, area->crt);
    draw_hud(area->canvas, area->world);
    cy_canvas_end(area->canvas);
    screen_finish();
}

static void draw_frames(void* user) {
    for (int frame = 1; frame <= FRAMES_A_ROUND; frame++) {
        draw_frame(user, (float)frame / FRAMES_A_ROUND);
    }
}

static void play_on(void* user) {
    visit* area = user;
    for (int step = 0; step < STEPS_A_ROUND; step++) {
        platformer_game.autopilot.decide(&area->pilot, area->world);
        cy_world_step(area->world, &area->pilot.input);
    }
}

static cy_result load_images(const visit* area, cy_error* error) {
    draw_frame(area, 1);
    for (cy_image_request request; cy_canvas_next_request(area->canvas, &request);) {
        cy_bytes bytes = {0};
        cy_bitmap bitmap;
        bool failed = read_asset(NULL, request.path, NULL, &bytes, error) ||
                      cy_image_decode(NULL, request.path, bytes.data, bytes.size, &bitmap, error);
        cy_free(NULL, bytes.data);
        if (failed) {
            return error->code;
        }
        cy_canvas_deliver(area->canvas, request.ticket, &bitmap, NULL);
    }
    return CY_OK;
}

static void compare_area(bench* run, bare_pass* pass, const char* title, AreaId id, bool crt) {
    static const cy_particles* const particles[] = {PLATFORMER_PARTICLES};
    char name[80];
    snprintf(name, sizeof name, "%s at 1280x720, %s the CRT", title, crt ? "with" : "without");
    cy_game game = platformer_game;
    game.load = load;
    cy_world_def world = {&game, .seed = 1, {{"play", "1"}, {"area", area_name(id)}}, {read_asset}};
    cy_canvas_def canvas = {{cy_open_gl, SDL_GL_GetProcAddress}, .particles = particles, CY_COUNT(particles)};
    cy_error error = {.message = "no memory"};
    visit area = {cy_world_create(&world, &error), cy_canvas_create(&canvas, &error),
                  .pilot.memory = cy_alloc(NULL, game.autopilot.memory_size), .crt = crt};
    if (!area.world || !area.canvas || !area.pilot.memory || load_images(&area, &error)) {
        bench_fail(run, name, error.message);
    } else {
        bench_compare(run, &(bench_comparison){
                               .name = name,
                               .item = "a frame",
                               .ours = {"Coyote", &area, play_on, draw_frames, .items = FRAMES_A_ROUND},
                               .peer = {"a bare pass", pass, NULL, draw_bare_passes, .items = FRAMES_A_ROUND},
                               .at_most = crt ? 5 : 2.5,
                               .rounds = ROUNDS,
                               .clock = BENCH_PROCESS,
                           });
        if (cy_singleton(area.world, Session)->area != id) {
            bench_fail(run, name, "the autopilot left the area");
        }
        game.autopilot.stop(&area.pilot);
    }
    cy_free(NULL, area.pilot.memory);
    cy_canvas_destroy(area.canvas);
    cy_world_destroy(area.world);
}

void bench_areas(bench* run) {
    static const char* const titles[] = {"Grassland", "Cave", "Castle"};
    bench_screen screen;
    bare_pass pass;
    bool opened = screen_open(run, &screen, false);
    if (opened && !make_bare_pass(&pass)) {
        bench_fail(run, "A bare pass", "the driver refused it");
    } else if (opened) {
        for (int row = 0; row < 6; row++) {
            compare_area(run, &pass, titles[row / 2], (AreaId)(row / 2), row % 2);
        }
    }
    screen_close(&screen);
}
