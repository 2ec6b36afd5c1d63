// The driver's public calls.
#include <stdio.h>
#include <string.h>

#include "base/error.h"
#include "net/seat/driver.h"

enum {
    MOST_ADDED_MS = 2000
};

void cy_online_end(cy_online* online, cy_result code, const char* format, ...) {
    if (!online->ending.code) {
        va_list arguments;
        va_start(arguments, format);
        cy_fail_with(&online->ending, code, NULL, 0, 0, format, arguments);
        va_end(arguments);
    }
}

int cy_online_seat_of(const cy_online* online, int player) {
    for (int seat = 0; seat < online->hello.players; seat++) {
        if (online->status.seats[seat].local == player) {
            return seat;
        }
    }
    return -1;
}

static cy_result write_hello(cy_online* online, const cy_online_def* def, cy_error* error) {
    const cy_game* game = cy_world_game(online->run->world);
    cy_hello* hello = &online->hello;
    char clean[CY_CODE_BYTES];
    *hello = (cy_hello){.joins_only = def->joins_only,
                        .is_ready = !def->waits,
                        .wanted = def->watches   ? 0
                                  : def->players ? def->players
                                                 : 1,
                        .needed = def->seats ? def->seats : game->players,
                        .players = game->players,
                        .step_rate = game->step_rate};
    if (def->room && !cy_code_clean(def->room, clean)) {
        return cy_fail(error, CY_INVALID_ARGUMENT,
                       "a room's code is 1 to 40 letters, digits, dashes and underscores");
    }
    if (hello->wanted < 0 || hello->wanted > game->players || hello->needed < 1 ||
        hello->needed > game->players) {
        return cy_fail(error, CY_INVALID_ARGUMENT, "this game has %d seat%s", game->players,
                       game->players > 1 ? "s" : "");
    }
    if (def->added_ms < 0 || def->added_ms > MOST_ADDED_MS || def->jitter_ms < 0 ||
        def->jitter_ms > MOST_ADDED_MS || def->input_delay > game->step_rate) {
        return cy_fail(error, CY_INVALID_ARGUMENT,
                       "a line can be 0 to 2 seconds slower, and input up to 1 second late");
    }
    snprintf(hello->room, sizeof hello->room, "%s", def->room ? def->room : "");
    snprintf(hello->name, sizeof hello->name, "%s", def->name ? def->name : "");
    cy_text_tame(hello->name, sizeof hello->name);
    cy_papers_write(online->run->world, &online->papers);
    hello->papers = (cy_span){(const uint8_t*)online->papers.text, online->papers.length};
    return online->papers.failed ? cy_fail(error, CY_OUT_OF_MEMORY, "there is no memory to go online")
                                 : CY_OK;
}

// Each match has the flags that the papers name. A copy of the first world keeps their texts.
static cy_result keep_definition(cy_online* online, cy_error* error) {
    cy_world_def* def = &online->def.world;
    online->first = cy_world_clone(online->run->world, error);
    online->shown = online->first ? cy_world_clone(online->run->world, error) : NULL;
    if (!online->shown) {
        return CY_OUT_OF_MEMORY;
    }
    size_t count, kept = 0;
    const cy_param_def* params = cy_catalog_params(cy_world_catalog(online->first), &count);
    memset(def->params, 0, sizeof def->params);
    for (size_t i = 0; i < count; i++) {
        if (!cy_param_is_of_match(&params[i])) {
            def->params[kept++] = params[i];
        }
    }
    def->game = cy_world_game(online->first);
    return kept + 2 <= CY_MAX_PARAMS
               ? CY_OK
               : cy_fail(error, CY_LIMIT_EXCEEDED, "online, a world has at most %d parameters",
                         CY_MAX_PARAMS - 2);
}

static cy_result start_own_run(cy_online* online, cy_error* error) {
    online->run = &online->own_run;
    online->own_run.world = cy_world_create(&online->def.world, error);
    return online->own_run.world ? cy_run_record(online->run, true, error) : error->code;
}

