#include "sim/tiles/tile_layout.h"

enum {
    FARTHEST_CELL = 1 << 29, // keeps sums of indices inside an int
    // Cells along an axis, so that a tiny repeating picture cannot stall a frame.
    MOST_REPEATS_ONE_WAY = CY_MAX_IMAGE_SIDE,
    MOST_REPEATS_BOTH_WAYS = 1024,
};

// From `first` up to but not including `end`.
typedef struct span {
    int first, end;
} span;

typedef struct walk {
    const cy_tilemap* layer;
    const cy_cell* cells;
    cy_cell tile_count;
    cy_vec2 low, high; // a cell's corner must lie between these to matter
    cy_cell_visitor* visit;
    void* user;
} walk;

static bool is_staggered(const cy_tilemap* layer) {
    return layer->layout.orientation == CY_STAGGERED || layer->layout.orientation == CY_HEXAGONAL;
}

// From one cell to the next, along each axis of a plain or staggered layer.
static cy_vec2 pitch_of(const cy_tilemap* layer) {
    cy_vec2 size = layer->cell_size;
    if (!is_staggered(layer)) {
        return size;
    }
    float side = layer->layout.orientation == CY_HEXAGONAL ? cy_max(layer->layout.hex_side, 0) : 0;
    return layer->layout.stagger_x ? cy_vec((size.x + side) / 2, size.y)
                                   : cy_vec(size.x, (size.y + side) / 2);
}

static bool is_shifted(const cy_tilemap* layer, int index) {
    return (index & 1) != layer->layout.stagger_even;
}

cy_vec2 cy_cell_corner(const cy_tilemap* layer, int column, int row) {
    cy_vec2 half = cy_vec_scale(layer->cell_size, 0.5f);
    if (layer->layout.orientation == CY_ISOMETRIC) {
        return cy_vec((float)(column - row + layer->rows - 1) * half.x, (float)(column + row) * half.y);
    }
    cy_vec2 pitch = pitch_of(layer);
    cy_vec2 corner = {(float)column * pitch.x, (float)row * pitch.y};
    if (layer->layout.orientation == CY_OBLIQUE) {
        // A picture stands on its cell's bottom left corner.
        return cy_vec_add(
            corner, cy_vec((float)(row + 1) * layer->layout.skew.x, (float)column * layer->layout.skew.y));
    }
    if (is_staggered(layer) && layer->layout.stagger_x) {
        corner.y += is_shifted(layer, column) ? half.y : 0;
    } else if (is_staggered(layer)) {
        corner.x += is_shifted(layer, row) ? half.x : 0;
    }
    return corner;
}

cy_vec2 cy_layer_extent(const cy_tilemap* layer) {
    cy_vec2 size = layer->cell_size;
    if (layer->layout.orientation == CY_ISOMETRIC) {
        return cy_vec_scale(size, (float)(layer->columns + layer->rows) / 2);
    }
    cy_vec2 pitch = pitch_of(layer);
    cy_vec2 extent = {(float)(layer->columns - 1) * pitch.x + size.x,
                      (float)(layer->rows - 1) * pitch.y + size.y};
    if (layer->layout.orientation == CY_OBLIQUE) {
        extent.x += fabsf(layer->layout.skew.x) * (float)layer->rows;
        extent.y += fabsf(layer->layout.skew.y) * (float)layer->columns;
    } else if (is_staggered(layer) && layer->layout.stagger_x) {
        extent.y += layer->columns > 1 ? size.y / 2 : 0;
    } else if (is_staggered(layer)) {
        extent.x += layer->rows > 1 ? size.x / 2 : 0;
    }
    return extent;
}

