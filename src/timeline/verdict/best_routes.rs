//! The moves that lie on some route with the right answer.

use rustc_hash::FxHashMap;

use crate::puzzle::{Answer, Puzzle};
use crate::search::{Cost, Move, State};
use crate::timeline::Timeline;

pub struct BestRoutes<'a> {
    puzzle: &'a dyn Puzzle,
    /// The cost at which best routes pass through each of their states.
    costs: FxHashMap<State, Cost>,
    /// The answer spells the route out, so no other route of the same cost will do.
    pub is_unique: bool,
}

impl<'a> BestRoutes<'a> {
    /// `None` if there is no route.
    pub fn of(reference: &'a Timeline) -> Option<Self> {
        let (puzzle, solution) = (reference.rules(), reference.solution()?);
        let route = solution.route.as_ref()?;
        let mut costs: FxHashMap<State, Cost> = FxHashMap::default();
        costs.insert(route.start, 0);
        costs.extend(route.legs.iter().map(|leg| (leg.to, leg.total)));
        let is_unique = matches!(solution.answer, Some(Answer::Word(_)));

        // A state is visited before those that it leads to, so one pass backwards finds them all.
        let pops = if is_unique { &[] } else { reference.history().pops(0) };
        for entry in pops.iter().rev().map(|&node| reference.history().engine().node(node)) {
            let mut leads_on = false;
            puzzle.each_move(entry.state, &mut |next| {
                let cost = entry.cost.saturating_add(next.cost);
                if cost == route.cost() && puzzle.is_goal(next.to) {
                    costs.insert(next.to, cost);
                }
                leads_on |= costs.get(&next.to) == Some(&cost);
            });
            if leads_on {
                costs.insert(entry.state, entry.cost);
            }
        }
        Some(Self { puzzle, costs, is_unique })
    }

    pub fn cost_of(&self, state: State) -> Cost {
        self.costs.get(&state).copied().unwrap_or(0)
    }

    /// The moves by which a best route leaves `state`.
    pub fn moves_from(&self, state: State) -> Vec<Move> {
        let cost = self.cost_of(state);
        let mut moves = self.puzzle.moves_from(state);
        moves.retain(|next| self.costs.get(&next.to) == Some(&cost.saturating_add(next.cost)));
        moves
    }
}
