//! A view of a grid of bytes, over row pointers or a strided buffer.

use super::{RowAddresses, array::check_span};
use crate::Error;
use std::{cell::Cell, hint::select_unpredictable, marker::PhantomData, slice};

/// A borrowed grid of bytes, whose rows are each contiguous.
pub struct Board<'a> {
    pub(super) rows: RowAddresses,
    row_count: usize,
    column_count: usize,
    cells: PhantomData<&'a mut [u8]>,
}

impl<'a> Board<'a> {
    /// Views `rows` rows of `cols` bytes that start `stride` bytes apart.
    ///
    /// # Panics
    /// If the rows overlap or do not fit in `cells`.
    pub fn from_slice(cells: &'a mut [u8], rows: usize, cols: usize, stride: usize) -> Self {
        let (first, stride) = (cells.as_mut_ptr(), stride.try_into().unwrap_or(isize::MAX));
        assert!(measure_span(rows, cols, stride).is_ok_and(|span| span <= cells.len()));
        Self::new(RowAddresses::Strided { first, stride }, rows, cols)
    }

    /// Views a strided buffer whose row 0 is at `first`.
    ///
    /// # Safety
    /// Unless this returns an error, each row must be `column_count` bytes that only this view
    /// uses for `'a`, all within one allocation.
    #[inline(always)]
    pub(crate) unsafe fn from_strided(
        first: *mut u8,
        row_count: usize,
        column_count: usize,
        stride: isize,
    ) -> Result<Self, Error> {
        if measure_span(row_count, column_count, stride)? > 0 && first.is_null() {
            return Err(Error::NullCells);
        }
        Ok(Self::new(RowAddresses::Strided { first, stride }, row_count, column_count))
    }

    /// Views rows that lie anywhere.
    ///
    /// # Safety
    /// Each pointer must be null or point at `column_count` bytes that only this view uses for
    /// `'a`. A row must be writable if the kernel has to change it.
    #[inline(always)]
    pub(crate) unsafe fn from_pointers(
        rows: &'a [*mut u8],
        column_count: usize,
    ) -> Result<Self, Error> {
        // No early exit, so that the check vectorises.
        if rows.iter().fold(false, |has_null, row| has_null | row.is_null()) {
            return Err(Error::NullCells);
        }
        Ok(Self::new(RowAddresses::Table(rows.as_ptr()), rows.len(), column_count))
    }

    /// A board without columns gets no rows either, so its pointers are never followed.
    #[inline(always)]
    pub(super) fn new(rows: RowAddresses, row_count: usize, column_count: usize) -> Self {
        let row_count = if column_count == 0 { 0 } else { row_count };
        Self { rows, row_count, column_count, cells: PhantomData }
    }

    /// A copy that a kernel can hold in registers. Behind a reference, the fields would be read
    /// again after every store to a cell.
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Board<'_> {
        Board { ..*self }
    }

    #[inline(always)]
    pub(crate) fn row_count(&self) -> usize {
        self.row_count
    }

    #[inline(always)]
    pub(crate) fn column_count(&self) -> usize {
        self.column_count
    }

    #[inline(always)]
    pub(crate) fn row(&self, y: usize) -> &[u8] {
        // SAFETY: the constructors require `column_count` readable bytes at each row, and `&self`
        // rules out a live `row_mut`.
        unsafe { slice::from_raw_parts(self.locate_row(y), self.column_count) }
    }

    /// Kernels ask for this only once they know that the row changes: others may be read-only.
    #[inline(always)]
    pub(crate) fn row_mut(&mut self, y: usize) -> &mut [u8] {
        // SAFETY: the constructors require `column_count` writable bytes at each row that changes,
        // and `&mut self` rules out any other live row.
        unsafe { slice::from_raw_parts_mut(self.locate_row(y), self.column_count) }
    }

    /// The row if it `changes`, or else as much of `dummy`, chosen without a branch.
    #[inline(always)]
    pub(crate) fn row_mut_if<'b>(
        &'b mut self,
        y: usize,
        changes: bool,
        dummy: &'b mut [u8],
    ) -> &'b mut [u8] {
        let dummy = dummy[..self.column_count].as_mut_ptr();
        let first = select_unpredictable(changes, self.locate_row(y), dummy);
        // SAFETY: the row is as in `row_mut`, and `dummy` was just sliced to `column_count` bytes.
        unsafe { slice::from_raw_parts_mut(first, self.column_count) }
    }

    #[inline(always)]
    fn locate_row(&self, y: usize) -> *mut u8 {
        assert!(y < self.row_count);
        // SAFETY: the row exists, as just checked.
        unsafe { self.rows.get(y) }
    }
}

/// A board whose rows are read and written by copying, so that several may be held at a time.
pub(crate) struct SharedRows<'a>(Board<'a>);

impl<'a> SharedRows<'a> {
    #[inline(always)]
    pub fn new(board: Board<'a>) -> Self {
        Self(board)
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.row_count
    }

    #[inline(always)]
    pub fn get(&self, y: usize) -> &[Cell<u8>] {
        // SAFETY: the constructors require `column_count` bytes at each row. This value owns the
        // view, so no `&[u8]` is live, and cells may alias.
        unsafe { slice::from_raw_parts(self.0.locate_row(y).cast(), self.0.column_count) }
    }
}

/// The cells from `x` on, in windows of `N`.
#[inline(always)]
pub(crate) fn get_windows<const N: usize>(row: &[Cell<u8>], x: usize) -> &[Cell<[u8; N]>] {
    let (windows, _) = row[x..].as_chunks::<N>();
    // SAFETY: a `Cell` has the layout of its content, so `N` cells of a byte are a cell of `N`
    // bytes.
    unsafe { slice::from_raw_parts(windows.as_ptr().cast(), windows.len()) }
}

/// The number of bytes from a strided board's lowest cell to its highest.
#[inline(always)]
fn measure_span(row_count: usize, column_count: usize, stride: isize) -> Result<usize, Error> {
    if row_count == 0 || column_count == 0 {
        return Ok(0);
    }
    match check_span(column_count, &[(row_count, stride)]) {
        Err(Error::ElementsOverlap) => Err(Error::RowsOverlap),
        span => span,
    }
}
