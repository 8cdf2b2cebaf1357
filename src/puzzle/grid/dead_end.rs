//! Why a search found no route. The causes are looked for from the most to the least final.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Maze;
use super::marks::{door_letter, key_letter};
use super::plan::Plan;
use super::rules::Rules;
use crate::puzzle::{Method, Portray, Puzzle, solve};
use crate::scene::{Place, Report, Tile};
use crate::search::{Cost, MOST_NODES};
use crate::text::Text;
use crate::text::say::grid as say;

const MOST_NAMED: usize = 6;

impl Maze {
    pub(super) fn report_dead_end(&self, reached: &dyn Fn(Place) -> bool) -> Report {
        let lattice = self.plan.lattice;
        let region: Vec<Place> = (0..lattice.len()).filter(|&place| reached(place)).collect();
        if let Some(walled_in) = self.walled_in(&region) {
            return walled_in;
        }
        let causes = self.too_few_breaks().or_else(|| {
            let causes = [self.unfinished_errand(&region), self.closed_border(&region, reached)];
            causes.iter().any(Option::is_some).then(|| Text::sentences(causes))
        });
        let extent = say::reached(lattice.describe_region(&region));
        Report::of(causes.unwrap_or_else(|| self.moves_ran_out())).prose(extent)
    }

    /// No rule would help: walls that cannot be broken part the start from every exit.
    fn walled_in(&self, region: &[Place]) -> Option<Report> {
        let plan = &self.plan;
        let exit = *plan.exits.first().filter(|_| plan.rules.breaks == 0)?;
        let around = |place| plan.lattice.region(place, |place| plan.tile(place) != Tile::Wall);
        let around_start = around(plan.start);
        let is_parted = !around_start.iter().chain(region).any(|&place| plan.is_exit(place));
        let around_exit = (plan.exits.len() == 1).then(|| around(exit));
        is_parted.then(|| plan.lattice.walled_in(&around_start, around_exit.as_deref()))
    }

    /// Counts the walls by a search in which they alone cost anything.
    fn too_few_breaks(&self) -> Option<Text> {
        let breaks = self.plan.rules.breaks;
        if breaks == 0 {
            return None;
        }
        let toll = |&tile| Tile::Toll(u8::from(tile == Tile::Wall));
        let tiles = self.plan.tiles.iter().map(toll).collect();
        let plan = Plan { tiles, rules: Rules::PLAIN, ..self.plan.clone() };
        let walls: Arc<dyn Puzzle> = Arc::new(Self::new(plan).ok()?);
        let fewest = solve(&walls, Method::right(&*walls), MOST_NODES).route?.cost();
        (fewest > Cost::from(breaks)).then(|| say::too_few_breaks(fewest, breaks))
    }

    fn keys_within(&self, region: &[Place]) -> u32 {
        region.iter().fold(0, |keys, &place| match self.plan.tile(place) {
            Tile::Key(key) => keys | self.keyring.bit(key),
            _ => keys,
        })
    }

    fn unfinished_errand(&self, region: &[Place]) -> Option<Text> {
        let rules = &self.plan.rules;
        let missing = self.keyring.all() & !self.keys_within(region);
        let is_at_exit = region.iter().any(|&place| self.plan.is_exit(place));
        if rules.all_keys && missing != 0 {
            Some(say::keys_out_of_reach(self.keys_name(missing)))
        } else if !self.key_targets.is_empty() && (is_at_exit || self.plan.exits.is_empty()) {
            Some(say::keys_never_together())
        } else {
            (is_at_exit && rules.min_run > 1).then(|| say::exit_run_too_short(rules.min_run))
        }
    }

    /// The doors and the water next to `region`.
    fn closed_border(&self, region: &[Place], reached: &dyn Fn(Place) -> bool) -> Option<Text> {
        let plan = &self.plan;
        let around =
            |&place| Rules::PLAIN.headings().iter().filter_map(move |&way| plan.beside(place, way));
        let border: BTreeSet<Place> =
            region.iter().flat_map(around).filter(|&place| !reached(place)).collect();
        let found = self.keys_within(region);
        let shut = |&place: &Place| {
            let Tile::Door(key) = plan.tile(place) else { return None };
            let (door, cell, letter) = (door_letter(key), self.place_name(place), key_letter(key));
            Some(match self.keyring.bit(key) {
                0 => say::door_without_key(door, cell, letter),
                bit if bit & found == 0 => say::door_key_out_of_reach(door, cell, letter),
                _ => say::door_never_with_key(door, cell, letter),
            })
        };
        let mut causes: Vec<Text> = border.iter().filter_map(shut).take(MOST_NAMED).collect();
        if border.iter().any(|&place| plan.tile(place) == Tile::Water) {
            causes.push(say::rule_water());
        }
        (!causes.is_empty()).then(|| Text::sentences(causes))
    }

    fn moves_ran_out(&self) -> Text {
        let rules = &self.plan.rules;
        let is_steered = rules.counts_runs() || !rules.u_turns;
        if is_steered { say::steering_forbids() } else { say::no_move_leads_on() }
    }
}
