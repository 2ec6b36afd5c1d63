// Writes the first half of a portable world: the game, and the layout of every value that follows.
#include "sim/portable/items.h"
#include "sim/portable/writing.h"

enum {
    DIGIT_BITS = 7,
    MORE = 1 << DIGIT_BITS,
};

uint8_t* cy_put_room(cy_string* file, size_t size) {
    size_t wanted = file->length + size + 1;
    if (file->failed || (wanted > file->capacity &&
                         !cy_array_grow(file->allocator, &file->text, &file->capacity, wanted, 1))) {
        file->failed = true;
        return NULL;
    }
    file->length += size;
    file->text[file->length] = 0;
    return (uint8_t*)file->text + file->length - size;
}

void cy_put_number(cy_string* file, uint64_t number) {
    for (bool is_last = false; !is_last; number >>= DIGIT_BITS) {
        is_last = number < MORE;
        uint8_t* digit = cy_put_room(file, 1);
        if (digit) {
            *digit = (uint8_t)(is_last ? number : number | MORE);
        }
    }
}

void cy_put_text(cy_string* file, const char* text) {
    cy_string_append(file, text, strlen(text) + 1);
}

// Every source file has its own copy of a layout, so the address alone would list most of them many times.
size_t cy_layout_place(cy_world_writer* writer, const cy_layout* layout) {
    cy_id id = cy_id_of(layout->name);
    for (size_t i = 0; i < writer->layouts.count; i++) {
        if (writer->layouts.items[i].id == id &&
            cy_layouts_are_alike(writer->layouts.items[i].layout, layout)) {
            return i;
        }
    }
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        cy_layout_place(writer, field->layout);
    }
    writer->file->failed |=
        !cy_array_push(writer->file->allocator, &writer->layouts, (cy_listed_layout){layout, id});
    return writer->layouts.count - 1;
}

static void put_layout(cy_world_writer* writer, const cy_layout* layout) {
    cy_string* file = writer->file;
    cy_put_text(file, layout->name);
    cy_put_number(file, layout->kind);
    cy_put_number(file, layout->size);
    cy_put_number(file, layout->count);
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        cy_put_text(file, field->name);
        cy_put_number(file, cy_layout_place(writer, field->layout));
        cy_put_number(file, field->offset);
        cy_put_number(file, field->count);
    }
    for (int index = 0; layout->kind == CY_KIND_ENUM && index < (int)layout->count; index++) {
        char name[CY_CONSTANT_BYTES];
        cy_put_text(file, cy_constant_name(layout, index, name));
        cy_put_number(file, (uint32_t)cy_constant_value(layout, index));
    }
}

static void put_layouts(cy_world_writer* writer) {
    static const cy_layout* const engine_layouts[] = {
        &cy_layout_of_cy_core,  &cy_layout_of_cy_stream,     &cy_layout_of_cy_pair,
        &cy_layout_of_cy_burst, &cy_layout_of_cy_task_state,
    };
    const cy_world* world = writer->world;
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        cy_layout_place(writer, world->pools[number].type->layout);
    }
    for (size_t i = 0; i < CY_COUNT(engine_layouts); i++) {
        cy_layout_place(writer, engine_layouts[i]);
    }
    const cy_layout* latest = NULL;
    for (size_t i = 0; i < world->buffers.count; i++) {
        const cy_layout* item = world->buffers.items[i].item;
        if (item && item != latest) {
            cy_layout_place(writer, latest = item);
        }
    }
    cy_put_number(writer->file, writer->layouts.count);
    for (size_t i = 0; i < writer->layouts.count && !writer->file->failed; i++) {
        put_layout(writer, writer->layouts.items[i].layout);
    }
}

static void put_types(cy_world_writer* writer) {
    const cy_world* world = writer->world;
    cy_put_number(writer->file, world->pool_count);
    for (uint32_t number = 1; number <= world->pool_count; number++) {
        const cy_type* type = world->pools[number].type;
        cy_put_number(writer->file, cy_layout_place(writer, type->layout));
        cy_put_number(writer->file, type->role);
        for (size_t i = 0; i < CY_COUNT(type->needs); i++) {
            cy_put_number(writer->file, type->needs[i] ? cy_pool_of(world, type->needs[i])->number : 0);
        }
    }
}

static void put_item_uses(cy_string* file, const cy_world* world) {
    cy_item_uses uses = {0};
    file->failed |= !cy_list_piece_uses(world, &uses);
    cy_put_number(file, uses.count);
    for (size_t i = 0; i < uses.count; i++) {
        cy_put_number(file, uses.items[i].field);
        cy_put_number(file, cy_id_of(uses.items[i].layout->name));
    }
    cy_array_free(world->meter.source, &uses);
}

static void put_cover(cy_string* file, const cy_world* world) {
    cy_put_text(file, world->game.name);
    cy_put_number(file, (uint32_t)world->game.version);
    cy_put_text(file, CY_VERSION);
    cy_json_writer summary = {.out = *file};
    cy_write_summary(&summary, NULL, world);
    *file = summary.out;
    cy_put_text(file, "");
}

static void put_game(cy_string* file, const cy_world* world) {
    const cy_game* game = &world->game;
    cy_put_number(file, (uint64_t)game->step_rate);
    cy_put_number(file, (uint64_t)game->players);
    size_t scenes = 0;
    while (scenes < CY_MAX_SCENES && game->scenes[scenes]) {
        scenes++;
    }
    cy_put_number(file, scenes);
    for (size_t i = 0; i < scenes; i++) {
        cy_put_text(file, game->scenes[i]->name);
    }
    cy_put_number(file, (uint64_t)world->action_count);
    for (int i = 0; i < world->action_count; i++) {
        cy_put_text(file, game->actions[i].name);
        cy_put_number(file, game->actions[i].kind);
    }
}

static void put_catalog(cy_string* file, const cy_catalog* catalog) {
    size_t count, counted = 0;
    const cy_param_def* params = cy_catalog_params(catalog, &count);
    for (size_t i = 0; i < count; i++) {
        counted += cy_param_counts(catalog, &params[i]);
    }
    cy_put_number(file, counted);
    for (size_t i = 0; i < count; i++) {
        if (cy_param_counts(catalog, &params[i])) {
            cy_put_text(file, params[i].name);
            cy_put_text(file, params[i].value);
            cy_put_number(file, params[i].is_path);
        }
    }
    const cy_noted_file* files = cy_catalog_noted(catalog, &count);
    cy_put_number(file, count);
    for (size_t i = 0; i < count; i++) {
        cy_put_number(file, files[i].hash);
    }
}

void cy_put_description(cy_world_writer* writer) {
    put_cover(writer->file, writer->world);
    put_game(writer->file, writer->world);
    put_catalog(writer->file, writer->world->catalog);
    put_layouts(writer);
    put_types(writer);
    put_item_uses(writer->file, writer->world);
}
