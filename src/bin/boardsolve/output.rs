//! Buffered output, which the input flushes before it waits for more.

use anyhow::{Context, Result};
use std::cell::RefCell;
use std::io::{BufWriter, Write};

pub const WRITE_ERROR: &str = "cannot write the output";

/// Reads and writes this large make system calls cheap, and still fit in the cache.
pub const BUFFER_SIZE: usize = 128 << 10;

pub struct Output<'a>(RefCell<BufWriter<&'a mut dyn Write>>);

impl<'a> Output<'a> {
    pub fn new(writer: &'a mut dyn Write) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(BUFFER_SIZE, writer)))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.0.borrow_mut().write_all(bytes).context(WRITE_ERROR)
    }

    /// For `write!`.
    pub fn write_fmt(&self, arguments: std::fmt::Arguments<'_>) -> Result<()> {
        self.0.borrow_mut().write_fmt(arguments).context(WRITE_ERROR)
    }

    pub fn flush(&self) -> Result<()> {
        self.0.borrow_mut().flush().context(WRITE_ERROR)
    }
}
