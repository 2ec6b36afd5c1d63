// Moving sprites from one atlas, beside SDL_Renderer.
//
// Without rasterising, Coyote is timed through its upload, with GL's draw call left out. SDL uploads inside
// its draw call, so it is timed only while it queues the sprites, which is in its favour.
#include <coyote/sim.h>
#include <string.h>

#include "base/hash.h"
#include "screen/screen.h"

enum {
    SPRITE_SIDE = 32,
    ATLAS_COLUMNS = 4,
    ATLAS_SIDE = SPRITE_SIDE * ATLAS_COLUMNS,
    FRAMES = ATLAS_COLUMNS * ATLAS_COLUMNS,
    ROUNDS = 15,
    MARGIN = 2 * (ROUNDS + 2), // so that no sprite leaves the screen
    STEP_RATE = 64,            // at which a step's distance is exact
};

typedef enum sprite_way {
    DIRECT,
    DIRECT_TURNED, // each with its own size and angle
    ACTORS,
} sprite_way;

typedef struct sprite_row {
    const char* name;
    sprite_way way;
    int count;
    bool rasterised;
    double at_most;
} sprite_row;

typedef struct flock {
    sprite_row row;
    const bench_screen *ours, *theirs;
    cy_world* world;
    cy_canvas* canvas;
    SDL_Texture* texture;
    cy_vec2* positions; // where each is shown in this round
    int queued;
} flock;

// Discs, each of its own colour.
static void paint_atlas(uint8_t* pixels) {
    for (int index = 0; index < ATLAS_SIDE * ATLAS_SIDE; index++) {
        int x = index % ATLAS_SIDE;
        int y = index / ATLAS_SIDE;
        cy_vec2 from_middle = {(float)(x % SPRITE_SIDE) - 15.5f, (float)(y % SPRITE_SIDE) - 15.5f};
        uint8_t pixel[] = {(uint8_t)(2 * x), (uint8_t)(2 * y), 0x80,
                           cy_vec_length(from_middle) < 15 ? 0xff : 0};
        memcpy(pixels + 4 * index, pixel, sizeof pixel);
    }
}

static void load_atlas(cy_catalog* catalog) {
    uint8_t pixels[ATLAS_SIDE * ATLAS_SIDE * 4];
    paint_atlas(pixels);
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "atlas",
                                             .pixels = pixels,
                                             .width = ATLAS_SIDE,
                                             .height = ATLAS_SIDE,
                                             .grid = {ATLAS_COLUMNS, ATLAS_COLUMNS}});
}

static const cy_game game = {
    .name = "sprites", .step_rate = STEP_RATE, .size = {SCREEN_WIDTH, SCREEN_HEIGHT}, .load = load_atlas};

static void skip_drawing(unsigned mode, int first, int vertices, int instances) {
    (void)mode, (void)first, (void)vertices, (void)instances;
}

static void* find_all_but_drawing(const char* name) {
    void (*skip)(unsigned, int, int, int) = skip_drawing;
    void* address = SDL_GL_GetProcAddress(name);
    if (strcmp(name, "glDrawArraysInstanced") == 0) {
        memcpy(&address, &skip, sizeof address);
    }
    return address;
}

// Halfway through a step each is on a whole pixel, where the two renderers must agree exactly.
static void spawn_sprites(const flock* all) {
    for (int index = 0; index < all->row.count; index++) {
        uint64_t bits = cy_hash_add(cy_hash_add(CY_HASH_START, (uint64_t)index), 0);
        cy_actor actor =
            cy_spawn_at(all->world, cy_vec((float)(MARGIN + (bits >> 8) % (SCREEN_WIDTH - 2 * MARGIN)),
                                           (float)(MARGIN + (bits >> 32) % (SCREEN_HEIGHT - 2 * MARGIN))));
        cy_add(all->world, actor, cy_renderable, .frame = {cy_id_of("atlas"), index % FRAMES});
        cy_add(all->world, actor, cy_motion, .direction = {bits & 1 ? 1 : -1, bits & 2 ? 1 : -1},
               .speed = 2 * STEP_RATE);
    }
}

