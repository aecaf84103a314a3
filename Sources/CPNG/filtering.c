// From pixels to filtered rows.

#include <CPixels.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "flat.h"
#include "scanlines.h"

/// The slot that holds the colour, or the free one where it belongs.
static inline uint32_t slot_of(const palette *palette, pixel color) {
    uint32_t slot = (color.bits * 0x9E3779B1u >> 16) % palette_slots;
    while (palette->slots[slot] && palette->colors[palette->slots[slot] - 1].bits != color.bits) {
        slot = (slot + 1) % palette_slots;
    }
    return slot;
}

static inline bool add_color(palette *palette, pixel color) {
    uint32_t slot = slot_of(palette, color);
    if (palette->slots[slot]) return true;
    if (palette->count == 256) return false;
    palette->colors[palette->count++] = color;
    palette->slots[slot] = palette->count;
    return true;
}

void cpng_fill_palette(palette *palette, const pixel *colors, int count) {
    memset(palette, 0, sizeof *palette);
    for (int i = 0; i < count; i++) add_color(palette, colors[i]);
}

static bool repeats_row_above(const pixel *row, uint32_t y, const row_format *format) {
    if (format->repeats) return format->repeats[y];
    return y > 0 && memcmp(row, row - format->width, format->width * sizeof *row) == 0;
}

/// Flat pictures are mostly runs of one colour, which are passed over so many pixels at a time.
enum { stretch = 8 };

/// Whether a whole stretch starts at `x`, and has only the colour of the pixel before it.
static inline bool continues_run(const pixel *row, size_t x, size_t width) {
    return x > 0 && x + stretch <= width && memcmp(row + x, row + x - 1, stretch * sizeof *row) == 0;
}

static bool collect_colors(const pixel *pixels, const row_format *format, palette *found) {
    const size_t width = format->width;
    for (uint32_t y = 0; y < format->height; y++) {
        const pixel *row = pixels + y * width;
        if (repeats_row_above(row, y, format)) continue;
        for (size_t x = 0; x < width; x += continues_run(row, x + 1, width) ? stretch + 1 : 1) {
            if (!add_color(found, row[x])) return false;
        }
    }
    return true;
}

bool cpng_are_opaque(const pixel *pixels, size_t width, uint32_t height) {
    for (uint32_t y = 0; y < height; y++) {
        if (!cpixels_straight_is_opaque(pixels + y * width, width)) return false;
    }
    return true;
}

static bool has_translucent_row(const pixel *pixels, const row_format *format) {
    for (uint32_t y = 0; y < format->height; y++, pixels += format->width) {
        if (!repeats_row_above(pixels, y, format) && !cpng_are_opaque(pixels, format->width, 1)) return true;
    }
    return false;
}

void cpng_choose_format(const pixel *pixels, row_format *format) {
    palette found = {0};
    if (!collect_colors(pixels, format, &found)) {
        format->channels = has_translucent_row(pixels, format) ? 4 : 3;
        format->depth = 8;
        return;
    }
    format->channels = 1;
    format->depth = 1;
    while (found.count > 1 << format->depth) format->depth *= 2;
    // Translucent colours go first, since the tRNS chunk can stop after the last of them.
    for (int i = 0; i < found.count; i++) {
        if (found.colors[i].alpha < 255) add_color(&format->palette, found.colors[i]);
    }
    for (int i = 0; i < found.count; i++) add_color(&format->palette, found.colors[i]);
}

