#include "sim/tiles/terrain.h"

#include "sim/access.h"
#include "sim/tiles/cells.h"

// The skin is a sliver of a cell, plus a few of the last bits of a float as far from the origin as the box.
static const float skin_in_cells = 1.0f / 4096;
static const float skin_in_distance = 1.0f / (1 << 21);

static bool is_within(const cy_terrain_layer* layer, cy_edges reach) {
    cy_vec2 margin = layer->cell_size;
    float bottom = layer->corner.y + (float)layer->rows * layer->cell_size.y;
    return reach.right >= layer->corner.x - margin.x && reach.left <= cy_layer_right(layer) + margin.x &&
           reach.bottom >= layer->corner.y - margin.y && reach.top <= bottom + margin.y;
}

// False for a layer that can stop nothing within reach.
static bool look_up_layer(cy_terrain_layer* layer, const cy_world* world, cy_actor actor,
                          const cy_tilemap* tilemap, cy_edges reach) {
    if (!(tilemap->solid || tilemap->walled) || tilemap->layout.orientation != CY_ORTHOGONAL) {
        return false;
    }
    *layer = (cy_terrain_layer){.actor = actor,
                                .corner = cy_get(world, actor, cy_transform)->position,
                                .cell_size = tilemap->cell_size,
                                .columns = tilemap->columns,
                                .rows = tilemap->rows,
                                .walled = tilemap->walled};
    if (tilemap->solid && is_within(layer, reach)) {
        layer->tileset = cy_tileset_find(cy_world_catalog(world), tilemap->tileset);
        layer->cells = layer->tileset ? cy_tilemap_cells(world, tilemap) : NULL;
    }
    return layer->cells || layer->walled;
}

// False if there are more than it holds.
static bool gather(cy_terrain* terrain, const cy_world* world, cy_edges reach) {
    terrain->count = 0;
    terrain->ignores_one_way = false;
    for (cy_cursor each = cy_all(world, cy_tilemap); cy_next(&each);) {
        if (look_up_layer(&terrain->layers[terrain->count], world, each.actor, each.data, reach)) {
            if (terrain->count == CY_MAX_SOLID_LAYERS) {
                return false;
            }
            terrain->count++;
        }
    }
    return true;
}

bool cy_terrain_gather_all(cy_terrain* terrain, const cy_world* world) {
    terrain->skin = 0;
    return gather(terrain, world, (cy_edges){-INFINITY, -INFINITY, INFINITY, INFINITY});
}

void cy_terrain_gather(cy_terrain* terrain, const cy_world* world, cy_edges reach) {
    if (!gather(terrain, world, reach)) {
        cy_refuse(world, CY_LIMIT_EXCEEDED, "more than %d solid layers in one place", CY_MAX_SOLID_LAYERS);
    }
    float smallest_side = INFINITY;
    for (const cy_terrain_layer* layer = terrain->layers; layer < terrain->layers + terrain->count; layer++) {
        smallest_side = cy_min(smallest_side, cy_min(layer->cell_size.x, layer->cell_size.y));
    }
    float distance = cy_max(fabsf(reach.left), fabsf(reach.top));
    terrain->skin = (terrain->count ? smallest_side * skin_in_cells : 0) + distance * skin_in_distance;
}

static float top_under(const cy_cell_shape* solid, cy_edges box) {
    if (solid->left_top == solid->right_top) {
        return solid->left_top;
    }
    float x = solid->left_top < solid->right_top ? box.left : box.right;
    float along = cy_clamp((x - solid->left) / (solid->right - solid->left), 0, 1);
    return cy_lerp(solid->left_top, solid->right_top, along);
}

// The box without its skin. One that is thinner than that shrinks to a line.
static cy_edges core_of(cy_edges box, float skin) {
    float x = cy_min(skin, (box.right - box.left) / 2);
    float y = cy_min(skin, (box.bottom - box.top) / 2);
    return (cy_edges){box.left + x, box.top + y, box.right - x, box.bottom - y};
}

void cy_stop_offer(cy_stop* stop, const cy_stop* offer, float skin) {
    float gain = (stop->at - offer->at) * (float)offer->hit.side;
    float nearest = gain > 0 ? offer->at : stop->at;
    bool wider = offer->high - offer->low > stop->high - stop->low;
    if (stop->hit.side ? gain > skin || (gain >= -skin && wider) : gain >= 0) {
        *stop = *offer;
    }
    stop->at = nearest;
}

static void offer_wall(const cy_terrain_layer* layer, cy_edges box, int side, float skin, cy_stop* stop) {
    float wall = side > 0 ? cy_layer_right(layer) : layer->corner.x;
    if (side > 0 ? box.left > wall : box.right < wall) {
        return;
    }
    cy_hit hit = {.side = side, .actor = layer->actor, .column = side > 0 ? layer->columns : -1};
    cy_stop_offer(stop, &(cy_stop){wall, hit, box.top, box.bottom}, skin);
}

