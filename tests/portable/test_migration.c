// A world of first.c's game, in versions that have changed in every way.
#include "portable/trip.h"

CY_ENUM(Mood, FURIOUS, BORED, CALM);
CY_ENUM(Keys, GOLD = 1, GREEN = 2, RED = 8);
CY_STRUCT(Item, (bool, is_new), (int64_t, count), (int, kind));
CY_STRUCT(Hero, (cy_buffer, visits), (Keys, keys), (double, health), (int, luck), (Mood, mood),
          (char, name, 4), (int16_t, marks, 5), (int, debt), (float, glow), (cy_buffer, bag));
CY_STRUCT(Goblin, (cy_actor, foe), (int, rage), (int, hp));
CY_STRUCT(Quest, (int, reward), (int, stage), (int, rings));
CY_STRUCT(Almanac, (int, year));
CY_STRUCT(Bell, (int, pitch));
CY_STRUCT(Payment, (int, tip), (int64_t, gold));

EVENT_HOOK(hear) {
    const Bell* bell = cy_event_as(event, Bell);
    note("heard %d", bell ? bell->pitch : 0);
}

TIMER_HOOK(ring) {
    note("timer %d at %d", tag, (int)cy_steps(world));
}

PLAIN_HOOK(open_almanac) {
    ((Almanac*)data)->year = 1200 + cy_singleton(world, Quest)->stage;
}

static void pay(cy_world* world UNUSED, const void* data) {
    note("paid %d", (int)((const Payment*)data)->gold);
}

// Makes the notes by which a buffer's items are known.
PLAIN_HOOK(pack) {
    Hero* hero = data;
    cy_buffer_resize(world, &hero->bag, Item, 0);
    cy_buffer_resize(world, &hero->visits, int64_t, 0);
}

CY_COMPONENT(Hero, .start = pack, .event = hear, .initial = &(const Hero){.luck = 7, .debt = 1});
CY_COMPONENT(Goblin, .needs = {&cy_motion_type}, .timer = ring);
CY_SINGLETON(Quest, .initial = &(const Quest){.reward = 50});
CY_SINGLETON(Almanac, .start = open_almanac);
CY_EVENT(Bell);
CY_COMMAND(Payment, .apply = pay);

static void enter_hall(cy_world* world UNUSED) {
    note("hall");
}

static const cy_scene hall = {.name = "hall", .start = enter_hall};
static const cy_scene vault = {.name = "vault"};
static const cy_scene yard = {.name = "yard"};

static const cy_game second_game = {
    .name = "dungeon",
    .version = 2,
    .types = {&Almanac_type, &Payment_type, &Bell_type, &Quest_type, &Goblin_type, &Hero_type},
    .scenes = {&hall, &yard, &vault},
    .actions = {{"jump"}, {"hit"}, {"roll"}},
    .renames = {{"Orc", "Brute"},
                {"Brute", "Goblin"},
                {"Hero.hp", "Hero.health"},
                {"Mood.ANGRY", "Mood.FURIOUS"},
                {"Bribe", "Payment"},
                {"cellar", "vault"},
                {"dodge", "roll"}},
};

static Hero* hero_in(cy_world* world) {
    return cy_get(world, cy_first(world, Hero), Hero);
}

TEST(fields_follow_their_names_through_reordering_renaming_and_widening) {
    cy_world* world = stored_first_world(&second_game);
    const Hero* hero = hero_in(world);
    assert_true(hero->health == -3);
    assert_int_equal(hero->mood, FURIOUS);
    assert_int_equal(hero->keys, RED | GOLD);
    assert_int_equal(hero->luck, 7);
    assert_int_equal(hero->debt, 1);
    assert_string_equal(hero->name, "Zo");
    assert_memory_equal(hero->marks, ((int16_t[]){1, 2, 3, 0, 0}), sizeof hero->marks);
    assert_memory_equal(cy_singleton(world, Quest), (&(Quest){50, 3, 2}), sizeof(Quest));
    assert_int_equal(cy_singleton(world, Almanac)->year, 1203);
    assert_string_equal(cy_scene_name(world), "vault");
    assert_true(cy_held(world, 0, "roll") && cy_pressed(world, 0, "roll") && !cy_pressed(world, 0, "hit"));
    const Goblin* goblin = cy_get(world, cy_first(world, Goblin), Goblin);
    assert_int_equal(goblin->rage, 2);
    assert_int_equal(goblin->foe, cy_first(world, Hero));
    cy_world_destroy(world);
}

