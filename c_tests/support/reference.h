/* Each operation by its definition, on contiguous cells. The oracle of the C tests. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include <stddef.h>
#include <stdint.h>

/* With a connectivity of 4 or 8 there is one slice, and it is not a border. */
typedef struct {
    size_t slices, rows, cols;
    int connectivity;
    size_t max_hole_size;
    int includes_border;
} problem;

static inline size_t count_cells(problem p) { return p.slices * p.rows * p.cols; }

/* Both return the number of cells changed. The background of labels is 0. */
size_t fill_by_definition(uint8_t *cells, problem p, uint8_t background, uint8_t fill_value);
size_t fill_labels_by_definition(uint8_t *cells, problem p);

void solve_by_definition(uint8_t *cells, size_t rows, size_t cols);
void count_mines_by_definition(uint8_t *cells, size_t rows, size_t cols, uint8_t mine,
                               uint8_t zero);

#endif
