// The Online menu: hosting and joining, and then the room with its seats.
#include <stdio.h>
#include <string.h>

#include "app/party.h"
#include "app/screens/screens.h"
#include "ui/feed.h"

#define WIDTH 440.0f
#define NOTE_TEXT 14.0f

enum {
    KEYS_IN_A_ROW = 6 // so that each is wide enough for a finger
};

static void note(cy_ui* ui, bool is_warning, const char* text) {
    cy_ui_style(ui, &(cy_widget_style){.size = is_warning ? 0 : NOTE_TEXT,
                                       .align = CY_ALIGN_CENTER,
                                       .muted = !is_warning,
                                       .warning = is_warning});
    cy_ui_label(ui, "%s", cy_ui_translate(ui, text));
}

static void describe_failure(cy_ui* ui, const cy_error* error) {
    char text[sizeof error->message + 1];
    snprintf(text, sizeof text, "%s.", error->message);
    text[0] = (char)(text[0] >= 'a' && text[0] <= 'z' ? text[0] - 'a' + 'A' : text[0]);
    note(ui, true, text);
}

static cy_online_plan* begin_asking(cy_app* app, const cy_online_page* page) {
    cy_party* party = cy_app_party(app);
    const cy_online_plan* flags = &cy_app_plan(app)->online;
    party->asked = (cy_online_plan){
        .players = page->more_players + 1, .waits = true, .added_ms = flags->added_ms, .loss = flags->loss};
    memcpy(party->asked.address, flags->address, sizeof flags->address);
    memcpy(party->asked.name, page->name, sizeof page->name);
    party->is_to_join = true;
    return &party->asked;
}

static void host(cy_app* app, const cy_online_page* page) {
    const cy_app_def* def = cy_app_definition(app);
    const cy_online_plan* flags = &cy_app_plan(app)->online;
    cy_online_plan* asked = begin_asking(app, page);
    asked->hosts = flags->hosts ||
                   !(flags->address[0] || def->relay || def->transport || cy_app_host(app)->has_own_relay);
    asked->goes_on = def->save_slots && !page->starts_anew;
    asked->seats = asked->goes_on || cy_world_game(cy_app_world(app))->players == 1 ? 1 : 2;
}

static void join(cy_app* app, const cy_online_page* page, bool watches) {
    cy_invitation invitation;
    cy_error* refusal = &cy_app_party(app)->refusal;
    if (cy_invitation_read(page->invitation, true, &invitation, refusal)) {
        return;
    }
    if (!invitation.room[0]) {
        cy_fail(refusal, CY_INVALID_ARGUMENT, "that link names no room");
        return;
    }
    cy_online_plan* asked = begin_asking(app, page);
    asked->joins_only = true;
    asked->watches = watches;
    memcpy(asked->room, invitation.room, sizeof asked->room);
    if (invitation.address[0]) {
        memcpy(asked->address, invitation.address, sizeof asked->address);
    }
}

// For a pad or a finger.
static void describe_keys(cy_ui* ui, char* text, size_t size) {
    size_t length = strlen(text);
    for (size_t i = 0; i < sizeof CY_CODE_LETTERS - 1; i++) {
        if (i % KEYS_IN_A_ROW == 0) {
            cy_ui_row(ui, KEYS_IN_A_ROW);
        }
        if (cy_ui_button(ui, (const char[]){CY_CODE_LETTERS[i], 0}) && length + 1 < size) {
            snprintf(text + length, size - length, "%c", CY_CODE_LETTERS[i]);
        }
    }
    cy_ui_style(ui, &(cy_widget_style){.span = 2});
    if (cy_ui_button(ui, "Delete") && length) {
        text[length - 1] = 0;
    }
}

// Gives whether the player is done with it, as does describe_online.
static bool describe_offline(cy_app* app, cy_ui* ui, cy_online_page* page) {
    static const char* const numbers[CY_MAX_PLAYERS] = {"1", "2", "3", "4", "5", "6", "7", "8"};
    const cy_party* party = cy_app_party(app);
    cy_ui_text(ui, "Your name", page->name, sizeof page->name);
    cy_ui_choice(ui, "Players here", &page->more_players, numbers, cy_world_game(cy_app_world(app))->players);
    if (cy_app_definition(app)->save_slots) {
        cy_ui_toggle(ui, "Host a new game", &page->starts_anew);
    }
    cy_ui_style(ui, &(cy_widget_style){.primary = true});
    if (cy_ui_button(ui, "Host")) {
        host(app, page);
    }
    cy_ui_heading(ui, "A friend's room");
    bool is_entered = cy_ui_text(ui, "Code or link", page->invitation, sizeof page->invitation);
    cy_ui_row(ui, 4);
    page->shows_keys ^= cy_ui_button(ui, "Keys");
    cy_ui_style(ui, &(cy_widget_style){.disabled = !page->invitation[0]});
    bool watches = cy_ui_button(ui, "Watch");
    cy_ui_style(ui, &(cy_widget_style){.disabled = !page->invitation[0]});
    if (cy_ui_button(ui, "Join") || watches || (is_entered && page->invitation[0])) {
        join(app, page, watches);
    }
    bool returns = cy_ui_button(ui, "Back");
    if (party->refusal.code) {
        describe_failure(ui, &party->refusal);
    }
    if (page->shows_keys) {
        describe_keys(ui, page->invitation, sizeof page->invitation);
    }
    return returns;
}

