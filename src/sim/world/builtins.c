#include "sim/world/parts.h"

// Within a phase, these run in this order, after the game's own.
const cy_type* const cy_builtin_types[] = {
    &cy_transform_type, //
    &cy_parent_type,    //
    &cy_renderable_type,
    &cy_action_movement_type,
    &cy_motion_type,
    &cy_collider_type,
    &cy_animation_type,
    &cy_clip_finished_type,
    &cy_tilemap_type,
    &cy_camera_type,
    &cy_music_type,
    &cy_scene_command_type,
    &cy_seats_command_type,
    &cy_fence_type,
    NULL,
};
