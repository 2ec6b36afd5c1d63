// The software renderer, beside pixman, SDL's software renderer and our GL back end. Coyote's times are of
// whole frames, from the first draw call to the last pixel, in the CPU time of all threads.
#include <pixman.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "os/crew.h"
#include "screen/visit.h"

enum {
    SIDE = 32,
    FRAMES = 16, // in a column
    PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT,
    SPRITES = 10000,
};

static const double greatest_mean_difference = 2; // between two pictures, of 255; SDL always rounds down

typedef enum placing {
    WHOLE,
    FRACTIONAL,
    TURNED,
} placing;

typedef struct scene {
    placing how;
    int count;
    cy_world* world;
    uint32_t atlas[FRAMES * SIDE * SIDE]; // premultiplied
    uint32_t picture[PIXELS];             // pixman's, or SDL's
    pixman_image_t *frames[FRAMES], *surface;
    SDL_Renderer* renderer;
    SDL_Texture* texture;
} scene;

typedef struct painter {
    const scene* shown;
    cy_canvas* canvas;
} painter;

// Discs that fade out before their frames' edges, and are nowhere opaque.
static void paint_atlas(uint8_t* pixels, bool premultiplies) {
    for (int index = 0; index < FRAMES * SIDE * SIDE; index++) {
        cy_vec2 from_middle = {(float)(index % SIDE) - 15.5f, (float)(index / SIDE % SIDE) - 15.5f};
        int alpha = (int)cy_clamp((15 - cy_vec_length(from_middle)) * 60, 0, 200);
        int color[] = {index % SIDE * 8, index / (2 * SIDE), 0x80};
        for (int channel = 0; channel < 3; channel++) {
            pixels[4 * index + channel] =
                (uint8_t)(premultiplies ? (color[channel] * alpha + 127) / 255 : color[channel]);
        }
        pixels[4 * index + 3] = (uint8_t)alpha;
    }
}

static void load_atlas(cy_catalog* catalog) {
    uint8_t pixels[FRAMES * SIDE * SIDE * 4];
    paint_atlas(pixels, false);
    cy_define_sheet(
        catalog,
        &(cy_sheet_def){
            .name = "atlas", .pixels = pixels, .width = SIDE, .height = FRAMES * SIDE, .grid = {1, FRAMES}});
}

static cy_vec2 middle_of(const scene* shown, int index) {
    uint64_t bits = cy_hash_add(cy_hash_add(CY_HASH_START, (uint64_t)index), 0);
    cy_vec2 whole = {(float)(SIDE + (bits >> 8) % (SCREEN_WIDTH - 2 * SIDE)),
                     (float)(SIDE + (bits >> 32) % (SCREEN_HEIGHT - 2 * SIDE))};
    cy_vec2 part = {(float)(1 + index % 15) / 16, (float)(1 + index % 7) / 8};
    return shown->how == WHOLE ? whole : cy_vec_add(whole, part);
}

static float angle_of(const scene* shown, int index) {
    return shown->how == TURNED ? 0.05f + (float)(index % 61) * 0.1f : 0;
}

static void draw_ours(void* user) {
    const painter* self = user;
    cy_id atlas = cy_id_of("atlas");
    cy_canvas_begin(self->canvas,
                    &(cy_frame_setup){SCREEN_WIDTH, SCREEN_HEIGHT, .world = self->shown->world});
    for (int index = 0; index < self->shown->count; index++) {
        cy_draw_sprite(self->canvas, &(cy_sprite_def){.frame = {atlas, index % FRAMES},
                                                      .position = middle_of(self->shown, index),
                                                      .rotation = angle_of(self->shown, index)});
    }
    cy_canvas_end(self->canvas);
    if (!cy_canvas_picture(self->canvas).pixels) {
        screen_finish();
    }
}

