// What the Tiled importer makes of our own small maps.
#include <stdio.h>

#include "loading.h"

static const cy_cell every_flip[] = {
    1, 0x80000001, 0x40000001, 0xc0000001, 0, 8, 0x20000002, 0xa0000002, 0x60000002, 0xe0000002, 5, 0, 9, 3,
    4, 0x20000009, 12,         0x80000009, 6, 7, 9,          1,          0x6000000c, 2};

static void assert_layers_flip_every_way(const cy_map* map, int layer_count) {
    assert_int_equal(map->layer_count, layer_count);
    for (int i = 0; i < layer_count; i++) {
        assert_memory_equal(map->layers[i].tilemap.cells, every_flip, sizeof every_flip);
    }
}

TEST(every_encoding_gives_the_same_cells) {
    assert_layers_flip_every_way(load_map(FIXTURES "encodings.tmx"), 5);
    assert_layers_flip_every_way(load_map(FIXTURES "encodings.tmj"), 5);
}

TEST(zstd_gives_them_too_or_says_what_to_do) {
    cy_error error;
    const cy_map* map = try_map((cy_map_def){.path = FIXTURES "zstd.tmx"}, NULL, &error);
    if (!map) {
        assert_contains(error.message, "this build cannot read zstd");
        skip();
    }
    assert_non_null(map);
    assert_layers_flip_every_way(map, 1);
}

TEST(json_gives_the_same_map_as_xml) {
    const char* xml = describe(load_map(FIXTURES "layers.tmx"));
    assert_string_equal(describe(load_map(FIXTURES "layers.tmj")), xml);
    xml = describe(load_map(FIXTURES "flips.tmx"));
    assert_string_equal(describe(load_map(FIXTURES "flips.tmj")), xml);
}

static cy_cell cell_at_pixel(const cy_map_layer* layer, float x, float y) {
    const cy_tilemap_def* grid = &layer->tilemap;
    return grid->cells[(int)(y - grid->position.y) / 16 * grid->columns + (int)(x - grid->position.x) / 16];
}

TEST(chunks_of_an_infinite_map_keep_their_places) {
    static const char* const paths[] = {FIXTURES "infinite.tmx", FIXTURES "infinite.tmj"};
    for (size_t i = 0; i < CY_COUNT(paths); i++) {
        const cy_map* map = load_map(paths[i]);
        assert_vector(map->bounds, -256, -256);
        assert_true(map->bounds.width == 768 && map->bounds.height == 512);
        assert_int_equal(cell_at_pixel(map->layers, -4 * 16, -3 * 16), 1);
        assert_int_equal(cell_at_pixel(map->layers, -1 * 16, -2 * 16), 8);
        assert_int_equal(cell_at_pixel(map->layers, 17 * 16, 5 * 16), 3);
        assert_int_equal(cell_at_pixel(map->layers, 0, 0), 0);
    }
}

TEST(layers_take_on_what_their_groups_have) {
    const cy_map* map = load_map(FIXTURES "layers.tmx");
    const cy_map_layer* hills = layer_named(map, "hills");
    assert_vector(hills->tilemap.position, -4, 3);
    assert_vector(hills->tilemap.parallax, 0.75, 0);
    assert_int_equal(hills->tilemap.tint, 0x80c08080);
    assert_near(cy_property_number(hills->properties, "depth", 0), 2, 0);
    const cy_map_layer* sky = layer_named(map, "sky");
    assert_true(sky->kind == CY_LAYER_IMAGE && sky->tilemap.layout.repeat_x && !sky->tilemap.layout.repeat_y);
    assert_vector(sky->tilemap.cell_size, 24, 10);
    assert_true(layer_named(map, "walls")->tilemap.hidden);
    assert_int_equal(map->background, 0x102030ff);
}

TEST(properties_keep_their_types) {
    const cy_map* map = load_map(FIXTURES "layers.tmx");
    const cy_property* list = map->properties;
    assert_int_equal(cy_property_find(list, "dark")->kind, CY_PROPERTY_BOOL);
    assert_near(cy_property_number(list, "gravity", 0), 9.75, 0);
    assert_near(cy_property_number(list, "lives", 0), -3, 0);
    assert_near(cy_property_number(list, "story", 4), 4, 0);
    assert_string_equal(cy_property_text(list, "story", ""), "Zoë & 地図\ntwo lines");
    assert_string_equal(cy_map_object_find(map, cy_property_text(list, "door", ""))->name, "exit");
    assert_near(cy_property_number(cy_property_find(list, "wind")->members, "speed", 0), 1.5, 0);
}

