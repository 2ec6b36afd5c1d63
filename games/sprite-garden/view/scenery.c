// Shadows, lights and particles. None of it is in the world: each is worked out from the time.
#include "view.h"

#define ARRIVAL_SECONDS 0.5f

enum {
    FIREFLIES = 14,
    SNORES = 3,
};

const cy_particles dew_particles = {
    .name = "dew",
    .count = 11,
    .seconds = 0.5f,
    .angle = -CY_PI / 2,
    .spread = 2.8f,
    .speed = {80, 130},
    .gravity = 380,
    .size = 5,
    .growth = -0.6f,
    .fade = 0.15f,
    .color = CY_RGB(0xe6f8ff),
    .z = Z_AIR,
};

const cy_particles sparkle_particles = {
    .name = "sparkle",
    .count = 7,
    .seconds = 0.7f,
    .speed = {70, 110},
    .drag = 3,
    .look = CY_PARTICLE_STAR,
    .size = 12,
    .growth = -1,
    .color = CY_RGB(0xfff6b0),
    .z = Z_AIR,
};

const cy_particles petal_particles = {
    .name = "petals",
    .count = 90,
    .seconds = 2.6f,
    .speed = {60, 420},
    .push = {0, -120},
    .gravity = 40,
    .drag = 1.8f,
    .spin = {2, 7},
    .look = CY_PARTICLE_STAR,
    .size = 11,
    .fade = 0.8f,
    .color = CY_RGB(0xffc2d1),
    .end_color = CY_RGB(0xffe88f),
    .z = Z_AIR,
};

static void draw_shadow(cy_canvas* canvas, const cy_transform* transform) {
    cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE,
                                          .position = transform->position,
                                          .size = cy_vec_scale(cy_vec(38, 10), transform->scale.x * ART_ZOOM),
                                          .color = cy_color_alpha(CY_RGB(0x12352b), 0.22f),
                                          .z = Z_SHADOWS});
}

static void draw_snores(cy_canvas* canvas, cy_vec2 feet) {
    for (int i = 0; i < SNORES; i++) {
        float age = (float)fmod(cy_canvas_time(canvas) / 3 + (double)i / SNORES, 1);
        cy_vec2 drift = {16 + 14 * age + 2 * cy_sin(9 * age), -36 - 24 * age};
        cy_draw_text(canvas,
                     &(cy_text_def){.position = cy_vec_add(feet, drift),
                                    .size = 8 + 6 * age,
                                    .color = cy_color_alpha(CY_WHITE, cy_sin(CY_PI * age)),
                                    .outline = 0.7f,
                                    .outline_color = cy_color_alpha(BARK, cy_sin(CY_PI * age)),
                                    .weight = 1,
                                    .z = Z_AIR},
                     "z");
    }
}

static void draw_glow(cy_canvas* canvas, cy_vec2 position, float size, cy_color color, float strength) {
    cy_draw_glow(canvas, &(cy_glow_def){position, {size, size}, cy_color_alpha(color, strength), .z = Z_AIR});
}

static void draw_night_lights(cy_canvas* canvas, const cy_world* world) {
    const cy_color firefly = CY_RGB(0xe8ff8a);
    float time = (float)fmod(cy_canvas_time(canvas), 3600);
    draw_glow(canvas, cy_vec(598, 212), 110, CY_RGB(0xffc35c), 0.5f * cy_flicker(canvas, 0.2f, 5, 0));
    for (int i = 0; i < FIREFLIES; i++) {
        float seed = (float)i * 2.4f;
        cy_vec2 position = {((float)i + 0.5f) * VIEW_WIDTH / FIREFLIES + 26 * cy_sin(0.4f * time + seed),
                            190 + 80 * cy_sin(seed * 1.7f) + 14 * cy_sin(0.7f * time + 3 * seed)};
        float strength = 0.55f + 0.45f * cy_sin(1.3f * time + 5 * seed);
        draw_glow(canvas, position, 22, firefly, 0.6f * strength);
        draw_glow(canvas, position, 6, CY_WHITE, strength);
    }
    for (cy_cursor each = cy_all(world, Flower); cy_next(&each);) {
        if (cy_singleton(world, Progress)->open[((const Flower*)each.data)->number]) {
            cy_vec2 foot = cy_get(world, each.actor, cy_transform)->position;
            draw_glow(canvas, cy_vec(foot.x, foot.y - 28), 90, CY_RGB(0x8fb8ff), 0.35f);
        }
    }
}

static void draw_arrival(cy_canvas* canvas, const cy_world* world, cy_vec2 hero, float fraction) {
    const Progress* progress = cy_singleton(world, Progress);
    float seconds =
        ((float)(cy_steps(world) - progress->arrived) + fraction) / (float)cy_world_game(world)->step_rate;
    if (progress->visits > 1 && seconds < ARRIVAL_SECONDS) {
        cy_draw_wipe(canvas,
                     &(cy_wipe_def){.amount = 1 - seconds / ARRIVAL_SECONDS,
                                    .offset = {hero.x - VIEW_WIDTH / 2.0f, hero.y - 20 - VIEW_HEIGHT / 2.0f},
                                    .color = DUSK});
    }
}

void draw_scenery(cy_canvas* canvas, const cy_world* world, float fraction) {
    cy_sort_by_y(canvas, Z_GROUND, true);
    cy_transform hero = cy_transform_at(world, cy_first(world, Hero), fraction);
    draw_shadow(canvas, &hero);
    for (cy_cursor each = cy_all(world, Friend); cy_next(&each);) {
        cy_transform transform = cy_transform_at(world, each.actor, fraction);
        draw_shadow(canvas, &transform);
        if (cy_get(world, each.actor, cy_animation)->clip == cy_id_of("doze")) {
            draw_snores(canvas, transform.position);
        }
    }
    if (is_night(world)) {
        draw_night_lights(canvas, world);
    }
    draw_arrival(canvas, world, hero.position, fraction);
}
