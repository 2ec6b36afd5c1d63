// A picture tube in one pass. It uses no sine and smooths only one of its three samples, because on a
// software GPU this shader is half of a frame's work.
#include "gfx/internal.h"

#define SCANLINE_POINTS 6.0f
#define MASK_POINTS 3.0f

// The parameters are the strength, the scanlines down the view, and the mask's stripes across it and depth.
static const cy_shader crt_shader = {
    .name = "crt",
    .source = "float wave(float turns) {\n"
              " float t = fract(turns) * 2.0 - 1.0;\n"
              " return 4.0 * t * (abs(t) - 1.0);\n"
              "}\n"
              "vec4 shade(vec2 uv) {\n"
              " float strength = params[0].x, moving = time * motion;\n"
              // The barrel keeps the picture's corners in the view's.
              " vec2 middle = uv - 0.5;\n"
              " vec2 at = uv + middle * (dot(middle, middle) - 0.5) * (0.07 * strength);\n"
              " float band = wave(at.y * 2.0 - moving * 0.12);\n"
              " at.x += 0.0006 * strength * motion * wave(at.y * 5.0 + moving * 0.5);\n"
              // As on a real tube, the beams meet best in the middle, which is where the player looks.
              " vec2 fringe = vec2((0.0006 + 0.002 * abs(middle.x)) * strength, 0);\n"
              " vec3 plain = vec3(pixel(at + fringe).r, image(at).g, pixel(at - fringe).b);\n"
              " vec3 color = plain * (1.0 + 0.06 * plain);\n"
              " color += max(color - 0.4, 0.0) * (0.07 / 0.6);\n"
              " color = mix(vec3(dot(color, vec3(0.3, 0.59, 0.11))), color, 0.9);\n"
              " float scanline = (1.75 + 0.28 * wave(at.y * params[0].y + moving * (4.0 / 6.2832))) / 1.75;\n"
              " float mask = 0.94 + params[0].w * wave(uv.x * params[0].z);\n"
              " float flicker = 1.0 + 0.01 * motion * wave(time * (24.0 / 6.2832));\n"
              " color *= 0.92 * scanline * mask * flicker * (1.075 + 0.025 * band);\n"
              " vec2 cell = fract(uv * resolution * vec2(0.1031, 0.0973) + fract(moving * 7.31));\n"
              " color += 0.035 * (fract((cell.x + 33.33 * cell.y) * (cell.y + 71.7 * cell.x + 9.0)) - 0.5);\n"
              " return vec4(mix(plain, color, strength), 1);\n"
              "}\n"};

void cy_add_crt(cy_canvas* canvas, float strength) {
    if (!(strength > 0)) {
        return;
    }
    // Whole pixels to a stripe, or the pattern would beat against the screen's own.
    const cy_pixel_box* view = &canvas->view_box;
    float scale = canvas->render_scale;
    float pixels = canvas->setup.pixel_ratio * scale;
    float scanline = cy_max(floorf(SCANLINE_POINTS * pixels + 0.5f), 3);
    float stripe = floorf(MASK_POINTS * pixels + 0.5f);
    cy_add_pass(
        canvas,
        &(cy_material){.shader = &crt_shader,
                       .params = {cy_min(strength, 1), (float)(view->bottom - view->top) * scale / scanline,
                                  (float)(view->right - view->left) * scale / cy_max(stripe, 1),
                                  stripe >= MASK_POINTS ? 0.06f : 0}});
}
