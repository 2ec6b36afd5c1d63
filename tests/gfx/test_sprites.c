// Frames on the screen: fitting, filtering, trimming, turning and slicing.
#include "gfx/stage.h"

static const cy_vec2 top_left = {-0.5f, -0.5f};

static cy_bitmap sprite_picture(cy_sprite_def sprite) {
    cy_draw_sprite(begin_frame(), &sprite);
    return end_picture(stage.canvas);
}

TEST(changing_frame_loads_nothing_and_each_actor_has_its_own_tint) {
    open_stage(NULL, NULL);
    cy_actor actor = spawn_look(cy_vec(8, 8), (cy_renderable){.frame = frame_of("pair", 0)});
    spawn_look(cy_vec(40, 8), (cy_renderable){.frame = frame_of("other", 1), .tint = CY_RGB(0x204060)});
    spawn_look(cy_vec(40, 40), (cy_renderable){.frame = frame_of("other", 1), .fade = 0.75f});
    cy_bitmap picture = picture_of_world(stage.canvas, &stage.setup, NULL);
    assert_int_equal(count_pixels(picture, RED, 0), 256);
    assert_int_equal(count_pixels(picture, 0x204060, 0), 256);
    assert_int_equal(count_pixels(picture, 0x404040, 1), 256);

    cy_get(stage.world, actor, cy_renderable)->frame.index = 1;
    assert_int_equal(count_pixels(world_picture(), GREEN, 0), 256);
    assert_int_equal(cy_canvas_measure(stage.canvas).loads, 2);
}

TEST(a_frame_is_contained_or_stretched) {
    open_stage(NULL, NULL);
    load_sheet("pair");
    cy_sprite_def sprite = {.frame = frame_of("pair", 0), .position = {32, 32}};
    assert_box(sprite_picture(sprite), 24, 24, 16, 16);
    sprite.size = cy_vec(0, 40);
    assert_box(sprite_picture(sprite), 12, 12, 40, 40);
    sprite.size = cy_vec(60, 20);
    assert_box(sprite_picture(sprite), 22, 22, 20, 20);
    sprite.fit = CY_FIT_STRETCH;
    assert_box(sprite_picture(sprite), 2, 22, 60, 20);
    sprite.anchor = cy_vec(0, 0.5f);
    assert_box(sprite_picture(sprite), 2, 12, 60, 20);
}

// The middle one of nine frames has a red of its own in each column, and all around it is green.
static cy_color red_among_green(int x, int y) {
    return x / 16 == 1 && y / 16 == 1 ? CY_RGB((x - 15) * 15 << 16) : CY_RGB(GREEN);
}

static void load_packed(cy_catalog* catalog) {
    put_image("packed.png", 48, 48, red_among_green);
    cy_sheet_def sheet = {.name = "linear", .image = "packed.png", .grid = {3, 3}};
    cy_define_sheet(catalog, &sheet);
    sheet.name = "nearest";
    sheet.filter = CY_FILTER_NEAREST;
    cy_define_sheet(catalog, &sheet);
}

TEST(between_pixels_no_column_is_lost_doubled_or_stretched) {
    open_stage(load_packed, NULL);
    load_sheet("linear");
    for (int quarter = 0; quarter < 4; quarter++) {
        cy_sprite_def sprite = {.position = {10 + (float)quarter / 4, 8}, .anchor = top_left};
        sprite.frame = frame_of("nearest", 4);
        cy_bitmap hard = sprite_picture(sprite);
        sprite.frame = frame_of("linear", 4);
        cy_bitmap smooth = sprite_picture(sprite);

        int left = quarter <= 2 ? 10 : 11;
        assert_box(hard, (float)left, 8, 16, 16);
        assert_box(smooth, (float)left, 8, 16, 16);
        for (int x = left; x < left + 16; x++) {
            assert_pixel(hard, x, 12, (uint32_t)(x - left + 1) * 15 << 16, 0);
            float column = cy_clamp((float)x - sprite.position.x, 0, 15);
            assert_pixel(smooth, x, 12, (uint32_t)((column + 1) * 15 + 0.5f) << 16, 1);
        }
    }
}

TEST(neighbours_never_bleed_at_any_position_scale_or_angle) {
    open_stage(load_packed, NULL);
    load_sheet("linear");
    for (int turn = 0; turn < 120; turn++) {
        float side = 1.3f + (float)turn * 0.517f;
        cy_bitmap picture =
            sprite_picture((cy_sprite_def){.frame = frame_of(turn % 2 ? "linear" : "nearest", 4),
                                           .position = {30 + (float)turn / 31, 30 + (float)turn / 17},
                                           .size = {side, side},
                                           .rotation = turn % 3 ? 0 : (float)turn,
                                           .flip_x = turn % 5 == 0});
        assert_true(red_area(picture) > 0);
        for (int index = 0; index < SIDE * SIDE; index++) {
            assert_int_equal(picture.pixels[4 * index + 1], 0);
        }
    }
}

