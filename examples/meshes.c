// A polygon, a curve, and a picture on a mesh that waves like a flag.
#include <coyote/coyote.h>

enum {
    STRIPS = 24
};

static void load(cy_catalog* catalog) {
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "cloth", .image = "hero.png"});
}

static void draw(cy_canvas* canvas, const cy_world* world, float fraction) {
    (void)fraction;
    static const cy_vec2 hill[] = {{-80, 400}, {60, 270}, {220, 300}, {420, 230}, {720, 400}};
    static const cy_vec2 pole[] = {{140, 300}, {120, 200}, {160, 140}, {150, 50}};
    cy_draw_curve(canvas, &(cy_curve_def){pole, 4, CY_BEZIER, .width = 6, .color = CY_RGB(0xbd8a55)});
    cy_draw_polygon(canvas, &(cy_polygon_def){hill, 5, CY_THROUGH_POINTS, .color = CY_RGB(0x3c8d4f)});

    cy_vertex vertices[2 * (STRIPS + 1)];
    int indices[6 * STRIPS];
    for (int i = 0; i < 2 * (STRIPS + 1); i++) {
        int strip = i / 2;
        cy_vec2 uv = {(float)strip / STRIPS, (float)(i % 2)};
        float wave = cy_sin(9 * uv.x - 4 * (float)cy_canvas_time(canvas));
        vertices[i] = (cy_vertex){{154 + 360 * uv.x, 54 + 80 * uv.y + 18 * uv.x * wave}, uv};
    }
    for (int i = 0; i < 6 * STRIPS; i++) {
        indices[i] = i / 3 + i % 3;
    }
    cy_mesh_def flag = {vertices, 2 * (STRIPS + 1), indices, 6 * STRIPS};
    cy_draw_mesh(canvas, &flag);
    flag.frame = cy_frame_at(world, "cloth", 0);
    cy_draw_mesh(canvas, &flag);
}

static const cy_game game = {.name = "meshes", .load = load};

int main(int argc, char** argv) {
    return cy_run(&(cy_app_def){.game = &game, .draw = draw}, argc, argv);
}
