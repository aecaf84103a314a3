#define _GNU_SOURCE
#include "CRepeatable.h"

#include <math.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

enum { nanoseconds_per_second = 1000000000, microseconds_per_second = 1000000 };

static FigmentConditions *stopped_clock(void) {
    FigmentConditions *conditions = figment_conditions();
    return conditions && conditions->stopsClock ? conditions : NULL;
}

static struct timespec timespec_of(double seconds) {
    double whole = floor(seconds);
    return (struct timespec){.tv_sec = whole, .tv_nsec = (seconds - whole) * nanoseconds_per_second};
}

static bool measures_intervals(clockid_t clock) {
    return clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_RAW || clock == CLOCK_BOOTTIME;
}

// ICU reads the clock whenever it makes a calendar, and the system's image libraries do as they
// start. That must not count as the figure's reading it.
static bool is_plumbing(const char *library) {
    return strstr(library, "FoundationICU") || figment_is_system_library(library);
}

static void note_reading(FigmentConditions *conditions, const void *caller) {
    // Naming the library takes a search of its symbols, and the same code asks again and again.
    static _Thread_local const void *last_plumbing;
    if (conditions->clockWasRead || caller == last_plumbing) return;
    Dl_info info;
    if (dladdr(caller, &info) && is_plumbing(info.dli_fname)) {
        last_plumbing = caller;
    } else {
        conditions->clockWasRead = true;
    }
}

int clock_gettime(clockid_t clock, struct timespec *result) {
    FigmentConditions *conditions = figment_conditions();
    if (conditions && conditions->stopsClock && clock == CLOCK_REALTIME) {
        note_reading(conditions, __builtin_return_address(0));
        *result = timespec_of(conditions->now);
        return 0;
    }
    if (conditions && conditions->stopsUptime && measures_intervals(clock)) {
        result->tv_sec = conditions->uptime / nanoseconds_per_second;
        result->tv_nsec = conditions->uptime % nanoseconds_per_second;
        return 0;
    }
    return ORIGINAL(clock_gettime)(clock, result);
}

int gettimeofday(struct timeval *restrict result, void *restrict zone) {
    FigmentConditions *conditions = stopped_clock();
    if (!conditions) return ORIGINAL(gettimeofday)(result, zone);
    note_reading(conditions, __builtin_return_address(0));
    struct timespec now = timespec_of(conditions->now);
    result->tv_sec = now.tv_sec;
    result->tv_usec = now.tv_nsec / (nanoseconds_per_second / microseconds_per_second);
    return 0;
}

time_t time(time_t *result) {
    FigmentConditions *conditions = stopped_clock();
    if (!conditions) return ORIGINAL(time)(result);
    note_reading(conditions, __builtin_return_address(0));
    time_t now = timespec_of(conditions->now).tv_sec;
    if (result) *result = now;
    return now;
}
