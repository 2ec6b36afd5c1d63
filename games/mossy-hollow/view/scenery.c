// The world as each player sees it, with what the rules leave to the view: sword trails and light.
#include <math.h>
#include <string.h>

#include "view/view.h"

enum {
    Z_DARKNESS = Z_THINGS + 2,
    MOST_LIGHTS = 96,
};

int heroes_here(const cy_app* app, cy_actor heroes[HEROES]) {
    int count = 0;
    for (int player = 0; player < HEROES; player++) {
        cy_actor hero = hero_of(cy_app_world(app), player);
        if (hero && cy_app_is_local(app, player)) {
            heroes[count++] = hero;
        }
    }
    if (!count) {
        heroes[0] = cy_first(cy_app_world(app), Hero); // for someone who watches
    }
    return count ? count : heroes[0] != 0;
}

static void draw_swing(cy_canvas* canvas, const cy_world* world, cy_vec2 feet, const Hero* hero) {
    int age = SWING_STEPS - hero->swing;
    bool is_spin = cy_fact(world, "quest") == QUEST_NIGHT;
    cy_sprite_def slash = {
        cy_frame_at(world, "slash", age / 3 % 4), {feet.x, feet.y - 6}, .z = Z_DARKNESS + 1};
    for (int quarter = 0; age < 12 && quarter < (is_spin ? 4 : 1); quarter++) {
        slash.rotation = cy_atan2(hero->facing.y, hero->facing.x) + CY_PI / 2 * (float)quarter;
        slash.tint = quarter ? CY_RGB(0x62e0c0) : CY_WHITE;
        cy_draw_sprite(canvas, &slash);
    }
    if (is_spin && age < 12) {
        float width = 50 + 1.5f * (float)age;
        cy_draw_shape(
            canvas,
            &(cy_shape_def){
                CY_CIRCLE, slash.position, {width, width}, .stroke = 1, .color = 0xc8ffe6c0, .z = slash.z});
    }
}

static void draw_light(cy_canvas* canvas, const cy_world* world, float fraction, cy_color ambient) {
    cy_light lights[MOST_LIGHTS];
    int count = 0;
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        cy_vec2 feet = cy_transform_at(world, each.actor, fraction).position;
        lights[count++] = (cy_light){{feet.x, feet.y - 6}, 78, 0.3f, CY_RGB(0xd8d0c0)};
    }
    for (cy_cursor each = cy_all(world, Glow); cy_next(&each) && count < MOST_LIGHTS;) {
        const Glow* glow = each.data;
        cy_vec2 place = cy_transform_at(world, each.actor, fraction).position;
        float radius = glow->radius * cy_flicker(canvas, 0.06f, 5, place.x);
        lights[count++] = (cy_light){{place.x, place.y - glow->height}, radius, 0.15f, glow->color};
    }
    cy_draw_darkness(canvas, &(cy_darkness_def){ambient, lights, count, Z_DARKNESS});
}

// Pollen by day and fireflies by night, on a lattice that drifts.
static void draw_motes(cy_canvas* canvas) {
    const float apart = 72;
    cy_rect seen = cy_canvas_bounds(canvas);
    float time = (float)fmod(cy_canvas_time(canvas), 3600);
    for (int row = (int)floorf(seen.y / apart); (float)(row - 1) * apart < seen.y + seen.height; row++) {
        for (int column = (int)floorf(seen.x / apart); (float)(column - 1) * apart < seen.x + seen.width;
             column++) {
            float phase = (float)(column * 37 + row * 91);
            cy_vec2 place = {(float)column * apart + 34 * cy_sin(time * 0.21f + phase),
                             (float)row * apart + 34 * cy_cos(time * 0.17f + 1.7f * phase)};
            cy_color color = 0xfff6b000 | (cy_color)(110 + 110 * cy_sin(time * 1.3f + phase));
            cy_draw_shape(canvas, &(cy_shape_def){.rect = {floorf(place.x), floorf(place.y), 1, 1},
                                                  .color = color,
                                                  .z = Z_DARKNESS + 1});
        }
    }
}

static void draw_through(cy_canvas* canvas, const cy_world* world, float fraction, cy_rect rect,
                         cy_actor target) {
    const cy_map* level = cy_level_of(world, target);
    cy_camera camera = {.target = target, .offset = {0, -6}, .shake = cy_singleton(world, cy_camera)->shake};
    camera.bounds = level ? cy_level_area(level) : camera.bounds;
    camera.offset =
        cy_get(world, target, Hero) && outcome_of(world) == CY_PLAYING ? camera.offset : cy_vec(70, -24);
    cy_begin_viewport(canvas, &(cy_viewport){rect, camera});
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        draw_swing(canvas, world, cy_transform_at(world, each.actor, fraction).position, each.data);
    }
    for (cy_cursor each = cy_all(world, Toad); cy_next(&each);) {
        cy_vec2 feet = cy_transform_at(world, each.actor, fraction).position;
        cy_draw_shape(canvas,
                      &(cy_shape_def){
                          CY_CIRCLE, {feet.x, feet.y - 3}, {48, 14}, .color = 0x14101e90, .z = Z_THINGS - 1});
    }
    float dusk = cy_singleton(world, Story)->dusk;
    if (level && strcmp(level->level, "cave") == 0) {
        draw_light(canvas, world, fraction, CY_RGB(0x8480b0));
    } else if (dusk > 0) {
        draw_light(canvas, world, fraction, cy_color_mix(CY_WHITE, CY_RGB(0x46508c), dusk));
    }
    draw_motes(canvas);
    cy_end_viewport(canvas);
}

void draw_scenery(cy_canvas* canvas, const cy_world* world, float fraction) {
    cy_actor targets[HEROES];
    int count = heroes_here(cy_app_of(canvas), targets);
    if (!count) {
        targets[count++] = cy_first(world, cy_traveller);
    }
    cy_sort_by_feet(canvas, Z_THINGS, true);
    cy_hold_sheet(canvas, "slash", NULL);
    for (int i = 0; i < count; i++) {
        draw_through(canvas, world, fraction, cy_split_view(canvas, i, count), targets[i]);
    }
}
