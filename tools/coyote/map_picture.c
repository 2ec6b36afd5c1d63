#include "map_picture.h"

#include <string.h>

#include <coyote/sim.h>

#include "stamp.h"

typedef struct Image {
    const cy_sheet_page* page;
    cy_color color_key;
    cy_bitmap bitmap; // premultiplied
} Image;

typedef struct Painter {
    const Request* request;
    const cy_world* world;
    const cy_bitmap* picture;
    CY_ARRAY(Image) images;
    cy_error error;

    // Of the layer being drawn, with the position in the picture.
    const cy_tilemap* layer;
    const cy_tileset* tileset;
    cy_transform place;
} Painter;

// NULL after a failure.
static const cy_bitmap* find_image(Painter* painter, const cy_sheet_page* page, cy_color color_key) {
    const char* path = page->path;
    for (size_t i = painter->images.count; i-- > 0;) {
        Image* image = &painter->images.items[i];
        if (image->color_key == color_key && image->page->pixels == page->pixels &&
            strcmp(image->page->path, path) == 0) {
            return &image->bitmap;
        }
    }
    Image image = {page, color_key};
    cy_result result = load_image(painter->request, page, &image.bitmap, &painter->error);
    if (result == CY_FILE_MISSING) {
        cy_fail_at(&painter->error, result, painter->request->path, 0, 0, "its image %s is missing", path);
    }
    if (result) {
        return NULL;
    }
    if (color_key) {
        cy_bitmap_key_out(&image.bitmap, color_key);
    }
    premultiply(&image.bitmap);
    if (!cy_array_push(NULL, &painter->images, image)) {
        cy_free(NULL, image.bitmap.pixels);
        out_of_memory(&painter->error);
        return NULL;
    }
    return &painter->images.items[painter->images.count - 1].bitmap;
}

static void draw_frame(Painter* painter, cy_frame frame, Stamp stamp) {
    if (painter->error.code) {
        return;
    }
    const cy_sheet* sheet = cy_sheet_find(cy_world_catalog(painter->world), frame.sheet);
    stamp.image = find_image(painter, &sheet->pages[cy_sheet_page_of(sheet, frame.index)], sheet->color_key);
    if (stamp.image && !cy_sheet_cut(sheet, frame.index, stamp.image->width, stamp.image->height,
                                     &stamp.frame, &painter->error)) {
        draw_stamp(painter->picture, &stamp);
    }
}

// An IntGrid value is a square of its colour, as in LDtk.
static void draw_color(const Painter* painter, cy_color color, Stamp stamp) {
    uint8_t pixel[] = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color};
    cy_bitmap image = {pixel, 1, 1};
    premultiply(&image);
    stamp.image = &image;
    stamp.frame = (cy_sheet_frame){.width = 1, .height = 1, .full_width = 1, .full_height = 1};
    draw_stamp(painter->picture, &stamp);
}

static void draw_cell(void* user, cy_cell cell, cy_edges box) {
    Painter* painter = user;
    const cy_transform* place = &painter->place;
    const cy_tile* tile = &painter->tileset->tiles[cell & CY_CELL_TILE];
    Stamp stamp = {.pose = cy_cell_pose(cell, painter->layer->layout.orientation)};
    box = cy_tile_box(painter->layer, tile, box, stamp.pose.sideways);
    cy_vec2 size = tile->size.x > 0 ? tile->size : painter->layer->cell_size;
    cy_vec2 middle = {(box.left + box.right) / 2 * place->scale.x,
                      (box.top + box.bottom) / 2 * place->scale.y};
    stamp.size = cy_vec(size.x * place->scale.x, size.y * place->scale.y);
    stamp.middle = cy_vec_add(place->position, cy_vec_rotate(middle, place->rotation));
    stamp.pose.rotation += place->rotation;
    stamp.tint = cy_color_alpha(painter->layer->tint, 1 - tile->fade);
    stamp.blend = painter->layer->blend;
    cy_frame frame = cy_tile_frame_at(tile, 0);
    if (frame.sheet) {
        draw_frame(painter, frame, stamp);
    } else {
        draw_color(painter, tile->color, stamp);
    }
}

