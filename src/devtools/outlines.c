#include "devtools/outlines.h"

#include <coyote/rigid.h>

#include "devtools/look.h"
#include "sim/access.h"

#define LINE_WIDTH 2.0f    // points
#define EDGED_WIDTH 3.5f   // with the dark edge that sets it off from any picture
#define MARK_RADIUS 6.0f   // points
#define SMALLEST_CELL 4.0f // points; the edges of smaller tiles would hide the picture

enum {
    HULL_DIRECTIONS = 48
};

typedef struct outline {
    cy_vec2 middle, size;
    float rotation;
    bool round;
    cy_color color;      // 0 for a shape that the rules do not see
    const cy_hull* hull; // in place of the box
    cy_vec2 origin;      // of its points
} outline;

const void* cy_component_named(const cy_world* world, cy_actor actor, const char* type) {
    const cy_type* found = cy_world_type_named(world, type);
    return found ? cy_component_get(world, actor, found) : NULL;
}

static cy_vec2 on_screen(const cy_canvas* canvas, cy_vec2 point) {
    return cy_canvas_convert(canvas, point, CY_SPACE_WORLD, CY_SPACE_WINDOW);
}

void cy_trace_line(cy_canvas* canvas, cy_vec2 from, cy_vec2 to, cy_color color) {
    cy_line_def line = {on_screen(canvas, from), on_screen(canvas, to), LINE_WIDTH, color, .round = true};
    cy_draw_line(canvas, &line);
    cy_draw_line(canvas,
                 &(cy_line_def){line.from, line.to, EDGED_WIDTH, CY_TOOL_INK, .round = true, .z = -1});
}

static outline collider_outline(const cy_collider* collider, cy_transform place) {
    bool round = collider->radius > 0;
    return (outline){
        .middle = cy_vec_add(place.position, cy_vec_rotate(collider->offset, place.rotation)),
        .size = round ? cy_vec(2 * collider->radius, 2 * collider->radius) : collider->size,
        .rotation = place.rotation,
        .round = round,
        .color = collider->solid ? CY_TOOL_GREEN : CY_TOOL_YELLOW,
    };
}

static outline body_outline(const cy_body* body, cy_vec2 feet) {
    return (outline){
        .middle = {feet.x, feet.y - body->size.y / 2}, .size = body->size, .color = CY_TOOL_GREEN};
}

static outline picture_outline(const cy_world* world, const cy_renderable* look, cy_transform place) {
    bool has_size = look->size.x != 0 || look->size.y != 0;
    cy_vec2 size = has_size ? look->size : cy_frame_size(cy_world_catalog(world), look->frame);
    size = cy_vec(fabsf(size.x * place.scale.x), fabsf(size.y * place.scale.y));
    cy_vec2 shift = cy_vec_rotate(cy_vec(look->anchor.x * size.x, look->anchor.y * size.y), place.rotation);
    return (outline){.middle = cy_vec_sub(place.position, shift), .size = size, .rotation = place.rotation};
}

// The types that a game need not list, looked up once.
typedef struct movers {
    const cy_type *body, *platform, *hull, *rigid;
} movers;

static movers find_movers(const cy_world* world) {
    return (movers){cy_world_type_named(world, "cy_body"), cy_world_type_named(world, "cy_platform"),
                    cy_world_type_named(world, "cy_hull"), cy_world_type_named(world, "cy_rigid")};
}

static outline outline_of(const cy_world* world, movers types, cy_actor actor, float fraction) {
    cy_transform place = cy_transform_at(world, actor, fraction);
    const cy_body* body = types.body ? cy_component_get(world, actor, types.body) : NULL;
    if (body) {
        return body_outline(body, place.position);
    }
    const cy_collider* collider = cy_get(world, actor, cy_collider);
    if (collider) {
        const cy_rigid* rigid = types.rigid ? cy_component_get(world, actor, types.rigid) : NULL;
        outline shape = collider_outline(collider, place);
        shape.hull = types.hull ? cy_component_get(world, actor, types.hull) : NULL;
        shape.origin = place.position;
        shape.color = rigid && rigid->island ? CY_TOOL_BLUE : shape.color;
        return shape;
    }
    const cy_platform* platform = types.platform ? cy_component_get(world, actor, types.platform) : NULL;
    if (platform) {
        return (outline){.middle = place.position, .size = {platform->width, 0}, .color = CY_TOOL_YELLOW};
    }
    const cy_renderable* look = cy_get(world, actor, cy_renderable);
    return look ? picture_outline(world, look, place) : (outline){.middle = place.position};
}

