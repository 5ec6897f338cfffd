//! Boards that fit in registers, where setting up a bitmap would cost more than the search.
//!
//! The marker is dilated in every direction at once until it stops growing. When that happens is
//! unpredictable, so it is dilated several times between checks.

use super::options::{Connectivity, FillRule};
use crate::Board;
use crate::simd::{compare_to_bitmask, get_level, iter_set_bits, store_masked};
use fearless_simd::{dispatch, prelude::*, u32x16};

#[inline(always)]
pub fn is_applicable(board: &Board<'_>) -> bool {
    (3..=32).contains(&board.row_count()) && (3..=32).contains(&board.column_count())
}

/// Fills every hole, and counts their cells.
#[inline(always)]
pub fn fill(board: &mut Board<'_>, rule: FillRule) -> usize {
    if board.row_count() <= 8 && board.column_count() <= 8 {
        dispatch!(get_level(), simd => fill_in_one_word(simd, board.reborrow(), rule))
    } else {
        dispatch!(get_level(), simd => fill_in_two_vectors(simd, board.reborrow(), rule))
    }
}

/// The bits of one row that are off the border.
#[inline(always)]
fn get_inner_columns(board: &Board<'_>) -> u32 {
    (1 << (board.column_count() - 1)) - 2
}

/// One byte per row. A shift that wraps to the next row lands on a border cell or on padding.
#[inline(always)]
fn fill_in_one_word<S: Simd>(simd: S, mut board: Board<'_>, rule: FillRule) -> usize {
    let row_count = board.row_count();
    // Lets the compiler drop the code for other sizes.
    assert!((3..=8).contains(&row_count) && (3..=8).contains(&board.column_count()));
    let mut cells = 0;
    for y in (0..row_count).rev() {
        cells = cells << 8 | compare_to_bitmask::<S, 1>(simd, board.row(y), rule.open.into());
    }
    let inner_rows = 0x0101_0101_0101_0100 & u64::MAX >> (72 - 8 * row_count);
    let mut marker = cells & !(inner_rows * u64::from(get_inner_columns(&board)));
    let mut previous = !marker;
    while marker != previous {
        for _ in 1..row_count {
            let dilated = marker | marker << 1 | marker >> 1;
            let source = if rule.connectivity == Connectivity::Eight { dilated } else { marker };
            (previous, marker) = (marker, cells & (dilated | source << 8 | source >> 8));
        }
    }
    let (holes, mut dummy) = (cells ^ marker, [0; 8]);
    for y in 1..row_count - 1 {
        let bits = holes >> (8 * y) & 0xff;
        store_masked::<S, 1>(
            simd,
            board.row_mut_if(y, bits != 0, &mut dummy),
            bits,
            rule.fill.into(),
        );
    }
    holes.count_ones() as usize
}

/// One lane per row. A carry takes the marker to one end of its run in a single step.
#[inline(always)]
fn fill_in_two_vectors<S: Simd>(simd: S, mut board: Board<'_>, rule: FillRule) -> usize {
    assert!(is_applicable(&board));
    let mut rows = [0; 32];
    for (y, bits) in rows.iter_mut().enumerate().take(board.row_count()) {
        *bits = compare_to_bitmask::<S, 1>(simd, board.row(y), rule.open.into()) as u32;
    }
    let cells = [u32x16::from_slice(simd, &rows[..16]), u32x16::from_slice(simd, &rows[16..])];
    let zero = u32x16::splat(simd, 0);
    let mut marker = [zero; 2];
    for half in 0..2 {
        let y = u32x16::from_fn(simd, |lane| (16 * half + lane) as u32);
        let is_border = y.simd_eq(0) | y.simd_eq(board.row_count() as u32 - 1);
        marker[half] = cells[half] & is_border.select(!zero, !zero ^ get_inner_columns(&board));
    }
    let mut previous = [zero; 2];
    while ((marker[0] ^ previous[0]) | (marker[1] ^ previous[1])).simd_eq(0).any_false() {
        for _ in 0..5 {
            previous = marker;
            let [top, bottom] = marker;
            let dilated = [top | top << 1 | top >> 1, bottom | bottom << 1 | bottom >> 1];
            let [top, bottom] =
                if rule.connectivity == Connectivity::Eight { dilated } else { marker };
            let vertical = [
                zero.slide::<15>(top) | top.slide::<1>(bottom),
                top.slide::<15>(bottom) | bottom.slide::<1>(zero),
            ];
            for half in 0..2 {
                marker[half] =
                    cells[half] & (dilated[half] | vertical[half] | !(cells[half] + marker[half]));
            }
        }
    }
    let mut rows_with_holes = 0;
    for half in 0..2 {
        let holes = cells[half] ^ marker[half];
        holes.store_slice(&mut rows[16 * half..][..16]);
        rows_with_holes |= holes.simd_ne(0).to_bitmask() << (16 * half);
    }
    let mut filled_count = 0;
    for y in iter_set_bits(rows_with_holes) {
        store_masked::<S, 1>(simd, board.row_mut(y), rows[y].into(), rule.fill.into());
        filled_count += rows[y].count_ones() as usize;
    }
    filled_count
}
