#include "trial.h"

#include <stdio.h>

#include "os/file.h"

static const char own_path[] = "mine.txt";

static cy_result read_file(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                           cy_error* error) {
    if (strcmp(path, own_path) != 0) {
        char asset[1024];
        snprintf(asset, sizeof asset, ASSETS "/%s", path);
        return cy_file_read(allocator, asset, bytes, error);
    }
    size_t size = strlen(user);
    *bytes = (cy_bytes){cy_alloc(allocator, size + 1), size};
    if (!bytes->data) {
        return cy_fail(error, CY_OUT_OF_MEMORY, "no memory");
    }
    memcpy(bytes->data, user, size);
    return CY_OK;
}

static cy_result read_with_grassland(void* user, const char* path, const cy_allocator* allocator,
                                     cy_bytes* bytes, cy_error* error) {
    return read_file(user, strcmp(path, "levels/1-1.txt") == 0 ? own_path : path, allocator, bytes, error);
}

cy_world* create_world(TrialDef def, cy_error* error) {
    cy_world_def world = {
        .game = &platformer_game,
        .seed = def.seed,
        .files = {def.replaces_grassland ? read_with_grassland : read_file, (void*)def.level},
        .allocator = def.allocator,
        .log = &silent_log};
    cy_param_def* param = world.params;
    if (!def.from_title) {
        *param++ = (cy_param_def){"play", "1"};
    }
    if (def.level && !def.replaces_grassland) {
        *param++ = (cy_param_def){"level", own_path};
    }
    if (def.area) {
        *param = (cy_param_def){"area", def.area};
    }
    return cy_world_create(&world, error);
}

static void look_up(Trial* trial) {
    trial->session = cy_singleton(trial->world, Session);
    trial->area = cy_singleton(trial->world, Area);
    cy_actor player = trial->area->player;
    trial->player = cy_get(trial->world, player, Player);
    trial->runner = cy_get(trial->world, player, cy_runner);
    trial->body = cy_get(trial->world, player, cy_body);
    trial->feet = player ? place_of(trial, player) : NULL;
}

Trial begin_with(TrialDef def) {
    cy_error error = {0};
    Trial trial = {.world = create_world(def, &error)};
    assert_string_equal(error.message, "");
    look_up(&trial);
    return trial;
}

Trial begin(const char* level) {
    return begin_with((TrialDef){.level = level});
}

void finish(Trial* trial) {
    assert_string_equal(cy_world_error(trial->world)->message, "");
    cy_world_destroy(trial->world);
}

void step_with(Trial* trial, const cy_input* input) {
    assert_int_equal(cy_world_step(trial->world, input), CY_OK);
    look_up(trial);
}

void hold(Trial* trial, int keys, int steps) {
    cy_input input = {0};
    cy_input_set(&input, trial->world, 0, "move", (float)(!!(keys & RIGHT) - !!(keys & LEFT)), 0);
    cy_input_set(&input, trial->world, 0, "jump", !!(keys & JUMP), 0);
    cy_input_set(&input, trial->world, 0, "run", !!(keys & RUN), 0);
    cy_input_set(&input, trial->world, 0, "down", !!(keys & DOWN), 0);
    cy_input_set(&input, trial->world, 0, "start", !!(keys & START), 0);
    for (int i = 0; i < steps; i++) {
        step_with(trial, &input);
    }
}

void put_player(Trial* trial, float x, float y) {
    *trial->feet = cy_vec(x, y);
    trial->body->velocity = cy_vec(0, 0);
    trial->body->grounded = false;
    trial->runner->coyote_left = 0;
}

void drop_onto(Trial* trial, cy_actor actor, int keys) {
    cy_vec2 feet = *place_of(trial, actor);
    put_player(trial, feet.x, feet.y - body_of(trial, actor)->size.y);
    trial->body->velocity.y = 600;
    hold(trial, keys, 1);
}

void bump_head(Trial* trial) {
    HOLD_UNTIL(trial, NOTHING, trial->body->grounded);
    HOLD_UNTIL(trial, JUMP, trial->body->hit_y.side < 0);
}

void shield(const Trial* trial) {
    trial->player->immune_left = 3600 * STEP_RATE;
}

cy_vec2* place_of(const Trial* trial, cy_actor actor) {
    cy_transform* transform = cy_get(trial->world, actor, cy_transform);
    assert_true(transform);
    return &transform->position;
}

cy_body* body_of(const Trial* trial, cy_actor actor) {
    cy_body* body = cy_get(trial->world, actor, cy_body);
    assert_true(body);
    return body;
}

cy_actor nth_enemy(const Trial* trial, int index) {
    cy_cursor each = cy_all(trial->world, Enemy);
    for (int i = 0; i <= index; i++) {
        assert_true(cy_next(&each));
    }
    return each.actor;
}

bool heard(const Trial* trial, const char* sound) {
    size_t count;
    const cy_cue* cues = cy_world_cues(trial->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (cues[i].sound == cy_id_of(sound)) {
            return true;
        }
    }
    return false;
}

const cy_burst* burst_of(const Trial* trial, const char* effect) {
    size_t count;
    const cy_burst* bursts = cy_world_bursts(trial->world, &count);
    for (size_t i = 0; i < count; i++) {
        if (bursts[i].effect == cy_id_of(effect) && bursts[i].step == cy_steps(trial->world)) {
            return &bursts[i];
        }
    }
    return NULL;
}

bool is_playing_tune(const Trial* trial, const char* tune) {
    return cy_singleton(trial->world, cy_music)->tune == cy_id_of(tune);
}
