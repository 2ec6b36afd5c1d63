// What the rules' own files share.
#ifndef GARDEN_CAST_H
#define GARDEN_CAST_H

#include "garden.h"

#define WALK_SPEED 120.0f  // units a second
#define STROLL_SPEED 34.0f // units a second
#define HOP_REACH 58.0f    // units from a landing within which buds open
#define CHEER_REACH 130.0f // and within which friends join in

typedef struct FriendDef {
    Habit habit;
    cy_vec2 position;
    cy_color tint;
    float tempo; // times the speed of its clips
    float scale;
} FriendDef;

typedef struct SpeciesDef {
    const char* sheet;
    const char *opening, *swaying; // clips, each of the frames that start with its name
} SpeciesDef;

extern const SpeciesDef species_defs[];
extern const cy_scene meadow_scene;
extern const cy_scene pond_scene;

// An actor that stands on its position and shows a frame at the art's size.
cy_actor spawn_standing(cy_world* world, cy_frame frame, cy_vec2 position);

void spawn_hero(cy_world* world, cy_vec2 position, cy_color tint, Hero hero);
void spawn_friend(cy_world* world, const FriendDef* def);
void spawn_flower(cy_world* world, Species species, int number, cy_vec2 position);
void spawn_butterfly(cy_world* world, cy_vec2 home, cy_color tint, float phase);

void steer(cy_pilot* pilot, const cy_world* world);

static inline float distance_to(const cy_world* world, cy_actor actor, cy_vec2 point) {
    return cy_vec_length(cy_vec_sub(cy_position(world, actor), point));
}

// Turns the picture the way that the actor is going, and leaves it as it is at rest.
void face(cy_world* world, cy_actor actor, cy_vec2 direction);

// Whether it is in the air, and not paused there.
bool is_hopping(const cy_world* world, cy_actor actor);

#endif
