/* Every status of the 2-D functions but BOARDSOLVE_NO_MEMORY, which no_memory.c provokes. */
#include <boardsolve.h>

#include "support/check.h"

#define RING "XXX" "XOX" "XXX"
static uint8_t cells[] = RING;

static void expect_status(boardsolve_status actual, boardsolve_status status, const char *cause) {
    CHECK(actual == status, "%s: got %d", cause, (int)actual);
    CHECK(strstr(boardsolve_status_message(status), cause), "%s", cause);
    CHECK(memcmp(cells, RING, sizeof cells) == 0, "%s: the buffer changed", cause);
}

static boardsolve_status call_fill(uint8_t *first, size_t rows, size_t cols, ptrdiff_t stride,
                              uint8_t fill_value, int connectivity, size_t limit) {
    size_t filled = 7;
    boardsolve_status status = boardsolve_fill_holes(first, rows, cols, stride, 'O', fill_value,
                                                     connectivity, limit, &filled);
    CHECK(filled == 0, "status %d", (int)status);
    return status;
}

static void expect_of_both(uint8_t *first, size_t rows, size_t cols, ptrdiff_t stride,
                           boardsolve_status status, const char *cause) {
    expect_status(call_fill(first, rows, cols, stride, 'X', 4, BOARDSOLVE_NO_LIMIT), status, cause);
    expect_status(boardsolve_count_mines(first, rows, cols, stride, '*', '0'), status, cause);
}

int main(void) {
    expect_of_both(NULL, 0, 3, 3, BOARDSOLVE_OK, "success");
    expect_of_both(NULL, SIZE_MAX, 0, 0, BOARDSOLVE_OK, "success");
    expect_of_both(NULL, 3, 3, 3, BOARDSOLVE_NULL_CELLS, "NULL");
    expect_of_both(cells, 3, 3, 2, BOARDSOLVE_ROWS_OVERLAP, "overlap");
    expect_of_both(cells, 2, 3, 0, BOARDSOLVE_ROWS_OVERLAP, "overlap");
    expect_of_both(cells + 6, 3, 3, -2, BOARDSOLVE_ROWS_OVERLAP, "overlap");
    expect_of_both(cells, SIZE_MAX, 3, 3, BOARDSOLVE_SIZE_OVERFLOW, "overflow");
    expect_of_both(cells, 1, SIZE_MAX, 3, BOARDSOLVE_SIZE_OVERFLOW, "overflow");
    expect_of_both(cells, 2, 3, PTRDIFF_MAX, BOARDSOLVE_SIZE_OVERFLOW, "overflow");
    expect_of_both(cells, 3, 3, PTRDIFF_MIN, BOARDSOLVE_SIZE_OVERFLOW, "overflow");

    for (int connectivity = -8; connectivity <= 12; connectivity++)
        if (connectivity != 4 && connectivity != 8)
            expect_status(call_fill(cells, 3, 3, 3, 'X', connectivity, 9),
                          BOARDSOLVE_BAD_CONNECTIVITY, "4 or 8");
    expect_status(call_fill(cells, 3, 3, 3, 'O', 4, 9), BOARDSOLVE_SAME_VALUES, "same");
    expect_status(call_fill(cells, 3, 3, 3, 'X', 4, 0), BOARDSOLVE_OK, "success");
    for (uint8_t mine = '0'; mine <= '8'; mine++)
        expect_status(boardsolve_count_mines(cells, 3, 3, 3, mine, '0'), BOARDSOLVE_MINE_IS_COUNT,
                      "counts");
    expect_status(boardsolve_count_mines(cells, 3, 3, 3, 'X', 248), BOARDSOLVE_COUNT_OVERFLOW,
                  "255");

    CHECK(strcmp(boardsolve_status_message(-1), "unknown status") == 0, "below the first");
    CHECK(strcmp(boardsolve_status_message(15), "unknown status") == 0, "above the last");

    /* The nearest calls that are allowed. */
    CHECK(boardsolve_fill_holes(cells, 3, 3, 3, 'O', 'X', 8, 1, NULL) == 0 && cells[4] == 'X',
          "NULL filled");
    cells[4] = 'O';
    CHECK(boardsolve_count_mines(cells, 3, 3, 3, 'X', 247) == 0 && cells[4] == 255,
          "counts up to 255");
    CHECK(boardsolve_count_mines(cells, 1, 9, 0, 'X', 0) == 0 && cells[4] == 2,
          "one row, no stride");
}
