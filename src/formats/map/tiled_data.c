// The ways in which Tiled writes a layer's global tile ids: a list, CSV, or base64 that may be compressed.
#include <string.h>

#ifdef COYOTE_ZSTD
#include <zstd.h>
#endif

#include "base/base64.h"
#include "formats/image/inflate.h"
#include "formats/map/tiled.h"

// In the order of the words for them.
enum {
    AS_LIST,
    AS_CSV,
    AS_BASE64
};

enum {
    PLAIN,
    ZLIB,
    GZIP,
    ZSTD
};

enum {
    GID_BYTES = 4,
    ZSTD_BEST_RATIO = 32768 // four bytes can stand for a block of 128 KB
};

// JSON calls an array of numbers "csv".
static int encoding_of(cy_node format) {
    if (!cy_node_text_or(format, "encoding", "")[0]) {
        return AS_LIST;
    }
    int encoding = AS_CSV + cy_node_choice(format, "encoding", "csv, base64");
    return encoding == AS_CSV && !format.file->is_xml ? AS_LIST : encoding;
}

static int compression_of(cy_node format) {
    if (!cy_node_text_or(format, "compression", "")[0]) {
        return PLAIN;
    }
    return ZLIB + cy_node_choice(format, "compression", "zlib, gzip, zstd");
}

static const char* text_of(cy_node data) {
    return data.file->is_xml ? cy_xml_text(data.xml) : cy_node_text(data, "data");
}

static bool wrong_count(cy_node data, const char* relation, size_t count) {
    return cy_node_fail(data, "data", "the data has %s than the %lu cells that its width and height call for",
                        relation, (unsigned long)count);
}

bool cy_tiled_data_may_hold(cy_node format, cy_node data, size_t count) {
    static const uint64_t best_ratios[] = {1, CY_DEFLATE_BEST_RATIO, CY_DEFLATE_BEST_RATIO, ZSTD_BEST_RATIO};
    int encoding = encoding_of(format);
    uint64_t most = 0;
    if (encoding == AS_BASE64) {
        most = strlen(text_of(data)) * best_ratios[compression_of(format)] / GID_BYTES;
    } else if (encoding == AS_CSV) {
        most = strlen(text_of(data));
    } else if (data.file->is_xml) {
        most = cy_node_count(data, "tile", NULL);
    } else {
        cy_json list = cy_json_array(cy_json_get(data.json, "data"));
        most = (uint64_t)(list.end - list.start);
    }
    return (most >= count || wrong_count(data, "fewer", count)) && cy_node_ok(data);
}

static bool decode_list(cy_node data, uint32_t* gids, size_t count) {
    size_t found = 0;
    if (data.file->is_xml) {
        CY_XML_EACH(tile, data.xml, "tile") {
            gids[found < count ? found : 0] = (uint32_t)cy_xml_int_or(tile, "gid", 0, UINT32_MAX, 0);
            found++;
        }
    } else {
        CY_JSON_EACH(number, cy_json_get(data.json, "data")) {
            gids[found < count ? found : 0] = (uint32_t)cy_json_int(number, 0, UINT32_MAX);
            found++;
        }
    }
    return found == count || wrong_count(data, found < count ? "fewer" : "more", count);
}

static const char* after_space(const char* text) {
    while (*text == ' ' || *text == '\n' || *text == '\t' || *text == '\r') {
        text++;
    }
    return text;
}

static bool decode_csv(cy_node data, uint32_t* gids, size_t count) {
    const char* text = after_space(text_of(data));
    for (size_t i = 0; i < count; i++) {
        if (!*text) {
            return wrong_count(data, "fewer", count);
        }
        const char* start = text;
        uint64_t gid = 0;
        for (; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        const char* next = after_space(text);
        if (text == start || gid > UINT32_MAX || (*next && *next != ',')) {
            return cy_node_fail(data, NULL,
                                "value %lu of the CSV is not a tile id followed by a comma: \"%.12s\"",
                                (unsigned long)i + 1, start);
        }
        gids[i] = (uint32_t)gid;
        text = after_space(next + (*next == ','));
    }
    return !*text || wrong_count(data, "more", count);
}

// Gives how many bytes the text holds, of which it writes no more than `capacity`.
static size_t decode_base64(cy_node data, uint8_t* bytes, size_t capacity) {
    const char* text = text_of(data);
    size_t size = cy_base64_read(&text, bytes, capacity);
    if (*text) {
        cy_node_fail(data, "data", "the data is not base64 from \"%.12s\" on", text);
    }
    return size;
}

static void unpack_zstd(cy_node data, cy_bytes packed, cy_bytes out) {
#ifdef COYOTE_ZSTD
    size_t size = ZSTD_decompress(out.data, out.size, packed.data, packed.size);
    if (size != out.size) {
        cy_node_fail(data, "data", "the zstd data does not unpack to the layer's size: %s",
                     ZSTD_isError(size) ? ZSTD_getErrorName(size) : "it is too short");
    }
#else
    (void)packed;
    (void)out;
    cy_node_fail_as(data, "data", CY_UNSUPPORTED,
                    "this build cannot read zstd; in Tiled's map properties, set Tile Layer Format to zlib");
#endif
}

static void unpack(cy_node data, int compression, cy_bytes out) {
    const cy_allocator* allocator = data.file->builder->allocator;
    size_t capacity = strlen(text_of(data)) + 1;
    cy_bytes packed = {cy_realloc(allocator, NULL, capacity)};
    if (!packed.data) {
        cy_map_had_memory(data.file->builder, false);
        return;
    }
    packed.size = decode_base64(data, packed.data, capacity);
    if (compression == ZSTD) {
        unpack_zstd(data, packed, out);
    } else {
        const char* cause = cy_inflate(packed.data, packed.size, out.data, out.size);
        if (cause) {
            cy_node_fail(data, "data", "the compressed data %s", cause);
        }
    }
    cy_free(allocator, packed.data);
}

static void decode_binary(cy_node data, int compression, uint32_t* gids, size_t count) {
    cy_bytes out = {(uint8_t*)gids, count * GID_BYTES};
    if (compression != PLAIN) {
        unpack(data, compression, out);
    } else {
        size_t size = decode_base64(data, out.data, out.size);
        if (size != out.size) {
            wrong_count(data, size < out.size ? "fewer" : "more", count);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t* bytes = out.data + i * GID_BYTES;
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
}

bool cy_tiled_decode(cy_node format, cy_node data, uint32_t* gids, size_t count) {
    int encoding = encoding_of(format);
    if (encoding == AS_BASE64) {
        decode_binary(data, compression_of(format), gids, count);
    } else if (encoding == AS_CSV) {
        decode_csv(data, gids, count);
    } else {
        decode_list(data, gids, count);
    }
    return cy_node_ok(data);
}
