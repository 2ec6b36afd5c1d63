#include "gfx/jumble.h"

#include <coyote/text.h>

#include "base/hash.h"

enum {
    THINGS = 30
};

static uint64_t seed;

static int pick(int count) {
    seed = cy_hash_add(seed, 1);
    return (int)((seed >> 20) % (uint64_t)count);
}

// A quarter of them are whole.
static float up_to(int most) {
    float whole = (float)pick(most);
    return pick(4) ? whole + (float)(1 + pick(30)) / 64 : whole;
}

static cy_color any_color(void) {
    cy_color color = (cy_color)pick(1 << 24) << 8;
    return pick(3) ? color | (cy_color)(pick(2) ? 0xff : 1 + pick(0xff)) : CY_WHITE;
}

// Clear at the top, then fading in, and opaque below.
static cy_color hillside(int x, int y) {
    return (cy_color)(x * 3) << 24 | (cy_color)(y * 4) << 16 | 0x9000 |
           (cy_color)cy_clamp((float)(y - 12) * 20, 0, 0xff);
}

static void load(cy_catalog* catalog) {
    put_image("hill.png", 80, 60, hillside);
    put_text(
        "hill.json",
        "{\"frames\": [{\"frame\": {\"x\": 0, \"y\": 0, \"w\": 80, \"h\": 60}},"
        "{\"frame\": {\"x\": 77, \"y\": 55, \"w\": 3, \"h\": 5}},"
        "{\"frame\": {\"x\": 9, \"y\": 9, \"w\": 40, \"h\": 30}, \"rotated\": true},"
        "{\"frame\": {\"x\": 30, \"y\": 15, \"w\": 40, \"h\": 44}, \"sourceSize\": {\"w\": 50, \"h\": 50},"
        " \"spriteSourceSize\": {\"x\": 0, \"y\": 3, \"w\": 40, \"h\": 44}}]}");
    cy_load_atlas(catalog, "smooth", "hill.json");
    cy_load_atlas(catalog, "hard", "hill.json");
    cy_sheet_set_filter(catalog, "hard", CY_FILTER_NEAREST);
}

static void draw_thing(cy_canvas* canvas) {
    static const cy_shader ripple = {.source =
                                         "vec4 shade(vec2 uv) {\n"
                                         "  vec4 color = image(uv + 0.02 * sin(uv.yx * 9.0));\n"
                                         "  for (float i = 0.0; i < uv.x * 2.9; i++) color.rgb *= 0.98;\n"
                                         "  return color * pow(0.5 + 0.5 * uv.y, 1.5);\n}"};
    const cy_material materials[] = {{.shader = &ripple}, {.repeat = {2.3f, 1}, .scroll = {0.27f, 0}}};
    cy_vec2 position, size;
    position.x = up_to(JUMBLE_WIDTH);
    position.y = up_to(JUMBLE_HEIGHT);
    size.x = 1 + up_to(200);
    size.y = 1 + up_to(150);
    float rotation = pick(3) ? 0 : up_to(7);
    cy_blend blend = pick(2) ? CY_BLEND_ALPHA : (cy_blend)pick(4);
    const cy_material* material = pick(3) ? NULL : &materials[pick(2)];
    cy_color color = any_color();
    int kind = pick(8);
    int variant = pick(64);
    if (kind < 5) {
        cy_draw_sprite(canvas,
                       &(cy_sprite_def){frame_of(kind ? "smooth" : "hard", variant % 4), position,
                                        variant & 4 ? size : cy_vec(0, 0), .rotation = rotation,
                                        .tint = color, .fit = CY_FIT_STRETCH, .flip_x = variant & 8,
                                        .flip_y = variant >= 48, .blend = blend, .material = material});
    } else if (kind < 7) {
        cy_draw_shape(canvas, &(cy_shape_def){.shape = (cy_shape)(variant % 3),
                                              .position = position,
                                              .size = size,
                                              .rotation = rotation,
                                              .color = color,
                                              .bottom = variant & 4 ? any_color() : 0,
                                              .corner = variant & 8 ? 9 : 0,
                                              .stroke = variant >= 56 ? 3 : 0,
                                              .blur = variant % 7 ? 0 : 6,
                                              .sharp = variant % 5 == 0,
                                              .blend = blend,
                                              .material = material == materials ? material : NULL});
    } else {
        cy_draw_text(canvas,
                     &(cy_text_def){position, 8 + size.y / 3, color, .outline = (float)(variant & 1),
                                    .rotation = rotation},
                     "Ag%%");
    }
}

cy_bitmap draw_jumble(int number) {
    static const cy_target inset = {90, 70};
    seed = CY_HASH_START + (uint64_t)number;
    stage.setup = (cy_frame_setup){JUMBLE_WIDTH, JUMBLE_HEIGHT, .world = stage.world,
                                   .view_size = {JUMBLE_WIDTH, JUMBLE_HEIGHT}, .background = 0x305070ff};
    cy_canvas* canvas = begin_frame();
    cy_use_space(canvas, CY_SPACE_FIXED);
    cy_begin_target(canvas, &inset);
    for (int i = 0; i < 6; i++) {
        draw_thing(canvas);
    }
    cy_end_target(canvas);
    for (int i = 0; i < THINGS; i++) {
        draw_thing(canvas);
        if (i == THINGS - 5) {
            cy_draw_sprite(canvas,
                           &(cy_sprite_def){.target = &inset, .position = {CY_TILE_WIDTH, CY_TILE_HEIGHT}});
            cy_push_clip(canvas, (cy_rect){31, 17, 190, 130});
        }
    }
    return end_picture(canvas);
}

void open_jumble(cy_backend_def backend) {
    close_stage(NULL);
    open_stage(load, &(cy_canvas_def){backend});
    load_sheet("smooth");
}
