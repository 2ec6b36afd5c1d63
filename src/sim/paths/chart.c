// Making charts, and keeping them right as tiles change.
#include "sim/paths/chart.h"

#include <string.h>

#include "sim/paths/layers.h"
#include "sim/tiles/tileset.h"

enum {
    MOST_CHARTS = 32 // beyond that, the one that was used longest ago goes
};

static void free_chart(const cy_world* world, cy_chart* chart) {
    cy_free(world->allocator, chart->costs);
    cy_free(world->allocator, chart->rows.words);
    cy_free(world->allocator, chart->columns.words);
    cy_free(world->allocator, chart);
}

static void free_ways(cy_world* world) {
    cy_ways_cache* ways = world->caches.ways;
    for (size_t i = 0; i < ways->charts.count; i++) {
        free_chart(world, ways->charts.items[i]);
    }
    if (ways->search) {
        ways->free_search(world, ways->search);
    }
    if (ways->free_fields) {
        ways->free_fields(world);
    }
    cy_array_free(world->allocator, &ways->charts);
    cy_array_free(world->allocator, &ways->paces);
    cy_broad_free(&ways->crowd);
    cy_free(world->allocator, ways);
}

cy_ways_cache* cy_ways_of(const cy_world* world) {
    cy_caches* caches = (cy_caches*)&world->caches;
    if (!caches->ways) {
        caches->ways = cy_alloc(world->allocator, sizeof *caches->ways);
        if (!caches->ways) {
            cy_refuse_memory(world, "paths");
            return NULL;
        }
        caches->ways->crowd.allocator = world->allocator;
        caches->free_ways = free_ways;
    }
    return caches->ways;
}

// 0 if it is blocked.
static inline float cell_cost(const cy_chart* chart, int x, int y) {
    int64_t cell = cy_chart_cell(&chart->key, x, y);
    float cost = 1;
    for (int i = 0; i < chart->key.layer_count && cell >= 0; i++) {
        const cy_tile* tile = chart->cells[i] ? cy_tile_in(chart->tilesets[i], chart->cells[i][cell]) : NULL;
        if (tile && (tile->collision == CY_TILE_SOLID || tile->collision == CY_TILE_SLOPE)) {
            return 0;
        }
        cost = tile && tile->path_cost > 0 ? tile->path_cost : cost;
    }
    return cell < 0 || cost == INFINITY ? 0 : cost;
}

static float node_cost(const cy_chart* chart, int x, int y) {
    float most = 0;
    for (int row = y; row < y + chart->key.down; row++) {
        for (int column = x; column < x + chart->key.across; column++) {
            float cost = cell_cost(chart, column, row);
            if (cost == 0) {
                return 0;
            }
            most = cy_max(cost, most);
        }
    }
    return most;
}

static void flip_bit(cy_bit_lines lines, int line, int place) {
    lines.words[(size_t)line * lines.stride + 1 + (size_t)place / 64] ^= UINT64_C(1) << place % 64;
}

// Works out the nodes that hold any of some cells, as the chart numbers them. Gives whether one changed.
static bool redraw(cy_chart* chart, cy_cell_range range) {
    bool changed = false;
    int left = range.left - chart->key.across + 1, top = range.top - chart->key.down + 1;
    for (int y = top > 1 ? top : 1; y < range.bottom && y < chart->height - 1; y++) {
        for (int x = left > 1 ? left : 1; x < range.right && x < chart->width - 1; x++) {
            float* old = &chart->costs[(size_t)y * (size_t)chart->width + (size_t)x];
            float cost = node_cost(chart, x, y);
            if (cost == *old) {
                continue;
            }
            if ((cost == 0) != (*old == 0)) {
                flip_bit(chart->rows, y, x);
                flip_bit(chart->columns, x, y);
            }
            chart->uneven += (size_t)(cost != 0 && cost != 1) - (size_t)(*old != 0 && *old != 1);
            *old = cost;
            changed = true;
        }
    }
    return changed;
}

static bool redraw_all(cy_chart* chart, const cy_path_layers* layers) {
    float least = 1, most = 1;
    for (int i = 0; i < chart->key.layer_count; i++) {
        chart->cells[i] = layers->cells[i];
        chart->tilesets[i] = layers->tilesets[i];
        for (int tile = 1; chart->cells[i] && tile < chart->tilesets[i]->count; tile++) {
            float cost = chart->tilesets[i]->tiles[tile].path_cost;
            least = cost > 0 ? cy_min(cost, least) : least;
            most = cost < INFINITY ? cy_max(cost, most) : most;
        }
    }
    bool changed = least != chart->least_cost || most != chart->most_cost;
    chart->least_cost = least;
    chart->most_cost = most;
    return redraw(chart, (cy_cell_range){0, 0, chart->width, chart->height}) || changed;
}

