#include <coyote/math.h>

cy_color cy_color_alpha(cy_color color, float alpha) {
    cy_color scaled = (cy_color)lrintf((float)(color & 0xff) * cy_clamp(alpha, 0, 1));
    color = (color & 0xffffff00u) | scaled;
    return color ? color : 0x100;
}

cy_color cy_color_mix(cy_color from, cy_color to, float amount) {
    amount = cy_clamp(amount, 0, 1);
    cy_color mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = cy_lerp((float)(from >> shift & 0xff), (float)(to >> shift & 0xff), amount);
        mixed |= (cy_color)lrintf(channel) << shift;
    }
    return mixed;
}
