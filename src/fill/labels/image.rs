//! The caller's labels, at the positions that the bitmap uses.

use crate::bitmap::{Bitmap, Layout, Neighbourhood};
use crate::components::{Run, list_runs};
use crate::fill::search::{Criteria, find_holes};
use crate::view::Elements;
use crate::{Array, Error};
use fearless_simd::Level;
use std::ops::Range;

/// A slice, a row and a column.
pub type Position = [usize; 3];

/// A *label* is an element XOR the background value, so the background is always 0.
pub struct LabelImage<'a> {
    pub array: Array<'a>,
    pub background: u64,
    pub layout: Layout,
    neighbourhood: Neighbourhood,
}

impl<'a> LabelImage<'a> {
    pub fn new(mut array: Array<'a>, background: u64, neighbourhood: Neighbourhood) -> Self {
        Self { layout: Layout::choose(&mut array, false), array, background, neighbourhood }
    }

    /// The earlier rows that hold a cell's neighbours. A 1-D array has none.
    #[inline(always)]
    pub fn neighbour_rows(&self) -> Neighbourhood {
        if self.layout.dimension_count > 1 { self.neighbourhood } else { &[] }
    }

    /// Reduces `bitmap.unreached` to its components that do not touch the border, and returns
    /// their runs and areas.
    pub fn list_enclosed_runs(
        &self,
        level: Level,
        bitmap: &mut Bitmap<'_>,
    ) -> Result<(Vec<Run>, Vec<usize>), Error> {
        let neighbourhood = self.neighbourhood;
        find_holes(
            level,
            bitmap,
            Criteria { neighbourhood, max_area: None, includes_border: false },
        )?;
        list_runs(level, bitmap, neighbourhood)
    }

    /// The array's own position for a position in the bitmap.
    #[inline(always)]
    pub fn locate_element(&self, [z, y, x]: Position) -> Position {
        if self.layout.is_transposed { [z, x, y] } else { [z, y, x] }
    }

    /// A run's slice, row and columns.
    #[inline(always)]
    pub fn locate_run(&self, run: &Run) -> (usize, usize, Range<usize>) {
        let [z, y, x] = self.layout.locate_word(run.word_index);
        (z, y, x + run.bits.trailing_zeros() as usize..x + 64 - run.bits.leading_zeros() as usize)
    }

    #[inline(always)]
    pub fn read_labels<const SIZE: usize>(&self) -> Labels<'_, SIZE> {
        let elements = self.array.elements();
        let elements = if self.layout.is_transposed { elements.transpose() } else { elements };
        Labels { elements, background: self.background }
    }

    /// Returns the number of cells.
    #[inline(always)]
    pub fn fill_run<const SIZE: usize>(&mut self, run: &Run, label: u64) -> usize {
        let ((z, y, columns), value) = (self.locate_run(run), label ^ self.background);
        let length = columns.len();
        if self.layout.is_transposed {
            columns.for_each(|x| self.array.row_mut::<SIZE>(z, x).set(y, value));
        } else {
            let mut row = self.array.row_mut::<SIZE>(z, y);
            columns.for_each(|x| row.set(x, value));
        }
        length
    }
}

#[derive(Clone, Copy)]
pub struct Labels<'a, const SIZE: usize> {
    pub elements: Elements<'a, SIZE>,
    pub background: u64,
}

impl<const SIZE: usize> Labels<'_, SIZE> {
    #[inline(always)]
    pub fn get(&self, [z, y, x]: Position) -> u64 {
        self.elements.row(z, y).get(x) ^ self.background
    }
}

#[inline(always)]
pub fn add_offset([z, y, x]: Position, offset: [isize; 3]) -> Position {
    [
        z.wrapping_add_signed(offset[0]),
        y.wrapping_add_signed(offset[1]),
        x.wrapping_add_signed(offset[2]),
    ]
}
