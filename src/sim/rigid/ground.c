// Tiles, platforms and fixed solids as one surface with no joins.
#include "sim/rigid/rigids.h"
#include "sim/tiles/cells.h"

enum {
    MOST_CELLS_OUT = 64, // through which a buried body is brought out
    LEFT_WALL = 0x7ffffffe,
    RIGHT_WALL,
};

#define FLUSH 0.004f // the sine of the angle within which two directions are the same

static cy_piece ground_piece(const cy_rigids* all, cy_actor actor, uint32_t mobile) {
    cy_piece piece = {{.axis = {1, 0}, .form = CY_CONVEX_BOX},
                      actor,
                      mobile,
                      CY_NO_INDEX,
                      .friction = CY_USUAL_FRICTION,
                      .stance = mobile ? CY_STANCE_DRIVEN : CY_STANCE_STILL};
    cy_piece_take_surface(all, &piece);
    return piece;
}

// After the platforms come the layers, as the pieces that their cells are made from.
void cy_ground_gather(cy_rigids* all) {
    const cy_pool* pool = all->world->platforms;
    if (!cy_terrain_gather_all(&all->terrain, all->world)) {
        cy_refuse(all->world, CY_LIMIT_EXCEEDED, "rigid bodies meet only the first %d solid layers",
                  CY_MAX_SOLID_LAYERS);
    }
    if (!cy_rigids_size(all, platforms, pool->count + (size_t)all->terrain.count)) {
        return;
    }
    cy_piece* piece = all->platforms.items;
    for (uint32_t index = 0; index < pool->count; index++) {
        const cy_platform* platform = cy_pool_item(pool, index);
        const cy_transform* transform = cy_pool_find(all->world->transforms, pool->slots[index]);
        cy_actor actor = all->world->actors.items[pool->slots[index]].handle;
        if (!pool->states[index] && platform->width > 0 &&
            platform->width + cy_vec_length(transform->position) < CY_FARTHEST) {
            *piece = ground_piece(all, actor, cy_add_driven(all, actor, platform->moved));
            piece->shape.center = cy_vec_sub(transform->position, all->mobiles.items[piece->mobile].way);
            piece->shape.half.x = platform->width / 2;
            piece->cell = 1;
            piece++->is_one_way = true;
        }
    }
    all->platforms.count = (size_t)(piece - all->platforms.items);
    for (cy_terrain_layer* layer = all->terrain.layers; layer < all->terrain.layers + all->terrain.count;
         layer++) {
        const cy_trail* trail = cy_trail_of(all->world, CY_TRAIL_CARRIED, cy_slot_of(layer->actor));
        *piece = ground_piece(all, layer->actor,
                              trail ? cy_add_driven(all, layer->actor, cy_vec_sub(layer->corner, trail->from))
                                    : CY_GROUND_BODY);
        layer->corner = cy_vec_sub(layer->corner, all->mobiles.items[piece++->mobile].way);
    }
}

static cy_piece* add_near(cy_rigids* all, const cy_piece* piece) {
    size_t count = all->near.count;
    return cy_rigids_size(all, slopes, count + 1) && cy_rigids_size(all, near, count + 1)
               ? memcpy(&all->near.items[count], piece, sizeof *piece)
               : NULL;
}

static bool is_full(const cy_terrain_layer* layer, int column, int row) {
    cy_cell_shape cell;
    return column >= 0 && row >= 0 && column < layer->columns && row < layer->rows &&
           cy_cell_shape_at(layer, column, row, &cell) && cell.collision == CY_TILE_SOLID;
}

static void add_cell(cy_rigids* all, const cy_piece* model, cy_cell_shape cell, uint32_t number) {
    cy_piece* piece = add_near(all, model);
    if (!piece) {
        return;
    }
    float top = cy_min(cell.left_top, cell.right_top);
    piece->cell = number;
    piece->is_one_way = cell.collision == CY_TILE_ONE_WAY;
    cell.bottom = piece->is_one_way ? top : cell.bottom;
    piece->shape.half = cy_vec((cell.right - cell.left) / 2, (cell.bottom - top) / 2);
    piece->shape.center = cy_vec(cell.left + piece->shape.half.x, top + piece->shape.half.y);
    if (cell.left_top != cell.right_top) {
        const cy_vec2 corners[] = {{cell.left, cell.left_top},
                                   {cell.right, cell.right_top},
                                   {cell.right, cell.bottom},
                                   {cell.left, cell.bottom}};
        cy_hull* hull = &all->slopes.items[all->near.count - 1];
        *hull = (cy_hull){0};
        for (int i = 0; i < 4; i++) {
            hull->points[hull->count] = cy_vec_sub(corners[i], piece->shape.center);
            hull->count += i < 2 || corners[3 - i].y < cell.bottom;
        }
        piece->shape.form = CY_CONVEX_HULL;
    }
}

