// Files that people are likely to try, and that Coyote does not read.
#ifndef COYOTE_FORMATS_FOREIGN_H
#define COYOTE_FORMATS_FOREIGN_H

#include <coyote/base.h>

// What the file is and what to do about it, such as "a WebP image; save it as a PNG". NULL if it is not
// known.
const char* cy_foreign_kind(const void* bytes, size_t size);

// CY_UNSUPPORTED, with a message that says so, for a kind that is known. Otherwise CY_OK.
cy_result cy_refuse_foreign(const char* file, const void* bytes, size_t size, cy_error* error);

#endif
