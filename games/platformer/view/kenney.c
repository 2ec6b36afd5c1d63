// The frames of Kenney's Platformer Art Deluxe that stand in for ours. The pack's tiles are 70 pixels, so at
// scale 1 a pixel is a world unit.
#include <stdio.h>
#include <string.h>

#include "art.h"

#define PLAYERS "players"
#define ENEMIES "enemies"
#define ITEMS "items"
#define TILES "tiles"
#define HUD "hud"

typedef struct StandIn {
    const char* sheet; // NULL keeps ours
    const char* frame;
    float scale;
    cy_vec2 offset;
} StandIn;

static const char* const sheets[] = {PLAYERS, ENEMIES, ITEMS, TILES, HUD};

static const StandIn things[THING_COUNT] = {
    [ART_SLIME_1] = {ENEMIES, "slime", 1.3f},
    [ART_SLIME_2] = {ENEMIES, "slime_walk", 1.3f},
    [ART_SLIME_FLAT] = {ENEMIES, "slime_squashed", 1.3f},
    [ART_SNAIL_1] = {ENEMIES, "snail", 1.25f},
    [ART_SNAIL_2] = {ENEMIES, "snail_walk", 1.25f},
    [ART_SHELL] = {ENEMIES, "snail_shell", 1.25f},
    [ART_FLYER_1] = {ENEMIES, "bee", 1.1f},
    [ART_FLYER_2] = {ENEMIES, "bee_fly", 1.1f},
    [ART_FLYER_FLAT] = {ENEMIES, "bee_dead", 1.1f},
    [ART_PLANT_1] = {ENEMIES, "snakeLava", 0.67f},
    [ART_PLANT_2] = {ENEMIES, "snakeLava_ani", 0.67f},
    [ART_BOSS_1] = {ENEMIES, "spider_walk1", 3.2f},
    [ART_BOSS_2] = {ENEMIES, "spider_walk2", 3.2f},
    [ART_COIN_BLOCK] = {TILES, "boxCoin", 1},
    [ART_POWER_BLOCK] = {TILES, "boxItem", 1},
    [ART_STAR_BLOCK] = {TILES, "boxItemAlt", 1},
    [ART_SPENT_BLOCK] = {TILES, "boxEmpty", 1},
    [ART_BRICK] = {TILES, "brickWall", 1},
    [ART_DEBRIS] = {ITEMS, "particleBrick1b", 1.4f},
    [ART_LEDGE] = {TILES, "bridge", 1, {0, -50}},
    [ART_SPIKES] = {ITEMS, "spikes", 1},
    [ART_COIN] = {ITEMS, "coinGold", 1.5f},
    [ART_MUSHROOM] = {ITEMS, "mushroomRed", 1.5f},
    [ART_STAR] = {ITEMS, "star", 1.9f, {0, 34}},
    [ART_TORCH_1] = {TILES, "tochLit", 1.2f},
    [ART_TORCH_2] = {TILES, "tochLit2", 1.2f},
    [ART_FLAG_1] = {ITEMS, "flagRed", 1, {-6, 0}},
    [ART_FLAG_2] = {ITEMS, "flagRed2", 1, {-6, 0}},
    [ART_HUD_LIFE] = {HUD, "hud_p2", 1},
    [ART_HUD_COIN] = {HUD, "hud_coins", 1},
    [ART_HUD_PIP] = {HUD, "hud_heartFull", 1},
    [ART_HUD_PIP_LOST] = {HUD, "hud_heartEmpty", 1},
};

static const struct {
    const char* alien;
    float scale;
} forms[FORM_COUNT] = {{"alienBlue", 1}, {"alienBlue", 1.5f}, {"alienPink", 1.5f}};

static const char* const poses[POSE_COUNT] = {
    [POSE_STAND] = "_stand", [POSE_WALK_1] = "_walk1",   [POSE_WALK_2] = "_walk2",
    [POSE_AIR] = "_jump",    [POSE_CROUCH] = "_duck",    [POSE_DEAD] = "_hurt",
    [POSE_FRONT] = "",       [POSE_CLING_1] = "_climb1", [POSE_CLING_2] = "_climb2",
};

static const struct {
    const char *ground, *slope, *under_slope;
} themes[THEME_COUNT] = {
    [THEME_GRASSLAND] = {"grass", "grassHillLeft", "grassHillLeft2"},
    [THEME_CAVE] = {"stone", "rockHillLeft", "stoneHillLeft2"},
    [THEME_CASTLE] = {"castle", "castleHillLeft", "castleHillRight2"},
};

static const char* const ground_endings[PIECE_COUNT] = {
    [PIECE_BURIED] = "Center", [PIECE_MIDDLE] = "Mid", [PIECE_LEFT] = "Left",
    [PIECE_RIGHT] = "Right",   [PIECE_SINGLE] = "Mid",
};

