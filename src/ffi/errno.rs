//! C's `errno`. On Windows the `errno` crate means `GetLastError`, which is another variable.

use std::ffi::c_int;

#[cfg(windows)]
unsafe extern "C" {
    safe fn _errno() -> *mut c_int;
}

#[inline(always)]
pub fn get_errno() -> c_int {
    cfg_select! {
        // SAFETY: the C runtime returns the address of this thread's errno.
        windows => unsafe { _errno().read() },
        _ => errno::errno().0,
    }
}

#[inline(always)]
pub fn set_errno(value: c_int) {
    cfg_select! {
        // SAFETY: as in `get_errno`.
        windows => unsafe { _errno().write(value) },
        _ => errno::set_errno(errno::Errno(value)),
    }
}
