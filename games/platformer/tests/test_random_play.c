// A million steps of seeded random input, over the three areas and a cramped jumble of everything.
#include "trial.h"

static const char jumble[] = "...........BBB...?......................\n"
                             "..---..o.........B...f....=.=.=.........\n"
                             "......BSB.../\\.....--..........v........\n"
                             ".M?B.......####.........BMB....[]..o....\n"
                             ".......#.f......L..#.#.........[]..{}...\n"
                             "p..n./##34..n.g....#.H...12\\.n.[].^[].F.\n"
                             "####################~~##################\n";

enum {
    RUNS = 20,
    RUN_STEPS = 50000,
    LONGEST_INTERLUDE = 6 * STEP_RATE,
};

typedef struct Monkey {
    uint32_t state;
    int keys, steps_left;
} Monkey;

static uint32_t roll(Monkey* monkey, uint32_t sides) {
    monkey->state = monkey->state * 1664525 + 1013904223;
    return (monkey->state >> 8) % sides;
}

// It leans to the right, so that it sees more than the start.
static void press_something(Monkey* monkey, Trial* game) {
    if (monkey->steps_left-- == 0) {
        const int sides[] = {NOTHING, LEFT, RIGHT, RIGHT, RIGHT};
        monkey->keys = sides[roll(monkey, 5)];
        monkey->keys |= (int)roll(monkey, 64) & (JUMP | RUN | DOWN);
        monkey->keys |= roll(monkey, 16) == 0 ? START : NOTHING;
        monkey->steps_left = (int)roll(monkey, 60);
    }
    hold(game, monkey->keys, 1);
}

static void assert_sound(const Trial* game) {
    for (cy_cursor each = cy_all(game->world, cy_body); cy_next(&each);) {
        const cy_body* body = each.data;
        cy_vec2 feet = *place_of(game, each.actor);
        if (!isfinite(feet.x + feet.y + body->velocity.x + body->velocity.y)) {
            fail_msg("a body is not finite at step %lld", (long long)cy_steps(game->world));
        }
    }
    Stage stage = game->session->stage;
    if (stage == STAGE_PLAY && !cy_box_fits(game->world, cy_box_at(*game->feet, game->body->size))) {
        fail_msg("inside a solid at (%g, %g), step %lld", game->feet->x, game->feet->y,
                 (long long)cy_steps(game->world));
    }
    int longest = stage == STAGE_PLAY ? 300 * STEP_RATE : LONGEST_INTERLUDE;
    assert_true(game->session->stage_age <= longest);
}

static void assert_fresh(const Trial* game) {
    const Level* level = current_level(game->world);
    for (int i = 0; i < level->columns * VIEW_ROWS; i++) {
        if (level->cells[i] != TILE_GROUND_BURIED) {
            assert_int_equal(tile_at(game->world, i % level->columns, i / level->columns), level->cells[i]);
        }
    }
    assert_int_equal(cy_world_measure(game->world).actors, level->spawn_count + 1 + !!game->player);
}

// Gives the stages that it saw, as bits.
static unsigned play_at_random(uint32_t seed) {
    const TrialDef starts[] = {{.area = "1-1"}, {.area = "1-2"}, {.area = "1-3"}, {.level = jumble}};
    TrialDef def = starts[seed % 4];
    def.seed = seed;
    Trial game = begin_with(def);
    Monkey monkey = {.state = seed};
    unsigned stages = 0;
    for (int step = 0; step < RUN_STEPS; step++) {
        cy_actor tiles = game.area->tiles;
        size_t allocations = cy_world_measure(game.world).allocations;
        // Gifts let it live long enough to get somewhere, and to break bricks and shoot.
        if (step % 600 == 0 && seed >= RUNS / 4 && game.session->stage == STAGE_PLAY) {
            game.session->form = FORM_FIRE;
        }
        press_something(&monkey, &game);
        assert_sound(&game);
        if (game.area->tiles != tiles) {
            assert_fresh(&game);
        } else if (step > 0) {
            assert_int_equal(cy_world_measure(game.world).allocations, allocations);
        }
        stages |= 1u << game.session->stage;
    }
    finish(&game);
    return stages;
}

TEST(random_play_stays_sound_and_allocates_only_to_build_an_area) {
    unsigned stages = 0;
    for (uint32_t seed = 0; seed < RUNS; seed++) {
        stages |= play_at_random(seed);
    }
    assert_int_equal(stages, (1u << (STAGE_GAME_OVER + 1)) - 1);
}

RUN_TESTS(cmocka_unit_test(random_play_stays_sound_and_allocates_only_to_build_an_area))
