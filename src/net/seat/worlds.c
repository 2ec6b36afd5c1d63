// Worlds that come and go: the start of a match, joining late, and coming back from a desync.
#include <stdio.h>
#include <string.h>

#include "net/seat/driver.h"

enum {
    MOST_BAD_WORLDS = 3
};

static void forget_oddness(cy_transfers* transfers) {
    cy_world_destroy(transfers->odd_world);
    transfers->odd_world = NULL;
    transfers->odd_frame = 0;
}

static void end_giving(cy_online* online) {
    cy_free(online->allocator, online->transfers.given.data);
    online->transfers.given = (cy_bytes){0};
    online->transfers.given_so_far = 0;
}

void cy_worlds_forget(cy_online* online) {
    forget_oddness(&online->transfers);
    end_giving(online);
    cy_string_free(&online->transfers.taken);
    online->transfers = (cy_transfers){.taken = {online->allocator}};
}

// A match skips the game's title.
static cy_world* make_world(const cy_online* online, uint32_t seed, unsigned empty_seats, cy_error* error) {
    cy_world_def def = online->def.world;
    char empty[8];
    snprintf(empty, sizeof empty, "%u", empty_seats);
    def.seed = seed;
    memmove(def.params + 1, def.params, (CY_MAX_PARAMS - 1) * sizeof *def.params);
    def.params[0] = (cy_param_def){"play", "1"};
    for (int i = 0; i < CY_MAX_PARAMS && (empty_seats || def.game->press_to_join); i++) {
        if (!def.params[i].name) {
            def.params[i] = (cy_param_def){CY_EMPTY_SEATS_PARAM, empty};
            break;
        }
    }
    return cy_world_create(&def, error);
}

static void announce(cy_online* online, int64_t frame, uint32_t seed, uint64_t hash) {
    cy_put_kind(&online->out, CY_SAY_WORLD);
    cy_put_number(&online->out, online->transfers.wanted_match);
    cy_put_number(&online->out, (uint64_t)frame);
    cy_put_number(&online->out, seed);
    cy_put_word(&online->out, hash);
    cy_put_number(&online->out, online->transfers.given.size);
    cy_online_say(online);
}

static bool pack(cy_online* online, const cy_world* world) {
    bool fits = world && !cy_world_save(world, &online->transfers.given, NULL) &&
                online->transfers.given.size <= CY_MAX_SENT_WORLD;
    if (!fits) {
        end_giving(online);
    }
    return fits;
}

static void give_opening(cy_online* online) {
    uint32_t seed = online->def.world.seed + online->transfers.wanted_match;
    unsigned empty = 0;
    for (int seat = 0; seat < online->hello.players; seat++) {
        empty |= (unsigned)!online->status.seats[seat].is_filled << seat;
    }
    cy_world* world = online->def.opening ? make_world(online, seed, empty, NULL) : NULL;
    if (world && online->def.opening(online->def.user, world) && !pack(online, world)) {
        cy_online_end(online, CY_LIMIT_EXCEEDED, "the world to start from is over the limit of 16 MB");
    } else {
        announce(online, 0, seed, 0);
    }
    cy_world_destroy(world);
}

static void give_recent(cy_online* online) {
    int64_t frame = online->transfers.wanted;
    cy_world* world = online->play.is_begun ? cy_recent_world(online, &frame) : NULL;
    bool is_packed = pack(online, world);
    if (world && !is_packed) {
        cy_print(online->def.world.log, CY_LOG_WARNING,
                 "the world is over the limit of 16 MB, so nobody can join");
    }
    announce(online, is_packed ? frame : 0, 0, is_packed ? cy_world_hash(world) : 0);
    cy_world_destroy(world);
}

void cy_worlds_give(cy_online* online) {
    cy_transfers* transfers = &online->transfers;
    const cy_play* play = &online->play;
    if (transfers->is_wanted && (transfers->wanted <= play->confirmed || !play->is_begun || play->is_held)) {
        transfers->is_wanted = false;
        end_giving(online);
        (transfers->wanted ? give_recent : give_opening)(online);
    }
    while (transfers->given.data && transfers->pieces < CY_PIECES_UNDER_WAY) {
        size_t left = transfers->given.size - transfers->given_so_far,
               size = left < CY_PIECE ? left : CY_PIECE;
        cy_put_kind(&online->out, CY_SAY_PIECE);
        cy_string_append(&online->out, transfers->given.data + transfers->given_so_far, size);
        cy_online_say(online);
        transfers->given_so_far += size;
        transfers->pieces++;
        if (size == left) {
            end_giving(online);
        }
    }
}

