// From a grid of symbols to a level: its tiles, and the lists of all that is larger than a tile or moves.
#include "level.h"

#include <string.h>

// Symbols that leave their cell empty. Those in the first list become actors.
static const char actor_symbols[] = "gnfvKHLF";
static const char other_symbols[] = ". pt";

static const struct {
    char symbol;
    Tile tile;
} tile_symbols[] = {
    {'#', TILE_GROUND_BURIED},
    {'=', TILE_STONE},
    {'-', TILE_LEDGE},
    {'B', TILE_BRICK},
    {'?', TILE_COIN_BLOCK},
    {'M', TILE_POWER_BLOCK},
    {'S', TILE_STAR_BLOCK},
    {'o', TILE_COIN},
    {'^', TILE_SPIKES},
    {'~', TILE_LAVA},
    {'[', TILE_PIPE},
    {']', TILE_PIPE},
    {'{', TILE_PIPE},
    {'}', TILE_PIPE},
    {'/', TILE_SLOPE_UP},
    {'\\', TILE_SLOPE_DOWN},
    {'1', TILE_GENTLE_UP_LOW},
    {'2', TILE_GENTLE_UP_HIGH},
    {'3', TILE_GENTLE_DOWN_HIGH},
    {'4', TILE_GENTLE_DOWN_LOW},
};

// Rows count from the top of the area, which is above the plan's first row if it has fewer than VIEW_ROWS.
typedef struct Reader {
    const LevelPlan* plan;
    cy_error* error;
    Level* level;
    cy_cell* cells;
    Spawn* spawns;
    Pipe* pipes;
    cy_rect* pools;
    cy_vec2* torches;
} Reader;

static bool is_among(char symbol, const char* symbols) {
    return symbol && strchr(symbols, symbol);
}

static Tile tile_for(char symbol) {
    for (size_t i = 0; i < sizeof tile_symbols / sizeof *tile_symbols; i++) {
        if (tile_symbols[i].symbol == symbol) {
            return tile_symbols[i].tile;
        }
    }
    return TILE_EMPTY;
}

static int rows_of(const LevelPlan* plan) {
    return plan->rows > VIEW_ROWS ? plan->rows : VIEW_ROWS;
}

static char symbol_at(const Reader* reader, int column, int row) {
    const LevelPlan* plan = reader->plan;
    row -= rows_of(plan) - plan->rows;
    if (column < 0 || column >= plan->columns || row < 0 || row >= plan->rows) {
        return '.';
    }
    return plan->symbols[row * plan->columns + column];
}

static int first_line_of(const LevelPlan* plan) {
    return plan->first_line > 0 ? plan->first_line : 1;
}

static int line_of(const Reader* reader, int row) {
    return first_line_of(reader->plan) + row - (rows_of(reader->plan) - reader->plan->rows);
}

static cy_result refuse(const Reader* reader, int column, int row, const char* cause) {
    return cy_fail_at(reader->error, CY_MAP_INVALID, reader->plan->file, line_of(reader, row), column + 1,
                      "'%c' %s", symbol_at(reader, column, row), cause);
}

cy_result check_plan_size(const LevelPlan* plan, int line, cy_error* error) {
    if (plan->columns > MAX_LEVEL_COLUMNS) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, plan->file, line, MAX_LEVEL_COLUMNS + 1,
                          "too many columns; a level has at most %d", MAX_LEVEL_COLUMNS);
    }
    if ((int64_t)plan->columns * plan->rows > MAX_LEVEL_CELLS) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, plan->file, line, 1,
                          "too many rows; a level has at most %d cells", MAX_LEVEL_CELLS);
    }
    return CY_OK;
}

static size_t count_symbols(const LevelPlan* plan, const char* symbols) {
    size_t count = 0;
    for (int i = 0; i < plan->columns * plan->rows; i++) {
        count += is_among(plan->symbols[i], symbols);
    }
    return count;
}

