// The pictures that the view draws, each with its size in the world. They are ours, or with the "art"
// parameter Kenney's wherever that pack has one.
#ifndef PLATFORMER_ART_H
#define PLATFORMER_ART_H

#include <coyote/draw.h>

#include "rules/state.h"

typedef struct Picture {
    cy_frame frame; // with none, nothing is drawn
    cy_frame under; // carries a slope on downward, at the same size
    cy_vec2 size;
    cy_vec2 offset; // from where it is asked for
    bool mirrored;  // the frame faces left
} Picture;

// What looks the same in every area, with its frame's name. A second frame always follows its first.
#define THINGS(X) \
    X(SLIME_1, "slime_1") \
    X(SLIME_2, "slime_2") \
    X(SLIME_FLAT, "slime_flat") \
    X(SNAIL_1, "snail_1") \
    X(SNAIL_2, "snail_2") \
    X(SHELL, "shell") \
    X(FLYER_1, "flyer_1") \
    X(FLYER_2, "flyer_2") \
    X(FLYER_FLAT, "flyer_flat") \
    X(PLANT_1, "plant_1") \
    X(PLANT_2, "plant_2") \
    X(BOSS_1, "boss_1") \
    X(BOSS_2, "boss_2") \
    X(COIN_BLOCK, "coin_block") \
    X(POWER_BLOCK, "power_block") \
    X(STAR_BLOCK, "star_block") \
    X(SPENT_BLOCK, "spent_block") \
    X(BRICK, "brick") \
    X(DEBRIS, "debris") \
    X(LEDGE, "ledge") \
    X(PLATFORM, "platform") \
    X(SPIKES, "spikes") \
    X(PIPE_BODY, "pipe_body") \
    X(PIPE_MOUTH, "pipe_mouth") \
    X(PIPE_ARROW, "pipe_arrow") \
    X(COIN, "coin") \
    X(MUSHROOM, "mushroom") \
    X(STAR, "star") \
    X(TORCH_1, "torch_1") \
    X(TORCH_2, "torch_2") \
    X(POLE, "pole") \
    X(POLE_TOP, "pole_top") \
    X(POLE_FOOT, "pole_foot") \
    X(FLAG_1, "flag_1") \
    X(FLAG_2, "flag_2") \
    X(HUD_LIFE, "hud_life") \
    X(HUD_COIN, "coin") \
    X(HUD_CLOCK, "hud_clock") \
    X(HUD_PIP, "hud_pip") \
    X(HUD_PIP_LOST, "hud_pip_lost") \
    X(LOGO_BACK, "logo_back") \
    X(LOGO_FACE, "logo_face") \
    X(LOGO_CUB, "logo_cub")

// What each theme has its own of. The frame's name is the theme's, an underscore and this.
#define PIECES(X) \
    X(BURIED, "buried") \
    X(MIDDLE, "middle") \
    X(LEFT, "left") \
    X(RIGHT, "right") \
    X(SINGLE, "single") \
    X(SLOPE, "slope") \
    X(GENTLE_LOW, "gentle_low") \
    X(GENTLE_HIGH, "gentle_high") \
    X(SIDE, "side") \
    X(UNDERSIDE, "underside") \
    X(STONE, "stone") \
    X(SMALL_SCENERY_1, "small_scenery_1") \
    X(SMALL_SCENERY_2, "small_scenery_2") \
    X(WIDE_SCENERY_1, "wide_scenery_1") \
    X(WIDE_SCENERY_2, "wide_scenery_2") \
    X(TALL_SCENERY, "tall_scenery") \
    X(HANGING_SCENERY, "hanging_scenery") \
    X(FOSSIL, "fossil")

#define THING_CONSTANT(constant, name) ART_##constant,
#define PIECE_CONSTANT(constant, name) PIECE_##constant,

typedef enum Thing {
    THINGS(THING_CONSTANT) THING_COUNT
} Thing;

typedef enum Piece {
    PIECES(PIECE_CONSTANT) PIECE_COUNT
} Piece;

enum {
    FORM_COUNT = FORM_FIRE + 1,
    POSE_COUNT = POSE_CLING_2 + 1,
    THEME_COUNT = THEME_CASTLE + 1,
    MAX_ART_SHEETS = 6,
};

typedef struct Art {
    Picture things[THING_COUNT];
    Picture player[FORM_COUNT][POSE_COUNT];
    Picture pieces[THEME_COUNT][PIECE_COUNT];
    const char* sheets[MAX_ART_SHEETS]; // all that the pictures come from
    int sheet_count;
} Art;

// Anchors for a picture.
#define AT_MIDDLE cy_vec(0, 0)
#define AT_FEET cy_vec(0, 0.5f)
#define AT_TOP cy_vec(0, -0.5f)
#define AT_TOP_LEFT cy_vec(-0.5f, -0.5f)

// Never NULL in a world that load_art has loaded.
const Art* art_of(const cy_world* world);

// Replaces what Platformer Art Deluxe has a picture for. A sheet that is missing or bad fails the load.
void use_kenney_art(cy_catalog* catalog, const char* folder, Art* art);

// A picture at its own size, for the caller to adjust and draw. `facing` is -1 to mirror it.
cy_sprite_def picture_sprite(const Picture* picture, cy_vec2 position, cy_vec2 anchor, int facing, int z);

// Draws one as it is, unless it is blank.
void draw_picture(cy_canvas* canvas, const Picture* picture, cy_vec2 position, cy_vec2 anchor, int z);

// Draws one about its middle, in proportion, at a height of the caller's choosing.
void draw_icon(cy_canvas* canvas, const Picture* picture, cy_vec2 position, float height);

#endif
