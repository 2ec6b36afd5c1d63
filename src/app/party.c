#include <stdio.h>
#include <string.h>

#include "app/state.h"
#include "base/error.h"
#include "net/seat/driver.h"

#define HOME_ADDRESS "0.0.0.0:7777"

cy_party* cy_app_party(const cy_app* app) {
    return (cy_party*)&app->party;
}

cy_online* cy_app_online(const cy_app* app) {
    return app->party.driver;
}

static void take_input(void* user, const cy_world* shown, int64_t step, cy_input* input) {
    cy_app* app = user;
    cy_error error = {0};
    for (int player = 0; player < CY_MAX_PLAYERS; player++) {
        app->bots.seats[player] = cy_online_seat_of(app->party.driver, player);
    }
    if (cy_bots_play(&app->bots, shown, step, &error) && app->plan.is_headless) {
        cy_app_fail(app, &error);
    } else if (error.code) {
        cy_app_notify(app, CY_LOG_WARNING, "%s", error.message);
    }
    cy_router_take(&app->router, input);
}

static bool confirmed(void* user, const cy_world* world) {
    cy_app* app = user;
    cy_error error;
    app->clock.timing.step_count++;
    if (cy_app_observe_step(app, &error)) {
        cy_app_fail(app, &error);
    }
    cy_sound_names_check_step(&app->sound_names, (cy_world*)world);
    return !cy_app_is_done(app);
}

static void sound(void* user, const cy_cue* cue, bool plays) {
    const cy_app* app = user;
    if (cy_rumbled_player(cue) >= 0) {
        if (plays) {
            cy_router_rumble(&app->router, cue);
        }
    } else if (app->audio && plays) {
        cy_audio_play(app->audio, cue);
    } else if (app->audio) {
        cy_audio_take_back(app->audio, cue->sound);
    }
}

static bool opening(void* user, cy_world* world) {
    cy_app* app = user;
    cy_party* party = &app->party;
    party->has_opened = true;
    if (party->asked.goes_on && !cy_online_state(party->driver)->match) {
        cy_snapshot* snapshot = cy_snapshot_create(party->before);
        bool is_restored = snapshot && !cy_world_restore(world, snapshot);
        cy_snapshot_destroy(snapshot);
        return party->has_opened = is_restored;
    }
    party->has_opened = app->def.keeps_online && !cy_singletons_post(&app->storage.kept.latest, world, NULL);
    return party->has_opened;
}

static void replacing(void* user, bool is_done) {
    cy_app* app = user;
    cy_party* party = &app->party;
    if (!is_done) {
        cy_storage_flush(&app->storage, cy_app_world_to_keep(app));
        app->plan.observer.restarting(app->plan.observer.user);
        return;
    }
    if (cy_online_state(party->driver)->match != party->match) {
        party->match = cy_online_state(party->driver)->match;
        party->keeps = party->has_opened && app->def.keeps_online;
        party->has_opened = false;
        cy_app_show_online(app, false);
        cy_app_pause(app, false);
        cy_bots_catch_up(&app->bots, app->run.world);
    }
    party->is_in_match = party->has_played = true;
    app->progress.is_sealing_told = false;
    if (app->view.canvas) {
        cy_canvas_catalog_changed(app->view.canvas);
    }
}

// Sets the party's relay, and the address to dial.
static cy_result find_relay(cy_app* app, char* dialled, cy_error* error) {
    cy_party* party = &app->party;
    const cy_online_plan* asked = &party->asked;
    const char* address = asked->address[0] ? asked->address : asked->hosts ? HOME_ADDRESS : app->def.relay;
    if (!address && !app->host->has_own_relay && !app->def.transport) {
        return cy_fail(error, CY_USAGE,
                       "this game names no relay, so it needs the whole link, or --online HOST:PORT");
    }
    cy_home_places places;
    if (asked->hosts) {
        party->home = cy_home_relay_start(address, app->def.allocator, &places, error);
        if (!party->home) {
            return error->code;
        }
        cy_print(app->def.log, CY_LOG_INFO, "listening on %s", places.listening);
    }
    snprintf(dialled, CY_ADDRESS_BYTES, "%s", asked->hosts ? places.own : address ? address : "");
    snprintf(party->relay, sizeof party->relay, "%s", asked->hosts ? places.others : dialled);
    return CY_OK;
}

