//! Morphological reconstruction: removes from `unreached` whatever is connected to a seed.
//!
//! The scans treat a plane as one sequence of blocks, in which a row's last cell precedes the next
//! row's first, and a slice's last row the next slice's first. Such a false neighbour is a border
//! cell, which is a seed anyway, or else a guard, which is empty.

mod carry;
mod dense_scan;
mod seeds;
mod sparse_scan;

pub use dense_scan::{scan_dense, seed_turning_points};
pub use seeds::{seed_border, seed_large_components};
pub use sparse_scan::{Direction, scan_sparse};