static void pack_indices(const pixel *pixels, const row_format *format, uint8_t *restrict row) {
    const palette *palette = &format->palette;
    unsigned index = 0, byte = 0, filled = 0;
    for (size_t x = 0; x < format->width; x++) {
        // A stretch fills as many bytes as an index has bits.
        while (filled == 0 && continues_run(pixels, x, format->width)) {
            const uint8_t repeated_index = index * (255 / ((1 << format->depth) - 1));
            for (int i = 0; i < format->depth; i++) *row++ = repeated_index;
            x += stretch;
        }
        if (x == format->width) break;
        if (x == 0 || pixels[x].bits != pixels[x - 1].bits) index = palette->slots[slot_of(palette, pixels[x])] - 1;
        byte = byte << format->depth | index;
        filled += format->depth;
        if (filled == 8) {
            *row++ = byte;
            filled = 0;
        }
    }
    if (filled) *row = byte << (8 - filled);
}

void cpng_pack_row(const pixel *pixels, const row_format *format, uint8_t *restrict row) {
    size_t width = format->width;
    if (format->is_gray) {
        for (size_t x = 0; x < width; x++) {
            *row++ = pixels[x].red;
            if (format->channels == 2) *row++ = pixels[x].alpha;
        }
    } else if (format->channels == 1) {
        pack_indices(pixels, format, row);
    } else if (format->channels == 4) {
        memcpy(row, pixels, width * 4);
    } else {
        // Each alpha is overwritten by the next red.
        for (size_t x = 0; x + 1 < width; x++) memcpy(row + x * 3, pixels + x, 4);
        memcpy(row + (width - 1) * 3, pixels + width - 1, 3);
    }
}

static inline bool is_close(pixel one, pixel other) {
    const int step = 12;
    return abs(one.red - other.red) <= step && abs(one.green - other.green) <= step
        && abs(one.blue - other.blue) <= step && abs(one.alpha - other.alpha) <= step;
}

/// Whether a row belongs to a gradient, a blur or a photograph. Of its pixels that differ both from the one to their
/// left and from the one above, there are very many, or a fair number that mostly differ by little.
static bool is_continuous_tone(const pixel *row, size_t width) {
    const pixel *above = row - width;
    size_t gentle = 0, abrupt = 0;
    for (size_t x = 2; x < width; x++) {
        if (row[x].bits == row[x - 1].bits) {
            while (continues_run(row, x + 1, width)) x += stretch;
            continue;
        }
        if (row[x].bits == above[x].bits) continue;
        // The lone steps of a slow gradient repeat from row to row, as edges do.
        if (row[x - 1].bits == row[x - 2].bits) continue;
        if (is_close(row[x], row[x - 1]) && is_close(row[x], above[x])) {
            gentle++;
        } else {
            abrupt++;
        }
    }
    return gentle + abrupt > width / 2 || (gentle > abrupt && gentle > width / 32);
}

// Measured: text and flat shapes compress best unfiltered, because glyphs and edges then repeat exactly. Continuous
// tone does best as the difference from the row above, and so does a repeated row that is too long for one match.
size_t cpng_filter_rows(const pixel *pixels, const row_format *format, uint8_t *rows, uint8_t *scratch) {
    const size_t width = format->width, count = row_bytes(format);
    size_t tone_rows = 0;
    for (uint32_t y = 0; y < format->height; y++, pixels += width, rows += count + 1) {
        if (repeats_row_above(pixels, y, format)) {
            if (count > longest_match || rows[-(ptrdiff_t)count - 1] != PNG_FILTER_VALUE_NONE) {
                rows[0] = PNG_FILTER_VALUE_UP;
                memset(rows + 1, 0, count);
            } else {
                memcpy(rows, rows - count - 1, count + 1);
            }
        } else if (y > 0 && format->channels > 1 && is_continuous_tone(pixels, width)) {
            rows[0] = PNG_FILTER_VALUE_UP;
            cpng_pack_row(pixels, format, rows + 1);
            cpng_pack_row(pixels - width, format, scratch);
            for (size_t i = 0; i < count; i++) rows[i + 1] -= scratch[i];
            tone_rows++;
        } else {
            rows[0] = PNG_FILTER_VALUE_NONE;
            cpng_pack_row(pixels, format, rows + 1);
        }
    }
    return tone_rows;
}
