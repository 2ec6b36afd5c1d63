// Greedy matching on hash chains, and a Huffman code of its own for each block. stb's compressor has only
// the fixed code, which makes larger files, and it cannot survive a failed allocation.
#include "formats/image/deflate.h"

#include <string.h>

#include "formats/image/checksum.h"

enum {
    WINDOW = 32768,
    HASH_BITS = 15,
    SHORTEST_MATCH = 4,
    LONGEST_MATCH = 258,
    MATCH_TRIES = 24,
    BLOCK_TOKENS = 32768,
    END_OF_BLOCK = 256,
    LITERAL_SYMBOLS = 286,
    DISTANCE_SYMBOLS = 30,
    LENGTH_SYMBOLS = 19,
    LONGEST_CODE = 15,
    LONGEST_LENGTH_CODE = 7,
};

// A literal byte where `distance` is 0, and otherwise a match of that length.
typedef struct Token {
    uint16_t value, distance;
} Token;

typedef struct Symbol {
    unsigned number, extra_bits, extra;
} Symbol;

typedef struct Code {
    uint32_t uses[LITERAL_SYMBOLS];
    uint8_t lengths[LITERAL_SYMBOLS];
    uint16_t bits[LITERAL_SYMBOLS];
} Code;

typedef struct Compressor {
    cy_string* out;
    uint64_t pending;
    unsigned pending_bits;
    size_t newest[1 << HASH_BITS]; // positions plus 1, by hash
    size_t older[WINDOW];
    Token tokens[BLOCK_TOKENS];
    size_t token_count;
} Compressor;

static void flush_bytes(Compressor* compressor) {
    uint8_t bytes[8];
    size_t count = 0;
    for (; compressor->pending_bits >= 8; compressor->pending_bits -= 8) {
        bytes[count++] = (uint8_t)compressor->pending;
        compressor->pending >>= 8;
    }
    cy_string_append(compressor->out, bytes, count);
}

static void put_bits(Compressor* compressor, unsigned bits, unsigned count) {
    compressor->pending |= (uint64_t)bits << compressor->pending_bits;
    compressor->pending_bits += count;
    if (compressor->pending_bits >= 48) {
        flush_bytes(compressor);
    }
}

static void put_symbol(Compressor* compressor, const Code* code, Symbol symbol) {
    put_bits(compressor, code->bits[symbol.number], code->lengths[symbol.number]);
    put_bits(compressor, symbol.extra, symbol.extra_bits);
}

// Lengths and distances both go in ranges that double in size after every `group` symbols.
static Symbol ranged_symbol(unsigned value, unsigned group, unsigned first) {
    unsigned extra_bits = 0;
    while (value >> extra_bits >= 2 * group) {
        extra_bits++;
    }
    return (Symbol){first + extra_bits * group + (value >> extra_bits), extra_bits,
                    value & ((1u << extra_bits) - 1)};
}

static Symbol literal_symbol(Token token) {
    if (!token.distance) {
        return (Symbol){token.value};
    }
    if (token.value == LONGEST_MATCH) {
        return (Symbol){LITERAL_SYMBOLS - 1};
    }
    return ranged_symbol(token.value - 3u, 4, END_OF_BLOCK + 1);
}

static Symbol distance_symbol(Token token) {
    return ranged_symbol(token.distance - 1u, 2, 0);
}

static int lightest(const uint32_t* weights, int count, int other) {
    int best = -1;
    for (int i = 0; i < count; i++) {
        if (weights[i] && i != other && (best < 0 || weights[i] < weights[best])) {
            best = i;
        }
    }
    return best;
}

// Huffman's method. Each tree goes by the number of one of its symbols. Returns the longest length.
static int measure_code(Code* code, int count) {
    uint32_t weights[LITERAL_SYMBOLS];
    int trees[LITERAL_SYMBOLS];
    for (int i = 0; i < count; i++) {
        weights[i] = code->uses[i];
        trees[i] = i;
        code->lengths[i] = 0;
    }
    int longest = 0;
    for (;;) {
        int first = lightest(weights, count, -1);
        int second = lightest(weights, count, first);
        if (second < 0) {
            return longest;
        }
        weights[first] += weights[second];
        weights[second] = 0;
        for (int i = 0; i < count; i++) {
            if (trees[i] == first || trees[i] == second) {
                trees[i] = first;
                code->lengths[i]++;
                longest = code->lengths[i] > longest ? code->lengths[i] : longest;
            }
        }
    }
}

static uint16_t reverse_bits(unsigned bits, int count) {
    unsigned reversed = 0;
    for (int i = 0; i < count; i++) {
        reversed = reversed << 1 | (bits >> i & 1);
    }
    return (uint16_t)reversed;
}

static void build_code(Code* code, int count, int longest) {
    // A whole code needs two symbols.
    code->uses[0] |= 1;
    code->uses[1] |= 1;
    while (measure_code(code, count) > longest) {
        for (int i = 0; i < count; i++) {
            code->uses[i] = (code->uses[i] + 1) / 2;
        }
    }
    unsigned next = 0;
    for (int length = 1; length <= longest; length++) {
        for (int i = 0; i < count; i++) {
            if (code->lengths[i] == length) {
                code->bits[i] = reverse_bits(next++, length);
            }
        }
        next <<= 1;
    }
}

