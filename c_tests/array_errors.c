/* Every status of the array functions but BOARDSOLVE_NO_MEMORY, which no_memory.c provokes. */
#include <boardsolve.h>

#include "support/check.h"

static const uint16_t ORIGINAL[27] = {1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0,
                                      1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
static uint16_t cells[27];
static size_t filled_count = 7;

static void expect_status(boardsolve_status actual, boardsolve_status expected, const char *cause) {
    CHECK(actual == expected && filled_count == 0, "%s: got %d", cause, (int)actual);
    CHECK(strstr(boardsolve_status_message(actual), cause), "%s", cause);
    CHECK(memcmp(cells, ORIGINAL, sizeof cells) == 0, "%s: the cells changed", cause);
    filled_count = 7;
}

static void expect_of_both(const boardsolve_array *array, uint64_t background, int connectivity,
                           boardsolve_status expected, const char *cause) {
    expect_status(
        boardsolve_array_fill_holes(array, background, 2, connectivity, 9, 0, &filled_count),
        expected, cause);
    expect_status(
        boardsolve_array_fill_label_holes(array, background, connectivity, 9, &filled_count),
        expected, cause);
}

#define ARRAY(...) (&(boardsolve_array){__VA_ARGS__})

int main(void) {
    memcpy(cells, ORIGINAL, sizeof cells);
    const boardsolve_array image = {cells, 2, 2, {3, 3}, {6, 2}},
                           volume = {cells, 2, 3, {3, 3, 3}, {18, 6, 2}};

    expect_of_both(ARRAY(NULL, 2, 3, {SIZE_MAX, 0, SIZE_MAX}, {0}), 0, 6, BOARDSOLVE_OK, "success");
    expect_of_both(ARRAY(cells, 2, 3, {1, 3, 3}, {0, 6, 2}), 0, 6, BOARDSOLVE_OK, "success");
    expect_of_both(NULL, 0, 4, BOARDSOLVE_NULL_CELLS, "NULL");
    expect_of_both(ARRAY(NULL, 2, 2, {3, 3}, {6, 2}), 0, 4, BOARDSOLVE_NULL_CELLS, "NULL");
    for (size_t size = 0; size <= 16; size++)
        if (size != 1 && size != 2 && size != 4 && size != 8)
            expect_of_both(ARRAY(cells, size, 2, {1, 1}, {0}), 0, 4, BOARDSOLVE_BAD_ELEMENT_SIZE,
                           "element_size");
    for (size_t count = 0; count <= 5; count += count == 1 ? 3 : 1)
        expect_of_both(ARRAY(cells, 2, count, {3, 3, 3}, {18, 6, 2}), 0, 4,
                       BOARDSOLVE_BAD_DIMENSION_COUNT, "dimension_count");
    for (int connectivity = -8; connectivity <= 28; connectivity++) {
        if (connectivity != 4 && connectivity != 8)
            expect_of_both(&image, 0, connectivity, BOARDSOLVE_BAD_CONNECTIVITY, "connectivity");
        if (connectivity != 6 && connectivity != 18 && connectivity != 26)
            expect_of_both(&volume, 0, connectivity, BOARDSOLVE_BAD_CONNECTIVITY, "connectivity");
    }
    const ptrdiff_t overlapping[][3] = {{18, 6, 1}, {18, 5, 2}, {17, 6, 2},
                                        {0, 6, 2},  {6, -6, 2}, {2, 6, 16}};
    for (size_t i = 0; i < COUNT(overlapping); i++) {
        boardsolve_array array = volume;
        memcpy(array.strides, overlapping[i], sizeof array.strides);
        expect_of_both(&array, 0, 6, BOARDSOLVE_ELEMENTS_OVERLAP, "overlap");
    }
    expect_of_both(ARRAY(cells, 2, 2, {SIZE_MAX, 3}, {6, 2}), 0, 4, BOARDSOLVE_SIZE_OVERFLOW,
                   "overflow");
    expect_of_both(ARRAY(cells, 2, 2, {2, 3}, {PTRDIFF_MAX, 2}), 0, 4, BOARDSOLVE_SIZE_OVERFLOW,
                   "overflow");
    expect_of_both(ARRAY(cells, 2, 2, {3, 3}, {2, PTRDIFF_MIN}), 0, 4, BOARDSOLVE_SIZE_OVERFLOW,
                   "overflow");
    expect_of_both(&image, 0x10000, 4, BOARDSOLVE_VALUE_TOO_WIDE, "too wide");
    expect_of_both(ARRAY(cells, 1, 2, {3, 3}, {3, 1}), 0x100, 4, BOARDSOLVE_VALUE_TOO_WIDE,
                   "too wide");

    expect_status(boardsolve_array_fill_holes(&image, 0, 0x10001, 4, 9, 0, &filled_count),
                  BOARDSOLVE_VALUE_TOO_WIDE, "too wide");
    expect_status(boardsolve_array_fill_holes(&image, 0, 0, 4, 9, 0, &filled_count),
                  BOARDSOLVE_SAME_VALUES, "same");
    for (int bit = 1; bit < 32; bit++)
        expect_status(boardsolve_array_fill_holes(&image, 0, 1, 4, 9, 1u << bit, &filled_count),
                      BOARDSOLVE_UNKNOWN_FLAG, "flag");
    expect_status(boardsolve_array_fill_holes(&image, 0, 1, 4, BOARDSOLVE_NO_LIMIT,
                                              BOARDSOLVE_INCLUDE_BORDER, &filled_count),
                  BOARDSOLVE_BORDER_WITHOUT_LIMIT, "limit");

    CHECK(boardsolve_array_fill_holes(&image, 0, 0xffff, 4, 9, 0, NULL) == 0 && cells[4] == 0xffff,
          "NULL filled_count");
}
