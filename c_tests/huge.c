/* A board and a volume of more than 2^32 cells. It needs 6 GB. */
#include <boardsolve.h>
#include <sys/resource.h>

#include "support/check.h"

static const size_t SIDE = 66000, CELLS = (size_t)66000 * 66000;

static size_t count_value(const uint8_t *cells, uint8_t value) {
    size_t found = 0;
    for (size_t i = 0; i < CELLS; i++) found += cells[i] == value;
    return found;
}

static size_t fill_board(uint8_t *cells, size_t limit) {
    size_t filled;
    CHECK(boardsolve_fill_holes(cells, SIDE, SIDE, (ptrdiff_t)SIDE, 0, 2, 4, limit, &filled) == 0,
          "fill");
    return filled;
}

int main(void) {
    /* A frame around one large hole. A line near the bottom cuts off a strip, which holds a
     * one-cell hole and then a channel to the border. */
    uint8_t *cells = memset(allocate(CELLS), 1, CELLS), *strip = cells + (SIDE - 2) * SIDE;
    for (size_t y = 1; y < SIDE - 3; y++) memset(cells + y * SIDE + 1, 0, SIDE - 2);
    strip[1] = 0;
    memset(strip + 3, 0, SIDE - 3);
    const size_t large = (SIDE - 4) * (SIDE - 2);

    CHECK(fill_board(cells, large - 1) == 1 && strip[1] == 2, "a limit just below the large hole");
    CHECK(fill_board(cells, BOARDSOLVE_NO_LIMIT) == large, "no limit");
    CHECK(count_value(cells, 2) == large + 1 && count_value(cells, 0) == SIDE - 3, "the cells");

    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK((size_t)usage.ru_maxrss * 1024 <= CELLS / 8 * 11, "%ld KiB", usage.ru_maxrss);

    CHECK(boardsolve_count_mines(cells, SIDE, SIDE, (ptrdiff_t)SIDE, 1, '0') == 0, "hints");
    CHECK(strip[1] == '8' && strip[9] == '6' && count_value(cells, '0') == (SIDE - 6) * (SIDE - 4),
          "hints");

    /* A solid volume. The last inner slice holds a hole, and a channel to the border. */
    const size_t side = 1632, slice = side * side;
    const boardsolve_array volume = {
        cells, 1, 3, {side, side, side}, {(ptrdiff_t)slice, (ptrdiff_t)side, 1}};
    uint8_t *hole = (uint8_t *)memset(cells, 1, CELLS) + (side - 2) * slice + side + 1;
    CHECK((size_t)(hole - cells) >> 32 && side * slice <= CELLS, "the hole is past 2^32");
    hole[0] = hole[2] = hole[2 + slice] = 0;
    size_t filled_count;
    CHECK(boardsolve_array_fill_holes(&volume, 0, 2, 26, 64, 0, &filled_count) == 0, "a volume");
    CHECK(filled_count == 1 && hole[0] == 2 && hole[2] == 0, "a volume");
    hole[0] = 0;
    CHECK(boardsolve_array_fill_label_holes(&volume, 0, 6, SIZE_MAX, &filled_count) == 0, "labels");
    CHECK(filled_count == 1 && hole[0] == 1 && hole[2] == 0, "labels");
}
