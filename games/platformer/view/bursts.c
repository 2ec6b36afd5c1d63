// The two bursts that show a picture, which comes from whichever art is in use.
#include "rules/cues.h"
#include "scene.h"

#define GRAVITY 2600.0f

static void draw_flying(cy_canvas* canvas, const cy_particle* particle, Thing thing) {
    const Picture* picture = &art_of(particle->world)->things[thing];
    cy_sprite_def sprite = picture_sprite(picture, particle->position, AT_MIDDLE, 1, particle->z);
    sprite.rotation = particle->rotation;
    sprite.tint = particle->color;
    cy_draw_sprite(canvas, &sprite);
}

static void draw_chunk(cy_canvas* canvas, const cy_particle* particle) {
    draw_flying(canvas, particle, ART_DEBRIS);
}

static void draw_coin(cy_canvas* canvas, const cy_particle* particle) {
    draw_flying(canvas, particle, ART_COIN);
}

static const cy_vec2 chunk_velocities[] = {
    {-2 * TILE, -7.5f * TILE}, {2 * TILE, -7.5f * TILE}, {-4.2f * TILE, -6 * TILE}, {4.2f * TILE, -6 * TILE}};

const cy_particles brick_debris = {
    .name = BURST_DEBRIS,
    .count = 4,
    .pool = 16,
    .seconds = 1.1f,
    .velocities = chunk_velocities,
    .gravity = GRAVITY,
    .spin = {6, 10},
    .draw = draw_chunk,
    .z = Z_DEBRIS,
};

const cy_particles leaping_coin = {
    .name = BURST_COIN,
    .count = 1,
    .seconds = 0.5f,
    .push = {0, -640},
    .gravity = 1.4f * GRAVITY,
    .draw = draw_coin,
    .z = Z_COINS,
};
