// Routes through a maze beside a plain A*, and the step of a solid horde beside that of as many triggers.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "harness/crowd.h"
#include "harness/plain_search.h"

enum {
    MAZE_SIDE = 512,
    MOST_ROUTES = 8010,
    YARD_SIDE = 256,
    CELL = 16,
    HORDE = 10000,
};

static void load(cy_catalog* catalog) {
    cy_define_tileset(catalog, "walls", (const cy_tile[]){{0}, {.collision = CY_TILE_SOLID}}, 2);
}

static const cy_game game = {.name = "paths", .types = {CY_PATH_TYPES}, .load = load};

typedef struct maze {
    cy_cell cells[MAZE_SIDE * MAZE_SIDE];
    struct {
        int from, to;
        double length;
    } routes[MOST_ROUTES];
    int count;
    uint64_t right; // how many had their stated length
    cy_world* world;
    plain_search* plain;
} maze;

static FILE* open_corpus(const char* name) {
    char path[1024];
    const char* corpus = getenv("COYOTE_CORPUS");
    snprintf(path, sizeof path, "%s/movingai/%s", corpus ? corpus : "", name);
    return corpus ? fopen(path, "r") : NULL;
}

// It takes one route in `every`. They are in order of length, so that keeps their spread.
static bool read_maze(maze* all, int every) {
    char line[1024];
    FILE* file = open_corpus("maze512-32-9.map");
    for (int row = -4; file && row < MAZE_SIDE && fgets(line, sizeof line, file); row++) {
        for (int column = 0; row >= 0 && column < MAZE_SIDE; column++) {
            all->cells[row * MAZE_SIDE + column] = line[column] != '.';
        }
    }
    file = file && fclose(file) == 0 ? open_corpus("maze512-32-9.map.scen") : NULL;
    for (int number = 0; file && all->count < MOST_ROUTES && fgets(line, sizeof line, file); number++) {
        char* cursor = number % every == 1 ? strstr(line, ".map") : NULL;
        double numbers[7];
        for (int i = 0; cursor && i < 7; i++) {
            numbers[i] = strtod(i ? cursor : cursor + 4, &cursor);
        }
        if (cursor) {
            all->routes[all->count].from = (int)(numbers[3] * MAZE_SIDE + numbers[2]);
            all->routes[all->count].to = (int)(numbers[5] * MAZE_SIDE + numbers[4]);
            all->routes[all->count++].length = numbers[6];
        }
    }
    return file && fclose(file) == 0;
}

static cy_vec2 middle_of(int cell) {
    return cy_vec((float)(cell % MAZE_SIDE) + 0.5f, floorf((float)cell / MAZE_SIDE) + 0.5f);
}

// The world is new for each round, so charting the maze is timed too.
static void make_maze(void* user) {
    maze* all = user;
    cy_world_destroy(all->world);
    all->world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    cy_spawn_tilemap(all->world, &(cy_tilemap_def){
                                     "walls", NULL, all->cells, MAZE_SIDE, MAZE_SIDE, {1, 1}, .solid = true});
}

static void find_routes(void* user) {
    maze* all = user;
    all->right = 0;
    for (int i = 0; i < all->count; i++) {
        cy_vec2 points[256];
        cy_route_def def = {middle_of(all->routes[i].from), middle_of(all->routes[i].to)};
        all->right += fabs(cy_find_route(all->world, &def, points, 256).cost - all->routes[i].length) < 1e-3;
    }
}

static void find_routes_plainly(void* user) {
    maze* all = user;
    all->right = 0;
    for (int i = 0; i < all->count; i++) {
        all->right += fabs(plain_search_length(all->plain, all->routes[i].from, all->routes[i].to) -
                           all->routes[i].length) < 1e-3;
    }
}

static uint64_t count_right(void* user) {
    return ((maze*)user)->right;
}

static void measure_routes(bench* run) {
    static const char name[] = "Routes of maze512-32-9";
    maze* all = calloc(1, sizeof *all);
    if (all && read_maze(all, bench_is_quick(run) ? 800 : 40)) {
        all->plain = plain_search_create(all->cells, MAZE_SIDE, MAZE_SIDE);
        bench_compare(
            run, &(bench_comparison){name,
                                     "a route",
                                     {"Coyote", all, make_maze, find_routes, count_right, all->count},
                                     {"plain A*", all, NULL, find_routes_plainly, count_right, all->count},
                                     1.0 / 10,
                                     3});
        if (all->right != (uint64_t)all->count) {
            bench_fail(run, name, "a length is not the stated one");
        }
        plain_search_destroy(all->plain);
        cy_world_destroy(all->world);
    } else {
        fprintf(stderr, "%s: left out, as COYOTE_CORPUS has no movingai/maze512-32-9.map\n", name);
    }
    free(all);
}

