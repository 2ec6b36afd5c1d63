// Typed events, delivered at once.
//
//     CY_STRUCT(Scored, (int, points));
//     CY_EVENT(Scored);
//     cy_subscribe(world, Scored, .actor = self, .type = &Hud_type);
//     cy_emit(world, Scored, .points = 100);
//
// and in the owner's `event` hook: `const Scored* scored = cy_event_as(event, Scored);`.
#ifndef COYOTE_EVENT_H
#define COYOTE_EVENT_H

#include <coyote/actor.h>

CY_BEGIN_API

// Whose hook a timer or subscription calls, and with whom it dies: the scene for all zeros, each component
// of an actor for `actor` alone, one component for both, or a singleton for `type` alone. All of them end
// with the scene.
typedef struct cy_owner {
    cy_actor actor;
    const cy_type* type;
} cy_owner;

// A handle to a timer, tween or subscription. Zero is none, and a stale one is safe to use.
typedef uint64_t cy_task;

// Stop a timer, tween or subscription, or ask whether it goes on. Neither fails.
void cy_cancel(cy_world* world, cy_task task);
bool cy_is_running(const cy_world* world, cy_task task);

// Valid during the hook.
struct cy_event {
    const cy_type* type;
    const void* data;
};

// The event's value if it has that type, or else NULL.
#define cy_event_as(event, Type) ((event)->type == &Type##_type ? (const Type*)(event)->data : NULL)

// Has an owner hear a type of event. Takes the members of a cy_owner, or 0 for the scene. Gives 0 if the
// owner is gone or the game does not list the event.
#define cy_subscribe(world, Type, ...) \
    cy_event_subscribe(world, &Type##_type, *CY_VALUE_(cy_owner, __VA_ARGS__))

// Calls those who are subscribed at that moment, in the order that they subscribed. Events that cause
// events more than 128 deep are CY_LIMIT_EXCEEDED.
#define cy_emit(world, Type, ...) cy_event_emit(world, &Type##_type, CY_VALUE_(Type, __VA_ARGS__))

// Calls the `event` hook of each of one actor's components, subscribed or not. A stale handle is ignored.
#define cy_send(world, actor, Type, ...) \
    cy_event_send(world, actor, &Type##_type, CY_VALUE_(Type, __VA_ARGS__))

// What the macros call.
cy_task cy_event_subscribe(cy_world* world, const cy_type* type, cy_owner owner);
cy_result cy_event_emit(cy_world* world, const cy_type* type, const void* value);
cy_result cy_event_send(cy_world* world, cy_actor actor, const cy_type* type, const void* value);

CY_END_API

#endif
