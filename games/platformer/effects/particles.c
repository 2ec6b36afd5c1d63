// The bursts that need no picture.
#include <coyote/text.h>

#include "parts.h"
#include "rules/cues.h"

#define GRAVITY 2600.0f
#define INK CY_RGB(0x35213d)

#define SPARKS(burst, tint) \
    { \
        .name = (burst), .pool = 40, .seconds = 0.45f, .speed = {2 * TILE, 4.4f * TILE}, \
        .push = {0, -1.5f * TILE}, .gravity = GRAVITY / 2, .look = CY_PARTICLE_STAR, .size = 0.6f * TILE, \
        .growth = -0.6f, .fade = 0.25f, .color = (tint), .z = Z_SPARKS, .blend = CY_BLEND_ADD, \
    }

const cy_particles white_sparks = SPARKS(BURST_SPARKS, CY_WHITE);
const cy_particles gold_sparks = SPARKS(BURST_GOLD_SPARKS, CY_RGB(0xffdb66));

const cy_particles score_popup = {
    .name = BURST_SCORE,
    .pool = 6,
    .seconds = 0.8f,
    .push = {0, -1.4f * TILE / 0.8f},
    .look = CY_PARTICLE_NUMBER,
    .size = 0.5f * TILE,
    .fade = 0.5f,
    .z = Z_DIGITS,
};

static void draw_life(cy_canvas* canvas, const cy_particle* particle) {
    cy_text_def text = {.position = particle->position,
                        .size = particle->size,
                        .color = particle->color,
                        .align = CY_ALIGN_CENTER,
                        .valign = CY_VALIGN_BOTTOM,
                        .weight = 2,
                        .outline = particle->size / 10,
                        .outline_color = cy_color_alpha(INK, (float)(particle->color & 0xff) / 0xff),
                        .z = particle->z};
    cy_draw_text(canvas, &text, "1UP");
}

const cy_particles life_popup = {
    .name = BURST_LIFE,
    .count = 1,
    .seconds = 1.2f,
    .push = {0, -4 * TILE},
    .drag = 2,
    .draw = draw_life,
    .size = 0.8f * TILE,
    .fade = 0.4f,
    .color = CY_RGB(0x7cf0d8),
    .z = Z_DIGITS,
};

const cy_particles skid_dust = {
    .name = BURST_DUST,
    .count = 3,
    .pool = 24,
    .seconds = 0.4f,
    .angle = -0.55f,
    .spread = 1,
    .speed = {1.2f * TILE, 3 * TILE},
    .mirrored = true,
    .drag = 4,
    .size = 0.16f * TILE,
    .growth = 1.4f,
    .fade = 0.3f,
    .color = 0xfff1d6c0,
    .z = Z_TRAIL,
};
