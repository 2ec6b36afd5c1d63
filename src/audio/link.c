#include "audio/link.h"

static void free_parcels_before(cy_audio_link* link, unsigned end) {
    for (; link->emptied != end; link->emptied++) {
        cy_free(link->allocator, link->queue[link->emptied % CY_AUDIO_QUEUE_LENGTH].clip);
    }
}

bool cy_audio_link_send(cy_audio_link* link, const cy_audio_message* message, cy_sound_clip* clip) {
    if (link->remote.send) {
        bool sent = link->remote.send(link->remote.user, message, clip);
        cy_free(link->allocator, sent ? clip : NULL);
        return sent;
    }
    free_parcels_before(link, atomic_load_explicit(&link->read, memory_order_acquire));
    unsigned written = atomic_load_explicit(&link->written, memory_order_relaxed);
    if (written - link->emptied == CY_AUDIO_QUEUE_LENGTH) {
        return false;
    }
    link->queue[written % CY_AUDIO_QUEUE_LENGTH] = (cy_audio_parcel){*message, clip};
    atomic_store_explicit(&link->written, written + 1, memory_order_release);
    return true;
}

bool cy_audio_link_is_crowded(const cy_audio_link* link) {
    return atomic_load(&link->written) - atomic_load(&link->read) >= CY_AUDIO_QUEUE_LENGTH / 2;
}

void cy_audio_link_render(cy_audio_link* link, float* samples, size_t frames) {
    unsigned written = atomic_load_explicit(&link->written, memory_order_acquire);
    for (unsigned i = atomic_load_explicit(&link->read, memory_order_relaxed); i != written; i++) {
        cy_audio_parcel* parcel = &link->queue[i % CY_AUDIO_QUEUE_LENGTH];
        parcel->clip = cy_mixer_receive(&link->mixer, &parcel->message, parcel->clip);
    }
    atomic_store_explicit(&link->read, written, memory_order_release);
    cy_mixer_render(&link->mixer, samples, frames);
}

void cy_audio_link_close(cy_audio_link* link) {
    free_parcels_before(link, atomic_load(&link->written));
    for (size_t slot = 0; slot < CY_AUDIO_SLOTS; slot++) {
        cy_free(link->allocator, link->mixer.clips[slot]);
    }
}
