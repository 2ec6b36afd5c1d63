// Running a script: orders are carried out up to the next line or choice, where the talk waits for its
// player.
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "sim/story/script.h"
#include "sim/world/parts.h"

#define USUAL_SPEED 45.0f
#define LEANING 0.5f

enum {
    MOST_ORDERS_IN_A_ROW = 100000,
    LETTERS_FOR_A_SOUND = 3,
};

typedef struct place {
    const cy_script_node* node;
    int index;
} place;

static bool look_up_fact(const void* world, const char* name, size_t length, int* value) {
    char plain[CY_FACT_BYTES] = "";
    if (*name != '$' || length < 2 || length > sizeof plain) {
        return false;
    }
    *value = world ? cy_fact(world, memcpy(plain, name + 1, length - 1)) : 0;
    return true;
}

cy_formula cy_fact_formula(const cy_world* world, const char* text) {
    return (cy_formula){text, look_up_fact, world};
}

static int value_of(const cy_world* world, const char* text) {
    cy_formula formula = cy_fact_formula(world, text);
    return cy_formula_value(&formula);
}

static const cy_script_node* node_with_id(const cy_world* world, cy_id id) {
    return cy_catalog_find(cy_world_catalog(world), CY_NODE_KIND, id);
}

// It has no node if an edit has taken the line away.
static place place_of(const cy_world* world, const cy_dialogue* talk) {
    const cy_script_node* node = node_with_id(world, talk->node);
    for (int i = 0; node && i < node->order_count; i++) {
        if (node->orders[i].id == talk->line && node->orders[i].kind <= CY_ORDER_OFFER) {
            return (place){node, i};
        }
    }
    return (place){0};
}

// Lists the choices that are open at a line, or right after it. `after` gets the order that follows them all.
static int list_offers(const cy_world* world, place at, int offers[CY_MAX_CHOICES], int* after) {
    const cy_order* orders = at.node->orders;
    int count = 0;
    *after = at.index + (orders[at.index].kind == CY_ORDER_SAY);
    for (bool has_more = orders[*after].kind == CY_ORDER_OFFER; has_more; *after = orders[*after].target) {
        if (!orders[*after].formula || value_of(world, orders[*after].formula)) {
            offers[count++] = *after;
        }
        has_more = !orders[*after].is_last;
    }
    return count;
}

// False if the game has ended the talk, or begun another.
static bool give_cue(cy_world* world, cy_actor actor, const cy_order* order) {
    cy_dialogue_cue cue = {0};
    snprintf(cue.name, sizeof cue.name, "%s", order->name);
    cy_fill_in_facts(world, order->text, cue.argument, sizeof cue.argument);
    cy_event_send(world, actor, &cy_dialogue_cue_type, &cue);
    const cy_dialogue* talk = cy_get(world, actor, cy_dialogue);
    return talk && talk->line == order->id;
}

// Gives where to go on. It has no node once the talk is over.
static place carry_out(cy_world* world, place at) {
    const cy_order* order = &at.node->orders[at.index++];
    if (order->kind == CY_ORDER_GO && !(order->formula && value_of(world, order->formula))) {
        at.index = order->target;
    } else if (order->kind == CY_ORDER_SET && order->formula) {
        cy_set_fact(world, order->name, value_of(world, order->formula));
    } else if (order->kind == CY_ORDER_SET) {
        cy_set_fact_text(world, order->name, order->text);
    } else if (order->kind >= CY_ORDER_JUMP) {
        return (place){order->kind == CY_ORDER_JUMP ? node_with_id(world, cy_id_of(order->name)) : NULL};
    }
    return at;
}

