// Routes and flow fields, against a plain search written here and against the Moving AI benchmarks.
#include <stdio.h>

#include "course.h"
#include "sim/tiles/tile_layout.h"

enum {
    SIDE = 40,
    WALL = 1,
    MUD,
    ROAD,
    LAVA,
    BRIDGE,
};

static const cy_tile tiles[] = {{0},
                                {.collision = CY_TILE_SOLID},
                                {.path_cost = 3.5f},
                                {.path_cost = 0.5f},
                                {.path_cost = INFINITY},
                                {.path_cost = 1}};

static void load(cy_catalog* catalog) {
    cy_define_tileset(catalog, "land", tiles, BRIDGE + 1);
}

static const cy_game game = {.types = {CY_MOVER_TYPES, CY_PATH_TYPES}, .load = load};

static course land_of(cy_tilemap_def def, uint32_t seed) {
    course run = {cy_world_create(&(cy_world_def){.game = &game, .seed = seed, .log = &silent_log}, NULL)};
    def.tileset = "land";
    def.solid = def.layout.orientation == CY_ORTHOGONAL;
    run.layer = cy_spawn_tilemap(run.world, &def);
    assert_true(run.layer);
    return run;
}

static int roll(const course* run, int sides) {
    return cy_random_int(run->world, "land", 0, sides - 1);
}

static cy_vec2 middle_of(const course* run, int cell) {
    const cy_tilemap* layer = cy_get(run->world, run->layer, cy_tilemap);
    cy_vec2 corner = cy_vec_add(place_of(run, run->layer),
                                cy_cell_corner(layer, cell % layer->columns, cell / layer->columns));
    return cy_vec_add(corner, cy_vec_scale(layer->cell_size, 0.5f));
}

static cy_flow flow_between(const course* run, const cy_route_def* def) {
    cy_actor goal = cy_spawn_at(run->world, def->to);
    cy_add(run->world, goal, cy_flow_field, {goal}, {def->layers[0], def->layers[1]}, def->size,
           def->four_ways);
    cy_flow flow = cy_flow_at(run->world, goal, def->from);
    cy_destroy(run->world, goal);
    return flow;
}

static void check_benchmark(const char* name, int expected_routes) {
    static cy_cell cells[512 * 512];
    char path[64], line[1024];
    snprintf(path, sizeof path, "movingai/%s.map", name);
    FILE* file = fopen(corpus_path(path), "r");
    assert_non_null(file);
    int count = 0, columns = 0;
    for (int number = 0; fgets(line, sizeof line, file); number++) {
        for (columns = 0; number >= 4 && line[columns] > ' '; columns++) {
            cells[count++] = !strchr(".G", line[columns]);
        }
    }
    fclose(file);
    assert_true(columns > 0);
    course run = land_of(
        (cy_tilemap_def){.cells = cells, .columns = columns, .rows = count / columns, .cell_size = {1, 1}},
        0);
    snprintf(path, sizeof path, "movingai/%s.map.scen", name);
    file = fopen(corpus_path(path), "r");
    assert_non_null(file);
    int routes = 0;
    while (fgets(line, sizeof line, file)) {
        char* cursor = strstr(line, ".map");
        double numbers[7];
        for (int i = 0; cursor && i < 7; i++) {
            numbers[i] = strtod(i ? cursor : cursor + 4, &cursor);
        }
        if (cursor) {
            cy_route_def def = {{(float)numbers[2] + 0.5f, (float)numbers[3] + 0.5f},
                                {(float)numbers[4] + 0.5f, (float)numbers[5] + 0.5f}};
            cy_route route = cy_find_route(run.world, &def, NULL, 0);
            assert_near(route.cost, numbers[6], 1e-4 + numbers[6] * 1e-7);
            assert_near(route.length, numbers[6], 1e-4 + numbers[6] * 1e-7);
            if (routes++ % 200 == 0) {
                assert_near(flow_between(&run, &def).cost, numbers[6], numbers[6] * 1e-4);
            }
        }
    }
    fclose(file);
    assert_int_equal(routes, expected_routes);
    cy_world_destroy(run.world);
}

TEST(every_route_of_the_moving_ai_maps_has_its_optimal_length) {
    check_benchmark("arena", 160);
    check_benchmark("maze512-32-9", 8010);
}

