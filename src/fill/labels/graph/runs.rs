//! The runs of equal cells in a row.

use crate::simd::{ByteVector, iter_set_bits};
use crate::view::{Row, with_element_size};
use crate::{Array, Error};
use fearless_simd::{Level, dispatch, prelude::*, u8x64};

/// A run starts where the one before it ends.
#[derive(Clone, Copy)]
pub struct LabelRun {
    pub end: usize,
    pub label: u64,
    /// 0 until the run has a node.
    pub node: isize,
}

/// Replaces `runs` with those of row `y` of slice `z`.
#[inline(never)]
pub fn split_row(
    level: Level,
    array: &Array<'_>,
    [z, y]: [usize; 2],
    background: u64,
    runs: &mut Vec<LabelRun>,
) -> Result<(), Error> {
    runs.clear();
    with_element_size!(array.element_size(), |SIZE| dispatch!(level, simd => {
        let row = array.row::<SIZE>(z, y);
        for first in (0..row.len()).step_by(64) {
            let ends = find_run_ends(simd, &row, first);
            runs.try_reserve(ends.count_ones() as usize)?;
            for x in iter_set_bits(ends).map(|bit| first + bit) {
                runs.push(LabelRun { end: x + 1, label: row.get(x) ^ background, node: 0 });
            }
        }
        Ok(())
    }))
}

/// One bit for each of the 64 columns from `first` on that is the last of its run.
#[inline(always)]
fn find_run_ends<S: Simd, const SIZE: usize>(simd: S, row: &Row<&(), SIZE>, first: usize) -> u64 {
    // Near the row's end, the window moves left to keep its length.
    let start = first.min(row.len().saturating_sub(65));
    let inner = match row.as_elements().and_then(|elements| elements[start..].first_chunk::<65>()) {
        Some(cells) => {
            compare_elements::<S, SIZE>(simd, cells[..64].as_flattened(), cells[1..].as_flattened())
        }
        None => (start..(start + 64).min(row.len() - 1))
            .rev()
            .fold(0, |bits, x| 2 * bits + u64::from(row.get(x) != row.get(x + 1))),
    };
    inner.unbounded_shr((first - start) as u32)
        | 1_u64.unbounded_shl((row.len() - 1 - first).min(64) as u32)
}

/// One bit for each of 64 elements in which `left` and `right` differ.
#[inline(always)]
fn compare_elements<S: Simd, const SIZE: usize>(simd: S, left: &[u8], right: &[u8]) -> u64 {
    let mut equal = 0;
    for index in 0..SIZE {
        let bytes = 64 * index..64 * (index + 1);
        let difference =
            u8x64::from_slice(simd, &left[bytes.clone()]) ^ u8x64::from_slice(simd, &right[bytes]);
        equal |= difference.compare::<SIZE>(0) << (64 / SIZE * index);
    }
    !equal
}