typedef struct chase {
    int head_start, steps;
    cy_world* world;
    cy_snapshot* start;
    cy_actor goal;
} chase;

// Rooms of 32 by 32 cells, with a door of 8 in the middle of each wall.
static bool is_wall(int column, int row) {
    bool in_door = (column % 32 >= 12 && column % 32 < 20) || (row % 32 >= 12 && row % 32 < 20);
    return column == 0 || row == 0 || column == YARD_SIDE - 1 || row == YARD_SIDE - 1 ||
           ((column % 32 == 0 || row % 32 == 0) && !in_door);
}

// The goal runs round a square of doors at 150 units a second.
static void chase_for(chase* horde, int steps) {
    static const cy_vec2 corners[] = {{1280, 1280}, {2816, 1280}, {2816, 2816}, {1280, 2816}};
    for (int step = 0; step < steps; step++) {
        float sides = (float)cy_steps(horde->world) * 2.5f / 1536;
        cy_get(horde->world, horde->goal, cy_transform)->position =
            cy_vec_lerp(corners[(int)sides % 4], corners[(int)(sides + 1) % 4], sides - floorf(sides));
        cy_world_step(horde->world, NULL);
    }
}

static void make_horde(chase* horde) {
    cy_world* world = horde->world = cy_world_create(&(cy_world_def){.game = &game}, NULL);
    cy_actor layer = cy_spawn_tilemap(
        world, &(cy_tilemap_def){"walls", .columns = YARD_SIDE, .rows = YARD_SIDE, .solid = true});
    for (int cell = 0; cell < YARD_SIDE * YARD_SIDE; cell++) {
        cy_tilemap_set(world, layer, cell % YARD_SIDE, cell / YARD_SIDE,
                       is_wall(cell % YARD_SIDE, cell / YARD_SIDE));
    }
    horde->goal = cy_spawn_at(world, cy_vec(0, 0));
    cy_add(world, horde->goal, cy_flow_field, .goals = {horde->goal}, .size = {12, 12});
    while (cy_count(world, cy_chaser) < HORDE) {
        int column = cy_random_int(world, "horde", 0, YARD_SIDE - 1),
            row = cy_random_int(world, "horde", 0, YARD_SIDE - 1);
        cy_vec2 place = {((float)column + 0.5f) * CELL, ((float)row + 0.5f) * CELL};
        if (!is_wall(column, row) && !cy_query_point(world, place, 0, NULL, 0)) {
            cy_actor one = cy_spawn_at(world, place);
            cy_add(world, one, cy_collider, .radius = 6, .solid = true);
            cy_add(world, one, cy_chaser, horde->goal, 90);
        }
    }
    chase_for(horde, horde->head_start);
    horde->start = cy_snapshot_create(world);
}

static void restart_horde(void* user) {
    cy_world_restore(((chase*)user)->world, ((chase*)user)->start);
}

static void step_horde(void* user) {
    chase_for(user, ((chase*)user)->steps);
}

static void make_triggers(void* user) {
    cy_world_destroy(((chase*)user)->world);
    ((chase*)user)->world = crowd_create(&(crowd_def){HORDE});
}

static void step_triggers(void* user) {
    for (int step = 0; step < ((chase*)user)->steps; step++) {
        cy_world_step(((chase*)user)->world, NULL);
    }
}

void bench_paths(bench* run) {
    measure_routes(run);
    static const char* const names[] = {"10,000 solid chasers, from all over the map",
                                        "The same after 30 seconds, packed at the doors"};
    int steps = bench_is_quick(run) ? 3 : 200;
    for (int i = 0; i < 2; i++) {
        chase horde = {9 * i * steps, steps}, triggers = {0, steps};
        make_horde(&horde);
        bench_compare(run, &(bench_comparison){
                               names[i],
                               "a step",
                               {"Coyote", &horde, restart_horde, step_horde, .items = steps},
                               {"10,000 triggers", &triggers, make_triggers, step_triggers, .items = steps},
                               4,
                               3});
        cy_snapshot_destroy(horde.start);
        cy_world_destroy(horde.world);
        cy_world_destroy(triggers.world);
    }
}
