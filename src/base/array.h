// Growing arrays and strings.
#ifndef COYOTE_BASE_ARRAY_H
#define COYOTE_BASE_ARRAY_H

#include <coyote/base.h>

#define CY_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// A growing array; all zeros is an empty one. Emptying it by `count = 0` keeps its memory.
#define CY_ARRAY(Type) \
    struct { \
        Type* items; /* NOLINT(bugprone-macro-parentheses) */ \
        size_t count, capacity; \
    }

// Makes room for `wanted` items in all. False, with nothing changed, when there is no memory.
#define cy_array_reserve(allocator, array, wanted) \
    ((size_t)(wanted) <= (array)->capacity || \
     cy_array_make_room(allocator, &(array)->items, wanted, sizeof *(array)->items))

// Appends a value. False, with nothing changed, when there is no memory.
#define cy_array_push(allocator, array, ...) \
    (cy_array_reserve(allocator, array, (array)->count + 1) \
         ? ((array)->items[(array)->count++] = (__VA_ARGS__), true) \
         : false)

// Past its last item. An empty array may have no memory, and nothing may be added to NULL.
#define cy_array_end(array) ((array)->count ? (array)->items + (array)->count : (array)->items)

// Leaves it empty.
#define cy_array_free(allocator, array) cy_array_release(allocator, &(array)->items)

// For the macros. `array` is any CY_ARRAY.
bool cy_array_make_room(const cy_allocator* allocator, void* array, size_t wanted, size_t item_size);
void cy_array_release(const cy_allocator* allocator, void* array);

// `items` is the address of the array's pointer.
bool cy_array_grow(const cy_allocator* allocator, void* items, size_t* capacity, size_t wanted,
                   size_t item_size);

// Growing bytes, always followed by a zero. Running out of memory sets `failed` and drops what follows,
// so the caller checks once, at the end. Start from `{.allocator = allocator}`.
typedef struct cy_string {
    const cy_allocator* allocator;
    char* text; // NULL until something is added
    size_t length, capacity;
    bool failed;
} cy_string;

void cy_string_append(cy_string* string, const void* bytes, size_t size);
void cy_string_add(cy_string* string, const char* text);
void cy_string_format(cy_string* string, const char* format, ...) CY_PRINTF_(2, 3);
void cy_string_clear(cy_string* string); // keeps the memory
void cy_string_free(cy_string* string);

// A copy that the caller frees, or NULL when there is no memory.
char* cy_copy_text(const cy_allocator* allocator, const char* text);

#endif
