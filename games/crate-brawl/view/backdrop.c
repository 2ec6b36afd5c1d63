// Sky, hills and water, by arena.
#include "view/view.h"

enum {
    WAVE_POINTS = 64
};

typedef struct Palette {
    uint32_t top, horizon, sun, hills, water;
    cy_vec2 sun_place;
} Palette;

static const Palette palettes[ARENAS] = {{0x4aa8e8, 0xd6f3f0, 0xfffbe0, 0x4f9a94, 0x2f8fce, {520, 92}},
                                         {0x6a4c9c, 0xffb877, 0xffe9a8, 0x7d4578, 0x7a5aa8, {215, 196}},
                                         {0x151a45, 0x4f6fae, 0xe8f0ff, 0x232c5e, 0x27508f, {470, 96}}};

// All below a wavy line, from beyond one side of the view to beyond the other.
static void draw_waves(cy_canvas* canvas, float y, float height, float length, float shift, cy_color color,
                       int z) {
    cy_vec2 points[WAVE_POINTS + 2] = {[WAVE_POINTS] = {WIDTH + 20, 400}, {-20, 400}};
    for (int i = 0; i < WAVE_POINTS; i++) {
        float x = cy_lerp(-20, WIDTH + 20, (float)i / (WAVE_POINTS - 1)), angle = x / length + shift;
        points[i] = cy_vec(x, y + height * (cy_sin(angle) + 0.4f * cy_sin(2.3f * angle + 1)));
    }
    cy_draw_polygon(canvas, &(cy_polygon_def){points, WAVE_POINTS + 2, .color = color, .z = z});
}

void draw_backdrop(cy_canvas* canvas, const Match* match) {
    const Palette* colors = &palettes[match->arena];
    cy_color horizon = CY_RGB(colors->horizon), water = CY_RGB(colors->water);
    float time = (float)cy_canvas_time(canvas);
    Pen pen = {canvas, colors->sun_place, {1, 1}, .z = Z_SKY};
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {-20, -20, WIDTH + 40, 320},
                                          .color = CY_RGB(colors->top),
                                          .bottom = horizon,
                                          .sharp = true,
                                          .z = Z_SKY});
    fill(&pen, (cy_rect){0, 0, 78, 78}, ROUND, cy_color_alpha(CY_RGB(colors->sun), 0.16f));
    fill(&pen, (cy_rect){0, 0, 52, 52}, ROUND, CY_RGB(colors->sun));
    for (int i = 0; i < (match->arena == 2 ? 40 : 5); i++) {
        if (match->arena == 2) {
            pen.origin = cy_vec((float)(i * i * 53 % 641), (float)(i * 97 % 190));
            fill(&pen, (cy_rect){0, 0, 1.8f, 1.8f}, ROUND,
                 cy_color_alpha(CREAM, cy_flicker(canvas, 0.7f, 2, (float)i)));
            continue;
        }
        cy_color cloud = cy_color_mix(horizon, CY_WHITE, match->arena ? 0.1f : 0.8f);
        pen.origin =
            cy_vec(fmodf((float)i * 167 + time * (float)(3 + i), 800) - 80, 66 + (float)(i * 43 % 90));
        fill(&pen, (cy_rect){0, 0, 74, 14}, 7, cloud);
        fill(&pen, (cy_rect){-10, -8, 30, 26}, ROUND, cloud);
        fill(&pen, (cy_rect){12, -5, 24, 20}, ROUND, cloud);
    }
    for (int i = 0; i < 3; i++) {
        float near = (float)i;
        draw_waves(canvas, 212 + 36 * near, 22 - 5 * near, 62 - 9 * near, 2 * near + (float)match->arena,
                   cy_color_mix(horizon, CY_RGB(colors->hills), 0.3f + 0.27f * near), Z_SKY);
    }
    draw_waves(canvas, match->water - 5, 1.6f, 17, 1.3f * time, cy_color_mix(water, horizon, 0.45f), Z_SKY);
    draw_waves(canvas, match->water, 2, 21, -1.7f * time,
               cy_color_alpha(cy_color_mix(water, CY_WHITE, 0.6f), 0.6f), Z_WATER);
    draw_waves(canvas, match->water + 2.5f, 2, 21, -1.7f * time, cy_color_alpha(water, 0.8f), Z_WATER);
    draw_waves(canvas, match->water + 19, 2, 26, time, cy_color_alpha(cy_color_mix(water, INK, 0.3f), 0.8f),
               Z_WATER);
}
