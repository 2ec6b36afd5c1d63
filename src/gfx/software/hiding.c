// Leaving out what is clear, and what lies under something opaque. Neither changes the picture.
#include <string.h>

#include "base/hash.h"
#include "gfx/software/frame.h"

enum {
    MASK_BITS = 64,
    MASK_WORDS = CY_TILE_WIDTH / MASK_BITS,
};

static void scan_rows(cy_frame_rows* rows, const cy_sampler* sampler) {
    const cy_texture_axis *across = &sampler->axes[0], *down = &sampler->axes[1];
    rows->first_seen = rows->end_seen = rows->first_opaque = rows->end_opaque = 0;
    for (int row = 0, run_start = 0; row <= down->last - down->first; row++) {
        const uint8_t* line = sampler->pixels + (size_t)(down->first + row) * (size_t)sampler->width * 4;
        uint32_t any = 0, all = UINT32_MAX;
        for (ptrdiff_t column = across->first; column <= across->last; column++) {
            uint32_t pixel;
            memcpy(&pixel, line + 4 * column, sizeof pixel);
            any |= pixel;
            all &= pixel;
        }
        rows->first_seen = rows->end_seen ? rows->first_seen : row;
        rows->end_seen = any ? row + 1 : rows->end_seen;
        run_start = all >> 24 == 0xff ? run_start : row + 1;
        if (row + 1 - run_start > rows->end_opaque - rows->first_opaque) {
            rows->first_opaque = run_start;
            rows->end_opaque = row + 1;
        }
    }
}

static const cy_frame_rows* rows_of(cy_pass* pass, const cy_outline* outline, const cy_sampler* sampler) {
    const uint16_t* source = outline->quad->source;
    uint32_t version = outline->ink->version;
    cy_frame_rows* rows =
        &pass->frames[cy_hash_bytes(version, source, sizeof rows->source) % CY_REMEMBERED_FRAMES];
    if (rows->version != version || memcmp(rows->source, source, sizeof rows->source) != 0) {
        rows->version = version;
        memcpy(rows->source, source, sizeof rows->source);
        scan_rows(rows, sampler);
    }
    return rows;
}

// Narrows a range of the surface's rows to those between two heights in the frame, which has `count` rows.
// With `spare` pixels more at each end, unless that end is past the frame.
static void narrow(const cy_outline* outline, int count, float from, float to, float spare, int* top,
                   int* bottom) {
    const cy_vec2* corners = outline->corners;
    float scale = (corners[2].y - corners[0].y) / (outline->high.y - outline->low.y);
    float ends[] = {from < 0 ? -INFINITY : from / (float)count,
                    to > (float)count ? INFINITY : to / (float)count};
    for (int i = 0; i < 2; i++) {
        ends[i] = corners[0].y + (ends[i] - outline->low.y) * scale;
    }
    float first = floorf(cy_min(ends[0], ends[1]) - spare), end = ceilf(cy_max(ends[0], ends[1]) + spare);
    *top = (int)cy_clamp(first, (float)*top, (float)*bottom);
    *bottom = (int)cy_clamp(end, (float)*top, (float)*bottom);
}

static void inspect_picture(cy_pass* pass, cy_outline* outline) {
    const cy_ink* ink = outline->ink;
    cy_sampler sampler = cy_sampler_of(&ink->style, ink->uniforms, outline->quad, ink->pixels);
    const cy_texture_axis* down = &sampler.axes[1];
    if (sampler.is_turned || outline->corners[0].y != outline->corners[1].y || down->repeat != 1 ||
        down->scroll != 0) {
        return;
    }
    const cy_frame_rows* rows = rows_of(pass, outline, &sampler);
    int count = down->last + 1 - down->first;
    narrow(outline, count, (float)rows->first_seen - 1, (float)rows->end_seen + 1, 1, &outline->box.top,
           &outline->box.bottom);
    if (ink->style.blend == CY_BLEND_ALPHA && (outline->quad->color & 0xff) == 0xff && !sampler.is_soft &&
        rows->end_opaque - rows->first_opaque > 2) {
        outline->solid_top = outline->box.top;
        outline->solid_bottom = outline->box.bottom;
        narrow(outline, count, rows->first_opaque ? (float)rows->first_opaque + 1 : -1,
               (float)(rows->end_opaque < count ? rows->end_opaque - 1 : count + 1), -1, &outline->solid_top,
               &outline->solid_bottom);
    }
}

