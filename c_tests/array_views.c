/* The array functions on random permuted, flipped and stepped views between guard pages. */
#include <boardsolve.h>

#include "support/pages.h"
#include "support/patterns.h"
#include "support/reference.h"

static uint64_t state = 1;

static size_t pick_below(size_t bound) { return generate_below(&state, bound); }

/* Where an array's elements lie in a buffer of `bytes`, and the value that stands for each byte of
 * the reference's cells. */
typedef struct {
    boardsolve_array array;
    size_t first, bytes;
    uint64_t values[256];
} layout;

static layout generate_layout(problem p) {
    const size_t axes = p.connectivity == 4 || p.connectivity == 8 ? 2 : 3,
                 size = (size_t)1 << pick_below(4);
    layout l = {{NULL, size, axes, {p.slices, p.rows, p.cols}, {0}}, 0, size, {0}};
    if (axes == 2) l.array.shape[0] = p.rows, l.array.shape[1] = p.cols;
    const size_t rotation = pick_below(axes), direction = pick_below(2) ? 1 : axes - 1;
    for (size_t i = 0; i < axes; i++) {
        const size_t axis = (rotation + i * direction) % axes, steps = l.array.shape[axis] - 1;
        /* Odd gaps make the elements unaligned. */
        const size_t stride = l.bytes + (pick_below(3) ? 0 : pick_below(3 * size + 1));
        const int is_flipped = pick_below(3) == 0;
        l.array.strides[axis] = is_flipped ? -(ptrdiff_t)stride : (ptrdiff_t)stride;
        l.first += is_flipped ? steps * stride : 0;
        l.bytes += steps * stride;
    }
    /* The values differ in one byte only, which a comparison of the wrong width would miss. */
    const uint64_t base = pick_below(2) ? 0 : state >> (64 - 8 * size),
                   shift = 8 * pick_below(size);
    for (uint64_t cell = 0; cell < 256; cell++) l.values[cell] = base ^ cell << shift;
    return l;
}

static void encode_cells(char *buffer, const layout *l, const uint8_t *cells, problem p) {
    memset(buffer, (int)(l->values[0] & 0xff), l->bytes);
    for (size_t i = 0; i < count_cells(p); i++) {
        char *element = buffer + l->first;
        for (size_t axis = l->array.dimension_count, rest = i; axis--; rest /= l->array.shape[axis])
            element += (ptrdiff_t)(rest % l->array.shape[axis]) * l->array.strides[axis];
        const uint64_t value = l->values[cells[i]];
        const uint8_t byte = (uint8_t)value;
        const uint16_t half = (uint16_t)value;
        const uint32_t word = (uint32_t)value;
        const void *sources[] = {[1] = &byte, [2] = &half, [4] = &word, [8] = &value};
        memcpy(element, sources[l->array.element_size], l->array.element_size);
    }
}

enum operation { FILL_HOLES, FILL_LABEL_HOLES };

/* Leaves the expected result in `cells`, and returns the number of cells changed. */
static size_t check_operation(enum operation operation, uint8_t *cells, problem p) {
    layout l = generate_layout(p);
    const size_t page = get_page_size(), span = (l.bytes + page - 1) / page * page;
    char *pages = reserve_pages(span + 2 * page), *expected = allocate(l.bytes);
    char *actual = pages + page + (pick_below(2) ? span - l.bytes : 0);
    protect_pages(pages + page, span, WRITABLE);
    encode_cells(actual, &l, cells, p);
    const size_t expected_count = operation == FILL_HOLES ? fill_by_definition(cells, p, 0, 255)
                                                          : fill_labels_by_definition(cells, p);
    encode_cells(expected, &l, cells, p);
    if (expected_count == 0) protect_pages(pages + page, span, READ_ONLY);

    l.array.data = actual + l.first;
    size_t count;
    const boardsolve_status status =
        operation == FILL_HOLES
            ? boardsolve_array_fill_holes(&l.array, l.values[0], l.values[255], p.connectivity,
                                          p.max_hole_size,
                                          p.includes_border ? BOARDSOLVE_INCLUDE_BORDER : 0, &count)
            : boardsolve_array_fill_label_holes(&l.array, l.values[0], p.connectivity,
                                                p.max_hole_size, &count);
    CHECK(status == BOARDSOLVE_OK && count == expected_count &&
              memcmp(actual, expected, l.bytes) == 0,
          "operation %d: %zu x %zu x %zu, connectivity %d, limit %zu, element size %zu: status %d",
          operation, p.slices, p.rows, p.cols, p.connectivity, p.max_hole_size,
          l.array.element_size, (int)status);
    release_pages(pages, span + 2 * page), free(expected);
    return count;
}

/* Two cells of a solid volume are background: one that is enclosed, and one of its 26 neighbours,
 * which has a path to the border. The pair lies within a word, then across words, then blocks. */
static void check_each_neighbour(int connectivity, size_t x, size_t limit) {
    static uint8_t cells[5][5][262];
    const int max_steps = connectivity == 6 ? 1 : connectivity == 18 ? 2 : 3;
    for (int offset = 0; offset < 27; offset++) {
        const int dz = offset / 9 - 1, dy = offset / 3 % 3 - 1, dx = offset % 3 - 1;
        if (offset == 13) continue;
        memset(cells, 1, sizeof cells);
        cells[2][2][x] = cells[2 + dz][2 + dy][x + dx] = 0;
        if (dz || dy) cells[2 + 2 * dz][2 + (dz ? dy : 2 * dy)][x + dx] = 0;
        else memset(&cells[2][2][dx < 0 ? 0 : x], 0, dx < 0 ? x : 262 - x);
        const size_t count =
            check_operation(FILL_HOLES, **cells, (problem){5, 5, 262, connectivity, limit, 0});
        CHECK(count == (abs(dz) + abs(dy) + abs(dx) > max_steps), "%d-connected, offset %d",
              connectivity, offset);
    }
}