static bool has_layer(const cy_chart* chart, cy_actor layer) {
    for (int i = 0; i < chart->key.layer_count; i++) {
        if (chart->key.layers[i] == layer) {
            return true;
        }
    }
    return false;
}

static bool catch_up(const cy_world* world, cy_chart* chart, const cy_path_layers* layers) {
    const cy_caches* caches = &world->caches;
    bool is_logged = chart->version && caches->tile_edits - chart->tile_edits <= CY_LOGGED_EDITS;
    for (int i = 0; i < chart->key.layer_count; i++) {
        is_logged &= chart->cells[i] == layers->cells[i] && chart->tilesets[i] == layers->tilesets[i];
    }
    bool changed = false;
    for (uint64_t number = chart->tile_edits; is_logged && number < caches->tile_edits; number++) {
        cy_tile_edit edit = caches->latest_edits[number % CY_LOGGED_EDITS];
        is_logged = edit.layer != 0;
        changed |= has_layer(chart, edit.layer) && redraw(chart, cy_chart_range(&chart->key, edit.range));
    }
    chart->tile_edits = caches->tile_edits;
    return (!is_logged && redraw_all(chart, layers)) || changed;
}

static cy_bit_lines make_lines(const cy_world* world, int lines, int length) {
    size_t stride = (size_t)length / 64 + 3;
    return (cy_bit_lines){cy_alloc(world->allocator, (size_t)lines * stride * sizeof(uint64_t)), stride};
}

static cy_chart* make_chart(const cy_world* world, const cy_chart_key* key) {
    cy_chart* chart = cy_alloc(world->allocator, sizeof *chart);
    if (!chart) {
        return NULL;
    }
    chart->key = *key;
    cy_chart_measure(key, &chart->width, &chart->height);
    chart->costs = cy_alloc(world->allocator, (size_t)chart->width * (size_t)chart->height * sizeof(float));
    chart->rows = make_lines(world, chart->height, chart->width);
    chart->columns = make_lines(world, chart->width, chart->height);
    if (!chart->costs || !chart->rows.words || !chart->columns.words) {
        free_chart(world, chart);
        return NULL;
    }
    return chart;
}

static cy_chart* find_chart(const cy_world* world, cy_ways_cache* ways, const cy_chart_key* key) {
    cy_chart** charts = ways->charts.items;
    for (size_t i = 0; i < ways->charts.count; i++) {
        if (memcmp(&charts[i]->key, key, sizeof *key) == 0) {
            return charts[i];
        }
    }
    for (size_t i = ways->charts.count; i-- > 0;) {
        if (!cy_is_alive(world, charts[i]->key.layers[0])) {
            free_chart(world, charts[i]);
            charts[i] = charts[--ways->charts.count];
        }
    }
    if (ways->charts.count == MOST_CHARTS) {
        size_t oldest = 0;
        for (size_t i = 1; i < MOST_CHARTS; i++) {
            oldest = charts[i]->last_use < charts[oldest]->last_use ? i : oldest;
        }
        free_chart(world, charts[oldest]);
        charts[oldest] = charts[--ways->charts.count];
    }
    cy_chart* chart =
        cy_array_reserve(world->allocator, &ways->charts, MOST_CHARTS) ? make_chart(world, key) : NULL;
    if (chart) {
        ways->charts.items[ways->charts.count++] = chart;
    }
    return chart;
}

bool cy_ground_open(cy_ground* ground, const cy_world* world, const cy_actor* layers, cy_vec2 size,
                    bool four_ways) {
    cy_path_layers found;
    cy_ways_cache* ways = cy_path_layers_find(&found, world, layers, size) ? cy_ways_of(world) : NULL;
    if (!ways) {
        return false;
    }
    cy_chart* chart = find_chart(world, ways, &found.key);
    if (!chart) {
        cy_refuse_memory(world, "paths");
        return false;
    }
    chart->last_use = ++ways->clock;
    if (catch_up(world, chart, &found) || !chart->version) {
        chart->version = ways->clock;
    }
    cy_ground_lay(ground, chart, &found, size, four_ways);
    return true;
}
