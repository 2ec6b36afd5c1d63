// Sprite sheets, their clips, and the animation that plays them.
//
// A sheet is only a definition: the path of an image and the frames in it. The rules name frames and never
// see pixels, which the view loads in the background. So how fast an image arrives cannot change play.
//
//     cy_load_atlas(catalog, "hero", "hero.json");  // in the game's `load` hook
//     cy_animate(world, hero, "hero", "walk");      // in any other hook; calling it every step is fine
//
// The calls that take a `cy_catalog*` copy all that they are given. When one fails, so does the load.
#ifndef COYOTE_SPRITE_H
#define COYOTE_SPRITE_H

#include <coyote/catalog.h>
#include <coyote/renderable.h>

CY_BEGIN_API

enum {
    CY_MAX_SHEET_FRAMES = 1048576, // also of one clip
    CY_MAX_SHEET_CLIPS = 4096,
};

// How an image is sampled when it is drawn larger, smaller or between pixels.
typedef enum cy_filter {
    CY_FILTER_DEFAULT, // the app's choice
    CY_FILTER_LINEAR,  // smooth
    CY_FILTER_NEAREST, // hard edges, for pixel art
} cy_filter;

// Equal cells, counted from 0 and row by row. Give the counts, the cell's size or both; what is left out
// comes from the image. With no margin or spacing, the cells must divide the image exactly.
typedef struct cy_grid {
    int columns, rows; // where an axis has neither count nor size, it has one cell
    int width, height; // of a cell, in pixels
    int margin;        // between the image's edges and the cells
    int spacing;       // between cells
    const char* names; // of the first cells, with commas between: "idle, step, , jump" skips the third
} cy_grid;

// One rectangle of an image, in pixels. Rectangles may overlap.
typedef struct cy_frame_def {
    const char* name; // optional
    int x, y, width, height;
} cy_frame_def;

// Give `image` or `pixels`, and at most one of `grid` and `frames`. With neither, the image is frame 0.
typedef struct cy_sheet_def {
    const char* name;
    const char* image;     // among the assets: PNG, JPEG, BMP, or the first frame of a GIF or Aseprite file
    const uint8_t* pixels; // red, green, blue and alpha, not premultiplied, row by row from the top
    int width, height;     // of `pixels`
    cy_grid grid;
    const cy_frame_def* frames;
    int frame_count;
    cy_filter filter;
    cy_color color_key; // pixels of this colour become transparent; none by default
} cy_sheet_def;

// Defines a sheet from an image and its frames. CY_SPRITE_FRAME_INVALID for a bad definition. Whether frames
// lie inside the image is checked once the image is in, for the frames that are drawn.
cy_result cy_define_sheet(cy_catalog* catalog, const cy_sheet_def* def);

// Defines a sheet, with its clips, from an Aseprite file, a GIF, or what a tool exported: Aseprite or
// TexturePacker JSON, Starling or TexturePacker XML, or a libGDX atlas. Aseprite's sheets get the nearest
// filter. CY_FILE_MISSING, CY_SYNTAX, CY_IMAGE_INVALID, CY_ATLAS_INVALID, CY_SPRITE_FRAME_INVALID or
// CY_SPRITE_CLIP_INVALID name the file and place.
cy_result cy_load_atlas(cy_catalog* catalog, const char* name, const char* path);

// Changes the filter of a sheet that is defined, such as an atlas. CY_NOT_FOUND for any other.
cy_result cy_sheet_set_filter(cy_catalog* catalog, const char* sheet, cy_filter filter);

// A frame by name or index. An ending ".png" may be left out. For an unknown sheet or frame, these two give
// none and report CY_SPRITE_FRAME_BOUNDS as a refusal.
cy_frame cy_frame_named(const cy_world* world, const char* sheet, const char* name);
cy_frame cy_frame_at(const cy_world* world, const char* sheet, int index);

// As cy_frame_named, for a frame that may well be absent: it gives none and reports nothing.
cy_frame cy_frame_find(const cy_catalog* catalog, const char* sheet, const char* name);

