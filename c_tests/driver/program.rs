//! Builds C programs against the release library, and runs them.

use crate::environment::{print_uncaptured, report_skip, wrap_in_runner};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, sync::LazyLock};

const TARGET: &str = env!("BOARDSOLVE_TARGET");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// The directory of a fresh release library. `cargo test` builds none that C can link.
pub static LIBRARY_DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustc", "--release", "--lib", "--crate-type=cdylib", "--no-default-features"]);
    cargo.args(cfg!(feature = "portable").then_some("--features=portable"));
    // Cargo shows its progress, since the first build takes a minute or two.
    cargo.args(["--target", TARGET, "--target-dir", SCRATCH]).stderr(Stdio::inherit());
    print_uncaptured("building the release library for the C tests");
    capture_stdout(&mut cargo);
    Path::new(SCRATCH).join(TARGET).join("release")
});

pub fn get_library_path() -> PathBuf {
    LIBRARY_DIRECTORY.join(format!("libboardsolve{}", env::consts::DLL_SUFFIX))
}

/// Runs a command that must succeed.
pub fn capture_stdout(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{stderr}", output.status);
    stderr.lines().filter_map(|line| line.strip_prefix("skipped: ")).for_each(report_skip);
    output.stdout
}

pub fn make_compiler(cpp: bool) -> Command {
    let mut build = cc::Build::new();
    build.cpp(cpp).target(TARGET).host(env!("BOARDSOLVE_HOST")).opt_level(2).debug(true);
    let mut command = build.warnings(false).cargo_metadata(false).get_compiler().to_command();
    command.arg("-Iinclude");
    command
}

pub const STRICT: [&str; 4] = ["-Wall", "-Wextra", "-pedantic", "-Werror"];

/// A compiler that has been given `c_tests/<name>.c` and the support code.
pub fn make_test_compiler(name: &str) -> Command {
    let mut command = make_compiler(false);
    command.args(["-std=gnu11", "-pthread", &format!("c_tests/{name}.c")]);
    command.args(["patterns", "reference", "suites"].map(|c| format!("c_tests/support/{c}.c")));
    command
}

pub struct Program(PathBuf);

impl Program {
    /// Builds `c_tests/<name>.c` against the library.
    pub fn test(name: &str) -> Self {
        Self::with_library(name, make_test_compiler(name).args(STRICT))
    }

    pub fn with_library(name: &str, compiler: &mut Command) -> Self {
        let rpath = format!("-Wl,-rpath,{}", LIBRARY_DIRECTORY.display());
        Self::link(name, compiler.arg("-L").arg(&*LIBRARY_DIRECTORY).args(["-lboardsolve", &rpath]))
    }

    pub fn link(name: &str, compiler: &mut Command) -> Self {
        let directory = Path::new(SCRATCH).join("programs");
        fs::create_dir_all(&directory).unwrap();
        capture_stdout(compiler.arg("-o").arg(directory.join(name)));
        Self(directory.join(name))
    }

    pub fn command(&self) -> Command {
        let mut command = wrap_in_runner(&self.0);
        // Cargo's own search path would lead to a debug build of the library.
        command.env("LD_LIBRARY_PATH", &*LIBRARY_DIRECTORY);
        command.env_remove("BOARDSOLVE_SIMD");
        command
    }

    pub fn at_level(&self, level: &str) -> Command {
        let mut command = self.command();
        command.env("BOARDSOLVE_SIMD", level);
        command
    }
}
