//! What callers say about holes.

use super::search::Criteria;
use crate::{Array, Error, bitmap::get_neighbourhood};

/// Which background cells of a [`Board`](crate::Board) are adjacent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connectivity {
    /// Those that share a side.
    Four,
    /// Those that share a side or a corner.
    Eight,
}

/// What a hole in a [`Board`](crate::Board) is, and what it becomes.
#[derive(Clone, Copy, Debug)]
pub struct FillRule {
    /// The background byte, which holes are made of. Every other byte is foreground.
    pub open: u8,
    /// The byte that holes become.
    pub fill: u8,
    pub connectivity: Connectivity,
    /// Holes of more cells stay as they are. `usize::MAX` fills them all.
    pub max_hole_size: usize,
}

impl FillRule {
    /// LeetCode 130: every `O` with no 4-connected path to the border becomes `X`.
    pub const SURROUNDED_REGIONS: Self = Self {
        open: b'O',
        fill: b'X',
        connectivity: Connectivity::Four,
        max_hole_size: usize::MAX,
    };
}

/// What a hole in an [`Array`] is: a connected component of the background.
#[derive(Clone, Copy, Debug)]
pub struct Holes {
    /// Every other value is foreground.
    pub background: u64,
    /// The number of neighbours of a cell: 2 in 1-D; 4 or 8 in 2-D; 6, 18 or 26 in 3-D.
    pub connectivity: u32,
    /// Components of more cells are not holes. `usize::MAX` is no limit.
    pub max_size: usize,
}

/// Whether a component that touches the border can be a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Exclude,
    /// Needs a [`Holes::max_size`].
    Include,
}

impl Holes {
    /// Returns `None` if `array` has no room for a hole.
    #[inline(always)]
    pub(super) fn resolve(
        self,
        array: &Array<'_>,
        border: Border,
    ) -> Result<Option<Criteria>, Error> {
        let neighbourhood = get_neighbourhood(array.dimension_count(), self.connectivity)?;
        check_value(array, self.background)?;
        let includes_border = border == Border::Include;
        if includes_border && self.max_size == usize::MAX {
            return Err(Error::BorderWithoutLimit);
        }
        let margin = if includes_border { 0 } else { 2 };
        let axes = &array.shape()[3 - array.dimension_count()..];
        let capacity =
            axes.iter().map(|length| length.saturating_sub(margin)).fold(1, usize::saturating_mul);
        let max_area = (self.max_size < capacity).then_some(self.max_size);
        Ok((capacity > 0 && self.max_size > 0).then_some(Criteria {
            neighbourhood,
            max_area,
            includes_border,
        }))
    }
}

#[inline(always)]
pub(super) fn check_value(array: &Array<'_>, value: u64) -> Result<(), Error> {
    let fits = value.unbounded_shr(8 * array.element_size() as u32) == 0;
    if fits { Ok(()) } else { Err(Error::ValueTooWide) }
}
