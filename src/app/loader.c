#include "app/loader.h"

#include <string.h>

#include "base/error.h"

struct cy_load {
    cy_fetch fetch;
    size_t place;    // in the loader's `loads`
    uint32_t ticket; // of an image
    const cy_allocator* allocator;
    cy_audio* audio; // for a sound
    int slot;
    cy_sound_clip* clip;
    char path[];
};

static cy_result decode_sound(cy_fetch* fetch, const cy_bytes* bytes) {
    cy_load* load = (cy_load*)fetch;
    return cy_audio_decode(load->audio, load->slot, bytes->data, bytes->size, &load->clip, &fetch->error);
}

static cy_result decode_frames(cy_fetch* fetch, const cy_bytes* bytes) {
    return cy_animated_decode(((cy_load*)fetch)->allocator, fetch->path, bytes->data, bytes->size, true,
                              &fetch->bitmap, &fetch->error);
}

static void report(const cy_loader* loader, uint32_t ticket, const cy_error* error) {
    if (ticket) {
        cy_canvas_deliver(loader->canvas, ticket, NULL, error);
    } else {
        cy_print_failure(loader->log, error);
    }
}

static void start(cy_loader* loader, cy_image_request request, cy_audio* audio, int slot) {
    const char* path = request.path;
    size_t size = strlen(path) + 1;
    cy_load* load = cy_alloc(loader->allocator, sizeof *load + size);
    if (!load || !cy_array_push(loader->allocator, &loader->loads, load)) {
        cy_error error;
        cy_fail_at(&error, CY_OUT_OF_MEMORY, path, 0, 0, "no memory to load it");
        cy_free(loader->allocator, load);
        report(loader, request.ticket, &error);
        return;
    }
    load->place = loader->loads.count - 1;
    load->ticket = request.ticket;
    load->allocator = loader->allocator;
    load->audio = audio;
    load->slot = slot;
    load->fetch.path = memcpy(load->path, path, size);
    load->fetch.decode = audio ? decode_sound : request.all_frames ? decode_frames : NULL;
    loader->done = loader->pending ? loader->done : 0;
    loader->pending++;
    loader->host->fetch(loader->host, &load->fetch);
}

void cy_loader_add_sounds(cy_loader* loader, cy_audio* audio) {
    for (int slot = 0; slot < CY_AUDIO_SLOTS; slot++) {
        if (cy_audio_file(audio, slot)) {
            start(loader, (cy_image_request){.path = cy_audio_file(audio, slot)}, audio, slot);
        }
    }
}

static void cancel_unwanted(cy_loader* loader) {
    for (size_t i = 0; i < loader->loads.count; i++) {
        cy_load* load = loader->loads.items[i];
        if (load->ticket && !load->fetch.cancelled && !cy_canvas_awaits(loader->canvas, load->ticket)) {
            load->fetch.cancelled = true;
            loader->pending--;
        }
    }
}

// True if the canvas asked for any.
static bool start_requests(cy_loader* loader) {
    bool has_started = false;
    cy_image_request request;
    while (loader->canvas && cy_canvas_next_request(loader->canvas, &request)) {
        start(loader, request, NULL, 0);
        has_started = true;
    }
    return has_started;
}

static void discard(const cy_loader* loader, cy_load* load) {
    cy_free(loader->allocator, load->fetch.bitmap.pixels);
    cy_free(loader->allocator, load->clip);
    cy_free(loader->allocator, load);
}

static void hand_over(cy_loader* loader, cy_load* load) {
    loader->pending--;
    loader->done++;
    if (load->fetch.error.code) {
        report(loader, load->ticket, &load->fetch.error);
    } else if (load->ticket) {
        cy_canvas_deliver(loader->canvas, load->ticket, &load->fetch.bitmap, NULL);
        load->fetch.bitmap.pixels = NULL;
    } else {
        cy_audio_install(load->audio, load->slot, load->clip);
        load->clip = NULL;
    }
}

static void forget(cy_loader* loader, cy_load* load) {
    cy_load* last = loader->loads.items[--loader->loads.count];
    loader->loads.items[load->place] = last;
    last->place = load->place;
    discard(loader, load);
}

bool cy_loader_pump(cy_loader* loader, bool wait) {
    bool has_handed_over = false;
    cancel_unwanted(loader);
    start_requests(loader);
    // A missing image may make the canvas ask for another.
    do {
        for (cy_load* load; (load = (cy_load*)loader->host->fetched(loader->host, wait));) {
            if (!load->fetch.cancelled) {
                hand_over(loader, load);
                has_handed_over = true;
            }
            forget(loader, load);
        }
    } while (start_requests(loader));
    return has_handed_over;
}

void cy_loader_free(cy_loader* loader) {
    for (size_t i = 0; i < loader->loads.count; i++) {
        discard(loader, loader->loads.items[i]);
    }
    cy_array_free(loader->allocator, &loader->loads);
}
