// Loads buffers, with their items in the layout that today's code expects, and checks the tile layers against
// them.
#include "sim/portable/items.h"
#include "sim/portable/reading.h"
#include "sim/tiles/tileset.h"

typedef void buffer_visitor(void* user, const cy_field* field, cy_buffer buffer);

static void visit_value(const cy_layout* layout, const uint8_t* value, buffer_visitor* visit, void* user) {
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        size_t count = cy_layout_has_buffers(field->layout) ? cy_field_items(field) : 0;
        for (const uint8_t* item = value + field->offset; count-- > 0; item += field->layout->size) {
            if (field->layout->kind == CY_KIND_BUFFER) {
                visit(user, field, (cy_buffer){cy_word_at(item, 0), cy_word_at(item, 1)});
            }
            visit_value(field->layout, item, visit, user);
        }
    }
}

static void visit_buffers(const cy_world* world, buffer_visitor* visit, void* user) {
    for (const cy_pool* pool = world->pools + 1; pool <= world->pools + world->pool_count; pool++) {
        for (uint32_t index = 0; pool->has_buffers && index < pool->count; index++) {
            if (pool->states[index] != CY_ITEM_REMOVED) {
                visit_value(pool->type->layout, cy_pool_item(pool, index), visit, user);
            }
        }
    }
}

// A buffer in use has no need of `next_free`. While loading it holds the id of the field that names the
// buffer.
static void note_field(void* user, const cy_field* field, cy_buffer buffer) {
    cy_buffer_record* record = (cy_buffer_record*)cy_buffer_find(user, buffer);
    if (record) {
        record->next_free = cy_id_of(field->name);
    }
}

void cy_buffers_sweep(cy_world* world) {
    for (size_t i = 0; i < world->buffers.count; i++) {
        cy_buffer_record* record = &world->buffers.items[i];
        record->next_free = record->item ? 0 : record->next_free;
    }
    visit_buffers(world, note_field, world);
    for (uint32_t i = 0; i < world->buffers.count; i++) {
        const cy_buffer_record* record = &world->buffers.items[i];
        if (record->item && !record->next_free) {
            cy_buffers_release(world, &cy_layout_of_cy_buffer, &(cy_buffer){i, record->generation});
        }
    }
}

// Copies of a handle share one buffer, which a hash or a dump goes through once for each.
typedef struct weighing {
    const cy_world* world;
    uint64_t bytes;
} weighing;

static void weigh(void* user, const cy_field* field, cy_buffer buffer) {
    weighing* all = user;
    const cy_buffer_record* record = cy_buffer_find(all->world, buffer);
    all->bytes += record ? record->count * record->item->size : 0;
    note_field((cy_world*)all->world, field, buffer);
}

static bool was_used(const cy_old_world* old, cy_id field, const cy_layout* item) {
    cy_id id = cy_id_of(item->name);
    bool found = false;
    for (size_t i = 0; i < old->use_count; i++) {
        found |= old->uses[2 * i] == field && old->uses[2 * i + 1] == id;
    }
    return found;
}

// Where the code gave a field these items, and now gives it others in their place: those.
static const cy_layout* replacement_for(const cy_old_world* old, const cy_item_uses* uses, cy_id field,
                                        const cy_layout* item) {
    const cy_layout* found = NULL;
    for (size_t i = 0; field && i < uses->count; i++) {
        const cy_item_use* use = &uses->items[i];
        if (use->field == field && strcmp(use->layout->name, item->name) == 0) {
            return use->layout;
        }
        found = use->field == field && !was_used(old, field, use->layout) ? use->layout : found;
    }
    return found && was_used(old, field, item) ? found : NULL;
}

static const cy_layout* find_within(const cy_layout* layout, const char* name) {
    const cy_layout* found = strcmp(layout->name, name) == 0 ? layout : NULL;
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout) && !found; field++) {
        found = find_within(field->layout, name);
    }
    return found;
}

static bool has_layout(const void* among, const char* name) {
    const cy_old_world* old = among;
    bool found = false;
    for (size_t i = 0; i < old->layout_count; i++) {
        found |= strcmp(old->layouts[i].layout.name, name) == 0;
    }
    return found;
}

// Today's layout of that name. Failing that, the world keeps the file's.
static const cy_layout* namesake_of(const cy_old_world* old, const cy_item_uses* uses,
                                    const cy_layout* item) {
    cy_world* world = old->world;
    const char* name = cy_present_name(&old->world->game, NULL, item->name, has_layout, old);
    const cy_layout* found = NULL;
    for (size_t i = 0; i < uses->count && !(found && cy_layouts_are_alike(found, item)); i++) {
        found = strcmp(uses->items[i].layout->name, name) == 0 ? uses->items[i].layout : found;
    }
    for (uint32_t number = 1; number <= world->pool_count && !found && !old->has_no_game; number++) {
        found = find_within(world->pools[number].type->layout, name);
    }
    if (found && !cy_layout_has_buffers(found)) {
        return found;
    }
    world->layouts = world->layouts ? world->layouts : cy_catalog_retain(old->memory);
    return item;
}

