// Video through ffmpeg, in two runs: the frames are encoded as they come, and the sound is joined at the end.
// Both write drafts beside the file, which appears only when it is whole.
#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "host/headless/headless.h"
#include "os/file.h"
#include "os/system.h"

// Without it, ffmpeg would take a name with a colon for a protocol.
#define PROTOCOL "file:"

typedef struct ffmpeg_video {
    cy_video video;
    const cy_allocator* allocator;
    cy_process* encoder;
    cy_string path;
    cy_string silent, joined; // the drafts, each with PROTOCOL in front
} ffmpeg_video;

static const char* draft_path(const cy_string* draft) {
    return draft->text + strlen(PROTOCOL);
}

static cy_result ffmpeg_failed(const ffmpeg_video* self, cy_error* error) {
    return cy_fail_at(error, CY_FILE_UNWRITABLE, self->path.text, 0, 0, "ffmpeg could not write it");
}

static cy_result add_frame(cy_video* video, const cy_bitmap* frame, cy_error* error) {
    ffmpeg_video* self = (ffmpeg_video*)video;
    size_t size = (size_t)frame->width * (size_t)frame->height * 4;
    return cy_process_write(self->encoder, frame->pixels, size) ? CY_OK : ffmpeg_failed(self, error);
}

static cy_result join_sound(const ffmpeg_video* self, const cy_string* wav, cy_error* error) {
    const char* const arguments[] = {"ffmpeg", "-v", "error",  "-y",   "-i",   self->silent.text, "-f",
                                     "wav",    "-i", "pipe:0", "-c:v", "copy", self->joined.text, NULL};
    cy_process* process;
    cy_result result = cy_process_start(self->allocator, arguments, &process, error);
    if (result) {
        return result;
    }
    bool written = cy_process_write(process, wav->text, wav->length);
    return cy_process_finish(process) && written ? CY_OK : ffmpeg_failed(self, error);
}

static cy_result complete(const ffmpeg_video* self, const cy_string* wav, cy_error* error) {
    if (cy_is_animation(self->path.text)) {
        return cy_file_move(draft_path(&self->silent), self->path.text, error);
    }
    cy_result result = join_sound(self, wav, error);
    return result ? result : cy_file_move(draft_path(&self->joined), self->path.text, error);
}

static void free_video(ffmpeg_video* self) {
    cy_string_free(&self->path);
    cy_string_free(&self->silent);
    cy_string_free(&self->joined);
    cy_free(self->allocator, self);
}

static cy_result close_video(cy_video* video, const cy_string* wav, cy_error* error) {
    ffmpeg_video* self = (ffmpeg_video*)video;
    bool encoded = cy_process_finish(self->encoder);
    cy_result result = CY_OK;
    if (wav) {
        result = encoded ? complete(self, wav, error) : ffmpeg_failed(self, error);
    }
    cy_file_remove(draft_path(&self->silent));
    cy_file_remove(draft_path(&self->joined));
    free_video(self);
    return result;
}

static cy_result start_encoder(ffmpeg_video* self, int width, int height, int frame_rate, cy_error* error) {
    char size[32], rate[16];
    snprintf(size, sizeof size, "%dx%d", width, height);
    snprintf(rate, sizeof rate, "%d", frame_rate);
    // Players expect 4:2:0 colour, which needs even sides. They take an untagged video for BT.709, and ffmpeg
    // would make it BT.601. A GIF gets a palette made for it.
    const char* option = "-vf";
    const char* value =
        "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
    if (cy_path_has_extension(self->path.text, ".gif")) {
        value = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer";
    } else if (cy_is_animation(self->path.text)) {
        option = "-loop";
        value = "0";
    }
    const char* const arguments[] = {
        "ffmpeg", "-v", "error",  "-y",   "-f",  "rawvideo",        "-s", size, "-r", rate, "-pix_fmt",
        "rgba",   "-i", "pipe:0", option, value, self->silent.text, NULL};
    return cy_process_start(self->allocator, arguments, &self->encoder, error);
}

static cy_result check_destination(const cy_allocator* allocator, const char* path, cy_error* error) {
    if (cy_file_inspect(path).kind == CY_FILE_SPECIAL) {
        return cy_fail_at(error, CY_FILE_UNWRITABLE, path, 0, 0, "a video cannot be written to a device");
    }
    cy_draft* trial;
    cy_result result = cy_draft_open(allocator, path, &trial, error);
    cy_draft_abandon(trial);
    return result;
}

cy_result cy_ffmpeg_open(cy_host* host, const char* path, int width, int height, int frame_rate,
                         cy_video** video, cy_error* error) {
    const cy_allocator* allocator = cy_headless_allocator(host);
    cy_result result = check_destination(allocator, path, error);
    ffmpeg_video* self = result ? NULL : cy_alloc(allocator, sizeof *self);
    if (!self) {
        return result ? result : cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a video");
    }
    cy_string empty = {.allocator = allocator};
    *self = (ffmpeg_video){{add_frame, close_video}, allocator, NULL, empty, empty, empty};
    const char* extension = cy_path_extension(path);
    unsigned mark = (unsigned)cy_clock_now();
    cy_string_add(&self->path, path);
    cy_string_format(&self->silent, PROTOCOL "%s.part-%x-silent%s", path, mark, extension);
    cy_string_format(&self->joined, PROTOCOL "%s.part-%x%s", path, mark, extension);
    result = self->path.failed || self->silent.failed || self->joined.failed
                 ? cy_fail(error, CY_OUT_OF_MEMORY, "no memory for a video")
                 : start_encoder(self, width, height, frame_rate, error);
    if (result) {
        free_video(self);
        return result;
    }
    *video = &self->video;
    return CY_OK;
}
