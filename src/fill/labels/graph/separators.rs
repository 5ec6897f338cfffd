//! Which sets of regions each label separates from the border.
//!
//! The cavities of a label are the bounded components of the graph without that label's regions.
//! Divide and conquer shares that work between the labels (*offline dynamic connectivity*):
//!
//! ```text
//! visit(labels):     the sets are the components of the graph without `labels`
//!     if there is one label, each adjacent set is a cavity of it
//!     otherwise, for each half: add the edges of the other half, visit this half, and roll back
//! ```
//!
//! Each edge is added once for each level of the recursion, whose depth is logarithmic, as is
//! that of the trees.

use super::regions::{Edge, RegionGraph};
use crate::fill::labels::cavity::Cavity;
use crate::{Error, memory};

/// Returns the smallest cavity that contains each region.
pub fn find_smallest_cavities(graph: &RegionGraph) -> Result<impl Fn(usize) -> Cavity, Error> {
    let make_node = |(parent, &area)| Node { parent, rank: 0, area, cavity: Cavity::NONE };
    let nodes = memory::collect(graph.areas.iter().enumerate().map(make_node))?;
    let mut forest = RollbackForest { nodes, log: memory::with_capacity(graph.areas.len())? };
    if !graph.edges.is_empty() {
        visit_labels(&mut forest, &graph.labels, &graph.edges);
    }
    Ok(move |region: usize| forest.nodes[region].cavity)
}

/// `edges` are all those of a range of labels.
fn visit_labels(forest: &mut RollbackForest, labels: &[u64], edges: &[Edge]) {
    let (first, median) = (edges[0].label, edges[edges.len() / 2].label);
    if first == edges[edges.len() - 1].label {
        return edges.iter().for_each(|edge| forest.record_cavity(edge.target, first));
    }
    let (low, high) =
        edges.split_at(edges.partition_point(|edge| edge.label < median.max(first + 1)));
    for (removed, added) in [(low, high), (high, low)] {
        let removed_labels = removed[0].label..=removed[removed.len() - 1].label;
        let log_length = forest.log.len();
        for edge in added.iter().filter(|edge| !removed_labels.contains(&labels[edge.target])) {
            forest.merge_sets(edge.source, edge.target);
        }
        visit_labels(forest, labels, removed);
        forest.roll_back(log_length);
    }
}

#[derive(Clone, Copy)]
struct Node {
    parent: usize,
    rank: u8,
    area: usize,
    /// The smallest cavity recorded for a root's set since it last grew.
    cavity: Cavity,
}

/// Union-find by rank, without path compression, so that a merge can be undone.
struct RollbackForest {
    nodes: Vec<Node>,
    /// For each merge, the child and the previous state of its root.
    log: Vec<(usize, Node)>,
}

impl RollbackForest {
    #[inline(always)]
    fn find_root(&self, mut node: usize) -> usize {
        while self.nodes[node].parent != node {
            node = self.nodes[node].parent;
        }
        node
    }

    fn record_cavity(&mut self, node: usize, label: u64) {
        let root = self.find_root(node);
        let Node { area, cavity, .. } = &mut self.nodes[root];
        *cavity = cavity.min(Cavity { label, area: *area });
    }

    #[inline(always)]
    fn merge_sets(&mut self, first: usize, second: usize) {
        let (first, second) =
            (self.nodes[self.find_root(first)], self.nodes[self.find_root(second)]);
        if first.parent == second.parent {
            return;
        }
        let (root, child) =
            if first.rank < second.rank { (second, first) } else { (first, second) };
        self.log.push((child.parent, root));
        self.nodes[child.parent].parent = root.parent;
        self.nodes[root.parent] = Node {
            parent: root.parent,
            rank: root.rank.max(child.rank + 1),
            area: (root.area + child.area).min(Cavity::UNBOUNDED_AREA),
            cavity: Cavity::NONE,
        };
    }

    /// Splits sets until the log has `length` entries. Both parts inherit the cavity of the whole,
    /// so recording a cavity takes one step however many regions it contains.
    fn roll_back(&mut self, length: usize) {
        for (child, root) in self.log.drain(length..).rev() {
            let cavity = self.nodes[root.parent].cavity;
            self.nodes[root.parent] = Node { cavity: root.cavity.min(cavity), ..root };
            let node = &mut self.nodes[child];
            (node.parent, node.cavity) = (child, node.cavity.min(cavity));
        }
    }
}
