/* What the baselines and the timers share. Cells are contiguous; 'O' is background, 'X' is not. */
#ifndef BASELINES_H
#define BASELINES_H

#include <stddef.h>
#include <stdint.h>

/* A 2-D board has one slice, and a connectivity of 4 or 8. */
typedef struct {
    size_t slices, rows, cols, connectivity, max_hole_size;
} problem;

static inline size_t count_cells(const problem *p) { return p->slices * p->rows * p->cols; }

/* The memory is kept between calls, so no baseline pays for an allocation. */
void *get_scratch(size_t bytes);

#endif
