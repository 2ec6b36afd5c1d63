// LDtk's tilesets, and its lists of tiles, which may be stacked, moved off the grid and see-through.
#include "base/hash.h"
#include "formats/map/ldtk.h"

// The tile in front at some place: the layer that it went to, and its cell there.
typedef struct cover {
    int32_t pass;
    int32_t cell_after; // its index + 1; 0 where there is none yet
} cover;

// Tiles go to the first layer, or pass, on which they are drawn after all that lay under them in the list.
typedef struct stacker {
    cy_node node;
    const cy_tilemap_def* grid;
    cover* covers;
    CY_ARRAY(cy_cell*) passes;
} stacker;

static void read_tile_notes(cy_ldtk* ldtk, cy_node definition, const cy_ldtk_tileset* tileset) {
    cy_tile_draft* drafts = ldtk->builder->tiles.items + tileset->first;
    CY_NODE_EACH(tag, definition, NULL, "enumTags") {
        const char* name = cy_map_text(ldtk->builder, cy_node_text(tag, "enumValueId"));
        CY_NODE_EACH(id, tag, NULL, "tileIds") {
            int64_t index = cy_json_int(id.json, 0, INT32_MAX);
            if (index < tileset->count) {
                drafts[index].about.type = name;
                cy_map_apply_rules(tag, &drafts[index]);
            }
        }
    }
    CY_NODE_EACH(note, definition, NULL, "customData") {
        int64_t index = cy_node_int(note, "tileId", 0, INT32_MAX);
        if (index < tileset->count) {
            const cy_property** end = &drafts[index].about.properties;
            cy_property* property = cy_property_append(ldtk->builder, &end, "data");
            if (property) {
                cy_property_from_json(ldtk->builder, cy_json_get(note.json, "data"), property);
            }
        }
    }
}

// LDtk numbers tiles as if those that the image's edge cuts short were whole.
static int count_across(const cy_tile_sheet* image, int side) {
    int pitch = image->tile_width + image->spacing;
    return side > 2 * image->margin ? (side - 2 * image->margin + pitch - 1) / pitch : 0;
}

static cy_ldtk_tileset read_tileset(cy_ldtk* ldtk, cy_node node) {
    cy_ldtk_tileset tileset = {.uid = cy_node_int(node, "__tilesetDefUid", 0, INT32_MAX)};
    for (size_t i = 0; i < ldtk->tilesets.count; i++) {
        if (ldtk->tilesets.items[i].uid == tileset.uid) {
            return ldtk->tilesets.items[i];
        }
    }
    cy_node definition = cy_ldtk_definition(ldtk, "tilesets", node, "__tilesetDefUid");
    cy_tile_sheet image = {.path = cy_map_path(ldtk->project, cy_node_text_or(definition, "relPath", ""))};
    if (image.path[0]) {
        image.width = (int)cy_node_int(definition, "pxWid", 1, CY_MAX_IMAGE_SIDE);
        image.height = (int)cy_node_int(definition, "pxHei", 1, CY_MAX_IMAGE_SIDE);
        image.tile_width = image.tile_height =
            (int)cy_node_int(definition, "tileGridSize", 1, CY_MAX_IMAGE_SIDE);
        image.margin = (int)cy_node_int_or(definition, "padding", 0, CY_MAX_IMAGE_SIDE, 0);
        image.spacing = (int)cy_node_int_or(definition, "spacing", 0, CY_MAX_IMAGE_SIDE, 0);
        image.columns = count_across(&image, image.width);
        image.rows = count_across(&image, image.height);
        tileset.first = cy_map_cut_tiles(definition, &image);
        tileset.count = tileset.first ? image.columns * image.rows : 0;
        read_tile_notes(ldtk, definition, &tileset);
    }
    cy_map_had_memory(ldtk->builder, cy_array_push(ldtk->builder->allocator, &ldtk->tilesets, tileset));
    return tileset;
}

// The number of a tile that looks as `wanted` says; 0 after a failure.
static int find_variant(cy_ldtk* ldtk, cy_node place, cy_ldtk_variant wanted) {
    cy_map_builder* builder = ldtk->builder;
    if (wanted.offset.x == 0 && wanted.offset.y == 0 && wanted.alpha == 1) {
        return wanted.tile;
    }
    if (!ldtk->variants) {
        ldtk->variants = cy_alloc(builder->allocator, CY_LDTK_VARIANT_SLOTS * sizeof *ldtk->variants);
    }
    if (!ldtk->variants) {
        return cy_map_had_memory(builder, false);
    }
    const float key[] = {(float)wanted.tile, wanted.offset.x, wanted.offset.y, wanted.alpha};
    cy_ldtk_variant* slot =
        &ldtk->variants[cy_hash_bytes(CY_HASH_START, key, sizeof key) % CY_LDTK_VARIANT_SLOTS];
    if (slot->tile != wanted.tile || slot->offset.x != wanted.offset.x || slot->offset.y != wanted.offset.y ||
        slot->alpha != wanted.alpha) {
        wanted.number = cy_map_add_tiles(place, 1);
        if (!wanted.number) {
            return 0;
        }
        cy_tile_draft* draft = &builder->tiles.items[wanted.number];
        *draft = builder->tiles.items[wanted.tile];
        draft->tile.offset = wanted.offset;
        draft->tile.fade = 1 - wanted.alpha;
        *slot = wanted;
    }
    return slot->number;
}

