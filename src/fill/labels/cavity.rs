//! The order in which cavities claim a hole.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cavity {
    /// 0 leaves the hole as it is.
    pub label: u64,
    pub area: usize,
}

impl Cavity {
    /// A component that touches the border has this area, so it never claims a hole.
    pub const UNBOUNDED_AREA: usize = isize::MAX.cast_unsigned();

    /// The result for a hole that is in no cavity.
    pub const NONE: Self = Self { label: 0, area: Self::UNBOUNDED_AREA };

    /// The smaller cavity. If two labels tie, the result has neither.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        match self.area.cmp(&other.area) {
            Ordering::Less => self,
            Ordering::Greater => other,
            Ordering::Equal if self.label == other.label => self,
            Ordering::Equal => Self { label: 0, ..self },
        }
    }
}
