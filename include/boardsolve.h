/*
 * boardsolve: hole filling and Minesweeper hints on grids, in place.
 *
 * Link with -lboardsolve. There is nothing to set up or to free. Define BOARDSOLVE_NO_DROP_IN before
 * this header to hide the names solve and minesweeper.
 *
 * Every function is reentrant, takes no lock of its own, starts no threads and runs on a 64 KiB
 * stack. Scratch memory comes from malloc; a call that needs none is safe in a signal handler. Calls
 * on different cells may run at once; nothing else may use the cells while a call works on them.
 * Time is linear in the number of cells, whatever they hold, unless a function says otherwise.
 *
 * Generated from src/ffi by `make header`. Do not edit.
 */

#ifndef BOARDSOLVE_H
#define BOARDSOLVE_H

#include <stddef.h>
#include <stdint.h>

/** As `max_hole_size`: fill every hole. */
#define BOARDSOLVE_NO_LIMIT SIZE_MAX

/** The release of this header. boardsolve_version gives that of the library. */
#define BOARDSOLVE_VERSION_MAJOR 0
#define BOARDSOLVE_VERSION_MINOR 2
#define BOARDSOLVE_VERSION_PATCH 0

/**
 * A flag of boardsolve_array_fill_holes: also fill the background components that touch the
 * border, if they have at most `max_hole_size` cells.
 */
#define BOARDSOLVE_INCLUDE_BORDER 1

/**
 * The result of a call, a 32-bit integer. The numbers never change. After any status but
 * BOARDSOLVE_OK, the buffer is untouched.
 */
enum boardsolve_status
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  /**
   * Success.
   */
  BOARDSOLVE_OK = 0,
  /**
   * `array` is NULL; or `cells` or `data` is NULL, and there are cells.
   */
  BOARDSOLVE_NULL_CELLS = 1,
  /**
   * There is more than one row, and `stride`, less its sign, is below `cols`.
   */
  BOARDSOLVE_ROWS_OVERLAP = 2,
  /**
   * The cells would span more than PTRDIFF_MAX bytes.
   */
  BOARDSOLVE_SIZE_OVERFLOW = 3,
  /**
   * `connectivity` is not 4 or 8 in 2-D, or not 6, 18 or 26 in 3-D.
   */
  BOARDSOLVE_BAD_CONNECTIVITY = 4,
  /**
   * `fill_value` equals `open_value` or `background`.
   */
  BOARDSOLVE_SAME_VALUES = 5,
  /**
   * `mine_value` is among the nine counts, `zero_value` to `zero_value + 8`.
   */
  BOARDSOLVE_MINE_IS_COUNT = 6,
  /**
   * `zero_value + 8` is above 255.
   */
  BOARDSOLVE_COUNT_OVERFLOW = 7,
  /**
   * The scratch memory could not be allocated.
   */
  BOARDSOLVE_NO_MEMORY = 8,
  /**
   * `element_size` is not 1, 2, 4 or 8.
   */
  BOARDSOLVE_BAD_ELEMENT_SIZE = 9,
  /**
   * `dimension_count` is neither 2 nor 3.
   */
  BOARDSOLVE_BAD_DIMENSION_COUNT = 10,
  /**
   * A stride, less its sign, is below the span of the smaller ones or the size of an element.
   */
  BOARDSOLVE_ELEMENTS_OVERLAP = 11,
  /**
   * `background` or `fill_value` does not fit in `element_size` bytes.
   */
  BOARDSOLVE_VALUE_TOO_WIDE = 12,
  /**
   * `flags` has a bit other than BOARDSOLVE_INCLUDE_BORDER.
   */
  BOARDSOLVE_UNKNOWN_FLAG = 13,
  /**
   * BOARDSOLVE_INCLUDE_BORDER is set, and `max_hole_size` is BOARDSOLVE_NO_LIMIT.
   */
  BOARDSOLVE_BORDER_WITHOUT_LIMIT = 14,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum boardsolve_status boardsolve_status;
#else
typedef int32_t boardsolve_status;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * An image or a volume of unsigned integers. Signed integers work too, as their bit patterns.
 *
 * The element at (i, j, k) is at `(char *)data + i * strides[0] + j * strides[1] + k *
 * strides[2]`. Nothing needs to be aligned. Bytes between elements are never read or written. Any
 * contiguous axis is as fast as any other; an array with none, such as an alpha channel, is
 * slower.
 *
 * In order of size, each stride must step over all that the smaller ones span, as in any slice of
 * a contiguous array. The stride of an axis of length 1 is ignored. An array with an axis of
 * length 0 is empty, and its `data` may be NULL.
 */
