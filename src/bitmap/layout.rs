//! How the cells of an array map to the bits of a plane.

use crate::Array;

/// A plane is a sequence of rows, slice after slice, each padded to whole blocks.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// The numbers of slices, rows and columns, after any transposition.
    pub shape: [usize; 3],
    /// The last `dimension_count` axes have a border.
    pub dimension_count: usize,
    /// Blocks per row.
    pub pitch: usize,
    /// Rows from one slice to the next.
    pub slice_pitch: usize,
    /// Whether the bitmap's rows are the array's columns.
    pub is_transposed: bool,
}

/// The header allows any board 1 MiB, of which the planes may take this much.
const UNCONDITIONAL_BLOCK_COUNT: usize = (768 << 10) / 64;

/// At this density the two planes take 2.6 of the 3 bits per cell that the header allows.
const MIN_CELLS_PER_BLOCK: usize = 197;

/// Transposing costs about as much as the work that it saves at this ratio of plane sizes.
const BREAK_EVEN_RATIO: usize = 5;

impl Layout {
    pub const BLOCK_WORDS: usize = 4;

    /// With `has_guards`, an empty column follows each row and an empty row each slice, so that
    /// cells of opposite borders are never neighbours in the plane.
    pub fn new(shape: [usize; 3], dimension_count: usize, has_guards: bool) -> Self {
        let guard = usize::from(has_guards);
        Self {
            shape,
            dimension_count,
            pitch: (shape[2] + guard).div_ceil(64 * Self::BLOCK_WORDS),
            slice_pitch: shape[1] + usize::from(has_guards && dimension_count == 3),
            is_transposed: false,
        }
    }

    /// As `new`, but transposes tall slices whose rows would be too much padding. It may reorder
    /// the other two axes of `array` to make the slices tall.
    pub fn choose(array: &mut Array<'_>, has_guards: bool) -> Self {
        if array.shape()[2] < 64 {
            array.maximise_row_count();
        }
        let (shape, dimension_count) = (array.shape(), array.dimension_count());
        let [slice_count, row_count, column_count] = shape;
        let row_major = Self::new(shape, dimension_count, has_guards);
        let transposed =
            Self::new([slice_count, column_count, row_count], dimension_count, has_guards);
        let (size, transposed_size) = (row_major.count_blocks(), transposed.count_blocks());
        let allowed_size = (row_count.saturating_mul(column_count) / MIN_CELLS_PER_BLOCK)
            .max(UNCONDITIONAL_BLOCK_COUNT);
        let is_too_large = dimension_count == 2 && size > allowed_size && size > transposed_size;
        if is_too_large || size / BREAK_EVEN_RATIO > transposed_size {
            return Self { is_transposed: true, ..transposed };
        }
        row_major
    }

    #[inline(always)]
    pub fn count_rows(&self) -> usize {
        self.shape[0].saturating_mul(self.slice_pitch)
    }

    /// Saturates, so that allocation fails.
    #[inline(always)]
    pub fn count_blocks(&self) -> usize {
        self.count_rows().saturating_mul(self.pitch)
    }

    /// Words per row.
    #[inline(always)]
    pub fn word_pitch(&self) -> usize {
        self.pitch * Self::BLOCK_WORDS
    }

    /// Whether every cell of a row is on the border.
    #[inline(always)]
    pub fn is_border_row(&self, z: usize, y: usize) -> bool {
        let is_at_end = |index: usize, axis: usize| index == 0 || index == self.shape[axis] - 1;
        self.dimension_count > 2 && is_at_end(z, 0) || self.dimension_count > 1 && is_at_end(y, 1)
    }

    /// The border cells and the padding of the word that starts at a cell.
    #[inline(always)]
    pub fn get_border_bits(&self, [z, y, x]: [usize; 3]) -> u64 {
        let last_bit = (self.shape[2] - 1 - x).min(64) as u32;
        let ends = u64::from(x == 0) | u64::MAX.unbounded_shl(last_bit);
        if self.is_border_row(z, y) { u64::MAX } else { ends }
    }

    /// The index of the word that holds a cell, and the cell's bit.
    #[inline(always)]
    pub fn locate_cell(&self, [z, y, x]: [usize; 3]) -> (usize, u64) {
        ((z * self.slice_pitch + y) * self.word_pitch() + x / 64, 1 << (x % 64))
    }

    /// The slice, row and column of the first cell of a word.
    #[inline(always)]
    pub fn locate_word(&self, index: usize) -> [usize; 3] {
        let row = index / self.word_pitch();
        [row / self.slice_pitch, row % self.slice_pitch, index % self.word_pitch() * 64]
    }
}
