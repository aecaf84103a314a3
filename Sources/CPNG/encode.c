// libpng writes the file. Its image data is compressed as flat.h says, or else by libdeflate, which is both faster and
// tighter than zlib.

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "encoding.h"
#include "failure.h"
#include "flat.h"

/// Room for the signature, IHDR, PLTE, tRNS and IEND, and for the frame of IDAT.
enum { room_for_chunks = 2048 };

enum { signature_bytes = 8, chunk_name_bytes = 4, chunk_frame_bytes = 12 };

/// The less data there is, the less a thorough search costs. Two colours gain under 1% from the last level.
static int compression_level(const row_format *format) {
    if (format->depth < 8) return format->depth == 1 ? 8 : 9;
    return row_bytes(format) * format->height < 2 << 20 ? 7 : 6;
}

cpng_buffer cpng_deflate(const uint8_t *rows, size_t count, int level) {
    size_t room = libdeflate_zlib_compress_bound(NULL, count);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    cpng_buffer stream = {.bytes = malloc(room)};
    if (compressor && stream.bytes) stream.count = libdeflate_zlib_compress(compressor, rows, count, stream.bytes, room);
    libdeflate_free_compressor(compressor);
    return stream;
}

/// Measured: libdeflate does better on continuous tone and on a tiny picture, and the row above must be within reach.
static bool is_flat(const row_format *format, size_t tone_rows) {
    const size_t tiny_bytes = 8 << 10;
    // The tokens need room of four times the size, which for the largest pictures could run out.
    const size_t huge_bytes = 128 << 20;
    const bool has_ordinary_size = filtered_bytes(format) > tiny_bytes && filtered_bytes(format) < huge_bytes;
    return has_ordinary_size && tone_rows <= format->height / 20 && row_bytes(format) < window_bytes;
}

cpng_buffer cpng_compress_rows(const pixel *pixels, const row_format *format, bool may_be_flat) {
    size_t count = filtered_bytes(format);
    uint8_t *rows = malloc(count + row_bytes(format));
    if (!rows) return (cpng_buffer){0};
    const size_t tone_rows = cpng_filter_rows(pixels, format, rows, rows + count);
    cpng_buffer stream = may_be_flat && is_flat(format, tone_rows)
        ? cpng_deflate_flat((filtered_rows){rows, count, format->channels, row_bytes(format) + 1})
        : cpng_deflate(rows, count, compression_level(format));
    free(rows);
    return stream;
}

static void append(png_structp png, png_bytep bytes, size_t count) {
    cpng_buffer *file = png_get_io_ptr(png);
    memcpy(file->bytes + file->count, bytes, count);
    file->count += count;
}

static void flush(png_structp png) {}

static void set_palette(png_structp png, png_infop info, const palette *palette) {
    png_color colors[256];
    png_byte alphas[256];
    int translucent = 0;
    for (int i = 0; i < palette->count; i++) {
        pixel color = palette->colors[i];
        colors[i] = (png_color){color.red, color.green, color.blue};
        if (color.alpha < 255) alphas[translucent++] = color.alpha;
    }
    png_set_PLTE(png, info, colors, palette->count);
    if (translucent > 0) png_set_tRNS(png, info, alphas, translucent, NULL);
}

static int color_type(const row_format *format) {
    if (format->is_gray) return format->channels == 1 ? PNG_COLOR_TYPE_GRAY : PNG_COLOR_TYPE_GRAY_ALPHA;
    if (format->channels == 1) return PNG_COLOR_TYPE_PALETTE;
    return format->channels == 3 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGB_ALPHA;
}

static bool write_picture(png_structp png, png_infop info, const row_format *format, cpng_buffer stream) {
    if (setjmp(png_jmpbuf(png))) return false;
    int type = color_type(format);
    png_set_IHDR(
        png, info, format->width, format->height, format->depth, type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
        PNG_FILTER_TYPE_BASE);
    if (type == PNG_COLOR_TYPE_PALETTE) set_palette(png, info, &format->palette);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", stream.bytes, stream.count);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

bool cpng_write_file(const row_format *format, cpng_buffer stream, cpng_buffer *file, cpng_error *error) {
    *file = (cpng_buffer){.bytes = malloc(stream.count + room_for_chunks)};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, keep_error, drop_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, flush);
    bool has_memory = stream.count > 0 && file->bytes && info;
    bool is_written = has_memory ? write_picture(png, info, format, stream) : fail(error, "out of memory");
    png_destroy_write_struct(&png, &info);
    free(stream.bytes);
    return is_written;
}

bool cpng_encode(cpng_picture picture, bool may_be_flat, cpng_buffer *file, cpng_error *error) {
    row_format format = {.width = picture.width, .height = picture.height, .repeats = picture.repeats};
    cpng_choose_format(picture.pixels, &format);
    return cpng_write_file(&format, cpng_compress_rows(picture.pixels, &format, may_be_flat), file, error);
}

static bool write_chunks(png_structp png, const uint8_t *chunks, const size_t *counts, size_t count) {
    if (setjmp(png_jmpbuf(png))) return false;
    png_write_sig(png);
    for (size_t i = 0; i < count; i++) {
        png_write_chunk(png, chunks, chunks + chunk_name_bytes, counts[i]);
        chunks += chunk_name_bytes + counts[i];
    }
    return true;
}

bool cpng_write_chunks(const uint8_t *chunks, const size_t *counts, size_t count, cpng_buffer *file, cpng_error *error) {
    size_t room = signature_bytes;
    for (size_t i = 0; i < count; i++) room += chunk_frame_bytes + counts[i];
    *file = (cpng_buffer){.bytes = malloc(room)};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, keep_error, drop_warning);
    png_set_write_fn(png, file, append, flush);
    bool is_written = png && file->bytes ? write_chunks(png, chunks, counts, count) : fail(error, "out of memory");
    png_destroy_write_struct(&png, NULL);
    return is_written;
}
