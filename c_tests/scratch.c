/* The header's promises on heap use, checked by standing in for glibc's allocator. */
#include <boardsolve.h>
#include <malloc.h>

#include "support/check.h"
#include "support/patterns.h"

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t),
    __libc_free(void *);

/* The allocation that brings `remaining_allocations` to zero fails. */
static volatile size_t live_bytes, peak_bytes, remaining_allocations;

static void *record_allocation(void *memory) {
    live_bytes += malloc_usable_size(memory);
    if (live_bytes > peak_bytes) peak_bytes = live_bytes;
    return memory;
}

void *malloc(size_t bytes) {
    return --remaining_allocations ? record_allocation(__libc_malloc(bytes)) : NULL;
}
void *calloc(size_t count, size_t size) {
    return --remaining_allocations ? record_allocation(__libc_calloc(count, size)) : NULL;
}
void free(void *memory) { live_bytes -= malloc_usable_size(memory), __libc_free(memory); }
void *realloc(void *old, size_t bytes) {
    if (!--remaining_allocations) return NULL;
    live_bytes -= malloc_usable_size(old);
    return record_allocation(__libc_realloc(old, bytes));
}

static uint8_t cells[1 << 22], original[1 << 17];

static size_t measure_fill(size_t rows, size_t cols, size_t limit) {
    peak_bytes = live_bytes = 0;
    CHECK(boardsolve_fill_holes(cells, rows, cols, (ptrdiff_t)cols, 'O', 'X', 4, limit, NULL) == 0,
          "fill");
    return peak_bytes;
}

static size_t measure_pattern(int pattern, size_t rows, size_t cols, size_t limit) {
    generate_pattern(pattern, cells, rows, cols, 0);
    return measure_fill(rows, cols, limit);
}

static size_t measure_labels(size_t rows, size_t cols) {
    const boardsolve_array array = {cells, 1, 2, {rows, cols}, {(ptrdiff_t)cols, 1}};
    peak_bytes = live_bytes = 0;
    CHECK(boardsolve_array_fill_label_holes(&array, 0, 8, SIZE_MAX, NULL) == 0, "labels");
    return peak_bytes;
}

/* Fails each allocation of a call on `original` in turn, until the call makes no more. */
static void check_each_failure(int has_labels, uint8_t background, size_t limit) {
    const boardsolve_array array = {cells, 1, 2, {256, 512}, {512, 1}};
    for (size_t failing = 1;; failing++) {
        memcpy(cells, original, sizeof original);
        remaining_allocations = failing;
        const boardsolve_status status =
            has_labels ? boardsolve_array_fill_label_holes(&array, background, 4, limit, NULL)
                       : boardsolve_array_fill_holes(&array, background, 'X', 4, limit, 0, NULL);
        const int is_untouched = memcmp(cells, original, sizeof original) == 0;
        remaining_allocations = 0;
        CHECK(
            is_untouched ? status == BOARDSOLVE_NO_MEMORY : status == BOARDSOLVE_OK && failing > 3,
            "allocation %zu", failing);
        if (!is_untouched) return;
    }
}

int main(void) {
    peak_bytes = live_bytes = 0;
    CHECK(boardsolve_count_mines(cells, 64, 65536, 65536, '*', '0') == 0 && !peak_bytes, "hints");

    for (size_t rows = 1; rows <= 200; rows++)
        for (size_t cols = 1; cols <= 200; cols += 1 + cols % 7)
            CHECK(measure_pattern(rows % 2 ? SNAKE : STAIRCASES, rows, cols, SIZE_MAX) == 0,
                  "%zu x %zu", rows, cols);
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++) {
        CHECK(measure_pattern(pattern, 200, 200, SIZE_MAX) == 0, "%s", get_pattern_name(pattern));
        const int is_dense = (NOISE_30 <= pattern && pattern <= NOISE_70) || pattern == MAZE;
        const size_t bytes = measure_pattern(pattern, 2048, 2048, 64);
        CHECK(0 < bytes && 8 * bytes <= (is_dense ? 16 : 3) * sizeof cells, "%s: %zu bytes",
              get_pattern_name(pattern), bytes);
    }
    /* A winding path beside pairs of cells, whose nodes outgrow the stack. */
    generate_pattern(SNAKE, cells, 200, 200, 0);
    for (size_t i = 200; i < 199 * 200; i++)
        if (i % 200 > 41 && i % 200 < 199) cells[i] = (i / 200 + i / 2) % 2 ? 'O' : 'X';
    CHECK(measure_fill(200, 200, SIZE_MAX) == 0, "a full table");
    /* Pairs of cells, the densest known top runs. */
    for (size_t i = 0; i < sizeof cells; i++) cells[i] = (i / 2 + i / 2048) % 2 ? 'O' : 'X';
    CHECK(measure_fill(2048, 2048, 64) <= 2 * sizeof cells, "pairs: %zu bytes", peak_bytes);

    for (size_t area = 1 << 21; area <= sizeof cells; area += area / 8)
        for (size_t side = 3; side * side <= area; side += side % 64 == 1 ? 16 : 1 + side / 4)
            for (int is_tall = 0; is_tall < 2; is_tall++) {
                const size_t rows = is_tall ? area / side : side,
                             cols = is_tall ? side : area / side;
                const size_t bytes = measure_pattern(ALL_BACKGROUND, rows, cols, SIZE_MAX);
                CHECK(bytes <= 1 << 20 || 8 * bytes <= 3 * area, "%zu x %zu: %zu", rows, cols,
                      bytes);
            }

    /* Labels with few holes, in a narrow array and a wide one; then labels with many runs. */
    for (size_t cols = 16; cols <= 2048; cols *= 128) {
        for (size_t i = 0; i < sizeof cells; i++) cells[i] = i % 4097 ? 1 + i / 2 % 2 : 0;
        CHECK(measure_labels(sizeof cells / cols, cols) <= sizeof cells, "%zu columns: %zu", cols,
              peak_bytes);
    }
    generate_nested_labels(cells, 1024, 1024, 255);
    CHECK(measure_labels(1024, 1024) <= 32 << 20, "nested labels: %zu bytes", peak_bytes);

    generate_pattern(NOISE_50, original, 256, 512, 0);
    for (size_t i = 0; i < sizeof original; i += 97) original[i] = 'Y';
    check_each_failure(0, 'O', 64);
    check_each_failure(1, 'O', 64);
    generate_nested_labels(original, 256, 512, 255);
    check_each_failure(1, 0, SIZE_MAX);
}
