#include "search.h"

#include <string.h>

#include "../play.h"

// What the search cares about, all counted in steps of time. A tile nearer the goal is worth three times
// what it takes to run it, which makes the search greedy and so quick. Coming back to a place costs more each
// time, which spreads the search out when the direct way is blocked.
#define TILE_COST 45.0f
#define JUMP_COST 20.0f
#define COIN_GAIN 40.0f
#define HIT_COST 600.0f
#define SAME_PLACE_COST 60.0f
#define SAME_MOMENT_COST 400.0f

// In tiles. Within the arena the survey knows nothing, since the boss moves.
#define ARENA_REACH 12.0f
#define BOSS_HEALTH_DISTANCE 20.0f
#define BOSS_GAP_WEIGHT 0.4f

#define UNSTRUCK_DISTANCE 20.0f // from a power block to having what it holds

#define MOMENT_STEPS STEPS(0.4)
#define MOMENT_SPEED 200.0f
#define MAX_SNAPSHOT_BYTES ((size_t)48 << 20)

static float distance_to_power(const Play* play, float to_block) {
    float nearest = to_block + UNSTRUCK_DISTANCE;
    for (cy_cursor each = cy_all(play->world, Item); cy_next(&each);) {
        if (((const Item*)each.data)->kind == ITEM_MUSHROOM) {
            cy_vec2 gap = cy_vec_sub(*feet_of(play->world, each.actor), *play->feet);
            nearest = cy_min(nearest, cy_vec_length(gap) / TILE);
        }
    }
    return nearest;
}

static float distance_left(const Survey* survey, const Play* play) {
    float distance = survey_distance(survey, *play->feet);
    if (survey->goal == GOAL_POWER) {
        return distance_to_power(play, distance);
    }
    if (survey->goal != GOAL_BOSS) {
        return distance;
    }
    const Boss* boss = cy_get(play->world, play->area->boss, Boss);
    if (boss->health == 0) {
        return 1 - (float)boss->fall_age / BOSS_FALL_STEPS;
    }
    float gap = fabsf(feet_of(play->world, play->area->boss)->x - play->feet->x) / TILE;
    return cy_max(distance - ARENA_REACH, 0) + BOSS_HEALTH_DISTANCE * (float)boss->health +
           BOSS_GAP_WEIGHT * gap;
}

static uint32_t mix(uint32_t hash, int value) {
    hash = (hash ^ (uint32_t)value) * 0x9e3779b1u;
    return hash ^ hash >> 15;
}

static Node node_for(const Search* search, const Play* play) {
    const Boss* boss = cy_get(play->world, play->area->boss, Boss);
    uint32_t place = mix(mix(1, (int)(play->feet->x / (TILE / 2))), (int)(play->feet->y / TILE));
    place = mix(place, boss ? boss->health : 0);
    uint32_t moment =
        mix(mix(place, (int)(play->body->velocity.x / MOMENT_SPEED)), play->area->age / MOMENT_STEPS);
    return (Node){.parent = -1,
                  .branch = -1,
                  .feet = *play->feet,
                  .distance = distance_left(search->survey, play),
                  .place = (uint16_t)(place % VISIT_SLOTS),
                  .moment = (uint16_t)(moment % VISIT_SLOTS)};
}

// Keeps the state of `scratch` as that of a node, and turns to trying moves from it.
static bool branch_at(Search* search, cy_world* scratch, int index) {
    cy_snapshot** snapshot = &search->snapshots[search->branch_count];
    if (*snapshot ? cy_snapshot_take(*snapshot, scratch) != CY_OK
                  : !(*snapshot = cy_snapshot_create(scratch))) {
        return false;
    }
    Node* node = &search->nodes[index];
    node->branch = search->branch_count++;
    search->snapshot_bytes += cy_snapshot_size(*snapshot);
    search->visits[node->place]++;
    search->visits[node->moment]++;
    search->current = index;
    search->next_move = 0;
    search->coins = cy_singleton(scratch, Session)->coins;
    search->form = (int)cy_singleton(scratch, Session)->form;
    return true;
}

