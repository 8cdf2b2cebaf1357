//! `statewalk generate`

use super::{Context, Failure, Status};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> Result<Status, Failure> {
    Ok(Status::BadInput)
}
