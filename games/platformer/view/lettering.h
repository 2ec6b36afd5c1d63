// The colours and the style of text that the HUD, the banners and the menus share with the art.
#ifndef PLATFORMER_LETTERING_H
#define PLATFORMER_LETTERING_H

#include <coyote/text.h>

#include "rules/units.h"

#define INK CY_RGB(0x35213d)
#define CREAM CY_RGB(0xfff1d6)
#define GOLD CY_RGB(0xffc93c)
#define RED CY_RGB(0xea3d45)

// Centred on its position, heavy and outlined, so that it reads over any backdrop.
static inline cy_text_def lettering(cy_vec2 position, float size, cy_color color) {
    return (cy_text_def){
        .position = position,
        .size = size,
        .color = color,
        .align = CY_ALIGN_CENTER,
        .valign = CY_VALIGN_MIDDLE,
        .tracking = 0.05f,
        .weight = 1.4f,
        .outline = size / 10,
        .outline_color = INK,
        .shadow = {0, size / 14},
        .shadow_color = INK,
    };
}

#endif
