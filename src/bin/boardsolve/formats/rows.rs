//! One board as plain rows, with or without spaces between its cells.

use crate::{grid::Grid, input::Input};
use anyhow::{Context, Result, bail};

/// A block of fewer rows has no inside, so it is hardly a board of its own.
const MIN_BLOCK_ROWS: usize = 3;

/// Reads rows until the input ends, or `is_end` holds at the start of a line.
pub fn read_board(
    input: &mut Input<'_, '_>,
    grid: &mut Grid,
    is_end: impl Fn(&mut Input<'_, '_>) -> Result<bool>,
) -> Result<()> {
    let first_line = input.position.line;
    // A block is rows on consecutive lines.
    let (mut block_rows, mut previous_block_rows) = (0, 0);
    let (mut next_line, mut empty_line) = (first_line, 0);
    let mut is_all_grouped = true;
    while input.skip_whitespace()?.is_some() && !is_end(input)? {
        let line = input.position.line;
        if line > next_line {
            (previous_block_rows, block_rows, empty_line) = (block_rows, 0, next_line);
        }
        let word_count =
            grid.read_cells(input, usize::MAX).with_context(|| format!("line {line}"))?;
        if let Some(character) = input.skip_spaces()? {
            return Err(input.position.make_error(grid.describe_invalid(character)));
        }
        is_all_grouped &= 1 < word_count && word_count < grid.count_pending();
        (block_rows, next_line) = (block_rows + 1, line + 1);
        match grid.end_row() {
            Err(error) if block_rows == 1 && previous_block_rows >= MIN_BLOCK_ROWS => {
                bail!(
                    "line {line}: {error}; if empty line {empty_line} separates two boards, \
                     give each a size header, 'ROWS COLS'"
                )
            }
            result => result.with_context(|| format!("line {line}"))?,
        }
        if block_rows.min(previous_block_rows) >= MIN_BLOCK_ROWS {
            bail!(
                "line {empty_line}: this empty line is ambiguous, as it may separate two boards: \
                 remove it, or give each board a size header, 'ROWS COLS'"
            );
        }
    }
    if is_all_grouped {
        bail!(
            "line {first_line}: this line is ambiguous, as each group of cells may be a row: \
             put each row on its own line without those spaces, or add a size header, 'ROWS COLS'"
        );
    }
    Ok(())
}