typedef struct boardsolve_array {
  /**
   * The element at index 0 of every axis.
   */
  void *data;
  /**
   * 1, 2, 4 or 8 bytes.
   */
  size_t element_size;
  /**
   * 2 or 3. Only that many entries of `shape` and `strides` are read.
   */
  size_t dimension_count;
  size_t shape[3];
  /**
   * In bytes: any sign, any axis order.
   */
  ptrdiff_t strides[3];
} boardsolve_array;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Returns the release, such as "0.2.0". The string is static: do not free it.
 */
const char *boardsolve_version(void);

/**
 * Returns the instruction set in use: "avx512", "avx2", "sse4.2", "sse2", "neon" or "portable".
 * The string is static: do not free it.
 *
 * "avx512" needs the extensions of Intel's Ice Lake or AMD's Zen 4; earlier AVX-512 CPUs get
 * "avx2". The library uses the best one that the CPU has. To cap it, set the environment variable
 * BOARDSOLVE_SIMD to one of these names, in either case. It is read once, when first needed. A
 * name from another architecture, or any other value, is ignored. On x86-64 and aarch64, where
 * every CPU has vectors, "portable" gives "sse2" and "neon". A library that was compiled for a
 * newer CPU never goes below that CPU's level. Results never depend on the level.
 */
const char *boardsolve_simd_level(void);

/**
 * Fills the holes of an image or a volume, in place.
 *
 * A hole is a connected component of `background` elements that has at most `max_hole_size` cells
 * and does not touch the border. In a volume the border is all six faces, so a volume one cell
 * thick has no holes. Each hole becomes `fill_value`, and nothing else changes.
 *
 * - `connectivity` is that of the background: 4 or 8 in 2-D; 6, 18 or 26 in 3-D.
 * - `max_hole_size` may be BOARDSOLVE_NO_LIMIT, unless BOARDSOLVE_INCLUDE_BORDER is set.
 * - `flags` is 0 or BOARDSOLVE_INCLUDE_BORDER. With that flag and the two values swapped, the
 *   call removes small objects.
 * - `filled_count` may be NULL. It receives the number of cells changed, or 0 after an error.
 *
 * Returns BOARDSOLVE_OK, or a status that names the faulty argument, or BOARDSOLVE_NO_MEMORY. It
 * never aborts or prints.
 *
 * Scratch memory is 2 bits per cell, with each row padded to a multiple of 256 cells. A size limit
 * or a winding path adds about 4 bytes for each run of background cells that has no neighbour in
 * the row above, and 2 bytes for each cell of one padded row or, in a volume, of one padded slice.
 */
boardsolve_status boardsolve_array_fill_holes(const struct boardsolve_array *array,
                                              uint64_t background,
                                              uint64_t fill_value,
                                              int connectivity,
                                              size_t max_hole_size,
                                              uint32_t flags,
                                              size_t *filled_count);

/**
 * Fills the holes of a label image or volume, in place. Every value but `background` is a label.
 *
 * A cavity of label L is a connected component of the cells that are not L, which does not touch
 * the border. Each hole takes the label of the smallest cavity that contains it, by cell count. If
 * there is none, or a tie, it stays. A cell that is not background never changes. So a nested
 * object survives, the innermost label wins, and a gap between two objects stays open.
 *
 * Holes, the arguments and the result are as for boardsolve_array_fill_holes.
 *
 * Time is linear in the number of cells, n, unless many labels have large cavities. At worst it
 * is O(n log^2 n), whatever the number of labels.
 *
 * Scratch memory is 2 bits per cell, padded as above; 4 bytes for each cell of one padded row or
 * slice; and at most 200 bytes for each run of enclosed background, counting a run once per 64
 * cells. A label with large cavities adds as much again for those, and at most 8 bytes per cell.
 * Many such labels add at most 300 bytes for each run of equal cells, and 120 for each pair of
 * adjacent runs.
 */
boardsolve_status boardsolve_array_fill_label_holes(const struct boardsolve_array *array,
                                                    uint64_t background,
                                                    int connectivity,
                                                    size_t max_hole_size,
                                                    size_t *filled_count);