static void draw_with_pixman(void* user) {
    const scene* shown = user;
    pixman_fill((uint32_t*)shown->picture, SCREEN_WIDTH, 32, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, 0xff000000);
    for (int index = 0; index < shown->count; index++) {
        cy_vec2 middle = middle_of(shown, index);
        float cos = cy_cos(angle_of(shown, index)), sin = cy_sin(angle_of(shown, index));
        float reach = (fabsf(cos) + fabsf(sin)) * SIDE / 2;
        int left = (int)(middle.x - reach + 0.5f), top = (int)(middle.y - reach + 0.5f);
        pixman_image_t* frame = shown->frames[index % FRAMES];
        if (shown->how != WHOLE) {
            cy_vec2 from = {(float)left - middle.x, (float)top - middle.y};
            pixman_f_transform_t exact = {{{cos, sin, cos * from.x + sin * from.y + SIDE / 2.0},
                                           {-sin, cos, cos * from.y - sin * from.x + SIDE / 2.0},
                                           {0, 0, 1}}};
            pixman_transform_t transform;
            pixman_transform_from_pixman_f_transform(&transform, &exact);
            pixman_image_set_transform(frame, &transform);
        }
        int side = (int)(2 * reach + 0.5f);
        pixman_image_composite32(PIXMAN_OP_OVER, frame, NULL, shown->surface, 0, 0, 0, 0, left, top, side,
                                 side);
    }
}

static void draw_with_sdl(void* user) {
    const scene* shown = user;
    SDL_SetRenderDrawColor(shown->renderer, 0, 0, 0, 0xff);
    SDL_RenderClear(shown->renderer);
    for (int index = 0; index < shown->count; index++) {
        cy_vec2 middle = middle_of(shown, index);
        SDL_RenderCopy(shown->renderer, shown->texture, &(SDL_Rect){0, index % FRAMES * SIDE, SIDE, SIDE},
                       &(SDL_Rect){(int)middle.x - SIDE / 2, (int)middle.y - SIDE / 2, SIDE, SIDE});
    }
    SDL_RenderFlush(shown->renderer);
}

// Against `pixels`, or else against the frame that `other` has just drawn.
static void check_agreement(bench* run, const char* name, cy_canvas* ours, const void* pixels,
                            cy_canvas* other) {
    cy_bitmap read = {0};
    const uint8_t* mine = cy_canvas_picture(ours).pixels;
    const uint8_t* theirs = other && !cy_canvas_read_pixels(other, &read, NULL) ? read.pixels : pixels;
    double sum = 0;
    for (int index = 0; mine && theirs && index < 4 * PIXELS; index++) {
        sum += index % 4 < 3 ? abs(mine[index] - theirs[index]) : 0;
    }
    if (!mine || !theirs || sum / (3.0 * PIXELS) > greatest_mean_difference) {
        bench_fail(run, name, "the pictures differ");
    }
    cy_free(NULL, read.pixels);
}

static void compare_sprites(bench* run, scene* shown, painter* ours, painter* with_gl) {
    static const char* const names[] = {"10,000 translucent sprites on whole pixels",
                                        "At fractional places, filtered", "Turned and filtered"};
    static const double aims[] = {0.5, 0.5, 0.25};
    const bench_side peers[] = {{"pixman", shown, .run = draw_with_pixman},
                                {"GL", with_gl, .run = draw_ours},
                                {"SDL", shown, .run = draw_with_sdl}};
    for (int peer = 0; peer < (shown->how == WHOLE ? 3 : 2); peer++) { // SDL has no fractional places
        bench_compare(run, &(bench_comparison){names[shown->how],
                                               "a frame",
                                               {"Coyote", ours, .run = draw_ours},
                                               peers[peer],
                                               peer ? 0 : aims[shown->how],
                                               .clock = BENCH_PROCESS});
        check_agreement(run, names[shown->how], ours->canvas, shown->picture,
                        peer == 1 ? with_gl->canvas : NULL);
    }
}

