//! The terminal in a real pty. The program in it is this test binary, running [`guest`].

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crossterm::event::KeyCode;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use ratatui::style::Style;
use rustix::process::{Pid, Signal, kill_process};
use vt100::MouseProtocolMode;

use super::*;

const GUEST: &str = r#""$GUEST" --ignored --nocapture --test-threads=1 terminal::tests::guest"#;
const PATIENCE: Duration = Duration::from_secs(30);

/// Shows its size and all that has woken it. A few letters make it misbehave.
#[test]
#[ignore = "the other tests run it in a pty"]
fn guest() {
    if std::env::var_os("GUEST").is_none() {
        return;
    }
    let mut terminal = Terminal::open().unwrap_or_else(|refusal| panic!("{refusal}"));
    let mut heard = Vec::new();
    let status = loop {
        let line = format!("{} heard [{}]", terminal.size(), heard.join(" "));
        let emphasis = Style::new().bold().reversed();
        terminal.draw(|buf| buf.set_string(0, 0, line, emphasis)).unwrap();
        match terminal.wait(None) {
            Wake::Stop(status) => break status,
            Wake::Input(Event::Key(key)) => match key.code {
                KeyCode::Char('q') => break 0,
                KeyCode::Char('z') => terminal.suspend().unwrap(),
                KeyCode::Char('p') => panic!("on this thread"),
                KeyCode::Char('t') => drop(thread::spawn(|| panic!("on another thread"))),
                KeyCode::Char('h') => loop {
                    terminal.draw(|buf| buf.set_string(0, 0, "hung", emphasis)).unwrap();
                    thread::park();
                },
                code => heard.push(code.to_string()),
            },
            Wake::Input(Event::Paste(text)) => heard.push(format!("paste:{text}")),
            Wake::Input(Event::Mouse(mouse)) => heard.push(format!("{:?}", mouse.kind)),
            Wake::Input(_) | Wake::Timeout => {}
        }
    };
    drop(terminal);
    std::process::exit(status.into());
}

struct Session {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    modes_before: String,
}

impl Session {
    fn run(script: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.env("GUEST", std::env::current_exe().unwrap());
        for (name, value) in [("TERM", "xterm"), ("NO_COLOR", "1"), ("RUST_BACKTRACE", "0")] {
            command.env(name, value);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let parser = vt100::Parser::default();
        Self { pty: pair.master, child, keyboard, output, parser, modes_before }
    }

    fn open() -> Self {
        let mut session = Self::run(&format!("exec {GUEST}"));
        session.sees("heard []");
        session
    }

    fn types(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.process_id().unwrap().cast_signed());
        kill_process(pid.unwrap(), signal).unwrap();
    }

    fn sees(&mut self, words: &str) {
        while !self.parser.screen().contents().contains(words) {
            let bytes = self.output.recv_timeout(PATIENCE);
            let shown = self.parser.screen().contents();
            self.parser.process(&bytes.unwrap_or_else(|_| panic!("no {words:?} in:\n{shown}")));
        }
    }

    fn assert_restored(&self) {
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert_eq!(format!("{:?}", self.pty.get_termios()), self.modes_before);
    }

    /// The exit status, once the terminal is seen to be restored.
    fn ends(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        self.assert_restored();
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn quitting_and_every_signal_restore_the_terminal() {
    let mut session = Session::open();
    assert!(session.parser.screen().alternate_screen());
    session.types("q");
    assert_eq!(session.ends(), 0);
    for (signal, status) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)] {
        let mut session = Session::open();
        session.signal(signal);
        assert_eq!(session.ends(), status);
    }
}

#[test]
fn a_signal_ends_a_program_that_no_longer_listens() {
    let mut session = Session::open();
    session.types("h");
    session.sees("hung");
    session.signal(Signal::TERM);
    assert_eq!(session.ends(), 143);
}

#[test]
fn a_panic_on_any_thread_ends_the_program_and_stays_readable() {
    for (key, message) in [("p", "on this thread"), ("t", "on another thread")] {
        let mut session = Session::open();
        session.types(key);
        assert_eq!(session.ends(), 101);
        session.sees(message);
    }
}

#[test]
fn a_paste_is_no_keys_and_releases_and_motion_wake_no_one() {
    let mut session = Session::open();
    assert!(session.parser.screen().bracketed_paste());
    assert_eq!(session.parser.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    let (release, motion) = ("\x1b[97;1:3u", "\x1b[<35;2;2M");
    let (click, drag, wheel) = ("\x1b[<0;2;2M", "\x1b[<32;3;2M", "\x1b[<65;3;2M");
    session.types(&["a", release, motion, click, drag, wheel, "\x1b[200~q\x1b[201~"].concat());
    session.sees("[a Down(Left) Drag(Left) ScrollDown paste:q]");
}

#[test]
fn bold_and_reverse_survive_no_color() {
    let session = Session::open();
    let cell = session.parser.screen().cell(0, 0).unwrap();
    assert!(cell.bold() && cell.inverse());
}

#[test]
fn a_resize_and_a_sigcont_repaint_everything() {
    let mut session = Session::open();
    session.pty.resize(PtySize { cols: 60, ..PtySize::default() }).unwrap();
    session.sees("60x24 heard []");
    session.parser.process(b"\x1b[2J");
    session.signal(Signal::CONT);
    session.sees("60x24 heard []");
}

#[test]
fn suspending_hands_the_terminal_back_until_fg() {
    let mut session = Session::run(&format!("set -m; {GUEST}; echo paused; read line; fg"));
    session.sees("heard []");
    session.types("az");
    session.sees("paused");
    session.assert_restored();
    session.types("\n");
    session.sees("heard [a]");
    session.types("q");
    assert_eq!(session.ends(), 0);
}

#[test]
fn suspending_with_no_shell_to_return_to_goes_on() {
    let mut session = Session::open();
    session.types("za");
    session.sees("heard [a]");
}

#[test]
fn keys_come_from_the_terminal_when_standard_input_is_a_pipe() {
    let mut session = Session::run(&format!("echo q | {GUEST}"));
    session.sees("heard []");
    session.types("a");
    session.sees("heard [a]");
    session.types("q");
    assert_eq!(session.ends(), 0);
}

#[test]
fn without_a_terminal_it_names_solve_and_frame() {
    let mut session = Session::run(&format!("{GUEST} > /dev/null"));
    session.ends();
    session.sees("statewalk solve");
    session.sees("statewalk frame");
}
