// The steps of writing a file that the encoders share. A buffer with no bytes means that memory ran out.

#pragma once

#include "CPNG.h"
#include "scanlines.h"

/// The bytes of all rows, each behind its filter byte.
static inline size_t filtered_bytes(const row_format *format) { return (row_bytes(format) + 1) * format->height; }

/// A zlib stream, at one of libdeflate's levels from 1 to 12.
cpng_buffer cpng_deflate(const uint8_t *rows, size_t count, int level);

/// The image data for the pixels, made quickly. Without `may_be_flat` it is always libdeflate's.
cpng_buffer cpng_compress_rows(const pixel *pixels, const row_format *format, bool may_be_flat);

/// Writes the file round its image data, and frees that.
bool cpng_write_file(const row_format *format, cpng_buffer stream, cpng_buffer *file, cpng_error *error);
