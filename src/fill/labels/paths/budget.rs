//! The path search may take about as long as the region graph would, so that neither choice can be
//! far worse than the other. The unit of work is one step of a ray.

use crate::fill::labels::holes::HoleTable;
use crate::fill::labels::image::LabelImage;

/// The cost of the region graph. A full pass costs at most one step per cell.
const STEPS_PER_CELL: usize = 5;
const STEPS_PER_HOLE: usize = 512;

/// The cost of a flood's visit to one word.
const STEPS_PER_VISIT: usize = 16;

/// A full pass usually takes as long as a visit for this many cells, plus `MIN_VISIT_COUNT`.
const CELLS_PER_VISIT: usize = 256;
const MIN_VISIT_COUNT: usize = 64;

pub struct Budget {
    /// The steps that remain.
    pub step_count: usize,
    pub steps_per_full_pass: usize,
    /// A label has a full pass once its floods have made this many visits.
    pub visits_per_label: usize,
}

impl Budget {
    pub fn new(image: &LabelImage<'_>, table: &HoleTable) -> Self {
        let cell_count: usize = image.layout.shape.iter().product();
        let hole_steps = table.holes.len().saturating_mul(STEPS_PER_HOLE);
        Self {
            step_count: cell_count.saturating_mul(STEPS_PER_CELL).saturating_add(hole_steps),
            steps_per_full_pass: cell_count,
            visits_per_label: cell_count / CELLS_PER_VISIT + MIN_VISIT_COUNT,
        }
    }

    /// Returns whether any steps remain, as do the next two.
    #[inline(always)]
    pub fn spend_steps(&mut self, count: usize) -> bool {
        self.step_count = self.step_count.saturating_sub(count);
        self.step_count > 0
    }

    pub fn spend_visits(&mut self, count: usize) -> bool {
        self.spend_steps(count * STEPS_PER_VISIT)
    }

    pub fn spend_full_pass(&mut self) -> bool {
        self.spend_steps(self.steps_per_full_pass)
    }
}