cy_online* cy_online_attach(const cy_online_def* def, cy_game_run* run, cy_error* error) {
    const cy_allocator* allocator = def->world.allocator;
    cy_error failure = {CY_OUT_OF_MEMORY, "there is no memory to go online"};
    cy_online* online = cy_alloc(allocator, sizeof *online);
    if (!online) {
        if (def->transport.destroy) {
            def->transport.destroy(def->transport.user);
        }
        cy_fail(error, failure.code, "%s", failure.message);
        return NULL;
    }
    online->def = *def;
    online->allocator = allocator;
    online->run = run;
    online->line.def = online->sounds.def = &online->def;
    cy_string* strings[] = {&online->papers,       &online->strand.arrived, &online->notes.bytes,
                            &online->play.pending, &online->play.commands,  &online->transfers.taken,
                            &online->out,          &online->scratch};
    for (size_t i = 0; i < CY_COUNT(strings); i++) {
        strings[i]->allocator = allocator;
    }
    online->status.seat = -1;
    for (int seat = 0; seat < CY_MAX_PLAYERS; seat++) {
        online->status.seats[seat].local = -1;
    }
    if ((!run && start_own_run(online, &failure)) || write_hello(online, def, &failure) ||
        keep_definition(online, &failure)) {
        cy_online_destroy(online);
        cy_fail(error, failure.code, "%s", failure.message);
        return NULL;
    }
    online->step_rate = online->sounds.step_rate = online->hello.step_rate;
    return online;
}

cy_online* cy_online_create(const cy_online_def* def, cy_error* error) {
    if (!def || !def->transport.connect || !def->transport.send || !def->transport.receive) {
        cy_fail(error, CY_INVALID_ARGUMENT, "online play needs a transport");
        if (def && def->transport.destroy) {
            def->transport.destroy(def->transport.user);
        }
        return NULL;
    }
    return cy_online_attach(def, NULL, error);
}

void cy_online_destroy(cy_online* online) {
    if (!online) {
        return;
    }
    const cy_transport* transport = &online->def.transport;
    if (online->is_greeted) {
        transport->send(transport->user, &(uint8_t){CY_SAY_BYE}, 1, true);
    }
    if (transport->destroy) {
        transport->destroy(transport->user);
    }
    cy_worlds_forget(online);
    cy_line_clear(&online->line);
    cy_recent_free(&online->recent);
    cy_world_destroy(online->shown);
    cy_run_free(&online->own_run);
    cy_world_destroy(online->first);
    cy_string* strings[] = {&online->papers,       &online->strand.arrived, &online->notes.bytes,
                            &online->play.pending, &online->play.commands,  &online->out,
                            &online->scratch};
    for (size_t i = 0; i < CY_COUNT(strings); i++) {
        cy_string_free(strings[i]);
    }
    cy_free(online->allocator, online);
}

static cy_online_phase phase_of(const cy_online* online) {
    if (!online->is_welcome) {
        return CY_ONLINE_CONNECTING;
    }
    if (online->play.is_begun && online->play.is_live) {
        return CY_ONLINE_PLAYING;
    }
    return online->play.match || online->transfers.is_taking ? CY_ONLINE_JOINING : CY_ONLINE_LOBBY;
}

// What has come is confirmed first, as the others have it too.
static void wind_up(cy_online* online) {
    cy_play* play = &online->play;
    for (int64_t before = -1; play->is_begun && play->confirmed > before;) {
        before = play->confirmed;
        play->is_live = false;
        cy_play_to(online, CY_MOST_FRAMES);
    }
    if (online->recent.count) {
        cy_smoothing_end(online->shown);
        cy_play_show_confirmed(online);
    }
    online->status.phase = CY_ONLINE_OVER;
    online->status.error = online->ending;
    online->status.fraction = 1;
    online->status.is_stalled = false;
}

void cy_online_update(cy_online* online, int64_t now) {
    if (online->status.phase == CY_ONLINE_OVER) {
        return;
    }
    online->now = online->born && now < online->now ? online->now : now;
    cy_online_listen(online);
    bool plays = online->play.is_begun && online->pace.samples && !online->ending.code;
    bool has_news = plays && cy_online_play(online);
    cy_worlds_give(online);
    if (online->strand.arrived.failed || online->notes.bytes.failed || online->play.pending.failed) {
        cy_online_end(online, CY_OUT_OF_MEMORY, "there is no memory for the match");
    }
    online->status.phase = phase_of(online);
    if (online->ending.code) {
        wind_up(online);
    } else {
        cy_online_pulse(online, has_news);
    }
}

const cy_online_status* cy_online_state(const cy_online* online) {
    return &online->status;
}

cy_world* cy_online_shown(const cy_online* online) {
    return online->shown;
}

const cy_world* cy_online_confirmed(const cy_online* online) {
    return online->run->world;
}

void cy_online_ready(cy_online* online, bool is_ready) {
    online->hello.is_ready = is_ready;
    cy_put_kind(&online->out, CY_SAY_READY);
    cy_put_number(&online->out, is_ready);
    cy_online_say(online);
}

cy_bytes cy_online_replay(const cy_online* online) {
    cy_string text = {online->allocator};
    cy_run_write(online->run, &text);
    if (text.failed) {
        cy_string_free(&text);
    }
    return cy_string_bytes(&text);
}
