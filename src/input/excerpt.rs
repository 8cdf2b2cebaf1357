//! A fault with the piece of its line that it is about, and the compiler-style message of both.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use super::{Fault, Source};
use crate::text::{self, Lang, Text, say};

/// The columns shown before the fault, under its carets and in all, so that a message fits 80.
const BEFORE: usize = 36;
const MARKED: usize = 24;
const SHOWN: usize = 68;

/// Why an input cannot be read. It keeps no more of the input than it shows.
#[derive(Clone, Debug)]
pub struct ReadError(Box<Message>);

#[derive(Clone, Debug)]
struct Message {
    name: String,
    excerpt: Option<Excerpt>,
    cause: Text,
    remedy: Option<Text>,
}

#[derive(Clone, Debug)]
struct Excerpt {
    line: usize,
    /// In characters, as editors count.
    column: usize,
    /// What stands before the fault, at it, and after it.
    parts: [String; 3],
}

impl Excerpt {
    fn new(text: &str, fault: std::ops::Range<usize>) -> Self {
        let line_start = text[..fault.start].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &text[line_start..fault.start];
        let rest = text[fault.start..].lines().next().unwrap_or_default();
        let (marked, after) = rest.split_at(fault.len().min(rest.len()));

        // Enough bytes to overflow the columns, however long the line is.
        let enough = 4 * SHOWN;
        let head = |part: &str, columns| {
            text::cut(&text::clean(&part[..part.floor_char_boundary(enough)]), columns)
        };
        let tail = &before[before.ceil_char_boundary(before.len().saturating_sub(enough))..];
        let is_cut = text::width(&head(marked, SHOWN)) > MARKED;
        let marked =
            head(marked, if is_cut { SHOWN - text::width(tail).min(BEFORE) } else { SHOWN });
        let after = if marked.ends_with('…') { String::new() } else { head(after, SHOWN) };
        let room = SHOWN.saturating_sub(text::width(&marked));
        let shown_before = text::cut_front(
            &text::clean(tail),
            room.saturating_sub(text::width(&after)).max(BEFORE),
        );
        let after = text::cut(&after, room.saturating_sub(text::width(&shown_before)));
        Self {
            line: text[..line_start].matches('\n').count() + 1,
            column: before.chars().count() + 1,
            parts: [shown_before, marked, after],
        }
    }
}

impl ReadError {
    pub(super) fn new(source: &Source, fault: &Fault) -> Self {
        let details = fault.details();
        let mut error = Self::of(&source.name, details.cause.clone(), details.remedy.clone());
        let range = details.span.and_then(|span| span.within(&source.text));
        error.0.excerpt = range.map(|range| Excerpt::new(&source.text, range));
        error
    }

    /// An error about all of the input called `name`.
    pub fn of(name: &str, cause: Text, remedy: impl Into<Option<Text>>) -> Self {
        let name = text::clean(name);
        Self(Box::new(Message { name, excerpt: None, cause, remedy: remedy.into() }))
    }

    /// One line: where, and the cause.
    pub fn summary(&self) -> Text {
        let Message { name, excerpt, cause, .. } = &*self.0;
        let place = match excerpt {
            Some(Excerpt { line, column, .. }) => format!("{name}:{line}:{column}"),
            None => name.clone(),
        };
        Text::join([place.into(), cause.clone()], ": ")
    }

    /// The cause, the place, the excerpt with its carets, and the remedy.
    pub fn render(&self, lang: Lang, ascii: bool) -> String {
        let Message { name, excerpt, cause, remedy } = &*self.0;
        let spell =
            |words: &str| if ascii { words.replace('…', "...") } else { words.to_owned() };
        let say = |text: &Text| spell(&text.say(lang));

        let level = Level::ERROR.with_name(say(&say::input::error_label()));
        let title = level.primary_title(say(cause));
        let mut group = match excerpt {
            Some(Excerpt { line, column, parts }) => {
                let parts = parts.each_ref().map(|part| spell(part));
                let marked = parts[0].len()..parts[0].len() + parts[1].len();
                let snippet = Snippet::source(parts.concat()).line_start(*line);
                title
                    .element(Origin::path(name).line(*line).char_column(*column))
                    .element(snippet.annotation(AnnotationKind::Primary.span(marked)))
            }
            None => title.element(Origin::path(name)),
        };
        if let Some(remedy) = remedy {
            let level = Level::HELP.with_name(say(&say::input::help_label()));
            group = group.element(level.message(say(remedy)));
        }
        Renderer::plain().render(&[group])
    }
}
