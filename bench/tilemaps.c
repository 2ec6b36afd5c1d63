// How the cost of a tilemap grows with its size: a frame should not, and loading should in proportion.
#include <string.h>

#include <coyote/sim.h>

#include "base/array.h"
#include "bench.h"
#include "gfx/canvas.h"

enum {
    CELL = 16,
    PATCH = 64, // cells a side; every map repeats one patch, so that the same play fits them all
    BODIES = 100,
};

typedef struct map_run {
    int columns, rows;
    int frames;
    cy_string file;
    cy_world* world;
    cy_canvas* canvas;
    cy_vec2 corner; // of the patch in the map's middle
    uint64_t hits;
} map_run;

// 1 is solid, 2 one-way, 3 and 4 are slopes and 5 is scenery.
static int tile_at(int column, int row) {
    column %= PATCH;
    row %= PATCH;
    if (column == 0 || row == 0 || column == PATCH - 1 || row == PATCH - 1) {
        return 1;
    }
    return row % 6 == 0 && column % 10 < 7 ? "\3\1\1\2\2\1\4"[column % 10] : 5;
}

static void write_map(map_run* map) {
    cy_string_format(
        &map->file,
        "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='a.png' width='80' height='16'/>"
        "<tile id='0' type='solid'/><tile id='1' type='one_way'/><tile id='2' type='slope_up'/>"
        "<tile id='3' type='slope_down'/></tileset><layer><data encoding='csv'>",
        map->columns, map->rows);
    for (int i = 0; i < map->columns * map->rows; i++) {
        cy_string_append(&map->file, (char[]){(char)('0' + tile_at(i % map->columns, i / map->columns)), ','},
                         2);
    }
    cy_string_add(&map->file, "</data></layer></map>");
}

static cy_result read_map(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                          cy_error* error) {
    const cy_string* file = user;
    *bytes = (cy_bytes){cy_realloc(allocator, NULL, file->length + 1), file->length};
    if (!bytes->data) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory");
    }
    memcpy(bytes->data, file->text, file->length + 1);
    return CY_OK;
}

static void load(cy_catalog* catalog) {
    cy_load_map(catalog, &(cy_map_def){.name = "map", .path = "map.tmx"});
}

static void start(cy_world* world) {
    cy_spawn_map(world, &(cy_map_spawn_def){.map = "map"});
}

static void unload_map(void* user) {
    map_run* map = user;
    cy_world_destroy(map->world);
    map->world = NULL;
}

static void load_map(void* user) {
    static const cy_scene scene = {.name = "map", .start = start};
    static const cy_game game = {
        .name = "tilemaps", .types = {CY_MOVER_TYPES}, .scenes = {&scene}, .load = load};
    map_run* map = user;
    map->world = cy_world_create(&(cy_world_def){.game = &game, .files = {read_map, &map->file}}, NULL);
}

static uint64_t has_loaded(void* user) {
    return ((map_run*)user)->world != NULL;
}

static void build_frame(const map_run* map) {
    cy_canvas_begin(map->canvas,
                    &(cy_frame_setup){.width = 1280, .height = 720, .world = map->world, .fraction = 1});
    cy_canvas_draw_world(map->canvas);
    cy_canvas_end(map->canvas);
}

// With no GL, frames are built and not rasterised. Rasterising depends on the view alone.
static void open_canvas(map_run* map) {
    map->canvas = cy_canvas_create(&(cy_canvas_def){0}, NULL);
    build_frame(map);
    for (cy_image_request request; cy_canvas_next_request(map->canvas, &request);) {
        cy_bitmap image;
        cy_bitmap_create(NULL, NULL, 5 * CELL, CELL, &image, NULL);
        cy_canvas_deliver(map->canvas, request.ticket, &image, NULL);
    }
}

// Speeds are whole units a step, so that bodies move alike however far they are from the origin.
static void scatter_bodies(void* user) {
    map_run* map = user;
    cy_scene_change(map->world, "map");
    map->hits = 0;
    for (int i = 0; i < BODIES; i++) {
        cy_vec2 feet = {(float)(2 + i * 7 % 60) * CELL, (float)(3 + i % 10 * 6) * CELL};
        cy_add(map->world, cy_spawn_at(map->world, cy_vec_add(map->corner, feet)), cy_body, .size = {12, 14},
               .velocity = {i % 2 ? 120 : -180, 240});
    }
}

static void play_frames(void* user) {
    map_run* map = user;
    for (int frame = 0; frame < map->frames; frame++) {
        cy_vec2 sweep = {340 + (float)(frame % 300), 200 + (float)(frame % 600)};
        cy_singleton(map->world, cy_camera)->position = cy_vec_add(map->corner, sweep);
        cy_world_step(map->world, NULL);
        for (cy_cursor each = cy_all(map->world, cy_body); cy_next(&each);) {
            cy_body* body = each.data;
            body->velocity.x = body->hit_x.side ? -120.0f * (float)body->hit_x.side : body->velocity.x;
            body->velocity.y = body->hit_y.side ? -240.0f * (float)body->hit_y.side : body->velocity.y;
            map->hits += (body->hit_x.side != 0) + (body->hit_y.side != 0);
        }
        build_frame(map);
    }
}

static uint64_t count_hits(void* user) {
    return ((map_run*)user)->hits;
}

static void close_map(map_run* map) {
    cy_canvas_destroy(map->canvas);
    unload_map(map);
    cy_string_free(&map->file);
}

static bool open_map(map_run* map) {
    map->corner = cy_vec((float)(map->columns / 2 & -PATCH) * CELL, (float)(map->rows / 2 & -PATCH) * CELL);
    write_map(map);
    load_map(map);
    if (map->world) {
        open_canvas(map);
    }
    return map->world != NULL;
}

static void compare_frames(bench* run) {
    const char* name = "A frame of 4096x4096 cells, drawn, with 100 bodies";
    int side = bench_is_quick(run) ? 256 : 4096;
    int frames = bench_is_quick(run) ? 20 : 600;
    map_run large = {side, side, frames};
    map_run small = {PATCH, PATCH, frames};
    if (open_map(&large) && open_map(&small)) {
        bench_compare(
            run, &(bench_comparison){name,
                                     "a frame",
                                     {"4096x4096", &large, scatter_bodies, play_frames, count_hits, frames},
                                     {"64x64", &small, scatter_bodies, play_frames, count_hits, frames},
                                     .at_most = 1.2});
    } else {
        bench_fail(run, name, "a map was refused");
    }
    close_map(&large);
    close_map(&small);
}

static void compare_loading(bench* run) {
    int rows = bench_is_quick(run) ? 10 : 400;
    map_run large = {4000, 10 * rows};
    map_run small = {4000, rows};
    write_map(&large);
    write_map(&small);
    bench_compare(run,
                  &(bench_comparison){"Loading ten times the cells, from CSV",
                                      "a cell",
                                      {"4000x4000", &large, unload_map, load_map, has_loaded, 40000.0 * rows},
                                      {"4000x400", &small, unload_map, load_map, has_loaded, 4000.0 * rows},
                                      .at_most = 1.5,
                                      .rounds = 5});
    close_map(&large);
    close_map(&small);
}

void bench_tilemaps(bench* run) {
    compare_frames(run);
    compare_loading(run);
}
