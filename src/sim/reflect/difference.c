#include "sim/reflect/difference.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    WORDS_BYTES = 400
};

void cy_compare_about(cy_comparison* worlds, const char* format, ...) {
    char words[WORDS_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    cy_json_writer_reset(&worlds->text);
    cy_string_add(&worlds->text.out, words);
}

static void cut_back(cy_comparison* worlds, size_t length) {
    cy_string* out = &worlds->text.out;
    if (length < out->length) {
        out->text[out->length = length] = 0;
    }
}

static void tell_line(cy_comparison* worlds, size_t name_length) {
    const cy_string* out = &worlds->text.out;
    worlds->has_found = true;
    worlds->has_stopped =
        worlds->has_stopped || !worlds->tell(worlds->user, out->failed ? "the worlds differ" : out->text);
    cut_back(worlds, name_length);
}

void cy_compare_tell(cy_comparison* worlds, const char* format, ...) {
    char words[WORDS_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    size_t length = worlds->text.out.length;
    cy_string_add(&worlds->text.out, words);
    tell_line(worlds, length);
}

static void tell_both(cy_comparison* worlds, const cy_field* field, const void* expected,
                      const void* actual) {
    cy_json_writer* text = &worlds->text;
    size_t length = text->out.length;
    cy_string_add(&text->out, " is ");
    text->has_member = false;
    cy_write_field(text, NULL, worlds->actual, field, actual);
    cy_string_add(&text->out, ", not ");
    text->has_member = false;
    cy_write_field(text, NULL, worlds->expected, field, expected);
    tell_line(worlds, length);
}

static bool differ(const cy_comparison* worlds, const cy_layout* layout, const void* expected,
                   const void* actual, size_t count) {
    return !worlds->has_stopped && cy_hash_items(worlds->expected, layout, expected, count) !=
                                       cy_hash_items(worlds->actual, layout, actual, count);
}

// By halves, so that one changed cell among millions is found quickly.
static void compare_items(cy_comparison* worlds, const cy_layout* layout, const uint8_t* expected,
                          const uint8_t* actual, size_t first, size_t count) {
    size_t start = first * layout->size, length = worlds->text.out.length;
    if (count == 0 || !differ(worlds, layout, expected + start, actual + start, count)) {
        return;
    }
    if (count > 1) {
        compare_items(worlds, layout, expected, actual, first, count / 2);
        compare_items(worlds, layout, expected, actual, first + count / 2, count - count / 2);
        return;
    }
    cy_string_format(&worlds->text.out, "[%llu]", (unsigned long long)first);
    cy_compare_values(worlds, layout, expected + start, actual + start);
    cut_back(worlds, length);
}

static void compare_buffers(cy_comparison* worlds, const void* expected, const void* actual) {
    const cy_buffer_record* wanted = cy_buffer_at(worlds->expected, expected);
    const cy_buffer_record* got = cy_buffer_at(worlds->actual, actual);
    if (wanted && got && wanted->count == got->count && cy_layouts_are_alike(wanted->item, got->item)) {
        compare_items(worlds, got->item, wanted->items, got->items, 0, got->count);
        return;
    }
    cy_compare_tell(worlds, " holds %llu of %s, not %llu of %s", got ? got->count + 0ull : 0,
                    got ? got->item->name : "nothing", wanted ? wanted->count + 0ull : 0,
                    wanted ? wanted->item->name : "nothing");
}

static void compare_field(cy_comparison* worlds, const cy_field* field, const char* expected,
                          const char* actual) {
    size_t length = worlds->text.out.length, offset = field->offset;
    cy_string_format(&worlds->text.out, ".%s", field->name);
    if (!field->count) {
        cy_compare_values(worlds, field->layout, expected + offset, actual + offset);
    } else if (!cy_field_is_string(field)) {
        compare_items(worlds, field->layout, (const uint8_t*)expected + offset,
                      (const uint8_t*)actual + offset, 0, field->count);
    } else if (strncmp(expected + offset, actual + offset, field->count) != 0) {
        tell_both(worlds, field, expected, actual);
    }
    cut_back(worlds, length);
}

void cy_compare_values(cy_comparison* worlds, const cy_layout* layout, const void* expected,
                       const void* actual) {
    if (!differ(worlds, layout, expected, actual, 1)) {
        return;
    }
    if (layout->kind == CY_KIND_BUFFER) {
        compare_buffers(worlds, expected, actual);
    } else if (layout->kind != CY_KIND_STRUCT) {
        tell_both(worlds, &(cy_field){.layout = layout}, expected, actual);
    }
    for (const cy_field* field = layout->fields; field != cy_fields_end(layout); field++) {
        compare_field(worlds, field, expected, actual);
    }
}
