// One image for each path, and the requests by which the app loads them.
#include <string.h>

#include "base/error.h"
#include "gfx/internal.h"

static void start_load(cy_image_store* store, cy_image* image) {
    store->last_ticket = store->last_ticket == UINT32_MAX ? 1 : store->last_ticket + 1;
    image->ticket = store->last_ticket;
    image->requested = false;
}

// Takes the pixels, also when it fails for want of memory.
static bool accept_pixels(cy_canvas* canvas, cy_image* image, const cy_bitmap* bitmap) {
    cy_texture* texture = cy_texture_create_blank(canvas, bitmap->width, bitmap->height);
    if (!texture) {
        cy_free(canvas->def.allocator, bitmap->pixels);
        return false;
    }
    if (image->color_key) {
        cy_bitmap_key_out(bitmap, image->color_key);
    }
    texture->pixels = bitmap->pixels;
    cy_texture_premultiply(texture);
    cy_texture_release(canvas, image->texture);
    image->texture = texture;
    image->failure.code = CY_OK;
    canvas->store.revision++;
    return true;
}

static bool copy_pixels(cy_canvas* canvas, cy_image* image, const cy_sheet_page* page) {
    size_t size = (size_t)page->width * (size_t)page->height * 4;
    cy_bitmap bitmap = {cy_realloc(canvas->def.allocator, NULL, size), page->width, page->height};
    if (!bitmap.pixels) {
        return false;
    }
    memcpy(bitmap.pixels, page->pixels, size);
    return accept_pixels(canvas, image, &bitmap);
}

static bool fill_image(cy_canvas* canvas, cy_image* image, const cy_sheet_page* page) {
    if (page->pixels) {
        return copy_pixels(canvas, image, page);
    }
    image->path = cy_copy_text(canvas->def.allocator, page->path);
    start_load(&canvas->store, image);
    return image->path != NULL;
}

cy_image* cy_image_take(cy_canvas* canvas, const cy_sheet_page* page, cy_color color_key) {
    cy_image** link = &canvas->store.images;
    for (; *link; link = &(*link)->next) {
        cy_image* image = *link;
        if (!page->pixels && image->path && image->color_key == color_key &&
            strcmp(image->path, page->path) == 0) {
            image->users++;
            return image;
        }
    }
    cy_image* image = cy_alloc(canvas->def.allocator, sizeof *image);
    if (!image) {
        return NULL;
    }
    image->color_key = color_key;
    image->users = 1;
    if (!fill_image(canvas, image, page)) {
        cy_free(canvas->def.allocator, image);
        return NULL;
    }
    *link = image;
    return image;
}

void cy_image_let_go(cy_canvas* canvas, cy_image* image) {
    if (--image->users > 0) {
        return;
    }
    cy_image** link = &canvas->store.images;
    while (*link != image) {
        link = &(*link)->next;
    }
    *link = image->next;
    cy_texture_release(canvas, image->texture);
    cy_free(canvas->def.allocator, image->path);
    cy_free(canvas->def.allocator, image);
}

bool cy_images_reload(cy_canvas* canvas, const char* path) {
    bool found = false;
    for (cy_image* image = canvas->store.images; image; image = image->next) {
        if (image->path && (!path || strcmp(image->path, path) == 0)) {
            start_load(&canvas->store, image);
            found = true;
        }
    }
    return found;
}

bool cy_canvas_next_request(cy_canvas* canvas, cy_image_request* request) {
    for (cy_image* image = canvas->store.images; image; image = image->next) {
        if (image->ticket && !image->requested) {
            image->requested = true;
            canvas->store.loads++;
            *request = (cy_image_request){.ticket = image->ticket, .path = image->path};
            return true;
        }
    }
    return false;
}

static cy_image* awaiting(const cy_canvas* canvas, uint32_t ticket) {
    cy_image* image = ticket ? canvas->store.images : NULL;
    while (image && image->ticket != ticket) {
        image = image->next;
    }
    return image;
}

bool cy_canvas_awaits(const cy_canvas* canvas, uint32_t ticket) {
    return awaiting(canvas, ticket) != NULL;
}

void cy_canvas_deliver(cy_canvas* canvas, uint32_t ticket, const cy_bitmap* bitmap, const cy_error* failure) {
    cy_image* image = awaiting(canvas, ticket);
    bool has_pixels = bitmap && bitmap->pixels;
    if (!image) {
        cy_free(canvas->def.allocator, has_pixels ? bitmap->pixels : NULL);
        return;
    }
    image->ticket = 0;
    if (!has_pixels && failure) {
        image->failure = *failure;
    } else if (!has_pixels || !accept_pixels(canvas, image, bitmap)) {
        cy_fail_at(&image->failure, CY_OUT_OF_MEMORY, image->path, 0, 0, "no memory for the image");
    }
    // Sheets that have another image to fall back on leave this one now, and then it is no fault.
    image->users++;
    cy_sheets_image_changed(canvas, image);
    if (image->failure.code && image->users > 1) {
        cy_print_failure(canvas->def.log, &image->failure);
    }
    cy_image_let_go(canvas, image);
}
