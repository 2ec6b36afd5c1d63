#include "formats/atlas/series.h"

#include <stdlib.h>
#include <string.h>

#include "base/number.h"

typedef struct frame_name {
    cy_span before, after;
    int number; // between them, or -1
    bool is_own;
} frame_name;

bool cy_spans_equal(cy_span a, cy_span b) {
    return a.length == b.length && (!a.length || memcmp(a.text, b.text, a.length) == 0);
}

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// The number is the name's last. In "hero2.aseprite", a sprite of one frame, it is part of the title.
static frame_name read_name(const char* name) {
    name = name ? name : "";
    const char* dot = strrchr(name, '.');
    bool is_own = dot && (strcmp(dot, ".aseprite") == 0 || strcmp(dot, ".ase") == 0);
    const char* whole_end = name + strlen(name);
    const char* end = is_own ? dot : whole_end;
    while (!is_own && end > name && !is_digit(end[-1])) {
        end--;
    }
    const char* start = end;
    while (start > name && is_digit(start[-1])) {
        start--;
    }
    int64_t number;
    if (!cy_parse_int(start, (size_t)(end - start), &number) || number > CY_MAX_ATLAS_CLIP_FRAMES) {
        return (frame_name){{name, (size_t)((is_own ? dot : whole_end) - name)}, {0}, -1, is_own};
    }
    bool is_apart = start > name && start[-1] == ' ';
    return (frame_name){{name, (size_t)(start - name) - is_apart},
                        {end, (size_t)(whole_end - end)},
                        (int)number,
                        is_own && is_apart};
}

static bool are_alike(frame_name a, frame_name b) {
    return a.number >= 0 && b.number >= 0 && cy_spans_equal(a.before, b.before) &&
           cy_spans_equal(a.after, b.after);
}

// Takes what follows the last `mark` off the span, and gives it.
static cy_span cut_after(cy_span* span, const char* mark) {
    for (size_t at = span->length; at >= 2; at--) {
        if (memcmp(span->text + at - 2, mark, 2) == 0) {
            cy_span part = {span->text + at, span->length - at};
            span->length = at - 2;
            return part;
        }
    }
    return (cy_span){0};
}

cy_series cy_series_at(const cy_sheet_frame* frames, int first, int end) {
    frame_name model = read_name(frames[first].name);
    cy_series series = {first, 1, model.is_own, model.before, model.before};
    series.highest = model.number;
    for (; first + series.count < end; series.count++) {
        frame_name next = read_name(frames[first + series.count].name);
        if (!are_alike(model, next)) {
            break;
        }
        series.highest = next.number > series.highest ? next.number : series.highest;
    }
    series.length = model.is_own && series.highest >= 0 ? series.highest + 1 : series.count;
    if (model.is_own) {
        series.tag = cut_after(&series.title, " #");
        if (series.title.length && series.title.text[series.title.length - 1] == ')') {
            series.layer = cut_after(&series.title, " (");
            series.layer.length -= series.layer.length > 0;
        }
    }
    return series;
}

int cy_series_place(const cy_series* series, const cy_sheet_frame* frames, int index) {
    int number = series->has_own_names ? read_name(frames[index].name).number : -1;
    return number >= 0 ? number : index - series->first;
}

static int by_number(const void* a, const void* b) {
    const char* names[] = {((const cy_sheet_frame*)a)->name, ((const cy_sheet_frame*)b)->name};
    int order = read_name(names[0]).number - read_name(names[1]).number;
    return order ? order : strcmp(names[0], names[1]);
}

void cy_series_restore_order(cy_sheet_frame* frames, int count) {
    for (int first = 0; first < count;) {
        cy_series series = cy_series_at(frames, first, count);
        if (series.has_own_names || (series.count == count && series.highest == count - 1)) {
            qsort(frames + first, (size_t)series.count, sizeof *frames, by_number);
        }
        first += series.count;
    }
}
