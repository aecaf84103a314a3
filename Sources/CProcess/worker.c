#include "CProcess.h"

#include <malloc.h>
#include <stdio.h>

void figment_flush_output(void) { fflush(stdout); }

void figment_keep_freed_memory(void) {
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
}
