#include "screen/visit.h"

#include <stdio.h>

#include "effects/effects.h"
#include "os/file.h"
#include "rules/rules.h"
#include "view/view.h"

enum {
    STEPS_A_ROUND = 40
};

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

static void draw_frame(const area_visit* area, float fraction) {
    cy_frame_setup setup = {SCREEN_WIDTH, SCREEN_HEIGHT, .world = area->world, .fraction = fraction};
    cy_canvas_begin(area->canvas, &setup);
    cy_canvas_draw_world(area->canvas);
    draw_scene(area->canvas, area->world, fraction);
    cy_add_crt(area->canvas, area->crt);
    draw_hud(area->canvas, area->world);
    cy_canvas_end(area->canvas);
    if (area->uses_gl) {
        screen_finish();
    }
}

static void draw_frames(void* user) {
    for (int frame = 1; frame <= VISIT_FRAMES; frame++) {
        draw_frame(user, (float)frame / VISIT_FRAMES);
    }
}

static void play_on(void* user) {
    area_visit* area = user;
    for (int step = 0; step < STEPS_A_ROUND; step++) {
        platformer_game.autopilot.decide(&area->pilot, area->world);
        cy_world_step(area->world, &area->pilot.input);
    }
}

static cy_result load_images(const area_visit* area, cy_error* error) {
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

bool visit_open(bench* run, area_visit* visit, cy_backend_def backend, int area, bool crt) {
    static const cy_particles* const particles[] = {PLATFORMER_PARTICLES};
    static const char* const titles[VISIT_AREAS] = {"Grassland", "Cave", "Castle"};
    cy_game game = platformer_game;
    game.load = load;
    cy_world_def world = {&game, .seed = 1, {{"play", "1"}, {"area", area_name((AreaId)area)}}, {read_asset}};
    cy_error error = {.message = "no memory"};
    *visit = (area_visit){.area = area, .crt = crt, .uses_gl = backend.open == cy_open_gl};
    snprintf(visit->name, sizeof visit->name, "%s at 1280x720, %s the CRT", titles[area],
             crt ? "with" : "without");
    visit->world = cy_world_create(&world, &error);
    visit->canvas =
        cy_canvas_create(&(cy_canvas_def){backend, .particles = particles, CY_COUNT(particles)}, &error);
    visit->pilot.memory = cy_alloc(NULL, game.autopilot.memory_size);
    if (!visit->world || !visit->canvas || !visit->pilot.memory || load_images(visit, &error)) {
        bench_fail(run, visit->name, error.message);
        return false;
    }
    return true;
}

void visit_close(bench* run, area_visit* visit) {
    if (visit->world && visit->pilot.memory) {
        if ((int)cy_singleton(visit->world, Session)->area != visit->area) {
            bench_fail(run, visit->name, "the autopilot left the area");
        }
        platformer_game.autopilot.stop(&visit->pilot);
    }
    cy_free(NULL, visit->pilot.memory);
    cy_canvas_destroy(visit->canvas);
    cy_world_destroy(visit->world);
}

bench_side visit_side(area_visit* visit, const char* name) {
    return (bench_side){name, visit, play_on, draw_frames, .items = VISIT_FRAMES};
}
