//! One pass that gives every run a node, and merges the sets of adjacent runs.
//!
//! ```text
//! for each nonzero word, in raster order:
//!     give each top run a new node, and each other run that of an earlier run that it touches
//!     merge the sets of all other pairs of adjacent runs, in this word and the earlier ones
//!     saturate the area of each set that holds a seed
//! ```
//!
//! Rows need no bounds: either the border cells are already reached, or the layout has guards.

use super::forest::{Entry, Forest};
use super::runs::{RunLabels, find_overlaps, find_run_start, find_run_starts, get_run_from};
use crate::bitmap::{Bitmap, MAX_STACK_SIDE, Offset, for_each_nonzero_word};
use crate::{Error, memory, simd::iter_set_bits};
use fearless_simd::prelude::*;
use smallvec::SmallVec;

/// Enough for a maze of `MAX_STACK_SIDE` squared, and a third of a 64 KiB stack as `i64`.
const STACK_NODE_COUNT: usize = 3000;

const MAX_RUNS_PER_WORD: usize = 32;

pub type Nodes<E> = SmallVec<E, STACK_NODE_COUNT>;

/// Takes a run's word index, its bits and its node.
pub trait VisitRun<E>: FnMut(usize, u64, E) -> Result<(), Error> {}
impl<E, F: FnMut(usize, u64, E) -> Result<(), Error>> VisitRun<E> for F {}

#[derive(Clone, Copy)]
pub struct Options {
    /// Without areas, a set's area is 0 unless it holds a seed.
    pub needs_areas: bool,
    /// Whether to stop early when the nodes no longer fit on the stack.
    pub avoids_heap: bool,
}

/// Labels the runs of `bitmap.unreached`, and replaces each word's seeds with the starts of its
/// top runs. Nodes are numbered from 1 in the order of those bits.
///
/// With `needs_areas`, it calls `visit_run` for each run. Returns the number of words that it has
/// labelled.
#[inline(always)]
pub fn label_runs<S: Simd, E: Entry>(
    simd: S,
    bitmap: &mut Bitmap<'_>,
    offsets: &[Offset],
    options: Options,
    nodes: &mut Nodes<E>,
    mut visit_run: impl VisitRun<E>,
) -> Result<usize, Error> {
    let (cells, marker) = (bitmap.unreached.as_flattened(), bitmap.marker.as_flattened_mut());
    let farthest = offsets[offsets.len() - 1].word_distance();
    let mut ring = SmallVec::<RunLabels<E>, { MAX_STACK_SIDE.div_ceil(64) + 2 }>::new();
    memory::grow(&mut ring, farthest + 2)?;
    let mut labeller =
        Labeller { options, offsets, cells, ring: &mut ring, index: 0, slot: 0, node_count: 1 };

    for_each_nonzero_word!(simd, bitmap.unreached, |index| {
        if labeller.node_count + MAX_RUNS_PER_WORD > nodes.len() {
            if options.avoids_heap && nodes.len() >= STACK_NODE_COUNT {
                return Ok(index);
            }
            grow_nodes(nodes)?;
        }
        let forest = &mut Forest(nodes);
        labeller.move_to(index);
        let (top_runs, used) = labeller.assign_labels(forest, &mut visit_run)?;
        labeller.merge_neighbours(forest, used);
        for bit in iter_set_bits(find_run_starts(marker[index] & cells[index])) {
            forest.add_area(*labeller.get_label(0, cells[index], bit), E::max_value());
        }
        marker[index] = marker[index] & !cells[index] | top_runs;
    });
    nodes.truncate(labeller.node_count);
    Ok(cells.len())
}

/// Grows by an eighth, so that the table stays within the header's bound on memory.
#[cold]
fn grow_nodes<E: Entry>(nodes: &mut Nodes<E>) -> Result<(), Error> {
    let length = nodes.len() + (nodes.len() / 8).max(STACK_NODE_COUNT / 6);
    memory::grow(nodes, length)
}

struct Labeller<'a, E> {
    options: Options,
    offsets: &'a [Offset],
    cells: &'a [u64],
    /// The labels of the current word, and of the earlier words that it may touch.
    ring: &'a mut [RunLabels<E>],
    /// The current word's index in `cells`, and in `ring`.
    index: usize,
    slot: usize,
    node_count: usize,
}

