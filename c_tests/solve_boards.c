/* Checks solve against the reference, and prints each expected. Linked with the original solution
 * in place of the library, it must print the same. */
#include <boardsolve.h>

#include "support/check.h"
#include "support/reference.h"
#include "support/suites.h"

static void check_board(uint8_t *cells, size_t rows, size_t cols) {
    uint8_t *expected = copy_bytes(cells, rows * cols);
    solve_by_definition(expected, rows, cols);
    run_on_rows(solve, cells, rows, cols);
    CHECK(memcmp(cells, expected, rows * cols) == 0, "%zu x %zu", rows, cols);
    fwrite(cells, cols, rows, stdout);
    free(expected);
}

int main(void) {
    use_binary_output();
    char sample[] = "XXXX" "XOOX" "XXOX" "XOXX", single[] = "X";
    run_on_rows(solve, sample, 4, 4);
    run_on_rows(solve, single, 1, 1);
    CHECK(strcmp(sample, "XXXX" "XXXX" "XXXX" "XOXX") == 0, "%s", sample);
    CHECK(strcmp(single, "X") == 0, "%s", single);
    visit_every_suite(check_board);
}
