//! A forward raster scan over every block, and the search for what it missed.

use super::carry::clear_seeded_runs;
use crate::bitmap::{
    Bitmap, BlockVector, Neighbourhood, Offset, shift_block_across_words, with_offsets,
};
use fearless_simd::{Level, prelude::*, u64x4};

/// Follows each path from a seed that never turns back to an earlier row. Afterwards, `marker`
/// holds exactly the cells that this scan has reached.
///
/// ```text
/// for each block, in raster order:
///     seeds = unreached & (marker | the marker of the earlier neighbours)
///     move the runs that hold a seed from `unreached` to `marker`
/// ```
#[inline(never)]
pub fn scan_dense(level: Level, bitmap: &mut Bitmap<'_>, neighbourhood: Neighbourhood) {
    with_offsets!(level, neighbourhood, bitmap.layout, |simd, offsets| scan_blocks(
        simd, bitmap, offsets
    ));
}

#[inline(always)]
fn scan_blocks<S: Simd>(simd: S, bitmap: &mut Bitmap<'_>, offsets: &[Offset]) {
    let unreached = &mut *bitmap.unreached;
    let marker = &mut bitmap.marker[..unreached.len()];
    for index in 0..unreached.len() {
        let cells = u64x4::load(simd, &unreached[index]);
        let mut marked = u64x4::load(simd, &marker[index]);
        for offset in offsets {
            let earlier = u64x4::load_or_zero(simd, marker, index.wrapping_sub(offset.distance));
            marked |=
                if offset.is_dilated { earlier | earlier.shift_within_words() } else { earlier };
        }
        let mut rest = cells & !marked;
        if rest.is_nonzero() {
            rest = clear_seeded_runs(cells, cells & marked);
            // A carry stops at the end of its word, so a path enters the next word one row later.
            // That is rare, and a branch keeps its shuffles out of the dependency between rows.
            let above = index.wrapping_sub(offsets[0].distance);
            let mut late = shift_block_across_words(simd, marker, above);
            if !offsets[0].is_dilated {
                late &= u64x4::load_or_zero(simd, unreached, above);
            }
            for offset in &offsets[1..] {
                if offset.is_dilated {
                    late |=
                        shift_block_across_words(simd, marker, index.wrapping_sub(offset.distance));
                }
            }
            if (rest & late).is_nonzero() {
                rest = clear_seeded_runs(rest, rest & late);
            }
        }
        unreached[index] = *rest;
        marker[index] = *(cells ^ rest);
    }
}

/// After `scan_dense`, seeds each unreached cell that touches the marker in its own row or a later
/// one, and sets the dirty flags.
#[inline(never)]
pub fn seed_turning_points(level: Level, bitmap: &mut Bitmap<'_>, neighbourhood: Neighbourhood) {
    with_offsets!(level, neighbourhood, bitmap.layout, |simd, offsets| seed_blocks(
        simd, bitmap, offsets
    ));
}

#[inline(always)]
fn seed_blocks<S: Simd>(simd: S, bitmap: &mut Bitmap<'_>, offsets: &[Offset]) {
    let unreached = &*bitmap.unreached;
    let (marker, is_dirty) =
        (&mut bitmap.marker[..unreached.len()], &mut bitmap.is_dirty[..unreached.len()]);
    // Each store is delayed until the next block has read the old value, so blocks are independent.
    let mut pending = (0, u64x4::load(simd, &marker[0]));
    for index in 0..unreached.len() {
        let cells = u64x4::load(simd, &unreached[index]);
        if !cells.is_nonzero() {
            continue;
        }
        let mut marked = shift_block_across_words(simd, marker, index);
        for offset in offsets {
            let later = u64x4::load_or_zero(simd, marker, index + offset.distance);
            marked |= later;
            if offset.is_dilated {
                marked |= later.shift_within_words()
                    | shift_block_across_words(simd, marker, index + offset.distance);
            }
        }
        is_dirty[index] = (cells & marked).is_nonzero();
        marker[pending.0] = *pending.1;
        pending = (index, cells & marked | u64x4::load(simd, &marker[index]));
    }
    marker[pending.0] = *pending.1;
}
