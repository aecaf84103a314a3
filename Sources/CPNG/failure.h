// The handlers that libpng calls when something is wrong.

#pragma once

#include <png.h>
#include <stdio.h>

#include "CPNG.h"

static inline bool fail(cpng_error *error, const char *message) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return false;
}

static inline void keep_error(png_structp png, png_const_charp message) {
    fail(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

/// libpng would print its warnings, and none of them bears on the pixels.
static inline void drop_warning(png_structp png, png_const_charp message) {}
