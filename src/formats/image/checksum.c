#include "formats/image/checksum.h"

uint32_t cy_crc32(const uint8_t* bytes, size_t size) {
    // The remainders of four bits at a time, for the reflected polynomial 0xedb88320.
    static const uint32_t remainders[16] = {
        0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
        0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c,
    };
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = crc >> 4 ^ remainders[crc & 15];
        crc = crc >> 4 ^ remainders[crc & 15];
    }
    return ~crc;
}

uint32_t cy_adler32(const uint8_t* bytes, size_t size) {
    const uint32_t modulus = 65521;
    const size_t longest_run = 5552; // after which the sums could overflow
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t i = 0; i < size;) {
        size_t end = size - i > longest_run ? i + longest_run : size;
        for (; i < end; i++) {
            low += bytes[i];
            high += low;
        }
        low %= modulus;
        high %= modulus;
    }
    return high << 16 | low;
}
