// Levels that are joined into a world, and what the editors' newer versions write.
#include <stdio.h>

#include "loading.h"

#define ROOM(x) \
    TMX(4, 4) \
    BLOCKS "<objectgroup><object id='1' type='chest' x='" #x "' y='8'><point/></object></objectgroup></map>"
#define LEVEL(name, x, depth) \
    "{\"identifier\":\"" name "\",\"iid\":\"" name "\",\"worldX\":" #x \
    ",\"worldY\":0,\"worldDepth\":" #depth ",\"pxWid\":64,\"pxHei\":64,\"layerInstances\":[]}"
#define PROJECT(version, layout, levels) \
    "{\"jsonVersion\":\"" version "\",\"worldLayout\":\"" layout \
    "\",\"defs\":{\"layers\":[],\"tilesets\":[]},\"levels\":[" levels "]}"

CY_STRUCT(Walker, (int, entries));

static void count_entry(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)world, (void)self;
    ((Walker*)data)->entries += cy_event_as(event, cy_level_entered) != NULL;
}

CY_COMPONENT(Walker, .event = count_entry);

static void make_chest(cy_world* world, cy_actor actor, const cy_map_object* object) {
    (void)object;
    cy_add(world, actor, cy_collider, .radius = 1);
}

static void update(cy_world* world) {
    cy_spawn_levels(world, &(cy_map_spawn_def){.map = "land", .spawners = {{"chest", make_chest}}});
}

static void load(cy_catalog* catalog) {
    cy_load_levels(catalog, &(cy_map_def){.name = "land", .path = scratch_path("land")});
}

static cy_world* open_land(const char* text, cy_error* error) {
    static const cy_scene scene = {.name = "land", .update = update};
    static const cy_game game = {
        .name = "land", .types = {CY_LEVEL_TYPES, &Walker_type}, .scenes = {&scene}, .load = load};
    scratch_write("land", text);
    cy_world* world = cy_world_create(&(cy_world_def){.game = &game, .files = cy_folder_files(NULL)}, error);
    if (world) {
        cy_actor walker = cy_singleton(world, cy_camera)->target = cy_spawn_at(world, cy_vec(0, 0));
        cy_add(world, walker, cy_traveller, .reach = 8);
        cy_add(world, walker, Walker, 0);
    }
    return world;
}

static const char* walk_to(cy_world* world, float x) {
    cy_teleport(world, cy_first(world, Walker), cy_vec(x, 8));
    assert_ok(cy_world_step(world, NULL));
    return cy_level_of(world, cy_first(world, Walker))->level;
}

TEST(walking_off_one_map_of_a_tiled_world_enters_the_next_and_a_chest_stays_open) {
    scratch_write("west.tmx", ROOM(8));
    scratch_write("east.tmx", ROOM(40));
    cy_world* world = open_land("{\"type\":\"world\",\"maps\":[{\"fileName\":\"west.tmx\",\"x\":0,\"y\":0},{"
                                "\"fileName\":\"east.tmx\",\"x\":64,\"y\":0}]}",
                                NULL);
    assert_string_equal(walk_to(world, 8), "west");
    assert_int_equal(cy_count(world, cy_collider), 1);
    assert_ok(cy_remember(world, cy_first(world, cy_collider), 7));
    assert_string_equal(walk_to(world, 60), "west");
    assert_int_equal(cy_count(world, cy_level), 2);
    assert_string_equal(walk_to(world, 100), "east");
    assert_int_equal(cy_count(world, cy_collider), 1);
    assert_vector(cy_position(world, cy_first(world, cy_collider)), 104, 8);
    assert_int_equal(cy_recall(world, cy_first(world, cy_collider)), 0);
    assert_near(cy_singleton(world, cy_camera)->bounds.x, 64, 0);
    assert_string_equal(walk_to(world, 900), "east");
    assert_string_equal(walk_to(world, 8), "west");
    assert_int_equal(cy_recall(world, cy_first(world, cy_collider)), 7);
    assert_int_equal(cy_get(world, cy_first(world, Walker), Walker)->entries, 3);
    assert_int_equal(cy_map_find(cy_world_catalog(world), "land/west")->neighbours[0].side, CY_EAST);
    cy_world_destroy(world);
}

TEST(ldtk_levels_lie_side_by_side_and_at_their_depths) {
    cy_world* world = open_land(
        PROJECT("1.5.3", "Free", LEVEL("Hall", 0, 0) "," LEVEL("Yard", 64, 0) "," LEVEL("Attic", 0, 1)),
        NULL);
    assert_string_equal(walk_to(world, 8), "Hall");
    assert_string_equal(walk_to(world, 70), "Yard");
    cy_get(world, cy_first(world, Walker), cy_traveller)->depth = 1;
    assert_string_equal(walk_to(world, 8), "Attic");
    assert_int_equal(cy_map_find(cy_world_catalog(world), "land/Hall")->neighbour_count, 2);
    cy_world_destroy(world);

    world =
        open_land(PROJECT("1.5.3", "LinearHorizontal", LEVEL("Hall", -1, 0) "," LEVEL("Yard", -1, 0)), NULL);
    assert_string_equal(walk_to(world, 70), "Yard");
    cy_world_destroy(world);
}

