// Pixel tests, through a GL context that needs no display. It is OpenGL 3.3 core, or ES 3.0 where
// COYOTE_TEST_GLES is set. Where COYOTE_TEST_SOFTWARE is, the software renderer draws.
//
//     cy_canvas* canvas = open_canvas(NULL);
//     cy_canvas_begin(canvas, &(cy_frame_setup){.width = 64, .height = 64});
//     cy_draw_shape(canvas, ...);
//     cy_bitmap picture = end_picture(canvas);
//     assert_pixel(picture, 32, 32, 0xff0000, 0);
#ifndef COYOTE_TESTS_PICTURE_H
#define COYOTE_TESTS_PICTURE_H

#include "gfx/canvas.h"
#include "support/check.h"

// The test program's context.
cy_backend_def gl_backend(void);

// A canvas, which the caller destroys. It fills in a `backend` that is left out; `def` may be NULL.
cy_canvas* open_canvas(const cy_canvas_def* def);

// Destroys the context and makes another, as a browser may.
void replace_gl_context(void);

// Ends the frame and gives its pixels, which last until the fourth call after this one.
cy_bitmap end_picture(cy_canvas* canvas);

// Answers every request of the canvas from `files`, or from the disk for NULL. Returns how many there were.
int load_images(cy_canvas* canvas, const cy_files* files);

// Draws a world with every image that it needs, and then what `draw` adds unless that is NULL.
cy_bitmap picture_of_world(cy_canvas* canvas, const cy_frame_setup* setup, cy_draw_hook* draw);

// As 0xRRGGBB.
uint32_t pixel_at(cy_bitmap picture, int x, int y);

// The largest difference between the channels of two such colours.
int color_distance(uint32_t a, uint32_t b);

int count_pixels(cy_bitmap picture, uint32_t color, int tolerance);

// How many pixels of two pictures of one size differ by more than `tolerance` in a channel.
int count_differences(cy_bitmap a, cy_bitmap b, int tolerance);

// Writes NAME.png into the folder COYOTE_PICTURES, if that is set, for a person to look at.
void keep_picture(cy_bitmap picture, const char* name);

#define assert_pixel(picture, x, y, color, tolerance) \
    check_pixel(picture, x, y, color, tolerance, __FILE__, __LINE__)
void check_pixel(cy_bitmap picture, int x, int y, uint32_t color, int tolerance, const char* file, int line);

#endif
