//! Reads cells from the input into a grid, many at a time.

use super::Grid;
use crate::input::{Input, is_line_end};
use anyhow::Result;

/// Bounds the work that a failed check for plain cells wastes.
const MAX_BATCH_SIZE: usize = 256;

impl Grid {
    /// Appends the cells up to the next other character.
    #[inline]
    pub fn read_word(&mut self, input: &mut Input<'_, '_>) -> Result<()> {
        while input.peek()?.is_some_and(|character| self.is_cell(character)) {
            let buffered = input.get_buffered();
            let length = buffered.iter().take_while(|&&byte| self.is_cell(byte.into())).count();
            self.append_cells(&buffered[..length])?;
            input.consume_ascii(length);
        }
        Ok(())
    }

    /// Appends cells, with or without spaces, until the row has `max_length` or this line has no
    /// more. Returns the number of space-separated words among them.
    #[inline]
    pub fn read_cells(&mut self, input: &mut Input<'_, '_>, max_length: usize) -> Result<usize> {
        let (mut word_count, mut is_in_word) = (0, false);
        while self.count_pending() < max_length {
            match input.peek()? {
                Some(cell) if self.is_cell(cell) => {
                    let remaining = max_length - self.count_pending();
                    let (length, inner_word_count) =
                        self.append_prefix(input.get_buffered(), remaining)?;
                    word_count += inner_word_count + usize::from(!is_in_word);
                    is_in_word = !input.get_buffered()[length - 1].is_ascii_whitespace();
                    input.consume_ascii(length);
                }
                Some(space) if space.is_whitespace() && !is_line_end(space) => {
                    input.consume(space);
                    is_in_word = false;
                }
                _ => break,
            }
        }
        Ok(word_count)
    }

    /// Appends at most `max_count` cells from the start of `text`, which is a cell. Returns the
    /// number of bytes that it used, and of the words after the first.
    #[inline]
    fn append_prefix(&mut self, text: &[u8], max_count: usize) -> Result<(usize, usize)> {
        let [first, second] = self.alphabet;
        let is_cell = |byte: u8| (byte == first) | (byte == second);
        let is_space = |byte: u8| (byte == b' ') | (byte == b'\t');
        let get_line = |length: usize| {
            let window = &text[..text.len().min(length)];
            &window[..memchr::memchr2(b'\n', b'\r', window).unwrap_or(window.len())]
        };
        // The folds have no early exit, so that they vectorise.
        let plain = match text.get(..max_count) {
            Some(row) if max_count <= MAX_BATCH_SIZE => row,
            _ => get_line(max_count.min(MAX_BATCH_SIZE)),
        };
        if plain.iter().fold(true, |all, &byte| all & is_cell(byte)) {
            self.reserve(plain.len())?;
            self.text.extend_from_slice(plain);
            return Ok((plain.len(), 0));
        }
        // Up to 255 bytes, so that counting takes one byte per lane.
        let mut line = get_line(max_count.min(128) * 2 - 1);
        let is_valid = |byte: &u8| is_cell(byte.to_ascii_uppercase()) | is_space(*byte);
        if !line.iter().fold(true, |all, byte| all & is_valid(byte)) {
            line = &line[..line.iter().take_while(|byte| is_valid(byte)).count()];
        }
        if usize::from(line.iter().map(|&byte| u8::from(!is_space(byte))).sum::<u8>()) > max_count {
            line = &line[..max_count];
        }
        let word_starts =
            line.iter().zip(&line[1..]).map(|(&a, &b)| u8::from(is_space(a) & !is_space(b)));
        let mut cells = [0; 256];
        let mut count = 0_u8;
        for &byte in line {
            cells[usize::from(count)] = byte;
            count += u8::from(byte > b' ');
        }
        self.append_cells(&cells[..count.into()])?;
        Ok((line.len(), word_starts.sum::<u8>().into()))
    }
}
