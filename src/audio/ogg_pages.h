// The Ogg container. stb_vorbis trusts its input, so a file is checked here first.
#ifndef COYOTE_AUDIO_OGG_PAGES_H
#define COYOTE_AUDIO_OGG_PAGES_H

#include "audio/clip.h"

enum {
    CY_OGG_CHECKSUM_AT = 22 // in a page
};

enum {
    CY_LOOP_START,
    CY_LOOP_LENGTH,
    CY_LOOP_END,
    CY_LOOP_POINTS
};

// Offsets and lengths are in bytes.
typedef struct cy_ogg_layout {
    size_t end;             // of the file's first stream
    size_t first_timed_end; // of the first page of sound that says how far it reaches
    size_t comments_length;
    char loop[CY_LOOP_POINTS][32]; // as its comments write them, or empty
} cy_ogg_layout;

// ogg_loop.c. The second gives a tune its loop, or CY_SOUND_INVALID.
void cy_ogg_note_comment(cy_ogg_layout* layout, const char* comment, size_t length);
cy_result cy_ogg_set_loop(const cy_sound_source* source, const cy_ogg_layout* layout, cy_sound_clip* clip,
                          cy_error* error);

// CY_SOUND_INVALID unless every page is whole, and the headers are Vorbis and safe to decode.
cy_result cy_ogg_check(const cy_sound_source* source, cy_ogg_layout* layout, cy_error* error);

// The size of the page that starts here, or 0 if there is no whole one.
size_t cy_ogg_page_size(const uint8_t* page, size_t left);

// What a page should hold at CY_OGG_CHECKSUM_AT.
uint32_t cy_ogg_page_checksum(const uint8_t* page, size_t size);

#endif
