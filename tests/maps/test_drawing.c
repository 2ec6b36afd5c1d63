// Tile layers through the real renderer.

#include "loading.h"
#include "sim/tiles/tile_layout.h"
#include "support/picture.h"

#define MAGENTA 0xff00ff
#define RED 0xd9534f // of the first tile in blocks.png

static cy_canvas* open_tile_canvas(cy_filter filter) {
    return open_canvas(&(cy_canvas_def){.filter = filter});
}

static cy_world* spawn(const char* path) {
    load_map(path);
    assert_ok(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = "map"}));
    return map_world();
}

static cy_bitmap look(cy_canvas* canvas, cy_world* world, cy_vec2 corner, cy_vec2 size, float zoom) {
    cy_camera* camera = cy_singleton(world, cy_camera);
    camera->position = cy_vec_add(corner, cy_vec_scale(size, 0.5f / zoom));
    camera->zoom = zoom;
    cy_camera_cut(world);
    cy_frame_setup setup = {.width = (int)size.x,
                            .height = (int)size.y,
                            .world = world,
                            .fraction = 1,
                            .view_size = size,
                            .background = CY_RGB(MAGENTA)};
    return picture_of_world(canvas, &setup, NULL);
}

// What the tool draws, laid over magenta. The caller frees the pixels.
static cy_bitmap drawn_by_the_tool(const char* path) {
    assert_status(run_program(TOOL, "render", path, "-o", "map.png"), 0);
    size_t size;
    const char* bytes = scratch_read("map.png", &size);
    cy_bitmap picture;
    assert_ok(cy_image_decode(NULL, "map.png", bytes, size, &picture, NULL));
    for (uint8_t* pixel = picture.pixels; pixel < cy_bitmap_at(&picture, 0, picture.height); pixel += 4) {
        for (int i = 0; i < 3; i++) {
            pixel[i] =
                (uint8_t)((pixel[i] * pixel[3] + (MAGENTA >> 8 * i & 0xff) * (255 - pixel[3]) + 127) / 255);
        }
        pixel[3] = 255;
    }
    return picture;
}

// The tool's pictures are in turn held to Tiled's.
TEST(every_orientation_and_flip_looks_as_in_the_editor) {
    static const char* const paths[] = {FIXTURES "flips.tmx",
                                        FIXTURES "infinite.tmx",
                                        FIXTURES "isometric.tmx",
                                        FIXTURES "staggered.tmx",
                                        FIXTURES "staggered-columns.tmx",
                                        FIXTURES "hexagonal.tmx",
                                        FIXTURES "hexagonal-columns.tmx"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        cy_world* world = spawn(paths[i]);
        cy_rect bounds = cy_map_find(cy_world_catalog(world), "map")->bounds;
        cy_canvas* canvas = open_tile_canvas(CY_FILTER_NEAREST);
        cy_bitmap picture =
            look(canvas, world, cy_vec(bounds.x, bounds.y), cy_vec(bounds.width, bounds.height), 1);
        cy_bitmap expected = drawn_by_the_tool(paths[i]);
        assert_int_equal(count_differences(picture, expected, 2), 0);
        cy_free(NULL, expected.pixels);
        cy_canvas_destroy(canvas);
    }
}

TEST(turned_hexagons_turn_the_same_way_as_in_the_editor) {
    cy_world* world = spawn(FIXTURES "hexagonal-turned.tmx");
    cy_bitmap expected = drawn_by_the_tool(FIXTURES "hexagonal-turned.tmx");
    cy_canvas* canvas = open_tile_canvas(CY_FILTER_LINEAR);
    cy_bitmap picture =
        look(canvas, world, cy_vec(0, 0), cy_vec((float)expected.width, (float)expected.height), 1);
    // Only the pixels along the slanting edges may differ.
    assert_in_range(count_differences(picture, expected, 24), 0, 60);
    cy_free(NULL, expected.pixels);
    cy_canvas_destroy(canvas);
}

