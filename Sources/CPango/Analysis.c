#include "CPango.h"

#include <pango/pango.h>
#include <string.h>

void figment_find_boundaries(const char *text, int count, FigmentBoundary *boundaries) {
    PangoLogAttr *attributes = g_new0(PangoLogAttr, count + 1);
    // A language of our own choosing keeps the machine's locale out of it.
    pango_get_log_attrs(text, (int)strlen(text), -1, pango_language_from_string("en"), attributes, count + 1);
    for (int index = 0; index < count; index++) {
        boundaries[index].startsCharacter = index == 0 || attributes[index].is_cursor_position;
        boundaries[index].allowsBreak = index == 0 || attributes[index].is_line_break;
    }
    g_free(attributes);
}

void figment_find_levels(const char *text, int count, bool isSettled, bool *isRightToLeft, uint8_t *levels) {
    PangoDirection direction = isSettled ? (*isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
                                         : (*isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR);
    guint8 *found = pango_log2vis_get_embedding_levels(text, -1, &direction);
    memcpy(levels, found, (size_t)count);
    g_free(found);
    *isRightToLeft = direction == PANGO_DIRECTION_RTL || direction == PANGO_DIRECTION_WEAK_RTL;
}

bool figment_is_wide(uint32_t scalar) { return g_unichar_iswide(scalar); }
