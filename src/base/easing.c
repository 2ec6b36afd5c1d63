#include <coyote/math.h>

// A fall, then three hops, each a quarter as high as the one before.
static float bounce(float progress) {
    float time = progress * 2.75f;
    float middle = 0;
    float half_width = 1;
    while (time > middle + half_width && half_width > 0.125f) {
        middle += half_width * 1.5f;
        half_width /= 2;
    }
    return 1 - half_width * half_width + (time - middle) * (time - middle);
}

float cy_ease(cy_easing easing, float progress) {
    if (!(progress > 0) || progress >= 1) {
        return progress >= 1 ? 1.0f : 0.0f;
    }
    const float overshoot = 1.70158f; // peaks a tenth past the goal
    float left = 1 - progress;
    switch (easing) {
    case CY_EASE_IN:
        return progress * progress;
    case CY_EASE_OUT:
        return 1 - left * left;
    case CY_EASE_SMOOTH:
        return progress * progress * (3 - 2 * progress);
    case CY_EASE_BACK:
        return 1 + left * left * (overshoot - (overshoot + 1) * left);
    case CY_EASE_BOUNCE:
        return bounce(progress);
    default:
        return progress;
    }
}
