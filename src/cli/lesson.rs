//! `statewalk lesson`

use std::path::PathBuf;

use super::{Context, Failure, Status, view};
use crate::lesson;
use crate::tui::{App, Viewer};

#[derive(clap::Args)]
pub struct Args {
    /// A built-in lesson or a lesson file [default: choose in the picker]
    #[arg(value_hint = clap::ValueHint::FilePath)]
    name: Option<PathBuf>,
}

pub fn run(args: &Args, context: &Context) -> Result<Status, Failure> {
    view::show(match &args.name {
        Some(name) => App::new(Some(Viewer::of_lesson(lesson::open(name)?)?), context.look),
        None => App::lesson_picker(context.look),
    })
}
