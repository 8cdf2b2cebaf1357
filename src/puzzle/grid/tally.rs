//! How the answer adds up along a route.

use std::f64::consts::SQRT_2;

use super::Maze;
use super::heading::Heading;
use super::marks::{door_letter, key_letter};
use crate::puzzle::{Answer, Portray, Puzzle};
use crate::scene::{Report, Table, Tile};
use crate::search::{Cost, Leg, Route};
use crate::text::Text;
use crate::text::say::{grid as say, puzzle as common};

const DECIMALS: u8 = 6;

/// A route's cost by its sources, in the puzzle's own units.
#[derive(Default)]
struct Tally {
    straight_tolls: Cost,
    diagonal_tolls: Cost,
    eighths: Cost,
}

impl Maze {
    fn eighths_of(&self, leg: &Leg) -> u32 {
        self.course(leg.from).eighths_to(Heading::of(leg.via))
    }

    fn toll_of(&self, leg: &Leg) -> Cost {
        self.plan.toll(self.plan.tile(self.place(leg.to))).into()
    }

    fn tally(&self, route: &Route) -> Tally {
        let mut tally = Tally::default();
        for leg in &route.legs {
            if Heading::of(leg.via).is_diagonal() {
                tally.diagonal_tolls += self.toll_of(leg);
            } else {
                tally.straight_tolls += self.toll_of(leg);
            }
            tally.eighths += Cost::from(self.eighths_of(leg));
        }
        tally
    }

    /// A length is added up again with the real √2, so that every decimal printed is true.
    #[expect(clippy::cast_precision_loss, reason = "a length is a real number")]
    pub(super) fn answer_along(&self, route: &Route) -> Answer {
        let start = Cost::from(self.plan.preset.counts_start);
        if !self.plan.rules.diagonals {
            return Answer::Number((start + route.cost()).into());
        }
        let Tally { straight_tolls, diagonal_tolls, eighths } = self.tally(route);
        let turns = eighths as f64 / 2.0 * f64::from(self.plan.rules.turn_cost);
        let value = (start + straight_tolls) as f64 + diagonal_tolls as f64 * SQRT_2 + turns;
        Answer::Length { value, places: DECIMALS }
    }

    /// `12 moves + 3 quarter turns × 1000 = 3012.`
    fn sum(&self, route: &Route) -> Text {
        let (rules, tally) = (&self.plan.rules, self.tally(route));
        let is_flat = route.legs.iter().all(|leg| self.toll_of(leg) == Cost::from(rules.move_cost));
        let moves = |is_diagonal, tolls: Cost| {
            let kind =
                route.legs.iter().filter(|leg| Heading::of(leg.via).is_diagonal() == is_diagonal);
            let count =
                if is_diagonal { say::diagonals(kind.count()) } else { say::moves(kind.count()) };
            match rules.move_cost {
                _ if !is_flat => say::tolls_of(tolls, count),
                1 if rules.diagonals => count,
                each => say::times(count, each),
            }
        };
        let quarters =
            format!("{}{}", tally.eighths / 2, if tally.eighths % 2 == 1 { ".5" } else { "" });
        let terms = [
            self.plan.preset.counts_start.then(say::the_start),
            Some(moves(false, tally.straight_tolls)),
            rules.diagonals.then(|| say::times(moves(true, tally.diagonal_tolls), "√2")),
            (rules.turn_cost > 0)
                .then(|| say::times(say::quarter_turns(quarters), rules.turn_cost)),
        ];
        say::adds_up(Text::join(terms, " + "), &self.answer_along(route))
    }

    /// What happens at the end of `leg`, besides arriving.
    fn happening(&self, leg: &Leg) -> Option<Text> {
        let keys = |state| self.packing.unpack(state).keys;
        match self.plan.tile(self.place(leg.to)) {
            Tile::Key(key) if keys(leg.from) != keys(leg.to) => Some(say::key(key_letter(key))),
            Tile::Door(key) => Some(say::door(door_letter(key))),
            Tile::Wall => Some(say::wall(self.place_name(self.place(leg.to)))),
            _ => None,
        }
    }

    pub(super) fn report_route(&self, route: &Route) -> Report {
        let rules = &self.plan.rules;
        let happenings: Vec<Text> =
            route.legs.iter().filter_map(|leg| self.happening(leg)).collect();
        let (has_turns, has_happenings) = (rules.turn_cost > 0, !happenings.is_empty());
        let columns = |[way, to, moves, cells, turn, total, happening]: [Text; 7]| {
            let (turn, happening) =
                (has_turns.then_some(turn), has_happenings.then_some(happening));
            [way, to, moves, cells]
                .into_iter()
                .chain(turn)
                .chain([total])
                .chain(happening)
                .collect()
        };
        let row = |stretch: &[Leg]| {
            let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
            let turn = rules.turn_price(self.eighths_of(first));
            let paid: Cost = stretch.iter().map(|leg| leg.price).sum();
            columns([
                Heading::of(first.via).name(),
                self.place_name(self.place(last.to)),
                stretch.len().into(),
                self.show_cost(paid - turn).into(),
                (turn > 0).then(|| self.show_cost(turn).into()).into(),
                self.show_cost(last.total).into(),
                self.happening(last).into(),
            ])
        };
        let header = columns([
            common::move_heading(),
            say::until_heading(),
            say::moves_heading(),
            say::cost_heading(),
            say::turn_heading(),
            common::total_heading(),
            Text::EMPTY,
        ]);
        let stretches = route.legs.chunk_by(|a, b| a.via == b.via && self.happening(a).is_none());
        let story = has_happenings.then(|| say::on_the_way(Text::short_list(happenings, 12)));
        let summary = Text::sentences([Some(self.sum(route)), story]);
        Report::of(summary).table(Table { header, rows: stretches.map(row).collect() })
    }
}
