//! Lists the holes, and decides those that touch one label. Such a hole is a cavity of that label,
//! and no cavity that contains it can be smaller.

use super::cavity::Cavity;
use super::image::{LabelImage, Labels, add_offset};
use crate::bitmap::{Bitmap, pack};
use crate::components::Run;
use crate::simd::iter_set_bits;
use crate::view::with_element_size;
use crate::{Error, memory};
use fearless_simd::Level;
use std::ops::Range;

/// The components of the background that do not touch the border, in raster order.
pub struct HoleTable {
    pub runs: Vec<Run>,
    pub holes: Vec<Hole>,
}

#[derive(Clone, Copy)]
pub struct Hole {
    /// The index of the run that holds the first cell.
    pub first_run: usize,
    /// The smallest one found so far.
    pub cavity: Cavity,
    pub is_pending: bool,
}

impl HoleTable {
    /// Also leaves the runs in `bitmap.unreached`. A component of more than `max_area` cells is
    /// listed, so that no path ends in it, but it gets no label.
    pub fn new(
        level: Level,
        image: &mut LabelImage<'_>,
        bitmap: &mut Bitmap<'_>,
        max_area: usize,
    ) -> Result<Self, Error> {
        pack(level, &mut image.array, image.background, bitmap);
        let (runs, areas) = image.list_enclosed_runs(level, bitmap)?;
        let holes = with_element_size!(image.array.element_size(), |SIZE| {
            list_holes::<SIZE>(image, bitmap, &runs, &areas, max_area)
        })?;
        Ok(Self { runs, holes })
    }

    pub fn has_pending_holes(&self) -> bool {
        self.holes.iter().any(|hole| hole.is_pending)
    }

    /// Stores each hole's label, and returns the number of cells changed.
    pub fn write_back(&self, image: &mut LabelImage<'_>) -> usize {
        let mut filled_count = 0;
        with_element_size!(image.array.element_size(), |SIZE| {
            for run in &self.runs {
                if let label @ 1.. = self.holes[run.component].cavity.label {
                    filled_count += image.fill_run::<SIZE>(run, label);
                }
            }
        });
        filled_count
    }
}

#[inline(never)]
fn list_holes<const SIZE: usize>(
    image: &LabelImage<'_>,
    bitmap: &Bitmap<'_>,
    runs: &[Run],
    areas: &[usize],
    max_area: usize,
) -> Result<Vec<Hole>, Error> {
    let mut holes = memory::with_capacity(areas.len())?;
    let labels = image.read_labels::<SIZE>();
    for (index, run) in runs.iter().enumerate() {
        let (z, y, columns) = image.locate_run(run);
        if run.component == holes.len() {
            let area = areas[run.component];
            let left_label = labels.get([z, y, columns.start - 1]);
            let cavity = Cavity { label: if area > max_area { 0 } else { left_label }, area };
            holes.push(Hole { first_run: index, cavity, is_pending: false });
        }
        let Hole { cavity, is_pending, .. } = &mut holes[run.component];
        if cavity.label != 0
            && !touches_only(image, &labels, bitmap, run.bits, (z, y, columns), cavity.label)
        {
            (*cavity, *is_pending) = (Cavity::NONE, true);
        }
    }
    Ok(holes)
}

/// Whether every neighbour of a hole's run is background or has `label`.
#[inline(always)]
fn touches_only<const SIZE: usize>(
    image: &LabelImage<'_>,
    labels: &Labels<'_, SIZE>,
    holes: &Bitmap<'_>,
    bits: u64,
    (z, y, columns): (usize, usize, Range<usize>),
    label: u64,
) -> bool {
    let is_allowed = |position| {
        let other = labels.get(position);
        (other == 0) | (other == label)
    };
    let has_allowed_ends =
        |z, y| is_allowed([z, y, columns.start - 1]) & is_allowed([z, y, columns.end]);
    // Most gaps between two objects fail here, without a look at other rows.
    if !has_allowed_ends(z, y) {
        return false;
    }
    let mut is_enclosed = true;
    for row in image.neighbour_rows() {
        for sign in [1, -1] {
            let [z, y, _] =
                add_offset([z, y, 0], [sign * row.slice_offset, sign * row.row_offset, 0]);
            let (word_index, _) = image.layout.locate_cell([z, y, columns.start]);
            for bit in iter_set_bits(bits & !holes.unreached.as_flattened()[word_index]) {
                is_enclosed &= is_allowed([z, y, columns.start / 64 * 64 + bit]);
            }
            is_enclosed &= !row.is_dilated || has_allowed_ends(z, y);
        }
    }
    is_enclosed
}
