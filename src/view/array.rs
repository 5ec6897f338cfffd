//! A view of an array with any element size and any strides.

use super::{Board, Elements, Row, RowAddresses};
use crate::Error;
use std::{cmp::Reverse, marker::PhantomData, ops::Range};

/// A borrowed array of 1 to 3 dimensions, whose elements are compared as unsigned integers.
//
// No operation depends on the order or direction of the axes. So the view stores them as slices,
// rows and columns by decreasing stride, with no negative column stride. Missing axes come first,
// and have length 1.
pub struct Array<'a> {
    rows: RowAddresses,
    /// Added to the address of each row.
    offset: isize,
    slice_stride: isize,
    column_stride: usize,
    shape: [usize; 3],
    dimension_count: usize,
    element_size: usize,
    cells: PhantomData<&'a mut [u8]>,
}

impl<'a> Array<'a> {
    /// Views a contiguous array in row-major order.
    ///
    /// # Panics
    /// If `shape` does not describe exactly `elements`.
    pub fn from_slice<T: bytemuck::Pod>(
        elements: &'a mut [T],
        shape: &[usize],
    ) -> Result<Self, Error> {
        let count = shape.iter().fold(1, |count: usize, &length| count.saturating_mul(length));
        assert_eq!(count, elements.len(), "shape {shape:?} does not match the element count");
        let mut strides = [0; 3];
        let strides = strides.get_mut(..shape.len()).ok_or(Error::BadDimensionCount)?;
        let mut next = size_of::<T>();
        for (stride, &length) in strides.iter_mut().zip(shape).rev() {
            (*stride, next) = (next.cast_signed(), next.wrapping_mul(length));
        }
        // SAFETY: the strides reach exactly `elements`, and any bytes are a valid `T`.
        unsafe {
            Self::from_raw_parts(elements.as_mut_ptr().cast(), size_of::<T>(), shape, strides)
        }
    }

    /// Views the array whose element at index 0 of every axis is at `data`. `strides` are in
    /// bytes, with any sign and in any order. Nothing needs to be aligned.
    ///
    /// # Safety
    /// Unless this returns an error, each element must be `element_size` initialised bytes that
    /// are valid for reads and writes, and that only this view uses for `'a`.
    pub unsafe fn from_raw_parts(
        mut data: *mut u8,
        element_size: usize,
        shape: &[usize],
        strides: &[isize],
    ) -> Result<Self, Error> {
        let dimension_count = shape.len();
        if !(1..=3).contains(&dimension_count) || strides.len() != dimension_count {
            return Err(Error::BadDimensionCount);
        }
        if !matches!(element_size, 1 | 2 | 4 | 8) {
            return Err(Error::BadElementSize);
        }
        let mut axes = [(1, 0); 3];
        if shape.contains(&0) {
            axes[2].0 = 0;
        } else if data.is_null() {
            return Err(Error::NullCells);
        } else {
            let given = &mut axes[3 - dimension_count..];
            for (axis, (&length, &stride)) in given.iter_mut().zip(shape.iter().zip(strides)) {
                *axis = (length, if length > 1 { stride } else { 0 });
            }
            given.sort_unstable_by_key(|&(length, stride)| {
                (length > 1, Reverse(stride.unsigned_abs()))
            });
            check_span(element_size, given)?;
        }
        let [(slice_count, slice_stride), (row_count, stride), (column_count, column_stride)] =
            axes;
        if column_stride < 0 {
            data = data.wrapping_offset((column_count - 1).cast_signed() * column_stride);
        }
        Ok(Self {
            rows: RowAddresses::Strided { first: data, stride },
            offset: 0,
            slice_stride,
            column_stride: column_stride.unsigned_abs().max(element_size),
            shape: [slice_count, row_count, column_count],
            dimension_count,
            element_size,
            cells: PhantomData,
        })
    }

    #[inline(always)]
    pub(crate) fn from_board(board: Board<'a>) -> Self {
        Self {
            rows: board.rows,
            offset: 0,
            slice_stride: 0,
            column_stride: 1,
            shape: [1, board.row_count(), board.column_count()],
            dimension_count: 2,
            element_size: 1,
            cells: PhantomData,
        }
    }

    /// The numbers of slices, rows and columns.
    #[inline(always)]
    pub(crate) fn shape(&self) -> [usize; 3] {
        self.shape
    }

    #[inline(always)]
    pub(crate) fn dimension_count(&self) -> usize {
        self.dimension_count
    }

