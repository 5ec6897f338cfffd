#include "reference.h"

#include "check.h"

/* Lists the neighbours of a cell that are inside the array, and returns their number. */
static int list_neighbours(problem p, size_t index, size_t neighbours[26]) {
    const int is_volume = p.connectivity != 4 && p.connectivity != 8;
    const int max_steps = p.connectivity <= 6 ? 1 : p.connectivity <= 18 ? 2 : 3;
    const size_t z = index / p.cols / p.rows, y = index / p.cols % p.rows, x = index % p.cols;
    int count = 0;
    for (int dz = -is_volume; dz <= is_volume; dz++)
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++) {
                const int steps = abs(dz) + abs(dy) + abs(dx);
                /* A step past the border wraps to a huge size_t. */
                if (steps && steps <= max_steps && z + dz < p.slices && y + dy < p.rows &&
                    x + dx < p.cols)
                    neighbours[count++] = ((z + dz) * p.rows + y + dy) * p.cols + x + dx;
            }
    return count;
}

/* Returns, for each cell, the size of the hole that it is in, or else 0. The holes are components
 * of the cells that equal `value` or, without `is_equal`, of the other cells. */
static size_t *measure_holes(const uint8_t *cells, problem p, uint8_t value, int is_equal) {
    const size_t count = count_cells(p);
    size_t *sizes = allocate_zeros(count * sizeof *sizes),
           *component = allocate(count * sizeof *component);
    uint8_t *is_visited = allocate_zeros(count);
    for (size_t start = 0; start < count; start++) {
        if ((cells[start] == value) != is_equal || is_visited[start]) continue;
        size_t size = 0, neighbours[26];
        int is_hole = 1;
        is_visited[component[size++] = start] = 1;
        for (size_t i = 0; i < size; i++) {
            int neighbour_count = list_neighbours(p, component[i], neighbours);
            is_hole &= p.includes_border || neighbour_count == p.connectivity;
            while (neighbour_count--) {
                const size_t next = neighbours[neighbour_count];
                if ((cells[next] == value) == is_equal && !is_visited[next])
                    is_visited[component[size++] = next] = 1;
            }
        }
        for (size_t i = 0; is_hole && size <= p.max_hole_size && i < size; i++)
            sizes[component[i]] = size;
    }
    free(component), free(is_visited);
    return sizes;
}

size_t fill_by_definition(uint8_t *cells, problem p, uint8_t background, uint8_t fill_value) {
    size_t *sizes = measure_holes(cells, p, background, 1), filled_count = 0;
    for (size_t i = 0; i < count_cells(p); i++)
        if (sizes[i]) cells[i] = fill_value, filled_count++;
    free(sizes);
    return filled_count;
}

size_t fill_labels_by_definition(uint8_t *cells, problem p) {
    const size_t count = count_cells(p);
    size_t *holes = measure_holes(cells, p, 0, 1),
           *smallest = allocate_zeros(count * sizeof *smallest);
    uint8_t *original = copy_bytes(cells, count);
    p.max_hole_size = SIZE_MAX;
    for (int label = 1; label < 256; label++) {
        if (!memchr(original, label, count)) continue;
        size_t *cavities = measure_holes(original, p, (uint8_t)label, 0);
        for (size_t i = 0; i < count; i++) {
            if (!holes[i] || !cavities[i] || (smallest[i] && cavities[i] > smallest[i])) continue;
            cells[i] = cavities[i] == smallest[i] ? 0 : (uint8_t)label;
            smallest[i] = cavities[i];
        }
        free(cavities);
    }
    size_t filled_count = 0;
    for (size_t i = 0; i < count; i++) filled_count += cells[i] != original[i];
    free(holes), free(smallest), free(original);
    return filled_count;
}

void solve_by_definition(uint8_t *cells, size_t rows, size_t cols) {
    fill_by_definition(cells, (problem){1, rows, cols, 4, SIZE_MAX, 0}, 'O', 'X');
}

void count_mines_by_definition(uint8_t *cells, size_t rows, size_t cols, uint8_t mine,
                               uint8_t zero) {
    for (size_t i = 0, neighbours[26]; i < rows * cols; i++) {
        if (cells[i] == mine) continue;
        cells[i] = zero;
        for (int count = list_neighbours((problem){1, rows, cols, 8, 0, 0}, i, neighbours);
             count--;)
            cells[i] += cells[neighbours[count]] == mine;
    }
}
