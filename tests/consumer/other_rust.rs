//! Another Rust static library, which relies on unwinding.

#[unsafe(no_mangle)]
pub extern "C" fn catch_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).is_err()
}
