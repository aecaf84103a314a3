#pragma once

/// Compiles a function twice, so that it uses wide vectors on the processors that have them. The results are the same.
#if defined(__x86_64__)
#define WITH_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WITH_WIDE_VECTORS
#endif

/// For the parts of such a function, which must be compiled with it.
#define INLINED static inline __attribute__((always_inline))
