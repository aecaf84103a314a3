#include "CJPEG.h"

#include <setjmp.h>
#include <stdio.h>

// It needs the declarations of stdio.h first.
#include <jpeglib.h>

#include <jerror.h>

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
} Errors;

static void fail(j_common_ptr decoder) { longjmp(((Errors *)decoder->err)->escape, 1); }

/// libjpeg only warns of a file that is cut short or damaged, and paints the rest grey.
static void warn(j_common_ptr decoder, int level) {
    int code = decoder->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE)) fail(decoder);
}

bool figment_jpeg_read(const uint8_t *bytes, size_t count, FigmentJPEGInfo *info, void *rgba) {
    struct jpeg_decompress_struct decoder;
    Errors errors;
    decoder.err = jpeg_std_error(&errors.manager);
    errors.manager.error_exit = fail;
    errors.manager.emit_message = warn;
    if (setjmp(errors.escape)) {
        errors.manager.format_message((j_common_ptr)&decoder, info->message);
        jpeg_destroy_decompress(&decoder);
        return false;
    }
    jpeg_create_decompress(&decoder);
    jpeg_mem_src(&decoder, bytes, count);
    jpeg_read_header(&decoder, TRUE);
    info->width = decoder.image_width;
    info->height = decoder.image_height;
    if (rgba) {
        decoder.out_color_space = JCS_EXT_RGBA;
        // The one method whose pixels are the same on every processor.
        decoder.dct_method = JDCT_ISLOW;
        jpeg_start_decompress(&decoder);
        while (decoder.output_scanline < decoder.output_height) {
            JSAMPROW row = (JSAMPROW)rgba + (size_t)decoder.output_scanline * decoder.output_width * 4;
            jpeg_read_scanlines(&decoder, &row, 1);
        }
    }
    jpeg_destroy_decompress(&decoder);
    return true;
}
