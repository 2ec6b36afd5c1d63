// The flags of online play.
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "cli/options.h"

static double number_of(const char* text) {
    double number = 0;
    if (text) {
        cy_parse_number(text, strlen(text), &number);
    }
    return number;
}

static cy_result read_seats(const char* text, const char* flag, int players, int* seats, cy_error* error) {
    int64_t count = 0;
    if (text && (!cy_parse_int(text, strlen(text), &count) || count < 1 || count > players)) {
        return cy_fail(error, CY_USAGE, "--%s needs a whole number from 1 to %d, not \"%s\"", flag, players,
                       text);
    }
    *seats = (int)count;
    return CY_OK;
}

static cy_result read_place(cy_options* options, cy_error* error) {
    char* const* given = options->given;
    cy_online_plan* plan = &options->online;
    cy_invitation invitation = {0};
    cy_error cause;
    if (given[CY_OPTION_ONLINE] && cy_invitation_read(given[CY_OPTION_ONLINE], false, &invitation, &cause)) {
        return cy_fail(error, CY_USAGE, "--online: %s", cause.message);
    }
    const char* room = given[CY_OPTION_ROOM] ? given[CY_OPTION_ROOM] : invitation.room;
    char clean[CY_CODE_BYTES];
    if (room[0] && !cy_code_clean(room, clean)) {
        return cy_fail(error, CY_USAGE,
                       "--room needs 1 to 40 letters, digits, dashes and underscores, not \"%s\"", room);
    }
    memcpy(plan->address, invitation.address, sizeof plan->address);
    snprintf(plan->room, sizeof plan->room, "%s", room);
    return CY_OK;
}

cy_result cy_options_read_online(cy_options* options, const cy_game* game, cy_error* error) {
    char* const* given = options->given;
    cy_online_plan* plan = &options->online;
    int players = game->players ? game->players : 1;
    *plan =
        (cy_online_plan){.starts = given[CY_OPTION_ONLINE] || given[CY_OPTION_ROOM] || given[CY_OPTION_HOST],
                         .hosts = given[CY_OPTION_HOST],
                         .watches = given[CY_OPTION_WATCH],
                         .goes_on = given[CY_OPTION_LOAD_WORLD],
                         .added_ms = (int)number_of(given[CY_OPTION_NET_DELAY]),
                         .loss = (float)number_of(given[CY_OPTION_NET_LOSS]) / 100};
    snprintf(plan->name, sizeof plan->name, "%s", given[CY_OPTION_NAME] ? given[CY_OPTION_NAME] : "");
    if (read_place(options, error) ||
        read_seats(given[CY_OPTION_SEATS], "seats", players, &plan->seats, error) ||
        read_seats(given[CY_OPTION_LOCAL], "local", players, &plan->players, error)) {
        return CY_USAGE;
    }
    if (plan->starts && (given[CY_OPTION_REPLAY] || given[CY_OPTION_VIDEO])) {
        return cy_fail(error, CY_USAGE, "--%s cannot go with online play; --record the match, and use that",
                       given[CY_OPTION_REPLAY] ? "replay" : "video");
    }
    if (!plan->starts && (plan->watches || plan->seats || plan->players)) {
        return cy_fail(error, CY_USAGE, "--%s needs --online, --room or --host",
                       plan->watches ? "watch"
                       : plan->seats ? "seats"
                                     : "local");
    }
    return plan->watches && plan->players
               ? cy_fail(error, CY_USAGE, "--watch takes no seat, so --local cannot go with it")
               : CY_OK;
}
