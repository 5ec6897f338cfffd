//! Random access to the elements of an array, for reading.

use super::Row;
use std::marker::PhantomData;

/// Small enough for a loop to hold in registers, and unlike an `Array` it can be transposed.
#[derive(Clone, Copy)]
pub struct Elements<'a, const SIZE: usize> {
    first: *mut u8,
    shape: [usize; 3],
    strides: [isize; 3],
    cells: PhantomData<&'a [u8]>,
}

impl<'a, const SIZE: usize> Elements<'a, SIZE> {
    /// # Safety
    /// Each element that `shape` and `strides` describe must be `SIZE` bytes, readable for `'a`.
    #[inline(always)]
    pub(super) unsafe fn new(first: *mut u8, shape: [usize; 3], strides: [isize; 3]) -> Self {
        Self { first, shape, strides, cells: PhantomData }
    }

    /// Exchanges rows and columns.
    #[inline(always)]
    pub fn transpose(mut self) -> Self {
        self.shape.swap(1, 2);
        self.strides.swap(1, 2);
        self
    }

    #[inline(always)]
    pub fn row(&self, z: usize, y: usize) -> Row<&'a (), SIZE> {
        assert!(z < self.shape[0] && y < self.shape[1]);
        let offset = z.cast_signed() * self.strides[0] + y.cast_signed() * self.strides[1];
        // SAFETY: the row exists, as just checked, and `new` requires that it is readable.
        unsafe { Row::new(self.first.wrapping_offset(offset), self.shape[2], self.strides[2]) }
    }
}
