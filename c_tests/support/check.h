/* What every test program needs. Unlike assert, CHECK cannot be compiled out. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

/* The arguments after the condition are a printf format and its values. */
#define CHECK(condition, ...)                                               \
    do {                                                                    \
        if (condition) break;                                               \
        fprintf(stderr, "%s:%d: %s: ", __FILE__, __LINE__, #condition);     \
        fprintf(stderr, __VA_ARGS__);                                       \
        fputc('\n', stderr);                                                \
        exit(1);                                                            \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof *(array))

static inline void use_binary_output(void) {
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
}

/* solve or minesweeper. */
typedef void drop_in(char **board, int boardSize, int *boardColSize);

static inline void *allocate(size_t bytes) {
    void *memory = malloc(bytes + !bytes);
    CHECK(memory, "%zu bytes", bytes);
    return memory;
}

static inline void *allocate_zeros(size_t bytes) { return memset(allocate(bytes), 0, bytes); }

static inline void *copy_bytes(const void *source, size_t bytes) {
    return memcpy(allocate(bytes), source, bytes);
}

/* Gives each row its own allocation, so that valgrind sees a step outside one. */
static inline void run_on_rows(drop_in *operation, void *cells, size_t rows, size_t cols) {
    char **board = allocate(rows * sizeof *board);
    int width = (int)cols;
    for (size_t y = 0; y < rows; y++) board[y] = copy_bytes((char *)cells + y * cols, cols);
    operation(board, (int)rows, &width);
    for (size_t y = 0; y < rows; y++) {
        memcpy((char *)cells + y * cols, board[y], cols);
        free(board[y]);
    }
    free(board);
}

#endif
