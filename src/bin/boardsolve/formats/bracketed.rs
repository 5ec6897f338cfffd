//! Boards in brackets or braces: a list of rows, each a list of cells or a string. Commas are
//! optional, and so are quotes.

use crate::grid::Grid;
use crate::input::{Input, Position};
use crate::output::Output;
use anyhow::Result;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Clone, Copy, PartialEq)]
pub enum RowForm {
    List,
    String,
}

enum Token {
    /// Holds the bracket that closes it.
    Open(char),
    Close,
    /// A quoted or bare word, whose cells are already in the grid. Holds their number.
    Cells(usize),
}

/// Reads the next token in a list that `closer` ends, and any comma after an item.
#[inline(always)]
fn read_token(
    input: &mut Input<'_, '_>,
    grid: &mut Grid,
    closer: char,
    is_first: bool,
) -> Result<(Token, Position)> {
    let mut next = input.skip_whitespace()?;
    if next == Some(',') && !is_first {
        input.consume(',');
        next = input.skip_whitespace()?;
    }
    let position = input.position;
    let Some(first) = next else {
        return Err(position.make_error(format!("expected {closer:?}, but the input ends")));
    };
    let (start, is_quoted) = (grid.count_pending(), QUOTES.contains(&first));
    if !grid.is_cell(first) {
        let token = match first {
            '[' => Some(Token::Open(']')),
            '{' => Some(Token::Open('}')),
            _ if first == closer => Some(Token::Close),
            ']' | '}' | ',' => {
                return Err(position
                    .make_error(format!("expected an item or {closer:?}, but found {first:?}")));
            }
            _ if is_quoted => None,
            _ => return Err(position.make_error(grid.describe_invalid(first))),
        };
        input.consume(first);
        if let Some(token) = token {
            return Ok((token, position));
        }
    }
    grid.read_word(input)?;
    if is_quoted {
        match input.peek()? {
            Some(quote) if QUOTES.contains(&quote) => input.consume(quote),
            Some(other) if other.is_alphanumeric() => {
                return Err(input.position.make_error(grid.describe_invalid(other)));
            }
            _ => return Err(input.position.make_error("expected a cell or a closing quote")),
        }
    }
    Ok((Token::Cells(grid.count_pending() - start), position))
}

/// Reads the board whose opening bracket is next.
pub fn read_board(input: &mut Input<'_, '_>, grid: &mut Grid) -> Result<RowForm> {
    let (Token::Open(closer), _) = read_token(input, grid, ']', true)? else {
        return Err(input.position.make_error("expected '[' or '{'"));
    };
    let mut board_form = None;
    loop {
        let (token, position) = read_token(input, grid, closer, board_form.is_none())?;
        let form = match token {
            Token::Close => return Ok(board_form.unwrap_or(RowForm::List)),
            Token::Cells(_) => RowForm::String,
            Token::Open(closer) => read_row(input, grid, closer).map(|()| RowForm::List)?,
        };
        if *board_form.get_or_insert(form) != form {
            return Err(position.make_error("rows must be all lists or all strings"));
        }
        grid.end_row().map_err(|error| position.make_error(error))?;
    }
}

fn read_row(input: &mut Input<'_, '_>, grid: &mut Grid, closer: char) -> Result<()> {
    loop {
        match read_token(input, grid, closer, grid.count_pending() == 0)? {
            (Token::Close, _) => return Ok(()),
            (Token::Cells(1), _) => read_plain_cells(input, grid)?,
            (_, position) => {
                return Err(position.make_error("expected a cell, which is one letter"));
            }
        }
    }
}

/// A shortcut through the usual `,"X"`, `, 'X'` or ` X`, a batch at a time.
#[inline]
fn read_plain_cells(input: &mut Input<'_, '_>, grid: &mut Grid) -> Result<()> {
    let (mut cells, mut count, mut rest) = ([0; 64], 0, input.get_buffered());
    while count < cells.len()
        && let [b',', b' ', item @ ..] | [b',' | b' ', item @ ..] = rest
    {
        let (cell, length) = match *item {
            [b'"', cell, b'"', ..] | [b'\'', cell, b'\'', ..] => (cell, 3),
            [cell, b',' | b' ', ..] => (cell, 1),
            _ => break,
        };
        if !grid.is_cell(cell.into()) {
            break;
        }
        cells[count] = cell;
        (rest, count) = (&item[length..], count + 1);
    }
    input.consume_ascii(input.get_buffered().len() - rest.len());
    grid.append_cells(&cells[..count])
}

/// Writes JSON on one line.
pub fn write_board(output: &Output<'_>, grid: &Grid, form: RowForm) -> Result<()> {
    let mut items = [*br#","?""#; 256];
    output.write(b"[")?;
    for (y, row) in grid.iter_rows().enumerate() {
        let (open, close) = if form == RowForm::List { (b",[", b"]") } else { (b",\"", b"\"") };
        output.write(&open[usize::from(y == 0)..])?;
        for (index, cells) in row.chunks(items.len()).enumerate() {
            if form == RowForm::String {
                output.write(cells)?;
                continue;
            }
            items.iter_mut().zip(cells).for_each(|(item, &cell)| item[2] = cell);
            output.write(&items[..cells.len()].as_flattened()[usize::from(index == 0)..])?;
        }
        output.write(close)?;
    }
    output.write(b"]\n")
}
