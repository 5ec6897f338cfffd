//! Vectors of bytes, and conversions between up to 64 elements and a bitmask.
//!
//! A row may end where memory ends. So a length that is not a whole number of vectors is covered
//! by a last vector that overlaps the one before it, and a short one by shorter vectors.

use fearless_simd::{
    prelude::*, u8x16, u8x32, u8x64, u16x8, u16x16, u16x32, u32x4, u32x8, u32x16, u64x2, u64x4,
    u64x8,
};

/// Evaluates `$body` with `$N` as the largest power of two, at most 64, that fits in `$length`
/// bytes, and `$V` as the smallest [`ByteVector`] that holds `$N` bytes.
macro_rules! with_widest_vector {
    ($length:expr, |$V:ident, $N:ident| $body:expr) => {
        with_widest_vector!(@arms $length, $V, $N, $body,
            64.. => 64 u8x64, 32.. => 32 u8x32, 16.. => 16 u8x16,
            8.. => 8 u8x16, 4.. => 4 u8x16, 2.. => 2 u8x16, _ => 1 u8x16)
    };
    (@arms $length:expr, $V:ident, $N:ident, $body:expr, $($arm:pat => $n:literal $v:ident),*) => {
        match $length {
            $($arm => {
                use fearless_simd::$v as $V;
                const $N: usize = $n;
                $body
            })*
        }
    };
}
pub(crate) use with_widest_vector;

/// A vector of bytes that can also be read as elements of `SIZE` bytes.
pub trait ByteVector<S: Simd>: SimdInt<S, Element = u8> {
    /// Loads the first `N` bytes and zeroes the other lanes.
    #[inline(always)]
    fn load_first<const N: usize>(simd: S, bytes: &[u8]) -> Self {
        let mut vector = Self::splat(simd, 0);
        vector.as_mut_slice()[..N].copy_from_slice(&bytes[..N]);
        vector
    }

    #[inline(always)]
    fn store_first<const N: usize>(self, bytes: &mut [u8]) {
        bytes[..N].copy_from_slice(&self.as_slice()[..N]);
    }

    /// One bit for each element that equals `value`.
    fn compare<const SIZE: usize>(self, value: u64) -> u64;

    /// Replaces each element whose bit is set with `value`.
    fn replace<const SIZE: usize>(self, bits: u64, value: u64) -> Self;
}

macro_rules! impl_byte_vector {
    ($bytes:ident: $($size:pat => $elements:ident),*) => {
        impl<S: Simd> ByteVector<S> for $bytes<S> {
            #[inline(always)]
            fn compare<const SIZE: usize>(self, value: u64) -> u64 {
                match SIZE {
                    1 => self.simd_eq(value as u8).to_bitmask(),
                    $($size => {
                        let value = $elements::splat(self.simd, value as _);
                        value.simd_eq(self.bitcast::<$elements<S>>()).to_bitmask()
                    })*
                }
            }

            #[inline(always)]
            fn replace<const SIZE: usize>(self, bits: u64, value: u64) -> Self {
                let simd = self.simd;
                match SIZE {
                    1 => expand_bitmask::<S, Self>(simd, bits)
                        .select(Self::splat(simd, value as u8), self),
                    $($size => <$elements<S> as SimdBase<S>>::Mask::from_bitmask(simd, bits)
                        .select($elements::splat(simd, value as _), self.bitcast())
                        .bitcast(),)*
                }
            }
        }
    };
}
impl_byte_vector!(u8x16: 2 => u16x8, 4 => u32x4, _ => u64x2);
impl_byte_vector!(u8x32: 2 => u16x16, 4 => u32x8, _ => u64x4);
impl_byte_vector!(u8x64: 2 => u16x32, 4 => u32x16, _ => u64x8);

/// Selects the lanes whose bit is set.
#[inline(always)]
fn expand_bitmask<S: Simd, V: ByteVector<S>>(simd: S, bits: u64) -> V::Mask {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if let fearless_simd::Level::Sse2(_) = simd.level() {
        // Here `from_bitmask` goes lane by lane, which is slow and enlarges the library.
        let bytes = V::from_fn(simd, |lane| bits.to_le_bytes()[lane / 8]);
        return (bytes & V::from_fn(simd, |lane| 1 << (lane % 8))).simd_ne(0);
    }
    V::Mask::from_bitmask(simd, bits)
}

