//! The UVa 10189 format: fields under `rows cols` headers, up to a header with a zero.

use crate::grid::{Grid, check_cell_count};
use crate::input::Input;
use anyhow::{Result, bail, ensure};

/// Returns false at the end of the fields.
pub fn read_field(input: &mut Input<'_, '_>, grid: &mut Grid) -> Result<bool> {
    if input.skip_whitespace()?.is_none() {
        return Ok(false);
    }
    let (row_count, column_count) = match (input.read_number()?, input.read_number()?) {
        (Some(0), Some(_)) | (Some(_), Some(0)) => return Ok(false),
        (Some(row_count), Some(column_count)) if input.skip_spaces()?.is_none() => {
            (row_count, column_count)
        }
        _ => match input.skip_spaces()? {
            Some(found) => {
                bail!("the header must be two numbers, rows and columns, but it has {found:?}")
            }
            None => bail!("the header must be two numbers, rows and columns, but it has only one"),
        },
    };
    check_cell_count(row_count.saturating_mul(column_count))?;
    let column_count = usize::try_from(column_count)?;
    for row in 1..=row_count {
        match input.skip_whitespace()? {
            None => bail!("the input ends before row {row} of {row_count}"),
            Some('0'..='9') => bail!("a header stands where row {row} of {row_count} should be"),
            Some(_) => grid.read_cells(input, column_count)?,
        };
        if let Some(character) = input.skip_spaces()? {
            ensure!(
                !grid.is_cell(character),
                "row {row} is too long: the header says {column_count} cells"
            );
            bail!("column {}: {}", input.position.column, grid.describe_invalid(character));
        }
        let length = grid.count_pending();
        ensure!(
            length == column_count,
            "row {row} is too short: its length is {length}, but the header says {column_count}"
        );
        grid.end_row()?;
    }
    Ok(true)
}
