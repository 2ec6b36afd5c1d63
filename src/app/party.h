// The app's part in online play: it joins the driver to the devices, the sound and the stored files.
#ifndef COYOTE_APP_PARTY_H
#define COYOTE_APP_PARTY_H

#include <coyote/binding.h>

#include "app/control.h"
#include "host/relay.h"

typedef struct cy_party {
    cy_online* driver; // NULL while offline
    cy_home_relay* home;
    cy_online_plan asked; // what it went online with, or will in the next frame
    bool is_to_join, is_to_leave;
    cy_error refusal;             // of the latest try, if it came to no driver
    char relay[CY_ADDRESS_BYTES]; // as others reach it; empty for a page's own host
    cy_string link;

    cy_world* before;       // the game that waits for the player's return
    bool is_in_match;       // the run's world is a match's
    bool has_played;        // in any
    bool shows_truth;       // the confirmed world is drawn, as at the end
    bool has_opened, keeps; // this machine's progress is in the coming match, and in the running one
    int match;
    cy_online_status told; // as the player last heard of it
    int64_t heard_step;    // by the music
    int saved_desyncs;
} cy_party;

// Between frames. The second goes back to the game from before.
cy_result cy_party_join(cy_app* app, const cy_online_plan* plan, cy_error* error);
void cy_party_leave(cy_app* app);

// Does what a menu asked for, and gives the driver its turn.
void cy_party_frame(cy_app* app, int64_t now);

void cy_party_free(cy_party* party);

// party_news.c
cy_label cy_seat_label(const cy_online_status* status, int seat);
void cy_party_tell_news(cy_app* app);
void cy_party_save_desync(void* user, const cy_desync* desync);
void cy_party_save_replay(cy_app* app);
void cy_party_report(const cy_party* party, cy_json_writer* json); // the members of `net`

cy_party* cy_app_party(const cy_app* app);

#endif
