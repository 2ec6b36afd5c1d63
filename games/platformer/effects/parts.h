// The parts that draw_effects puts together.
#ifndef PLATFORMER_EFFECTS_PARTS_H
#define PLATFORMER_EFFECTS_PARTS_H

#include "effects.h"
#include "rules/state.h"

void draw_countryside(cy_canvas* canvas, const Level* level);
void draw_interior(cy_canvas* canvas, Theme theme);

void draw_lava(cy_canvas* canvas, cy_rect pool);

// Fire flowers, fireballs and the boss's shots.
void draw_fire(cy_canvas* canvas, const cy_world* world, float fraction);

// Darkness, with the lantern, torches and all else that burns. For indoor areas.
void draw_lighting(cy_canvas* canvas, const cy_world* world, float fraction);

// The middle of an actor's box, between two steps.
cy_vec2 middle_at(const cy_world* world, cy_actor actor, float fraction);

// The next number, from 0 up to 1, of the mulberry32 sequence.
float mulberry32(uint32_t* state);

#endif
