//! How terminal programs break, tried on the real binary in a real pty.

#![cfg(unix)]

mod common;

use common::{
    CTRL_C, CTRL_Z, DOWN, END, ESCAPE, HOME, LEFT, RIGHT, SIZE, STATEWALK, Session, command, open,
    shell, step,
};
use rustix::process::Signal;
use vt100::{Cell, Color, Screen};

const MAZE: &str = "trap-maze-2";
const HELP: &str = "Run or pause";
const KINDS: [&str; 3] = ["trap-maze", "escape-commands", "racetrack"];
/// A search that no test waits for.
const VAST: &str = r#"{"n": 50, "m": 50, "x": 25, "y": 25, "r": 1, "c": 49, "k": 2500}"#;

fn paused(args: &[&str]) -> Session {
    let mut session = open(args);
    session.sees("step 0");
    session
}

fn running_to_a_distant_end() -> Session {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, VAST).unwrap();
    let mut session = paused(&[file.path().to_str().unwrap()]);
    let still = session.screen().contents();
    session.types(END).waits_for("progress", |screen| screen.contents() != still);
    session
}

fn lines(screen: &Screen) -> Vec<String> {
    screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect()
}

fn cells(screen: &Screen) -> impl Iterator<Item = &Cell> {
    let (rows, cols) = screen.size();
    (0..rows.get())
        .flat_map(move |row| (0..cols.get()).filter_map(move |col| screen.cell(row, col)))
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", CTRL_C] {
        let mut session = paused(&[MAZE]);
        assert!(session.screen().alternate_screen());
        assert_eq!(session.types(key).ends(), 0);
    }
    assert_eq!(running_to_a_distant_end().types(CTRL_C).ends(), 0);
}

#[test]
fn every_signal_restores_the_terminal() {
    for (signal, status) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)] {
        assert_eq!(paused(&[MAZE]).signals(signal).ends(), status);
    }
    assert_eq!(running_to_a_distant_end().signals(Signal::TERM).ends(), 143);
}

#[test]
fn an_error_is_told_on_the_ordinary_screen() {
    let mut session = open(&["no-such-puzzle"]);
    assert_eq!(session.ends(), 2);
    session.sees("no-such-puzzle");
}

#[test]
fn the_program_ends_when_its_terminal_goes_away() {
    assert_eq!(paused(&[MAZE]).hangs_up().ends(), 129);
    assert_eq!(running_to_a_distant_end().hangs_up().ends(), 129);
    // A shell that leads the session and lives on passes no signal down.
    let mut unsignalled = shell("trap '' HUP; statewalk trap-maze; exit $?");
    assert_eq!(unsignalled.sees("step 0").hangs_up().ends(), 129);
}

