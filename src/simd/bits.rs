//! Primitives on words of 64 bits.

use fearless_simd::{prelude::*, u64x4};

/// The indexes of the set bits, lowest first.
#[inline(always)]
pub fn iter_set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = bits.lowest_one()?;
        bits &= bits - 1;
        Some(index as usize)
    })
}

/// Transposes a 64 x 64 bit matrix, by swapping the off-diagonal quadrants at each scale.
#[inline(always)]
pub fn transpose_bits<S: Simd>(simd: S, matrix: &mut [u64; 64]) {
    let mut rows = [u64x4::splat(simd, 0); 16];
    for (vector, words) in rows.iter_mut().zip(matrix.as_chunks().0) {
        *vector = u64x4::load_array_ref(simd, words);
    }
    rows = swap_quadrants::<S, 32>(rows);
    rows = swap_quadrants::<S, 16>(rows);
    rows = swap_quadrants::<S, 8>(rows);
    rows = swap_quadrants::<S, 4>(rows);
    rows = swap_quadrants::<S, 2>(rows);
    rows = swap_quadrants::<S, 1>(rows);
    for (vector, words) in rows.iter().zip(matrix.as_chunks_mut().0) {
        *words = **vector;
    }
}

/// Pairs the two halves of `rows`, then interleaves them, which brings the next scale's pairs into
/// the same position. Six interleavings restore the order.
#[inline(always)]
fn swap_quadrants<S: Simd, const SIDE: u32>(rows: [u64x4<S>; 16]) -> [u64x4<S>; 16] {
    // `SIDE` ones, then `SIDE` zeros, repeated.
    let low_columns = u64::MAX / ((1 << SIDE) + 1);
    let mut swapped = rows;
    for index in 0..8 {
        let (top, bottom) = (rows[index], rows[index + 8]);
        let difference = (top >> SIDE ^ bottom) & low_columns;
        (swapped[2 * index], swapped[2 * index + 1]) =
            (top ^ difference << SIDE).interleave(bottom ^ difference);
    }
    swapped
}

#[cfg(test)]
mod tests {
    use super::{iter_set_bits, transpose_bits};
    use crate::simd::list_supported_levels;
    use fearless_simd::dispatch;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn iter_set_bits_matches_a_scalar_loop(bits: u64) {
            assert!(iter_set_bits(bits).eq((0..64).filter(|index| bits >> index & 1 == 1)));
        }

        #[test]
        fn transpose_bits_matches_a_scalar_loop(matrix: [u64; 64]) {
            let expected =
                std::array::from_fn(|x| (0..64).map(|y| (matrix[y] >> x & 1) << y).sum());
            for level in list_supported_levels() {
                let mut actual = matrix;
                dispatch!(level, simd => transpose_bits(simd, &mut actual));
                assert_eq!(actual, expected, "{level:?}");
            }
        }
    }
}
