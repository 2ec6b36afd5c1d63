// Sprig, whom the player steers, and the buttons that control Sprig's animation.
#include "cast.h"

void spawn_hero(cy_world* world, cy_vec2 position, cy_color tint, Hero hero) {
    cy_actor actor = spawn_standing(world, (cy_frame){0}, position);
    cy_get(world, actor, cy_renderable)->tint = tint;
    face(world, actor, cy_vec(VIEW_WIDTH / 2.0f - position.x, 0));
    cy_animate(world, actor, "sprig", "idle");
    cy_add(world, actor, cy_motion, .speed = WALK_SPEED);
    cy_add(world, actor, cy_action_movement, 0);
    cy_component_add(world, actor, &Hero_type, &hero);
}

static void carry_on(cy_world* world, cy_actor self, const Hero* hero) {
    cy_animation_play(world, self, hero->walking ? "walk" : "idle");
}

static void hop(cy_world* world, cy_actor self) {
    if (!is_hopping(world, self)) {
        cy_animation_restart(world, self, "hop");
        cy_play_sound(world, "hop");
    }
}

static void keep_to_ground(cy_world* world, cy_actor self, const Hero* hero) {
    cy_vec2* position = &cy_get(world, self, cy_transform)->position;
    position->x = cy_clamp(position->x, hero->ground.x, hero->ground.x + hero->ground.width);
    position->y = cy_clamp(position->y, hero->ground.y, hero->ground.y + hero->ground.height);
    if (cy_rect_contains(hero->gate, *position)) {
        cy_scene_change(world, other_scene(world));
    }
}

// The clip changes only when Sprig sets off or halts, so that the Pause and Stop buttons hold until then.
static void update(cy_world* world, cy_actor self, void* data) {
    Hero* hero = data;
    cy_vec2 direction = cy_get(world, self, cy_motion)->direction;
    bool was_walking = hero->walking;
    hero->walking = direction.x != 0 || direction.y != 0;
    face(world, self, direction);
    if (cy_pressed(world, 0, "hop")) {
        hop(world, self);
    } else if (hero->walking != was_walking && !is_hopping(world, self)) {
        carry_on(world, self, hero);
    }
    keep_to_ground(world, self, hero);
}

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    if (cy_event_as(event, cy_clip_finished)) {
        carry_on(world, self, data);
        cy_singleton(world, Progress)->hops++;
        cy_play_burst(world, "dew", cy_position(world, self), 0);
        cy_emit(world, Landed, cy_position(world, self));
    }
}

static void press(cy_world* world, const void* data) {
    cy_actor hero = cy_first(world, Hero);
    switch (((const Press*)data)->control) {
    case CONTROL_PLAY:
        cy_animation_restart(world, hero, NULL);
        break;
    case CONTROL_PAUSE:
        cy_animation_pause(world, hero);
        break;
    case CONTROL_RESUME:
        cy_animation_resume(world, hero);
        break;
    case CONTROL_STOP:
        cy_animation_stop(world, hero);
        break;
    case CONTROL_HOP:
        hop(world, hero);
        break;
    }
}

CY_COMPONENT(Hero, .phase = CY_PHASE_LATE, .needs = {&cy_animation_type, &cy_motion_type}, .update = update,
             .event = hear);
CY_COMMAND(Press, .apply = press);
CY_EVENT(Landed);
