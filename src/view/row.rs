//! One row of an array, whose elements have `SIZE` bytes and any alignment.

use std::{marker::PhantomData, ops::Range, slice};

/// Evaluates `$body` with `$SIZE` as a constant that equals `$size`, which is 1, 2, 4 or 8.
macro_rules! with_element_size {
    ($size:expr, |$SIZE:ident| $body:expr) => {
        with_element_size!(@arms $size, $SIZE, $body, 1 => 1, 2 => 2, 4 => 4, _ => 8)
    };
    (@arms $size:expr, $SIZE:ident, $body:expr, $($arm:pat => $value:literal),*) => {
        match $size {
            $($arm => {
                const $SIZE: usize = $value;
                $body
            })*
        }
    };
}
pub(crate) use with_element_size;

/// Where an element's bytes lie among those of a `u64` with the same value.
const fn get_significant_bytes(size: usize) -> Range<usize> {
    if cfg!(target_endian = "little") { 0..size } else { 8 - size..8 }
}

/// A borrowed row. `Access` is `&'a ()` or `&'a mut ()`, as the array was borrowed.
pub struct Row<Access, const SIZE: usize> {
    first: *mut u8,
    length: usize,
    stride: isize,
    access: PhantomData<Access>,
}

impl<Access, const SIZE: usize> Row<Access, SIZE> {
    /// # Safety
    /// `length` elements, `stride` bytes apart, must be valid for what `Access` allows.
    #[inline(always)]
    pub(super) unsafe fn new(first: *mut u8, length: usize, stride: isize) -> Self {
        Self { first, length, stride, access: PhantomData }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    /// For prefetching only.
    #[inline(always)]
    pub fn as_ptr(&self) -> *const u8 {
        self.first
    }

    /// The elements, if they are contiguous.
    #[inline(always)]
    pub fn as_elements(&self) -> Option<&[[u8; SIZE]]> {
        // SAFETY: with this stride, the elements that `new` requires are one slice.
        (self.stride == SIZE.cast_signed())
            .then(|| unsafe { slice::from_raw_parts(self.first.cast(), self.length) })
    }

    #[inline(always)]
    pub fn get(&self, x: usize) -> u64 {
        let mut bytes = [0; 8];
        // SAFETY: `new` requires a readable element there, and a byte array has no alignment.
        bytes[get_significant_bytes(SIZE)].copy_from_slice(&unsafe { self.locate(x).read() });
        u64::from_ne_bytes(bytes)
    }

    #[inline(always)]
    fn locate(&self, x: usize) -> *mut [u8; SIZE] {
        assert!(x < self.length);
        self.first.wrapping_offset(x.cast_signed() * self.stride).cast()
    }
}

impl<const SIZE: usize> Row<&mut (), SIZE> {
    #[inline(always)]
    pub fn as_elements_mut(&mut self) -> Option<&mut [[u8; SIZE]]> {
        // SAFETY: as in `as_elements`, and this row was borrowed for writing.
        (self.stride == SIZE.cast_signed())
            .then(|| unsafe { slice::from_raw_parts_mut(self.first.cast(), self.length) })
    }

    #[inline(always)]
    pub fn set(&mut self, x: usize, value: u64) {
        let mut element = [0; SIZE];
        element.copy_from_slice(&value.to_ne_bytes()[get_significant_bytes(SIZE)]);
        // SAFETY: as in `get`, and this row was borrowed for writing.
        unsafe { self.locate(x).write(element) }
    }
}