// For a traveller whose first cell that is; infinite where it does not fit.
static double toll_at(const course* run, int column, int row, int width) {
    double most = column < 0 || row < 0 || column + width > SIDE || row + width > SIDE ? INFINITY : 0;
    for (int i = 0; i < width * width; i++) {
        cy_cell cell = cy_tilemap_get(run->world, run->layer, column + i % width, row + i / width);
        most = fmax(most, cell == WALL ? INFINITY : cell ? tiles[cell].path_cost : 1);
    }
    return most;
}

// It relaxes every step until nothing changes.
static void find_costs(const course* run, int goal, int width, bool four_ways, double* costs) {
    static double tolls[SIDE + 2][SIDE + 2];
    cy_vec2 cell = cy_get(run->world, run->layer, cy_tilemap)->cell_size;
    for (int i = 0; i < (SIDE + 2) * (SIDE + 2); i++) {
        tolls[i / (SIDE + 2)][i % (SIDE + 2)] = toll_at(run, i % (SIDE + 2) - 1, i / (SIDE + 2) - 1, width);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        costs[i] = i == goal ? 0 : INFINITY;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < SIDE * SIDE * 9; i++) {
            int from = i / 9, x = from % SIDE + 1, y = from / SIDE + 1, east = i % 3 - 1,
                south = i % 9 / 3 - 1;
            if (isfinite(tolls[y][x] + tolls[y + south][x + east] + tolls[y][x + east] +
                         tolls[y + south][x]) &&
                !(four_ways && east && south)) {
                double cost =
                    costs[from + south * SIDE + east] +
                    hypot(east * (double)cell.x, south * (double)cell.y) * tolls[y + south][x + east];
                changed |= cost < costs[from];
                costs[from] = fmin(cost, costs[from]);
            }
        }
    }
}

static void assert_walkable(const course* run, const cy_route_def* def, float longest) {
    cy_vec2 points[SIDE * SIDE];
    cy_route route = cy_find_route(run->world, def, points, (size_t)SIDE * SIDE);
    assert_true(route.length <= longest + 0.01f);
    assert_memory_equal(&points[0], &def->from, sizeof def->from);
    assert_memory_equal(&points[route.count - 1], &def->to, sizeof def->to);
    for (size_t i = 1; i < route.count; i++) {
        assert_false(cy_query_cast(run->world,
                                   &(cy_cast_def){points[i - 1], points[i], .size = def->size, .tiles = true})
                         .actor);
    }
}

static int check_routes(const course* run, int width, bool four_ways) {
    static double costs[SIDE * SIDE];
    cy_vec2 cell = cy_get(run->world, run->layer, cy_tilemap)->cell_size;
    cy_vec2 shift = cy_vec_scale(cell, (float)(width - 1) / 2);
    int goal = roll(run, SIDE * SIDE), found = 0;
    find_costs(run, goal, width, four_ways, costs);
    for (int trial = 0; trial < 30 && isfinite(toll_at(run, goal % SIDE, goal / SIDE, width)); trial++) {
        int start = roll(run, SIDE * SIDE);
        if (!isfinite(toll_at(run, start % SIDE, start / SIDE, width))) {
            continue;
        }
        cy_route_def def = {cy_vec_add(middle_of(run, start), shift), cy_vec_add(middle_of(run, goal), shift),
                            .size = cy_vec_scale(cell, (float)width - 0.3f), .four_ways = four_ways};
        cy_route route = cy_find_route(run->world, &def, NULL, 0);
        cy_flow flow = flow_between(run, &def);
        assert_int_equal(route.found, isfinite(costs[start]) != 0);
        assert_int_equal(flow.found, route.found);
        if (route.found) {
            found++;
            assert_near(route.cost, costs[start], 1e-3);
            assert_near(flow.cost, costs[start], 1e-2);
            assert_walkable(run, &def, route.length);
            def.smooth = true;
            assert_walkable(run, &def, route.length);
        }
    }
    return found;
}

TEST(routes_and_fields_are_the_cheapest_for_any_size_costs_and_ways_as_tiles_change_and_come_back) {
    int found = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        course run = land_of(
            (cy_tilemap_def){
                .columns = SIDE, .rows = SIDE, .cell_size = {16, seed & 1 ? 10 : 16}, .position = {-100, 50}},
            seed);
        int width = 1 + (int)seed / 8;
        cy_snapshot* earlier = NULL;
        for (int round = 0; round < 6; round++) {
            for (int edit = 0; edit < (round ? 20 : 400) / (width * width); edit++) {
                int cell = roll(&run, SIDE * SIDE);
                cy_tilemap_set(run.world, run.layer, cell % SIDE, cell / SIDE,
                               seed & 2 ? (cy_cell)roll(&run, BRIDGE) : WALL);
            }
            earlier = earlier ? earlier : cy_snapshot_create(run.world);
            if (round == 4) {
                assert_ok(cy_world_restore(run.world, earlier));
            }
            found += check_routes(&run, width, seed & 4);
        }
        cy_snapshot_destroy(earlier);
        cy_world_destroy(run.world);
    }
    assert_true(found > 1500);
}

