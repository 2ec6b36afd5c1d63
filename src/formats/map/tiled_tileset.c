// Tiled's tilesets: one image that is cut up, or a collection of images.
#include <string.h>

#include "base/number.h"
#include "formats/map/tiled.h"

enum {
    LONGEST_FRAME_MILLISECONDS = 24 * 60 * 60 * 1000
};

static int read_image_side(cy_node node, const char* name) {
    int side = (int)cy_node_int_or(node, name, 0, INT32_MAX, 0);
    if (side > CY_MAX_IMAGE_SIDE) {
        return cy_node_fail_as(node, name, CY_LIMIT_EXCEEDED, "an image can be at most 16,384 pixels a side");
    }
    return side;
}

bool cy_tiled_image(cy_node node, cy_tile_sheet* image) {
    bool is_xml = node.file->is_xml;
    cy_node holder = is_xml ? cy_node_child(node, "image") : node;
    const char* source = cy_node_text_or(holder, is_xml ? "source" : "image", "");
    cy_node data = is_xml ? cy_node_child(holder, "data") : (cy_node){node.file};
    const char* inside = strncmp(source, "data:", strlen("data:")) == 0 ? strstr(source, ";base64,") : NULL;
    inside = inside                        ? inside + strlen(";base64,")
             : !source[0] && data.xml.name ? cy_xml_text(data.xml)
                                           : NULL;
    if (!source[0] && !inside) {
        return false;
    }
    *image = (cy_tile_sheet){.path = inside ? "" : cy_map_path(node, source)};
    image->color_key = cy_node_color_or(holder, is_xml ? "trans" : "transparentcolor", 0);
    if (inside) {
        return cy_map_embed_image(holder, inside, image);
    }
    // Old files leave the size out.
    image->width = read_image_side(holder, is_xml ? "width" : "imagewidth");
    image->height = read_image_side(holder, is_xml ? "height" : "imageheight");
    return cy_node_ok(node) && ((image->width && image->height) || cy_map_measure_image(holder, image));
}

// Before Tiled 1.2, JSON held tiles as members named by their ids.
static cy_node first_tile(cy_node tileset) {
    cy_node holder = cy_node_child(tileset, "tiles");
    return holder.json.kind == CY_JSON_OBJECT ? cy_node_of(tileset, cy_json_first(holder.json))
                                              : cy_node_first(tileset, "tile", "tiles");
}

static int tile_id(cy_node tile) {
    int64_t id = -1;
    if (tile.file->is_xml || !cy_parse_int(tile.json.key, strlen(tile.json.key), &id) || id < 0 ||
        id > CY_CELL_TILE) {
        id = cy_node_int(tile, "id", 0, CY_CELL_TILE);
    }
    return (int)id;
}

static void cut_image(cy_node node, cy_tile_sheet* image, cy_tiled_tileset* tileset) {
    image->tile_width = (int)cy_node_int(node, "tilewidth", 1, CY_MAX_IMAGE_SIDE);
    image->tile_height = (int)cy_node_int(node, "tileheight", 1, CY_MAX_IMAGE_SIDE);
    image->margin = (int)cy_node_int_or(node, "margin", 0, CY_MAX_IMAGE_SIDE, 0);
    image->spacing = (int)cy_node_int_or(node, "spacing", 0, CY_MAX_IMAGE_SIDE, 0);
    // The margin is only at the top and left; what is left over at the other edges is not used.
    int lost = image->margin - image->spacing;
    image->columns = image->width > lost ? (image->width - lost) / (image->tile_width + image->spacing) : 0;
    image->rows = image->height > lost ? (image->height - lost) / (image->tile_height + image->spacing) : 0;
    tileset->first = cy_map_cut_tiles(node, image);
    tileset->count = tileset->first ? image->columns * image->rows : 0;
}

static cy_sheet_frame read_part(cy_node tile, const cy_tile_sheet* image, int page) {
    cy_sheet_frame frame = {.page = page};
    frame.x = (int)cy_node_int_or(tile, "x", 0, image->width - 1, 0);
    frame.y = (int)cy_node_int_or(tile, "y", 0, image->height - 1, 0);
    int width = image->width - frame.x;
    int height = image->height - frame.y;
    frame.width = frame.full_width = (int)cy_node_int_or(tile, "width", 1, width, width);
    frame.height = frame.full_height = (int)cy_node_int_or(tile, "height", 1, height, height);
    return frame;
}

