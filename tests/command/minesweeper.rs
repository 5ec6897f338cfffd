use crate::environment::find_originals;
use crate::{
    Grid, apply_reference, assert_prints, assert_rejects, encode_utf16, format_rows, generate_grid,
    make_command, mutate_input, reference, run_operation, run_with_input,
};
use fastrand::Rng;
use std::io::{Read, Write};
use std::process::{Command, Stdio};

const OPERATION: &str = "minesweeper";
const SAMPLE: &str = "4 4\n*...\n....\n.*..\n....\n3 5\n**...\n.....\n.*...\n0 0\n";
const EXPECTED: &str = "Field #1:\n*100\n2210\n1*10\n1110\n\nField #2:\n**100\n33200\n1*100\n";

/// The ways of writing `input` that the original accepts too.
fn list_forms(input: &str) -> Vec<String> {
    let ends = ["\n", "\r\n", "\r"].into_iter().cycle();
    let body = input.strip_suffix("0 0\n").unwrap();
    vec![
        input.into(),
        input.replace('\n', "\r\n"),
        input.replace('\n', "\r"),
        input.lines().zip(ends).flat_map(|(line, end)| [line, end]).collect(),
        input.replace('\n', " \t\n  "),
        input.replace('*', "* ").replace('.', ". "),
        input.replace('\n', "\n\n"),
        body.into(),
        body.trim_end().into(),
        format!("\n{body}\n\n"),
        format!("{body}0 0"),
        format!("{body}0 0 the end\n1 1\n?\n"),
        format!("{body}0 7\n*"),
        format!("{body}7 0\n*"),
    ]
}

fn generate_input(rng: &mut Rng, fields: usize, side: usize) -> String {
    let field = |_| {
        let (rows, cols) = (rng.usize(1..=side), rng.usize(1..=side));
        format!("{rows} {cols}\n{}", format_rows(&generate_grid(rng, rows, cols, *b"*.")))
    };
    (0..fields).map(field).collect::<String>() + "0 0\n"
}

/// The results up to the first error, and whether there was none. Takes ASCII.
fn compute_expected(input: &str) -> (String, bool) {
    let mut lines = input.split(['\n', '\r']).filter(|line| !line.trim().is_empty());
    let mut fields = Vec::new();
    let is_valid = loop {
        let Some(header) = lines.next() else { break true };
        let words: Vec<_> = header.split_whitespace().collect();
        let digits = words.get(1).and_then(|word| word.split(|c: char| !c.is_ascii_digit()).next());
        let (Ok(rows), Some(Ok(cols))) = (words[0].parse(), digits.map(str::parse)) else {
            break false;
        };
        if rows == 0 || cols == 0 {
            break true;
        }
        let field: Grid =
            lines.by_ref().take(rows).map(|row| row.replace(' ', "").into()).collect();
        let is_row =
            |row: &Vec<u8>| row.len() == cols && row.iter().all(|cell| b"*.".contains(cell));
        if words[1..] != [digits.unwrap()] || field.len() < rows || !field.iter().all(is_row) {
            break false;
        }
        fields.push(format!(
            "Field #{}:\n{}",
            fields.len() + 1,
            format_rows(&apply_reference(reference::count_mines, &field))
        ));
    };
    (fields.join("\n"), is_valid)
}

#[test]
fn every_form_gives_the_same_result() {
    for form in list_forms(SAMPLE) {
        assert_prints(OPERATION, form, EXPECTED);
    }
    assert_prints(OPERATION, format!("\u{feff}{SAMPLE}"), EXPECTED);
    assert_prints(OPERATION, SAMPLE.replace(' ', "\u{a0}"), EXPECTED);
    assert_prints(OPERATION, encode_utf16(SAMPLE), EXPECTED);
    assert_prints(OPERATION, [SAMPLE.as_bytes(), b"\xff\x00"].concat(), EXPECTED);
    assert_prints(OPERATION, "", "");
}

