// The canvas's own state, shared by the files of this folder.
#ifndef COYOTE_GFX_INTERNAL_H
#define COYOTE_GFX_INTERNAL_H

#include "gfx/canvas.h"
#include "gfx/images.h"
#include "gfx/pace.h"

// The layers that every frame has. Targets and passes follow.
enum {
    CY_LAYER_BARS,
    CY_LAYER_GROUND,
    CY_LAYER_WORLD, // one for each viewport
    CY_LAYER_VIEW = CY_LAYER_WORLD + CY_MAX_VIEWPORTS,
    CY_LAYER_WINDOW,
    CY_FIRST_TARGET_LAYER,
};

// Where the next quad goes. Clips and targets save it and put it back.
typedef struct cy_pen {
    cy_space space;
    uint32_t layer;
    uint32_t clip;
    cy_rect bounds; // of what can be seen, in the space's units
} cy_pen;

// What the latest quads were drawn with, if they were plain pictures. More of the same skip the making and
// comparing of a style. Whatever changes the pen sets `limit` to 0.
typedef struct cy_streak {
    const cy_texture* texture;
    int z;
    cy_blend blend;
    uint8_t kind;
    bool nearest;
    size_t limit; // the list has room for this many quads
} cy_streak;

typedef struct cy_attachment {
    void* data;
    void (*release)(cy_canvas* canvas, void* data);
} cy_attachment;

// The last picture that an actor could be drawn with, which stays while its next is not ready.
typedef struct cy_shown {
    cy_actor actor;
    cy_frame frame;
} cy_shown;

// Where a viewport's camera was when it was last drawn.
typedef struct cy_glide {
    cy_vec2 position;
    cy_actor target;
    double time;
    uint64_t frame;
} cy_glide;

// A viewport. Boxes are in the window's pixels.
typedef struct cy_port {
    cy_pixel_box box;
    cy_rect reach;                // what its picture covers: in pixel art, a little more than the box
    cy_projection projections[2]; // of the world and fixed spaces
    cy_vec2 size, middle;         // in the view's units, and in the world
    cy_color background;
    bool ignores_pointer;
    cy_glide glide;
    cy_texture* picture; // in pixel art
    cy_target light_map;
} cy_port;

typedef struct cy_sorted_z {
    int z;
    bool by_feet;
} cy_sorted_z;

struct cy_canvas {
    cy_pen pen;
    cy_streak streak;
    cy_draw_list list;
    cy_image_store store;
    CY_ARRAY(cy_sorted_z) sorted_by_y;

    cy_canvas_def def;
    cy_backend* backend; // NULL if the definition names none, and while the device is lost
    uint64_t frame;      // counted from 1
    cy_frame_setup setup;
    double time;
    float render_scale;
    cy_pixel_box view_box;
    float view_scale; // pixels to a unit
    cy_port ports[CY_MAX_VIEWPORTS];
    int port_count, port; // the second is the one that the world's spaces mean now
    bool is_port_open, is_port_refused;
    cy_space space_before_port;
    cy_projection projections[CY_SPACE_WINDOW + 1];
    CY_ARRAY(uint32_t) clip_stack;
    CY_ARRAY(cy_pen) target_stack;
    int refused_clips, refused_targets; // pushes that failed, whose pops are still to come
    CY_ARRAY(cy_material) passes;
    cy_texture* scenes[2]; // what passes draw into, in turn

    cy_texture* textures;
    bool has_released_textures;
    cy_shader_source* shaders;
    cy_table shaders_by_def;
    CY_ARRAY(cy_attachment) attachments;
    cy_table attached_by_key; // their data
    uint32_t paint_revision;  // rises when painted targets may be wrong
    CY_ARRAY(char*) font_files;
    uint32_t font_revision; // rises when one of them changes
    bool used_sheet;        // since a painted target cleared it
    CY_ARRAY(cy_shown) shown;
    const int* reader; // the player whom a text addresses, while a dialogue box is drawn
    cy_pace pace;
    int quads, draw_calls;
    cy_table reported;      // what cy_is_new_mistake has been asked about
    cy_error first_mistake; // that cy_report_mistake was given
};