// A collection's ids have gaps where tiles were removed.
static void collect_images(cy_node node, cy_tiled_tileset* tileset) {
    cy_map_builder* builder = node.file->builder;
    int id_count = 0;
    size_t tile_count = 0;
    for (cy_node tile = first_tile(node); cy_node_exists(tile); tile = cy_node_next(tile, "tile")) {
        int id = tile_id(tile);
        id_count = id >= id_count ? id + 1 : id_count;
        tile_count++;
    }
    if (tile_count > (size_t)id_count) {
        cy_node_fail(node, NULL, "two tiles of this tileset have the same id");
    }
    tileset->first = cy_map_add_tiles(node, id_count);
    cy_sheet_page* pages = cy_map_alloc(builder, tile_count, sizeof *pages);
    cy_sheet_frame* frames = cy_map_alloc(builder, tile_count, sizeof *frames);
    if (!pages || !frames) {
        return;
    }
    tileset->count = id_count;
    cy_tile_draft* drafts = builder->tiles.items + tileset->first;
    cy_sheet sheet = {.pages = pages, .frames = frames};
    for (cy_node tile = first_tile(node); cy_node_exists(tile); tile = cy_node_next(tile, "tile")) {
        cy_tile_sheet image = {0};
        if (!cy_tiled_image(tile, &image)) {
            continue;
        }
        int index = sheet.frame_count++;
        pages[index] = cy_page_of(&image);
        frames[index] = read_part(tile, &image, index);
        cy_tile_draft* draft = &drafts[tile_id(tile)];
        draft->tile.frame.index = index;
        draft->tile.size = draft->picture_size =
            cy_vec((float)frames[index].width, (float)frames[index].height);
    }
    sheet.page_count = sheet.frame_count;
    cy_id id = sheet.frame_count ? cy_map_add_sheet(builder, sheet) : 0;
    for (int i = 0; i < id_count; i++) {
        drafts[i].tile.frame.sheet = drafts[i].picture_size.x > 0 ? id : 0;
    }
}

static void read_animation(cy_node node, cy_tile_draft* drafts, int count, cy_tile* tile) {
    cy_node holder = node.file->is_xml ? cy_node_child(node, "animation") : node;
    size_t length = cy_node_count(holder, "frame", "animation");
    cy_tile_frame* frames = length ? cy_map_alloc(node.file->builder, length, sizeof *frames) : NULL;
    if (!frames || !tile->frame.sheet) {
        return;
    }
    tile->animation = frames;
    tile->animation_count = 0;
    CY_NODE_EACH(step, holder, "frame", "animation") {
        cy_frame frame = drafts[cy_node_int(step, "tileid", 0, count - 1)].tile.frame;
        int64_t milliseconds = cy_node_int(step, "duration", 0, LONGEST_FRAME_MILLISECONDS);
        if (!frame.sheet) {
            cy_node_fail(step, "tileid", "this frame's tile has no image");
        }
        // Tiled stays on a frame that has no duration.
        milliseconds = milliseconds ? milliseconds : LONGEST_FRAME_MILLISECONDS;
        frames[tile->animation_count++] = (cy_tile_frame){frame, (float)milliseconds / 1000};
    }
}

static void read_tile_details(cy_tiled* tiled, cy_node node, const cy_tiled_tileset* tileset) {
    cy_tile_draft* drafts = tiled->builder->tiles.items + tileset->first;
    CY_JSON_EACH(old, cy_node_child(node, "tileproperties").json) {
        int id = tile_id(cy_node_of(node, old));
        cy_property all = {0};
        cy_property_from_json(tiled->builder, old, &all);
        if (id < tileset->count) {
            drafts[id].about.properties = all.members;
            cy_map_apply_rules(cy_node_of(node, old), &drafts[id]);
        }
    }
    for (cy_node tile = first_tile(node); cy_node_exists(tile); tile = cy_node_next(tile, "tile")) {
        int id = tile_id(tile);
        // Tiled keeps what it knew of tiles that were lost when their image shrank.
        if (id >= tileset->count) {
            continue;
        }
        drafts[id].about.type = cy_tiled_class(tile, "");
        drafts[id].about.properties = cy_tiled_with_defaults(
            tile, cy_tiled_properties(tile, drafts[id].about.properties), NULL, drafts[id].about.type);
        read_animation(tile, drafts, tileset->count, &drafts[id].tile);
        cy_tiled_tile_shapes(tiled, cy_node_child(tile, "objectgroup"), &drafts[id]);
        cy_map_apply_rules(tile, &drafts[id]);
    }
}

