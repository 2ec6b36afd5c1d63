// Gloomtoad, who leaps at a hero and throws a ring of spores where it lands.
#include "rules/rules.h"

void make_toad(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    if (cy_fact(world, "quest") > QUEST_CAVE || cy_recall(world, actor)) {
        if (cy_fact(world, "quest") == QUEST_CAVE) {
            drop(world, cy_position(world, actor), LOOT_EMBER);
        }
        cy_destroy(world, actor);
        return;
    }
    dress(world, actor, "toad", "sit");
    cy_add(world, actor, cy_body, .size = {30, 12});
    cy_add(world, actor, cy_collider, .size = {36, 20}, .offset = {0, -10}, .layer = LAYER_FOE,
           .mask = LAYER_HERO);
    cy_add(world, actor, Glow, 90, CY_RGB(0xffc890), 20);
    cy_add(world, actor, Toad, .health = TOAD_HEALTH);
}

static void drift(cy_world* world, cy_actor self, void* data) {
    if (++((Spore*)data)->age > 150 || !cy_count(world, Toad)) {
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Spore, .update = drift);

static void throw_spores(cy_world* world, cy_actor self, int count) {
    float turn = cy_random(world, "toad");
    for (int i = 0; i < count; i++) {
        cy_actor spore = cy_spawn_at(world, cy_position(world, self));
        dress(world, spore, "foes", "spore");
        cy_add(world, spore, cy_motion, cy_vec_rotate(cy_vec(1, 0), turn + CY_TAU * (float)i / (float)count),
               62);
        cy_add(world, spore, cy_collider, .radius = 2, .offset = {0, -4}, .layer = LAYER_FOE,
               .mask = LAYER_HERO);
        cy_add(world, spore, Glow, 18, CY_RGB(0xff90d0), 4);
        cy_add(world, spore, Spore, 0);
    }
}

static void change_mood(cy_world* world, cy_actor self, Toad* toad, Mood mood) {
    static const char* const clips[] = {"sit", "sit", "crouch", "leap", "croak"};
    int rest = toad->health > TOAD_HEALTH / 2 ? 100 : 60;
    toad->mood = mood;
    toad->clock = mood == TOAD_SITTING ? rest : mood == TOAD_CROUCHING ? 30 : LEAP_STEPS;
    cy_animation_play(world, self, clips[mood]);
    cy_enable_component(world, self, cy_collider, mood != TOAD_LEAPING);
    cy_get(world, self, cy_body)->velocity = cy_vec(0, 0);
    if (mood == TOAD_CROAKING) {
        cy_play_sound(world, "croak");
    }
}

static void land(cy_world* world, cy_actor self, Toad* toad) {
    cy_play_sound(world, "thud");
    cy_camera_shake(world, 3, 0.3f);
    for (int player = 0; player < HEROES; player++) {
        cy_rumble(world, player, 0.5f, 0.15f);
    }
    throw_spores(world, self, toad->health > TOAD_HEALTH / 2 ? 7 : 11);
    change_mood(world, self, toad, ++toad->leaps % 3 ? TOAD_SITTING : TOAD_CROAKING);
}

static void brood(cy_world* world, cy_actor self, void* data) {
    Toad* toad = data;
    cy_vec2 way;
    toad->dazed -= toad->dazed > 0;
    flash(world, self, toad->dazed);
    float height = toad->mood == TOAD_LEAPING ? cy_sin(CY_PI * (float)toad->clock / LEAP_STEPS) : 0;
    cy_get(world, self, cy_renderable)->anchor.y = height > 0 ? 0.42f + height : 0;
    if (toad->mood && --toad->clock > 0) {
        return;
    }
    if (toad->mood == TOAD_LEAPING) {
        land(world, self, toad);
    } else if (!find_prey(world, self, toad->mood ? 220 : 84, &way)) {
        change_mood(world, self, toad, TOAD_ASLEEP);
    } else if (toad->mood == TOAD_CROUCHING) {
        change_mood(world, self, toad, TOAD_LEAPING);
        cy_get(world, self, cy_body)->velocity = cy_vec_scale(way, 60.0f / LEAP_STEPS);
    } else if (toad->mood == TOAD_CROAKING) {
        cy_actor slime = cy_spawn_at(world, cy_position(world, self));
        hatch(world, slime, SLIME);
        cy_add(world, slime, cy_resident, .map = cy_id_of("land/cave"));
        change_mood(world, self, toad, TOAD_SITTING);
    } else {
        change_mood(world, self, toad, toad->mood ? TOAD_CROUCHING : TOAD_CROAKING);
    }
}

static void suffer(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    Toad* toad = data;
    if (!cy_event_as(event, Struck) || toad->dazed) {
        return;
    }
    toad->dazed = 24;
    cy_play_sound(world, --toad->health ? "hit" : "thud");
    if (!toad->health) {
        cy_play_burst(world, "poof", cy_position(world, self), 0);
        cy_play_burst(world, "sparkle", cy_position(world, self), 0);
        cy_camera_shake(world, 4, 0.8f);
        drop(world, cy_position(world, self), LOOT_EMBER);
        cy_remember(world, self, true);
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Toad, .needs = {&cy_body_type, &cy_animation_type}, .update = brood, .event = suffer);
