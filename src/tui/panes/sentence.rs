//! The sentence under the panes, which says what has just happened and why.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::Canvas;
use crate::lesson::{Phase, Quiz};
use crate::search::EventKind;
use crate::text::say::screen as say;
use crate::text::{self, Lang, Text};
use crate::timeline::{ArrivalFate, Moment, Playback};
use crate::tui::layout::rows;
use crate::tui::theme::Theme;
use crate::tui::viewer::{Mode, Viewer};

const USUAL_HEIGHT: usize = 3;
const GREATEST_HEIGHT: usize = 5;

/// Room for the two longest things that may be said: the rules, and where the search goes wrong.
pub fn height(viewer: &Viewer, width: u16, lang: Lang) -> u16 {
    let reason = viewer.playback.verdict().map(|verdict| verdict.reason.clone());
    let lines = |text: Text| text::wrap(&text.say(lang), width.into()).len();
    rows(lines(opening(viewer)).max(lines(reason.into())).clamp(USUAL_HEIGHT, GREATEST_HEIGHT))
}

fn opening(viewer: &Viewer) -> Text {
    let is_in_doubt = viewer.playback.timelines().any(|timeline| !timeline.is_exact());
    let keys = if is_in_doubt { say::first_keys_to_compare() } else { say::first_keys() };
    Text::sentences([Some(viewer.puzzle().rules()), viewer.course.is_none().then_some(keys)])
}

pub fn draw(canvas: &mut Canvas<'_>, viewer: &Viewer, area: Rect) {
    let theme = canvas.theme;
    let (text, style) = match &viewer.mode {
        Mode::Tour(tour) => (tour.sentence(viewer.puzzle()), Style::new()),
        Mode::Hand(hand) => {
            let style = if hand.is_refused() { theme.bad } else { Style::new() };
            (hand.sentence(viewer.playback.reference()), style)
        }
        Mode::Quiz(quiz) => of_quiz(quiz, &viewer.playback, &theme),
        Mode::Search => of_selection(viewer)
            .map_or_else(|| of_step(viewer, &theme), |text| (text, Style::new())),
    };
    canvas.prose(area, &text, style);
}

fn of_step(viewer: &Viewer, theme: &Theme) -> (Text, Style) {
    let (playback, active) = (&viewer.playback, viewer.playback.active());
    let sentence = active.now().sentence();
    let text = match playback.verdict() {
        Some(verdict) if verdict.step == Some(playback.step()) => {
            return (verdict.reason.clone(), theme.warning);
        }
        Some(verdict) if playback.is_at_end() => {
            let rest = verdict.step.map_or_else(|| verdict.reason.clone(), say::see_the_moment);
            Text::sentences([verdict.outcome.clone(), rest])
        }
        _ if playback.step() == 0 => opening(viewer),
        _ if playback.baseline.is_some() => Text::join([active.method().title(), sentence], ": "),
        _ => sentence,
    };
    (text, Style::new())
}

/// The story of the selected arrival, entry or event.
fn of_selection(viewer: &Viewer) -> Option<Text> {
    let timeline = &viewer.playback.subject;
    if let Some(entry) = viewer.selected_entry() {
        let (rules, step) = (timeline.rules(), timeline.history().pushed_at(entry.node?));
        return Some(say::waits(rules.state_name(entry.state), rules.show_cost(entry.cost), step));
    }
    let step = viewer.selected_step()?;
    let fate = viewer.selected_arrival().and_then(|arrival| match arrival.fate(timeline) {
        ArrivalFate::Visited(step) => Some(say::visited_at(step)),
        ArrivalFate::Replaced => Some(say::replaced_later()),
        ArrivalFate::Rejected | ArrivalFate::Queued => None,
    });
    Some(Text::sentences([Some(say::at_step(step, Moment::new(timeline, step).sentence())), fate]))
}

fn of_quiz(quiz: &Quiz, playback: &Playback, theme: &Theme) -> (Text, Style) {
    match &quiz.phase {
        Phase::Watching => {
            let over = playback.is_at_end().then(|| say::final_score(quiz.right, quiz.asked));
            let now = playback.subject.now();
            // A visit's sentence tells which way the roads point, which may be the next question.
            let is_visit = now.kind() == Some(EventKind::Visit);
            let sentence = if is_visit { now.why_popped() } else { now.sentence() };
            (Text::sentences([over, Some(sentence)]), Style::new())
        }
        Phase::Asking(question, _) => (question.prompt.clone(), theme.title),
        Phase::Answered { question, given } if *given == question.right => {
            (Text::sentences([say::right(), question.reason.clone()]), theme.good)
        }
        Phase::Answered { question, .. } => (
            Text::sentences([say::wrong(question.right + 1), question.reason.clone()]),
            theme.warning,
        ),
    }
}
