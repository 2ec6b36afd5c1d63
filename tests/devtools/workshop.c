#include "workshop.h"

#include <stdlib.h>

static const Knobs first_knobs = {
    .count = 3, .drift = {0, -2}, .fine = 0.5, .small = {1, 200}, .note = "plain"};

CY_SINGLETON(Knobs, .initial = &first_knobs, .tunable = true);

static void roll(cy_world* world, cy_actor self, void* data) {
    Ball* ball = data;
    cy_vec2* position = &cy_get(world, self, cy_transform)->position;
    *position = cy_vec_add(*position, cy_axis2(world, 0, "move"));
    position->x += cy_singleton(world, Knobs)->speed;
    if (++ball->age == BEEP_STEP) {
        cy_play_sound(world, "beep");
    }
}

CY_COMPONENT(Ball, .update = roll);

static void load(cy_catalog* catalog) {
    const char* text = cy_catalog_read(catalog, "level.txt");
    long* place = cy_catalog_alloc(catalog, sizeof *place);
    if (!text || !place) {
        return;
    }
    *place = strtol(text, NULL, 10);
    if (!*place) {
        cy_error error;
        cy_fail_at(&error, CY_MAP_INVALID, "level.txt", 1, 1, "a number was expected");
        cy_catalog_fail(catalog, &error);
    }
    cy_catalog_put(catalog, "level", "wall", place);
}

static void place_wall(cy_world* world) {
    const long* place = cy_catalog_find(cy_world_catalog(world), "level", cy_id_of("wall"));
    cy_teleport(world, cy_get(world, cy_first(world, Ball), Ball)->wall, cy_vec((float)*place, 150));
}

static void start(cy_world* world) {
    cy_actor actor = cy_spawn_at(world, BALL_START);
    cy_add(world, actor, cy_collider, .radius = BALL_RADIUS);
    cy_add(world, actor, cy_renderable, .shape = CY_CIRCLE, .size = {30, 30}, .tint = BALL_COLOR);
    cy_actor wall = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, wall, cy_collider, .size = {40, 100}, .solid = true, .fixed = true);
    cy_add(world, wall, cy_renderable, .size = {40, 100}, .tint = WALL_COLOR);
    Ball* ball = cy_add(world, actor, Ball, .name = "Rolo", .wall = wall, .color = BALL_COLOR, .mood = SLEEPY,
                        .sheet = cy_id_of("sheet"), .home = {1, 2, 3, 4});
    const char* kilobytes = cy_param(cy_world_catalog(world), "load");
    cy_buffer_resize(world, &ball->load, uint8_t, kilobytes ? 1024 * strtoul(kilobytes, NULL, 10) : 5);
    place_wall(world);
    cy_play_music(world, "song");
}

static void load_sheet(cy_catalog* catalog) {
    cy_load_atlas(catalog, "sheet", "sheet.xml");
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    static const cy_shader tint = {.name = "tint", .path = "tint.glsl"};
    (void)fraction;
    cy_frame frame = cy_frame_find(cy_world_catalog(world), "sheet", "tile");
    cy_draw_sprite(canvas, &(cy_sprite_def){frame, SPRITE_PLACE, {40, 40}});
    cy_draw_shape(canvas, &(cy_shape_def){
                              .position = SHADED_PLACE, .size = {40, 40}, .material = &(cy_material){&tint}});
}

static const cy_scene scene = {.name = "bench", .start = start};

static const cy_game game = {.name = "workshop",
                             .types = {&Knobs_type, &Ball_type},
                             .scenes = {&scene},
                             .load = load,
                             .reloaded = place_wall};

static const cy_audio_def audio = {
    .sounds = {{"beep", {{CY_WAVE_SINE, 5000, .seconds = 0.3f, .gain = 0.9f}}}},
    .tunes = {{"song", .path = "song.tune"}},
};

const cy_app_def workshop_app = {
    .game = &game,
    .title = "Workshop",
    .window = {640, 360},
    .assets = ".",
    .audio = &audio,
    .flags = {{"load", CY_FLAG_NUMBER, "N", "Kilobytes to carry"}},
    .load = load_sheet,
    .draw = draw,
};
