// libpng reads every file's header, and the rows of any file that the faster path through libdeflate does not take.

#include <libdeflate.h>
#include <string.h>

#include "failure.h"
#include "scanlines.h"

typedef struct {
    const uint8_t *bytes;
    size_t count;
} input;

static void take(png_structp png, png_bytep bytes, size_t count) {
    input *rest = png_get_io_ptr(png);
    if (count > rest->count) png_error(png, "the data ends too soon");
    memcpy(bytes, rest->bytes, count);
    rest->bytes += count;
    rest->count -= count;
}

static void get_palette(png_structp png, png_infop info, palette *palette) {
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int translucent = 0;
    png_get_PLTE(png, info, &colors, &palette->count);
    png_get_tRNS(png, info, &alphas, &translucent, NULL);
    for (int i = 0; i < palette->count; i++) {
        palette->colors[i] = (pixel){{colors[i].red, colors[i].green, colors[i].blue, i < translucent ? alphas[i] : 255}};
    }
}

static bool is_common(png_structp png, png_infop info) {
    if (png_get_interlace_type(png, info) != PNG_INTERLACE_NONE) return false;
    int type = png_get_color_type(png, info);
    if (type == PNG_COLOR_TYPE_PALETTE) return true;
    return (type & PNG_COLOR_MASK_COLOR) && png_get_bit_depth(png, info) == 8 && !png_get_valid(png, info, PNG_INFO_tRNS);
}

// Beyond the picture: a filter byte for each row, and a row's lead for the reader over the writer.
static size_t working_room(uint32_t width, uint32_t height) {
    return ((size_t)height + 1) * ((size_t)width * sizeof(pixel) + 1);
}

size_t cpng_decoding_room(uint32_t width, uint32_t height) { return working_room(width, height) + bytes_past_row; }

/// Inflates into the far end of the room and writes pixels from the near end, so that no second buffer is needed.
static bool read_with_libdeflate(input stream, const row_format *format, pixel *pixels) {
    const size_t width = format->width, count = row_bytes(format), total = (count + 1) * format->height;
    uint8_t *row = (uint8_t *)pixels + working_room(format->width, format->height) - total;
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor) return false;
    size_t used = 0;
    int result = libdeflate_zlib_decompress_ex(decompressor, stream.bytes, stream.count, row, total, &used, NULL);
    libdeflate_free_decompressor(decompressor);
    if (result != LIBDEFLATE_SUCCESS || used != stream.count) return false;

    const uint8_t *above = memset(pixels, 0, count);
    for (uint32_t y = 0; y < format->height; y++, pixels += width, above = row + 1, row += count + 1) {
        if (!cpng_unfilter(row[0], row + 1, above, 0, count, format->channels)) return false;
        if (y > 0 && format->channels == 1 && memcmp(row + 1, above, count) == 0) {
            memcpy(pixels, pixels - width, width * sizeof *pixels);
        } else if (!cpng_expand_row(row + 1, format, pixels)) {
            return false;
        }
    }
    return true;
}

/// libpng only warns of a wrong checksum at the end of the image data, which is damage. Padding after it is not.
static void fail_unless_padding(png_structp png, png_const_charp message) {
    bool is_padding = strstr(message, "Extra compressed data") || strstr(message, "Too much image data");
    if (!is_padding) keep_error(png, message);
}

static void read_with_libpng(png_structp png, png_infop info, const row_format *format, pixel *pixels) {
    // libpng would turn an index that the palette lacks into black without a word, so indices are looked up here.
    bool is_indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (!is_indexed) {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    }
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    png_set_error_fn(png, png_get_error_ptr(png), keep_error, fail_unless_padding);
    const size_t width = format->width;
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < format->height; y++) png_read_row(png, (png_bytep)(pixels + y * width), NULL);
    }
    png_set_error_fn(png, png_get_error_ptr(png), keep_error, drop_warning);
    png_read_end(png, info);
    for (uint32_t y = 0; is_indexed && y < format->height; y++) {
        pixel *row = pixels + y * width;
        if (!cpng_expand_row((uint8_t *)row, format, row)) png_error(png, "a pixel's index is not in the palette");
    }
}

static row_format read_header(png_structp png, png_infop info) {
    // Of the ancillary chunks only tRNS bears on the stored samples. A count of -1 skips all the others.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_option(png, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);
    row_format format = {
        .width = png_get_image_width(png, info),
        .height = png_get_image_height(png, info),
        .channels = png_get_channels(png, info),
        .depth = png_get_bit_depth(png, info),
    };
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) get_palette(png, info, &format.palette);
    return format;
}

static bool read_file(png_structp png, png_infop info, input stream, pixel *pixels) {
    if (setjmp(png_jmpbuf(png))) return false;
    row_format format = read_header(png, info);
    if (stream.count > 0 && is_common(png, info) && read_with_libdeflate(stream, &format, pixels)) return true;
    read_with_libpng(png, info, &format, pixels);
    return true;
}

static bool read_common_header(png_structp png, png_infop info, row_format *format) {
    if (setjmp(png_jmpbuf(png))) return false;
    *format = read_header(png, info);
    return is_common(png, info);
}

bool cpng_read_common_format(const uint8_t *file, size_t count, row_format *format) {
    input rest = {file, count};
    cpng_error unused;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &unused, keep_error, drop_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &rest, take);
    bool is_read = info && read_common_header(png, info, format);
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
}

bool cpng_decode(cpng_source source, bool uses_stream, void *pixels, cpng_error *error) {
    input rest = {source.file, source.file_count};
    input stream = {source.stream, uses_stream ? source.stream_count : 0};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, keep_error, drop_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &rest, take);
    bool is_read = info ? read_file(png, info, stream, pixels) : fail(error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
}
