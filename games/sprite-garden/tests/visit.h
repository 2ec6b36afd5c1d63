// Playing Sprite Garden from a test.
#ifndef GARDEN_TESTS_VISIT_H
#define GARDEN_TESTS_VISIT_H

#include "rules/garden.h"
#include "support/check.h"

// The caller destroys it. `allocator` may be NULL.
cy_world* open_garden(const cy_allocator* allocator);

// Runs steps with no input.
void wait_steps(cy_world* world, int steps);

// Runs one step with the autopilot's input.
void pilot_step(cy_world* world);

// Presses the button that leads to the other scene, and runs the step that acts on it.
void travel(cy_world* world);

#endif
