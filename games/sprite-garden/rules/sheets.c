// The sheets that need no atlas, and every clip. They are rules, since a hop takes effect when its clip ends.
#include <stdio.h>

#include "cast.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define DURATIONS(...) \
    .durations = (const double[]){__VA_ARGS__}, .duration_count = COUNT(((const double[]){__VA_ARGS__}))

const SpeciesDef species_defs[] = {
    [POPPY] = {"plants", "poppy-open", "poppy-sway"},
    [ASTER] = {"plants", "aster-open", "aster-sway"},
    [MARIGOLD] = {"plants", "marigold-open", "marigold-sway"},
    [MOONFLOWER] = {"pondlife", "moonflower-open", "moonflower-sway"},
};

static const cy_sheet_def sheets[] = {
    {.name = "meadow", .image = "meadow.png"},
    {.name = "pond", .image = "pond.png"},
    {.name = "butterfly", .image = "butterfly.png", .grid = {.columns = 3}},
};

static const cy_clip_def clips[] = {
    {"sprig", "idle", "idle*, idle2, idle*, idle2, idle1, blink",
     DURATIONS(0.4, 0.15, 0.4, 0.15, 0.4, 0.15, 0.4, 0.15, 0.3, 0.12)},
    {"sprig", "walk", "walk*", .fps = 12},
    {"sprig", "hop", "hop*", DURATIONS(0.08, 0.06, 0.08, 0.1, 0.06, 0.1), .passes = 1},
    {"sprig", "doze", "doze*", .seconds = 0.9},
    {"sprig", "dance", "hop6, hop5, hop2", .fps = 6, .direction = CY_CLIP_PING_PONG},
    {"butterfly", "flap", .fps = 14, .direction = CY_CLIP_PING_PONG},
    {"pondlife", "croak", "frog*, frog2, frog3, frog2", DURATIONS(2.2, 0.08, 0.25, 0.12, 0.3, 0.08)},
};

static void define_flower_clip(cy_catalog* catalog, cy_clip_def clip) {
    char frames[32];
    snprintf(frames, sizeof frames, "%s*", clip.name);
    clip.frames = frames;
    cy_define_clip(catalog, &clip);
}

void garden_define_sheets(cy_catalog* catalog) {
    for (size_t i = 0; i < COUNT(sheets); i++) {
        cy_define_sheet(catalog, &sheets[i]);
    }
    for (size_t i = 0; i < COUNT(clips); i++) {
        cy_define_clip(catalog, &clips[i]);
    }
    for (const SpeciesDef* def = species_defs; def < species_defs + COUNT(species_defs); def++) {
        define_flower_clip(catalog, (cy_clip_def){def->sheet, def->opening, .fps = 10, .passes = 1});
        define_flower_clip(catalog,
                           (cy_clip_def){def->sheet, def->swaying, .fps = 5, .direction = CY_CLIP_PING_PONG});
    }
}

const char* sprig_clip(const cy_animation* animation) {
    for (size_t i = 0; i < COUNT(clips); i++) {
        if (cy_id_of(clips[i].name) == animation->clip) {
            return clips[i].name;
        }
    }
    return "";
}
