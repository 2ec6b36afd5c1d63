// Effects that a game gets in a line or two: parallax, light, wipes, the CRT pass and particles.
//
//     cy_draw_glow(canvas, &(cy_glow_def){.position = torch, .size = {200, 200}, .flicker = 0.3f});
//     cy_add_crt(canvas, 1);
//
// None keeps any state: each is worked out from the frame's time, so it is right after a pause or a rewind.
// As with <coyote/draw.h>, no call fails. A game links only those that it calls.
#ifndef COYOTE_EFFECTS_H
#define COYOTE_EFFECTS_H

#include <coyote/draw.h>

CY_BEGIN_API

// A picture repeated across the whole view, which slides more slowly than the world. Lengths are in the
// view's units.
typedef struct cy_parallax_def {
    cy_frame frame;
    const cy_target* target; // in place of a frame
    float top;
    cy_vec2 size;   // of one repeat; the picture's own by default
    cy_vec2 follow; // how far it moves with the world: 0 stands still and 1 keeps up
    float drift;    // repeats a second that it moves left by itself
    cy_color tint;
    cy_color below; // fills the view from the picture's bottom edge down; nothing by default
    float bottom;   // where that fill ends, if a nearer layer covers the rest; the view's bottom by default
    int z;
    cy_blend blend;
} cy_parallax_def;

// Draws one repeating layer of a backdrop.
void cy_draw_parallax(cy_canvas* canvas, const cy_parallax_def* def);

// A factor that wavers between 1 - `depth` and 1 like a flame, at about `rate` radians a second. Different
// seeds waver differently. It is steady if the player asked for reduced motion.
float cy_flicker(const cy_canvas* canvas, float depth, float rate, float seed);

typedef struct cy_light {
    cy_vec2 position; // in the world
    float radius;
    float core;     // the share of the radius that is fully lit
    cy_color color; // white by default; its alpha is the strength
} cy_light;

typedef struct cy_darkness_def {
    cy_color ambient; // where no light reaches; black by default
    const cy_light* lights;
    int light_count;
    int z;
} cy_darkness_def;

// Multiplies everything below `z` by the light that falls on it. Call it at most once in each viewport.
void cy_draw_darkness(cy_canvas* canvas, const cy_darkness_def* def);

typedef struct cy_glow_def {
    cy_vec2 position;
    cy_vec2 size;
    cy_color color; // white by default; its alpha is the strength
    float flicker;  // the depth of cy_flicker for size and strength, with the position's x as its seed
    float rate;     // of the flicker; 9 by default
    int z;
} cy_glow_def;

// Adds a soft ellipse of light to what is behind it.
void cy_draw_glow(cy_canvas* canvas, const cy_glow_def* def);

typedef enum cy_wipe {
    CY_WIPE_IRIS, // a circle that closes on a point
    CY_WIPE_FADE,
    CY_WIPE_SLIDE, // a curtain from the left
} cy_wipe;

typedef struct cy_wipe_def {
    cy_wipe kind;
    float amount;   // from 0 (nothing is covered) to 1 (all is)
    cy_vec2 offset; // of an iris from the middle of the view, in its units
    float radius;   // of an open iris; by default it just clears the corners
    cy_color color; // black by default
} cy_wipe_def;

// Covers the world, in front of every z and behind the HUD.
void cy_draw_wipe(cy_canvas* canvas, const cy_wipe_def* def);

// Adds a pass that shows the world as an old picture tube would. `strength` is from 0, which adds nothing
// at all, to 1.
void cy_add_crt(cy_canvas* canvas, float strength);

// Each particle draws its own value from `low` to `high`. If `high` is 0, all take `low`.
typedef struct cy_range {
    float low, high;
} cy_range;

typedef enum cy_particle_look {
    CY_PARTICLE_DOT,
    CY_PARTICLE_SQUARE,
    CY_PARTICLE_STAR,   // four points
    CY_PARTICLE_NUMBER, // the burst's value, as for a score
} cy_particle_look;

// One particle, at one moment.
typedef struct cy_particle {
    const cy_world* world;
    cy_vec2 position;
    float size;
    float rotation;
    cy_color color;
    float age; // from 0 to 1
    int index; // within its burst
    int value; // the burst's
    int z;
} cy_particle;

// What cy_play_burst(world, name, ...) looks like. List it in the app's `particles`.
typedef struct cy_particles {
    const char* name;
    int count;     // in each burst, up to 4,096; by default the burst's value, and 1 for a number
    int pool;      // how many can show at once, the newest first; no limit by default
    float seconds; // that each lasts; 0.5 by default

    // They leave evenly spaced within `spread` radians about `angle`, where 0 is right; a ring by default.
    float angle, spread;
    cy_range speed;
    const cy_vec2* velocities; // or else one for each of `count`
    cy_vec2 push;              // added to every velocity
    bool mirrored;             // a burst with a negative value goes the other way in x
    float gravity;
    float drag;    // the rate, each second, at which they lose the speed that they left with
    cy_range spin; // radians a second, turning the way that they fly

    cy_particle_look look;
    const char* sheet; // a picture in place of the look, with the name of its frame, or NULL for the first
    const char* frame;
    void (*draw)(cy_canvas* canvas, const cy_particle* particle); // or the game's own drawing

    float size;   // 8 by default
    float growth; // the share of the size gained by the end: -1 shrinks to nothing
    float fade;   // the last seconds, over which they fade out
    cy_color color, end_color;
    int z;
    cy_blend blend;
} cy_particles;

CY_END_API

#endif