static void look_at_layer(cy_rigids* all, const cy_terrain_layer* layer, const cy_piece* model,
                          cy_bounds bounds) {
    cy_vec2 way = all->mobiles.items[model->mobile].way;
    cy_edges area = {bounds.left - fabsf(way.x), bounds.top - fabsf(way.y), bounds.right + fabsf(way.x),
                     bounds.bottom + fabsf(way.y)};
    cy_cell_range range = cy_cells_under(layer, area);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            cy_cell_shape cell;
            if (cy_cell_shape_at(layer, column, row, &cell) &&
                !(is_full(layer, column, row - 1) && is_full(layer, column, row + 1) &&
                  is_full(layer, column - 1, row) && is_full(layer, column + 1, row) &&
                  is_full(layer, column - 1, row - 1) && is_full(layer, column + 1, row - 1))) {
                add_cell(all, model, cell, (uint32_t)(row * layer->columns + column) + 1);
            }
        }
    }
    float width = 4 * (area.right - area.left), top = area.top - width, bottom = area.bottom + width,
          right = cy_layer_right(layer);
    if (layer->walled && area.left < layer->corner.x && area.right > layer->corner.x) {
        add_cell(all, model,
                 (cy_cell_shape){CY_TILE_SOLID, layer->corner.x - width, layer->corner.x, bottom, top, top},
                 LEFT_WALL);
    }
    if (layer->walled && area.left < right && area.right > right) {
        add_cell(all, model, (cy_cell_shape){CY_TILE_SOLID, right, right + width, bottom, top, top},
                 RIGHT_WALL);
    }
}

void cy_ground_look(cy_rigids* all, const cy_piece* piece, cy_bounds bounds) {
    const cy_collider* collider = cy_pool_item(all->world->colliders, piece->collider);
    cy_broad* broad = &all->still_broad;
    uint32_t count = broad->proxies.count ? cy_broad_near(broad, bounds, collider->mask, 1) : 0;
    all->near.count = 0;
    for (uint32_t i = 1; i < count; i++) {
        uint32_t found = broad->found[i], place = i;
        for (; place > 0 && broad->found[place - 1] > found; place--) {
            broad->found[place] = broad->found[place - 1];
        }
        broad->found[place] = found;
    }
    for (uint32_t i = 0; i < count; i++) {
        cy_piece* still = broad->proxies.items[broad->found[i]].mask & collider->layer
                              ? add_near(all, &all->stills.items[broad->found[i]])
                              : NULL;
        // The list outlives steps and restores, between which a hull may move in memory.
        if (still && still->shape.form == CY_CONVEX_HULL) {
            all->slopes.items[all->near.count - 1] =
                *cy_hull_in(all->world, all->world->colliders->slots[still->collider]);
        }
    }
    for (size_t i = 0; !collider->over_tiles && piece->stance != CY_STANCE_DRIVEN &&
                       i < all->platforms.count + (size_t)all->terrain.count;
         i++) {
        const cy_piece* ground = &all->platforms.items[i];
        if (i >= all->platforms.count) {
            look_at_layer(all, &all->terrain.layers[i - all->platforms.count], ground, bounds);
        } else if (cy_bounds_touch(bounds,
                                   cy_piece_bounds(ground, all->mobiles.items[ground->mobile].way, 0))) {
            add_near(all, ground);
        }
    }
    for (size_t i = 0; i < all->near.count; i++) {
        all->near.items[i].shape.hull = &all->slopes.items[i];
    }
}

static bool is_within(const cy_polygon* polygon, float slack) {
    bool is_inside = polygon->count > 1;
    for (int i = 0; i < polygon->count; i++) {
        is_inside &= cy_vec_dot(polygon->normals[i], polygon->points[i]) + polygon->radius > -slack;
    }
    cy_vec2 line = cy_vec_normalize(cy_vec_sub(polygon->points[1 % polygon->count], polygon->points[0]));
    return is_inside && (polygon->count > 2 || (cy_vec_dot(polygon->points[0], line) < slack &&
                                                cy_vec_dot(polygon->points[1], line) > -slack));
}

