// From an editor's map to a grid of symbols. Only classes and what tiles stop count; the game draws its own
// art.
#include "level_map.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include <coyote/map.h>

static const struct {
    const char* type;
    char symbol;
} classes[] = {
    {"ground", '#'}, {"dirt", '#'},       {"wall", '#'},        {"walls", '#'},      {"stone", '='},
    {"brick", 'B'},  {"coin_block", '?'}, {"power_block", 'M'}, {"star_block", 'S'}, {"spikes", '^'},
    {"lava", '~'},   {"coin", 'o'},       {"torch", 't'},       {"pipe", '['},       {"warp_pipe", '{'},
    {"start", 'p'},  {"player", 'p'},     {"flag", 'F'},        {"slime", 'g'},      {"snail", 'n'},
    {"flyer", 'f'},  {"plant", 'v'},      {"boss", 'K'},        {"ferry", 'H'},      {"lift", 'L'},
};

static const struct {
    float left, right;
    char symbol;
} slopes[] = {{0, 1, '/'}, {1, 0, '\\'}, {0, 0.5f, '1'}, {0.5f, 1, '2'}, {1, 0.5f, '3'}, {0.5f, 0, '4'}};

enum {
    HEADROOM = 4 // rows
};

// Columns and rows are the editor's.
typedef struct Reader {
    cy_catalog* catalog;
    const cy_map* map;
    const char* path;
    cy_vec2 cell_size;
    cy_cell_range used;  // around all that was put
    cy_cell_range whole; // of the map
    cy_cell_range area;  // that becomes the level
    int screen_bottom;   // where the level ends if it fits one screen
    char* symbols;       // of the area; NULL while the map is only being measured
    cy_error error;
} Reader;

static void refuse(Reader* reader, int column, int row, const char* cause) {
    if (!reader->error.code) {
        cy_fail_at(&reader->error, CY_MAP_INVALID, reader->path, 0, 0, "column %d, row %d: %s", column, row,
                   cause);
    }
}

// `word` is in lower case. LDtk gives names a capital.
static bool is_word(const char* text, const char* word) {
    while (*word && (*text == *word || (*text >= 'A' && *text <= 'Z' && *text - 'A' + 'a' == *word))) {
        text++;
        word++;
    }
    return !*text && !*word;
}

static char symbol_of_class(const char* type) {
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        if (is_word(type, classes[i].type)) {
            return classes[i].symbol;
        }
    }
    return 0;
}

// 0 for scenery, and a space for a slope that the game has no picture of.
static char symbol_of_shape(const cy_tile* tile, cy_cell cell) {
    if (tile->collision != CY_TILE_SLOPE || cell & (CY_CELL_FLIP_Y | CY_CELL_FLIP_DIAGONAL)) {
        return tile->collision == CY_TILE_OPEN ? 0 : tile->collision == CY_TILE_ONE_WAY ? '-' : '#';
    }
    float left = cell & CY_CELL_FLIP_X ? tile->right : tile->left;
    float right = cell & CY_CELL_FLIP_X ? tile->left : tile->right;
    for (size_t i = 0; i < sizeof slopes / sizeof *slopes; i++) {
        if (slopes[i].left == left && slopes[i].right == right) {
            return slopes[i].symbol;
        }
    }
    return ' ';
}

static bool holds(cy_cell_range range, int column, int row) {
    return column >= range.left && column < range.right && row >= range.top && row < range.bottom;
}

static char* symbol_at(const Reader* reader, int column, int row) {
    cy_cell_range area = reader->area;
    return holds(area, column, row)
               ? &reader->symbols[(row - area.top) * (area.right - area.left) + column - area.left]
               : NULL;
}

static int cell_of(float place, float size) {
    const float farthest = 1e8f;
    return (int)floorf(cy_clamp(place / size, -farthest, farthest));
}

static bool is_terrain(char symbol) {
    return strchr("#=-B?MS/\\1234[{", symbol);
}

// Terrain may cover other terrain, as it does in the editor. Anything else would be lost.
static void put(Reader* reader, cy_vec2 place, char symbol) {
    int column = cell_of(place.x, reader->cell_size.x);
    int row = cell_of(place.y, reader->cell_size.y);
    cy_cell_range* used = &reader->used;
    *used = (cy_cell_range){column < used->left ? column : used->left, row < used->top ? row : used->top,
                            column < used->right ? used->right : column + 1,
                            row < used->bottom ? used->bottom : row + 1};
    if (!reader->symbols) {
        return;
    }
    char* cell = symbol_at(reader, column, row);
    if (!cell) {
        refuse(reader, column, row, "this is outside the map");
    } else if (symbol == ' ') {
        refuse(reader, column, row,
               "a slope's ends must be at the bottom, middle or top of its tile, and differ");
    } else if (*cell != '.' && *cell != symbol && !(is_terrain(*cell) && is_terrain(symbol))) {
        refuse(reader, column, row, "two things are in one cell; move one of them");
    } else {
        *cell = symbol;
    }
}

