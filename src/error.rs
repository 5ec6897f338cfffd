//! The errors of every operation.

use std::{ffi::CStr, fmt};

/// Why a call failed. The cells are untouched whenever one is returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    NullCells,
    RowsOverlap,
    SizeOverflow,
    BadConnectivity,
    SameValues,
    MineIsCount,
    CountOverflow,
    NoMemory,
    BadElementSize,
    BadDimensionCount,
    ElementsOverlap,
    ValueTooWide,
    UnknownFlag,
    BorderWithoutLimit,
}

impl Error {
    pub(crate) fn message(self) -> &'static CStr {
        match self {
            Self::NullCells => c"cells, array or its data is NULL",
            Self::RowsOverlap => c"rows overlap: the stride is shorter than a row",
            Self::SizeOverflow => c"the sizes and strides overflow the address space",
            Self::BadConnectivity => c"connectivity must be 4 or 8 in 2-D, and 6, 18 or 26 in 3-D",
            Self::SameValues => c"fill_value is the same as the background value",
            Self::MineIsCount => c"mine_value is one of the counts, zero_value to zero_value + 8",
            Self::CountOverflow => c"counts would pass 255: zero_value must be at most 247",
            Self::NoMemory => c"out of memory",
            Self::BadElementSize => c"element_size must be 1, 2, 4 or 8",
            Self::BadDimensionCount => c"dimension_count is not supported: pass 2 or 3",
            Self::ElementsOverlap => {
                c"elements overlap: a stride is shorter than the data that it steps over"
            }
            Self::ValueTooWide => c"background or fill_value is too wide for element_size",
            Self::UnknownFlag => c"flags has an unknown bit",
            Self::BorderWithoutLimit => c"including the border needs a limit on the size of a hole",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}
