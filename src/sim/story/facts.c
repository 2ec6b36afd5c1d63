// Facts, kept in the order of their names so that equal stories hash alike however they came about.
#include <string.h>

#include "base/text.h"
#include "sim/access.h"

CY_SINGLETON(cy_facts);

typedef struct search {
    cy_named_fact* facts;
    size_t count, place; // where the name is, or belongs
    bool is_found;
} search;

static search look_up(const cy_world* world, const char* name) {
    const cy_facts* all = cy_singleton(world, cy_facts);
    search found = {0};
    if (all && name && cy_buffer_holds(world, all->facts, &cy_layout_of_cy_named_fact)) {
        found = (search){cy_buffer_items(world, all->facts), cy_buffer_count(world, all->facts)};
    }
    for (size_t end = found.count; found.place < end && !found.is_found;) {
        size_t middle = (found.place + end) / 2;
        int order = strncmp(found.facts[middle].name, name, CY_FACT_BYTES);
        found.is_found = order == 0;
        found.place = order > 0 ? found.place : middle + (order < 0);
        end = order > 0 ? middle : end;
    }
    return found;
}

int cy_fact(const cy_world* world, const char* name) {
    search found = look_up(world, name);
    return found.is_found ? found.facts[found.place].value : 0;
}

const char* cy_fact_text(const cy_world* world, const char* name) {
    search found = look_up(world, name);
    return found.is_found && !found.facts[found.place].text[CY_FACT_BYTES - 1] ? found.facts[found.place].text
                                                                               : "";
}

// A fact that says nothing is not kept.
static cy_result set(cy_world* world, const char* name, int value, const char* text) {
    cy_facts* all = cy_singleton(world, cy_facts);
    if (!all) {
        return CY_TYPE_UNKNOWN;
    }
    if (!name || !*name || !text || strlen(name) >= CY_FACT_BYTES || strlen(text) >= CY_FACT_BYTES) {
        return cy_mistake(world, CY_INVALID_ARGUMENT,
                          "the fact \"%s\" needs a name, and a name and text of at most %d bytes",
                          name ? name : "", CY_FACT_BYTES - 1);
    }
    cy_named_fact fact = {.value = value};
    memcpy(fact.name, name, strlen(name));
    memcpy(fact.text, text, strlen(text));
    cy_text_mend(fact.text, sizeof fact.text);
    search found = look_up(world, name);
    size_t after = found.count - found.place - found.is_found;
    if (!value && !*text) {
        if (found.is_found) {
            memmove(&found.facts[found.place], &found.facts[found.place + 1], after * sizeof fact);
            cy_buffer_resize(world, &all->facts, cy_named_fact, found.count - 1);
        }
        return CY_OK;
    }
    cy_named_fact* facts = cy_buffer_resize(world, &all->facts, cy_named_fact, found.count + !found.is_found);
    if (!facts) {
        return cy_world_error(world)->code;
    }
    memmove(&facts[found.place + 1], &facts[found.place + found.is_found], after * sizeof fact);
    facts[found.place] = fact;
    return CY_OK;
}

cy_result cy_set_fact(cy_world* world, const char* name, int value) {
    return set(world, name, value, cy_fact_text(world, name));
}

cy_result cy_set_fact_text(cy_world* world, const char* name, const char* text) {
    return set(world, name, cy_fact(world, name), text);
}

void cy_forget_facts(cy_world* world) {
    cy_facts* all = cy_singleton(world, cy_facts);
    if (all) {
        cy_buffer_resize(world, &all->facts, cy_named_fact, 0);
    }
}