static void report_desync(cy_online* online, const cy_world* theirs) {
    cy_transfers* transfers = &online->transfers;
    const cy_world* ours = transfers->odd_world;
    cy_error difference;
    char message[sizeof difference.message + 128];
    cy_desync desync = {online->play.origin + transfers->odd_frame, message,
                        .theirs = cy_string_bytes(&transfers->taken), .replay = cy_online_replay(online)};
    bool is_named = ours && cy_steps(ours) == cy_steps(theirs) && cy_world_compare(theirs, ours, &difference);
    snprintf(message, sizeof message, "this game went out of step with the others at step %lld; %s",
             (long long)desync.step,
             is_named ? difference.message : "the worlds of that step are no longer there");
    cy_print(online->def.world.log, CY_LOG_WARNING, "%s", message);
    if (ours) {
        cy_world_save(ours, &desync.ours, NULL);
    }
    if (online->def.desync) {
        online->def.desync(online->def.user, &desync);
    }
    cy_free(online->allocator, desync.ours.data);
    cy_free(online->allocator, desync.replay.data);
}

static void tell_replacing(const cy_online* online, bool is_done) {
    if (online->def.replacing) {
        online->def.replacing(online->def.user, is_done);
    }
}

// The confirmed world takes the other's state, so that what points to it stays right.
static bool replace_worlds(cy_online* online, const cy_world* world, bool is_new) {
    cy_play* play = &online->play;
    cy_snapshot* snapshot = cy_snapshot_create(world);
    tell_replacing(online, false);
    play->confirmed = play->agreed = online->transfers.begin.frame;
    play->origin = cy_steps(world) - play->confirmed;
    play->queued_confirmed = cy_world_queued_count(world);
    play->is_held = false;
    bool is_replaced = snapshot && !cy_world_restore(online->run->world, snapshot) &&
                       !cy_run_restart(online->run, is_new, NULL) && cy_recent_add(online);
    cy_snapshot_destroy(snapshot);
    if (!is_replaced) {
        cy_online_end(online, CY_OUT_OF_MEMORY, "there is no memory for the world");
        return false;
    }
    play->match = online->transfers.begin.match;
    online->status.match = (int)play->match;
    tell_replacing(online, true);
    return true;
}

static void go_on(cy_online* online) {
    const cy_begin* begin = &online->transfers.begin;
    cy_play* play = &online->play;
    cy_strand* strand = &online->strand;
    if (play->is_begun) {
        cy_sounds_doubt(&online->sounds, begin->frame + 1, play->shown);
        cy_strand_restart(strand, strand->confirmed, begin->offset);
    } else {
        cy_strand_restart(strand, 0, begin->offset);
        cy_string_clear(&online->notes.bytes);
        cy_string_clear(&play->commands);
        online->notes.base = 0;
        online->sounds.count = 0;
        online->pace.start = (double)begin->start;
        online->pace.is_set = false;
        play->sent = (cy_input){0};
        play->through = 0;
    }
    cy_string_clear(&play->pending); // the new world may have had some of them
    play->is_begun = true;
    play->is_live = false;
    cy_smoothing_end(online->shown);
    cy_play_show_confirmed(online);
    cy_put_number(&online->notes.bytes, CY_NOTE_HASHES_FROM);
    cy_put_number(&online->notes.bytes, (uint64_t)play->confirmed);
}

static bool has_param(const cy_world_def* def, const cy_param_def* param) {
    for (const cy_param_def* own = def->params; own < def->params + CY_MAX_PARAMS && own->name; own++) {
        if (strcmp(own->name, param->name) == 0) {
            return own->is_path == param->is_path && (own->is_path || strcmp(own->value, param->value) == 0);
        }
    }
    return cy_param_is_of_match(param) && !param->is_path;
}

