//! What became of one run of a solution.

use serde_json::Value;

use crate::puzzle::Answer;
use crate::text::{self, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    LimitExceeded,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::LimitExceeded => "TLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Time,
    Memory,
    Output,
}

impl Limit {
    pub const MEMORY_BYTES: u64 = 2 << 30;
    pub const OUTPUT_BYTES: u64 = 64 << 20;

    pub const fn name(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Output => "output",
        }
    }
}

/// An error in the words of the user's own toolchain.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub message: Text,
    /// Of the user's file, counted from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answered(Answer),
    /// A value that is neither a whole number nor a string, as its language writes it.
    Odd(String),
    /// A program ended well without printing anything.
    Silent,
    Crashed(Fault),
    Over(Limit),
}

impl Outcome {
    pub fn verdict(&self, right: &Answer) -> Verdict {
        match self {
            Self::Answered(answer) if answer.matches(right) => Verdict::Accepted,
            Self::Answered(_) | Self::Odd(_) | Self::Silent => Verdict::WrongAnswer,
            Self::Crashed(_) => Verdict::RuntimeError,
            Self::Over(_) => Verdict::LimitExceeded,
        }
    }

    /// Whether this is a failure, and of the same sort as `other`: a crash must be on the same line.
    pub fn fails_like(&self, other: &Self, right: &Answer) -> bool {
        match (self, other) {
            (Self::Crashed(fault), Self::Crashed(other)) => fault.line == other.line,
            (_, Self::Crashed(_)) => false,
            _ => self.verdict(right) == Verdict::WrongAnswer,
        }
    }

    /// What was returned, or `null`.
    pub fn to_json(&self) -> Value {
        match self {
            Self::Answered(answer) => answer.to_json(),
            Self::Odd(value) if !["None", "null", "undefined"].contains(&value.as_str()) => {
                value.as_str().into()
            }
            _ => Value::Null,
        }
    }
}

/// An answer in a sentence. The quotes tell `"3000"` from `3000`.
pub fn quoted(answer: &Answer) -> Text {
    match answer {
        Answer::Word(word) => format!("\"{}\"", text::cut(word, 32)).into(),
        _ => answer.into(),
    }
}
