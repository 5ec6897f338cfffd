//! The `boardsolve` command: one file for each text format, over one grid type.

mod formats;
mod grid;
mod input;
mod operations;
mod output;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use operations::{Operation, run_operation};
use std::io::{self, Write};
use std::{fs::File, path::PathBuf, process::ExitCode};

const EXAMPLES: &str = r#"Examples:
  $ printf '2 3\n*..\n...\n0 0\n' | boardsolve minesweeper
  Field #1:
  *10
  110

  $ echo '[["X","X","X"],["X","O","X"],["X","X","O"]]' | boardsolve solve
  [["X","X","X"],["X","X","X"],["X","X","O"]]

  $ printf 'XXX\nXOX\nXXO\n' | boardsolve solve
  XXX
  XXX
  XXO

Exit status: 0 on success, 1 for invalid input or a failed read or write, 2 for bad arguments."#;

/// Surrounded regions (LeetCode 130) and Minesweeper hints (UVa 10189)
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the hints for fields of '*' and '.'; takes one field, or each under a line 'ROWS COLS'
    #[command(after_help = EXAMPLES)]
    Minesweeper(Source),
    /// Turn surrounded O cells into X; takes bracketed lists, plain rows, or rows under 'ROWS COLS'
    #[command(after_help = EXAMPLES)]
    Solve(Source),
}

#[derive(clap::Args)]
struct Source {
    /// The file to read, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

fn run_command(command: Command) -> Result<()> {
    let (operation, Source { file }) = match command {
        Command::Minesweeper(source) => (Operation::Minesweeper, source),
        Command::Solve(source) => (Operation::Solve, source),
    };
    if file.as_os_str() == "-" {
        return run_operation(operation, &mut io::stdin(), &mut io::stdout());
    }
    let mut reader =
        File::open(&file).with_context(|| format!("cannot open {}", file.display()))?;
    run_operation(operation, &mut reader, &mut io::stdout())
}

fn main() -> ExitCode {
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    let result = match Arguments::try_parse() {
        Ok(arguments) => match run_command(arguments.command) {
            Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => Ok(()),
            result => result,
        },
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().and_then(|()| io::stdout().flush()).context(output::WRITE_ERROR),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // `eprintln!` would panic if this fails, and there is nowhere left to report that.
    _ = writeln!(io::stderr(), "boardsolve: {error:#}");
    ExitCode::FAILURE
}
