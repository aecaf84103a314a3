#ifndef CJPEG_H
#define CJPEG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// What a JPEG file's header says, and why reading it failed if it did.
typedef struct {
    uint32_t width;
    uint32_t height;
    char message[200];
} FigmentJPEGInfo;

/// Reads the header, and with `rgba` also the pixels, for which it must have room. libjpeg reports errors by
/// `longjmp`, which must never cross a Swift frame.
bool figment_jpeg_read(const uint8_t *bytes, size_t count, FigmentJPEGInfo *info, void *rgba);

#endif
