// The meadow by day and the pond by night. A path joins the meadow's right edge to the pond's left.
#include <string.h>

#include "cast.h"

#define ROSE CY_RGB(0xffc2d1)
#define SKY CY_RGB(0xb5e0ff)
#define BUTTER CY_RGB(0xffe88f)
#define LILAC CY_RGB(0xcdb8ff)
#define MINT CY_RGB(0xa8e8dc)
#define MOONLIGHT CY_RGB(0xe4e8ff)

bool is_night(const cy_world* world) {
    return strcmp(cy_scene_name(world), pond_scene.name) == 0;
}

const char* other_scene(const cy_world* world) {
    return is_night(world) ? meadow_scene.name : pond_scene.name;
}

// The backdrop's sheet and the tune are named after the scene.
static void arrive(cy_world* world, const char* name) {
    Progress* progress = cy_singleton(world, Progress);
    progress->visits++;
    progress->arrived = cy_steps(world);
    cy_actor backdrop = cy_spawn_at(world, cy_vec(VIEW_WIDTH / 2.0f, VIEW_HEIGHT / 2.0f));
    cy_add(world, backdrop, cy_renderable, .frame = cy_frame_at(world, name, 0),
           .size = {VIEW_WIDTH, VIEW_HEIGHT}, .z = Z_BACKDROP, .blend = CY_BLEND_OPAQUE);
    cy_play_music(world, name);
}

static cy_actor spawn_prop(cy_world* world, const char* sheet, const char* frame, cy_vec2 position) {
    return spawn_standing(world, cy_frame_named(world, sheet, frame), position);
}

static void start_meadow(cy_world* world) {
    arrive(world, "meadow");
    bool returning = cy_singleton(world, Progress)->visits > 1;
    spawn_hero(world, returning ? cy_vec(590, 246) : cy_vec(300, 250), CY_WHITE,
               (Hero){.ground = {20, 186, 606, 132}, .gate = {622, 212, 20, 66}});
    spawn_friend(world, &(FriendDef){DOZES, {122, 196}, SKY, .tempo = 1, .scale = 0.9f});
    spawn_friend(world, &(FriendDef){STROLLS, {170, 262}, ROSE, .tempo = 0.7f, .scale = 0.85f});
    spawn_friend(world, &(FriendDef){DANCES, {440, 226}, BUTTER, .tempo = 1.3f, .scale = 0.7f});
    spawn_flower(world, POPPY, 0, cy_vec(352, 240));
    spawn_flower(world, ASTER, 1, cy_vec(238, 208));
    spawn_flower(world, MARIGOLD, 2, cy_vec(72, 262));
    spawn_flower(world, MARIGOLD, 3, cy_vec(262, 306));
    spawn_flower(world, ASTER, 4, cy_vec(410, 300));
    spawn_flower(world, POPPY, 5, cy_vec(518, 290));
    spawn_prop(world, "plants", "toadstool", cy_vec(28, 208));
    spawn_prop(world, "plants", "can", cy_vec(322, 188));
    spawn_prop(world, "plants", "sign", cy_vec(604, 216));
    spawn_butterfly(world, cy_vec(250, 140), BUTTER, 0);
    spawn_butterfly(world, cy_vec(540, 170), ROSE, 4);
}

static void start_pond(cy_world* world) {
    arrive(world, "pond");
    spawn_hero(world, cy_vec(50, 254), MOONLIGHT,
               (Hero){.ground = {14, 230, 606, 88}, .gate = {-2, 220, 20, 58}});
    spawn_friend(world, &(FriendDef){DOZES, {548, 238}, LILAC, .tempo = 0.6f, .scale = 0.95f});
    spawn_friend(world, &(FriendDef){STROLLS, {330, 268}, MINT, .tempo = 0.8f, .scale = 0.75f});
    spawn_flower(world, MOONFLOWER, 6, cy_vec(196, 254));
    spawn_flower(world, MOONFLOWER, 7, cy_vec(292, 310));
    spawn_flower(world, MOONFLOWER, 8, cy_vec(456, 276));
    spawn_prop(world, "pondlife", "sign", cy_vec(38, 226));
    spawn_prop(world, "pondlife", "lantern", cy_vec(598, 240));
    cy_animate(world, spawn_prop(world, "pondlife", "frog1", cy_vec(384, 196)), "pondlife", "croak");
}

const cy_scene meadow_scene = {.name = "meadow", .start = start_meadow};
const cy_scene pond_scene = {.name = "pond", .start = start_pond};
