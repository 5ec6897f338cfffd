//! Prints random boards in every form, and reads them back in arbitrary read sizes.

#[path = "../../../tests/reference/mod.rs"]
mod reference;

use crate::operations::{Operation, run_operation};
use fastrand::Rng;
use std::io::{self, Read};

struct ChunkedReader<'a> {
    bytes: &'a [u8],
    rng: Rng,
    max_size: usize,
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.rng.usize(1..=self.max_size).min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

/// What was printed, and whether the input was accepted.
fn run_chunked(operation: Operation, bytes: &[u8], rng: &mut Rng) -> (String, bool) {
    let mut reader = ChunkedReader { bytes, rng: rng.fork(), max_size: 1 << rng.usize(..12) };
    let mut output = Vec::new();
    let is_accepted = run_operation(operation, &mut reader, &mut output).is_ok();
    (String::from_utf8(output).unwrap(), is_accepted)
}

fn encode_text(text: &str, rng: &mut Rng) -> Vec<u8> {
    let text = text.replace('\n', rng.choice(["\n", "\r\n", "\r", " \n"]).unwrap());
    let text = if rng.u8(..4) == 0 { text.replace(", ", ",\u{a0}") } else { text };
    match rng.u8(..6) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{feff}\n{text}").into(),
        2 => text.trim_end().into(),
        _ => text.into(),
    }
}

type Rows = Vec<String>;

/// A board and its result.
fn generate_board(operation: Operation, rng: &mut Rng) -> (Rows, Rows) {
    let (row_count, column_count) =
        (rng.usize(1..9), rng.usize(1..*rng.clone().choice(&[9, 300]).unwrap()));
    let is_solve = matches!(operation, Operation::Solve);
    let alphabet = if is_solve { b"XO" } else { b"*." };
    let compute = if is_solve { reference::solve } else { reference::count_mines };
    let cells: Vec<u8> = (0..row_count * column_count).map(|_| alphabet[rng.usize(..2)]).collect();
    let split = |cells: &[u8]| {
        cells.chunks(column_count).map(|row| String::from_utf8(row.into()).unwrap()).collect()
    };
    (split(&cells), split(&compute(&cells, row_count, column_count)))
}

fn join_cells(row: &str, quotes: [&str; 2], separator: &str) -> String {
    row.chars()
        .map(|cell| format!("{}{cell}{}", quotes[0], quotes[1]))
        .collect::<Vec<_>>()
        .join(separator)
}

fn format_rows(rows: &Rows, separator: &str, line_end: &str) -> String {
    rows.iter().map(|row| join_cells(row, ["", ""], separator) + line_end).collect()
}

fn format_list(
    rows: &Rows,
    [open, close]: [&str; 2],
    quotes: [&str; 2],
    separator: &str,
    has_strings: bool,
) -> String {
    let format_row = |row: &String| match has_strings {
        true => format!("{}{row}{}", quotes[0], quotes[1]),
        false => format!("{open}{}{close}", join_cells(row, quotes, separator)),
    };
    format!("{open}{}{close}", rows.iter().map(format_row).collect::<Vec<_>>().join(separator))
}

