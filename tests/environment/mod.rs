//! What the C tests and the command's tests take from the environment, and how they report a gap.

use std::io::{self, Write};
use std::{env, ffi::OsStr, path::PathBuf, process::Command};

/// The words to put before a program, such as `valgrind` or `qemu-aarch64`.
pub fn get_runner() -> Vec<String> {
    env::var("BOARDSOLVE_RUNNER").unwrap_or_default().split_whitespace().map(Into::into).collect()
}

/// Starts `program` behind the runner. `env` lets that be no words at all.
pub fn wrap_in_runner(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("env");
    command.args(get_runner()).arg(program);
    command
}

/// The directory of the two original programs. Without one, says that `what` goes uncompared.
pub fn find_originals(what: &str) -> Option<PathBuf> {
    let directory = env::var_os("BOARDSOLVE_ORIGINALS").map(PathBuf::from);
    if directory.is_none() {
        report_skip(&format!("the live original of {what}: BOARDSOLVE_ORIGINALS is not set"));
    }
    directory
}

pub fn report_skip(what: &str) {
    print_uncaptured(&format!("skipped: {what}"));
}

/// Bypasses the test harness, which would hide `eprintln!`.
pub fn print_uncaptured(line: &str) {
    io::stderr().write_all(format!("{line}\n").as_bytes()).unwrap();
}
