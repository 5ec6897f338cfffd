//! The region adjacency graph. A *region* is a connected component of equal cells.
//!
//! ```text
//! for each row, in raster order:
//!     split it into runs of equal cells
//!     give each run the node of the equal runs that it touches in earlier rows, or a new one
//!     add an edge to the node of each other run that it touches
//! ```

use super::runs::{LabelRun, split_row};
use crate::bitmap::Layout;
use crate::components::Forest;
use crate::fill::labels::cavity::Cavity;
use crate::fill::labels::image::{LabelImage, Position, add_offset};
use crate::{Error, memory};
use fearless_simd::Level;
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edge {
    /// The label of `source`, which is not the background.
    pub label: u64,
    pub source: usize,
    pub target: usize,
}

pub struct RegionGraph {
    /// The area of each region, which is unbounded if it touches the border.
    pub areas: Vec<usize>,
    pub labels: Vec<u64>,
    /// Sorted and distinct. An edge between two labels appears in both directions.
    pub edges: Vec<Edge>,
}

/// Returns the graph, and the region of each of the `cells`. Those are the array's own positions,
/// in raster order.
pub fn build_region_graph(
    level: Level,
    image: &LabelImage<'_>,
    cells: impl ExactSizeIterator<Item = Position>,
) -> Result<(RegionGraph, Vec<usize>), Error> {
    let layout = Layout::new(image.array.shape(), image.layout.dimension_count, false);
    let [slice_count, row_count, _] = layout.shape;
    let mut builder = Builder::default();
    // Node 0 is unused.
    builder.add_node(0)?;
    let mut cell_nodes = memory::with_capacity(cells.len())?;
    let mut cells = cells.peekable();
    // The runs of the current row, and of the earlier rows that it may touch.
    let ring_size = if slice_count > 1 { row_count + 2 } else { 2 };
    let mut ring = memory::collect((0..ring_size).map(|_| Vec::new()))?;
    for index in 0..slice_count * row_count {
        let (z, y) = (index / row_count, index % row_count);
        let mut runs = std::mem::take(&mut ring[index % ring_size]);
        split_row(level, &image.array, [z, y], image.background, &mut runs)?;
        builder.contacts.clear();
        for row in image.neighbour_rows() {
            let [z, y, _] = add_offset([z, y, 0], [row.slice_offset, row.row_offset, 0]);
            if z < slice_count && y < row_count {
                let earlier = &ring[(z * row_count + y) % ring_size];
                builder.connect_rows(&mut runs, earlier, row.is_dilated)?;
            }
        }
        builder.finish_row(&mut runs, layout.is_border_row(z, y))?;
        while let Some([.., x]) = cells.next_if(|cell| cell[..2] == [z, y]) {
            cell_nodes.push(runs[runs.partition_point(|run| run.end <= x)].node);
        }
        ring[index % ring_size] = runs;
    }
    drop(ring);
    builder.finish_graph(&cell_nodes)
}

#[derive(Default)]
struct Builder {
    /// The entries of a [`Forest`], and the label of each.
    nodes: Vec<isize>,
    labels: Vec<u64>,
    /// The index of a run of the current row, and a node with another label that it touches.
    contacts: Vec<(usize, isize)>,
    /// Adjacent nodes with different labels, the lower first.
    pairs: FxHashSet<[isize; 2]>,
}

impl Builder {
    fn add_node(&mut self, label: u64) -> Result<isize, Error> {
        memory::push(&mut self.nodes, 0)?;
        memory::push(&mut self.labels, label)?;
        Ok(self.nodes.len().cast_signed() - 1)
    }

    /// Visits each pair of adjacent runs of two rows, in one merge of their ends.
    fn connect_rows(
        &mut self,
        runs: &mut [LabelRun],
        earlier: &[LabelRun],
        is_dilated: bool,
    ) -> Result<(), Error> {
        let (mut index, mut other) = (0, 0);
        while index < runs.len() {
            let (end, other_end) = (runs[index].end, earlier[other].end);
            self.connect_runs(runs, index, earlier[other])?;
            if is_dilated && end == other_end && index + 1 < runs.len() {
                self.connect_runs(runs, index, earlier[other + 1])?;
                self.connect_runs(runs, index + 1, earlier[other])?;
            }
            index += usize::from(end <= other_end);
            other += usize::from(other_end <= end);
        }
        Ok(())
    }

    #[inline(always)]
    fn connect_runs(
        &mut self,
        runs: &mut [LabelRun],
        index: usize,
        other: LabelRun,
    ) -> Result<(), Error> {
        let run = &mut runs[index];
        if run.label != other.label {
            return memory::push(&mut self.contacts, (index, other.node));
        }
        run.node = if run.node == 0 || run.node == other.node {
            other.node
        } else {
            Forest(&mut self.nodes).merge_sets(run.node, other.node)
        };
        Ok(())
    }

    /// Gives a node to each run that has none yet, then adds the row's areas and edges.
    fn finish_row(&mut self, runs: &mut [LabelRun], is_on_border: bool) -> Result<(), Error> {
        let (mut start, column_count) = (0, runs[runs.len() - 1].end);
        for run in runs.iter_mut() {
            let node = if run.node == 0 { self.add_node(run.label)? } else { run.node };
            let is_unbounded = is_on_border || start == 0 || run.end == column_count;
            let area = if is_unbounded { Cavity::UNBOUNDED_AREA } else { run.end - start };
            run.node = Forest(&mut self.nodes).add_area(node, area.cast_signed());
            start = run.end;
        }
        self.pairs.try_reserve(runs.len() + self.contacts.len())?;
        let within_row = runs.array_windows().map(|[left, right]| (left.node, right.node));
        let across_rows = self.contacts.iter().map(|&(index, node)| (runs[index].node, node));
        within_row.chain(across_rows).for_each(|(first, second)| {
            self.pairs.insert([first.min(second), first.max(second)]);
        });
        Ok(())
    }

    /// Also returns the region of each of `cell_nodes`.
    fn finish_graph(mut self, cell_nodes: &[isize]) -> Result<(RegionGraph, Vec<usize>), Error> {
        let areas = Forest(&mut self.nodes).number_sets()?;
        let get_region = |node: isize| self.nodes[node.cast_unsigned()].cast_unsigned();
        let mut labels = memory::collect(areas.iter().map(|_| 0))?;
        for (&region, &label) in self.nodes.iter().zip(&self.labels).skip(1) {
            labels[region.cast_unsigned()] = label;
        }
        let mut edges = memory::with_capacity(2 * self.pairs.len())?;
        for [first, second] in self.pairs.into_iter().map(|pair| pair.map(get_region)) {
            for (source, target) in [(first, second), (second, first)] {
                if labels[source] != 0 {
                    edges.push(Edge { label: labels[source], source, target });
                }
            }
        }
        edges.sort_unstable();
        edges.dedup();
        let regions = memory::collect(cell_nodes.iter().copied().map(get_region))?;
        Ok((RegionGraph { areas, labels, edges }, regions))
    }
}
