// The night of the gloom mites, which pour from their burrows and follow one flow field to the heroes.
#include "rules/rules.h"

enum {
    DUSK_STEPS = 150,
};

static void pop(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)data;
    if (cy_event_as(event, Struck)) {
        cy_play_burst(world, "pop", cy_position(world, self), 0);
        cy_singleton(world, Story)->popped++;
        cy_destroy(world, self);
    }
}

CY_COMPONENT(Mite, .event = pop);
CY_COMPONENT(Burrow);

void make_burrow(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    cy_add(world, actor, Burrow, 0);
}

void begin_night(cy_world* world) {
    Story* story = cy_singleton(world, Story);
    // Both heroes may have been asked.
    if (cy_fact(world, "quest") == QUEST_GLOWCAPS) {
        cy_set_fact(world, "quest", QUEST_NIGHT);
        gather_heroes(world);
        story->night = story->popped = 0;
        story->field = cy_spawn(world);
        cy_add(world, story->field, cy_flow_field, .size = {4, 4}, .spacing = 6);
    }
}

static void hatch_mite(cy_world* world, cy_actor field, cy_vec2 burrow) {
    cy_vec2 place =
        cy_vec_add(burrow, cy_vec_rotate(cy_vec(3, 0), cy_random_range(world, "mites", 0, CY_TAU)));
    float pace = cy_random(world, "mites");
    cy_actor mite = cy_spawn_at(world, place);
    dress(world, mite, "mite", "crawl");
    cy_get(world, mite, cy_animation)->speed = 0.7f + pace;
    cy_add(world, mite, cy_collider, .radius = 2, .layer = LAYER_FOE, .mask = LAYER_HERO);
    cy_add(world, mite, cy_chaser, field, 20 + 34 * pace * pace);
    cy_add(world, mite, Mite, 0);
}

static void break_day(cy_world* world, const Story* story) {
    for (cy_cursor each = cy_all(world, Mite); cy_next(&each);) {
        cy_send(world, each.actor, Struck, 0);
    }
    cy_destroy(world, story->field);
    cy_set_fact(world, "quest", QUEST_DAWN);
    cy_set_fact(world, "glowcaps", 0);
    cy_play_sound(world, "fanfare");
    gather_heroes(world);
}

void pass_night(cy_world* world) {
    Story* story = cy_singleton(world, Story);
    int quest = cy_fact(world, "quest");
    story->dusk = cy_approach(story->dusk,
                              quest == QUEST_NIGHT  ? 1
                              : quest == QUEST_DONE ? 0.7f
                                                    : 0,
                              1.0f / DUSK_STEPS);
    cy_flow_field* field = cy_get(world, story->field, cy_flow_field);
    if (!field || outcome_of(world) != CY_PLAYING) {
        return;
    }
    field->layers[0] = cy_map_layer_actor(world, "land/village", "walls");
    for (int player = 0; player < HEROES; player++) {
        const Hero* hero = cy_get(world, hero_of(world, player), Hero);
        field->goals[player] = hero && hero->health > 0 ? hero_of(world, player) : 0;
    }
    story->night++;
    for (cy_cursor each = cy_all(world, Burrow); story->night > DUSK_STEPS && cy_next(&each);) {
        if (cy_count(world, Mite) < MITES) {
            hatch_mite(world, story->field, cy_position(world, each.actor));
        }
    }
    if (story->night == NIGHT_STEPS) {
        break_day(world, story);
    }
}
