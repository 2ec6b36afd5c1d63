#include "base/array.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool cy_array_grow(const cy_allocator* allocator, void* items, size_t* capacity, size_t wanted,
                   size_t item_size) {
    size_t grown = *capacity + *capacity / 2 + 8;
    if (grown < wanted) {
        grown = wanted;
    }
    if (grown > SIZE_MAX / item_size) {
        return false;
    }
    void* memory;
    memcpy(&memory, items, sizeof memory);
    memory = cy_realloc(allocator, memory, grown * item_size);
    if (!memory) {
        return false;
    }
    memcpy(items, &memory, sizeof memory);
    *capacity = grown;
    return true;
}

typedef CY_ARRAY(void) any_array;

bool cy_array_make_room(const cy_allocator* allocator, void* array, size_t wanted, size_t item_size) {
    size_t* capacity = (size_t*)((char*)array + offsetof(any_array, capacity));
    return wanted <= *capacity || cy_array_grow(allocator, array, capacity, wanted, item_size);
}

void cy_array_release(const cy_allocator* allocator, void* array) {
    void* items;
    memcpy(&items, array, sizeof items);
    cy_free(allocator, items);
    memset(array, 0, sizeof(any_array));
}

static bool make_room(cy_string* string, size_t size) {
    size_t wanted = string->length + size + 1;
    if (!string->failed && wanted > string->capacity) {
        string->failed = !cy_array_grow(string->allocator, &string->text, &string->capacity, wanted, 1);
    }
    return !string->failed;
}

void cy_string_append(cy_string* string, const void* bytes, size_t size) {
    if (!make_room(string, size)) {
        return;
    }
    if (size > 0) {
        memcpy(string->text + string->length, bytes, size);
    }
    string->length += size;
    string->text[string->length] = 0;
}

void cy_string_add(cy_string* string, const char* text) {
    cy_string_append(string, text, strlen(text));
}

void cy_string_format(cy_string* string, const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size < 0 || !make_room(string, (size_t)size)) {
        return;
    }
    va_start(arguments, format);
    vsnprintf(string->text + string->length, (size_t)size + 1, format, arguments);
    va_end(arguments);
    string->length += (size_t)size;
}

void cy_string_clear(cy_string* string) {
    string->length = 0;
    string->failed = false;
    if (string->text) {
        string->text[0] = 0;
    }
}

void cy_string_free(cy_string* string) {
    cy_free(string->allocator, string->text);
    *string = (cy_string){.allocator = string->allocator};
}

char* cy_copy_text(const cy_allocator* allocator, const char* text) {
    size_t size = strlen(text) + 1;
    char* copy = cy_alloc(allocator, size);
    return copy ? memcpy(copy, text, size) : NULL;
}
