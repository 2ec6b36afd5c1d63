#include "stamp.h"

#include "formats/image/blending.h"

enum {
    ALPHA = 3,
    CHANNELS = 4,
    WEIGHT_STEPS = 256, // between two pixels that are mixed
};

static unsigned scale_byte(unsigned value, unsigned factor) {
    return (value * factor + 127) / 255;
}

void premultiply(const cy_bitmap* bitmap) {
    for (uint8_t* pixel = bitmap->pixels; pixel < cy_bitmap_at(bitmap, 0, bitmap->height);
         pixel += CHANNELS) {
        for (int i = 0; i < ALPHA; i++) {
            pixel[i] = (uint8_t)scale_byte(pixel[i], pixel[ALPHA]);
        }
    }
}

void unpremultiply(const cy_bitmap* bitmap) {
    for (uint8_t* pixel = bitmap->pixels; pixel < cy_bitmap_at(bitmap, 0, bitmap->height);
         pixel += CHANNELS) {
        unsigned alpha = pixel[ALPHA];
        for (int i = 0; alpha > 0 && alpha < 255 && i < ALPHA; i++) {
            unsigned value = (pixel[i] * 255U + alpha / 2) / alpha;
            pixel[i] = (uint8_t)(value < 255 ? value : 255);
        }
    }
}

// Tiled tints a see-through pixel as if it lay on white, and then gives it back its alpha.
static unsigned tint_channel(const uint8_t* pixel, int channel, cy_color tint) {
    if (channel == ALPHA || (tint | 0xff) == CY_WHITE) {
        return pixel[channel];
    }
    unsigned on_white = pixel[channel] + 255U - pixel[ALPHA];
    return scale_byte(scale_byte(on_white, tint >> (24 - 8 * channel) & 0xff), pixel[ALPHA]);
}

// A blend mode counts as far as what lies under it is opaque.
static unsigned mix_channel(const uint8_t* under, const uint8_t* over, int channel, const Stamp* stamp) {
    unsigned own = tint_channel(over, channel, stamp->tint);
    if (!stamp->blend || channel == ALPHA) {
        return own;
    }
    int mixed = cy_blend_channel(stamp->blend, cy_byte_quotient(under[channel], under[ALPHA]),
                                 cy_byte_quotient((int)own, over[ALPHA]));
    return scale_byte(own, 255U - under[ALPHA]) +
           scale_byte(scale_byte((unsigned)mixed, over[ALPHA]), under[ALPHA]);
}

static void blend(uint8_t* out, const uint8_t* pixel, const Stamp* stamp) {
    unsigned opacity = stamp->tint & 0xff;
    unsigned rest = 255 - scale_byte(pixel[ALPHA], opacity);
    for (int i = 0; i < CHANNELS; i++) {
        unsigned value = scale_byte(mix_channel(out, pixel, i, stamp), opacity) + scale_byte(out[i], rest);
        out[i] = (uint8_t)(value < 255 ? value : 255);
    }
}

static int clamp_to(double value, int last) {
    return value > 0 ? (value < last ? (int)value : last) : 0;
}

static const uint8_t* pixel_of(const Stamp* stamp, double u, double v) {
    const cy_sheet_frame* frame = &stamp->frame;
    return cy_bitmap_at(stamp->image, frame->x + clamp_to(u, frame->width - 1),
                        frame->y + clamp_to(v, frame->height - 1));
}

// Mixes the four pixels around a point of the frame.
static void sample(const Stamp* stamp, double u, double v, uint8_t* out) {
    const double slack = 1e-4; // keeps a point that is meant to be at a pixel's middle from falling short
    double left = floor(u - 0.5 + slack);
    double top = floor(v - 0.5 + slack);
    unsigned across = (unsigned)((u - 0.5 + slack - left) * WEIGHT_STEPS);
    unsigned down = (unsigned)((v - 0.5 + slack - top) * WEIGHT_STEPS);
    const uint8_t* near[] = {pixel_of(stamp, left, top), pixel_of(stamp, left + 1, top),
                             pixel_of(stamp, left, top + 1), pixel_of(stamp, left + 1, top + 1)};
    for (int i = 0; i < CHANNELS; i++) {
        unsigned first = (near[0][i] * (WEIGHT_STEPS - down) + near[2][i] * down) / WEIGHT_STEPS;
        unsigned second = (near[1][i] * (WEIGHT_STEPS - down) + near[3][i] * down) / WEIGHT_STEPS;
        out[i] = (uint8_t)((first * (WEIGHT_STEPS - across) + second * across) / WEIGHT_STEPS);
    }
}