void cy_trace_ring(cy_canvas* canvas, cy_vec2 middle, float radius, cy_color color) {
    float across = 2 * radius + LINE_WIDTH;
    cy_shape_def ring = {CY_CIRCLE, middle, {across, across}, .color = color, .stroke = LINE_WIDTH};
    cy_draw_shape(canvas, &ring);
    across = 2 * radius + EDGED_WIDTH;
    cy_draw_shape(
        canvas,
        &(cy_shape_def){
            CY_CIRCLE, middle, {across, across}, .color = CY_TOOL_INK, .stroke = EDGED_WIDTH, .z = -1});
}

// Joins its farthest point in each direction, which also rounds its corners.
static void draw_hull(cy_canvas* canvas, outline shape) {
    const cy_hull* hull = shape.hull;
    cy_vec2 first = {0}, last = {0};
    for (int i = 0; i < HULL_DIRECTIONS; i++) {
        cy_vec2 way = cy_vec_rotate(cy_vec(1, 0), CY_TAU * (float)i / HULL_DIRECTIONS),
                corner = hull->points[0];
        for (int k = 1; k < hull->count && k < CY_MAX_HULL_POINTS; k++) {
            corner = cy_vec_dot(cy_vec_sub(hull->points[k], corner), way) > 0 ? hull->points[k] : corner;
        }
        corner = cy_vec_add(
            shape.origin, cy_vec_rotate(cy_vec_add(corner, cy_vec_scale(way, hull->radius)), shape.rotation));
        if (i && (corner.x != last.x || corner.y != last.y)) {
            cy_trace_line(canvas, last, corner, shape.color);
        }
        first = i ? first : corner;
        last = corner;
    }
    cy_trace_line(canvas, last, first, shape.color);
}

static void draw_outline(cy_canvas* canvas, outline shape) {
    if (shape.hull && !shape.round) {
        draw_hull(canvas, shape);
        return;
    }
    if (shape.round) {
        cy_vec2 middle = on_screen(canvas, shape.middle);
        cy_vec2 rim = on_screen(canvas, cy_vec(shape.middle.x + shape.size.x / 2, shape.middle.y));
        cy_trace_ring(canvas, middle, cy_vec_length(cy_vec_sub(rim, middle)), shape.color);
        return;
    }
    cy_vec2 corners[] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    for (int i = 0; i < 4; i++) {
        cy_vec2 corner = cy_vec(corners[i].x * shape.size.x, corners[i].y * shape.size.y);
        corners[i] = cy_vec_add(shape.middle, cy_vec_rotate(corner, shape.rotation));
    }
    for (int i = 0; i < 4; i++) {
        cy_trace_line(canvas, corners[i], corners[(i + 1) % 4], shape.color);
    }
}

static bool is_in_view(outline shape, cy_rect view) {
    float reach = cy_vec_length(shape.size) / 2;
    return cy_rect_overlaps(view,
                            (cy_rect){shape.middle.x - reach, shape.middle.y - reach, 2 * reach, 2 * reach});
}

typedef struct layer {
    const cy_world* world;
    cy_actor actor;
    const cy_tileset* tileset;
    cy_vec2 origin, cell_size;
} layer;

static cy_tile tile_of(const layer* tiles, int column, int row) {
    cy_cell cell = cy_tilemap_get(tiles->world, tiles->actor, column, row);
    uint32_t index = cell & CY_CELL_TILE;
    cy_tile tile =
        index && index < (uint32_t)tiles->tileset->count ? tiles->tileset->tiles[index] : (cy_tile){0};
    if (tile.collision == CY_TILE_SLOPE && cell & (CY_CELL_FLIP_Y | CY_CELL_FLIP_DIAGONAL)) {
        tile.collision = CY_TILE_SOLID;
    }
    if (cell & CY_CELL_FLIP_X) {
        float left = tile.left;
        tile.left = tile.right;
        tile.right = left;
    }
    return tile;
}

// `from` and `to` are in cells, from the layer's corner.
static void draw_edge(cy_canvas* canvas, const layer* tiles, cy_vec2 from, cy_vec2 to, cy_color color) {
    cy_vec2 size = tiles->cell_size;
    cy_trace_line(canvas, cy_vec_add(tiles->origin, cy_vec(from.x * size.x, from.y * size.y)),
                  cy_vec_add(tiles->origin, cy_vec(to.x * size.x, to.y * size.y)), color);
}

