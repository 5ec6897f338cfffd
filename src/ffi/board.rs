//! The functions on one strided buffer of bytes.

use super::status::{Status, report_count};
use crate::{Board, Connectivity, Error, FillRule, count_mines, fill_holes};
use std::ffi::c_int;

/// Fills the holes of an image, in place.
///
/// A hole is a region of `open_value` cells that does not touch the border. Every other byte is
/// foreground and stays as it is.
///
/// - `cells` points at row 0, and row y starts at `cells + y * stride`. `stride` is in bytes and
///   may be negative; with one row it is ignored. Bytes between rows are never read or written,
///   so a crop of a larger image is safe, and a row that needs no change is never stored to. For
///   column-major data, swap `rows` and `cols` and pass the distance between columns as `stride`.
/// - `connectivity` says which of those cells are adjacent: 4 for those that share a side, 8 for
///   those that share a side or a corner.
/// - Holes of at most `max_hole_size` cells become `fill_value`. BOARDSOLVE_NO_LIMIT fills them
///   all, and 0 fills none.
/// - `filled` may be NULL. It receives the number of cells changed, which is 0 after an error.
///
/// Returns BOARDSOLVE_OK, or one of BOARDSOLVE_NULL_CELLS, BOARDSOLVE_ROWS_OVERLAP,
/// BOARDSOLVE_SIZE_OVERFLOW, BOARDSOLVE_BAD_CONNECTIVITY, BOARDSOLVE_SAME_VALUES and
/// BOARDSOLVE_NO_MEMORY with the buffer untouched. A board with zero rows or columns is OK, and
/// its `cells` may be NULL. It never aborts or prints.
///
/// Scratch memory is as for solve. With a size limit, a very noisy board of up to 200 x 200 may use
/// the heap too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardsolve_fill_holes(
    cells: *mut u8,
    rows: usize,
    cols: usize,
    stride: isize,
    open_value: u8,
    fill_value: u8,
    connectivity: c_int,
    max_hole_size: usize,
    filled: *mut usize,
) -> Status {
    // SAFETY: the caller passes the buffer described above.
    let board = unsafe { Board::from_strided(cells, rows, cols, stride) };
    let result = board.and_then(|mut board| {
        let rule = FillRule {
            open: open_value,
            fill: fill_value,
            connectivity: match connectivity {
                4 => Connectivity::Four,
                8 => Connectivity::Eight,
                _ => return Err(Error::BadConnectivity),
            },
            max_hole_size,
        };
        fill_holes(&mut board, rule)
    });
    // SAFETY: the caller passes NULL or the address of a size_t.
    unsafe { report_count(result, filled) }
}

/// Computes Minesweeper hints, in place: keeps each `mine_value` cell, and replaces every other
/// with `zero_value` plus the number of mines among its eight neighbours. ('*', '0') gives text,
/// and (255, 0) gives numbers.
///
/// `cells`, `rows`, `cols` and `stride` are as for boardsolve_fill_holes.
///
/// Returns BOARDSOLVE_OK, or one of BOARDSOLVE_NULL_CELLS, BOARDSOLVE_ROWS_OVERLAP,
/// BOARDSOLVE_SIZE_OVERFLOW, BOARDSOLVE_MINE_IS_COUNT and BOARDSOLVE_COUNT_OVERFLOW with the
/// buffer untouched. It never allocates, aborts or prints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardsolve_count_mines(
    cells: *mut u8,
    rows: usize,
    cols: usize,
    stride: isize,
    mine_value: u8,
    zero_value: u8,
) -> Status {
    // SAFETY: the caller passes the buffer described for `boardsolve_fill_holes`.
    let board = unsafe { Board::from_strided(cells, rows, cols, stride) };
    board.and_then(|mut board| count_mines(&mut board, mine_value, zero_value)).into()
}