#[test]
fn errors_are_named_and_earlier_fields_printed() {
    for (error, line, cause) in [
        ("2 3\n*.\n....\n", 4, "row 1 is too short"),
        ("2 3\n*..\n....\n", 5, "row 2 is too long"),
        ("2 3\n*..\n", 4, "ends before row 2"),
        ("2 3\n", 3, "ends before row 1"),
        ("2 3\n*..\n0 0\n", 5, "a header stands where row 2"),
        ("2\n3\n", 3, "two numbers"),
        ("2 3 4\n", 3, "two numbers"),
        ("-2 3\n", 3, "two numbers"),
        ("*\n", 3, "two numbers"),
        ("\n1 3\n*x.\n", 5, "column 2: 'x'"),
        ("99999999 99999999\n", 3, "too large"),
        ("1 99999999999999999999999\n", 3, "too large"),
        ("65536 65536\n*\n", 4, "too short"),
        (&format!("1 1\n*{}*\n", " ".repeat(2 << 20)), 4, "too long"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let input = format!("1 1\n*\n{error}").replace('\n', end);
            assert_rejects(
                OPERATION,
                &input,
                "Field #1:\n*\n",
                &format!("line {line}, field 2"),
                cause,
            );
        }
    }
}

#[test]
fn a_single_field_needs_no_header() {
    assert_prints(OPERATION, "\n*..\n\n...\n", "*10\n110\n");
    assert_rejects(OPERATION, "*..\n...\n...\n\n...\n...\n...", "", "line 4", "ambiguous");
    assert_rejects(OPERATION, "*..\n..\n", "", "line 2", "row 2 has length 2");
}

#[test]
fn lines_are_counted_across_reads() {
    // Lines of 7 bytes put a CRLF astride some boundary between reads.
    let input = format!("400000 5\r\n{}?", "*****\r\n".repeat(399_999));
    assert_rejects(OPERATION, &input, "", "line 400001, field 1", "'?'");
}

#[test]
fn a_field_is_printed_before_the_input_ends() {
    let mut child = make_command(&[OPERATION]).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"1 2\r\n*.\r\n1 1\r\n").unwrap();
    let mut actual = [0; 13];
    child.stdout.as_mut().unwrap().read_exact(&mut actual).unwrap();
    assert_eq!(&actual, b"Field #1:\n*1\n");
    child.stdin.as_mut().unwrap().write_all(b"*").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn large_fields_are_exact() {
    let input = generate_input(&mut Rng::with_seed(1), 4, 700);
    assert_prints(OPERATION, &input, &compute_expected(&input).0);
}

#[test]
fn mutated_inputs_are_correct_or_rejected() {
    let mut rejected = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let valid = generate_input(&mut rng, 3, 4);
        let input = mutate_input(&mut rng, &valid, b"*. \n\r0129x-\0\xff");
        let (printed, message) = run_operation(OPERATION, &input);
        rejected += usize::from(message.is_some());
        assert_eq!(
            (printed, message.is_none()),
            compute_expected(&String::from_utf8_lossy(&input)),
            "seed {seed}"
        );
    }
    assert!((40..360).contains(&rejected), "{rejected} of 400 rejected");
}

#[test]
fn matches_the_live_original() {
    let Some(directory) = find_originals("the command") else { return };
    let original = concat!(env!("CARGO_TARGET_TMPDIR"), "/original_command");
    let source = directory.join("minesweeper.cpp");
    assert!(
        Command::new("c++").args(["-O2", "-o", original]).arg(source).status().unwrap().success()
    );
    for form in list_forms(&generate_input(&mut Rng::with_seed(2), 100, 100)) {
        let mut command = Command::new(original);
        let expected =
            run_with_input(command.stdin(Stdio::piped()).stdout(Stdio::piped()), form.as_bytes());
        assert_prints(OPERATION, form, &String::from_utf8(expected.stdout).unwrap());
    }
}
