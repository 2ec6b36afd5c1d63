// How much of each pixel a shape or a glyph covers. This does what the fragment shader of gl/glsl.c does.
#include "gfx/shape_form.h"
#include "gfx/software/paint.h"

CY_LANES_INLINE cy_floats length_of(cy_floats x, cy_floats y) {
    return cy_floats_sqrt(x * x + y * y);
}

// How far outside the shape a point is, which is given from its middle.
CY_LANES_INLINE cy_floats distance_from(const cy_form* form, int kind, cy_floats x, cy_floats y) {
    const cy_floats zero = cy_floats_of(0);
    cy_vec2 radii = form->radii;
    if (kind == CY_FORM_BOX) {
        x = cy_floats_abs(x) - (radii.x - form->corner);
        y = cy_floats_abs(y) - (radii.y - form->corner);
        return length_of(cy_floats_max(x, zero), cy_floats_max(y, zero)) +
               cy_floats_min(cy_floats_max(x, y), zero) - form->corner;
    }
    cy_vec2 inverse = {1 / radii.x, 1 / radii.y};
    cy_floats unit_x = x * inverse.x, unit_y = y * inverse.y;
    if (kind == CY_FORM_WEDGE) {
        return cy_floats_max(cy_floats_max(-radii.x - x, -radii.y - y), (unit_x + unit_y) * form->slope);
    }
    cy_floats reach = length_of(unit_x, unit_y);
    return (reach - 1.0f) * (reach + 1e-4f) /
           (length_of(unit_x * inverse.x, unit_y * inverse.y) + 1e-4f * cy_max(inverse.x, inverse.y));
}

CY_LANES_INLINE void store_covered(uint32_t* covered, const uint32_t* colors, cy_floats cover) {
    cy_words factor = cy_halves_of(cy_byte_of(cover));
    cy_words_store(covered, cy_pixels_scale(cy_words_load(colors), factor, factor));
}

void CY_LANES_NAME(cy_cover_shape)(const cy_form* given, int kind, const cy_plane shares[2], int x, int y,
                                   int count, const uint32_t* colors, uint32_t* covered) {
    const cy_form form = *given;
    const cy_plane across = shares[0], down = shares[1];
    const float softness = 1 / (1 + form.blur);
    for (int i = 0; i < count; i += CY_LANES) {
        cy_floats columns = cy_floats_from(x + i), rows = cy_floats_of((float)y);
        cy_floats depth =
            0.5f - distance_from(&form, kind, (cy_plane_at(across, columns, rows) - 0.5f) * form.extent.x,
                                 (cy_plane_at(down, columns, rows) - 0.5f) * form.extent.y);
        cy_floats cover = cy_floats_saturate(depth * softness);
        cover = form.blur > 0 ? cover * cover * (3.0f - 2.0f * cover) : cover;
        store_covered(covered + i, colors + i,
                      (cover - cy_floats_saturate(depth - form.stroke)) * form.strength);
    }
}

// One read gives a texel and the next.
CY_LANES_INLINE cy_floats field_along(const cy_sampler* sampler, const cy_taps* x, cy_ints start) {
    cy_words pair = cy_words_gather_bytes(sampler->pixels, start + x->texel);
    cy_words sum =
        cy_halves_multiply(pair & 0xff, x->weights[0]) + cy_halves_multiply(pair >> 8 & 0xff, x->weights[1]);
    return cy_ints_to_floats((cy_ints)sum);
}

void CY_LANES_NAME(cy_cover_glyph)(const cy_sampler* given, float edge, float sharpness,
                                   const cy_plane shares[2], int x, int y, int count, const uint32_t* colors,
                                   uint32_t* covered) {
    const cy_sampler sampler = *given;
    for (int i = 0; i < count; i += CY_LANES) {
        cy_floats columns = cy_floats_from(x + i), rows = cy_floats_of((float)y);
        cy_taps across = cy_taps_at(&sampler, &sampler.axes[0], cy_plane_at(shares[0], columns, rows), false);
        cy_taps down = cy_taps_at(&sampler, &sampler.axes[1], cy_plane_at(shares[1], columns, rows), false);
        cy_floats field = cy_floats_of(0);
        cy_ints starts[2];
        cy_find_rows(&sampler, &down, starts);
        for (int tap = 0; tap < 2; tap++) {
            field +=
                field_along(&sampler, &across, starts[tap]) * cy_ints_to_floats((cy_ints)down.weights[tap]);
        }
        store_covered(covered + i, colors + i,
                      (field * (1.0f / (0xff * CY_TEXEL * CY_TEXEL)) - edge) * sharpness + 0.5f);
    }
}