/// One bit for each element of `bytes` that equals `value`. There are 1 to 64 elements.
#[inline(always)]
pub fn compare_to_bitmask<S: Simd, const SIZE: usize>(simd: S, bytes: &[u8], value: u64) -> u64 {
    debug_assert!(bytes.len().is_multiple_of(SIZE) && (1..=64).contains(&(bytes.len() / SIZE)));
    with_widest_vector!(bytes.len().max(SIZE), |V, N| {
        let mut bits = compare_at::<S, V<S>, SIZE, N>(simd, bytes, bytes.len() - N, value);
        for index in 0..count_leading_vectors::<N>(bytes.len()) {
            bits |= compare_at::<S, V<S>, SIZE, N>(simd, bytes, index * N, value);
        }
        bits
    })
}

#[inline(always)]
fn compare_at<S: Simd, V: ByteVector<S>, const SIZE: usize, const N: usize>(
    simd: S,
    bytes: &[u8],
    offset: usize,
    value: u64,
) -> u64 {
    let bits = V::load_first::<N>(simd, &bytes[offset..]).compare::<SIZE>(value);
    (bits & u64::MAX.unbounded_shr(64 - (N / SIZE) as u32)) << (offset / SIZE)
}

/// Stores `value` to each element of `bytes` whose bit is set. There are 1 to 64 elements.
#[inline(always)]
pub fn store_masked<S: Simd, const SIZE: usize>(simd: S, bytes: &mut [u8], bits: u64, value: u64) {
    debug_assert!(bytes.len().is_multiple_of(SIZE) && (1..=64).contains(&(bytes.len() / SIZE)));
    with_widest_vector!(bytes.len().max(SIZE), |V, N| {
        // The last vector is loaded first: a load that overlaps a recent store has to wait for it.
        let last_offset = bytes.len() - N;
        let last = V::load_first::<N>(simd, &bytes[last_offset..]);
        for index in 0..count_leading_vectors::<N>(bytes.len()) {
            let (bytes, bits) = (&mut bytes[index * N..], bits >> (index * N / SIZE));
            V::load_first::<N>(simd, bytes).replace::<SIZE>(bits, value).store_first::<N>(bytes);
        }
        last.replace::<SIZE>(bits >> (last_offset / SIZE), value)
            .store_first::<N>(&mut bytes[last_offset..]);
    })
}

/// How many vectors of `N` bytes precede the last one. For a full register, repeating the last
/// vector costs less than testing whether that is needed.
#[inline(always)]
fn count_leading_vectors<const N: usize>(length: usize) -> usize {
    if matches!(N, 16 | 32) { 1 } else { (length - 1) / N }
}

#[cfg(test)]
mod tests {
    use super::{compare_to_bitmask, store_masked};
    use crate::simd::list_supported_levels;
    use fearless_simd::dispatch;
    use proptest::prelude::*;

    fn check_every_length<const SIZE: usize>(bits: u64, value: u64) {
        let value = value >> (64 - 8 * SIZE);
        let element: [u8; SIZE] = value.to_le_bytes()[..SIZE].try_into().unwrap();
        for length in 1..=64 {
            // Each other element differs from `value` in one byte only.
            let mut others = vec![element; length];
            others.iter_mut().enumerate().for_each(|(index, other)| other[index % SIZE] ^= 0x80);
            let select =
                |index: usize| if bits >> index & 1 == 1 { element } else { others[index] };
            let expected: Vec<u8> = (0..length).flat_map(select).collect();
            for level in list_supported_levels() {
                let mut actual = others.concat();
                dispatch!(level, simd => store_masked::<_, SIZE>(simd, &mut actual, bits, value));
                assert_eq!(actual, expected, "{level:?}, {length} of size {SIZE}");
                let found =
                    dispatch!(level, simd => compare_to_bitmask::<_, SIZE>(simd, &actual, value));
                assert_eq!(found, bits & u64::MAX >> (64 - length), "{level:?}, size {SIZE}");
            }
        }
    }

    proptest! {
        #[test]
        fn bitmask_conversions_match_a_scalar_loop(
            bits: u64,
            value in prop_oneof![Just(0), 1_u64..],
        ) {
            check_every_length::<1>(bits, value);
            check_every_length::<2>(bits, value);
            check_every_length::<4>(bits, value);
            check_every_length::<8>(bits, value);
        }
    }
}
