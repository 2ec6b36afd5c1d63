// What the rigid bodies' benchmark asks of each engine. Lengths are Coyote's, with 32 to a metre and y
// downward.
#ifndef COYOTE_BENCH_RIGID_ENGINE_H
#define COYOTE_BENCH_RIGID_ENGINE_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define RIGID_GRAVITY 320.0f // the Earth's, for which the others are tuned
#define RIGID_METRE 32.0f
#define RIGID_FRICTION 0.6f

typedef struct rigid_box {
    float x, y, width, height; // with no height it is a circle, which touches no other
} rigid_box;

// Bodies are numbered from 0 as they are added.
typedef struct rigid_engine {
    const char* name;
    void* (*create)(int effort, bool sleeps); // sub-steps or iterations
    void (*destroy)(void* world);
    void (*add_body)(void* world, rigid_box box);
    void (*add_ground)(void* world, const rigid_box* boxes, int count,
                       float spin);                                          // which turns about (0, 0)
    void (*add_hinge)(void* world, int first, int second, float x, float y); // the first is -1 for the world
    void (*step)(void* world);
    void (*nudge)(void* world, int body, float speed);
    rigid_box (*place)(void* world, int body);
} rigid_engine;

extern const rigid_engine coyote_engine, box2d_engine, chipmunk_engine;

#ifdef __cplusplus
}
#endif

#endif
