// Named random streams: PCG32 (XSH RR, by M. E. O'Neill), and a plain 32-bit LCG.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/text.h"
#include "sim/world/parts.h"

enum {
    FEW_STREAMS = 8 // up to which they are searched one by one
};

static uint32_t fnv_add_unit(uint32_t hash, uint32_t unit) {
    return cy_fnv_add(cy_fnv_add(hash, (uint8_t)unit), (uint8_t)(unit >> 8));
}

// FNV-1a over the seed's little-endian bytes and then the name in UTF-16LE.
static uint32_t lcg_start(uint32_t seed, const char* name) {
    uint32_t hash = fnv_add_unit(fnv_add_unit(CY_FNV_START, seed), seed >> 16);
    for (const char* end = name + strlen(name); name < end;) {
        uint32_t character = cy_utf8_next(&name, end);
        if (character > 0xffff) {
            hash = fnv_add_unit(hash, 0xd800 + ((character - 0x10000) >> 10));
            character = 0xdc00 + (character & 0x3ff);
        }
        hash = fnv_add_unit(hash, character);
    }
    return hash;
}

static uint32_t next_bits(cy_stream* stream) {
    if (stream->generator == CY_LCG32) {
        stream->state = (uint32_t)(stream->state * 1664525 + 1013904223);
        return (uint32_t)stream->state;
    }
    uint64_t state = stream->state;
    stream->state = state * UINT64_C(6364136223846793005) + (stream->key << 1 | 1);
    uint32_t bits = (uint32_t)((state >> 18 ^ state) >> 27);
    uint32_t turn = (uint32_t)(state >> 59);
    return bits >> turn | bits << (-turn & 31);
}

static int compare_keys(const void* a, const void* b) {
    uint64_t first = ((const cy_stream*)a)->key;
    uint64_t second = ((const cy_stream*)b)->key;
    return (first > second) - (first < second);
}

const cy_stream* cy_streams_by_key(const cy_world* world) {
    cy_stream* streams = world->streams.items;
    for (size_t i = 1; i < world->streams.count; i++) {
        if (streams[i - 1].key > streams[i].key) {
            qsort(streams, world->streams.count, sizeof *streams, compare_keys);
            cy_lookup_forget(&((cy_world*)world)->caches.streams);
            break;
        }
    }
    return streams;
}

// Whether the cache has every stream and room for another, after filling it if that is worth while.
static bool file_streams(cy_world* world) {
    cy_lookup* lookup = &world->caches.streams;
    if (lookup->room > 0) {
        return true;
    }
    if (world->streams.count <= FEW_STREAMS ||
        !cy_lookup_start(lookup, world->allocator, world->streams.count)) {
        return false;
    }
    for (size_t i = 0; i < world->streams.count; i++) {
        cy_lookup_put(lookup, world->streams.items[i].key, i + 1);
    }
    return true;
}

static cy_stream* find_stream(cy_world* world, uint64_t key) {
    if (!world->streams.items) {
        return NULL;
    }
    if (file_streams(world)) {
        size_t found = (size_t)cy_lookup_get(&world->caches.streams, key);
        return found ? &world->streams.items[found - 1] : NULL;
    }
    for (size_t i = 0; i < world->streams.count; i++) {
        if (world->streams.items[i].key == key) {
            return &world->streams.items[i];
        }
    }
    return NULL;
}

// Finds a stream, or starts it with `generator`. NULL when there is no memory.
static cy_stream* open_stream(cy_world* world, const char* name, cy_generator generator) {
    name = name ? name : "";
    uint64_t key = cy_hash_bytes(CY_HASH_START, name, strlen(name));
    cy_stream* stream = find_stream(world, key);
    if (stream) {
        return stream;
    }
    if (!cy_array_make_room(world->allocator, &world->streams, world->streams.count + 1, sizeof *stream)) {
        cy_refuse_memory(world, "a random stream");
        return NULL;
    }
    stream = &world->streams.items[world->streams.count++];
    if (world->caches.streams.room > 0) {
        cy_lookup_put(&world->caches.streams, key, world->streams.count);
    }
    uint32_t seed = world->fixed.core.seed;
    *stream = (cy_stream){
        .key = key,
        .generator = generator,
        .state = generator == CY_LCG32 ? lcg_start(seed, name) : cy_hash_add(cy_hash_add(key, seed), key),
    };
    snprintf(stream->name, sizeof stream->name, "%s", name);
    return stream;
}

uint32_t cy_random_bits(cy_world* world, const char* stream) {
    cy_stream* opened = open_stream(world, stream, CY_PCG32);
    return opened ? next_bits(opened) : 0;
}

float cy_random(cy_world* world, const char* stream) {
    const float just_below_one = 1 - 0x1p-24f; // the highest draws would round up to 1
    return cy_min((float)(cy_random_bits(world, stream) * 0x1p-32), just_below_one);
}

float cy_random_range(cy_world* world, const char* stream, float low, float high) {
    return cy_lerp(low, high, cy_random(world, stream));
}

// Scales a draw by multiplying, and draws again where the result would be more likely than others.
int cy_random_int(cy_world* world, const char* stream, int low, int high) {
    cy_stream* opened = open_stream(world, stream, CY_PCG32);
    if (!opened || high < low) {
        return low;
    }
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    uint64_t uneven = (UINT64_C(1) << 32) % span;
    uint64_t scaled;
    do {
        scaled = next_bits(opened) * span;
    } while ((uint32_t)scaled < uneven);
    return (int)(low + (int64_t)(scaled >> 32));
}

cy_result cy_random_use(cy_world* world, const char* stream, cy_generator generator) {
    if (generator != CY_PCG32 && generator != CY_LCG32) {
        return cy_mistake(world, CY_INVALID_ARGUMENT, "%d is no cy_generator", (int)generator);
    }
    const cy_stream* opened = open_stream(world, stream, generator);
    if (!opened) {
        return CY_OUT_OF_MEMORY;
    }
    if (opened->generator != generator) {
        return cy_mistake(world, CY_INVALID_ARGUMENT,
                          "the stream \"%s\" has another generator; call cy_random_use before its first draw",
                          stream ? stream : "");
    }
    return CY_OK;
}