cy_tile_pose cy_cell_pose(cy_cell cell, cy_orientation orientation) {
    cy_tile_pose pose = {.flip_x = cell & CY_CELL_FLIP_X, .flip_y = cell & CY_CELL_FLIP_Y};
    if (orientation == CY_HEXAGONAL) {
        int sixths = (cell & CY_CELL_FLIP_DIAGONAL ? 1 : 0) + (cell & CY_CELL_TURN_120 ? 2 : 0);
        pose.rotation = (float)sixths * (CY_PI / 3);
    } else if (cell & CY_CELL_FLIP_DIAGONAL) {
        // Swapping x and y is a mirror and a quarter turn, and the turn makes the other flips change places.
        pose = (cy_tile_pose){
            .flip_x = pose.flip_y, .flip_y = !pose.flip_x, .sideways = true, .rotation = CY_PI / 2};
    }
    return pose;
}

// Not a number becomes `low`.
static int clamp_index(float index, int low, int high) {
    return index > (float)low ? (index < (float)high ? (int)index : high) : low;
}

// The indices, of those in `limit`, whose multiples of `pitch` lie between `low` and `high`.
static span span_between(float low, float high, float pitch, span limit) {
    return (span){clamp_index(floorf(low / pitch) + 1, limit.first, limit.end),
                  clamp_index(ceilf(high / pitch), limit.first, limit.end)};
}

// `repeats` is 0 for a layer that does not.
static span plain_span(float low, float high, float pitch, int count, int repeats) {
    if (!repeats) {
        return span_between(low, high, pitch, (span){0, count});
    }
    span found = span_between(low, high, pitch, (span){-FARTHEST_CELL, FARTHEST_CELL});
    int most = count > repeats ? count : repeats;
    found.end = found.end - found.first > most ? found.first + most : found.end;
    return found;
}

static int wrap(int index, int count) {
    return index >= 0 && index < count ? index : (index % count + count) % count;
}

static bool is_drawn(const walk* cells, cy_cell cell) {
    return (cell & CY_CELL_TILE) && (cell & CY_CELL_TILE) < cells->tile_count;
}

static void visit_cell(const walk* cells, int column, int row) {
    cy_cell cell = cells->cells[(size_t)row * (size_t)cells->layer->columns + (size_t)column];
    if (is_drawn(cells, cell)) {
        cy_vec2 corner = cy_cell_corner(cells->layer, column, row);
        cy_vec2 end = cy_vec_add(corner, cells->layer->cell_size);
        cells->visit(cells->user, cell, (cy_edges){corner.x, corner.y, end.x, end.y});
    }
}

static void walk_plain(const walk* cells) {
    const cy_tilemap* layer = cells->layer;
    cy_vec2 size = layer->cell_size;
    int most =
        layer->layout.repeat_x && layer->layout.repeat_y ? MOST_REPEATS_BOTH_WAYS : MOST_REPEATS_ONE_WAY;
    span across =
        plain_span(cells->low.x, cells->high.x, size.x, layer->columns, layer->layout.repeat_x ? most : 0);
    span down =
        plain_span(cells->low.y, cells->high.y, size.y, layer->rows, layer->layout.repeat_y ? most : 0);
    for (int i = 0; i < down.end - down.first; i++) {
        int row = layer->layout.upward ? down.end - 1 - i : down.first + i;
        const cy_cell* line = cells->cells + (size_t)wrap(row, layer->rows) * (size_t)layer->columns;
        for (int j = 0; j < across.end - across.first; j++) {
            int column = layer->layout.leftward ? across.end - 1 - j : across.first + j;
            cy_cell cell = line[wrap(column, layer->columns)];
            if (is_drawn(cells, cell)) {
                cells->visit(cells->user, cell,
                             (cy_edges){(float)column * size.x, (float)row * size.y,
                                        (float)(column + 1) * size.x, (float)(row + 1) * size.y});
            }
        }
    }
}

// Along one line of the screen, column + row stays the same.
static void walk_isometric(const walk* cells) {
    const cy_tilemap* layer = cells->layer;
    cy_vec2 size = layer->cell_size;
    span lines =
        span_between(cells->low.y, cells->high.y, size.y / 2, (span){0, layer->columns + layer->rows - 1});
    for (int line = lines.first; line < lines.end; line++) {
        span inside = {line < layer->rows ? 0 : line - layer->rows + 1,
                       line < layer->columns ? line + 1 : layer->columns};
        float start = cy_cell_corner(layer, 0, line).x;
        span across = span_between(cells->low.x - start, cells->high.x - start, size.x, inside);
        for (int column = across.first; column < across.end; column++) {
            visit_cell(cells, column, line - column);
        }
    }
}

