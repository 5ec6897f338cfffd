//! Fills each hole of a label image with the label of the smallest cavity that contains it.
//!
//! ```text
//! find the holes of the background, and list their runs
//! decide each hole that touches one label
//! search for paths out of the others, while that is cheap
//! decide the rest on the graph of all regions
//! ```

mod cavity;
mod graph;
mod holes;
mod image;
mod paths;
#[cfg(test)]
mod tests;

use super::options::{Border, Holes};
use crate::bitmap::Bitmap;
use crate::{Array, Error, simd::get_level};
use fearless_simd::Level;
use holes::HoleTable;
use image::LabelImage;
use paths::Budget;

/// Gives each hole the label of the smallest cavity that contains it, and returns the number of
/// cells changed.
///
/// A *cavity* of a label is a connected component of the cells that have another value, which does
/// not touch the border. A hole stays as it is if it is in no cavity, or if two labels tie. A cell
/// that is not background never changes.
pub fn fill_label_holes(array: &mut Array<'_>, holes: Holes) -> Result<usize, Error> {
    let level = get_level();
    fill_holes(level, array, holes, |image, bitmap, table| {
        paths::decide_holes(level, image, bitmap, table, Budget::new(image, table))?;
        graph::decide_holes(level, image, table)
    })
}

/// `decide_holes` is called only if a hole is pending, and must leave none.
fn fill_holes(
    level: Level,
    array: &mut Array<'_>,
    holes: Holes,
    decide_holes: impl FnOnce(&mut LabelImage<'_>, &mut Bitmap<'_>, &mut HoleTable) -> Result<(), Error>,
) -> Result<usize, Error> {
    let Some(criteria) = holes.resolve(array, Border::Exclude)? else { return Ok(0) };
    let image = &mut LabelImage::new(array.reborrow(), holes.background, criteria.neighbourhood);
    Bitmap::with_layout(image.layout, |bitmap| {
        let mut table = HoleTable::new(level, image, bitmap, holes.max_size)?;
        if table.has_pending_holes() {
            decide_holes(image, bitmap, &mut table)?;
        }
        debug_assert!(!table.has_pending_holes());
        Ok(table.write_back(image))
    })
}
