// The catalog holds a world's constant data: start parameters, sheets, clips, levels and maps.
//
// The game's `load` hook fills it, and then it never changes. A world refers to its entries by id, so
// snapshots stay small and copies of a world share one catalog. The first failure inside `load` is kept
// and fails cy_world_create, so the hook need not check each call.
#ifndef COYOTE_CATALOG_H
#define COYOTE_CATALOG_H

#include <coyote/game.h>

CY_BEGIN_API

// The world's catalog, valid until the world is destroyed or reloaded. Never fails.
const cy_catalog* cy_world_catalog(const cy_world* world);

// A start parameter, such as "play" or a game's own flag, or NULL. The catalog owns the text.
const char* cy_param(const cy_catalog* catalog, const char* name);

// Reads a text file that can affect play, as clean UTF-8 with "\n" line ends whatever it was saved as.
// Its hash goes into replays. The catalog owns the text; NULL if it cannot be read.
const char* cy_catalog_read(cy_catalog* catalog, const char* path);

// Zeroed memory that lasts as long as the catalog, or NULL when there is none.
void* cy_catalog_alloc(cy_catalog* catalog, size_t size);

// Files `data`, which must last as long as the catalog, under a kind (such as "level") and a name.
// CY_INVALID_DEFINITION if the name, or another with the same id, is taken within that kind.
cy_result cy_catalog_put(cy_catalog* catalog, const char* kind, const char* name, const void* data);

// The entry of that kind whose name has that id, or NULL.
const void* cy_catalog_find(const cy_catalog* catalog, const char* kind, cy_id id);

// Fails the load, unless it has failed already, and returns the error's code.
cy_result cy_catalog_fail(cy_catalog* catalog, const cy_error* error);

CY_END_API

#endif
