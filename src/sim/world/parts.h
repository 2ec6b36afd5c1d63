// What the parts of the simulation ask of each other, by the file that answers.
#ifndef COYOTE_SIM_WORLD_PARTS_H
#define COYOTE_SIM_WORLD_PARTS_H

#include "sim/world/state.h"

static inline bool cy_vec_is_finite(cy_vec2 vector) {
    return isfinite(vector.x) && isfinite(vector.y);
}

// builtins.c: ends with NULL.
extern const cy_type* const cy_builtin_types[];

// world.c: a world with a definition and no catalog, whose hooks have not run.
cy_world* cy_world_create_empty(const cy_world_def* def, cy_error* error);

// definition.c: checks the game, and fills in the world's definition and empty pools.
cy_result cy_define_world(cy_world* world, const cy_game* game, cy_error* error);

// catalog.c. A catalog is shared by count, and `game->load` has filled a new one.
cy_result cy_catalog_create(const cy_world_def* def, cy_catalog** catalog, cy_error* error);
cy_result cy_catalog_create_again(const cy_catalog* old, const cy_game* game, cy_catalog** catalog,
                                  cy_error* error);
cy_catalog* cy_catalog_retain(cy_catalog* catalog);
void cy_catalog_release(cy_catalog* catalog);
bool cy_param_counts(const cy_catalog* catalog, const cy_param_def* param); // whether the rules can see it
uint64_t cy_catalog_fingerprint(const cy_catalog* catalog);                 // of those
bool cy_catalog_files_differ(const cy_catalog* a, const cy_catalog* b);

// caches.c. Call the first after writing state directly, and the second when a task list's items have moved.
void cy_caches_forget(cy_world* world);
void cy_caches_forget_tasks(cy_world* world, cy_task_kind kind);
void cy_caches_free(cy_world* world);

// stand_in.c. Each gives NULL when there is no memory, and the third also if it was not added to that actor.
void* cy_stand_in_singleton(const cy_world* world, const cy_type* type);
void* cy_stand_in_add(cy_world* world, cy_actor actor, const cy_type* type, const void* value);
void* cy_stand_in_get(const cy_world* world, cy_actor actor, const cy_type* type);
void cy_stand_ins_free(cy_world* world);

// random.c: sorts the streams by rising key, which changes nothing in play, and gives them.
const cy_stream* cy_streams_by_key(const cy_world* world);

// cue.c
void cy_cues_drop_stepped(cy_world* world);
cy_id cy_note_name(cy_world* world, const char* name); // gives its id, and keeps it for cy_world_cue_name

// scene.c
void cy_scene_start_first(cy_world* world);
void cy_scene_settle(cy_world* world);               // makes any change that was asked for
int cy_scene_index(const cy_world* world, cy_id id); // or -1

// Leaves a scene that the game no longer has, for the one that was asked for or else the first.
void cy_scene_abandon(cy_world* world);

static inline const cy_scene* cy_running_scene(const cy_world* world) {
    return world->game.scenes[world->fixed.scene_index];
}

// actor.c
void cy_destroy_all(cy_world* world);

// component.c: runs the `stop` hook, unless it is running, and removes the component.
void cy_component_finish(cy_world* world, cy_pool* pool, uint32_t slot);

// family.c
cy_result cy_family_admit(cy_world* world, cy_actor child, const cy_parent* link);
bool cy_family_reach(cy_world* world); // gives every slot its kin; false when there is no memory
void cy_family_join(cy_world* world, uint32_t slot, uint32_t parent);
void cy_family_orphan_children(cy_world* world, uint32_t slot);
void cy_family_follow(cy_world* world);
void cy_family_teleport_children(cy_world* world, uint32_t root);

// The next of `root`'s descendants, where parents come before their children.
uint32_t cy_next_descendant(const cy_world* world, uint32_t root, uint32_t slot);

static inline cy_kin cy_kin_of(const cy_world* world, uint32_t slot) {
    const cy_kin none = {CY_NO_INDEX, CY_NO_INDEX, CY_NO_INDEX, CY_NO_INDEX};
    return slot < world->kin.count ? world->kin.items[slot] : none;
}

// buffer.c
void cy_buffers_release(cy_world* world, const cy_layout* layout, const void* value);
const cy_buffer_record* cy_buffer_find(const cy_world* world, cy_buffer buffer); // NULL if it is empty

