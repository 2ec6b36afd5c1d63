// The small foes of the wood and the cave.
#include <string.h>

#include "rules/rules.h"

static const struct {
    const char* name;
    int health;
} kinds[] = {[SLIME] = {"slime", 2}, [BAT] = {"bat", 1}, [BEETLE] = {"beetle", 3}};

void hatch(cy_world* world, cy_actor actor, Kind kind) {
    dress(world, actor, "foes", kinds[kind].name);
    cy_add(world, actor, cy_body, .size = {10, 6});
    cy_add(world, actor, cy_collider, .radius = 5, .offset = {0, -5}, .layer = LAYER_FOE, .mask = LAYER_HERO);
    cy_add(world, actor, Foe, kind, kinds[kind].health, .clock = cy_random_int(world, "foes", 0, 40));
}

void make_foe(cy_world* world, cy_actor actor, const cy_map_object* object) {
    hatch(world, actor,
          strcmp(object->type, "slime") == 0 ? SLIME
          : strcmp(object->type, "bat") == 0 ? BAT
                                             : BEETLE);
}

void flash(cy_world* world, cy_actor actor, int dazed) {
    cy_get(world, actor, cy_renderable)->tint = dazed / 3 % 2 ? CY_RGB(0xff6060) : CY_WHITE;
}

// Each kind repeats a round: it takes aim as its clock starts, and its speed follows the clock.
static float speed_of(cy_world* world, cy_actor self, Foe* foe) {
    if (foe->kind == BAT) {
        foe->clock %= 70;
        foe->heading = cy_vec_rotate(foe->heading, 0.07f * cy_cos((float)foe->clock * 0.15f));
        return foe->clock < 52 ? 62 : 10;
    }
    if (foe->kind == SLIME) {
        foe->clock %= 45;
        return foe->clock > 26 ? 66 : 0;
    }
    foe->clock %= 130;
    cy_animation_play(world, self, foe->clock < 75 ? "charge" : "beetle");
    return foe->clock < 35 ? 0 : foe->clock < 75 ? 135 : 8;
}

static void hunt(cy_world* world, cy_actor self, void* data) {
    Foe* foe = data;
    cy_body* body = cy_get(world, self, cy_body);
    cy_vec2 way;
    foe->dazed -= foe->dazed > 0;
    flash(world, self, foe->dazed);
    if (foe->dazed || !find_prey(world, self, 88, &way)) {
        body->velocity = foe->dazed ? cy_vec_scale(body->velocity, 0.85f) : cy_vec(0, 0);
        cy_animation_play(world, self, kinds[foe->kind].name);
        return;
    }
    if (foe->clock++ < 20) {
        foe->heading = cy_vec_normalize(way);
    }
    float speed = speed_of(world, self, foe);
    body->velocity = cy_vec_scale(foe->heading, speed);
    cy_get(world, self, cy_renderable)->flip_x = foe->heading.x < 0;
}

static void suffer(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    Foe* foe = data;
    const Struck* blow = cy_event_as(event, Struck);
    cy_vec2 place = cy_position(world, self);
    if (!blow || foe->dazed) {
        return;
    }
    foe->dazed = 16;
    foe->clock = 0;
    cy_get(world, self, cy_body)->velocity =
        cy_vec_scale(cy_vec_normalize(cy_vec_sub(place, blow->from)), 220);
    cy_play_sound(world, --foe->health ? "hit" : "poof");
    if (!foe->health) {
        cy_play_burst(world, "poof", place, 0);
        drop(world, place, cy_random_int(world, "loot", 0, 3) ? LOOT_ACORN : LOOT_HEART);
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Foe, .needs = {&cy_body_type, &cy_animation_type}, .update = hunt, .event = suffer);
