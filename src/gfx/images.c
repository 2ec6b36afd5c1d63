// One image for each path, and the requests by which the app loads them.
#include <string.h>

#include "base/error.h"
#include "base/hash.h"
#include "gfx/internal.h"

// Adds an image to the store's totals or, with a `sign` of -1, takes it out of them.
static void tally(cy_image_store* store, const cy_image* image, int sign) {
    const cy_texture* texture = image->texture;
    size_t bytes = texture ? (size_t)texture->width * (size_t)texture->height * 4 : 0;
    store->totals.images += sign;
    store->totals.images_loading += image->ticket ? sign : 0;
    store->totals.images_failed += image->ticket || texture ? 0 : sign;
    store->totals.image_bytes += sign > 0 ? bytes : 0 - bytes;
}

static uint32_t ticket_after(uint32_t ticket) {
    return ticket == UINT32_MAX ? 1 : ticket + 1;
}

// The answer to an earlier load will be ignored. False when there is no memory.
static bool start_load(cy_canvas* canvas, cy_image* image) {
    cy_image_store* store = &canvas->store;
    uint32_t ticket = ticket_after(store->last_ticket);
    if (!cy_table_put(canvas->def.allocator, &store->images_by_ticket, ticket, image)) {
        return false;
    }
    cy_table_remove(&store->images_by_ticket, image->ticket);
    image->ticket = store->last_ticket = ticket;
    return true;
}

