// The grassland's backdrop: sky, clouds and two ranges of hills. Each picture is painted once and holds only
// its crests; flat colour fills the rest, down to where the next layer covers it.
#include "parts.h"

#define HEIGHT(share) ((share)*VIEW_HEIGHT)

#define SKY_TOP CY_RGB(0x4f93ea)
#define SKY_HORIZON CY_RGB(0xe9f6fb)
#define CLOUD_SHADE CY_RGB(0xd3e6fa)
#define FAR_HILLS CY_RGB(0xa9d6bb)
#define NEAR_HILLS CY_RGB(0x84c23f)
#define MEADOW CY_RGB(0xb5dc7c) // paler than the hills, so that what walks before it stands out
#define PIT_SHADE CY_RGB(0x3f4a38)
#define PIT_BOTTOM CY_RGB(0x1d1226)

#define CLOUDS_TOP HEIGHT(0.04f)
#define CLOUDS_HEIGHT HEIGHT(0.36f)
#define FAR_TOP HEIGHT(0.38f)
#define FAR_HEIGHT HEIGHT(0.19f)
#define NEAR_TOP HEIGHT(0.54f)
#define NEAR_HEIGHT HEIGHT(0.19f)
#define FLOOR_TOP (VIEW_HEIGHT - 2 * TILE)
#define PIT_LIP (0.7f * TILE)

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
        float width = picture.width * cy_lerp(0.24f, 0.08f, down) * (0.85f + 0.3f * mulberry32(&random));
        float lean = mulberry32(&random) < 0.5f ? -1 : 1;
        for (int wrap = -1; wrap <= 1; wrap++) {
            cy_vec2 base = {(across + (float)wrap) * picture.width, cy_lerp(0.33f, 1, down) * picture.height};
            paint_cloud(canvas, base, width, lean);
        }
    }
}

// Hills with firs along the crest and bands that follow it. The parameters are the second sine's waves to a
// repeat, its phase, the depth of the rim and the height of a fir; then the colours of the body and the rim.
static const cy_shader hills_shader = {
    .name = "hills",
    .source = "float crest(float x) {\n"
              "    float turn = x * 6.2831853;\n"
              "    float height = 0.65 * sin(turn) + 0.35 * sin(turn * params[0].x + params[0].y);\n"
              "    return (0.52 + 0.3 * height) * resolution.y;\n"
              "}\n"
              "float fir(vec2 p, float cell) {\n"
              "    float chance = fract(mod(cell, 40.0) * 0.618);\n"
              "    float grove = sin(cell * 0.471 + params[0].y) + sin(cell * 0.785);\n"
              "    float x = (cell + 0.3 + 0.4 * chance) / 40.0;\n"
              "    float height = params[0].w * (0.55 + 0.45 * chance);\n"
              "    p -= vec2(x * resolution.x, crest(x) - height);\n"
              "    float tiers = p.y * 0.28 + height * 0.09 * fract(p.y / height * 3.0);\n"
              "    float depth = min(tiers - abs(p.x), min(p.y, height * 1.3 - p.y));\n"
              "    return step(0.55, grove) * smoothstep(-1.0, 1.0, depth);\n"
              "}\n"
              "vec4 shade(vec2 uv) {\n"
              "    vec2 p = uv * resolution;\n"
              "    float cell = floor(uv.x * 40.0);\n"
              "    float firs = max(fir(p, cell), max(fir(p, cell - 1.0), fir(p, cell + 1.0)));\n"
              "    float depth = p.y - crest(uv.x);\n"
              "    float rim = 1.0 - smoothstep(-1.0, 1.0, depth - params[0].z);\n"
              "    float band = p.y - mix(crest(uv.x + 0.05) + 50.0, resolution.y * 0.9, 0.45);\n"
              "    rim = max(rim, 0.3 - 0.3 * smoothstep(-1.0, 1.0, band));\n"
              "    vec4 hill = vec4(mix(params[1].rgb, params[2].rgb, rim), 1);\n"
              "    vec4 behind = vec4(params[1].rgb * vec3(0.8, 0.9, 0.95), 1) * firs;\n"
              "    return mix(behind, hill, smoothstep(-1.0, 1.0, depth));\n"
              "}\n"};

static void paint_hills(cy_canvas* canvas, cy_color body, cy_color rim, float phase, float fir_height) {
    cy_material hills = {.shader = &hills_shader, .params = {2, phase, 11, fir_height}};
    for (int channel = 0; channel < 3; channel++) {
        hills.params[4 + channel] = (float)(body >> (24 - 8 * channel) & 0xff) / 0xff;
        hills.params[8 + channel] = (float)(rim >> (24 - 8 * channel) & 0xff) / 0xff;
    }
    cy_draw_shape(canvas,
                  &(cy_shape_def){.rect = cy_canvas_bounds(canvas), .sharp = true, .material = &hills});
}

static void paint_far_hills(cy_canvas* canvas) {
    paint_hills(canvas, FAR_HILLS, CY_RGB(0xcdebd8), 0.9f, 36);
}

static void paint_near_hills(cy_canvas* canvas) {
    paint_hills(canvas, NEAR_HILLS, CY_RGB(0xb4e075), 4.2f, 62);
}

static const cy_target clouds = {1024, 415, CY_FILTER_LINEAR, paint_clouds};
static const cy_target far_hills = {1024, 263, CY_FILTER_LINEAR, paint_far_hills};
static const cy_target near_hills = {1024, 328, CY_FILTER_LINEAR, paint_near_hills};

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

void draw_countryside(cy_canvas* canvas, const Level* level) {
    cy_rect view = cy_canvas_bounds(canvas);
    float floor = FLOOR_TOP + (is_tall(level) ? cy_max(level_height(level) - view.y - view.height, 0) : 0);
    cy_space space = cy_use_space(canvas, CY_SPACE_FIXED);
    fill_band(canvas, 0, FAR_TOP + FAR_HEIGHT, SKY_TOP, SKY_HORIZON);
    for (size_t layer = 0; layer < sizeof layers / sizeof layers[0]; layer++) {
        cy_draw_parallax(canvas, &layers[layer]);
    }
    fill_band(canvas, NEAR_TOP + NEAR_HEIGHT, FLOOR_TOP, NEAR_HILLS, MEADOW);
    if (floor > FLOOR_TOP) {
        fill_band(canvas, FLOOR_TOP, floor, MEADOW, MEADOW);
    }
    // Seen only where the floor has a gap, which it marks as a pit.
    fill_band(canvas, floor, floor + PIT_LIP, MEADOW, PIT_SHADE);
    fill_band(canvas, floor + PIT_LIP, floor + 2 * TILE, PIT_SHADE, PIT_BOTTOM);
    cy_use_space(canvas, space);
}