/* Draws the outline of a random box. A box that is too thin comes out solid. */
static void draw_box(uint8_t *cells, problem p, uint8_t label) {
    const size_t shape[] = {p.slices, p.rows, p.cols};
    size_t low[3], high[3];
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = pick_below(shape[axis] / 2 + 1);
        high[axis] = shape[axis] - 1 - pick_below((shape[axis] - low[axis] + 1) / 2);
    }
    for (size_t z = low[0]; z <= high[0]; z++)
        for (size_t y = low[1]; y <= high[1]; y++)
            for (size_t x = low[2]; x <= high[2]; x++)
                if ((p.slices > 1 && (z == low[0] || z == high[0])) || y == low[1] ||
                    y == high[1] || x == low[2] || x == high[2])
                    cells[(z * p.rows + y) * p.cols + x] = label;
}

static void check_random_array(enum operation operation, const size_t max_shape[3]) {
    static const struct {
        int connectivity;
        unsigned percolation_percent;
    } kinds[] = {{4, 59}, {8, 41}, {6, 31}, {18, 14}, {26, 10}};
    const size_t kind = max_shape[0] == 1 ? pick_below(2) : 2 + pick_below(3);
    problem p = {1 + pick_below(max_shape[0]),
                 1 + pick_below(max_shape[1]),
                 1 + pick_below(max_shape[2]),
                 kinds[kind].connectivity,
                 pick_below(2) ? SIZE_MAX : pick_below(1 + pick_below(300)),
                 0};
    p.includes_border = operation == FILL_HOLES && p.max_hole_size != SIZE_MAX && pick_below(2);
    uint8_t *cells = allocate(count_cells(p));
    const unsigned percents[] = {kinds[kind].percolation_percent, 3, 97, 100};
    generate_noise(cells, count_cells(p), percents[pick_below(COUNT(percents))], 0, 1, state);
    for (size_t boxes = pick_below(6); boxes > 0; boxes--)
        draw_box(cells, p, (uint8_t)(1 + pick_below(4)));
    for (size_t i = pick_below(8); i > 0; i--)
        cells[pick_below(count_cells(p))] = (uint8_t)pick_below(5);
    check_operation(operation, cells, p);
    free(cells);
}

/* In `before` and `after`, each digit is a label. */
static void check_labels(size_t cols, const char *before, const char *after) {
    uint8_t cells[81];
    const size_t count = strlen(before);
    for (size_t i = 0; i < count; i++) cells[i] = (uint8_t)(before[i] - '0');
    check_operation(FILL_LABEL_HOLES, cells, (problem){1, count / cols, cols, 4, SIZE_MAX, 0});
    for (size_t i = 0; i < count; i++) CHECK(cells[i] == after[i] - '0', "%s: cell %zu", before, i);
}

int main(void) {
    /* A nested object survives, the innermost label wins, and a gap between two objects stays. */
    check_labels(5, "11111" "10001" "10301" "10001" "11111",
                 "11111" "11111" "11311" "11111" "11111");
    check_labels(6, "999999" "922209" "920209" "922209" "999999",
                 "999999" "922299" "922299" "922299" "999999");
    check_labels(6, "111222" "110022" "111222", "111222" "110022" "111222");
    /* A label that does not touch the hole encloses it. */
    check_labels(5, "99999" "92239" "92039" "92339" "99999",
                 "99999" "92239" "92939" "92339" "99999");
    /* The cavities of 1 and 2 each have 25 cells, so they tie. With a cell of 3, that of 2 is
     * larger. */
#define RINGS(hole, next)                                                  \
    "222222222" "211111112" "21" hole next "22212" "212222212" "212222212" \
    "212222212" "212222212" "211111112" "222222222"
    check_labels(9, RINGS("0", "2"), RINGS("0", "2"));
    check_labels(9, RINGS("0", "3"), RINGS("1", "3"));

    /* Deep nesting, wide and tall, in which labels recur. */
    for (size_t i = 0; i < 16; i++) {
        static uint8_t cells[60 * 700];
        const problem p = {1, i % 2 ? 700 : 60, i % 2 ? 60 : 700, i / 2 % 2 ? 4 : 8, SIZE_MAX, 0};
        generate_nested_labels(cells, p.rows, p.cols, 8 + i / 2);
        CHECK(check_operation(FILL_LABEL_HOLES, cells, p) > 0, "nested labels, case %zu", i);
    }

    const int connectivities[] = {6, 18, 26};
    const size_t columns[] = {2, 63, 64, 255, 256};
    for (size_t i = 0; i < 2 * COUNT(connectivities) * COUNT(columns); i++)
        check_each_neighbour(connectivities[i % 3], columns[i / 3 % COUNT(columns)],
                             i < 15 ? SIZE_MAX : 1);

    static const size_t max_shapes[][3] = {{1, 12, 12}, {1, 90, 90}, {1, 12, 700}, {1, 700, 12},
                                           {8, 8, 8},   {24, 24, 24}, {7, 7, 300},  {150, 7, 7}};
    for (size_t i = 0; i < 4000; i++)
        check_random_array(i / 8 % 2 ? FILL_HOLES : FILL_LABEL_HOLES,
                           max_shapes[i % COUNT(max_shapes)]);
}
