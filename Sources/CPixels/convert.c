// Between Cairo's pixels and a bitmap's.

#include <endian.h>
#include <string.h>

#include "CPixels.h"

/// So many pixels at a time are looked at for translucency, which most stretches do not have.
enum { stretch = 64 };

INLINED uint32_t with_red_and_blue_swapped(uint32_t pixel) {
    return (pixel & 0xFF00FF00) | (pixel >> 16 & 255) | (pixel & 255) << 16;
}

INLINED uint32_t premultiplied_level(uint32_t level, uint32_t alpha) { return (level * alpha + 127) / 255; }

INLINED void premultiply(const uint32_t *restrict straight, uint32_t *restrict pixels, size_t count) {
    uint32_t common = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        pixels[i] = with_red_and_blue_swapped(le32toh(straight[i]));
        common &= pixels[i];
    }
    if (common >> 24 == 255) return;
    for (size_t i = 0; i < count; i++) {
        const uint32_t alpha = pixels[i] >> 24;
        pixels[i] = alpha << 24 | premultiplied_level(pixels[i] >> 16 & 255, alpha) << 16
            | premultiplied_level(pixels[i] >> 8 & 255, alpha) << 8 | premultiplied_level(pixels[i] & 255, alpha);
    }
}

WITH_WIDE_VECTORS static void premultiply_all(const uint32_t *straight, uint32_t *pixels, size_t count) {
    size_t i = 0;
    for (; i + stretch <= count; i += stretch) premultiply(straight + i, pixels + i, stretch);
    premultiply(straight + i, pixels + i, count - i);
}

void cpixels_premultiply(const void *straight, cpixels_image image) {
    premultiply_all(straight, image.pixels, image.width * image.height);
}

static inline uint32_t straight_level(uint32_t level, uint32_t alpha) {
    return level >= alpha ? 255 : (level * 255 + alpha / 2) / alpha;
}

static void unpremultiply(uint32_t *pixels, size_t count) {
    uint32_t last = 0, result = 0;
    for (size_t i = 0; i < count; i++) {
        if (pixels[i] != last) {
            last = pixels[i];
            uint32_t alpha = last >> 24;
            result = alpha == 0 || alpha == 255
                ? last
                : alpha << 24 | straight_level(last >> 16 & 255, alpha) << 16
                    | straight_level(last >> 8 & 255, alpha) << 8 | straight_level(last & 255, alpha);
        }
        pixels[i] = result;
    }
}

INLINED void straighten(uint32_t *pixels, size_t count) {
    // One more than an alpha of 0 or 255 has none of these bits.
    uint32_t translucency = 0, variety = 0;
    for (size_t i = 0; i < count; i++) {
        translucency |= (pixels[i] + 0x01000000) & 0xFE000000;
        variety |= pixels[i] ^ pixels[0];
    }
    if (translucency && variety) {
        unpremultiply(pixels, count);
    } else if (translucency) {
        unpremultiply(pixels, 1);
        const uint32_t only_color = pixels[0];
        for (size_t i = 0; i < count; i++) pixels[i] = only_color;
    }
    for (size_t i = 0; i < count; i++) pixels[i] = htole32(with_red_and_blue_swapped(pixels[i]));
}

WITH_WIDE_VECTORS static void straighten_row(uint32_t *row, size_t width) {
    size_t x = 0;
    for (; x + stretch <= width; x += stretch) straighten(row + x, stretch);
    straighten(row + x, width - x);
}

void cpixels_straighten(cpixels_image image, bool *repeats) {
    const size_t width = image.width, bytes = width * sizeof *image.pixels;
    for (size_t y = 0; y < image.height;) {
        uint32_t *row = image.pixels + y * width;
        size_t run = 1;
        while (y + run < image.height && memcmp(row + run * width, row, bytes) == 0) run++;
        straighten_row(row, width);
        // Rows that differed can come out equal, where a level was above its alpha.
        repeats[y] = y > 0 && memcmp(row, row - width, bytes) == 0;
        for (size_t copy = 1; copy < run; copy++) {
            memcpy(row + copy * width, row, bytes);
            repeats[y + copy] = true;
        }
        y += run;
    }
}

/// The bits that all of the pixels have.
static uint32_t common_bits(const uint32_t *pixels, size_t count) {
    uint32_t common = UINT32_MAX;
    for (size_t i = 0; i < count; i++) common &= pixels[i];
    return common;
}

bool cpixels_is_opaque(cpixels_image image) {
    return common_bits(image.pixels, image.width * image.height) >> 24 == 255;
}

bool cpixels_straight_is_opaque(const void *straight, size_t count) {
    return le32toh(common_bits(straight, count)) >> 24 == 255;
}

cpixels_extent cpixels_painted_extent(cpixels_image image) {
    cpixels_extent extent = {.min_x = image.width, .min_y = image.height};
    for (size_t y = 0; y < image.height; y++) {
        for (size_t x = 0; x < image.width; x++) {
            if (image.pixels[y * image.width + x] >> 24 == 0) continue;
            if (x < extent.min_x) extent.min_x = x;
            if (y < extent.min_y) extent.min_y = y;
            if (x >= extent.max_x) extent.max_x = x + 1;
            extent.max_y = y + 1;
        }
    }
    return extent.max_y > 0 ? extent : (cpixels_extent){0};
}
