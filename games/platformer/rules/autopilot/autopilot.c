#include "autopilot.h"

#include <stdio.h>

#include "../play.h"

#define FIRST_PATIENCE STEPS(0.4)
#define MOST_PATIENCE STEPS(12.8)
#define MOST_PATIENCE_WITHOUT_A_WAY STEPS(3.2) // when the survey sees none
#define LONGEST_INTERLUDE STEPS(8)

// The last moves before the best node are the least tried, and may lead into a trap.
enum {
    UNTRUSTED_MOVES = 2
};

static Stage stage_of(const cy_world* world) {
    return cy_singleton(world, Session)->stage;
}

static cy_vec2 player_feet(const cy_world* world) {
    const cy_transform* transform = cy_get(world, cy_singleton(world, Area)->player, cy_transform);
    return transform ? transform->position : cy_vec(0, 0);
}

static void give_up(cy_pilot* pilot, const cy_world* world, const char* reason) {
    const Autopilot* self = pilot->memory;
    snprintf(pilot->gave_up, sizeof pilot->gave_up, "%s; it got as far as column %d of %d in %s", reason,
             self->record_column + 1, current_level(world)->columns,
             plays_own_level(world) ? "the level" : area_name(cy_singleton(world, Session)->area));
}

// Adds what `scratch` has just played.
static void add_leg(Autopilot* self, int move, int steps) {
    if (steps > 0) {
        self->legs[self->leg_count++] = (Leg){move, steps, player_feet(self->scratch)};
    }
}

static void add_route_to(Autopilot* self, int last) {
    const Node* nodes = self->search.nodes;
    for (int node = last; node > 0; node = nodes[node].parent) {
        self->leg_count++;
    }
    int leg = self->leg_count;
    for (int node = last; node > 0; node = nodes[node].parent) {
        self->legs[--leg] = (Leg){nodes[node].move, nodes[node].steps, nodes[node].feet};
    }
}

static int route_steps(const Autopilot* self) {
    int steps = 0;
    for (int i = self->leg; i < self->leg_count; i++) {
        steps += self->legs[i].steps;
    }
    return steps;
}

// Whether the player lives through a move and a short wait after it. `scratch` is left as it was.
static bool is_safe(Autopilot* self, int move) {
    play_move(self->scratch, move);
    if (stage_of(self->scratch) == STAGE_PLAY) {
        play_move(self->scratch, MOVE_WAIT);
    }
    bool safe = stage_of(self->scratch) == STAGE_PLAY;
    cy_world_restore(self->scratch, self->mark);
    return safe;
}

// Makes the route long enough to think in, by standing still, or by dodging where that would be fatal.
static void play_for_time(Autopilot* self) {
    int steps = route_steps(self);
    while (steps < self->patience && self->leg_count < MAX_LEGS - MAX_BRANCHES &&
           stage_of(self->scratch) == STAGE_PLAY && cy_snapshot_take(self->mark, self->scratch) == CY_OK) {
        int move = MOVE_WAIT;
        while (move < PLAIN_MOVE_COUNT && !is_safe(self, move)) {
            move++;
        }
        if (move == PLAIN_MOVE_COUNT && steps > 0) {
            return; // the search may yet find what these single moves do not
        }
        move = move < PLAIN_MOVE_COUNT ? move : MOVE_WAIT;
        int taken = play_move(self->scratch, move);
        add_leg(self, move, taken);
        steps += taken;
    }
}

// Takes the first goal to which the survey sees a way, or failing that the last that there is.
static const char* choose_goal(Autopilot* self, const cy_allocator* allocator) {
    const char* trouble =
        self->failed_goals ? "it found no way on" : "there is no flag, boss or pipe to go to";
    for (Goal goal = GOAL_BOSS; goal < GOAL_COUNT; goal++) {
        if (self->failed_goals & 1u << goal || !has_goal(self->scratch, goal)) {
            continue;
        }
        if (!survey_area(&self->survey, allocator, self->scratch, goal)) {
            return "there is no memory to plan in";
        }
        trouble = NULL;
        if (survey_reaches(&self->survey, player_feet(self->scratch))) {
            break;
        }
    }
    self->patience = FIRST_PATIENCE;
    self->record = INFINITY;
    return trouble;
}

// Searches from the end of the route, where `scratch` is. This and those below give why they cannot, or NULL.
static const char* search_onward(Autopilot* self) {
    play_for_time(self);
    return search_begin(&self->search, self->scratch, &self->survey) ? NULL : "there is no memory to plan in";
}

