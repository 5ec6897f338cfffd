/* The strongest hand-written baseline: background runs, joined by union-find. */
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "baselines.h"

#define INLINE static inline __attribute__((always_inline))

/* Run i covers the columns from bounds[2 * i] up to bounds[2 * i + 1]. Returns the new length. */
INLINE size_t find_runs_by_memchr(const uint8_t *row, size_t cols, uint32_t *bounds,
                                  size_t length) {
    for (const uint8_t *next = row, *end = row + cols; (next = memchr(next, 'O', end - next));) {
        bounds[length++] = next - row;
        if (!(next = memchr(next, 'X', end - next))) next = end;
        bounds[length++] = next - row;
    }
    return length;
}

INLINE size_t find_runs_by_masks(const uint8_t *row, size_t cols, uint32_t *bounds, size_t length) {
#ifdef __AVX2__
    if (cols >= 32) {
        for (size_t x = 0; x < cols; x += 32) {
            const size_t overlap = x + 32 > cols ? x + 32 - cols : 0;
            const __m256i cells = _mm256_loadu_si256((const __m256i *)(row + x - overlap));
            uint32_t mask = _mm256_movemask_epi8(_mm256_cmpeq_epi8(cells, _mm256_set1_epi8('O')));
            mask >>= overlap;
            for (uint32_t edges = mask ^ (mask << 1 | (length & 1)); edges; edges &= edges - 1)
                bounds[length++] = x + __builtin_ctz(edges);
        }
        if (length & 1) bounds[length++] = cols;
        return length;
    }
#endif
    return find_runs_by_memchr(row, cols, bounds, length);
}

INLINE uint32_t find_root(uint32_t *parents, uint32_t node) {
    while (parents[node] != node) node = parents[node] = parents[parents[node]];
    return node;
}

INLINE void merge_sets(uint32_t *parents, uint32_t a, uint32_t b) {
    a = find_root(parents, a), b = find_root(parents, b);
    parents[a < b ? b : a] = a < b ? a : b;
}

/* `row` and `other` each point at the index of a row's first run, followed by the next row's. */
INLINE void merge_rows(uint32_t *parents, const uint32_t *bounds, const uint32_t *row,
                       const uint32_t *other, uint32_t reach) {
    for (uint32_t a = row[0], b = other[0], a_end = row[1], b_end = other[1];
         a < a_end && b < b_end;) {
        if (bounds[2 * a] < bounds[2 * b + 1] + reach && bounds[2 * b] < bounds[2 * a + 1] + reach)
            merge_sets(parents, a, b);
        if (bounds[2 * a + 1] < bounds[2 * b + 1])
            a++;
        else
            b++;
    }
}

/* Node 0 is the exterior. */
INLINE void fill_runs(uint8_t *cells, const problem *p, int is_volume) {
    const size_t rows = p->rows, cols = p->cols, row_count = p->slices * rows;
    const size_t capacity = row_count * (cols / 2 + 1) + 1, limit = p->max_hole_size;
    uint32_t *bounds = get_scratch((4 * capacity + row_count + 1) * sizeof *bounds);
    uint32_t *parents = bounds + 2 * capacity, *areas = parents + capacity,
             *first = areas + capacity;
    const uint32_t edges = p->connectivity > 6, corners = p->connectivity == 26;
    parents[0] = 0, first[0] = 1;
    for (size_t z = 0, r = 0; z < p->slices; z++)
        for (size_t y = 0; y < rows; y++, r++) {
            const uint32_t start = first[r];
            const uint32_t end = first[r + 1] =
                (is_volume ? find_runs_by_masks : find_runs_by_memchr)(cells + r * cols, cols,
                                                                       bounds, 2 * (size_t)start) /
                2;
            if (start == end) continue;
            const int is_border =
                y == 0 || y == rows - 1 || (is_volume && (z == 0 || z == p->slices - 1));
            for (uint32_t run = start; run < end; run++) parents[run] = is_border ? 0 : run;
            if (bounds[2 * start] == 0) parents[start] = 0;
            if (bounds[2 * end - 1] == cols) parents[end - 1] = 0;
            if (y > 0) merge_rows(parents, bounds, first + r, first + r - 1, edges);
            if (!is_volume || z == 0) continue;
            merge_rows(parents, bounds, first + r, first + r - rows, edges);
            if (edges && y > 0)
                merge_rows(parents, bounds, first + r, first + r - rows - 1, corners);
            if (edges && y + 1 < rows)
                merge_rows(parents, bounds, first + r, first + r - rows + 1, corners);
        }
    /* A parent precedes its children, so one ascending pass flattens the forest. */
    const int is_limited = limit != SIZE_MAX;
    for (uint32_t run = 1; is_limited && run < first[row_count]; run++) {
        areas[run] = 0;
        areas[parents[run] = parents[parents[run]]] += bounds[2 * run + 1] - bounds[2 * run];
    }
    for (size_t r = 0; r < row_count; r++)
        for (uint32_t run = first[r]; run < first[r + 1]; run++) {
            const uint32_t root = parents[run] = parents[parents[run]];
            if (root && (!is_limited || areas[root] <= limit))
                memset(cells + r * cols + bounds[2 * run], 'X',
                       bounds[2 * run + 1] - bounds[2 * run]);
        }
}

void fill_board_by_union_find(uint8_t *cells, const problem *p) { fill_runs(cells, p, 0); }

void fill_volume_by_union_find(uint8_t *cells, const problem *p) { fill_runs(cells, p, 1); }
