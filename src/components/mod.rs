//! Connected components of `unreached`, by union-find over runs.
//!
//! A *run* is a maximal sequence of set bits within one word. A *top run* touches no run in the
//! same word of an earlier row. Only top runs get a union-find node; the others inherit one.

mod filter;
mod forest;
mod labelling;
mod list;
mod runs;

pub use filter::{Completion, seed_by_labelling};
pub use forest::Forest;
pub use list::{Run, list_runs};
pub use runs::find_run;
