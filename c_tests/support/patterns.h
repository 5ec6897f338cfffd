/* Seeded boards of 'O' and 'X', shared by the tests and the benchmark. */
#ifndef PATTERNS_H
#define PATTERNS_H

#include <stddef.h>
#include <stdint.h>

enum pattern {
    BLOBS,
    NOISE_30,
    NOISE_50,
    NOISE_60,
    NOISE_70,
    NOISE_90,
    ALL_BACKGROUND,
    CHECKERBOARD,
    SPIRAL,
    SNAKE,
    STAIRCASES,
    MAZE,
    PATTERN_COUNT
};

/* NULL past the last pattern. */
const char *get_pattern_name(int pattern);

/* The same seed gives the same board on every platform. */
void generate_pattern(int pattern, uint8_t *cells, size_t rows, size_t cols, uint64_t seed);

/* Concentric rectangles of the labels 1 to `label_count` in turn, with 0 between them. */
void generate_nested_labels(uint8_t *cells, size_t rows, size_t cols, size_t label_count);

/* `percent` of the cells become `value`, and the rest `other`. */
void generate_noise(uint8_t *cells, size_t count, unsigned percent, uint8_t value, uint8_t other,
                uint64_t seed);

/* A number below `bound`. Advances `state`. */
size_t generate_below(uint64_t *state, size_t bound);

#endif