TEST(a_bad_world_is_refused_with_its_cause) {
    static const char* const cases[][2] = {
        {"{\"type\":\"world\",\"maps\":[{\"fileName\":\"gone.tmx\",\"x\":0,\"y\":0}]}", "gone.tmx"},
        {PROJECT("0.5.0", "Free", "{}"), "0.5.0"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_error error;
        assert_null(open_land(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_class_gives_its_defaults_and_an_object_its_own_values) {
    scratch_write("game.tiled-project",
                  "{\"propertyTypes\":[{\"name\":\"orc\",\"type\":\"class\",\"members\":["
                  "{\"name\":\"health\",\"type\":\"int\",\"value\":5},{\"name\":\"speed\",\"type\":\"float\","
                  "\"value\":2}]}]}");
    const char* path = scratch_write(
        "a.tmx",
        TMX(1,
            1) "<objectgroup><object id='1' type='orc'><properties>"
               "<property name='speed' type='float' value='9'/></properties></object></objectgroup></map>");
    const cy_map_object* orc = cy_map_object_find(
        load_map_as((cy_map_def){.path = path, .project = scratch_path("game.tiled-project")}), "1");
    assert_near(cy_property_number(orc->properties, "health", 0), 5, 0);
    assert_near(cy_property_number(orc->properties, "speed", 0), 9, 0);
}

TEST(what_tiled_1_12_added_is_read) {
    const cy_map* map = load_map(scratch_write(
        "a.tmx",
        "<map orientation='oblique' skewx='8' width='1' height='1' tilewidth='16' tileheight='16'>" BLOCKS
        "<layer name='shade' width='1' height='1' mode='screen'><data encoding='csv'>1</data></layer>"
        "<objectgroup><object id='1' width='8' height='20' opacity='0.25'><capsule/><properties>"
        "<property name='loot' type='list'><item type='int' value='3'/><item value='key'/></property>"
        "</properties></object></objectgroup></map>"));
    const cy_map_object* object = cy_map_object_find(map, "1");
    assert_int_equal(map->layout.orientation, CY_OBLIQUE);
    assert_vector(map->layout.skew, 8, 0);
    assert_int_equal(layer_named(map, "shade")->tilemap.blend, CY_BLEND_SCREEN);
    assert_int_equal(object->shape, CY_OBJECT_CAPSULE);
    assert_near(object->fade, 0.75, 0);
    const cy_property* item = cy_property_find(object->properties, "loot")->members;
    assert_near(item->number, 3, 0);
    assert_string_equal(item->next->text, "key");
}

TEST(an_embedded_image_is_drawn_and_solid_may_be_typed_as_text) {
    const program_result* encoded =
        run_program("base64", "-w0", SOURCE_DIR "/tests/sprites/fixtures/halves.bmp");
    char text[1024];
    snprintf(text, sizeof text,
             "<map width='1' height='1' tilewidth='4' tileheight='4'><tileset firstgid='1' tilewidth='4' "
             "tileheight='4' tilecount='1' columns='1'>"
             "<image format='bmp' width='4' height='4'><data encoding='base64'>%s</data></image>"
             "<tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>"
             "<layer name='a' width='1' height='1'><data encoding='csv'>1</data></layer></map>",
             encoded->output);
    assert_int_equal(tile_at(layer_named(load_map(scratch_write("a.tmx", text)), "a"), 0, 0)->collision,
                     CY_TILE_SOLID);
    assert_status(run_program(TOOL, "render", "a.tmx", "-o", "map.png"), 0);
    assert_status(
        run_program(TOOL, "render", (SOURCE_DIR "/tests/sprites/fixtures/halves.bmp"), "-o", "image.png"), 0);
    assert_status(run_program("cmp", "map.png", "image.png"), 0);
}

TEST(an_ldtk_entity_has_its_tags_and_tile) {
    const cy_map* map = load_map(scratch_write(
        "a.ldtk", "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"entities\":[{\"uid\":3}],\"layers\":[{\"uid\":1,"
                  "\"identifier\":\"Things\"}],\"tilesets\":[{\"uid\":2,\"identifier\":\"Set\",\"relPath\":"
                  "\"a.aseprite\","
                  "\"pxWid\":32,\"pxHei\":16,\"tileGridSize\":16,\"__cWid\":2,\"__cHei\":1}]},\"levels\":[{"
                  "\"identifier\":\"A\",\"pxWid\":32,\"pxHei\":32,\"layerInstances\":["
                  "{\"__identifier\":\"Things\",\"__type\":\"Entities\",\"__gridSize\":16,\"__cWid\":2,\"__"
                  "cHei\":2,\"layerDefUid\":1,\"entityInstances\":["
                  "{\"__identifier\":\"Bat\",\"iid\":\"b\",\"defUid\":3,\"__tags\":[\"Foe\"],\"__pivot\":[0,"
                  "0],\"px\":[0,0],\"width\":16,\"height\":16,"
                  "\"__tile\":{\"tilesetUid\":2,\"x\":16,\"y\":0,\"w\":16,\"h\":16}}]}]}]}"));
    const cy_map_object* bat = cy_map_object_find(map, "b");
    assert_true(cy_map_object_has_tag(bat, "foe") && !cy_map_object_has_tag(bat, "friend"));
    assert_ok(cy_spawn_map(map_world(), &(cy_map_spawn_def){.map = "map", .shows_entities = true}));
    const cy_renderable* look = cy_get(map_world(), cy_first(map_world(), cy_renderable), cy_renderable);
    assert_non_null(look);
    assert_vector(cy_frame_size(cy_world_catalog(map_world()), look->frame), 16, 16);
}

RUN_TESTS(cmocka_unit_test(walking_off_one_map_of_a_tiled_world_enters_the_next_and_a_chest_stays_open),
          cmocka_unit_test(ldtk_levels_lie_side_by_side_and_at_their_depths),
          cmocka_unit_test(a_bad_world_is_refused_with_its_cause),
          cmocka_unit_test(a_class_gives_its_defaults_and_an_object_its_own_values),
          cmocka_unit_test(what_tiled_1_12_added_is_read),
          cmocka_unit_test(an_embedded_image_is_drawn_and_solid_may_be_typed_as_text),
          cmocka_unit_test(an_ldtk_entity_has_its_tags_and_tile))
