// From filtered rows to pixels.

#include <CPixels.h>
#include <png.h>
#include <string.h>

#include "scanlines.h"

/// The samples of one pixel, wide enough for sums and differences.
typedef int16_t samples __attribute__((vector_size(8)));
typedef uint8_t stored_samples __attribute__((vector_size(4)));

/// Four bytes are quicker to read than three, and the last is never stored.
INLINED samples load(const uint8_t *bytes, int channels) {
    stored_samples stored = {0};
    memcpy(&stored, bytes, channels == 3 ? 4 : channels);
    return __builtin_convertvector(stored, samples);
}

INLINED void store(samples value, uint8_t *bytes, int channels) {
    stored_samples stored = __builtin_convertvector(value, stored_samples);
    memcpy(bytes, &stored, channels);
}

INLINED samples choose(samples condition, samples if_true, samples if_false) {
    return (if_true & condition) | (if_false & ~condition);
}

/// Paeth's predictor takes whichever of the three is nearest to left + up - corner. Each pixel waits for the one
/// before, so it is worked out here in few steps: the corner wins only in the middle third between the other two.
INLINED samples paeth(samples left, samples up, samples corner) {
    const samples low = __builtin_elementwise_min(left, up), high = __builtin_elementwise_max(left, up);
    const samples balance = (3 * corner - up) - left;
    return choose(balance > low, choose(high > balance, corner, low), high);
}

/// Undoes one of the filters that read the pixel to the left, from byte `start` to byte `end`.
INLINED void add_predictions(
    int filter, uint8_t *row, const uint8_t *above, size_t start, size_t end, int channels) {
    samples left = {0}, corner = {0};
    if (start > 0) {
        left = load(row + start - channels, channels);
        corner = load(above + start - channels, channels);
    }
    for (size_t i = start; i < end; i += channels) {
        samples up = load(above + i, channels);
        samples predicted = left;
        if (filter == PNG_FILTER_VALUE_AVG) predicted = (left + up) >> 1;
        if (filter == PNG_FILTER_VALUE_PAETH) predicted = paeth(left, up, corner);
        left = (load(row + i, channels) + predicted) & 255;
        store(left, row + i, channels);
        corner = up;
    }
}

INLINED bool is_zero(const uint8_t *bytes, size_t count) {
    uint8_t any = 0;
    for (size_t i = 0; i < count; i++) any |= bytes[i];
    return any == 0;
}

/// Where the pixel to the left equals the one above it, Paeth predicts the pixel above. So a stretch of zeros that
/// starts there is a copy of the row above, and most of a figure is such stretches.
INLINED void undo_paeth(uint8_t *row, const uint8_t *above, size_t start, size_t end, int channels) {
    const size_t stretch = 32 * channels;
    size_t i = start;
    for (; i + stretch <= end; i += stretch) {
        if (i > 0 && is_zero(row + i, stretch) && memcmp(row + i - channels, above + i - channels, channels) == 0) {
            memcpy(row + i, above + i, stretch);
        } else {
            add_predictions(PNG_FILTER_VALUE_PAETH, row, above, i, i + stretch, channels);
        }
    }
    add_predictions(PNG_FILTER_VALUE_PAETH, row, above, i, end, channels);
}

INLINED bool unfilter(
    int filter, uint8_t *restrict row, const uint8_t *above, size_t start, size_t end, int channels) {
    switch (filter) {
    case PNG_FILTER_VALUE_NONE: return true;
    case PNG_FILTER_VALUE_SUB: add_predictions(PNG_FILTER_VALUE_SUB, row, above, start, end, channels); return true;
    case PNG_FILTER_VALUE_AVG: add_predictions(PNG_FILTER_VALUE_AVG, row, above, start, end, channels); return true;
    case PNG_FILTER_VALUE_PAETH: undo_paeth(row, above, start, end, channels); return true;
    case PNG_FILTER_VALUE_UP:
        for (size_t i = start; i < end; i++) row[i] += above[i];
        return true;
    default: return false;
    }
}

WITH_WIDE_VECTORS static bool unfilter_any(
    int filter, uint8_t *row, const uint8_t *above, size_t start, size_t end, int channels) {
    switch (channels) {
    case 1: return unfilter(filter, row, above, start, end, 1);
    case 3: return unfilter(filter, row, above, start, end, 3);
    default: return unfilter(filter, row, above, start, end, 4);
    }
}

bool cpng_unfilter(int filter, uint8_t *row, const uint8_t *above, size_t start, size_t end, int channels) {
    return unfilter_any(filter, row, above, start, end, channels);
}

WITH_WIDE_VECTORS static void add_alpha(const uint8_t *row, size_t width, pixel *pixels) {
    typedef uint8_t block __attribute__((vector_size(16)));
    const block opaque = {255};
    size_t x = 0;
    for (; x + 5 <= width; x += 4) {
        block colors;
        memcpy(&colors, row + 3 * x, sizeof colors);
        colors = __builtin_shufflevector(colors, opaque, 0, 1, 2, 16, 3, 4, 5, 16, 6, 7, 8, 16, 9, 10, 11, 16);
        memcpy(pixels + x, &colors, sizeof colors);
    }
    for (; x < width; x++) pixels[x] = (pixel){{row[3 * x], row[3 * x + 1], row[3 * x + 2], 255}};
}

bool cpng_expand_row(const uint8_t *row, const row_format *format, pixel *pixels) {
    const size_t width = format->width;
    if (format->channels == 4) {
        memcpy(pixels, row, width * 4);
    } else if (format->channels == 3) {
        add_alpha(row, width, pixels);
    } else {
        // From the right, so that a row of indices can grow in place.
        const unsigned depth = format->depth, count = format->palette.count;
        for (size_t x = width; x-- > 0;) {
            unsigned index = row[x * depth / 8] >> (8 - depth - x * depth % 8) & ((1 << depth) - 1);
            if (index >= count) return false;
            pixels[x] = format->palette.colors[index];
        }
    }
    return true;
}
