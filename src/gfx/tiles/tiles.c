// Draws the world's tile layers.
#include <coyote/sim.h>
#include <coyote/tile_view.h>

#include "gfx/quad.h"
#include "sim/access.h"
#include "sim/tiles/tile_layout.h"

// The share of its cell that a one-way tile with no picture fills.
#define LEDGE_THICKNESS 0.25f

typedef struct painter {
    cy_canvas* canvas;
    const cy_tilemap* layer;
    const cy_tileset* tileset;
    cy_transform place; // with the parallax worked in
    double seconds;
} painter;

static cy_vec2 to_world(const cy_transform* place, cy_vec2 point) {
    cy_vec2 scaled = {point.x * place->scale.x, point.y * place->scale.y};
    return cy_vec_add(place->position,
                      place->rotation != 0 ? cy_vec_rotate(scaled, place->rotation) : scaled);
}

// The box in the world that, turned about its middle by the layer's rotation, is the given one.
static cy_edges box_in_world(const cy_transform* place, cy_edges box) {
    cy_vec2 origin = place->position;
    cy_vec2 scale = place->scale;
    if (place->rotation != 0) {
        cy_vec2 middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        origin = cy_vec_sub(to_world(place, middle), cy_vec(middle.x * scale.x, middle.y * scale.y));
    }
    return (cy_edges){origin.x + box.left * scale.x, origin.y + box.top * scale.y,
                      origin.x + box.right * scale.x, origin.y + box.bottom * scale.y};
}

