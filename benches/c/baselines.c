/* What a careful C programmer would write for each operation. */
#include "baselines.h"

#include <stdlib.h>
#include <string.h>

void *get_scratch(size_t bytes) {
    static void *memory;
    static size_t capacity;
    if (bytes > capacity) {
        free(memory);
        if (!(memory = malloc(capacity = bytes))) abort();
    }
    return memory;
}

/* The memory bound: reads and writes each cell once. */
void touch_each_cell(uint8_t *cells, const problem *p) {
    for (size_t i = 0, count = count_cells(p); i < count; i++) cells[i] ^= 1;
}

typedef struct {
    uint32_t y, left, right;
} span;

enum { REACHED = 1 };

/* Marks the background run that contains x. */
static inline span mark_run(uint8_t *row, size_t cols, size_t y, size_t x) {
    size_t left = x, right = x;
    row[x] = REACHED;
    while (left > 0 && row[left - 1] == 'O') row[--left] = REACHED;
    while (right + 1 < cols && row[right + 1] == 'O') row[++right] = REACHED;
    return (span){(uint32_t)y, (uint32_t)left, (uint32_t)right};
}

static inline void flood_from(uint8_t *cells, size_t rows, size_t cols, size_t y, size_t x,
                              int diagonal, span *stack) {
    if (cells[y * cols + x] != 'O') return;
    span *top = stack;
    *top++ = mark_run(cells + y * cols, cols, y, x);
    while (top > stack) {
        span run = *--top;
        if (diagonal) run.left -= run.left > 0, run.right += run.right + 1 < cols;
        for (int step = -1; step <= 1; step += 2) {
            size_t next = (size_t)run.y + step;
            if (next >= rows) continue;
            uint8_t *row = cells + next * cols;
            for (x = run.left; x <= run.right; x++)
                if (row[x] == 'O') x = (*top++ = mark_run(row, cols, next, x)).right + 1;
        }
    }
}

/* A scanline flood from the border, then one pass that the compiler vectorises. */
void fill_by_scanlines(uint8_t *cells, const problem *p) {
    const size_t rows = p->rows, cols = p->cols;
    const int diagonal = p->connectivity == 8;
    span *stack = get_scratch(rows * (cols + 1) / 2 * sizeof *stack);
    for (size_t x = 0; x < cols; x++) {
        flood_from(cells, rows, cols, 0, x, diagonal, stack);
        flood_from(cells, rows, cols, rows - 1, x, diagonal, stack);
    }
    for (size_t y = 1; y + 1 < rows; y++) {
        flood_from(cells, rows, cols, y, 0, diagonal, stack);
        flood_from(cells, rows, cols, y, cols - 1, diagonal, stack);
    }
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = cells[i] == REACHED ? 'O' : cells[i] == 'O' ? 'X' : cells[i];
}

/* The mines among each cell and its two side neighbours. */
static inline void sum_row(uint8_t *restrict sums, const uint8_t *restrict row, size_t cols) {
    sums[0] = (row[0] == '*') + (cols > 1 ? row[1] == '*' : 0);
    for (size_t x = 1; x + 1 < cols; x++)
        sums[x] = (row[x - 1] == '*') + (row[x] == '*') + (row[x + 1] == '*');
    if (cols > 1) sums[cols - 1] = (row[cols - 2] == '*') + (row[cols - 1] == '*');
}

static inline void write_hints(uint8_t *restrict row, const uint8_t *restrict above,
                               const uint8_t *restrict middle, const uint8_t *restrict below,
                               size_t cols) {
    for (size_t x = 0; x < cols; x++) {
        uint8_t digit = '0' + above[x] + middle[x] + below[x];
        /* A mask, because a branch would mispredict in the scalar end of the loop. */
        uint8_t mine = -(row[x] == '*');
        row[x] = (mine & '*') | (~mine & digit);
    }
}

/* Three rolling row sums. */
void count_by_rolling_sums(uint8_t *cells, const problem *p) {
    const size_t rows = p->rows, cols = p->cols;
    uint8_t *above = get_scratch(3 * cols), *middle = above + cols, *below = middle + cols;
    memset(above, 0, cols);
    sum_row(middle, cells, cols);
    for (size_t y = 0; y < rows; y++) {
        if (y + 1 < rows)
            sum_row(below, cells + (y + 1) * cols, cols);
        else
            memset(below, 0, cols);
        write_hints(cells + y * cols, above, middle, below, cols);
        uint8_t *recycled = above;
        above = middle, middle = below, below = recycled;
    }
}
