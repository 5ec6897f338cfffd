/* Times a batch of `count` consecutive boards from C, so that small boards do not measure Python.
 * Each timer returns seconds of thread CPU time. */
#include <boardsolve.h>
#include <leptonica/allheaders.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "baselines.h"

static double get_seconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

double time_baseline(void (*baseline)(uint8_t *, const problem *), uint8_t *cells, size_t count,
                     const problem *p) {
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++) baseline(cells + i * count_cells(p), p);
    return get_seconds() - start;
}

double time_fill_holes(__typeof__(boardsolve_fill_holes) *fill_holes, uint8_t *cells, size_t count,
                       const problem *p) {
    size_t filled_count;
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++)
        fill_holes(cells + i * count_cells(p), p->rows, p->cols, (ptrdiff_t)p->cols, 'O', 'X',
                   (int)p->connectivity, p->max_hole_size, &filled_count);
    return get_seconds() - start;
}

/* `first` describes the first array of the batch, and the others follow `stride` bytes apart. */
double time_array_fill_holes(__typeof__(boardsolve_array_fill_holes) *fill_holes,
                             const boardsolve_array *first, size_t count, size_t stride,
                             const problem *p) {
    boardsolve_array array = *first;
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++, array.data = (char *)array.data + stride)
        fill_holes(&array, 'O', 'X', (int)p->connectivity, p->max_hole_size, 0, NULL);
    return get_seconds() - start;
}

double time_array_fill_label_holes(__typeof__(boardsolve_array_fill_label_holes) *fill_label_holes,
                                   const boardsolve_array *first, size_t count, size_t stride,
                                   const problem *p) {
    boardsolve_array array = *first;
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++, array.data = (char *)array.data + stride)
        fill_label_holes(&array, 0, (int)p->connectivity, p->max_hole_size, NULL);
    return get_seconds() - start;
}

double time_count_mines(__typeof__(boardsolve_count_mines) *count_mines, uint8_t *cells,
                        size_t count, const problem *p) {
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++)
        count_mines(cells + i * count_cells(p), p->rows, p->cols, (ptrdiff_t)p->cols, '*', '0');
    return get_seconds() - start;
}

/* Gives each row its own allocation, as LeetCode does. */
double time_drop_in(void (*operation)(char **, int, int *), uint8_t *cells, size_t count,
                    const problem *p) {
    const size_t rows = p->rows, cols = p->cols;
    char **table = malloc(count * rows * sizeof *table);
    for (size_t y = 0; y < count * rows; y++)
        table[y] = memcpy(malloc(cols), cells + y * cols, cols);
    int width = (int)cols;
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++) operation(table + i * rows, (int)rows, &width);
    const double seconds = get_seconds() - start;
    for (size_t y = count * rows; y-- > 0;) {
        memcpy(cells + y * cols, table[y], cols);
        free(table[y]);
    }
    free(table);
    return seconds;
}

/* Times only the search for holes, and neither packing nor write-back. */
double time_leptonica(__typeof__(pixHolesByFilling) *find_holes, uint8_t *cells, size_t count,
                      const problem *p) {
    const size_t rows = p->rows, cols = p->cols;
    PIX **masks = malloc(2 * count * sizeof *masks), **holes = masks + count;
    for (size_t i = 0; i < count; i++) {
        masks[i] = pixCreate((int)cols, (int)rows, 1);
        for (size_t y = 0; y < rows; y++) {
            l_uint32 *line = pixGetData(masks[i]) + y * pixGetWpl(masks[i]);
            for (size_t x = 0; x < cols; x++)
                line[x / 32] |= (l_uint32)(cells[(i * rows + y) * cols + x] != 'O')
                                << (31 - x % 32);
        }
    }
    const double start = get_seconds();
    for (size_t i = 0; i < count; i++) holes[i] = find_holes(masks[i], (int)p->connectivity);
    const double seconds = get_seconds() - start;
    for (size_t i = 0; i < count; i++) {
        for (size_t y = 0; y < rows; y++) {
            l_uint32 *line = pixGetData(holes[i]) + y * pixGetWpl(holes[i]);
            for (size_t x = 0; x < cols; x++)
                if (GET_DATA_BIT(line, x)) cells[(i * rows + y) * cols + x] = 'X';
        }
        pixDestroy(&masks[i]);
        pixDestroy(&holes[i]);
    }
    free(masks);
    return seconds;
}