static void move_sprites(void* user) {
    flock* all = user;
    cy_world_step(all->world, NULL);
    cy_vec2* position = all->positions;
    for (cy_cursor each = cy_all(all->world, cy_transform); cy_next(&each);) {
        *position++ = cy_transform_at(all->world, each.actor, 0.5f).position;
    }
    screen_use(all->ours);
}

static float side_of(int index) {
    return (float)(24 + index % 13);
}

static float angle_of(int index) {
    return (float)(index % 61) * 0.1f;
}

static void draw_directly(const flock* all) {
    cy_id atlas = cy_id_of("atlas");
    for (int index = 0; all->row.way == DIRECT && index < all->row.count; index++) {
        cy_draw_sprite(all->canvas,
                       &(cy_sprite_def){.frame = {atlas, index % FRAMES}, .position = all->positions[index]});
    }
    for (int index = 0; all->row.way == DIRECT_TURNED && index < all->row.count; index++) {
        cy_draw_sprite(all->canvas, &(cy_sprite_def){.frame = {atlas, index % FRAMES},
                                                     .position = all->positions[index],
                                                     .size = {side_of(index), side_of(index)},
                                                     .rotation = angle_of(index)});
    }
}

static void draw_ours(void* user) {
    flock* all = user;
    cy_frame_setup setup = {SCREEN_WIDTH, SCREEN_HEIGHT, .world = all->world, .fraction = 0.5f};
    cy_canvas_begin(all->canvas, &setup);
    if (all->row.way == ACTORS) {
        cy_canvas_draw_world(all->canvas);
    } else {
        draw_directly(all);
    }
    cy_canvas_end(all->canvas);
    if (all->row.rasterised) {
        screen_finish();
    }
}

static uint64_t hash_colors(const uint8_t* pixels) {
    uint64_t hash = CY_HASH_START;
    for (int index = 0; index < SCREEN_WIDTH * SCREEN_HEIGHT; index++) {
        hash = cy_hash_bytes(hash, pixels + 4 * index, 3);
    }
    return hash;
}

// The picture, or where there is none, how many sprites were sent.
static uint64_t our_answer(void* user) {
    flock* all = user;
    cy_bitmap picture;
    screen_finish();
    if (!all->row.rasterised || cy_canvas_read_pixels(all->canvas, &picture, NULL)) {
        return (uint64_t)cy_canvas_measure(all->canvas).quads;
    }
    uint64_t hash = hash_colors(picture.pixels);
    cy_free(NULL, picture.pixels);
    return hash;
}

static int queue_theirs(const flock* all, int index) {
    SDL_Rect frame = {index % ATLAS_COLUMNS * SPRITE_SIDE, index % FRAMES / ATLAS_COLUMNS * SPRITE_SIDE,
                      SPRITE_SIDE, SPRITE_SIDE};
    float side = all->row.way == DIRECT_TURNED ? side_of(index) : SPRITE_SIDE;
    SDL_FRect place = {all->positions[index].x - side / 2, all->positions[index].y - side / 2, side, side};
    if (all->row.way == DIRECT_TURNED) {
        return SDL_RenderCopyExF(all->theirs->renderer, all->texture, &frame, &place,
                                 angle_of(index) * (180 / CY_PI), NULL, SDL_FLIP_NONE);
    }
    return SDL_RenderCopyF(all->theirs->renderer, all->texture, &frame, &place);
}

// It makes SDL's context the current one, too.
static void prepare_theirs(void* user) {
    flock* all = user;
    SDL_RenderSetClipRect(all->theirs->renderer, all->row.rasterised ? NULL : &(SDL_Rect){0, 0, 1, 1});
    SDL_RenderDrawPoint(all->theirs->renderer, 0, 0);
    SDL_RenderFlush(all->theirs->renderer);
    screen_finish();
}

