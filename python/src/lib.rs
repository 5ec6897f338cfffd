//! `boardsolve._native`: runs an operation in place on a NumPy array. The Python layer has already
//! checked the arguments and chosen the array.

use boardsolve::{Array, Board, Border, Error, Holes};
use numpy::{
    PyArray2, PyArrayDescrMethods, PyArrayDyn, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods, npyffi,
};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use std::{mem::MaybeUninit, slice};

/// Below this, a call ends sooner than another thread could make use of the GIL.
const MIN_CELLS_TO_DETACH: usize = 1 << 14;

/// The memory of a writable array, as a batch of problems over its last `dimension_count` axes.
#[derive(Clone, Copy)]
struct Batch<'a> {
    data: *mut u8,
    element_size: usize,
    shape: &'a [usize],
    strides: &'a [isize],
    dimension_count: usize,
}

// SAFETY: the pointer is only followed while the caller's reference keeps the array alive.
unsafe impl Send for Batch<'_> {}

impl Batch<'_> {
    fn for_each(
        self,
        operation: &impl Fn(&mut Array<'_>) -> Result<usize, Error>,
    ) -> Result<(), Error> {
        if self.shape.len() <= self.dimension_count {
            // SAFETY: NumPy guarantees the elements, and `fill` has checked that they are writable.
            // As with NumPy's own functions, other threads must leave them alone during the call.
            let mut array = unsafe {
                Array::from_raw_parts(self.data, self.element_size, self.shape, self.strides)
            }?;
            return operation(&mut array).map(drop);
        }
        (0..self.shape[0]).try_for_each(|index| {
            let data = self.data.wrapping_offset(index.cast_signed() * self.strides[0]);
            Self { data, shape: &self.shape[1..], strides: &self.strides[1..], ..self }
                .for_each(operation)
        })
    }
}

fn get_fields<'a>(cells: &'a Bound<'_, PyUntypedArray>) -> &'a npyffi::PyArrayObject_fields {
    // SAFETY: `cells` is a live array object.
    unsafe { &*npyffi::_PyArray_GET_ITEM_DATA(cells.as_array_ptr()) }
}

fn convert_error(error: Error) -> PyErr {
    match error {
        Error::NoMemory => PyMemoryError::new_err(error.to_string()),
        _ => PyValueError::new_err(error.to_string()),
    }
}

/// Without a `fill_value`, the cells are labels. Both values are bit patterns.
#[pyfunction]
fn fill(
    cells: &Bound<'_, PyUntypedArray>,
    holes: (usize, u32, usize, bool),
    background: u64,
    fill_value: Option<u64>,
) -> PyResult<()> {
    let (data, flags) = (get_fields(cells).data.cast(), get_fields(cells).flags);
    let dtype = cells.dtype();
    if flags & npyffi::NPY_ARRAY_WRITEABLE == 0 || dtype.has_object() {
        return Err(PyValueError::new_err("cells must be a writable array of numbers"));
    }
    let (dimension_count, connectivity, max_size, includes_border) = holes;
    let holes = Holes { background, connectivity, max_size };
    let border = if includes_border { Border::Include } else { Border::Exclude };
    let operation = |array: &mut Array<'_>| match fill_value {
        Some(fill_value) => boardsolve::fill_array_holes(array, holes, border, fill_value),
        None => boardsolve::fill_label_holes(array, holes),
    };
    let (element_size, shape, strides) = (dtype.itemsize(), cells.shape(), cells.strides());
    let batch = Batch { data, element_size, shape, strides, dimension_count };
    if cells.len() < MIN_CELLS_TO_DETACH {
        return batch.for_each(&operation).map_err(convert_error);
    }
    // Copied, because another thread could reshape the array object and free these two.
    let (shape, strides) = (&shape.to_vec(), &strides.to_vec());
    let batch = Batch { shape, strides, ..batch };
    cells.py().detach(move || batch.for_each(&operation)).map_err(convert_error)
}

/// `fill_holes` with default arguments, for a small contiguous array of bytes, on which the Python
/// layer would take longer than the work. Returns `None` for any other object.
#[pyfunction]
fn fill_small_mask<'py>(
    mask: &Bound<'py, PyAny>,
) -> PyResult<Option<Bound<'py, PyArrayDyn<bool>>>> {
    let Ok(mask) = mask.cast::<PyUntypedArray>() else { return Ok(None) };
    let (dtype, count, dimension_count) = (mask.dtype(), mask.len(), mask.ndim());
    if !(dtype.itemsize() == 1 && b"biu".contains(&dtype.kind()) && mask.is_contiguous())
        || !(1..=3).contains(&dimension_count)
        || !(1..MIN_CELLS_TO_DETACH).contains(&count)
    {
        return Ok(None);
    }
    // SAFETY: both arrays are `count` contiguous bytes in the same order, which nothing else uses
    // while the GIL is held. Each element of the new one is written here.
    let cells = unsafe {
        let cells = PyArrayDyn::<bool>::new(mask.py(), mask.shape(), !mask.is_c_contiguous());
        let source = slice::from_raw_parts(get_fields(mask).data.cast::<u8>(), count);
        let target = slice::from_raw_parts_mut(cells.data().cast::<MaybeUninit<bool>>(), count);
        target.iter_mut().zip(source).for_each(|(cell, &byte)| _ = cell.write(byte != 0));
        cells
    };
    fill(
        cells.as_untyped(),
        (dimension_count, 2 * dimension_count as u32, usize::MAX, false),
        0,
        Some(1),
    )?;
    Ok(Some(cells))
}

/// `cells` is in row-major order, and holds 1 for each mine and otherwise 0.
#[pyfunction]
fn count_mines(cells: &Bound<'_, PyArray2<u8>>, mine_value: u8) -> PyResult<()> {
    let (row_count, column_count) = (cells.shape()[0], cells.shape()[1]);
    let mut borrow = cells.try_readwrite()?;
    let bytes = borrow.as_slice_mut()?;
    let mut count = || {
        bytes.iter_mut().for_each(|cell| *cell = if *cell == 0 { 0 } else { mine_value });
        boardsolve::count_mines(
            &mut Board::from_slice(bytes, row_count, column_count, column_count),
            mine_value,
            0,
        )
    };
    if cells.len() < MIN_CELLS_TO_DETACH { count() } else { cells.py().detach(count) }
        .map_err(convert_error)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(fill, module)?)?;
    module.add_function(wrap_pyfunction!(fill_small_mask, module)?)?;
    module.add_function(wrap_pyfunction!(count_mines, module)?)
}
