// A language's translations, by the text that they translate. All zeros, and NULL, translate nothing.
#ifndef COYOTE_BASE_PHRASES_H
#define COYOTE_BASE_PHRASES_H

#include "base/table.h"

// Marks text that is translated elsewhere, so that xgettext finds it.
#define CY_PHRASE(text) text
#define CY_PHRASES(one, many) one, many

typedef struct cy_phrase {
    int form_count; // 1, or as many as the language has plurals
    bool is_format; // for printf, and then each form has been checked to take what the source does
    bool is_plural;
    // The source and each form, with their zeros. Then comes a plural's second source or, after plain text,
    // that as a format.
    char texts[];
} cy_phrase;

typedef struct cy_phrases {
    const cy_allocator* allocator;
    cy_table by_source; // by its hash
    char* plural_rule;  // a formula of `n`, or NULL for that of English
} cy_phrases;

uint64_t cy_phrase_key(const char* source);

// The translation, or else the source without any context.
const char* cy_phrase_text(const cy_phrases* phrases, const char* source);

// The same for a printf format, which can be given the same arguments.
const char* cy_phrase_format(const cy_phrases* phrases, const char* format);

// The same for the form that goes with a count.
const char* cy_phrase_for_count(const cy_phrases* phrases, const char* one, const char* many, int count);

// Which form a count takes by a rule. Below 0 for a rule that is no formula.
int cy_plural_form(const char* rule, int count);

void cy_phrases_free(cy_phrases* phrases); // leaves it empty

#endif
