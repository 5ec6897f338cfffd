//! Boards without a border seed that leads inwards, such as an image in a frame.
//!
//! Every background cell off the border is then in a hole, so one pass over memory does the work
//! of packing and write-back. Most other boards show a seed within their first few cells.

use super::options::{Connectivity, FillRule};
use crate::Board;
use crate::simd::{ByteVector, get_level, with_widest_vector};
use fearless_simd::{dispatch, prelude::*};

/// Fills every hole and counts their cells, or returns `None` if the board is not of this kind.
#[inline(never)]
pub fn try_fill(board: &mut Board<'_>, rule: FillRule) -> Option<usize> {
    let width = board.column_count().saturating_sub(2);
    (width > 0 && board.row_count() > 2 && is_closed(board, rule)).then(|| {
        dispatch!(get_level(), simd => with_widest_vector!(width, |V, N| {
            fill::<_, V<_>, N>(simd, board.reborrow(), rule)
        }))
    })
}

/// Whether no background cell on the border is adjacent to one off it.
fn is_closed(board: &Board<'_>, rule: FillRule) -> bool {
    let (bottom, right) = (board.row_count() - 1, board.column_count() - 1);
    let (background, reach) = (rule.open, usize::from(rule.connectivity == Connectivity::Eight));
    let is_row_closed = |border: &[u8], inside: &[u8]| {
        (1 - reach..=1 + reach).all(|first| {
            let pairs = border[first..].iter().zip(&inside[1..right]);
            // No early exit, so that the loop vectorises.
            !pairs
                .fold(false, |has_seed, (&a, &b)| has_seed | (a == background) & (b == background))
        })
    };
    let is_side_closed = |y: usize, border: usize, inside: usize| {
        board.row(y)[inside] != background
            || (y - reach..=y + reach).all(|y| board.row(y)[border] != background)
    };
    is_row_closed(board.row(0), board.row(1))
        && is_row_closed(board.row(bottom), board.row(bottom - 1))
        && (1..bottom).all(|y| is_side_closed(y, 0, 1) && is_side_closed(y, right, right - 1))
}

/// Fills every background cell off the border, `N` at a time, and counts them.
#[inline(always)]
fn fill<S: Simd, V: ByteVector<S>, const N: usize>(
    simd: S,
    mut board: Board<'_>,
    rule: FillRule,
) -> usize {
    let (right, fill_value) = (board.column_count() - 1, V::splat(simd, rule.fill));
    let mut filled_count = 0;
    for y in 1..board.row_count() - 1 {
        let cells = &board.row(y)[1..right];
        // The last vector overlaps the one before it, so it is loaded before that is stored.
        let (last_start, end) = (cells.len() - N, (cells.len() - 1) / N * N);
        let last = V::load_first::<N>(simd, &cells[last_start..]);
        let last_holes = find_holes::<S, V, N>(last, rule);
        let mut start = 0;
        while start < end
            && find_holes::<S, V, N>(V::load_first::<N>(simd, &cells[start..]), rule) == 0
        {
            start += N;
        }
        if start == end && last_holes == 0 {
            continue;
        }
        let cells = &mut board.row_mut(y)[1..right];
        for chunk in cells[start..end].as_chunks_mut::<N>().0 {
            let before = V::load_first::<N>(simd, chunk);
            before.simd_eq(rule.open).select(fill_value, before).store_first::<N>(chunk);
            filled_count += find_holes::<S, V, N>(before, rule).count_ones() as usize;
        }
        last.simd_eq(rule.open).select(fill_value, last).store_first::<N>(&mut cells[last_start..]);
        filled_count += (last_holes >> (end - last_start)).count_ones() as usize;
    }
    filled_count
}

/// One bit for each of the first `N` lanes that is background.
#[inline(always)]
fn find_holes<S: Simd, V: ByteVector<S>, const N: usize>(cells: V, rule: FillRule) -> u64 {
    cells.compare::<1>(rule.open.into()) & u64::MAX >> (64 - N)
}
