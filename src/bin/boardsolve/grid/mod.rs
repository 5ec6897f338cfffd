//! The cells of one board or field, which every parser appends to.

mod scan;

use anyhow::{Context, Result, ensure};
use boardsolve::Board;

const MAX_CELLS: u64 = 1 << 32;

/// Rows of equal length, each followed by a newline, so that they print as they are.
pub struct Grid {
    /// The two cell values. Letters are read in either case.
    alphabet: [u8; 2],
    text: Vec<u8>,
    row_count: usize,
    column_count: usize,
}

impl Grid {
    pub fn new(alphabet: [u8; 2]) -> Self {
        Self { alphabet, text: Vec::new(), row_count: 0, column_count: 0 }
    }

    /// Keeps the memory.
    pub fn clear(&mut self) {
        self.text.clear();
        (self.row_count, self.column_count) = (0, 0);
    }

    pub fn row_count(&self) -> usize {
        self.row_count
    }

    pub fn column_count(&self) -> usize {
        self.column_count
    }

    pub fn as_text(&self) -> &[u8] {
        &self.text
    }

    pub fn iter_rows(&self) -> impl Iterator<Item = &[u8]> {
        self.text.chunks_exact(self.column_count + 1).map(|row| &row[..self.column_count])
    }

    pub fn as_board(&mut self) -> Board<'_> {
        Board::from_slice(&mut self.text, self.row_count, self.column_count, self.column_count + 1)
    }

    /// The number of cells since the last row ended.
    #[inline]
    pub fn count_pending(&self) -> usize {
        self.text.len() - self.row_count * (self.column_count + 1)
    }

    #[inline]
    pub fn end_row(&mut self) -> Result<()> {
        let (length, number) = (self.count_pending(), self.row_count + 1);
        let expected = if number == 1 { length } else { self.column_count };
        ensure!(
            length == expected,
            "row {number} has length {length}, but row 1 has length {expected}"
        );
        self.reserve(1)?;
        self.text.push(b'\n');
        (self.row_count, self.column_count) = (number, length);
        Ok(())
    }

    /// Makes room for `count` more bytes, or fails without aborting.
    #[inline]
    fn reserve(&mut self, count: usize) -> Result<()> {
        check_cell_count((self.text.len() - self.row_count) as u64)?;
        self.text.try_reserve(count).ok().context("out of memory")
    }

    /// `cells` are in either case.
    #[inline]
    pub fn append_cells(&mut self, cells: &[u8]) -> Result<()> {
        self.reserve(cells.len())?;
        self.text.extend(cells.iter().map(u8::to_ascii_uppercase));
        Ok(())
    }

    #[inline]
    pub fn is_cell(&self, character: char) -> bool {
        // Which cell it is, is unpredictable, so that is not a branch.
        let upper = character.to_ascii_uppercase();
        (upper == self.alphabet[0].into()) | (upper == self.alphabet[1].into())
    }

    pub fn describe_invalid(&self, character: char) -> String {
        let [first, second] = self.alphabet.map(char::from);
        let problem = match character {
            '0' if self.alphabet.contains(&b'O') => {
                "this is the digit 0 (zero), not the letter O".into()
            }
            _ => format!("{character:?} is not a cell"),
        };
        format!("{problem}: cells are {first:?} and {second:?}")
    }
}

pub fn check_cell_count(count: u64) -> Result<()> {
    ensure!(count <= MAX_CELLS, "the board is too large: the limit is {MAX_CELLS} cells");
    Ok(())
}
