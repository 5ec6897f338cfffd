//! Decides one hole at a time, by looking for paths that leave it.
//!
//! A label encloses a hole if and only if it lies on every path from the hole to the border. A path
//! may as well end at an *exit*: a background cell that no label encloses.
//!
//! ```text
//! for each pending hole, in raster order:
//!     keep the labels that lie on every ray from it along an axis: usually none
//!     flood around each of them, which either finds an exit or measures a cavity
//!     if there is no cavity, the hole becomes an exit
//! ```
//!
//! A label whose floods get long has a *full pass*, in which the engine measures all its cavities.
//! Later paths ignore it, so the holes that it encloses can be exits too.

mod budget;
mod exits;
mod flood;
mod full_pass;
mod rays;

pub use budget::Budget;

use super::cavity::Cavity;
use super::holes::{Hole, HoleTable};
use super::image::LabelImage;
use crate::bitmap::Bitmap;
use crate::components::Run;
use crate::view::with_element_size;
use crate::{Error, memory};
use exits::Exits;
use fearless_simd::Level;
use flood::Flood;
use full_pass::measure_all_cavities;
use rays::list_candidates;
use rustc_hash::FxHashMap;
use std::iter::repeat_n;

/// Leaves holes pending once `budget` is spent. `bitmap.unreached` must hold the table's runs.
pub fn decide_holes(
    level: Level,
    image: &mut LabelImage<'_>,
    bitmap: &mut Bitmap<'_>,
    table: &mut HoleTable,
    budget: Budget,
) -> Result<(), Error> {
    with_element_size!(image.array.element_size(), |SIZE| {
        search_paths::<SIZE>(level, image, bitmap, table, budget)
    })
}

#[inline(never)]
fn search_paths<const SIZE: usize>(
    level: Level,
    image: &mut LabelImage<'_>,
    bitmap: &mut Bitmap<'_>,
    HoleTable { runs, holes }: &mut HoleTable,
    mut budget: Budget,
) -> Result<(), Error> {
    // The visits left to each label that has had a flood. After its full pass, it has none.
    let mut remaining_visits = FxHashMap::default();
    let (plane, mut candidates) = (bitmap.unreached.as_flattened_mut(), Vec::new());
    let mut flood = Flood::new(level, image.neighbour_rows(), bitmap.marker.as_flattened_mut());
    let next_runs = link_runs(runs, holes)?;
    for index in 0..holes.len() {
        let Hole { first_run, is_pending: true, .. } = holes[index] else { continue };
        let (z, y, columns) = image.locate_run(&runs[first_run]);
        let (first, last) = ([z, y, columns.start], [z, y, columns.end - 1]);
        let exits = &Exits::<SIZE>::new(image, plane);
        let step_count = list_candidates(exits, [first, last], &mut candidates, budget.step_count)?;
        if !budget.spend_steps(step_count) {
            return Ok(());
        }
        let mut smallest = Cavity::NONE;
        for &label in &candidates {
            remaining_visits.try_reserve(1)?;
            let remaining = remaining_visits.entry(label).or_insert(budget.visits_per_label);
            if *remaining == 0 {
                continue;
            }
            let (before, exits) = (*remaining, &Exits::<SIZE>::new(image, plane));
            let area = flood.measure_cavity(exits, first, label, smallest.area, remaining)?;
            smallest = smallest.min(Cavity { label, area });
            let needs_full_pass = *remaining == 0;
            if !budget.spend_visits(before - *remaining)
                || needs_full_pass && !budget.spend_full_pass()
            {
                return Ok(());
            }
            if needs_full_pass {
                measure_all_cavities(level, image, label, runs, &mut holes[index..])?;
            }
        }
        let hole = &mut holes[index];
        (hole.cavity, hole.is_pending) = (hole.cavity.min(smallest), false);
        if smallest == Cavity::NONE {
            let mut run_index = first_run;
            while let Some(run) = runs.get(run_index) {
                plane[run.word_index] ^= run.bits;
                run_index = next_runs[run_index];
            }
        }
    }
    Ok(())
}

/// Returns the index of each run's successor in its hole, or an invalid index after the last.
fn link_runs(runs: &[Run], holes: &mut [Hole]) -> Result<Vec<usize>, Error> {
    let mut next_runs = memory::collect(repeat_n(0, runs.len()))?;
    for (index, run) in runs.iter().enumerate().rev() {
        // Each list grows at its head, which ends up at the first run again.
        let head = std::mem::replace(&mut holes[run.component].first_run, index);
        next_runs[index] = if head > index { head } else { usize::MAX };
    }
    Ok(next_runs)
}
