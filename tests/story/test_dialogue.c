#include <coyote/sim.h>

#include "base/array.h"
#include "support/program.h"

#define NODE(title, body) "title: " title "\n---\n" body "===\n"

static const char shop[] =
    NODE("Shop", "Mole: Hello, {$name}. #portrait:happy\n"
                 "-> Buy <<if $gold >= 5>>\n    <<set $gold to $gold - 5>>\n    <<give sword {$gold}>>\n    "
                 "<<jump Thanks>>\n"
                 "-> Chat\n    <<if $gold == 0>>\n        Mole: Poor, eh?\n    <<else>>\n        Mole: Rich, "
                 "eh?\n    <<endif>>\n"
                 "-> Leave\n    <<stop>>\nMole: Bye.\n") NODE("Thanks", "It is heavy.\n");

CY_STRUCT(Ear, (char, heard, CY_FACT_BYTES), (int, endings));

static void hear(cy_world* world, cy_actor self, void* data, const cy_event* event) {
    (void)world, (void)self;
    const cy_dialogue_cue* cue = cy_event_as(event, cy_dialogue_cue);
    if (cue) {
        memcpy(((Ear*)data)->heard, cue->argument, CY_FACT_BYTES);
    }
    ((Ear*)data)->endings += cy_event_as(event, cy_dialogue_ended) != NULL;
}

CY_COMPONENT(Ear, .event = hear);

static void load(cy_catalog* catalog) {
    cy_load_dialogue(catalog, scratch_path("a.yarn"));
}

static const cy_game game = {.name = "talk",
                             .types = {CY_DIALOGUE_TYPES, &Ear_type},
                             .load = load,
                             .actions = {{"move", CY_ACTION_AXIS2}, {"talk"}}};

static cy_world* begin(const char* script, int gold) {
    scratch_write("a.yarn", script);
    cy_world* world = cy_world_create(
        &(cy_world_def){.game = &game, .files = cy_folder_files(NULL), .log = &silent_log}, NULL);
    cy_actor actor = cy_spawn(world);
    cy_add(world, actor, Ear, 0);
    assert_ok(cy_set_fact(world, "gold", gold));
    assert_ok(cy_start_dialogue(world, actor, &(cy_dialogue_def){"Shop"}));
    return world;
}

static void tap(cy_world* world, const char* action, float x, float y) {
    cy_input input = {0};
    assert_ok(cy_input_set(&input, world, 0, action, x, y));
    assert_ok(cy_world_step(world, &input));
    assert_ok(cy_world_step(world, NULL));
}

static cy_speech speech_of(const cy_world* world) {
    cy_speech speech = {"", "", ""};
    cy_dialogue_speech(world, cy_first(world, Ear), &speech);
    return speech;
}

TEST(a_line_is_revealed_by_time_or_at_once_and_a_choice_is_carried_out) {
    cy_world* world = begin(shop, 12);
    tap(world, "talk", 0, 0);
    assert_true(speech_of(world).shown > 0 && speech_of(world).shown < 0.2f);
    assert_string_equal(speech_of(world).speaker, "Mole");
    assert_string_equal(speech_of(world).portrait, "happy");
    tap(world, "talk", 1, 0);
    assert_near(speech_of(world).shown, 1, 0);
    assert_int_equal(speech_of(world).choice_count, 3);
    tap(world, "talk", 1, 0);
    assert_string_equal(speech_of(world).text, "It is heavy.");
    assert_string_equal(cy_get(world, cy_first(world, Ear), Ear)->heard, "sword 7");
    tap(world, "talk", 1, 0);
    tap(world, "talk", 1, 0);
    assert_int_equal(cy_count(world, cy_dialogue), 0);
    assert_int_equal(cy_get(world, cy_first(world, Ear), Ear)->endings, 1);
    cy_world_destroy(world);
}

TEST(a_closed_choice_is_not_offered_and_the_talk_goes_on_after_its_branch) {
    cy_world* world = begin(shop, 0);
    tap(world, "talk", 1, 0);
    assert_int_equal(speech_of(world).choice_count, 2);
    tap(world, "move", 0, -1);
    assert_string_equal(speech_of(world).choices[speech_of(world).choice], "Leave");
    tap(world, "move", 0, 1);
    tap(world, "talk", 1, 0);
    assert_string_equal(speech_of(world).text, "Poor, eh?");
    tap(world, "talk", 1, 0);
    tap(world, "talk", 1, 0);
    assert_string_equal(speech_of(world).text, "Bye.");
    cy_world_destroy(world);
}