// task.c. Adding gives NULL after a refusal; the record is valid until the next one is added.
cy_task_record* cy_task_add(cy_world* world, cy_task_kind kind, cy_owner owner);
cy_task_record* cy_task_find(const cy_world* world, cy_task handle); // NULL once it is dropped
bool cy_task_is_alive(const cy_world* world, const cy_task_record* task);
bool cy_task_is_awake(const cy_world* world, const cy_task_record* task); // and its owner is enabled
void cy_task_end(cy_world* world, cy_task_record* task);
void cy_tasks_end_of_component(cy_world* world, cy_actor actor, const cy_pool* pool);
void cy_tasks_begin_step(cy_world* world);

// timer.c and tween.c
void cy_timers_run(cy_world* world);
void cy_timer_deliver(cy_world* world, cy_actor actor, uint8_t pool_number, int tag, int64_t overdue);
void cy_tweens_run(cy_world* world);
cy_tweened cy_tweened_kind(const cy_layout* layout);

// clock.c
void cy_clock_advance(cy_world* world);
void cy_clock_set_step(cy_world* world, int64_t ticks);
bool cy_is_duration(double seconds);

// input.c
cy_result cy_check_player(const cy_world* world, int player);
cy_result cy_input_check(const cy_world* world, const cy_input* input);
void cy_input_latch(cy_world* world, const cy_input* input);
cy_result cy_action_value_of(const cy_world* world, const char* action, float x, float y, int* index,
                             cy_action_value* value);
cy_vec2 cy_axis_at(const cy_world* world, int player, int index);

// command.c
void cy_commands_apply(cy_world* world);

// transform.c
bool cy_transforms_remember(cy_world* world);
void cy_transform_forget_way(cy_world* world, uint32_t slot);
bool cy_trails_reach(cy_world* world, cy_trail_kind kind, size_t slots); // false when there is no memory
void cy_trail_forget(cy_world* world, cy_trail_kind kind, uint32_t slot);

// Starts an actor's next way from where it is. The trails reach its slot.
static inline void cy_trail_leave(cy_world* world, cy_trail_kind kind, uint32_t slot) {
    const cy_transform* transform = cy_pool_find(world->transforms, slot);
    world->trails[kind].items[slot] = (cy_trail){world->actors.items[slot].handle, transform->position};
}

// Finds the longest run of a pool's items from `index` on, and before `end`, that are enabled and whose
// transforms lie side by side as they do. Gives its length, which is 0 if the first is not enabled.
uint32_t cy_transform_run(const cy_world* world, const cy_pool* pool, uint32_t index, uint32_t end,
                          cy_transform** transforms);

// motion.c
void cy_motions_run(cy_world* world);

// camera.c
void cy_camera_reset(cy_world* world);
void cy_camera_run(cy_world* world);

// contact/contacts.c
bool cy_collision_create(cy_world* world);
void cy_collision_destroy(cy_world* world);
cy_result cy_contacts_run(cy_world* world);

// contact/index.c
void cy_indexes_catch_up(cy_world* world);
void cy_indexes_free(cy_world* world);

static inline void cy_indexes_drop(cy_world* world) {
    world->loans.built_indexes = 0;
}

// No hook is running, so none holds a pointer.
static inline void cy_loans_end(cy_world* world) {
    if (world->loans.count) {
        if (world->loans.built_indexes) {
            cy_indexes_catch_up(world);
        }
        world->loans.count = 0;
        world->loans.has_lent = true;
        world->loans.beyond_transforms = false;
    }
}

// movement/platforms.c: carries the riders of platforms that something other than their own move has moved.
void cy_platforms_carry(cy_world* world);

// solid/settle.c. Settling again does nothing unless a solid has been moved or made since.
cy_result cy_solids_settle(cy_world* world);
cy_result cy_solids_settle_again(cy_world* world);
void cy_solids_clear(cy_world* world);
void cy_solids_free(cy_world* world);

// input/seats.c
void cy_seats_start(cy_world* world);
void cy_seats_take(cy_world* world); // for those who have just pressed a button to join

// actors/smoothing.c
static inline bool cy_is_smoothing(const cy_world* world) {
    return world->smoothing.share_before > 0 && world->hook_depth == 0;
}
void cy_nudge_transform(const cy_world* world, uint32_t slot, float fraction, cy_transform* transform);
cy_vec2 cy_camera_nudge(const cy_world* world, float fraction);

#endif