// The peers take the bytes as BGRA, which is their quickest way, and makes no difference to blending.
static SDL_Surface* open_peers(scene* shown) {
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormatFrom(shown->picture, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                                              SCREEN_WIDTH * 4, SDL_PIXELFORMAT_ARGB8888);
    shown->renderer = SDL_CreateSoftwareRenderer(surface);
    shown->texture = SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       SIDE, FRAMES * SIDE);
    paint_atlas((uint8_t*)shown->atlas, false);
    SDL_UpdateTexture(shown->texture, NULL, shown->atlas, SIDE * 4);
    SDL_SetTextureBlendMode(shown->texture, SDL_BLENDMODE_BLEND);
    paint_atlas((uint8_t*)shown->atlas, true);
    shown->surface = pixman_image_create_bits(PIXMAN_a8r8g8b8, SCREEN_WIDTH, SCREEN_HEIGHT, shown->picture,
                                              SCREEN_WIDTH * 4);
    for (ptrdiff_t frame = 0; frame < FRAMES; frame++) {
        shown->frames[frame] = pixman_image_create_bits(PIXMAN_a8r8g8b8, SIDE, SIDE,
                                                        shown->atlas + frame * SIDE * SIDE, SIDE * 4);
        pixman_image_set_filter(shown->frames[frame], PIXMAN_FILTER_BILINEAR, NULL, 0);
    }
    return surface;
}

static void measure_sprites(bench* run, cy_backend_def software, cy_backend_def gl) {
    static const cy_game game = {.name = "raster", .size = {SCREEN_WIDTH, SCREEN_HEIGHT}, .load = load_atlas};
    static scene shown;
    shown.count = bench_is_quick(run) ? SPRITES / 20 : SPRITES;
    shown.world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    painter ours = {&shown, cy_canvas_create(&(cy_canvas_def){software}, NULL)};
    painter with_gl = {&shown, cy_canvas_create(&(cy_canvas_def){gl}, NULL)};
    SDL_Surface* surface = open_peers(&shown);
    for (shown.how = WHOLE; shown.how <= TURNED && shown.world && ours.canvas && with_gl.canvas;
         shown.how++) {
        compare_sprites(run, &shown, &ours, &with_gl);
    }
    if (shown.how == WHOLE) {
        bench_fail(run, "Sprites", "there is no canvas");
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        pixman_image_unref(shown.frames[frame]);
    }
    pixman_image_unref(shown.surface);
    SDL_DestroyRenderer(shown.renderer);
    SDL_FreeSurface(surface);
    cy_canvas_destroy(ours.canvas);
    cy_canvas_destroy(with_gl.canvas);
    cy_world_destroy(shown.world);
}

static void measure_area(bench* run, cy_backend_def software, cy_backend_def gl, int area, bool crt) {
    area_visit ours, with_gl;
    bool opened = visit_open(run, &ours, software, area, crt);
    if (visit_open(run, &with_gl, gl, area, crt) && opened) {
        bench_compare(run, &(bench_comparison){ours.name, "a frame", visit_side(&ours, "Coyote"),
                                               visit_side(&with_gl, "GL"), crt ? 1 : 0.5, VISIT_ROUNDS,
                                               BENCH_PROCESS});
        check_agreement(run, ours.name, ours.canvas, NULL, with_gl.canvas);
        bench_side side = visit_side(&ours, "Coyote");
        side.prepare = NULL;
        bench_figure(run, "  by the clock", 1e9 / bench_time(run, &side, BENCH_WALL), "frames a second", 60,
                     0);
    }
    visit_close(run, &ours);
    visit_close(run, &with_gl);
}

// The environment variable LANES can name a narrower set than the best.
void bench_raster(bench* run) {
    cy_backend_def software = {cy_open_software, .parallel = cy_crew_start(NULL, 0)};
    const cy_backend_def gl = {cy_open_gl, SDL_GL_GetProcAddress};
    const char* lanes = getenv("LANES");
    for (cy_lane_set set = CY_LANES_SCALAR; lanes && set < CY_LANE_SETS; set++) {
        software.lanes = strcmp(lanes, cy_lanes_name(set)) == 0 ? set : software.lanes;
    }
    bench_screen screen;
    if (screen_open(run, &screen, false)) {
        measure_sprites(run, software, gl);
        for (int row = 0; row < 2 * VISIT_AREAS; row++) {
            measure_area(run, software, gl, row / 2, row % 2);
        }
    }
    screen_close(&screen);
    cy_crew_stop(&software.parallel);
}
