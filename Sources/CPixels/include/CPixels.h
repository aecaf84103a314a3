// The painter's loops over pixels. They are in C so that they stay fast when the package is built for debugging.

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "vectors.h"

/// Pixels as Cairo keeps them: premultiplied ARGB in native byte order, with no gap between rows.
typedef struct {
    uint32_t *pixels;
    size_t width, height;
} cpixels_image;

/// Fills the image from bytes of red, green, blue and straight alpha.
void cpixels_premultiply(const void *straight, cpixels_image image);

/// Rewrites the image, in place, as bytes of red, green, blue and straight alpha. For each row, `repeats` is told
/// whether it is then like the one above.
void cpixels_straighten(cpixels_image image, bool *repeats);

bool cpixels_is_opaque(cpixels_image image);

/// The same for pixels that are bytes of red, green, blue and straight alpha.
bool cpixels_straight_is_opaque(const void *straight, size_t count);

/// The columns and rows that hold a pixel which is not clear. The ends are exclusive, and all are 0 if there is none.
typedef struct {
    size_t min_x, min_y, max_x, max_y;
} cpixels_extent;

cpixels_extent cpixels_painted_extent(cpixels_image image);

/// Shrinks one image into another, both in bytes of red, green, blue and straight alpha. Returns false if memory ran
/// out.
bool cpixels_shrink(const void *source, size_t width, size_t height, cpixels_image output);

/// Copies an image of any four-byte pixels, turned upright as Exif's orientation, from 1 to 8, says.
void cpixels_orient(const void *source, int orientation, cpixels_image output);

/// Makes inverted inks opaque red, green, blue and alpha. With `mixes` false the first three bytes already are a colour.
void cpixels_finish_cmyk(cpixels_image image, bool mixes);

/// Fills `output` with `source` in perspective. The matrix takes the row (x, y, 1) of a point of the output to
/// (u w, v w, w), where (u, v) is that point in the source, and w is positive in front of the eye.
void cpixels_project(cpixels_image source, const double *matrix, cpixels_image output);

/// Applies four rows of five to each pixel's straight (r, g, b, a, 1).
void cpixels_apply_matrix(cpixels_image image, const float *matrix);

/// Makes each pixel black, with its alpha multiplied by its luminance.
void cpixels_luminance_to_alpha(cpixels_image image);

/// Replaces each pixel with a straight colour, from 0 to 1, at that pixel's alpha or at the rest of it.
void cpixels_tint(cpixels_image image, const float *color, bool inverts);

/// Adds the darkness of `source` to that of `backdrop`, which is of the same size.
void cpixels_plus_darker(cpixels_image source, float opacity, cpixels_image backdrop);

/// A blur along one axis, in the source's pixels. Output pixel `i` begins at `start + i * step`.
typedef struct {
    double sigma, start, step;
} cpixels_blur_axis;

/// A Gaussian blur into an image that starts out clear. Beyond its edges the source is clear, or repeats its edges.
/// Returns false if memory ran out.
bool cpixels_blur(
    cpixels_image source, cpixels_image output, cpixels_blur_axis x, cpixels_blur_axis y, bool extends_edges,
    bool alpha_only);

/// A gradient's colour at a location: straight, from 0 to 1.
typedef struct {
    double location;
    float red, green, blue, alpha;
} cpixels_stop;

typedef enum { cpixels_linear, cpixels_radial, cpixels_angular } cpixels_gradient_kind;

/// What lies past locations 0 and 1.
typedef enum { cpixels_pad, cpixels_repeat, cpixels_mirror } cpixels_spread;

/// Locations 0 and 1 lie at `from` and `to`: values of x, distances from the origin, or angles about it.
typedef struct {
    cpixels_gradient_kind kind;
    cpixels_spread spread;
    double from, to;
    /// The affine transform from the image's coordinates to the gradient's.
    double a, b, c, d, tx, ty;
} cpixels_gradient;

/// Fills the image with a gradient of at least one stop.
void cpixels_shade(cpixels_image image, cpixels_gradient gradient, const cpixels_stop *stops, size_t count);