TEST(objects_have_their_shapes_and_middles) {
    const cy_map* map = load_map(FIXTURES "layers.tmx");
    const cy_map_object* door = cy_map_object_find(map, "exit");
    assert_vector(door->position, 60, 16);
    assert_near(door->rotation, CY_PI / 2, 1e-6);
    assert_int_equal(cy_map_object_find(map, "start")->shape, CY_OBJECT_POINT);
    assert_vector(cy_map_object_find(map, "start")->position, 8.5, 48);
    assert_int_equal(cy_map_object_find(map, "5")->point_count, 3);
    assert_vector(cy_map_object_find(map, "5")->points[1], 10.5, -2);
    assert_string_equal(cy_map_object_find(map, "6")->text, "Keep <out>");
    assert_int_equal(cy_map_object_find(map, "9")->shape, CY_OBJECT_ELLIPSE);
    // It stands on the middle of its bottom edge, moved by its group and by its tileset's offset.
    assert_vector(cy_map_object_find(map, "7")->position, 60 - 6 + 2, 33 - 14 + 3 - 3);
    assert_null(cy_map_object_find(map, "nobody"));
}

TEST(an_instance_overrides_its_template_and_that_its_tile) {
    const cy_map* map = load_map(FIXTURES "layers.tmx");
    const cy_map_object* rich = cy_map_object_find(map, "1");
    const cy_map_object* plain = cy_map_object_find(map, "2");
    assert_string_equal(rich->name, "gem");
    assert_string_equal(rich->type, "coin");
    assert_vector(rich->position, 28, 32);
    assert_near(cy_property_number(rich->properties, "worth", 0), 50, 0);
    assert_near(cy_property_number(plain->properties, "worth", 0), 5, 0);
    assert_int_equal(cy_property_find(rich->properties, "glow")->color, 0xff201080);
    assert_string_equal(cy_property_text(rich->properties, "note", ""), FIXTURES "parts/gem.txt");
    assert_true(plain < rich);
}

TEST(tiles_stop_bodies_by_property_class_or_shape) {
    const cy_map* map = load_map(FIXTURES "layers.tmx");
    const cy_map_layer* ground = layer_named(map, "ground");
    assert_true(ground->tilemap.solid && !layer_named(map, "hills")->tilemap.solid);
    assert_true(tile_of(ground, 1)->collision == CY_TILE_SOLID && tile_of(ground, 1)->tag == 7);
    assert_int_equal(tile_of(ground, 2)->collision, CY_TILE_ONE_WAY);
    const cy_tile* drawn = tile_of(ground, 3);
    assert_true(drawn->collision == CY_TILE_SLOPE && drawn->left == 0 && drawn->right == 0.5f);
    const cy_tile* typed = tile_of(ground, 4);
    assert_true(typed->collision == CY_TILE_SLOPE && typed->left == 0.5f && typed->right == 1);
    assert_int_equal(tile_of(ground, 8)->collision, CY_TILE_OPEN);
    assert_int_equal(tile_of(layer_named(map, "walls"), 8)->collision, CY_TILE_SOLID);

    map = load_map_as(
        (cy_map_def){.path = FIXTURES "layers.tmx", .rules = {{"COIN", CY_TILE_ONE_WAY, .tag = 3}}});
    assert_true(tile_of(map->layers, 5)->collision == CY_TILE_ONE_WAY && tile_of(map->layers, 5)->tag == 3);
}

TEST(a_collision_shape_becomes_the_nearest_kind_of_tile) {
    static const struct {
        const char* objects;
        cy_tile_collision collision;
        float left, right;
    } cases[] = {
        {"<object x='0.3' y='0' width='15.5' height='16'/>", CY_TILE_SOLID},
        {"<object x='0' y='8' width='16' height='8'/>", CY_TILE_SLOPE, 0.5f, 0.5f},
        {"<object x='0' y='0'><polygon points='0,0 16,16 0,16'/></object>", CY_TILE_SLOPE, 1, 0},
        {"<object x='0' y='12'><polyline points='0,0 16,-4'/></object>", CY_TILE_SLOPE, 0.25f, 0.5f},
        {"<object x='0' y='0'><polygon points='0,0 16,0 0,16'/></object>", CY_TILE_SOLID},
        {"<object x='0' y='0'><polyline points='0,0 16,0'/></object>", CY_TILE_ONE_WAY},
        {"<object class='one_way' x='0' y='0' width='16' height='4'/>", CY_TILE_ONE_WAY},
        {"<object x='4' y='4'><point/></object>", CY_TILE_OPEN},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        const char* text = replaced(TMX(1, 1) "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                                              "<image source='a.png' width='16' height='16'/>"
                                              "<tile id='0'><objectgroup>@</objectgroup></tile></tileset>"
                                              "<layer><data encoding='csv'>1</data></layer></map>",
                                    "@", cases[i].objects);
        const cy_tile* tile = tile_at(load_map(scratch_write("shape.tmx", text))->layers, 0, 0);
        assert_int_equal(tile->collision, cases[i].collision);
        assert_true(tile->left == cases[i].left && tile->right == cases[i].right);
    }
}

