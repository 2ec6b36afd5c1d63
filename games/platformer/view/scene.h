// The parts of the scene, and what they share in one frame.
#ifndef PLATFORMER_SCENE_H
#define PLATFORMER_SCENE_H

#include "art.h"
#include "effects/effects.h"

#define Z_SCENERY (Z_TERRAIN - 1)

typedef struct Scene {
    cy_canvas* canvas;
    const cy_world* world;
    float fraction; // of a step
    const Session* session;
    const Area* area;
    const Level* level;
    const Art* art;
    const Picture* pieces;                            // of the level's theme
    int first_column, end_column, first_row, end_row; // those in view, and a few more for wide pictures
    double seconds;
} Scene;

void draw_terrain(const Scene* scene);
void draw_scenery(const Scene* scene);
void draw_props(const Scene* scene);
void draw_enemies(const Scene* scene);
void draw_player(const Scene* scene);

// Which of two frames shows, 0 or 1, at `rate` frames a second.
int alternate(double seconds, int rate);

// A wave from -1 to 1, at `rate` radians a second.
float wave(const Scene* scene, float rate, float phase);

// Where to draw an actor's feet: between two steps, and on a slope's surface rather than above it.
cy_vec2 drawn_feet(const Scene* scene, cy_actor actor);

#endif