static cy_result refuse_second(const Reader* reader, char symbol, const char* name) {
    const LevelPlan* plan = reader->plan;
    int first = -1;
    for (int i = 0; i < plan->columns * plan->rows; i++) {
        if (plan->symbols[i] != symbol) {
            continue;
        }
        if (first >= 0) {
            int line = first_line_of(plan);
            return cy_fail_at(reader->error, CY_MAP_INVALID, plan->file, line + i / plan->columns,
                              i % plan->columns + 1, "a second %s '%c'; the first is at line %d, column %d",
                              name, symbol, line + first / plan->columns, first % plan->columns + 1);
        }
        first = i;
    }
    return CY_OK;
}

static bool is_pipe_mouth(const Reader* reader, int column, int row) {
    char symbol = symbol_at(reader, column, row);
    return symbol == '{' || (symbol == '[' && !is_among(symbol_at(reader, column, row - 1), "[{"));
}

// The left column of the pipe whose mouth is just under a cell, or -1.
static int pipe_under(const Reader* reader, int column, int row) {
    if (is_pipe_mouth(reader, column, row + 1)) {
        return column;
    }
    return is_pipe_mouth(reader, column - 1, row + 1) ? column - 1 : -1;
}

static cy_vec2 feet_in(int column, int row) {
    return cy_vec(((float)column + 0.5f) * TILE, (float)(row + 1) * TILE);
}

static cy_vec2 feet_on_pipe(int left_column, int row) {
    return cy_vec((float)(left_column + 1) * TILE, (float)(row + 1) * TILE);
}

static cy_rect cells_box(int column, int row, int columns, int rows) {
    return (cy_rect){(float)column * TILE, (float)row * TILE, (float)columns * TILE, (float)rows * TILE};
}

static cy_result read_pipe(const Reader* reader, int column, int row) {
    char symbol = symbol_at(reader, column, row);
    bool is_left = is_among(symbol, "[{");
    bool leads_on = is_among(symbol, "{}");
    char partner = symbol_at(reader, column + (is_left ? 1 : -1), row);
    if (partner != (leads_on ? "{}" : "[]")[is_left]) {
        return refuse(reader, column, row, "is half of a pipe; write [] or {}");
    }
    if (is_pipe_mouth(reader, column, row)) {
        int rows = 1;
        while (symbol_at(reader, column, row + rows) == '[') {
            rows++;
        }
        reader->pipes[reader->level->pipe_count++] = (Pipe){cells_box(column, row, 2, rows), leads_on};
    }
    return CY_OK;
}

static bool is_new_lava(const Reader* reader, int column, int row) {
    return symbol_at(reader, column, row) == '~' &&
           reader->cells[row * reader->plan->columns + column] != TILE_LAVA;
}

static int new_lava_width(const Reader* reader, int column, int row) {
    int width = 0;
    while (is_new_lava(reader, column + width, row)) {
        width++;
    }
    return width;
}

// Takes the widest rectangle of lava that starts here. What is left of a ragged lake makes further pools.
static void read_pool(const Reader* reader, int column, int row) {
    int columns = new_lava_width(reader, column, row);
    int rows = 0;
    while (new_lava_width(reader, column, row + rows) >= columns) {
        for (int i = 0; i < columns; i++) {
            reader->cells[(row + rows) * reader->plan->columns + column + i] = TILE_LAVA;
        }
        rows++;
    }
    reader->pools[reader->level->pool_count++] = cells_box(column, row, columns, rows);
}

static void read_start(const Reader* reader, int column, int row) {
    int pipe = pipe_under(reader, column, row);
    bool on_pipe = pipe >= 0 && tile_for(symbol_at(reader, pipe, row)) == TILE_EMPTY &&
                   tile_for(symbol_at(reader, pipe + 1, row)) == TILE_EMPTY;
    reader->level->starts_on_pipe = on_pipe;
    reader->level->start = on_pipe ? feet_on_pipe(pipe, row) : feet_in(column, row);
}

