//! Propagation along a run, by addition.

use crate::bitmap::BlockVector;
use fearless_simd::{prelude::*, u64x4};

/// Clears the runs of `cells` that hold one of the `seeds`, within each word.
///
/// Adding a seed carries to the end of its run and clears the run on the way. The other direction
/// is the same on reversed bits. With bit 0 on the right:
///
/// ```text
/// cells                    0 1 1 1 1 0 1 1
/// seeds                    0 0 0 1 0 0 0 0
/// cells + seeds            1 0 0 0 1 0 1 1
/// the same, reversed       0 1 1 0 0 1 1 1
/// both, and cells ^ seeds  0 0 0 0 0 0 1 1
/// ```
#[inline(always)]
pub fn clear_seeded_runs<S: Simd>(cells: u64x4<S>, seeds: u64x4<S>) -> u64x4<S> {
    debug_assert!(!(seeds & !cells).is_nonzero());
    let rest = cells ^ seeds;
    // Where the seeded runs are all seeds, the next row need not wait for the carries.
    if !(rest & seeds.shift_within_words()).is_nonzero() {
        return rest;
    }
    rest & (cells + seeds) & (cells.reverse_bits() + seeds.reverse_bits()).reverse_bits()
}

#[cfg(test)]
mod tests {
    use super::clear_seeded_runs;
    use crate::bitmap::{Block, BlockVector};
    use crate::simd::list_supported_levels;
    use fearless_simd::{dispatch, u64x4};
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn clear_seeded_runs_matches_a_scalar_loop(random: [Block; 4], is_all_seeds: bool) {
            let cells: Block = std::array::from_fn(|lane| random[0][lane] | random[1][lane]);
            let seeds: Block = std::array::from_fn(|lane| {
                cells[lane]
                    & if is_all_seeds { u64::MAX } else { random[2][lane] & random[3][lane] }
            });
            let expected: Block = std::array::from_fn(|lane| {
                let grow = |marker: u64, _| cells[lane] & (marker | marker << 1 | marker >> 1);
                cells[lane] ^ (0..64).fold(seeds[lane], grow)
            });
            for level in list_supported_levels() {
                let actual = dispatch!(level, simd => {
                    *clear_seeded_runs(u64x4::load(simd, &cells), u64x4::load(simd, &seeds))
                });
                assert_eq!(actual, expected, "{level:?}");
            }
        }
    }
}
