// A breadth-first search backward from the goal. A state is a cell and how much of a jump is used up there.
#include "survey.h"

#include <stdlib.h>
#include <string.h>

#include "../play.h"

enum {
    MOST_RISE = 4,   // tiles in one jump
    MOST_REACH = 9,  // likewise, sideways; each tile of falling gives one back
    FLYER_DRIFT = 2, // tiles
    JUMP_STATES = (MOST_RISE + 1) * (MOST_REACH + 1),
    UNSEEN = UINT16_MAX,
};

enum {
    CELL_BLOCKED = 1,
    CELL_FOOTING = 2, // a new jump can start here
    CELL_LEDGE = 4,   // it cannot be entered from above
    CELL_BRICK = 8,   // it can be entered only from below
};

typedef struct Flood {
    Survey* survey;
    uint8_t* cells;  // CELL_ bits
    uint64_t* seen;  // for each cell, a bit for each state of a jump
    uint32_t* queue; // of cell * JUMP_STATES + state
    size_t queued;
    uint16_t distance; // of the states being added
} Flood;

static int clamp_index(float value, int count) {
    return (int)cy_clamp(value, 0, (float)count - 1);
}

// The cell that feet at a place stand in.
static int cell_at(const Survey* survey, cy_vec2 feet) {
    int row = clamp_index((feet.y - 1) / TILE + 1, survey->rows);
    return row * survey->columns + clamp_index(feet.x / TILE, survey->columns);
}

static uint8_t classify(Tile tile, Tile below) {
    cy_tile_collision collision = collision_of(tile);
    if (collision == CY_TILE_SOLID || tile == TILE_LAVA) {
        return CELL_BLOCKED;
    }
    bool footing = collision == CY_TILE_SLOPE || (collision_of(below) != CY_TILE_OPEN && tile != TILE_SPIKES);
    return (footing ? CELL_FOOTING : 0) | (collision == CY_TILE_ONE_WAY ? CELL_LEDGE : 0);
}

static void mark_platform(const Flood* flood, const cy_platform* platform) {
    const Survey* survey = flood->survey;
    float reach = platform->width / 2 - 1;
    cy_vec2 from = platform->from;
    cy_vec2 to = platform->to;
    int first = cell_at(survey, cy_vec(cy_min(from.x, to.x) - reach, cy_min(from.y, to.y)));
    int last = cell_at(survey, cy_vec(cy_max(from.x, to.x) + reach, cy_max(from.y, to.y)));
    for (int row = first / survey->columns; row <= last / survey->columns; row++) {
        for (int column = first % survey->columns; column <= last % survey->columns; column++) {
            flood->cells[row * survey->columns + column] |= CELL_FOOTING;
        }
    }
}

static bool is_small(const cy_world* world) {
    return cy_singleton(world, Session)->form == FORM_SMALL;
}

// It drifts, so it may be met a little to either side.
static void mark_flyer(const Flood* flood, cy_vec2 home) {
    for (int aside = -FLYER_DRIFT; aside <= FLYER_DRIFT; aside++) {
        flood->cells[cell_at(flood->survey, cy_vec(home.x + (float)aside * TILE, home.y - TILE))] |=
            CELL_FOOTING;
    }
}

static void map_cells(const Flood* flood, const cy_world* world) {
    int columns = flood->survey->columns;
    for (int cell = 0; cell < columns * flood->survey->rows; cell++) {
        int column = cell % columns;
        int row = cell / columns - 1;
        Tile tile = tile_at(world, column, row);
        bool breaks = tile == TILE_BRICK && flood->survey->is_daring && !is_small(world);
        flood->cells[cell] = breaks ? CELL_BRICK : classify(tile, tile_at(world, column, row + 1));
    }
    for (cy_cursor each = cy_all(world, cy_platform); cy_next(&each);) {
        mark_platform(flood, each.data);
    }
    for (cy_cursor each = cy_all(world, Enemy); flood->survey->is_daring && cy_next(&each);) {
        const Enemy* enemy = each.data;
        if (enemy->kind == ENEMY_FLYER) {
            mark_flyer(flood, cy_vec(cy_get(world, each.actor, cy_transform)->position.x, enemy->home_y));
        }
    }
}

static void add_state(Flood* flood, int cell, int state) {
    uint64_t bit = UINT64_C(1) << state;
    if (!(flood->seen[cell] & bit)) {
        flood->seen[cell] |= bit;
        flood->queue[flood->queued++] = (uint32_t)(cell * JUMP_STATES + state);
    }
}

static void add_every_state(Flood* flood, int cell) {
    for (int state = 0; state < JUMP_STATES; state++) {
        add_state(flood, cell, state);
    }
}

static void reach(Flood* flood, int cell, int rise, int sideways) {
    if (flood->cells[cell] & CELL_BLOCKED) {
        return;
    }
    bool is_fresh = rise == 0 && sideways == 0;
    if (is_fresh && flood->survey->distances[cell] == UNSEEN) {
        flood->survey->distances[cell] = flood->distance;
        if (flood->cells[cell] & CELL_FOOTING) {
            add_every_state(flood, cell); // however the player gets here, they can land and jump anew
        }
    }
    add_state(flood, cell, rise * (MOST_REACH + 1) + sideways);
}

