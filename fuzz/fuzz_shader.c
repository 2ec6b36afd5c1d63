// The software renderer's GLSL compiler. What it accepts is run over a few pixels.
#include "gfx/software/shading/shading.h"
#include "support.h"

enum {
    STRIDE = 32,
    LONGEST_RUN_TEXT = 600, // a longer shader that never ends would take the fuzzer's whole time
};

static void run(const cy_shading* shading) {
    uint32_t pixels[4 * STRIDE], discarded[4 * STRIDE];
    const uint8_t texel[4] = {1, 2, 3, 4};
    cy_sampler sampler = cy_sampler_of(&(cy_style){&(cy_texture){.width = 1, .height = 1}}, NULL,
                                       &(cy_quad){.source = {0, 0, 1, 1}}, texel);
    cy_shading_inputs inputs = {&sampler, &(cy_tint){.varies = false},
                                .planes = {{0, 0.1f, 0}, {0, 0, 0.1f}}};
    float* scratch = cy_alloc(NULL, cy_shading_scratch_bytes(shading));
    for (int is_turned = 0; scratch && is_turned < 2; is_turned++) {
        inputs.planes[0].per_y = (float)is_turned;
        CY_LANES_PICK(CY_LANES_NARROW, cy_shading_run)
        (shading, &inputs, (cy_pixel_box){0, 0, 8, 2}, &(cy_shading_output){pixels, discarded, STRIDE},
         scratch);
    }
    cy_free(NULL, scratch);
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_string text = {0};
    cy_string_append(&text, data, size);
    cy_shading* shading = NULL;
    cy_error error = {0};
    fuzz_check_result(cy_shading_compile(NULL, "fuzz.glsl", text.text ? text.text : "", &shading, &error),
                      &error);
    if (shading && size <= LONGEST_RUN_TEXT) {
        run(shading);
    }
    cy_shading_free(NULL, shading);
    cy_string_free(&text);
    return 0;
}
