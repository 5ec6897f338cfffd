//! The first seeds: cells that are plainly not in a hole.

use crate::bitmap::{Bitmap, BlockVector};
use fearless_simd::{prelude::*, u8x32, u64x4};

/// Seeds the background cells on the border.
pub fn seed_border(bitmap: &mut Bitmap<'_>) {
    let layout = bitmap.layout;
    let ([slice_count, row_count, column_count], pitch) = (layout.shape, layout.word_pitch());
    debug_assert_eq!(layout.slice_pitch, row_count);
    let (last_word, last_bit) = ((column_count - 1) / 64, (column_count - 1) % 64);
    let slices = bitmap.unreached.as_flattened().chunks_exact(row_count * pitch);
    let markers = bitmap.marker.as_flattened_mut().chunks_exact_mut(row_count * pitch);
    for (z, (cells, marker)) in slices.zip(markers).enumerate() {
        if layout.dimension_count == 3 && (z == 0 || z == slice_count - 1) {
            marker.copy_from_slice(cells);
            continue;
        }
        for (cells, marker) in cells.chunks_exact(pitch).zip(marker.chunks_exact_mut(pitch)) {
            marker[0] |= cells[0] & 1;
            marker[last_word] |= cells[last_word] & 1 << last_bit;
        }
        if layout.dimension_count > 1 {
            for words in [0..pitch, cells.len() - pitch..cells.len()] {
                marker[words.clone()].copy_from_slice(&cells[words]);
            }
        }
    }
}

/// Seeds solid rectangles of more than `max_area` cells, 256, 8 or 1 column wide. Raster scans
/// then remove most large components, which is cheaper than labelling them.
///
/// A rectangle that continues into the next slice has a border cell in both, or a guard row.
#[inline(always)]
pub fn seed_large_components<S: Simd>(simd: S, bitmap: &mut Bitmap<'_>, max_area: usize) {
    let (pitch, height) = (bitmap.layout.pitch, max_area / 8 + 1);
    let (band_count, band_size) =
        (bitmap.layout.count_rows() / height, height.saturating_mul(pitch));
    let full = !u64x4::splat(simd, 0);
    for first_band in (0..band_count).step_by(8) {
        let bands = first_band..band_count.min(first_band + 8);
        for column in 0..pitch {
            let mut narrow = if bands.len() == 8 { full } else { !full };
            for top in bands.clone().map(|band| band * band_size + column) {
                let mut common = full;
                for y in 0..height {
                    let cells = u64x4::load(simd, &bitmap.unreached[top + y * pitch]);
                    common &= cells;
                    if max_area < 256 && !(!cells).is_nonzero() {
                        bitmap.marker[top + y * pitch] = *cells;
                    }
                }
                let wide =
                    common.bitcast::<u8x32<S>>().simd_eq(u8::MAX).to_vector().bitcast::<u64x4<S>>();
                bitmap.marker[top] = *(u64x4::load(simd, &bitmap.marker[top]) | wide);
                narrow &= common;
            }
            let marker = &mut bitmap.marker[first_band * band_size + column];
            *marker = *(u64x4::load(simd, marker) | narrow);
        }
    }
}
