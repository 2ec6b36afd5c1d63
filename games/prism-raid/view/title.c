// The menu's picture: white light splits in a prism, over the game's name.
#include "view.h"

#define NAME_Y 172.0f

static const cy_color spectrum[] = {CY_RGB(0xff698d), CY_RGB(0xff887e), CY_RGB(0xffcc73), CY_RGB(0x8fe8a8),
                                    CY_RGB(0x9be9ff), CY_RGB(0x65a8ed), CY_RGB(0xbf9af0)};

enum {
    RAYS = sizeof spectrum / sizeof *spectrum
};

static void draw_beam(cy_canvas* canvas, cy_vec2 from, cy_vec2 to) {
    for (int layer = 0; layer < 3; layer++) {
        cy_draw_line(canvas, &(cy_line_def){.from = from,
                                            .to = to,
                                            .width = 2 + 4 * (float)layer,
                                            .color = cy_color_alpha(CY_WHITE, layer ? 0.1f : 0.9f),
                                            .blend = CY_BLEND_ADD});
    }
}

static void draw_spectrum(cy_canvas* canvas, cy_vec2 source, float sway) {
    const float pitch = 14 + sway;
    for (int i = 0; i < RAYS; i++) {
        float top = source.y + 8 + pitch * ((float)i - RAYS / 2.0f);
        float strength = cy_flicker(canvas, 0.2f, 2, (float)-i);
        cy_draw_triangle(
            canvas,
            &(cy_triangle_def){.points = {source, {FIELD_WIDTH + 2, top}, {FIELD_WIDTH + 2, top + pitch}},
                               .color = cy_color_alpha(spectrum[i], strength)});
    }
}

static void draw_name(cy_canvas* canvas) {
    cy_text_def name = {.position = {MIDDLE_X, NAME_Y},
                        .size = 43,
                        .align = CY_ALIGN_CENTER,
                        .valign = CY_VALIGN_MIDDLE,
                        .tracking = 0.13f,
                        .weight = 1.3f,
                        .z = Z_BANNER};
    // The letters split into colours too.
    const cy_color layers[] = {0xff698dc0, 0x65c8ffc0, TEXT_COLOR};
    const float shifts[] = {-1.8f, 1.8f, 0};
    for (int i = 0; i < 3; i++) {
        name.position.x = MIDDLE_X + shifts[i];
        name.color = layers[i];
        cy_draw_text(canvas, &name, "PRISM RAID");
    }
}

void draw_title(cy_canvas* canvas) {
    float sway =
        cy_canvas_reduced_motion(canvas) ? 0 : cy_sin((float)fmod(cy_canvas_time(canvas) * 0.8, CY_TAU));
    cy_vec2 centre = {MIDDLE_X, 76 + 2 * sway};
    cy_draw_glow(canvas, &(cy_glow_def){.position = centre, .size = {300, 260}, .color = 0x65a8ed90});
    draw_beam(canvas, cy_vec(-4, 112), centre);
    draw_spectrum(canvas, centre, sway);
    draw_prism(
        canvas,
        &(prism){.position = centre, .size = {104, 96}, .color = CY_RGB(0x3d7fc9), .opacity = 1, .z = 1});
    cy_draw_glow(
        canvas,
        &(cy_glow_def){
            .position = {centre.x - 27, centre.y + 5}, .size = {56, 56}, .flicker = 0.2f, .rate = 3, .z = 2});
    draw_name(canvas);
}
