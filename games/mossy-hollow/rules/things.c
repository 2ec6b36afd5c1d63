// What stands still in the maps: folk, chests, gates and the like.
#include <stdio.h>
#include <string.h>

#include "rules/rules.h"

CY_COMPONENT(Talker);
CY_COMPONENT(Chest);
CY_COMPONENT(Pickup);
CY_COMPONENT(Glow);

static void let_talk(cy_world* world, cy_actor actor, const char* node) {
    Talker talker = {0};
    snprintf(talker.node, sizeof talker.node, "%s", node);
    cy_component_add(world, actor, &Talker_type, &talker);
}

static void block(cy_world* world, cy_actor actor) {
    cy_add(world, actor, cy_collider, .size = {16, 14}, .offset = {0, -6}, .layer = LAYER_THING,
           .mask = LAYER_HERO, .solid = true, .fixed = true);
}

// Loot goes with the level that it lies in.
void drop(cy_world* world, cy_vec2 place, Loot loot) {
    const cy_map* level = cy_level_at(cy_levels_find(cy_world_catalog(world), "land"), place, 0);
    cy_actor actor = cy_spawn_at(world, place);
    dress(world, actor, "things", (const char*[]){"acorn", "heart", "ember"}[loot]);
    cy_add(world, actor, cy_collider, .radius = 7, .offset = {0, -4}, .layer = LAYER_THING,
           .mask = LAYER_HERO);
    cy_add(world, actor, cy_resident, .map = level ? cy_id_of(level->name) : 0);
    cy_add(world, actor, Glow, loot == LOOT_EMBER ? 90 : 14, CY_RGB(0xffd9a0), 6);
    cy_add(world, actor, Pickup, loot);
}

void make_folk(cy_world* world, cy_actor actor, const cy_map_object* object) {
    dress(world, actor, "folk", object->name);
    let_talk(world, actor, object->name);
}

void make_sign(cy_world* world, cy_actor actor, const cy_map_object* object) {
    dress(world, actor, "things", "sign");
    let_talk(world, actor, object->name);
}

// Its name is that of the node which says what is in it.
void make_chest(cy_world* world, cy_actor actor, const cy_map_object* object) {
    dress(world, actor, "things", cy_recall(world, actor) ? "open" : "chest");
    cy_add(world, actor, Chest, 0);
    if (!cy_recall(world, actor)) {
        let_talk(world, actor, object->name);
    }
}

void make_glow(cy_world* world, cy_actor actor, const cy_map_object* object) {
    bool is_house = strcmp(object->type, "house") == 0;
    cy_add(world, actor, Glow, is_house ? 52 : 44, CY_RGB(is_house ? 0xffc070 : 0x50d8c0),
           is_house ? -18 : 0);
}

static void cut(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)data;
    if (cy_event_as(event, Struck)) {
        cy_play_sound(world, "cut");
        cy_play_burst(world, "twigs", cy_position(world, self), 0);
        if (!cy_random_int(world, "loot", 0, 2)) {
            drop(world, cy_position(world, self), LOOT_ACORN);
        }
        cy_remember(world, self, true);
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Bramble, .event = cut);

void make_bramble(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    if (cy_recall(world, actor)) {
        cy_destroy(world, actor);
        return;
    }
    dress(world, actor, "things", "bramble");
    block(world, actor);
    cy_add(world, actor, Bramble, 0);
}

static void burn(cy_world* world, cy_actor actor) {
    cy_animate(world, actor, "things", "lit");
    cy_add(world, actor, Glow, 100, CY_RGB(0xffc070), 10);
}

static void kindle(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)data;
    if (cy_event_as(event, Struck) && !cy_recall(world, self)) {
        cy_remember(world, self, true);
        add_to_fact(world, "braziers", 1);
        cy_play_sound(world, "fanfare");
        burn(world, self);
    }
}

CY_COMPONENT(Brazier, .event = kindle);

void make_brazier(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    dress(world, actor, "things", "brazier");
    cy_add(world, actor, cy_collider, .radius = 7, .offset = {0, -6}, .layer = LAYER_THING,
           .mask = LAYER_HERO);
    cy_add(world, actor, Brazier, 0);
    if (cy_recall(world, actor)) {
        burn(world, actor);
    }
}

static void open_when_due(cy_world* world, cy_actor self, void* data) {
    if (cy_fact(world, cy_get(world, self, Talker)->node) >= ((const Gate*)data)->needs) {
        cy_play_sound(world, "thud");
        cy_play_burst(world, "poof", cy_position(world, self), 0);
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Gate, .needs = {&Talker_type}, .update = open_when_due);

void make_gate(cy_world* world, cy_actor actor, const cy_map_object* object) {
    const char* fact = cy_property_text(object->properties, "fact", "");
    int needs = (int)cy_property_number(object->properties, "needs", 1);
    if (cy_fact(world, fact) >= needs) {
        cy_destroy(world, actor);
        return;
    }
    dress(world, actor, "things", "bars");
    block(world, actor);
    let_talk(world, actor, fact);
    cy_add(world, actor, Gate, needs);
}

static void shine(cy_world* world, cy_actor self, void* data) {
    (void)data;
    int quest = cy_fact(world, "quest");
    bool is_lit = quest == QUEST_NIGHT || quest == QUEST_DONE;
    cy_animation_play(world, self, is_lit ? "lit" : "dark");
    cy_get(world, self, Glow)->radius = is_lit ? 150 : 0;
}

CY_COMPONENT(Lantern, .needs = {&Glow_type, &cy_animation_type}, .update = shine);

void make_lantern(cy_world* world, cy_actor actor, const cy_map_object* object) {
    dress(world, actor, "lantern", "dark");
    let_talk(world, actor, object->name);
    cy_add(world, actor, Glow, .color = CY_RGB(0xffd090), .height = 24);
    cy_add(world, actor, Lantern, 0);
}
