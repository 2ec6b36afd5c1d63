// What the story has come to: numbers and short texts by name, which outlive scenes and levels.
//
//     cy_set_fact(world, "acorns", cy_fact(world, "acorns") + 1);
//
// Dialogue scripts read and set the same facts as `$acorns`. A game that uses them lists `&cy_facts_type`
// among its types, as CY_LEVEL_TYPES and CY_DIALOGUE_TYPES do.
#ifndef COYOTE_FACTS_H
#define COYOTE_FACTS_H

#include <coyote/actor.h>

CY_BEGIN_API

enum {
    CY_FACT_BYTES = 48 // of a name or a text, with its zero
};

// One fact, and the singleton that holds them in the order of their names. Use the calls below.
CY_STRUCT(cy_named_fact, (char, name, CY_FACT_BYTES), (int, value), (char, text, CY_FACT_BYTES));
CY_STRUCT(cy_facts, (cy_buffer, facts));

// A fact's number, or its text until the next fact is set. They are 0 and "" until they are set.
int cy_fact(const cy_world* world, const char* name);
const char* cy_fact_text(const cy_world* world, const char* name);

// Set a fact's number or its text. CY_INVALID_ARGUMENT for an empty name, or a name or text that is too long.
cy_result cy_set_fact(cy_world* world, const char* name, int value);
cy_result cy_set_fact_text(cy_world* world, const char* name, const char* text);

// Forgets them all, as for a new game. Never fails.
void cy_forget_facts(cy_world* world);

CY_END_API

#endif
