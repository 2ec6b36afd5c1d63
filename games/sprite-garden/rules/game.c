#include "cast.h"

CY_SINGLETON(Progress);

static void summarize(const cy_world* world, cy_json_writer* json) {
    cy_actor hero = cy_first(world, Hero);
    const cy_animation* animation = cy_get(world, hero, cy_animation);
    cy_write_string(json, "scene", cy_scene_name(world));
    cy_write_int(json, "blooms", count_blooms(world));
    cy_write_int(json, "hops", cy_singleton(world, Progress)->hops);
    cy_write_object(json, "player");
    cy_write_float(json, "x", cy_position(world, hero).x);
    cy_write_float(json, "y", cy_position(world, hero).y);
    cy_write_string(json, "clip", sprig_clip(animation));
    cy_write_int(json, "frame", animation->position);
    cy_write_end(json);
}

cy_game garden_game(void (*load)(cy_catalog* catalog)) {
    return (cy_game){
        .name = "sprite-garden",
        .size = {VIEW_WIDTH, VIEW_HEIGHT},
        .types = {&Progress_type, &Hero_type, &Friend_type, &Flower_type, &Butterfly_type, &Landed_type,
                  &Press_type},
        .scenes = {&meadow_scene, &pond_scene},
        .actions = {{"move", CY_ACTION_AXIS2, "WASD, Arrows, pad:LeftStick", "Walk", .touch = "stick"},
                    {"hop", CY_ACTION_BUTTON, "Space, pad:A", "Hop", .touch = "Hop"}},
        .load = load,
        .summary = summarize,
        .autopilot = {.decide = steer},
    };
}
