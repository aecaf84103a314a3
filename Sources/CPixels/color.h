// One pixel as four numbers from 0 to 1, in the order red, green, blue, alpha.

#pragma once

#include <endian.h>
#include <stdint.h>
#include <string.h>

typedef float color __attribute__((ext_vector_type(4)));
typedef int32_t levels __attribute__((ext_vector_type(4)));
typedef uint8_t bytes __attribute__((ext_vector_type(4)));

static inline color clamped(color value) {
    return __builtin_elementwise_min(__builtin_elementwise_max(value, (color)0), (color)1);
}

static inline color premultiplied(color straight) {
    color factor = straight.a;
    factor.a = 1;
    return straight * factor;
}

static inline color unpacked(uint32_t pixel) {
    return (color){pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255, pixel >> 24} / 255;
}

static inline uint32_t packed(color value) {
    levels level = __builtin_convertvector(value * 255 + 0.5f, levels);
    // Saying that the levels fit in bytes lets the compiler narrow all four at once.
    level = __builtin_elementwise_min(__builtin_elementwise_max(level, (levels)0), (levels)255);
    bytes narrow = __builtin_convertvector(level.bgra, bytes);
    uint32_t pixel;
    memcpy(&pixel, &narrow, sizeof pixel);
    return le32toh(pixel);
}
