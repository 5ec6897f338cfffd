//! Decides every hole at once, however the labels nest.

mod regions;
mod runs;
mod separators;

use super::holes::{Hole, HoleTable};
use super::image::LabelImage;
use crate::{Error, memory};
use fearless_simd::Level;

#[inline(never)]
pub fn decide_holes(
    level: Level,
    image: &LabelImage<'_>,
    table: &mut HoleTable,
) -> Result<(), Error> {
    if !table.has_pending_holes() {
        return Ok(());
    }
    let HoleTable { runs, holes } = table;
    let locate_hole = |hole: &Hole| {
        let (z, y, columns) = image.locate_run(&runs[hole.first_run]);
        image.locate_element([z, y, columns.start])
    };
    let mut pending = memory::with_capacity(holes.len())?;
    pending.extend(
        holes.iter_mut().filter(|hole| hole.is_pending).map(|hole| (locate_hole(hole), hole)),
    );
    // The graph is built along the array's own rows.
    pending.sort_unstable_by_key(|&(position, _)| position);
    let (graph, regions) =
        regions::build_region_graph(level, image, pending.iter().map(|&(position, _)| position))?;
    let get_cavity = separators::find_smallest_cavities(&graph)?;
    for ((_, hole), region) in pending.into_iter().zip(regions) {
        (hole.cavity, hole.is_pending) = (get_cavity(region), false);
    }
    Ok(())
}
