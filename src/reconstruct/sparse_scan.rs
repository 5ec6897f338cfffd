//! A raster scan over the dirty blocks.
//!
//! ```text
//! for each dirty block, in order:
//!     clear the runs that hold a seed from `unreached`
//!     seed the unreached cells that touch them, and set the dirty flags of their blocks
//! ```

use super::carry::clear_seeded_runs;
use crate::bitmap::{Bitmap, Block, BlockVector, Neighbourhood, Offset, with_offsets};
use fearless_simd::{Level, prelude::*, u64x4};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Forward,
    Backward,
}

/// How many dirty flags are tested at once: one vector comparison.
const GROUP_SIZE: usize = 32;

/// `range` must cover the dirty blocks, and covers the new ones afterwards.
/// Returns the number of blocks that it visited.
#[inline(never)]
pub fn scan_sparse(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    neighbourhood: Neighbourhood,
    direction: Direction,
    range: &mut Range<usize>,
) -> usize {
    with_offsets!(level, neighbourhood, bitmap.layout, |simd, offsets| {
        let unreached = &mut *bitmap.unreached;
        let (marker, is_dirty) =
            (&mut bitmap.marker[..unreached.len()], &mut bitmap.is_dirty[..unreached.len()]);
        Scanner { simd, unreached, marker, is_dirty }.scan_blocks(offsets, direction, range)
    })
}

struct Scanner<'a, S> {
    simd: S,
    unreached: &'a mut [Block],
    marker: &'a mut [Block],
    is_dirty: &'a mut [bool],
}

impl<S: Simd> Scanner<'_, S> {
    #[inline(always)]
    fn scan_blocks(
        &mut self,
        offsets: &[Offset],
        direction: Direction,
        range: &mut Range<usize>,
    ) -> usize {
        let block_count = self.unreached.len();
        // A visit can make a block dirty up to this far away.
        let reach = offsets[offsets.len() - 1].distance + 1;
        let (mut touched, mut visit_count) = (block_count..0, 0);
        let (mut group, step) = match direction {
            Direction::Forward => (range.start / GROUP_SIZE, 1),
            Direction::Backward => ((range.end - 1) / GROUP_SIZE, -1),
        };
        let has_group = |range: &Range<usize>, group| {
            range.start / GROUP_SIZE <= group && group < range.end.div_ceil(GROUP_SIZE)
        };
        while has_group(range, group) || has_group(&touched, group) {
            let blocks = group * GROUP_SIZE..block_count.min((group + 1) * GROUP_SIZE);
            if !self.is_dirty[blocks.start..].starts_with(&[false; GROUP_SIZE]) {
                let first = if step > 0 { blocks.start } else { blocks.end - 1 };
                for index in (0..blocks.len().cast_signed())
                    .map(|count| first.wrapping_add_signed(count * step))
                {
                    if self.is_dirty[index] {
                        visit_count += 1;
                        self.propagate_block(index, offsets);
                    }
                }
                touched.start = touched.start.min(blocks.start.saturating_sub(reach));
                touched.end = touched.end.max(blocks.end + reach).min(block_count);
            }
            group = group.wrapping_add_signed(step);
        }
        *range = touched;
        visit_count
    }

    #[inline(always)]
    fn propagate_block(&mut self, index: usize, offsets: &[Offset]) {
        let simd = self.simd;
        let (zero, cells) = (u64x4::splat(simd, 0), u64x4::load(simd, &self.unreached[index]));
        let (mut rest, mut seeds) = (cells, cells & u64x4::load(simd, &self.marker[index]));
        debug_assert!(seeds.is_nonzero());
        let across_words = loop {
            rest = clear_seeded_runs(rest, seeds);
            let across_words = (cells ^ rest).shift_across_words(zero, zero);
            seeds = rest & across_words;
            if !seeds.is_nonzero() {
                break across_words;
            }
        };
        self.unreached[index] = *rest;
        self.is_dirty[index] = false;

        let reached = cells ^ rest;
        let dilated = reached | reached.shift_within_words() | across_words;
        let mut previous = u64x4::load_or_zero(simd, self.unreached, index.wrapping_sub(1));
        let mut next = u64x4::load_or_zero(simd, self.unreached, index + 1);
        for offset in offsets {
            for other in [index.wrapping_sub(offset.distance), index + offset.distance] {
                self.seed_block(other, if offset.is_dilated { dilated } else { reached });
                if offset.is_dilated {
                    previous |= u64x4::load_or_zero(simd, self.unreached, other.wrapping_sub(1));
                    next |= u64x4::load_or_zero(simd, self.unreached, other.wrapping_add(1));
                }
            }
        }
        // One test covers all the blocks to the left and right, which a path rarely enters.
        if (reached & zero.shift_across_words(previous, next)).is_nonzero() {
            self.seed_sides(index, reached);
            for offset in offsets {
                if offset.is_dilated {
                    self.seed_sides(index.wrapping_sub(offset.distance), reached);
                    self.seed_sides(index + offset.distance, reached);
                }
            }
        }
    }

    /// Seeds what would touch `reached` in the two blocks beside block `index`.
    #[inline(always)]
    fn seed_sides(&mut self, index: usize, reached: u64x4<S>) {
        let zero = u64x4::splat(self.simd, 0);
        self.seed_block(index.wrapping_sub(1), zero.shift_across_words(zero, reached));
        self.seed_block(index.wrapping_add(1), zero.shift_across_words(reached, zero));
    }

    #[inline(always)]
    fn seed_block(&mut self, index: usize, cells: u64x4<S>) {
        if let Some(unreached) = self.unreached.get(index) {
            let seeds = cells & u64x4::load(self.simd, unreached);
            self.marker[index] = *(seeds | u64x4::load(self.simd, &self.marker[index]));
            self.is_dirty[index] |= seeds.is_nonzero();
        }
    }
}
