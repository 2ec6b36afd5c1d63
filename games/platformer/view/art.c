// Finds our own pictures in the packed sheet.
#include "art.h"

#include <stdio.h>

#include "view.h"

#define SHEET "art"
#define ATLAS_PATH "art.xml"
#define PIXELS_PER_TILE 80 // as scripts/art renders them

#define FRAME_NAME(constant, name) name,

static const char* const thing_names[THING_COUNT] = {THINGS(FRAME_NAME)};
static const char* const piece_names[PIECE_COUNT] = {PIECES(FRAME_NAME)};
static const char* const form_prefixes[FORM_COUNT] = {"small_", "big_", "fire_"};
static const char* const theme_prefixes[THEME_COUNT] = {"grassland_", "cave_", "castle_"};
static const char* const pose_names[POSE_COUNT] = {
    [POSE_STAND] = "stand", [POSE_WALK_1] = "walk_1",   [POSE_WALK_2] = "walk_2",
    [POSE_AIR] = "air",     [POSE_CROUCH] = "crouch",   [POSE_DEAD] = "dead",
    [POSE_FRONT] = "front", [POSE_CLING_1] = "cling_1", [POSE_CLING_2] = "cling_2",
};

static void find_pictures(cy_catalog* catalog, const char* prefix, const char* const* names, int count,
                          Picture* pictures) {
    for (int i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", prefix, names[i]);
        cy_frame frame = cy_frame_find(catalog, SHEET, name);
        if (!frame.sheet) {
            cy_error error;
            cy_fail_at(&error, CY_SPRITE_FRAME_BOUNDS, ATLAS_PATH, 0, 0, "there is no frame \"%s\"", name);
            cy_catalog_fail(catalog, &error);
            return;
        }
        cy_vec2 pixels = cy_frame_size(catalog, frame);
        pictures[i].frame = frame;
        pictures[i].size = cy_vec(pixels.x * TILE / PIXELS_PER_TILE, pixels.y * TILE / PIXELS_PER_TILE);
    }
}

void load_art(cy_catalog* catalog) {
    Art* art = cy_catalog_alloc(catalog, sizeof *art);
    if (!art || cy_load_atlas(catalog, SHEET, ATLAS_PATH)) {
        return;
    }
    art->sheets[art->sheet_count++] = SHEET;
    find_pictures(catalog, "", thing_names, THING_COUNT, art->things);
    for (int form = 0; form < FORM_COUNT; form++) {
        find_pictures(catalog, form_prefixes[form], pose_names, POSE_COUNT, art->player[form]);
    }
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        find_pictures(catalog, theme_prefixes[theme], piece_names, PIECE_COUNT, art->pieces[theme]);
    }
    const char* folder = cy_param(catalog, "art");
    if (folder) {
        use_kenney_art(catalog, folder, art);
    }
    cy_catalog_put(catalog, "art", SHEET, art);
}

const Art* art_of(const cy_world* world) {
    return cy_catalog_find(cy_world_catalog(world), "art", cy_id_of(SHEET));
}

cy_sprite_def picture_sprite(const Picture* picture, cy_vec2 position, cy_vec2 anchor, int facing, int z) {
    return (cy_sprite_def){
        .frame = picture->frame,
        .position = cy_vec_add(position, picture->offset),
        .size = picture->size,
        .anchor = anchor,
        .fit = CY_FIT_STRETCH,
        .flip_x = (facing < 0) != picture->mirrored,
        .z = z,
    };
}

void draw_picture(cy_canvas* canvas, const Picture* picture, cy_vec2 position, cy_vec2 anchor, int z) {
    if (picture->frame.sheet) {
        cy_sprite_def sprite = picture_sprite(picture, position, anchor, 1, z);
        cy_draw_sprite(canvas, &sprite);
    }
}

void draw_icon(cy_canvas* canvas, const Picture* picture, cy_vec2 position, float height) {
    cy_draw_sprite(canvas,
                   &(cy_sprite_def){.frame = picture->frame, .position = position, .size = {0, height}});
}