// A 32x32 picture with something only in the 10x20 at (3, 5).
static cy_color upright(int x, int y) {
    return x >= 3 && x < 13 && y >= 5 && y < 25 ? CY_RGB(x * 19 << 16 | y * 10 << 8 | 0x40) : 0;
}

// The whole picture, its trimmed part, and that turned clockwise, with no gaps between them.
static cy_color atlas_pixel(int x, int y) {
    if (x < 32) {
        return upright(x, y);
    }
    if (x < 42 && y < 20) {
        return upright(x - 32 + 3, y + 5);
    }
    return x >= 42 && x < 62 && y < 10 ? upright(y + 3, 61 - x + 5) : CY_WHITE;
}

static void load_atlases(cy_catalog* catalog) {
    put_image("atlas.png", 64, 32, atlas_pixel);
    put_text("atlas.xml", "<TextureAtlas imagePath='atlas.png'>"
                          "<SubTexture name='whole' x='0' y='0' width='32' height='32'/>"
                          "<SubTexture name='trimmed' x='32' y='0' width='10' height='20'"
                          " frameX='-3' frameY='-5' frameWidth='32' frameHeight='32'/>"
                          "<SubTexture name='turned' x='42' y='0' width='20' height='10' rotated='true'"
                          " frameX='-3' frameY='-5' frameWidth='32' frameHeight='32'/></TextureAtlas>");
    put_text("atlas.json",
             "{\"frames\": {\"turned\": {\"frame\": {\"x\": 42, \"y\": 0, \"w\": 10, \"h\": 20},"
             "\"rotated\": true, \"trimmed\": true, \"sourceSize\": {\"w\": 32, \"h\": 32},"
             "\"spriteSourceSize\": {\"x\": 3, \"y\": 5, \"w\": 10, \"h\": 20}}},"
             "\"meta\": {\"image\": \"atlas.png\"}}");
    cy_load_atlas(catalog, "xml", "atlas.xml");
    cy_load_atlas(catalog, "json", "atlas.json");
}

static void assert_packed_frames_look_whole(cy_sprite_def sprite, int tolerance) {
    const cy_frame frames[] = {frame_of("xml", 1), frame_of("xml", 2), frame_of("json", 0)};
    sprite.frame = frame_of("xml", 0);
    cy_bitmap whole = sprite_picture(sprite);
    assert_true(red_area(whole) > 0);
    for (int index = 0; index < 3; index++) {
        sprite.frame = frames[index];
        assert_int_equal(count_differences(sprite_picture(sprite), whole, tolerance), 0);
    }
}

TEST(trimmed_and_turned_frames_equal_the_whole_picture) {
    for (int filter = CY_FILTER_LINEAR; filter <= CY_FILTER_NEAREST; filter++) {
        open_stage(load_atlases, &(cy_canvas_def){.filter = filter});
        load_sheet("xml");
        cy_sprite_def sprite = {.frame = frame_of("xml", 1), .position = {16, 16}};
        assert_box(sprite_picture(sprite), 3, 5, 10, 20);
        sprite.flip_x = true;
        assert_box(sprite_picture(sprite), 19, 5, 10, 20);
        for (int flips = 0; flips < 4; flips++) {
            sprite = (cy_sprite_def){.position = {32, 32}, .flip_x = flips & 1, .flip_y = flips & 2};
            assert_packed_frames_look_whole(sprite, 0);
            sprite.size = cy_vec(64, 64);
            assert_packed_frames_look_whole(sprite, 2);
        }
        if (filter == CY_FILTER_LINEAR) {
            assert_packed_frames_look_whole(
                (cy_sprite_def){.position = {30.3f, 31.6f}, .size = {47, 47}, .rotation = 0.6f}, 4);
        }
        assert_int_equal(close_stage(NULL), 0);
    }
}

TEST(a_trimmed_or_turned_frame_slices_and_shades_as_the_whole_one) {
    static const cy_shader ramp = {.source = "vec4 shade(vec2 uv) { return vec4(uv, 1, 1) * image(uv).a; }"};
    open_stage(load_atlases, &(cy_canvas_def){.filter = CY_FILTER_NEAREST});
    load_sheet("xml");
    cy_bitmap pictures[3];
    for (int index = 0; index < 3; index++) {
        cy_draw_nine_slice(begin_frame(), &(cy_nine_slice_def){.frame = frame_of("xml", index),
                                                               .rect = {2, 2, 48, 48},
                                                               .left = 8,
                                                               .top = 8,
                                                               .right = 8,
                                                               .bottom = 8});
        pictures[index] = end_picture(stage.canvas);
        assert_int_equal(count_differences(pictures[index], pictures[0], 0), 0);
    }
    assert_box(pictures[0], 5, 7, 15, 36);
    assert_packed_frames_look_whole(
        (cy_sprite_def){.position = {32, 32}, .material = &(cy_material){.shader = &ramp}}, 1);
}

