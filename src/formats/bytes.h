// Reading a binary file whose numbers have their lowest byte first. Reading past the end gives zeros and sets
// `is_short`, so a reader takes what it needs and checks once.
#ifndef COYOTE_FORMATS_BYTES_H
#define COYOTE_FORMATS_BYTES_H

#include <coyote/base.h>

typedef struct cy_byte_reader {
    const uint8_t* file;
    size_t at, end; // offsets into the file
    bool is_short;
} cy_byte_reader;

static inline size_t cy_bytes_left(const cy_byte_reader* reader) {
    return reader->end - reader->at;
}

// NULL if there are fewer.
static inline const uint8_t* cy_read_bytes(cy_byte_reader* reader, uint64_t count) {
    if (count > cy_bytes_left(reader)) {
        reader->is_short = true;
        reader->at = reader->end;
        return NULL;
    }
    reader->at += (size_t)count;
    return reader->file + reader->at - count;
}

// Of 1 to 4 bytes.
static inline uint32_t cy_read_unsigned(cy_byte_reader* reader, int size) {
    const uint8_t* bytes = cy_read_bytes(reader, (uint64_t)size);
    uint32_t value = 0;
    while (bytes && size-- > 0) {
        value = value << 8 | bytes[size];
    }
    return value;
}

static inline int cy_read_byte(cy_byte_reader* reader) {
    return (int)cy_read_unsigned(reader, 1);
}

static inline int cy_read_word(cy_byte_reader* reader) {
    return (int)cy_read_unsigned(reader, 2);
}

static inline int cy_read_signed(cy_byte_reader* reader, int size) {
    int64_t sign = INT64_C(1) << (8 * size - 1);
    return (int)(((int64_t)cy_read_unsigned(reader, size) ^ sign) - sign);
}

// The next `count` bytes, as a reader of their own.
static inline cy_byte_reader cy_read_part(cy_byte_reader* reader, uint64_t count) {
    size_t start = reader->at;
    cy_read_bytes(reader, count);
    return (cy_byte_reader){reader->file, start, reader->at, reader->is_short};
}

#endif
