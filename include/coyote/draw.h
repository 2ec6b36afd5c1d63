// Drawing: sprites, shapes, shaders and render targets.
//
//     cy_draw_sprite(canvas, &(cy_sprite_def){.frame = hero, .position = {40, 80}, .flip_x = true});
//     cy_draw_shape(canvas, &(cy_shape_def){.shape = CY_CIRCLE, .position = {9, 9}, .size = {8, 8}});
//
// The engine draws the world's actors by itself, and a game's `draw` hook adds to that. Calls only add to a
// list, which is then drawn in order of z, and within one z in order of the calls. Nothing here changes the
// world, and there is nothing to create or free: shaders and targets are constants that the canvas knows by
// their address. No draw call fails: what is not loaded yet, or finds no memory, is left out of the frame.
#ifndef COYOTE_DRAW_H
#define COYOTE_DRAW_H

#include <coyote/sprite.h>

CY_BEGIN_API

typedef struct cy_canvas cy_canvas;

// What positions mean. The first two are drawn first and go through the frame's passes; then the view's
// things are drawn over them, and last the window's, both at the window's full sharpness.
typedef enum cy_space {
    CY_SPACE_WORLD,  // world units, seen through the camera. Each frame starts in it
    CY_SPACE_FIXED,  // as the view, but among the world's things by z: for backdrops and wipes
    CY_SPACE_VIEW,   // from (0, 0) to the game's size, whatever the camera does: for a HUD, which may
                     // also reach into the bars
    CY_SPACE_WINDOW, // points, from the window's top left corner, bars included
} cy_space;

// Sets the space of the calls that follow, and returns the one before.
cy_space cy_use_space(cy_canvas* canvas, cy_space space);

// The part of the current space that the view, window or target shows; its bounds, if the camera is turned.
cy_rect cy_canvas_bounds(const cy_canvas* canvas);

// How many pixels one unit of the current space covers: the window's, or in pixel art those of the small
// picture.
float cy_canvas_scale(const cy_canvas* canvas);

// The same place on the screen, in another space.
cy_vec2 cy_canvas_convert(const cy_canvas* canvas, cy_vec2 point, cy_space from, cy_space to);

// The seconds of steps that the frame shows, which stand still in a pause.
double cy_canvas_time(const cy_canvas* canvas);

// Whether the player has turned off flicker and shake. The engine's own effects obey it.
bool cy_canvas_reduced_motion(const cy_canvas* canvas);

// A fragment shader in GLSL ES 3.00, without a #version line. It defines one function:
//
//     vec4 shade(vec2 uv) { return image(uv) * (0.75 + 0.25 * sin(time * params[0].x)); }
//
// `uv` runs from (0, 0) at the top left to (1, 1). Colours are premultiplied by alpha, and the result is then
// tinted and blended. It can read `vec4 image(vec2 uv)`, the unsmoothed `vec4 pixel(vec2 uv)`, `float time`,
// `vec4 params[4]`, `vec2 position` (in the space drawn in), `vec2 resolution` (of the view or target, in
// pixels) and `float motion` (1, or 0 for reduced motion). One that does not compile is logged once with its
// own line number, and its users are drawn plain.
typedef struct cy_shader {
    const char* name;   // for messages, and for a cy_renderable's `shader`
    const char* source; // the text, or else
    const char* path;   // a file among the game's assets
} cy_shader;

// Compiles a shader now, to learn whether it is good: CY_SHADER_INVALID or the file's failure.
cy_result cy_shader_prepare(cy_canvas* canvas, const cy_shader* shader, cy_error* error);

// How a sprite, shape or whole frame is coloured. It is copied.
typedef struct cy_material {
    const cy_shader* shader;
    float params[16]; // the shader's `params`, four to each
    cy_vec2 repeat;   // how many times the picture fits across and down; 1 by default
    cy_vec2 scroll;   // slides the picture left and up, in pictures, wrapping round
} cy_material;

// A picture that is drawn into, and then drawn as a sprite. It must outlive the canvas.
typedef struct cy_target {
    int width, height; // in pixels; with neither, it keeps the size that the view has on screen
    cy_filter filter;
    // For a still picture: the engine calls this to fill it on first use, and again whenever it is lost.
    void (*paint)(cy_canvas* canvas);
} cy_target;

// Clears a target to transparent and sends the calls up to cy_end_target into it. Meanwhile every space is
// the target's pixels. Targets may nest, and are filled before the frame is drawn, in the order ended.
void cy_begin_target(cy_canvas* canvas, const cy_target* target);
void cy_end_target(cy_canvas* canvas);

// Fills a target with a copy of pixels: red, green, blue and alpha, not premultiplied, row by row from the
// top. CY_INVALID_ARGUMENT or CY_LIMIT_EXCEEDED for a bad size, or CY_OUT_OF_MEMORY.
cy_result cy_write_target(cy_canvas* canvas, const cy_target* target, const uint8_t* pixels);