TEST(a_snapshot_takes_back_a_choice) {
    cy_world* world = begin(shop, 12);
    tap(world, "talk", 1, 0);
    cy_snapshot* before = cy_snapshot_create(world);
    assert_ok(cy_snapshot_take(before, world));
    tap(world, "talk", 1, 0);
    assert_ok(cy_world_restore(world, before));
    assert_int_equal(cy_fact(world, "gold"), 12);
    assert_int_equal(speech_of(world).choice_count, 3);
    cy_snapshot_destroy(before);
    cy_world_destroy(world);
}

TEST(a_typed_name_stays_text) {
    cy_world* world = begin(shop, 3);
    char filled[64];
    assert_ok(cy_set_fact_text(world, "name", "[b]{$gold}%s"));
    assert_string_equal(cy_fill_in_facts(world, "{$name} {$gold * 2}", filled, sizeof filled),
                        "\\[b]{$gold}%s 6");
    assert_ok(cy_set_fact_text(world, "name", "éé"));
    assert_true(strlen(cy_fill_in_facts(world, "{$name}", filled, 4)) <= 3);
    assert_memory_equal(filled, "é", 2);
    assert_result(cy_set_fact(world, "", 1), CY_INVALID_ARGUMENT);
    cy_world_destroy(world);
}

TEST(a_script_that_never_speaks_ends_with_a_mistake) {
    scratch_write("a.yarn", NODE("Shop", "<<jump Shop>>\n"));
    cy_world* world = cy_world_create(
        &(cy_world_def){.game = &game, .files = cy_folder_files(NULL), .log = &silent_log}, NULL);
    cy_start_dialogue(world, cy_spawn(world), &(cy_dialogue_def){"Shop"});
    assert_contains(cy_world_error(world)->message, "a.yarn:3: the dialogue jumps in a circle");
    cy_world_destroy(world);
}

TEST(a_bad_script_is_refused_with_its_line) {
    static const char* const cases[][2] = {
        {NODE("A", "Hi.\n<<jump Nowhere>>\n"), "a.yarn:4"},
        {NODE("A", "<<if $a +>>\n<<endif>>\n"), "a.yarn:3"},
        {NODE("A", "<<endif>>\n"), "a.yarn:3"},
        {NODE("A", "<<if $a>>\nHi.\n"), "<<endif>>"},
        {NODE("A", "") NODE("A", ""), "two nodes have the title"},
        {NODE("A", "<<set $a to 1\n"), "a.yarn:3"},
        {"Hello.\n", "a.yarn:1"},
    };
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        cy_error error;
        scratch_write("a.yarn", cases[i][0]);
        assert_null(cy_world_create(&(cy_world_def){.game = &game, .files = cy_folder_files(NULL)}, &error));
        assert_result(error.code, CY_WORDS_INVALID);
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(the_tool_lists_what_there_is_to_translate_once_each) {
    scratch_write("a.yarn", NODE("A", "Mole: Say \"hi\".\n-> Yes\nMole: Yes\n"));
    assert_status(run_program(BIN_DIR "/coyote", "words", "a.yarn", "-o", "a.pot"), 0);
    assert_contains(scratch_read("a.pot", NULL), "#: a.yarn:3\nmsgid \"Say \\\"hi\\\".\"\nmsgstr \"\"\n");
    assert_contains(scratch_read("a.pot", NULL), "msgid \"Mole\"");
    assert_status(run_program("msgfmt", "a.pot"), 0);
}

RUN_TESTS(cmocka_unit_test(a_line_is_revealed_by_time_or_at_once_and_a_choice_is_carried_out),
          cmocka_unit_test(a_closed_choice_is_not_offered_and_the_talk_goes_on_after_its_branch),
          cmocka_unit_test(a_snapshot_takes_back_a_choice), cmocka_unit_test(a_typed_name_stays_text),
          cmocka_unit_test(a_script_that_never_speaks_ends_with_a_mistake),
          cmocka_unit_test(a_bad_script_is_refused_with_its_line),
          cmocka_unit_test(the_tool_lists_what_there_is_to_translate_once_each))
