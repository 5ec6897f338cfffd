//! Comparison with the two programs that boardsolve replaces.
//!
//! They are other people's code, so only digests of their output are kept here. When
//! `BOARDSOLVE_ORIGINALS` names the directory of `solve.c` and `minesweeper.cpp`, they also run
//! live.

use crate::program::{Program, capture_stdout, make_compiler, make_test_compiler};
use crate::{environment::find_originals, run_at_every_level};
use std::{fs, path::Path, sync::LazyLock};

const DIGESTS: &str = "c_tests/digests.txt";

static SOLVE: LazyLock<Program> = LazyLock::new(|| Program::test("solve_boards"));
static MINESWEEPER: LazyLock<Program> = LazyLock::new(|| Program::test("minesweeper_boards"));

/// A line of the digest file: the output's length and its FNV-1a hash.
fn format_digest(name: &str, output: &[u8]) -> String {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{name} {} {:016x}\n", output.len(), output.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

fn run_original_solve(directory: &Path) -> Vec<u8> {
    let mut compiler = make_test_compiler("solve_boards");
    capture_stdout(
        &mut Program::link("run_original_solve", compiler.arg(directory.join("solve.c"))).command(),
    )
}

fn run_original_minesweeper(directory: &Path) -> Vec<u8> {
    let fields = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fields.txt");
    fs::write(&fields, capture_stdout(MINESWEEPER.command().arg("input"))).unwrap();
    let mut compiler = make_compiler(true);
    let original = Program::link("original_mines", compiler.arg(directory.join("minesweeper.cpp")));
    capture_stdout(original.command().stdin(fs::File::open(fields).unwrap()))
}

fn compare_outputs(name: &str, ours: &Program, original: fn(&Path) -> Vec<u8>) {
    let recorded = fs::read_to_string(DIGESTS).unwrap();
    let live = find_originals(name).map(|directory| original(&directory));
    run_at_every_level(ours, |level, output| {
        assert!(recorded.contains(&format_digest(name, output)), "{level}: the digest differs");
        assert!(live.as_ref().is_none_or(|live| live == output), "{level}: the original differs");
    });
}

#[test]
fn solve_matches_the_reference_and_the_original() {
    compare_outputs("solve", &SOLVE, run_original_solve);
}

#[test]
fn minesweeper_matches_the_reference_and_the_original() {
    compare_outputs("minesweeper", &MINESWEEPER, run_original_minesweeper);
}

#[test]
#[ignore = "rewrites the digests: `make digests` runs it"]
fn record_digests() {
    let directory = find_originals("each operation")
        .expect("BOARDSOLVE_ORIGINALS names the directory of the originals");
    let lines = [
        "# The length and FNV-1a hash of each original's output. Written by `make digests`.\n",
        &format_digest("solve", &run_original_solve(&directory)),
        &format_digest("minesweeper", &run_original_minesweeper(&directory)),
    ];
    fs::write(DIGESTS, lines.concat()).unwrap();
}
