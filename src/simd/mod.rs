//! The choice of instruction set, and the vector and bit primitives that the kernels share.

mod bits;
mod bytes;
#[allow(unsafe_code)]
mod level;

pub use bits::{iter_set_bits, transpose_bits};
pub(crate) use bytes::with_widest_vector;
pub use bytes::{ByteVector, compare_to_bitmask, store_masked};
#[cfg(test)]
pub use level::list_supported_levels;
pub use level::{get_level, get_level_name};

/// Starts fetching the cache line at `address`, which need not be valid. Stable Rust has this
/// instruction only for x86.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it neither faults nor changes memory.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
