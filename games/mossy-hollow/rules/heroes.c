#include <math.h>
#include <stdio.h>
#include <string.h>

#include "rules/rules.h"

enum {
    WALKING_SPEED = 76,
    DAZED_STEPS = 70,
    FAINT_STEPS = 6 * 60, // after which a friend who is still up has brought one round
    MOST_STRUCK = 512,
};

cy_actor hero_of(const cy_world* world, int player) {
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        if (((const Hero*)each.data)->player == player) {
            return each.actor;
        }
    }
    return 0;
}

int full_health(const cy_world* world) {
    return 8 + 2 * cy_fact(world, "lucky");
}

static bool can_be_fought(const cy_world* world, cy_actor hero) {
    return cy_get(world, hero, Hero)->health > 0 && !cy_get(world, hero, cy_dialogue);
}

bool find_prey(const cy_world* world, cy_actor hunter, float range, cy_vec2* way) {
    bool is_found = false;
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        cy_vec2 gap = cy_vec_sub(cy_position(world, each.actor), cy_position(world, hunter));
        if (can_be_fought(world, each.actor) && cy_vec_length(gap) < range) {
            range = cy_vec_length(gap);
            *way = gap;
            is_found = true;
        }
    }
    return is_found;
}

cy_actor talker_near(const cy_world* world, cy_actor hero) {
    cy_actor nearest = 0;
    float range = cy_fact(world, "quest") == QUEST_NIGHT ? 0 : 24;
    for (cy_cursor each = cy_all(world, Talker); cy_next(&each);) {
        cy_vec2 middle = cy_vec_add(cy_position(world, each.actor), cy_vec(0, -3));
        float distance = cy_vec_length(cy_vec_sub(middle, cy_position(world, hero)));
        nearest = distance < range ? each.actor : nearest;
        range = cy_min(distance, range);
    }
    return nearest;
}

static void heal(cy_world* world, Hero* hero, int amount) {
    hero->health = hero->health + amount < full_health(world) ? hero->health + amount : full_health(world);
    cy_play_sound(world, "heal");
}

static void eat(cy_world* world, const void* data) {
    Hero* hero = cy_get(world, hero_of(world, ((const EatBerry*)data)->player), Hero);
    if (hero && hero->health > 0 && hero->health < full_health(world) && cy_fact(world, "berries") > 0) {
        add_to_fact(world, "berries", -1);
        heal(world, hero, 4);
    }
}

// By night the glowcaps' light carries the blow all the way round.
static void strike(cy_world* world, cy_actor self, const Hero* hero) {
    bool is_spin = cy_fact(world, "quest") == QUEST_NIGHT;
    cy_vec2 from = cy_vec_add(cy_position(world, self), cy_vec(0, -5));
    cy_vec2 middle = cy_vec_add(from, cy_vec_scale(hero->facing, is_spin ? 0 : 11));
    cy_actor struck[MOST_STRUCK];
    size_t count =
        cy_query_circle(world, middle, is_spin ? 30 : 14, LAYER_FOE | LAYER_THING, struck, MOST_STRUCK);
    for (size_t i = 0; i < count && i < MOST_STRUCK; i++) {
        cy_send(world, struck[i], Struck, cy_position(world, self));
    }
}

static void talk(cy_world* world, cy_actor self, const Hero* hero) {
    cy_actor other = talker_near(world, self);
    if (!other) {
        return;
    }
    cy_start_dialogue(world, self,
                      &(cy_dialogue_def){cy_get(world, other, Talker)->node, hero->player, .sound = "blip"});
    if (cy_get(world, other, Chest)) {
        cy_remember(world, other, true);
        cy_animate(world, other, "things", "open");
        cy_remove(world, other, Talker);
        cy_play_sound(world, "fanfare");
        cy_play_burst(world, "sparkle", cy_position(world, other), 0);
    }
}

// Gives the way that it walks.
static cy_vec2 obey(cy_world* world, cy_actor self, Hero* hero) {
    cy_vec2 move = cy_axis2(world, hero->player, "move");
    bool is_ready = hero->swing < SWING_STEPS / 4;
    // On a diagonal it keeps the way that it faces.
    if (is_ready && cy_vec_dot(cy_vec_normalize(move), hero->facing) < 0.65f && cy_vec_length(move) > 0) {
        hero->facing =
            fabsf(move.x) > fabsf(move.y) ? cy_vec(move.x < 0 ? -1 : 1, 0) : cy_vec(0, move.y < 0 ? -1 : 1);
    }
    if (is_ready && cy_pressed(world, hero->player, "sword") && cy_fact(world, "sword")) {
        hero->swing = SWING_STEPS;
        cy_play_sound(world, "swing");
    }
    if (hero->swing > SWING_STEPS - 8) {
        strike(world, self, hero);
    }
    if (cy_pressed(world, hero->player, "eat")) {
        eat(world, &(EatBerry){hero->player});
    }
    if (cy_pressed(world, hero->player, "talk")) {
        talk(world, self, hero);
    }
    return cy_vec_scale(move, hero->swing > SWING_STEPS / 2 ? 0.35f : 1);
}

static void pose(cy_world* world, cy_actor self, const Hero* hero, bool is_walking) {
    char clip[24];
    snprintf(clip, sizeof clip, "%s_%s",
             hero->swing > SWING_STEPS / 2 ? "swing"
             : is_walking                  ? "walk"
                                           : "idle",
             hero->facing.y < 0   ? "up"
             : hero->facing.y > 0 ? "down"
                                  : "side");
    cy_animation_play(world, self, hero->health > 0 ? clip : "faint");
    cy_get(world, self, cy_renderable)->flip_x = hero->facing.x < 0;
    cy_get(world, self, cy_renderable)->fade = hero->health > 0 && hero->dazed / 4 % 2 ? 0.6f : 0;
}

