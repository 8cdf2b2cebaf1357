//! Walking a puzzle without a search: along the best route, or by one's own choices.

use super::{Mode, Motion, QUIET, Reply, Viewer};
use crate::puzzle::{Choice, Puzzle};
use crate::scene::Place;
use crate::search::{Leg, Route};
use crate::text::Text;
use crate::text::say::screen as say;
use crate::timeline::Timeline;
use crate::tui::action::{Action, Scroll, Way};

pub struct Tour {
    pub route: Route,
    /// The number of moves made.
    pub at: usize,
}

pub struct Hand {
    pub route: Route,
    /// Why the move that was just asked for is not allowed.
    refusal: Option<Text>,
}

fn describe(leg: &Leg, puzzle: &dyn Puzzle) -> Text {
    let show = |cost| puzzle.show_cost(cost);
    let so_far = say::so_far(show(leg.total - leg.price), show(leg.price), show(leg.total));
    Text::sentences([puzzle.describe_move(leg.from, leg.as_move()), so_far])
}

impl Tour {
    pub fn is_over(&self) -> bool {
        self.at == self.route.legs.len()
    }

    pub fn so_far(&self) -> Route {
        Route { start: self.route.start, legs: self.route.legs[..self.at].to_vec() }
    }

    pub fn sentence(&self, puzzle: &dyn Puzzle) -> Text {
        let last = self.route.legs[..self.at].last();
        let step = last
            .map_or_else(|| say::tour_begins(self.route.legs.len()), |leg| describe(leg, puzzle));
        let end = self.is_over().then(|| say::tour_ends(&puzzle.answer(Some(&self.route))));
        Text::sentences([Some(step), end])
    }
}

impl Hand {
    pub fn choices(&self, puzzle: &dyn Puzzle) -> Vec<Choice> {
        puzzle.choices(self.route.end())
    }

    pub fn is_on_grid(&self, puzzle: &dyn Puzzle) -> bool {
        self.choices(puzzle).iter().any(|choice| choice.direction.is_some())
    }

    fn take(&mut self, choice: Option<Choice>) {
        match choice.map(|choice| choice.outcome) {
            Some(Ok(next)) => self.route.take(next),
            Some(Err(reason)) => self.refusal = Some(reason),
            None => {}
        }
    }

    /// Takes a move that leads to `place`, or says why none does.
    pub fn head_for(&mut self, place: Place, puzzle: &dyn Puzzle) {
        let leading_there =
            self.choices(puzzle).into_iter().filter(|one| one.target == Some(place));
        let choice =
            leading_there.min_by_key(|one| one.outcome.as_ref().map_or(u64::MAX, |next| next.cost));
        let here = puzzle.place_name(puzzle.place(self.route.end()));
        self.refusal = choice.is_none().then(|| say::not_beside(here, puzzle.place_name(place)));
        self.take(choice);
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    pub fn sentence(&self, reference: &Timeline) -> Text {
        let puzzle = reference.rules();
        if let Some(reason) = &self.refusal {
            return say::not_allowed(reason.clone());
        }
        let last = self.route.legs.last().map(|leg| describe(leg, puzzle));
        let outlook = if puzzle.is_goal(self.route.end()) {
            let yours = puzzle.answer(Some(&self.route));
            Some(match reference.answer() {
                Some(best) if yours.matches(best) => say::as_good_as_best(best),
                Some(best) => say::worse_than_best(&yours, best),
                None => say::tour_ends(&yours),
            })
        } else if puzzle.moves_from(self.route.end()).is_empty() {
            Some(say::stuck())
        } else {
            last.is_none().then(|| Text::sentences([puzzle.rules(), say::your_move()]))
        };
        Text::sentences([last, outlook])
    }
}

impl Viewer {
    pub(super) fn begin_walk(&mut self, action: Action) -> Reply {
        if !self.finish_for(action) {
            return QUIET;
        }
        let mode = if action == Action::WalkByHand {
            Mode::Hand(Hand { route: Route::at(self.puzzle().start()), refusal: None })
        } else {
            let best = self.playback.reference().solution().and_then(|best| best.route.clone());
            Mode::Tour(Tour { route: best.ok_or_else(say::no_route_to_walk)?, at: 0 })
        };
        self.enter(mode);
        QUIET
    }

    pub(super) fn update_walk(&mut self, action: Action) {
        let puzzle = &*self.source.case().puzzle;
        self.motion = Motion::Paused;
        self.camera.follow();
        match (&mut self.mode, action) {
            (Mode::Tour(tour), Action::Step(way)) => {
                tour.at = way.shift(tour.at, 1, tour.route.legs.len() + 1);
            }
            (Mode::Tour(tour), Action::Scroll(scroll)) => {
                tour.at = scroll.apply(tour.at, 1, tour.route.legs.len() + 1);
            }
            (Mode::Hand(hand), _) => {
                let (mut choices, here) = (hand.choices(puzzle).into_iter(), hand.route.legs.len());
                hand.refusal = None;
                match action {
                    Action::Arrow(way) => hand.take(choices.find(|one| one.direction == Some(way))),
                    Action::Number(number) => hand.take(choices.nth(usize::from(number) - 1)),
                    Action::Choose | Action::Step(Way::Forward) => hand.take(choices.nth(self.row)),
                    Action::Step(Way::Back) => hand.route.legs.truncate(here.saturating_sub(1)),
                    Action::Scroll(Scroll::Edge(_)) => hand.route.legs.clear(),
                    Action::Scroll(scroll) => self.row = scroll.apply(self.row, 1, choices.len()),
                    _ => {}
                }
                if hand.route.legs.len() != here {
                    self.row = 0;
                }
            }
            _ => {}
        }
    }
}
