use fastrand::Rng;

use super::*;
use crate::search::{Algorithm, Cost, Move, Problem, Search, State};

/// A graph with loops, parallel moves and several goals.
struct Tangle {
    moves: Vec<Vec<Move>>,
    /// States are multiples of this, so that they can be made to need 64 bits.
    stride: u64,
    /// States that agree modulo this share a key.
    keys: u64,
    first_goal: u64,
}

impl Tangle {
    fn random(rng: &mut Rng, states: u64, stride: u64, unit_cost: Cost) -> Self {
        let mut moves_of_a_state = |_| {
            let count = rng.u32(1..5);
            let next =
                |via| Move::new(rng.u64(..states) * stride, rng.u64(..6) * unit_cost).via(via);
            (0..count).map(next).collect()
        };
        let moves = (0..states).map(&mut moves_of_a_state).collect();
        Self {
            moves,
            stride,
            keys: u64::MAX,
            first_goal: rng.u64(states.saturating_sub(3)..=states),
        }
    }
}

impl Problem for Tangle {
    fn start(&self) -> State {
        0
    }

    fn is_goal(&self, state: State) -> bool {
        state / self.stride >= self.first_goal
    }

    fn moves(&self, state: State, try_move: impl FnMut(Move)) {
        self.moves[(state / self.stride) as usize].iter().copied().for_each(try_move);
    }

    fn can_finish(&self, state: State) -> bool {
        state % 5 != 1
    }

    fn key(&self, state: State) -> u64 {
        state % self.keys
    }

    fn key_count(&self) -> Option<u64> {
        (self.stride == 1).then_some(self.moves.len() as u64)
    }
}

fn assert_faithful_under_every_algorithm(tangle: Tangle, takes_ties: bool, max_nodes: u64) {
    let space: Arc<dyn Space> = Arc::new(tangle);
    for algorithm in Algorithm::ALL {
        assert_history_is_faithful(&space, Policy { takes_ties, ..algorithm.policy() }, max_nodes);
    }
}

#[test]
fn seeking_to_a_step_shows_what_a_fresh_run_of_that_length_holds() {
    let mut rng = Rng::with_seed(1);
    for states in (1..20).cycle().take(60) {
        let tangle = Tangle { keys: rng.u64(3..30), ..Tangle::random(&mut rng, states, 1, 1) };
        assert_faithful_under_every_algorithm(tangle, rng.bool(), 50);
    }
}

#[test]
fn a_search_of_more_than_a_thousand_pops_is_recalled_as_well() {
    let tangle = Tangle { first_goal: 1400, ..Tangle::random(&mut Rng::with_seed(2), 1400, 1, 70) };
    let space: Arc<dyn Space> = Arc::new(tangle);
    for algorithm in [Algorithm::Dijkstra, Algorithm::Dfs] {
        let mut history = History::new(Arc::clone(&space), algorithm.policy(), u64::MAX);
        history.extend_to(u64::MAX);
        assert!(history.pops(0).len() > 1024);
        assert_history_is_faithful(&space, algorithm.policy(), u64::MAX);
    }
}

#[test]
fn states_and_costs_may_need_64_bits() {
    let mut rng = Rng::with_seed(3);
    for unit_cost in [1, 1 << 31, 1 << 50, Cost::MAX / 7].repeat(4) {
        let tangle = Tangle::random(&mut rng, 15, Cost::MAX / 16, unit_cost);
        assert_faithful_under_every_algorithm(tangle, false, 100);
    }
}

#[test]
fn all_that_was_searched_before_any_budget_ran_out_can_be_recalled() {
    for max_nodes in 0..12 {
        let tangle = Tangle::random(&mut Rng::with_seed(4), 30, 1, 1);
        assert_faithful_under_every_algorithm(tangle, false, max_nodes);
    }
}

#[test]
fn a_cost_past_64_bits_ends_the_search_instead_of_wrapping() {
    let last_event = |second_cost| {
        let moves =
            vec![vec![Move::new(1, Cost::MAX - 1)], vec![Move::new(2, second_cost)], vec![]];
        let chain = Tangle { moves, stride: 1, keys: 3, first_goal: 2 };
        let event = Search::new(&chain, Algorithm::Dijkstra).finish();
        (event.kind, event.cost)
    };
    assert_eq!(last_event(1), (EventKind::Goal, Some(Cost::MAX)));
    assert_eq!(last_event(2), (EventKind::Limit, None));
}

#[test]
fn the_public_search_steps_through_the_recorded_events() {
    let tangle = || Tangle { first_goal: 25, ..Tangle::random(&mut Rng::with_seed(5), 30, 1, 1) };
    let mut history = History::new(Arc::new(tangle()), Algorithm::Spfa.policy(), u64::MAX);
    history.extend_to(u64::MAX);
    let recorded: Vec<_> = history.replay(1).map(|record| history.engine().event(record)).collect();

    let tangle = tangle();
    assert_eq!(Search::new(&tangle, Algorithm::Spfa).collect::<Vec<_>>(), recorded);
    let mut search = Search::new(&tangle, Algorithm::Spfa);
    assert_eq!((search.nth(2), search.route()), (Some(recorded[2]), None));
    let last = search.finish();
    assert_eq!((Some(&last), search.next()), (recorded.last(), None));
    let route = search.route().unwrap();
    assert_eq!((route[0], route.last().copied()), (0, last.state));
}
