// Whatever a level offers can be had: trying every move from every place in reach finds it all.
#include "rules/autopilot/moves.h"
#include "trial.h"

enum {
    MOST_PLACES = 124 * VIEW_ROWS,
};

typedef struct Explorer {
    Trial game;
    cy_snapshot* places[MOST_PLACES]; // by cell: the first time that the player stood there
    int queue[MOST_PLACES];
    int queued;
    bool paid[MOST_PLACES];
} Explorer;

static bool is_prize(cy_cell tile) {
    return tile == TILE_COIN || tile == TILE_COIN_BLOCK || tile == TILE_POWER_BLOCK ||
           tile == TILE_STAR_BLOCK;
}

static void take_note(Explorer* explorer) {
    Trial* game = &explorer->game;
    const Level* level = current_level(game->world);
    const cy_cell* cells = cy_tilemap_cells(game->world, cy_get(game->world, game->area->tiles, cy_tilemap));
    if (game->session->stage != STAGE_PLAY) {
        return;
    }
    for (int i = 0; i < level->columns * VIEW_ROWS; i++) {
        explorer->paid[i] |= cells[i] != level->cells[i];
    }
    cy_vec2 feet = *place_of(game, game->area->player);
    int cell = (int)(feet.y / 70) * level->columns + (int)(feet.x / 70);
    if (!explorer->places[cell]) {
        explorer->places[cell] = cy_snapshot_create(game->world);
        explorer->queue[explorer->queued++] = cell;
    }
}

static void explore(Explorer* explorer) {
    cy_world* world = explorer->game.world;
    take_note(explorer);
    for (int next = 0; next < explorer->queued; next++) {
        for (int move = 0; move < MOVE_COUNT; move++) {
            cy_world_restore(world, explorer->places[explorer->queue[next]]);
            play_move(world, move);
            take_note(explorer);
        }
    }
}

static void assert_all_in_reach(const char* area) {
    Explorer* explorer = cy_alloc(NULL, sizeof *explorer);
    assert_non_null(explorer);
    explorer->game = begin_with((TrialDef){.area = area});
    explore(explorer);
    const Level* level = current_level(explorer->game.world);
    for (int i = 0; i < level->columns * VIEW_ROWS; i++) {
        if (is_prize(level->cells[i]) && !explorer->paid[i]) {
            fail_msg("%s: row %d, column %d", area, i / level->columns + 1, i % level->columns + 1);
        }
        cy_snapshot_destroy(explorer->places[i]);
    }
    finish(&explorer->game);
    cy_free(NULL, explorer);
}

TEST(a_small_player_can_reach_every_coin_and_block_and_live) {
    assert_all_in_reach("1-1");
    assert_all_in_reach("1-2");
    assert_all_in_reach("1-3");
}

RUN_TESTS(cmocka_unit_test(a_small_player_can_reach_every_coin_and_block_and_live))