static void sweep_layer_x(const cy_terrain_layer* layer, cy_edges box, int side, float skin, cy_stop* stop) {
    cy_edges path = core_of(box, skin);
    float start = side > 0 ? box.right - skin : box.left + skin;
    path.left = side > 0 ? start : stop->at - skin;
    path.right = side > 0 ? stop->at + skin : start;
    cy_cell_range range = cy_cells_under(layer, path);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            cy_cell_shape solid;
            if (!cy_cell_shape_at(layer, column, row, &solid) || solid.collision == CY_TILE_ONE_WAY) {
                continue;
            }
            float face = side > 0 ? solid.left : solid.right;
            float top = side > 0 ? solid.left_top : solid.right_top;
            if ((face - start) * (float)side >= 0 && top < path.bottom) {
                cy_hit hit = {side, layer->actor, column, row};
                cy_stop offer = {face, hit, cy_max(top, box.top), cy_min(solid.bottom, box.bottom)};
                cy_stop_offer(stop, &offer, skin);
            }
        }
    }
}

void cy_terrain_sweep_x(const cy_terrain* terrain, cy_edges box, int side, cy_stop* stop) {
    for (int i = 0; i < terrain->count; i++) {
        const cy_terrain_layer* layer = &terrain->layers[i];
        sweep_layer_x(layer, box, side, terrain->skin, stop);
        if (layer->walled) {
            offer_wall(layer, box, side, terrain->skin, stop);
        }
    }
}

// What each search along y does with the solid cells of its path.
typedef enum search {
    FIND_CEILING,
    FIND_FLOOR,
    FIND_RAMP,
} search;

// Whether a cell's top or bottom is one that the search is after, and where it is.
static inline bool find_face(search kind, const cy_terrain_layer* layer, const cy_cell_shape* solid,
                             cy_edges box, float skin, float* face) {
    if (kind == FIND_CEILING) {
        *face = solid->bottom;
        return solid->collision != CY_TILE_ONE_WAY && *face <= box.top + skin;
    }
    *face = top_under(solid, box);
    if (solid->collision == CY_TILE_SLOPE) {
        return kind == FIND_RAMP ? *face < box.bottom : box.bottom <= solid->bottom + skin;
    }
    float depth = solid->collision == CY_TILE_ONE_WAY ? cy_one_way_depth(layer) : skin;
    return kind == FIND_FLOOR && box.bottom <= *face + depth;
}

static inline void search_y(const cy_terrain* terrain, search kind, cy_edges box, cy_edges path,
                            cy_stop* stop) {
    for (int i = 0; i < terrain->count; i++) {
        const cy_terrain_layer* layer = &terrain->layers[i];
        cy_cell_range range = cy_cells_under(layer, path);
        for (int row = range.top; row < range.bottom; row++) {
            for (int column = range.left; column < range.right; column++) {
                cy_cell_shape solid;
                float face;
                if (cy_cell_shape_at(layer, column, row, &solid) &&
                    !(terrain->ignores_one_way && solid.collision == CY_TILE_ONE_WAY) &&
                    find_face(kind, layer, &solid, box, terrain->skin, &face)) {
                    cy_hit hit = {kind == FIND_CEILING ? -1 : 1, layer->actor, column, row};
                    cy_stop offer = {face, hit, cy_max(solid.left, box.left), cy_min(solid.right, box.right)};
                    cy_stop_offer(stop, &offer, terrain->skin);
                }
            }
        }
    }
}

void cy_terrain_sweep_up(const cy_terrain* terrain, cy_edges box, cy_stop* stop) {
    cy_edges path = core_of(box, terrain->skin);
    path.top = stop->at - terrain->skin;
    path.bottom = box.top;
    search_y(terrain, FIND_CEILING, box, path, stop);
}

void cy_terrain_sweep_down(const cy_terrain* terrain, cy_edges box, cy_stop* stop) {
    cy_edges path = core_of(box, terrain->skin);
    path.top = box.bottom - terrain->skin;
    path.bottom = stop->at + terrain->skin;
    search_y(terrain, FIND_FLOOR, box, path, stop);
}

cy_stop cy_terrain_ramp(const cy_terrain* terrain, cy_edges box) {
    cy_edges feet = core_of(box, terrain->skin);
    feet.top = feet.bottom;
    cy_stop stop = {.at = box.bottom};
    search_y(terrain, FIND_RAMP, box, feet, &stop);
    return stop;
}

static bool is_layer_clear(const cy_terrain_layer* layer, cy_edges core) {
    if (layer->walled && (core.left < layer->corner.x || core.right > cy_layer_right(layer))) {
        return false;
    }
    cy_cell_range range = cy_cells_under(layer, core);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            cy_cell_shape solid;
            if (cy_cell_shape_at(layer, column, row, &solid) && solid.collision != CY_TILE_ONE_WAY &&
                top_under(&solid, core) < core.bottom) {
                return false;
            }
        }
    }
    return true;
}

bool cy_terrain_is_clear(const cy_terrain* terrain, cy_edges box) {
    cy_edges core = core_of(box, terrain->skin);
    for (int i = 0; i < terrain->count; i++) {
        if (!is_layer_clear(&terrain->layers[i], core)) {
            return false;
        }
    }
    return true;
}
