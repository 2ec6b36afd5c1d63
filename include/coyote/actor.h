// Actors, and the components and singletons that hold a game's state.
//
//     cy_actor slime = cy_spawn_at(world, cy_vec(40, 80));
//     cy_add(world, slime, Slime, .speed = 95);
//     cy_get(world, slime, cy_transform)->rotation = CY_PI;
//
// The world owns all of it. A pointer to a component stays valid until the step ends, whatever is spawned
// or destroyed meanwhile; keep handles, not pointers. What is made during a step can be found at once and
// first updates in the next. Given a const world, the macros give const pointers.
#ifndef COYOTE_ACTOR_H
#define COYOTE_ACTOR_H

#include <coyote/world.h>

CY_BEGIN_API

// A new actor with no components. 0 when there is no memory, past 16,777,216 actors, or while the scene
// is ending.
cy_actor cy_spawn(cy_world* world);

// As cy_spawn, with a cy_transform.
cy_actor cy_spawn_at(cy_world* world, cy_vec2 position);

// Destroys an actor at once: its children, then its components, newest first. Allowed in any hook, and
// safe to repeat.
void cy_destroy(cy_world* world, cy_actor actor);

// Whether it exists: false for 0 and once it is destroyed.
bool cy_is_alive(const cy_world* world, cy_actor actor);

// The number that dumps show: 1 for a world's first actor, and rising.
uint64_t cy_actor_id(cy_actor actor);

// Switches an actor off or on. A disabled actor gets no hooks other than `start` and `stop`, is not drawn,
// touches nothing and is left out of queries. Its timers and tweens wait. Enabling a stale handle does
// nothing.
void cy_enable(cy_world* world, cy_actor actor, bool enabled);
bool cy_is_enabled(const cy_world* world, cy_actor actor);

// Adds a component from a list of initialisers (0 for none), runs its `start` hook and returns it. NULL if
// the actor is gone, has one already or lacks one that it needs. A type that the game does not list is a
// mistake, and gives memory that is no part of the world.
#define cy_add(world, actor, Type, ...) \
    ((Type*)cy_component_add(world, actor, &Type##_type, CY_VALUE_(Type, __VA_ARGS__)))

// The actor's component, or NULL if it has none or is gone.
#define cy_get(world, actor, Type) CY_READ_(world, Type, CY_GET_(world, actor, &Type##_type))

// Removes a component, after its `stop` hook. CY_COMPONENT_NEEDED while another component needs it,
// CY_COMPONENT_MISSING or CY_ACTOR_GONE if it is not there.
#define cy_remove(world, actor, Type) cy_component_remove(world, actor, &Type##_type)

// As cy_enable, for one component. Fails as cy_remove does when it is not there.
#define cy_enable_component(world, actor, Type, enabled) \
    cy_component_enable(world, actor, &Type##_type, enabled)

// The world's one value of a singleton type. NULL only if the game does not list it.
#define cy_singleton(world, Type) CY_READ_(world, Type, cy_singleton_get(world, &Type##_type))

// Walks the enabled components of a type that were there when it began, in the order made. Spawning and
// destroying meanwhile is safe.
//
//     for (cy_cursor each = cy_all(world, Slime); cy_next(&each);) {
//         Slime* slime = each.data;
//     }
#define cy_all(world, Type) cy_component_all(world, &Type##_type)

typedef struct cy_cursor {
    cy_actor actor;
    void* data;
    const cy_world* world_;
    uint32_t pool_, next_, end_;
} cy_cursor;

// Moves a cursor to its next component. False past the last.
bool cy_next(cy_cursor* cursor);

// How many components of a type exist, disabled ones included.
#define cy_count(world, Type) cy_component_count(world, &Type##_type)

// The oldest actor with an enabled component of a type, or 0.
#define cy_first(world, Type) cy_component_first(world, &Type##_type)

// Sets the length of a buffer field of a component or singleton, and returns its items, of which the new
// ones are zero. Type is any field type without a buffer inside. The items stay in place until the next
// resize or restore, and are freed with the component. NULL, with nothing changed, when there is no memory
// or the buffer holds another type. Copying a cy_buffer does not copy its items.
#define cy_buffer_resize(world, buffer, Type, count) \
    ((Type*)cy_buffer_resize_as(world, buffer, CY_NOTED_LAYOUT_(&cy_layout_of_##Type, #buffer), count))

void* cy_buffer_items(const cy_world* world, cy_buffer buffer);  // NULL if it was never sized
size_t cy_buffer_count(const cy_world* world, cy_buffer buffer); // 0 if it was never sized

// What the macros call, for code that has a type as a value.
void* cy_component_add(cy_world* world, cy_actor actor, const cy_type* type, const void* value);
void* cy_component_get(const cy_world* world, cy_actor actor, const cy_type* type);
const void* cy_component_read(const cy_world* world, cy_actor actor, const cy_type* type);
cy_result cy_component_remove(cy_world* world, cy_actor actor, const cy_type* type);
cy_result cy_component_enable(cy_world* world, cy_actor actor, const cy_type* type, bool enabled);
size_t cy_component_count(const cy_world* world, const cy_type* type);
cy_actor cy_component_first(const cy_world* world, const cy_type* type);
void* cy_singleton_get(const cy_world* world, const cy_type* type);
cy_cursor cy_component_all(const cy_world* world, const cy_type* type);
void* cy_buffer_resize_as(cy_world* world, cy_buffer* buffer, const cy_layout* item, size_t count);

CY_END_API

#endif