// A point is no real surface if other ground covers that side there, or stands out beyond that corner.
static bool is_hidden(const cy_rigids* all, const cy_piece* ground, cy_vec2 point, cy_vec2 normal,
                      bool is_side, float slack) {
    cy_vec2 inward = cy_vec_scale(cy_across(normal), cy_cross(normal, point) > 0 ? -2 * slack : 2 * slack);
    point = is_side ? cy_along(cy_vec_add(point, inward), normal, 2 * slack) : point;
    for (const cy_piece* other = all->near.items; other != cy_array_end(&all->near); other++) {
        cy_vec2 place = cy_vec_sub(cy_vec_sub(other->shape.center, ground->shape.center), point),
                extent = cy_convex_extent(&other->shape);
        if (other == ground || other->stance == CY_STANCE_ASLEEP || other->shape.radius > 0 ||
            fabsf(place.x) > extent.x + slack || fabsf(place.y) > extent.y + slack) {
            continue;
        }
        cy_polygon polygon;
        cy_polygon_of(&other->shape, place, &polygon);
        bool stands_out = is_side && !other->is_one_way;
        for (int i = 0; !is_side && i < polygon.count; i++) {
            stands_out |=
                cy_vec_dot(polygon.points[i], normal) > FLUSH * cy_vec_length(polygon.points[i]) + slack / 16;
        }
        if (stands_out && is_within(&polygon, is_side ? -slack / 2 : slack)) {
            return true;
        }
    }
    return false;
}

bool cy_ground_admits(const cy_rigids* all, const cy_piece* ground, const cy_piece* piece, cy_vec2 way,
                      cy_manifold* touch) {
    if (ground->is_one_way) {
        float sunk = piece->shape.center.y + cy_convex_extent(&piece->shape).y - ground->shape.center.y;
        bool is_above =
            piece->shape.center.y < ground->shape.center.y &&
            (touch->gaps[0] > -piece->core / 4 && touch->gaps[touch->count - 1] > -piece->core / 4);
        if (!(touch->normal.y < -0.5f && is_above && (way.y >= 0 || sunk < piece->core / 4))) {
            return false;
        }
    }
    if (all->near.count == 1 || ground->shape.radius > 0) {
        return true;
    }
    cy_polygon polygon;
    cy_polygon_of(&ground->shape, cy_vec(0, 0), &polygon);
    bool is_side = false;
    for (int i = 0; i < polygon.count; i++) {
        is_side |= cy_vec_dot(polygon.normals[i], touch->normal) > 0 &&
                   fabsf(cy_cross(polygon.normals[i], touch->normal)) < FLUSH;
    }
    float slack =
        piece->core / 64 + (fabsf(ground->shape.center.x) + fabsf(ground->shape.center.y)) / (1 << 21);
    int kept = 0;
    for (int i = 0; i < touch->count; i++) {
        touch->points[kept] = touch->points[i];
        touch->gaps[kept] = touch->gaps[i];
        kept += !is_hidden(all, ground, touch->points[i], touch->normal, is_side, slack);
    }
    touch->count = kept;
    return kept > 0;
}

bool cy_ground_way_out(const cy_rigids* all, const cy_piece* piece, cy_piece* ground, cy_manifold* touch) {
    static const int ways[][2] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    cy_vec2 center = piece->shape.center;
    for (int i = 0; i < all->terrain.count; i++) {
        const cy_terrain_layer* layer = &all->terrain.layers[i];
        cy_cell_range in = cy_cells_under(layer, (cy_edges){center.x, center.y, center.x, center.y});
        bool is_buried =
            in.left < in.right && in.top < in.bottom && is_full(layer, in.left, in.top) &&
            !((const cy_collider*)cy_pool_item(all->world->colliders, piece->collider))->over_tiles;
        for (int trial = 0; is_buried && trial < 4 * MOST_CELLS_OUT; trial++) {
            int cells = trial / 4 + 1;
            const int* way = ways[trial % 4];
            if (!is_full(layer, in.left + cells * way[0], in.top + cells * way[1])) {
                *ground = all->platforms.items[all->platforms.count + (size_t)i];
                ground->shape.center = center;
                ground->cell = (uint32_t)(in.top * layer->columns + in.left) + 1;
                *touch = (cy_manifold){{(float)way[0], (float)way[1]},
                                       .count = 1,
                                       .gaps = {-cy_max(layer->cell_size.x, layer->cell_size.y)}};
                return true;
            }
        }
    }
    return false;
}

