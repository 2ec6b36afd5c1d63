// A world goes on from its bytes as it would have without them.
#include "base/digest.h"
#include "portable/trip.h"
#include "sim/chaos.h"
#include "sim/portable/format.h"

TEST(a_world_that_is_saved_and_loaded_at_every_step_plays_as_an_unbroken_one) {
    for (uint32_t seed = 0; seed < 4; seed++) {
        cy_world* unbroken = cy_world_create(&(cy_world_def){&chaos_game, seed, .log = &silent_log}, NULL);
        cy_world* world = cy_world_clone(unbroken, NULL);
        for (int step = 0; step < 350; step++) {
            cy_world* next = carried(world, &chaos_game);
            cy_world_destroy(world);
            world = next;
            run_steps(world, 1);
            run_steps(unbroken, 1);
            assert_alike(unbroken, world);
            check_chaos(world);
        }
        // Even the slots, which the hash leaves out.
        assert_memory_equal(cy_singleton(world, Census), cy_singleton(unbroken, Census), sizeof(Census));
        assert_true(cy_singleton(world, Census)->deeds > 1000);
        cy_world_destroy(world);
        cy_world_destroy(unbroken);
    }
}

TEST(a_world_opens_without_its_game_with_the_same_hash_and_dump) {
    cy_world* worlds[] = {first_world(), world_of(&chaos_game)};
    run_steps(worlds[1], 150);
    for (int i = 0; i < 2; i++) {
        cy_bytes bytes = bytes_of(worlds[i]);
        cy_world* opened = cy_world_open("saved", bytes, NULL, NULL, NULL);
        cy_free(NULL, bytes.data);
        char *expected = cy_world_dump(worlds[i]), *dump = cy_world_dump(opened);
        assert_string_equal(dump, expected);
        cy_free(NULL, expected);
        cy_free(NULL, dump);
        cy_world_destroy(opened);
        cy_world_destroy(worlds[i]);
    }
}

TEST(a_file_of_version_1_opens_whole) {
    cy_world *expected = first_world(), *stored = stored_first_world(&first_game);
    assert_alike(expected, stored);
    assert_ok(cy_world_error(stored)->code);
    cy_world_destroy(expected);
    cy_world_destroy(stored);
}

CY_STRUCT(Padded, (bool, flag), (double, wide), (char, text, 5), (int16_t, narrow));
CY_STRUCT(Large, (bool, flag), (Padded, many, 100), (char, story, 3000), (float, last));
CY_COMPONENT(Padded);
CY_SINGLETON(Large);

static const cy_game padded_game = {.types = {&Padded_type, &Large_type}};

static void fill(Padded* value, int filler) {
    memset(value, filler, sizeof *value);
    value->flag = true;
    value->wide = 2.5;
    memcpy(value->text, "hi\0\0", 5);
    value->narrow = -2;
}

static cy_world* padded_world(int filler) {
    cy_world* world = world_of(&padded_game);
    Large* large = memset(cy_singleton(world, Large), filler, sizeof *large);
    large->flag = false;
    large->last = 1;
    memset(large->story, 0, sizeof large->story);
    for (int i = 0; i < 300; i++) {
        fill(cy_add(world, cy_spawn(world), Padded, 0), filler);
        fill(&large->many[i % 100], filler);
    }
    return world;
}

TEST(padding_reaches_neither_the_file_nor_the_hash) {
    cy_world *clean = padded_world(0), *dirty = padded_world(0xa5);
    cy_bytes expected = bytes_of(clean), bytes = bytes_of(dirty);
    assert_int_equal(bytes.size, expected.size);
    assert_memory_equal(bytes.data, expected.data, bytes.size);
    Large* large = cy_singleton(dirty, Large);
    large->story[2999] = large->many[99].text[4] = 'x';
    assert_alike(clean, dirty);
    large->many[99].narrow = 0;
    cy_error error;
    cy_world_compare(clean, dirty, &error);
    assert_string_equal(error.message, "step 0: Large.many[99].narrow is 0, not -2");
    cy_free(NULL, expected.data);
    cy_free(NULL, bytes.data);
    cy_world_destroy(clean);
    cy_world_destroy(dirty);
}

// As 32-bit x86 lays it out.
#pragma pack(push, 4)
typedef struct tight {
    bool flag;
    double wide;
    char text[5];
    int16_t narrow;
} tight;
#pragma pack(pop)

TEST(a_machine_that_pads_less_has_the_same_hash_and_reads_the_same_files) {
    const cy_field fields[] = {{"flag", &cy_layout_of_bool, 0},
                               {"wide", &cy_layout_of_double, offsetof(tight, wide)},
                               {"text", &cy_layout_of_char, offsetof(tight, text), 5},
                               {"narrow", &cy_layout_of_int16_t, offsetof(tight, narrow)}};
    const cy_type type = {&(const cy_layout){"Padded", CY_KIND_STRUCT, sizeof(tight), 4, fields}};
    const cy_game game = {.types = {&type, &Large_type}};
    assert_true(sizeof(tight) < sizeof(Padded));
    cy_world *world = padded_world(0), *there = carried(world, &game), *back = carried(there, &padded_game);
    assert_int_equal(cy_world_hash(there), cy_world_hash(world));
    assert_alike(world, back);
    cy_world_destroy(world);
    cy_world_destroy(there);
    cy_world_destroy(back);
}

