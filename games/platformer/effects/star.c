// The star's rainbow, on the player and on the poses that trail behind.
#include "parts.h"

#define RAINBOW_MIX 0.85f
#define WARNING_STEPS STEPS(2)
#define WARNING_TOGGLES 8 // a second
#define WARNING_MIX 0.35f
#define TRAIL_HUE_STEP 0.7f // radians
#define NEWEST_ALPHA 0.5f
#define OLDEST_ALPHA 0.08f

// The parameters are how much of the rainbow shows, its phase, and its brightness where the art is black.
static const cy_shader rainbow_shader = {
    .name = "rainbow",
    .source = "vec4 shade(vec2 uv) {\n"
              "    vec4 art = image(uv);\n"
              "    float phase = (uv.x + uv.y) * 4.0 - time * mix(1.5, 7.0, motion) + params[0].y;\n"
              "    vec3 rainbow = 0.6 + 0.45 * cos(phase + vec3(0, 2.094, 4.189));\n"
              "    float light = params[0].z * art.a + 1.15 * dot(art.rgb, vec3(0.3, 0.59, 0.11));\n"
              "    light *= 1.0 + 0.15 * motion * (1.0 + sin(time * 22.0));\n"
              "    return vec4(min(mix(art.rgb, rainbow * light, params[0].x), art.a), art.a);\n"
              "}\n"};

void draw_star_skin(cy_canvas* canvas, cy_sprite_def sprite, int star_left) {
    bool blinks_off = star_left * WARNING_TOGGLES / STEP_RATE % 2 == 1;
    bool faint = star_left < WARNING_STEPS && (blinks_off || cy_canvas_reduced_motion(canvas));
    cy_material skin = {.shader = &rainbow_shader,
                        .params = {RAINBOW_MIX * (faint ? WARNING_MIX : 1), 0, 0.1f}};
    sprite.material = &skin;
    cy_draw_sprite(canvas, &sprite);
}

void draw_star_trail(cy_canvas* canvas, cy_sprite_def sprite, int index) {
    cy_material ghost = {.shader = &rainbow_shader, .params = {1, TRAIL_HUE_STEP * (float)(index + 1), 0.4f}};
    sprite.material = &ghost;
    sprite.fade = 1 - cy_lerp(NEWEST_ALPHA, OLDEST_ALPHA, (float)index / (TRAIL_LENGTH - 1));
    sprite.z = Z_TRAIL;
    sprite.blend = CY_BLEND_ADD;
    cy_draw_sprite(canvas, &sprite);
}
