//! A cursor over the input text, with its line and column. Lines end in LF, CRLF or CR.
//!
//! It never reads further ahead than a parser asks, so an error is found as its byte arrives.

use crate::output::{BUFFER_SIZE, Output};
use anyhow::{Context, Error, Result, anyhow};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::fmt::{self, Display};
use std::io::Read;

pub const READ_ERROR: &str = "cannot read the input";

#[derive(Clone, Copy)]
pub struct Position {
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub fn make_error(self, cause: impl Display) -> Error {
        anyhow!("line {}, column {}: {cause}", self.line, self.column)
    }
}

pub struct Input<'a, 'b> {
    reader: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    output: &'a Output<'b>,
    /// The unread bytes are `buffer[start..end]`.
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    has_ended: bool,
    is_after_cr: bool,
    pub position: Position,
}

impl<'a, 'b> Input<'a, 'b> {
    pub fn new(reader: &'a mut dyn Read, output: &'a Output<'b>) -> Self {
        Self {
            reader: DecodeReaderBytesBuilder::new()
                .utf8_passthru(true)
                .strip_bom(true)
                .build(reader),
            output,
            buffer: vec![0; BUFFER_SIZE].into(),
            start: 0,
            end: 0,
            has_ended: false,
            is_after_cr: false,
            position: Position { line: 1, column: 1 },
        }
    }

    /// The bytes that can be read without waiting.
    #[inline]
    pub fn get_buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// `offset` must be small beside `BUFFER_SIZE`.
    #[inline]
    pub fn peek_byte(&mut self, offset: usize) -> Result<Option<u8>> {
        while self.start + offset >= self.end && !self.has_ended {
            self.refill()?;
        }
        Ok(self.get_buffered().get(offset).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        self.output.flush()?;
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let count = self.reader.read(&mut self.buffer[self.end..]).context(READ_ERROR)?;
        (self.end, self.has_ended) = (self.end + count, count == 0);
        Ok(())
    }

    /// The next character. Binary data is an error.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>> {
        match self.peek_byte(0)? {
            Some(byte @ (b' '..=b'~' | b'\t'..=b'\r')) => Ok(Some(byte.into())),
            Some(byte) => self.decode_character(byte).map(Some),
            None => Ok(None),
        }
    }

    #[cold]
    fn decode_character(&mut self, first: u8) -> Result<char> {
        for length in 1.. {
            let is_available = self.peek_byte(length - 1)?.is_some();
            match self.get_buffered().get(..length).map(str::from_utf8) {
                Some(Ok(text)) if !first.is_ascii() => return text.parse().map_err(Error::new),
                Some(Err(error)) if is_available && error.error_len().is_none() => {}
                _ => break,
            }
        }
        Err(BinaryByte(first).into())
    }

    /// Moves past the `character` that `peek` returned.
    #[inline]
    pub fn consume(&mut self, character: char) {
        self.start += character.len_utf8();
        match character {
            '\n' if self.is_after_cr => {}
            '\n' | '\r' => self.position = Position { line: self.position.line + 1, column: 1 },
            _ => self.position.column += 1,
        }
        self.is_after_cr = character == '\r';
    }

    /// Moves past `count` buffered bytes, which are ASCII and hold no line end.
    #[inline]
    pub fn consume_ascii(&mut self, count: usize) {
        self.start += count;
        self.position.column += count as u64;
        self.is_after_cr &= count == 0;
    }

    /// Returns the first character that is not skipped.
    #[inline]
    pub fn skip_while(&mut self, predicate: impl Fn(char) -> bool) -> Result<Option<char>> {
        loop {
            match self.peek()? {
                Some(character) if predicate(character) => self.consume(character),
                other => return Ok(other),
            }
        }
    }

    #[inline]
    pub fn skip_whitespace(&mut self) -> Result<Option<char>> {
        self.skip_while(char::is_whitespace)
    }

    /// Returns the next character of this line that is not white space.
    #[inline]
    pub fn skip_spaces(&mut self) -> Result<Option<char>> {
        let next =
            self.skip_while(|character| character.is_whitespace() && !is_line_end(character))?;
        Ok(next.filter(|&character| !is_line_end(character)))
    }

    /// Reads a decimal number, if this line has one next. It saturates.
    pub fn read_number(&mut self) -> Result<Option<u64>> {
        self.skip_spaces()?;
        let mut number = None;
        while let Some(digit @ b'0'..=b'9') = self.peek_byte(0)? {
            number = Some(
                number.unwrap_or(0_u64).saturating_mul(10).saturating_add((digit - b'0').into()),
            );
            self.consume_ascii(1);
        }
        Ok(number)
    }

    /// The current line or, after the final line end, the last one.
    pub fn get_line_number(&self) -> u64 {
        let is_past_end = self.has_ended && self.start == self.end && self.position.column == 1;
        (self.position.line - u64::from(is_past_end)).max(1)
    }
}

pub fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// The error for a byte that text does not have.
#[derive(Clone, Copy, Debug)]
pub struct BinaryByte(pub u8);

impl Display for BinaryByte {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let encodings = "UTF-8, or UTF-16 with a byte order mark";
        write!(formatter, "the input is not text ({encodings}): it has the byte {:#04x}", self.0)
    }
}

impl std::error::Error for BinaryByte {}