// The map is read twice, and this speaks only the first time.
static void warn_of_class(const Reader* reader, const char* what, const char* type) {
    if (!reader->symbols) {
        cy_print(NULL, CY_LOG_WARNING, "%s: the game has no %s \"%s\", so it is left out", reader->path, what,
                 type);
    }
}

static void read_cells(Reader* reader, const cy_map_layer* layer) {
    const cy_tilemap_def* grid = &layer->tilemap;
    const cy_tile* tiles = cy_tileset_find(reader->catalog, cy_id_of(grid->tileset))->tiles;
    bool fits = grid->cell_size.x == reader->cell_size.x && grid->cell_size.y == reader->cell_size.y;
    cy_cell unknown = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        cy_cell tile = grid->cells[i] & CY_CELL_TILE;
        int column = i % grid->columns;
        int row = i / grid->columns;
        char symbol = tile ? symbol_of_class(reader->map->tiles[tile].type) : 0;
        symbol = symbol || !tile ? symbol : symbol_of_shape(&tiles[tile], grid->cells[i]);
        unknown = !symbol && reader->map->tiles[tile].type[0] ? tile : unknown;
        if (symbol && !fits) {
            refuse(reader, column, row, "this tile's layer has another grid size than the rest of the level");
        } else if (symbol) {
            cy_vec2 middle = {((float)column + 0.5f) * grid->cell_size.x,
                              ((float)row + 0.5f) * grid->cell_size.y};
            put(reader, cy_vec_add(grid->position, middle), symbol);
        }
    }
    if (unknown) {
        warn_of_class(reader, "tile", reader->map->tiles[unknown].type);
    }
}

// An object is in the cell of its feet, even if it was dropped a little into the ground.
static void read_object(Reader* reader, const cy_map_object* object) {
    const char* type = object->type[0] ? object->type : object->name;
    char symbol = symbol_of_class(type);
    if (symbol) {
        float feet = object->position.y + object->size.y / 2;
        put(reader, cy_vec(object->position.x, feet - reader->cell_size.y / 4), symbol);
    } else if (type[0]) {
        warn_of_class(reader, "object", type);
    }
}

static void read_layers(Reader* reader) {
    for (int i = 0; i < reader->map->layer_count; i++) {
        const cy_map_layer* layer = &reader->map->layers[i];
        if (layer->kind == CY_LAYER_IMAGE || layer->tilemap.parallax.x != 0 ||
            layer->tilemap.parallax.y != 0) {
            continue;
        }
        if (layer->tilemap.cells) {
            read_cells(reader, layer);
        }
        for (int j = 0; j < layer->object_count; j++) {
            read_object(reader, &layer->objects[j]);
        }
    }
}