static void size_pictures(cy_tiled* tiled, const cy_tiled_tileset* tileset, bool fits_grid) {
    for (int i = 0; i < tileset->count; i++) {
        cy_tile_draft* draft = &tiled->builder->tiles.items[tileset->first + i];
        draft->tile.offset = tileset->offset;
        if (!fits_grid || !draft->tile.frame.sheet) {
            continue;
        }
        cy_vec2 room = tiled->tile_size;
        cy_vec2 scale = {room.x / draft->picture_size.x, room.y / draft->picture_size.y};
        if (tileset->keeps_shape) {
            scale.x = scale.y = cy_min(scale.x, scale.y);
        }
        cy_vec2 size = {draft->picture_size.x * scale.x, draft->picture_size.y * scale.y};
        draft->tile.size = tileset->keeps_shape ? size : room;
        draft->tile.offset = cy_vec(tileset->offset.x * scale.x + (room.x - draft->tile.size.x) / 2,
                                    tileset->offset.y * scale.y - (room.y - draft->tile.size.y) / 2);
    }
}

static cy_vec2 read_pivot(const cy_tiled* tiled, cy_node node) {
    int choice =
        cy_node_choice(node, "objectalignment",
                       "unspecified, topleft, top, topright, left, center, right, bottomleft, bottom, "
                       "bottomright");
    if (choice == 0) {
        return cy_vec(tiled->grid.layout.orientation == CY_ISOMETRIC ? 0.5f : 0, 1);
    }
    int column = (choice - 1) % 3;
    int row = (choice - 1) / 3;
    return cy_vec((float)column / 2, (float)row / 2);
}

static cy_tiled_tileset read_tileset(cy_tiled* tiled, cy_node node) {
    cy_tiled_tileset tileset = {.pivot = read_pivot(tiled, node)};
    tileset.offset = cy_node_vector_or(cy_node_child(node, "tileoffset"), "x", "y", cy_vec(0, 0));
    tileset.keeps_shape = cy_node_choice(node, "fillmode", "stretch, preserve-aspect-fit");
    cy_tile_sheet image = {0};
    if (cy_tiled_image(node, &image)) {
        cut_image(node, &image, &tileset);
    } else {
        collect_images(node, &tileset);
    }
    size_pictures(tiled, &tileset, cy_node_choice(node, "tilerendersize", "tile, grid"));
    read_tile_details(tiled, node, &tileset);
    return tileset;
}

static cy_tiled_tileset read_tileset_file(cy_tiled* tiled, cy_node asker, const char* path) {
    for (size_t i = 0; i < tiled->tilesets.count; i++) {
        if (strcmp(tiled->tilesets.items[i].path, path) == 0) {
            return tiled->tilesets.items[i];
        }
    }
    cy_tiled_tileset tileset = {0};
    cy_map_file file;
    cy_node root;
    if (!cy_map_open(tiled->builder, &asker, path, &file, &root)) {
        return tileset;
    }
    if (file.is_xml ? strcmp(root.xml.name, "tileset") != 0
                    : !cy_node_has(root, "tilewidth") || cy_node_has(root, "layers")) {
        cy_node_fail(root, NULL, "%s names this as a tileset, but it is not one", asker.file->path);
    } else if (cy_node_has(root, "source")) {
        cy_node_fail(root, "source", "a tileset's own file cannot refer to another tileset");
    }
    tileset = read_tileset(tiled, root);
    tileset.path = path;
    cy_map_close(&file);
    cy_map_had_memory(tiled->builder, cy_array_push(tiled->builder->allocator, &tiled->tilesets, tileset));
    return tileset;
}

cy_gid_range cy_tiled_tileset_entry(cy_tiled* tiled, cy_node node) {
    cy_gid_range range = {(uint32_t)cy_node_int(node, "firstgid", 1, CY_CELL_TILE)};
    const char* path = cy_map_path(node, cy_node_text_or(node, "source", ""));
    range.tileset = path[0] ? read_tileset_file(tiled, node, path) : read_tileset(tiled, node);
    return range;
}

const cy_gid_range* cy_tiled_range_of(cy_gid_table gids, uint32_t gid) {
    gid &= CY_CELL_TILE;
    size_t low = 0;
    size_t high = gids.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (gids.ranges[middle].first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const cy_gid_range* range = low ? &gids.ranges[low - 1] : NULL;
    return range && gid - range->first_gid < (uint32_t)range->tileset.count ? range : NULL;
}