static void draw_cell(cy_canvas* canvas, const layer* tiles, int column, int row) {
    static const struct {
        int across, down; // to the neighbour
        cy_vec2 from, to;
    } sides[] = {
        {0, -1, {0, 0}, {1, 0}}, {1, 0, {1, 0}, {1, 1}}, {0, 1, {0, 1}, {1, 1}}, {-1, 0, {0, 0}, {0, 1}}};
    cy_tile tile = tile_of(tiles, column, row);
    cy_vec2 corner = cy_vec((float)column, (float)row);
    if (tile.collision == CY_TILE_ONE_WAY) {
        draw_edge(canvas, tiles, corner, cy_vec(corner.x + 1, corner.y), CY_TOOL_YELLOW);
    } else if (tile.collision == CY_TILE_SLOPE) {
        draw_edge(canvas, tiles, cy_vec(corner.x, corner.y + 1 - tile.left),
                  cy_vec(corner.x + 1, corner.y + 1 - tile.right), CY_TOOL_BLUE);
    }
    for (size_t i = 0; i < CY_COUNT(sides) && tile.collision == CY_TILE_SOLID; i++) {
        cy_tile_collision beside = tile_of(tiles, column + sides[i].across, row + sides[i].down).collision;
        if (beside != CY_TILE_SOLID && beside != CY_TILE_SLOPE) {
            draw_edge(canvas, tiles, cy_vec_add(corner, sides[i].from), cy_vec_add(corner, sides[i].to),
                      CY_TOOL_BLUE);
        }
    }
}

static void draw_layer(cy_canvas* canvas, const cy_world* world, cy_cursor each, cy_rect view) {
    const cy_tilemap* tilemap = each.data;
    layer tiles = {world, each.actor, cy_tileset_find(cy_world_catalog(world), tilemap->tileset),
                   cy_transform_at(world, each.actor, 1).position, tilemap->cell_size};
    cy_vec2 cell = cy_vec_sub(on_screen(canvas, tiles.cell_size), on_screen(canvas, cy_vec(0, 0)));
    if (!tilemap->solid || !tiles.tileset || cy_vec_length(cell) < SMALLEST_CELL) {
        return;
    }
    cy_cell_range range = cy_tilemap_range(world, each.actor, view);
    for (int row = range.top; row < range.bottom; row++) {
        for (int column = range.left; column < range.right; column++) {
            draw_cell(canvas, &tiles, column, row);
        }
    }
}

static void draw_actors(cy_canvas* canvas, const cy_world* world, float fraction, cy_rect view) {
    movers types = find_movers(world);
    for (cy_cursor each = cy_all(world, cy_transform); cy_next(&each);) {
        outline shape = outline_of(world, types, each.actor, fraction);
        if (shape.color && is_in_view(shape, view)) {
            draw_outline(canvas, shape);
        }
        // An actor may have both, and its body has been drawn.
        const cy_collider* collider = cy_get(world, each.actor, cy_collider);
        if (collider && types.body && cy_component_get(world, each.actor, types.body)) {
            draw_outline(canvas, collider_outline(collider, cy_transform_at(world, each.actor, fraction)));
        }
    }
}

void cy_draw_outlines(cy_canvas* canvas, const cy_world* world, float fraction, cy_actor chosen) {
    cy_space before = cy_use_space(canvas, CY_SPACE_WORLD);
    cy_rect view = cy_canvas_bounds(canvas);
    cy_use_space(canvas, CY_SPACE_WINDOW);
    const cy_type* tilemaps = cy_world_type_named(world, "cy_tilemap");
    if (tilemaps) {
        for (cy_cursor each = cy_component_all(world, tilemaps); cy_next(&each);) {
            draw_layer(canvas, world, each, view);
        }
    }
    draw_actors(canvas, world, fraction, view);
    cy_draw_constraints(canvas, world, fraction, view);
    if (cy_get(world, chosen, cy_transform)) {
        outline shape = outline_of(world, find_movers(world), chosen, fraction);
        shape.color = CY_TOOL_PINK;
        draw_outline(canvas, shape);
        cy_vec2 position = cy_transform_at(world, chosen, fraction).position;
        cy_trace_ring(canvas, on_screen(canvas, position), MARK_RADIUS, CY_TOOL_PINK);
    }
    cy_use_space(canvas, before);
}

static bool is_within(outline shape, cy_vec2 point, float reach) {
    cy_vec2 offset = cy_vec_rotate(cy_vec_sub(point, shape.middle), -shape.rotation);
    if (shape.round) {
        return cy_vec_length(offset) <= shape.size.x / 2 + reach;
    }
    return fabsf(offset.x) <= shape.size.x / 2 + reach && fabsf(offset.y) <= shape.size.y / 2 + reach;
}

cy_actor cy_pick_actor(const cy_world* world, cy_vec2 point, float reach) {
    movers types = find_movers(world);
    cy_actor best = 0;
    float best_area = INFINITY;
    for (cy_cursor each = cy_all(world, cy_transform); cy_next(&each);) {
        // A picture is often larger than what collides, and is what a person aims at.
        const cy_renderable* look = cy_get(world, each.actor, cy_renderable);
        outline shape = outline_of(world, types, each.actor, 1);
        bool is_hit = is_within(shape, point, reach) ||
                      (look && !look->hidden &&
                       is_within(picture_outline(world, look, *(const cy_transform*)each.data), point, 0));
        float area = shape.size.x * shape.size.y;
        if (is_hit && area <= best_area) {
            best = each.actor;
            best_area = area;
        }
    }
    return best;
}
