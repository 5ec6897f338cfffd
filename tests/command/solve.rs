use crate::{
    Grid, apply_reference, assert_prints, assert_rejects, encode_utf16, format_rows, generate_grid,
    mutate_input, reference, run_operation,
};
use fastrand::Rng;

const OPERATION: &str = "solve";
const LIST: &str = r#"[["X","X","X"],["X","O","X"],["X","X","O"]]"#;
const LIST_EXPECTED: &str = concat!(r#"[["X","X","X"],["X","X","X"],["X","X","O"]]"#, "\n");

fn format_json(grid: &Grid) -> String {
    let strings = |row: &Vec<u8>| row.iter().map(|&cell| char::from(cell).to_string()).collect();
    format!("{:?}\n", grid.iter().map(strings).collect::<Vec<Vec<_>>>()).replace(' ', "")
}

#[test]
fn nested_lists_give_json() {
    for form in [
        LIST.into(),
        format!("board = {LIST}\n"),
        format!("\u{feff}\nInput: board=\r\n{LIST};"),
        LIST.replace("],", "],\r\n\r\n  ").replace(',', ", "),
        LIST.replace('"', "'"),
        LIST.replace('"', ""),
        LIST.replace("\"X\"", "“X”").replace("\"O\"", "‘O’"),
        LIST.replace(']', ",]").replace(',', ",\u{a0}"),
        LIST.to_lowercase(),
    ] {
        assert_prints(OPERATION, form, LIST_EXPECTED);
    }
    assert_prints(OPERATION, encode_utf16(LIST), LIST_EXPECTED);
    assert_prints(OPERATION, "[]", "[]\n");
    assert_prints(OPERATION, "[[], []]", "[[],[]]\n");
}

#[test]
fn rows_give_rows() {
    for form in [
        "XXX\nXOX\nXXO\n",
        "XXX\r\nXOX\rXXO",
        "\u{feff}\nXXX \n\nXOX\t\nXXO\n\n",
        "X X X\nX O X\nX X O\n",
        "xxx\nxox\nxXo\n",
    ] {
        assert_prints(OPERATION, form, "XXX\nXXX\nXXO\n");
    }
}

#[test]
fn errors_are_named() {
    for (input, position, cause) in [
        ("XXX\r\n\r\nXO\r\n", "line 3", "row 2 has length 2, but row 1 has length 3"),
        ("XXX\nX 0 X\n", "line 2, column 3", "digit 0"),
        ("\n", "line 1", "no board"),
        ("XAX", "line 1, column 2", "'A' is not a cell"),
        ("[[“X”,“0”]]", "line 1, column 8", "digit 0"),
        ("\n[['X'],\r\r ['X','O']]", "line 4, column 2", "row 2 has length 2"),
        ("[['X','']]", "line 1, column 7", "expected a cell"),
        ("[['XO']]", "line 1, column 3", "one letter"),
        ("[['X',,'O']]", "line 1, column 7", "found ','"),
        ("[['X'}]", "line 1, column 6", "found '}'"),
        ("[['X'], 'O']", "line 1, column 9", "all lists or all strings"),
        ("[['X']", "line 1, column 7", "the input ends"),
        (
            "XXX\nXOX\nXOX\n\n\nXOX\nXOX\nXXX\n",
            "line 4",
            "remove it, or give each board a size header",
        ),
        ("XXX\nXOX\nXOX\n\nXO\n", "line 5", "empty line 4"),
        ("\nXXXX XOOX XXXX\n", "line 2", "ambiguous"),
        ("XXX XOX XXX\nXXX XOO XXX\n", "line 1", "ambiguous"),
        ("2 3\nXXX\n", "line 2, board 1", "row 2 of 2 is missing"),
        ("2 3\nXX\nXXXX\n", "line 2, board 1", "row 1 has 2"),
        ("2 3\nXXX\nXXXX\n", "line 3, board 1", "too many cells"),
        ("2 3\nX X X X X\n", "line 2, board 1", "too few cells"),
        ("2 3\nX X X X X X X\n", "line 2, board 1", "too many cells"),
        ("2\n2 1\nX\n1 1\nX\n", "line 4, board 1", "row 2 of 2 is missing"),
        ("3\n3\n", "line 2, board 1", "two numbers"),
        ("1 0\n", "line 1, board 1", "at least one"),
        ("99999999 99999999\n", "line 1, board 1", "too large"),
    ] {
        assert_rejects(OPERATION, input, "", position, cause);
    }
}

#[test]
fn boards_before_an_error_are_printed() {
    for (input, printed, position, cause) in [
        ("[['X']]\n[['O'],[]]", "[[\"X\"]]\n", "line 2, column 8", "row 2 has length 0"),
        ("[['X']]\nXO", "[[\"X\"]]\n", "line 2, column 1", "expected another list"),
        ("[['X']] Output: [[\nInput: [['O']]", "[[\"X\"]]\n", "line 1, column 17", "not closed"),
        ("2\n1 1\nO\n", "O\n", "line 3", "board 2 is missing"),
        ("1\n1 1\nO\n1 1\nX", "O\n", "line 4", "announces only 1"),
        (
            "[X,X,X]\n[X,O,X]\n[X,X,X]",
            "[\"X\",\"X\",\"X\"]\n[\"X\",\"O\",\"X\"]\n",
            "line 3, column 1",
            "ambiguous",
        ),
    ] {
        assert_rejects(OPERATION, input, printed, position, cause);
    }
}

#[test]
fn an_empty_line_beside_a_short_block_does_not_split_a_board() {
    assert_prints(OPERATION, "XXX\nXOX\nXOX\n\nXOX\nXXX\n", &"XXX\n".repeat(5));
    assert_prints(OPERATION, "X O X\n", "XOX\n");
}

#[test]
fn boards_past_the_leetcode_limits_are_exact() {
    let board = generate_grid(&mut Rng::with_seed(3), 300, 700, *b"XO");
    assert_prints(
        OPERATION,
        format_rows(&board),
        &format_rows(&apply_reference(reference::solve, &board)),
    );
    assert_prints(
        OPERATION,
        format_json(&board),
        &format_json(&apply_reference(reference::solve, &board)),
    );
}

#[test]
fn mutated_inputs_are_correct_or_rejected() {
    let mut rejected = 0;
    for seed in 0..400 {
        let mut rng = Rng::with_seed(seed);
        let (write, row_ends): (fn(&_) -> _, &[u8]) =
            if seed % 2 == 0 { (format_rows, b"\r\n") } else { (format_json, b"]") };
        let valid = write(&generate_grid(&mut rng, 4, 5, *b"XO"));
        let input = mutate_input(&mut rng, &valid, b"XOxo0 \n\r\"',[]\xff");
        let (printed, message) = run_operation(OPERATION, &input);
        if message.is_some() {
            assert!(printed.is_empty() || printed.ends_with("]\n"), "seed {seed}");
            rejected += 1;
            continue;
        }
        // Whatever was accepted must be the board that its letters spell.
        let letters = |row: &[u8]| {
            row.to_ascii_uppercase().into_iter().filter(u8::is_ascii_alphanumeric).collect()
        };
        let mut board: Grid = input.split(|byte| row_ends.contains(byte)).map(letters).collect();
        board.retain(|row| !row.is_empty());
        assert!(board.iter().all(|row| row.len() == board[0].len() && !row.contains(&b'0')));
        assert_eq!(printed, write(&apply_reference(reference::solve, &board)), "seed {seed}");
    }
    assert!((40..360).contains(&rejected), "{rejected} of 400 rejected");
}