// With the camera at the parallax origin, (8, 4), all layers lie as in the editor.
TEST(groups_tints_and_parallax_look_as_in_the_editor) {
    cy_world* world = spawn(FIXTURES "layers.tmx");
    cy_bitmap expected = drawn_by_the_tool(FIXTURES "layers.tmx");
    cy_canvas* canvas = open_tile_canvas(CY_FILTER_NEAREST);
    cy_bitmap picture = look(canvas, world, cy_vec(8 - 100, 4 - 100), cy_vec(200, 200), 1);
    for (int i = 0; i < expected.width * expected.height; i++) {
        int x = i % expected.width;
        int y = i / expected.width;
        assert_pixel(picture, x + 92 - 6, y + 96, pixel_at(expected, x, y),
                     y < 12 ? 8 : 2); // Tiled tints thin clouds paler
    }
    // The sky moves a quarter as far as the ground.
    cy_bitmap moved = look(canvas, world, cy_vec(8 - 100 + 8, 4 - 100), cy_vec(200, 200), 1);
    for (int x = 0; x < 190; x++) {
        assert_pixel(moved, x, 96 + 2, pixel_at(picture, x + 2, 96 + 2), 0);
        assert_pixel(moved, x, 96 + 60, pixel_at(picture, x + 8, 96 + 60), 0);
    }
    cy_free(NULL, expected.pixels);
    cy_canvas_destroy(canvas);
}

TEST(no_seam_shows_at_an_odd_zoom) {
    cy_world* world = spawn(FIXTURES "flips.tmx");
    cy_cell cells[20 * 20];
    for (size_t i = 0; i < CY_COUNT(cells); i++) {
        cells[i] = 1 | (cy_cell)i << 29;
    }
    cy_spawn_tilemap(
        world, &(cy_tilemap_def){
                   .tileset = "map", .cells = cells, .columns = 20, .rows = 20, .position = {1000, 1000}});
    // Magenta lies around each tile in the image too, where it is the transparent colour.
    static const cy_filter filters[] = {CY_FILTER_NEAREST, CY_FILTER_LINEAR};
    for (size_t i = 0; i < CY_COUNT(filters); i++) {
        cy_canvas* canvas = open_tile_canvas(filters[i]);
        for (int pan = 0; pan < 40; pan++) {
            float corner = 1010 + 0.1f * (float)pan;
            cy_bitmap picture = look(canvas, world, cy_vec(corner, corner), cy_vec(256, 256), 1.9392626f);
            // No mix of the tile's own colours has more blue than green.
            for (int j = 0; j < 256 * 256; j++) {
                assert_true(picture.pixels[4 * j + 2] <= picture.pixels[4 * j + 1] + 34);
            }
            assert_true(count_pixels(picture, RED, 0) > 256 * 256 / 2);
        }
        cy_canvas_destroy(canvas);
    }
}

TEST(an_animated_tile_follows_the_games_time_and_an_edit_shows) {
    cy_world* world = spawn(scratch_write(
        "row.tmx", TMX(3, 1) BLOCKS "<layer name='row'><data encoding='csv'>5,6,7</data></layer></map>"));
    cy_canvas* canvas = open_tile_canvas(CY_FILTER_NEAREST);
    // Its frames are the next two tiles, for 6 and 15 steps.
    for (int step = 0; step < 30; step++) {
        cy_bitmap picture = look(canvas, world, cy_vec(0, 0), cy_vec(48, 16), 1);
        assert_int_not_equal(pixel_at(picture, 24, 8), pixel_at(picture, 40, 8));
        assert_pixel(picture, 8, 8, pixel_at(picture, step % 21 < 6 ? 24 : 40, 8), 0);
        cy_world_step(world, NULL);
    }
    assert_ok(cy_tilemap_set(world, cy_map_layer_actor(world, "map", "row"), 0, 0, 0));
    assert_pixel(look(canvas, world, cy_vec(0, 0), cy_vec(48, 16), 1), 8, 8, MAGENTA, 0);
    cy_canvas_destroy(canvas);
}

TEST(a_tile_with_no_picture_shows_what_it_stops) {
    cy_world* world = spawn(FIXTURES "world.ldtk");
    cy_destroy(world, cy_map_layer_actor(world, "map", "Trim"));
    cy_canvas* canvas = open_tile_canvas(CY_FILTER_NEAREST);
    cy_bitmap picture = look(canvas, world, cy_vec(0, 0), cy_vec(64, 48), 1);
    assert_pixel(picture, 8, 40, 0x804020, 0);
    assert_pixel(picture, 44, 44, 0xffff00, 0);
    assert_pixel(picture, 35, 35, MAGENTA, 0);
    assert_pixel(picture, 2, 18, 0x00ff00, 0);
    assert_pixel(picture, 2, 24, MAGENTA, 0);
    cy_canvas_destroy(canvas);
}

