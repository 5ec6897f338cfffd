//! Primitives on blocks of 256 cells, the unit of all vector work on a bitmap.

use crate::simd::iter_set_bits;
use fearless_simd::{prelude::*, u64x4};
use std::hint::cold_path;

/// Cell `x` is bit `x % 64` of word `x / 64`. "Left" is towards cell 0.
pub type Block = [u64; 4];

pub trait BlockVector<S: Simd>: Sized {
    fn load(simd: S, block: &Block) -> Self;

    /// Loads `blocks[index]`, or zeros if there is no such block.
    fn load_or_zero(simd: S, blocks: &[Block], index: usize) -> Self;

    fn is_nonzero(&self) -> bool;

    /// One bit for each word that is not zero.
    fn find_nonzero_words(self) -> u64;

    /// The cells beside a set cell of the same word.
    fn shift_within_words(self) -> Self;

    /// The cells beside a set cell of an adjacent word, in `self` or in the blocks around it.
    fn shift_across_words(self, previous: Self, next: Self) -> Self;
}

impl<S: Simd> BlockVector<S> for u64x4<S> {
    #[inline(always)]
    fn load(simd: S, block: &Block) -> Self {
        Self::load_array_ref(simd, block)
    }

    #[inline(always)]
    fn load_or_zero(simd: S, blocks: &[Block], index: usize) -> Self {
        if let Some(block) = blocks.get(index) {
            return Self::load(simd, block);
        }
        cold_path();
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn is_nonzero(&self) -> bool {
        self.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn find_nonzero_words(self) -> u64 {
        self.simd_eq(0).to_bitmask() ^ 0b1111
    }

    #[inline(always)]
    fn shift_within_words(self) -> Self {
        self << 1 | self >> 1
    }

    #[inline(always)]
    fn shift_across_words(self, previous: Self, next: Self) -> Self {
        previous.slide::<3>(self) >> 63 | self.slide::<1>(next) << 63
    }
}

/// `shift_across_words` of `blocks[index]`, where a missing block is all zeros.
#[inline(always)]
pub fn shift_block_across_words<S: Simd>(simd: S, blocks: &[Block], index: usize) -> u64x4<S> {
    let previous = u64x4::load_or_zero(simd, blocks, index.wrapping_sub(1));
    let next = u64x4::load_or_zero(simd, blocks, index.wrapping_add(1));
    u64x4::load_or_zero(simd, blocks, index).shift_across_words(previous, next)
}

/// Runs `$body` with each `$index` of a nonzero word of `$blocks`, in ascending order. It finds 64
/// words at a time, since a branch on each word would be unpredictable.
///
/// This is a macro so that the body may change the word that it visits.
macro_rules! for_each_nonzero_word {
    ($simd:expr, $blocks:expr, |$index:ident| $body:block) => {
        for group in 0..$blocks.len().div_ceil(16) {
            for offset in $crate::bitmap::iter_nonzero_words($simd, &$blocks[16 * group..]) {
                let $index = 64 * group + offset;
                $body
            }
        }
    };
}
pub(crate) use for_each_nonzero_word;

/// The indexes of the nonzero words among the first 64 of `blocks`.
#[inline(always)]
pub fn iter_nonzero_words<S: Simd>(
    simd: S,
    blocks: &[Block],
) -> impl Iterator<Item = usize> + use<S> {
    let mut nonzero = 0;
    for block in blocks[..blocks.len().min(16)].iter().rev() {
        nonzero = nonzero << 4 | u64x4::load(simd, block).find_nonzero_words();
    }
    iter_set_bits(nonzero)
}

#[cfg(test)]
mod tests {
    use super::{Block, BlockVector};
    use crate::simd::list_supported_levels;
    use fearless_simd::{dispatch, u64x4};
    use proptest::{collection::vec, prelude::*};

    proptest! {
        #[test]
        fn shifts_match_a_scalar_loop(blocks: [Block; 3]) {
            let get = |x: usize| blocks.as_flattened()[x / 64] >> (x % 64) & 1;
            let expected: Block = std::array::from_fn(|word| {
                (0..64)
                    .map(|bit| (get(255 + 64 * word + bit) | get(257 + 64 * word + bit)) << bit)
                    .sum()
            });
            for level in list_supported_levels() {
                let actual = dispatch!(level, simd => {
                    let [previous, cells, next] = blocks.map(|block| u64x4::load(simd, &block));
                    *(cells.shift_within_words() | cells.shift_across_words(previous, next))
                });
                assert_eq!(actual, expected, "{level:?}");
            }
        }

        #[test]
        fn nonzero_words_match_a_scalar_loop(blocks in vec([0..2_u64, 0..2, 0..2, 0..2], 0..40)) {
            let words = blocks.as_flattened();
            let expected: Vec<_> = (0..words.len()).filter(|&index| words[index] != 0).collect();
            for level in list_supported_levels() {
                let mut actual = Vec::new();
                dispatch!(level, simd => {
                    for_each_nonzero_word!(simd, blocks, |index| { actual.push(index) })
                });
                assert_eq!(actual, expected, "{level:?}");
            }
        }
    }
}