static void draw_theirs(void* user) {
    flock* all = user;
    SDL_RenderClear(all->theirs->renderer);
    all->queued = 0;
    for (int index = 0; index < all->row.count; index++) {
        all->queued += queue_theirs(all, index) == 0;
    }
    if (all->row.rasterised) {
        SDL_RenderFlush(all->theirs->renderer);
        screen_finish();
    }
}

static uint64_t their_answer(void* user) {
    flock* all = user;
    SDL_RenderFlush(all->theirs->renderer);
    screen_finish();
    uint8_t* pixels = all->row.rasterised ? cy_alloc(NULL, (size_t)SCREEN_WIDTH * SCREEN_HEIGHT * 4) : NULL;
    if (!pixels) {
        return (uint64_t)all->queued;
    }
    SDL_RenderReadPixels(all->theirs->renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels, SCREEN_WIDTH * 4);
    uint64_t hash = hash_colors(pixels);
    cy_free(NULL, pixels);
    return hash;
}

static void compare_row(bench* run, flock all) {
    all.row.count /= bench_is_quick(run) ? 20 : 1;
    all.world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    all.positions = cy_alloc(NULL, (size_t)all.row.count * sizeof(cy_vec2));
    screen_use(all.ours);
    cy_error error = {.message = "no memory"};
    all.canvas = cy_canvas_create(
        &(cy_canvas_def){{cy_open_gl, all.row.rasterised ? SDL_GL_GetProcAddress : find_all_but_drawing}},
        &error);
    if (all.world && all.positions && all.canvas) {
        spawn_sprites(&all);
        double items = all.row.rasterised ? 1 : all.row.count;
        bench_compare(run,
                      &(bench_comparison){
                          .name = all.row.name,
                          .item = all.row.rasterised ? "a frame" : "a sprite",
                          .ours = {"Coyote", &all, move_sprites, draw_ours, our_answer, items},
                          .peer = {"SDL_Renderer", &all, prepare_theirs, draw_theirs, their_answer, items},
                          .at_most = all.row.at_most,
                          .rounds = ROUNDS,
                          .clock = all.row.rasterised ? BENCH_PROCESS : BENCH_THREAD,
                      });
    } else {
        bench_fail(run, all.row.name, error.message);
    }
    screen_use(all.ours);
    cy_canvas_destroy(all.canvas);
    cy_world_destroy(all.world);
    cy_free(NULL, all.positions);
}

static SDL_Texture* make_their_atlas(SDL_Renderer* renderer) {
    uint8_t pixels[ATLAS_SIDE * ATLAS_SIDE * 4];
    paint_atlas(pixels);
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, ATLAS_SIDE, ATLAS_SIDE);
    SDL_UpdateTexture(texture, NULL, pixels, ATLAS_SIDE * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0xff);
    return texture;
}

void bench_sprites(bench* run) {
    static const sprite_row rows[] = {
        {"100,000 by direct calls, built and uploaded", DIRECT, 100000, false, 0.25},
        {"The same, each resized and turned", DIRECT_TURNED, 100000, false, 0.25},
        {"100,000 as interpolated actors, built and uploaded", ACTORS, 100000, false, 0.5},
        {"The whole frame of 10,000 by direct calls", DIRECT, 10000, true, 1},
        {"The whole frame of 10,000 as actors", ACTORS, 10000, true, 1},
    };
    bench_screen ours;
    bench_screen theirs;
    bool opened = screen_open(run, &ours, false);
    if (screen_open(run, &theirs, true) && opened) {
        SDL_Texture* texture = make_their_atlas(theirs.renderer);
        for (size_t index = 0; index < sizeof rows / sizeof rows[0]; index++) {
            compare_row(run, (flock){rows[index], &ours, &theirs, .texture = texture});
        }
    }
    screen_close(&theirs);
    screen_close(&ours);
}
