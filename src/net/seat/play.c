// The steps of an update: input, then the frames that have come, then guesses up to the present.
#include <math.h>

#include "base/hash.h"
#include "net/seat/driver.h"

// In seconds.
#define LEAST_REACH 0.6 // of the guesses, beyond the confirmed step; a long ping gets more
#define MOST_REACH 2.0
#define MOST_CAUGHT_UP 4  // in one update
#define MOST_SAMPLED 0.25 // after a hitch, earlier steps get no input of their own

static int64_t reach_of(const cy_online* online) {
    double seconds = LEAST_REACH + online->pace.ping / 1000;
    return (int64_t)ceil((seconds < MOST_REACH ? seconds : MOST_REACH) * online->step_rate);
}

static bool send_input(cy_online* online, int64_t last) {
    cy_play* play = &online->play;
    int64_t farthest = play->confirmed + (int64_t)(CY_MOST_SECONDS_AHEAD - 1) * online->step_rate;
    last = last < farthest ? last : farthest;
    int64_t first = last - (int64_t)(MOST_SAMPLED * online->step_rate);
    first = first > play->through ? first : play->through + 1;
    for (int64_t frame = first > play->confirmed ? first : play->confirmed + 1; frame <= last; frame++) {
        cy_input input = {0};
        if (online->def.input) {
            online->def.input(online->def.user, online->shown, play->origin + frame - 1, &input);
        }
        cy_records_send(online, frame, &input);
        play->through = frame;
    }
    return first <= last;
}

// False if it has not all come.
static bool next_frame(cy_wire* frames, cy_span* frame) {
    cy_wire in = *frames;
    *frame = cy_get_block(&in, SIZE_MAX);
    *frames = in.is_bad ? *frames : in;
    return !in.is_bad;
}

static uint64_t hash_of(cy_span frame) {
    return frame.size ? cy_hash_bytes(CY_HASH_START, frame.bytes, frame.size) : 0;
}

static void confirm(cy_online* online, cy_span frame) {
    cy_play* play = &online->play;
    cy_world* world = online->run->world;
    cy_input input;
    cy_error error;
    cy_records_take_commands(online, world, play->queued_confirmed);
    cy_records_confirm(online, frame);
    cy_frame_apply(world, frame, &input);
    cy_result result = cy_run_step(online->run, &input, &error);
    play->confirmed++;
    play->queued_confirmed = 0;
    if (result || !cy_recent_add(online)) {
        cy_online_end(online, result ? result : CY_OUT_OF_MEMORY, "%s",
                      result ? error.message : "there is no memory for the world");
        play->is_held = true;
        return;
    }
    cy_put_number(&online->notes.bytes, CY_NOTE_HASH);
    cy_put_word(&online->notes.bytes, cy_world_hash(world));
    play->is_held = online->def.confirmed && !online->def.confirmed(online->def.user, world);
}

void cy_play_show_confirmed(cy_online* online) {
    if (cy_world_restore(online->shown, online->recent.snapshots[online->recent.count - 1])) {
        cy_online_end(online, CY_OUT_OF_MEMORY, "there is no memory for the world");
    }
    online->play.shown = online->play.confirmed;
    online->play.queued_shown = cy_world_queued_count(online->shown);
}

// Gives whether the shown world is off, or behind. The present step is left to it, so that it can be drawn on
// its way.
static bool confirm_frames(cy_online* online, cy_wire* frames, int64_t goal) {
    cy_play* play = &online->play;
    int64_t most = play->confirmed + (int64_t)MOST_CAUGHT_UP * online->step_rate;
    bool is_off = false, is_wrong = false;
    for (cy_span frame; play->confirmed + 1 < goal && play->confirmed < most && !play->is_held &&
                        next_frame(frames, &frame);) {
        int64_t number = play->confirmed + 1;
        if (!is_off && number <= play->shown && play->guesses[number % CY_MAX_GUESSES] != hash_of(frame)) {
            is_wrong = true;
            online->status.rollbacks++;
            cy_sounds_doubt(&online->sounds, number, play->shown);
            cy_smoothing_mark(online->shown);
        }
        is_off |= is_wrong || number > play->shown;
        confirm(online, frame);
        if (is_off && play->is_live) {
            cy_sounds_hear(&online->sounds, online->run->world, number, goal);
        }
        if (is_wrong && number == play->shown) {
            cy_smoothing_settle(online->shown, online->run->world);
        } else if (number > play->shown) {
            cy_smoothing_fade(online->shown);
        }
    }
    return is_off;
}

static void guess(cy_online* online, cy_span frame, int64_t goal) {
    cy_play* play = &online->play;
    cy_input input;
    play->guesses[++play->shown % CY_MAX_GUESSES] = hash_of(frame);
    play->queued_shown = 0;
    cy_frame_apply(online->shown, frame, &input);
    cy_world_step(online->shown, &input);
    if (play->is_live) {
        cy_sounds_hear(&online->sounds, online->shown, play->shown, goal);
    }
}

void cy_play_to(cy_online* online, int64_t goal) {
    cy_play* play = &online->play;
    cy_string* arrived = &online->strand.arrived;
    cy_wire frames = cy_wire_of(arrived->text, arrived->length);
    int64_t was_shown = play->shown;
    if (confirm_frames(online, &frames, goal)) {
        cy_play_show_confirmed(online);
    }
    size_t used = arrived->length - (size_t)(frames.end - frames.at);
    cy_span known;
    bool is_known = next_frame(&frames, &known) && !play->is_held;
    play->is_live |= goal - play->confirmed <= reach_of(online) && !online->ending.code;
    bool guesses = play->is_live && online->hello.wanted && !is_known && !online->ending.code;
    int64_t last = play->confirmed + (guesses ? reach_of(online) : is_known);
    last = last > goal ? goal : last < was_shown ? was_shown : last;
    while (play->shown < last) {
        bool is_next = is_known && play->shown == play->confirmed;
        guess(online, is_next ? known : cy_records_guess(online, play->shown + 1), goal);
        if (play->shown == was_shown) {
            cy_smoothing_settle(online->shown, online->shown);
        } else if (play->shown > was_shown) {
            cy_smoothing_fade(online->shown);
        }
    }
    cy_string_drop(arrived, used);
    cy_sounds_settle(&online->sounds, play->confirmed, play->shown);

    bool is_stalled = guesses && play->shown < goal && !play->is_held;
    online->status.stalls += is_stalled && !online->status.is_stalled;
    online->status.is_stalled = is_stalled;
}

bool cy_online_play(cy_online* online) {
    cy_play* play = &online->play;
    cy_pace* pace = &online->pace;
    cy_records_take_commands(online, online->shown, play->queued_shown);
    cy_pace_advance(pace, (double)(online->now - online->born) / (double)CY_MILLISECOND, online->step_rate,
                    online->def.input_delay, !online->hello.wanted);
    int64_t goal = (int64_t)floor(pace->position), confirmed = play->confirmed;
    play->is_live |= goal <= 0;
    bool has_input = play->is_live && online->hello.wanted && send_input(online, goal + pace->delay);
    if (goal > play->shown) {
        cy_play_to(online, goal);
    }
    online->status.input_delay = pace->delay;
    online->status.fraction = play->shown == goal && goal > 0 ? (float)(pace->position - (double)goal) : 1;
    return has_input || play->confirmed > confirmed;
}
