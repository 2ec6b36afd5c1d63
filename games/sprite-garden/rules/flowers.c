// A bud is a one-shot clip that has not been started. When that ends, the flower sways for ever.
#include "cast.h"

#define BLOSSOM ((cy_vec2){0, -29}) // from the foot of the stem

// Each flower that opens rings the next note of a pentatonic scale.
static const float pitches[FLOWER_COUNT] = {1, 1.125f, 1.25f, 1.5f, 1.667f, 2, 2.25f, 2.5f, 3};

int count_blooms(const cy_world* world) {
    int count = 0;
    for (int i = 0; i < FLOWER_COUNT; i++) {
        count += cy_singleton(world, Progress)->open[i];
    }
    return count;
}

void spawn_flower(cy_world* world, Species species, int number, cy_vec2 position) {
    const SpeciesDef* def = &species_defs[species];
    cy_actor actor = spawn_standing(world, (cy_frame){0}, position);
    if (cy_singleton(world, Progress)->open[number]) {
        cy_animate(world, actor, def->sheet, def->swaying);
    } else {
        cy_animate(world, actor, def->sheet, def->opening);
        cy_animation_stop(world, actor);
    }
    cy_get(world, actor, cy_animation)->speed = cy_random_range(world, "flowers", 0.8f, 1.2f);
    cy_add(world, actor, Flower, species, number);
    cy_subscribe(world, Landed, actor, &Flower_type);
}

static void bloom(cy_world* world, cy_actor self, const Flower* flower) {
    cy_play_cue(world, &(cy_cue){cy_id_of("bloom"), .pitch = pitches[count_blooms(world)]});
    cy_singleton(world, Progress)->open[flower->number] = true;
    cy_animation_play(world, self, NULL);
    if (count_blooms(world) == FLOWER_COUNT) {
        cy_play_sound(world, "fanfare");
        cy_play_burst(world, "petals", cy_vec_add(cy_position(world, self), BLOSSOM), 0);
    }
}

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    const Flower* flower = data;
    const Landed* landed = cy_event_as(event, Landed);
    if (cy_event_as(event, cy_clip_finished)) {
        cy_animation_play(world, self, species_defs[flower->species].swaying);
        cy_play_burst(world, "sparkle", cy_vec_add(cy_position(world, self), BLOSSOM), 0);
    } else if (landed && !cy_singleton(world, Progress)->open[flower->number] &&
               distance_to(world, self, landed->position) <= HOP_REACH) {
        bloom(world, self, flower);
    }
}

CY_COMPONENT(Flower, .needs = {&cy_animation_type}, .event = hear);