static void describe_seats(cy_app* app, cy_ui* ui, const cy_online_status* status) {
    for (int i = 0; i < cy_world_game(cy_app_world(app))->players; i++) {
        const cy_seat* seat = &status->seats[i];
        cy_ui_row(ui, 4);
        cy_ui_style(ui, &(cy_widget_style){.span = 2, .muted = !seat->is_filled});
        cy_ui_label(ui, "%d. %s%s", i + 1,
                    seat->is_filled ? cy_seat_label(status, i).text : cy_translate(app, "Free"),
                    seat->local >= 0 ? cy_translate(app, " (you)") : "");
        cy_ui_style(ui, &(cy_widget_style){.align = CY_ALIGN_RIGHT});
        cy_ui_label(ui, "%s",
                    !seat->is_ready ? "" : cy_translate(app, status->match ? "Rematch" : CY_PHRASE("Ready")));
        cy_ui_style(ui, &(cy_widget_style){.align = CY_ALIGN_RIGHT, .muted = true});
        if (seat->is_filled) {
            cy_ui_label(ui, "%d ms", seat->ping);
        } else {
            cy_ui_gap(ui, 0);
        }
    }
    if (status->watchers) {
        cy_ui_style(ui, &(cy_widget_style){.muted = true});
        cy_ui_label(ui, "%d watching", status->watchers);
    }
}

static const char* awaited(const cy_online_status* status) {
    int filled = 0;
    for (int i = 0; i < CY_MAX_PLAYERS; i++) {
        filled += status->seats[i].is_filled;
    }
    return status->match                        ? CY_PHRASE("The match goes on meanwhile.")
           : status->phase == CY_ONLINE_JOINING ? CY_PHRASE("Joining the match…")
           : filled < status->seats_needed || !filled
               ? CY_PHRASE("Waiting for players. Send them the code or the link.")
               : CY_PHRASE("It starts when everyone is ready.");
}

static void describe_room(cy_app* app, cy_ui* ui, const cy_online_status* status) {
    cy_party* party = cy_app_party(app);
    cy_ui_style(ui,
                &(cy_widget_style){.size = 30, .weight = 0.8f, .align = CY_ALIGN_CENTER, .monospace = true});
    cy_ui_label(ui, "%s", status->room);
    note(ui, false, party->link.text ? party->link.text : "");
    cy_ui_heading(ui, "Seats");
    describe_seats(app, ui, status);
    note(ui, false, awaited(status));
    cy_ui_row(ui, status->seat >= 0 ? 2 : 1);
    if (status->seat >= 0) {
        bool is_ready = status->seats[status->seat].is_ready;
        cy_ui_style(ui, &(cy_widget_style){.name = "ready", .primary = !status->match});
        if (cy_ui_button(ui, is_ready ? "Not yet" : status->match ? "Rematch" : CY_PHRASE("Ready"))) {
            cy_online_ready(party->driver, !is_ready);
        }
    }
    if (cy_ui_button(ui, "Copy link") && party->link.text) {
        bool is_copied = cy_app_copy(app, party->link.text);
        cy_ui_toast(ui, CY_LOG_INFO,
                    is_copied ? "The link is copied." : CY_PHRASE("It cannot be copied here."));
    }
}

static bool describe_online(cy_app* app, cy_ui* ui, const cy_online_status* status, bool back) {
    cy_party* party = cy_app_party(app);
    bool can_return = party->is_in_match && status->phase != CY_ONLINE_OVER;
    if (status->phase == CY_ONLINE_OVER) {
        describe_failure(ui, &status->error);
    } else if (!status->room[0]) {
        note(ui, false, CY_PHRASE("Connecting…"));
    } else {
        describe_room(app, ui, status);
    }
    cy_ui_row(ui, 1 + party->is_in_match + can_return);
    if (party->is_in_match && cy_ui_button(ui, "Save replay")) {
        cy_party_save_replay(app);
    }
    party->is_to_leave |=
        cy_ui_button(ui, status->phase == CY_ONLINE_OVER ? "Go offline" : CY_PHRASE("Leave")) ||
        (back && !party->is_in_match);
    cy_ui_style(ui, &(cy_widget_style){.primary = true});
    bool returns = can_return && (cy_ui_button(ui, "Back") || back);
    cy_ui_style(ui, NULL);
    return returns;
}

static void describe_trouble(cy_ui* ui, const cy_online_status* status) {
    cy_ui_begin(ui, &(cy_panel_def){.name = "coyote.line", .anchor = {0, -1}, .width = 340, .passive = true});
    note(ui, false,
         status->phase == CY_ONLINE_JOINING ? CY_PHRASE("Catching up…")
                                            : CY_PHRASE("The connection is lost. Trying again…"));
    cy_ui_end(ui);
}

void cy_online_screen(cy_app* app, cy_ui* ui, cy_online_page* page) {
    const cy_party* party = cy_app_party(app);
    const cy_online_status* status = party->driver ? cy_online_state(party->driver) : NULL;
    if (status && (!party->is_in_match || status->phase == CY_ONLINE_OVER) &&
        !cy_app_is_showing_online(app)) {
        cy_app_show_online(app, true);
    }
    if (!cy_app_is_showing_online(app)) {
        if (status && (status->phase != CY_ONLINE_PLAYING || status->is_stalled)) {
            describe_trouble(ui, status);
        }
        return;
    }
    // The seat may be told after the room, and the focus must then start afresh on Ready.
    const char* name = !status             ? "coyote.online"
                       : status->seat >= 0 ? "coyote.seat"
                       : status->room[0]   ? "coyote.room"
                                           : "coyote.dialling";
    cy_ui_begin(ui, &(cy_panel_def){.name = name, .title = "Online", .width = WIDTH, .modal = true});
    bool back = cy_ui_back(ui);
    if (status ? describe_online(app, ui, status, back) : describe_offline(app, ui, page) || back) {
        cy_app_show_online(app, false);
    }
    cy_ui_end(ui);
}
