#pragma once

// What a worker needs in order to run a figure's deferred work itself, and to start each picture
// afresh. Like CRepeatable, it defines functions of other libraries, and passes each call on
// unchanged unless the calling thread has been enrolled.

#include <stdbool.h>
#include <stddef.h>

#pragma clang assume_nonnull begin

typedef void (^FigmentWork)(void);
/// Says yes with anything but 0. On Linux, Swift cannot call a block that returns a `bool`.
typedef int (^FigmentTest)(void);

/// A dispatch queue, as far as the scheduler needs to know it.
typedef struct {
    bool isMain;
    /// Tells apart the queues that run one block at a time. It is NULL for a global queue.
    const void *_Nullable serial;
} FigmentQueue;

/// Who takes over dispatch queues and sleeps.
typedef struct {
    /// Takes work that may run after so many seconds, and once `isReady`, if given, has said yes.
    void (*submit)(FigmentQueue queue, double delay, FigmentTest _Nullable isReady, FigmentWork work);
    /// Returns true once `isDone`, if given, has said yes. Returns false once so many seconds have
    /// passed, or when nothing is left that could make it say yes.
    bool (*wait)(double seconds, FigmentTest _Nullable isDone);
    /// Returns once the work that was submitted to a queue before now is done.
    void (*waitForTurn)(FigmentQueue queue);
    /// Whether work in the background could run, now or once time has passed.
    bool (*hasBackgroundWork)(void);
} FigmentScheduler;

/// The part that a thread plays for the scheduler.
typedef enum __attribute__((enum_extensibility(closed))) FigmentRole {
    /// It uses the real queues and really sleeps.
    FigmentRoleNone,
    FigmentRoleMain,
    FigmentRoleBackground,
} FigmentRole;

/// Must be called before any thread is enrolled.
void figment_set_scheduler(FigmentScheduler scheduler);

/// Sets the calling thread's role.
void figment_enroll_thread(FigmentRole role);
FigmentRole figment_thread_role(void);

/// Runs work on a stack of its own, which `figment_abandon_work` can leave. Returns false if it did.
/// Only one thread may use this, and calls may not be nested.
bool figment_run_abandonable(FigmentWork work);

/// Leaves the running work for good. Returns, having done nothing, if there is none.
void figment_abandon_work(void);

/// Visits each variable in the writable data of a library that `dlopen` has loaded. Returns false
/// if the library has no table of its symbols.
bool figment_visit_variables(void *library,
                             void (^__attribute__((noescape)) visit)(const char *name, void *address, size_t size));

/// How many bytes a block from malloc holds, which is at least what was asked for.
size_t figment_allocation_size(void *block);

#pragma clang assume_nonnull end
