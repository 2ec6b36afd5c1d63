// Turning a clip's definition into one cycle of frames with the times at which they end.
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "sim/access.h"
#include "sim/sprites/sheet.h"

enum {
    DEFAULT_FPS = 8,
    UNITS_PER_FRAME = 1000, // of a clip with a rate, which is so kept to a thousandth
    MICROSECONDS = 1000000,
    SECONDS_IN_A_DAY = 24 * 60 * 60,
};

// Leaves room to add the longest step without overflow.
#define LONGEST_CLIP (INT64_MAX / 2)

typedef struct Pick {
    int frame;
    const char* name;
    int64_t units;
} Pick;

typedef struct Builder {
    cy_catalog* catalog;
    const cy_clip_def* def;
    cy_sheet* sheet;
    CY_ARRAY(Pick) picks;
    cy_error* error;
} Builder;

static cy_result refuse(const Builder* builder, cy_result code, const char* cause) {
    return cy_fail(builder->error, code, "clip \"%s\" of sheet \"%s\": %s", builder->def->name,
                   builder->sheet->name, cause);
}

static cy_result pick(Builder* builder, int64_t frame) {
    const cy_sheet* sheet = builder->sheet;
    if (frame < 0 || frame >= (sheet->frame_count ? sheet->frame_count : CY_MAX_SHEET_FRAMES)) {
        return cy_fail(builder->error, CY_SPRITE_FRAME_BOUNDS, "clip \"%s\": sheet \"%s\" has no frame %lld",
                       builder->def->name, sheet->name, (long long)frame);
    }
    if (builder->picks.count == CY_MAX_SHEET_FRAMES) {
        return refuse(builder, CY_SPRITE_CLIP_INVALID, "it has more than 1,048,576 frames");
    }
    Pick picked = {(int)frame, frame < sheet->name_count ? sheet->names[frame] : NULL};
    if (!cy_array_push(cy_catalog_allocator(builder->catalog), &builder->picks, picked)) {
        return refuse(builder, CY_OUT_OF_MEMORY, "there is no memory for it");
    }
    return CY_OK;
}

static cy_result pick_range(Builder* builder, int64_t from, int64_t to) {
    cy_result result = pick(builder, from);
    while (!result && from != to) {
        from += from < to ? 1 : -1;
        result = pick(builder, from);
    }
    return result;
}

static int compare_picks(const void* left, const void* right) {
    const Pick* a = left;
    const Pick* b = right;
    int order = cy_compare_names(a->name, b->name);
    return order ? order : a->frame - b->frame;
}

static cy_result pick_starting(Builder* builder, const char* start, size_t length) {
    const cy_sheet* sheet = builder->sheet;
    size_t first = builder->picks.count;
    cy_result result = CY_OK;
    for (int i = 0; i < sheet->name_count && !result; i++) {
        if (sheet->names[i] && strncmp(sheet->names[i], start, length) == 0) {
            result = pick(builder, i);
        }
    }
    if (builder->picks.count > first) {
        qsort(builder->picks.items + first, builder->picks.count - first, sizeof(Pick), compare_picks);
    }
    return result;
}

// Reads "7" or "4-7".
static bool parse_range(cy_list_piece item, int64_t* from, int64_t* to) {
    const char* dash = item.length ? memchr(item.text + 1, '-', item.length - 1) : NULL;
    size_t head = dash ? (size_t)(dash - item.text) : item.length;
    if (!cy_parse_int(item.text, head, from)) {
        return false;
    }
    *to = *from;
    return !dash || cy_parse_int(dash + 1, item.length - head - 1, to);
}