static cy_result read_spawn(const Reader* reader, int column, int row) {
    Spawn spawn = {symbol_at(reader, column, row), feet_in(column, row)};
    if (spawn.symbol == 'v') {
        int pipe = pipe_under(reader, column, row);
        if (pipe < 0) {
            return refuse(reader, column, row, "is a plant, which must be just above a pipe's mouth");
        }
        spawn.feet = feet_on_pipe(pipe, row);
    }
    reader->spawns[reader->level->spawn_count++] = spawn;
    return CY_OK;
}

static cy_result read_cell(const Reader* reader, int column, int row) {
    char symbol = symbol_at(reader, column, row);
    Tile tile = tile_for(symbol);
    if (is_new_lava(reader, column, row)) {
        read_pool(reader, column, row);
    }
    reader->cells[row * reader->plan->columns + column] = tile;
    if (tile == TILE_PIPE) {
        return read_pipe(reader, column, row);
    }
    if (is_among(symbol, actor_symbols)) {
        return read_spawn(reader, column, row);
    }
    if (symbol == 'p') {
        read_start(reader, column, row);
    } else if (symbol == 't') {
        reader->torches[reader->level->torch_count++] = cy_vec_sub(feet_in(column, row), cy_vec(0, TILE / 2));
    } else if (tile == TILE_EMPTY && !is_among(symbol, other_symbols)) {
        return cy_fail_at(reader->error, CY_MAP_INVALID, reader->plan->file, line_of(reader, row), column + 1,
                          "unknown symbol '%c'", symbol);
    }
    return CY_OK;
}

static bool make_room(cy_catalog* catalog, Reader* reader) {
    const LevelPlan* plan = reader->plan;
    reader->level = cy_catalog_alloc(catalog, sizeof(Level));
    // One spare of each, so that none is of no size.
    reader->cells =
        cy_catalog_alloc(catalog, ((size_t)plan->columns * (size_t)rows_of(plan) + 1) * sizeof(cy_cell));
    reader->spawns = cy_catalog_alloc(catalog, (count_symbols(plan, actor_symbols) + 1) * sizeof(Spawn));
    reader->pipes = cy_catalog_alloc(catalog, (count_symbols(plan, "[{") + 1) * sizeof(Pipe));
    reader->pools = cy_catalog_alloc(catalog, (count_symbols(plan, "~") + 1) * sizeof(cy_rect));
    reader->torches = cy_catalog_alloc(catalog, (count_symbols(plan, "t") + 1) * sizeof(cy_vec2));
    return reader->level && reader->cells && reader->spawns && reader->pipes && reader->pools &&
           reader->torches;
}

static cy_result read_level(cy_catalog* catalog, Reader* reader) {
    const LevelPlan* plan = reader->plan;
    if (check_plan_size(plan, first_line_of(plan), reader->error)) {
        return reader->error->code;
    }
    if (!make_room(catalog, reader)) {
        return cy_fail_at(reader->error, CY_OUT_OF_MEMORY, plan->file, 0, 0, "no memory for the level");
    }
    *reader->level = (Level){.theme = plan->theme,
                             .columns = plan->columns,
                             .rows = rows_of(plan),
                             .cells = reader->cells,
                             .spawns = reader->spawns,
                             .pipes = reader->pipes,
                             .pools = reader->pools,
                             .torches = reader->torches};
    for (int i = 0; i < plan->columns * rows_of(plan); i++) {
        if (read_cell(reader, i % plan->columns, i / plan->columns)) {
            return CY_MAP_INVALID;
        }
    }
    if (count_symbols(plan, "p") == 0) {
        return cy_fail_at(reader->error, CY_MAP_INVALID, plan->file, first_line_of(plan), 1,
                          "no start; put a 'p' where the player begins");
    }
    bool repeats = refuse_second(reader, 'p', "start") || refuse_second(reader, 'F', "flag") ||
                   refuse_second(reader, 'K', "boss");
    return repeats ? CY_MAP_INVALID : CY_OK;
}

const Level* level_from_plan(cy_catalog* catalog, const LevelPlan* plan) {
    cy_error error;
    Reader reader = {.plan = plan, .error = &error};
    if (read_level(catalog, &reader)) {
        cy_catalog_fail(catalog, &error);
        return NULL;
    }
    return reader.level;
}
