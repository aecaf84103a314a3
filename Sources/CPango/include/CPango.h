#ifndef CPANGO_H
#define CPANGO_H

#include <stdbool.h>
#include <stdint.h>

// The parts of Pango that need no font map, and so no fontconfig. Swift never sees the headers of Pango and GLib.

/// What may happen before a scalar.
typedef struct {
    bool startsCharacter;
    bool allowsBreak;
} FigmentBoundary;

/// Fills in a boundary for each of the `count` scalars of the UTF-8 text.
void figment_find_boundaries(const char *text, int count, FigmentBoundary *boundaries);

/// Fills in a bidirectional level for each scalar. `isRightToLeft` is the paragraph's direction: going in, the one
/// to take if no letter settles it, or regardless if `isSettled`; coming out, the one taken.
void figment_find_levels(const char *text, int count, bool isSettled, bool *isRightToLeft, uint8_t *levels);

/// Whether the character is as wide as an ideograph.
bool figment_is_wide(uint32_t scalar);

#endif
