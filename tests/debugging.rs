//! Debugging an input through the real binary in a real terminal.

#![cfg(unix)]

mod common;

use std::fs;

use common::{END, RIGHT, open};

const MAZE: &str =
    r#"{"n": 3, "start": 1, "end": 3, "roads": [[1, 2, 2], [3, 2, 3]], "traps": [2]}"#;
const CTRL_S: &str = "\x13";

#[test]
fn breakpoints_come_from_the_option_the_command_line_and_a_key() {
    let mut screen = open(&["racetrack-3000", "--break", "event=improve"]);
    screen.sees("step 0 ").types("n").sees("step 59 ");
    screen.types(":break cell=3,3 and cost>=2300 and event=push\rN").sees("step 43 ");
    screen.types("0\t").types(RIGHT).types("bn").sees("step 4 ");
    assert_eq!(screen.types("q").ends(), 0);
}

#[test]
fn a_paste_opens_from_the_picker_and_from_the_visualizer() {
    let mut screen = open(&[]);
    screen.sees("Start here").pastes("n = 3\rm = 4\rx = 2\ry = 3\rr = 3\rc = 1\rk = 5");
    screen.sees("Escape commands · BFS").types(END).sees("answer dllrl");
    screen.pastes(MAZE).sees("Trap maze").types(END).sees("answer 5");
    assert_eq!(screen.types("q").ends(), 0);
}

#[test]
fn the_file_is_followed_on_disk_edited_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.json");
    fs::write(&path, MAZE).unwrap();
    let mut screen = open(&[path.to_str().unwrap()]);
    screen.sees("step 0 ").types(END).sees("answer 5");

    fs::write(&path, MAZE.replace("[3, 2, 3]", "[3, 9, 3]")).unwrap();
    screen.sees("last good puzzle").sees("answer 5");
    fs::write(&path, MAZE.replace("[3, 2, 3]", "[3, 2, 30]")).unwrap();
    screen.sees("answer 32");

    screen.types(":time 1 2 10\r").sees("answer 40").types("q").sees("unsaved edits").types("n");
    screen.types(CTRL_S).sees("Saved");
    assert_eq!(screen.types("q").ends(), 0);
    assert!(fs::read_to_string(&path).unwrap().contains("[1, 2, 10]"));
}

#[test]
fn a_lesson_opens_by_name_and_follows_a_presenters_clicker() {
    let mut screen = open(&["lesson", "cheaper"]);
    screen.sees("stop 1 of").types("\x1b[6~\x1b[6~").sees("stop 3 of").sees("improve");
    assert_eq!(screen.types("q").ends(), 0);
}