// The fields mean what a cy_renderable's do. With no frame or target, the picture is plain white.
typedef struct cy_sprite_def {
    cy_frame frame;
    cy_vec2 position;
    cy_vec2 size;   // the picture's own by default; with one side 0, in proportion to the other
    cy_vec2 anchor; // the point put at the position, in sizes from the middle: (0, 0.5) is the feet
    float rotation; // about the position
    cy_color tint;
    float fade;
    int z;
    cy_blend blend;
    cy_fit fit;
    bool flip_x, flip_y;     // mirror the picture within its size
    const cy_target* target; // in place of a frame
    const cy_material* material;
} cy_sprite_def;

// Draws a frame or a target. Drawing a frame loads its sheet's image, which is then kept until the scene
// ends.
void cy_draw_sprite(cy_canvas* canvas, const cy_sprite_def* def);

// A frame's size in pixels, also where only its image tells. It loads the image as drawing does, and is 0 by
// 0 until then.
cy_vec2 cy_canvas_frame_size(cy_canvas* canvas, cy_frame frame);

// Shapes have smooth edges at any size.
typedef struct cy_shape_def {
    cy_shape shape;
    cy_vec2 position; // of the middle, unless `anchor` says otherwise
    cy_vec2 size;
    cy_vec2 anchor;
    cy_rect rect; // in place of those three, if it has a size
    float rotation;
    cy_color color;  // white by default
    cy_color bottom; // makes a gradient from `color` down to this
    float corner;    // the radius that rounds a rectangle
    float stroke;    // draws only a rim this thick, inside the edge
    float blur;      // fades the edge out over this distance inside it, as for a shadow
    bool sharp;      // leaves a plain rectangle's edges unsmoothed, so that neighbours join with no seam
    int z;
    cy_blend blend;
    const cy_material* material;
} cy_shape_def;

// Draws a rectangle, ellipse or triangle.
void cy_draw_shape(cy_canvas* canvas, const cy_shape_def* def);

typedef struct cy_line_def {
    cy_vec2 from, to;
    float width; // 1 by default
    cy_color color;
    bool round; // ends in half circles about the two points
    int z;
    cy_blend blend;
} cy_line_def;

// Draws a straight line.
void cy_draw_line(cy_canvas* canvas, const cy_line_def* def);

typedef struct cy_triangle_def {
    cy_vec2 points[3];
    cy_color color;
    bool sharp; // as for a rectangle
    int z;
    cy_blend blend;
} cy_triangle_def;

// Draws a triangle between any three points.
void cy_draw_triangle(cy_canvas* canvas, const cy_triangle_def* def);

typedef struct cy_nine_slice_def {
    cy_frame frame;
    cy_rect rect;
    int left, top, right, bottom; // borders in pixels; if all are 0, the frame's own, or else a third each
    float scale; // units for each pixel of the borders; 1 by default, less if they do not fit
    cy_color tint;
    int z;
    cy_blend blend;
} cy_nine_slice_def;

// Stretches a frame over a rectangle so that its corners keep their shape.
void cy_draw_nine_slice(cy_canvas* canvas, const cy_nine_slice_def* def);

// Keeps the calls up to the matching pop inside a rectangle of the current space, and inside earlier ones.
void cy_push_clip(cy_canvas* canvas, cy_rect rect);
void cy_pop_clip(cy_canvas* canvas);

// From now on, things of the world at this z are drawn in order of their position's y, actors included.
void cy_sort_by_y(cy_canvas* canvas, int z, bool sorted);

// The same in order of their feet, for a world seen from above. Those are at the bottom edge of a picture,
// shape or tile, or at its position if an anchor or pivot puts that below its middle.
void cy_sort_by_feet(cy_canvas* canvas, int z, bool sorted);

// Sends this frame's world through a shader, whose `image` is the view. Passes run in the order added.
void cy_add_pass(cy_canvas* canvas, const cy_material* material);

typedef enum cy_readiness {
    CY_LOADING,
    CY_READY,
    CY_FAILED,
} cy_readiness;

// Starts loading a sheet's images, keeps them until the scene ends, and says how it goes. With CY_FAILED,
// `error` says why: an unknown sheet, a bad file, or a frame asked for in this or the last frame that is not
// there. It recovers when the cause is gone.
cy_readiness cy_hold_sheet(cy_canvas* canvas, const char* sheet, cy_error* error);

// Lets go of a sheet that was held or drawn by the calls here. If no actor uses its images, they are freed
// at the end of the frame, and any load is cancelled.
void cy_release_sheet(cy_canvas* canvas, const char* sheet);

typedef struct cy_canvas_stats {
    int quads, draw_calls; // in the last frame
    float render_scale;    // of the world's picture; below 1 on a slow GPU
    int images;            // held now, however many frames and sheets use each
    int images_loading, images_failed;
    int loads;      // of images, begun since the canvas was made
    float progress; // from 0 to 1: the share of the images held that are no longer loading
    size_t image_bytes;
} cy_canvas_stats;

// Counts what was drawn and what is loading, as for a loading screen.
cy_canvas_stats cy_canvas_measure(const cy_canvas* canvas);

CY_END_API

#endif