TEST(a_buffers_items_follow_their_type_and_one_that_is_gone_is_freed) {
    cy_world* world = stored_first_world(&second_game);
    const Hero* hero = hero_in(world);
    const Item* items = cy_buffer_items(world, hero->bag);
    assert_int_equal(cy_buffer_count(world, hero->bag), 2);
    assert_true(items[1].kind == 7 && items[1].count == 9 && !items[1].is_new);
    assert_int_equal(((const int64_t*)cy_buffer_items(world, hero->visits))[2], 4000000000);
    assert_non_null(cy_buffer_resize(world, &hero_in(world)->bag, Item, 3));
    cy_bytes bytes = bytes_of(world);
    assert_in_range(bytes.size, 1000, 20000);
    cy_free(NULL, bytes.data);
    cy_world_destroy(world);
}

TEST(timers_tweens_subscriptions_and_commands_go_on) {
    cy_world* world = stored_first_world(&second_game);
    assert_true(hero_in(world)->glow == 4);
    run_steps(world, 30);
    assert_true(hero_in(world)->glow == 8);
    cy_emit(world, Bell, 440);
    assert_notes("paid 12 timer 6 at 60 heard 440");
    cy_world_destroy(world);
}

TEST(a_timer_keeps_its_seconds_at_another_step_rate) {
    cy_game faster = second_game;
    faster.step_rate = 120;
    cy_world* world = stored_first_world(&faster);
    assert_near(cy_time(world), 0.5, 0);
    run_steps(world, 70);
    assert_notes("paid 12 timer 6 at 90");
    cy_world_destroy(world);
}

TEST(a_component_gets_those_that_it_has_come_to_need) {
    cy_world* world = stored_first_world(&second_game);
    cy_actor goblin = cy_first(world, Goblin);
    assert_true(cy_get(world, goblin, cy_transform)->scale.x == 1);
    assert_result(cy_remove(world, goblin, cy_motion), CY_COMPONENT_NEEDED);
    cy_world* again = carried(world, &second_game);
    assert_alike(world, again);
    assert_ok(cy_world_error(again)->code);
    cy_destroy(world, goblin);
    assert_int_equal(cy_count(world, cy_motion), 0);
    cy_world_destroy(again);
    cy_world_destroy(world);
}

TEST(what_is_lost_is_named_and_a_field_of_zeros_is_no_loss) {
    cy_world* world = stored_first_world(&second_game);
    assert_result(cy_world_error(world)->code, CY_WORLD_TRIMMED);
    assert_string_equal(
        cy_world_error(world)->message,
        "saved: not carried over: Curse, which is gone; Weather, which is gone; "
        "Hero.name, which no longer fits; Hero.hearts, which is gone; "
        "Hero.debt, which no longer fits; Hero.diary, which is gone; 1 tween of what is gone");
    cy_world_destroy(world);
}

CY_STRUCT(OldCurse, (int64_t, turns));

static void carry_the_rest(cy_world* world, cy_old_world* old) {
    cy_actor cursed = cy_old_actor(old, "Curse", 0);
    int hearts = 0, rain = 0, mark = 0;
    int8_t debt = 3;
    OldCurse curse = {0};
    assert_true(cy_old_get(old, cursed, "Hero.hearts", int, &hearts) &&
                cy_old_get(old, cursed, "Curse", OldCurse, &curse));
    assert_true(cy_old_get(old, 0, "Weather.rain", int, &rain) &&
                cy_old_get(old, cursed, "Hero.marks[2]", int, &mark));
    assert_false(cy_old_get(old, cursed, "Hero.debt", int8_t, &debt) ||
                 cy_old_get(old, cursed, "Orc.rage", int, &mark) ||
                 cy_old_get(old, cursed, "Hero.nothing", int, &mark) || cy_old_actor(old, "Curse", 1));
    cy_get(world, cursed, Hero)->health = hearts * 10 - (double)curse.turns;
    note("version %d, rain %d, mark %d, debt %d", cy_old_version(old), rain, mark, debt);
}

TEST(the_hook_reads_what_is_gone_which_is_then_no_loss) {
    cy_game game = second_game;
    game.migrate = carry_the_rest;
    cy_world* world = stored_first_world(&game);
    assert_true(hero_in(world)->health == 46);
    assert_notes("version 1, rain 1, mark 3, debt 3");
    assert_string_equal(
        cy_world_error(world)->message,
        "saved: not carried over: Hero.name, which no longer fits; Hero.debt, which no longer fits; "
        "Hero.diary, which is gone; 1 tween of what is gone");
    cy_world_destroy(carried(world, &game));
    assert_notes("");
    cy_world_destroy(world);
}

