#include "CPango.h"

#include <dlfcn.h>
#include <pango/pango.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Pango is opened on first use. It brings GIO and seven more libraries, whose loading would be a fifth of the start
// of every process, though only one that sets text needs them.
static typeof(pango_get_log_attrs) *get_log_attrs;
static typeof(pango_language_from_string) *language_from_string;
static typeof(pango_log2vis_get_embedding_levels) *get_embedding_levels;

/// No text can be set without Pango, so its absence ends the process, as that of a linked library would.
static void *require(void *found) {
    if (found) return found;
    fprintf(stderr, "figment: error: text needs Pango, which Debian has as libpango-1.0-0: %s\n", dlerror());
    _Exit(2);
}

static void find_functions(void) {
    void *pango = require(dlopen("libpango-1.0.so.0", RTLD_LAZY | RTLD_LOCAL));
    get_log_attrs = require(dlsym(pango, "pango_get_log_attrs"));
    language_from_string = require(dlsym(pango, "pango_language_from_string"));
    get_embedding_levels = require(dlsym(pango, "pango_log2vis_get_embedding_levels"));
}

static void open_pango(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_functions);
}

void figment_find_boundaries(const char *text, int count, FigmentBoundary *boundaries) {
    open_pango();
    PangoLogAttr *attributes = g_new0(PangoLogAttr, count + 1);
    // A language of our own choosing keeps the machine's locale out of it.
    get_log_attrs(text, (int)strlen(text), -1, language_from_string("en"), attributes, count + 1);
    for (int index = 0; index < count; index++) {
        boundaries[index].startsCharacter = index == 0 || attributes[index].is_cursor_position;
        boundaries[index].allowsBreak = index == 0 || attributes[index].is_line_break;
    }
    g_free(attributes);
}

void figment_find_levels(const char *text, int count, bool isSettled, bool *isRightToLeft, uint8_t *levels) {
    open_pango();
    PangoDirection direction = isSettled ? (*isRightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR)
                                         : (*isRightToLeft ? PANGO_DIRECTION_WEAK_RTL : PANGO_DIRECTION_WEAK_LTR);
    guint8 *found = get_embedding_levels(text, -1, &direction);
    memcpy(levels, found, (size_t)count);
    g_free(found);
    *isRightToLeft = direction == PANGO_DIRECTION_RTL || direction == PANGO_DIRECTION_WEAK_RTL;
}

bool figment_is_wide(uint32_t scalar) { return g_unichar_iswide(scalar); }
