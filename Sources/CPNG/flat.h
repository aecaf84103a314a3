// A Deflate compressor (RFC 1951) for flat pictures: shapes and text, in which nearly every pixel is like the one to
// its left or the one above.
//
// libdeflate indexes every byte, which for such a picture is half of the time that a figure takes. zlib and ISA-L can
// skip ahead, but their files are a third larger. Knowing the size of a pixel and of a row, this one needs to index
// only the edges.

#pragma once

#include "CPNG.h"

enum { longest_match = 258, window_bytes = 32768 };

/// Bytes that repeat earlier ones, or one byte as it is.
typedef struct {
    /// How many bytes it stands for. It is 1 for a literal, and 3 or more for a match.
    uint16_t length;
    /// How far back a match starts, or the value of a literal.
    uint16_t distance;
} token;

/// Filtered rows, each behind its filter byte.
typedef struct {
    const uint8_t *bytes;
    size_t count;
    /// The distances to the pixel to the left, and to the one above.
    size_t pixel_bytes, stride;
} filtered_rows;

/// A zlib stream of the rows. It has no bytes if memory ran out.
cpng_buffer cpng_deflate_flat(filtered_rows rows);

/// Writes tokens that stand for all of the rows, and gives their number, or 0 if memory ran out. There must be room
/// for one to a byte.
size_t cpng_find_tokens(filtered_rows rows, token *tokens);

enum { most_symbols = 288 };

/// A Huffman code. A symbol that is never used has no bits.
typedef struct {
    uint8_t lengths[most_symbols];
    /// In the order in which they are written, the lowest first.
    uint16_t bits[most_symbols];
} huffman_code;

/// A complete code that suits the frequencies, and has no word of more than `limit` bits.
void cpng_make_code(const uint32_t *frequencies, int symbols, int limit, huffman_code *code);
