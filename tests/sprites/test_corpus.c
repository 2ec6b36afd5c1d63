// Atlases that real tools exported. The counts are those of the files' own entries.
#include "base/array.h"
#include "sim/sprites/sheet.h"
#include "stage.h"

static const struct {
    const char* path;
    int frames, clips;
} atlases[] = {
    {"aseprite/excalibur/example/beetle.json", 3, 2},
    {"aseprite/excalibur/test/unit/beetle.json", 3, 1},
    {"aseprite/flixel/player.json", 24, 18},
    {"aseprite/ggez/boonga.json", 2, 1},
    {"aseprite/kayahr/kayahr.aseprite.json", 1, 2},
    {"aseprite/pixijs/0123456789.json", 10, 1},
    {"kenney/enemies.xml", 100},
    {"kenney/hud.xml", 33},
    {"kenney/items.xml", 59},
    {"kenney/players.xml", 55},
    {"kenney/tiles.xml", 172},
    {"texturepacker/flixel/sparrow/atlas.xml", 12},
    {"texturepacker/flixel/test-rotation.json", 4},
    {"texturepacker/flixel/test-trim-rotation.json", 4},
    {"texturepacker/flixel/test-trim.json", 4},
    {"texturepacker/melonjs-ui/UI_Assets-0.json", 106},
    {"texturepacker/melonjs-ui/UI_Assets-1.json", 22},
    {"texturepacker/melonjs-ui/UI_Assets-2.json", 18},
    {"texturepacker/ourcade/snowman.json", 4},
    {"texturepacker/pixijs-visual/sprite-sheet-trim.json", 3, 1},
    {"texturepacker/pixijs/building1.json", 5, 1},
    {"texturepacker/pixijs/building1@2x.json", 5, 1},
    {"texturepacker/pixijs/multi-pack-0.json", 5, 1},
    {"texturepacker/pixijs/multi-pack-1.json", 5, 1},
    {"texturepacker/starling/atlas.xml", 23},
};

TEST(every_atlas_loads_with_its_frames_inside_its_images) {
    for (size_t i = 0; i < CY_COUNT(atlases); i++) {
        const char* path = corpus_path(atlases[i].path);
        const cy_sheet* sheet =
            cy_sheet_find(cy_world_catalog(stage(&(Setting){.atlas = path})), cy_id_of("atlas"));
        if (sheet->frame_count != atlases[i].frames || sheet->clip_count != atlases[i].clips) {
            fail_msg("%s has %d frames and %d clips", path, sheet->frame_count, sheet->clip_count);
        }
        assert_status(run_program(COYOTE, "inspect", path), 0);
    }
}

static cy_bitmap render(const char* atlas, const char* frame) {
    assert_status(run_program(COYOTE, "render", corpus_path(atlas), "--frame", frame, "-o", "frame.png"), 0);
    return read_image("frame.png");
}

static void assert_same_frame(const char* turned_atlas, const char* upright_atlas, const char* frame) {
    cy_bitmap turned = render(turned_atlas, frame);
    cy_bitmap upright = render(upright_atlas, frame);
    assert_same_picture(&turned, &upright);
    cy_free(NULL, turned.pixels);
    cy_free(NULL, upright.pixels);
}

// TexturePacker exported each of these pictures twice, once turned.
TEST(turned_and_trimmed_exports_give_the_same_pictures) {
    assert_same_frame("texturepacker/flixel/test-trim-rotation.json", "texturepacker/flixel/test-trim.json",
                      "0");
    assert_same_frame("texturepacker/pixijs/building1@2x.json", "texturepacker/pixijs/multi-pack-0.json",
                      "star3");
}

RUN_TESTS(cmocka_unit_test(every_atlas_loads_with_its_frames_inside_its_images),
          cmocka_unit_test(turned_and_trimmed_exports_give_the_same_pictures))
