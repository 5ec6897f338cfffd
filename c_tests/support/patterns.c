#include "patterns.h"

#include <string.h>

const char *get_pattern_name(int pattern) {
    static const char *const names[PATTERN_COUNT] = {
        "blobs",    "noise 30%",    "noise 50%", "noise 60%", "noise 70%",  "noise 90%",
        "all background", "checkerboard", "spiral",    "snake",     "staircases", "maze"};
    return pattern < PATTERN_COUNT ? names[pattern] : NULL;
}

/* SplitMix64. */
size_t generate_below(uint64_t *state, size_t bound) {
    uint64_t z = *state += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return (size_t)((z ^ z >> 31) % bound);
}

void generate_noise(uint8_t *cells, size_t count, unsigned percent, uint8_t value, uint8_t other,
                uint64_t seed) {
    for (size_t i = 0; i < count; i++) cells[i] = generate_below(&seed, 100) < percent ? value : other;
}

static size_t get_lattice_height(size_t y, size_t x, uint64_t seed) {
    uint64_t state = (seed * 1000003 + y) * 1000003 + x;
    return generate_below(&state, 256);
}

/* Random heights on a coarse lattice, interpolated and cut at half height; 2% of cells flip. */
static void generate_blobs(uint8_t *cells, size_t rows, size_t cols, uint64_t seed) {
    const size_t side = 24;
    uint64_t speckle = seed;
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < cols; x++) {
            size_t height = 0;
            for (size_t corner = 0; corner < 4; corner++) {
                size_t down = corner / 2, right = corner % 2;
                height += get_lattice_height(y / side + down, x / side + right, seed) *
                          (down ? y % side : side - y % side) *
                          (right ? x % side : side - x % side);
            }
            int is_background = height < 140 * side * side;
            cells[y * cols + x] = is_background != (generate_below(&speckle, 50) == 0) ? 'O' : 'X';
        }
}

/* One corridor that enters at the top left and winds inwards. */
static void generate_spiral(uint8_t *cells, size_t rows, size_t cols) {
    if (rows < 3 || cols < 3) return;
    size_t top = 1, bottom = rows - 2, left = 1, right = cols - 2;
    for (;;) {
        for (size_t x = left == 1 ? 0 : left - 2; x <= right; x++) cells[top * cols + x] = 'O';
        for (size_t y = top; y <= bottom; y++) cells[y * cols + right] = 'O';
        if (top + 2 > bottom || left + 2 > right) return;
        for (size_t x = left; x <= right; x++) cells[bottom * cols + x] = 'O';
        for (size_t y = top + 2; y <= bottom; y++) cells[y * cols + left] = 'O';
        top += 2, bottom -= 2, left += 2, right -= 2;
        if (top > bottom || left > right) return;
    }
}

/* One corridor that runs down and up the odd columns. */
static void generate_snake(uint8_t *cells, size_t rows, size_t cols) {
    if (rows < 3 || cols < 3) return;
    cells[1] = 'O';
    for (size_t x = 1; x + 1 < cols; x += 2) {
        for (size_t y = 1; y + 1 < rows; y++) cells[y * cols + x] = 'O';
        if (x + 3 < cols) cells[(x % 4 == 1 ? rows - 2 : 1) * cols + x + 1] = 'O';
    }
}

/* A depth-first maze with one entrance. Each node stores its direction of entry until it is
 * finished, so the search needs no stack. */
static void generate_maze(uint8_t *cells, size_t rows, size_t cols, uint64_t seed) {
    if (rows < 3 || cols < 3) return;
    const ptrdiff_t steps[4] = {1, -1, (ptrdiff_t)cols, -(ptrdiff_t)cols};
    uint8_t *const entrance = cells + cols + 1, *node = entrance;
    cells[1] = *entrance = 'O';
    for (;;) {
        size_t y = (size_t)(node - cells) / cols, x = (size_t)(node - cells) % cols, count = 0;
        const int inside[4] = {x + 3 < cols, x > 1, y + 3 < rows, y > 1};
        uint8_t directions[4];
        for (uint8_t direction = 0; direction < 4; direction++)
            if (inside[direction] && node[2 * steps[direction]] == 'X') directions[count++] = direction;
        if (count > 0) {
            uint8_t direction = directions[generate_below(&seed, count)];
            node[steps[direction]] = 'O';
            node += 2 * steps[direction];
            *node = direction;
        } else if (node == entrance) {
            return;
        } else {
            ptrdiff_t back = 2 * steps[*node];
            *node = 'O';
            node -= back;
        }
    }
}

static void reverse_cells(uint8_t *cells, size_t count) {
    for (size_t i = 0; i < count / 2; i++) {
        uint8_t saved = cells[i];
        cells[i] = cells[count - 1 - i];
        cells[count - 1 - i] = saved;
    }
}

void generate_pattern(int pattern, uint8_t *cells, size_t rows, size_t cols, uint64_t seed) {
    static const unsigned background_percent[] = {
        [NOISE_30] = 30, [NOISE_50] = 50, [NOISE_60] = 60, [NOISE_70] = 70, [NOISE_90] = 90};
    memset(cells, pattern == ALL_BACKGROUND ? 'O' : 'X', rows * cols);
    switch (pattern) {
    case ALL_BACKGROUND: break;
    case BLOBS: generate_blobs(cells, rows, cols, seed); break;
    case SPIRAL: generate_spiral(cells, rows, cols); break;
    case SNAKE: generate_snake(cells, rows, cols); break;
    case MAZE: generate_maze(cells, rows, cols, seed); break;
    case CHECKERBOARD:
    case STAIRCASES:
        for (size_t y = 0; y < rows; y++)
            for (size_t x = 0; x < cols; x++)
                if ((x + y) % (pattern == STAIRCASES ? 3 : 2)) cells[y * cols + x] = 'O';
        break;
    default: generate_noise(cells, rows * cols, background_percent[pattern], 'O', 'X', seed);
    }
    /* Mirrors, so that the regular patterns vary with the seed too. */
    if (seed & 1) reverse_cells(cells, rows * cols);
    if (seed & 2)
        for (size_t y = 0; y < rows; y++) reverse_cells(cells + y * cols, cols);
}

void generate_nested_labels(uint8_t *cells, size_t rows, size_t cols, size_t label_count) {
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < cols; x++) {
            const size_t row_depth = 2 * y < rows ? y : rows - 1 - y,
                         column_depth = 2 * x < cols ? x : cols - 1 - x,
                         depth = row_depth < column_depth ? row_depth : column_depth;
            cells[y * cols + x] = depth % 2 ? 0 : (uint8_t)(1 + depth / 2 % label_count);
        }
}