impl<E: Entry> Labeller<'_, E> {
    #[inline(always)]
    fn move_to(&mut self, index: usize) {
        // After a gap as long as the ring, nothing in it is read again, so any slot will do.
        let slot = self.slot + (index - self.index).min(self.ring.len());
        (self.index, self.slot) = (index, slot.min(slot.wrapping_sub(self.ring.len())));
    }

    /// The word that is `distance` words before the current one.
    #[inline(always)]
    fn get_word(&self, distance: usize) -> u64 {
        self.cells.get(self.index.wrapping_sub(distance)).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn get_slot(&self, distance: usize) -> usize {
        self.slot.wrapping_sub(distance).min(self.slot + self.ring.len() - distance)
    }

    /// The label of the run at `bit` of `word`, which is `distance` words before the current one.
    #[inline(always)]
    fn get_label(&mut self, distance: usize, word: u64, bit: usize) -> &mut E {
        let slot = if distance == 0 { self.slot } else { self.get_slot(distance) };
        &mut self.ring[slot][find_run_start(find_run_starts(word), bit) / 2]
    }

    /// Returns the starts of the top runs, and for each offset the overlaps that gave a run its
    /// label.
    #[inline(always)]
    fn assign_labels(
        &mut self,
        forest: &mut Forest<'_, E>,
        visit_run: &mut impl VisitRun<E>,
    ) -> Result<(u64, [u64; 4]), Error> {
        let word = self.cells[self.index];
        let (mut pending, mut used) = (find_run_starts(word), [0; 4]);
        if !self.options.needs_areas {
            // One copy labels each run that starts where a neighbour does: straight edges are free.
            let get_shared =
                |offset: &Offset| pending & find_run_starts(self.get_word(offset.word_distance()));
            let shared = self.offsets.iter().map(get_shared).enumerate();
            if let Some((index, shared)) = shared.max_by_key(|(_, shared)| shared.count_ones()) {
                self.ring[self.slot] =
                    self.ring[self.get_slot(self.offsets[index].word_distance())];
                (pending, used[index]) = (pending ^ shared, shared);
            }
        }
        for (offset, used) in self.offsets.iter().zip(&mut used) {
            let other = self.get_word(offset.word_distance());
            let overlaps = find_overlaps(word, other, offset.is_dilated);
            // A carry from a run's start stops at the run's first overlap.
            let first_overlaps = (word & !overlaps).wrapping_add(pending) & overlaps;
            *used |= first_overlaps;
            for bit in iter_set_bits(first_overlaps) {
                let start = find_run_start(find_run_starts(word), bit);
                let label = *self.get_label(offset.word_distance(), other, bit);
                self.set_label(forest, visit_run, word, start, label)?;
                pending ^= 1 << start;
            }
        }
        for start in iter_set_bits(pending) {
            self.set_label(forest, visit_run, word, start, E::from_usize(self.node_count))?;
            self.node_count += 1;
        }
        Ok((pending, used))
    }

    #[inline(always)]
    fn set_label(
        &mut self,
        forest: &mut Forest<'_, E>,
        visit_run: &mut impl VisitRun<E>,
        word: u64,
        start: usize,
        mut label: E,
    ) -> Result<(), Error> {
        if self.options.needs_areas {
            let run = get_run_from(word, start);
            label = forest.add_area(label, E::from_usize(run.count_ones() as usize));
            visit_run(self.index, run, label)?;
        }
        self.ring[self.slot][start / 2] = label;
        Ok(())
    }

    /// Merges the current word's runs with all that they touch in earlier words, but for the
    /// overlaps that are already `used`.
    #[inline(always)]
    fn merge_neighbours(&mut self, forest: &mut Forest<'_, E>, used: [u64; 4]) {
        let word = self.cells[self.index];
        if word & self.get_word(1) >> 63 == 1 {
            self.merge_runs(forest, 0, 1, 63);
        }
        for (offset, used) in self.offsets.iter().zip(used) {
            let distance = offset.word_distance();
            let other = self.get_word(distance);
            for bit in iter_set_bits(find_overlaps(word, other, offset.is_dilated) & !used) {
                self.merge_runs(forest, bit, distance, bit);
            }
            // Diagonal pairs across a word boundary, unless a third cell already joins them.
            if offset.is_dilated && word & !other & self.get_word(distance + 1) >> 63 == 1 {
                self.merge_runs(forest, 0, distance + 1, 63);
            }
            if offset.is_dilated && (word & !other) >> 63 & self.get_word(distance - 1) == 1 {
                self.merge_runs(forest, 63, distance - 1, 0);
            }
        }
    }

    /// Merges the run at `bit` with the run at `other_bit` of the word `distance` words earlier.
    #[inline(always)]
    fn merge_runs(
        &mut self,
        forest: &mut Forest<'_, E>,
        bit: usize,
        distance: usize,
        other_bit: usize,
    ) {
        let other_label = *self.get_label(distance, self.get_word(distance), other_bit);
        let label = self.get_label(0, self.cells[self.index], bit);
        if *label != other_label {
            *label = forest.merge_sets(*label, other_label);
        }
    }
}
