// Who is let in, and what a player can do once inside.
#include "net/address.h"
#include "net/hall.h"
#include "net/seat/driver.h"

static void assert_refused(cy_online_def def, const char* reason) {
    const guest* who = arrive(def);
    play_for(5.5);
    assert_int_equal(who->status->phase, CY_ONLINE_OVER);
    assert_result(who->status->error.code, CY_REFUSED);
    assert_contains(who->status->error.message, reason);
}

static void load_map(cy_catalog* catalog) {
    cy_catalog_read(catalog, "maps/cave.txt");
}

static cy_result read_map(void* text, const char* path, const cy_allocator* allocator, cy_bytes* bytes,
                          cy_error* error) {
    (void)path;
    (void)error;
    *bytes = (cy_bytes){(uint8_t*)cy_copy_text(allocator, text), strlen(text)};
    return CY_OK;
}

TEST(another_game_version_flag_or_map_is_refused_with_the_reason) {
    open_hall();
    static cy_game game, other;
    game = arena_game;
    game.load = load_map;
    const cy_online_def def = {{&game, .files = {read_map, "##\n"}}, .seats = 1};
    const guest* first = arrive(def);
    cy_online_def changed = def;
    changed.world.game = &other;
    other = game;
    other.name = "chess";
    assert_refused(changed, "the game is arena there, and chess here");
    other = game;
    other.version = 2;
    assert_refused(changed, "the game's version is 1 there, and 2 here");
    other = game;
    other.actions[2].name = "point";
    assert_refused(changed, "the list of actions is");
    changed = def;
    changed.world.params[0] = (cy_param_def){"area", "2"};
    assert_refused(changed, "this game has --area, and it has not");
    changed = def;
    changed.world.files.user = "#.\n";
    assert_refused(changed, "the file cave.txt is");

    changed.world.files.user = "##\r\n";
    const guest* alike = arrive(changed);
    play_for(3);
    assert_agree(first, alike);
    assert_int_equal(first->status->stalls, 0);
}

TEST(a_full_room_and_a_mistyped_code_are_refused) {
    open_hall();
    arrive((cy_online_def){.players = 3});
    assert_refused((cy_online_def){.players = 2}, "too few free seats");
    assert_refused((cy_online_def){.room = "hill", .joins_only = true}, "there is no room with that code");
    for (int i = 0; i < 24; i++) {
        assert_int_equal(arrive((cy_online_def){.watches = true})->status->phase, CY_ONLINE_LOBBY);
    }
    assert_refused((cy_online_def){.watches = true}, "the room is full");
    assert_int_equal(arrive((cy_online_def){0})->status->seat, 3);
}

TEST(a_relays_code_is_long_has_its_shard_and_is_found_however_it_is_typed) {
    open_hall();
    const guest *host = arrive((cy_online_def){.room = ""}), *other = arrive((cy_online_def){.room = ""});
    const char* code = host->status->room;
    assert_true(strlen(code) == 11 && strspn(code, CY_CODE_LETTERS "-") == 11);
    assert_string_not_equal(code, other->status->room);
    char typed[CY_CODE_BYTES];
    assert_true(cy_code_clean(code, typed));
    assert_int_equal(cy_code_shard(typed), host->online->hello.shard);
    for (char* letter = typed; *letter; letter++) {
        *letter |= ' ';
    }
    const guest* friend =
        arrive((cy_online_def){.room = typed, .joins_only = true, .name = "%s\033[2J<b>Zoë\n"});
    play_for(0.3);
    assert_int_equal(friend->status->seat, 1);
    assert_string_equal(host->status->seats[1].name, "%s?[2J<b>Zoë?");
}

TEST(links_are_read_as_people_paste_them) {
    static const char* const cases[][3] = {
        {" abcde-fghjk\n", "", "abcde-fghjk"},
        {"10.0.0.2:7777/?room=AB", "10.0.0.2:7777", "AB"},
        {"https://play.example/game/?seed=3&room=AB#top", "play.example:443", "AB"},
        {"http://pages.example/?online=relay.example%3A9000&room=AB", "relay.example:9000", "AB"},
    };
    cy_invitation read;
    for (size_t i = 0; i < CY_COUNT(cases); i++) {
        assert_ok(cy_invitation_read(cases[i][0], true, &read, NULL));
        assert_string_equal(read.address, cases[i][1]);
        assert_string_equal(read.room, cases[i][2]);
    }
    static const char* const bad[] = {"", "a b!", "host:99999", "[::1]:7777", "://", "a@b:1/?room=A"};
    for (size_t i = 0; i < CY_COUNT(bad); i++) {
        assert_result(cy_invitation_read(bad[i], true, &read, NULL), CY_INVALID_ARGUMENT);
    }
}

static void forge(const guest* who, int player, int64_t frame, const char* record, size_t size) {
    cy_string* notes = &who->online->notes.bytes;
    cy_put_number(notes, CY_NOTE_RECORD + (uint64_t)player);
    cy_put_number(notes, (uint64_t)frame);
    cy_put_block(notes, record, size);
}

#define FORGE(who, record) forge(who, 0, 0, record, sizeof(record))

