//! Decides every component at once, whatever its shape.

use super::forest::Entry;
use super::labelling::{Nodes, Options, label_runs};
use crate::bitmap::{
    Bitmap, BlockVector, MAX_STACK_SIDE, Neighbourhood, Offset, for_each_nonzero_word, with_offsets,
};
use crate::{Error, simd::iter_set_bits};
use fearless_simd::{Level, dispatch, prelude::*, u64x4};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Completion {
    /// One forward raster scan finishes the reconstruction.
    Complete,
    /// The stack was too small for a board that must not use the heap, so it takes more scans.
    Partial,
}

/// Seeds every top run of each component that holds a seed, or has more than `max_area` cells.
pub fn seed_by_labelling(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    neighbourhood: Neighbourhood,
    max_area: Option<usize>,
) -> Result<Completion, Error> {
    with_offsets!(level, neighbourhood, bitmap.layout, |simd, offsets| set_isolated_cells_aside(
        simd, bitmap, offsets
    ));
    // A block has at most 128 runs.
    let max_entry = bitmap.layout.count_blocks().saturating_mul(128).max(max_area.unwrap_or(0));
    if max_entry < i32::MAX as usize {
        label_and_seed::<i32>(level, bitmap, neighbourhood, max_area)
    } else {
        label_and_seed::<i64>(level, bitmap, neighbourhood, max_area)
    }
}

/// Moves each cell that has no neighbour and is no seed to `marker`, where nothing else remains but
/// seeds. Such a cell is a hole under any limit, and on a checkerboard half of all cells would
/// otherwise need a node.
#[inline(always)]
fn set_isolated_cells_aside<S: Simd>(simd: S, bitmap: &mut Bitmap<'_>, offsets: &[Offset]) {
    let unreached = &mut *bitmap.unreached;
    for (index, marker) in bitmap.marker[..unreached.len()].iter_mut().enumerate() {
        let cells = u64x4::load(simd, &unreached[index]);
        if !cells.is_nonzero() {
            *marker = [0; 4];
            continue;
        }
        let seeds = cells & u64x4::load(simd, marker);
        // Cells at the ends of a word count as connected, which spares a look at the next word.
        let mut isolated = cells & !(seeds | cells.shift_within_words() | (1 << 63 | 1));
        for &Offset { distance, is_dilated } in offsets {
            let rows = u64x4::load_or_zero(simd, unreached, index.wrapping_sub(distance))
                | u64x4::load_or_zero(simd, unreached, index + distance);
            isolated &= !if is_dilated { rows | rows.shift_within_words() } else { rows };
        }
        unreached[index] = *(cells ^ isolated);
        *marker = *(seeds | isolated);
    }
}

#[inline(never)]
fn label_and_seed<E: Entry>(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    neighbourhood: Neighbourhood,
    max_area: Option<usize>,
) -> Result<Completion, Error> {
    // 64-bit entries are so rare that a copy for each level would only enlarge the library.
    let level = if size_of::<E>() == 8 { Level::baseline() } else { level };
    let layout = bitmap.layout;
    let fits_stack =
        layout.shape[0] == 1 && layout.shape.iter().all(|&length| length <= MAX_STACK_SIDE);
    let options =
        Options { needs_areas: max_area.is_some(), avoids_heap: fits_stack && max_area.is_none() };
    let mut nodes = Nodes::<E>::new();
    let labelled_count = with_offsets!(level, neighbourhood, layout, |simd, offsets| {
        label_runs(simd, bitmap, offsets, options, &mut nodes, |_, _, _| Ok(()))
    })?;
    let min_entry = -E::from_usize(max_area.unwrap_or(0));
    dispatch!(level, simd => seed_top_runs(simd, bitmap, &mut nodes, labelled_count, min_entry));
    let is_complete = labelled_count == bitmap.unreached.as_flattened().len();
    Ok(if is_complete { Completion::Complete } else { Completion::Partial })
}

/// Among the first `labelled_count` words, keeps in `marker` the top runs whose set has an entry
/// below `min_entry`. Also returns the isolated cells to `unreached`.
#[inline(always)]
fn seed_top_runs<S: Simd, E: Entry>(
    simd: S,
    bitmap: &mut Bitmap<'_>,
    nodes: &mut [E],
    labelled_count: usize,
    min_entry: E,
) {
    let mut node = 0;
    for_each_nonzero_word!(simd, bitmap.marker, |index| {
        let (cells, marker) = (
            &mut bitmap.unreached.as_flattened_mut()[index],
            &mut bitmap.marker.as_flattened_mut()[index],
        );
        let mut seeds = *marker & *cells;
        for bit in iter_set_bits(if index < labelled_count { seeds } else { 0 }) {
            // A parent precedes its children, so its entry is already that of the root.
            node += 1;
            let entry = nodes[node];
            nodes[node] = nodes[if entry > E::zero() { entry.as_() } else { node }];
            seeds ^= u64::from(nodes[node] >= min_entry) << bit;
        }
        *cells |= *marker;
        *marker = seeds;
    });
}
