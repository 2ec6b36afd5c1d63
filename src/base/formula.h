// Formulas over whole numbers, as dialogue scripts and the plural rules of translations have them. They take
// C's operators, and Yarn's words for some.
#ifndef COYOTE_BASE_FORMULA_H
#define COYOTE_BASE_FORMULA_H

#include <coyote/base.h>

typedef struct cy_formula {
    const char* text; // it is left at what follows the formula, or at the fault
    // Gives the value of a name, which is not followed by a zero. False if there is no such name.
    bool (*look_up)(const void* user, const char* name, size_t length, int* value);
    const void* user;
    const char* fault; // NULL if it is good
    int depth;
} cy_formula;

// Works it out. Results stop at the ends of an int, and dividing by 0 gives 0.
int cy_formula_value(cy_formula* formula);

// How many bytes at the start of a text make a name, which may start with $.
size_t cy_name_length(const char* text);

#endif
