// Reads a file's layouts. Once they pass, code that walks a value by its layout stays inside that value.
#include "sim/portable/reading.h"

static bool has_its_size(const cy_layout* layout) {
    uint32_t size = layout->size;
    switch (layout->kind) {
    case CY_KIND_BOOL:
    case CY_KIND_CHAR:
        return size == 1;
    case CY_KIND_INT:
    case CY_KIND_UINT:
    case CY_KIND_ENUM:
        return size <= sizeof(uint64_t) && (size & (size - 1)) == 0;
    case CY_KIND_FLOAT:
        return size == sizeof(float) || size == sizeof(double);
    case CY_KIND_COLOR:
    case CY_KIND_ID:
        return size == sizeof(uint32_t);
    case CY_KIND_ACTOR:
    case CY_KIND_BUFFER:
        return size == sizeof(uint64_t);
    case CY_KIND_STRUCT:
        break;
    }
    return layout->count > 0 || size == 1;
}

static int value_of_constant(const cy_layout* self, uint32_t index) {
    return ((const cy_old_layout*)self)->values[index];
}

static void take_constants(cy_old_world* old, cy_old_layout* layout) {
    uint32_t count = layout->layout.count;
    const char** names = cy_catalog_alloc(old->memory, count * (sizeof *names + sizeof *layout->values));
    if (!names) {
        cy_old_lack_memory(&old->cursor);
        return;
    }
    layout->values = (int*)(names + count);
    layout->layout.names = names;
    layout->layout.value_of = value_of_constant;
    for (uint32_t i = 0; i < count; i++) {
        names[i] = cy_take_name(&old->cursor);
        layout->values[i] = (int)(uint32_t)cy_take_number(&old->cursor, 0, UINT32_MAX, "a constant");
    }
}

// Fields lie in order and apart, and only name earlier layouts.
static void take_fields(cy_old_world* old, cy_old_layout* layout) {
    cy_old_cursor* cursor = &old->cursor;
    cy_field* fields = cy_catalog_alloc(old->memory, layout->layout.count * sizeof *fields);
    if (!fields) {
        cy_old_lack_memory(cursor);
        return;
    }
    layout->layout.fields = fields;
    uint64_t end = 0;
    for (cy_field* field = fields; field < fields + layout->layout.count; field++) {
        field->name = cy_take_name(cursor);
        cy_old_layout* inner =
            &old->layouts[cy_take_number(cursor, 0, old->layout_count - 1, "a field's layout")];
        field->layout = &inner->layout;
        field->offset = (uint32_t)cy_take_number(cursor, end, CY_MAX_LAYOUT_BYTES, "a field's offset");
        field->count = (uint32_t)cy_take_number(cursor, 0, CY_MAX_LAYOUT_BYTES, "a field's count");
        end = field->offset + (uint64_t)cy_field_items(field) * inner->layout.size;
        layout->depth = inner->depth < layout->depth ? layout->depth : inner->depth + 1;
        layout->has_buffers |= inner->has_buffers;
        if (inner >= layout || end > layout->layout.size) {
            cy_old_refuse(cursor, "%s.%s does not lie within its struct", layout->layout.name, field->name);
        }
    }
    if (layout->depth > CY_MAX_LAYOUT_DEPTH) {
        cy_old_refuse_as(cursor, CY_LIMIT_EXCEEDED, "its structs are nested more than 32 deep");
    }
}

static void take_layout(cy_old_world* old, cy_old_layout* old_layout) {
    cy_old_cursor* cursor = &old->cursor;
    cy_layout* layout = &old_layout->layout;
    layout->name = cy_take_name(cursor);
    layout->kind = (cy_kind)cy_take_number(cursor, 0, CY_KIND_STRUCT, "a layout's kind");
    layout->size = (uint32_t)cy_take_number(cursor, 1, CY_MAX_LAYOUT_BYTES, "a layout's size");
    bool has_members = layout->kind == CY_KIND_STRUCT || layout->kind == CY_KIND_ENUM;
    layout->count =
        (uint32_t)cy_take_number(cursor, 0, has_members ? CY_MAX_FIELDS : 0, "a count of members");
    old_layout->has_buffers = layout->kind == CY_KIND_BUFFER;
    if (!has_its_size(layout)) {
        cy_old_refuse(cursor, "%s cannot have %lu bytes", layout->name, (unsigned long)layout->size);
    } else if (layout->count) {
        (layout->kind == CY_KIND_ENUM ? take_constants : take_fields)(old, old_layout);
    }
}

void cy_take_layouts(cy_old_world* old) {
    old->layout_count = (size_t)cy_take_number(&old->cursor, 1, CY_MAX_WORLD_LAYOUTS, "the count of layouts");
    old->layouts = cy_catalog_alloc(old->memory, old->layout_count * sizeof *old->layouts);
    if (!old->layouts) {
        cy_old_lack_memory(&old->cursor);
    }
    for (size_t i = 0; old->layouts && i < old->layout_count && !old->error.code; i++) {
        take_layout(old, &old->layouts[i]);
    }
}
