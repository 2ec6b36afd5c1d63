// Loading in the background. An image is downloaded, checked here as on the desktop, and then decoded by the
// browser, which keeps a decoder out of the download and the work off the page's thread.
#include "host/web/web.h"

void cy_web_fetch(cy_host* host, cy_fetch* fetch) {
    cy_web_host* self = (cy_web_host*)host;
    fetch->next = self->fetches;
    self->fetches = fetch;
    cy_page_download(fetch, fetch->path);
}

static bool start_decoding(const cy_allocator* allocator, cy_fetch* fetch, const cy_bytes* bytes) {
    cy_image_info info;
    if (cy_image_measure(fetch->path, bytes->data, bytes->size, &info, &fetch->error) ||
        cy_bitmap_create(allocator, fetch->path, info.width, info.height, &fetch->bitmap, &fetch->error)) {
        return false;
    }
    cy_page_decode_image(fetch, bytes->data, bytes->size);
    return true;
}

// True if that was the last of its work.
static bool take_download(const cy_allocator* allocator, cy_fetch* fetch, cy_page_status status) {
    cy_bytes bytes;
    if (cy_web_check(status, CY_FILE_UNREADABLE, fetch->path, &fetch->error) ||
        cy_web_take_answer(allocator, fetch->path, &bytes, &fetch->error)) {
        return true;
    }
    bool is_done = true;
    if (fetch->decode) {
        fetch->decode(fetch, &bytes);
    } else {
        is_done = !start_decoding(allocator, fetch, &bytes);
    }
    cy_free(allocator, bytes.data);
    return is_done;
}

static void drop_pixels(const cy_allocator* allocator, cy_fetch* fetch) {
    cy_free(allocator, fetch->bitmap.pixels);
    fetch->bitmap = (cy_bitmap){0};
}

static void take_pixels(const cy_allocator* allocator, cy_fetch* fetch, cy_page_status status) {
    size_t size = (size_t)fetch->bitmap.width * (size_t)fetch->bitmap.height * 4;
    if (status == CY_PAGE_DONE && cy_page_answer_size() == size) {
        cy_page_copy_answer(fetch->bitmap.pixels);
        return;
    }
    drop_pixels(allocator, fetch);
    cy_fail_at(&fetch->error, CY_IMAGE_INVALID, fetch->path, 0, 0, "the pixels cannot be decoded");
}

// True when it is ready to be given back.
static bool advance(const cy_allocator* allocator, cy_fetch* fetch) {
    if (fetch->cancelled) {
        cy_page_cancel(fetch);
        drop_pixels(allocator, fetch);
        return true;
    }
    cy_page_status status = cy_page_poll(fetch);
    if (status == CY_PAGE_WAITING) {
        return false;
    }
    if (!fetch->bitmap.pixels) {
        return take_download(allocator, fetch, status);
    }
    take_pixels(allocator, fetch, status);
    return true;
}

// A page cannot wait, and under Node nothing takes time.
cy_fetch* cy_web_fetched(cy_host* host, bool wait) {
    (void)wait;
    cy_web_host* self = (cy_web_host*)host;
    for (cy_fetch** link = &self->fetches; *link; link = &(*link)->next) {
        cy_fetch* fetch = *link;
        if (advance(self->allocator, fetch)) {
            *link = fetch->next;
            return fetch;
        }
    }
    return NULL;
}
