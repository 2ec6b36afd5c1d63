// Loading in the background. The page downloads a file, and the engine decodes it as on the desktop. A
// browser's own decoder would turn a JPEG and round translucent colours, and its pixels can only be had by
// reading a canvas, which privacy modes fill with noise.
#include "host/web/web.h"

// Decoding is done on the page's thread, so what is left after this long waits for the next frame.
#define DECODING_NANOSECONDS 6000000

void cy_web_fetch(cy_host* host, cy_fetch* fetch) {
    cy_web_host* self = (cy_web_host*)host;
    fetch->next = self->fetches;
    self->fetches = fetch;
    cy_page_download(fetch, fetch->path);
}

static void decode(const cy_allocator* allocator, cy_fetch* fetch) {
    cy_bytes bytes;
    if (cy_web_check(cy_page_take_download(fetch), CY_FILE_UNREADABLE, fetch->path, &fetch->error) ||
        cy_web_take_answer(allocator, fetch->path, &bytes, &fetch->error)) {
        return;
    }
    if (fetch->decode) {
        fetch->decode(fetch, &bytes);
    } else {
        cy_image_decode(allocator, fetch->path, bytes.data, bytes.size, &fetch->bitmap, &fetch->error);
    }
    cy_free(allocator, bytes.data);
}

// Takes one off the list that is cancelled or downloaded.
static cy_fetch* take_ready(cy_web_host* self) {
    const void* downloaded = cy_page_first_downloaded();
    for (cy_fetch** link = &self->fetches; *link; link = &(*link)->next) {
        cy_fetch* fetch = *link;
        if (fetch->cancelled || fetch == downloaded) {
            *link = fetch->next;
            return fetch;
        }
    }
    return NULL;
}

// A page cannot wait. Under Node a download takes no time, so there is nothing to wait for.
cy_fetch* cy_web_fetched(cy_host* host, bool wait) {
    cy_web_host* self = (cy_web_host*)host;
    cy_fetch* fetch = wait || self->decoding_time < DECODING_NANOSECONDS ? take_ready(self) : NULL;
    if (!fetch) {
        self->decoding_time = 0;
    } else if (fetch->cancelled) {
        cy_page_cancel(fetch);
    } else {
        int64_t start = host->now(host);
        decode(self->allocator, fetch);
        self->decoding_time += host->now(host) - start;
    }
    return fetch;
}
