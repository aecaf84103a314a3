// Between pixels and the filtered rows that a PNG file compresses.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef union {
    struct {
        uint8_t red, green, blue, alpha;
    };
    uint32_t bits;
} pixel;

enum { palette_slots = 1024 };

typedef struct {
    pixel colors[256];
    int count;
    /// A hash table of the colours: an index plus one, or zero where the slot is free.
    uint16_t slots[palette_slots];
} palette;

/// How a file stores its pixels.
typedef struct {
    uint32_t width, height;
    /// 1 for indices into the palette, 3 for RGB, 4 for RGBA. For greys, 1 without alpha and 2 with.
    int channels;
    bool is_gray;
    /// Bits in a sample.
    int depth;
    palette palette;
    /// For each row of a picture that is being written, whether it is like the one above. NULL if that is not known.
    const bool *repeats;
} row_format;

/// The bytes in a row, its filter byte aside.
static inline size_t row_bytes(const row_format *format) {
    return ((size_t)format->width * format->channels * format->depth + 7) / 8;
}

/// Fills in the smallest format that holds the pixels. Its width and height are already set.
void cpng_choose_format(const pixel *pixels, row_format *format);

/// Whether no pixel is translucent.
bool cpng_are_opaque(const pixel *pixels, size_t width, uint32_t height);

/// Replaces the palette's colours, which are distinct, with these.
void cpng_fill_palette(palette *palette, const pixel *colors, int count);

/// Writes the samples of one row.
void cpng_pack_row(const pixel *pixels, const row_format *format, uint8_t *restrict row);

/// Writes every row behind its filter byte, and gives the number of those in continuous tone. `scratch` has room for a
/// row.
size_t cpng_filter_rows(const pixel *pixels, const row_format *format, uint8_t *rows, uint8_t *scratch);

/// The two functions below read one byte past the end of a row.
enum { bytes_past_row = 1 };

/// Undoes a row's filter in place, from byte `start` to byte `end`. The bytes before those are already done. Returns
/// false if there is no such filter.
bool cpng_unfilter(int filter, uint8_t *row, const uint8_t *above, size_t start, size_t end, int channels);

/// Turns an unfiltered row into pixels. Returns false if it holds an index that the palette lacks.
bool cpng_expand_row(const uint8_t *row, const row_format *format, pixel *pixels);

/// Reads the format from a file's header. Returns false unless it is one of those that the two functions above take.
bool cpng_read_common_format(const uint8_t *file, size_t count, row_format *format);