#[test]
fn ctrl_z_hands_the_terminal_back_and_fg_repaints() {
    let mut session = shell("set -m; statewalk trap-maze; echo in the shell; read line; fg");
    let before = session.sees("step 0").types(RIGHT).sees("step 1").screen().clone();
    session.types(CTRL_Z).sees("in the shell").is_restored();
    session.types("\n").waits_for("the same screen", |screen| lines(screen) == lines(&before));
    assert_eq!(session.types("q").ends(), 0);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_goes_on() {
    paused(&[MAZE]).types(CTRL_Z).types(RIGHT).sees("step 1");
}

#[test]
fn being_continued_repaints_everything() {
    paused(&[MAZE]).wipes().signals(Signal::CONT).sees("step 0");
}

#[test]
fn a_puzzle_can_be_piped_in_while_keys_come_from_the_terminal() {
    let mut session = shell("cat puzzles/trap-maze.json | statewalk -");
    assert_eq!(session.sees("step 0").types(RIGHT).sees("step 1").types("q").ends(), 0);
}

#[test]
fn without_a_terminal_it_names_solve_and_frame_and_writes_no_escapes() {
    let output = std::process::Command::new(STATEWALK).arg(MAZE).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(message.contains("statewalk solve") && message.contains("statewalk frame"));
    assert!(!message.contains('\x1b'));
}

#[test]
fn a_reader_that_stops_early_ends_it_quietly() {
    let script = format!("(echo '{VAST}' | statewalk trace -; echo status $? >&2) | head -1");
    let mut session = shell(&script);
    session.ends();
    let shown = session.screen().contents();
    assert_eq!(
        shown.lines().filter(|line| !line.starts_with('{')).collect::<Vec<_>>(),
        ["status 0"]
    );
}

#[test]
fn pasted_text_never_acts_as_keys() {
    let mut session = paused(&[MAZE]);
    session.pastes("...q\nq").types(ESCAPE).types(RIGHT);
    assert_eq!(session.sees("step 1 ").types(CTRL_C).ends(), 0);
}

#[test]
fn one_press_is_one_action() {
    let (press, release) = ("\x1b[46;1:1u", "\x1b[46;1:3u");
    let mut session = paused(&[MAZE]);
    session.types(press).types(release).types("?").sees(HELP).types(ESCAPE);
    session.waits_for("no help", |screen| !screen.contents().contains(HELP));
    assert_eq!(step(session.screen()), Some(1));
}

#[test]
fn stepping_running_resetting_help_and_quitting_need_no_letter() {
    let mut session = paused(&[MAZE]);
    session.types(DOWN).sees("step 2 ").types(LEFT).sees("step 1 ").types(HOME).sees("step 0 ");
    session.types(" ").waits_for("a run", |screen| step(screen) >= Some(2));
    assert_eq!(session.types("?").sees(HELP).types(CTRL_C).ends(), 0);
}

#[test]
fn ascii_draws_only_ascii() {
    for puzzle in KINDS {
        let mut session = paused(&[puzzle, "--ascii"]);
        session.types(END).waits_for("the end", |screen| step(screen) > Some(0));
        session.types("?").sees(HELP).types(CTRL_C).ends();
        assert_eq!(session.output().chars().find(|mark| !mark.is_ascii()), None, "{puzzle}");
    }
}

#[test]
fn no_color_drops_the_colours_and_keeps_the_emphasis() {
    let mut command = command(STATEWALK, &["racetrack", "--at", "20"]);
    command.env("NO_COLOR", "1");
    let mut session = Session::start(command, SIZE);
    let screen = session.sees("step 20").screen();
    assert!(cells(screen).all(|cell| [cell.fgcolor(), cell.bgcolor()] == [Color::Default; 2]));
    assert!(cells(screen).any(Cell::bold));
}

#[test]
fn colours_need_no_truecolor_and_suit_any_background() {
    for puzzle in KINDS {
        let [dark, light] = ["dark", "light"].map(|theme| {
            let mut session = open(&[puzzle, "--at", "20", "--theme", theme]);
            let screen = session.sees("step 20").screen();
            for cell in cells(screen) {
                let colours = [cell.fgcolor(), cell.bgcolor()];
                assert!(!colours.iter().any(|colour| matches!(colour, Color::Rgb(..))));
                let is_half_set = matches!(colours, [Color::Default, Color::Idx(_)]);
                assert!(!is_half_set || cell.contents().trim().is_empty(), "{puzzle}: {cell:?}");
            }
            screen.contents_formatted()
        });
        assert_ne!(dark, light);
    }
}

#[test]
fn a_title_and_a_file_name_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    for (name, title) in
        [("\x1b]0;name\x07.json", ""), ("a.json", r#""title": "\u001b]0;x\u0007\ty","#)]
    {
        let file = folder.path().join(name);
        std::fs::write(&file, format!(r#"{{{title} "board": [[0,0,0],[0,0,0],[0,0,0]]}}"#))
            .unwrap();
        let mut session = paused(&[file.to_str().unwrap()]);
        session.sees("]0;").types("q").ends();
        assert!(!session.output().contains("\x1b]") && !session.output().contains(['\x07', '\t']));
    }
}

#[test]
fn korean_stays_inside_its_box_at_odd_and_even_widths() {
    for width in [80, 81, 97] {
        let args = [MAZE, "--lang", "ko", "--at", "6"];
        let mut session = Session::start(command(STATEWALK, &args), (width, 24));
        let size = format!("{width}x24");
        let frame = std::process::Command::new(STATEWALK)
            .args(["frame", "--size", &size, "--format", "text"])
            .args(args)
            .output();
        let frame = String::from_utf8(frame.unwrap().stdout).unwrap();
        assert!(frame.contains("함정"));
        session.waits_for(&frame, |screen| lines(screen).iter().eq(frame.lines()));
    }
}

#[test]
fn it_survives_any_size_and_comes_back() {
    let mut session = Session::start(command(STATEWALK, &[MAZE]), (0, 0));
    session.waits_for("the screen to open", Screen::bracketed_paste);
    for (count, (cols, rows)) in (1..).zip([(1, 1), (0, 5), (7, 3), (40, 12), (300, 90)]) {
        session.resizes(cols, rows).types(RIGHT).resizes(100, 30).sees(&format!("step {count} "));
    }
    assert_eq!(session.types("q").ends(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn paused_means_idle() {
    let mut session = paused(&[MAZE]);
    let threads = format!("/proc/{}/task", session.process_id());
    let snapshot = || -> String {
        let threads = std::fs::read_dir(&threads).unwrap();
        threads
            .map(|thread| {
                std::fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap()
            })
            .collect()
    };
    // Nothing can be waited for here: the point is that nothing happens.
    let is_idle = |_| {
        let before = snapshot();
        std::thread::sleep(std::time::Duration::from_millis(200));
        before == snapshot()
    };
    assert!((0..20).any(is_idle));
    session.types(RIGHT).sees("step 1");
}
