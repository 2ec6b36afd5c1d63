// Laying one pixel on another, to the same bytes as Aseprite's exports. Colours are not premultiplied.
#include <string.h>

#include "formats/aseprite/aseprite.h"
#include "formats/image/blending.h"

enum {
    NORMAL,
    HUE = 12,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE,
    ALPHA = 3,
};

static double brightness(const double color[3]) {
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

static double lowest(const double color[3]) {
    return fmin(color[0], fmin(color[1], color[2]));
}

static double highest(const double color[3]) {
    return fmax(color[0], fmax(color[1], color[2]));
}

static void set_brightness(double color[3], double wanted) {
    double change = wanted - brightness(color);
    for (int i = 0; i < 3; i++) {
        color[i] += change;
    }
    double middle = brightness(color), low = lowest(color), high = highest(color);
    for (int i = 0; i < 3; i++) {
        color[i] = low < 0 ? middle + (color[i] - middle) * middle / (middle - low) : color[i];
        color[i] = high > 1 ? middle + (color[i] - middle) * (1 - middle) / (high - middle) : color[i];
    }
}

// Where channels are equal, Aseprite may give one of them two ranks and leave another as it was. Artists see
// that, so it is kept.
static void set_saturation(double color[3], double wanted) {
    int lesser = color[1] < color[2] ? 1 : 2, greater = color[1] > color[2] ? 1 : 2;
    int low = color[0] < color[lesser] ? 0 : lesser, high = color[0] > color[greater] ? 0 : greater;
    bool is_green_between = (color[0] > color[1]) == (color[1] > color[2]);
    bool is_blue_nearer = color[0] > color[1] ? color[0] > color[2] : color[2] > color[0];
    int middle = is_green_between ? 1 : is_blue_nearer ? 2 : 0;
    double range = color[high] - color[low];
    color[middle] = range > 0 ? (color[middle] - color[low]) * wanted / range : 0;
    color[high] = range > 0 ? wanted : 0;
    color[low] = 0;
}

static void mix_whole_colors(int mode, const uint8_t* under, const uint8_t* over, uint8_t* mixed) {
    double below[3], above[3], color[3];
    for (int i = 0; i < 3; i++) {
        below[i] = under[i] / 255.0;
        above[i] = over[i] / 255.0;
        color[i] = mode == HUE || mode == COLOR ? above[i] : below[i];
    }
    if (mode == HUE || mode == SATURATION) {
        const double* model = mode == HUE ? below : above;
        set_saturation(color, highest(model) - lowest(model));
    }
    set_brightness(color, brightness(mode == LUMINOSITY ? above : below));
    for (int i = 0; i < 3; i++) {
        mixed[i] = (uint8_t)fmin(fmax(255 * color[i], 0), 255);
    }
}

static int mix_channel(int mode, int under, int over) {
    if (mode == SUBTRACT) {
        return under > over ? under - over : 0;
    }
    if (mode == DIVIDE) {
        return cy_byte_quotient(under, over);
    }
    // From "screen" on, the engine's modes are in Aseprite's order.
    cy_blend blend = mode == ADDITION ? CY_BLEND_ADD
                     : mode == 1      ? CY_BLEND_MULTIPLY
                                      : (cy_blend)(CY_BLEND_SCREEN + mode - 2);
    return cy_blend_channel(blend, under, over);
}

// `under` is not clear.
static void cover(uint8_t* under, const uint8_t* color, int alpha) {
    int total = alpha + under[ALPHA] - cy_byte_product(under[ALPHA], alpha);
    for (int i = 0; i < 3; i++) {
        under[i] = (uint8_t)(under[i] + (color[i] - under[i]) * alpha / total);
    }
    under[ALPHA] = (uint8_t)total;
}

static void approach(uint8_t* color, const uint8_t* goal, int amount) {
    for (int i = 0; i < 3; i++) {
        color[i] = (uint8_t)(color[i] + cy_byte_product(goal[i] - color[i], amount));
    }
}

void cy_aseprite_blend(int mode, bool is_grey, uint8_t under[4], const uint8_t over[4], int opacity) {
    int alpha = cy_byte_product(over[ALPHA], opacity), backing = under[ALPHA];
    if (!backing) {
        memcpy(under, over, 3);
        under[ALPHA] = (uint8_t)alpha;
        return;
    }
    bool mixes_whole = mode >= HUE && mode <= LUMINOSITY;
    if (mode == NORMAL || (mixes_whole && is_grey)) {
        cover(under, over, alpha);
        return;
    }
    uint8_t mixed[3], blended[4];
    if (mixes_whole) {
        mix_whole_colors(mode, under, over, mixed);
    }
    for (int i = 0; i < 3 && !mixes_whole; i++) {
        mixed[i] = (uint8_t)mix_channel(mode, under[i], over[i]);
    }
    // The mode counts for more, the more opaque both are.
    cover(memcpy(blended, under, 4), mixed, alpha);
    cover(under, over, alpha);
    approach(under, blended, backing);
    approach(under, blended, cy_byte_product(backing, alpha));
}
