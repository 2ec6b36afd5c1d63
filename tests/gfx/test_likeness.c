// The software renderer draws what GL does.
#include "gfx/jumble.h"

enum {
    TOLERANCE = 12,         // llvmpipe rounds a large glyph's field to 8 bits
    MOST_STRAY_PIXELS = 40, // on a hard edge
};

TEST(crowded_scenes_look_the_same) {
    for (int number = 0; number < JUMBLES; number++) {
        open_jumble(gl_backend());
        cy_bitmap expected = draw_jumble(number);
        open_jumble((cy_backend_def){cy_open_software});
        cy_bitmap actual = draw_jumble(number);
        int strays = count_differences(expected, actual, TOLERANCE);
        if (strays > MOST_STRAY_PIXELS) {
            keep_picture(expected, "gl");
            keep_picture(actual, "software");
            fail_msg("%d pixels of scene %d differ", strays, number);
        }
    }
}

RUN_TESTS(STAGE_TEST(crowded_scenes_look_the_same))
