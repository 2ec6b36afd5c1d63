// The formulas are those of the W3C's Compositing and Blending, rounded as Aseprite rounds them.
#include "formats/image/blending.h"

#include <stdlib.h>

static int screen(int under, int over) {
    return under + over - cy_byte_product(under, over);
}

static int hard_light(int under, int over) {
    return over < 128 ? cy_byte_product(under, 2 * over) : screen(under, 2 * over - 255);
}

static int soft_light(int under, int over) {
    double below = under / 255.0, above = over / 255.0;
    double lightest = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : sqrt(below);
    double change = above <= 0.5 ? below * (1 - below) : lightest - below;
    return (int)((below + (2 * above - 1) * change) * 255 + 0.5);
}

int cy_blend_channel(cy_blend blend, int under, int over) {
    switch (blend) {
    case CY_BLEND_ADD:
        return under + over < 255 ? under + over : 255;
    case CY_BLEND_MULTIPLY:
        return cy_byte_product(under, over);
    case CY_BLEND_SCREEN:
        return screen(under, over);
    case CY_BLEND_OVERLAY:
        return hard_light(over, under); // NOLINT(readability-suspicious-call-argument)
    case CY_BLEND_DARKEN:
        return under < over ? under : over;
    case CY_BLEND_LIGHTEN:
        return under > over ? under : over;
    case CY_BLEND_DODGE:
        return cy_byte_quotient(under, 255 - over);
    case CY_BLEND_BURN:
        return 255 - cy_byte_quotient(255 - under, over);
    case CY_BLEND_HARD_LIGHT:
        return hard_light(under, over);
    case CY_BLEND_SOFT_LIGHT:
        return soft_light(under, over);
    case CY_BLEND_DIFFERENCE:
        return abs(under - over);
    case CY_BLEND_EXCLUSION:
        return under + over - 2 * cy_byte_product(under, over);
    default:
        return over;
    }
}
