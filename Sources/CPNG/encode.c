// libpng writes the file. Its image data is compressed by libdeflate, which is both faster and tighter than zlib.

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

#include "failure.h"
#include "scanlines.h"

/// Room for the signature, IHDR, PLTE, tRNS and IEND, and for the frame of IDAT.
enum { room_for_chunks = 2048 };

/// The less data there is, the less a thorough search costs. Two colours gain under 1% from the last level.
static int compression_level(const row_format *format) {
    if (format->depth < 8) return format->depth == 1 ? 8 : 9;
    return row_bytes(format) * format->height < 2 << 20 ? 7 : 6;
}

/// The compressed rows, or no bytes if memory ran out.
static cpng_buffer compress_rows(const pixel *pixels, const row_format *format) {
    size_t count = (row_bytes(format) + 1) * format->height;
    size_t room = libdeflate_zlib_compress_bound(NULL, count);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(compression_level(format));
    uint8_t *rows = malloc(count + row_bytes(format));
    cpng_buffer stream = {.bytes = malloc(room)};
    if (compressor && rows && stream.bytes) {
        cpng_filter_rows(pixels, format, rows, rows + count);
        stream.count = libdeflate_zlib_compress(compressor, rows, count, stream.bytes, room);
    }
    free(rows);
    libdeflate_free_compressor(compressor);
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

static bool write_file(png_structp png, png_infop info, const row_format *format, cpng_buffer stream) {
    if (setjmp(png_jmpbuf(png))) return false;
    int type = format->channels == 1 ? PNG_COLOR_TYPE_PALETTE
        : format->channels == 3 ? PNG_COLOR_TYPE_RGB
        : PNG_COLOR_TYPE_RGB_ALPHA;
    png_set_IHDR(
        png, info, format->width, format->height, format->depth, type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
        PNG_FILTER_TYPE_BASE);
    if (type == PNG_COLOR_TYPE_PALETTE) set_palette(png, info, &format->palette);
    png_write_info(png, info);
    png_write_chunk(png, (png_const_bytep) "IDAT", stream.bytes, stream.count);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

bool cpng_encode(const void *pixels, uint32_t width, uint32_t height, cpng_buffer *file, cpng_error *error) {
    row_format format = {.width = width, .height = height};
    cpng_choose_format(pixels, &format);
    cpng_buffer stream = compress_rows(pixels, &format);
    *file = (cpng_buffer){.bytes = malloc(stream.count + room_for_chunks)};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, keep_error, drop_warning);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, append, flush);
    bool has_memory = stream.count > 0 && file->bytes && info;
    bool is_written = has_memory ? write_file(png, info, &format, stream) : fail(error, "out of memory");
    png_destroy_write_struct(&png, &info);
    free(stream.bytes);
    return is_written;
}
