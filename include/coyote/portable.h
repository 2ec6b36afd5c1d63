// A portable world: a whole world as bytes, which go on bit for bit on any machine, and in later versions of
// the game.
//
// The bytes describe their own types, and loading goes by names. So fields, types and scenes can be added,
// removed, reordered and widened. The game's `renames` and its `migrate` hook do the rest.
#ifndef COYOTE_PORTABLE_H
#define COYOTE_PORTABLE_H

#include <coyote/world.h>

CY_BEGIN_API

// Writes all of a world but its catalog. The caller frees `bytes->data` with cy_free and the world's
// allocator. Refused inside a step, when there is no memory, and past CY_MAX_FILE_BYTES.
cy_result cy_world_save(const cy_world* world, cy_bytes* bytes, cy_error* error);

// Makes a world from such bytes, which may come from a stranger. `name` is only for messages. The seed and
// the parameters are the saved ones, but for those in `def` that are `view_only`, or `is_path` and so say
// where a file is now. No hook runs but `load`, unless the game or its files have changed. The caller
// destroys the world.
//
// NULL with CY_WORLD_INVALID for damaged bytes, CY_WORLD_MISMATCH for another game's, CY_UNSUPPORTED for a
// newer format, or CY_LIMIT_EXCEEDED. Whatever could not be carried over is named in the log, and
// cy_world_error then gives CY_WORLD_TRIMMED with the list.
cy_world* cy_world_load(const cy_world_def* def, const char* name, cy_bytes bytes, cy_error* error);

// The `version` of the game that saved the world, for a `migrate` hook.
int cy_old_version(const cy_old_world* old);

// The actors that had a component, by its name of then, in the order made. 0 past the last.
cy_actor cy_old_actor(const cy_old_world* old, const char* type, size_t index);

// Reads a saved component, singleton (with actor 0) or field of either into a Type of today, converting it as
// loading does. What is read counts as carried over. False, with `*value` as it was, if it was not saved or
// does not fit.
//
//     int hearts;
//     if (cy_old_get(old, hero, "Hero.hearts", int, &hearts)) { ... }
#define cy_old_get(old, actor, path, Type, value) \
    cy_old_read(old, actor, path, &cy_layout_of_##Type, 1 ? (value) : (Type*)NULL)

// What the macro calls.
bool cy_old_read(cy_old_world* old, cy_actor actor, const char* path, const cy_layout* layout, void* value);

CY_END_API

#endif
