// Random numbers, from named streams that depend on the world's seed and never on each other.
//
// A stream starts at its first use and outlives scenes. C leaves the order of a call's arguments and of a
// sum's terms open, so draw once in each statement. With no memory for a new stream, a draw gives its lowest
// value and the world keeps the error.
#ifndef COYOTE_RANDOM_H
#define COYOTE_RANDOM_H

#include <coyote/world.h>

CY_BEGIN_API

float cy_random(cy_world* world, const char* stream);                              // from 0, and below 1
float cy_random_range(cy_world* world, const char* stream, float low, float high); // evenly between them
int cy_random_int(cy_world* world, const char* stream, int low, int high); // both ends included, unbiased
uint32_t cy_random_bits(cy_world* world, const char* stream);              // all 32

CY_ENUM(cy_generator, CY_PCG32, CY_LCG32);

// Chooses a stream's generator; PCG32 is the default. Choosing the one that it has changes nothing, so a
// scene can do it on each start. CY_INVALID_ARGUMENT if it has started with the other.
cy_result cy_random_use(cy_world* world, const char* stream, cy_generator generator);

CY_END_API

#endif