static void walk_staggered(const walk* cells) {
    const cy_tilemap* layer = cells->layer;
    bool by_columns = layer->layout.stagger_x;
    cy_vec2 pitch = pitch_of(layer);
    cy_vec2 low = cy_vec_sub(cells->low, by_columns ? cy_vec(0, pitch.y / 2) : cy_vec(pitch.x / 2, 0));
    span across = span_between(low.x, cells->high.x, pitch.x, (span){0, layer->columns});
    span down = span_between(low.y, cells->high.y, pitch.y, (span){0, layer->rows});
    for (int row = down.first; row < down.end; row++) {
        // Shifted columns lie lower, so they go after the others of their row.
        for (int pass = 0; pass < 1 + by_columns; pass++) {
            int first = across.first + (by_columns && is_shifted(layer, across.first) != pass);
            for (int column = first; column < across.end; column += 1 + by_columns) {
                visit_cell(cells, column, row);
            }
        }
    }
}

// Narrows `limit` to the indices for which start + index * pitch may lie between two places.
static span span_along(float low, float high, float start, float pitch, span limit) {
    if (pitch == 0) {
        return start > low && start < high ? limit : (span){0, 0};
    }
    return pitch > 0 ? span_between(low - start, high - start, pitch, limit)
                     : span_between(start - high, start - low, -pitch, limit);
}

static void walk_oblique(const walk* cells) {
    const cy_tilemap* layer = cells->layer;
    cy_vec2 size = layer->cell_size, skew = layer->layout.skew;
    // Along a row, y - x * slope stays the same.
    float slope = skew.y / size.x;
    float ends[] = {cells->low.x * slope, cells->high.x * slope};
    span down = span_along(cells->low.y - cy_max(ends[0], ends[1]), cells->high.y - cy_min(ends[0], ends[1]),
                           -skew.x * slope, size.y - skew.x * slope, (span){0, layer->rows});
    for (int i = 0; i < down.end - down.first; i++) {
        int row = layer->layout.upward ? down.end - 1 - i : down.first + i;
        cy_vec2 start = cy_cell_corner(layer, 0, row);
        span across = span_along(cells->low.x, cells->high.x, start.x, size.x, (span){0, layer->columns});
        across = span_along(cells->low.y, cells->high.y, start.y, skew.y, across);
        for (int j = 0; j < across.end - across.first; j++) {
            visit_cell(cells, layer->layout.leftward ? across.end - 1 - j : across.first + j, row);
        }
    }
}

void cy_visit_cells(const cy_tilemap* layer, const cy_cell* cells, const cy_tileset* tileset, cy_rect view,
                    cy_cell_visitor* visit, void* user) {
    cy_vec2 size = layer->cell_size;
    // A picture stands on its cell's bottom left corner, and may be sideways. A hexagon's turns swing its
    // corners out by less than half of its side.
    float side = cy_max(cy_max(tileset->largest.x, tileset->largest.y), cy_max(size.x, size.y));
    float swing = layer->layout.orientation == CY_HEXAGONAL ? side / 2 : 0;
    cy_vec2 slack = cy_vec_add(tileset->farthest, cy_vec(swing, swing));
    walk all = {
        .layer = layer, .cells = cells, .tile_count = (cy_cell)tileset->count, .visit = visit, .user = user};
    all.low = cy_vec(view.x - side - slack.x, view.y - size.y - slack.y);
    all.high = cy_vec(view.x + view.width + slack.x, view.y + view.height + (side - size.y) + slack.y);
    if (layer->layout.orientation == CY_ISOMETRIC) {
        walk_isometric(&all);
    } else if (layer->layout.orientation == CY_OBLIQUE) {
        walk_oblique(&all);
    } else if (is_staggered(layer)) {
        walk_staggered(&all);
    } else {
        walk_plain(&all);
    }
}