static int cell_at(float place, float size, int count) {
    return (int)cy_clamp(floorf(place / size), 0, (float)count - 1);
}

// The first and last cells, not one past them, that a box touches.
static cy_cell_range cells_under(const cy_tilemap_def* grid, cy_rect box) {
    float size = grid->cell_size.x;
    return (cy_cell_range){cell_at(box.x, size, grid->columns), cell_at(box.y, size, grid->rows),
                           cell_at(box.x + box.width - 0.5f, size, grid->columns),
                           cell_at(box.y + box.height - 0.5f, size, grid->rows)};
}

static bool reach_pass(stacker* stack, int pass) {
    cy_map_builder* builder = stack->node.file->builder;
    if ((size_t)pass < stack->passes.count) {
        return true;
    }
    // The first pass was claimed along with the covers.
    if (pass > 0 && !cy_map_claim_cells(stack->node, stack->grid->columns, stack->grid->rows)) {
        return false;
    }
    cy_cell* cells =
        cy_map_alloc(builder, (size_t)stack->grid->columns * (size_t)stack->grid->rows, sizeof *cells);
    return cells && cy_map_had_memory(builder, cy_array_push(builder->allocator, &stack->passes, cells));
}

static void stack_tile(stacker* stack, cy_cell cell, int home, cy_cell_range under) {
    cover mine = {.cell_after = home + 1};
    for (int row = under.top; row <= under.bottom; row++) {
        for (int column = under.left; column <= under.right; column++) {
            cover other = stack->covers[row * stack->grid->columns + column];
            int pass = other.pass + (other.cell_after >= mine.cell_after);
            mine.pass = pass > mine.pass ? pass : mine.pass;
        }
    }
    if (!reach_pass(stack, mine.pass)) {
        return;
    }
    stack->passes.items[mine.pass][home] = cell;
    for (int row = under.top; row <= under.bottom; row++) {
        for (int column = under.left; column <= under.right; column++) {
            stack->covers[row * stack->grid->columns + column] = mine;
        }
    }
}

static void read_tile(cy_ldtk* ldtk, stacker* stack, cy_node node, const cy_ldtk_tileset* tileset,
                      cy_vec2 pivot) {
    const cy_tilemap_def* grid = stack->grid;
    cy_ldtk_variant look = {.tile = tileset->first + (int)cy_node_int(node, "t", 0, tileset->count - 1)};
    cy_vec2 size = ldtk->builder->tiles.items[look.tile].picture_size;
    cy_vec2 spare = cy_vec_sub(grid->cell_size, size);
    cy_vec2 corner = cy_vec_add(cy_ldtk_pair(node, "px"), cy_vec(spare.x * pivot.x, spare.y * pivot.y));
    cy_cell_range under = cells_under(grid, (cy_rect){corner.x, corner.y, size.x, size.y});
    if ((int64_t)(under.right - under.left) * (under.bottom - under.top) > CY_MAX_MAP_LAYERS) {
        cy_node_fail_as(node, NULL, CY_LIMIT_EXCEEDED, "this tile covers more than 4,096 cells");
    }
    look.offset = cy_vec(corner.x - (float)under.left * grid->cell_size.x,
                         corner.y - (float)under.top * grid->cell_size.y - spare.y);
    look.alpha = cy_clamp(cy_node_number_or(node, "a", 1), 0, 1);
    int64_t flips = cy_node_int_or(node, "f", 0, 3, 0);
    cy_cell cell = (cy_cell)find_variant(ldtk, node, look);
    if (cy_node_ok(node)) {
        cell |= (flips & 1 ? CY_CELL_FLIP_X : 0) | (flips & 2 ? CY_CELL_FLIP_Y : 0);
        stack_tile(stack, cell, under.top * grid->columns + under.left, under);
    }
}

void cy_ldtk_add_tiles(cy_ldtk* ldtk, cy_node node, const char* list, cy_vec2 pivot, cy_map_layer layer) {
    const cy_allocator* allocator = ldtk->builder->allocator;
    cy_ldtk_tileset tileset = read_tileset(ldtk, node);
    if (!tileset.count || !cy_map_claim_cells(node, layer.tilemap.columns, layer.tilemap.rows)) {
        return;
    }
    stacker stack = {.node = node, .grid = &layer.tilemap};
    stack.covers =
        cy_alloc(allocator, (size_t)layer.tilemap.columns * (size_t)layer.tilemap.rows * sizeof(cover));
    if (cy_map_had_memory(ldtk->builder, stack.covers != NULL) && reach_pass(&stack, 0)) {
        CY_NODE_EACH(tile, node, NULL, list) {
            read_tile(ldtk, &stack, tile, &tileset, pivot);
        }
    }
    for (size_t i = 0; i < stack.passes.count; i++) {
        layer.tilemap.cells = stack.passes.items[i];
        cy_map_add_layer(node, layer);
    }
    cy_free(allocator, stack.covers);
    cy_array_free(allocator, &stack.passes);
}
