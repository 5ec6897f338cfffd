//! The engine's schedule: raster scans while they pay, then labelling for whatever is left.

use crate::Error;
use crate::bitmap::{Bitmap, Neighbourhood};
use crate::components::{Completion, seed_by_labelling};
use crate::reconstruct::{
    Direction, scan_dense, scan_sparse, seed_border, seed_large_components, seed_turning_points,
};
use fearless_simd::{Level, dispatch};

/// Sparse scans may visit each block this many times on average. Labelling a textured image costs
/// about as much, so neither choice can be far worse than the other.
const SCAN_BUDGET: usize = 5;

/// Each sparse scan costs about as much as this many visits, plus one for each `FLAGS_PER_VISIT`
/// dirty flags that it reads.
const VISITS_PER_SCAN: usize = 3;
const FLAGS_PER_VISIT: usize = 256;

/// Images converge within this many scans. Later ones follow narrow paths, on which each visit
/// waits for the one before, and takes this many times as long for each row of the neighbourhood.
const EARLY_SCAN_COUNT: usize = 16;
const LATE_VISIT_COST: usize = 3;

/// Which background components are holes.
#[derive(Clone, Copy)]
pub struct Criteria {
    pub neighbourhood: Neighbourhood,
    /// `None` where no component can be too large.
    pub max_area: Option<usize>,
    /// Whether a hole may touch the border. The layout must then have guards.
    pub includes_border: bool,
}

/// What a search did, so that tests can count work instead of timing it.
#[derive(Debug, Default)]
pub struct Work {
    /// The cost of the sparse scans, in block visits.
    pub visit_count: usize,
    #[cfg_attr(not(test), expect(dead_code))]
    pub labelling: Option<Completion>,
}

/// Removes from `bitmap.unreached` everything but the holes.
pub fn find_holes(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    criteria: Criteria,
) -> Result<Work, Error> {
    let Criteria { neighbourhood, max_area, includes_border } = criteria;
    if !includes_border {
        seed_border(bitmap);
    }
    if let Some(max_area) = max_area {
        dispatch!(level, simd => seed_large_components(simd, bitmap, max_area));
    }
    let mut work = Work::default();
    let budget = bitmap.unreached.len().saturating_mul(SCAN_BUDGET);
    if reconstruct(level, bitmap, neighbourhood, budget, &mut work) && max_area.is_none() {
        return Ok(work);
    }
    let completion = seed_by_labelling(level, bitmap, neighbourhood, max_area)?;
    match completion {
        Completion::Complete => scan_dense(level, bitmap, neighbourhood),
        Completion::Partial => {
            bitmap.is_dirty.fill(false);
            reconstruct(level, bitmap, neighbourhood, usize::MAX, &mut work);
        }
    }
    Ok(Work { labelling: Some(completion), ..work })
}

/// Scans in alternate directions until no seed is left, or the work reaches `budget`. Returns true
/// in the first case.
pub fn reconstruct(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    neighbourhood: Neighbourhood,
    budget: usize,
    work: &mut Work,
) -> bool {
    scan_dense(level, bitmap, neighbourhood);
    seed_turning_points(level, bitmap, neighbourhood);
    let mut range = 0..bitmap.unreached.len();
    for number in 0_usize.. {
        let direction = [Direction::Backward, Direction::Forward][number % 2];
        let cost =
            if number < EARLY_SCAN_COUNT { 1 } else { LATE_VISIT_COST * neighbourhood.len() };
        let overhead = VISITS_PER_SCAN + range.len() / FLAGS_PER_VISIT;
        match scan_sparse(level, bitmap, neighbourhood, direction, &mut range) {
            0 => return true,
            count => work.visit_count += count * cost + overhead,
        }
        if work.visit_count >= budget {
            break;
        }
    }
    false
}