static cy_world* open_taken(cy_online* online, cy_error* error) {
    const cy_transfers* transfers = &online->transfers;
    const cy_begin* begin = &transfers->begin;
    if (!begin->size) {
        return make_world(online, begin->seed, begin->empty_seats, error);
    }
    cy_world* world = cy_world_load_guarded(&online->def.world, "another player's world",
                                            cy_string_bytes(&transfers->taken), has_param, error);
    if (world && begin->frame && cy_world_hash(world) != begin->hash) {
        cy_world_destroy(world);
        cy_fail(error, CY_DIVERGED, "another player's world is not the one that the seats confirmed");
        return NULL;
    }
    return world;
}

static void finish_taking(cy_online* online) {
    cy_transfers* transfers = &online->transfers;
    cy_error error;
    cy_world* world = open_taken(online, &error);
    transfers->is_taking = false;
    if (!world && transfers->begin.frame && ++transfers->bad_worlds < MOST_BAD_WORLDS) {
        cy_put_kind(&online->out, CY_SAY_BAD_WORLD);
        cy_online_say(online);
    } else if (!world) {
        cy_text_tame(error.message, sizeof error.message);
        cy_online_end(online, error.code, "%s", error.message);
    } else {
        transfers->bad_worlds = 0;
        if (transfers->odd_frame) {
            report_desync(online, world);
        }
        forget_oddness(transfers);
        if (replace_worlds(online, world, !transfers->begin.size)) {
            go_on(online);
        }
    }
    cy_world_destroy(world);
    cy_string_free(&transfers->taken);
}

static void hear_begin(cy_online* online, cy_wire* in) {
    cy_transfers* transfers = &online->transfers;
    cy_play* play = &online->play;
    cy_begin begin = cy_get_begin(in);
    in->is_bad |= begin.resumes ? begin.match != play->match || begin.frame != play->confirmed
                                : begin.frame && !begin.size;
    if (in->is_bad) {
        return;
    }
    if (begin.match != play->match) {
        play->is_begun = online->hello.is_ready = false;
        forget_oddness(transfers);
    }
    transfers->begin = begin;
    transfers->is_taking = !begin.resumes;
    cy_string_clear(&transfers->taken);
    if (begin.resumes) {
        go_on(online);
    } else if (!begin.size) {
        finish_taking(online);
    }
}

static void hear_piece(cy_online* online, cy_wire* in) {
    cy_transfers* transfers = &online->transfers;
    cy_span piece = cy_get_rest(in);
    in->is_bad |= !transfers->is_taking || piece.size > transfers->begin.size - transfers->taken.length;
    if (in->is_bad) {
        return;
    }
    cy_string_append(&transfers->taken, piece.bytes, piece.size);
    cy_put_kind(&online->out, CY_SAY_GOT);
    cy_online_say(online);
    if (transfers->taken.failed) {
        cy_online_end(online, CY_OUT_OF_MEMORY, "there is no memory for the world");
    } else if (transfers->taken.length == transfers->begin.size) {
        finish_taking(online);
    }
}

static void hear_desync(cy_online* online, cy_wire* in) {
    cy_transfers* transfers = &online->transfers;
    int64_t frame = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
    online->status.desyncs++;
    if (cy_get_number(in, 1) && online->play.is_begun) {
        forget_oddness(transfers);
        transfers->odd_frame = frame;
        transfers->odd_world = cy_recent_world(online, &frame);
    } else {
        cy_print(online->def.world.log, CY_LOG_WARNING, "another player went out of step at step %lld",
                 (long long)online->play.origin + frame);
    }
}

void cy_worlds_hear(cy_online* online, cy_message_kind kind, cy_wire* in) {
    cy_transfers* transfers = &online->transfers;
    if (kind == CY_SAY_BEGIN) {
        hear_begin(online, in);
    } else if (kind == CY_SAY_PIECE) {
        hear_piece(online, in);
    } else if (kind == CY_SAY_DESYNC) {
        hear_desync(online, in);
    } else if (kind == CY_SAY_WANT) {
        transfers->wanted_match = (uint32_t)cy_get_number(in, INT32_MAX);
        transfers->wanted = (int64_t)cy_get_number(in, CY_MOST_FRAMES);
        transfers->is_wanted = true;
    } else if (kind == CY_SAY_GOT && transfers->pieces) {
        transfers->pieces--;
    } else {
        in->is_bad = true;
    }
}