// Takes the pixels, also when it fails for want of memory.
static bool accept_pixels(cy_canvas* canvas, cy_image* image, const cy_bitmap* bitmap) {
    cy_texture* texture = cy_texture_create_blank(canvas, bitmap->width, bitmap->height);
    size_t size = (size_t)bitmap->width * (size_t)bitmap->height * 4;
    uint8_t* pixels =
        texture ? cy_realloc(canvas->def.allocator, bitmap->pixels, size + CY_TEXTURE_SLACK) : NULL;
    if (!pixels) {
        cy_texture_release(canvas, texture);
        cy_free(canvas->def.allocator, bitmap->pixels);
        return false;
    }
    memset(pixels + size, 0, CY_TEXTURE_SLACK);
    cy_bitmap_treat(&(cy_bitmap){pixels, bitmap->width, bitmap->height}, &image->treatment);
    if (image->color_key) {
        cy_bitmap_key_out(&(cy_bitmap){pixels, bitmap->width, bitmap->height}, image->color_key);
    }
    texture->pixels = pixels;
    cy_texture_premultiply(texture);
    canvas->store.has_stale_cuts |= image->texture != NULL;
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

static size_t size_of_areas(const cy_treatment* treatment) {
    return (size_t)treatment->half_turn_count * sizeof *treatment->half_turns;
}

static uint64_t key_of(const cy_sheet_page* page, cy_color color_key) {
    const cy_treatment* treatment = &page->treatment;
    uint64_t key =
        cy_hash_add(CY_HASH_START, (uint64_t)color_key << 2 | (uint64_t)treatment->all_frames << 1 |
                                       treatment->is_premultiplied);
    key = treatment->half_turn_count ? cy_hash_bytes(key, treatment->half_turns, size_of_areas(treatment))
                                     : key;
    return cy_hash_bytes(key, page->path, strlen(page->path));
}

static bool keep_treatment(const cy_allocator* allocator, cy_image* image, cy_treatment treatment) {
    void* areas = treatment.half_turn_count ? cy_alloc(allocator, size_of_areas(&treatment)) : NULL;
    image->treatment = treatment;
    image->treatment.half_turns =
        areas ? memcpy(areas, treatment.half_turns, size_of_areas(&treatment)) : NULL;
    return areas || !treatment.half_turn_count;
}

static bool add_file(cy_canvas* canvas, cy_image* image, const cy_sheet_page* page) {
    const cy_allocator* allocator = canvas->def.allocator;
    cy_image_store* store = &canvas->store;
    image->key = key_of(page, image->color_key);
    if (!keep_treatment(allocator, image, page->treatment) ||
        !cy_array_reserve(allocator, &store->files, store->files.count + 1)) {
        return false;
    }
    image->path = cy_copy_text(allocator, page->path);
    if (!image->path) {
        return false;
    }
    image->place = store->files.count++;
    store->files.items[image->place] = image;
    return cy_table_put(allocator, &store->images_by_path, image->key, image) && start_load(canvas, image);
}

static void remove_file(cy_image_store* store, const cy_image* image) {
    cy_image* last = store->files.items[--store->files.count];
    store->files.items[image->place] = last;
    last->place = image->place;
    cy_table_remove(&store->images_by_path, image->key);
    cy_table_remove(&store->images_by_ticket, image->ticket);
}

cy_image* cy_image_take(cy_canvas* canvas, const cy_sheet_page* page, cy_color color_key) {
    cy_image* image =
        page->pixels ? NULL : cy_table_find(&canvas->store.images_by_path, key_of(page, color_key));
    if (image && image->color_key == color_key && strcmp(image->path, page->path) == 0) {
        image->users++;
        return image;
    }
    image = cy_alloc(canvas->def.allocator, sizeof *image);
    if (!image) {
        return NULL;
    }
    image->color_key = color_key;
    image->users = 1;
    bool filled = page->pixels ? copy_pixels(canvas, image, page) : add_file(canvas, image, page);
    tally(&canvas->store, image, 1);
    if (!filled) {
        cy_image_let_go(canvas, image);
        return NULL;
    }
    return image;
}

void cy_image_let_go(cy_canvas* canvas, cy_image* image) {
    if (--image->users > 0) {
        return;
    }
    tally(&canvas->store, image, -1);
    if (image->path) {
        remove_file(&canvas->store, image);
    }
    cy_texture_release(canvas, image->texture);
    cy_free(canvas->def.allocator, image->path);
    cy_free(canvas->def.allocator, (void*)image->treatment.half_turns);
    cy_free(canvas->def.allocator, image);
}

bool cy_images_reload(cy_canvas* canvas, const char* path) {
    cy_image_store* store = &canvas->store;
    bool found = false;
    for (size_t index = 0; index < store->files.count; index++) {
        cy_image* image = store->files.items[index];
        if (!path || strcmp(image->path, path) == 0) {
            tally(store, image, -1);
            found |= start_load(canvas, image);
            tally(store, image, 1);
        }
    }
    return found;
}

// Sheets that have another image to fall back on leave a missing one first, and then it is no fault.
static void deal_with_failures(cy_canvas* canvas) {
    cy_image_store* store = &canvas->store;
    store->has_new_failures = false;
    cy_sheets_fall_back(canvas);
    for (size_t index = 0; index < store->files.count; index++) {
        cy_image* image = store->files.items[index];
        if (image->failure_is_new) {
            cy_print_failure(canvas->def.log, &image->failure);
            image->failure_is_new = false;
        }
    }
}

bool cy_canvas_next_request(cy_canvas* canvas, cy_image_request* request) {
    cy_image_store* store = &canvas->store;
    if (store->has_new_failures) {
        deal_with_failures(canvas);
    }
    while (store->last_requested != store->last_ticket) {
        store->last_requested = ticket_after(store->last_requested);
        const cy_image* image = cy_table_find(&store->images_by_ticket, store->last_requested);
        if (image) {
            store->totals.loads++;
            *request = (cy_image_request){image->ticket, image->path, image->treatment.all_frames};
            return true;
        }
    }
    return false;
}

bool cy_canvas_awaits(const cy_canvas* canvas, uint32_t ticket) {
    return cy_table_find(&canvas->store.images_by_ticket, ticket) != NULL;
}

void cy_canvas_deliver(cy_canvas* canvas, uint32_t ticket, const cy_bitmap* bitmap, const cy_error* failure) {
    cy_image_store* store = &canvas->store;
    cy_image* image = cy_table_find(&store->images_by_ticket, ticket);
    bool has_pixels = bitmap && bitmap->pixels;
    if (!image) {
        cy_free(canvas->def.allocator, has_pixels ? bitmap->pixels : NULL);
        return;
    }
    tally(store, image, -1);
    cy_table_remove(&store->images_by_ticket, ticket);
    image->ticket = 0;
    if (!has_pixels && failure) {
        image->failure = *failure;
    } else if (!has_pixels || !accept_pixels(canvas, image, bitmap)) {
        cy_fail_at(&image->failure, CY_OUT_OF_MEMORY, image->path, 0, 0, "no memory for the image");
    }
    tally(store, image, 1);
    image->failure_is_new = image->failure.code != CY_OK;
    store->has_new_failures |= image->failure_is_new;
}
