// Dialogue scripts as the catalog holds them: each node is a list of orders.
#ifndef COYOTE_SIM_STORY_SCRIPT_H
#define COYOTE_SIM_STORY_SCRIPT_H

#include <coyote/dialogue.h>

#include "base/formula.h"

#define CY_NODE_KIND "dialogue node"

typedef enum cy_order_kind {
    CY_ORDER_SAY,
    CY_ORDER_OFFER, // a choice, whose orders follow. `target` is the next choice, or what comes after the
                    // last
    CY_ORDER_GO,    // to `target`, unless it has a formula that is true
    CY_ORDER_SET,   // the fact `name` to its formula, or else to its text
    CY_ORDER_CUE,
    CY_ORDER_JUMP, // to the node `name`
    CY_ORDER_STOP,
} cy_order_kind;

typedef struct cy_order {
    cy_order_kind kind;
    cy_id id;         // made from its text, so that a saved talk finds its place after the script is edited
    const char* name; // a line's speaker
    const char *text, *portrait;
    const char* formula; // or NULL
    int target;
    bool is_last; // of its choices
    int line;
} cy_order;

// Its last order is a stop.
typedef struct cy_script_node {
    const char *title, *file;
    const cy_order* orders;
    int order_count;
} cy_script_node;

// A formula over the facts of a world, which may be NULL to check it.
cy_formula cy_fact_formula(const cy_world* world, const char* text);

#endif
