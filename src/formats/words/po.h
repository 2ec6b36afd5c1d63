// GNU gettext's PO files, as Poedit, Weblate and xgettext write them.
#ifndef COYOTE_FORMATS_WORDS_PO_H
#define COYOTE_FORMATS_WORDS_PO_H

#include "base/phrases.h"

// Adds a file's translations, but for those that are empty, fuzzy or obsolete. The caller frees the phrases,
// whatever the result. CY_SYNTAX or CY_WORDS_INVALID names the line.
cy_result cy_po_read(const char* file, const void* bytes, size_t size, cy_phrases* phrases, cy_error* error);

// Whether a translation is a printf format that takes the source's arguments, or the first of them.
bool cy_format_fits(const char* source, const char* translation);

// Whether a text has a conversion or a %%, and no % that is neither.
bool cy_is_format(const char* text);

#endif
