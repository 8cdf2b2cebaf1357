//! Searching a puzzle for its answer alone, with no history.

use std::sync::Arc;

use super::{Answer, Method, Puzzle};
use crate::search::{Engine, Move, Outcome, Problem, Route, State};
use crate::text::{Text, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// `None` if the node budget ran out.
    pub answer: Option<Answer>,
    pub route: Option<Route>,
    pub events: u64,
    pub visits: u64,
}

impl Solution {
    /// How `engine`, which searches `rules`, ended. `None` until it has.
    pub fn of(engine: &Engine, rules: &dyn Puzzle) -> Option<Self> {
        let finished = engine.outcome()? != Outcome::OutOfNodes;
        let route = engine.solution(rules);
        let answer = finished.then(|| rules.answer(route.as_ref()));
        Some(Self { answer, route, events: engine.steps(), visits: engine.visits() })
    }

    /// A warning, if this shows that `puzzle` lacks the route that its official limits promise.
    pub fn broken_promise(&self, puzzle: &dyn Puzzle, method: Method) -> Option<Text> {
        let has_none = self.answer.is_some() && self.route.is_none() && method.is_exact(puzzle);
        (has_none && puzzle.promises_route()).then(say::puzzle::no_route_promised)
    }
}

/// A solve that can be done a slice at a time, so that it can show progress or be dropped.
pub struct Solver {
    pub rules: Arc<dyn Puzzle>,
    pub engine: Engine,
}

impl Solver {
    pub fn new(puzzle: &Arc<dyn Puzzle>, method: Method, max_nodes: u64) -> Self {
        let rules = method.rules(puzzle);
        Self { engine: Engine::new(method.policy(), rules.key_count(), max_nodes), rules }
    }

    /// Takes about `steps` more steps, and gives the solution if that ended the search.
    pub fn advance(&mut self, steps: u64) -> Option<Solution> {
        let until = self.engine.steps().saturating_add(steps);
        self.rules.run(&mut self.engine, until);
        Solution::of(&self.engine, &*self.rules)
    }
}

pub fn solve(puzzle: &Arc<dyn Puzzle>, method: Method, max_nodes: u64) -> Solution {
    let mut solver = Solver::new(puzzle, method, max_nodes);
    loop {
        if let Some(solution) = solver.advance(u64::MAX) {
            return solution;
        }
    }
}

/// The same, trying the moves out of each state from the last to the first.
pub fn solve_in_reverse(
    puzzle: &Arc<dyn Puzzle>,
    method: Method,
    max_nodes: u64,
) -> Option<Answer> {
    struct Reversed<'a>(&'a dyn Puzzle);

    impl Problem for Reversed<'_> {
        fn start(&self) -> State {
            self.0.start()
        }

        fn is_goal(&self, state: State) -> bool {
            self.0.is_goal(state)
        }

        fn moves(&self, state: State, try_move: impl FnMut(Move)) {
            self.0.moves_from(state).into_iter().rev().for_each(try_move);
        }

        fn key(&self, state: State) -> u64 {
            self.0.key(state)
        }
    }

    let Solver { rules, mut engine } = Solver::new(puzzle, method, max_nodes);
    crate::search::Space::run(&Reversed(&*rules), &mut engine, u64::MAX);
    Solution::of(&engine, &*rules)?.answer
}