TEST(a_tile_can_have_a_path_cost) {
    for (int never = 0; never < 2; never++) {
        const char* text = replaced(
            TMX(1, 1) "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                      "<image source='a.png' width='16' height='16'/><tile id='0'><properties>"
                      "<property name='path_cost' type='float' value='@'/></properties></tile></tileset>"
                      "<layer><data encoding='csv'>1</data></layer></map>",
            "@", never ? "-1" : "2.5");
        assert_true(tile_at(load_map(scratch_write("cost.tmx", text))->layers, 0, 0)->path_cost ==
                    (never ? INFINITY : 2.5f));
    }
}

TEST(each_path_is_relative_to_the_file_that_holds_it) {
    copy_fixture("sets/blocks.tsx", "sets/t.tsx");
    const cy_map* map =
        load_map(scratch_write("maps/a.tmx", TMX(1, 1) "<tileset firstgid='5' source='../sets/t.tsx'/>"
                                                       "<layer><data encoding='csv'>6</data></layer></map>"));
    assert_string_equal(image_of(tile_at(map->layers, 0, 0)), scratch_path("sets/img/blocks.png"));
    assert_int_equal(tile_at(map->layers, 0, 0)->frame.index, 1);
}

#define WITH_DATA(attributes, data) \
    TMX(2, 1) BLOCKS "\n<layer><data " attributes ">" data "</data></layer></map>"

TEST(a_bad_map_is_refused_with_place_and_cause) {
    static const char* const cases[][2] = {
        {"", "bad.tmx: the file is empty"},
        {"1,2,3", "neither XML nor a JSON object"},
        {"<level/>", "bad.tmx:1:1: this is not a Tiled map or an LDtk project"},
        {"<tileset tilewidth='8'/>", "but a tileset; load a map that uses it"},
        {TMX(0, 1) "</map>", "bad.tmx:1:6: \"width\" must be a whole number"},
        {"<map orientation='round' width='1' height='1' tilewidth='8' tileheight='8'/>",
         "one of: orthogonal, isometric, staggered, hexagonal"},
        {WITH_DATA("encoding='csv'", "1,9"),
         "bad.tmx:2:8: column 1, row 0 holds the tile 9, which no tileset has"},
        {WITH_DATA("encoding='csv'", "1 "), "fewer than the 2 cells"},
        {WITH_DATA("encoding='csv'", "1,2,3"), "more than the 2 cells"},
        {WITH_DATA("encoding='csv'", "1;2"), "value 1 of the CSV is not a tile id"},
        {WITH_DATA("encoding='base64'", "AQAAAAEA*AA="), "not base64 from \"*AA=\" on"},
        {WITH_DATA("encoding='base64' compression='zlib'", "AQAAAAEAAAA="), "is neither zlib nor gzip"},
        {WITH_DATA("encoding='base64' compression='lzma'", "AQAAAAEAAAA="), "one of: zlib, gzip, zstd"},
        {TMX(1, 1) "<layer tintcolor='red'/></map>", "\"red\" is not a colour"},
        {TMX(1, 1) "<objectgroup><object x='1,5'/></objectgroup></map>", "with a point and no comma"},
        {TMX(1, 1) BLOCKS "<objectgroup><object gid='9'/></objectgroup></map>", "no tileset has the tile 9"},
        {TMX(1, 1) "<tileset firstgid='1' source='bad.tmx'/></map>",
         "names this as a tileset, but it is not one"},
        {TMX(1, 1) "<tileset firstgid='1'><tile id='0'><properties><property name='solid' value='yes'/>"
                   "</properties></tile></tileset></map>",
         "\"solid\" must be true, false or a number"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_text_refused(cases[i][0], CY_MAP_INVALID, cases[i][1]);
    }
    assert_text_refused(TMX(1, 1) "\n<tileset firstgid='1' source='gone.tsx'/></map>", CY_FILE_MISSING,
                        "bad.tmx:2:1: ");
    assert_refused(scratch_path("bad.tmx"), CY_FILE_MISSING, "gone.tsx");
    assert_text_refused("// level one\n{}", CY_SYNTAX, "bad.tmx:1:1: JSON cannot have comments");
    assert_refused(scratch_path("none.tmx"), CY_FILE_MISSING, "none.tmx");
}

RUN_TESTS(cmocka_unit_test(every_encoding_gives_the_same_cells),
          cmocka_unit_test(zstd_gives_them_too_or_says_what_to_do),
          cmocka_unit_test(json_gives_the_same_map_as_xml),
          cmocka_unit_test(chunks_of_an_infinite_map_keep_their_places),
          cmocka_unit_test(layers_take_on_what_their_groups_have),
          cmocka_unit_test(properties_keep_their_types),
          cmocka_unit_test(objects_have_their_shapes_and_middles),
          cmocka_unit_test(an_instance_overrides_its_template_and_that_its_tile),
          cmocka_unit_test(tiles_stop_bodies_by_property_class_or_shape),
          cmocka_unit_test(a_collision_shape_becomes_the_nearest_kind_of_tile),
          cmocka_unit_test(a_tile_can_have_a_path_cost),
          cmocka_unit_test(each_path_is_relative_to_the_file_that_holds_it),
          cmocka_unit_test(a_bad_map_is_refused_with_place_and_cause))
