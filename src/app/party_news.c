// What the player, the log and the files learn of online play.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "app/state.h"

enum {
    MOST_SAVED_DESYNCS = 3 // in a run, so that nobody else can fill the disk
};

cy_label cy_seat_label(const cy_online_status* status, int seat) {
    cy_label label;
    snprintf(label.text, sizeof label.text, "Player %d", seat + 1);
    if (status->seats[seat].name[0]) {
        snprintf(label.text, sizeof label.text, "%s", status->seats[seat].name);
    }
    return label;
}

static void tell_of_room(cy_app* app, const cy_online_status* status) {
    cy_party* party = &app->party;
    party->link.allocator = app->def.allocator;
    cy_string_clear(&party->link);
    if (app->window && app->window->link) {
        app->window->link(app->window, status->room, &party->link);
    } else {
        const char* port = strrchr(party->relay, ':');
        bool is_secure = port && strcmp(port, ":443") == 0;
        cy_string_format(&party->link, "%s%s%s/?room=",
                         party->home ? ""
                         : is_secure ? "https://"
                                     : "http://",
                         party->relay, port ? "" : ":7777");
        for (const char* letter = status->room; *letter; letter++) {
            cy_string_append(&party->link, *letter == ' ' ? "-" : letter, 1);
        }
    }
    cy_print(app->def.log, CY_LOG_INFO, "room %s: %s", status->room,
             party->link.failed ? "" : party->link.text);
}

static void tell_of_seats(cy_app* app, const cy_online_status* was, const cy_online_status* status) {
    for (int i = 0; i < CY_MAX_PLAYERS; i++) {
        const cy_seat *old = &was->seats[i], *seat = &status->seats[i];
        if (seat->local >= 0 || old->local >= 0) {
            continue;
        }
        if (seat->is_filled != old->is_filled) {
            cy_app_notify(app, CY_LOG_INFO, seat->is_filled ? "%s has joined." : "%s has left.",
                          cy_seat_label(seat->is_filled ? status : was, i).text);
        } else if (seat->is_ready && !old->is_ready) {
            cy_app_notify(app, CY_LOG_INFO, "%s wants a rematch. See Online in the menu.",
                          cy_seat_label(status, i).text);
        }
    }
}

// With a last step, nobody is there to read a menu.
static void tell_of_end(cy_app* app, const cy_online_status* status) {
    cy_error error;
    cy_fail_at(&error, status->error.code, app->party.relay[0] ? app->party.relay : NULL, 0, 0, "%s",
               status->error.message);
    if (!app->plan.is_headless && app->plan.last_step < 0) {
        cy_print(app->def.log, CY_LOG_WARNING, "%s", error.message);
        if (app->audio) {
            cy_audio_halt(app->audio);
        }
    } else if (!cy_app_is_done(app)) {
        cy_app_fail(app, &error);
    }
}

void cy_party_tell_news(cy_app* app) {
    cy_online_status* was = &app->party.told;
    const cy_online_status* status = cy_online_state(app->party.driver);
    if (strcmp(was->room, status->room) != 0) {
        tell_of_room(app, status);
    }
    if (was->phase == CY_ONLINE_PLAYING && status->phase == CY_ONLINE_PLAYING) {
        tell_of_seats(app, was, status);
    }
    if (status->phase == CY_ONLINE_OVER && was->phase != CY_ONLINE_OVER) {
        tell_of_end(app, status);
    }
    *was = *status;
}

// A desktop player's go beside the saved games. A script's go to its folder, and a page's are downloads.
static void save(cy_app* app, const char* stem, const char* ending, cy_bytes bytes) {
    cy_host* host = app->host;
    cy_place place = app->plan.has_saves && !host->has_own_relay ? CY_PLACE_SAVES : CY_PLACE_USER;
    cy_string name = {app->def.allocator}, path = {app->def.allocator};
    cy_string_format(&name, "%s%s", stem, ending);
    cy_error error = {CY_OUT_OF_MEMORY, "There is no memory to save it."};
    if (name.failed || !bytes.data ||
        cy_host_write(host, place, name.text, &(cy_string){.text = (char*)bytes.data, .length = bytes.size},
                      &error)) {
        cy_app_notify(app, CY_LOG_WARNING, "%s", error.message);
    } else {
        host->locate(host, place, name.text, &path);
        cy_app_notify(app, CY_LOG_INFO, "Saved %s", path.failed ? name.text : path.text);
    }
    cy_string_free(&name);
    cy_string_free(&path);
}

void cy_party_save_desync(void* user, const cy_desync* desync) {
    cy_app* app = user;
    if (app->party.saved_desyncs++ >= MOST_SAVED_DESYNCS) {
        return;
    }
    char stem[96];
    snprintf(stem, sizeof stem, "desync-%lld-step-%lld", (long long)time(NULL), (long long)desync->step);
    save(app, stem, "-ours.world", desync->ours);
    save(app, stem, "-theirs.world", desync->theirs);
    save(app, stem, ".replay", desync->replay);
}

void cy_party_save_replay(cy_app* app) {
    char stem[64];
    snprintf(stem, sizeof stem, "match-%lld", (long long)time(NULL));
    cy_bytes replay = cy_online_replay(app->party.driver);
    save(app, stem, ".replay", replay);
    cy_free(app->def.allocator, replay.data);
}

void cy_party_report(const cy_party* party, cy_json_writer* json) {
    static const char* const phases[] = {"connecting", "lobby", "joining", "playing", "over"};
    const cy_online_status* status = cy_online_state(party->driver);
    cy_write_string(json, "phase", phases[status->phase]);
    cy_write_string(json, "room", status->room);
    cy_write_int(json, "match", status->match);
    cy_write_int(json, "seat", status->seat);
    cy_write_int(json, "ping", status->ping);
    cy_write_int(json, "input_delay", status->input_delay);
    cy_write_int(json, "rollbacks", status->rollbacks);
    cy_write_int(json, "stalls", status->stalls);
    cy_write_int(json, "desyncs", status->desyncs);
    cy_write_int(json, "bytes_sent", status->bytes_sent);
    cy_write_int(json, "bytes_received", status->bytes_received);
}
