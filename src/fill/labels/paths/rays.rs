//! Straight paths, which rule out most labels.

use super::exits::Exits;
use crate::fill::labels::image::{Position, add_offset};
use crate::{Error, memory};

const LEFT: [isize; 3] = [0, 0, -1];
const RIGHT: [isize; 3] = [0, 0, 1];
const UP: [isize; 3] = [0, -1, 0];
const DOWN: [isize; 3] = [0, 1, 0];
const BACK: [isize; 3] = [-1, 0, 0];
const FORWARD: [isize; 3] = [1, 0, 0];

/// A search of the candidates compares this many in the time of one step.
const CANDIDATES_PER_STEP: usize = 4;

/// A flood around one candidate takes about twice the steps of the first ray, plus this many.
const MIN_FLOOD_STEPS: usize = 64;

/// Sets `candidates` to the labels that may enclose the run from `first` to `last`, the nearest
/// first. Returns the number of steps taken.
#[inline(always)]
pub fn list_candidates<const SIZE: usize>(
    exits: &Exits<'_, SIZE>,
    [first, last]: [Position; 2],
    candidates: &mut Vec<u64>,
    budget: usize,
) -> Result<usize, Error> {
    candidates.clear();
    if has_diagonal_exit(exits, first, last) {
        return Ok(0);
    }
    let mut ray =
        Ray { exits, position: first, direction: LEFT, length: first[2], label: 0, step_count: 0 };
    while let Some(label) = ray.find_next_label() {
        memory::push(candidates, label)?;
    }
    let (mut step_count, flood_steps) = (ray.step_count, 2 * ray.step_count + MIN_FLOOD_STEPS);
    let [slice_count, row_count, column_count] = exits.layout.shape;
    // Backward rays come first, since they meet holes that are already exits.
    let rays = [
        (first, UP, first[1]),
        (first, BACK, first[0]),
        (last, RIGHT, column_count - 1 - last[2]),
        (last, DOWN, row_count - 1 - last[1]),
        (last, FORWARD, slice_count - 1 - last[0]),
    ];
    for &(position, direction, length) in &rays {
        // A hole is off the border, so only the rays along a missing axis are empty.
        if length > 0 && !candidates.is_empty() {
            let ray = Ray { exits, position, direction, length, label: 0, step_count: 0 };
            let max_steps = flood_steps.saturating_mul(candidates.len()).min(budget);
            step_count += ray.retain_labels(candidates, max_steps);
        }
    }
    Ok(step_count)
}

struct Ray<'a, const SIZE: usize> {
    exits: &'a Exits<'a, SIZE>,
    position: Position,
    direction: [isize; 3],
    /// The number of cells from the start to the border.
    length: usize,
    /// The label at `position`.
    label: u64,
    step_count: usize,
}

impl<const SIZE: usize> Ray<'_, SIZE> {
    /// Moves to the next run of a label. Returns `None` at an exit or the border.
    #[inline(always)]
    fn find_next_label(&mut self) -> Option<u64> {
        while self.step_count < self.length {
            self.step_count += 1;
            self.position = add_offset(self.position, self.direction);
            let label = self.exits.labels.get(self.position);
            match std::mem::replace(&mut self.label, label) {
                previous if label == previous => {}
                _ if label != 0 => return Some(label),
                _ if self.exits.contains(self.position) => break,
                _ => {}
            }
        }
        None
    }

    /// Drops the candidates that are not on the ray, unless that takes about `max_steps` or more.
    /// Returns the number of steps taken.
    #[inline(never)]
    fn retain_labels(mut self, candidates: &mut Vec<u64>, max_steps: usize) -> usize {
        let (mut found_count, mut search_steps) = (0, 0);
        while found_count < candidates.len() && self.step_count + search_steps < max_steps {
            let Some(label) = self.find_next_label() else {
                candidates.truncate(found_count);
                break;
            };
            let missing = &mut candidates[found_count..];
            search_steps += missing.len() / CANDIDATES_PER_STEP;
            if let Some(index) = missing.iter().position(|&candidate| candidate == label) {
                missing.swap(0, index);
                found_count += 1;
            }
        }
        self.step_count + search_steps
    }
}

/// Whether two different labels lead to the same exit, diagonally before the run. That decides
/// nearly every piece of a watershed line.
#[inline(always)]
fn has_diagonal_exit<const SIZE: usize>(
    exits: &Exits<'_, SIZE>,
    first: Position,
    last: Position,
) -> bool {
    let dimension_count = exits.layout.dimension_count;
    dimension_count > 1
        && has_exit_between(exits, first, [UP, LEFT]) | has_exit_between(exits, last, [UP, RIGHT])
        || dimension_count > 2
            && has_exit_between(exits, first, [BACK, LEFT])
                | has_exit_between(exits, last, [BACK, RIGHT])
                | has_exit_between(exits, first, [BACK, UP])
                | has_exit_between(exits, first, [BACK, DOWN])
}

#[inline(always)]
fn has_exit_between<const SIZE: usize>(
    exits: &Exits<'_, SIZE>,
    cell: Position,
    [one, other]: [[isize; 3]; 2],
) -> bool {
    exits.contains(add_offset(add_offset(cell, one), other))
        & (exits.labels.get(add_offset(cell, one)) != exits.labels.get(add_offset(cell, other)))
}
