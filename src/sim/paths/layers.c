#include "sim/paths/layers.h"

#include "sim/tiles/tile_layout.h"

enum {
    MOST_NODES = 1 << 26 // a long and narrow staggered layer has far more of them than cells
};

static const double sliver = 1.0 / 1024; // of a cell

static bool is_like(const cy_path_layers* found, const cy_tilemap* layer, cy_vec2 corner) {
    const cy_tilemap* first = found->first;
    return layer->columns == first->columns && layer->rows == first->rows &&
           layer->cell_size.x == first->cell_size.x && layer->cell_size.y == first->cell_size.y &&
           layer->layout.orientation == first->layout.orientation && corner.x == found->corner.x &&
           corner.y == found->corner.y;
}

static void add_layer(cy_path_layers* found, const cy_world* world, cy_actor actor, const cy_tilemap* layer) {
    int number = found->key.layer_count++;
    if (number == 0) {
        found->first = layer;
        found->corner = cy_position(world, actor);
    }
    found->key.layers[number] = actor;
    found->tilesets[number] = cy_tileset_find(world->catalog, layer->tileset);
    found->cells[number] = found->tilesets[number] ? cy_tilemap_cells(world, layer) : NULL;
}

static bool add_solid_layers(cy_path_layers* found, const cy_world* world) {
    for (cy_cursor each = cy_all(world, cy_tilemap); cy_next(&each);) {
        const cy_tilemap* layer = each.data;
        if (!layer->solid || (found->first && !is_like(found, layer, cy_position(world, each.actor)))) {
            continue;
        }
        if (found->key.layer_count == CY_MAX_PATH_LAYERS) {
            cy_mistake(world, CY_LIMIT_EXCEEDED, "a path cannot cross more than %d layers; name its `layers`",
                       CY_MAX_PATH_LAYERS);
            return false;
        }
        add_layer(found, world, each.actor, layer);
    }
    if (!found->first) {
        cy_mistake(world, CY_NOT_FOUND, "a path needs `layers`, since no tilemap is solid");
    }
    return found->first != NULL;
}

static bool add_named_layers(cy_path_layers* found, const cy_world* world, const cy_actor* layers) {
    for (int i = 0; i < CY_MAX_PATH_LAYERS && layers[i]; i++) {
        const cy_tilemap* layer = cy_get(world, layers[i], cy_tilemap);
        if (!layer) {
            if (cy_is_alive(world, layers[i])) {
                cy_mistake(world, CY_COMPONENT_MISSING, "one of a path's `layers` has no cy_tilemap");
            }
            return false;
        }
        if (found->first && !is_like(found, layer, cy_position(world, layers[i]))) {
            cy_mistake(world, CY_INVALID_ARGUMENT,
                       "a path's `layers` must be of one size and lie in one place");
            return false;
        }
        add_layer(found, world, layers[i], layer);
    }
    return true;
}

// 0 if it is too many.
static int cells_for(float length, float cell) {
    double cells = ceil(fabs((double)length / cell) - sliver);
    return cells <= CY_MAX_TRAVELLER_CELLS ? (cells > 1 ? (int)cells : 1) : 0;
}

bool cy_path_layers_find(cy_path_layers* found, const cy_world* world, const cy_actor* layers, cy_vec2 size) {
    *found = (cy_path_layers){0};
    if (!(layers[0] ? add_named_layers(found, world, layers) : add_solid_layers(found, world)) ||
        !found->first) {
        return false;
    }
    const cy_tilemap* first = found->first;
    cy_chart_key* key = &found->key;
    key->columns = first->columns;
    key->rows = first->rows;
    key->orientation = first->layout.orientation;
    key->stagger_x = first->layout.stagger_x;
    key->stagger_even = first->layout.stagger_even;
    key->across = cells_for(size.x, first->cell_size.x);
    key->down = cells_for(size.y, first->cell_size.y);
    int most = key->orientation == CY_HEXAGONAL ? 1 : CY_MAX_TRAVELLER_CELLS;
    if (!key->across || !key->down || key->across > most || key->down > most) {
        cy_mistake(world, CY_LIMIT_EXCEEDED,
                   "a path's `size` can be at most %d of this layer's cells each way", most);
        return false;
    }
    int width, height;
    cy_chart_measure(key, &width, &height);
    if (key->columns < 1 || key->rows < 1 || (int64_t)width * height > MOST_NODES) {
        cy_mistake(world, CY_LIMIT_EXCEEDED, "a layer of %d by %d is too large for paths", key->columns,
                   key->rows);
        return false;
    }
    return true;
}

void cy_chart_measure(const cy_chart_key* key, int* width, int* height) {
    int lines = key->stagger_x ? key->columns : key->rows;
    int side = cy_chart_lead(key) + lines / 2 + 2;
    *width = (cy_chart_is_staggered(key) ? side : key->columns) + 2;
    *height = (cy_chart_is_staggered(key) ? side : key->rows) + 2;
}

cy_cell_range cy_chart_range(const cy_chart_key* key, cy_cell_range cells) {
    if (!cy_chart_is_staggered(key)) {
        return (cy_cell_range){cells.left + 1, cells.top + 1, cells.right + 1, cells.bottom + 1};
    }
    cells = key->stagger_x ? (cy_cell_range){cells.top, cells.left, cells.bottom, cells.right} : cells;
    int lead = cy_chart_lead(key);
    return (cy_cell_range){cells.left + cells.top / 2 - 1, lead + cells.top / 2 - cells.right - 1,
                           cells.right + cells.bottom / 2 + 3, lead + cells.bottom / 2 - cells.left + 3};
}

