//! Boards under size headers: an optional number of boards, then `rows cols` and the cells of each.

use crate::grid::{Grid, check_cell_count};
use crate::input::Input;
use anyhow::{Context, Result, bail, ensure};

/// Passes each board to `finish`, until the input ends or `is_end` holds at the start of a line.
pub fn read_boards(
    input: &mut Input<'_, '_>,
    grid: &mut Grid,
    is_end: impl Fn(&mut Input<'_, '_>) -> Result<bool>,
    mut finish: impl FnMut(&mut Grid) -> Result<()>,
) -> Result<()> {
    let mut first_number = input.read_number()?;
    let count_line = input.position.line;
    let expected_count = if input.skip_spaces()?.is_none() { first_number.take() } else { None };
    for number in 1.. {
        let is_over =
            first_number.is_none() && (input.skip_whitespace()?.is_none() || is_end(input)?);
        let line = input.get_line_number();
        match expected_count {
            Some(count) if is_over && number <= count => {
                bail!("line {line}: board {number} is missing: line {count_line} announces {count}")
            }
            Some(count) if !is_over && number > count => {
                bail!("line {line}: more follows, but line {count_line} announces only {count}")
            }
            _ if is_over => break,
            _ => {}
        }
        let result = read_board(input, grid, first_number.take(), &is_end);
        if !result.with_context(|| format!("line {}, board {number}", input.get_line_number()))? {
            break;
        }
        finish(grid)?;
    }
    Ok(())
}

/// Returns false at a final `0 0`.
fn read_board(
    input: &mut Input<'_, '_>,
    grid: &mut Grid,
    first_number: Option<u64>,
    is_end: impl Fn(&mut Input<'_, '_>) -> Result<bool>,
) -> Result<bool> {
    let first_number = if first_number.is_some() { first_number } else { input.read_number()? };
    let (Some(row_count), Some(column_count)) = (first_number, input.read_number()?) else {
        bail!("the header must be two numbers, rows and columns");
    };
    if (row_count, column_count) == (0, 0) && input.skip_whitespace()?.is_none() {
        return Ok(false);
    }
    ensure!(row_count > 0 && column_count > 0, "a board needs at least one row and one column");
    check_cell_count(row_count.saturating_mul(column_count))?;
    let column_count = usize::try_from(column_count)?;

    let mut is_one_line = false;
    for row in 1..=row_count {
        if !is_one_line {
            let is_over =
                matches!(input.skip_whitespace()?, None | Some('1'..='9')) || is_end(input)?;
            ensure!(!is_over, "too few cells: row {row} of {row_count} is missing");
        }
        grid.read_cells(input, column_count)?;
        let (length, next) = (grid.count_pending(), input.skip_spaces()?);
        if let Some(character) = next.filter(|&character| !grid.is_cell(character)) {
            bail!("column {}: {}", input.position.column, grid.describe_invalid(character));
        }
        is_one_line |= row == 1 && next.is_some();
        let is_too_long = next.is_some() && (row == row_count || !is_one_line);
        if is_one_line && (length < column_count || is_too_long) {
            let problem = if is_too_long { "many" } else { "few" };
            bail!(
                "too {problem} cells: this line must hold one row of {column_count}, \
                 or all {row_count} rows"
            );
        }
        ensure!(
            length == column_count,
            "too few cells: row {row} has {length}, but the header says {column_count}"
        );
        ensure!(
            !is_too_long,
            "too many cells: row {row} has more than the {column_count} that the header says"
        );
        grid.end_row()?;
    }
    Ok(true)
}
