/* Checks minesweeper against the reference, and prints the results for the fields that UVa 10189
 * allows, in its format. With an argument it prints those fields instead, for the original. */
#include <boardsolve.h>

#include "support/check.h"
#include "support/reference.h"
#include "support/suites.h"

static int print_input;

static void print_rows(const uint8_t *cells, size_t rows, size_t cols) {
    for (size_t y = 0; y < rows; y++) {
        fwrite(cells + y * cols, 1, cols, stdout);
        putchar('\n');
    }
}

static void check_field(uint8_t *cells, size_t rows, size_t cols) {
    static size_t printed;
    int is_uva_field = rows <= 100 && cols <= 100;
    for (size_t i = 0; i < rows * cols; i++) {
        is_uva_field &= cells[i] == 'X' || cells[i] == 'O';
        cells[i] = cells[i] == 'X' ? '*' : cells[i] == 'O' ? '.' : cells[i];
    }
    if (print_input) {
        if (!is_uva_field) return;
        printf("%zu %zu\n", rows, cols);
        print_rows(cells, rows, cols);
        return;
    }
    uint8_t *expected = copy_bytes(cells, rows * cols);
    count_mines_by_definition(expected, rows, cols, '*', '0');
    run_on_rows(minesweeper, cells, rows, cols);
    CHECK(memcmp(cells, expected, rows * cols) == 0, "%zu x %zu", rows, cols);
    free(expected);
    if (!is_uva_field) return;
    if (printed++) putchar('\n');
    printf("Field #%zu:\n", printed);
    print_rows(cells, rows, cols);
}

int main(int argc, char **argv) {
    (void)argv;
    use_binary_output();
    print_input = argc > 1;
    char first[] = "*..." "...." ".*.." "....", second[] = "**..." "....." ".*...";
    run_on_rows(minesweeper, first, 4, 4);
    run_on_rows(minesweeper, second, 3, 5);
    CHECK(strcmp(first, "*100" "2210" "1*10" "1110") == 0, "%s", first);
    CHECK(strcmp(second, "**100" "33200" "1*100") == 0, "%s", second);
    visit_every_suite(check_field);
    if (print_input) puts("0 0");
}
