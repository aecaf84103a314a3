// Cairo has no angular gradient, and works out the others in fixed point, which far-off ends overflow.

#include <math.h>
#include <string.h>

#include "CPixels.h"
#include "color.h"

static inline double part_of_turn(double angle) { return angle - 2 * M_PI * floor(angle / (2 * M_PI)); }

static inline double angular_location(double angle, double from, double to) {
    double direction = to < from ? -1 : 1, span = to == from ? 2 * M_PI : fabs(to - from);
    if (span >= 2 * M_PI) return 1 - part_of_turn(direction * (to - angle)) / span;
    double swept = part_of_turn(direction * (angle - from));
    return swept > M_PI + span / 2 ? 0 : swept / span;
}

static inline double location_at(const cpixels_gradient *g, size_t column, size_t row) {
    double x = g->a * (column + 0.5) + g->c * (row + 0.5) + g->tx;
    double y = g->b * (column + 0.5) + g->d * (row + 0.5) + g->ty;
    if (g->kind == cpixels_angular) return angular_location(atan2(y, x), g->from, g->to);
    return ((g->kind == cpixels_linear ? x : sqrt(x * x + y * y)) - g->from) / (g->to - g->from);
}

static inline color color_of(const cpixels_stop *stop) {
    return premultiplied((color){stop->red, stop->green, stop->blue, stop->alpha});
}

/// `next` is the first stop past the location. Neighbouring pixels have it nearly right already.
static inline uint32_t pixel_at(double location, const cpixels_stop *stops, size_t count, size_t *next) {
    while (*next < count && !(location < stops[*next].location)) ++*next;
    while (*next > 0 && location < stops[*next - 1].location) --*next;
    if (*next == 0) return packed(color_of(stops));
    const cpixels_stop *low = stops + *next - 1, *high = low + 1;
    if (*next == count) return packed(color_of(low));
    float share = (location - low->location) / (high->location - low->location);
    return packed(color_of(low) + (color_of(high) - color_of(low)) * share);
}

void cpixels_shade(cpixels_image image, cpixels_gradient gradient, const cpixels_stop *stops, size_t count) {
    bool is_linear = gradient.kind == cpixels_linear;
    size_t next = 0;
    for (size_t y = 0; y < image.height; y++) {
        uint32_t *row = image.pixels + y * image.width;
        if (is_linear && gradient.c == 0 && y > 0) {
            memcpy(row, image.pixels, image.width * sizeof *row);
        } else if (is_linear && gradient.a == 0) {
            uint32_t pixel = pixel_at(location_at(&gradient, 0, y), stops, count, &next);
            for (size_t x = 0; x < image.width; x++) row[x] = pixel;
        } else {
            for (size_t x = 0; x < image.width; x++) row[x] = pixel_at(location_at(&gradient, x, y), stops, count, &next);
        }
    }
}
