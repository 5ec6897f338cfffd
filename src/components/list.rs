//! Every run with its component, for callers that treat each component differently.

use super::forest::Forest;
use super::labelling::{Nodes, Options, label_runs};
use crate::bitmap::{Bitmap, Neighbourhood};
use crate::{Error, memory};
use fearless_simd::{Level, dispatch};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub struct Run {
    pub word_index: usize,
    pub bits: u64,
    /// Components are numbered from 0, in the raster order of their first cells.
    pub component: usize,
}

/// Returns the runs of `bitmap.unreached` in the order of their words, and the area of each
/// component. The bitmap must hold no seed, and is unfit for further scans afterwards.
#[inline(never)]
pub fn list_runs(
    level: Level,
    bitmap: &mut Bitmap<'_>,
    neighbourhood: Neighbourhood,
) -> Result<(Vec<Run>, Vec<usize>), Error> {
    let options = Options { needs_areas: true, avoids_heap: false };
    let (mut nodes, mut runs) = (Nodes::<isize>::new(), Vec::new());
    let offsets: SmallVec<_, 4> =
        neighbourhood.iter().map(|row| row.get_offset(&bitmap.layout)).collect();
    let push_run = |word_index, bits, node| {
        memory::push(&mut runs, Run { word_index, bits, component: node as usize })
    };
    dispatch!(level, simd => label_runs(simd, bitmap, &offsets, options, &mut nodes, push_run))?;
    let areas = Forest(&mut nodes).number_sets()?;
    runs.iter_mut().for_each(|run| run.component = nodes[run.component] as usize);
    Ok((runs, areas))
}