static cy_result start_driver(cy_app* app, cy_error* error) {
    cy_party* party = &app->party;
    const cy_online_plan* asked = &party->asked;
    cy_online_def def = {cy_app_world_def(app),
                         .room = asked->room[0] ? asked->room : NULL,
                         .joins_only = asked->joins_only,
                         .name = asked->name,
                         .players = asked->players,
                         .watches = asked->watches,
                         .seats = asked->seats,
                         .waits = asked->waits,
                         .input_delay = app->def.input_delay,
                         .added_ms = asked->added_ms,
                         .loss = asked->loss,
                         .input = take_input,
                         .confirmed = confirmed,
                         .sound = sound,
                         .opening = asked->goes_on || app->def.keeps_online ? opening : NULL,
                         .replacing = replacing,
                         .desync = cy_party_save_desync,
                         .user = app};
    char address[CY_ADDRESS_BYTES];
    cy_result result = find_relay(app, address, error);
    result = result || app->run.tape ? result : cy_run_record(&app->run, false, error);
    if (!result && !(party->before = cy_world_clone(app->run.world, error))) {
        result = error->code;
    }
    result = result ? result
                    : (app->def.transport ? app->def.transport : cy_transport_create)(
                          address, app->def.allocator, &def.transport, error);
    party->driver = result ? NULL : cy_online_attach(&def, &app->run, error);
    return party->driver ? CY_OK : error->code;
}

cy_result cy_party_join(cy_app* app, const cy_online_plan* plan, cy_error* error) {
    cy_party* party = &app->party;
    party->asked = *plan;
    party->refusal = (cy_error){0};
    cy_result result = start_driver(app, error);
    if (result) {
        party->refusal = *error;
        cy_party_free(party);
    } else {
        party->told = *cy_online_state(party->driver);
        cy_devices_share(&app->router.devices, plan->players ? plan->players : 1);
    }
    return result;
}

void cy_party_free(cy_party* party) {
    cy_online_destroy(party->driver);
    cy_home_relay_stop(party->home);
    cy_world_destroy(party->before);
    cy_string_free(&party->link);
    *party = (cy_party){.asked = party->asked,
                        .refusal = party->refusal,
                        .has_played = party->has_played,
                        .saved_desyncs = party->saved_desyncs};
}

void cy_party_leave(cy_app* app) {
    cy_party* party = &app->party;
    if (!party->driver) {
        return;
    }
    if (app->window && app->window->link) {
        app->window->link(app->window, "", &party->link);
    }
    cy_error error;
    party->shows_truth = true;
    if (party->is_in_match) {
        cy_world* before = party->before;
        party->before = NULL;
        if (cy_app_go_on_from(app, before, &error)) {
            cy_app_fail(app, &error);
        }
    }
    cy_party_free(party);
    cy_devices_share(&app->router.devices, CY_MAX_PLAYERS);
    cy_bots_seat_all(&app->bots);
}

static void follow_music(cy_app* app) {
    cy_party* party = &app->party;
    const cy_world* world = cy_app_world(app);
    if (app->audio && !party->is_in_match) {
        cy_audio_halt(app->audio);
    } else if (app->audio && cy_steps(world) != party->heard_step) {
        cy_audio_follow(app->audio, world, cy_world_game(world)->step_rate / 4 + 1);
    }
    party->heard_step = cy_steps(world);
}

void cy_party_frame(cy_app* app, int64_t now) {
    cy_party* party = &app->party;
    cy_error error;
    bool is_to_join = party->is_to_join;
    if (party->is_to_leave || is_to_join) {
        party->is_to_join = party->is_to_leave = false;
        cy_party_leave(app);
    }
    if (is_to_join && cy_party_join(app, &party->asked, &error)) {
        cy_print_failure(app->def.log, &error);
    }
    if (party->driver && !cy_app_failure(app)) {
        cy_online_update(party->driver, now);
        follow_music(app);
        cy_party_tell_news(app);
    }
}
