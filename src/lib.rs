//! Hole filling and Minesweeper hints on grids, in place.
//!
//! Make a view of your cells, and pass it to an operation:
//!
//! | view | operations |
//! |---|---|
//! | [`Board`]: rows of bytes | [`fill_holes`], [`count_mines`] |
//! | [`Array`]: any integers and strides | [`fill_array_holes`], [`fill_label_holes`] |
//!
//! ```
//! let mut cells = *b"*...";
//! let mut board = boardsolve::Board::from_slice(&mut cells, 2, 2, 2);
//! boardsolve::count_mines(&mut board, b'*', b'0')?;
//! assert_eq!(&cells, b"*111");
//! # Ok::<(), boardsolve::Error>(())
//! ```

#![deny(unsafe_code)]

// Each group of modules imports only from the groups below it.
#[allow(unsafe_code)]
mod ffi;

mod fill;
mod hints;

mod components;
mod reconstruct;

mod bitmap;

mod memory;
mod simd;
#[allow(unsafe_code)]
mod view;

mod error;
#[cfg(test)]
#[path = "../tests/reference/mod.rs"]
mod reference;

pub use error::Error;
pub use fill::{
    Border, Connectivity, FillRule, Holes, fill_array_holes, fill_holes, fill_label_holes,
};
pub use hints::count_mines;
pub use view::{Array, Board};
