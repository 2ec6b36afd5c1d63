#include "app/input/bots.h"

#include <string.h>

#include "sim/access.h"

static bool open_sources(cy_bots* bots, cy_source* sources) {
    for (int player = 0; player < bots->players; player++) {
        sources[player] = cy_source_open(bots->controls, &(cy_source_def){player, .lasting = true});
        if (!sources[player]) {
            return false;
        }
    }
    return true;
}

static void release_sources(cy_bots* bots, const cy_source* sources) {
    for (int player = 0; player < bots->players; player++) {
        cy_source_release(bots->controls, sources[player]);
    }
}

void cy_bots_seat_all(cy_bots* bots) {
    for (int player = 0; player < CY_MAX_PLAYERS; player++) {
        bots->seats[player] = player;
    }
}

bool cy_bots_create(cy_bots* bots, const cy_world* world, cy_controls* controls) {
    const cy_game* game = cy_world_game(world);
    *bots = (cy_bots){cy_world_allocator(world), controls, game->autopilot, game->players};
    cy_bots_seat_all(bots);
    return open_sources(bots, bots->pilot_sources) && open_sources(bots, bots->script_sources);
}

void cy_bots_free(cy_bots* bots) {
    cy_bots_pilot(bots, false);
    cy_array_free(bots->allocator, &bots->script);
}

void cy_bots_pilot(cy_bots* bots, bool on) {
    if (bots->is_piloting) {
        if (bots->autopilot.stop) {
            bots->autopilot.stop(&bots->pilot);
        }
        cy_free(bots->allocator, bots->pilot.memory);
        release_sources(bots, bots->pilot_sources);
    }
    size_t size = bots->autopilot.memory_size;
    on = on && bots->autopilot.decide;
    bots->pilot = (cy_pilot){.allocator = bots->allocator};
    bots->pilot.memory = on && size ? cy_alloc(bots->allocator, size) : NULL;
    bots->is_piloting = on && (bots->pilot.memory || !size);
}

static void follow_script(cy_bots* bots, int64_t last_step) {
    for (; bots->next_line < bots->script.count; bots->next_line++) {
        const cy_script_line* line = &bots->script.items[bots->next_line];
        if (line->step > last_step) {
            break;
        }
        cy_source_set(bots->controls, bots->script_sources[line->player], line->action, line->x, line->y);
    }
}

cy_result cy_bots_play(cy_bots* bots, const cy_world* world, int64_t step, cy_error* error) {
    follow_script(bots, step);
    if (!bots->is_piloting) {
        return CY_OK;
    }
    bots->autopilot.decide(&bots->pilot, world);
    if (bots->pilot.gave_up[0]) {
        cy_fail(error, CY_NOT_FOUND, "the autopilot gave up at step %lld: %.*s", (long long)cy_steps(world),
                (int)sizeof bots->pilot.gave_up, bots->pilot.gave_up);
        cy_bots_pilot(bots, false);
        return CY_NOT_FOUND;
    }
    cy_input input = {0};
    for (int player = 0; player < bots->players && bots->seats[player] >= 0; player++) {
        memcpy(input.values[player], bots->pilot.input.values[bots->seats[player]],
               sizeof input.values[player]);
        cy_source_copy(bots->controls, bots->pilot_sources[player], &input);
    }
    return CY_OK;
}

void cy_bots_catch_up(cy_bots* bots, const cy_world* world) {
    cy_bots_pilot(bots, bots->is_piloting);
    release_sources(bots, bots->script_sources);
    bots->next_line = 0;
    follow_script(bots, cy_steps(world) - 1);
    cy_controls_forget_taps(bots->controls);
}
