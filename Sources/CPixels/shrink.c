// Shrinks a photograph, first down and then across. Its pixels are bytes of red, green, blue and straight alpha.

#include <math.h>
#include <stdlib.h>

#include "CPixels.h"
#include "color.h"

/// Two neighbouring pixels, with levels from 0 to 255.
typedef float color_pair __attribute__((ext_vector_type(8), aligned(4)));
typedef float share_pair __attribute__((ext_vector_type(2)));

/// For each output pixel along an axis, the source pixels that it is made of and their shares.
typedef struct {
    /// How many source pixels make one. The count is even, so the last may lie past the edge and have no share.
    size_t taps;
    size_t *first;
    float *weights;
} filter;

/// The cubic of Catmull and Rom, which keeps a photograph sharp with little ringing.
static double cubic(double distance) {
    double x = fabs(distance);
    if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
    return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

static filter make_filter(size_t source_count, size_t output_count) {
    const double ratio = (double)source_count / output_count;
    const double radius = 2 * ratio;
    const size_t used = fmin(ceil(2 * radius), source_count);
    const size_t taps = used + used % 2;
    filter made = {taps, malloc(output_count * sizeof(size_t)), calloc(output_count * taps, sizeof(float))};
    if (!made.first || !made.weights) return made;
    for (size_t i = 0; i < output_count; i++) {
        double center = (i + 0.5) * ratio;
        made.first[i] = fmin(fmax(floor(center - radius + 0.5), 0), source_count - used);
        float *weights = made.weights + i * taps;
        double total = 0;
        for (size_t tap = 0; tap < used; tap++) {
            weights[tap] = cubic((made.first[i] + tap + 0.5 - center) / ratio);
            total += weights[tap];
        }
        for (size_t tap = 0; tap < used; tap++) weights[tap] /= total;
    }
    return made;
}

typedef struct {
    const uint8_t *levels;
    size_t width, height;
    bool is_opaque;
} photograph;

/// Mixes the rows that make one row of the output. A colour counts by its alpha, so that clear pixels tint nothing.
INLINED void mix_rows(photograph source, filter down, size_t y, float *restrict line) {
    const size_t count = 4 * source.width;
    const float *weights = down.weights + y * down.taps;
    memset(line, 0, count * sizeof *line);
    for (size_t tap = 0; tap < down.taps; tap += 2) {
        const size_t row = down.first[y] + tap;
        const uint8_t *upper = source.levels + row * count;
        const uint8_t *lower = row + 1 < source.height ? upper + count : upper;
        const float upper_share = weights[tap], lower_share = weights[tap + 1];
        if (source.is_opaque) {
            for (size_t i = 0; i < count; i++) line[i] += upper[i] * upper_share + lower[i] * lower_share;
            continue;
        }
        for (size_t i = 0; i < count; i += 4) {
            const float upper_alpha = upper[i + 3] * upper_share, lower_alpha = lower[i + 3] * lower_share;
            for (size_t c = i; c < i + 3; c++) line[c] += upper[c] * upper_alpha + lower[c] * lower_alpha;
            line[i + 3] += upper_alpha + lower_alpha;
        }
    }
}

INLINED void mix_pixels(const float *line, filter across, size_t taps, color *sums, size_t count) {
    for (size_t x = 0; x < count; x++) {
        const color_pair *pairs = (const color_pair *)(line + 4 * across.first[x]);
        const share_pair *shares = (const share_pair *)(across.weights + x * taps);
        color_pair sum = pairs[0] * shares[0].xxxxyyyy;
        for (size_t i = 1; i < taps / 2; i++) sum += pairs[i] * shares[i].xxxxyyyy;
        sums[x] = sum.lo + sum.hi;
    }
}

INLINED color straightened(color weighted) {
    color divisor = fmaxf(weighted.a, 1e-3f);
    divisor.a = 1;
    return weighted / divisor;
}

/// `line` has room for a row of the source and a pixel more, and `sums` for a row of the output.
WITH_WIDE_VECTORS static void shrink_row(
    photograph source, filter across, filter down, size_t y, float *line, color *sums, cpixels_image output) {
    mix_rows(source, down, y, line);
    // A JPEG file is decoded to under twice its size, which takes six or eight taps. A constant count is much quicker.
    switch (across.taps) {
    case 6: mix_pixels(line, across, 6, sums, output.width); break;
    case 8: mix_pixels(line, across, 8, sums, output.width); break;
    default: mix_pixels(line, across, across.taps, sums, output.width);
    }
    for (size_t x = 0; !source.is_opaque && x < output.width; x++) sums[x] = straightened(sums[x]);

    const float *restrict exact = (const float *)sums;
    uint8_t *restrict rounded = (uint8_t *)(output.pixels + y * output.width);
    for (size_t i = 0; i < 4 * output.width; i++) {
        const int32_t level = exact[i] + 0.5f;
        rounded[i] = __builtin_elementwise_min(__builtin_elementwise_max(level, 0), 255);
    }
}

bool cpixels_shrink(const void *source, size_t width, size_t height, cpixels_image output) {
    const photograph whole = {source, width, height, cpixels_straight_is_opaque(source, width * height)};
    const filter across = make_filter(width, output.width);
    const filter down = make_filter(height, output.height);
    float *line = calloc(width + 1, sizeof(color));
    color *sums = malloc(output.width * sizeof(color));
    const bool has_memory = across.first && across.weights && down.first && down.weights && line && sums;
    for (size_t y = 0; has_memory && y < output.height; y++) shrink_row(whole, across, down, y, line, sums, output);
    free(sums);
    free(line);
    free(down.weights);
    free(down.first);
    free(across.weights);
    free(across.first);
    return has_memory;
}