// A layer that draws in the pixels of a target, or of the window for NULL. 0 when there is no memory.
uint32_t cy_add_layer(cy_canvas* canvas, cy_texture* target);

// Works out the view, the spaces and the first layers from the setup.
void cy_begin_spaces(cy_canvas* canvas);

// As cy_canvas_read_file, and notes the file for cy_canvas_file.
cy_result cy_canvas_read_font_file(cy_canvas* canvas, const char* path, cy_bytes* bytes, cy_error* error);

// Aims the first viewport, once the view has its place.
void cy_begin_viewports(cy_canvas* canvas);

// Draws the world's tiles, actors and bursts into the current viewport.
void cy_draw_things(cy_canvas* canvas, bool tiles_only);

cy_vec2 cy_project(const cy_projection* projection, cy_vec2 point);
cy_projection cy_inverse_projection(const cy_projection* projection);
cy_rect cy_projected_bounds(const cy_projection* projection, cy_rect rect);
cy_rect cy_rect_of_box(cy_pixel_box box);
cy_pixel_box cy_box_of_rect(cy_rect rect); // to the nearest pixels

// The size of a viewport's small picture, in pixel art.
static inline cy_pixel_box cy_port_pixels(const cy_canvas* canvas, const cy_port* port) {
    return cy_box_of_rect(
        (cy_rect){0, 0, port->reach.width / canvas->view_scale, port->reach.height / canvas->view_scale});
}

static inline bool cy_is_in_viewport(const cy_canvas* canvas) {
    return canvas->pen.layer >= CY_LAYER_WORLD && canvas->pen.layer < CY_LAYER_VIEW;
}

static inline bool cy_is_in_pixel_art(const cy_canvas* canvas) {
    return canvas->setup.pixel_art && cy_is_in_viewport(canvas);
}

// Puts the layers in order, with the passes and the render scale. False when there is no memory.
bool cy_compose_frame(cy_canvas* canvas);

// With no pixels: one to draw into.
cy_texture* cy_texture_create_blank(cy_canvas* canvas, int width, int height);
void cy_texture_premultiply(cy_texture* texture);
void cy_textures_collect(cy_canvas* canvas);

// Paints it first if need be. NULL if it has nothing in it.
cy_texture* cy_target_texture(cy_canvas* canvas, const cy_target* target);

// The whole of a target as a frame. False if it has nothing in it.
bool cy_target_cut(cy_canvas* canvas, const cy_target* target, cy_cut* cut);

// Where a frame's stored pixels lie, in shares of its untrimmed size.
static inline cy_rect cy_stored_share(const cy_cut* cut) {
    return (cy_rect){cut->trim.x / cut->full.x, cut->trim.y / cut->full.y, cut->size.x / cut->full.x,
                     cut->size.y / cut->full.y};
}

// NULL for one that is broken, which is drawn plain.
cy_shader_source* cy_shader_find(cy_canvas* canvas, const cy_shader* shader);
cy_result cy_shaders_reload(cy_canvas* canvas, const char* path, cy_error* error);
void cy_shaders_free(cy_canvas* canvas);

// True the first time for each key, such as an unknown id, so that a mistake made in every frame is told
// once.
bool cy_is_new_mistake(cy_canvas* canvas, uint64_t key);

// Logs something that the game asked for and cannot have. cy_canvas_failure then gives it.
void cy_report_mistake(cy_canvas* canvas, const cy_error* mistake);

// Both of those, for a mistake of which one of its kind is enough.
void cy_report_once(cy_canvas* canvas, const char* kind, cy_result code, const char* format, ...)
    CY_PRINTF_(4, 5);

// Reports, once, that the world names a shader or particle effect that the app does not list.
void cy_report_unknown_shader(cy_canvas* canvas, cy_id id);
void cy_report_unknown_effect(cy_canvas* canvas, cy_id id);