bool search_begin(Search* search, cy_world* scratch, const Survey* survey) {
    Play play = look_up_play(scratch);
    search->survey = survey;
    search->node_count = 1;
    search->branch_count = 0;
    search->snapshot_bytes = 0;
    search->best = 0;
    search->arrived = false;
    search->spent = play.session->stage != STAGE_PLAY;
    memset(search->visits, 0, sizeof search->visits);
    search->nodes[0] = node_for(search, &play);
    return branch_at(search, scratch, 0);
}

void search_return_to(const Search* search, cy_world* scratch, int node) {
    cy_world_restore(scratch, search->snapshots[search->nodes[node].branch]);
}

// Visits change the order all the time, so a plain scan serves better than a heap. -1 if none is left.
static int most_promising(const Search* search) {
    int chosen = -1;
    float lowest = INFINITY;
    for (int i = 0; i < search->node_count; i++) {
        const Node* node = &search->nodes[i];
        float score = node->cost + TILE_COST * node->distance +
                      SAME_PLACE_COST * (float)search->visits[node->place] +
                      SAME_MOMENT_COST * (float)search->visits[node->moment];
        if (node->branch < 0 && score < lowest) {
            lowest = score;
            chosen = i;
        }
    }
    return chosen;
}

// Most nodes are never chosen, so none has a snapshot until it is; its move is played again instead.
static int choose_branch(Search* search, cy_world* scratch) {
    bool has_room = search->branch_count < MAX_BRANCHES && search->snapshot_bytes < MAX_SNAPSHOT_BYTES;
    int index = has_room ? most_promising(search) : -1;
    if (index < 0) {
        search->spent = true;
        return 0;
    }
    search_return_to(search, scratch, search->nodes[index].parent);
    int steps = play_move(scratch, search->nodes[index].move);
    search->spent = !branch_at(search, scratch, index);
    return steps;
}

static bool has_arrived(const Search* search, const Play* play) {
    Stage stage = play->session->stage;
    bool is_leaving = stage == STAGE_WARP || stage == STAGE_CLEAR;
    if (search->survey->goal == GOAL_POWER && stage == STAGE_PLAY) {
        return play->session->form != FORM_SMALL;
    }
    Stage wanted = search->survey->goal == GOAL_PIPE ? STAGE_WARP : STAGE_CLEAR;
    return stage == STAGE_WON || stage == wanted || (is_leaving && is_last_area(play->world));
}

static float cost_of(const Search* search, const Session* session, int move, int steps) {
    int coins = (session->coins - search->coins + COINS_FOR_A_LIFE) % COINS_FOR_A_LIFE;
    return (float)steps + (is_jump(move) ? JUMP_COST : 0) - COIN_GAIN * (float)coins +
           ((int)session->form < search->form ? HIT_COST : 0);
}

static int try_next_move(Search* search, cy_world* scratch) {
    int move = search->next_move++;
    search_return_to(search, scratch, search->current);
    int steps = play_move(scratch, move);
    Play play = look_up_play(scratch);
    search->arrived = has_arrived(search, &play);
    if (!search->arrived && play.session->stage != STAGE_PLAY) {
        return steps;
    }
    Node node = node_for(search, &play);
    node.parent = search->current;
    node.move = move;
    node.steps = steps;
    node.cost = search->nodes[node.parent].cost + cost_of(search, play.session, move, steps);
    if (search->arrived || node.distance < search->nodes[search->best].distance) {
        search->best = search->node_count;
    }
    search->nodes[search->node_count++] = node;
    return steps;
}

void search_continue(Search* search, cy_world* scratch, int budget) {
    int move_count = search->survey->is_daring ? MOVE_COUNT : PLAIN_MOVE_COUNT;
    while (budget > 0 && !search->arrived && !search->spent) {
        budget -=
            search->next_move < move_count ? try_next_move(search, scratch) : choose_branch(search, scratch);
    }
}

void search_free(Search* search) {
    for (int i = 0; i < MAX_BRANCHES; i++) {
        cy_snapshot_destroy(search->snapshots[i]);
        search->snapshots[i] = NULL;
    }
}