// Leaves each record with the file's layout, and with no memory.
static bool take_records(cy_old_world* old, const uint8_t** contents) {
    cy_world* world = old->world;
    cy_old_cursor* cursor = &old->cursor;
    for (size_t i = 0; i < world->buffers.count && !old->error.code; i++) {
        cy_buffer_record* record = &world->buffers.items[i];
        record->generation = (uint32_t)cy_take_number(cursor, 0, UINT32_MAX, "a buffer's generation");
        size_t number = (size_t)cy_take_number(cursor, 0, old->layout_count, "a buffer's layout");
        if (number == 0) {
            record->next_free = world->fixed.first_free_buffer;
            world->fixed.first_free_buffer = (uint32_t)i;
            continue;
        }
        if (old->layouts[number - 1].has_buffers || record->generation == 0) {
            return cy_old_refuse(cursor, "buffer %lu holds buffers, or has no generation",
                                 (unsigned long)i + 1);
        }
        record->item = &old->layouts[number - 1].layout;
        record->count = cy_take_count(cursor, record->item->size, "a buffer's length");
        contents[i] = cy_take_bytes(cursor, record->count, record->item->size);
    }
    return cursor->at == cursor->end
               ? !old->error.code
               : cy_old_refuse(cursor, "its values are followed by bytes that mean nothing");
}

static bool fill_buffer(cy_old_world* old, const cy_item_uses* uses, cy_buffer_record* record,
                        const uint8_t* bytes) {
    cy_old_layout* saved = (cy_old_layout*)record->item;
    const cy_layout* item = replacement_for(old, uses, record->next_free, record->item);
    if (!item) {
        item = saved->item = saved->item ? saved->item : namesake_of(old, uses, record->item);
    }
    record->item = item;
    if (!cy_old_afford(old, record->count, item->size) ||
        !cy_array_grow(old->world->allocator, &record->items, &record->capacity, record->count * item->size,
                       1)) {
        return cy_old_lack_memory(&old->cursor);
    }
    return cy_old_copy(old, (cy_old_values){saved, record->count, bytes}, item, NULL, record->items);
}

// A layer that shows a grid of the catalog's follows it to a new size.
static bool check_layer(cy_old_world* old, cy_tilemap* layer) {
    const cy_buffer_record* cells = cy_buffer_find(old->world, layer->cells);
    if (layer->columns < 0 || layer->rows < 0 || layer->columns > CY_MAX_MAP_CELLS ||
        layer->rows > CY_MAX_MAP_CELLS || (int64_t)layer->columns * layer->rows > CY_MAX_MAP_CELLS ||
        (cells && !cy_layouts_are_alike(cells->item, &cy_layout_of_uint32_t))) {
        return cy_old_refuse(&old->cursor, "a tile layer has a size or cells that cannot be");
    }
    if (old->has_no_game) {
        return true;
    }
    const cy_cell_grid* grid = cy_cell_grid_find(old->world->catalog, layer->grid);
    if (grid && !cells) {
        layer->columns = grid->columns;
        layer->rows = grid->rows;
    }
    old->lost_layers += (layer->grid && !grid && !cells) ||
                        (layer->tileset && !cy_tileset_find(old->world->catalog, layer->tileset));
    return true;
}

bool cy_load_buffers(cy_old_world* old) {
    cy_world* world = old->world;
    size_t count = cy_take_count(&old->cursor, 2, "the count of buffers");
    cy_item_uses uses = {0};
    const uint8_t** contents = cy_old_afford(old, count, 2 * sizeof(cy_buffer_record))
                                   ? cy_alloc(world->allocator, count * sizeof(void*))
                                   : NULL;
    if (!contents || !cy_array_reserve(world->allocator, &world->buffers, count + 1) ||
        (count && !old->has_no_game && !cy_list_piece_uses(world, &uses))) {
        cy_old_lack_memory(&old->cursor);
    } else {
        memset(world->buffers.items, 0, count * sizeof(cy_buffer_record));
        world->buffers.count = count;
    }
    if (contents && take_records(old, contents)) {
        weighing all = {world};
        visit_buffers(world, weigh, &all);
        cy_old_afford(old, all.bytes < CY_MAX_WORLD_MEMORY ? (size_t)all.bytes : CY_MAX_WORLD_MEMORY, 1);
        for (size_t i = 0; i < count && !old->error.code; i++) {
            if (world->buffers.items[i].item) {
                fill_buffer(old, &uses, &world->buffers.items[i], contents[i]);
            }
        }
    }
    cy_free(world->allocator, (void*)contents);
    cy_array_free(world->meter.source, &uses);
    const cy_pool* layers = cy_pool_of(world, &cy_tilemap_type);
    for (uint32_t index = 0; index < layers->count && !old->error.code; index++) {
        check_layer(old, cy_pool_item(layers, index));
    }
    return !old->error.code;
}
