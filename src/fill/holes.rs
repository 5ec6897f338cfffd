//! Fills the holes of a mask with one value.

use super::options::{Border, Connectivity, FillRule, Holes, check_value};
use super::search::find_holes;
use super::{closed_border, small};
use crate::bitmap::{Bitmap, Layout, pack, write_back};
use crate::{Array, Board, Error, simd::get_level};

/// Fills the background regions that do not touch the border, and returns the number of cells
/// changed.
#[inline(always)]
pub fn fill_holes(board: &mut Board<'_>, rule: FillRule) -> Result<usize, Error> {
    if rule.open != rule.fill
        && let Some(filled_count) = fill_without_bitmap(board, rule)
    {
        return Ok(filled_count);
    }
    let connectivity = if rule.connectivity == Connectivity::Four { 4 } else { 8 };
    let holes = Holes { background: rule.open.into(), connectivity, max_size: rule.max_hole_size };
    fill_through_bitmap(
        Array::from_board(board.reborrow()),
        holes,
        Border::Exclude,
        rule.fill.into(),
    )
}

/// Stores `fill_value` to the cells of every hole, and returns their number.
///
/// ```
/// use boardsolve::{Array, Border, Holes, fill_array_holes};
///
/// let mut volume = [1000_u16; 27];
/// volume[13] = 0;
/// let mut array = Array::from_slice(&mut volume, &[3, 3, 3])?;
/// let holes = Holes { background: 0, connectivity: 6, max_size: usize::MAX };
/// assert_eq!(fill_array_holes(&mut array, holes, Border::Exclude, 1000)?, 1);
/// # Ok::<(), boardsolve::Error>(())
/// ```
pub fn fill_array_holes(
    array: &mut Array<'_>,
    holes: Holes,
    border: Border,
    fill_value: u64,
) -> Result<usize, Error> {
    if let (Ok(open), Ok(fill)) = (holes.background.try_into(), fill_value.try_into())
        && let (4 | 8, Border::Exclude, Some(mut board)) =
            (holes.connectivity, border, array.as_board())
    {
        let connectivity =
            if holes.connectivity == 4 { Connectivity::Four } else { Connectivity::Eight };
        return fill_holes(
            &mut board,
            FillRule { open, fill, connectivity, max_hole_size: holes.max_size },
        );
    }
    fill_through_bitmap(array.reborrow(), holes, border, fill_value)
}

/// Returns `None` unless one of the two kernels for boards without a size limit applies.
#[inline(always)]
fn fill_without_bitmap(board: &mut Board<'_>, rule: FillRule) -> Option<usize> {
    let (inner_rows, inner_columns) =
        (board.row_count().checked_sub(2)?, board.column_count().checked_sub(2)?);
    if rule.max_hole_size < inner_rows.saturating_mul(inner_columns) {
        return None;
    }
    if small::is_applicable(board) {
        Some(small::fill(board, rule))
    } else {
        closed_border::try_fill(board, rule)
    }
}

/// Out of line, so that small boards do not pay for its stack frame.
#[inline(never)]
fn fill_through_bitmap(
    mut array: Array<'_>,
    holes: Holes,
    border: Border,
    fill_value: u64,
) -> Result<usize, Error> {
    let criteria = holes.resolve(&array, border)?;
    check_value(&array, fill_value)?;
    if fill_value == holes.background {
        return Err(Error::SameValues);
    }
    let Some(criteria) = criteria else { return Ok(0) };
    let level = get_level();
    let layout = Layout::choose(&mut array, criteria.includes_border);
    Bitmap::with_layout(layout, |bitmap| {
        pack(level, &mut array, holes.background, bitmap);
        find_holes(level, bitmap, criteria)?;
        Ok(write_back(level, &mut array, fill_value, bitmap))
    })
}