// Pixels that are transparent, though green.
static void load_from_pixels(cy_catalog* catalog) {
    static const uint8_t pixels[] = {255, 0, 0, 255, 0, 255, 0, 0};
    cy_sheet_def sheet = {.name = "linear", .pixels = pixels, .width = 2, .height = 1};
    cy_define_sheet(catalog, &sheet);
    sheet.name = "nearest";
    sheet.filter = CY_FILTER_NEAREST;
    cy_define_sheet(catalog, &sheet);
}

TEST(an_image_from_pixels_shows_at_once_with_its_filter_and_no_fringe) {
    open_stage(load_from_pixels, NULL);
    cy_sprite_def sprite = {.frame = frame_of("nearest", 0), .size = {64, 32}, .anchor = top_left};
    assert_int_equal(count_pixels(sprite_picture(sprite), RED, 0), 32 * 32);
    sprite.frame = frame_of("linear", 0);
    cy_bitmap picture = sprite_picture(sprite);
    assert_pixel(picture, 8, 8, RED, 0);
    assert_pixel(picture, 32, 8, 0x7c0000, 2);
    assert_int_equal(stage.reads, 0);
}

TEST(pixels_can_be_written_in_every_frame) {
    static const cy_target target = {2, 1, CY_FILTER_NEAREST};
    open_stage(NULL, NULL);
    for (int level = 10; level < 250; level += 100) {
        const uint8_t pixels[] = {(uint8_t)level, 0, 0, 255, 0, 0, 255, 128};
        assert_ok(cy_write_target(begin_frame(), &target, pixels));
        cy_draw_sprite(stage.canvas,
                       &(cy_sprite_def){.target = &target, .size = {64, 32}, .anchor = top_left});
        cy_bitmap picture = end_picture(stage.canvas);
        assert_pixel(picture, 31, 8, (uint32_t)level << 16, 0);
        assert_pixel(picture, 32, 8, 0x000080, 0);
    }
    static const cy_target empty = {0, 4};
    static const cy_target huge = {CY_MAX_IMAGE_SIDE + 1, 1};
    const uint8_t pixel[4] = {0};
    assert_result(cy_write_target(stage.canvas, &empty, pixel), CY_INVALID_ARGUMENT);
    assert_result(cy_write_target(stage.canvas, &huge, pixel), CY_LIMIT_EXCEEDED);
}

static cy_color panel_pixel(int x, int y) {
    static const uint32_t colors[] = {RED, GREEN, BLUE};
    return CY_RGB(colors[(x / 4 == 1) + (y / 4 == 1)]);
}

static void load_panel(cy_catalog* catalog) {
    put_image("panel.png", 12, 12, panel_pixel);
    cy_define_sheet(catalog, &(cy_sheet_def){.name = "panel", .image = "panel.png"});
}

TEST(a_nine_slice_keeps_its_corners) {
    const struct {
        cy_rect rect;
        float scale;
        int border;
    } cases[] = {{{4, 6, 50, 30}, 0, 4}, {{4, 6, 50, 30}, 2, 8}, {{4, 6, 50, 4}, 1, 2}};
    open_stage(load_panel, NULL);
    load_sheet("panel");
    for (int index = 0; index < 3; index++) {
        cy_rect rect = cases[index].rect;
        int border = cases[index].border;
        cy_draw_nine_slice(
            begin_frame(),
            &(cy_nine_slice_def){.frame = frame_of("panel", 0), .rect = rect, .scale = cases[index].scale});
        cy_bitmap picture = end_picture(stage.canvas);
        int inner = ((int)rect.width - 2 * border) * ((int)rect.height - 2 * border);
        assert_box(picture, rect.x, rect.y, rect.width, rect.height);
        assert_int_equal(count_pixels(picture, RED, 0), 4 * border * border);
        assert_int_equal(count_pixels(picture, BLUE, 0), inner);
        assert_int_equal(count_pixels(picture, BLACK, 0) + count_pixels(picture, GREEN, 0),
                         SIDE * SIDE - inner - 4 * border * border);
    }
}