// A picture that is only moved lands on whole pixels and stays sharp.
static void copy_stamp(const cy_bitmap* bitmap, const Stamp* stamp) {
    double left = floor((double)stamp->middle.x - (double)stamp->size.x / 2 + 0.5) + stamp->frame.trim_x;
    double top = floor((double)stamp->middle.y - (double)stamp->size.y / 2 + 0.5) + stamp->frame.trim_y;
    int right = clamp_to(left + stamp->frame.width, bitmap->width);
    int bottom = clamp_to(top + stamp->frame.height, bitmap->height);
    for (int y = clamp_to(top, bitmap->height); y < bottom; y++) {
        for (int x = clamp_to(left, bitmap->width); x < right; x++) {
            blend(cy_bitmap_at(bitmap, x, y), pixel_of(stamp, x - left, y - top), stamp);
        }
    }
}

// Quarter turns must be exact, though a float cannot hold their angle.
static double snap(double value) {
    return fabs(value - floor(value + 0.5)) < 1e-6 ? floor(value + 0.5) : value;
}

static void resample_stamp(const cy_bitmap* bitmap, const Stamp* stamp) {
    const cy_sheet_frame* frame = &stamp->frame;
    double cosine = snap((double)cy_cos(stamp->pose.rotation));
    double sine = snap((double)cy_sin(stamp->pose.rotation));
    double reach_x = (fabs(cosine) * stamp->size.x + fabs(sine) * stamp->size.y) / 2;
    double reach_y = (fabs(sine) * stamp->size.x + fabs(cosine) * stamp->size.y) / 2;
    double scale_u = (stamp->pose.flip_x ? -frame->full_width : frame->full_width) / (double)stamp->size.x;
    double scale_v = (stamp->pose.flip_y ? -frame->full_height : frame->full_height) / (double)stamp->size.y;
    const double nudge = 1e-6; // settles which side has a pixel whose middle is exactly on the edge
    int right = clamp_to(stamp->middle.x + reach_x + 1, bitmap->width);
    int bottom = clamp_to(stamp->middle.y + reach_y + 1, bitmap->height);
    for (int y = clamp_to(stamp->middle.y - reach_y, bitmap->height); y < bottom; y++) {
        for (int x = clamp_to(stamp->middle.x - reach_x, bitmap->width); x < right; x++) {
            double dx = x + 0.5 - nudge - stamp->middle.x;
            double dy = y + 0.5 - nudge - stamp->middle.y;
            double u = (dx * cosine + dy * sine) * scale_u + frame->full_width / 2.0 - frame->trim_x;
            double v = (dy * cosine - dx * sine) * scale_v + frame->full_height / 2.0 - frame->trim_y;
            if (u >= 0 && u < frame->width && v >= 0 && v < frame->height) {
                uint8_t pixel[CHANNELS];
                sample(stamp, u, v, pixel);
                blend(cy_bitmap_at(bitmap, x, y), pixel, stamp);
            }
        }
    }
}

void draw_stamp(const cy_bitmap* bitmap, const Stamp* stamp) {
    const cy_tile_pose* pose = &stamp->pose;
    if (!pose->flip_x && !pose->flip_y && pose->rotation == 0 &&
        stamp->size.x == (float)stamp->frame.full_width && stamp->size.y == (float)stamp->frame.full_height) {
        copy_stamp(bitmap, stamp);
    } else if (stamp->size.x > 0 && stamp->size.y > 0) {
        resample_stamp(bitmap, stamp);
    }
}
