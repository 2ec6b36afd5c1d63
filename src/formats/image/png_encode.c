// Writes PNG with stb_image_write, which does not check that its buffers could grow. So a failed allocation
// jumps out of it, and its blocks are kept in a list and freed together.
#include <setjmp.h>
#include <string.h>

#include "formats/image/image.h"

typedef union Block {
    union Block* older;
    max_align_t alignment;
} Block;

typedef struct Scratch {
    const cy_allocator* allocator;
    Block* newest;
    jmp_buf out_of_memory;
} Scratch;

// stb passes its allocator no context. This is set only while a thread is inside cy_png_encode.
static _Thread_local Scratch* scratch;

static void* grow(const void* old, size_t old_size, size_t size) {
    Block* block = cy_realloc(scratch->allocator, NULL, sizeof *block + size);
    if (!block) {
        longjmp(scratch->out_of_memory, 1);
    }
    block->older = scratch->newest;
    scratch->newest = block;
    return old ? memcpy(block + 1, old, old_size) : block + 1;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_MALLOC(size) grow(NULL, 0, size)
#define STBIW_REALLOC_SIZED(old, old_size, size) grow(old, old_size, size)
#define STBIW_FREE(memory) ((void)(memory))
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

static void keep_file(void* png, void* bytes, int size) {
    uint8_t* copy = cy_realloc(scratch->allocator, NULL, (size_t)size);
    if (copy) {
        *(cy_bytes*)png = (cy_bytes){memcpy(copy, bytes, (size_t)size), (size_t)size};
    }
}

static void encode(const cy_bitmap* bitmap, cy_bytes* png) {
    if (setjmp(scratch->out_of_memory) == 0) {
        stbi_write_png_to_func(keep_file, png, bitmap->width, bitmap->height, 4, bitmap->pixels, 0);
    }
}

cy_result cy_png_encode(const cy_allocator* allocator, const cy_bitmap* bitmap, cy_bytes* png,
                        cy_error* error) {
    *png = (cy_bytes){0};
    cy_result result = cy_image_check_size(NULL, bitmap->width, bitmap->height, error);
    if (result) {
        return result;
    }
    Scratch blocks = {.allocator = allocator};
    scratch = &blocks;
    encode(bitmap, png);
    scratch = NULL;
    while (blocks.newest) {
        Block* block = blocks.newest;
        blocks.newest = block->older;
        cy_free(allocator, block);
    }
    return png->data ? CY_OK
                     : cy_fail(error, CY_OUT_OF_MEMORY, "no memory to write a PNG of %d by %d pixels",
                               bitmap->width, bitmap->height);
}
