//! The hole-filling operations. `docs/design.md` explains the algorithms.

mod closed_border;
mod holes;
mod labels;
mod options;
mod search;
mod small;
#[cfg(test)]
mod tests;

pub use holes::{fill_array_holes, fill_holes};
pub use labels::fill_label_holes;
pub use options::{Border, Connectivity, FillRule, Holes};
