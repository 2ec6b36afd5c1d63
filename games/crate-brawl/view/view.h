// Crate Brawl's look. All of it is drawn from shapes.
#ifndef CRATE_BRAWL_VIEW_H
#define CRATE_BRAWL_VIEW_H

#include <coyote/coyote.h>

#include "rules/rules.h"

#define INK CY_RGB(0x2b1d33)
#define CREAM CY_RGB(0xfff4dc)
#define GOLD CY_RGB(0xffcf4a)

enum {
    Z_SKY = -10,
    Z_ROPES = -1,
    Z_THINGS,
    Z_BRAWLERS,
    Z_WATER = 5,
    Z_SPARKS,
};

typedef struct Animal {
    const char* name;
    cy_color fur;
} Animal;
extern const Animal animals[SEATS];

// Draws parts about a place, turned, mirrored and scaled together.
typedef struct Pen {
    cy_canvas* canvas;
    cy_vec2 origin, scale;
    float rotation;
    int z;
} Pen;

// pen.c. A corner of ROUND makes an ellipse.
#define ROUND (-1.0f)
cy_vec2 pen_place(const Pen* pen, cy_vec2 point);
void fill(const Pen* pen, cy_rect middle_and_size, float corner, cy_color color);
void fill_inked(const Pen* pen, cy_rect middle_and_size, float corner, cy_color color);
void stroke(const Pen* pen, cy_vec2 from, cy_vec2 to, float width, cy_color color);

void draw_backdrop(cy_canvas* canvas, const Match* match);
void draw_things(cy_canvas* canvas, const cy_world* world, float fraction);
void draw_face(const Pen* pen, int seat, bool is_dazed);
void draw_brawlers(cy_canvas* canvas, const cy_world* world, float fraction);
void draw_hud(cy_canvas* canvas, const cy_world* world, float fraction);

extern const cy_audio_def brawl_audio;

#endif
