//! Views of the caller's memory: the only code that follows a pointer to a cell.
//!
//! A view lends one row at a time for writing, so C callers may pass the same row twice, and the
//! bytes between rows are never touched.

mod array;
mod board;
mod elements;
mod row;

pub use array::Array;
pub use board::Board;
pub(crate) use board::{SharedRows, get_windows};
pub(crate) use elements::Elements;
pub(crate) use row::{Row, with_element_size};

/// Where the rows of a slice are.
#[derive(Clone, Copy)]
enum RowAddresses {
    Table(*const *mut u8),
    Strided { first: *mut u8, stride: isize },
}

impl RowAddresses {
    /// # Safety
    /// Row `y` must exist.
    #[inline(always)]
    unsafe fn get(self, y: usize) -> *mut u8 {
        match self {
            // SAFETY: the table has a pointer for each row that exists.
            Self::Table(table) => unsafe { *table.add(y) },
            Self::Strided { first, stride } => first.wrapping_offset(y.cast_signed() * stride),
        }
    }
}
