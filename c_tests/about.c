/* Prints the release, the SIMD level in use, and the best one that the CPU itself reports. Built as
 * C99 with short enums and as C++11, it checks the header too. */
#include <boardsolve.h>
#include <stdio.h>

typedef char status_has_32_bits[sizeof(boardsolve_status) == 4 ? 1 : -1];

static const char *detect_level(void) {
#if defined __x86_64__ || defined __i386__
    /* Every CPU with these two has all the other extensions of Ice Lake. */
    if (__builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("gfni")) return "avx512";
    if (__builtin_cpu_supports("avx2")) return "avx2";
    return __builtin_cpu_supports("sse4.2") ? "sse4.2" : "sse2";
#elif defined __aarch64__
    return "neon";
#else
    return "portable";
#endif
}

int main(void) {
    boardsolve_status status =
        boardsolve_fill_holes(NULL, 0, 0, 0, 0, 1, 4, BOARDSOLVE_NO_LIMIT, NULL);
    printf("%d.%d.%d %s %s %s", BOARDSOLVE_VERSION_MAJOR, BOARDSOLVE_VERSION_MINOR,
           BOARDSOLVE_VERSION_PATCH, boardsolve_version(), boardsolve_simd_level(), detect_level());
    return status;
}
