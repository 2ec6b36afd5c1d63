#include "devtools/live/stretch.h"

#include <stdio.h>

#include "sim/portable/format.h"

#define NAME "the marked stretch"

static const cy_allocator* allocator_of(const cy_stretch* stretch) {
    return cy_app_definition(stretch->app)->allocator;
}

void cy_stretch_free(cy_stretch* stretch) {
    cy_world_destroy(stretch->start);
    cy_replay_free(&stretch->replay);
    *stretch = (cy_stretch){stretch->app, stretch->path};
}

static void stop(cy_stretch* stretch, const cy_error* error) {
    if (error) {
        cy_app_notify(stretch->app, CY_LOG_WARNING, "The loop has ended: %s", error->message);
    }
    remove(stretch->path.text);
    cy_stretch_free(stretch);
}

// It is loaded anew each time, and so has the files as they are now.
static void jump_back(cy_stretch* stretch) {
    cy_error error;
    cy_world* world = cy_app_load_world(stretch->app, NAME, stretch->replay.world, &error);
    stretch->is_jumping = true;
    cy_result result = world ? cy_app_go_on_from(stretch->app, world, &error) : error.code;
    stretch->is_jumping = false;
    if (result) {
        stop(stretch, &error);
    }
}

static void begin_loop(cy_stretch* stretch, cy_bytes replay) {
    cy_error error;
    stretch->replay.allocator = allocator_of(stretch);
    if (cy_replay_read(&stretch->replay, NAME, replay.data, replay.size, &error)) {
        stop(stretch, &error);
        return;
    }
    stretch->is_looping = true;
    jump_back(stretch);
}

void cy_stretch_resume(cy_stretch* stretch) {
    cy_host* host = cy_app_host(stretch->app);
    cy_bytes bytes = {0};
    if (!host->read(host, CY_PLACE_USER, stretch->path.text, allocator_of(stretch), &bytes, NULL)) {
        begin_loop(stretch, bytes);
    }
    cy_free(allocator_of(stretch), bytes.data);
}

static void end_marking(cy_stretch* stretch) {
    const cy_game_run* run = cy_app_run(stretch->app);
    cy_string text = {allocator_of(stretch)};
    cy_world* start = stretch->start;
    bool has_length = cy_steps(start) < cy_steps(run->world);
    stretch->start = NULL;
    if (cy_run_write_from(run, start, &text) && has_length && !text.failed) {
        cy_live_write(stretch->path, text.text, text.length);
        begin_loop(stretch, cy_string_bytes(&text));
    } else {
        cy_app_notify(stretch->app, CY_LOG_WARNING,
                      "Nothing loops, since play did not go on unbroken from the mark.");
    }
    cy_string_free(&text);
}

void cy_stretch_press(cy_stretch* stretch) {
    if (stretch->is_looping) {
        stop(stretch, NULL);
    } else if (stretch->start) {
        end_marking(stretch);
    } else {
        stretch->start = cy_world_clone(cy_app_world(stretch->app), NULL);
    }
}

void cy_stretch_frame(cy_stretch* stretch) {
    if (stretch->is_looping && cy_steps(cy_app_world(stretch->app)) >= stretch->replay.end.step) {
        jump_back(stretch);
    }
}

// Actions go by name, since the code may have others by now. A command that it no longer takes is left out.
void cy_stretch_steer(cy_stretch* stretch, cy_input* input) {
    cy_world* world = cy_app_world(stretch->app);
    const cy_replay* replay = &stretch->replay;
    if (!stretch->is_looping) {
        return;
    }
    cy_tape_feed(replay, &stretch->head, world, NAME, NULL);
    *input = (cy_input){0};
    for (int recorded = 0; recorded < replay->action_count; recorded++) {
        int action = cy_action_index(world, replay->actions[recorded].name);
        bool is_there =
            action >= 0 && cy_world_game(world)->actions[action].kind == replay->actions[recorded].kind;
        for (int player = 0; is_there && player < replay->players; player++) {
            input->values[player][action] = stretch->head.input.values[player][recorded];
        }
    }
}

void cy_stretch_restarted(cy_stretch* stretch) {
    if (stretch->start) {
        cy_world_destroy(stretch->start);
        stretch->start = cy_world_clone(cy_app_world(stretch->app), NULL);
    } else if (stretch->is_looping && !stretch->is_jumping) {
        stop(stretch, NULL);
    }
}

// The file is for the code that a crash would go back to.
void cy_stretch_before_swap(cy_stretch* stretch) {
    cy_string text = {allocator_of(stretch)};
    if (stretch->is_looping) {
        cy_replay_write(&stretch->replay, &stretch->replay.end, &text);
    }
    if (text.length && !text.failed) {
        cy_live_write(stretch->path, text.text, text.length);
    }
    cy_string_free(&text);
    stretch->is_jumping = true;
}

void cy_stretch_after_swap(cy_stretch* stretch, const cy_game* old) {
    stretch->is_jumping = false;
    if (!stretch->is_looping || !old) {
        return;
    }
    cy_error error;
    cy_bytes bytes = {0};
    cy_world* world = cy_app_load_world(stretch->app, NAME, stretch->replay.world, &error);
    if (world) {
        cy_world_follow_initials(world, old);
    }
    if (world && !cy_world_save(world, &bytes, &error)) {
        cy_free(allocator_of(stretch), stretch->replay.world.data);
        stretch->replay.world = bytes;
        jump_back(stretch);
    } else {
        stop(stretch, &error);
    }
    cy_world_destroy(world);
}