TEST(a_world_whose_scene_is_gone_keeps_its_singletons_and_starts_the_first) {
    cy_game game = second_game;
    game.scenes[2] = NULL;
    cy_world* world = stored_first_world(&game);
    assert_notes("hall");
    assert_string_equal(cy_scene_name(world), "hall");
    assert_int_equal(cy_world_measure(world).actors, 0);
    assert_int_equal(cy_singleton(world, Quest)->rings, 2);
    assert_contains(cy_world_error(world)->message, "the scene \"cellar\" with its actors");
    cy_world_destroy(world);
}

TEST(an_old_name_can_be_used_again) {
    cy_game game = second_game;
    game.renames[7] = (cy_rename){"Goblin.hp", "Goblin.rage"};
    game.renames[8] = (cy_rename){"Quest.rings", "Quest.reward"};
    cy_world* world = stored_first_world(&game);
    assert_memory_equal(cy_singleton(world, Quest), (&(Quest){2, 3, 0}), sizeof(Quest));
    cy_singleton(world, Quest)->rings = 9;
    cy_world* again = carried(world, &game);
    assert_alike(world, again);
    cy_world_destroy(again);
    cy_world_destroy(world);

    cy_error error;
    game.renames[8].to = "reward";
    assert_null(cy_world_create(&(cy_world_def){.game = &game}, &error));
    assert_contains(error.message, "renames[8] needs two names");
}

static int grid_columns;

static void load_grid(cy_catalog* catalog) {
    static const cy_tile tiles[] = {{0}, {.collision = CY_TILE_SOLID}};
    static const cy_cell cells[] = {1, 1, 1, 1, 1, 1};
    cy_catalog_read(catalog, "level.txt");
    cy_define_tileset(catalog, "rock", tiles, 2);
    if (grid_columns) {
        cy_define_grid(catalog, "cave", cells, grid_columns, 2);
    }
}

static cy_result read_level(void* user UNUSED, const char* path UNUSED, const cy_allocator* allocator,
                            cy_bytes* bytes, cy_error* error UNUSED) {
    *bytes = (cy_bytes){cy_alloc(allocator, 2), 1};
    bytes->data[0] = (uint8_t)('0' + grid_columns);
    return CY_OK;
}

static void note_reload(cy_world* world UNUSED) {
    note("reloaded");
}

TEST(a_layer_follows_a_map_that_has_changed_and_the_game_hears_of_it) {
    const cy_game game = {.load = load_grid, .reloaded = note_reload};
    const cy_world_def def = {.game = &game, .files = {read_level}, .log = &silent_log};
    grid_columns = 2;
    cy_world* world = cy_world_create(&def, NULL);
    cy_actor layer = cy_spawn_tilemap(world, &(cy_tilemap_def){"rock", "cave"});
    cy_bytes bytes = bytes_of(world);
    for (int round = 0; round < 3; round++) {
        cy_world_destroy(world);
        grid_columns = (int[]){2, 3, 0}[round];
        world = cy_world_load(&def, "saved", bytes, NULL);
        assert_notes(round ? "reloaded" : "");
        assert_int_equal(cy_tilemap_get(world, layer, 2, 1), round == 1);
        assert_result(cy_world_error(world)->code, round == 2 ? CY_WORLD_TRIMMED : CY_OK);
    }
    cy_world_destroy(world);
    cy_free(NULL, bytes.data);
}

RUN_TESTS(cmocka_unit_test(fields_follow_their_names_through_reordering_renaming_and_widening),
          cmocka_unit_test(a_buffers_items_follow_their_type_and_one_that_is_gone_is_freed),
          cmocka_unit_test(timers_tweens_subscriptions_and_commands_go_on),
          cmocka_unit_test(a_timer_keeps_its_seconds_at_another_step_rate),
          cmocka_unit_test(a_component_gets_those_that_it_has_come_to_need),
          cmocka_unit_test(what_is_lost_is_named_and_a_field_of_zeros_is_no_loss),
          cmocka_unit_test(the_hook_reads_what_is_gone_which_is_then_no_loss),
          cmocka_unit_test(a_world_whose_scene_is_gone_keeps_its_singletons_and_starts_the_first),
          cmocka_unit_test(an_old_name_can_be_used_again),
          cmocka_unit_test(a_layer_follows_a_map_that_has_changed_and_the_game_hears_of_it))
