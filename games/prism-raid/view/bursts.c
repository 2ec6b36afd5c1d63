// What the rules' bursts look like. Two looks with one name are drawn together.
#include "view.h"

static cy_color color_of(const cy_particle* particle) {
    return cy_color_alpha(unit_stats[particle->value].look.tint, (float)(particle->color & 0xff) / 0xff);
}

static void draw_shard(cy_canvas* canvas, const cy_particle* particle) {
    float size = particle->size * (particle->index % 3 ? 0.6f : 1);
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_TRIANGLE,
                                          .position = particle->position,
                                          .size = {0.7f * size, size},
                                          .rotation = particle->rotation + (float)particle->index,
                                          .color = cy_color_mix(particle->color, color_of(particle),
                                                                cy_min(6 * particle->age, 1)),
                                          .z = particle->z});
}

// A flash, and a shock wave that splits into colours as it spreads.
static void draw_blast(cy_canvas* canvas, const cy_particle* particle, cy_color color) {
    static const cy_color fringes[] = {CY_RGB(0x4070ff), CY_RGB(0x40e070), CY_RGB(0xff4050)};
    float left = 1 - particle->age;
    if (!cy_canvas_reduced_motion(canvas)) {
        cy_draw_glow(canvas, &(cy_glow_def){.position = particle->position,
                                            .size = {1.5f * particle->size, 1.5f * particle->size},
                                            .color = cy_color_alpha(cy_color_mix(color, CY_WHITE, left / 2),
                                                                    left * left),
                                            .z = particle->z});
    }
    for (int i = 0; i < 3; i++) {
        float width = particle->size * cy_ease(CY_EASE_OUT, particle->age) * (0.88f + 0.06f * (float)i);
        cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE,
                                              .position = particle->position,
                                              .size = {width, width},
                                              .color = cy_color_alpha(fringes[i], left),
                                              .stroke = 1 + 3.5f * left,
                                              .z = particle->z,
                                              .blend = CY_BLEND_ADD});
    }
}

static void draw_kill(cy_canvas* canvas, const cy_particle* particle) {
    draw_blast(canvas, particle, color_of(particle));
}

static void draw_hurt(cy_canvas* canvas, const cy_particle* particle) {
    draw_blast(canvas, particle, DANGER_COLOR);
    cy_draw_shape(canvas,
                  &(cy_shape_def){.rect = {0, FIELD_HEIGHT / 2.0f, FIELD_WIDTH, FIELD_HEIGHT / 2.0f},
                                  .color = cy_color_alpha(DANGER_COLOR, 0),
                                  .bottom = cy_color_alpha(DANGER_COLOR, cy_canvas_reduced_motion(canvas)
                                                                             ? 0
                                                                             : 0.4f * (1 - particle->age)),
                                  .sharp = true,
                                  .z = Z_GLOW});
}

const cy_particles hit_sparks = {
    "hit",     .count = 6,      .seconds = 0.3f,    .angle = CY_PI / 2, .spread = 2.6f, .speed = {70, 190},
    .drag = 5, .spin = {5, 14}, .draw = draw_shard, .size = 7,          .growth = -1,   .z = Z_BURSTS};

const cy_particles kill_flash = {"kill",      .count = 1,   .seconds = 0.45f, .draw = draw_kill,
                                 .size = 104, .z = Z_BURSTS};

const cy_particles kill_shards = {"kill",        .count = 18,     .seconds = 0.9f, .speed = {50, 250},
                                  .gravity = 70, .drag = 3.5f,    .spin = {3, 12}, .draw = draw_shard,
                                  .size = 14,    .growth = -0.7f, .fade = 0.45f,   .z = Z_BURSTS};

const cy_particles hurt_flash = {"hurt",      .count = 1,   .seconds = 0.55f, .draw = draw_hurt,
                                 .size = 170, .z = Z_BURSTS};

const cy_particles hurt_sparks = {"hurt",       .count = 14,     .seconds = 0.6f,    .speed = {90, 280},
                                  .drag = 4,    .spin = {5, 14}, .draw = draw_shard, .size = 10,
                                  .growth = -1, .z = Z_BURSTS};

const cy_particles score_popup = {
    "score",    .seconds = 0.8f, .push = {0, -55},    .drag = 2.5f,     .look = CY_PARTICLE_NUMBER,
    .size = 14, .fade = 0.3f,    .color = TEXT_COLOR, .z = Z_BURSTS + 1};
