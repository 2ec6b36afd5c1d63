// Sorting a pass's quads into the tiles that they touch.
#include <string.h>

#include "gfx/software/frame.h"

enum {
    SMALLEST_INSPECTED = 2048 // pixels; a smaller quad is painted in the time that it takes to look at it
};

void cy_pass_add(cy_pass* pass, const cy_ink* ink, const cy_quad* quads, size_t count) {
    for (const cy_quad* quad = quads; quad < quads + count; quad += 1 + ink->style.is_mesh) {
        cy_outline* outline = &pass->outlines.items[pass->outlines.count];
        if (!cy_outline_place(outline, ink, quad)) {
            continue;
        }
        int area = (outline->box.right - outline->box.left) * (outline->box.bottom - outline->box.top);
        if (area >= SMALLEST_INSPECTED && outline->is_boxed) {
            cy_outline_inspect(pass, outline);
        }
        pass->area += (uint64_t)area;
        pass->outlines.count += !cy_pixel_box_is_empty(outline->box);
    }
}

static cy_pixel_box tiles_under(cy_pixel_box box) {
    return (cy_pixel_box){box.left / CY_TILE_WIDTH, box.top / CY_TILE_HEIGHT,
                          (box.right - 1) / CY_TILE_WIDTH + 1, (box.bottom - 1) / CY_TILE_HEIGHT + 1};
}

// Without `binned`, it only counts.
static void visit_tiles(const cy_pass* pass, uint32_t* places, uint32_t* binned) {
    for (uint32_t index = 0; index < pass->outlines.count; index++) {
        cy_pixel_box tiles = tiles_under(pass->outlines.items[index].box);
        for (int row = tiles.top; row < tiles.bottom; row++) {
            for (int column = tiles.left; column < tiles.right; column++) {
                uint32_t place = places[row * pass->columns + column]++;
                if (binned) {
                    binned[place] = index;
                }
            }
        }
    }
}

// A counting sort. Counts go two places up, so that each start ends where it belongs after the filling.
bool cy_pass_sort(cy_pass* pass) {
    pass->columns = (pass->width + CY_TILE_WIDTH - 1) / CY_TILE_WIDTH;
    pass->rows = (pass->height + CY_TILE_HEIGHT - 1) / CY_TILE_HEIGHT;
    size_t count = (size_t)pass->columns * (size_t)pass->rows + 2;
    if (!cy_array_reserve(pass->allocator, &pass->starts, count)) {
        return false;
    }
    uint32_t* starts = memset(pass->starts.items, 0, count * sizeof *starts);
    visit_tiles(pass, starts + 2, NULL);
    uint64_t total = 0;
    pass->fullest_bin = 0;
    for (size_t tile = 0; tile < count; tile++) {
        pass->fullest_bin = starts[tile] > pass->fullest_bin ? starts[tile] : pass->fullest_bin;
        starts[tile] = (uint32_t)(total += starts[tile]);
    }
    if (total > INT32_MAX / sizeof(uint32_t) || !cy_array_reserve(pass->allocator, &pass->binned, total)) {
        return false;
    }
    visit_tiles(pass, starts + 1, pass->binned.items);
    return true;
}
