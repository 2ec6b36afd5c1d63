#include "base/sort.h"

#include <string.h>

enum {
    FEW_KEYS = 48
};

static void sort_by_insertion(uint64_t* keys, size_t count) {
    for (size_t i = 1; i < count; i++) {
        uint64_t key = keys[i];
        size_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
        }
        keys[place] = key;
    }
}

static void sort_by_byte(const uint64_t* from, uint64_t* to, size_t count, int shift) {
    size_t places[256] = {0};
    for (size_t i = 0; i < count; i++) {
        places[from[i] >> shift & 0xff]++;
    }
    size_t total = 0;
    for (int byte = 0; byte < 256; byte++) {
        size_t size = places[byte];
        places[byte] = total;
        total += size;
    }
    for (size_t i = 0; i < count; i++) {
        to[places[from[i] >> shift & 0xff]++] = from[i];
    }
}

void cy_sort_keys(uint64_t* keys, uint64_t* spare, size_t count) {
    if (count <= FEW_KEYS) {
        sort_by_insertion(keys, count);
        return;
    }
    uint64_t varying = 0;
    for (size_t i = 1; i < count; i++) {
        varying |= keys[i] ^ keys[0];
    }
    uint64_t* from = keys;
    uint64_t* to = spare;
    for (int shift = 0; shift < 64; shift += 8) {
        if (varying >> shift & 0xff) {
            sort_by_byte(from, to, count, shift);
            uint64_t* sorted = to;
            to = from;
            from = sorted;
        }
    }
    if (from != keys) {
        memcpy(keys, from, count * sizeof *keys);
    }
}
