//! The two functions with LeetCode's signature.

use super::errno::{get_errno, set_errno};
use crate::{Board, FillRule, count_mines, fill_holes};
use std::ffi::{c_char, c_int};
use std::{process, slice};

/// Surrounded regions (LeetCode 130): turns every 'O' that has no path to the border, moving up,
/// down, left or right through 'O' cells, into 'X'. Every other byte is foreground and stays as it
/// is.
///
/// - `board` points at `boardSize` row pointers.
/// - `boardColSize[0]` is the length of every row. No other element is read, so the address of
///   one int will do.
/// - Rows need no terminator: no byte outside a row is read or written.
/// - A row that needs no change is never stored to, so it may be a string literal, and may stand
///   in `board` more than once. A row that does change must overlap no other.
///
/// With zero rows or zero columns nothing happens, and with zero rows no pointer is read. A
/// negative size, or a NULL `board`, `boardColSize` or row, sets errno to EINVAL and leaves the
/// board untouched. Success leaves errno as it was.
///
/// Boards up to 200 x 200 use no heap. Larger ones take at most 3 bits per cell or 1 MiB,
/// whichever is more, for real images. Dense noise, a maze or a board of very few rows may take up
/// to 2 bytes per cell, and 4 beyond 2^31 cells. If an allocation fails, this function prints one
/// line to stderr and aborts; boardsolve_fill_holes returns a status instead.
#[unsafe(no_mangle)]
#[allow(non_snake_case)]
pub unsafe extern "C" fn solve(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
) {
    let operation = |board: &mut Board<'_>| {
        if let Err(error) = fill_holes(board, FillRule::SURROUNDED_REGIONS) {
            eprintln!("boardsolve: solve: {error}");
            process::abort();
        }
    };
    // SAFETY: the rules above are what `with_board` requires.
    unsafe { with_board(board, boardSize, boardColSize, operation) }
}

/// Minesweeper hints (UVa 10189): keeps each '*', and replaces every other byte with the digit,
/// '0' to '8', that counts the mines among its eight neighbours.
///
/// The arguments and errno follow the rules of solve. It never allocates.
#[unsafe(no_mangle)]
#[allow(non_snake_case)]
pub unsafe extern "C" fn minesweeper(
    board: *mut *mut c_char,
    boardSize: c_int,
    boardColSize: *mut c_int,
) {
    let operation =
        |board: &mut Board<'_>| count_mines(board, b'*', b'0').expect("'*' is not a digit");
    // SAFETY: the rules of `solve` are what `with_board` requires.
    unsafe { with_board(board, boardSize, boardColSize, operation) }
}

/// Runs `operation` on the board that the arguments describe, or sets errno.
///
/// # Safety
/// Pointers that are not null must be valid as `solve` documents.
#[inline(always)]
unsafe fn with_board(
    board: *mut *mut c_char,
    rows: c_int,
    width: *const c_int,
    operation: impl FnOnce(&mut Board<'_>),
) {
    let report_invalid = || set_errno(libc::EINVAL);
    if rows == 0 {
        return;
    }
    if board.is_null() || width.is_null() {
        return report_invalid();
    }
    // SAFETY: `width` is not null, so it points at an int.
    let cols = unsafe { *width };
    let (Ok(rows), Ok(cols)) = (usize::try_from(rows), usize::try_from(cols)) else {
        return report_invalid();
    };
    // Empty rows may be null: `malloc(0)` can return that.
    if cols == 0 {
        return;
    }
    // SAFETY: `board` is not null, so it points at `rows` pointers, each null or a valid row.
    let view = unsafe { Board::from_pointers(slice::from_raw_parts(board.cast(), rows), cols) };
    let Ok(mut view) = view else {
        return report_invalid();
    };
    // `malloc` may set errno even when it succeeds.
    let saved = get_errno();
    operation(&mut view);
    set_errno(saved);
}
