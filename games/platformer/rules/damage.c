// What hurts the player, and what kills them outright.
#include "play.h"

void kill_player(const Play* play) {
    end_effects(play);
    set_stage(play, STAGE_DYING);
    play->player->pose = POSE_DEAD;
    play->body->velocity = cy_vec(0, -DEATH_LEAP_SPEED);
    play->body->grounded = false;
    cy_play_sound(play->world, SOUND_DEATH);
}

void hurt_player(const Play* play) {
    Session* session = play->session;
    if (session->stage != STAGE_PLAY || session->star_left > 0 || play->player->immune_left > 0) {
        return;
    }
    if (session->form == FORM_SMALL) {
        kill_player(play);
        return;
    }
    session->form = session->form == FORM_FIRE ? FORM_BIG : FORM_SMALL;
    play->player->immune_left = IMMUNE_STEPS;
    fit_player(play);
    cy_play_sound(play->world, SOUND_POWER_LOSS);
}

static bool is_on_spikes(const Play* play) {
    cy_rect box = player_box(play);
    cy_cell_range range = cy_tilemap_range(play->world, play->area->tiles, box);
    for (int row = range.top; row < range.bottom; row++) {
        bool deep_enough = play->feet->y > (float)(row + 1) * TILE - SPIKE_HEIGHT;
        for (int column = range.left; deep_enough && column < range.right; column++) {
            if (tile_at(play->world, column, row) == TILE_SPIKES) {
                return true;
            }
        }
    }
    return false;
}

void touch_hazards(const Play* play) {
    if (is_in_pit_or_lava(play, player_box(play))) {
        kill_player(play);
    } else if (is_on_spikes(play)) {
        hurt_player(play);
    }
}
