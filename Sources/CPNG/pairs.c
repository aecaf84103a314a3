// Reads two files in bands that stay in the processor's cache. ISA-L inflates them, since libdeflate cannot stop
// partway and zlib takes three times as long.

#include <isa-l/igzip_lib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "CPNG.h"
#include "scanlines.h"

typedef struct {
    row_format format;
    struct inflate_state inflater;
    /// The last row of the band before, and then this band. Each row lies behind its filter byte.
    uint8_t *rows;
    uint32_t rows_left;
} reader;

struct cpng_pair {
    reader first, second;
};

static size_t stride(const reader *reader) { return row_bytes(&reader->format) + 1; }

/// The samples of a row of the band. Row -1 is the one above it.
static uint8_t *samples(const reader *reader, long y) { return reader->rows + (y + 1) * stride(reader) + 1; }

static int filter(const reader *reader, long y) { return samples(reader, y)[-1]; }

static bool open_reader(reader *reader, cpng_source source, uint32_t band_rows) {
    if (!cpng_read_common_format(source.file, source.file_count, &reader->format)) return false;
    isal_inflate_init(&reader->inflater);
    reader->inflater.crc_flag = ISAL_ZLIB;
    reader->inflater.next_in = (uint8_t *)source.stream;
    reader->inflater.avail_in = source.stream_count;
    reader->rows_left = reader->format.height;
    // The row above the first counts as zeros.
    reader->rows = calloc((band_rows + 1) * stride(reader) + bytes_past_row, 1);
    return reader->rows != NULL;
}

cpng_pair *cpng_open_pair(cpng_source first, cpng_source second, uint32_t band_rows) {
    cpng_pair *pair = calloc(1, sizeof *pair);
    if (pair && open_reader(&pair->first, first, band_rows) && open_reader(&pair->second, second, band_rows)) {
        return pair;
    }
    cpng_close_pair(pair);
    return NULL;
}

void cpng_close_pair(cpng_pair *pair) {
    if (!pair) return;
    free(pair->first.rows);
    free(pair->second.rows);
    free(pair);
}

/// Whether the stream ends here, and has the right checksum.
static bool ends_cleanly(struct inflate_state *inflater) {
    uint8_t excess;
    inflater->next_out = &excess;
    inflater->avail_out = 1;
    if (inflater->block_state != ISAL_BLOCK_FINISH && isal_inflate(inflater) != ISAL_DECOMP_OK) return false;
    return inflater->block_state == ISAL_BLOCK_FINISH && inflater->avail_out == 1;
}

static bool inflate_band(reader *reader, uint32_t rows) {
    struct inflate_state *inflater = &reader->inflater;
    inflater->next_out = reader->rows + stride(reader);
    inflater->avail_out = rows * stride(reader);
    if (isal_inflate(inflater) != ISAL_DECOMP_OK || inflater->avail_out > 0) return false;
    reader->rows_left -= rows;
    return reader->rows_left > 0 || ends_cleanly(inflater);
}

static bool unfilter(const reader *reader, long y, size_t start, size_t end) {
    return cpng_unfilter(
        filter(reader, y), samples(reader, y), samples(reader, y - 1), start, end, reader->format.channels);
}

static bool are_equal(const cpng_pair *pair, long y, size_t start, size_t end) {
    return memcmp(samples(&pair->first, y) + start, samples(&pair->second, y) + start, end - start) == 0;
}

/// A filter that reads the pixel to the left is slow to undo, and pictures that are compared are mostly alike. So
/// wherever all that the filter reads is equal in both, it is undone once.
static bool unfilter_alike_rows(const cpng_pair *pair, long y) {
    const size_t count = row_bytes(&pair->first.format);
    const size_t pixel_bytes = pair->first.format.channels;
    const size_t stretch = 128 * pixel_bytes;
    for (size_t start = 0; start < count; start += stretch) {
        const size_t end = start + stretch < count ? start + stretch : count;
        const size_t left = start > 0 ? start - pixel_bytes : 0;
        const bool is_shared = are_equal(pair, y, left, end) && are_equal(pair, y - 1, left, end);
        if (!unfilter(&pair->first, y, start, end)) return false;
        if (is_shared) {
            memcpy(samples(&pair->second, y) + start, samples(&pair->first, y) + start, end - start);
        } else {
            unfilter(&pair->second, y, start, end);
        }
    }
    return true;
}

static bool unfilter_rows(const cpng_pair *pair, long y) {
    const reader *first = &pair->first, *second = &pair->second;
    const bool is_quick = filter(first, y) == PNG_FILTER_VALUE_NONE || filter(first, y) == PNG_FILTER_VALUE_UP;
    const bool are_alike = filter(first, y) == filter(second, y) && stride(first) == stride(second)
        && first->format.channels == second->format.channels;
    if (are_alike && !is_quick) return unfilter_alike_rows(pair, y);
    return unfilter(first, y, 0, row_bytes(&first->format)) && unfilter(second, y, 0, row_bytes(&second->format));
}

static bool expand(const reader *reader, long y, pixel *band) {
    const row_format *format = &reader->format;
    pixel *row = band + y * format->width;
    // Looking up a palette is slow, and flat figures repeat most rows.
    if (y > 0 && format->channels == 1 && memcmp(samples(reader, y), samples(reader, y - 1), row_bytes(format)) == 0) {
        memcpy(row, row - format->width, format->width * sizeof *row);
        return true;
    }
    return cpng_expand_row(samples(reader, y), format, row);
}

static void keep_last_row(const reader *reader, uint32_t rows) {
    memcpy(samples(reader, -1), samples(reader, rows - 1), row_bytes(&reader->format));
}

bool cpng_read_band(cpng_pair *pair, uint32_t rows, void *first_pixels, void *second_pixels) {
    if (!inflate_band(&pair->first, rows) || !inflate_band(&pair->second, rows)) return false;
    for (uint32_t y = 0; y < rows; y++) {
        if (!unfilter_rows(pair, y)) return false;
        if (!expand(&pair->first, y, first_pixels) || !expand(&pair->second, y, second_pixels)) return false;
    }
    keep_last_row(&pair->first, rows);
    keep_last_row(&pair->second, rows);
    return true;
}
