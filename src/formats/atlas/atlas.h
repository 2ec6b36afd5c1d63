// Atlas descriptions, as packers and editors export them, read into a sheet that is not yet in a catalog.
#ifndef COYOTE_FORMATS_ATLAS_ATLAS_H
#define COYOTE_FORMATS_ATLAS_ATLAS_H

#include "formats/json/json.h"
#include "formats/xml/xml.h"
#include "sim/sprites/sheet.h"

enum {
    CY_MAX_ATLAS_PAGES = 256,
    CY_MAX_ATLAS_CLIP_FRAMES = 4 * CY_MAX_SHEET_FRAMES, // of all clips together
};

// It must not move once read.
typedef struct cy_atlas {
    const char* format;          // such as "Aseprite JSON"
    cy_sheet sheet;              // named after the file, and without clips
    CY_ARRAY(cy_clip_def) clips; // each by indices, and without a sheet

    // What those point into.
    const cy_allocator* allocator;
    CY_ARRAY(cy_sheet_page) pages;
    CY_ARRAY(cy_sheet_frame) frames;
    CY_ARRAY(cy_json_document*) packs;
    CY_ARRAY(void*) blocks;
    cy_xml_document xml;
    size_t clip_frames;
} cy_atlas;

// Tells the format by content. `files` gives the packs that a JSON file links to. No image is read. The
// caller frees the atlas, whatever the result.
cy_result cy_atlas_read(const cy_allocator* allocator, cy_files files, const char* path, const void* bytes,
                        size_t size, cy_atlas* atlas, cy_error* error);

void cy_atlas_free(cy_atlas* atlas);

// A hash of all that can affect play, for a file that also holds pixels.
uint64_t cy_atlas_fingerprint(const cy_atlas* atlas);

// As Aseprite writes it.
const char* cy_atlas_direction_name(cy_clip_direction direction);

// The rest is for the reader of each format.

cy_result cy_atlas_read_xml(cy_atlas* atlas, const void* bytes, size_t size, cy_error* error);
cy_result cy_atlas_read_json(cy_atlas* atlas, cy_files files, const void* bytes, size_t size,
                             cy_error* error);

cy_result cy_atlas_read_frames(cy_atlas* atlas, const void* bytes, size_t size, cy_error* error);
bool cy_is_gdx_atlas(const char* text);
cy_result cy_atlas_read_gdx(cy_atlas* atlas, char* text,
                            cy_error* error); // it points into the text, and changes it

// Adds a clip whose indices the caller fills in. NULL, with the cause in `fault`, if it cannot be.
int* cy_atlas_new_clip(cy_atlas* atlas, cy_clip_def clip, size_t frame_count, cy_error* fault);

// The same for frames that are side by side.
cy_result cy_atlas_add_run(cy_atlas* atlas, cy_clip_def clip, int first, int count, cy_error* fault);

// Aseprite lets tags share a name. The second "fall" becomes "fall#2". NULL when there is no memory.
const char* cy_atlas_distinct_name(cy_atlas* atlas, const char* name);

// As cy_atlas_new_clip. NULL, with the failure recorded at `place`, if it cannot be.
int* cy_atlas_add_clip(cy_atlas* atlas, cy_json place, cy_clip_def clip, size_t frame_count);

// Adds the clips for Aseprite's tags, given the frames of the same file.
void cy_atlas_read_tags(cy_atlas* atlas, cy_json tags, int first_frame, int frame_count);

// Frees a block with the atlas, and returns it. NULL for NULL, and when there is no memory.
void* cy_atlas_own(cy_atlas* atlas, void* block);

// These three give CY_OK or fill `fault` with a cause, to which the reader adds the place.

// `image` is as the file `holder` names it, or NULL. Only a file's sole page may fall back on its name.
cy_result cy_atlas_add_page(cy_atlas* atlas, const char* holder, const char* image, bool sole,
                            cy_error* fault);

// Adds a frame to the newest page. A full size of 0 means that it is not trimmed.
cy_result cy_atlas_add_frame(cy_atlas* atlas, cy_sheet_frame frame, cy_error* fault);

// Fills in `sheet`, once all frames are added.
cy_result cy_atlas_finish_frames(cy_atlas* atlas, cy_error* fault);

// The anchor for a pivot that is given in full sizes from the top left corner.
cy_vec2 cy_atlas_anchor(double x, double y);

#endif
