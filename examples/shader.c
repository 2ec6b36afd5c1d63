// A fragment shader on a sprite, with time and a parameter that differs for each. There are no controls.
#include <coyote/coyote.h>

static const cy_shader ripple = {
    .name = "ripple",
    .source = "vec4 shade(vec2 uv) {\n"
              "    uv.x += 0.05 * params[0].x * motion * sin(uv.y * 12.0 + time * 5.0);\n"
              "    vec4 color = image(uv);\n"
              "    vec3 rainbow = 0.6 + 0.4 * cos(time * 2.0 + uv.y * 5.0 + vec3(0, 2, 4));\n"
              "    return vec4(color.rgb * mix(vec3(1), rainbow, params[0].x), color.a);\n"
              "}\n"};

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "hero", "hero.json");
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    for (int index = 0; index < 3; index++) {
        cy_material material = {.shader = &ripple, .params = {(float)index / 2}};
        cy_draw_sprite(canvas, &(cy_sprite_def){.frame = cy_frame_at(world, "hero", 0),
                                                .position = {130 + 190 * (float)index, 180},
                                                .size = {160, 160},
                                                .material = &material});
    }
}

static const cy_game game = {.name = "shader", .load = load};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
