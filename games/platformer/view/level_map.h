// Levels that were drawn in Tiled or LDtk. The importers are no part of the simulation, so the rules cannot
// link them, and the program hands this reader to load_levels. docs/making-a-level.md lists the classes.
#ifndef PLATFORMER_LEVEL_MAP_H
#define PLATFORMER_LEVEL_MAP_H

#include "rules/level.h"

// Reads a map or a text level, told apart by content. It gives a level that the catalog owns, or fails the
// load and gives NULL.
const Level* level_from_any_file(cy_catalog* catalog, const char* path);

#endif
