// The autopilot, on the game's own levels and on others.
#include "os/file.h"
#include "trial.h"

typedef struct Flight {
    Trial game;
    cy_pilot pilot;
    unsigned areas, stages; // that it has seen, as bits
} Flight;

static Flight take_off(TrialDef def) {
    Flight flight = {.game = begin_with(def)};
    flight.pilot.memory = cy_alloc(NULL, platformer_game.autopilot.memory_size);
    assert_non_null(flight.pilot.memory);
    return flight;
}

static void fly(Flight* flight, int seconds) {
    Trial* game = &flight->game;
    for (int step = 0; step < seconds * STEP_RATE; step++) {
        platformer_game.autopilot.decide(&flight->pilot, game->world);
        if (flight->pilot.gave_up[0] || game->session->stage == STAGE_WON) {
            return;
        }
        step_with(game, &flight->pilot.input);
        flight->areas |= 1u << game->session->area;
        flight->stages |= 1u << game->session->stage;
    }
}

static void land(Flight* flight) {
    platformer_game.autopilot.stop(&flight->pilot);
    cy_free(NULL, flight->pilot.memory);
    finish(&flight->game);
}

static void fly_to_victory(Flight* flight) {
    fly(flight, 300);
    assert_string_equal(flight->pilot.gave_up, "");
    assert_int_equal(flight->game.session->stage, STAGE_WON);
    land(flight);
}

static bool has_died(const Flight* flight) {
    return flight->stages & 1u << STAGE_DYING;
}

TEST(it_wins_through_all_three_areas_without_dying) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Flight flight = take_off((TrialDef){.seed = seed, .from_title = seed == 1});
        fly_to_victory(&flight);
        assert_int_equal(flight.areas, 7);
        assert_false(has_died(&flight));
    }
}

TEST(with_the_pipe_closed_it_goes_by_the_flag) {
    cy_bytes grassland;
    assert_ok(cy_file_read(NULL, ASSETS "/levels/1-1.txt", &grassland, NULL));
    char* mouth = strstr((char*)grassland.data, "{}");
    assert_non_null(mouth);
    mouth[0] = '[';
    mouth[1] = ']';
    Flight flight = take_off((TrialDef){.level = (char*)grassland.data, .replaces_grassland = true});
    fly_to_victory(&flight);
    cy_free(NULL, grassland.data);
    assert_true(flight.stages & 1u << STAGE_CLEAR);
    assert_int_equal(flight.areas, 1 << AREA_GRASSLAND | 1 << AREA_CASTLE);
}

static const char* const puzzles[] = {
    // Single stones over a pit.
    "..........=............=.........\n"
    "................=................\n"
    "p....=........................F..\n"
    "##...........................####\n",
    // The way on starts by going back.
    "..........F.\n"
    "..##########\n"
    "............\n"
    "............\n"
    "--..........\n"
    "............\n"
    "..........p.\n"
    "############\n",
    // A shaft, and a flag that is walled off below.
    ".......#....\n"
    "..---..#....\n"
    ".......#....\n"
    ".......#....\n"
    "....---#....\n"
    ".......#....\n"
    ".......#....\n"
    "---....#....\n"
    ".......#....\n"
    "p......#..F.\n"
    "############\n",
    // Two ferries over lava.
    "p....H..........H............F.\n"
    "###~~~~~~~~~~~~~~~~~~~~~~~~####\n",
    // A lift is the only way up.
    "........#...\n"
    "........#...\n"
    "........#...\n"
    "........#...\n"
    "........#...\n"
    "........#...\n"
    ".....L..#...\n"
    "p.......#.F.\n"
    "############\n",
    // A low tunnel full of enemies, and spikes.
    "################################\n"
    "................................\n"
    "..............f.................\n"
    "p....g.g..n..^^...g..n.^^..g..F.\n"
    "################################\n",
    // Plants to wait for.
    ".....v.....v.....v......\n"
    ".....[]....[]....[].....\n"
    "p....[]^^^^[]^^^^[]...F.\n"
    "########################\n",
    // Hills, and a pipe to leave by.
    "........../\\..........{}\n"
    "p..12g34./##\\..n.../##[]\n"
    "##############.#########\n",
    // A boss with no ledge.
    "p...........K.....\n"
    "##################\n",
    // Only a big player gets through the bricks, and the mushroom is the other way.
    "..................F.\n"
    "...........BBB######\n"
    "###########...#.....\n"
    "..............#.....\n"
    "..M...........#.....\n"
    "...........####.....\n"
    "........p..####.....\n"
    "####################\n",
    // The spikes cost a hit.
    "......##############\n"
    "......##############\n"
    "......##############\n"
    "......##############\n"
    "......##############\n"
    "..M...##############\n"
    "......##############\n"
    "....................\n"
    ".....p..^^^^^^^^..F.\n"
    "####################\n",
    // A flyer is the only step across.
    "....................f............\n"
    ".................................\n"
    "p..............................F.\n"
    "#########...............#########\n",
    // A run-up is needed.
    "......p.............F.\n"
    "########........######\n",
};

TEST(it_wins_small_levels_of_many_kinds) {
    for (size_t i = 0; i < sizeof puzzles / sizeof *puzzles; i++) {
        Flight flight = take_off((TrialDef){.level = puzzles[i], .seed = (uint32_t)i});
        fly(&flight, 300);
        if (flight.game.session->stage != STAGE_WON || has_died(&flight)) {
            fail_msg("%s\n%s", flight.pilot.gave_up, puzzles[i]);
        }
        land(&flight);
    }
}

static void assert_gives_up(const char* level, const char* message) {
    Flight flight = take_off((TrialDef){.level = level});
    fly(&flight, 300);
    assert_contains(flight.pilot.gave_up, message);
    land(&flight);
}

TEST(it_says_how_far_it_got) {
    assert_gives_up("p............................F\n"
                    "##########..................##\n",
                    "it found no way on; it got as far as column 1");
    assert_gives_up("##############\n"
                    "p.......#...F.\n"
                    "##############\n",
                    "as far as column 8 of 14");
    assert_gives_up("p...\n####\n", "there is no flag, boss or pipe");
    assert_gives_up("p...........................F\n", "it lost its last life");
}

TEST(it_recovers_from_a_rewind_and_from_a_shove) {
    Flight flight = take_off((TrialDef){.level = puzzles[5]});
    fly(&flight, 1);
    cy_snapshot* earlier = cy_snapshot_create(flight.game.world);
    fly(&flight, 1);
    assert_ok(cy_world_restore(flight.game.world, earlier));
    cy_snapshot_destroy(earlier);
    fly(&flight, 1);
    put_player(&flight.game, 35, FLOOR);
    fly_to_victory(&flight);
}

RUN_TESTS(cmocka_unit_test(it_wins_through_all_three_areas_without_dying),
          cmocka_unit_test(with_the_pipe_closed_it_goes_by_the_flag),
          cmocka_unit_test(it_wins_small_levels_of_many_kinds), cmocka_unit_test(it_says_how_far_it_got),
          cmocka_unit_test(it_recovers_from_a_rewind_and_from_a_shove))