/// An input and its expected output.
fn generate_bracketed(rng: &mut Rng) -> (String, String) {
    let (mut text, mut expected) = (String::new(), String::new());
    let is_example = rng.bool();
    for number in 1..=rng.usize(1..3) {
        let ((board, solved), has_strings) = (generate_board(Operation::Solve, rng), rng.bool());
        let brackets = rng.choice([["[", "]"], ["{", "}"], ["[\n ", " ]"]]).unwrap();
        let quotes = rng.choice([["\"", "\""], ["'", "'"], ["“", "”"], ["", ""]]).unwrap();
        let list = format_list(
            &board,
            brackets,
            quotes,
            rng.choice([",", ", ", " ", ",\n\n"]).unwrap(),
            has_strings,
        );
        let list = if rng.u8(..5) == 0 { list.to_lowercase() } else { list };
        let json = format_list(&solved, ["[", "]"], ["\"", "\""], ",", has_strings);
        let templates = [
            "@",
            "@,",
            "x=@",
            "board := [][]byte@",
            "board =\n@",
            "char[][] board = @;",
            "char[][] b = new char[][]@;",
            "const char grid[3][4] = @;",
            "vector<vector<char>> mat = @;",
            "n = 3, m = 4\nmat[][] = @",
            "board: list[list[str]] = @",
            "array(@, dtype='<U1')",
            "größe = np.array(@)",
        ];
        let statement = rng.choice(templates).unwrap().replace('@', &list);
        let explanation =
            rng.choice(["", "Explanation: see [[\"O\"]], the input: X = O.\n\nMore.\n"]).unwrap();
        text += &match (is_example, rng.choice(["Input:", "input: ", "INPUT:\n"]).unwrap()) {
            (true, label) => {
                format!("Example {number}:\n\n{label}{statement}\nOutput: {json}\n{explanation}")
            }
            (false, _) => statement + "\n",
        };
        expected += &(json + "\n");
    }
    (text, expected)
}

fn generate_plain(operation: Operation, rng: &mut Rng) -> (String, String) {
    let (board, result) = generate_board(operation, rng);
    let text = format_rows(
        &board,
        rng.choice(["", " ", "\t", "\u{a0}"]).unwrap(),
        rng.choice(["\n", "\n\n"]).unwrap(),
    );
    (text, format_rows(&result, "", "\n"))
}

fn generate_sized(operation: Operation, rng: &mut Rng) -> (String, String) {
    let (count, is_solve) = (rng.usize(1..4), matches!(operation, Operation::Solve));
    let mut text = if is_solve && rng.bool() { format!("{count}\n") } else { String::new() };
    let mut results = Vec::new();
    for number in 1..=count {
        let (board, result) = generate_board(operation, rng);
        let line_end =
            rng.choice(&["\n", "\n\n", " ", ""][..if is_solve { 4 } else { 2 }]).unwrap();
        text += &format!(
            "{} {}\n{}\n",
            board.len(),
            board[0].len(),
            format_rows(&board, rng.choice(["", " "]).unwrap(), line_end)
        );
        let title = if is_solve { String::new() } else { format!("Field #{number}:\n") };
        results.push(title + &format_rows(&result, "", "\n"));
    }
    (text, results.join("\n"))
}

fn generate_input(seed: u64, rng: &mut Rng) -> (Operation, String, String) {
    let operation = if seed % 6 < 4 { Operation::Solve } else { Operation::Minesweeper };
    let (mut text, expected) = match seed % 6 {
        0 | 1 => generate_bracketed(rng),
        2 | 4 => generate_plain(operation, rng),
        _ => generate_sized(operation, rng),
    };
    if matches!(seed % 24, 2 | 3) {
        text = format!("Input:\n{text}Output:\n{expected}");
    }
    (operation, text, expected)
}

#[test]
fn every_form_is_read_back() {
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let (operation, text, expected) = generate_input(seed, rng);
        let bytes = encode_text(&text, rng);
        assert_eq!(run_chunked(operation, &bytes, rng), (expected, true), "seed {seed}:\n{text}");
    }
}

#[test]
fn results_on_mutated_inputs_do_not_depend_on_read_sizes() {
    let mut rejected_count = 0;
    for seed in 0..3000 {
        let rng = &mut Rng::with_seed(seed);
        let (operation, text, _) = generate_input(seed, rng);
        let mut bytes = text.into_bytes();
        let index = rng.usize(..bytes.len());
        bytes
            .splice(index..index + rng.usize(..2), rng.choice(*b"XO*.01 \n\r\"',[]{}=:\0\xc2\xff"));
        let result = run_chunked(operation, &bytes, rng);
        assert_eq!(run_chunked(operation, &bytes, rng), result, "seed {seed}");
        assert!(result.0.is_empty() || result.0.ends_with('\n'), "seed {seed}: part of a board");
        rejected_count += usize::from(!result.1);
    }
    assert!((1000..2900).contains(&rejected_count), "{rejected_count} of 3000");
}
