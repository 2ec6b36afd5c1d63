// The dark of the cave and the castle, and what lights it.
#include "parts.h"

#define LANTERN_COLOR CY_RGB(0xffebbd)
#define LANTERN_CORE 0.32f
#define TORCH_GLOW 0xffb852d9
#define TORCH_LIGHT 0xffc080d0
#define TORCH_FLAME (0.25f * TILE) // above the middle of its cell
#define TORCH_FLICKER 0.36f
#define TORCH_RATE 9.0f // radians a second
#define LAVA_LIGHT 0xff9a60c0
#define ITEM_LIGHT 0xffebbdc0
#define FIRE_LIGHT 0xffc890e0
#define SHOT_LIGHT 0xd0ffb0c0

enum {
    MAX_LIGHTS = 32 // in view
};

typedef struct Lights {
    cy_rect view;
    cy_light items[MAX_LIGHTS];
    int count;
} Lights;

// The ambient light is a cool (0.74, 0.8, 1.05) times a level.
static const struct {
    float lantern_radius;
    cy_color ambient;
} moods[] = {
    [THEME_CAVE] = {0.46f * VIEW_HEIGHT, CY_RGB(0x40455b)},
    [THEME_CASTLE] = {0.72f * VIEW_HEIGHT, CY_RGB(0x7d87b1)},
};

static void add_light(Lights* lights, cy_light light) {
    cy_rect reach = {light.position.x - light.radius, light.position.y - light.radius, 2 * light.radius,
                     2 * light.radius};
    if (lights->count < MAX_LIGHTS && cy_rect_overlaps(reach, lights->view)) {
        lights->items[lights->count++] = light;
    }
}

static void light_torch(cy_canvas* canvas, Lights* lights, cy_vec2 torch) {
    cy_vec2 flame = {torch.x, torch.y - TORCH_FLAME};
    float radius = 3.6f * TILE * cy_flicker(canvas, TORCH_FLICKER / 4, TORCH_RATE, torch.x);
    add_light(lights, (cy_light){flame, radius, 0.1f, TORCH_LIGHT});
    cy_draw_glow(canvas, &(cy_glow_def){.position = flame,
                                        .size = {3 * TILE, 3 * TILE},
                                        .color = TORCH_GLOW,
                                        .flicker = TORCH_FLICKER,
                                        .rate = TORCH_RATE,
                                        .z = Z_GLOWS});
}

static void light_each(Lights* lights, const cy_world* world, float fraction, cy_cursor each,
                       cy_color color) {
    while (cy_next(&each)) {
        add_light(lights, (cy_light){middle_at(world, each.actor, fraction), 2.2f * TILE, 0.1f, color});
    }
}

void draw_lighting(cy_canvas* canvas, const cy_world* world, float fraction) {
    const Level* level = current_level(world);
    Lights lights = {.view = cy_canvas_bounds(canvas)};
    for (int index = 0; index < level->pool_count; index++) {
        cy_rect pool = level->pools[index];
        float radius = cy_min(pool.width / 2, 4 * TILE) + 2 * TILE;
        add_light(&lights, (cy_light){{pool.x + pool.width / 2, pool.y + TILE}, radius, 0.3f, LAVA_LIGHT});
    }
    for (int index = 0; index < level->torch_count; index++) {
        light_torch(canvas, &lights, level->torches[index]);
    }
    light_each(&lights, world, fraction, cy_all(world, Item), ITEM_LIGHT);
    light_each(&lights, world, fraction, cy_all(world, Fireball), FIRE_LIGHT);
    light_each(&lights, world, fraction, cy_all(world, BossShot), SHOT_LIGHT);

    // The lantern goes over the others, and always has a place.
    cy_actor player = cy_singleton(world, Area)->player;
    if (player) {
        lights.count -= lights.count == MAX_LIGHTS;
        add_light(&lights, (cy_light){middle_at(world, player, fraction), moods[level->theme].lantern_radius,
                                      LANTERN_CORE, LANTERN_COLOR});
    }
    cy_draw_darkness(canvas, &(cy_darkness_def){.ambient = moods[level->theme].ambient,
                                                .lights = lights.items,
                                                .light_count = lights.count,
                                                .z = Z_DARKNESS});
}
