// Points, coins, lives and the clock.
#include "play.h"

int seconds_left(const Session* session) {
    return (session->clock + STEP_RATE - 1) / STEP_RATE;
}

void add_score(Session* session, int points) {
    session->score = session->score < MAX_SCORE - points ? session->score + points : MAX_SCORE;
}

void add_points(const Play* play, int points, cy_vec2 place) {
    add_score(play->session, points);
    cy_play_burst(play->world, BURST_SCORE, place, points);
}

static void add_life(const Play* play, cy_vec2 place) {
    play->session->lives += play->session->lives < MAX_LIVES;
    cy_play_sound(play->world, SOUND_EXTRA_LIFE);
    cy_play_burst(play->world, BURST_LIFE, place, 0);
}

void add_coin(const Play* play, cy_vec2 place) {
    add_points(play, COIN_POINTS, place);
    cy_play_sound(play->world, SOUND_COIN);
    cy_play_burst(play->world, BURST_GOLD_SPARKS, place, SPARKS);
    if (++play->session->coins == COINS_FOR_A_LIFE) {
        play->session->coins = 0;
        add_life(play, place);
    }
}

void add_stomp(const Play* play, cy_vec2 place) {
    static const int points[] = {CHAIN_POINTS};
    add_points(play, points[play->player->chain], place);
    if (++play->player->chain == sizeof points / sizeof *points) {
        play->player->chain = 0;
        add_life(play, place);
    }
}

int pay_time_bonus(const Play* play) {
    int bonus = play->session->clock / STEP_RATE * SECOND_POINTS;
    add_score(play->session, bonus);
    return bonus;
}

// Only at the end of a life or an area, so that the saved file is not written for every coin.
void note_best_score(const Play* play) {
    Progress* progress = cy_singleton(play->world, Progress);
    if (!plays_own_level(play->world) && play->session->score > progress->best_score) {
        progress->best_score = play->session->score;
    }
}
