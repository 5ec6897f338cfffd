//! Errors as C sees them.

use crate::Error;
use std::ffi::{c_char, c_int};

/// The result of a call, a 32-bit integer. The numbers never change. After any status but
/// BOARDSOLVE_OK, the buffer is untouched.
#[repr(i32)]
#[derive(Clone, Copy)]
#[allow(non_camel_case_types)]
pub enum Status {
    /// Success.
    BOARDSOLVE_OK = 0,
    /// `array` is NULL; or `cells` or `data` is NULL, and there are cells.
    BOARDSOLVE_NULL_CELLS = 1,
    /// There is more than one row, and `stride`, less its sign, is below `cols`.
    BOARDSOLVE_ROWS_OVERLAP = 2,
    /// The cells would span more than PTRDIFF_MAX bytes.
    BOARDSOLVE_SIZE_OVERFLOW = 3,
    /// `connectivity` is not 4 or 8 in 2-D, or not 6, 18 or 26 in 3-D.
    BOARDSOLVE_BAD_CONNECTIVITY = 4,
    /// `fill_value` equals `open_value` or `background`.
    BOARDSOLVE_SAME_VALUES = 5,
    /// `mine_value` is among the nine counts, `zero_value` to `zero_value + 8`.
    BOARDSOLVE_MINE_IS_COUNT = 6,
    /// `zero_value + 8` is above 255.
    BOARDSOLVE_COUNT_OVERFLOW = 7,
    /// The scratch memory could not be allocated.
    BOARDSOLVE_NO_MEMORY = 8,
    /// `element_size` is not 1, 2, 4 or 8.
    BOARDSOLVE_BAD_ELEMENT_SIZE = 9,
    /// `dimension_count` is neither 2 nor 3.
    BOARDSOLVE_BAD_DIMENSION_COUNT = 10,
    /// A stride, less its sign, is below the span of the smaller ones or the size of an element.
    BOARDSOLVE_ELEMENTS_OVERLAP = 11,
    /// `background` or `fill_value` does not fit in `element_size` bytes.
    BOARDSOLVE_VALUE_TOO_WIDE = 12,
    /// `flags` has a bit other than BOARDSOLVE_INCLUDE_BORDER.
    BOARDSOLVE_UNKNOWN_FLAG = 13,
    /// BOARDSOLVE_INCLUDE_BORDER is set, and `max_hole_size` is BOARDSOLVE_NO_LIMIT.
    BOARDSOLVE_BORDER_WITHOUT_LIMIT = 14,
}

const ERRORS: [(Status, Error); 14] = [
    (Status::BOARDSOLVE_NULL_CELLS, Error::NullCells),
    (Status::BOARDSOLVE_ROWS_OVERLAP, Error::RowsOverlap),
    (Status::BOARDSOLVE_SIZE_OVERFLOW, Error::SizeOverflow),
    (Status::BOARDSOLVE_BAD_CONNECTIVITY, Error::BadConnectivity),
    (Status::BOARDSOLVE_SAME_VALUES, Error::SameValues),
    (Status::BOARDSOLVE_MINE_IS_COUNT, Error::MineIsCount),
    (Status::BOARDSOLVE_COUNT_OVERFLOW, Error::CountOverflow),
    (Status::BOARDSOLVE_NO_MEMORY, Error::NoMemory),
    (Status::BOARDSOLVE_BAD_ELEMENT_SIZE, Error::BadElementSize),
    (Status::BOARDSOLVE_BAD_DIMENSION_COUNT, Error::BadDimensionCount),
    (Status::BOARDSOLVE_ELEMENTS_OVERLAP, Error::ElementsOverlap),
    (Status::BOARDSOLVE_VALUE_TOO_WIDE, Error::ValueTooWide),
    (Status::BOARDSOLVE_UNKNOWN_FLAG, Error::UnknownFlag),
    (Status::BOARDSOLVE_BORDER_WITHOUT_LIMIT, Error::BorderWithoutLimit),
];

impl<T> From<Result<T, Error>> for Status {
    fn from(result: Result<T, Error>) -> Self {
        let Err(error) = result else {
            return Self::BOARDSOLVE_OK;
        };
        let found = ERRORS.iter().find(|&&(_, known)| known == error);
        found.expect("every error has a status").0
    }
}

/// Stores the count, or 0 after an error, and returns the status.
///
/// # Safety
/// `count` must be null or valid for a write.
#[inline(always)]
pub(super) unsafe fn report_count(result: Result<usize, Error>, count: *mut usize) -> Status {
    if !count.is_null() {
        // SAFETY: `count` is not null.
        unsafe { count.write(result.unwrap_or(0)) };
    }
    result.into()
}

/// Returns an English phrase that names the cause of a status, or "unknown status" for any other
/// number. Never NULL. The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn boardsolve_status_message(status: c_int) -> *const c_char {
    let found = ERRORS.iter().find(|&&(known, _)| known as c_int == status);
    let message = match found {
        Some((_, error)) => error.message(),
        None if status == Status::BOARDSOLVE_OK as c_int => c"success",
        None => c"unknown status",
    };
    message.as_ptr()
}
