/* Linking the library must not replace the host's math functions. Build with -fno-builtin. */
#include <boardsolve.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>

int main(void) {
    const int status = boardsolve_count_mines(NULL, 0, 0, 0, 255, 0);
    errno = 0;
    const int sqrt_sets_errno = isnan(sqrt(-1)) && errno == EDOM;
    errno = 0;
    const int fmod_sets_errno = isnan(fmod(1, 0)) && errno == EDOM;
    printf("%a\n", cbrt(27));
    return status || !sqrt_sets_errno || !fmod_sets_errno;
}
