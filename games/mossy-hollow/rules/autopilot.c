// A player who goes straight through the quest, in every seat that is filled. It remembers nothing, so it can
// take over anywhere.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "rules/rules.h"

typedef struct Mind {
    const cy_world* world;
    cy_actor self;
    const Hero* hero;
    cy_vec2 place;
    const cy_map* level;
    cy_vec2 move;
    const char* button; // to tap
} Mind;

static cy_vec2 way_to(const Mind* mind, cy_actor actor) {
    return cy_vec_sub(cy_position(mind->world, actor), mind->place);
}

// `node` narrows talkers down. Braziers that burn are left out.
static cy_actor nearest(const Mind* mind, const cy_type* type, const char* node, float range) {
    const cy_world* world = mind->world;
    cy_actor found = 0;
    for (cy_cursor each = cy_component_all(world, type); cy_next(&each);) {
        float distance = cy_vec_length(way_to(mind, each.actor));
        if (distance < range && (!node || strcmp(((const Talker*)each.data)->node, node) == 0) &&
            !(type == &Brazier_type && cy_recall(world, each.actor))) {
            found = each.actor;
            range = distance;
        }
    }
    return found;
}

// What it wants may stand on a wall, so it tries the cells beside that too.
static void walk_to(Mind* mind, cy_vec2 goal) {
    static const cy_vec2 sides[] = {{0, 0}, {0, 14}, {16, 0}, {-16, 0}, {0, -16}};
    cy_route_def def = {.from = {mind->place.x, mind->place.y - 3},
                        .layers = {cy_map_layer_actor(mind->world, mind->level->name, "walls")},
                        .size = {10, 8},
                        .smooth = true};
    cy_vec2 points[3];
    mind->move = cy_vec_normalize(cy_vec_sub(goal, mind->place));
    for (int i = 0; i < 5; i++) {
        def.to = cy_vec_add(goal, cy_vec(sides[i].x, sides[i].y - 3));
        cy_route route = cy_find_route(mind->world, &def, points, 3);
        if (route.found) {
            bool is_there = route.count > 2 && cy_vec_length(cy_vec_sub(points[1], def.from)) < 1.5f;
            mind->move = cy_vec_normalize(cy_vec_sub(points[1 + is_there], def.from));
            return;
        }
    }
}

// False once it is there.
static bool travel(Mind* mind, const char* area) {
    if (strcmp(mind->level->level, area) == 0) {
        return false;
    }
    char name[32];
    snprintf(name, sizeof name, "%s-%s", mind->level->level,
             strcmp(mind->level->level, "wood") == 0 ? area : "wood");
    cy_vec2 exit = place_named(mind->world, name);
    walk_to(mind, exit);
    if (cy_vec_length(cy_vec_sub(exit, mind->place)) < 16) {
        snprintf(name, sizeof name, "%s-%s", strcmp(mind->level->level, "wood") == 0 ? area : "wood",
                 mind->level->level);
        mind->move = cy_vec_normalize(cy_vec_sub(place_named(mind->world, name), mind->place));
    }
    return true;
}

static void visit(Mind* mind, const char* area, const char* node) {
    cy_actor talker = nearest(mind, &Talker_type, node, INFINITY);
    if (!travel(mind, area) && talker) {
        walk_to(mind, cy_position(mind->world, talker));
        mind->button = talker_near(mind->world, mind->self) == talker ? "talk" : NULL;
    }
}

static void attack(Mind* mind, cy_actor target, float reach) {
    cy_vec2 way = way_to(mind, target);
    walk_to(mind, cy_position(mind->world, target));
    if (cy_vec_length(way) < reach) {
        cy_vec2 facing = fabsf(way.x) > fabsf(way.y) ? cy_vec(way.x, 0) : cy_vec(0, way.y);
        mind->move = cy_vec_scale(cy_vec_normalize(facing), 0.2f);
        mind->button = "sword";
    }
}

