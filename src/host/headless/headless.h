// The part of a desktop host that needs no display: files, storage, background loading and video.
#ifndef COYOTE_HOST_HEADLESS_HEADLESS_H
#define COYOTE_HOST_HEADLESS_HEADLESS_H

#include "host/host.h"

// The caller fills in `open_window`. NULL when there is no memory.
cy_host* cy_headless_create(const cy_host_def* def);

const cy_allocator* cy_headless_allocator(const cy_host* host);

// The host's `open_video`.
cy_result cy_ffmpeg_open(cy_host* host, const char* path, int width, int height, int frame_rate,
                         cy_video** video, cy_error* error);

// The host's `open_live`.
cy_live_file* cy_live_file_open(cy_host* host, const char* path, const cy_string* first);

// Adds the folder of a place, with no slash after it. Adds nothing for CY_PLACE_USER, or where the platform
// has no such place.
void cy_place_find(const cy_host_def* def, cy_place place, cy_string* folder);

#endif
