// GIF, by the GIF89a specification. stb's reader clears a frame's area wrongly between frames, so it is not
// used.
#ifndef COYOTE_FORMATS_IMAGE_GIF_H
#define COYOTE_FORMATS_IMAGE_GIF_H

#include "formats/image/image.h"

typedef struct cy_gif {
    const char* file;
    const uint8_t* bytes;
    size_t size;
    // Either may be NULL. They get the first `wanted` frames.
    const cy_bitmap* strip;
    int* milliseconds;
    int wanted;
    const cy_allocator* allocator; // for drawing
    // What it finds.
    int width, height, frame_count;
    int passes; // 0 is for ever
} cy_gif;

// Checks the whole file, and fills in what is asked for. CY_IMAGE_INVALID names the byte at fault.
cy_result cy_gif_read(cy_gif* gif, cy_error* error);

#endif
