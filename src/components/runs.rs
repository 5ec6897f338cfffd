//! Bit arithmetic on the runs of one word.

/// A label for each run of a word, indexed by half the run's first bit: two runs never start at
/// adjacent bits.
pub type RunLabels<E> = [E; 32];

#[inline(always)]
pub fn find_run_starts(word: u64) -> u64 {
    word & !(word << 1)
}

/// The last of `starts` at or before `bit`, or 0 if there is none.
#[inline(always)]
pub fn find_run_start(starts: u64, bit: usize) -> usize {
    (starts & u64::MAX >> (63 - bit) | 1).ilog2() as usize
}

/// The run of `word` that holds `bit`.
#[inline(always)]
pub fn find_run(word: u64, bit: usize) -> u64 {
    get_run_from(word, find_run_start(find_run_starts(word), bit))
}

/// The run of `word` that starts at bit `start`.
#[inline(always)]
pub fn get_run_from(word: u64, start: usize) -> u64 {
    word & !word.wrapping_add(1 << start)
}

/// One bit for each pair of adjacent runs of two words, where the later of the two starts. With
/// `is_dilated`, each run counts as one cell longer.
#[inline(always)]
pub fn find_overlaps(word: u64, other: u64, is_dilated: bool) -> u64 {
    let extend = |cells: u64| cells | cells << u32::from(is_dilated);
    find_run_starts(word) & extend(other) | find_run_starts(other) & extend(word)
}

#[cfg(test)]
mod tests {
    use super::{find_overlaps, find_run_start, find_run_starts};
    use crate::simd::iter_set_bits;
    use proptest::prelude::*;
    use std::collections::BTreeSet;

    proptest! {
        #[test]
        fn overlaps_match_a_scalar_loop(word: u64, other: u64, is_dilated: bool) {
            let find_start =
                |cells: u64, bit| (0..=bit).rev().take_while(|x| cells >> x & 1 == 1).last();
            let pairs = (0..64_usize).flat_map(|x| (0..64).map(move |y| (x, y)));
            let expected: BTreeSet<_> = pairs
                .filter(|&(x, y)| x.abs_diff(y) <= usize::from(is_dilated))
                .filter_map(|(x, y)| find_start(word, x).zip(find_start(other, y)))
                .collect();
            let actual = iter_set_bits(find_overlaps(word, other, is_dilated)).map(|bit| {
                (
                    find_run_start(find_run_starts(word), bit),
                    find_run_start(find_run_starts(other), bit),
                )
            });
            assert!(actual.eq(expected));
        }
    }
}
