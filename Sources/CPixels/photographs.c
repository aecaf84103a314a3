// Getting a decoded photograph ready to draw. These pixels are bytes of red, green, blue and straight alpha.

#include "CPixels.h"

void cpixels_orient(const void *source, int orientation, cpixels_image output) {
    const bool swaps_axes = orientation >= 5;
    const bool flips_columns = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool flips_rows = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const size_t width = swaps_axes ? output.height : output.width;
    const size_t height = swaps_axes ? output.width : output.height;
    for (size_t y = 0; y < output.height; y++) {
        for (size_t x = 0; x < output.width; x++) {
            size_t column = swaps_axes ? y : x;
            size_t row = swaps_axes ? x : y;
            if (flips_columns) column = width - 1 - column;
            if (flips_rows) row = height - 1 - row;
            output.pixels[y * output.width + x] = ((const uint32_t *)source)[row * width + column];
        }
    }
}

void cpixels_finish_cmyk(cpixels_image image, bool mixes) {
    uint8_t *pixel = (uint8_t *)image.pixels;
    for (size_t i = 0; i < image.width * image.height; i++, pixel += 4) {
        for (int channel = 0; mixes && channel < 3; channel++) pixel[channel] = (pixel[channel] * pixel[3] + 127) / 255;
        pixel[3] = 255;
    }
}
