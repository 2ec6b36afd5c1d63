#include "base/phrases.h"

#include <limits.h>
#include <string.h>

#include "base/formula.h"
#include "base/hash.h"

uint64_t cy_phrase_key(const char* source) {
    return cy_hash_bytes(CY_HASH_START, source, strlen(source));
}

static const cy_phrase* find(const cy_phrases* phrases, const char* source) {
    const cy_phrase* phrase = phrases && phrases->by_source.count && source
                                  ? cy_table_find(&phrases->by_source, cy_phrase_key(source))
                                  : NULL;
    return phrase && strcmp(phrase->texts, source) == 0 ? phrase : NULL;
}

static const char* text_at(const cy_phrase* phrase, int index) {
    const char* text = phrase->texts;
    for (; index >= 0; index--) {
        text += strlen(text) + 1;
    }
    return text;
}

// gettext joins a context and its text with this byte.
static const char* without_context(const char* source) {
    const char* joint = source ? strchr(source, '\4') : NULL;
    return joint ? joint + 1 : source;
}

const char* cy_phrase_text(const cy_phrases* phrases, const char* source) {
    const cy_phrase* phrase = find(phrases, source);
    return phrase ? text_at(phrase, 0) : without_context(source);
}

const char* cy_phrase_format(const cy_phrases* phrases, const char* format) {
    const cy_phrase* phrase = find(phrases, format);
    // A plural's forms take what the plural source does, and plain text takes nothing.
    if (!phrase || phrase->is_plural || (!phrase->is_format && strchr(format, '%'))) {
        return without_context(format);
    }
    return text_at(phrase, !phrase->is_format);
}

static bool look_up_count(const void* count, const char* name, size_t length, int* value) {
    *value = *(const int*)count;
    return length == 1 && *name == 'n';
}

int cy_plural_form(const char* rule, int count) {
    count = count == INT_MIN ? INT_MAX : count < 0 ? -count : count;
    cy_formula formula = {rule ? rule : "n != 1", look_up_count, &count};
    int form = cy_formula_value(&formula);
    return formula.fault || (*formula.text && !strchr(";\n", *formula.text)) ? -1 : form < 0 ? 0 : form;
}

const char* cy_phrase_for_count(const cy_phrases* phrases, const char* one, const char* many, int count) {
    const cy_phrase* phrase = find(phrases, one);
    int form = phrase ? cy_plural_form(phrases->plural_rule, count) : 0;
    if (!phrase || !phrase->is_plural || strcmp(text_at(phrase, phrase->form_count), many) != 0 || form < 0 ||
        form >= phrase->form_count) {
        return without_context(count == 1 ? one : many);
    }
    return text_at(phrase, form);
}

void cy_phrases_free(cy_phrases* phrases) {
    for (size_t i = 0; i < phrases->by_source.capacity; i++) {
        cy_free(phrases->allocator, phrases->by_source.slots[i].value);
    }
    cy_table_free(phrases->allocator, &phrases->by_source);
    cy_free(phrases->allocator, phrases->plural_rule);
    phrases->plural_rule = NULL;
}