    #[inline(always)]
    pub(crate) fn element_size(&self) -> usize {
        self.element_size
    }

    #[inline(always)]
    pub(crate) fn has_contiguous_rows<const SIZE: usize>(&self) -> bool {
        self.column_stride == SIZE
    }

    /// The same cells as a board, if they are one.
    #[inline(always)]
    pub(crate) fn as_board(&mut self) -> Option<Board<'_>> {
        let is_board = (self.dimension_count, self.column_stride, self.offset) == (2, 1, 0);
        is_board.then(|| Board::new(self.rows, self.shape[1], self.shape[2]))
    }

    /// A copy that a kernel can hold in registers, as for [`Board::reborrow`].
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Array<'_> {
        Array { ..*self }
    }

    pub(crate) fn crop(&mut self, ranges: [Range<usize>; 3]) -> Array<'_> {
        assert!(ranges.iter().zip(self.shape).all(|(r, length)| !r.is_empty() && r.end <= length));
        let [z, y, x] = &ranges;
        Array {
            rows: match self.rows {
                RowAddresses::Table(table) => RowAddresses::Table(table.wrapping_add(y.start)),
                RowAddresses::Strided { first, stride } => RowAddresses::Strided {
                    first: first.wrapping_offset(y.start.cast_signed() * stride),
                    stride,
                },
            },
            offset: self.offset
                + z.start.cast_signed() * self.slice_stride
                + (x.start * self.column_stride).cast_signed(),
            shape: ranges.map(|range| range.len()),
            ..*self
        }
    }

    /// Exchanges slices and rows, if that makes the slices taller.
    pub(crate) fn maximise_row_count(&mut self) {
        if let RowAddresses::Strided { stride, .. } = &mut self.rows
            && self.shape[0] > self.shape[1]
        {
            self.shape.swap(0, 1);
            std::mem::swap(stride, &mut self.slice_stride);
        }
    }

    /// # Panics
    /// If the array comes from a board with a table of rows, which no public constructor allows.
    #[inline(always)]
    pub(crate) fn elements<const SIZE: usize>(&self) -> Elements<'_, SIZE> {
        let RowAddresses::Strided { first, stride } = self.rows else { unreachable!() };
        assert!(SIZE == self.element_size);
        let strides = [self.slice_stride, stride, self.column_stride.cast_signed()];
        // SAFETY: as in `row`.
        unsafe { Elements::new(first.wrapping_offset(self.offset), self.shape, strides) }
    }

    #[inline(always)]
    pub(crate) fn row<const SIZE: usize>(&self, z: usize, y: usize) -> Row<&(), SIZE> {
        // SAFETY: the constructors require readable elements, and `&self` rules out `row_mut`.
        unsafe { self.borrow_row(z, y) }
    }

    /// Kernels ask for this only once they know that the row changes: others may be read-only.
    #[inline(always)]
    pub(crate) fn row_mut<const SIZE: usize>(&mut self, z: usize, y: usize) -> Row<&mut (), SIZE> {
        // SAFETY: the constructors require writable elements, and `&mut self` rules out other rows.
        unsafe { self.borrow_row(z, y) }
    }

    /// # Safety
    /// `Access` must be a borrow of `self`.
    #[inline(always)]
    unsafe fn borrow_row<Access, const SIZE: usize>(
        &self,
        z: usize,
        y: usize,
    ) -> Row<Access, SIZE> {
        assert!(SIZE == self.element_size && z < self.shape[0] && y < self.shape[1]);
        let offset = self.offset + z.cast_signed() * self.slice_stride;
        // SAFETY: the row exists, as just checked.
        unsafe {
            Row::new(
                self.rows.get(y).wrapping_offset(offset),
                self.shape[2],
                self.column_stride.cast_signed(),
            )
        }
    }
}

/// Checks that each axis steps over everything that the later `axes` span, within `isize::MAX`.
pub(super) fn check_span(element_size: usize, axes: &[(usize, isize)]) -> Result<usize, Error> {
    axes.iter().rev().try_fold(element_size, |span, &(length, stride)| {
        if length > 1 && stride.unsigned_abs() < span {
            return Err(Error::ElementsOverlap);
        }
        let span = (length - 1).saturating_mul(stride.unsigned_abs()).saturating_add(span);
        isize::try_from(span).map(|_| span).map_err(|_| Error::SizeOverflow)
    })
}