// A name wins over a number, since frames are often named "1.png".
static cy_result pick_item(Builder* builder, cy_list_piece item) {
    int named = cy_sheet_index(builder->sheet, item.text, item.length);
    if (named >= 0) {
        return pick(builder, named);
    }
    int64_t from;
    int64_t to;
    if (parse_range(item, &from, &to)) {
        return pick_range(builder, from, to);
    }
    size_t before = builder->picks.count;
    bool starred = item.length && item.text[item.length - 1] == '*';
    cy_result result = starred ? pick_starting(builder, item.text, item.length - 1) : CY_OK;
    if (!result && builder->picks.count == before) {
        return cy_fail(builder->error, CY_SPRITE_FRAME_BOUNDS,
                       "clip \"%s\": sheet \"%s\" has no frame \"%.*s\"", builder->def->name,
                       builder->sheet->name, (int)item.length, item.text);
    }
    return result;
}

static cy_result pick_frames(Builder* builder) {
    const cy_clip_def* def = builder->def;
    if (!def->frames && !def->indices) {
        return pick_range(builder, 0, builder->sheet->frame_count - 1);
    }
    cy_result result = CY_OK;
    for (int i = 0; i < def->index_count && !result; i++) {
        result = pick(builder, def->indices[i]);
    }
    const char* list = def->frames && def->frames[strspn(def->frames, " ")] ? def->frames : NULL;
    for (cy_list_piece item; !result && cy_list_next(&list, &item);) {
        result = pick_item(builder, item);
    }
    return result;
}

// 0 for a time out of range.
static int64_t microseconds_in(double seconds) {
    return seconds > 0 && seconds <= SECONDS_IN_A_DAY ? (int64_t)(seconds * MICROSECONDS + 0.5) : 0;
}

static int64_t microseconds_of(const Builder* builder, size_t position) {
    const cy_clip_def* def = builder->def;
    if (def->durations || def->seconds != 0) {
        return microseconds_in(def->durations ? def->durations[position] : def->seconds);
    }
    const cy_sheet_frame* frames = builder->sheet->frames;
    int64_t own = frames ? frames[builder->picks.items[position].frame].microseconds : 0;
    return own ? own : MICROSECONDS / DEFAULT_FPS;
}

static cy_result time_frames(Builder* builder) {
    const cy_clip_def* def = builder->def;
    if (def->durations && (size_t)def->duration_count != builder->picks.count) {
        return refuse(builder, CY_SPRITE_CLIP_INVALID, "it needs as many durations as frames");
    }
    for (size_t i = 0; i < builder->picks.count; i++) {
        builder->picks.items[i].units = def->fps != 0 ? UNITS_PER_FRAME : microseconds_of(builder, i);
        if (!builder->picks.items[i].units) {
            return refuse(builder, CY_SPRITE_CLIP_INVALID, "a frame must last from a microsecond to a day");
        }
    }
    return CY_OK;
}

static bool is_ping_pong(cy_clip_direction direction) {
    return direction == CY_CLIP_PING_PONG || direction == CY_CLIP_PING_PONG_REVERSE;
}

static void lay_out_cycle(const Builder* builder, cy_clip_step* steps, int step_count) {
    int last = (int)builder->picks.count - 1;
    cy_clip_direction direction = builder->def->direction;
    bool reverse = direction == CY_CLIP_REVERSE || direction == CY_CLIP_PING_PONG_REVERSE;
    int64_t end = 0;
    for (int i = 0; i < step_count; i++) {
        int position = i <= last ? i : 2 * last - i;
        const Pick* picked = &builder->picks.items[reverse ? last - position : position];
        end += picked->units;
        steps[i] = (cy_clip_step){picked->frame, end};
    }
}

// The time of all passes, or -1 if that is too long to count.
static int64_t measure_passes(const Builder* builder, const cy_clip* clip) {
    int64_t passes = builder->def->passes;
    int64_t frames = (int64_t)builder->picks.count;
    bool turns = is_ping_pong(builder->def->direction) && frames > 1;
    int64_t shown = turns ? 1 + passes * (frames - 1) : passes * frames;
    int64_t cycles = shown / clip->step_count;
    int64_t rest = shown % clip->step_count;
    int64_t cycle = clip->steps[clip->step_count - 1].end;
    if (cycles >= LONGEST_CLIP / cycle) {
        return -1;
    }
    return cycles * cycle + (rest ? clip->steps[rest - 1].end : 0);
}