static void halt(cy_screw* velocity, cy_vec2 normal) {
    float closing = cy_min(velocity->x * normal.x + velocity->y * normal.y, 0);
    velocity->x -= closing * normal.x;
    velocity->y -= closing * normal.y;
}

// Contacts are made for the speed that a body has as the step starts. This catches one that the step itself
// has flung, or that a great weight presses into the ground.
void cy_ground_stop_tunnels(cy_rigids* all) {
    for (const cy_piece* piece = all->pieces.items; piece != cy_array_end(&all->pieces); piece++) {
        cy_screw *move = &all->moves.items[piece->mobile], *velocity = &all->velocities.items[piece->mobile];
        cy_vec2 way = {move->x, move->y};
        float radius = piece->core / 4;
        const cy_mobile* mobile = &all->mobiles.items[piece->mobile];
        if (piece->stance != CY_STANCE_AWAKE || mobile->is_buried ||
            !(mobile->is_sunk || cy_vec_dot(way, way) > radius * radius)) {
            continue;
        }
        cy_piece heart = *piece;
        heart.shape = (cy_convex){piece->shape.center, {1, 0}, {radius, radius}, radius};
        if (piece->shape.form == CY_CONVEX_HULL) {
            cy_polygon polygon;
            cy_polygon_of(&piece->shape, cy_vec(0, 0), &polygon);
            for (int i = 0; i < polygon.count; i++) {
                heart.shape.center =
                    cy_along(heart.shape.center, polygon.points[i], 1 / (float)polygon.count);
            }
        }
        cy_ground_look(all, piece, cy_piece_bounds(&heart, way, radius));
        float first = 1;
        cy_vec2 normal = {0};
        // What it is pressed against takes that part of its way, and then the rest is swept.
        for (size_t i = 0; i < 2 * all->near.count; i++) {
            const cy_piece* ground = &all->near.items[i % all->near.count];
            cy_manifold touch;
            if (ground->stance != CY_STANCE_STILL ||
                (ground->is_one_way && !(heart.shape.center.y + radius < ground->shape.center.y))) {
                continue;
            }
            float time = cy_collide_on_way(&ground->shape, &heart.shape, way, radius / 2, &touch);
            float beyond = touch.count ? -cy_vec_dot(way, touch.normal) - cy_max(touch.gaps[0], 0) : 0;
            if (beyond > 0 && touch.gaps[0] > -radius && i < all->near.count && time == 0) {
                way = cy_along(way, touch.normal, beyond);
                halt(velocity, touch.normal);
            } else if (beyond > radius / 8 && touch.gaps[0] > -radius && i >= all->near.count &&
                       time < first) {
                first = time;
                normal = touch.normal;
            }
        }
        *move = (cy_screw){way.x * first, way.y * first, move->turn};
        halt(velocity, normal);
    }
}

uint32_t cy_ground_seal(const cy_rigids* all, cy_actor ground, uint32_t cell) {
    const cy_world* world = all->world;
    const cy_collider* collider = cell ? NULL : cy_enabled_item(world, world->colliders, ground);
    if (collider && collider->solid) {
        uint32_t owner = cy_rigid_of(world, cy_slot_of(ground));
        uint64_t hash = cy_solid_hash(all, cy_slot_of(ground), collider);
        return (uint32_t)(owner ? cy_hash_add(hash, all->tallies.items[owner - 1].stance) : hash);
    }
    cy_vec2 place = cy_position(world, ground);
    uint64_t hash = cy_hash_pair(CY_HASH_START, place.x, place.y);
    for (const cy_terrain_layer* layer = all->terrain.layers;
         layer < all->terrain.layers + all->terrain.count; layer++) {
        cy_cell_shape shape = {0};
        if (layer->actor == ground && cell >= LEFT_WALL) {
            return (uint32_t)cy_hash_add(hash, layer->walled);
        }
        if (layer->actor == ground && layer->cells && cell - 1 < (uint32_t)(layer->columns * layer->rows) &&
            cy_cell_shape_at(layer, (int)(cell - 1) % layer->columns, (int)(cell - 1) / layer->columns,
                             &shape)) {
            return (uint32_t)cy_hash_pair(cy_hash_add(hash, shape.collision), shape.left_top,
                                          shape.right_top);
        }
    }
    const cy_platform* platform = cy_enabled_item(world, world->platforms, ground);
    return platform ? (uint32_t)cy_hash_pair(hash, platform->width, 0) : 0;
}