static void run(cy_world* world, cy_actor actor, place at) {
    cy_id last_node = cy_get(world, actor, cy_dialogue)->node;
    for (int count = 0, offers[CY_MAX_CHOICES]; at.node; count++) {
        const cy_order* order = &at.node->orders[at.index];
        cy_dialogue* talk = cy_get(world, actor, cy_dialogue);
        last_node = talk->node = cy_id_of(at.node->title);
        talk->line = order->id;
        talk->choice = 0;
        talk->shown = order->kind == CY_ORDER_OFFER;
        if (count == MOST_ORDERS_IN_A_ROW) {
            cy_mistake(world, CY_LIMIT_EXCEEDED, "%s:%d: the dialogue jumps in a circle and says nothing",
                       at.node->file, order->line);
            break;
        }
        if (order->kind == CY_ORDER_SAY ||
            (order->kind == CY_ORDER_OFFER && list_offers(world, at, offers, &at.index)) ||
            (order->kind == CY_ORDER_CUE && !give_cue(world, actor, order))) {
            return;
        }
        at = order->kind == CY_ORDER_OFFER ? at : carry_out(world, at);
    }
    cy_remove(world, actor, cy_dialogue);
    cy_send(world, actor, cy_dialogue_ended, last_node);
}

static float count_letters(const char* text) {
    int count = 0;
    for (bool is_tag = false; *text; text++) {
        is_tag = *text == '[' || (is_tag && text[-1] != ']');
        count += !is_tag && (*text & 0xc0) != 0x80;
    }
    return (float)(count ? count : 1);
}

static void reveal(cy_world* world, cy_dialogue* talk, const char* text) {
    float letters = count_letters(text), before = cy_max(talk->shown, 0);
    talk->shown = cy_min(before + cy_max(talk->speed, 1) * cy_dt(world) / letters, 1);
    if (talk->sound &&
        ceilf(before * letters / LETTERS_FOR_A_SOUND) < ceilf(talk->shown * letters / LETTERS_FOR_A_SOUND)) {
        cy_play_cue(world, &(cy_cue){.sound = talk->sound});
    }
}

static const cy_action* action_with_id(const cy_world* world, cy_id id) {
    for (int i = 0; i < cy_action_count(world); i++) {
        if (cy_id_of(world->game.actions[i].name) == id) {
            return &world->game.actions[i];
        }
    }
    return NULL;
}

static int lean_of(const cy_world* world, const cy_dialogue* talk) {
    const cy_action* axis = action_with_id(world, talk->axis);
    float push = !axis                          ? 0
                 : axis->kind == CY_ACTION_AXIS ? cy_axis(world, talk->player, axis->name)
                                                : cy_axis2(world, talk->player, axis->name).y;
    return (push > LEANING) - (push < -LEANING);
}

static void listen(cy_world* world, cy_actor self, void* data) {
    cy_dialogue* talk = data;
    const cy_action* action = action_with_id(world, talk->action);
    place at = place_of(world, talk);
    if (!at.node || !action) {
        run(world, self, (place){0});
        return;
    }
    bool is_pressed = cy_pressed(world, talk->player, action->name);
    int lean = lean_of(world, talk), step = lean != talk->lean ? lean : 0;
    talk->lean = lean;
    if (!(talk->shown >= 1)) {
        reveal(world, talk, at.node->orders[at.index].text);
        talk->shown = is_pressed ? 1 : talk->shown;
        return;
    }
    int offers[CY_MAX_CHOICES], after;
    int count = list_offers(world, at, offers, &after);
    talk->choice = talk->choice >= 0 && talk->choice < count ? (talk->choice + step + count) % count : 0;
    if (is_pressed) {
        run(world, self, (place){at.node, count ? offers[talk->choice] + 1 : after});
    }
}

CY_COMPONENT(cy_dialogue, .phase = CY_PHASE_LATE, .update = listen);
CY_EVENT(cy_dialogue_cue);
CY_EVENT(cy_dialogue_ended);