static cy_result store_clip(const Builder* builder) {
    const cy_clip_def* def = builder->def;
    int frames = (int)builder->picks.count;
    if (frames < 1) {
        return refuse(builder, CY_SPRITE_CLIP_INVALID, "it has no frames");
    }
    int step_count = is_ping_pong(def->direction) && frames > 1 ? 2 * frames - 2 : frames;
    cy_clip_step* steps = cy_catalog_alloc(builder->catalog, (size_t)step_count * sizeof *steps);
    cy_clip* clip = cy_catalog_alloc(builder->catalog, sizeof *clip);
    const char* name = cy_catalog_copy_text(builder->catalog, def->name);
    if (!steps || !clip || !name) {
        return refuse(builder, CY_OUT_OF_MEMORY, "there is no memory for it");
    }
    lay_out_cycle(builder, steps, step_count);
    int64_t units_per_second = def->fps != 0 ? (int64_t)(def->fps * UNITS_PER_FRAME + 0.5) : MICROSECONDS;
    *clip = (cy_clip){name, cy_id_of(name), units_per_second, steps, step_count};
    clip->length = def->passes ? measure_passes(builder, clip) : 0;
    if (clip->length < 0) {
        return refuse(builder, CY_SPRITE_CLIP_INVALID, "its passes are too long to count; 0 loops for ever");
    }
    cy_clip** end = &builder->sheet->clips;
    while (*end) {
        end = &(*end)->next;
    }
    *end = clip;
    builder->sheet->clip_count++;
    return CY_OK;
}

static const char* fault_in(const cy_sheet* sheet, const cy_clip_def* def) {
    if (cy_sheet_clip(sheet, cy_id_of(def->name))) {
        return "the sheet has a clip of that name already";
    }
    if (sheet->clip_count == CY_MAX_SHEET_CLIPS) {
        return "the sheet has 4,096 clips already";
    }
    if (def->indices ? def->index_count < 1 || def->frames : def->index_count != 0) {
        return "give either frames, or indices with their count";
    }
    if (!def->frames && !def->indices && !sheet->frame_count) {
        return "list its frames, since only the image tells how many the sheet has";
    }
    if ((def->fps != 0) + (def->seconds != 0) + (def->durations != NULL) > 1) {
        return "give only one of fps, seconds and durations";
    }
    if (!def->durations && def->duration_count) {
        return "it has a duration_count without durations";
    }
    if (def->fps != 0 && !(def->fps >= 0.001 && def->fps <= 1000)) {
        return "fps must be from 0.001 to 1,000";
    }
    if ((unsigned)def->direction > CY_CLIP_PING_PONG_REVERSE) {
        return "there is no such direction";
    }
    return def->passes < 0 ? "passes cannot be negative" : NULL;
}

cy_result cy_clip_add(cy_catalog* catalog, const cy_clip_def* def, cy_error* error) {
    if (!def || !cy_id_of(def->name)) {
        return cy_fail(error, CY_SPRITE_CLIP_INVALID, "a clip needs a name");
    }
    // The catalog is still being filled, so its sheets may change.
    Builder builder = {catalog, def, (cy_sheet*)cy_sheet_find(catalog, cy_id_of(def->sheet)), .error = error};
    if (!builder.sheet) {
        return cy_fail(error, CY_SPRITE_CLIP_INVALID, "clip \"%s\": there is no sheet \"%s\"", def->name,
                       def->sheet ? def->sheet : "");
    }
    const char* fault = fault_in(builder.sheet, def);
    cy_result result = fault ? refuse(&builder, CY_SPRITE_CLIP_INVALID, fault) : pick_frames(&builder);
    result = result ? result : time_frames(&builder);
    result = result ? result : store_clip(&builder);
    cy_array_free(cy_catalog_allocator(catalog), &builder.picks);
    return result;
}

cy_result cy_define_clip(cy_catalog* catalog, const cy_clip_def* def) {
    cy_error error;
    return cy_clip_add(catalog, def, &error) ? cy_catalog_fail(catalog, &error) : CY_OK;
}