// How many frames a sheet has. 0 for an unknown one, and for a grid whose counts come from its image.
int cy_frame_count(const cy_catalog* catalog, const char* sheet);

// A frame's size in pixels, before any trimming. 0 by 0 for an unknown one, and where only the image tells.
cy_vec2 cy_frame_size(const cy_catalog* catalog, cy_frame frame);

// Where one of Aseprite's slices lies in a frame, from the frame's pivot, as for a hit box. All zeros if the
// frame has none of that name.
cy_rect cy_frame_slice(const cy_catalog* catalog, cy_frame frame, const char* slice);

// A ping-pong clip shows its end frames once at each turn: 1 2 3 2 1 2.
typedef enum cy_clip_direction {
    CY_CLIP_FORWARD,
    CY_CLIP_REVERSE,
    CY_CLIP_PING_PONG,
    CY_CLIP_PING_PONG_REVERSE,
} cy_clip_direction;

typedef struct cy_clip_def {
    const char* sheet;
    const char* name;

    // Names, indices and ranges, with commas between: "stand, 4-7, walk*". A star takes the frames whose
    // names start so, with "walk2" before "walk10". With neither this nor `indices`, it is the whole sheet.
    const char* frames;
    const int* indices;
    int index_count;

    // At most one of these three. The default is the atlas's own times, or else 8 frames a second.
    double fps;              // from 0.001 to 1,000
    double seconds;          // for every frame; from a microsecond to a day
    const double* durations; // seconds, one for each frame
    int duration_count;

    cy_clip_direction direction;
    int passes; // 1 is a one-shot, and 0 loops for ever; each way of a ping-pong is one pass
} cy_clip_def;

// Adds a clip to a sheet. CY_SPRITE_FRAME_BOUNDS for an unknown frame, and CY_SPRITE_CLIP_INVALID for any
// other fault, such as a name that the sheet has already.
cy_result cy_define_clip(cy_catalog* catalog, const cy_clip_def* def);

CY_ENUM(cy_playback, CY_CLIP_PLAYING, CY_CLIP_PAUSED, CY_CLIP_STOPPED, CY_CLIP_FINISHED);

// Plays a clip by writing the `frame` of the actor's cy_renderable, which it needs, and nothing else of it.
// It advances in the Late phase, on the game's time. Set `speed` freely, and use the calls for the rest.
CY_STRUCT(cy_animation, (cy_id, sheet), //
          (cy_id, clip),                // the sheet's first by default
          (cy_playback, state),         // add it as CY_CLIP_STOPPED to start later
          (float, speed),               // times the clip's own, up to 100; 0 becomes 1 when it is added
          (int, position),              // which of the clip's frames shows, from 0 in the order played
          (int64_t, time),              // in the clip's own units
          (int64_t, carry));            // the part of a unit that is left over

// Sent to the actor's components, once, when a clip's last frame has had its full time. The frame is held.
// The `event` hook may play another clip or destroy the actor.
CY_STRUCT(cy_clip_finished, (cy_id, sheet), (cy_id, clip));

// As cy_animation_play, for a clip of any sheet (NULL for its first), and adds the cy_animation if the actor
// has none.
cy_result cy_animate(cy_world* world, cy_actor actor, const char* sheet, const char* clip);

// Shows a clip's first frame at once and plays it. Playing the clip that is playing or paused does nothing,
// while restarting always starts it again. NULL is the present clip. An unknown one is
// CY_SPRITE_CLIP_INVALID. These five give CY_ACTOR_GONE or CY_COMPONENT_MISSING where there is no animation.
cy_result cy_animation_play(cy_world* world, cy_actor actor, const char* clip);
cy_result cy_animation_restart(cy_world* world, cy_actor actor, const char* clip);
cy_result cy_animation_pause(cy_world* world, cy_actor actor);  // does nothing unless it is playing
cy_result cy_animation_resume(cy_world* world, cy_actor actor); // does nothing unless it is paused
cy_result cy_animation_stop(cy_world* world, cy_actor actor);   // the first frame, with no completion

CY_END_API

#endif
