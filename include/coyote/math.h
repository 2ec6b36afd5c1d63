// Vectors, rectangles, colours, easing, and maths that gives the same bits on every machine.
//
// The C library's sinf, powf and the like differ between platforms, so rules use the versions here.
// sqrtf, floorf, ceilf, fabsf and fmodf are exact everywhere and safe to use. Angles are radians and
// y points down, so a positive angle turns clockwise. Nothing here can fail or owns memory.
#ifndef COYOTE_MATH_H
#define COYOTE_MATH_H

#include <math.h>

#include <coyote/base.h>
#include <coyote/detail/arithmetic.h>

CY_BEGIN_API

#define CY_PI 3.14159265358979323846f
#define CY_TAU 6.28318530717958647692f

typedef struct cy_vec2 {
    float x, y;
} cy_vec2;

// A rectangle by its top left corner and size.
typedef struct cy_rect {
    float x, y, width, height;
} cy_rect;

// 0xRRGGBBAA, not premultiplied. In a definition, 0 means the default, which is usually white.
typedef uint32_t cy_color;

// An opaque colour from 0xRRGGBB.
#define CY_RGB(hex) ((cy_color)(hex) << 8 | 0xffu)
#define CY_WHITE CY_RGB(0xffffff)
#define CY_BLACK CY_RGB(0x000000)

// Accurate to the last bit or two of a float.
float cy_sin(float angle);
float cy_cos(float angle);
float cy_atan2(float y, float x);
float cy_exp(float power);
float cy_ln(float value);
float cy_pow(float base, float power);

// The colour with its alpha multiplied by `alpha` (0 to 1). Never 0, so never taken for the default.
cy_color cy_color_alpha(cy_color color, float alpha);

// The colour `amount` (0 to 1) of the way from `from` to `to`.
cy_color cy_color_mix(cy_color from, cy_color to, float amount);

typedef enum cy_easing {
    CY_EASE_LINEAR,
    CY_EASE_IN,     // starts slowly
    CY_EASE_OUT,    // ends slowly
    CY_EASE_SMOOTH, // both: smoothstep
    CY_EASE_BACK,   // overshoots, then settles
    CY_EASE_BOUNCE,
} cy_easing;

// The curve at `progress`, which is clamped to 0..1. Exactly 0 at 0 and 1 at 1.
float cy_ease(cy_easing easing, float progress);

static inline float cy_min(float a, float b) {
    return a < b ? a : b;
}

static inline float cy_max(float a, float b) {
    return a > b ? a : b;
}

static inline float cy_clamp(float value, float low, float high) {
    return cy_min(cy_max(value, low), high);
}

static inline float cy_lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

// Moves `value` toward `goal` by at most `distance`, without passing it.
static inline float cy_approach(float value, float goal, float distance) {
    return value < goal ? cy_min(value + distance, goal) : cy_max(value - distance, goal);
}

static inline cy_vec2 cy_vec(float x, float y) {
    cy_vec2 vector = {x, y};
    return vector;
}

static inline cy_vec2 cy_vec_add(cy_vec2 a, cy_vec2 b) {
    return cy_vec(a.x + b.x, a.y + b.y);
}

static inline cy_vec2 cy_vec_sub(cy_vec2 a, cy_vec2 b) {
    return cy_vec(a.x - b.x, a.y - b.y);
}

static inline cy_vec2 cy_vec_scale(cy_vec2 vector, float factor) {
    return cy_vec(vector.x * factor, vector.y * factor);
}

static inline cy_vec2 cy_vec_lerp(cy_vec2 from, cy_vec2 to, float amount) {
    return cy_vec(cy_lerp(from.x, to.x, amount), cy_lerp(from.y, to.y, amount));
}

static inline float cy_vec_dot(cy_vec2 a, cy_vec2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline float cy_vec_length(cy_vec2 vector) {
    return sqrtf(cy_vec_dot(vector, vector));
}

// The same direction at length 1; zero stays zero.
static inline cy_vec2 cy_vec_normalize(cy_vec2 vector) {
    float length = cy_vec_length(vector);
    return length > 0 ? cy_vec(vector.x / length, vector.y / length) : cy_vec(0, 0);
}

// The vector after a bounce off a surface, whose normal has length 1.
static inline cy_vec2 cy_vec_reflect(cy_vec2 vector, cy_vec2 normal) {
    return cy_vec_sub(vector, cy_vec_scale(normal, 2 * cy_vec_dot(vector, normal)));
}

// The vector turned clockwise.
cy_vec2 cy_vec_rotate(cy_vec2 vector, float angle);

// The left and top edges are inside; the right and bottom ones are not.
static inline bool cy_rect_contains(cy_rect rect, cy_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

// Whether they share some area; rectangles that only touch do not.
static inline bool cy_rect_overlaps(cy_rect a, cy_rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

CY_END_API

#endif
