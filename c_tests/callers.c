/* The calling rules of solve and minesweeper. */
#include <boardsolve.h>
#include <errno.h>

#include "support/pages.h"
#include "support/patterns.h"
#include "support/reference.h"

static drop_in *const OPERATIONS[] = {solve, minesweeper};

/* One more kind of board than there are patterns: noise in a closed frame. */
enum { FRAMED_NOISE = PATTERN_COUNT, KIND_COUNT };

static void generate_board(drop_in *operation, int kind, uint8_t *cells, size_t rows, size_t cols) {
    if (operation == minesweeper) {
        generate_noise(cells, rows * cols, kind % 3 ? 30 : 90, '*', '.', cols);
        return;
    }
    generate_pattern(kind == FRAMED_NOISE ? NOISE_30 : kind, cells, rows, cols, cols);
    for (size_t i = 0; kind == FRAMED_NOISE && i < rows * cols; i++)
        if (i / cols == 0 || i / cols == rows - 1 || i % cols == 0 || i % cols == cols - 1)
            cells[i] = 'X';
}

/* Every row, the row table and the width each get a page between two guard pages. Rows that need
 * no change are read-only, as string literals are. In every four rows, `solved_count` start solved.
 */
static void check_guard_pages(drop_in *operation, int kind, size_t rows, size_t cols, int is_at_end,
                              size_t solved_count) {
    const size_t page = get_page_size(), span = (2 * (rows + 2) + 1) * page;
    char *pages = reserve_pages(span);
    for (size_t i = 0; i < rows + 2; i++) protect_pages(pages + (2 * i + 1) * page, page, WRITABLE);
    int *width = (int *)(pages + 2 * page) - 1;
    char **board = (char **)(pages + 4 * page) - rows;
    *width = (int)cols;

    uint8_t *cells = allocate(rows * cols);
    generate_board(operation, kind, cells, rows, cols);
    uint8_t *expected = copy_bytes(cells, rows * cols);
    if (operation == solve) solve_by_definition(expected, rows, cols);
    else count_mines_by_definition(expected, rows, cols, '*', '0');
    for (size_t y = 0; y < rows; y++) {
        char *start = pages + (2 * y + 5) * page;
        const uint8_t *row = ((y + cols) % 4 < solved_count ? expected : cells) + y * cols;
        board[y] = memcpy(is_at_end ? start + page - cols : start, row, cols);
        if (memcmp(row, expected + y * cols, cols) == 0) protect_pages(start, page, READ_ONLY);
    }
    operation(board, (int)rows, width);
    for (size_t y = 0; y < rows; y++)
        CHECK(memcmp(board[y], expected + y * cols, cols) == 0, "kind %d, %zu x %zu", kind, rows,
              cols);
    free(cells), free(expected), release_pages(pages, span);
}

/* Each width meets scans (noise), the closed-border kernel and one more pattern, at both ends of a
 * page. Mazes reach labelling, few rows the small kernels, and 500 rows the transposed layout. */
static void check_rows_against_guard_pages(drop_in *operation) {
    for (size_t variant = 0; variant < 6; variant++) {
        const int is_at_end = variant % 2;
        for (size_t cols = 1; cols <= 600; cols += cols < 200 ? 1 : 7) {
            const int kinds[] = {NOISE_60, FRAMED_NOISE, (int)(cols % KIND_COUNT)};
            const size_t solved_count = (variant + cols) % 4;
            check_guard_pages(operation, kinds[variant / 2], 1 + cols % 8, cols, is_at_end,
                              solved_count);
            check_guard_pages(operation, kinds[variant / 2], 9 + cols % 31, cols, is_at_end,
                              solved_count);
        }
        for (size_t cols = 1; cols <= 140; cols += 1 + cols / 3)
            check_guard_pages(operation, variant < 2 ? MAZE : NOISE_60, 500, cols, is_at_end,
                              variant / 2);
    }
}

static void check_string_literal_rows(void) {
    char middle[] = "XOAX", *border = "XXXX", *board[] = {border, middle, border};
    int width = 4;
    solve(board, 3, &width);
    CHECK(strcmp(middle, "XXAX") == 0, "%s", middle);

    char safe[] = "....", *mines = "****", *field[] = {mines, safe, mines};
    minesweeper(field, 3, &width);
    CHECK(strcmp(safe, "4664") == 0, "%s", safe);
}

static void check_bad_and_empty_arguments(drop_in *operation) {
    char cells[] = "XXX" "XOX" "XXX" "XXX";
    char *board[] = {cells, cells + 3, cells + 6},
         *last_null[] = {cells, cells + 3, cells + 6, NULL};
    char *first_null[] = {NULL, cells + 3, cells + 6}, **unreadable = (char **)8;
    int three = 3, zero = 0, negative = -1;
    const struct {
        char **board;
        int rows, *width, errno_after;
    } calls[] = {
        {NULL, 3, &three, EINVAL},       {board, 3, NULL, EINVAL},
        {board, -1, &three, EINVAL},     {board, 3, &negative, EINVAL},
        {last_null, 4, &three, EINVAL},  {first_null, 3, &three, EINVAL},
        {NULL, 0, NULL, EDOM},           {unreadable, 0, (int *)8, EDOM},
        {board, 3, &zero, EDOM},
    };
    for (size_t i = 0; i < COUNT(calls); i++) {
        errno = EDOM;
        operation(calls[i].board, calls[i].rows, calls[i].width);
        CHECK(errno == calls[i].errno_after, "call %zu", i);
        CHECK(strcmp(cells, "XXX" "XOX" "XXX" "XXX") == 0, "call %zu", i);
    }
    operation(board, 3, &three);
    CHECK(errno == EDOM && cells[4] != 'O', "a good call");
}

int main(void) {
    check_string_literal_rows();
    for (size_t i = 0; i < COUNT(OPERATIONS); i++) {
        check_bad_and_empty_arguments(OPERATIONS[i]);
        check_rows_against_guard_pages(OPERATIONS[i]);
    }
}
