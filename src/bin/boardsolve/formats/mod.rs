//! The text formats. Each uses the grid and the input, and none uses another.

pub mod bracketed;
pub mod example;
pub mod rows;
pub mod sized;
pub mod uva;
