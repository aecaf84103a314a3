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

/// Writes the pixels as a PNG file.
bool cpng_encode(const void *pixels, uint32_t width, uint32_t height, cpng_buffer *file, cpng_error *error);

/// The bytes that `cpng_decode` needs at `pixels`: the picture, and a little room to work in.
size_t cpng_decoding_room(uint32_t width, uint32_t height);

/// Reads the samples of a PNG file as stored, at 8 bits.
///
/// `stream` is the joined contents of the IDAT chunks, or NULL. With it, common kinds of file are inflated by
/// libdeflate. All others, and any at which libdeflate balks, are left to libpng.
bool cpng_decode(
    const uint8_t *file, size_t count, const uint8_t *stream, size_t stream_count, void *pixels, cpng_error *error);