// With the camera at the map's parallax origin, every layer lies where the editor has it.
static void draw_layer(Painter* painter, const cy_tilemap* layer, cy_vec2 camera) {
    cy_transform* place = &painter->place;
    place->position =
        cy_vec_add(place->position, cy_vec(camera.x * layer->parallax.x, camera.y * layer->parallax.y));
    painter->layer = layer;
    painter->tileset = cy_tileset_find(cy_world_catalog(painter->world), layer->tileset);
    cy_rect view = {-place->position.x, -place->position.y, (float)painter->picture->width,
                    (float)painter->picture->height};
    if (place->rotation != 0 || place->scale.x != 1 || place->scale.y != 1) {
        cy_vec2 extent = cy_layer_extent(layer);
        view = (cy_rect){0, 0, extent.x, extent.y};
    }
    cy_visit_cells(layer, cy_tilemap_cells(painter->world, layer), painter->tileset, view, draw_cell,
                   painter);
}

// A map's actors are made from back to front, so their order is the order of drawing.
static void draw_actors(Painter* painter, cy_vec2 camera) {
    const cy_world* world = painter->world;
    for (cy_cursor each = cy_all(world, cy_transform); !painter->error.code && cy_next(&each);) {
        const cy_tilemap* layer = cy_get(world, each.actor, cy_tilemap);
        const cy_renderable* look = cy_get(world, each.actor, cy_renderable);
        painter->place = *(const cy_transform*)each.data;
        if (layer && !layer->hidden) {
            draw_layer(painter, layer, camera);
        } else if (look && !look->hidden) {
            cy_tile_pose pose = {look->flip_x, look->flip_y, .rotation = painter->place.rotation};
            cy_vec2 shift = {look->anchor.x * look->size.x, look->anchor.y * look->size.y};
            draw_frame(painter, look->frame,
                       (Stamp){.middle = cy_vec_sub(painter->place.position, shift),
                               .size = look->size,
                               .pose = pose,
                               .tint = cy_color_alpha(look->tint, 1 - look->fade),
                               .blend = look->blend});
        }
    }
}

// As Tiled does, this makes room for the layers' offsets.
static cy_rect area_to_draw(const cy_map* map) {
    cy_vec2 low = {0, 0};
    cy_vec2 high = {0, 0};
    for (int i = 0; !map->level_count && i < map->layer_count; i++) {
        cy_vec2 offset = map->layers[i].offset;
        low = cy_vec(cy_min(low.x, floorf(offset.x)), cy_min(low.y, floorf(offset.y)));
        high = cy_vec(cy_max(high.x, ceilf(offset.x)), cy_max(high.y, ceilf(offset.y)));
    }
    // Tiled frames an infinite isometric map as if its first cell were at x = 0.
    bool is_shifted = map->infinite && map->layout.orientation == CY_ISOMETRIC;
    float left = map->bounds.x - (is_shifted ? (float)map->rows * map->cell_size.x / 2 : 0);
    return (cy_rect){left + low.x, map->bounds.y + low.y, map->bounds.width + high.x - low.x,
                     map->bounds.height + high.y - low.y};
}

static void draw_level(Painter* painter, cy_world* world, const cy_map* map, cy_vec2 position) {
    cy_map_spawn_def def = {.map = map->name, .position = position, .shows_entities = true};
    if (cy_scene_change(world, cy_scene_name(world)) || cy_spawn_map(world, &def)) {
        painter->error = *cy_world_error(world);
    }
    draw_actors(painter, cy_vec_add(position, map->parallax_origin));
}

cy_result draw_map(const Request* request, cy_world* world, const cy_map* map, const cy_levels* levels,
                   cy_bitmap* picture, cy_error* error) {
    cy_rect area = levels ? levels->bounds : area_to_draw(map);
    cy_result result =
        cy_bitmap_create(NULL, request->path, (int64_t)area.width, (int64_t)area.height, picture, error);
    if (result) {
        return result;
    }
    Painter painter = {request, world, picture};
    for (int i = 0; i < (levels ? levels->map_count : 1); i++) {
        map = levels ? levels->maps[i] : map;
        draw_level(&painter, world, map,
                   cy_vec_sub(levels ? map->world_position : cy_vec(0, 0), cy_vec(area.x, area.y)));
    }
    unpremultiply(picture);
    for (size_t i = 0; i < painter.images.count; i++) {
        cy_free(NULL, painter.images.items[i].bitmap.pixels);
    }
    cy_array_free(NULL, &painter.images);
    return painter.error.code ? cy_fail(error, painter.error.code, "%s", painter.error.message) : CY_OK;
}
