// All that Coyote Run generates at run time, with no image file: backdrops, fire, light and particles.
#ifndef PLATFORMER_EFFECTS_H
#define PLATFORMER_EFFECTS_H

#include <coyote/effects.h>

// Back to front.
enum {
    Z_BACKDROP = -10,
    Z_TERRAIN = 0,
    Z_IN_PIPE, // the traveller and plants
    Z_PIPES,
    Z_PLATFORMS,
    Z_RISING_FLOWER,
    Z_BLOCKS,
    Z_COINS,
    Z_ITEMS,
    Z_TORCHES,
    Z_ENEMIES,
    Z_TRAIL,
    Z_PLAYER,
    Z_SHOTS,
    Z_SPARKS,
    Z_DIGITS,
    Z_DEBRIS,
    Z_DARKNESS,
    Z_LAVA,
    Z_GLOWS,
};

// Draws, from the world alone: the backdrop, torchlight, fire flowers, fireballs, the boss's shots, darkness,
// lava, glows and the iris. The CRT pass is left to the caller.
void draw_effects(cy_canvas* canvas, const cy_world* world, float fraction);

// Draws the player's sprite in the star's rainbow. `star_left` is the session's.
void draw_star_skin(cy_canvas* canvas, cy_sprite_def sprite, int star_left);

// Draws a past pose of the star's trail, where 0 is the newest. It sets the z and blend.
void draw_star_trail(cy_canvas* canvas, cy_sprite_def sprite, int index);

// Every burst of rules/cues.h, for the app's `particles`.
extern const cy_particles white_sparks, gold_sparks, score_popup, life_popup, brick_debris, leaping_coin,
    skid_dust;

#define PLATFORMER_PARTICLES \
    &white_sparks, &gold_sparks, &score_popup, &life_popup, &brick_debris, &leaping_coin, &skid_dust

#endif