// It backs off while the toad is in the air, and goes in once the spores have passed.
static void fight_toad(Mind* mind, cy_actor actor) {
    const Toad* toad = cy_get(mind->world, actor, Toad);
    cy_vec2 way = cy_vec_add(way_to(mind, actor), cy_vec(0, -6));
    if (toad->mood == TOAD_LEAPING) {
        cy_vec2 out = cy_vec_sub(mind->place, place_named(mind->world, "toad"));
        cy_vec2 landing = cy_vec_add(
            way, cy_vec_scale(cy_get(mind->world, actor, cy_body)->velocity, (float)toad->clock / 60));
        mind->move = cy_vec_normalize(cy_vec_length(landing) > 6 ? cy_vec_scale(landing, -1)
                                                                 : cy_vec(-out.x, 1 - out.y));
    } else {
        attack(mind, actor, fabsf(way.x) > fabsf(way.y) ? 38 : way.y < 0 ? 24 : 40);
    }
}

static void explore_cave(Mind* mind) {
    cy_actor gate = nearest(mind, &Talker_type, "gate", INFINITY);
    cy_actor brazier = nearest(mind, &Brazier_type, NULL, INFINITY), toad = cy_first(mind->world, Toad);
    if (gate && strcmp(mind->level->level, "wood") == 0) {
        visit(mind, "wood", "gate");
    } else if (travel(mind, "cave")) {
        return;
    } else if (brazier) {
        attack(mind, brazier, 22);
    } else if (toad) {
        fight_toad(mind, toad);
    } else {
        for (cy_cursor each = cy_all(mind->world, Pickup); cy_next(&each);) {
            if (((const Pickup*)each.data)->loot == LOOT_EMBER) {
                walk_to(mind, cy_position(mind->world, each.actor));
            }
        }
    }
}

static void follow_quest(Mind* mind) {
    int quest = cy_fact(mind->world, "quest");
    cy_actor berries = nearest(mind, &Talker_type, "Berries", 120);
    if (quest == QUEST_NIGHT) {
        mind->button = "sword";
    } else if (berries && strcmp(mind->level->level, "cave") == 0) {
        visit(mind, "cave", "Berries");
    } else if (quest == QUEST_CAVE) {
        explore_cave(mind);
    } else if (quest == QUEST_GLOWCAPS && cy_fact(mind->world, "glowcaps") < 3) {
        visit(mind, "wood", "Glowcap");
    } else {
        visit(mind, "village", quest == QUEST_FETCH_SWORD ? "Thistle" : "Burdock");
    }
}

static void decide(Mind* mind) {
    const cy_world* world = mind->world;
    cy_actor foe = nearest(mind, &Foe_type, NULL, 27), bramble = nearest(mind, &Bramble_type, NULL, 19);
    cy_actor loot = nearest(mind, &Pickup_type, NULL, 26);
    if (cy_get(world, mind->self, cy_dialogue)) {
        mind->button =
            cy_get(world, mind->self, cy_dialogue)->shown >= 1 && cy_steps(world) % 40 == 0 ? "talk" : NULL;
    } else if (mind->hero->health <= 4 && cy_fact(world, "berries")) {
        mind->button = "eat";
    } else if ((foe || bramble) && cy_fact(world, "sword") && cy_fact(world, "quest") != QUEST_NIGHT) {
        attack(mind, foe ? foe : bramble, 28);
    } else if (loot && cy_line_of_sight(world, mind->place, cy_position(world, loot))) {
        walk_to(mind, cy_position(world, loot));
    } else {
        follow_quest(mind);
    }
}

void play_by_itself(cy_pilot* pilot, const cy_world* world) {
    pilot->input = (cy_input){0};
    cy_input_set(&pilot->input, world, 0, "talk", !cy_count(world, Hero), 0);
    for (cy_cursor each = cy_all(world, Hero); cy_next(&each);) {
        Mind mind = {world, each.actor, each.data, cy_position(world, each.actor),
                     cy_level_of(world, each.actor)};
        if (mind.level) {
            decide(&mind);
        }
        cy_input_set(&pilot->input, world, mind.hero->player, "move", mind.move.x, mind.move.y);
        if (mind.button && cy_steps(world) % 2 == 0) {
            cy_input_set(&pilot->input, world, mind.hero->player, mind.button, 1, 0);
        }
    }
}