static void live(cy_world* world, cy_actor self, void* data) {
    Hero* hero = data;
    bool is_playing = outcome_of(world) == CY_PLAYING;
    hero->swing -= hero->swing > 0;
    hero->dazed -= hero->dazed > 0;
    hero->arriving -= hero->arriving > 0;
    hero->fainted = hero->health > 0 ? 0 : hero->fainted + (hero->fainted < FAINT_STEPS);
    if (hero->fainted == FAINT_STEPS && is_playing) {
        heal(world, hero, 4);
        hero->dazed = DAZED_STEPS;
    }
    cy_vec2 move = is_playing && can_be_fought(world, self) ? obey(world, self, hero) : cy_vec(0, 0);
    hero->knocked = hero->dazed ? cy_vec_scale(hero->knocked, 0.85f) : cy_vec(0, 0);
    cy_body* body = cy_get(world, self, cy_body);
    body->velocity = cy_vec_add(cy_vec_scale(move, WALKING_SPEED), hero->knocked);
    if (cy_fact(world, "quest") == QUEST_NIGHT &&
        cy_position(world, self).x > place_named(world, "WoodSign").x + 48) {
        body->velocity.x = cy_min(body->velocity.x, 0);
    }
    pose(world, self, hero, cy_vec_length(move) > 0);
}

static void pick_up(cy_world* world, Hero* hero, Loot loot) {
    if (loot == LOOT_HEART) {
        heal(world, hero, 2);
        return;
    }
    add_to_fact(world, loot == LOOT_EMBER ? "ember" : "acorns", 1);
    add_to_fact(world, "quest", loot == LOOT_EMBER);
    cy_play_sound(world, loot == LOOT_EMBER ? "fanfare" : "acorn");
}

static void touch(cy_world* world, cy_actor self, void* data, const cy_contact* contact) {
    Hero* hero = data;
    if (contact->state == CY_EXIT || !can_be_fought(world, self)) {
        return;
    }
    if (cy_get(world, contact->other, Pickup)) {
        pick_up(world, hero, cy_get(world, contact->other, Pickup)->loot);
        cy_destroy(world, contact->other);
    } else if (cy_get(world, contact->other, cy_collider)->layer == LAYER_FOE && !hero->dazed) {
        hero->health -= hero->health > 1 && cy_get(world, contact->other, Toad) ? 2 : 1;
        hero->dazed = DAZED_STEPS;
        hero->knocked = cy_vec_scale(contact->normal, -190);
        cy_play_sound(world, "hurt");
        cy_rumble(world, hero->player, 0.7f, 0.2f);
    }
}

// The cues are the commands of hollow.yarn.
static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    const cy_dialogue_cue* cue = cy_event_as(event, cy_dialogue_cue);
    if (cy_event_as(event, cy_level_entered)) {
        ((Hero*)data)->arriving = ARRIVAL_STEPS;
    } else if (cue && strcmp(cue->name, "heal") == 0) {
        heal(world, data, full_health(world));
    } else if (cue && strcmp(cue->name, "fanfare") == 0) {
        cy_play_sound(world, "fanfare");
        cy_play_burst(world, "sparkle", cy_position(world, self), 0);
    } else if (cue && strcmp(cue->name, "nightfall") == 0) {
        begin_night(world);
    }
}

CY_COMPONENT(Hero, .needs = {&cy_body_type, &cy_animation_type}, .update = live, .contact = touch,
             .event = hear);
CY_COMMAND(EatBerry, .apply = eat);
CY_EVENT(Struck);

static cy_vec2 start_of(const cy_world* world, int player) {
    return cy_vec_add(place_named(world, "start"), cy_vec((float)(16 * player), 0));
}

// A newcomer appears beside whoever is there.
void seat_heroes(cy_world* world) {
    for (int player = 0; player < HEROES; player++) {
        cy_actor actor = hero_of(world, player), other = cy_first(world, Hero);
        if (!cy_seat_filled(world, player)) {
            cy_destroy(world, actor);
        } else if (!actor) {
            actor = cy_spawn_at(world, other && cy_count(world, cy_level) ? cy_position(world, other)
                                                                          : start_of(world, player));
            dress(world, actor, player ? "friend" : "hero", "idle_up");
            cy_add(world, actor, cy_body, .size = {8, 6}, .corner = 3);
            cy_add(world, actor, cy_collider, .radius = 4, .offset = {0, -4}, .layer = LAYER_HERO,
                   .mask = LAYER_FOE | LAYER_THING, .solid = true);
            cy_add(world, actor, cy_traveller, .reach = 200);
            cy_add(world, actor, Hero, player, full_health(world), .facing = {0, -1});
        }
    }
}

void gather_heroes(cy_world* world) {
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        Hero* hero = each.data;
        hero->health = full_health(world);
        if (cy_get(world, each.actor, cy_dialogue)) {
            cy_remove(world, each.actor, cy_dialogue);
        }
        if (cy_vec_length(cy_vec_sub(cy_position(world, each.actor), place_named(world, "Lantern"))) > 120) {
            cy_teleport(world, each.actor, start_of(world, hero->player));
        }
    }
}
