// Levels that are joined into one world, in Tiled or LDtk. Walking off one enters the next.
//
//     cy_load_levels(catalog, &(cy_map_def){.name = "land", .path = "land.world"});  // in the `load` hook
//     cy_add(world, hero, cy_traveller, 0);
//     cy_spawn_levels(world, &(cy_map_spawn_def){.map = "land", .spawners = {{"bat", make_bat}}});  // in
//     each step
//
// Each level is spawned at its place in the editor's world while a traveller is in it or near it. A game that
// uses them lists CY_LEVEL_TYPES among its types.
#ifndef COYOTE_LEVELS_H
#define COYOTE_LEVELS_H

#include <coyote/facts.h>
#include <coyote/map.h>

CY_BEGIN_API

enum {
    CY_MAX_LEVELS = 1024
};

// The catalog owns it. A map's name is that of the whole, a slash and its own `level`, as in "land/cave".
typedef struct cy_levels {
    const char* name;
    const cy_map* const* maps;
    int map_count;
    cy_rect bounds; // around all of them
} cy_levels;

// Loads every map of a Tiled .world file or every level of an LDtk project. There `level` names one of
// several worlds. It fails as cy_load_map does.
const cy_levels* cy_load_levels(cy_catalog* catalog, const cy_map_def* def);

// What was loaded under that name, or NULL.
const cy_levels* cy_levels_find(const cy_catalog* catalog, const char* name);

// The first object of any level with that id or name, or else of that type, and its place in the world. NULL
// if there is none. `place` may be NULL.
const cy_map_object* cy_levels_object_find(const cy_levels* levels, const char* name, cy_vec2* place);

// The first level that holds a place at a depth, or NULL.
const cy_map* cy_level_at(const cy_levels* levels, cy_vec2 place, int depth);

// The part of the world that a level covers.
cy_rect cy_level_area(const cy_map* map);

// Someone around whom levels exist. Needs a cy_transform.
CY_STRUCT(cy_traveller,
          (float, reach),       // at which a level is spawned; 4 cells by default. It goes at twice that
          (int, depth),         // in an LDtk world
          (bool, frees_camera), // otherwise a camera that follows it keeps to its level
          (cy_id, map));        // that it is in, or was in last

// The level that a traveller is in, or was in last. NULL before it has been in any.
const cy_map* cy_level_of(const cy_world* world, cy_actor traveller);

// Sent to a traveller's components when it comes into a level, the first one too.
CY_STRUCT(cy_level_entered, (cy_id, map));

// Every actor that a level spawns has one, and goes when the level does. Add or remove it freely.
CY_STRUCT(cy_resident, (cy_id, map), (cy_id, object));

// On an actor of its own, for each level that is spawned. Destroying that takes the level's residents with
// it.
CY_STRUCT(cy_level, (cy_id, map));

#define CY_LEVEL_TYPES \
    &cy_facts_type, &cy_traveller_type, &cy_resident_type, &cy_level_type, &cy_level_entered_type

// Spawns the levels that travellers have come near, and destroys those that all have left. `def->map` names
// the levels. Call it in the scene's `start` and `update`. It fails as cy_spawn_map does.
cy_result cy_spawn_levels(cy_world* world, const cy_map_spawn_def* def);

// A number that is kept for the object from which an actor was spawned, also while its level is gone: whether
// a chest is open, say. It is 0 at first. CY_COMPONENT_MISSING for an actor that is no level's object.
cy_result cy_remember(cy_world* world, cy_actor actor, int value);
int cy_recall(const cy_world* world, cy_actor actor);

CY_END_API

#endif