TEST(only_allowed_commands_arrive_even_from_a_program_that_does_not_ask) {
    open_hall();
    const guest *first = arrive((cy_online_def){.seats = 2}),
                *second = arrive((cy_online_def){.added_ms = 100});
    play_for(2);
    cy_post(cy_online_shown(second->online), Gift, .player = 1, .amount = 5);
    cy_post(cy_online_shown(second->online), Best, 999);
    play_for(0.1);
    assert_int_equal(cy_singleton(cy_online_shown(second->online), Board)->gifts[1], 5);
    assert_contains(hall_log, "Best is not sent to the other players");
    FORGE(second, "\300Gift\0{\"player\": 1, \"amount\": 20}");
    FORGE(second, "\300Gift\0{\"player\": 0, \"amount\": 300}");
    FORGE(second, "\300Gift\0{\"player\": 1, \"amount\": ");
    FORGE(second, "\300Best\0{\"coins\": 999}");
    FORGE(second, "\300cy_seats_command\0{\"empty\": 1}");
    FORGE(second, "\300Hero\0{}");
    FORGE(second, "\240\377\377\377\177\377\377\377\177\037");
    play_for(2);
    assert_true(board_of(first)->gifts[0] == 0 && board_of(first)->gifts[1] == 25);
    assert_true(cy_singleton(cy_online_confirmed(first->online), Best)->coins < 999);
    assert_true(cy_seat_filled(cy_online_confirmed(first->online), 0));
    assert_agree(first, second);
    cy_bytes replay = cy_online_replay(first->online);
    assert_int_equal(verify_replay(replay, &arena_game), first->hashes.items[first->last_step]);
    cy_free(NULL, replay.data);
}

TEST(input_for_another_seat_or_the_far_future_and_floods_end_only_the_sender) {
    open_hall();
    const guest* first = arrive((cy_online_def){.seats = 1});
    for (int kind = 0; kind < 4; kind++) {
        const guest* rogue = arrive((cy_online_def){.watches = kind == 2});
        play_for(2);
        if (kind < 3) {
            forge(rogue, kind == 0, kind == 1 ? 100000 : 0, "\041", 1);
        }
        for (int i = 0; kind == 3 && i < 2000; i++) {
            cy_online_ready(rogue->online, false);
        }
        play_for(1);
        assert_contains(rogue->status->error.message, "rules or limits");
    }
    assert_true(first->status->phase == CY_ONLINE_PLAYING && first->status->stalls == 0);
}

static void damage_worlds(uint8_t* bytes, size_t size) {
    if (bytes[0] == CY_SAY_PIECE) {
        memset(bytes + 1 + 32, 0, 1);
        cy_world_seal(bytes + 1, size - 1);
    }
}

static void swap_seed(uint8_t* bytes, size_t size) {
    static const uint32_t seed = 0x12345678;
    uint8_t* found = bytes[0] == CY_SAY_PIECE ? memmem(bytes, size, &seed, sizeof seed) : NULL;
    if (found) {
        ++*found;
        cy_world_seal(bytes + 1, size - 1);
    }
}

TEST(a_world_that_is_damaged_or_not_the_confirmed_one_is_taken_from_another_seat) {
    void (*const tampers[])(uint8_t*, size_t) = {damage_worlds, swap_seed};
    for (size_t i = 0; i < CY_COUNT(tampers); i++) {
        open_hall();
        guest *liar = arrive((cy_online_def){.seats = 2, .world.seed = 0x12345678}),
              *honest = arrive((cy_online_def){0});
        liar->cable.tamper = tampers[i];
        play_for(15);
        int64_t sent = honest->status->bytes_sent;
        const guest* late = arrive((cy_online_def){0});
        play_for(0.5);
        assert_true(honest->status->bytes_sent - sent > 3000);
        play_for(3);
        assert_agree(honest, late);
        assert_int_equal(late->replaced, 1);
    }
}

static bool open_with_a_path(void* user, cy_world* world) {
    (void)user;
    cy_world* other = cy_world_create(
        &(cy_world_def){&arena_game, .params = {{"level", "/private", .is_path = true}}}, NULL);
    cy_snapshot* snapshot = cy_snapshot_create(other);
    assert_ok(cy_world_restore(world, snapshot));
    cy_snapshot_destroy(snapshot);
    cy_world_destroy(other);
    return true;
}

TEST(another_players_world_cannot_name_a_file_to_read) {
    open_hall();
    arrive((cy_online_def){.seats = 2, .opening = open_with_a_path});
    const guest* second = arrive((cy_online_def){0});
    play_for(1);
    assert_contains(second->status->error.message, "it was started with other flags");
    open_hall();
}

RUN_TESTS(cmocka_unit_test(another_game_version_flag_or_map_is_refused_with_the_reason),
          cmocka_unit_test(a_full_room_and_a_mistyped_code_are_refused),
          cmocka_unit_test(a_relays_code_is_long_has_its_shard_and_is_found_however_it_is_typed),
          cmocka_unit_test(links_are_read_as_people_paste_them),
          cmocka_unit_test(only_allowed_commands_arrive_even_from_a_program_that_does_not_ask),
          cmocka_unit_test(input_for_another_seat_or_the_far_future_and_floods_end_only_the_sender),
          cmocka_unit_test(a_world_that_is_damaged_or_not_the_confirmed_one_is_taken_from_another_seat),
          cmocka_unit_test(another_players_world_cannot_name_a_file_to_read))