static void lay_axes(cy_ground* ground, const cy_path_layers* layers) {
    const cy_chart_key* key = &layers->key;
    const cy_tilemap* layer = layers->first;
    cy_point cell = cy_point_of(layer->cell_size);
    cy_point first = cy_point_of(cy_cell_corner(layer, 0, 0));
    cy_point* axes = ground->axes;
    if (key->orientation == CY_ORTHOGONAL || key->orientation == CY_OBLIQUE) {
        // A grid that leans until it is flat has no inside, and is searched as a plain one.
        cy_point skew = cy_point_of(layer->layout.skew);
        bool leans = key->orientation == CY_OBLIQUE && fabs(cell.x * cell.y - skew.x * skew.y) > 0 &&
                     isfinite(skew.x * skew.y);
        axes[0] = (cy_point){cell.x, leans ? skew.y : 0};
        axes[1] = (cy_point){leans ? skew.x : 0, cell.y};
    } else if (key->stagger_x && cy_chart_is_staggered(key)) {
        axes[0] = (cy_point){cy_cell_corner(layer, 1, 0).x, cell.y / 2};
        axes[1] = (cy_point){axes[0].x, -axes[0].y};
    } else {
        axes[0] = (cy_point){cell.x / 2, cy_cell_corner(layer, 0, 1).y};
        axes[1] = (cy_point){-axes[0].x, axes[0].y};
    }
    double area = axes[0].x * axes[1].y - axes[0].y * axes[1].x;
    ground->inverse[0] = (cy_point){axes[1].y / area, -axes[1].x / area};
    ground->inverse[1] = (cy_point){-axes[0].y / area, axes[0].x / area};
    cy_point middle = cy_point_add(cy_point_add(cy_point_of(layers->corner), first, 1), cell, 0.5);
    int lead = cy_chart_is_staggered(key) ? cy_chart_lead(key) : 0;
    middle = cy_point_add(middle, axes[0], (key->across - 1) / 2.0 - 1);
    ground->origin = cy_point_add(middle, axes[1], (key->down - 1) / 2.0 - 1 - lead);
}

// Slanted cells are square or regular in the game's own terms, however they are drawn.
void cy_ground_lay(cy_ground* ground, cy_chart* chart, const cy_path_layers* layers, cy_vec2 size,
                   bool four_ways) {
    const cy_chart_key* key = &chart->key;
    ground->chart = chart;
    ground->is_hexagonal = key->orientation == CY_HEXAGONAL;
    ground->headings = ground->is_hexagonal ? 0xdd : four_ways ? 0x55 : 0xff;
    lay_axes(ground, layers);
    double across = sqrt(cy_point_dot(ground->axes[0], ground->axes[0]));
    double down = sqrt(cy_point_dot(ground->axes[1], ground->axes[1]));
    double diagonal = ground->is_hexagonal ? across : sqrt(across * across + down * down);
    for (int heading = 0; heading < CY_HEADINGS; heading++) {
        ground->offsets[heading] = cy_heading_y[heading] * chart->width + cy_heading_x[heading];
        ground->lengths[heading] = heading & 1 ? diagonal : heading & 2 ? down : across;
    }
    cy_point slack = {(key->across - fabs((double)size.x / layers->first->cell_size.x)) / 2,
                      (key->down - fabs((double)size.y / layers->first->cell_size.y)) / 2};
    double most = ground->is_hexagonal ? 0.25 : 0.5 - sliver;
    ground->slack = (cy_point){slack.x < 0      ? 0
                               : slack.x < most ? slack.x
                                                : most,
                               slack.y < 0      ? 0
                               : slack.y < most ? slack.y
                                                : most};
}

static uint32_t nearest_open(const cy_ground* ground, cy_point spot) {
    const cy_chart* chart = ground->chart;
    double reach_x = ground->is_hexagonal ? 1 : chart->key.across / 2.0 + sliver;
    double reach_y = ground->is_hexagonal ? 1 : chart->key.down / 2.0 + sliver;
    double nearest = INFINITY;
    uint32_t chosen = 0;
    for (int y = (int)ceil(spot.y - reach_y); y <= spot.y + reach_y; y++) {
        for (int x = (int)ceil(spot.x - reach_x); x <= spot.x + reach_x; x++) {
            if (x < 0 || y < 0 || x >= chart->width || y >= chart->height) {
                continue;
            }
            uint32_t node = (uint32_t)(y * chart->width + x);
            cy_point gap = {x - spot.x, y - spot.y};
            double distance = cy_point_dot(gap, gap) + (ground->is_hexagonal ? gap.x * gap.y : 0);
            if (distance <= nearest && (ground->is_hexagonal || chart->costs[node] > 0)) {
                nearest = distance;
                chosen = node;
            }
        }
    }
    return chart->costs[chosen] > 0 ? chosen : 0;
}

uint32_t cy_ground_node(const cy_ground* ground, cy_vec2 place) {
    const cy_chart* chart = ground->chart;
    cy_point spot = cy_ground_spot(ground, place);
    double margin = CY_MAX_TRAVELLER_CELLS;
    if (!(spot.x > -margin && spot.y > -margin && spot.x < chart->width + margin &&
          spot.y < chart->height + margin)) {
        return 0;
    }
    return nearest_open(ground, spot);
}
