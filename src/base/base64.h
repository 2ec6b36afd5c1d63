// Bytes as text, by RFC 4648.
#ifndef COYOTE_BASE_BASE64_H
#define COYOTE_BASE_BASE64_H

#include "base/array.h"

void cy_base64_add(cy_string* text, const uint8_t* bytes, size_t size);

// Gives how many bytes the text holds, of which it keeps no more than `capacity`, which is above 0. White
// space is passed over. `*text` is left at its end, or at the first character that does not belong.
size_t cy_base64_read(const char** text, uint8_t* bytes, size_t capacity);

#endif
