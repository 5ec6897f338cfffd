//! Failed writes, short memory, and input that is binary or never ends.

use crate::{assert_rejects, make_command, run_with_input};
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::{fs, thread};

fn open_full_device() -> fs::File {
    fs::File::options().write(true).open("/dev/full").unwrap()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_failed_write_is_reported() {
    for (operation, input) in
        [("solve", "XO"), ("minesweeper", "1 1\n*"), ("--help", ""), ("--version", "")]
    {
        let output =
            run_with_input(make_command(&[operation]).stdout(open_full_device()), input.as_bytes());
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for (operation, input) in [("solve", "XO\n"), ("minesweeper", "1 1\n*\n")] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let head = thread::spawn(move || reader.read_exact(&mut [0]).unwrap());
        let output = run_with_input(
            make_command(&[operation]).stdout(writer),
            input.repeat(100_000).as_bytes(),
        );
        head.join().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn an_error_exits_with_1_when_stderr_is_full_or_closed() {
    let (_, closed_pipe) = std::io::pipe().unwrap();
    for stderr in [Stdio::from(open_full_device()), closed_pipe.into()] {
        assert_eq!(
            run_with_input(make_command(&["solve"]).stderr(stderr), b"?").status.code(),
            Some(1)
        );
    }
}

#[test]
fn short_memory_exits_with_1() {
    if !cfg!(target_os = "linux") || !crate::environment::get_runner().is_empty() {
        return crate::environment::report_skip(
            "short memory: it needs Linux and no BOARDSOLVE_RUNNER",
        );
    }
    for (operation, start, repeated) in
        [("solve", "[[", "\"X\","), ("solve", "", "X"), ("minesweeper", "1 999999999\n", "*")]
    {
        let mut command = Command::new("sh");
        command.args([
            "-c",
            "ulimit -v 40000; exec \"$0\" \"$1\"",
            env!("CARGO_BIN_EXE_boardsolve"),
            operation,
        ]);
        command.env("RUST_BACKTRACE", "0").stdin(Stdio::piped()).stderr(Stdio::piped());
        let output = run_with_input(
            &mut command,
            (start.to_owned() + &repeated.repeat(40_000_000)).as_bytes(),
        );
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("out of memory"));
    }
}

#[test]
fn an_invalid_byte_is_rejected_while_the_input_is_still_open() {
    let endless_word = "a".repeat(2000);
    for (operation, input, position) in [
        ("solve", "\0\0\0", "line 1, column 1"),
        ("solve", "XXX\nXO?", "line 2, column 3"),
        ("solve", "[['X',\n?", "line 2, column 1"),
        ("solve", "2 2\nX?", "line 2, board 1: column 2"),
        ("solve", &endless_word, "line 1, column 1"),
        ("minesweeper", "1 9\n*?", "line 2, field 1: column 2"),
    ] {
        let mut child = make_command(&[operation]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(position), "{input:?}");
    }
}

#[test]
fn binary_files_are_not_text() {
    let files: [&[u8]; 6] = [
        b"\x89PNG\r\n",
        b"\xff\xd8\xff\xe0",
        b"GIF89a\x01\0",
        b"P4\n8 1\n\x01",
        b"PK\x03\x04",
        b"X\0O\0",
    ];
    for operation in ["solve", "minesweeper"] {
        for file in files {
            let (output, message) = crate::run_operation(operation, file);
            assert!(
                output.is_empty() && message.unwrap().contains("the input is not text"),
                "{file:?}"
            );
        }
    }
    assert_rejects("solve", "XXX\nX\x01X", "", "line 2, column 2", "not text");
}
