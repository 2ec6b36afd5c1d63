#include "base/text.h"

#include <string.h>

#define NOT_A_CHARACTER UINT32_MAX

static bool is_character(uint32_t value) {
    return value <= 0x10ffff && (value < 0xd800 || value > 0xdfff);
}

static uint32_t read_utf8(const uint8_t** cursor, const uint8_t* end) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t* bytes = (*cursor)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int extra = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || end - bytes <= extra) {
        return NOT_A_CHARACTER;
    }
    uint32_t character = bytes[0] & (0x3fu >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return NOT_A_CHARACTER;
        }
        character = character << 6 | (bytes[i] & 0x3fu);
    }
    if (character < smallest[extra] || !is_character(character)) {
        return NOT_A_CHARACTER;
    }
    *cursor += extra;
    return character;
}

uint32_t cy_utf8_next(const char** cursor, const char* end) {
    const uint8_t* bytes = (const uint8_t*)*cursor;
    uint32_t character = read_utf8(&bytes, (const uint8_t*)end);
    *cursor = (const char*)bytes;
    return character == NOT_A_CHARACTER ? CY_REPLACEMENT_CHARACTER : character;
}

static bool is_cut_character(const uint8_t* first, const uint8_t* end) {
    int length = *first >= 0xf0 ? 4 : *first >= 0xe0 ? 3 : 2;
    bool is_cut = *first >= 0xc0 && end - first < length;
    for (const uint8_t* byte = first + 1; is_cut && byte < end; byte++) {
        is_cut = (*byte & 0xc0) == 0x80;
    }
    return is_cut;
}

void cy_text_mend(char* text, size_t capacity) {
    uint8_t* bytes = (uint8_t*)text;
    const uint8_t* zero = memchr(bytes, 0, capacity);
    size_t length = zero ? (size_t)(zero - bytes) : capacity;
    for (const uint8_t* cursor = bytes; cursor < bytes + length;) {
        size_t place = (size_t)(cursor - bytes);
        if (is_cut_character(cursor, bytes + length)) {
            length = place;
        } else if (read_utf8(&cursor, bytes + length) == NOT_A_CHARACTER) {
            bytes[place] = '?';
        }
    }
    memset(bytes + length, 0, capacity - length);
}

size_t cy_utf8_encode(uint32_t character, char out[4]) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (!is_character(character)) {
        character = CY_REPLACEMENT_CHARACTER;
    }
    size_t extra = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    for (size_t i = extra; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(leads[extra] | character);
    return extra + 1;
}

typedef enum encoding {
    UTF8,
    UTF16_LITTLE,
    UTF16_BIG,
} encoding;

static encoding marked_encoding(const uint8_t* bytes, size_t size) {
    int mark = size < 2 ? 0 : bytes[0] << 8 | bytes[1];
    return mark == 0xfffe ? UTF16_LITTLE : mark == 0xfeff ? UTF16_BIG : UTF8;
}

static uint32_t read_unit(encoding form, const uint8_t** cursor, const uint8_t* end) {
    const uint8_t* bytes = *cursor;
    if (end - bytes < 2) {
        return NOT_A_CHARACTER;
    }
    *cursor += 2;
    return (uint32_t)(form == UTF16_BIG ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static uint32_t read_utf16(encoding form, const uint8_t** cursor, const uint8_t* end) {
    uint32_t high = read_unit(form, cursor, end);
    if (high < 0xd800 || high > 0xdbff) {
        return is_character(high) ? high : NOT_A_CHARACTER;
    }
    uint32_t low = read_unit(form, cursor, end);
    if (low < 0xdc00 || low > 0xdfff) {
        return NOT_A_CHARACTER;
    }
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static cy_result refuse_character(const char* file, const char* text, size_t length, encoding form,
                                  uint32_t character, cy_error* error) {
    int line;
    int column;
    cy_text_position(text, length, &line, &column);
    const char* cause = form != UTF8 ? "this is not UTF-16, though its byte-order mark says so"
                        : character  ? "a byte that is not UTF-8"
                                    : "a zero byte: this is not text, or is UTF-16 without a byte-order mark";
    return cy_fail_at(error, CY_SYNTAX, file, line, column, "%s; save the file as UTF-8", cause);
}

cy_result cy_text_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                         cy_bytes* text, cy_error* error) {
    *text = (cy_bytes){0};
    if (size > CY_MAX_FILE_BYTES) {
        return cy_fail_at(error, CY_LIMIT_EXCEEDED, file, 0, 0, "larger than 256 MB");
    }
    const uint8_t* cursor = bytes;
    const uint8_t* end = size ? cursor + size : cursor;
    encoding form = marked_encoding(cursor, size);
    char* out = cy_realloc(allocator, NULL, (form == UTF8 ? size : size / 2 * 3) + 1);
    if (!out) {
        return cy_fail_at(error, CY_OUT_OF_MEMORY, file, 0, 0, "no memory to read it");
    }
    size_t length = 0;
    bool after_return = false;
    while (cursor < end) {
        uint32_t character = form == UTF8 ? read_utf8(&cursor, end) : read_utf16(form, &cursor, end);
        if (character == 0 || character == NOT_A_CHARACTER) {
            refuse_character(file, out, length, form, character, error);
            cy_free(allocator, out);
            return CY_SYNTAX;
        }
        bool skipped = (character == '\n' && after_return) || (character == 0xfeff && length == 0);
        after_return = character == '\r';
        if (!skipped) {
            length += cy_utf8_encode(after_return ? '\n' : character, out + length);
        }
    }
    out[length] = 0;
    *text = (cy_bytes){(uint8_t*)out, length};
    return CY_OK;
}

void cy_text_position(const char* text, size_t offset, int* line, int* column) {
    *line = 1;
    *column = 1;
    for (size_t i = 0; i < offset; i++) {
        if (text[i] == '\n') {
            ++*line;
            *column = 1;
        } else if ((text[i] & 0xc0) != 0x80) {
            ++*column;
        }
    }
}

static int folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool cy_text_equal_folded(const char* a, const char* b) {
    while (*a && folded(*a) == folded(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

const char* cy_escape_rich_text(const char* text, char* escaped, size_t size) {
    size_t length = 0;
    for (; text && *text && length + 1 + (*text == '[' || *text == '\\') < size; text++) {
        if (*text == '[' || *text == '\\') {
            escaped[length++] = '\\';
        }
        escaped[length++] = *text;
    }
    if (size) {
        escaped[length] = 0;
        cy_text_mend(escaped, length + 1);
    }
    return size ? escaped : "";
}
