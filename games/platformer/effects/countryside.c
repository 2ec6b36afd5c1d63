// The grassland's backdrop: sky, clouds and two ranges of hills. Each picture is painted once and holds only
// its crests; flat colour fills the rest, down to where the next layer covers it.
#include "parts.h"

#define HEIGHT(share) ((share)*AREA_HEIGHT)

#define SKY_TOP CY_RGB(0x4f93ea)
#define SKY_HORIZON CY_RGB(0xe9f6fb)
#define CLOUD_SHADE CY_RGB(0xd3e6fa)
#define FAR_HILLS CY_RGB(0xa9d6bb)
#define NEAR_HILLS CY_RGB(0x84c23f)
#define MEADOW CY_RGB(0xb5dc7c) // paler than the hills, so that what walks before it stands out
#define PIT_TOP CY_RGB(0x5d6a3c)
#define PIT_BOTTOM CY_RGB(0x1d1226)

#define CLOUDS_TOP HEIGHT(0.04f)
#define CLOUDS_HEIGHT HEIGHT(0.36f)
#define FAR_TOP HEIGHT(0.4f)
#define FAR_HEIGHT HEIGHT(0.14f)
#define NEAR_TOP HEIGHT(0.53f)
#define NEAR_HEIGHT HEIGHT(0.13f)
#define FLOOR_TOP (AREA_HEIGHT - 2 * TILE)

#define CLOUD_SEED 0x51a7u

enum {
    CLOUDS = 5
};

static void paint_cloud(cy_canvas* canvas, cy_vec2 base, float width, float lean) {
    static const struct { float x, size; } lobes[] = {{-0.2f, 0.3f}, {0.02f, 0.42f}, {0.24f, 0.27f}};
    // The same outline twice: the lower copy shows as a shaded underside.
    for (int lit = 0; lit < 2; lit++) {
        cy_shape_def part = {.position = {base.x, base.y - (float)lit * width * 0.03f},
                             .size = {width * (lit ? 0.95f : 1), width * 0.19f},
                             .anchor = {0, 0.5f},
                             .corner = width,
                             .color = lit ? CY_WHITE : CLOUD_SHADE};
        cy_draw_shape(canvas, &part);
        for (size_t lobe = 0; lobe < sizeof lobes / sizeof lobes[0]; lobe++) {
            part.position.x = base.x + lean * lobes[lobe].x * width;
            part.size = cy_vec(width * lobes[lobe].size, width * lobes[lobe].size);
            cy_draw_shape(canvas, &part);
        }
    }
}

// Each cloud has a column and a height of its own, so that none hides another. Lower ones are farther off.
static void paint_clouds(cy_canvas* canvas) {
    cy_rect picture = cy_canvas_bounds(canvas);
    uint32_t random = CLOUD_SEED;
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        float across = ((float)cloud + 0.7f * mulberry32(&random)) / CLOUDS;
        float down = ((float)(cloud * 2 % CLOUDS) + 0.6f * mulberry32(&random)) / CLOUDS;
        float width = picture.width * cy_lerp(0.26f, 0.1f, down) * (0.85f + 0.3f * mulberry32(&random));
        float lean = mulberry32(&random) < 0.5f ? -1 : 1;
        for (int wrap = -1; wrap <= 1; wrap++) {
            cy_vec2 base = {(across + (float)wrap) * picture.width, cy_lerp(0.33f, 1, down) * picture.height};
            paint_cloud(canvas, base, width, lean);
        }
    }
}

// The parameters are the second sine's waves to a repeat, its phase, and the depth of the rim.
static const cy_shader hills_shader = {
    .name = "hills",
    .source = "vec4 shade(vec2 uv) {\n"
              "    float turn = uv.x * 6.2831853;\n"
              "    float crest = 0.65 * sin(turn) + 0.35 * sin(turn * params[0].x + params[0].y);\n"
              "    float depth = (uv.y - 0.44 - 0.41 * crest) * resolution.y;\n"
              "    float rim = 1.0 - smoothstep(-1.0, 1.0, depth - params[0].z);\n"
              "    return vec4(mix(params[1].rgb, params[2].rgb, rim), 1) * smoothstep(-1.0, 1.0, depth);\n"
              "}\n"};

static void paint_hills(cy_canvas* canvas, cy_color body, cy_color rim, float waves, float phase) {
    cy_material hills = {.shader = &hills_shader, .params = {waves, phase, 11}};
    for (int channel = 0; channel < 3; channel++) {
        hills.params[4 + channel] = (float)(body >> (24 - 8 * channel) & 0xff) / 0xff;
        hills.params[8 + channel] = (float)(rim >> (24 - 8 * channel) & 0xff) / 0xff;
    }
    cy_draw_shape(canvas,
                  &(cy_shape_def){.rect = cy_canvas_bounds(canvas), .sharp = true, .material = &hills});
}

static void paint_far_hills(cy_canvas* canvas) {
    paint_hills(canvas, FAR_HILLS, CY_RGB(0xcdebd8), 2, 0.9f);
}

static void paint_near_hills(cy_canvas* canvas) {
    paint_hills(canvas, NEAR_HILLS, CY_RGB(0xb4e075), 2, 4.2f);
}

static const cy_target clouds = {1024, 415, CY_FILTER_LINEAR, paint_clouds};
static const cy_target far_hills = {1024, 194, CY_FILTER_LINEAR, paint_far_hills};
static const cy_target near_hills = {1024, 225, CY_FILTER_LINEAR, paint_near_hills};

static const cy_parallax_def layers[] = {
    {.target = &clouds,
     .top = CLOUDS_TOP,
     .size = {VIEW_WIDTH / 2, CLOUDS_HEIGHT},
     .follow = {0.06f, 0},
     .drift = 0.006f,
     .tint = 0xffffffe6,
     .z = Z_BACKDROP},
    {.target = &far_hills,
     .top = FAR_TOP,
     .size = {VIEW_WIDTH / 2.4f, FAR_HEIGHT},
     .follow = {0.16f, 0},
     .below = FAR_HILLS,
     .bottom = NEAR_TOP + NEAR_HEIGHT,
     .z = Z_BACKDROP},
    {.target = &near_hills,
     .top = NEAR_TOP,
     .size = {VIEW_WIDTH / 3, NEAR_HEIGHT},
     .follow = {0.3f, 0},
     .z = Z_BACKDROP},
};

static void fill_band(cy_canvas* canvas, float top, float bottom, cy_color upper, cy_color lower) {
    cy_rect view = cy_canvas_bounds(canvas);
    cy_draw_shape(canvas, &(cy_shape_def){.rect = {view.x, top, view.width, bottom - top},
                                          .color = upper,
                                          .bottom = lower,
                                          .z = Z_BACKDROP,
                                          .blend = CY_BLEND_OPAQUE});
}

void draw_countryside(cy_canvas* canvas) {
    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    fill_band(canvas, 0, FAR_TOP + FAR_HEIGHT, SKY_TOP, SKY_HORIZON);
    for (size_t layer = 0; layer < sizeof layers / sizeof layers[0]; layer++) {
        cy_draw_parallax(canvas, &layers[layer]);
    }
    fill_band(canvas, NEAR_TOP + NEAR_HEIGHT, FLOOR_TOP, NEAR_HILLS, MEADOW);
    // Seen only where the floor has a gap, which it marks as a pit.
    fill_band(canvas, FLOOR_TOP, AREA_HEIGHT, PIT_TOP, PIT_BOTTOM);
    cy_use_space(canvas, space);
}
