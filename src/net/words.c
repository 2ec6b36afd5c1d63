// The words that come from players: codes and names.
#include <string.h>

#include "base/text.h"
#include "net/protocol.h"

bool cy_code_clean(const char* code, char clean[CY_CODE_BYTES]) {
    size_t length = 0;
    bool is_good = strlen(code) < CY_CODE_BYTES;
    for (; *code && is_good; code++) {
        char letter = (char)(*code >= 'a' && *code <= 'z' ? *code - 'a' + 'A' : *code);
        if ((letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') || letter == '_') {
            clean[length++] = letter;
        } else {
            is_good = letter == '-' || letter == ' ';
        }
    }
    clean[length] = 0;
    return is_good && length > 0;
}

int cy_code_shard(const char* clean) {
    return (int)(cy_id_of(clean) >> 16) % CY_SHARDS;
}

static bool steers(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

void cy_text_tame(char* text, size_t capacity) {
    text[capacity - 1] = 0;
    cy_text_mend(text, capacity);
    const char* end = text + strlen(text);
    for (const char* next = text; next < end;) {
        char* first = text + (next - text);
        if (steers(cy_utf8_next(&next, end))) {
            memset(first, '?', (size_t)(next - first));
        }
    }
}
