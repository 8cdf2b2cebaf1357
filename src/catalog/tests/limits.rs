//! Inputs that are too large in one way or another.

use super::{read_text, refusal};
use crate::input::Source;

fn assert_refused(text: &str, words: &str) {
    let summary = refusal(text).summary().to_string();
    assert!(summary.contains(words), "{summary}");
}

#[test]
fn an_endless_stream_is_refused() {
    let error = Source::drain("endless", std::io::repeat(b'0'), 0).unwrap_err();
    assert!(error.summary().to_string().contains("128 MiB"));
}

#[test]
fn a_million_brackets_are_refused() {
    for bracket in ["[", "(", "{"] {
        assert_refused(&bracket.repeat(1_000_000), "nested deeper");
    }
}

#[test]
fn variables_cannot_multiply_or_nest_without_end() {
    for step in ["a = [a, a]\n", "a = [a]\n", "a = {b: a}\n"] {
        let text = format!("a = [1]\n{}solution(a)", step.repeat(3000));
        assert!(read_text(&text).is_err());
    }
    assert_refused(&format!("a = [1]\n{}solution(a)", "a = [a, a]\n".repeat(99)), "larger than");
}

#[test]
fn endless_code_is_refused() {
    assert_refused(&"n = x\n".repeat(200_000), "more words");
}

#[test]
fn the_forty_fifth_trap_is_refused() {
    let maze = |traps| format!("99 1 2 [] {:?}", (1..=traps).chain([1]).collect::<Vec<u32>>());
    assert!(read_text(&maze(44)).is_ok());
    assert_refused(&maze(45), "at most 44 traps");
}
