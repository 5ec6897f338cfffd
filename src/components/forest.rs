//! Union-find with an area per set, in one integer per node.

use crate::{Error, memory};
use num_traits::{AsPrimitive, PrimInt, Signed};

/// `i32` where it holds every node index and the area limit, and otherwise `i64`.
pub trait Entry: PrimInt + Signed + Default + AsPrimitive<usize> {
    fn from_usize(value: usize) -> Self;
}

impl<T: PrimInt + Signed + Default + AsPrimitive<usize>> Entry for T
where
    usize: AsPrimitive<T>,
{
    #[inline(always)]
    fn from_usize(value: usize) -> Self {
        value.as_()
    }
}

/// A positive entry is the index of the node's parent, which is lower than its own. Any other is a
/// root's area, negated and saturating. So a zeroed table is all empty sets, and node 0 is unused.
pub struct Forest<'a, E>(pub &'a mut [E]);

impl<E: Entry> Forest<'_, E> {
    #[inline(always)]
    fn find_root(&mut self, mut node: E) -> E {
        loop {
            let parent = self.0[node.as_()];
            if parent <= E::zero() {
                return node;
            }
            let grandparent = self.0[parent.as_()];
            if grandparent <= E::zero() {
                return parent;
            }
            // Path halving.
            self.0[node.as_()] = grandparent;
            node = grandparent;
        }
    }

    /// Returns the root of the union.
    #[inline(always)]
    pub fn merge_sets(&mut self, first: E, second: E) -> E {
        let (first, second) = (self.find_root(first), self.find_root(second));
        let (root, child) = (first.min(second), first.max(second));
        if root != child {
            self.0[root.as_()] = self.0[root.as_()].saturating_add(self.0[child.as_()]);
            self.0[child.as_()] = root;
        }
        root
    }

    /// Returns the root of `node`.
    #[inline(always)]
    pub fn add_area(&mut self, node: E, area: E) -> E {
        let root = self.find_root(node);
        self.0[root.as_()] = self.0[root.as_()].saturating_sub(area);
        root
    }
}

impl Forest<'_, isize> {
    /// Replaces each entry with the number of its set, from 0 in the order of the sets' first
    /// nodes. Returns the area of each set, which saturates at `isize::MAX`.
    pub fn number_sets(self) -> Result<Vec<usize>, Error> {
        let mut areas = Vec::new();
        for node in 1..self.0.len() {
            let entry = self.0[node];
            self.0[node] = if entry > 0 {
                // A parent precedes its children, so it already holds its set's number.
                self.0[entry.cast_unsigned()]
            } else {
                memory::push(&mut areas, entry.saturating_neg().cast_unsigned())?;
                areas.len().cast_signed() - 1
            };
        }
        Ok(areas)
    }
}
