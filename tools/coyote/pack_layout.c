#include "pack_layout.h"

#include <math.h>
#include <stdlib.h>

#define STB_RECT_PACK_IMPLEMENTATION
#define STBRP_STATIC
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_rect_pack.h>

enum {
    WIDTHS_TRIED = 32,
    MOST_NODES = 2 * CY_MAX_IMAGE_SIDE, // stb wants one for each pixel of the width, padding included
};

static int compare_boxes(const void* left, const void* right) {
    const Box* a = left;
    const Box* b = right;
    if (a->height != b->height) {
        return b->height - a->height;
    }
    return a->width != b->width ? b->width - a->width : (a->owner > b->owner) - (a->owner < b->owner);
}

// Boxes go to stb one at a time, since its own sort leaves the order of equals to the C library.
static bool place(Box* boxes, size_t count, int padding, int width, stbrp_node* nodes, Box* whole) {
    stbrp_context context;
    stbrp_init_target(&context, width + padding, CY_MAX_IMAGE_SIDE + padding, nodes, width + padding);
    *whole = (Box){0};
    for (Box* box = boxes; box < boxes + count; box++) {
        stbrp_rect rectangle = {.w = box->width + padding, .h = box->height + padding};
        if (!stbrp_pack_rects(&context, &rectangle, 1)) {
            return false;
        }
        box->x = rectangle.x;
        box->y = rectangle.y;
        whole->width = box->x + box->width > whole->width ? box->x + box->width : whole->width;
        whole->height = box->y + box->height > whole->height ? box->y + box->height : whole->height;
    }
    return true;
}

// The area, with a little added for a long side, which graphics cards limit.
static int64_t cost_of(const Box* whole) {
    int64_t side = whole->width > whole->height ? whole->width : whole->height;
    return (int64_t)whole->width * whole->height + side * side / 16;
}

// 0 if no width will do.
static int best_width(Box* boxes, size_t count, int padding, stbrp_node* nodes) {
    double area = 0;
    double widest = 0;
    for (size_t i = 0; i < count; i++) {
        area += (double)(boxes[i].width + padding) * (boxes[i].height + padding);
        widest = fmax(widest, boxes[i].width);
    }
    int best = 0;
    int64_t best_cost = INT64_MAX;
    for (int i = 0; i < WIDTHS_TRIED; i++) {
        int width =
            (int)fmin(fmax(widest, sqrt(area) * (0.75 + (double)i / WIDTHS_TRIED)), CY_MAX_IMAGE_SIDE);
        Box whole;
        if (place(boxes, count, padding, width, nodes, &whole) && cost_of(&whole) < best_cost) {
            best = width;
            best_cost = cost_of(&whole);
        }
    }
    return best;
}

cy_result lay_out(Box* boxes, size_t count, int padding, Box* whole, cy_error* error) {
    stbrp_node* nodes = cy_alloc(NULL, MOST_NODES * sizeof *nodes);
    if (!nodes) {
        return out_of_memory(error);
    }
    qsort(boxes, count, sizeof *boxes, compare_boxes);
    int width = best_width(boxes, count, padding, nodes);
    bool placed = width && place(boxes, count, padding, width, nodes, whole);
    cy_free(NULL, nodes);
    return placed ? CY_OK
                  : cy_fail(error, CY_LIMIT_EXCEEDED, "the images do not fit in one of %d pixels a side",
                            CY_MAX_IMAGE_SIDE);
}
