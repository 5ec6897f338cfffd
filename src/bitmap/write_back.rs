//! Write-back: from bits to the caller's cells.

use super::pack::iter_tiles;
use super::{Bitmap, Block, BlockVector};
use crate::simd::{iter_set_bits, store_masked, transpose_bits};
use crate::view::{Array, Row, with_element_size};
use fearless_simd::{Level, dispatch, prelude::*, u64x4};

/// Stores `value` to each cell of `bitmap.unreached`, and counts them. A row without such a cell is
/// never stored to.
pub fn write_back(level: Level, array: &mut Array<'_>, value: u64, bitmap: &Bitmap<'_>) -> usize {
    let (layout, [slice_count, row_count, column_count]) = (bitmap.layout, array.shape());
    let slices = bitmap.unreached.chunks_exact(layout.slice_pitch * layout.pitch);
    let mut count = 0;
    for (z, blocks) in (0..slice_count).zip(slices) {
        if !layout.is_transposed {
            count += write_slice(level, array, z, value, blocks, layout.pitch);
            continue;
        }
        for [rows, columns] in iter_tiles(row_count, column_count) {
            let mut tile = [0; 64];
            for (x, word) in columns.clone().zip(&mut tile) {
                *word = blocks.as_flattened()[x * layout.word_pitch() + rows.start / 64];
            }
            if tile[..columns.len()].iter().any(|&word| word != 0) {
                dispatch!(level, simd => transpose_bits(simd, &mut tile));
                let mut cells = array.crop([z..z + 1, rows, columns]);
                count +=
                    write_slice(level, &mut cells, 0, value, &tile.map(|word| [word, 0, 0, 0]), 1);
            }
        }
    }
    count
}

/// Writes to slice `z` from rows of `pitch` blocks.
#[inline(never)]
fn write_slice(
    level: Level,
    array: &mut Array<'_>,
    z: usize,
    value: u64,
    blocks: &[Block],
    pitch: usize,
) -> usize {
    with_element_size!(array.element_size(), |SIZE| dispatch!(level, simd => {
        write_rows::<_, SIZE>(simd, array.reborrow(), z, value, blocks, pitch)
    }))
}

#[inline(always)]
fn write_rows<S: Simd, const SIZE: usize>(
    simd: S,
    mut array: Array<'_>,
    z: usize,
    value: u64,
    blocks: &[Block],
    pitch: usize,
) -> usize {
    let row_count = array.shape()[1];
    let (mut counts, mut strided_count) = (u64x4::splat(simd, 0), 0);
    // Bottom up, because the rows that were packed last are the likeliest to be in the cache.
    for (y, blocks) in (0..row_count).rev().zip(blocks[..row_count * pitch].rchunks_exact(pitch)) {
        let mut holes = u64x4::splat(simd, 0);
        for block in blocks {
            holes |= u64x4::load(simd, block);
        }
        if !holes.is_nonzero() {
            continue;
        }
        let mut row = array.row_mut::<SIZE>(z, y);
        match row.as_elements_mut() {
            Some(elements) => counts += write_row(simd, elements, value, blocks),
            None => strided_count += write_strided_row(&mut row, value, blocks),
        }
    }
    counts.reduce_sum() as usize + strided_count
}

/// Returns four counts, whose sum is the number of cells written.
#[inline(always)]
fn write_row<S: Simd, const SIZE: usize>(
    simd: S,
    elements: &mut [[u8; SIZE]],
    value: u64,
    blocks: &[Block],
) -> u64x4<S> {
    let mut counts = u64x4::splat(simd, 0);
    let (chunks, tail) = elements.as_chunks_mut::<64>();
    let (groups, rest) = chunks.as_chunks_mut::<4>();
    // A block is written whole or not at all: a branch on each word would be unpredictable.
    for (chunks, block) in groups.iter_mut().zip(blocks) {
        if u64x4::load(simd, block).is_nonzero() {
            counts += write_block(simd, chunks, value, block);
        }
    }
    if let Some(block) = blocks.get(groups.len())
        && u64x4::load(simd, block).is_nonzero()
    {
        counts += write_block(simd, rest, value, block);
        if !tail.is_empty() {
            store_masked::<S, SIZE>(simd, tail.as_flattened_mut(), block[rest.len()], value);
        }
    }
    counts
}

#[inline(always)]
fn write_block<S: Simd, const SIZE: usize>(
    simd: S,
    chunks: &mut [[[u8; SIZE]; 64]],
    value: u64,
    block: &Block,
) -> u64x4<S> {
    for (chunk, &bits) in chunks.iter_mut().zip(block) {
        store_masked::<S, SIZE>(simd, chunk.as_flattened_mut(), bits, value);
    }
    u64x4::load(simd, block).count_ones()
}

#[inline(never)]
fn write_strided_row<const SIZE: usize>(
    row: &mut Row<&mut (), SIZE>,
    value: u64,
    blocks: &[Block],
) -> usize {
    let mut count = 0;
    for (index, &bits) in blocks.as_flattened().iter().enumerate() {
        for bit in iter_set_bits(bits) {
            row.set(64 * index + bit, value);
            count += 1;
        }
    }
    count
}