// Says that this frame has pixel art, which a lower render scale would ruin.
void cy_keep_sharp(cy_canvas* canvas);

// A sprite with its frame looked up, and a shape; `scale` is an actor's.
void cy_draw_cut(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale);
void cy_repeat_cut(cy_canvas* canvas, const cy_cut* cut, const cy_sprite_def* def, cy_vec2 scale);
void cy_draw_mirrored_shape(cy_canvas* canvas, const cy_shape_def* def, cy_vec2 scale, bool flip_x,
                            bool flip_y);

void cy_draw_bursts(cy_canvas* canvas);

static inline bool cy_is_nearest(const cy_canvas* canvas, cy_filter filter) {
    return (filter == CY_FILTER_DEFAULT ? canvas->def.filter : filter) == CY_FILTER_NEAREST;
}

static inline cy_color cy_or_white(cy_color color) {
    return color ? color : CY_WHITE;
}

// As cy_sheets_want, without a call where the sheet was used lately.
static inline cy_held_sheet* cy_want_sheet(cy_canvas* canvas, cy_id id) {
    cy_held_sheet* held = canvas->store.recent[id % CY_RECENT_SHEETS];
    return held && held->id == id ? held : cy_sheets_want(canvas, id);
}

// As cy_sheets_cut, without a call where the frame was drawn before.
static inline const cy_cut* cy_find_cut(cy_canvas* canvas, cy_held_sheet* held, int index) {
    if (!held) {
        return NULL;
    }
    if ((size_t)index < held->cuts.count && held->cuts.items[index].texture) {
        return &held->cuts.items[index];
    }
    return cy_sheets_cut(canvas, held, index);
}

// A frame for one of the game's own draw calls, whose sheet is then kept for the scene.
static inline const cy_cut* cy_drawn_cut(cy_canvas* canvas, cy_frame frame) {
    cy_held_sheet* held = cy_want_sheet(canvas, frame.sheet);
    if (held) {
        held->drawn = true;
    }
    canvas->store.latest = held;
    canvas->used_sheet = true;
    return cy_find_cut(canvas, held, frame.index);
}

// Whether any of a quad can be seen. One that is not finite cannot.
static inline bool cy_in_sight(const cy_canvas* canvas, cy_vec2 origin, cy_vec2 across, cy_vec2 down) {
    const cy_rect* bounds = &canvas->pen.bounds;
    float apart_x = fabsf(2 * (origin.x - bounds->x) + across.x + down.x - bounds->width);
    float apart_y = fabsf(2 * (origin.y - bounds->y) + across.y + down.y - bounds->height);
    return apart_x - fabsf(across.x) - fabsf(down.x) <= bounds->width &&
           apart_y - fabsf(across.y) - fabsf(down.y) <= bounds->height;
}

// A vector times a complex number: turned, if that has length 1.
static inline cy_vec2 cy_turn(cy_vec2 vector, cy_vec2 axis) {
    return cy_vec(vector.x * axis.x - vector.y * axis.y, vector.x * axis.y + vector.y * axis.x);
}

enum {
    CY_AXIS_STEPS = 128 // in a turn
};

// The cosine and sine at each step.
extern const cy_vec2 cy_axes[CY_AXIS_STEPS];

// (cos, sin). Pictures need less precision than rules do, so it goes on from the nearest step by a short
// series.
static inline cy_vec2 cy_axis_at(float angle) {
    if (!(fabsf(angle) < 100)) {
        return cy_vec(cy_cos(angle), cy_sin(angle));
    }
    // The offset rounds by truncating, and is a whole number of turns.
    const int offset = 16 * CY_AXIS_STEPS;
    int steps = (int)(angle * (CY_AXIS_STEPS / CY_TAU) + ((float)offset + 0.5f));
    float rest = angle - (float)(steps - offset) * (CY_TAU / CY_AXIS_STEPS);
    return cy_turn(cy_axes[(unsigned)steps % CY_AXIS_STEPS], cy_vec(1 - rest * rest / 2, rest));
}

#endif
