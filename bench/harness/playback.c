#include "harness/playback.h"

#include <stdio.h>
#include <string.h>

#include "os/file.h"

// The games' own headers cannot be included together.
extern const cy_game raid_game;
extern const cy_game platformer_game;
cy_game garden_game(void (*load)(cy_catalog* catalog));
void load_garden(cy_catalog* catalog);

static cy_result read_asset(void* user, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                            cy_error* error) {
    char whole[1024];
    snprintf(whole, sizeof whole, SOURCE_DIR "/games/%s/assets/%s", ((playback*)user)->name, path);
    return cy_file_read(allocator, whole, bytes, error);
}

static void read_tape(playback* game, cy_replay* tape) {
    char path[1024];
    snprintf(path, sizeof path, SOURCE_DIR "/games/%s/tests/win.replay", game->name);
    cy_bytes bytes = {0};
    if (!cy_file_read(NULL, path, &bytes, &game->error)) {
        cy_replay_read(tape, game->name, bytes.data, bytes.size, &game->error);
    }
    cy_free(NULL, bytes.data);
}

static void open_game(playback* game) {
    cy_replay tape = {0};
    read_tape(game, &tape);
    cy_game garden = garden_game(load_garden);
    const cy_game* rules = strcmp(game->name, raid_game.name) == 0 ? &raid_game : &platformer_game;
    cy_world_def def = {
        .game = strcmp(game->name, garden.name) == 0 ? &garden : rules,
        .seed = tape.seed,
        .files = {read_asset, game},
        .unseen = true,
    };
    memcpy(def.params, tape.params, sizeof def.params);
    game->run.world = game->error.code ? NULL : cy_world_create(&def, &game->error);
    if (game->run.world && !cy_run_replay(&game->run, &tape, game->name, &game->error)) {
        game->start = cy_snapshot_create(game->run.world);
    }
    cy_replay_free(&tape);
}

void playback_rewind(playback* game) {
    if (game->start) {
        cy_run_restore(&game->run, game->start);
    } else if (!game->error.code) {
        open_game(game);
    }
}

void playback_run(playback* game, int64_t step) {
    while (!game->error.code && cy_steps(game->run.world) < step) {
        cy_run_step_tape(&game->run, &game->error);
    }
}

void playback_close(playback* game) {
    cy_snapshot_destroy(game->start);
    cy_run_free(&game->run);
}
