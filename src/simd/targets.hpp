#pragma once

// Include before any of Highway's headers. It picks the targets that dispatch.hpp chooses among.
//
// hwy/foreach_target.h compiles a file once for each, inside a namespace of its own and under a
// target attribute rather than a compiler flag, so no inline function can leak from one to another.

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define HWY_DISABLED_TARGETS (~(URIGRAM_TARGETS | HWY_EMU128 | HWY_SCALAR))

/// Highway also makes a pass for its portable target, which urigram leaves empty.
#define URIGRAM_TARGETS (HWY_AVX3 | HWY_AVX2 | URIGRAM_PLAIN_NEON)

// Every aarch64 processor has NEON without AES. Highway 1.0.3 has only the target HWY_NEON, and
// later versions call this one HWY_NEON_WITHOUT_AES. Its kernels are in N_NEON under either name.
#define URIGRAM_PLAIN_NEON (HWY_NEON | HWY_NEON_WITHOUT_AES)
#include <hwy/detect_targets.h>
#undef URIGRAM_PLAIN_NEON
#ifdef HWY_NEON_WITHOUT_AES
#define URIGRAM_PLAIN_NEON HWY_NEON_WITHOUT_AES
#define N_NEON_WITHOUT_AES N_NEON
#else
#define URIGRAM_PLAIN_NEON HWY_NEON
#endif
