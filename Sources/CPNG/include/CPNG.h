// libpng reports errors by longjmp, which must never cross a Swift frame, so every call to it is made from here.
// Pixels are four bytes: red, green, blue and straight alpha.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Why a call failed.
typedef struct {
    char message[200];
} cpng_error;

/// Bytes that the receiver must free.
typedef struct {
    uint8_t *bytes;
    size_t count;
} cpng_buffer;

typedef struct {
    const void *pixels;
    uint32_t width, height;
    /// For each row, whether it is like the one above.
    const bool *repeats;
} cpng_picture;

/// Writes the picture as a PNG file. Without `may_be_flat`, libdeflate compresses it whatever it shows.
bool cpng_encode(cpng_picture picture, bool may_be_flat, cpng_buffer *file, cpng_error *error);

/// Writes the pixels as a PNG file, trying many ways to make it small.
bool cpng_encode_smallest(const void *pixels, uint32_t width, uint32_t height, cpng_buffer *file, cpng_error *error);

/// Whether no pixel is translucent.
bool cpng_is_opaque(const void *pixels, uint32_t width, uint32_t height);

/// A rectangle of a picture.
typedef struct {
    uint32_t x, y, width, height;
} cpng_region;

/// The smallest region outside which two pictures of one size are the same. It has at least one pixel.
cpng_region cpng_changed_region(const void *before, const void *after, uint32_t width, uint32_t height);

/// The image data for a region of a picture `width` wide, as 8-bit RGB or RGBA. It has no bytes if memory ran out.
cpng_buffer cpng_compress_region(const void *pixels, uint32_t width, cpng_region region, bool has_alpha);

/// Writes a file from chunks, each given as four letters of name and then `counts[i]` bytes of data, end to end.
bool cpng_write_chunks(const uint8_t *chunks, const size_t *counts, size_t count, cpng_buffer *file, cpng_error *error);

/// The bytes that `cpng_decode` needs at `pixels`: the picture, and a little room to work in.
size_t cpng_decoding_room(uint32_t width, uint32_t height);

/// A file, and the joined contents of its IDAT chunks.
typedef struct {
    const uint8_t *file, *stream;
    size_t file_count, stream_count;
} cpng_source;

/// Reads the samples of a PNG file as stored, at 8 bits.
///
/// With `uses_stream`, common kinds of file are inflated by libdeflate. All others, and any at which libdeflate balks,
/// are left to libpng.
bool cpng_decode(cpng_source source, bool uses_stream, void *pixels, cpng_error *error);

/// Two files of one size, which are read side by side, a band of rows at a time.
typedef struct cpng_pair cpng_pair;

/// Starts to read two files in bands of at most `band_rows`. Returns NULL unless both are of a common kind. Their bytes
/// must stay until the pair is closed.
cpng_pair *cpng_open_pair(cpng_source first, cpng_source second, uint32_t band_rows);

/// Reads the next rows of each file. Returns false if anything is unusual, which `cpng_decode` can then judge.
bool cpng_read_band(cpng_pair *pair, uint32_t rows, void *first_pixels, void *second_pixels);

void cpng_close_pair(cpng_pair *pair);
