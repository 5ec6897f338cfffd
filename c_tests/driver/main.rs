//! Runs the programs in `c_tests/` against the release library, at each SIMD level of the CPU.

#[path = "../../tests/environment/mod.rs"]
mod environment;
mod originals;
mod program;

use environment::{get_runner, report_skip};
use program::{Program, STRICT, capture_stdout, get_library_path, make_compiler};
use std::{fs, process::Command, sync::LazyLock};

const ALL_LEVELS: &[&str] = if cfg!(any(target_arch = "x86", target_arch = "x86_64")) {
    &["avx512", "avx2", "sse4.2", "sse2", "portable"]
} else if cfg!(target_arch = "aarch64") {
    &["neon", "portable"]
} else {
    &["portable"]
};

static ABOUT: LazyLock<Program> = LazyLock::new(|| {
    let flags = ["-std=c99", "-fshort-enums", "c_tests/about.c"];
    Program::with_library("about", make_compiler(false).args(STRICT).args(flags))
});

/// The levels that the CPU itself reports, best first.
static LEVELS: LazyLock<&[&str]> = LazyLock::new(|| {
    let (_, best) = read_levels(&mut ABOUT.command());
    let (lacking, levels) =
        ALL_LEVELS.split_at(ALL_LEVELS.iter().position(|&l| l == best).unwrap());
    lacking.iter().for_each(|level| report_skip(&format!("{level}: this CPU lacks it")));
    if !cfg!(feature = "portable") && levels.len() > 1 {
        report_skip("portable: `--features portable` builds it");
        return &levels[..levels.len() - 1];
    }
    levels
});

/// Checks the versions that `about` prints. Returns the library's level, and the CPU's best.
fn read_levels(about: &mut Command) -> (String, String) {
    let output = String::from_utf8(capture_stdout(about)).unwrap();
    let words: Vec<_> = output.split(' ').collect();
    assert_eq!(words[..2], [env!("CARGO_PKG_VERSION"); 2]);
    (words[2].into(), words[3].into())
}

fn run_at_every_level(program: &Program, check_output: impl Fn(&str, &[u8])) {
    for level in *LEVELS {
        check_output(level, &capture_stdout(&mut program.at_level(level)));
    }
}

fn assert_passes(name: &str) {
    run_at_every_level(&Program::test(name), |_, output| assert!(output.is_empty()));
}

/// Valgrind and qemu put their own allocator and limits between a program and the system.
fn require_bare_glibc(what: &str) -> bool {
    let bare = cfg!(all(target_os = "linux", target_env = "gnu")) && get_runner().is_empty();
    if !bare {
        report_skip(&format!("{what}: it needs Linux, glibc and no BOARDSOLVE_RUNNER"));
    }
    bare
}

#[test]
fn the_committed_header_is_fresh() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/boardsolve.h"));
    assert!(fs::read_to_string("include/boardsolve.h").unwrap() == generated, "run `make header`");
}

#[test]
fn the_header_serves_cpp() {
    let mut compiler = make_compiler(true);
    compiler.args(STRICT).args(["-std=c++11", "-xc++", "c_tests/about.c"]);
    let about = Program::with_library("about_cpp", &mut compiler);
    assert_eq!(read_levels(&mut about.command()).0, LEVELS[0]);
}

#[test]
fn the_environment_caps_the_level() {
    for level in *LEVELS {
        assert_eq!(read_levels(&mut ABOUT.at_level(level)).0, *level);
    }
    assert_eq!(read_levels(&mut ABOUT.at_level("PORTABLE")).0, LEVELS[LEVELS.len() - 1]);
    assert_eq!(read_levels(&mut ABOUT.at_level(ALL_LEVELS[0])).0, LEVELS[0]);
    assert_eq!(read_levels(&mut ABOUT.at_level("no such level")).0, LEVELS[0]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "reads ELF symbols")]
fn only_the_documented_names_are_exported() {
    let symbols = capture_stdout(
        Command::new("nm")
            .env("LC_ALL", "C")
            .args(["-D", "--defined-only"])
            .arg(get_library_path()),
    );
    let symbols = String::from_utf8(symbols).unwrap();
    let names = symbols.lines().filter_map(|line| line.split(' ').next_back());
    assert!(names.eq(include_str!("../../packaging/exports.txt").lines()), "{symbols}");
}

#[test]
fn the_drop_in_names_can_be_hidden() {
    let mut compiler = make_compiler(true);
    compiler.args(STRICT).args(["-std=c++11", "c_tests/no_drop_in.cpp"]);
    capture_stdout(&mut Program::with_library("no_drop_in", &mut compiler).command());
}

#[test]
fn drop_in_callers() {
    assert_passes("callers");
}

#[test]
fn board_views() {
    assert_passes("board_views");
}

#[test]
fn board_errors() {
    assert_passes("board_errors");
}

#[test]
fn array_views() {
    assert_passes("array_views");
}

#[test]
fn array_errors() {
    assert_passes("array_errors");
}

#[test]
fn threads() {
    assert_passes("threads");
}

#[test]
fn the_first_call_holds_no_lock() {
    if require_bare_glibc("interrupting the first call") {
        assert!(capture_stdout(&mut Program::test("first_call").command()).is_empty());
    }
}

#[test]
fn scratch_memory_is_bounded() {
    if require_bare_glibc("counting allocations") {
        assert_passes("scratch");
    }
}

#[test]
fn lack_of_memory_is_a_status_or_an_abort() {
    use std::os::unix::process::ExitStatusExt;
    if require_bare_glibc("failing an allocation") {
        let output = Program::test("no_memory").command().output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "boardsolve: solve: out of memory\n");
        assert_eq!(output.status.signal(), Some(libc::SIGABRT));
    }
}

#[test]
#[ignore = "needs 6 GB: `.ci/run` runs it"]
fn more_than_four_billion_cells() {
    assert!(capture_stdout(&mut Program::test("huge").command()).is_empty());
}