static cy_rect view_in_layer(const cy_transform* place, cy_rect view) {
    cy_vec2 low = {INFINITY, INFINITY};
    cy_vec2 high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        cy_vec2 corner = {view.x + (i & 1 ? view.width : 0), view.y + (i & 2 ? view.height : 0)};
        corner = cy_vec_rotate(cy_vec_sub(corner, place->position), -place->rotation);
        corner = cy_vec(corner.x / place->scale.x, corner.y / place->scale.y);
        low = cy_vec(cy_min(low.x, corner.x), cy_min(low.y, corner.y));
        high = cy_vec(cy_max(high.x, corner.x), cy_max(high.y, corner.y));
    }
    return (cy_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static cy_color multiply(cy_color first, cy_color second) {
    cy_color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((first >> shift & 0xff) * (second >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

static void draw_slope(const painter* paint, const cy_tile* tile, bool mirrored, cy_edges box,
                       cy_color color) {
    float left = cy_lerp(box.bottom, box.top, mirrored ? tile->right : tile->left);
    float right = cy_lerp(box.bottom, box.top, mirrored ? tile->left : tile->right);
    cy_vec2 corners[] = {
        {box.left, left}, {box.right, right}, {box.right, box.bottom}, {box.left, box.bottom}};
    for (int half = 0; half < 2; half++) {
        cy_triangle_def triangle = {
            .color = color, .sharp = true, .z = paint->layer->z, .blend = paint->layer->blend};
        for (int i = 0; i < 3; i++) {
            triangle.points[i] = to_world(&paint->place, corners[(2 * half + i) % 4]);
        }
        cy_draw_triangle(paint->canvas, &triangle);
    }
}

static void draw_collision_shape(const painter* paint, const cy_tile* tile, cy_cell cell, cy_edges box,
                                 cy_color color) {
    if (tile->collision == CY_TILE_SLOPE && !(cell & (CY_CELL_FLIP_Y | CY_CELL_FLIP_DIAGONAL))) {
        draw_slope(paint, tile, cell & CY_CELL_FLIP_X, box, color);
        return;
    }
    if (tile->collision == CY_TILE_ONE_WAY) {
        box.bottom = cy_lerp(box.top, box.bottom, LEDGE_THICKNESS);
    } else if (tile->collision == CY_TILE_OPEN) {
        box = cy_tile_box(paint->layer, tile, box, false);
    }
    box = box_in_world(&paint->place, box);
    cy_rect rect = {cy_min(box.left, box.right), cy_min(box.top, box.bottom), fabsf(box.right - box.left),
                    fabsf(box.bottom - box.top)};
    cy_draw_shape(paint->canvas, &(cy_shape_def){.rect = rect,
                                                 .rotation = paint->place.rotation,
                                                 .color = color,
                                                 .sharp = true,
                                                 .z = paint->layer->z,
                                                 .blend = paint->layer->blend});
}

static void draw_cell(void* user, cy_cell cell, cy_edges box) {
    const painter* paint = user;
    const cy_tilemap* layer = paint->layer;
    const cy_tile* tile = &paint->tileset->tiles[cell & CY_CELL_TILE];
    cy_frame frame = tile->animation_count ? cy_tile_frame_at(tile, paint->seconds) : tile->frame;
    cy_color tint = tile->fade > 0 ? cy_color_alpha(layer->tint, 1 - tile->fade) : layer->tint;
    if (!frame.sheet) {
        cy_color color = multiply(tile->color, tint);
        if (color) {
            draw_collision_shape(paint, tile, cell, box, color);
        }
        return;
    }
    bool is_hexagon = layer->layout.orientation == CY_HEXAGONAL;
    bool sideways = !is_hexagon && cell & CY_CELL_FLIP_DIAGONAL;
    box = box_in_world(&paint->place, cy_tile_box(layer, tile, box, sideways));
    float turn = is_hexagon ? cy_cell_pose(cell, CY_HEXAGONAL).rotation : 0;
    cy_draw_tile(paint->canvas, &(cy_tile_quad){.frame = frame,
                                                .left = box.left,
                                                .top = box.top,
                                                .right = box.right,
                                                .bottom = box.bottom,
                                                .flip_x = cell & CY_CELL_FLIP_X,
                                                .flip_y = cell & CY_CELL_FLIP_Y,
                                                .flip_diagonal = sideways,
                                                .rotation = paint->place.rotation + turn,
                                                .tint = tint,
                                                .z = layer->z,
                                                .blend = layer->blend});
}

static void hold_sheet_once(cy_canvas* canvas, cy_id sheet, cy_id* latest) {
    if (sheet && sheet != *latest) {
        cy_hold_sheet_id(canvas, sheet);
        *latest = sheet;
    }
}

// Images of tiles that are out of view are held too, so that they are there when the camera gets to them.
static void hold_images(cy_canvas* canvas, const cy_tileset* tileset) {
    cy_id latest = 0;
    for (int i = 1; i < tileset->count; i++) {
        const cy_tile* tile = &tileset->tiles[i];
        hold_sheet_once(canvas, tile->frame.sheet, &latest);
        for (int j = 0; j < tile->animation_count; j++) {
            hold_sheet_once(canvas, tile->animation[j].frame.sheet, &latest);
        }
    }
}

void cy_draw_tilemaps(cy_canvas* canvas, const cy_world* world, float fraction) {
    if (!cy_world_type_named(world, "cy_tilemap")) {
        return;
    }
    cy_vec2 camera = cy_canvas_camera(canvas);
    cy_space space = cy_use_space(canvas, CY_SPACE_WORLD);
    cy_rect view = cy_canvas_bounds(canvas);
    const cy_tileset* held = NULL;
    for (cy_cursor each = cy_all(world, cy_tilemap); cy_next(&each);) {
        const cy_tilemap* layer = each.data;
        const cy_tileset* tileset = cy_tileset_find(cy_world_catalog(world), layer->tileset);
        const cy_cell* cells = cy_tilemap_cells(world, layer);
        if (tileset && tileset != held) {
            hold_images(canvas, tileset);
            held = tileset;
        }
        painter paint = {canvas, layer, tileset, cy_transform_at(world, each.actor, fraction),
                         cy_time(world)};
        if (!tileset || !cells || layer->hidden || paint.place.scale.x == 0 || paint.place.scale.y == 0) {
            continue;
        }
        paint.place.position.x += camera.x * layer->parallax.x;
        paint.place.position.y += camera.y * layer->parallax.y;
        cy_visit_cells(layer, cells, tileset, view_in_layer(&paint.place, view), draw_cell, &paint);
    }
    cy_use_space(canvas, space);
}