TEST(a_route_across_open_ground_is_straight_when_smoothed_and_a_bridge_crosses_lava) {
    course run = land_of((cy_tilemap_def){.columns = 2000, .rows = 20}, 0);
    cy_route_def def = {{3, 4}, {31000, 300}, .smooth = true};
    assert_int_equal(cy_find_route(run.world, &def, NULL, 0).count, 2);
    def = (cy_route_def){def.to, def.from, {run.layer}};
    assert_near(cy_find_route(run.world, &def, NULL, 0).cost, 16 * (1937 + 18 * (sqrt(2) - 1)), 0.01);
    for (int row = 0; row < 20; row++) {
        cy_tilemap_set(run.world, run.layer, 9, row, LAVA);
    }
    assert_false(cy_find_route(run.world, &def, NULL, 0).found);
    def.layers[1] = cy_spawn_tilemap(run.world, &(cy_tilemap_def){"land", .columns = 2000, .rows = 20});
    cy_tilemap_set(run.world, def.layers[1], 9, 15, BRIDGE);
    cy_vec2 two[3] = {0};
    assert_true(cy_find_route(run.world, &def, two, 2).count > 4);
    assert_true(two[1].x > 30000 && two[2].x == 0);
    def.to.x = NAN;
    assert_false(cy_find_route(run.world, &def, NULL, 0).found);
    def.layers[1] = cy_spawn_tilemap(run.world, &(cy_tilemap_def){"land", .columns = 9, .rows = 9});
    assert_false(cy_find_route(run.world, &def, NULL, 0).found);
    assert_contains(cy_world_error(run.world)->message, "of one size");
    cy_world_destroy(run.world);
}

// Two cells are neighbours if their middles are as near as any.
TEST(slanted_and_hexagonal_layers_step_between_neighbouring_cells) {
    for (uint32_t kind = 0; kind < 9; kind++) {
        cy_tile_layout layout = {kind == 8  ? CY_ISOMETRIC
                                 : kind & 4 ? CY_HEXAGONAL
                                            : CY_STAGGERED,
                                 kind & 1, kind & 2, 20};
        cy_vec2 cell = !(kind & 4) ? cy_vec(40, 40) : kind & 1 ? cy_vec(40, 34.641f) : cy_vec(34.641f, 40);
        course run =
            land_of((cy_tilemap_def){.columns = 9, .rows = 7, .cell_size = cell, .layout = layout}, kind);
        float step = kind & 4 ? 34.641f : 20 * sqrtf(2);
        for (int round = 0; round < 12; round++) {
            int wall = 1 + roll(&run, 62), steps[63];
            cy_tilemap_set(run.world, run.layer, wall % 9, wall / 9, WALL);
            for (int i = 0; i < 63; i++) {
                steps[i] = i ? 99 : 0;
            }
            for (int i = 0; i < 63 * 63 * 20; i++) {
                int a = i % 63, b = i / 63 % 63;
                if (steps[a] + 1 < steps[b] && !cy_tilemap_get(run.world, run.layer, b % 9, b / 9) &&
                    cy_vec_length(cy_vec_sub(middle_of(&run, a), middle_of(&run, b))) < step + 1) {
                    steps[b] = steps[a] + 1;
                }
            }
            for (int i = 0; i < 63; i++) {
                cy_route_def def = {middle_of(&run, 0),
                                    cy_vec_add(middle_of(&run, i), cy_vec(7, -7)),
                                    {run.layer},
                                    .four_ways = true};
                assert_near(cy_find_route(run.world, &def, NULL, 0).cost,
                            steps[i] < 99 ? (float)steps[i] * step : 0, 0.01);
            }
        }
        cy_world_destroy(run.world);
    }
}

