// The frames of an animated PNG, each of which stores only the region that has changed.

#include <stdlib.h>
#include <string.h>

#include "encoding.h"

bool cpng_is_opaque(const void *pixels, uint32_t width, uint32_t height) {
    return cpng_are_opaque(pixels, width, height);
}

cpng_region cpng_changed_region(const void *before, const void *after, uint32_t width, uint32_t height) {
    uint32_t left = width, right = 0, top = height, bottom = 0;
    for (uint32_t y = 0; y < height; y++) {
        const pixel *old_row = (const pixel *)before + (size_t)y * width;
        const pixel *new_row = (const pixel *)after + (size_t)y * width;
        for (uint32_t x = 0; x < width; x++) {
            if (old_row[x].bits == new_row[x].bits) continue;
            if (x < left) left = x;
            if (x >= right) right = x + 1;
            if (y < top) top = y;
            bottom = y + 1;
        }
    }
    if (bottom == 0) return (cpng_region){.width = 1, .height = 1};
    return (cpng_region){left, top, right - left, bottom - top};
}

cpng_buffer cpng_compress_region(const void *pixels, uint32_t width, cpng_region region, bool has_alpha) {
    pixel *part = malloc((size_t)region.width * region.height * sizeof *part);
    if (!part) return (cpng_buffer){0};
    for (size_t y = 0; y < region.height; y++) {
        const pixel *row = (const pixel *)pixels + (region.y + y) * width + region.x;
        memcpy(part + y * region.width, row, region.width * sizeof *part);
    }
    row_format format = {.width = region.width, .height = region.height, .channels = has_alpha ? 4 : 3, .depth = 8};
    cpng_buffer stream = cpng_compress_rows(part, &format, false);
    free(part);
    return stream;
}