static void put_codes(Compressor* compressor, const Code* literals, const Code* distances) {
    static const uint8_t order[LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                  11, 4,  12, 3, 13, 2, 14, 1, 15};
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS];
    memcpy(lengths, literals->lengths, LITERAL_SYMBOLS);
    memcpy(lengths + LITERAL_SYMBOLS, distances->lengths, DISTANCE_SYMBOLS);
    Code code = {0};
    for (size_t i = 0; i < sizeof lengths; i++) {
        code.uses[lengths[i]]++;
    }
    build_code(&code, LENGTH_SYMBOLS, LONGEST_LENGTH_CODE);
    put_bits(compressor, LITERAL_SYMBOLS - 257, 5);
    put_bits(compressor, DISTANCE_SYMBOLS - 1, 5);
    put_bits(compressor, LENGTH_SYMBOLS - 4, 4);
    for (int i = 0; i < LENGTH_SYMBOLS; i++) {
        put_bits(compressor, code.lengths[order[i]], 3);
    }
    for (size_t i = 0; i < sizeof lengths; i++) {
        put_symbol(compressor, &code, (Symbol){lengths[i]});
    }
}

static void put_block(Compressor* compressor, bool last) {
    const unsigned dynamic_block = 2;
    Code literals = {.uses[END_OF_BLOCK] = 1};
    Code distances = {0};
    for (size_t i = 0; i < compressor->token_count; i++) {
        Token token = compressor->tokens[i];
        literals.uses[literal_symbol(token).number]++;
        if (token.distance) {
            distances.uses[distance_symbol(token).number]++;
        }
    }
    build_code(&literals, LITERAL_SYMBOLS, LONGEST_CODE);
    build_code(&distances, DISTANCE_SYMBOLS, LONGEST_CODE);
    put_bits(compressor, last, 1);
    put_bits(compressor, dynamic_block, 2);
    put_codes(compressor, &literals, &distances);
    for (size_t i = 0; i < compressor->token_count; i++) {
        Token token = compressor->tokens[i];
        put_symbol(compressor, &literals, literal_symbol(token));
        if (token.distance) {
            put_symbol(compressor, &distances, distance_symbol(token));
        }
    }
    put_symbol(compressor, &literals, (Symbol){END_OF_BLOCK});
    compressor->token_count = 0;
}

static size_t* chain_of(Compressor* compressor, const uint8_t* bytes) {
    return &compressor->newest[cy_big_endian32(bytes) * UINT32_C(0x9e3779b1) >> (32 - HASH_BITS)];
}

static Token next_token(Compressor* compressor, const uint8_t* bytes, size_t size, size_t at) {
    Token token = {bytes[at], 0};
    size_t most = size - at < LONGEST_MATCH ? size - at : LONGEST_MATCH;
    size_t best = SHORTEST_MATCH - 1;
    size_t link = most > best ? *chain_of(compressor, bytes + at) : 0;
    for (int tries = 0; tries < MATCH_TRIES && link && at - link < WINDOW && best < most; tries++) {
        const uint8_t* earlier = bytes + link - 1;
        size_t length = 0;
        while (earlier[best] == bytes[at + best] && length < most && earlier[length] == bytes[at + length]) {
            length++;
        }
        if (length > best) {
            best = length;
            token = (Token){(uint16_t)length, (uint16_t)(at - link + 1)};
        }
        link = compressor->older[(link - 1) % WINDOW];
    }
    return token;
}

static void compress(Compressor* compressor, const uint8_t* bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        if (compressor->token_count == BLOCK_TOKENS) {
            put_block(compressor, false);
        }
        Token token = next_token(compressor, bytes, size, at);
        compressor->tokens[compressor->token_count++] = token;
        size_t end = at + (token.distance ? token.value : 1);
        for (; at < end && at + SHORTEST_MATCH <= size; at++) {
            size_t* newest = chain_of(compressor, bytes + at);
            compressor->older[at % WINDOW] = *newest;
            *newest = at + 1;
        }
        at = end;
    }
    put_block(compressor, true);
}

void cy_deflate(const uint8_t* bytes, size_t size, cy_string* out) {
    Compressor* compressor = cy_alloc(out->allocator, sizeof *compressor);
    if (!compressor) {
        out->failed = true;
        return;
    }
    compressor->out = out;
    cy_string_add(out, "\x78\x9c");
    compress(compressor, bytes, size);
    put_bits(compressor, 0, -compressor->pending_bits % 8);
    uint32_t sum = cy_adler32(bytes, size);
    for (int shift = 24; shift >= 0; shift -= 8) {
        put_bits(compressor, sum >> shift & 0xff, 8);
    }
    flush_bytes(compressor);
    cy_free(out->allocator, compressor);
}
