// What the names of Aseprite's frames tell. Its own are "title (layer) #tag 3.aseprite", where each part
// after the title is there only if the export needs it.
#ifndef COYOTE_FORMATS_ATLAS_SERIES_H
#define COYOTE_FORMATS_ATLAS_SERIES_H

#include "formats/atlas/atlas.h"

typedef struct cy_span {
    const char* text;
    size_t length;
} cy_span;

// Frames side by side whose names differ only in a number: one sprite, or one layer or tag of it.
typedef struct cy_series {
    int first, count;
    bool has_own_names;        // Aseprite's, which count from 0 and skip the frames that were left out
    cy_span stem;              // of the first name: all before the number, or before the extension
    cy_span title, layer, tag; // parts of the stem; with other names, the title is all of it
    int highest;               // of its numbers, or -1
    int length;                // in frames, with those that were left out before its last
} cy_series;

// The one that starts at `first`, and ends by `end`.
cy_series cy_series_at(const cy_sheet_frame* frames, int first, int end);

// The place that one of its frames had in the sprite.
int cy_series_place(const cy_series* series, const cy_sheet_frame* frames, int index);

// A formatter that sorts keys puts "hero 10" before "hero 2". This sorts each series with Aseprite's names by
// number, and a file that is one series numbered from 0.
void cy_series_restore_order(cy_sheet_frame* frames, int count);

bool cy_spans_equal(cy_span a, cy_span b);

#endif
