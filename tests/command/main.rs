//! Runs the real binary.

#[path = "../environment/mod.rs"]
mod environment;
mod minesweeper;
#[path = "../reference/mod.rs"]
mod reference;
mod resources;
mod solve;

use fastrand::Rng;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::{fs, thread};

fn make_command(arguments: &[&str]) -> Command {
    let mut command = environment::wrap_in_runner(env!("CARGO_BIN_EXE_boardsolve"));
    command.args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_with_input(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The command may stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

/// What the command printed, and its message if it rejected the input.
fn run_operation(operation: &str, input: impl AsRef<[u8]>) -> (String, Option<String>) {
    let output = run_with_input(&mut make_command(&[operation]), input.as_ref());
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(!message.is_empty())), "{message}");
    (String::from_utf8(output.stdout).unwrap(), (!message.is_empty()).then_some(message))
}

fn assert_prints(operation: &str, input: impl AsRef<[u8]>, expected: &str) {
    let shown = String::from_utf8_lossy(input.as_ref());
    assert_eq!(run_operation(operation, &input), (expected.into(), None), "{shown:.300}");
}

fn assert_rejects(operation: &str, input: &str, printed: &str, position: &str, cause: &str) {
    let (output, message) = run_operation(operation, input);
    let message = message.unwrap_or_else(|| panic!("accepted {input:?}"));
    assert!(message.starts_with(&format!("boardsolve: {position}: ")), "{message}");
    assert!(message.contains(cause), "{message}");
    assert_eq!(output, printed);
}

type Grid = Vec<Vec<u8>>;

/// Each cell is `values[0]`, with a probability that is itself random, or else `values[1]`.
fn generate_grid(rng: &mut Rng, row_count: usize, column_count: usize, values: [u8; 2]) -> Grid {
    let percent = rng.u8(10..90);
    (0..row_count)
        .map(|_| (0..column_count).map(|_| values[usize::from(rng.u8(..100) >= percent)]).collect())
        .collect()
}

fn apply_reference(function: fn(&[u8], usize, usize) -> Vec<u8>, grid: &Grid) -> Grid {
    function(&grid.concat(), grid.len(), grid[0].len())
        .chunks(grid[0].len())
        .map(Vec::from)
        .collect()
}

fn format_rows(grid: &Grid) -> String {
    grid.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect()
}

fn encode_utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Inserts, removes or replaces a few bytes, or cuts the input short.
fn mutate_input(rng: &mut Rng, input: &str, alphabet: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::from(input);
    for _ in 0..rng.usize(1..3) {
        let (index, byte) = (rng.usize(..=bytes.len()), *rng.choice(alphabet).unwrap());
        let end =
            [index, index, index + 1, index + 1, bytes.len()][rng.usize(..5)].min(bytes.len());
        bytes.splice(index..end, (index == end || rng.bool()).then_some(byte));
    }
    bytes
}

#[test]
fn version_and_help() {
    let printed =
        |flag| String::from_utf8(run_with_input(&mut make_command(&[flag]), b"").stdout).unwrap();
    assert_eq!(printed("--version"), concat!("boardsolve ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = printed("--help");
    assert!(help.contains("Field #1:") && help.contains(r#"[["X","#) && help.contains("XXO"));
}

#[test]
fn reads_a_file_or_names_the_missing_one() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/board.txt");
    fs::write(path, "XO\n").unwrap();
    assert_eq!(run_with_input(&mut make_command(&["solve", path]), b"").stdout, b"XO\n");
    for operation in ["solve", "minesweeper"] {
        let output = run_with_input(&mut make_command(&[operation, "no-such-file"]), b"");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot open no-such-file"));
    }
}

/// A file's name starts with its subcommand. An input without an `.expected` file is ambiguous.
/// The expected results are model-labelled.
#[test]
fn recorded_cases() {
    let paths = fs::read_dir("tests/command/cases").unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect();
    assert_eq!(inputs.len(), 8);
    for path in inputs {
        let operation = path.file_name().unwrap().to_str().unwrap().split('_').next().unwrap();
        let (output, message) = run_operation(operation, fs::read(&path).unwrap());
        match fs::read_to_string(path.with_extension("expected")) {
            Ok(expected) => assert_eq!((output, message), (expected, None), "{path:?}"),
            Err(_) => {
                assert!(output.is_empty() && message.unwrap().contains("ambiguous"), "{path:?}")
            }
        }
    }
}