void cy_outline_inspect(cy_pass* pass, cy_outline* outline) {
    const cy_ink* ink = outline->ink;
    const cy_quad* quad = outline->quad;
    bool is_solid_fill = ink->style.kind == CY_QUAD_FILL && ink->style.blend == CY_BLEND_ALPHA &&
                         !ink->shader && (quad->color & quad->bottom & 0xff) == 0xff;
    bool replaces =
        ink->style.blend == CY_BLEND_OPAQUE && !(ink->shader && cy_shading_discards(ink->shader->shading));
    if (is_solid_fill || replaces) {
        outline->solid_top = outline->box.top;
        outline->solid_bottom = outline->box.bottom;
    } else if (!ink->shader && ink->style.kind <= CY_QUAD_TILED) {
        inspect_picture(pass, outline);
    }
}

typedef struct row_mask {
    uint64_t words[MASK_WORDS];
} row_mask;

static uint64_t bits_below(int count) {
    return count <= 0 ? 0 : count >= MASK_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static row_mask mask_of(int left, int right) {
    row_mask mask;
    for (int word = 0; word < MASK_WORDS; word++) {
        mask.words[word] = bits_below(right - word * MASK_BITS) & ~bits_below(left - word * MASK_BITS);
    }
    return mask;
}

static bool covers(const row_mask* covered, const row_mask* wanted) {
    uint64_t open = 0;
    for (int word = 0; word < MASK_WORDS; word++) {
        open |= wanted->words[word] & ~covered->words[word];
    }
    return !open;
}

// Takes the rows that are hidden off the top and the bottom of a box.
static cy_pixel_box trimmed(const row_mask* covered, cy_pixel_box tile, cy_pixel_box box) {
    row_mask wanted = mask_of(box.left - tile.left, box.right - tile.left);
    while (box.top < box.bottom && covers(&covered[box.top - tile.top], &wanted)) {
        box.top++;
    }
    while (box.top < box.bottom && covers(&covered[box.bottom - 1 - tile.top], &wanted)) {
        box.bottom--;
    }
    return box;
}

bool cy_pass_find_pieces(const cy_pass* pass, int tile, cy_pixel_box box, cy_easel* easel) {
    row_mask covered[CY_TILE_HEIGHT] = {{{0}}};
    bool is_any_covered = false;
    easel->pieces.count = 0;
    for (uint32_t place = pass->starts.items[tile + 1]; place-- > pass->starts.items[tile];) {
        const cy_outline* outline = &pass->outlines.items[pass->binned.items[place]];
        cy_pixel_box part = cy_pixel_box_common(outline->box, box);
        part = is_any_covered ? trimmed(covered, box, part) : part;
        easel->pieces.items[easel->pieces.count] = (cy_piece){outline, part};
        easel->pieces.count += part.top < part.bottom;
        cy_pixel_box solid = cy_pixel_box_common(
            part, (cy_pixel_box){part.left, outline->solid_top, part.right, outline->solid_bottom});
        if (solid.top < solid.bottom) {
            row_mask mask = mask_of(solid.left - box.left, solid.right - box.left);
            for (int y = solid.top; y < solid.bottom; y++) {
                for (int word = 0; word < MASK_WORDS; word++) {
                    covered[y - box.top].words[word] |= mask.words[word];
                }
            }
            is_any_covered = true;
        }
    }
    return cy_pixel_box_is_empty(trimmed(covered, box, box));
}
