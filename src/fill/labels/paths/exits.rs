//! Where a path may end.

use crate::bitmap::Layout;
use crate::fill::labels::image::{LabelImage, Labels, Position};

pub struct Exits<'a, const SIZE: usize> {
    pub labels: Labels<'a, SIZE>,
    pub layout: Layout,
    /// The background cells that are not exits.
    pub plane: &'a [u64],
}

impl<'a, const SIZE: usize> Exits<'a, SIZE> {
    #[inline(always)]
    pub fn new(image: &'a LabelImage<'_>, plane: &'a [u64]) -> Self {
        Self { labels: image.read_labels(), layout: image.layout, plane }
    }

    #[inline(always)]
    pub fn contains(&self, position: Position) -> bool {
        let (index, bit) = self.layout.locate_cell(position);
        (self.labels.get(position) == 0) & (self.plane[index] & bit == 0)
    }
}
