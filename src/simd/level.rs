//! Chooses the instruction set once, without a lock.
//!
//! `fearless_simd::Level::new` holds a lock during its first call, on which a signal handler or a
//! forked child would wait forever. Here, concurrent first calls each compute the same result.

use fearless_simd::{Level, Simd, dispatch};
use std::ffi::CStr;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// This architecture's levels, best first. A level's *rank* is its index.
const NAMES: &[&CStr] = cfg_select! {
    any(target_arch = "x86", target_arch = "x86_64") => {
        &[c"avx512", c"avx2", c"sse4.2", c"sse2", c"portable"]
    }
    target_arch = "aarch64" => &[c"neon", c"portable"],
    _ => &[c"portable"],
};

const UNKNOWN: usize = usize::MAX;
static RANK: AtomicUsize = AtomicUsize::new(UNKNOWN);

/// The best level that the CPU has and `BOARDSOLVE_SIMD` allows.
#[inline(always)]
pub fn get_level() -> Level {
    let mut rank = RANK.load(Relaxed);
    if rank == UNKNOWN {
        rank = choose_rank();
    }
    // SAFETY: `choose_rank` never returns a rank below `detect_rank`.
    unsafe { make_level(rank) }
}

/// Asks the dispatcher, which never goes below the features that the build enables.
pub fn get_level_name() -> &'static CStr {
    match dispatch!(get_level(), simd => simd.level()) {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => NAMES[0],
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => NAMES[1],
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => NAMES[2],
        level => NAMES[NAMES.len() - 1 - usize::from(NAMES.len() > 1 && !level.is_fallback())],
    }
}

#[cold]
fn choose_rank() -> usize {
    // `std::env` would lock and allocate.
    // SAFETY: the name ends in NUL. As with any C library, the program must not change the
    // environment from another thread during the call.
    let value = unsafe { libc::getenv(c"BOARDSOLVE_SIMD".as_ptr()) };
    // SAFETY: a result of `getenv` that is not null is a C string.
    let value = if value.is_null() { c"" } else { unsafe { CStr::from_ptr(value) } };
    let cap = NAMES.iter().position(|name| name.to_bytes().eq_ignore_ascii_case(value.to_bytes()));
    let rank = detect_rank().max(cap.unwrap_or(0));
    RANK.store(rank, Relaxed);
    rank
}

/// The rank of the best level that the CPU has, by the features that each token documents.
fn detect_rank() -> usize {
    cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => {
            macro_rules! has {
                ($($feature:tt)*) => { $(is_x86_feature_detected!($feature))&&* };
            }
            let upgrades = [
                has!("sse4.2" "cmpxchg16b" "fxsr" "popcnt"),
                has!("avx2" "bmi1" "bmi2" "f16c" "fma" "lzcnt" "movbe" "xsave"),
                has!("adx" "aes" "avx512bitalg" "avx512bw" "avx512cd" "avx512dq" "avx512f"
                    "avx512ifma" "avx512vbmi" "avx512vbmi2" "avx512vl" "avx512vnni"
                    "avx512vpopcntdq" "gfni" "pclmulqdq" "rdrand" "rdseed" "sha" "vaes"
                    "vpclmulqdq" "xsavec" "xsaveopt" "xsaves"),
            ];
            upgrades.len() - upgrades.iter().take_while(|&&is_supported| is_supported).count()
        }
        _ => 0,
    }
}

/// # Safety
/// `rank` must be at least `detect_rank()`.
#[inline(always)]
unsafe fn make_level(rank: usize) -> Level {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    // SAFETY: the CPU has the features of each level from `detect_rank()` on.
    unsafe {
        use fearless_simd::x86::{Avx2, Avx512, Sse4_2};
        match rank {
            0 => return Level::Avx512(Avx512::assume_supported()),
            1 => return Level::Avx2(Avx2::assume_supported()),
            2 => return Level::Sse4_2(Sse4_2::assume_supported()),
            _ => {}
        }
    }
    match rank {
        // Where every CPU has vectors, the portable kernels are built only in order to test them.
        #[cfg(feature = "portable")]
        _ if rank == NAMES.len() - 1 => Level::fallback(),
        _ => Level::baseline(),
    }
}

#[cfg(test)]
pub fn list_supported_levels() -> Vec<Level> {
    let count = NAMES.len() - usize::from(NAMES.len() > 1 && !cfg!(feature = "portable"));
    // SAFETY: the ranks start at `detect_rank()`.
    (detect_rank()..count).map(|rank| unsafe { make_level(rank) }).collect()
}

#[test]
fn detection_agrees_with_fearless_simd() {
    use std::mem::discriminant;
    assert_eq!(discriminant(&list_supported_levels()[0]), discriminant(&Level::new()));
}
