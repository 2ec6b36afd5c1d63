// Images, glyphs, sprites and tunes. Frames are built and not drawn.
#include <coyote/text.h>
#include <stdio.h>

#include "audio/clip.h"
#include "base/text.h"
#include "gfx/canvas.h"
#include "growth.h"

enum {
    SIDE = 16,
    FIRST_IDEOGRAPH = 0x4e00,
};

typedef struct view {
    cy_canvas* canvas;
    cy_world* world;
} view;

static int sheet_count; // for `load`, which takes no argument of ours

static void name_sheet(char name[32], int number) {
    snprintf(name, 32, "%d.png", number);
}

static void load(cy_catalog* catalog) {
    for (int i = 0; i < sheet_count; i++) {
        char name[32];
        name_sheet(name, i);
        cy_define_sheet(catalog, &(cy_sheet_def){.name = name, .image = name});
    }
}

static void open_view(growth_trial* trial, int sheets) {
    static const cy_game game = {.name = "view", .load = load};
    view* opened = trial->data = cy_alloc(trial->allocator, sizeof *opened);
    sheet_count = sheets;
    opened->world = cy_world_create(&(cy_world_def){.game = &game, .allocator = trial->allocator}, NULL);
    opened->canvas = cy_canvas_create(&(cy_canvas_def){.allocator = trial->allocator}, NULL);
}

static void close_view(growth_trial* trial) {
    view* opened = trial->data;
    if (cy_canvas_failure(opened->canvas) || cy_canvas_measure(opened->canvas).quads < trial->count) {
        trial->failure = "something was not drawn";
    }
    cy_canvas_destroy(opened->canvas);
    cy_world_destroy(opened->world);
    cy_free(trial->allocator, opened);
}

static cy_canvas* begin(const growth_trial* trial) {
    const view* opened = trial->data;
    cy_canvas_begin(opened->canvas, &(cy_frame_setup){640, 360, .world = opened->world});
    return opened->canvas;
}

static void draw_world(growth_trial* trial) {
    cy_canvas* canvas = begin(trial);
    cy_canvas_draw_world(canvas);
    cy_canvas_end(canvas);
}

static void show(growth_trial* trial, int sheets) {
    open_view(trial, sheets);
    const view* opened = trial->data;
    for (int i = 0; i < trial->count; i++) {
        char name[32];
        name_sheet(name, i % sheets);
        cy_add(opened->world, cy_spawn_at(opened->world, cy_vec(50, 50)), cy_renderable,
               .frame = {cy_id_of(name)}, .z = i * 7919 % trial->count);
    }
    draw_world(trial);
    for (cy_image_request request; cy_canvas_next_request(opened->canvas, &request);) {
        cy_bitmap bitmap;
        cy_bitmap_create(trial->allocator, request.path, SIDE, SIDE, &bitmap, NULL);
        cy_canvas_deliver(opened->canvas, request.ticket, &bitmap, NULL);
    }
    draw_world(trial);
}

static void load_images(growth_trial* trial) {
    show(trial, trial->count);
}

static void show_sprites(growth_trial* trial) {
    show(trial, 2);
}

static void draw_glyphs(growth_trial* trial) {
    cy_canvas* canvas = begin(trial);
    for (int i = 0; i < trial->count; i++) {
        char text[5] = {0};
        cy_utf8_encode((uint32_t)(FIRST_IDEOGRAPH + i), text);
        cy_draw_text(canvas, NULL, "%s", text);
    }
    cy_canvas_end(canvas);
}

static void show_glyphs(growth_trial* trial) {
    open_view(trial, 0);
    draw_glyphs(trial);
}

static void read_tune(growth_trial* trial) {
    cy_string text = {trial->allocator};
    cy_string_add(&text, "tempo 240\nvoice lead pulse\n");
    for (int i = 0; i < trial->count; i++) {
        cy_string_add(&text, "lead | C4 E4 G4 - C5 - . . |\n");
    }
    cy_sound_clip* clip = NULL;
    cy_sound_source source = {trial->allocator, "long.tune", (const uint8_t*)text.text, text.length, true};
    trial->failure = cy_tune_decode(&source, &clip, NULL) ? "the tune was refused" : NULL;
    cy_free(trial->allocator, clip);
    cy_string_free(&text);
}

void growth_view(bench* run) {
    static const growth_case cases[] = {
        {"Define, load and show images", 300, .run = load_images, .finish = close_view},
        {"Build a frame of different images", 300, NULL, load_images, draw_world, close_view},
        {"Build a frame of sprites, each with its own z", 2000, NULL, show_sprites, draw_world, close_view},
        {"Show different glyphs for the first time", 500, .run = show_glyphs, .finish = close_view},
        {"Build a frame of different glyphs", 500, NULL, show_glyphs, draw_glyphs, close_view},
        {"Read a tune", 200, .run = read_tune},
    };
    growth_measure(run, cases, CY_COUNT(cases));
}