// Adds the states from which one tile of movement leads to this one.
static void reach_back(Flood* flood, int cell, int rise, int sideways) {
    int columns = flood->survey->columns;
    if (rise > 0 && cell + columns < columns * flood->survey->rows) {
        reach(flood, cell + columns, rise - 1, sideways);
    }
    if (flood->cells[cell] & CELL_BRICK) {
        return;
    }
    if (sideways > 0 && cell % columns > 0) {
        reach(flood, cell - 1, rise, sideways - 1);
    }
    if (sideways > 0 && cell % columns < columns - 1) {
        reach(flood, cell + 1, rise, sideways - 1);
    }
    if (rise < MOST_RISE || cell < columns || (flood->cells[cell] & CELL_LEDGE)) {
        return;
    }
    for (int before = 0; before <= MOST_RISE; before++) {
        if (sideways < MOST_REACH) {
            reach(flood, cell - columns, before, sideways + 1);
        }
        if (sideways == 0) {
            reach(flood, cell - columns, before, 0);
        }
    }
}

static void add_goal(Flood* flood, int cell) {
    if (!(flood->cells[cell] & CELL_BLOCKED)) {
        flood->survey->distances[cell] = 0;
        add_every_state(flood, cell);
    }
    flood->survey->goal_column = cell % flood->survey->columns;
}

static void add_goals(Flood* flood, const cy_world* world) {
    const Survey* survey = flood->survey;
    const Area* area = cy_singleton(world, Area);
    const Level* level = current_level(world);
    if (survey->goal == GOAL_BOSS) {
        add_goal(flood, cell_at(survey, cy_get(world, area->boss, cy_transform)->position));
    }
    for (int row = 0; survey->goal == GOAL_FLAG && row < survey->rows; row++) {
        cy_vec2 feet = {cy_get(world, area->flag, cy_transform)->position.x, (float)row * TILE};
        if (is_at_flag(world, feet)) {
            add_goal(flood, cell_at(survey, feet));
        }
    }
    for (int i = 0; survey->goal == GOAL_POWER && i < survey->columns * (level->rows - 1); i++) {
        if (tile_at(world, i % survey->columns, i / survey->columns) == TILE_POWER_BLOCK) {
            add_goal(flood, cell_at(survey, middle_of_cell(i % survey->columns, i / survey->columns + 1)));
        }
    }
    for (int i = 0; survey->goal == GOAL_PIPE && i < level->pipe_count; i++) {
        cy_rect box = level->pipes[i].box;
        if (level->pipes[i].leads_on) {
            add_goal(flood, cell_at(survey, cy_vec(box.x + TILE / 2, box.y)));
            add_goal(flood, cell_at(survey, cy_vec(box.x + box.width - TILE / 2, box.y)));
        }
    }
}

static void spread(Flood* flood) {
    size_t next = 0;
    while (next < flood->queued && flood->distance < UNSEEN - 1) {
        flood->distance++;
        for (size_t end = flood->queued; next < end; next++) {
            int state = (int)(flood->queue[next] % JUMP_STATES);
            reach_back(flood, (int)(flood->queue[next] / JUMP_STATES), state / (MOST_REACH + 1),
                       state % (MOST_REACH + 1));
        }
    }
}

static bool has_power_block(const cy_world* world) {
    int columns = current_level(world)->columns;
    for (int i = 0; i < columns * current_level(world)->rows; i++) {
        if (tile_at(world, i % columns, i / columns) == TILE_POWER_BLOCK) {
            return true;
        }
    }
    return false;
}

bool has_goal(const cy_world* world, Goal goal) {
    const Area* area = cy_singleton(world, Area);
    if (goal == GOAL_POWER) {
        return is_small(world) && has_power_block(world);
    }
    if (goal != GOAL_PIPE) {
        return cy_is_alive(world, goal == GOAL_BOSS ? area->boss : area->flag);
    }
    const Level* level = current_level(world);
    for (int i = 0; i < level->pipe_count; i++) {
        if (level->pipes[i].leads_on) {
            return true;
        }
    }
    return false;
}

static bool flood_area(Survey* survey, const cy_allocator* allocator, const cy_world* world, Goal goal,
                       bool is_daring) {
    survey_free(survey, allocator);
    int columns = current_level(world)->columns;
    int rows = current_level(world)->rows + 1;
    size_t cells = (size_t)columns * (size_t)rows;
    *survey = (Survey){.goal = goal,
                       .is_daring = is_daring,
                       .columns = columns,
                       .rows = rows,
                       .distances = cy_alloc(allocator, cells * sizeof(uint16_t))};
    Flood flood = {.survey = survey,
                   .cells = cy_alloc(allocator, cells),
                   .seen = cy_alloc(allocator, cells * sizeof(uint64_t)),
                   .queue = cy_realloc(allocator, NULL, cells * JUMP_STATES * sizeof(uint32_t))};
    bool has_memory = survey->distances && flood.cells && flood.seen && flood.queue;
    if (has_memory) {
        memset(survey->distances, 0xff, cells * sizeof(uint16_t));
        map_cells(&flood, world);
        add_goals(&flood, world);
        spread(&flood);
    }
    cy_free(allocator, flood.cells);
    cy_free(allocator, flood.seen);
    cy_free(allocator, flood.queue);
    return has_memory;
}

bool survey_area(Survey* survey, const cy_allocator* allocator, const cy_world* world, Goal goal) {
    if (!flood_area(survey, allocator, world, goal, false)) {
        return false;
    }
    cy_vec2 feet = cy_get(world, cy_singleton(world, Area)->player, cy_transform)->position;
    return survey_reaches(survey, feet) || flood_area(survey, allocator, world, goal, true);
}

void survey_free(Survey* survey, const cy_allocator* allocator) {
    cy_free(allocator, survey->distances);
    *survey = (Survey){0};
}

bool survey_reaches(const Survey* survey, cy_vec2 feet) {
    return survey->distances[cell_at(survey, feet)] != UNSEEN;
}

float survey_distance(const Survey* survey, cy_vec2 feet) {
    int cell = cell_at(survey, feet);
    int distance = survey->distances[cell];
    return (float)(distance == UNSEEN ? distance + abs(cell % survey->columns - survey->goal_column)
                                      : distance);
}