TEST(every_bit_of_every_item_changes_the_digest_on_every_lane_set) {
    static uint8_t bytes[2 * CY_DIGEST_BATCH + 77];
    uint64_t plain = cy_digest_of(bytes, sizeof bytes), previous = plain;
    for (size_t bit = 0; bit < sizeof bytes * 8; bit += 7) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        uint64_t changed = cy_digest_of(bytes, sizeof bytes);
        assert_true(changed != plain && changed != previous);
        previous = changed;
    }
    for (cy_lane_set set = CY_LANES_SCALAR; set < CY_LANE_SETS; set++) {
        assert_int_equal(CY_LANES_PICK(set, cy_digest_stripes)(1, bytes, 1600),
                         cy_digest_stripes_scalar(1, bytes, 1600));
    }
    cy_digest digest;
    cy_digest_start(&digest);
    for (size_t done = 0, piece = 1; done < sizeof bytes; done += piece, piece = piece * 7 % 1021) {
        piece = piece < sizeof bytes - done ? piece : sizeof bytes - done;
        memcpy(cy_digest_room(&digest), bytes + done, piece);
        cy_digest_advance(&digest, piece);
    }
    assert_int_equal(cy_digest_finish(&digest), previous);
}

TEST(the_saved_parameters_hold_but_for_the_view_and_for_files_that_have_moved) {
    const cy_game game = {0};
    cy_world_def def = {
        &game, 5, {{"hard", "1"}, {"level", "/old/a.txt", .is_path = true}, {"art", "old", true}}};
    cy_world* world = cy_world_create(&def, NULL);
    cy_bytes bytes = bytes_of(world);
    def = (cy_world_def){
        &game,
        9,
        {{"hard", "0"}, {"level", "/new/a.txt", .is_path = true}, {"skin", "new", true}, {"easy", "1"}}};
    cy_world* loaded = cy_world_load(&def, NULL, bytes, NULL);
    const cy_catalog* catalog = cy_world_catalog(loaded);
    assert_alike(world, loaded);
    assert_int_equal(cy_world_seed(loaded), 5);
    assert_string_equal(cy_param(catalog, "hard"), "1");
    assert_string_equal(cy_param(catalog, "level"), "/new/a.txt");
    assert_string_equal(cy_param(catalog, "skin"), "new");
    assert_true(!cy_param(catalog, "art") && !cy_param(catalog, "easy"));
    cy_free(NULL, bytes.data);
    cy_world_destroy(world);
    cy_world_destroy(loaded);
}

CY_STRUCT(Secret, (int, code));

// A program that only reads a buffer has no layout for its items, so the file's must last as long as any copy
// does.
TEST(items_of_a_type_that_the_game_does_not_show_outlive_their_file_and_world) {
    cy_world* world = world_of(&chaos_game);
    cy_actor imp = cy_first(world, Imp);
    ((Secret*)cy_buffer_resize_as(world, &cy_get(world, imp, Imp)->hoard, &cy_layout_of_Secret, 1))->code =
        42;
    cy_world* loaded = carried(world, &chaos_game);
    cy_snapshot* snapshot = cy_snapshot_create(loaded);
    cy_world_destroy(loaded);
    cy_world* other = world_of(&chaos_game);
    assert_ok(cy_world_restore(other, snapshot));
    cy_snapshot_destroy(snapshot);
    assert_alike(world, other);
    assert_int_equal(((const Secret*)cy_buffer_items(other, cy_get(other, imp, Imp)->hoard))->code, 42);
    cy_world_destroy(other);
    cy_world_destroy(world);
}

RUN_TESTS(cmocka_unit_test(a_world_that_is_saved_and_loaded_at_every_step_plays_as_an_unbroken_one),
          cmocka_unit_test(a_world_opens_without_its_game_with_the_same_hash_and_dump),
          cmocka_unit_test(a_file_of_version_1_opens_whole),
          cmocka_unit_test(padding_reaches_neither_the_file_nor_the_hash),
          cmocka_unit_test(a_machine_that_pads_less_has_the_same_hash_and_reads_the_same_files),
          cmocka_unit_test(every_bit_of_every_item_changes_the_digest_on_every_lane_set),
          cmocka_unit_test(the_saved_parameters_hold_but_for_the_view_and_for_files_that_have_moved),
          cmocka_unit_test(items_of_a_type_that_the_game_does_not_show_outlive_their_file_and_world))
