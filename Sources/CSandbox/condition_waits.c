// NSCondition, and so an operation queue, waits on a condition variable. What the main thread waits
// for there can come only from work that the scheduler holds, so that work must get its turn.

#define _GNU_SOURCE
#include "scheduler.h"

#include <CRepeatable.h>
#include <math.h>
#include <pthread.h>
#include <stdint.h>

// The system's libraries wait only for threads of their own.
static bool is_system_library(const void *caller) {
    Dl_info info;
    return dladdr(caller, &info) && figment_is_system_library(info.dli_fname);
}

static void run_one_step(void) {
    __block int times_asked = 0;
    figment_scheduler.wait(INFINITY, ^int { return times_asked++ > 0; });
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    bool must_give_way = figment_thread_role() == FigmentRoleMain && figment_scheduler.hasBackgroundWork()
                         && !is_system_library(__builtin_return_address(0));
    if (!must_give_way) {
        // glibc has two versions of pthread_cond_wait, and dlsym may give the obsolete one.
        const struct timespec never = {.tv_sec = INT32_MAX};
        return pthread_cond_clockwait(condition, mutex, CLOCK_MONOTONIC, &never);
    }
    // A wait may end with no signal. The caller then looks at what it is waiting for, and comes back.
    pthread_mutex_unlock(mutex);
    run_one_step();
    return pthread_mutex_lock(mutex);
}
