//! Packing: from the caller's cells to bits.

use super::Bitmap;
use crate::simd::{compare_to_bitmask, prefetch, transpose_bits};
use crate::view::{Array, Row, with_element_size};
use fearless_simd::{Level, dispatch, prelude::*};
use std::ops::Range;

/// How many rows ahead the cells are prefetched. Hardware prefetchers stop at the end of a page.
const PREFETCH_DISTANCE: usize = 3;

/// Sets the bit in `bitmap.unreached` of each cell that equals `value`.
pub fn pack(level: Level, array: &mut Array<'_>, value: u64, bitmap: &mut Bitmap<'_>) {
    let (layout, [slice_count, row_count, column_count]) = (bitmap.layout, array.shape());
    let pitch = layout.word_pitch();
    let slices = bitmap.unreached.as_flattened_mut().chunks_exact_mut(layout.slice_pitch * pitch);
    for (z, words) in (0..slice_count).zip(slices) {
        if !layout.is_transposed {
            pack_slice(level, array, z, value, words, pitch);
            continue;
        }
        for [rows, columns] in iter_tiles(row_count, column_count) {
            let mut tile = [0; 64];
            let mut cells = array.crop([z..z + 1, rows.clone(), columns.clone()]);
            pack_slice(level, &mut cells, 0, value, &mut tile, 1);
            dispatch!(level, simd => transpose_bits(simd, &mut tile));
            for (x, word) in columns.zip(tile) {
                words[x * pitch + rows.start / 64] = word;
            }
        }
    }
}

/// The rows and columns of each tile of up to 64 x 64 cells.
pub(super) fn iter_tiles(
    row_count: usize,
    column_count: usize,
) -> impl Iterator<Item = [Range<usize>; 2]> {
    let split =
        |length: usize| (0..length).step_by(64).map(move |start| start..length.min(start + 64));
    split(row_count)
        .flat_map(move |rows| split(column_count).map(move |columns| [rows.clone(), columns]))
}

/// Packs slice `z` into rows that are `pitch` words apart.
#[inline(never)]
fn pack_slice(
    level: Level,
    array: &mut Array<'_>,
    z: usize,
    value: u64,
    words: &mut [u64],
    pitch: usize,
) {
    with_element_size!(array.element_size(), |SIZE| dispatch!(level, simd => {
        pack_rows::<_, SIZE>(simd, array.reborrow(), z, value, words, pitch)
    }));
}

#[inline(always)]
fn pack_rows<S: Simd, const SIZE: usize>(
    simd: S,
    array: Array<'_>,
    z: usize,
    value: u64,
    words: &mut [u64],
    pitch: usize,
) {
    let [_, row_count, column_count] = array.shape();
    let rows = (0..row_count).zip(words.chunks_exact_mut(pitch));
    if !array.has_contiguous_rows::<SIZE>() {
        for (y, words) in rows {
            for (index, word) in words[..column_count.div_ceil(64)].iter_mut().enumerate() {
                *word = compare_strided_cells(
                    &array.row::<SIZE>(z, y),
                    64 * index..column_count.min(64 * index + 64),
                    value,
                );
            }
        }
        return;
    }
    if column_count < 64 {
        for (y, words) in rows {
            let row = array.row::<SIZE>(z, y);
            let elements = row.as_elements().expect("contiguous rows");
            words[0] = compare_to_bitmask::<S, SIZE>(simd, elements.as_flattened(), value);
        }
        return;
    }
    let mut previous = array.row::<SIZE>(z, 0).as_ptr();
    for (y, words) in rows {
        let row = array.row::<SIZE>(z, y);
        // Separately allocated rows are usually evenly spaced too, and a wrong guess is harmless.
        let step = row.as_ptr().addr().wrapping_sub(previous.addr());
        let upcoming = row.as_ptr().wrapping_add(step.wrapping_mul(PREFETCH_DISTANCE));
        previous = row.as_ptr();
        let elements = row.as_elements().expect("contiguous rows");
        let (chunks, tail) = elements.as_chunks::<64>();
        for (index, (word, chunk)) in words[..chunks.len()].iter_mut().zip(chunks).enumerate() {
            (0..SIZE).for_each(|line| prefetch(upcoming.wrapping_add(64 * (SIZE * index + line))));
            *word = compare_to_bitmask::<S, SIZE>(simd, chunk.as_flattened(), value);
        }
        if !tail.is_empty() {
            let last = elements[column_count - 64..][..64].as_flattened();
            words[chunks.len()] =
                compare_to_bitmask::<S, SIZE>(simd, last, value) >> (64 - tail.len());
        }
    }
}

/// Packs the 64 cells from column `first` on, or as many as the row has.
#[inline(always)]
pub fn pack_word<S: Simd, const SIZE: usize>(
    simd: S,
    row: &Row<&(), SIZE>,
    first: usize,
    value: u64,
) -> u64 {
    let end = row.len().min(first + 64);
    match row.as_elements().and_then(|elements| elements[..end].last_chunk::<64>()) {
        Some(last) => {
            compare_to_bitmask::<S, SIZE>(simd, last.as_flattened(), value) >> (first + 64 - end)
        }
        None => compare_strided_cells(row, first..end, value),
    }
}

/// One bit for each of 1 to 64 `columns` whose cell equals `value`. The bytes between elements may
/// belong to another thread, so they are not even read.
#[inline(never)]
fn compare_strided_cells<const SIZE: usize>(
    row: &Row<&(), SIZE>,
    columns: Range<usize>,
    value: u64,
) -> u64 {
    assert!(columns.end <= row.len());
    columns.rev().fold(0, |bits, x| 2 * bits + u64::from(row.get(x) == value))
}
