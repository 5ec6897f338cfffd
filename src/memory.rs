//! Allocation that reports failure, where `Vec` would abort.

use crate::Error;
use smallvec::SmallVec;
use std::collections::TryReserveError;

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::NoMemory
    }
}

/// Appends zeros until `vector` has `length` elements, and reserves no more than that.
#[inline(always)]
pub fn grow<T: Default + Copy, const N: usize>(
    vector: &mut SmallVec<T, N>,
    length: usize,
) -> Result<(), Error> {
    vector.try_reserve_exact(length - vector.len()).map_err(|_| Error::NoMemory)?;
    vector.resize(length, T::default());
    Ok(())
}

#[inline(always)]
pub fn push<T>(vector: &mut Vec<T>, element: T) -> Result<(), Error> {
    vector.try_reserve(1)?;
    vector.push(element);
    Ok(())
}

#[inline(always)]
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(capacity)?;
    Ok(vector)
}

#[inline(always)]
pub fn collect<T>(elements: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut vector = with_capacity(elements.len())?;
    vector.extend(elements);
    Ok(vector)
}
