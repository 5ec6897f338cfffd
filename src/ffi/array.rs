//! The functions on an array with any element size and any strides.

use super::status::{Status, report_count};
use crate::{Array, Border, Error, Holes, fill_array_holes, fill_label_holes};
use std::ffi::{c_int, c_void};

/// An image or a volume of unsigned integers. Signed integers work too, as their bit patterns.
///
/// The element at (i, j, k) is at `(char *)data + i * strides[0] + j * strides[1] + k *
/// strides[2]`. Nothing needs to be aligned. Bytes between elements are never read or written. Any
/// contiguous axis is as fast as any other; an array with none, such as an alpha channel, is
/// slower.
///
/// In order of size, each stride must step over all that the smaller ones span, as in any slice of
/// a contiguous array. The stride of an axis of length 1 is ignored. An array with an axis of
/// length 0 is empty, and its `data` may be NULL.
#[repr(C)]
pub struct ArrayDescriptor {
    /// The element at index 0 of every axis.
    data: *mut c_void,
    /// 1, 2, 4 or 8 bytes.
    element_size: usize,
    /// 2 or 3. Only that many entries of `shape` and `strides` are read.
    dimension_count: usize,
    shape: [usize; 3],
    /// In bytes: any sign, any axis order.
    strides: [isize; 3],
}

/// A flag of boardsolve_array_fill_holes: also fill the background components that touch the
/// border, if they have at most `max_hole_size` cells.
pub const BOARDSOLVE_INCLUDE_BORDER: u32 = 1;

/// Fills the holes of an image or a volume, in place.
///
/// A hole is a connected component of `background` elements that has at most `max_hole_size` cells
/// and does not touch the border. In a volume the border is all six faces, so a volume one cell
/// thick has no holes. Each hole becomes `fill_value`, and nothing else changes.
///
/// - `connectivity` is that of the background: 4 or 8 in 2-D; 6, 18 or 26 in 3-D.
/// - `max_hole_size` may be BOARDSOLVE_NO_LIMIT, unless BOARDSOLVE_INCLUDE_BORDER is set.
/// - `flags` is 0 or BOARDSOLVE_INCLUDE_BORDER. With that flag and the two values swapped, the
///   call removes small objects.
/// - `filled_count` may be NULL. It receives the number of cells changed, or 0 after an error.
///
/// Returns BOARDSOLVE_OK, or a status that names the faulty argument, or BOARDSOLVE_NO_MEMORY. It
/// never aborts or prints.
///
/// Scratch memory is 2 bits per cell, with each row padded to a multiple of 256 cells. A size limit
/// or a winding path adds about 4 bytes for each run of background cells that has no neighbour in
/// the row above, and 2 bytes for each cell of one padded row or, in a volume, of one padded slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardsolve_array_fill_holes(
    array: *const ArrayDescriptor,
    background: u64,
    fill_value: u64,
    connectivity: c_int,
    max_hole_size: usize,
    flags: u32,
    filled_count: *mut usize,
) -> Status {
    let holes =
        Holes { background, connectivity: connectivity.cast_unsigned(), max_size: max_hole_size };
    // SAFETY: the caller passes NULL or the array described above.
    let result = unsafe { make_view(array) }.and_then(|mut array| {
        let border = match flags {
            0 => Border::Exclude,
            BOARDSOLVE_INCLUDE_BORDER => Border::Include,
            _ => return Err(Error::UnknownFlag),
        };
        fill_array_holes(&mut array, holes, border, fill_value)
    });
    // SAFETY: the caller passes NULL or the address of a size_t.
    unsafe { report_count(result, filled_count) }
}

/// Fills the holes of a label image or volume, in place. Every value but `background` is a label.
///
/// A cavity of label L is a connected component of the cells that are not L, which does not touch
/// the border. Each hole takes the label of the smallest cavity that contains it, by cell count. If
/// there is none, or a tie, it stays. A cell that is not background never changes. So a nested
/// object survives, the innermost label wins, and a gap between two objects stays open.
///
/// Holes, the arguments and the result are as for boardsolve_array_fill_holes.
///
/// Time is linear in the number of cells, n, unless many labels have large cavities. At worst it
/// is O(n log^2 n), whatever the number of labels.
///
/// Scratch memory is 2 bits per cell, padded as above; 4 bytes for each cell of one padded row or
/// slice; and at most 200 bytes for each run of enclosed background, counting a run once per 64
/// cells. A label with large cavities adds as much again for those, and at most 8 bytes per cell.
/// Many such labels add at most 300 bytes for each run of equal cells, and 120 for each pair of
/// adjacent runs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn boardsolve_array_fill_label_holes(
    array: *const ArrayDescriptor,
    background: u64,
    connectivity: c_int,
    max_hole_size: usize,
    filled_count: *mut usize,
) -> Status {
    let holes =
        Holes { background, connectivity: connectivity.cast_unsigned(), max_size: max_hole_size };
    // SAFETY: the caller passes NULL or the array described for `boardsolve_array`.
    let result =
        unsafe { make_view(array) }.and_then(|mut array| fill_label_holes(&mut array, holes));
    // SAFETY: the caller passes NULL or the address of a size_t.
    unsafe { report_count(result, filled_count) }
}

/// # Safety
/// `array` must be null, or describe elements that only the view uses for `'a`.
#[inline(always)]
unsafe fn make_view<'a>(array: *const ArrayDescriptor) -> Result<Array<'a>, Error> {
    // SAFETY: a pointer that is not null points at a descriptor.
    let array = unsafe { array.as_ref() }.ok_or(Error::NullCells)?;
    let count @ 2..=3 = array.dimension_count else { return Err(Error::BadDimensionCount) };
    // SAFETY: the descriptor's elements are what `from_raw_parts` requires.
    unsafe {
        Array::from_raw_parts(
            array.data.cast(),
            array.element_size,
            &array.shape[..count],
            &array.strides[..count],
        )
    }
}
