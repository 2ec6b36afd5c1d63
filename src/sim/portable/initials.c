// A singleton's first values stand in the source, so changing one there should show in a world that runs.
#include "sim/portable/format.h"
#include "sim/reflect/value.h"

// One value as the old code and the new start it. Either `bytes` may be NULL, for zeros.
typedef struct first_value {
    const cy_layout* layout;
    const uint8_t* bytes;
} first_value;

static first_value member_of(first_value value, const cy_field* field, size_t index) {
    return (first_value){field->layout,
                         value.bytes ? value.bytes + field->offset + index * field->layout->size : NULL};
}

static uint64_t bits_of(first_value value) {
    return value.bytes ? cy_read_unsigned(value.bytes, value.layout->size) : 0;
}

static void follow(first_value was, first_value is, bool always, uint8_t* value) {
    const cy_layout* layout = is.layout;
    if (layout->kind != CY_KIND_STRUCT && cy_layouts_are_alike(was.layout, layout) &&
        bits_of(was) != bits_of(is) && (always || bits_of((first_value){layout, value}) == bits_of(was))) {
        memcpy(value, &(uint64_t){bits_of(is)}, layout->size);
    }
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        const cy_field* old = cy_field_named(was.layout, field->name, strlen(field->name));
        size_t count =
            old && cy_field_items(old) < cy_field_items(field) ? cy_field_items(old) : cy_field_items(field);
        // A string changes whole or not at all.
        bool is_text = cy_field_is_string(field);
        bool is_untouched = old && is_text &&
                            strncmp((char*)value + field->offset,
                                    was.bytes ? (const char*)was.bytes + old->offset : "", count) == 0;
        for (size_t i = 0; old && i < count && (!is_text || always || is_untouched); i++) {
            follow(member_of(was, old, i), member_of(is, field, i), always,
                   value + field->offset + i * field->layout->size);
        }
    }
}

void cy_world_follow_initials(cy_world* world, const cy_game* before) {
    for (size_t i = 0; i < CY_MAX_TYPES; i++) {
        const cy_type* was = before->types[i];
        const cy_type* is = was ? cy_world_type_named(world, was->layout->name) : NULL;
        if (is && is->role == CY_ROLE_SINGLETON && was->role == CY_ROLE_SINGLETON) {
            follow((first_value){was->layout, was->initial}, (first_value){is->layout, is->initial},
                   is->tunable, cy_singleton_get(world, is));
        }
    }
}