cy_result cy_start_dialogue(cy_world* world, cy_actor actor, const cy_dialogue_def* def) {
    const cy_script_node* node = node_with_id(world, cy_id_of(def->node));
    const char* action = def->action ? def->action : "talk";
    if (!node) {
        return cy_mistake(world, CY_NOT_FOUND,
                          "no dialogue has a node \"%s\"; load its script with cy_load_dialogue",
                          def->node ? def->node : "");
    }
    if (cy_require_action(world, action) < 0 || (def->axis && cy_require_action(world, def->axis) < 0)) {
        return CY_NOT_FOUND;
    }
    if (cy_get(world, actor, cy_dialogue)) {
        cy_remove(world, actor, cy_dialogue);
    }
    cy_dialogue talk = {.node = cy_id_of(def->node),
                        .player = def->player,
                        .action = cy_id_of(action),
                        .axis = cy_id_of(def->axis ? def->axis : "move"),
                        .speed = def->speed > 0 ? def->speed : USUAL_SPEED,
                        .sound = cy_note_name(world, def->sound)};
    talk.lean = lean_of(world, &talk);
    if (!cy_component_add(world, actor, &cy_dialogue_type, &talk) || !cy_get(world, actor, cy_dialogue)) {
        return cy_world_error(world)->code;
    }
    run(world, actor, (place){node});
    return CY_OK;
}

bool cy_dialogue_speech(const cy_world* world, cy_actor actor, cy_speech* speech) {
    const cy_dialogue* talk = cy_get(world, actor, cy_dialogue);
    place at = talk ? place_of(world, talk) : (place){0};
    if (!at.node) {
        return false;
    }
    const cy_order* order = &at.node->orders[at.index];
    *speech = order->kind == CY_ORDER_SAY ? (cy_speech){order->name, order->text, order->portrait}
                                          : (cy_speech){"", "", ""};
    speech->shown = cy_clamp(talk->shown, 0, 1);
    int offers[CY_MAX_CHOICES], after;
    speech->choice_count = list_offers(world, at, offers, &after);
    speech->choice = talk->choice >= 0 && talk->choice < speech->choice_count ? talk->choice : 0;
    for (int i = 0; i < speech->choice_count; i++) {
        speech->choices[i] = at.node->orders[offers[i]].text;
    }
    return true;
}

// What a {formula} comes to, and the text after it. NULL if none starts here.
static const char* fill_in(const cy_world* world, const char* text, char value[2 * CY_FACT_BYTES]) {
    cy_formula formula = cy_fact_formula(world, text + 1);
    int number = *text == '{' ? cy_formula_value(&formula) : 0;
    if (*text != '{' || formula.fault || *formula.text != '}') {
        return NULL;
    }
    char name[CY_FACT_BYTES] = "";
    if (text[1] == '$' && text + 1 + cy_name_length(text + 1) == formula.text) {
        memcpy(name, text + 2, (size_t)(formula.text - text - 2));
    }
    const char* words = cy_fact_text(world, name);
    if (*words) {
        cy_escape_rich_text(words, value, 2 * (size_t)CY_FACT_BYTES);
    } else {
        snprintf(value, CY_FACT_BYTES, "%d", number);
    }
    return formula.text + 1;
}

const char* cy_fill_in_facts(const cy_world* world, const char* text, char* filled, size_t size) {
    size_t length = 0;
    while (text && *text && length + 1 < size) {
        char value[2 * CY_FACT_BYTES] = "";
        const char* rest = fill_in(world, text, value);
        if (!rest) {
            // An escaped brace is plain, and other escapes are left for rich text.
            bool is_escape = text[0] == '\\' && text[1];
            text += is_escape && strchr("{}", text[1]);
            rest = text + 1 + (is_escape && *text == '\\');
            memcpy(value, text, (size_t)(rest - text));
        }
        length += (size_t)snprintf(filled + length, size - length, "%s", value);
        text = rest;
    }
    if (size) {
        filled[length < size ? length : size - 1] = 0;
        cy_text_mend(filled, size);
    }
    return size ? filled : "";
}
