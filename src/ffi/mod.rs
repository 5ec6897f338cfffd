//! The C boundary. Each export checks its arguments, makes a view and calls safe code.
//!
//! The doc comments in this directory become `boardsolve.h`, so they speak to C programmers. A
//! panic cannot unwind out of an `extern "C"` function: it aborts.

mod array;
mod board;
#[cfg(not(no_drop_in))]
mod drop_in;
mod errno;
mod status;

use crate::simd;
use std::ffi::c_char;

/// Returns the release, such as "0.2.0". The string is static: do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn boardsolve_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Returns the instruction set in use: "avx512", "avx2", "sse4.2", "sse2", "neon" or "portable".
/// The string is static: do not free it.
///
/// "avx512" needs the extensions of Intel's Ice Lake or AMD's Zen 4; earlier AVX-512 CPUs get
/// "avx2". The library uses the best one that the CPU has. To cap it, set the environment variable
/// BOARDSOLVE_SIMD to one of these names, in either case. It is read once, when first needed. A
/// name from another architecture, or any other value, is ignored. On x86-64 and aarch64, where
/// every CPU has vectors, "portable" gives "sse2" and "neon". A library that was compiled for a
/// newer CPU never goes below that CPU's level. Results never depend on the level.
#[unsafe(no_mangle)]
pub extern "C" fn boardsolve_simd_level() -> *const c_char {
    simd::get_level_name().as_ptr()
}
