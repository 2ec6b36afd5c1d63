// The atlas readers, through to the sheet and clips in the catalog.
#include <coyote/sim.h>

#include "sim/sprites/sheet.h"
#include "support.h"

static void load(cy_catalog* catalog) {
    cy_load_atlas(catalog, "atlas", "art/fuzz");
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    cy_world* world = fuzz_world(load, data, size);
    if (!world) {
        return 0;
    }
    const cy_sheet* sheet = cy_sheet_find(cy_world_catalog(world), cy_id_of("atlas"));
    for (int i = 0; i < sheet->frame_count; i++) {
        cy_sheet_frame frame;
        cy_sheet_cut(sheet, i, 256, 256, &frame, NULL);
    }
    for (const cy_clip* clip = sheet->clips; clip; clip = clip->next) {
        cy_actor actor = cy_spawn_at(world, cy_vec(0, 0));
        cy_add(world, actor, cy_renderable, 0);
        cy_animate(world, actor, "atlas", clip->name);
    }
    cy_world_step(world, NULL);
    cy_world_destroy(world);
    return 0;
}
