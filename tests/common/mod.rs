//! The real binary in a real pty:
//! `open(&["trap-maze-1"]).sees("step 0").types(RIGHT).sees("step 1").types("q").ends()`.

#![allow(dead_code, reason = "each test program uses its own part of this")]

mod session;

pub use session::{Session, command};

pub const STATEWALK: &str = env!("CARGO_BIN_EXE_statewalk");

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const HOME: &str = "\x1b[H";
pub const END: &str = "\x1b[F";
/// In a form that the next key cannot be mistaken for a part of.
pub const ESCAPE: &str = "\x1b[27u";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";

pub const SIZE: (u16, u16) = (100, 30);

pub fn open(args: &[&str]) -> Session {
    Session::start(command(STATEWALK, args), SIZE)
}

/// Runs `script` in a shell that has `statewalk` on its path.
pub fn shell(script: &str) -> Session {
    let script = format!(r#"PATH="$(dirname "$0"):$PATH"; {script}"#);
    Session::start(command("sh", &["-c", &script, STATEWALK]), SIZE)
}

/// The N of `step N` on the status line, which is the lowest line to hold one.
pub fn step(screen: &vt100::Screen) -> Option<u64> {
    screen
        .contents()
        .rsplit("step ")
        .find_map(|after| after.split_whitespace().next()?.replace(',', "").parse().ok())
}
