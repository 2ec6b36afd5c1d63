// Whole frames of one of Coyote Run's areas, with its HUD and at full render scale. The autopilot plays on
// between rounds.
#ifndef COYOTE_BENCH_VISIT_H
#define COYOTE_BENCH_VISIT_H

#include <coyote/sim.h>

#include "screen/screen.h"

enum {
    VISIT_AREAS = 3,
    VISIT_ROUNDS = 15, // in which the autopilot leaves none
    VISIT_FRAMES = 4,  // in a round
};

typedef struct area_visit {
    char name[80];
    int area;
    float crt;
    bool uses_gl;
    cy_world* world;
    cy_canvas* canvas;
    cy_pilot pilot;
} area_visit;

// False after bench_fail. Close it either way.
bool visit_open(bench* run, area_visit* visit, cy_backend_def backend, int area, bool crt);
void visit_close(bench* run, area_visit* visit);

bench_side visit_side(area_visit* visit, const char* name);

#endif
