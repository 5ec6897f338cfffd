//! Which cells are adjacent, as data.

use super::Layout;
use crate::Error;

/// A row that precedes a cell's own row and holds neighbours of the cell.
#[derive(Clone, Copy, Debug)]
pub struct NeighbourRow {
    pub slice_offset: isize,
    pub row_offset: isize,
    /// Whether the neighbours are three columns, rather than the cell's own column.
    pub is_dilated: bool,
}

/// A [`NeighbourRow`] in a particular layout.
#[derive(Clone, Copy)]
pub struct Offset {
    /// How many blocks earlier the row is.
    pub distance: usize,
    pub is_dilated: bool,
}

impl Offset {
    #[inline(always)]
    pub fn word_distance(self) -> usize {
        self.distance * Layout::BLOCK_WORDS
    }
}

impl NeighbourRow {
    #[inline(always)]
    pub fn get_offset(self, layout: &Layout) -> Offset {
        let row_count = -self.slice_offset * layout.slice_pitch.cast_signed() - self.row_offset;
        Offset { distance: row_count.cast_unsigned() * layout.pitch, is_dilated: self.is_dilated }
    }
}

/// Dispatches `$body` with `$offsets` as a slice of [`Offset`]s. Each shape of neighbourhood gets
/// its own copy, in which the compiler unrolls the loops over that slice.
macro_rules! with_offsets {
    ($level:expr, $neighbourhood:expr, $layout:expr, |$simd:ident, $offsets:ident| $body:expr) => {{
        let layout = $layout;
        let get = |index: usize, is_dilated| {
            debug_assert_eq!(is_dilated, $neighbourhood[index].is_dilated);
            $crate::bitmap::Offset { is_dilated, ..$neighbourhood[index].get_offset(&layout) }
        };
        macro_rules! run {
                                                    ($array:expr) => {
                                                        fearless_simd::dispatch!($level, $simd => {
                                                            let $offsets = &$array;
                                                            $body
                                                        })
                                                    };
                                                }
        match *$neighbourhood {
            [row] if row.is_dilated => run!([get(0, true)]),
            [_] => run!([get(0, false)]),
            [_, _] => run!([get(0, false), get(1, false)]),
            _ => run!([0, 1, 2, 3].map(|index| $neighbourhood[index].get_offset(&layout))),
        }
    }};
}
pub(crate) use with_offsets;

/// A cell's neighbours are the two cells beside it, those in these rows, and those in the mirror
/// images of these rows. The first is always the previous row.
pub type Neighbourhood = &'static [NeighbourRow];

macro_rules! neighbourhood {
    ($(($z:expr, $y:expr, $is_dilated:expr)),*) => {
        &[$(NeighbourRow { slice_offset: $z, row_offset: $y, is_dilated: $is_dilated }),*]
    };
}

/// `connectivity` is the number of neighbours of a cell.
pub fn get_neighbourhood(
    dimension_count: usize,
    connectivity: u32,
) -> Result<Neighbourhood, Error> {
    Ok(match (dimension_count, connectivity) {
        (1, 2) | (2, 4) => neighbourhood![(0, -1, false)],
        (2, 8) => neighbourhood![(0, -1, true)],
        (3, 6) => neighbourhood![(0, -1, false), (-1, 0, false)],
        (3, 18) => neighbourhood![(0, -1, true), (-1, 1, false), (-1, 0, true), (-1, -1, false)],
        (3, 26) => neighbourhood![(0, -1, true), (-1, 1, true), (-1, 0, true), (-1, -1, true)],
        _ => return Err(Error::BadConnectivity),
    })
}