static const char* start_afresh(Autopilot* self, const cy_allocator* allocator, const cy_world* world) {
    cy_world_destroy(self->scratch);
    cy_snapshot_destroy(self->mark);
    self->scratch = cy_world_clone(world, NULL);
    self->mark = self->scratch ? cy_snapshot_create(self->scratch) : NULL;
    if (!self->mark) {
        return "there is no memory to plan in";
    }
    int steps = 0;
    while (steps < LONGEST_INTERLUDE && stage_of(self->scratch) != STAGE_PLAY &&
           stage_of(self->scratch) != STAGE_WON) {
        cy_world_step(self->scratch, NULL);
        steps++;
    }
    add_leg(self, MOVE_WAIT, steps);
    self->reaches_goal = stage_of(self->scratch) != STAGE_PLAY;
    if (self->reaches_goal) {
        return NULL;
    }
    self->failed_goals = 0;
    self->record_column = (int)(player_feet(self->scratch).x / TILE);
    const char* trouble = choose_goal(self, allocator);
    return trouble ? trouble : search_onward(self);
}

// The route has run out before the search has reached the goal.
static const char* take_stock(Autopilot* self, const cy_allocator* allocator) {
    const Search* search = &self->search;
    const Node* best = &search->nodes[search->best];
    if (best->distance < self->record) {
        self->record = best->distance;
        if (self->survey.goal != GOAL_POWER) {
            self->record_column = (int)(best->feet.x / TILE);
        }
        self->patience = FIRST_PATIENCE;
        int trusted = search->best;
        for (int i = 0; i < UNTRUSTED_MOVES && trusted > 0; i++) {
            trusted = search->nodes[trusted].parent;
        }
        add_route_to(self, trusted);
        search_return_to(search, self->scratch, trusted);
        return search_onward(self);
    }
    search_return_to(search, self->scratch, 0);
    bool sees_a_way = survey_reaches(&self->survey, player_feet(self->scratch));
    if (self->patience < (sees_a_way ? MOST_PATIENCE : MOST_PATIENCE_WITHOUT_A_WAY)) {
        self->patience *= 2;
        return search_onward(self);
    }
    self->failed_goals |= 1u << self->survey.goal;
    const char* trouble = choose_goal(self, allocator);
    return trouble ? trouble : search_onward(self);
}

// A person's presses, a rewind or a reload can each make the world differ from the copy.
static bool is_on_course(const Autopilot* self, const cy_world* world) {
    if (!self->scratch || cy_steps(world) != self->next_step ||
        cy_world_catalog(world) != cy_world_catalog(self->scratch)) {
        return false;
    }
    if (self->age > 0 || self->leg == 0) {
        return true;
    }
    cy_vec2 feet = player_feet(world);
    cy_vec2 expected = self->legs[self->leg - 1].end;
    return feet.x == expected.x && feet.y == expected.y;
}

static const char* plan(Autopilot* self, const cy_allocator* allocator, const cy_world* world) {
    bool on_course = is_on_course(self, world);
    if (!on_course || self->leg == self->leg_count) {
        bool goes_on = on_course && !self->reaches_goal && stage_of(world) == STAGE_PLAY;
        self->leg_count = 0;
        self->leg = 0;
        self->age = 0;
        return goes_on ? take_stock(self, allocator) : start_afresh(self, allocator, world);
    }
    if (!self->reaches_goal) {
        search_continue(&self->search, self->scratch, THOUGHT_STEPS);
        self->reaches_goal = self->search.arrived;
        if (self->reaches_goal) {
            add_route_to(self, self->search.best);
        }
    }
    return NULL;
}

void autopilot_decide(cy_pilot* pilot, const cy_world* world) {
    Autopilot* self = pilot->memory;
    const Session* session = cy_singleton(world, Session);
    pilot->input = (cy_input){0};
    if (pilot->gave_up[0] || session->stage == STAGE_WON) {
        return;
    }
    if (session->stage == STAGE_TITLE || session->stage == STAGE_GAME_OVER) {
        cy_input_set(&pilot->input, world, 0, "start", session->stage_age >= STEP_RATE, 0);
        return;
    }
    bool is_lost = session->stage == STAGE_DYING && session->lives == 1;
    const char* trouble = is_lost ? "it lost its last life" : plan(self, pilot->allocator, world);
    if (trouble) {
        give_up(pilot, world, trouble);
        return;
    }
    self->next_step = cy_steps(world) + 1;
    if (self->leg == self->leg_count) {
        return;
    }
    press_move(self->legs[self->leg].move, self->age, world, &pilot->input);
    if (++self->age == self->legs[self->leg].steps) {
        self->leg++;
        self->age = 0;
    }
}

void autopilot_stop(cy_pilot* pilot) {
    Autopilot* self = pilot->memory;
    search_free(&self->search);
    survey_free(&self->survey, pilot->allocator);
    cy_snapshot_destroy(self->mark);
    cy_world_destroy(self->scratch);
}