static const StandIn pieces[THEME_COUNT][PIECE_COUNT] = {
    [THEME_GRASSLAND][PIECE_STONE] = {TILES, "stoneWall", 1},
    [THEME_GRASSLAND][PIECE_SMALL_SCENERY_1] = {ITEMS, "plant", 1},
    [THEME_GRASSLAND][PIECE_SMALL_SCENERY_2] = {ITEMS, "plant", 0.7f},
    [THEME_GRASSLAND][PIECE_WIDE_SCENERY_1] = {ITEMS, "bush", 1.5f},
    [THEME_GRASSLAND][PIECE_WIDE_SCENERY_2] = {TILES, "fence", 1},
    [THEME_CAVE][PIECE_STONE] = {TILES, "stoneWall", 1},
    [THEME_CAVE][PIECE_SMALL_SCENERY_1] = {ITEMS, "plantPurple", 1},
    [THEME_CAVE][PIECE_SMALL_SCENERY_2] = {ITEMS, "rock", 0.8f},
    [THEME_CASTLE][PIECE_STONE] = {TILES, "stoneWall", 1},
    [THEME_CASTLE][PIECE_HANGING_SCENERY] = {ITEMS, "chain", 1},
};

// False, with ours left in place, if the pack has no such frame.
static bool replace(const cy_catalog* catalog, Picture* picture, StandIn stand_in, const char* ending) {
    if (!stand_in.sheet) {
        return false;
    }
    char name[64];
    snprintf(name, sizeof name, "%s%s", stand_in.frame, ending);
    cy_frame frame = cy_frame_find(catalog, stand_in.sheet, name);
    if (!frame.sheet) {
        return false;
    }
    *picture = (Picture){
        .frame = frame,
        .size = cy_vec_scale(cy_frame_size(catalog, frame), stand_in.scale),
        .offset = stand_in.offset,
        .mirrored = strcmp(stand_in.sheet, ENEMIES) == 0,
    };
    return true;
}

// The pack has only steep slopes, so a gentle one is two of those at half their height.
static void replace_slopes(const cy_catalog* catalog, Theme theme, Picture* pictures) {
    Picture* steep = &pictures[PIECE_SLOPE];
    if (!replace(catalog, steep, (StandIn){TILES, themes[theme].slope, 1}, "")) {
        return;
    }
    steep->under = cy_frame_find(catalog, TILES, themes[theme].under_slope);
    pictures[PIECE_GENTLE_HIGH] = *steep;
    pictures[PIECE_GENTLE_HIGH].size.y /= 2;
    pictures[PIECE_GENTLE_LOW] = pictures[PIECE_GENTLE_HIGH];
    pictures[PIECE_GENTLE_LOW].offset.y = TILE / 2;
}

static void replace_theme(const cy_catalog* catalog, Theme theme, Picture* pictures) {
    cy_id own_sheet = pictures[PIECE_BURIED].frame.sheet;
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        if (ground_endings[piece]) {
            replace(catalog, &pictures[piece], (StandIn){TILES, themes[theme].ground, 1},
                    ground_endings[piece]);
        }
        replace(catalog, &pictures[piece], pieces[theme][piece], "");
    }
    replace_slopes(catalog, theme, pictures);

    // These are laid over our own soil, and would not match another.
    if (pictures[PIECE_BURIED].frame.sheet != own_sheet) {
        pictures[PIECE_SIDE] = (Picture){0};
        pictures[PIECE_UNDERSIDE] = (Picture){0};
        pictures[PIECE_FOSSIL] = (Picture){0};
    }
}

static bool load_sheet(cy_catalog* catalog, const char* folder, const char* sheet) {
    size_t size = strlen(folder) + strlen(sheet) + sizeof "/.xml";
    char* path = cy_catalog_alloc(catalog, size);
    if (!path) {
        return false;
    }
    snprintf(path, size, "%s/%s.xml", folder, sheet);
    return cy_load_atlas(catalog, sheet, path) == CY_OK;
}

void use_kenney_art(cy_catalog* catalog, const char* folder, Art* art) {
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        if (!load_sheet(catalog, folder, sheets[i])) {
            return;
        }
        art->sheets[art->sheet_count++] = sheets[i];
    }
    for (int thing = 0; thing < THING_COUNT; thing++) {
        replace(catalog, &art->things[thing], things[thing], "");
    }
    for (int form = 0; form < FORM_COUNT; form++) {
        StandIn alien = {PLAYERS, forms[form].alien, forms[form].scale};
        for (int pose = 0; pose < POSE_COUNT; pose++) {
            replace(catalog, &art->player[form][pose], alien, poses[pose]);
        }
    }
    for (Theme theme = THEME_GRASSLAND; theme <= THEME_CASTLE; theme++) {
        replace_theme(catalog, theme, art->pieces[theme]);
    }
}
