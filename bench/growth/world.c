// Actors, and what they own.
#include <stdio.h>

#include "growth.h"

enum {
    STEPS = 4
};

CY_STRUCT(Poke, (int, force));
CY_STRUCT(Cell, (int, heard), (float, glow), (cy_buffer, history));

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)world, (void)self, (void)event;
    ((Cell*)data)->heard++;
}

static void ring(cy_world* world, cy_actor self, void* data, int tag) {
    (void)world, (void)self;
    ((Cell*)data)->heard += tag;
}

static void ignore(cy_world* world, const void* data) {
    (void)world, (void)data;
}

CY_STRUCT(Unheard, (int, value));
CY_STRUCT(Order, (int, value));
CY_EVENT(Poke);
CY_EVENT(Unheard);
CY_COMMAND(Order, .apply = ignore);
CY_COMPONENT(Cell, .event = hear, .timer = ring);

static const cy_scene scene = {.name = "scene"};
static const cy_game game = {
    .name = "cells", .types = {&Cell_type, &Poke_type, &Unheard_type, &Order_type}, .scenes = {&scene}};

#define EACH_CELL(trial) for (cy_cursor each = cy_all((trial)->world, Cell); cy_next(&each);)

static void step(growth_trial* trial) {
    for (int i = 0; i < STEPS; i++) {
        cy_world_step(trial->world, NULL);
    }
}

static void spawn(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        cy_add(trial->world, cy_spawn_at(trial->world, cy_vec((float)i, 0)), Cell, 0);
    }
}

static void give_tasks(growth_trial* trial) {
    EACH_CELL(trial) {
        cy_subscribe(trial->world, Poke, each.actor, &Cell_type);
        cy_timer_start(trial->world, &(cy_timer_def){{each.actor, &Cell_type}, 0.02, .repeat = true});
        cy_tween_start(trial->world, &(cy_tween_def){each.actor, &Cell_type, "glow", .to = 1, .seconds = 9});
    }
}

static void spawn_busy(growth_trial* trial) {
    spawn(trial);
    give_tasks(trial);
    step(trial);
}

static void take_over(growth_trial* trial) {
    give_tasks(trial);
    step(trial);
}

static void destroy(growth_trial* trial) {
    EACH_CELL(trial) {
        cy_destroy(trial->world, each.actor);
    }
    step(trial);
}

static void destroy_first(growth_trial* trial) {
    for (cy_actor first; (first = cy_first(trial->world, Cell));) {
        cy_destroy(trial->world, first);
    }
}

static void remove_cells(growth_trial* trial) {
    EACH_CELL(trial) {
        cy_remove(trial->world, each.actor, Cell);
    }
    step(trial);
}

static void cancel(growth_trial* trial) {
    for (cy_task task = 1; task <= 3 * (cy_task)trial->count; task++) {
        cy_cancel(trial->world, task);
    }
    step(trial);
}

static void emit(growth_trial* trial) {
    EACH_CELL(trial) {
        cy_emit(trial->world, Unheard, 0);
        cy_send(trial->world, each.actor, Poke, 0);
    }
    cy_emit(trial->world, Poke, 0);
}

static void check_heard(growth_trial* trial) {
    EACH_CELL(trial) {
        trial->failure = ((Cell*)each.data)->heard == 2 ? trial->failure : "an event was lost";
    }
}

static void post(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        cy_post(trial->world, Order, i);
        cy_play_sound(trial->world, "tick");
        cy_play_burst(trial->world, "spark", cy_vec(0, 0), i);
    }
    step(trial);
}

static void adopt(growth_trial* trial, bool in_a_chain) {
    cy_actor parent = cy_spawn_at(trial->world, cy_vec(0, 0));
    cy_actor root = parent;
    EACH_CELL(trial) {
        cy_add(trial->world, each.actor, cy_parent, parent);
        parent = in_a_chain ? each.actor : parent;
    }
    step(trial);
    cy_destroy(trial->world, root);
}

static void adopt_all(growth_trial* trial) {
    adopt(trial, false);
}

static void adopt_in_a_chain(growth_trial* trial) {
    adopt(trial, true);
}

static void grow_buffers(growth_trial* trial) {
    cy_buffer* longest = &cy_add(trial->world, cy_spawn(trial->world), Cell, 0)->history;
    size_t count = 0;
    EACH_CELL(trial) {
        cy_buffer_resize(trial->world, &((Cell*)each.data)->history, int, 4);
        cy_buffer_resize(trial->world, longest, int, ++count);
    }
}

static void draw_from_each(growth_trial* trial) {
    for (int i = 0; i < trial->count; i++) {
        char name[32];
        snprintf(name, sizeof name, "actor %d", i);
        cy_random(trial->world, name);
    }
    cy_world_step(trial->world, NULL);
}

static void change_scene(growth_trial* trial) {
    cy_scene_change(trial->world, "scene");
}

static void copy_and_compare(growth_trial* trial) {
    cy_world* copy = cy_world_clone(trial->world, NULL);
    trial->failure = !copy || cy_world_compare(trial->world, copy, NULL) ? "a copy differs" : NULL;
    cy_world_destroy(copy);
}

static void dump(growth_trial* trial) {
    cy_free(trial->allocator, cy_world_dump(trial->world));
}

static void save_and_load(growth_trial* trial) {
    cy_bytes bytes = {0};
    cy_world_save(trial->world, &bytes, NULL);
    cy_world_destroy(
        cy_world_load(&(cy_world_def){&game, .allocator = trial->allocator}, "the world", bytes, NULL));
    cy_free(trial->allocator, bytes.data);
}

void growth_world(bench* run) {
    static const growth_case cases[] = {
        {"Spawn actors", 2000, &game, .run = spawn},
        {"Give each a timer, a tween and a subscription", 1000, &game, spawn, give_tasks},
        {"Step them", 1000, &game, spawn_busy, step},
        {"Take over each tween", 1000, &game, spawn_busy, take_over},
        {"Cancel each task", 1000, &game, spawn_busy, cancel},
        {"Each emits, and each is subscribed", 1000, &game, spawn_busy, emit, check_heard},
        {"Remove components that own tasks", 1000, &game, spawn_busy, remove_cells},
        {"Destroy each", 1000, &game, spawn_busy, destroy},
        {"Destroy the first until none is left", 1000, &game, spawn_busy, destroy_first},
        {"Change the scene", 1000, &game, spawn_busy, change_scene},
        {"Post commands, sounds and bursts", 1000, &game, .run = post},
        {"Children of one parent", 1000, &game, spawn, adopt_all},
        {"Children in a chain", 1000, &game, spawn, adopt_in_a_chain},
        {"Grow buffers", 1000, &game, spawn, grow_buffers},
        {"Start a random stream for each actor", 1000, &game, .run = draw_from_each},
        {"Draw from a stream for each actor", 1000, &game, draw_from_each, draw_from_each},
        {"Clone, hash and compare", 1000, &game, spawn_busy, copy_and_compare},
        {"Save and load", 1000, &game, spawn_busy, save_and_load},
        {"Dump", 200, &game, spawn_busy, dump},
    };
    growth_measure(run, cases, CY_COUNT(cases));
}
