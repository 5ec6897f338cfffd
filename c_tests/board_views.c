/* The 2-D functions on random strided views, against the reference. */
#include <boardsolve.h>

#include "support/check.h"
#include "support/patterns.h"
#include "support/reference.h"

static uint64_t state = 1;

static size_t pick_below(size_t bound) { return generate_below(&state, bound); }

typedef struct {
    uint8_t *buffer, *first;
    size_t rows, cols, bytes;
    ptrdiff_t stride;
} view;

/* Lays out rows with `gap` bytes of `guard` before, between and after them. */
static view make_view(const uint8_t *cells, size_t rows, size_t cols, size_t gap, int flip,
                      uint8_t guard) {
    const size_t step = cols + gap, bytes = gap + rows * step;
    uint8_t *buffer = memset(allocate(bytes), guard, bytes);
    view result = {buffer, buffer + gap + (flip ? rows - 1 : 0) * step, rows, cols,
                   bytes,  flip ? -(ptrdiff_t)step : (ptrdiff_t)step};
    for (size_t y = 0; y < rows; y++)
        memcpy(result.first + (ptrdiff_t)y * result.stride, cells + y * cols, cols);
    return result;
}

/* Random lines cut the large regions of any pattern into holes of every size. */
static void generate_cells(uint8_t *cells, size_t rows, size_t cols, uint8_t background,
                           uint8_t foreground) {
    generate_pattern((int)pick_below(PATTERN_COUNT), cells, rows, cols, pick_below(1000));
    for (size_t cuts = pick_below(3) * pick_below(4); cuts > 0; cuts--) {
        memset(cells + pick_below(rows) * cols, 'X', cols);
        for (size_t y = 0, x = pick_below(cols); y < rows; y++) cells[y * cols + x] = 'X';
    }
    if (pick_below(3) == 0) {
        memset(cells, 'X', cols);
        memset(cells + (rows - 1) * cols, 'X', cols);
        for (size_t y = 0; y < rows; y++) cells[y * cols] = cells[y * cols + cols - 1] = 'X';
        /* One gap in the frame, which may or may not connect to the inside. */
        const size_t y = pick_below(2) ? pick_below(rows) : pick_below(2) ? 0 : rows - 1;
        cells[y * cols + (0 < y && y < rows - 1 ? pick_below(2) * (cols - 1) : pick_below(cols))] =
            'O';
    }
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = cells[i] == 'O' ? background
                   : pick_below(8) ? foreground
                                   : (uint8_t)(background + 1 + pick_below(255));
}

static void check_fill(size_t rows, size_t cols) {
    const uint8_t background = (uint8_t)pick_below(256),
                  fill = (uint8_t)(background + 1 + pick_below(255));
    const size_t limits[] = {SIZE_MAX, SIZE_MAX, pick_below(8), pick_below(200),
                             pick_below(rows * cols)};
    const size_t limit = limits[pick_below(COUNT(limits))], gap = pick_below(2) * pick_below(70);
    const int connectivity = pick_below(2) ? 4 : 8, flip = (int)pick_below(2);
    uint8_t *cells = allocate(rows * cols);
    generate_cells(cells, rows, cols, background, fill);
    view actual = make_view(cells, rows, cols, gap, flip, background);
    size_t changed = fill_by_definition(cells, (problem){1, rows, cols, connectivity, limit, 0},
                                        background, fill);
    size_t filled;
    view expected = make_view(cells, rows, cols, gap, flip, background);

    CHECK(boardsolve_fill_holes(actual.first, rows, cols, actual.stride, background, fill,
                                connectivity, limit, &filled) == BOARDSOLVE_OK,
          "status");
    CHECK(memcmp(actual.buffer, expected.buffer, actual.bytes) == 0 && filled == changed,
          "%zu x %zu, connectivity %d, limit %zu", rows, cols, connectivity, limit);
    free(cells), free(actual.buffer), free(expected.buffer);
}

static void check_hints(size_t rows, size_t cols) {
    const uint8_t zero = (uint8_t)pick_below(248), mine = (uint8_t)(zero + 9 + pick_below(247));
    const size_t gap = pick_below(2) * pick_below(70);
    const int flip = (int)pick_below(2);
    uint8_t *cells = allocate(rows * cols);
    generate_cells(cells, rows, cols, mine, zero);
    view actual = make_view(cells, rows, cols, gap, flip, mine);
    count_mines_by_definition(cells, rows, cols, mine, zero);
    view expected = make_view(cells, rows, cols, gap, flip, mine);

    CHECK(boardsolve_count_mines(actual.first, rows, cols, actual.stride, mine, zero) ==
              BOARDSOLVE_OK,
          "status");
    CHECK(memcmp(actual.buffer, expected.buffer, actual.bytes) == 0, "%zu x %zu", rows, cols);
    free(cells), free(actual.buffer), free(expected.buffer);
}

/* Large holes are found by scans and small ones by labelling, and the limit must be exact for both.
 */
static void check_limit_is_inclusive(size_t side) {
    const size_t area = (side - 2) * (side - 2);
    uint8_t *cells = memset(allocate(side * side), 1, side * side);
    for (size_t y = 1; y + 1 < side; y++) memset(cells + y * side + 1, 0, side - 2);
    /* A hole that covers the whole inside would make the limit no limit. */
    cells[side + 1] = 1;
    for (size_t limit = area - 2; limit < area; limit++) {
        size_t filled;
        boardsolve_fill_holes(cells, side, side, (ptrdiff_t)side, 0, 1, 4, limit, &filled);
        CHECK(filled == (limit == area - 1 ? limit : 0), "side %zu, limit %zu", side, limit);
    }
    free(cells);
}

int main(void) {
    for (size_t side = 4; side < 1000; side += side / 2) check_limit_is_inclusive(side);
    /* How many boards, and their greatest height and width. */
    static const size_t batches[][3] = {{4000, 9, 9},    {4000, 35, 35},  {2000, 140, 140},
                                        {200, 8, 5000},  {200, 5000, 12}, {200, 2000, 80},
                                        {200, 60, 1200}, {150, 700, 700}};
    for (size_t batch = 0; batch < COUNT(batches); batch++)
        for (size_t i = 0; i < batches[batch][0]; i++) {
            const size_t rows = 1 + pick_below(batches[batch][1]),
                         cols = 1 + pick_below(batches[batch][2]);
            check_fill(rows, cols);
            if (i % 4 == 0) check_hints(rows, cols);
        }
    /* Hints on rows of several strips. */
    for (size_t cols = 8190; cols < 8260; cols += 3)
        check_hints(4, cols), check_hints(3, cols + 8192);
    /* Rows that end exactly on a word or a vector. */
    for (size_t i = 0; i < 600; i++) check_fill(3 + pick_below(60), 64 << pick_below(5));
}