TEST(a_repeated_frame_keeps_its_size_and_is_cut_short_for_sprites_and_actors) {
    open_stage(load_panel, NULL);
    load_sheet("panel");
    cy_sprite_def sprite = {
        .frame = frame_of("panel", 0), .position = {19, 14}, .size = {30, 16}, .fit = CY_FIT_REPEAT};
    for (int flips = 0; flips < 2; flips++) {
        sprite.flip_x = flips;
        // The second of each would take the short way for plain sprites.
        for (int i = 0; flips && i < 2; i++) {
            spawn_look(sprite.position,
                       (cy_renderable){sprite.frame, .size = sprite.size, .fit = sprite.fit, .flip_x = true});
        }
        cy_canvas* canvas = begin_frame();
        for (int i = 0; !flips && i < 2; i++) {
            cy_draw_sprite(canvas, &sprite);
        }
        cy_bitmap picture = end_picture(canvas);
        assert_box(picture, 4, 6, 30, 16);
        for (int i = 0; i < 30 * 16; i++) {
            int x = i % 30, y = i / 30;
            assert_pixel(picture, 4 + (flips ? 29 - x : x), 6 + y, panel_pixel(x % 12, y % 12) >> 8, 0);
        }
    }
}

static void load_doors(cy_catalog* catalog) {
    put_image("panel.png", 12, 12, panel_pixel);
    put_text(
        "a.ldtk",
        "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"entities\":[{\"uid\":3,\"tileRenderMode\":\"NineSlice\","
        "\"nineSliceBorders\":[4,4,4,0]}],\"layers\":[{\"uid\":1,\"identifier\":\"Things\"}],"
        "\"tilesets\":[{\"uid\":2,\"identifier\":\"Set\",\"relPath\":\"panel.png\",\"pxWid\":12,"
        "\"pxHei\":12,\"tileGridSize\":12,\"__cWid\":1,\"__cHei\":1}]},\"levels\":[{\"identifier\":\"A\","
        "\"pxWid\":64,\"pxHei\":64,\"layerInstances\":[{\"__identifier\":\"Things\",\"__type\":\"Entities\","
        "\"__gridSize\":16,\"__cWid\":4,\"__cHei\":4,\"layerDefUid\":1,\"entityInstances\":["
        "{\"__identifier\":\"Door\",\"iid\":\"d\",\"defUid\":3,\"__pivot\":[0,0],\"px\":[4,6],\"width\":30,"
        "\"height\":18,\"__tile\":{\"tilesetUid\":2,\"x\":0,\"y\":0,\"w\":12,\"h\":12}}]}]}]}");
    cy_load_map(catalog, &(cy_map_def){.name = "doors", .path = "a.ldtk"});
}

TEST(an_ldtk_nine_slice_keeps_its_borders_and_repeats_what_is_between) {
    open_stage(load_doors, NULL);
    assert_ok(cy_spawn_map(stage.world, &(cy_map_spawn_def){.map = "doors", .shows_entities = true}));
    world_picture();
    answer_requests();
    cy_bitmap picture = world_picture();
    assert_box(picture, 4, 6, 30, 18);
    for (int i = 0; i < 30 * 18; i++) {
        int x = i % 30, y = i / 30; // there is no left border
        cy_color right = panel_pixel(x < 26 ? x % 8 : x - 18, y < 4 ? y : y < 14 ? 4 + y % 4 : y - 6);
        assert_pixel(picture, 4 + x, 6 + y, right >> 8, 0);
    }
}

TEST(a_frame_repeats_and_scrolls_within_itself) {
    open_stage(load_packed, NULL);
    load_sheet("nearest");
    cy_bitmap picture = sprite_picture(
        (cy_sprite_def){.frame = frame_of("nearest", 4),
                        .size = {64, 64},
                        .anchor = top_left,
                        .material = &(cy_material){.repeat = {4, 4}, .scroll = {-2.75f, 0.5f}}});
    for (int x = 0; x < SIDE; x++) {
        assert_pixel(picture, x, x, (uint32_t)((x + 4) % 16 + 1) * 15 << 16, 0);
    }
}

RUN_TESTS(STAGE_TEST(changing_frame_loads_nothing_and_each_actor_has_its_own_tint),
          STAGE_TEST(a_frame_is_contained_or_stretched),
          STAGE_TEST(between_pixels_no_column_is_lost_doubled_or_stretched),
          STAGE_TEST(neighbours_never_bleed_at_any_position_scale_or_angle),
          STAGE_TEST(trimmed_and_turned_frames_equal_the_whole_picture),
          STAGE_TEST(a_trimmed_or_turned_frame_slices_and_shades_as_the_whole_one),
          STAGE_TEST(an_image_from_pixels_shows_at_once_with_its_filter_and_no_fringe),
          STAGE_TEST(pixels_can_be_written_in_every_frame), STAGE_TEST(a_nine_slice_keeps_its_corners),
          STAGE_TEST(a_repeated_frame_keeps_its_size_and_is_cut_short_for_sprites_and_actors),
          STAGE_TEST(an_ldtk_nine_slice_keeps_its_borders_and_repeats_what_is_between),
          STAGE_TEST(a_frame_repeats_and_scrolls_within_itself))