/**
 * Fills the holes of an image, in place.
 *
 * A hole is a region of `open_value` cells that does not touch the border. Every other byte is
 * foreground and stays as it is.
 *
 * - `cells` points at row 0, and row y starts at `cells + y * stride`. `stride` is in bytes and
 *   may be negative; with one row it is ignored. Bytes between rows are never read or written,
 *   so a crop of a larger image is safe, and a row that needs no change is never stored to. For
 *   column-major data, swap `rows` and `cols` and pass the distance between columns as `stride`.
 * - `connectivity` says which of those cells are adjacent: 4 for those that share a side, 8 for
 *   those that share a side or a corner.
 * - Holes of at most `max_hole_size` cells become `fill_value`. BOARDSOLVE_NO_LIMIT fills them
 *   all, and 0 fills none.
 * - `filled` may be NULL. It receives the number of cells changed, which is 0 after an error.
 *
 * Returns BOARDSOLVE_OK, or one of BOARDSOLVE_NULL_CELLS, BOARDSOLVE_ROWS_OVERLAP,
 * BOARDSOLVE_SIZE_OVERFLOW, BOARDSOLVE_BAD_CONNECTIVITY, BOARDSOLVE_SAME_VALUES and
 * BOARDSOLVE_NO_MEMORY with the buffer untouched. A board with zero rows or columns is OK, and
 * its `cells` may be NULL. It never aborts or prints.
 *
 * Scratch memory is as for solve. With a size limit, a very noisy board of up to 200 x 200 may use
 * the heap too.
 */
boardsolve_status boardsolve_fill_holes(uint8_t *cells,
                                        size_t rows,
                                        size_t cols,
                                        ptrdiff_t stride,
                                        uint8_t open_value,
                                        uint8_t fill_value,
                                        int connectivity,
                                        size_t max_hole_size,
                                        size_t *filled);

/**
 * Computes Minesweeper hints, in place: keeps each `mine_value` cell, and replaces every other
 * with `zero_value` plus the number of mines among its eight neighbours. ('*', '0') gives text,
 * and (255, 0) gives numbers.
 *
 * `cells`, `rows`, `cols` and `stride` are as for boardsolve_fill_holes.
 *
 * Returns BOARDSOLVE_OK, or one of BOARDSOLVE_NULL_CELLS, BOARDSOLVE_ROWS_OVERLAP,
 * BOARDSOLVE_SIZE_OVERFLOW, BOARDSOLVE_MINE_IS_COUNT and BOARDSOLVE_COUNT_OVERFLOW with the
 * buffer untouched. It never allocates, aborts or prints.
 */
boardsolve_status boardsolve_count_mines(uint8_t *cells,
                                         size_t rows,
                                         size_t cols,
                                         ptrdiff_t stride,
                                         uint8_t mine_value,
                                         uint8_t zero_value);

#if !defined(BOARDSOLVE_NO_DROP_IN)
/**
 * Surrounded regions (LeetCode 130): turns every 'O' that has no path to the border, moving up,
 * down, left or right through 'O' cells, into 'X'. Every other byte is foreground and stays as it
 * is.
 *
 * - `board` points at `boardSize` row pointers.
 * - `boardColSize[0]` is the length of every row. No other element is read, so the address of
 *   one int will do.
 * - Rows need no terminator: no byte outside a row is read or written.
 * - A row that needs no change is never stored to, so it may be a string literal, and may stand
 *   in `board` more than once. A row that does change must overlap no other.
 *
 * With zero rows or zero columns nothing happens, and with zero rows no pointer is read. A
 * negative size, or a NULL `board`, `boardColSize` or row, sets errno to EINVAL and leaves the
 * board untouched. Success leaves errno as it was.
 *
 * Boards up to 200 x 200 use no heap. Larger ones take at most 3 bits per cell or 1 MiB,
 * whichever is more, for real images. Dense noise, a maze or a board of very few rows may take up
 * to 2 bytes per cell, and 4 beyond 2^31 cells. If an allocation fails, this function prints one
 * line to stderr and aborts; boardsolve_fill_holes returns a status instead.
 */
void solve(char **board, int boardSize, int *boardColSize);
#endif

#if !defined(BOARDSOLVE_NO_DROP_IN)
/**
 * Minesweeper hints (UVa 10189): keeps each '*', and replaces every other byte with the digit,
 * '0' to '8', that counts the mines among its eight neighbours.
 *
 * The arguments and errno follow the rules of solve. It never allocates.
 */
void minesweeper(char **board, int boardSize, int *boardColSize);
#endif

/**
 * Returns an English phrase that names the cause of a status, or "unknown status" for any other
 * number. Never NULL. The string is static: do not free it.
 */
const char *boardsolve_status_message(int status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BOARDSOLVE_H */