TEST(culling_drops_no_picture_that_reaches_into_view) {
    static const char* const paths[] = {FIXTURES "flips.tmx", FIXTURES "isometric.tmx",
                                        FIXTURES "staggered.tmx", FIXTURES "staggered-columns.tmx",
                                        FIXTURES "hexagonal.tmx"};
    enum {
        SIDE = 12,
        MARGIN = 24
    };
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        cy_world* world = spawn(paths[i]);
        cy_canvas* canvas = open_tile_canvas(CY_FILTER_NEAREST);
        cy_bitmap whole = look(canvas, world, cy_vec(-MARGIN, -MARGIN), cy_vec(15 * SIDE, 8 * SIDE), 1);
        uint32_t expected[8 * SIDE][15 * SIDE] = {{0}};
        for (int j = 0; j < whole.width * whole.height; j++) {
            expected[j / whole.width][j % whole.width] = pixel_at(whole, j % whole.width, j / whole.width);
        }
        for (int part = 0; part < 15 * 8; part++) {
            int left = part % 15 * SIDE;
            int top = part / 15 * SIDE;
            cy_bitmap piece = look(canvas, world, cy_vec((float)(left - MARGIN), (float)(top - MARGIN)),
                                   cy_vec(SIDE, SIDE), 1);
            for (int j = 0; j < SIDE * SIDE; j++) {
                assert_pixel(piece, j % SIDE, j / SIDE, expected[top + j / SIDE][left + j % SIDE], 0);
            }
        }
        cy_canvas_destroy(canvas);
    }
}

static void count_cell(void* user, cy_cell cell, cy_edges box) {
    (void)cell;
    (void)box;
    ++*(int*)user;
}

TEST(a_larger_layer_has_no_more_cells_visited) {
    static cy_cell cells[512 * 512];
    for (size_t i = 0; i < CY_COUNT(cells); i++) {
        cells[i] = 1;
    }
    for (cy_orientation orientation = CY_ORTHOGONAL; orientation <= CY_HEXAGONAL; orientation++) {
        int visited[2] = {0};
        for (int i = 0; i < 2; i++) {
            cy_tilemap layer = {.columns = i ? 512 : 64,
                                .rows = i ? 512 : 64,
                                .cell_size = {16, 16},
                                .layout = {.orientation = orientation, .hex_side = 8}};
            cy_vec2 middle = cy_cell_corner(&layer, layer.columns / 2, layer.rows / 2);
            cy_visit_cells(&layer, cells, &(cy_tileset){.count = 2}, (cy_rect){middle.x, middle.y, 160, 96},
                           count_cell, &visited[i]);
        }
        assert_in_range(visited[0], 60, 180);
        assert_int_equal(visited[1], visited[0]);
    }
}

TEST(a_strip_one_pixel_wide_repeats_across_a_wide_view) {
    cy_tilemap sky = {.columns = 1, .rows = 1, .cell_size = {1, 200}, .layout.repeat_x = true};
    int visited = 0;
    cy_visit_cells(&sky, &(cy_cell){1}, &(cy_tileset){.count = 2}, (cy_rect){-50, 0, 3840, 100}, count_cell,
                   &visited);
    assert_in_range(visited, 3840, 4096);
}

RUN_TESTS(cmocka_unit_test(every_orientation_and_flip_looks_as_in_the_editor),
          cmocka_unit_test(turned_hexagons_turn_the_same_way_as_in_the_editor),
          cmocka_unit_test(groups_tints_and_parallax_look_as_in_the_editor),
          cmocka_unit_test(no_seam_shows_at_an_odd_zoom),
          cmocka_unit_test(an_animated_tile_follows_the_games_time_and_an_edit_shows),
          cmocka_unit_test(a_tile_with_no_picture_shows_what_it_stops),
          cmocka_unit_test(culling_drops_no_picture_that_reaches_into_view),
          cmocka_unit_test(a_larger_layer_has_no_more_cells_visited),
          cmocka_unit_test(a_strip_one_pixel_wide_repeats_across_a_wide_view))
