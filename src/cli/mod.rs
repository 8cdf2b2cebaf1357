//! The command line, one file per command.
//!
//! Results go to standard output. Warnings, errors and progress go to standard error.

mod check;
mod completions;
mod context;
mod explain;
mod generate;
mod list;
mod options;
mod solve;
mod status;
mod trace;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use context::Context;
use options::LookArgs;
use status::{Failure, Status};

/// A terminal visualizer and debugger for search puzzles.
///
/// With no arguments it opens a picker of built-in puzzles and lessons.
#[derive(Parser)]
#[command(name = "statewalk", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 answered, 1 not the expected answer or a failed check, \
                        2 bad input or usage, 3 out of nodes.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    look: LookArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Print each answer alone on a line
    Solve(solve::Args),
    /// Tell how the answer comes about, where a mistake goes wrong, or why you got another
    Explain(explain::Args),
    /// Stream the search's events as JSON lines
    Trace(trace::Args),
    /// Hunt for a small input that a solution gets wrong
    Check(check::Args),
    /// Print new puzzles, without their answers
    #[command(name = "gen")]
    Generate(generate::Args),
    /// List the built-in puzzles, lessons, algorithms, mistakes and presets
    List,
    /// Print completions for a shell
    Completions(completions::Args),
}

/// Runs the command that the process was started with.
#[must_use]
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let context = Context::new(cli.look.resolve());
    let outcome = match cli.command {
        None | Some(Command::List) => list::run(&context),
        Some(Command::Solve(args)) => solve::run(&args, &context),
        Some(Command::Explain(args)) => explain::run(&args, &context),
        Some(Command::Trace(args)) => trace::run(&args, &context),
        Some(Command::Check(args)) => check::run(&args, &context),
        Some(Command::Generate(args)) => generate::run(&args, &context),
        Some(Command::Completions(args)) => completions::run(&args),
    };
    outcome.unwrap_or_else(|failure| context.report(&failure)).into()
}
