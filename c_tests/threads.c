/* Every operation on many threads at once, each with a 64 KiB stack. The threads also make the
 * first calls, so they choose the SIMD level concurrently. */
#include <boardsolve.h>
#include <pthread.h>
#include <unistd.h>

#include "support/check.h"
#include "support/patterns.h"
#include "support/reference.h"

enum { SOLVE, MINESWEEPER, LIMITED_FILL, VOLUME, LABELS, OPERATION_COUNT };

static void check_operation(int operation, int pattern, size_t rows, size_t cols, uint64_t *state) {
    const size_t count = rows * cols;
    uint8_t *actual = allocate(count);
    generate_pattern(pattern, actual, rows, cols, *state);
    for (size_t i = 0; i < count && operation == LABELS; i++)
        actual[i] = actual[i] == 'O' ? 0 : generate_below(state, 50) ? 1 : 2;
    /* Nested labels take the most stack. */
    if (operation == LABELS && pattern == SPIRAL) generate_nested_labels(actual, rows, cols, 12);
    for (size_t i = 0; i < count && operation == MINESWEEPER; i++)
        actual[i] = actual[i] == 'O' ? '.' : '*';
    uint8_t *expected = copy_bytes(actual, count);
    const boardsolve_array image = {actual, 1, 2, {rows, cols}, {(ptrdiff_t)cols, 1}};
    const boardsolve_array volume = {
        actual, 1, 3, {4, rows / 4, cols}, {(ptrdiff_t)(rows / 4 * cols), (ptrdiff_t)cols, 1}};
    switch (operation) {
    case SOLVE:
        solve_by_definition(expected, rows, cols);
        run_on_rows(solve, actual, rows, cols);
        break;
    case MINESWEEPER:
        count_mines_by_definition(expected, rows, cols, '*', '0');
        run_on_rows(minesweeper, actual, rows, cols);
        break;
    case LIMITED_FILL:
        fill_by_definition(expected, (problem){1, rows, cols, 8, 64, 0}, 'O', 'X');
        boardsolve_fill_holes(actual, rows, cols, (ptrdiff_t)cols, 'O', 'X', 8, 64, NULL);
        break;
    case VOLUME:
        fill_by_definition(expected, (problem){4, rows / 4, cols, 18, 64, 1}, 'O', 'X');
        boardsolve_array_fill_holes(&volume, 'O', 'X', 18, 64, BOARDSOLVE_INCLUDE_BORDER, NULL);
        break;
    default:
        fill_labels_by_definition(expected, (problem){1, rows, cols, 4, SIZE_MAX, 0});
        boardsolve_array_fill_label_holes(&image, 0, 4, SIZE_MAX, NULL);
    }
    CHECK(memcmp(actual, expected, count) == 0, "operation %d, %zu x %zu", operation, rows, cols);
    free(actual), free(expected);
}

static void *check_every_operation(void *seed) {
    uint64_t state = (uintptr_t)seed;
    for (int i = 0; i < OPERATION_COUNT * PATTERN_COUNT; i++) {
        const size_t rows = 1 + generate_below(&state, 300), cols = 1 + generate_below(&state, 300);
        check_operation(i % OPERATION_COUNT, i / OPERATION_COUNT, rows, cols, &state);
    }
    return NULL;
}

int main(void) {
    const long minimum = sysconf(_SC_THREAD_STACK_MIN),
               stack_size = minimum > 65536 ? minimum : 65536;
    if (stack_size > 65536)
        fprintf(stderr, "skipped: 64 KiB stacks: the minimum here is %ld\n", stack_size);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    CHECK(pthread_attr_setstacksize(&attributes, (size_t)stack_size) == 0, "stack size");
    pthread_t threads[6];
    for (uintptr_t i = 0; i < COUNT(threads); i++)
        CHECK(pthread_create(&threads[i], &attributes, check_every_operation, (void *)i) == 0,
              "thread");
    for (size_t i = 0; i < COUNT(threads); i++) pthread_join(threads[i], NULL);
}