static course horde_in_a_winding_hall(int count, bool as_bodies) {
    course run = land_of((cy_tilemap_def){.columns = 60, .rows = 30}, 0);
    for (int i = 0; i < 60 * 30; i++) {
        int x = i % 60, y = i / 60;
        bool is_wall = x == 0 || y == 0 || x == 59 || y == 29 || (x == 20 && y < 26) || (x == 24 && y > 3);
        cy_tilemap_set(run.world, run.layer, x, y, is_wall);
    }
    run.hero = cy_spawn_at(run.world, cy_vec(700, 300));
    cy_add(run.world, run.hero, cy_flow_field, .goals = {run.hero}, .size = {10, 10});
    for (int i = 0; i < count; i++) {
        cy_actor one = SOLID_AT(&run, (float)(40 + i % 20 * 12), 40 + floorf((float)i / 20) * 12, .radius = 5,
                                .offset = {0, as_bodies ? -5 : 0});
        cy_add(run.world, one, cy_chaser, run.hero, 120);
        if (as_bodies) {
            cy_add(run.world, one, cy_body, .size = {10, 10});
        }
    }
    return run;
}

TEST(a_solid_horde_gets_round_corners_and_through_gaps_to_a_goal_that_moves) {
    for (int as_bodies = 0; as_bodies < 2; as_bodies++) {
        course run = horde_in_a_winding_hall(400, as_bodies);
        for (int step = 0; step < 2400; step++) {
            *feet_of(&run) = cy_vec(700, 300 + 50 * sinf((float)step / 100));
            assert_ok(cy_world_step(run.world, NULL));
        }
        assert_int_equal(cy_query_circle(run.world, *feet_of(&run), 200, 0, NULL, 0), 400);
        cy_world_destroy(run.world);
    }
}

TEST(chasers_with_no_colliders_keep_apart_and_take_the_nearest_goal) {
    course run = land_of((cy_tilemap_def){.columns = 40, .rows = 20}, 0);
    cy_actor west = cy_spawn_at(run.world, cy_vec(100, 160)), east = cy_spawn_at(run.world, cy_vec(540, 160));
    cy_add(run.world, west, cy_flow_field, .goals = {west, east}, .spacing = 12);
    cy_actor all[41];
    for (int i = 0; i < 41; i++) {
        all[i] = cy_spawn_at(run.world, cy_vec(i ? 200 : 330, 100));
        cy_add(run.world, all[i], cy_chaser, west, 100);
    }
    for (int step = 0; step < 300; step++) {
        assert_ok(cy_world_step(run.world, NULL));
    }
    assert_near(cy_vec_length(cy_vec_sub(place_of(&run, all[0]), place_of(&run, east))), 0, 1e-3);
    for (int i = 1; i < 41; i++) {
        assert_near(place_of(&run, all[i]).x, 100, 50);
        for (int other = 1; other < i; other++) {
            assert_true(cy_vec_length(cy_vec_sub(place_of(&run, all[i]), place_of(&run, all[other]))) > 7);
        }
    }
    cy_world_destroy(run.world);
}

static void play_on(const course* run, int step) {
    *feet_of(run) = cy_vec(700 - (float)step, 300);
    cy_tilemap_set(run->world, run->layer, 20, 5, step / 20 % 2);
    if (step % 3 == 0) {
        cy_destroy(run->world, cy_first(run->world, cy_chaser));
    }
    assert_ok(cy_world_step(run->world, NULL));
}

TEST(a_world_with_its_caches_plays_as_a_fresh_copy_does) {
    course run = horde_in_a_winding_hall(100, false);
    for (int step = 0; step < 280; step++) {
        course copy = {cy_world_clone(run.world, NULL), run.layer, run.hero};
        cy_flow_at(run.world, run.hero, cy_vec((float)step * 3, 400));
        play_on(&run, step);
        play_on(&copy, step);
        assert_int_equal(cy_world_hash(copy.world), cy_world_hash(run.world));
        cy_world_destroy(copy.world);
    }
    cy_world_destroy(run.world);
}

RUN_TESTS(cmocka_unit_test(every_route_of_the_moving_ai_maps_has_its_optimal_length),
          cmocka_unit_test(
              routes_and_fields_are_the_cheapest_for_any_size_costs_and_ways_as_tiles_change_and_come_back),
          cmocka_unit_test(a_route_across_open_ground_is_straight_when_smoothed_and_a_bridge_crosses_lava),
          cmocka_unit_test(slanted_and_hexagonal_layers_step_between_neighbouring_cells),
          cmocka_unit_test(a_solid_horde_gets_round_corners_and_through_gaps_to_a_goal_that_moves),
          cmocka_unit_test(chasers_with_no_colliders_keep_apart_and_take_the_nearest_goal),
          cmocka_unit_test(a_world_with_its_caches_plays_as_a_fresh_copy_does))
