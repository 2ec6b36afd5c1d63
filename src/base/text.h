// UTF-8, and the one place where a text file as people save it becomes clean text.
#ifndef COYOTE_BASE_TEXT_H
#define COYOTE_BASE_TEXT_H

#include <coyote/base.h>

enum {
    CY_REPLACEMENT_CHARACTER = 0xfffd
};

// Reads one character and moves `*cursor`, which is before `end`, past it. A bad byte reads as U+FFFD.
uint32_t cy_utf8_next(const char** cursor, const char* end);

// Makes the string in an array, which it may fill, whole UTF-8: a character that was cut off at its end goes,
// and any other bad byte becomes '?'. The rest of the array becomes zeros.
void cy_text_mend(char* text, size_t capacity);

// Writes 1 to 4 bytes and returns how many. What is no character is written as U+FFFD.
size_t cy_utf8_encode(uint32_t character, char out[4]);

// Gives UTF-8 with "\n" line ends, no byte-order mark, no zero byte inside and one after. A file is UTF-8
// unless its byte-order mark says UTF-16; other bytes are CY_SYNTAX with line and column.
// The caller frees `text->data`. `file` is only for messages.
cy_result cy_text_decode(const cy_allocator* allocator, const char* file, const void* bytes, size_t size,
                         cy_bytes* text, cy_error* error);

// The line and column, counted from 1 and in characters, of a byte offset into decoded text.
void cy_text_position(const char* text, size_t offset, int* line, int* column);

// Compares as equal whatever the case of ASCII letters, in any locale.
bool cy_text_equal_folded(const char* a, const char* b);

#endif
