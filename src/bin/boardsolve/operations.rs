//! The two subcommands: each chooses a format, runs the library on every board, and prints it.

use crate::formats::bracketed::{self, RowForm};
use crate::formats::{example, rows, sized, uva};
use crate::input::{BinaryByte, Input, READ_ERROR};
use crate::{grid::Grid, output::Output};
use anyhow::{Context, Result, ensure};
use boardsolve::{FillRule, count_mines, fill_holes};
use std::io::{BufRead, BufReader, Read, Write};

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Minesweeper,
    Solve,
}

pub fn run_operation(
    operation: Operation,
    reader: &mut dyn Read,
    writer: &mut dyn Write,
) -> Result<()> {
    let output = Output::new(writer);
    let mut reader = BufReader::new(reader);
    let binary_byte = find_binary_byte(reader.fill_buf().context(READ_ERROR)?);
    let mut input = Input::new(&mut reader, &output);
    let result = match operation {
        Operation::Minesweeper => run_minesweeper(&mut input, &output),
        Operation::Solve => run_solve(&mut input, &output),
    };
    // The boards before an error are printed too.
    output.flush()?;
    result.map_err(|error| {
        let on_first_line = binary_byte.filter(|_| input.position.line == 1);
        match error.downcast_ref().copied().or(on_first_line) {
            Some(byte) => input.position.make_error(byte),
            None => error,
        }
    })
}

/// Many binary formats start with a few letters, on which a parser would fail first.
fn find_binary_byte(start: &[u8]) -> Option<BinaryByte> {
    let is_control = |byte: &u8| byte.is_ascii_control() && !(b'\t'..=b'\r').contains(byte);
    start.first().filter(|byte| byte.is_ascii_graphic())?;
    start.iter().copied().find(is_control).map(BinaryByte)
}

fn run_minesweeper(input: &mut Input<'_, '_>, output: &Output<'_>) -> Result<()> {
    let mut grid = Grid::new(*b"*.");
    let print_hints = |grid: &mut Grid| {
        count_mines(&mut grid.as_board(), b'*', b'0')?;
        output.write(grid.as_text())
    };
    if input.skip_whitespace()?.is_some_and(|character| grid.is_cell(character)) {
        rows::read_board(input, &mut grid, |_| Ok(false))?;
        return print_hints(&mut grid);
    }
    for number in 1_u64.. {
        let result = uva::read_field(input, &mut grid);
        if !result.with_context(|| format!("line {}, field {number}", input.get_line_number()))? {
            break;
        }
        writeln!(output, "{}Field #{number}:", if number > 1 { "\n" } else { "" })?;
        print_hints(&mut grid)?;
        grid.clear();
    }
    Ok(())
}

fn run_solve(input: &mut Input<'_, '_>, output: &Output<'_>) -> Result<()> {
    let mut grid = Grid::new(*b"XO");
    let mut printer = Printer { output, board_count: 0 };
    let mut flat_lists = FlatLists::default();
    loop {
        // Only a label separates an unbracketed board from what precedes it.
        let is_separated = printer.board_count == 0 || example::is_at_label(input)?;
        let Some(first) = example::skip_to_board(input)? else { break };
        let position = input.position;
        match first {
            '[' | '{' => {
                let form = bracketed::read_board(input, &mut grid)?;
                flat_lists.check(&grid, form).map_err(|error| position.make_error(error))?;
                printer.print_solved(&mut grid, Some(form))?;
                example::skip_list_suffix(input)?;
            }
            _ if !is_separated => {
                return Err(
                    position.make_error(format!("expected another list, but found {first:?}"))
                );
            }
            '1'..='9' => sized::read_boards(input, &mut grid, example::is_at_label, |grid| {
                printer.print_solved(grid, None)
            })?,
            _ => {
                rows::read_board(input, &mut grid, example::is_at_label)?;
                printer.print_solved(&mut grid, None)?;
            }
        }
    }
    ensure!(printer.board_count > 0, "line 1: the input holds no board; an empty one is []");
    Ok(())
}

struct Printer<'a, 'b> {
    output: &'a Output<'b>,
    board_count: u64,
}

impl Printer<'_, '_> {
    /// Without a `form`, it prints plain rows. It leaves `grid` empty.
    fn print_solved(&mut self, grid: &mut Grid, form: Option<RowForm>) -> Result<()> {
        fill_holes(&mut grid.as_board(), FillRule::SURROUNDED_REGIONS)?;
        match form {
            Some(form) => bracketed::write_board(self.output, grid, form)?,
            None => {
                self.output.write(if self.board_count > 0 { b"\n" } else { b"" })?;
                self.output.write(grid.as_text())?;
            }
        }
        self.board_count += 1;
        grid.clear();
        Ok(())
    }
}

/// Counts consecutive lists like `['X', 'O', 'X']`. Each is a board of one column, but three of the
/// same length are more likely the rows of a board that has lost its outer brackets.
#[derive(Default)]
struct FlatLists {
    length: usize,
    count: usize,
}

impl FlatLists {
    fn check(&mut self, grid: &Grid, form: RowForm) -> Result<()> {
        let is_flat = form == RowForm::String && grid.column_count() == 1;
        let length = if is_flat { grid.row_count() } else { 0 };
        *self = Self { length, count: if length == self.length { self.count + 1 } else { 1 } };
        ensure!(
            length < 3 || self.count < 3,
            "these lists are ambiguous, as they may be the rows of one board: \
             put brackets around them all"
        );
        Ok(())
    }
}
