#include "suites.h"

#include "check.h"
#include "patterns.h"

static void visit_every_board_up_to_4x5(board_visitor *visit) {
    uint8_t cells[20];
    for (size_t rows = 1; rows <= 4; rows++)
        for (size_t cols = 1; cols <= 5; cols++)
            for (size_t bits = 0; bits < (size_t)1 << rows * cols; bits++) {
                for (size_t i = 0; i < rows * cols; i++) cells[i] = bits >> i & 1 ? 'O' : 'X';
                visit(cells, rows, cols);
            }
}

static void visit_pattern(board_visitor *visit, int pattern, size_t rows, size_t cols, uint64_t seed) {
    uint8_t *cells = allocate(rows * cols);
    generate_pattern(pattern, cells, rows, cols, seed);
    visit(cells, rows, cols);
    free(cells);
}

static void visit_other_bytes(board_visitor *visit) {
    uint64_t state = 1;
    uint8_t cells[100 * 100];
    for (size_t side = 3; side <= 100; side++) {
        for (size_t i = 0; i < side * side; i++) {
            uint8_t byte = (uint8_t)generate_below(&state, 256);
            cells[i] = byte == 'A' || generate_below(&state, 2) ? 'O' : byte;
        }
        visit(cells, side, side);
    }
}

void visit_every_suite(board_visitor *visit) {
    visit_every_board_up_to_4x5(visit);
    for (size_t cols = 1; cols <= 600; cols++) {
        visit_pattern(visit, NOISE_60, 3 + cols % 37, cols, cols);
        visit_pattern(visit, (int)(cols % PATTERN_COUNT), 40, cols, cols / PATTERN_COUNT);
    }
    for (size_t rows = 1; rows <= 34; rows++)
        for (size_t cols = 1; cols <= 34; cols++) {
            visit_pattern(visit, NOISE_60, rows, cols, rows * 100 + cols);
            visit_pattern(visit, MAZE, rows, cols, rows + cols);
        }
    static const size_t shapes[][2] = {{100, 100}, {200, 200}, {129, 513}, {1500, 40}, {641, 1030}};
    for (int pattern = 0; pattern < PATTERN_COUNT; pattern++)
        for (size_t i = 0; i < COUNT(shapes); i++)
            visit_pattern(visit, pattern, shapes[i][0], shapes[i][1], i);
    for (int pattern = NOISE_50; pattern <= SPIRAL; pattern++) {
        visit_pattern(visit, pattern, 70000, 3, 0);
        visit_pattern(visit, pattern, 3, 70000, 0);
    }
    visit_other_bytes(visit);
}
