// What lies behind the battle. All of it is worked out from the time.
#include "view.h"

#define STAR_COLOR CY_RGB(0x7da5bc)
#define RELIC_COLOR 0x89c7ff16u

enum {
    STARS = 42,
    RELICS = 4,
};

static float fallen(double time, float start, float speed, float range) {
    return (float)fmod(start + speed * time, range);
}

static void draw_stars(cy_canvas* canvas, double time) {
    for (int i = 0; i < STARS; i++) {
        float y = fallen(time, (float)(131 * i % 540), (float)(12 + 10 * (i % 3)), FIELD_HEIGHT);
        cy_draw_shape(canvas,
                      &(cy_shape_def){.position = {(float)((97 * i + 13) % 360), y},
                                      .size = i % 5 ? cy_vec(1, 3) : cy_vec(2, 7),
                                      .color = cy_color_alpha(STAR_COLOR, 0.15f + 0.08f * (float)(i % 4)),
                                      .z = Z_STARS});
    }
}

// The outlines of huge prisms, far below.
static void draw_relics(cy_canvas* canvas, double time) {
    const float range = FIELD_HEIGHT + 320;
    for (int i = 0; i < RELICS; i++) {
        float radius = (float)(70 + 53 * i % 90);
        cy_vec2 centre = {(float)((40 + 263 * i) % 360),
                          fallen(time, (float)i * range / RELICS, 7, range) - 160};
        float angle = fallen(time, (float)i, i % 2 ? 0.05f : 0.03f, CY_TAU);
        cy_vec2 peak = cy_vec_add(centre, cy_vec_rotate(cy_vec(0.3f * radius, 0), 2 * angle));
        for (int side = 0; side < 3; side++) {
            cy_vec2 spoke = cy_vec_rotate(cy_vec(radius, 0), angle + (float)side * CY_TAU / 3);
            cy_line_def edge = {
                .from = cy_vec_add(centre, spoke), .to = peak, .color = RELIC_COLOR, .z = Z_STARS};
            cy_draw_line(canvas, &edge);
            edge.to = cy_vec_add(centre, cy_vec_rotate(spoke, CY_TAU / 3));
            cy_draw_line(canvas, &edge);
        }
    }
}

void draw_sky(cy_canvas* canvas) {
    double time = cy_canvas_time(canvas);
    cy_draw_glow(canvas, &(cy_glow_def){
                             .position = {330, 30}, .size = {560, 520}, .color = 0x7a3fe058, .z = Z_NEBULA});
    cy_draw_glow(canvas, &(cy_glow_def){
                             .position = {70, 560}, .size = {620, 420}, .color = 0x1f8fe050, .z = Z_NEBULA});
    draw_relics(canvas, time);
    draw_stars(canvas, time);
}