// The bottom 14 rows of the map, or of all that an infinite one holds. If anything is higher, the rows that
// hold everything, with some room above.
static void choose_area(Reader* reader) {
    const cy_map* map = reader->map;
    reader->cell_size = map->cell_size;
    for (int i = 0; i < map->layer_count; i++) {
        reader->cell_size =
            map->layers[i].kind == CY_LAYER_VALUES ? map->layers[i].tilemap.cell_size : reader->cell_size;
    }
    reader->used = (cy_cell_range){INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    read_layers(reader);
    cy_cell_range whole = {0, 0, -cell_of(-map->bounds.width, reader->cell_size.x),
                           -cell_of(-map->bounds.height, reader->cell_size.y)};
    reader->whole = map->infinite && reader->used.right > reader->used.left ? reader->used : whole;
    reader->area = reader->whole;
    int highest = reader->used.top > reader->whole.top ? reader->used.top : reader->whole.top;
    cy_cell_range* area = &reader->area;
    reader->screen_bottom = area->bottom;
    area->top = area->bottom - VIEW_ROWS;
    if (highest < area->top) {
        area->bottom = reader->used.bottom < area->bottom ? reader->used.bottom : area->bottom;
        reader->screen_bottom = area->bottom < highest + VIEW_ROWS ? area->bottom : highest + VIEW_ROWS;
        area->top = map->infinite || highest > HEADROOM ? highest - HEADROOM : 0;
        area->top =
            area->top < reader->screen_bottom - VIEW_ROWS ? area->top : reader->screen_bottom - VIEW_ROWS;
    }
    if (area->right - area->left > MAX_LEVEL_COLUMNS) {
        refuse(reader, area->left + MAX_LEVEL_COLUMNS, 0, "too many columns; a level has at most 4,096");
    } else if ((int64_t)(area->right - area->left) * (area->bottom - area->top) > MAX_LEVEL_CELLS) {
        refuse(reader, area->left, area->bottom - 1, "too many rows; a level has at most 1,048,576 cells");
    }
}

// Deep ground and lava are no reason to scroll.
static bool fits_one_screen(const Reader* reader) {
    for (int row = reader->screen_bottom; row < reader->area.bottom; row++) {
        for (int column = reader->area.left; column < reader->area.right; column++) {
            char symbol = *symbol_at(reader, column, row);
            if (symbol != '.' &&
                !(strchr("#~", symbol) && *symbol_at(reader, column, reader->screen_bottom - 1) == symbol)) {
                return false;
            }
        }
    }
    return true;
}

// Both halves of a pipe have one class, so they are paired from the left.
static void check_pipes_and_plants(Reader* reader, int column, int row) {
    char* cell = symbol_at(reader, column, row);
    char* right = symbol_at(reader, column + 1, row);
    const char* below = symbol_at(reader, column, row + 1);
    if ((*cell == '[' || *cell == '{') && right && *right == *cell) {
        *right = *cell == '[' ? ']' : '}';
    } else if (*cell == '[' || *cell == '{') {
        refuse(reader, column, row, "this is half of a pipe, which is two tiles wide");
    } else if (*cell == 'v' && !(below && strchr("[{", *below))) {
        refuse(reader, column, row, "a plant must be just above a pipe's mouth");
    }
}

// The plan's own checks speak of lines and symbols, which a map does not have.
static void check_symbols(Reader* reader) {
    static const char single[] = "pFK";
    static const char* const repeated[] = {"a second start", "a second flag", "a second boss"};
    int counts[sizeof single] = {0};
    for (int row = reader->area.top; row < reader->area.bottom; row++) {
        for (int column = reader->area.left; column < reader->area.right; column++) {
            check_pipes_and_plants(reader, column, row);
            const char* found = strchr(single, *symbol_at(reader, column, row));
            if (found && counts[found - single]++ > 0) {
                refuse(reader, column, row, repeated[found - single]);
            }
        }
    }
    if (counts[0] == 0 && !reader->error.code) {
        cy_fail_at(&reader->error, CY_MAP_INVALID, reader->path, 0, 0,
                   "no start; add a tile or object of the class \"start\"");
    }
}

static Theme read_theme(Reader* reader) {
    static const char* const names[] = {"grassland", "cave", "castle"};
    const char* name = cy_property_text(reader->map->properties, "theme", names[0]);
    for (Theme theme = THEME_GRASSLAND; theme <= THEME_CASTLE; theme++) {
        if (is_word(name, names[theme])) {
            return theme;
        }
    }
    cy_fail_at(&reader->error, CY_MAP_INVALID, reader->path, 0, 0,
               "unknown theme \"%s\"; the themes are grassland, cave and castle", name);
    return THEME_GRASSLAND;
}

static cy_result read_plan(Reader* reader, LevelPlan* plan) {
    if (reader->map->layout.orientation != CY_ORTHOGONAL) {
        return cy_fail_at(&reader->error, CY_MAP_INVALID, reader->path, 0, 0,
                          "a level's map must be orthogonal");
    }
    Theme theme = read_theme(reader);
    choose_area(reader);
    if (reader->error.code) {
        return reader->error.code;
    }
    int columns = reader->area.right - reader->area.left, rows = reader->area.bottom - reader->area.top;
    reader->symbols = cy_catalog_alloc(reader->catalog, (size_t)columns * (size_t)rows);
    if (!reader->symbols) {
        return cy_fail_at(&reader->error, CY_OUT_OF_MEMORY, reader->path, 0, 0, "no memory for the level");
    }
    memset(reader->symbols, '.', (size_t)columns * (size_t)rows);
    read_layers(reader);
    check_symbols(reader);
    *plan = (LevelPlan){reader->path, theme, columns, rows, reader->symbols};
    if (fits_one_screen(reader)) {
        plan->symbols = symbol_at(reader, reader->area.left, reader->screen_bottom - VIEW_ROWS);
        plan->rows = VIEW_ROWS;
    }
    return reader->error.code;
}

static const Level* level_from_map_file(cy_catalog* catalog, const char* path) {
    // A new IntGrid in LDtk has one value, with no name.
    cy_map_def def = {.name = "level", .path = path, .rules = {{"1", CY_TILE_SOLID}}};
    Reader reader = {catalog, cy_load_map(catalog, &def), path};
    LevelPlan plan;
    if (!reader.map) {
        return NULL;
    }
    if (read_plan(&reader, &plan)) {
        cy_catalog_fail(catalog, &reader.error);
        return NULL;
    }
    return level_from_plan(catalog, &plan);
}

// A text level may start with the { of a pipe, but never has a quote after it.
static bool is_map(const char* text) {
    static const char blanks[] = " \t\n";
    text += strspn(text, blanks);
    return text[0] == '<' || (text[0] == '{' && text[1 + strspn(text + 1, blanks)] == '"');
}

const Level* level_from_any_file(cy_catalog* catalog, const char* path) {
    const char* text = cy_catalog_read(catalog, path);
    if (!text) {
        return NULL;
    }
    return is_map(text) ? level_from_map_file(catalog, path) : level_from_text_file(catalog, path);
}
