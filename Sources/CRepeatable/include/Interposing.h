#pragma once

#include <dlfcn.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/// The system's libraries have a version after ".so". Swift's and the figure's have none.
static inline bool figment_is_system_library(const char *path) { return strstr(path, ".so.") != NULL; }

/// The library's own definition of a function that this program defines too. It is looked up once.
/// A file that uses this must define _GNU_SOURCE first.
#define ORIGINAL(function)                                                   \
    ({                                                                       \
        static void *_Atomic original = NULL;                                \
        if (original == NULL) original = dlsym(RTLD_NEXT, #function);        \
        (__typeof__(&function))(void *)original;                             \
    })
