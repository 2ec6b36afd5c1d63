#ifndef COYOTE_TOOL_MAP_PICTURE_H
#define COYOTE_TOOL_MAP_PICTURE_H

#include <coyote/levels.h>

#include "tool.h"

// Spawns a map into an empty world, as a game would, and draws its actors. The caller frees the picture,
// whatever the result.
cy_result draw_map(const Request* request, cy_world* world, const cy_map* map, const cy_levels* levels,
                   cy_bitmap* picture, cy_error* error);

#endif
